## Before the first turn

superjack-dealt =
    { $seat-is ->
        [you] Ви берете
       *[other] { $seat } бере
    } { card-count.accusative }.
superjack-picked =
    { $seat-is ->
        [you] Ви вибираєте
       *[other] { $seat } вибирає
    } { superjack-sign }.
superjack-picked-in-secret =
    { $seat-is ->
        [you] Ви вибираєте
       *[other] { $seat } вибирає
    } потай.
superjack-showed =
    { $seat-is ->
        [you] Ви показуєте
       *[other] { $seat } показує
    } { superjack-sign }.
superjack-contest-tied = Нічия: вибирайте знову.
superjack-contest-won =
    { $seat-is ->
        [you] Ви виграєте
       *[other] { $seat } виграє
    } раунд за перший хід.
superjack-contest-won-by-seat =
    Після п’яти нічиїх { $seat-is ->
        [you] ви виграєте
       *[other] { $seat } виграє
    } за меншим номером місця.
superjack-kept =
    { $seat-is ->
        [you] Ви лишаєте
       *[other] { $seat } лишає
    } початкову руку.
superjack-mulliganed =
    { $seat-is ->
        [you] Ви міняєте
       *[other] { $seat } міняє
    } початкову руку.
superjack-compensated =
    { $seat-is ->
        [you] Ви отримуєте
       *[other] { $seat } отримує
    } за пізніший хід { $gifts }.
superjack-extra-cards = ще { card-count.accusative }
superjack-extra-health = ще { $count } здоров’я

## A turn

superjack-turn-began =
    { $seat-is ->
        [you] Ваш хід.
       *[other] Ходить { $seat }.
    }
superjack-drew =
    { $seat-is ->
        [you] Ви берете
       *[other] { $seat } бере
    } { $card }.
superjack-drew-unseen =
    { $seat-is ->
        [you] Ви берете
       *[other] { $seat } бере
    } карту.
superjack-discarded =
    { $seat-is ->
        [you] Ви скидаєте
       *[other] { $seat } скидає
    } { $card }.
superjack-passed =
    { $seat-is ->
        [you] Ви пасуєте.
       *[other] { $seat } пасує.
    }
superjack-ended =
    { $seat-is ->
        [you] Ви завершуєте
       *[other] { $seat } завершує
    } хід.

## Actions

superjack-played-gem =
    { $seat-is ->
        [you] Ви граєте
       *[other] { $seat } грає
    } самоцвіт { $gem }.
superjack-summoned =
    { $seat-is ->
        [you] Ви прикликаєте
       *[other] { $seat } прикликає
    } { $card }.
superjack-summoned-charged =
    { $seat-is ->
        [you] Ви прикликаєте
       *[other] { $seat } прикликає
    } { $card } з королівським ривком.
superjack-cast-creature =
    { $seat-is ->
        [you] Ви розігруєте
       *[other] { $seat } розігрує
    } { $card } як істоту.
superjack-cast-destroy =
    { $seat-is ->
        [you] Ви розігруєте
       *[other] { $seat } розігрує
    } { $ace }, щоб знищити { $owner-is ->
        [you] ваш самоцвіт { $gem }
       *[other] самоцвіт { $gem } ({ $owner })
    }.
superjack-cast-counter =
    { $seat-is ->
        [you] Ви розігруєте
       *[other] { $seat } розігрує
    } { $ace }, щоб відбити туза.
superjack-threw-at-creature =
    { $seat-is ->
        [you] Ви кидаєте
       *[other] { $seat } кидає
    } фаєрбол { $gem } у { $card }.
superjack-threw-at-player =
    { $seat-is ->
        [you] Ви кидаєте
       *[other] { $seat } кидає
    } фаєрбол { $gem } у { superjack-threw-at-player.target }.
    .target =
        { $target-is ->
            [you] вас
           *[other]
                { $target-declines ->
                    [yes] { $target-accusative }
                   *[no] гравця { $target }
                }
        }
superjack-mined =
    { $seat-is ->
        [you] Ви видобуваєте
       *[other] { $seat } видобуває
    } з { $gem } { $energy } { superjack-colour }ої енергії.
superjack-sacrificed =
    { $seat-is ->
        [you] Ви жертвуєте
       *[other] { $seat } жертвує
    } { $gem }, щоб узяти карту.
superjack-healed =
    { $seat-is ->
        [you] Ви повертаєте боком { $gems } та отримуєте
       *[other] { $seat } повертає боком { $gems } та отримує
    } { $health } здоров’я.
superjack-researched =
    { $seat-is ->
        [you] Ви повертаєте
       *[other] { $seat } повертає
    } боком { $gems } для пошуку.
superjack-revived =
    { $seat-is ->
        [you] Ви воскрешаєте
       *[other] { $seat } воскрешає
    } { $card } стритом із п’яти, втрачаючи { $losing }.
superjack-stole =
    { $seat-is ->
        [you] Ви викрадаєте
       *[other] { $seat } викрадає
    } { $card } стритом із шести, втрачаючи { $losing }.
superjack-equipped =
    { $seat-is ->
        [you] Ви споряджаєте
       *[other] { $seat } споряджає
    } { $card } парою { $gems }.
superjack-stacked =
    { $seat-is ->
        [you] Ви кладете
       *[other] { $seat } кладе
    } { $top } на { $bottom }.
