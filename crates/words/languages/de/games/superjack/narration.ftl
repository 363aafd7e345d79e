## Before the first turn

superjack-dealt =
    { $seat-is ->
        [you] Du ziehst
       *[other] { $seat } zieht
    } { card-count }.
superjack-picked =
    { $seat-is ->
        [you] Du wählst
       *[other] { $seat } wählt
    } { superjack-sign }.
superjack-picked-in-secret =
    { $seat-is ->
        [you] Du wählst
       *[other] { $seat } wählt
    } geheim.
superjack-showed =
    { $seat-is ->
        [you] Du zeigst
       *[other] { $seat } zeigt
    } { superjack-sign }.
superjack-contest-tied = Gleichstand: noch einmal.
superjack-contest-won =
    { $seat-is ->
        [you] Du gewinnst
       *[other] { $seat } gewinnt
    } die Runde um den ersten Zug.
superjack-contest-won-by-seat =
    { $seat-is ->
        [you] Du gewinnst
       *[other] { $seat } gewinnt
    } nach fünf Gleichständen dank des niedrigeren Platzes.
superjack-kept =
    { $seat-is ->
        [you] Du behältst
       *[other] { $seat } behält
    } die Starthand.
superjack-mulliganed =
    { $seat-is ->
        [you] Du mischst
       *[other] { $seat } mischt
    } die Starthand zurück.
superjack-compensated =
    { $seat-is ->
        [you] Du beginnst nicht und erhältst
       *[other] { $seat } beginnt nicht und erhält
    } dafür { $gifts }.
superjack-extra-cards = { card-count } extra
superjack-extra-health = { $count } Leben extra

## A turn

superjack-turn-began =
    { $seat-is ->
        [you] Du bist
       *[other] { $seat } ist
    } am Zug.
superjack-drew =
    { $seat-is ->
        [you] Du ziehst
       *[other] { $seat } zieht
    } { $card }.
superjack-drew-unseen =
    { $seat-is ->
        [you] Du ziehst
       *[other] { $seat } zieht
    } eine Karte.
superjack-discarded =
    { $seat-is ->
        [you] Du wirfst
       *[other] { $seat } wirft
    } { $card } ab.
superjack-passed =
    { $seat-is ->
        [you] Du
       *[other] { $seat }
    } passt.
superjack-ended =
    { $seat-is ->
        [you] Du beendest
       *[other] { $seat } beendet
    } den Zug.

## Actions

superjack-played-gem =
    { $seat-is ->
        [you] Du spielst
       *[other] { $seat } spielt
    } das Juwel { $gem }.
superjack-summoned =
    { $seat-is ->
        [you] Du beschwörst
       *[other] { $seat } beschwört
    } { $card }.
superjack-summoned-charged =
    { $seat-is ->
        [you] Du beschwörst
       *[other] { $seat } beschwört
    } { $card } mit Sturmangriff.
superjack-cast-creature =
    { $seat-is ->
        [you] Du wirkst
       *[other] { $seat } wirkt
    } { $card } als Kreatur.
superjack-cast-destroy =
    { $seat-is ->
        [you] Du wirkst
       *[other] { $seat } wirkt
    } { $ace }, um { $owner-is ->
        [you] deine { $gem }
       *[other] { $gem } von { $owner }
    } zu zerstören.
superjack-cast-counter =
    { $seat-is ->
        [you] Du wirkst
       *[other] { $seat } wirkt
    } { $ace } als Konter.
superjack-threw-at-creature =
    { $seat-is ->
        [you] Du wirfst
       *[other] { $seat } wirft
    } { $gem } als Feuerball auf { $card }.
superjack-threw-at-player =
    { $seat-is ->
        [you] Du wirfst
       *[other] { $seat } wirft
    } { $gem } als Feuerball auf { $target-is ->
        [you] dich
       *[other] { $target }
    }.
superjack-mined =
    { $seat-is ->
        [you] Du opferst { $gem } und schürfst
       *[other] { $seat } opfert { $gem } und schürft
    } { $energy } { superjack-colour } Energie.
superjack-sacrificed =
    { $seat-is ->
        [you] Du opferst
       *[other] { $seat } opfert
    } { $gem }, um zu ziehen.
superjack-healed =
    { $seat-is ->
        [you] Du tappst
       *[other] { $seat } tappt
    } { $gems } für { $health } Leben.
superjack-researched =
    { $seat-is ->
        [you] Du tappst
       *[other] { $seat } tappt
    } { $gems }, um zu forschen.
superjack-revived =
    { $seat-is ->
        [you] Du erweckst { $card } mit einer Fünferstraße und verlierst
       *[other] { $seat } erweckt { $card } mit einer Fünferstraße und verliert
    } { $losing }.
superjack-stole =
    { $seat-is ->
        [you] Du stiehlst { $card } mit einer Sechserstraße und verlierst
       *[other] { $seat } stiehlt { $card } mit einer Sechserstraße und verliert
    } { $losing }.
superjack-equipped =
    { $seat-is ->
        [you] Du rüstest
       *[other] { $seat } rüstet
    } { $card } mit { $gems } aus.
superjack-stacked =
    { $seat-is ->
        [you] Du stapelst
       *[other] { $seat } stapelt
    } { $top } auf { $bottom }.
