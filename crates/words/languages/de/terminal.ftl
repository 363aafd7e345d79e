## The table

terminal-you = Du
terminal-seat =
    { $own ->
        [yes] (Platz { $number }, du)
       *[no] (Platz { $number })
    }
terminal-out = ausgeschieden
terminal-zone =
    { $role ->
        [hand] Hand
        [deck] Deck
        [discard] Ablage
        [pyramid] Pyramide
        [creatures] Kreaturen
        [gems] Juwelen
        [graveyard] Friedhof
        [floor] Ziele
        [men] Männer
        [attack] Angriffsstapel
        [combat] Kampfstapel
       *[other] { $label }
    }
terminal-no-cards = keine
terminal-more-cards = und { $count } weitere
terminal-notes = { $notes-commas }
terminal-marked-run =
    { $count ->
        [1] ← { $marks-commas }
       *[other] ← { $count }× { $marks-commas }
    }
terminal-marked-cards = { $mark }: { $names-spaced }
terminal-glossary = { $names-commas }: { $about }
terminal-a-card = eine Karte
terminal-gone-card = eine Karte, die weg ist
terminal-owned-card = { $card } von { $owner-dative }
terminal-start = Der Anfang
terminal-moment = Zug { $number } von { $total }
terminal-progress =
    { $done } von { $total } { $unit ->
        [games] Partien
        [deals] Verteilungen
       *[moves] Zügen
    }, noch { $left }

## Starting

terminal-title = { $game }, von { $designer }
terminal-deal = Verteilung { $number }
terminal-welcome = Neu hier? „rules“ fasst das Spiel zusammen, und „help“ zeigt, was du sonst eingeben kannst.
terminal-finding-deal = Suche nach einer lösbaren Verteilung
terminal-record-has-setup = eine Mitschrift hat eigene Spieler, Regeln und Karten, also lass --players, --preset, --rule, --deal und --winnable weg
terminal-too-few-seats = die genannten Personen und Bots brauchen { $wanted } Plätze, und diese Partie hat { $players }
terminal-real-time-alone = in Echtzeit spielen alle gleichzeitig, daher kann nur eine Person diese Tastatur nutzen
terminal-no-entropy = das System liefert keine Zufallszahlen: { $cause }
terminal-no-ctrl-c = auf Strg+C kann nicht gewartet werden

## A turn

terminal-goal = Spielziel: { $goal }
terminal-choice = { $label }.
terminal-how-to-answer =
    { $begun ->
        [yes] Gib eine Nummer oder einen Zug ein, oder: back, hint, undo, help, quit.
       *[no] Gib eine Nummer oder einen Zug ein, oder: hint, undo, help, quit.
    }
terminal-hand-over = Gib die Tastatur an { $name } weiter.
terminal-hand-over-ready = Drücke Enter, wenn niemand sonst hinsieht.
terminal-remember = Merk dir das und drücke dann Enter.
terminal-resign-warning = Wenn du aufgibst, scheidest du aus.
terminal-confirm = Trotzdem? (j/n)
terminal-answers =
    .yes = {"j ja"}
    .no = {"n nein"}
terminal-not-played = Nicht gespielt.
terminal-race = Es geht nicht reihum, also spiele, so oft du kannst. Enter allein wählt Nummer 1.
terminal-race-start = Drücke Enter, um die Uhr zu starten.

## Refusing what is typed

terminal-refusal =
    { $closed ->
        [yes] { $reason-capital }
       *[no] { $reason-capital }.
    }
terminal-slip = { $reason }{ did-you-mean }
terminal-no-such-choice = die Auswahl geht von 1 bis { $count }
terminal-card-unused = { $card } kommt in der Auswahl nicht vor
terminal-card-ambiguous = { $card } kommt mehrmals in der Auswahl vor, also gib die Nummer ein
terminal-race-whole = gib den ganzen Zug ein
terminal-stops-unknown = für stops gibt es usual, end-step und always
terminal-not-text = Eine Eingabezeile ist kein UTF-8 und wurde ausgelassen.

## What each command does

terminal-help-moves = Gib eine Nummer ein, einen Zug wie in der Liste oder nur eine Karte. Tab vervollständigt einen Zug, und eine Auswahl mit … am Ende führt weiter. Mit „resign“ gibst du auf.
terminal-help-hint = einen Zug vorschlagen und begründen
terminal-help-undo = deinen letzten Zug zurücknehmen
terminal-help-back = den letzten Schritt eines begonnenen Zuges verwerfen
terminal-help-look = den Tisch erneut zeigen
terminal-help-cards = jede Karte auf dem Tisch erklären
terminal-help-log = alles Bisherige auflisten
terminal-help-memory = auflisten, was du gesehen hast und nun verdeckt ist
terminal-help-rules = die Regeln zusammenfassen; „rules all“ zeigt die ganze Seite
terminal-help-stops = wählen, wann du vor dem Passen gefragt wirst: „stops usual“, „stops end-step“ oder „stops always“
terminal-help-save = jetzt speichern; „save DATEI“ speichert die Partie fortan dort
terminal-help-overwrite = „overwrite DATEI“ speichert dort, auch wenn sie etwas anderes enthält
terminal-help-quit = speichern und beenden, wie Strg+C
terminal-help-help = diese Liste zeigen

## The answers to commands

terminal-hint =
    { $choice-is ->
        [none] Tipp: { $text }
       *[other] Tipp: { $text } (Nummer { $choice })
    }
terminal-undone = Dein letzter Zug ist zurückgenommen.
terminal-stops-set = Ab jetzt gilt für stops: { $stops }.
terminal-memory-zone = { $zone }: { $cards-semicolons }.
terminal-memory-card = { $name } ist { $card }
terminal-memory-empty = Du hast nichts gesehen, was jetzt verdeckt ist.

## Saving

terminal-saved-as = Gespeichert als { $file }
terminal-saved = Die Partie ist gespeichert. Zum Fortsetzen:
terminal-saved-over = Die Partie ist gespeichert. Zum Auswerten:
terminal-unsaved = Die Partie ließ sich nicht speichern. Hier ist ihre Mitschrift, zum Kopieren in eine .fray-Datei:
terminal-save-failed = { $reason }. Die Partie geht weiter
terminal-autosave-failed = { $reason }. Mit „save DATEI“ speicherst du die Partie anderswo
terminal-save-exists = { $file } gibt es schon; setze die Partie fort, nenne eine andere Datei oder ergänze --overwrite
terminal-save-taken = { $file } gibt es schon; wähle einen anderen Namen oder gib „overwrite { $file }“ ein
terminal-save-foreign = etwas anderes hat in { $file } geschrieben

## After the game

terminal-end-rounds =
    Gebrauchte Runden: { $rounds }. { $par-is ->
        [none] Diese Verteilung hat kein Par, denn der Bot fand keinen Sieg.
       *[other] Par ist { $par }.
    }
terminal-end-stars =
    { $helped ->
        [yes] Ein Sieg mit Hilfe bringt einen von drei Sternen.
       *[no] Sterne: { $stars } von 3.
    }
terminal-end-review = deine Chancen Zug für Zug und die teuersten Züge sehen
terminal-end-solve = wäre ein Sieg möglich gewesen?
terminal-end-undo = deinen letzten Zug zurücknehmen und weiterspielen
terminal-end-quit = beenden; das tut auch Enter
terminal-end-unknown = die Partie ist vorbei, also gib eins der Wörter oben ein
terminal-step = Mit Enter gehst du den Sieg schrittweise durch, „stop“ bricht ab.