superjack-made =
    { $seat-is ->
        [you] Ви маєте
       *[other] { $seat } має
    } супервалета: 8/8 із пробивним ударом.
superjack-made-royal =
    { $seat-is ->
        [you] Ви приносите
       *[other] { $seat } приносить
    } королівську жертву: { $court } проти { $card }.

## Spells

superjack-ace-entered =
    { $seat-is ->
        [you] Ваш { $ace }
       *[other] { $ace } ({ $seat })
    } входить у гру.
superjack-ace-charged =
    { $seat-is ->
        [you] Ваш { $ace }
       *[other] { $ace } ({ $seat })
    } входить у гру з королівським ривком.
superjack-gem-destroyed =
    { $seat-is ->
        [you] Ваш самоцвіт { $gem }
       *[other] Самоцвіт { $gem } ({ $seat })
    } знищено.
superjack-countered =
    { $seat-is ->
        [you] Ви відбиваєте
       *[other] { $seat } відбиває
    } { $caster-is ->
        [you] вашого { $ace }
       *[other] { $ace } ({ $caster })
    }, і обидва тузи йдуть на цвинтар.
superjack-fizzled =
    { $seat-is ->
        [you] Ваше закляття { $card }
       *[other] Закляття { $card } ({ $seat })
    } втратило ціль і не діє.

## Combat

superjack-attacked =
    { $seat-is ->
        [you] Ви атакуєте
       *[other] { $seat } атакує
    } { superjack-attacked.defender }: { $attackers }.
    .defender =
        { $defender-is ->
            [you] вас
           *[other]
                { $defender-declines ->
                    [yes] { $defender-accusative }
                   *[no] гравця { $defender }
                }
        }
superjack-blocked =
    { $seat-is ->
        [you] Ви ставите
       *[other] { $seat } ставить
    } { $blockers } у блок проти { $attacker }.
superjack-unblocked =
    { $seat-is ->
        [you] Ви не блокуєте.
       *[other] { $seat } не блокує.
    }
superjack-ordered =
    { $seat-is ->
        [you] { $card-your-first } { $card }
       *[other] { $card } ({ $seat })
    } спершу б’є { $first }.
superjack-wounded =
    { $seat-is ->
        [you] { $card-your-first } { $card }
       *[other] { $card } ({ $seat })
    } зазнає { $damage } шкоди.
superjack-died =
    { $seat-is ->
        [you] { $card-your-first } { $card }
       *[other] { $card } ({ $seat })
    } гине.
superjack-hurt =
    { $seat-is ->
        [you] Ви зазнаєте
       *[other] { $seat } зазнає
    } { $damage } шкоди, лишається { $health } здоров’я.

## The end

superjack-resigned =
    { $seat-is ->
        [you] Ви здаєтеся.
       *[other] { $seat } здається.
    }
superjack-out =
    { $seat-is ->
        [you] Ви вибуваєте.
       *[other] { $seat } вибуває.
    }
superjack-stalemate = За { $turns } ходів нічого не змінилося, тож це нічия.
superjack-verdict-draw = Нічия: { $turns } ходів без узятих чи втрачених карт і без нового мінімуму здоров’я.
superjack-verdict-win =
    { $seat-is ->
        [you] Ви перемагаєте
       *[other] { $seat } перемагає
    }, зберігши { $health } здоров’я: { $fates }.
superjack-fate-resigned =
    { $seat-is ->
        [you] ви здалися
       *[other] { $seat } здається
    }
superjack-fate-beaten =
    { $seat-is ->
        [you] ви втратили
       *[other] { $seat } втрачає
    } все здоров’я

## A move in a list

superjack-move-keep = лишити руку
superjack-move-mulligan = муліган
superjack-move-pass = пас
superjack-move-end = завершити хід
superjack-move-discard = скинути { $card }
superjack-move-attack = атакувати { superjack-attacked.defender }: { $attackers }
superjack-move-no-blocks = без блоків
superjack-move-block = блок: { $groups-commas }
superjack-move-block-group = { $blockers-spaced } проти { $attacker }
superjack-move-order = порядок для { $attacker }: { $blockers-spaced }
superjack-move-gem = зіграти самоцвіт { $gem }
superjack-move-summon =
    прикликати { $card }{ $gems-count ->
        [0] {""}
       *[other] {" "}за { $gems-spaced }
    }
superjack-move-destroy =
    знищити { $target } тузом { $ace }{ $gems-count ->
        [0] {""}
       *[other] {" "}за { $gems-spaced }
    }
superjack-move-counter =
    відбити тузом { $ace }{ $gems-count ->
        [0] {""}
       *[other] {" "}за { $gems-spaced }
    }
superjack-move-fireball-creature = фаєрбол { $gem } у { $target }
superjack-move-fireball-player = фаєрбол { $gem } у { superjack-threw-at-player.target }
superjack-move-mine = видобуток із { $gem }
superjack-move-draw = добір за { $gem }
superjack-move-heal = зцілення за { $gems-spaced }
superjack-move-research = пошук за { $gems-spaced }
superjack-move-revive = воскресити { $creature } за { $gems-spaced }, втративши { $losing }
superjack-move-steal = викрасти { $creature } за { $gems-spaced }, втративши { $losing }
superjack-move-equip = спорядити { $creature } парою { $gems-spaced }
superjack-move-stack = покласти { $top } на { $bottom }
superjack-move-royal = жертва { $court-spaced } проти { $target }
