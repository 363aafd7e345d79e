superjack-faults =
    .opening = Початкові руки
    .gems = Гра самоцвітами
    .summon = Приклик
    .attack = Атаки
    .block = Блоки
    .boost = Пари і стоси
    .spell = Фаєрболи, тузи й знищення
    .answer = Відповіді на закляття

## Parts of the sentences below

superjack-when =
    { $later ->
        [yes] до кінця наступного ходу
       *[no] цього ходу
    }
superjack-gems-counted =
    { $count } { $count ->
        [one] самоцвіт
        [few] самоцвіти
       *[other] самоцвітів
    }
# These two are in the instrumental.
superjack-one-pair = готовою парою { $gems-spaced }
superjack-two-pairs = двома готовими парами, { $one-spaced } і { $other-spaced }
superjack-by-pairs = { $pairs }
superjack-by-stacking = стосом із { $jacks }
superjack-by-both = стосом із { $jacks } та { $pairs }

## What is only likely

superjack-fact-defeat =
    Маючи лише { $health } здоров’я, ви ризикуєте вибути { superjack-when }{ $by-count ->
        [0] {"."}
       *[other] : суперник має { $by }.
    }
superjack-fact-missed-win =
    У суперника лише { $health } здоров’я, і ви марнуєте нагоду забрати все { superjack-when }{ $by-count ->
        [0] {"."}
       *[other] , маючи { $by }.
    }
superjack-fact-loss =
    Після вашого ходу ви, ймовірно, втратите { $own } { superjack-when }{ $by-count ->
        [0] {"."}
       *[other] : суперник має { $by }.
    }
superjack-fact-missed-kill =
    Ви марнуєте добру нагоду вбити { $foe } { superjack-when }{ $by-count ->
        [0] {"."}
       *[other] , маючи { $by }.
    }
superjack-fact-more-taken =
    Після вашого ходу ви, ймовірно, зазнаєте { superjack-when } ще близько { $damage } шкоди{ $by-count ->
        [0] {""}
       *[other] {" "}від { $by }
    }, а у вас { $health } здоров’я.
superjack-fact-less-dealt =
    { $by-count ->
        [0] Ви
       *[other] Маючи { $by }, ви
    }, ймовірно, могли б завдати { superjack-when } ще близько { $damage } шкоди, а в суперника { $health } здоров’я.
superjack-fact-missed-creature =
    { $later ->
        [yes] До кінця наступного ходу ви, ймовірно, могли б вивести { $card } ({ superjack-strength }), а не тримати в руці.
       *[no] Цього ходу можна прикликати { $card } ({ superjack-strength }), а не тримати в руці.
    }

## Fights

superjack-fact-through =
    Ви маєте { $health } здоров’я і пропускаєте { $damage } шкоди, хоча могли б { $instead ->
        [0] зупинити всю
       *[other] лише { $instead }
    }.
superjack-fact-lethal-in-sight = У вас лишиться { $left } здоров’я, і суперник може забрати й це, бо має { $by }.
superjack-fact-saves = Блок береже лише { $damage } з ваших { $health } здоров’я.
superjack-fact-duel-traded = Якщо нічого не зміниться, { $own-your } { $own } і { $foe } суперника вб’ють одне одного.
superjack-fact-duel-lost = Якщо нічого не зміниться, { $foe } суперника ({ $theirs }/{ $theirs }) уб’є { $own-your-object } { $own } ({ $yours }/{ $yours }) і вціліє.
superjack-fact-duel-won = Якщо нічого не зміниться, { $own-your } { $own } ({ $yours }/{ $yours }) уб’є { $foe } суперника ({ $theirs }/{ $theirs }) і вціліє.
superjack-fact-outgrown =
    Суперник може підсилити { $foe } до { superjack-strength } { $how }. Тоді ця істота { $kills ->
        [yes]
            вб’є в бою { $own-your-object } { $own }{ $lives ->
                [yes] {" "}і вціліє
               *[no] {""}
            }
       *[no] переживе бій проти { $own }
    }.
