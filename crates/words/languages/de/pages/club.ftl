## Shared by the pages

club-removed-player = Spieler (gelöscht)
club-versus = { $one } – { $other }
club-previous = Zurück
club-next = Weiter
club-page = Seite { $page } von { $pages }
club-title = Der Club
club-join = Beitreten
club-game = Spiel
club-rated = Gewertet
club-not-rated = Ungewertet
club-name = Name
club-rank = #
club-result =
    { $result ->
        [won] Sieg
        [lost] Niederlage
        [drawn] Remis
        [placed] Rang { $place }
       *[off] Abbruch
    }

## The first page

club-leaderboards = Ranglisten
club-welcome = Gib einen Namen ein, und du kannst Gegner finden, Turniere spielen und eine Wertung erspielen. Ohne E-Mail und ohne Passwort.
club-name-removed = Der Betreiber hat deinen Namen entfernt. Wähle einen anderen.
club-you-are = Du bist { $name }.
club-name-and-key = Name, Schlüssel
club-tournaments = Turniere
club-no-tournaments = Zeig einen Link, und alle machen per Handy mit.
club-tournament-stage =
    { $stage ->
        [over] Beendet
        [started] Läuft
       *[open] Anmeldung offen
    }
club-open-tournament = Öffnen
club-failed = Der Club lässt sich nicht anzeigen

## A player's name and data

club-account = Dein Name und Schlüssel
club-rename = Ändern
club-adopt =
    { $count } frühere { $count ->
        [one] Partie
       *[other] Partien
    } dieses Browsers übernehmen
club-adopted = Sie folgen nun deinem Schlüssel.
club-carry-key = Schlüssel sichern oder auf anderes Gerät bringen
club-replace-key = Schlüssel ersetzen
club-replace-key-ask = Schlüssel ersetzen?
club-replace-key-about = Deine anderen Geräte werden abgemeldet, und der alte Link gilt nicht mehr.
club-replace-key-yes = Ersetzen
club-replace-key-done = Dein Schlüssel wurde ersetzt.
club-export = Daten exportieren
club-sign-out = Abmelden
club-sign-out-ask = Abmelden?
club-loses-key = Hast du den Link deines Schlüssels nicht gesichert, kann dir nur der Betreiber den Zugang zurückgeben.
club-remove-name = Namen entfernen
club-remove-name-ask = Deinen Namen entfernen?
club-remove-name-about = Er verschwindet von allen Tischen, Turnieren und Ranglisten, und dein Schlüssel gilt nicht mehr. Das ist endgültig.
club-remove-name-yes = Entfernen

## Muting and blocking

club-mutes = Stumm und blockiert
club-mute = Stumm/blockieren
club-mute-one = { $name } stummschalten oder blockieren
club-mutes-about = Von Stummgeschalteten und Blockierten siehst du keinen Chat. Blockieren sperrt außerdem gegenseitig eure Angebote in der Lobby. Die Person erfährt nichts davon.
club-mutes-empty = Du hast niemanden stummgeschaltet. Das geht bei einem Angebot, im Chat eines Tisches oder auf einer Spielerseite.
club-mute-none = Nicht stumm
club-mute-muted = Stumm
club-mute-blocked = Blockiert

## The key

club-change-player-ask = Hier als { $name } spielen?
club-change-player-about = Dieser Browser hat den Schlüssel eines anderen Spielers. { club-loses-key }
club-change-player = Spieler wechseln
club-link-replaced = Der Schlüssel dieses Links wurde ersetzt.
club-key-file = Dein Cardfray-Schlüssel. Öffne diesen Link oder füge ihn unter „{ club-come-back }“ ein:
club-key = Dein Schlüssel
club-key-about = Bewahre diesen Link sicher auf oder öffne ihn auf deinem anderen Gerät. Wer ihn hat, kann als du spielen, bis du den Schlüssel ersetzt.
club-key-save-file = Als Datei sichern
club-key-reminder = Es gibt kein Passwort. Bewahre also den Link auf, der dein Schlüssel ist.
club-key-save = Schlüssel sichern
club-come-back = Ich war schon hier
club-come-back-title = Schlüssel nutzen
club-come-back-about = Füge den gesicherten Link ein, auch wenn seine Adresse veraltet ist. Hast du keinen, kann der Betreiber dir einen neuen erstellen.
club-key-link = Link deines Schlüssels
club-key-use = Nutzen
club-not-a-key = das ist kein Link eines Schlüssels
club-key-unknown = dieser Schlüssel wurde ersetzt oder gehört zu einem anderen Server

## The join code

club-gate = Nur für Mitglieder
club-gate-about = Frage den Betreiber dieses Servers nach dem Zugangscode. Du brauchst ihn nur einmal.
club-gate-code = Zugangscode
club-gate-enter = Eintreten

## Leaderboards

club-leaderboard = Rangliste
club-rating = Wertung
club-games = Partien
club-rating-fixed = fest
club-leaderboard-about = Eine Wertung mit ? ist vorläufig und erhält nach zehn Partien einen Rang. Gelistet ist nur, wer in den letzten 90 Tagen gespielt hat.
club-leaderboard-empty = Noch hat niemand eine Wertung.
club-leaderboard-failed = Diese Rangliste lässt sich nicht anzeigen

## A player's page

club-graph =
    Von { $first } auf { $last }, in { $count } { $count ->
        [one] Partie
       *[other] Partien
    }
club-rated-games =
    { $count } gewertete { $count ->
        [one] Partie
       *[other] Partien
    }
club-rated-games-few = { club-rated-games }, daher noch vorläufig
club-result-against = { club-result } gegen { $others }
club-corrected = Von der Turnierleitung korrigiert
club-replay = Replay
club-no-games = Noch keine. Auch eine Partie gegen einen Bot zählt, wenn beim Start „Gewertet“ eingeschaltet ist.
club-a-program = Ein Programm
club-player-failed = Dieser Spieler lässt sich nicht anzeigen

## At a table

club-your-rating =
    Deine Wertung: { $rating } ({ $change }){ $corrected ->
        [yes] {"."} Eine Korrektur ändert keine Wertung.
       *[no] {""}
    }
club-back = Zurück zum Club
