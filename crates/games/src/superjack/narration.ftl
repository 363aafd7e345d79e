### Events, the verdict, and moves as a replay lists them.

## Before the first turn

superjack-dealt =
    { $seat-is ->
        [you]
            { $count ->
                [one] You draw { $count } card.
               *[other] You draw { $count } cards.
            }
       *[other]
            { $count ->
                [one] { $seat } draws { $count } card.
               *[other] { $seat } draws { $count } cards.
            }
    }
superjack-picked =
    { $seat-is ->
        [you] You pick { superjack-sign }.
       *[other] { $seat } picks { superjack-sign }.
    }
superjack-picked-in-secret =
    { $seat-is ->
        [you] You pick in secret.
       *[other] { $seat } picks in secret.
    }
superjack-showed =
    { $seat-is ->
        [you] You show { superjack-sign }.
       *[other] { $seat } shows { superjack-sign }.
    }
superjack-contest-tied = A tie: pick again.
superjack-contest-won =
    { $seat-is ->
        [you] You win the round for the first turn.
       *[other] { $seat } wins the round for the first turn.
    }
superjack-contest-won-by-seat =
    { $seat-is ->
        [you] You win as the lower seat after five ties.
       *[other] { $seat } wins as the lower seat after five ties.
    }
superjack-kept =
    { $seat-is ->
        [you] You keep the opening hand.
       *[other] { $seat } keeps the opening hand.
    }
superjack-mulliganed =
    { $seat-is ->
        [you] You shuffle the opening hand away.
       *[other] { $seat } shuffles the opening hand away.
    }
# $gifts is one or both of the next two.
superjack-compensated =
    { $seat-is ->
        [you] You get { $gifts } for not starting.
       *[other] { $seat } gets { $gifts } for not starting.
    }
superjack-extra-cards =
    { $count ->
        [one] { $count } extra card
       *[other] { $count } extra cards
    }
superjack-extra-health = { $count } extra health

## A turn

superjack-turn-began =
    { $seat-is ->
        [you] Your turn.
       *[other] { $seat }'s turn.
    }
superjack-drew =
    { $seat-is ->
        [you] You draw { $card }.
       *[other] { $seat } draws { $card }.
    }
superjack-drew-unseen =
    { $seat-is ->
        [you] You draw a card.
       *[other] { $seat } draws a card.
    }
superjack-discarded =
    { $seat-is ->
        [you] You discard { $card }.
       *[other] { $seat } discards { $card }.
    }
superjack-passed =
    { $seat-is ->
        [you] You pass.
       *[other] { $seat } passes.
    }
superjack-ended =
    { $seat-is ->
        [you] You end the turn.
       *[other] { $seat } ends the turn.
    }

## Actions

superjack-played-gem =
    { $seat-is ->
        [you] You play the gem { $gem }.
       *[other] { $seat } plays the gem { $gem }.
    }
superjack-summoned =
    { $seat-is ->
        [you] You summon { $card }.
       *[other] { $seat } summons { $card }.
    }
superjack-summoned-charged =
    { $seat-is ->
        [you] You summon { $card } with a Royal Charge.
       *[other] { $seat } summons { $card } with a Royal Charge.
    }
superjack-cast-creature =
    { $seat-is ->
        [you] You cast { $card } as a creature.
       *[other] { $seat } casts { $card } as a creature.
    }
superjack-cast-destroy =
    { $seat-is ->
        [you] You cast { $ace } to destroy { $owner }'s { $gem }.
       *[other]
            { $owner-is ->
                [you] { $seat } casts { $ace } to destroy your { $gem }.
               *[other] { $seat } casts { $ace } to destroy { $owner }'s { $gem }.
            }
    }
superjack-cast-counter =
    { $seat-is ->
        [you] You cast { $ace } as a counter.
       *[other] { $seat } casts { $ace } as a counter.
    }
superjack-threw-at-creature =
    { $seat-is ->
        [you] You throw { $gem } as a Fireball at { $card }.
       *[other] { $seat } throws { $gem } as a Fireball at { $card }.
    }
superjack-threw-at-player =
    { $seat-is ->
        [you] You throw { $gem } as a Fireball at { $target }.
       *[other]
            { $target-is ->
                [you] { $seat } throws { $gem } as a Fireball at you.
               *[other] { $seat } throws { $gem } as a Fireball at { $target }.
            }
    }
superjack-mined =
    { $seat-is ->
        [you] You mine { $gem } for { $energy } { superjack-colour } energy.
       *[other] { $seat } mines { $gem } for { $energy } { superjack-colour } energy.
    }
superjack-sacrificed =
    { $seat-is ->
        [you] You sacrifice { $gem } to draw.
       *[other] { $seat } sacrifices { $gem } to draw.
    }
superjack-healed =
    { $seat-is ->
        [you] You tap { $gems } to gain { $health } health.
       *[other] { $seat } taps { $gems } to gain { $health } health.
    }
superjack-researched =
    { $seat-is ->
        [you] You tap { $gems } to research.
       *[other] { $seat } taps { $gems } to research.
    }
superjack-revived =
    { $seat-is ->
        [you] You revive { $card } with a straight of five, losing { $losing }.
       *[other] { $seat } revives { $card } with a straight of five, losing { $losing }.
    }
superjack-stole =
    { $seat-is ->
        [you] You steal { $card } with a straight of six, losing { $losing }.
       *[other] { $seat } steals { $card } with a straight of six, losing { $losing }.
    }
superjack-equipped =
    { $seat-is ->
        [you] You equip { $card } with { $gems }.
       *[other] { $seat } equips { $card } with { $gems }.
    }
