api-internal = in Cardfray ist etwas schiefgegangen
api-too-busy = es passiert zu viel auf einmal; versuche es erneut
api-needs-server = dafür braucht es einen Cardfray-Server
api-no-route = diese Route gibt es nicht; ein Server listet seine unter /api/openapi.json
api-wrong-method = diese Route erwartet eine andere Methode
api-too-large = der Body überschreitet die Grenze von { $most } Bytes
api-bad-json = das JSON ist unbrauchbar: { $fault }
api-bad-query = die Query ist unbrauchbar: { $fault }
api-long-qr = ein QR-Code fasst hier höchstens 400 Bytes
api-not-utf-8 = das JSON ist kein UTF-8

api-bad-authorization = sende das Token als Authorization: Bearer TOKEN
api-needs-key = dafür braucht es einen Spielerschlüssel, als Authorization: Bearer KEY
api-unknown-key = dieser Schlüssel gehört niemandem; vielleicht wurde er ersetzt
api-key-replaced = dieser Schlüssel wurde ersetzt
api-rated-needs-key = ein gewerteter Tisch braucht einen Spielerschlüssel

api-no-table = diesen Tisch gibt es nicht
api-table-unreadable = die gespeicherten Züge dieses Tisches sind nicht lesbar
api-taken-back = ein Zug wurde zurückgenommen
api-table-replaced = an seiner Stelle wurde gerade ein anderer Tisch eröffnet

api-many-topics = ein Socket darf höchstens { $most } Themen folgen
api-bad-command = der Typ einer Nachricht ist follow oder unfollow
api-topic-takes-none = dieses Thema nimmt keine Nachrichten an