superjack-fact-outgrows-fireball = У відповідь суперник може підсилити { $foe } до { superjack-strength } { $how }, і тоді ця істота переживе фаєрбол.
superjack-fact-can-block = { $own-your-first } { $own } може заблокувати { $foe }.
superjack-fact-can-be-blocked = { $foe } суперника може заблокувати { $own-your-object } { $own }.
superjack-fact-unblockable = Заблокувати { $attackers } нікому, тож ви відмовляєтеся від атаки на { $damage }, коли в суперника { $health } здоров’я.
superjack-fact-tapped = Після атаки { $creatures } буде повернуто боком, тож блока не буде до вашого наступного ходу.
superjack-fact-stays-home = Ви тримаєте { $creatures } в тилу, замість атакувати на { $damage }.
superjack-fact-no-raid = Наступний гравець не має у грі істот, що загрожували б вашому здоров’ю ({ $health }).
superjack-fact-raid =
    Наступного ходу суперник може атакувати на { $damage } ({ $attackers }), а у вас { $health } здоров’я і { $blockers-count ->
        [0] жодного блокера
       *[other] { $blockers } для блока
    }.
superjack-fact-ready =
    Ви бережете карти на свій хід, у якому матимете { $gems } { $attackers-count ->
        [0] і жодної істоти
       *[other] та атаку на { $damage } ({ $attackers })
    }.
superjack-fact-attack-first = Можна спершу послати в атаку { $attackers } і ще мати в запасі { $gems }.
superjack-fact-unused = У цьому бою ви не використовуєте { $gems }.

## What a gem from the hand does

superjack-fact-pays = З { $gem } ви маєте { $cost } { superjack-colour }ої енергії, щоб цього ходу сплатити за { $card }.
superjack-fact-pays-if-mined =
    { $itself ->
        [yes] З { $gem } можна видобути { $energy } енергії й
       *[no] Маючи у грі { $gem }, можна видобути енергію з { $mined } і
    } цього ходу сплатити за { $card }.
superjack-fact-follows = У руці є ще карти цього кольору: { $gems }.
superjack-fact-charges = З { $gem } за { $card } можна сплатити рангами поспіль, { $gems-spaced }: це королівський ривок і атака одразу.
superjack-fact-pairs = { $gem } утворює пару з вашою { $twin }, а вона щоходу може давати істоті +1/+1.
superjack-fact-nears = З { $gem } у вас { superjack-count-gems }, а { $card } у вашій руці коштує { $cost }.
superjack-fact-straight =
    { $gem } утворює стрит { $gems-spaced }, який може { $length ->
        [3] щоходу вас зцілювати
        [4] щоходу міняти карту на нову
        [5] воскресити істоту
       *[other] викрасти істоту
    }.
superjack-fact-power =
    З { $gem } у вас { superjack-count-gems }, і цю карту можна пожертвувати на { $power ->
        [fireball] фаєрбол
        [mine] видобуток
       *[draw] добір
    }.
superjack-fact-not-so = { $gem } цього не дає.
superjack-fact-no-gem = Ви не граєте самоцвіту, і цього вже не надолужити: з { $gem } ви мали б { superjack-count-gems }.

## What an action or a spell does

superjack-fact-does = { $deed-capital }.
superjack-fact-instead = Після кращого ходу { $deed }.
superjack-deed-enters =
    { $card } ({ superjack-strength }) входить у гру й { $quick ->
        [yes] одразу може блокувати чи атакувати
       *[no] може блокувати вже зараз, а атакувати — з вашого наступного ходу
    }
superjack-deed-enters-charged = завдяки { $gems-spaced } істота { $card } ({ superjack-strength }) має королівський ривок: атакує одразу, а блокує її лише той самий ранг
superjack-deed-destroys-pair = { $ace } знищує { $gem } і розбиває пару з { $twin }
superjack-deed-destroys =
    { $ace } знищує { $gem }{ $power ->
        [fireball] , можливий фаєрбол,
       *[other] {""}
    } і лишає власникові { superjack-count-gems }
superjack-deed-counters = { $ace } відбиває { $other }, і той не діє
superjack-deed-burns =
    фаєрбол { $gem } { $left ->
        [0] убиває { $target } ({ superjack-strength })
       *[other] ранить { $target } і лишає { $left } здоров’я до кінця ходу
    }
