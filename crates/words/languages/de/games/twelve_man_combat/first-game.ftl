twelve-guide-decks = Ihr braucht zwei Kartenspiele, eins für { $first } und eins für { $second }. Legt die Joker weg. Die Spiele bleiben immer getrennt.
    .title = Zwei Spiele ohne Joker
twelve-guide-men =
    Suche deine Buben, Damen und Könige heraus. { $men ->
        [12] Lege alle zwölf offen neben dich.
       *[other] Lege { $men } davon offen neben dich, den Rest weg.
    } Das sind deine Männer. Sie werden nie gespielt. Fallen alle, verlierst du.
    .title = Männer auslegen
twelve-guide-pile = Deine übrigen 40 Karten sind die Asse und die Zweien bis Zehnen. Mische sie und lege sie verdeckt hin: dein Angriffsstapel.
    .title = Den Rest mischen
twelve-guide-hand = Jeder zieht fünf Karten und hält sie geheim. Lasst zwischen euch Platz für die gespielten Karten: eure Kampfstapel.
    .title = Fünf ziehen
twelve-guide-open = Ein Beispiel zum Zusehen: { $first } beginnt, zieht eine sechste Karte und spielt eine offen aus. Die erste Karte der Partie ist beliebig.
    .title = Eine ziehen, eine spielen
twelve-guide-answer = { $second } zieht und muss 7H mit einer 7, Herz oder einem Ass bedienen. 7D passt. Die muss dann { $first } bedienen, und so weiter.
    .title = Wert oder Farbe bedienen
twelve-guide-ace = Später hat { $first } für 3C weder eine 3 noch Kreuz. Aber ein Ass bedient alles. Danach ziehst du erneut und spielst eine beliebige Karte.
    .title = Ein Ass passt immer
twelve-guide-twin = { $first } spielt nach dem Ass 10H, und { $second } hat die andere 10H: den Zwilling. Der schlägt einen Mann von { $first }. Auch wer nicht bedienen kann, verliert einen Mann.
    .title = Die gleiche Karte schlägt
twelve-guide-fall = { $first } dreht einen Mann um, legt Hand und Kampfstapel unter den Angriffsstapel und zieht fünf. Dann ist { $first } dran: eine sechste ziehen und 10H bedienen.
    .title = Ein Mann fällt
twelve-guide-start = Der Bildschirm sagt, wer beginnt. Spielt ohne ihn, bis ein Mann fällt. Tippe dann auf deiner Seite auf „Mann verloren“, und er sagt dir, was zu tun ist.
    .title = Handy zwischen euch legen
