superjack-faults =
    .opening = Starthände
    .gems = Einsatz der Juwelen
    .summon = Beschwören
    .attack = Angriffe
    .block = Blocks
    .boost = Paare und Stapel
    .spell = Feuerbälle, Asse und Zerstörung
    .answer = Antworten auf Zauber

## Parts of the sentences below

superjack-when =
    { $later ->
        [yes] bis zum Ende des nächsten Zuges
       *[no] in diesem Zug
    }
superjack-gems-counted =
    { $count ->
        [one] { $count } Juwel
       *[other] { $count } Juwelen
    }
# These two follow "mit".
superjack-one-pair = dem ungetappten Paar { $gems-spaced }
superjack-two-pairs = den ungetappten Paaren { $one-spaced } und { $other-spaced }
superjack-by-pairs = mit { $pairs }
superjack-by-stacking = durch Stapeln von { $jacks }
superjack-by-both = durch Stapeln von { $jacks } und mit { $pairs }

## What is only likely

superjack-fact-defeat =
    Mit nur { $health } Leben riskierst du, { superjack-when } { $by-count ->
        [0] auszuscheiden.
       *[other] durch { $by } auszuscheiden.
    }
superjack-fact-missed-win =
    Der Gegner hat nur { $health } Leben, und du verpasst die Chance, ihn { superjack-when } { $by-count ->
        [0] zu besiegen.
       *[other] mit { $by } zu besiegen.
    }
superjack-fact-loss =
    Nach deinem Zug verlierst du { superjack-when } wahrscheinlich { $own-your-accusative } { $own }{ $by-count ->
        [0] {""}
       *[other] {" "}durch { $by }
    }.
superjack-fact-missed-kill =
    Du verpasst eine gute Chance, { $foe } { superjack-when } { $by-count ->
        [0] zu töten.
       *[other] mit { $by } zu töten.
    }
superjack-fact-more-taken =
    Nach deinem Zug erleidest du { superjack-when } wohl etwa { $damage } Schaden mehr{ $by-count ->
        [0] {""}
       *[other] {" "}durch { $by }
    }, und du hast { $health } Leben.
superjack-fact-less-dealt =
    { $by-count ->
        [0] Du könntest
       *[other] Mit { $by } könntest du
    } { superjack-when } wohl etwa { $damage } Schaden mehr machen, und der Gegner hat { $health } Leben.
superjack-fact-missed-creature =
    { $later ->
        [yes] { $card } ({ superjack-strength }) könnte bis zum Ende des nächsten Zuges wohl im Spiel sein, statt auf deiner Hand zu warten.
       *[no] Du könntest { $card } ({ superjack-strength }) in diesem Zug beschwören, statt die Karte ungenutzt zu halten.
    }

## Fights

superjack-fact-through =
    Du hast { $health } Leben und lässt { $damage } Schaden durch, obwohl { $instead ->
        [0] er sich ganz verhindern ließe.
       *[other] er sich auf { $instead } senken ließe.
    }
superjack-fact-lethal-in-sight = Danach hast du { $left } Leben, und mit { $by } kann der Gegner auch den Rest holen.
superjack-fact-saves = Der Block rettet dir nur { $damage } von { $health } Leben.
superjack-fact-duel-traded = Stand jetzt töten sich { $own-your } { $own } und { $foe } im Kampf gegenseitig.
superjack-fact-duel-lost = Stand jetzt tötet { $foe } ({ $theirs }/{ $theirs }) im Kampf { $own-your-accusative } { $own } ({ $yours }/{ $yours }) und überlebt.
superjack-fact-duel-won = Stand jetzt tötet { $own-your } { $own } ({ $yours }/{ $yours }) im Kampf { $foe } ({ $theirs }/{ $theirs }) und überlebt.
superjack-fact-outgrown =
    Der Gegner kann { $foe } { $how } auf { superjack-strength } bringen. Dann { $kills ->
        [yes]
            tötet diese Kreatur im Kampf { $own-your-accusative } { $own }{ $lives ->
                [yes] {" "}und überlebt
               *[no] {""}
            }.
       *[no] überlebt diese Kreatur den Kampf mit { $own-your-dative } { $own }.
    }