superjack-stacked =
    { $seat-is ->
        [you] You stack { $top } on { $bottom }.
       *[other] { $seat } stacks { $top } on { $bottom }.
    }
superjack-made =
    { $seat-is ->
        [you] You have a Superjack: 8/8, with trample.
       *[other] { $seat } has a Superjack: 8/8, with trample.
    }
superjack-made-royal =
    { $seat-is ->
        [you] You make a Royal Sacrifice with { $court } against { $card }.
       *[other] { $seat } makes a Royal Sacrifice with { $court } against { $card }.
    }

## Spells

superjack-ace-entered =
    { $seat-is ->
        [you] Your { $ace } enters.
       *[other] { $seat }'s { $ace } enters.
    }
superjack-ace-charged =
    { $seat-is ->
        [you] Your { $ace } enters with a Royal Charge.
       *[other] { $seat }'s { $ace } enters with a Royal Charge.
    }
superjack-gem-destroyed =
    { $seat-is ->
        [you] Your { $gem } is destroyed.
       *[other] { $seat }'s { $gem } is destroyed.
    }
superjack-countered =
    { $seat-is ->
        [you] You counter { $caster }'s { $ace }, and both Aces go to the graveyard.
       *[other]
            { $caster-is ->
                [you] { $seat } counters your { $ace }, and both Aces go to the graveyard.
               *[other] { $seat } counters { $caster }'s { $ace }, and both Aces go to the graveyard.
            }
    }
superjack-fizzled =
    { $seat-is ->
        [you] Your { $card } has lost its target and does nothing.
       *[other] { $seat }'s { $card } has lost its target and does nothing.
    }

## Combat

superjack-attacked =
    { $seat-is ->
        [you] You attack { $defender } with { $attackers }.
       *[other]
            { $defender-is ->
                [you] { $seat } attacks you with { $attackers }.
               *[other] { $seat } attacks { $defender } with { $attackers }.
            }
    }
superjack-blocked =
    { $seat-is ->
        [you] You block { $attacker } with { $blockers }.
       *[other] { $seat } blocks { $attacker } with { $blockers }.
    }
superjack-unblocked =
    { $seat-is ->
        [you] You do not block.
       *[other] { $seat } does not block.
    }
superjack-ordered =
    { $seat-is ->
        [you] Your { $card } strikes { $first } first.
       *[other] { $seat }'s { $card } strikes { $first } first.
    }
superjack-wounded =
    { $seat-is ->
        [you] Your { $card } takes { $damage } damage.
       *[other] { $seat }'s { $card } takes { $damage } damage.
    }
superjack-died =
    { $seat-is ->
        [you] Your { $card } dies.
       *[other] { $seat }'s { $card } dies.
    }
superjack-hurt =
    { $seat-is ->
        [you] You take { $damage } damage, leaving { $health } health.
       *[other] { $seat } takes { $damage } damage, leaving { $health } health.
    }

## The end

superjack-resigned =
    { $seat-is ->
        [you] You resign.
       *[other] { $seat } resigns.
    }
superjack-out =
    { $seat-is ->
        [you] You are out.
       *[other] { $seat } is out.
    }
superjack-stalemate = Nothing has changed for { $turns } turns, so the game is drawn.
superjack-verdict-draw = A draw: { $turns } turns passed with no card drawn or lost and no new low in health.
# $fates has one of the next two for each loser.
superjack-verdict-win =
    { $seat-is ->
        [you] You win with { $health } health left: { $fates }.
       *[other] { $seat } wins with { $health } health left: { $fates }.
    }
superjack-fate-resigned =
    { $seat-is ->
        [you] you resigned
       *[other] { $seat } resigned
    }
superjack-fate-beaten =
    { $seat-is ->
        [you] you ran out of health
       *[other] { $seat } ran out of health
    }

## A move in a list, with no capital or full stop. Mined energy may pay for a card with no gems.

superjack-move-keep = keep
superjack-move-mulligan = mulligan
superjack-move-pass = pass
superjack-move-end = end the turn
superjack-move-discard = discard { $card }
superjack-move-attack =
    { $defender-is ->
        [you] attack you with { $attackers }
       *[other] attack { $defender } with { $attackers }
    }
superjack-move-no-blocks = no blocks
superjack-move-block = block { $groups-commas }
superjack-move-block-group = { $attacker } with { $blockers-spaced }
superjack-move-order = order { $attacker }: { $blockers-spaced }
superjack-move-gem = play the gem { $gem }
superjack-move-summon =
    { $gems-count ->
        [0] summon { $card }
       *[other] summon { $card } with { $gems-spaced }
    }
superjack-move-destroy =
    { $gems-count ->
        [0] destroy { $target } by { $ace }
       *[other] destroy { $target } by { $ace } with { $gems-spaced }
    }
superjack-move-counter =
    { $gems-count ->
        [0] counter by { $ace }
       *[other] counter by { $ace } with { $gems-spaced }
    }
superjack-move-fireball-creature = fireball { $gem } at { $target }
superjack-move-fireball-player =
    { $target-is ->
        [you] fireball { $gem } at you
       *[other] fireball { $gem } at { $target }
    }
superjack-move-mine = mine { $gem }
superjack-move-draw = sacrifice { $gem } to draw
superjack-move-heal = heal with { $gems-spaced }
superjack-move-research = research with { $gems-spaced }
superjack-move-revive = revive { $creature } with { $gems-spaced } losing { $losing }
superjack-move-steal = steal { $creature } with { $gems-spaced } losing { $losing }
superjack-move-equip = equip { $creature } with { $gems-spaced }
superjack-move-stack = stack { $top } on { $bottom }
superjack-move-royal = royal { $court-spaced } at { $target }
