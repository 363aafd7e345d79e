capture-companion-round = Runde { $round } · { $left }
capture-companion-wanted = eine Phase
capture-companion-enemy =
    { $stays ->
        [yes] Hat das Feinddeck Karten, schiebe die Reihe zu Position 1 und fülle sie auf vier auf. Sonst bleibt sie liegen.
       *[no] Schiebe die Reihe zu Position 1 und fülle sie vom Feinddeck auf vier auf.
    }
capture-companion-discard = Wirf beliebig viele Handkarten ab, oder keine.
capture-companion-draw = Ziehe auf { $size } Karten nach. Ist dein Deck leer, mische die Ablage zu einem neuen.
capture-companion-capture = Fange einen Feind mit Karten seiner Farbe. Oder gib eine Karte samt dem Feind auf Position 1 preis. Oder opfere zwei und vergrabe einen Feind. Verlässt Bube, Dame, König oder Ass das Spiel, verlierst du.
capture-companion-next = Nächste Phase
capture-companion-lost = Verloren
capture-companion-did = Zum Rundenende: Was war dein Zug?
    .capture = Fang
    .yield = Preisgabe
    .sacrifice = Opfer

capture-companion-try = Reicht das zum Fang?
capture-companion-suit =
    { $suit ->
        [clubs] Kreuz
        [diamonds] Karo
        [hearts] Herz
       *[spades] Pik
    }
capture-companion-which = Tippe auf die Farbe, den Feind und deine Karten.
    .enemy = Der Feind
    .own = Deine Karten dieser Farbe und Joker
capture-companion-yes = Ja. Mit { $spent }, zusammen { $worth }, fängst du { $target }.
capture-companion-no = Nein: { $reason-capital }.
capture-companion-full = eine Hand hat höchstens { $size } Karten
capture-companion-back = Zurück zur Runde

capture-companion-deal = Verteilung { $number }
capture-companion-pile =
    { $personal ->
        [yes] Dein Deck
       *[no] Feinddeck
    }: Karte { $first } bis { $last }
capture-companion-lay = Lege sie in dieser Reihenfolge offen aufeinander. Macht das jemand anderes, bleibt es eine Überraschung.
    .personal = Drehe den Stapel um und mische ihn nicht.
    .enemy = Drehe den Stapel um und lege vier in die Reihe. Sind Buben, Damen, Könige oder Asse dabei, kommen sie unter das Deck, Position 1 zuerst.
capture-companion-laid = Fertig
