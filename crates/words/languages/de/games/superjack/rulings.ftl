superjack-ruling-costs = Was kostet jede Kreatur?
    .words = Bube, Dame, König, Preis, Kosten, Stärke, Werte
superjack-ruling-new-attack = Darf eine Kreatur in dem Zug angreifen, in dem sie beschworen wird?
    .words = neu, ungeübt, sofort, direkt, Einsatzverzögerung
superjack-ruling-new-block = Darf eine neue Kreatur blocken?
    .words = ungeübt, frisch, gerade beschworen
superjack-ruling-tapped-block = Darf eine getappte Kreatur blocken?
    .words = angegriffen, quer
superjack-ruling-gang = Dürfen zwei Kreaturen einen Angreifer blocken?
    .words = mehrere, Doppelblock, zusammen, gemeinsam, Reihenfolge, Schaden aufteilen
superjack-ruling-block-two = Darf eine Kreatur einen zweiten Angreifer blocken?
    .words = einzelne
superjack-ruling-block-taps = Wird eine Kreatur durch Blocken getappt?
    .words = quer
superjack-ruling-attack-creature = Darf ich eine Kreatur oder zwei Spieler zugleich angreifen?
    .words = Ziel, wählen, aufteilen, direkt
superjack-ruling-damage = Wie wird Kampfschaden zugefügt?
    .words = Kampf, Schaden, stirbt, sterben, töten, ungeblockt
superjack-ruling-heals = Bleibt Schaden auf einer Kreatur?
    .words = heilen, Wunde, verletzt, erholen, nächster Zug
superjack-ruling-blocker-gone = Kommt mein Angriff durch, wenn der Blocker entfernt wird?
    .words = weg, tot, zerstört
superjack-ruling-attack-twice = Darf ich zweimal in einem Zug angreifen?
    .words = nochmal, zweiter Kampf
superjack-ruling-two-gems = Darf ich zwei Juwelen in einem Zug spielen?
    .words = zweites, extra, Limit
superjack-ruling-new-gem = Darf ich ein Juwel in dem Zug nutzen, in dem ich es spiele?
    .words = neu, sofort, direkt
superjack-ruling-colours = Darf ich mit Juwelen der anderen Farbe bezahlen?
    .words = gemischt, rot, schwarz, beschwören, zahlen
superjack-ruling-gem-worth = Gibt ein höheres Juwel mehr Energie?
    .words = Zahl, Wert, Sieben
superjack-ruling-charge = Was ist ein Sturmangriff?
    .words = aufeinanderfolgend, Folge, Eile, Haste, Royal Charge, Sturm
superjack-ruling-block-charge = Darf ein König eine stürmende Dame blocken?
    .words = Wert, anderer, Sturmangriff
superjack-ruling-when = Darf ich Spontanaktionen im Zug des Gegners nutzen?
    .words = Instant, Spontanzauber, jederzeit, Timing, verteidigen, Feuerball, Paar
superjack-ruling-tapped-gem = Darf ich ein getapptes Juwel oder eins von der Hand opfern?
    .words = benutzt, verbraucht
superjack-ruling-fireball = Was bewirkt ein Feuerball?
    .words = 2, 3, opfern, Feuerbälle, Fireball, selbst
superjack-ruling-mine = Was bewirkt Schürfen?
    .words = 4, 5, opfern, Energie, behalten, abbauen, Mine
superjack-ruling-draw = Wie ziehe ich eine zusätzliche Karte?
    .words = 6, 7, opfern, mehr, nachziehen, extra
superjack-ruling-straights = Was bewirkt eine Straße?
    .words = Folge, Reihe, Kombo, forschen
superjack-ruling-heal = Darf ich mich über 20 heilen?
    .words = erhalten, Leben, Maximum, Obergrenze, drei, Dreierstraße
superjack-ruling-revive = Kann ich eine Kreatur von meinem Friedhof zurückholen?
    .words = erwecken, wiederbeleben, reanimieren, tot, fünf, Fünferstraße
superjack-ruling-steal = Kann ich eine Kreatur stehlen?
    .words = klauen, übernehmen, Kontrolle, sechs, Sechserstraße
superjack-ruling-pair = Was bewirkt ein Paar?
    .words = ausrüsten, Pärchen, anlegen, stärken, pumpen, Farbe, Gegner
superjack-ruling-pairs = Darf eine Kreatur drei Paare tragen?
    .words = Vierling, Limit, Maximum
superjack-ruling-stack = Darf ich rote und schwarze Buben stapeln?
    .words = Farbe, kombinieren, vereinen, trennen, auflösen
superjack-ruling-new-stack = Darf ein Stapel angreifen, der in diesem Zug um zwei Buben wuchs?
    .words = warten, neu, sofort
superjack-ruling-trample = Was kann der Superjack?
    .words = Trampelschaden, trampeln, Überschuss, Restschaden, vier Buben
superjack-ruling-royal = Was ist ein Königliches Opfer?
    .words = zerstören, Bube, Dame, König, Royal Sacrifice
superjack-ruling-ace = Was kann ein Ass?
    .words = Zauber, Magie, Juwel zerstören, kostenlos
superjack-ruling-counter = Kann ein Ass einen Feuerball oder einen König kontern?
    .words = neutralisieren, countern, aufheben, stoppen, verhindern
superjack-ruling-respond = Darf ich auf einen Feuerball antworten und meine Kreatur retten?
    .words = reagieren, Reaktion, Zauber, Reihenfolge, Stack
superjack-ruling-empty-deck = Verliere ich, wenn mein Deck leer ist?
    .words = mischen, Bibliothek
superjack-ruling-hand-limit = Gibt es ein Handkartenlimit?
    .words = Hand, Limit, Handkarten, Maximum, abwerfen
superjack-ruling-first = Wird im ersten Zug gezogen?
    .words = erster Zug, ziehen
superjack-ruling-mulligan = Darf ich eine schlechte Starthand tauschen?
    .words = Mulligan, neu ziehen, Hand, keine Juwelen
superjack-ruling-eights = Spielen Achten, Neunen und Zehnen mit?
    .words = 8, 9, 10, Joker, Deck, teilen, aussortieren
superjack-ruling-win = Wie gewinne ich?
    .words = Ziel, Ende, ausscheiden, verlieren
superjack-ruling-graveyard = Darf ich einen Friedhof durchsehen?
    .words = Ablage, tot, ansehen
superjack-ruling-start = Wer beginnt?
    .words = Schere, Stein, Papier, Schnick Schnack Schnuck, knobeln
superjack-ruling-tie = Kann die Partie remis enden?
    .words = unentschieden, ewig, endlos

superjack-ruling-synonyms =
    juwel, edelstein, mana, land, länder, energie
    kreatur, monster, diener, wesen
    beschwören, beschworen, wirken, casten, ausspielen
    blocken, block, blocker, geblockt, verteidigen
    angreifen, angreife, angriff, angreifer, attackieren
    leben, lebenspunkte, lp, hp, widerstand
    tappen, getappt, tappt, quer, drehen
    straße, folge, sequenz
    opfern, opfer, geopfert
    friedhof, ablage, ablagestapel
