twelve-ruling-answer = Welche Karten darf ich spielen?
    .words = bedienen, legen, Farbe, Wert
twelve-ruling-colour = Reicht Rot auf Rot oder Schwarz auf Schwarz?
    .words = gleiche Farbe, bedienen, höher
twelve-ruling-pass = Darf ich passen oder meine einzige passende Karte behalten?
    .words = muss, Bedienpflicht, verweigern, aufheben, sparen
twelve-ruling-first = Darf die erste Karte beliebig sein?
    .words = eröffnen, ausspielen, anspielen
twelve-ruling-draw = Ziehe ich, bevor ich spiele?
    .words = Hand, Handkarten, sechs, nachziehen, aufnehmen
twelve-ruling-ace = Was bewirkt ein Ass?
    .words = Joker, Extrazug, nochmal
twelve-ruling-aces = Darf ich nach einem Ass noch ein Ass spielen?
    .words = zwei, Asse, mehrere, hintereinander
twelve-ruling-twin = Was, wenn ich genau die gleiche Karte spiele?
    .words = Mann schlagen, töten, Zwilling, exakt
twelve-ruling-twin-ace = Schlägt der Zwilling auch nach einem Ass?
    .words = gleiche, töten
twelve-ruling-stuck = Was tue ich, wenn ich nicht bedienen kann oder einen Mann verliere?
    .words = nichts passt, legen, fällt, stirbt, tot, geschlagen
twelve-ruling-shuffle = Mische ich, wenn ich einen Mann verliere?
    .words = Reihenfolge, unter, unten
twelve-ruling-whose-turn = Wer ist dran, wenn ein Mann gefallen ist?
    .words = Zug, danach, mehrere, hintereinander, nochmal
twelve-ruling-winner-keeps = Nehme ich meine Karten auf, wenn der Gegner einen Mann verliert?
    .words = beide, neue Hand
twelve-ruling-empty = Was, wenn mein Angriffsstapel leer ist?
    .words = Deck, Stapel, ziehen
twelve-ruling-men = Darf ich Bube, Dame oder König spielen?
    .words = Bildkarten, Männer
twelve-ruling-end = Wann endet die Partie?
    .words = verlieren, Ende, Schluss, vorbei
twelve-ruling-start = Wer beginnt?
    .words = erster Zug
twelve-ruling-win = Wer gewinnt, und wie?
    .words = Ziel, Spielziel
twelve-ruling-tie = Kann die Partie remis enden?
    .words = unentschieden, ewig, endlos

twelve-ruling-synonyms =
    mann, männer, soldat, kämpfer, leben
    zwilling, doppelgänger, duplikat, kopie
    bedienen, bediene, bedient, antworten, zugeben, bekennen