superjack-deed-scorches = фаєрбол { $gem } забирає { $damage } здоров’я і лишає { $left }
superjack-deed-wins-by-fireball = фаєрбол { $gem } забирає решту здоров’я ({ $health }) і виграє партію, якщо не буде відповіді
superjack-deed-fizzles = закляття { $card } втратило ціль і не подіє
superjack-deed-mines =
    з видобутком із { $gem } ви маєте { $energy } { superjack-colour }ої енергії, { $card-is ->
        [none] але нічого нового з руки за неї не зіграти
       *[other] чого досить на { $card }
    }
superjack-deed-draws =
    { $deck ->
        [0] ви жертвуєте { $gem } і нічого не берете, бо колода порожня
       *[other] жертва { $gem } дає карту, і шанс, що це істота, — { $creatures } з { $deck }
    }
superjack-deed-heals = стрит { $gems-spaced } піднімає ваше здоров’я з { $health } до { $healed }, а самоцвіти лишаються
superjack-deed-researches =
    стрит { $gems-spaced } { $deck ->
        [0] не дає карти, бо колода порожня
       *[other] дає взяти карту й скинути найгіршу
    }
superjack-deed-revives = ваш стрит воскрешає { $creature } ({ superjack-strength }) ціною { $losing }
superjack-deed-steals = ваш стрит викрадає { $foe } ціною { $losing }
superjack-deed-equips = пара { $gems-spaced } підсилює { $own } до { superjack-strength }, доки не настане ваш наступний хід
superjack-deed-stacks =
    { $top } на { $bottom } дає одну істоту { superjack-strength }{ $rests ->
        [yes] , яка цього ходу не атакує
       *[no] {" "}замість двох, бо кожен валет у стосі подвоює силу
    }
superjack-deed-sacrifices = королівська жертва знищує { $target } ціною вашого { $jack }

## What it costs

superjack-fact-gem-lost =
    { $card-is ->
        [none] Ціна — назавжди втратити { $gem } разом з енергією. Ви матимете { superjack-count-gems }.
       *[other] Ціна — назавжди втратити { $gem }. Ви матимете { superjack-count-gems }, а { $card } у вашій руці коштує { $cost }.
    }
superjack-fact-pair-lost = Ціна — назавжди втратити { $gem }, а отже й пару з { $twin }, що давала +1/+1 щоходу.
superjack-fact-lost-anyway = Туз суперника от-от знищить { $gem }, тож використати цей самоцвіт нічого не коштує.
superjack-fact-pair-tapped = Ваш хід зачіпає пару { $gems-spaced }, і вона не дасть +1/+1 до вашого наступного ходу.
superjack-fact-pair-spent = Спорядження кладе { $gems } боком до вашого наступного ходу, тож ними не відповісти на закляття й не сплатити за карту.
superjack-fact-ace-spent = На це йде ваш { $ace }, який міг би стати істотою.
superjack-fact-short = Ваш хід лишає { $energy } { superjack-colour }ої енергії, а { $card } коштує { $cost }.
superjack-fact-exposed = { $card-your-first } { $card } не переживе фаєрбола, а суперник має { $gem }.
superjack-fact-held = Ви тримаєте { $card } ({ superjack-strength }) у руці, хоча можете сплатити.
superjack-fact-idle = Ви маєте у грі { $gems }, а в руці — нічого, на що їх вистачить.
superjack-fact-free-now = На початку вашого ходу самоцвіти розвернуться, тож повернути їх зараз нічого не коштує.

## The hand

superjack-fact-hand =
    Ви { $keeps ->
        [yes] лишаєте
       *[no] міняєте
    } руку, де самоцвітів — { $gems } з { $cards }. У новій у середньому { $usual }.
superjack-fact-unfunded = У цій руці немає самоцвітів потрібного кольору для { $cards }.
superjack-fact-discards-creature = Скинувши { $card }, ви віддаєте істоту ({ superjack-strength }) ціною { $cost }, а у грі маєте { superjack-count-gems }.
superjack-fact-discards-gem = Скинувши { $gem }, ви віддаєте самоцвіт, а у грі маєте { superjack-count-gems }.
superjack-fact-cheapest = Найдешевша істота в ній, { $card }, коштує { $cost }, а рука має { superjack-count-gems }.
superjack-fact-any-sign = Жоден знак не кращий за інші, тож вибирайте навмання.
