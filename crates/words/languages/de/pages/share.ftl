share-link = Link teilen
    .local = Diese Links öffnen sich nur auf diesem Computer. Für Freunde: Sichere die Partie und schicke die Datei.
share-game = Die Partie
    .about = Zum Ansehen, Zug für Zug.
share-position = Die Stellung nach Zug { $number }
    .first = Die Anfangsstellung
    .about = Zum Weiterspielen gegen Bots.
share-challenge = Herausforderung
    .about = Um dieselbe Verteilung auf deinem Platz zu spielen und dich zu übertreffen.
share-game-too-long = diese Partie ist zu lang für einen Link; schicke stattdessen ihre Mitschrift

share-broken = Dieser Link funktioniert nicht
    .damaged = er wurde abgeschnitten oder verändert; lass ihn dir noch einmal schicken
    .too-long = er ist zu lang, um eine Partie zu enthalten
    .unfinished = die Partie darin ist nicht beendet
    .no-deal = er nennt nicht die Verteilung und den Platz

share-dare-deal = Herausforderung: Verteilung { $deal }
share-dare =
    Dein Gegenüber hat diese Verteilung in { progress-move-count.dative } { $result ->
        [won] gewonnen
        [drawn] remis gespielt
       *[lost] verloren
    }{ $helped ->
        [yes] , mit Hilfe.
        [no] , ohne Hilfe.
       *[unknown] {"."} Ob mit Hilfe, verrät der Link nicht.
    } Kannst du es besser?
share-terms = Vorgaben
    .against = Gegen: { $bots-commas }
    .bot =
        { general-opponent } ({ $count } { $count ->
            [one] Iteration
           *[other] Iterationen
        })
    .standard = Standardregeln
share-accept = Annehmen
share-learn = Erst lernen
share-watch = Partie ansehen
    .warning = Siehst du erst zu, gilt deine Partie als mit Hilfe gespielt.
    .seen = Du kennst diese Verteilung, daher gilt deine Partie als mit Hilfe gespielt.

share-verdict =
    { $better ->
        [you] Du warst besser.
        [friend] Dein Gegenüber war besser.
       *[neither] Ihr wart gleich gut.
    }
share-own-attempt =
    Du hast in { progress-move-count.dative } { $result ->
        [won] gewonnen
        [drawn] remis gespielt
       *[lost] verloren
    }{ $helped ->
        [yes] , mit Hilfe
        [no] , ohne Hilfe
       *[unknown] {""}
    }.
share-friends-attempt =
    Dein Gegenüber hat in { progress-move-count.dative } { $result ->
        [won] gewonnen
        [drawn] remis gespielt
       *[lost] verloren
    }{ $helped ->
        [yes] , mit Hilfe
        [no] , ohne Hilfe
       *[unknown] {""}
    }.
