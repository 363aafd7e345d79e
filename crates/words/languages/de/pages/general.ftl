general-cancel = Abbrechen
general-close = Schließen
general-retry = Noch mal
general-dismiss = Schließen
general-reload = Neu laden
general-go-back = Zurück
general-copied = Kopiert
general-rules = Regeln
general-choose-game = Spiel wählen
general-all-games = Alle Spiele

general-you = Du
general-opponent =
    { $kind ->
        [nobody] Patience
        [random] Bot Zufall
        [easy] Bot Leicht
        [medium] Bot Mittel
        [hard] Bot Schwer
       *[people] Menschen
    }
general-result =
    { $result ->
        [won] Sieg
        [lost] Verloren
        [drawn] Remis
       *[shared] Geteiltes Gerät
    }
general-daily =
    { $solitaire ->
        [yes] Tagespatience
       *[no] Tagesduell
    }
general-house-rules = Hausregeln
general-rules-standard = Standard
general-rules-printed = Original
general-title = { $page } · Cardfray

general-reason = { $reason-capital }.
general-reconnecting = Verbinde neu…
general-unreachable = der Server ist nicht erreichbar; versuche es gleich noch einmal
general-bad-status = der Server antwortete mit Status { $status }
general-no-such-game = dieses Spiel gibt es nicht
general-real-time-shared = in Echtzeit spielen alle gleichzeitig, daher können sich zwei kein Gerät teilen
general-not-loaded = Diese Seite wurde nicht geladen
    .advice = Prüfe deine Verbindung und lade neu. Jeder Zug ist gespeichert.

general-settings = Einstellungen
general-language = Sprache
general-sound = Ton
general-haptics = Vibration
general-four-colour = Vierfarbenblatt
    .about = Kreuz grün, Karo blau.
general-animation = Animation
general-speed =
    { $speed ->
        [slow] Langsam
        [normal] Normal
        [fast] Schnell
       *[off] Aus
    }
general-memory-aid = Merkhilfe
    .about = Zeigt verdeckte Karten, die du schon gesehen hast, bei Patiencen und gegen Bots.