superjack-fact-outgrows-fireball = Als Antwort kann der Gegner { $foe } { $how } auf { superjack-strength } bringen, und dann reicht der Feuerball nicht.
superjack-fact-can-block = Du könntest { $foe } mit { $own } blocken.
superjack-fact-can-be-blocked = Der Gegner kann { $own-your-accusative } { $own } mit { $foe } blocken.
superjack-fact-unblockable = Nichts im Spiel kann { $attackers } blocken. Du verschenkst also { $damage } Schaden gegen { $health } Leben.
superjack-fact-tapped = Der Angriff tappt { $creatures }, sodass du damit bis zu deinem nächsten Zug nicht blocken kannst.
superjack-fact-stays-home = Du lässt { $creatures } zu Hause, statt für { $damage } Schaden anzugreifen.
superjack-fact-no-raid = Der nächste Spieler hat keine Kreatur im Spiel, die dich bei { $health } Leben bedroht.
superjack-fact-raid =
    Im nächsten Zug kann der Gegner mit { $attackers } für { $damage } Schaden angreifen. Du hast { $health } Leben und { $blockers-count ->
        [0] keinen Blocker.
       *[other] { $blockers } zum Blocken.
    }
superjack-fact-ready =
    Du sparst deine Karten für deinen Zug. Dann hast du { $gems } und { $attackers-count ->
        [0] keine Kreatur.
       *[other] kannst mit { $attackers } für { $damage } Schaden angreifen.
    }
superjack-fact-attack-first = Du könntest erst mit { $attackers } angreifen und hättest { $gems } noch zur Verfügung.
superjack-fact-unused = Du hältst { $gems } in diesem Kampf zurück.

## What a gem from the hand does

superjack-fact-pays = Mit { $gem } kommst du auf { $cost } { superjack-colour } Energie und kannst { $card } in diesem Zug bezahlen.
superjack-fact-pays-if-mined =
    { $itself ->
        [yes] Mit { $gem } kannst du { $energy } Energie schürfen
       *[no] Ist { $gem } im Spiel, kannst du mit { $mined } schürfen
    } und so { $card } in diesem Zug bezahlen.
superjack-fact-follows = Du hast in dieser Farbe noch Nachschub auf der Hand: { $gems }.
superjack-fact-charges = Dank { $gem } bezahlst du { $card } mit der Folge { $gems-spaced }: Sturmangriff, also sofort bereit zum Angriff.
superjack-fact-pairs = { $gem } bildet mit deiner { $twin } ein Paar, das einer Kreatur jeden Zug +1/+1 geben kann.
superjack-fact-nears = { $gem } bringt dich auf { superjack-count-gems }, und { $card } auf deiner Hand kostet { $cost }.
superjack-fact-straight =
    { $gem } vollendet die Straße { $gems-spaced }, die { $length ->
        [3] dich jeden Zug heilen
        [4] jeden Zug eine Karte gegen eine neue tauschen
        [5] eine Kreatur erwecken
       *[other] eine Kreatur stehlen
    } kann.
superjack-fact-power =
    { $gem } bringt dich auf { superjack-count-gems } und lässt sich { $power ->
        [fireball] für einen Feuerball
        [mine] zum Schürfen
       *[draw] für eine neue Karte
    } opfern.
superjack-fact-not-so = Mit { $gem } ginge das nicht.
superjack-fact-no-gem = Du spielst ein Juwel nicht aus und kannst das nicht nachholen: { $gem } brächte dich auf { superjack-count-gems }.

## What an action or a spell does. Each deed is a main clause.

superjack-fact-does = { $deed-capital }.
superjack-fact-instead = Besser: { $deed-capital }.
superjack-deed-enters =
    { $card } kommt ins Spiel ({ superjack-strength }) und kann sofort blocken { $quick ->
        [yes] oder angreifen
       *[no] und ab deinem nächsten Zug angreifen
    }
superjack-deed-enters-charged = die Folge { $gems-spaced } gibt { $card } ({ superjack-strength }) Sturmangriff: Die Kreatur kann sofort angreifen, und nur derselbe Wert kann sie blocken
superjack-deed-destroys-pair = { $ace } zerstört { $gem } und sprengt so das Paar mit { $twin }
superjack-deed-destroys =
    { $ace } zerstört { $gem }{ $power ->
        [fireball] , einen möglichen Feuerball,
       *[other] {""}
    } und lässt dem Gegner { superjack-count-gems }
superjack-deed-counters = { $ace } kontert { $other }, das dann nichts bewirkt
superjack-deed-burns =
    ein Feuerball aus { $gem } { $left ->
        [0] tötet { $target } ({ superjack-strength })
       *[other] verletzt { $target }: bis zum Ende des Zuges noch { $left } Widerstand
    }
