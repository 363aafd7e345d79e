## Names

desk-who-plays = Wer spielt mit?
desk-names = Namen
desk-names-prompt = Gib die Namen ein, einen pro Zeile, oder füge sie aus einer Liste oder Tabelle ein.
desk-open-file = Datei öffnen
desk-read-as = Liste lesen als
desk-name-count =
    { $count ->
        [one] { $count } Name
       *[other] { $count } Namen
    }
desk-enter-names =
    { $count ->
        [0] Namen eintragen
       *[other] { $count } Namen eintragen
    }
desk-latecomers = Nachmelden
desk-latecomers-about = Wer nachkommt, spielt ab der nächsten Runde.
desk-edit = Eintrag von { $name } ändern
desk-has-left = Ist gegangen
desk-is-back = Ist zurück
desk-remove-about = Die Person wird nicht mehr gepaart und erhält keinen Rang.

## Results

desk-table = Tisch { $board }
desk-place =
    { $place ->
        [1] 1.
        [2] 2.
        [3] 3.
       *[other] { $place }.
    }
desk-help =
    { $seats ->
        [1] Tippe auf alle, die gewonnen haben.
        [2] Tippe an jedem Tisch auf den Sieger.
       *[other] Tippe die Namen nach ihrem Rang an, den Sieger zuerst.
    }
desk-help-done = Diese Tische sind fertig.
desk-tie = Remis
desk-change = Ändern
desk-save = Sichern
desk-places-about = Bei Gleichstand wird der Rang geteilt.
desk-undo = Zurück
desk-undo-ask = Letztes Ergebnis zurücknehmen?
desk-undo-about = Runde { $round } wird wieder geöffnet und Runde { $next } danach neu gepaart. Soll Runde { $next } so bleiben, wähle Runde { $round } und ändere das Ergebnis dort.
desk-undo-yes = Rückgängig
desk-undone = Der letzte Eintrag für Tisch { $board } in Runde { $round } ist zurückgenommen.

## Slips

desk-slips = Spielzettel
desk-print = Drucken
desk-no-slips = Noch ist keine Runde gepaart.
desk-seat = Platz
desk-place-heading = Rang
desk-slip-about =
    { $games ->
        [one] Tragt für alle den Rang ein, 1 für den Sieg, und gebt den Zettel ab.
       *[other] Spielt { $games } Partien und beginnt reihum ab Platz 1. Tragt für alle den Rang im Match ein, 1 für den Sieg, und gebt den Zettel ab.
    }
