capture-ruling-capture = Wie fange ich einen Feind?
    .words = nehmen, schlagen, addieren, Summe, zusammenzählen
capture-ruling-suits = Darf ich mit verschiedenen Farben fangen?
    .words = andere, kombinieren, gemischt
capture-ruling-more = Darf ich mehr einsetzen als nötig?
    .words = genau, exakt, überzahlen, zu viel
capture-ruling-two = Darf ich zwei Feinde in einer Runde fangen?
    .words = mehrere, nochmal, zweiten, zweimal
capture-ruling-any = Darf ich einen Feind auf jeder Position fangen?
    .words = vorn, vorne, hinten, Reihenfolge, ersten
capture-ruling-must = Muss ich fangen, wenn ich kann?
    .words = Wahl, verzichten, Fangzwang
capture-ruling-pass = Darf ich passen und nichts tun?
    .words = festsitzen, warten
capture-ruling-values = Was zählen Bube, Dame, König und Ass?
    .words = Wert, Punkte, Bildkarten, hoch, hohe, niedrig
capture-ruling-joker = Was zählt ein Joker?
    .words = kopieren, Wert
capture-ruling-joker-alone = Kann ein Joker ohne Karte dieser Farbe fangen?
    .words = allein, einzeln, nur
capture-ruling-jokers = Dürfen beide Joker dieselbe Karte kopieren?
    .words = zweimal
capture-ruling-keep-copied = Darf ich die Karte behalten, die ein Joker kopiert?
    .words = einsetzen, aufheben, sparen
capture-ruling-yield = Was passiert beim Preisgeben?
    .words = nicht fangen, hergeben, gefangen
capture-ruling-sacrifice = Wie vergrabe ich einen Feind?
    .words = opfern, vergraben, begraben, unten, unter
capture-ruling-sacrifice-high = Darf ich eine hohe Karte opfern?
    .words = Bube, Dame, König, Ass, Bildkarte
capture-ruling-sacrifice-joker = Darf ich einen Joker opfern oder preisgeben?
    .words = hergeben
capture-ruling-keep = Darf ich Karten für die nächste Runde behalten?
    .words = abwerfen, halten, Hand, aufheben
capture-ruling-look = Darf ich meine Ablage durchsehen?
    .words = zählen, Ablagestapel, durchsuchen, ansehen
capture-ruling-deck = Was, wenn mein Deck leer ist?
    .words = mischen, ziehen, wenige
capture-ruling-late-row = Rückt die Reihe auf, wenn das Feinddeck leer ist?
    .words = schieben, aufrücken, nachrücken, Lücke
capture-ruling-end = Wann gewinne oder verliere ich?
    .words = Ende, Schluss, vorbei
capture-ruling-start = Wie beginnt die Partie?
    .words = wer, Aufbau, Vorbereitung
capture-ruling-tie = Reicht Gleichstand zum Fangen?
    .words = gleicher Wert

capture-ruling-synonyms =
    fangen, fange, fängt, fang, gefangen, erobern, nehmen, schlagen, besiegen
    preisgeben, preisgabe, preis, aufgeben, abgeben
    opfern, opfere, opfer, geopfert
    einsetzen, ausgeben, bezahlen, zahlen, benutzen
    abwerfen, ablegen, wegwerfen, abwurf
    feind, gegner