superjack-deed-scorches = ein Feuerball aus { $gem } kostet den Gegner { $damage } Leben und lässt ihm { $left }
superjack-deed-wins-by-fireball = ein Feuerball aus { $gem } bringt den Gegner von { $health } Leben auf 0 und gewinnt, wenn er keine Antwort hat
superjack-deed-fizzles = { $card } hat kein Ziel mehr und wird nichts bewirken
superjack-deed-mines =
    Schürfen mit { $gem } bringt dich auf { $energy } { superjack-colour } Energie, { $card-is ->
        [none] was nichts Neues auf deiner Hand bezahlt
       *[other] genug für { $card }
    }
superjack-deed-draws =
    du opferst { $gem } und ziehst { $deck ->
        [0] nichts, denn dein Deck ist leer
       *[other] eine Karte, in { $creatures } von { $deck } Fällen eine Kreatur
    }
superjack-deed-heals = die Straße { $gems-spaced } hebt dein Leben von { $health } auf { $healed }, und du behältst die Juwelen
superjack-deed-researches =
    mit der Straße { $gems-spaced } ziehst du { $deck ->
        [0] nichts, denn dein Deck ist leer
       *[other] eine Karte und wirfst deine schlechteste ab
    }
superjack-deed-revives = deine Straße holt { $creature } ({ superjack-strength }) zurück und kostet dich { $losing }
superjack-deed-steals = deine Straße stiehlt { $foe } und kostet dich { $losing }
superjack-deed-equips = das Paar { $gems-spaced } bringt { $own-your-accusative } { $own } bis zu deinem nächsten Zug auf { superjack-strength }
superjack-deed-stacks =
    { $top } auf { $bottom } ergibt eine { superjack-strength }-Kreatur{ $rests ->
        [yes] , die in diesem Zug nicht angreifen kann
       *[no] {" "}statt zweier, denn jeder Bube verdoppelt den Stapel
    }
superjack-deed-sacrifices = ein Königliches Opfer zerstört { $target } und kostet deinen { $jack }

## What it costs

superjack-fact-gem-lost =
    { $card-is ->
        [none] Dafür ist { $gem } samt Energie endgültig weg. Du hast dann { superjack-count-gems }.
       *[other] Dafür ist { $gem } endgültig weg. Du hast dann { superjack-count-gems }, und { $card } auf deiner Hand kostet { $cost }.
    }
superjack-fact-pair-lost = Dafür ist { $gem } endgültig weg, und damit das Paar mit { $twin }, das jeden Zug +1/+1 wert ist.
superjack-fact-lost-anyway = Das gegnerische Ass zerstört deine { $gem } gleich. Sie vorher zu nutzen, kostet dich also nichts.
superjack-fact-pair-tapped = Dein Zug bricht das Paar { $gems-spaced } an, das dann bis zu deinem nächsten Zug kein +1/+1 geben kann.
superjack-fact-pair-spent = Ausrüsten tappt { $gems } bis zu deinem nächsten Zug. Sie fehlen dir dann, um auf Zauber zu antworten oder Karten zu bezahlen.
superjack-fact-ace-spent = Das verbraucht dein { $ace }, das eine Kreatur hätte sein können.
superjack-fact-short = Dein Zug lässt dir { $energy } { superjack-colour } Energie, und { $card } kostet { $cost }.
superjack-fact-exposed = { $card-your-opening } { $card } ist so klein, dass ein Feuerball aus der gegnerischen { $gem } tödlich wäre.
superjack-fact-held = Du behältst { $card } ({ superjack-strength }) auf der Hand, obwohl du die Karte bezahlen kannst.
superjack-fact-idle = Du hast { $gems } im Spiel und nichts auf der Hand, was du bezahlen kannst.
superjack-fact-free-now = Deine Juwelen enttappen zu Beginn deines Zuges. Sie jetzt zu tappen, kostet also nichts.

## The hand

superjack-fact-hand =
    Du { $keeps ->
        [yes] behältst
       *[no] verwirfst
    } eine Hand mit { $gems } von { $cards } möglichen Juwelen. Eine neue hat im Schnitt { $usual }.
superjack-fact-unfunded = Diese hat kein Juwel der richtigen Farbe für { $cards }.
superjack-fact-discards-creature = Mit { $card } wirfst du eine Kreatur ({ superjack-strength }) ab, die { $cost } kostet, und du hast { superjack-count-gems } im Spiel.
superjack-fact-discards-gem = Mit { $gem } wirfst du ein Juwel ab, und du hast { superjack-count-gems } im Spiel.
superjack-fact-cheapest = Die billigste Kreatur darin, { $card }, kostet { $cost }, und die Hand hat { superjack-count-gems }.
superjack-fact-any-sign = Kein Zeichen ist besser als ein anderes, also wähle zufällig.
