## Opening a table

kind-seat = keine Art von Platz
room-seat-count = die Zahl der Plätze in dieser Partie ist { $players }
room-too-many-names = es gibt mehr Namen als Plätze
room-clock-kind = eine Bedenkzeit hat Sekunden oder aber 1 bis { $most } Tage
room-real-time-clock = eine Partie in Echtzeit hat keine Uhren
room-bad-clock = eine Bedenkzeit oder Wartezeit beträgt 1 bis { $most } Sekunden
room-budget = auf einem Server darf hard in diesem Spiel höchstens { $most } Iterationen haben
room-invited-deal = ein Tisch mit Einladung kann seine Verteilung nicht wählen
room-no-daily = für dieses Spiel gibt es mit diesen Regeln keine Tagespartie
room-no-stage = diese Etappe gibt es nicht
room-stage-is-set = eine Etappe legt Platz, Verteilung und Hausregeln selbst fest
room-no-par = nur eine Patience hat ein Par
room-no-puzzle = dieses Rätsel gibt es nicht
room-no-chapter = dieses Kapitel gibt es nicht
room-winnable-solitaire = nur eine Patience hat lösbare Verteilungen
room-no-winnable = mit diesen Regeln wurde keine lösbare Verteilung gefunden

## Seats

room-needs-token = dafür braucht es das Token eines Platzes, als Authorization: Bearer TOKEN
room-unknown-token = dieses Token gehört zu keinem Platz an diesem Tisch
room-bad-token = ein Token hat 32 bis 256 ASCII-Zeichen, ohne Leerzeichen
room-token-taken = dieses Token gehört zu einem anderen Platz
room-wrong-invitation = diese Einladung gilt nicht für diesen Tisch; lass dir den Link noch einmal schicken
room-invitation-cancelled = diese Einladung wurde zurückgezogen
room-full = alle Plätze sind besetzt, aber du kannst zuschauen
room-cannot-reopen = nur der Gastgeber kann einen Platz wieder freigeben, und nur vor Spielbeginn
room-two-seats = du hast an diesem Tisch schon einen anderen Platz
room-seat-taken = dieser Platz gehört jemand anderem
room-many-devices = ein Platz darf höchstens { $most } weitere Geräte haben; melde sie erst ab
room-link-spent = dieser Link ist benutzt oder abgelaufen; erstelle auf dem anderen Gerät einen neuen
room-arranged = das geht nicht an einem Tisch der Lobby oder eines Turniers
room-arranged-link = an einem Tisch der Lobby oder eines Turniers hält dein Schlüssel deinen Platz, kein Link
room-still-here = der Tisch wartet noch nicht lange genug auf diese Person
room-presence-unknown = der Server weiß gerade nicht, wer verbunden ist; versuche es gleich noch einmal

## Names and chat

room-name-control = ein Name darf keine Steuerzeichen enthalten
room-name-long = ein Name darf höchstens { $most } Zeichen haben
room-chat-control = eine Chatzeile darf keine Steuerzeichen enthalten
room-chat-long = eine Chatzeile darf höchstens { $most } Zeichen haben
room-chat-off = die Turnierleitung hat den Chat ausgeschaltet
room-chat-empty = die Nachricht ist leer

## Play

room-over = die Partie ist vorbei
room-not-over = die Partie ist noch nicht vorbei
room-not-begun = die Partie beginnt, wenn alle Plätze besetzt und alle da sind
room-stale = die Partie ist seit dieser Ansicht weitergegangen
room-stood-in = ein Bot spielt diesen Platz; übernimm ihn erst wieder
room-held = die Turnierleitung hat das Turnier unterbrochen
room-paused = die Partie pausiert, oder der Countdown läuft noch
room-not-a-program = nur ein Platz, den ein Programm besetzt, hat Beobachtungen
room-not-your-decision = diese Entscheidung liegt jetzt nicht bei diesem Platz

## Take-backs and rematches

room-tournament-consent = im Turnier gibt es weder Zugrücknahme noch Revanche
room-rated-undo = in einer gewerteten Partie gibt es keine Zugrücknahme
room-real-time-undo = in Echtzeit lässt sich kein Zug zurücknehmen
room-nothing-to-undo = es gibt keinen Zug zum Zurücknehmen
room-fresh-deal = eine Online-Partie hat immer eine neue Verteilung
room-seat-never-taken = ein Platz blieb unbesetzt, also beginne lieber eine neue Partie

## Help

room-review-early = die Auswertung geht erst nach der Partie
room-help-sealed = andere Tische haben diese Verteilung, daher geht das erst nach der Runde
room-help-rated = in einer gewerteten Partie geht das erst nach ihrem Ende
room-help-people = in einer Partie unter Menschen geht das erst nach ihrem Ende
room-gone-on = die Partie ist weitergegangen; frage noch einmal
room-cannot-solve = nur die nummerierte Verteilung einer Patience lässt sich lösen

## Results that the game did not come to

room-called-off = Die Partie wurde abgebrochen. Niemand gewinnt oder verliert.
room-called-off-early = Die Partie wurde vor Beginn abgesagt.
room-deserted = Alle haben die Partie verlassen. Niemand gewinnt.
room-nobody-came = Niemand hat rechtzeitig Platz genommen. Niemand gewinnt.
room-ruled-win =
    { $winner-is ->
        [you] Du gewinnst
       *[other] { $winner } gewinnt
    } durch Entscheid der Turnierleitung.
room-ruled-draw = Remis durch Entscheid der Turnierleitung.
room-ruled-void = Kein Sieger, durch Entscheid der Turnierleitung.
