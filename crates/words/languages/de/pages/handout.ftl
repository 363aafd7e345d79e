handout-not-loaded = das wurde nicht geladen; prüfe die Verbindung und versuche es erneut

## A first game

first-game = Aufbau und Ablauf
first-game-part =
    .setup = Aufbau
    .round = Beispiel
    .start = Los geht’s
first-game-place = { $part } · { $number } von { $count }
first-game-skip = Auslassen
first-game-back = Zurück
first-game-next = Weiter
first-game-done = Losspielen
first-game-again = Noch mal
first-game-house = An diesem Tisch weicht das vom Standardspiel ab.
    .title = Hausregeln am Tisch

## Rulings

rulings-title = Darf ich…?
rulings-field = Ein, zwei Wörter eingeben
rulings-none = Zu diesen Wörtern gibt es nichts. Versuche andere oder sieh diese Fragen durch.
rulings-count =
    { $count ->
        [one] { $count } Antwort
       *[other] { $count } Antworten
    }
rulings-answer =
    .yes = Ja
    .no = Nein
rulings-source =
    .rulebook = Anleitung:
    .designer = Autor:
    .ruling = Unsere Auslegung:
rulings-side =
    .near = Du
    .far = Gegner
rulings-house = Eine Hausregel an diesem Tisch ändert das Folgende. { $setting }. { $about }
rulings-read = In den Regeln lesen
rulings-folds =
    .open = Aufklappen
    .close = Zuklappen

# The search drops an umlaut's dots and reads "ß" as "ss", but not "ae" as "ä".
rulings-vocabulary =
    .endings = e en n er ern es em s st t et te ten ung ungen
    .ignored = der die das den dem des ein eine einen einem einer eines ich mich mir mein meine meinen meinem meiner wir uns unser unsere du dich dir dein deine deinen er sie es ihn ihm ihr ihre ihren sein seine seinen man sich ist sind bin bist war wird werden hat habe haben hab darf dürfen darfst kann können kannst soll sollte würde zu zum zur von vom in im an am auf bei beim mit für aus als dass ob und oder so wenn wann was wie passiert erlaubt ok okay bitte auch denn dann da eigentlich
    .fillers = wer wen wem wessen welche welcher welches wo warum karte karten spiel spiele partie spieler spielen geht gibt eins nicht kein keine keinen nur noch schon über
    .synonyms =
        b, j, bube, bauer, junge
        d, q, dame, königin
        k, könig, koenig
        a, ass, as, asse
        joker, jolly
        bildkarte, bildkarten, bild, bilder, figur, hofkarte
        2, zwei, doppelt, beide
        3, drei
        4, vier
        5, fünf, fuenf
        6, sechs
        7, sieben
        8, acht
        9, neun
        10, zehn
        gegner, gegnerin, gegenspieler, mitspieler, anderer spieler
        beginnen, beginnt, anfangen, anfängt, fängt an, faengt an, starten, start, startspieler, zuerst, kommt raus
        gewinnen, gewinne, gewinnt, gewonnen, gewinner, sieg, sieger, spielende
        verlieren, verliere, verliert, verloren, verlierer, niederlage
        ansehen, anschauen, angucken, sehen, schauen, gucken, nachsehen, durchsehen, spicken
        passen, aussetzen, überspringen
        muss, müssen, muessen, pflicht, zwang, gezwungen
        leer, aufgebraucht, ausgehen, keine karten, keine karte mehr
        gleich, selbe, dieselbe, derselbe, denselben, identisch
        gleichstand, unentschieden, remis, patt
        wert, rang, zahl, augen
        mischen, mische, gemischt
        deck, kartenspiel, talon, nachziehstapel
        mehrere, viele, mehr als eine, mehr als einen
        selbst, selber, eigen, eigene
