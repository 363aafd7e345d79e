twelve-companion-fall = Mann verloren
twelve-companion-open = Du beginnst: Ziehe eine sechste Karte und spiele frei.
twelve-companion-when = Ein Mann fällt, wenn du nicht bedienen kannst oder der Zwilling deiner letzten Karte kommt.
twelve-companion-under = Lege deine Hand wie gezogen unter den Angriffsstapel, dann den Kampfstapel, älteste Karte zuerst.
    .shuffled = Mische Hand und Kampfstapel zusammen und lege sie unter den Angriffsstapel.
twelve-companion-draw = Ziehe { $count }.
twelve-companion-next = Du bist dran: Ziehe noch eine und bediene die letzte Karte des Gegners.
    .lead = Du bist dran: Ziehe noch eine und spiele frei aus.
