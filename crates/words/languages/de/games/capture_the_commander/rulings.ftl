commander-ruling-half-target = Darf ich eine halb gedeckte Karte angreifen?
    .words = teilweise, verdeckt, Ziel, angreifbar
commander-ruling-half-attacker = Darf meine halb gedeckte Karte angreifen?
    .words = teilweise, verdeckt, Angreifer
commander-ruling-covered = Darf ich eine ganz gedeckte Karte angreifen?
    .words = dahinter, hinten, blockiert
commander-ruling-covering = Welche Karte deckt welche?
    .words = frei, überlappen, Aufbau, Pyramide, Felder, Deckung
commander-ruling-look = Darf ich meine eigenen Karten ansehen?
    .words = kennen, wissen, verdeckt
commander-ruling-aces = Schlägt ein Ass einen König?
    .words = hoch, niedrig, höchste, Wert, sticht
commander-ruling-suits = Zählen die Farben?
    .words = Trumpf, Kreuz, Pik, Herz, Karo, rot, schwarz
commander-ruling-attacker-loses = Verliere ich meine Karte, wenn ich eine höhere angreife?
    .words = Angreifer, niedriger, kleiner, scheitern
commander-ruling-winner = Bleibt die höhere Karte offen liegen?
    .words = umdrehen, zudecken, aufgedeckt, merken
commander-ruling-pass = Darf ich passen oder zweimal angreifen?
    .words = nochmal, Zug, warten
commander-ruling-tie = Was passiert bei Gleichstand?
    .words = gleicher Wert, Krieg, Stechen, beide, Bube, Dame, König, Ass
commander-ruling-adjacent = Welche Karten darf ich bei Gleichstand wählen?
    .words = Nachbar, neben, daneben, diagonal, schräg
commander-ruling-pick-covered = Darf ich bei Gleichstand eine gedeckte Karte oder den Kommandeur wählen?
    .words = dahinter, hinten
commander-ruling-tie-again = Was, wenn es wieder Gleichstand gibt?
    .words = zweiter, zweimal, erneut, nochmal
commander-ruling-no-pick = Was, wenn jemand bei Gleichstand keine Karte wählen kann?
    .words = allein, übrig, zählen, kein Nachbar
commander-ruling-commander-attacks = Darf mein Kommandeur angreifen, sobald er frei ist?
    .words = letzte Karte, kämpfen
commander-ruling-anyone = Darf ich zu dritt oder zu viert jeden angreifen?
    .words = wen, links, rechts, drei, vier
commander-ruling-out = Was passiert, wenn ein Kommandeur gefangen wird?
    .words = raus, verlieren, Ende, ausscheiden, geschlagen
commander-ruling-start = Wer beginnt?
    .words = erster Zug
commander-ruling-win = Wer gewinnt, und wie?
    .words = Ziel, Spielziel
commander-ruling-swap = Darf ich meine Karten tauschen oder verschieben?
    .words = vertauschen, umlegen, umstellen, wechseln, bewegen

commander-ruling-synonyms =
    kommandeur, kommandant, commander, general, chef, boss, anführer
    angreifen, angreife, angriff, kampf, kämpfen, duell, attackieren
    gedeckt, bedeckt, blockiert, geschützt
    frei, offen, ungedeckt
    nachbar, nachbarkarte, benachbart, angrenzend
