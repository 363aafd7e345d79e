## A table's terms

# Pages pass these on as plain strings, so no sentence puts a time in the dative.
online-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
online-hours =
    { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
online-standard-rules = Standardregeln
online-no-clock = Ohne Uhr
online-clock-days = { $time } pro Zug
online-clock = Je { $time }, plus { $increment } s pro Zug

## An invitation

online-invited-by =
    { $hosts-count ->
        [one] { $hosts } lädt dich ein zu
       *[other] { $hosts } laden dich ein zu
    }
online-your-name = Dein Name
online-take-seat = Platz nehmen
online-learn-first = Erst lernen
online-just-watch = Nur zusehen
online-seat-will-not-last = Dieser Browser kann nichts speichern. Dein Platz bleibt nur, bis du den Tab schließt.
online-link-cut = Dieser Link ist abgeschnitten. Lass ihn dir noch einmal schicken.
online-called-off = Diese Einladung wurde abgesagt.
online-game-over = Diese Partie ist vorbei.
online-full = Alle Plätze sind besetzt.
online-link-brings-seat = Dieser Link holt deinen Platz auf dieses Gerät.
online-play-here = Auf diesem Gerät spielen
online-playing-as = Du spielst als { $name }
online-seat-kept = Dieser Browser behält seinen Platz. Der Link wurde nicht benutzt.
online-go-to-table = Zum Tisch
online-link-failed = Dieser Link funktioniert nicht
online-link-unknown = sein Tisch ist weg, oder er ist vertippt

## The waiting room

online-waiting-room = Warteraum
online-waiting-for = Warten auf noch { $count } Spieler
online-no-deal-yet = Gegeben wird erst, wenn alle sitzen.
online-waiting = Warten auf Spieler.
online-show-invitation = Einladung zeigen
online-invite = Freunde einladen
online-invite-about = Verschicke diesen Link. Die Partie beginnt, wenn alle Plätze besetzt sind.
online-seat = Platz { $number }
online-seat-open = Platz { $number } ist frei
online-seat-own = { $name } (du)
online-seat-bot = Bot setzen
online-not-here = Noch nicht da
online-leave-ask = Vor Beginn gehen?
online-leave = Gehen
online-leave-arranged = Niemand gewinnt oder verliert, und keine Wertung ändert sich.
online-leave-invited = Stammt die Einladung von dir, gilt ihr Link nicht mehr. Niemand gewinnt oder verliert.

## Reopening a seat

online-reopen-title = Platz freigeben
online-reopen-why = Ging der Link an die falsche Person, oder hat jemand den Platz verloren? Bis zum ersten Zug kannst du ihn wieder freigeben.
online-reopen = Freigeben
online-reopen-label = Platz von { $name } freigeben
online-reopen-ask = Platz { $number } freigeben?
online-reopen-about = { $name } verliert ihn, es wird neu gegeben, und die Einladung gilt wieder.
online-reopen-yes = Freigeben

## Passing a link on

online-link = Der Link
online-qr = Der Link als QR-Code
online-copy = Kopieren
online-copy-failed = Von Hand kopieren
online-share = Teilen
online-private = Bisher erreicht nur dieser Computer dein Cardfray. Gibst du es frei, kann es jedes Gerät im selben WLAN.
online-share-network = Im Netzwerk freigeben
online-shared = Der Link gilt nur in deinem Netzwerk.
online-stop-sharing = Freigabe beenden
online-tunnelled = Der Link gilt überall, solange dein Tunnel läuft.
online-stop-tunnel = Tunnel nicht mehr nutzen
online-tunnel = Freunde weit weg?
online-tunnel-install = Installiere das kostenlose { $program } von Cloudflare und starte:
online-tunnel-paste = Lass es laufen und füge die Adresse ein, die es ausgibt:
online-tunnel-address = Adresse des Tunnels
online-tunnel-use = Nutzen

## Other devices

online-move-device = Gerät wechseln
online-device-link =
    Öffne dies auf deinem anderen Gerät. Der Link gilt einmal, { $minutes } { $minutes ->
        [one] Minute
       *[other] Minuten
    } lang, und wer ihn öffnet, kann auf deinem Platz spielen.
online-link-expired = Der Link ist abgelaufen.
online-link-used = Der Link wurde benutzt.
online-new-link = Neuer Link
online-devices =
    { $count } { $count ->
        [one] Gerät
       *[other] Geräte
    } per Link hinzugefügt
online-sign-out = Andere Geräte abmelden
online-sign-out-ask = Andere Geräte abmelden?
online-sign-out-about = Dann kann nur dieser Browser auf deinem Platz spielen, und kein Link dorthin gilt mehr.
online-sign-out-yes = Abmelden
online-signed-out = Deine anderen Geräte sind abgemeldet.
online-watch-link = Zuschauerlink
online-watch-about = Mit diesem Link kann jeder zusehen, sieht aber nur, was offen liegt.
online-seat-lost = Du siehst nur zu: Dieses Gerät wurde abgemeldet, oder der Gastgeber hat den Platz freigegeben.
online-seat-unsaved = Dieser Browser kann nichts speichern. Dein Platz bleibt, bis du den Tab schließt.

## Who is here

online-presence = Wer ist da?
online-state =
    { $state ->
        [bot] Bot
        [bot-standing-in] Bot vertritt
        [open] frei
        [away] weg
       *[here] da
    }
online-program = Programm
online-won = Siege: { $count }
online-watching = { $count } Zuschauer
online-replaced = Ein Bot spielt für dich.
online-return = Übernehmen
online-not-seated = { $name } sitzt noch nicht am Tisch.
online-away = { $name } ist weg.
online-forfeit-in = Noch { $time } bis zur kampflosen Niederlage.
online-claim-in = Noch { $time }, bis du den Sieg beanspruchen kannst.
online-gone = { $name } lässt den Tisch warten.
online-wait = Warten
online-stop-waiting = Nicht warten
online-let-bot = Bot einsetzen
online-play-on = Trotzdem weiterspielen
online-claim = Sieg beanspruchen
online-your-move = ● Dein Zug · { $title }

## Chat

online-chat = Chat
online-chat-unread =
    { $count } ungelesene { $count ->
        [one] Nachricht
       *[other] Nachrichten
    }
online-chat-message = Nachricht
online-chat-prompt = Schreib etwas
online-chat-send = Senden
online-chat-mute = Chat stumm
online-chat-off = Die Turnierleitung hat den Chat ausgeschaltet.
online-chat-author = { $name }:

## Requests that everyone must agree to

online-asks =
    { $name } möchte { $wish ->
        [take_back] einen Zug zurücknehmen.
        [rematch] eine Revanche.
       *[same_deal] diese Verteilung noch einmal spielen.
    }
online-asked-and-left =
    { $name } wollte { $wish ->
        [take_back] einen Zug zurücknehmen
        [rematch] eine Revanche
       *[same_deal] diese Verteilung noch einmal spielen
    }, hat aber den Tisch verlassen.
online-you-asked =
    Du hast um { $wish ->
        [take_back] eine Zugrücknahme
        [rematch] eine Revanche
       *[same_deal] eine Wiederholung dieser Verteilung
    } gebeten.
online-you-agreed =
    { $name } möchte { $wish ->
        [take_back] einen Zug zurücknehmen
        [rematch] eine Revanche
       *[same_deal] diese Verteilung noch einmal spielen
    }, und du hast zugestimmt.
online-declined =
    { $name } hat { $wish ->
        [take_back] die Zugrücknahme
        [rematch] die Revanche
       *[same_deal] die Wiederholung dieser Verteilung
    } abgelehnt.
online-withdrew =
    { $name } hat die Bitte um { $wish ->
        [take_back] Zugrücknahme
        [rematch] Revanche
       *[same_deal] Wiederholung dieser Verteilung
    } zurückgezogen.
online-request-ended =
    Die Bitte um { $wish ->
        [take_back] Zugrücknahme
        [rematch] Revanche
       *[same_deal] Wiederholung dieser Verteilung
    } wurde abgelehnt oder zurückgezogen.
online-awaiting = Warten auf { $names }.
online-left-can-agree = { $names } ist gegangen, kann aber in der eigenen Partienliste noch zustimmen.
online-left-bots-play =
    { $names-count ->
        [one] { $names } ist gegangen, also springt ein Bot ein.
       *[other] { $names } sind gegangen, also springen Bots ein.
    }
online-agree = Ja, gern
online-decline = Ablehnen
online-withdraw = Widerrufen
online-rematch-begun = Die Revanche hat begonnen.
online-go-to-rematch = Zur Partie
online-games-won = Siege: { $scores }
online-score = { $name } { $count }
