server-foreign-name = dieser Server hört nicht auf diesen Namen; gib ihm --public-url, wenn er es soll
server-foreign-page = von Seiten anderer Websites werden keine Anfragen angenommen
server-needs-code = dieser Server braucht seinen Zugangscode; sende ihn als X-Join-Code oder lade die Seite neu
server-wrong-code = das ist nicht der Zugangscode
server-slow-body = der Body kam zu langsam
server-not-a-socket = diese Route ist für WebSockets
server-bad-message = eine Nachricht muss Text mit höchstens { $most } Bytes sein
server-outcome-unknown = die Verbindung brach ab, und es ist unklar, ob das ausgeführt wurde; sieh nach und versuche es erneut
server-bad-age = Idempotency-Age wird in ganzen Sekunden angegeben
server-bad-idempotency-key = ein Idempotency-Key hat 32 bis 256 zufällige ASCII-Zeichen
server-database-silent = die Datenbank antwortet nicht; versuche es erneut
server-try-again = das hat nicht geklappt; versuche es erneut

## Limits

server-too-often =
    zu viele { $what ->
        [requests] Anfragen
        [tables] neue Tische
        [names] neue Namen
        [messages] Nachrichten
        [hints] Tipps
        [steps] Schritte im Labor
        [codes] falsche Zugangscodes
       *[jobs] Aufträge für die Bots
    } in einer Minute; warte { $seconds } s
server-many-sockets = ein Client darf { $most } Sockets offen halten
server-many-jobs = ein Client darf { $most } Aufträge auf die Bots warten lassen

## The machine

server-metrics-private = das können nur der Rechner des Servers und die mit --metrics-from genannten lesen, und nicht über einen Proxy
server-own-machine = das kann nur der Rechner des Servers ändern
server-real-time = dieser Server nutzt die echte Uhrzeit

## Players

server-bad-key = ein Schlüssel besteht aus key- und 32 bis 256 ASCII-Zeichen, ohne Leerzeichen
server-key-not-replaced = der Schlüssel ließ sich nicht durch diesen ersetzen
server-name-taken = dieser oder ein ähnlicher Name ist vergeben; wähle einen anderen
server-full = dieser Server ist mit { $most } Spielern voll
server-no-player = diesen Spieler gibt es nicht

## The lobby

server-no-lobby = dieser Server hat keine Lobby
server-engaged = du spielst schon eine Partie der Lobby oder eines Turniers; beende sie erst
server-lobby-full = die Lobby ist mit { $most } Angeboten voll; nimm eins davon an
server-offer-gone = dieses Angebot wurde gerade angenommen oder zurückgezogen
server-own-offer = das ist dein eigenes Angebot
server-offer-rating = für dieses Angebot liegen eure Wertungen zu weit auseinander
server-no-rematch = eine Revanche geht nicht mehr, denn jemand spielt schon eine andere Partie

## Tournaments

server-no-tournament = dieses Turnier gibt es nicht
server-tournament-unreadable = die gespeicherten Züge dieses Turniers sind nicht lesbar
server-many-tournaments = du hast { $most } nicht beendete Turniere; beende erst eins
server-not-organiser = das kann nur die Turnierleitung
server-many-records = es sind über { $most } Mitschriften; rufe sie rundenweise ab, mit ?round=1