superjack-made =
    { $seat-is ->
        [you] Du hast
       *[other] { $seat } hat
    } einen Superjack: 8/8 mit Trampelschaden.
superjack-made-royal =
    { $seat-is ->
        [you] Du bringst
       *[other] { $seat } bringt
    } mit { $court } ein Königliches Opfer gegen { $card }.

## Spells

superjack-ace-entered =
    { $seat-is ->
        [you] Dein { $ace }
       *[other] { $ace } von { $seat }
    } kommt ins Spiel.
superjack-ace-charged =
    { $seat-is ->
        [you] Dein { $ace }
       *[other] { $ace } von { $seat }
    } kommt mit Sturmangriff ins Spiel.
superjack-gem-destroyed =
    { $seat-is ->
        [you] Deine { $gem }
       *[other] { $gem } von { $seat }
    } wird zerstört.
superjack-countered =
    { $seat-is ->
        [you] Du konterst
       *[other] { $seat } kontert
    } { $caster-is ->
        [you] dein { $ace }
       *[other] { $ace } von { $caster }
    }. Beide Asse kommen auf den Friedhof.
superjack-fizzled =
    { $seat-is ->
        [you] Dein Zauber { $card }
       *[other] { $card } von { $seat }
    } hat kein Ziel mehr und verpufft.

## Combat

superjack-attacked =
    { $seat-is ->
        [you] Du greifst
       *[other] { $seat } greift
    } { $defender-is ->
        [you] dich
       *[other] { $defender }
    } mit { $attackers } an.
superjack-blocked =
    { $seat-is ->
        [you] Du blockst
       *[other] { $seat } blockt
    } { $attacker } mit { $blockers }.
superjack-unblocked =
    { $seat-is ->
        [you] Du blockst
       *[other] { $seat } blockt
    } nicht.
superjack-ordered =
    { $seat-is ->
        [you] Du triffst
       *[other] { $seat } trifft
    } mit { $card } zuerst { $first }.
superjack-wounded =
    { $seat-is ->
        [you] { $card-your-opening } { $card }
       *[other] { $card } von { $seat }
    } erleidet { $damage } Schaden.
superjack-died =
    { $seat-is ->
        [you] { $card-your-opening } { $card }
       *[other] { $card } von { $seat }
    } stirbt.
superjack-hurt =
    { $seat-is ->
        [you] Du erleidest
       *[other] { $seat } erleidet
    } { $damage } Schaden: noch { $health } Leben.

## The end

superjack-resigned =
    { $seat-is ->
        [you] Du gibst auf.
       *[other] { $seat } gibt auf.
    }
superjack-out =
    { $seat-is ->
        [you] Du scheidest aus.
       *[other] { $seat } scheidet aus.
    }
superjack-stalemate = Seit { $turns } Zügen hat sich nichts geändert: remis.
superjack-verdict-draw = Remis: { $turns } Züge ohne gezogene oder verlorene Karte und ohne neuen Tiefstand an Leben.
superjack-verdict-win =
    { $seat-is ->
        [you] Du gewinnst
       *[other] { $seat } gewinnt
    } mit noch { $health } Leben: { $fates-capital }.
superjack-fate-resigned =
    { $seat-is ->
        [you] du hast
       *[other] { $seat } hat
    } aufgegeben
superjack-fate-beaten =
    { $seat-is ->
        [you] du hast
       *[other] { $seat } hat
    } kein Leben mehr

## A move in a list

superjack-move-keep = behalten
superjack-move-mulligan = Mulligan
superjack-move-pass = passen
superjack-move-end = Zug beenden
superjack-move-discard = { $card } abwerfen
superjack-move-attack =
    { $defender-is ->
        [you] dich
       *[other] { $defender }
    } mit { $attackers } angreifen
superjack-move-no-blocks = kein Block
superjack-move-block = { $groups-commas } blocken
superjack-move-block-group = { $attacker } mit { $blockers-spaced }
superjack-move-order = Reihenfolge für { $attacker }: { $blockers-spaced }
superjack-move-gem = Juwel { $gem } spielen
superjack-move-summon =
    { $gems-count ->
        [0] { $card }
       *[other] { $card } mit { $gems-spaced }
    } beschwören
superjack-move-destroy =
    { $target } durch { $ace } zerstören{ $gems-count ->
        [0] {""}
       *[other] , mit { $gems-spaced }
    }
superjack-move-counter =
    durch { $ace } kontern{ $gems-count ->
        [0] {""}
       *[other] , mit { $gems-spaced }
    }
superjack-move-fireball-creature = Feuerball { $gem } auf { $target }
superjack-move-fireball-player =
    Feuerball { $gem } auf { $target-is ->
        [you] dich
       *[other] { $target }
    }
superjack-move-mine = mit { $gem } schürfen
superjack-move-draw = { $gem } opfern und ziehen
superjack-move-heal = mit { $gems-spaced } heilen
superjack-move-research = mit { $gems-spaced } forschen
superjack-move-revive = { $creature } mit { $gems-spaced } erwecken, { $losing } hergeben
superjack-move-steal = { $creature } mit { $gems-spaced } stehlen, { $losing } hergeben
superjack-move-equip = { $creature } mit { $gems-spaced } ausrüsten
superjack-move-stack = { $top } auf { $bottom } stapeln
superjack-move-royal = Königliches Opfer { $court-spaced } gegen { $target }
