commander-companion-attack = Tippe auf eine goldene Karte von dir und ein rotes Ziel.
commander-companion-compare =
    Aufdecken! Ass ist { $low ->
        [yes] niedrig.
       *[no] hoch.
    }
commander-companion-pick = Gleichstand! Wählt geheim eine goldene Karte und tippt sie dann an.
commander-companion-higher = Meine siegt
commander-companion-tie = Gleich
commander-companion-slot =
    { $commander ->
        [yes] Kommandeur
       *[no] Feld { $slot }
    }: { $state ->
        [lit] darf angreifen
        [target] angreifbar
        [pick] wählbar
        [picked] im Kampf
        [gone] geschlagen
       *[dim] nicht wählbar
    }
