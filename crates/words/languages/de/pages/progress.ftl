## The daily deal

progress-today = Heute: { $title }
    .next = Um Mitternacht wird neu gegeben.
    .replay = Replay
progress-daily-about =
    { $repeated ->
        [yes] { $date }: schon einmal begonnen, gilt also als mit Hilfe gespielt.
       *[no] { $date }: für alle gleich, und ein Sieg ist möglich.
    }
progress-daily-heading = Cardfray täglich · { $game } · { $date }
progress-move-count =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
    .dative =
        { $moves ->
            [one] { $moves } Zug
           *[other] { $moves } Zügen
        }
progress-daily-outcome =
    { $result ->
        [won] Gewonnen in
       *[lost] Verloren nach
    } { progress-move-count.dative }{ $helped ->
        [yes] , mit Hilfe
       *[no] {""}
    }
progress-duel-outcome =
    { $result ->
        [won] Gewonnen, { $left } übrig
        [drawn] Remis
       *[lost] Verloren
    }{ $helped ->
        [yes] , mit Hilfe
       *[no] {""}
    }
progress-streak = Serie: { $days }
progress-day =
    { $state ->
        [won] gewonnen
        [lost] verloren
       *[unplayed] nicht gespielt
    }
progress-copy = Ergebnis kopieren
    .by-hand = Kopiere dein Ergebnis:

## Puzzles

progress-grade =
    { $grade ->
        [1] Leicht
        [2] Mittel
        [3] Schwer
       *[other] Grad { $grade }
    }
progress-mark =
    { $mark ->
        [failed] Verfehlt
        [shown] Lösung gesehen
        [helped] Mit Hilfe gelöst
       *[solved] Gelöst
    }
progress-puzzle = Rätsel { $number }
    .marked = Rätsel { $number }: { progress-mark }
    .play = Rätsel { $number } spielen
progress-puzzles = { $game }: Rätsel
    .solved = { $solved } von { $count } gelöst
    .tally = { $solved } von { $count }
progress-puzzle-kind =
    { $kind ->
        [best] Finde den besten Zug
       *[win] Spiel auf Sieg
    }
    .about =
        { $kind ->
            [best] Gesucht ist je ein Zug, der nach deinem Wissen klar besser ist als alle anderen.
           *[win] Jedes stammt aus einer Partie unter Bots und ist zu gewinnen, egal wie die verdeckten Karten liegen.
        }
progress-no-puzzles = Keine Rätsel
    .reason = { $game } hat keine Rätsel
progress-give-up = Aufgeben
progress-solved = Gelöst!
    .before = Du hast dieses Rätsel gelöst.
    .helped = Es gilt als mit Hilfe gelöst.
progress-failed = Diesmal nicht
    .gave-up = Du hast aufgegeben.
    .late = Du hast gewonnen, aber nicht in dem einen Zug des Rätsels.
    .no-win = Dein Zug endete ohne Sieg.
progress-next-puzzle = Nächstes Rätsel
progress-show-solution = Lösung zeigen
progress-all-puzzles = Alle Rätsel

## Statistics

progress-stats = Deine Statistik
    .about = Deine Statistik bleibt in diesem Browser, ohne Konto. Exportiere sie als Datei, um sie zu sichern oder in einem anderen Browser hinzuzufügen.
    .failed = Die Statistik lässt sich nicht anzeigen
progress-figures =
    .played = Partien
    .rating = Wertung
    .run = Meiste Siege in Folge
    .streak = Tagesserie
    .puzzles = Rätsel
progress-results = { $game }: Ergebnisse
    .none = Noch keine Ergebnisse.
    .learn = „{ $game }“ lernen
progress-columns =
    .against = Gegen
    .mode = Modus
    .games = Spiele
    .won = Siege
    .unaided = Ohne Hilfe
    .rate = Quote
    .replay = Replay
    .result = Ausgang
    .date = Datum
progress-history = Historie
    .more = Frühere Partien zeigen
    .length =
        { $helped ->
            [yes] { progress-move-count }, mit Hilfe
           *[no] { progress-move-count }
        }
progress-first-result =
    Deine Statistik behält das erste Ergebnis dieser Partie: { $result ->
        [won] gewonnen.
        [drawn] remis.
       *[lost] verloren.
    }

## Carrying them to another browser

progress-export = Export
progress-import = Import
progress-imported =
    { $games } { $games ->
        [one] Partie
       *[other] Partien
    } und { $puzzles } { $puzzles ->
        [one] Rätselergebnis
       *[other] Rätselergebnisse
    } hinzugefügt.
    .unfinished =
        Auf der Startseite kannst du { $count } { $count ->
            [one] Partie
           *[other] Partien
        } fortsetzen.
progress-not-imported = { $reason } Nichts wurde geändert.
progress-bad-game = bei Partie { $number } in dieser Datei fehlt „{ $field }“ oder ist fehlerhaft
progress-bad-table = der Tisch { $number } in dieser Datei ist beschädigt
progress-bad-puzzle = ein Rätselergebnis in dieser Datei ist beschädigt
progress-bad-run = die Liste der Etappen in dieser Datei ist beschädigt
progress-bad-deals = die Liste der Verteilungen in dieser Datei ist beschädigt
progress-bad-training = die Auswertungen in dieser Datei sind beschädigt
progress-too-big = diese Datei ist zu groß: eine Historie hat höchstens { $megabytes } MB
progress-not-utf8 = diese Datei ist keine Cardfray-Historie in UTF-8; wurde sie bearbeitet, speichere sie als UTF-8
progress-not-history = diese Datei ist keine Cardfray-Historie oder ist abgeschnitten
progress-other-version = diese Historie stammt von einer anderen Version von Cardfray
progress-incomplete = dieser Historie fehlen ihre Partien oder Rätsel
progress-no-room = dieser Browser hat dafür keinen Speicherplatz
