page-description = Lerne und spiele wenig bekannte Kartenspiele, ganz ohne Konto.
page-all-games = Cardfray: alle Spiele
page-tools = Werkzeuge
page-needs-scripts = Cardfray braucht JavaScript, um die Karten zu geben.
page-translated = Diese Seite hat ein Sprachmodell aus dem Englischen übersetzt. Sie kann Fehler enthalten.
game-facts = { $players } · { $minutes } Min.

## Titles

title-home = Kartenspiele zum Entdecken
title-table = Tisch
title-join = Platz nehmen
title-replay = Replay
title-stats = Statistik
title-lab = Das Labor
title-open = Eine geteilte Partie
title-club = Der Club
title-player = Spieler
title-leaderboard = Rangliste
title-tournament = Turnier
title-slips = Spielzettel
title-standings = Tabelle
title-gate = Zugangscode
title-rules = Regeln
title-learn = Lernen
title-analysis = Analysebrett
title-train = Fehler üben
title-guide = Strategie
title-puzzles = Rätsel
title-setup = Stellung aufbauen
title-companion = Mit echten Karten
title-missing = Seite nicht gefunden

## The first page

first-page-welcome = Ganz normale Karten, aber Spiele, die du noch nicht kennst. Lerne eins in fünf Minuten, ohne Konto.
first-page-today = Heute
first-page-daily =
    { $solitaire ->
        [yes] Tagespatience: { $title }.
       *[no] Tagesduell: { $title }.
    }
first-page-play-people = Gegen Menschen
first-page-your-games = Deine Partien
first-page-games = Spiele
first-page-open-record = .fray-Datei öffnen
first-page-lab = Labor: Spiele ausbalancieren
first-page-link = { $label }: { $title }
first-page-opponents = Gegner in { $title }.
first-page-play = Spielen
    .label = { $title } spielen
first-page-options = Optionen
    .label = Optionen: { $title }
first-page-invite = Einladen
    .label = Zu { $title } einladen
missing-page = Unter dieser Adresse gibt es keine Seite. Vielleicht ist der Link vertippt oder abgeschnitten.
    .heading = Diese Karte ist nicht im Spiel
    .leave = Spiel wählen

## Rules pages

rules-ruling = Auslegung:
rules-designer = Autor:
rules-learn = Lernen
rules-contents = Inhalt
rules-table = Tabelle

## A strategy guide

guide-heading = So gewinnst du bei „{ $game }“
guide-rules = Die Regeln
