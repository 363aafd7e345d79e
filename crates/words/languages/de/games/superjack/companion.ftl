superjack-companion-contest = Spielt Schere–Stein–Papier und tippt, was ihr gezeigt habt.
superjack-companion-mulligan = Behalte deine Hand, oder mische alles und ziehe { $count } neu.
superjack-companion-turn = { $seat } ist am Zug.
superjack-companion-begin =
    { $draws ->
        [yes] Enttappen, Paare ab, ziehen. Juwel spielen, beschwören.
       *[no] Du beginnst, ohne zu ziehen.
    }
superjack-companion-attack = Angriff
superjack-companion-second = Räumt die Toten ab. Du darfst noch Karten spielen.
superjack-companion-end = Letzte Chance für Spontanaktionen.
    .acted = Es gab eine Aktion
    .next = Mein Zug

superjack-companion-whom = Wen greifst du an?
superjack-companion-fight = { $seat } greift { $rival } an
superjack-companion-how = Tippe auf einen Angreifer, dann auf seine Blocker in der Schadensfolge. Dann der nächste Angreifer.
superjack-companion-add =
    .attacker = Angriff mit
    .blocker = Blocken mit
superjack-companion-rank = { $card-ranked }
superjack-companion-strength = { $attack }/{ $health }
superjack-companion-creature =
    { $card-ranked }, { $attack }/{ $health }{ $dies ->
        [yes] , stirbt
       *[no] {""}
    }
superjack-companion-stack =
    { $jacks ->
        [0] Stapel
        [1] Stapel
       *[other] Stapel ×{ $jacks }
    }
superjack-companion-pairs =
    { $bonus ->
        [0] Paare
       *[other] Paare +{ $bonus }
    }
superjack-companion-wound =
    { $damage ->
        [0] Wunde
       *[other] Wunde −{ $damage }
    }
superjack-companion-charge = Sturm
superjack-companion-remove = Löschen
superjack-companion-still-blocked = Geblockt, aber die Blocker sind weg
superjack-companion-clash =
    { $damage ->
        [0] { $seat } erleidet keinen Schaden und bleibt bei { $left }.
       *[other] { $seat } erleidet { $damage } Schaden und fällt auf { $left }.
    } { $deaths ->
        [0] Keine Kreatur stirbt.
        [one] Die markierte Kreatur stirbt.
       *[other] Die { $deaths } markierten Kreaturen sterben.
    }
superjack-companion-cancel = Abbruch
superjack-companion-damage = Schaden zufügen

superjack-companion-wanted = eine Kreatur
superjack-companion-wrong-blocker = einen Sturmangriff kann nur eine Kreatur desselben Werts blocken, also lösche erst die anderen Blocker
