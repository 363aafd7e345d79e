edge-spent =
    diese Website hat ihr Gratiskontingent für heute verbraucht; alle Uhren stehen, und Partien mit Freunden gehen spätestens in { $hours ->
        [one] einer Stunde
       *[other] { $hours } Stunden
    } weiter
edge-own-share-spent =
    dein Netzwerk hat seinen Tagesanteil an dieser Website verbraucht; versuche ein anderes oder komm in { $hours ->
        [one] einer Stunde
       *[other] { $hours } Stunden
    } wieder
edge-unavailable = der Tisch antwortet nicht; versuche es erneut
edge-in-the-browser = diese Website überlässt so lange Arbeit dem Browser oder einem Cardfray-Server
edge-too-large = ein Body braucht hier eine Content-Length von höchstens einer Million Bytes
edge-many-sockets = dieser Client hat an diesem Tisch zu viele Sockets offen
edge-export-key = der Export braucht den EXPORT_KEY dieser Website, als Authorization: Bearer KEY
