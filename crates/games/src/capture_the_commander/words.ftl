capture-the-commander = Capture the Commander
    .pitch = Storm a face-down pyramid, one duel at a time. Nobody knows their own cards, so remember what you see.
    .goal = Capture each rival's Commander, the card at the back of their pyramid.
    .unit =
        { $count ->
            [one] card
           *[other] cards
        }

## House rules

capture-the-commander-rule-aces = Aces
    .about = Whether an Ace beats every other rank, or loses to every other rank.
    .high = High
    .low = Low
capture-the-commander-rule-own-cards = Your own cards
    .about = Whether your cards are hidden from you too, or you see them all throughout.
    .hidden = Hidden
    .seen = Seen
capture-the-commander-rule-tie-pick = In a tie, pick
    .about = Whether any neighbouring card may be picked in a tie, or only one that is uncovered or half covered.
    .adjacent = Any neighbour
    .exposed = An exposed neighbour

## Cards inside a sentence. `.opening` is the form that starts one.

commander-slots =
    { $slots-count ->
        [one] slot { $slots }
       *[other] slots { $slots }
    }
commander-the-slot = slot { $slot }
commander-the-commander = the Commander
commander-whose-slot =
    { $seat-is ->
        [you] your slot { $slot }
       *[other] { $seat }'s slot { $slot }
    }
    .opening =
        { $seat-is ->
            [you] Your slot { $slot }
           *[other] { $seat }'s slot { $slot }
        }
commander-whose-commander =
    { $seat-is ->
        [you] your Commander
       *[other] { $seat }'s Commander
    }
    .opening =
        { $seat-is ->
            [you] Your Commander
           *[other] { $seat }'s Commander
        }
commander-shown-slot =
    { $seat-is ->
        [you] your { $card } in slot { $slot }
       *[other] { $seat }'s { $card } in slot { $slot }
    }
    .opening =
        { $seat-is ->
            [you] Your { $card } in slot { $slot }
           *[other] { $seat }'s { $card } in slot { $slot }
        }
commander-shown-commander = { commander-whose-commander } { $card }
    .opening = { commander-whose-commander.opening } { $card }

## The table

capture-the-commander-marks =
    .commander = commander
    .covered = covered
    .half-covered = half-covered
    .attacking = attacking
    .defending = defending
    .shown = shown
    .private = private
    .picked = picked
capture-the-commander-badges =
    .slot = slot { $text }
    .tie = tie: { $text }
    .pick = pick { $text }
capture-the-commander-links =
    .attacks = { $from } attacks { $to }
# The text of the badge `tie`.
commander-round = round { $number }
# The text of the badge `pick`, on a seat whose secret pick is in.
commander-pick-made = made
commander-phase =
    .deal = Deal
    .attack = Attack
    .battle = Battle
    .tie = Tie
    .over = Game over
commander-pyramid =
    { $seat-is ->
        [you] Your pyramid
       *[other] { $seat }'s pyramid
    }
commander-piece = slot { $slot }
commander-piece-commander = Commander, slot { $slot }
commander-about =
    .commander = The Commander: whoever loses it is out.
    .uncovered = Uncovered: it can attack and be attacked.
    .half-covered = Half covered by { commander-slots }: it can be attacked, but cannot attack.
    .covered = Covered by { commander-slots }: it can neither attack nor be attacked.
    .low-ace = Aces are low: it loses to every other rank.
    .private = It lies face down to the other players.
# $high is a list of the entry below, for the four highest ranks.
commander-aid = The { $count } cards not yet seen include { $high }.
commander-aid-rank =
    { $count ->
        [one] { $count } { rank }
       *[other] { $count } { rank }s
    }

## Events

commander-dealt = The pyramids are dealt face down. Nobody has seen a card.
commander-dealt-seen = The pyramids are dealt face down. Each player sees only their own cards.
commander-attacked =
    { $seat-is ->
        [you] You attack { $target } with { $own }.
       *[other] { $seat } attacks { $target } with { $own }.
    }
commander-picked =
    { $seat-is ->
        [you]
            { $own-is ->
                [none] You pick a card in secret.
               *[other] You pick { $own } in secret.
            }
       *[other]
            { $own-is ->
                [none] { $seat } picks a card in secret.
               *[other] { $seat } picks { $own } in secret.
            }
    }
commander-beats = { $first-opening } beats { $second }.
commander-ties = { $first-opening } ties with { $second }.
commander-counted =
    { $seat-is ->
        [you] One side has no card to pick. You win the tie with more cards, { $count } to { $fewer }.
       *[other] One side has no card to pick. { $seat } wins the tie with more cards, { $count } to { $fewer }.
    }
commander-counted-level =
    { $seat-is ->
        [you] One side has no card to pick. You win the tie as the defender, with { card-count } each.
       *[other] One side has no card to pick. { $seat } wins the tie as the defender, with { card-count } each.
    }
commander-captured =
    { $seat-is ->
        [you] You lose { commander-slots }.
       *[other] { $seat } loses { commander-slots }.
    }
commander-voided = The battle is called off, and its cards are turned down.
commander-resigned =
    { $seat-is ->
        [you] You resign.
       *[other] { $seat } resigns.
    }
commander-fell =
    { $seat-is ->
        [you] Your Commander is captured. You are out.
       *[other] { $seat }'s Commander is captured. { $seat } is out.
    }

## The end. $reason is one of the clauses `commander-reason-…`.

commander-verdict =
    { $seat-is ->
        [you] You win with { card-count } left: { $reason }.
       *[other] { $seat } wins with { card-count } left: { $reason }.
    }
commander-reason-resigned =
    { $seat-is ->
        [you] you resigned
       *[other] { $seat } resigned
    }
commander-reason-captured = { commander-whose-commander } is captured
commander-reason-last = { commander-whose-commander } is the last one standing

## Moves, in a replay's list or a review

commander-move-attack = attack { $target } with { $own }
commander-move-reveal = reveal { $own }

## Prompts

commander-ask-target = Choose an opponent's card to attack.
commander-ask-target-in-danger = Your Commander is open to attack! Choose an opponent's card to attack.
commander-ask-attacker = Now choose your card to attack { $target } with.
commander-ask-pick = A tie! Secretly pick another of your cards, next to slot { $slot }.
commander-ask-exposed-pick = A tie! Secretly pick another of your cards, next to slot { $slot } and not fully covered.

## Offers. $loss is one of the clauses `commander-loss…`.

commander-offer-target = Attack { $target }
commander-offer-attacker = Attack with { $own }
commander-offer-reveal = Reveal { $own }
commander-preview-win = If you win, { $loss }.
commander-preview-lose = The higher card wins. If you lose, { $loss }.
commander-preview-lose-low-aces = The higher card wins, and Aces are low. If you lose, { $loss }.
commander-loss =
    { $slots-count ->
        [one] slot { $slots } goes
       *[other] slots { $slots } go
    }
commander-loss-opens = { commander-loss }, which opens { $opened } to attack
commander-loss-out =
    { $seat-is ->
        [you] you are out
       *[other] { $seat } is out
    }
commander-warning = This is your Commander. If it loses, you are out.

## Why a tap does nothing

commander-not-theirs = In a tie you pick one of your own cards.
commander-not-first = Choose the opponent's card first, and then this one to attack it with.
commander-not-another = A target is chosen. Pick your own card to attack with, or cancel to choose again.

## Refusals

commander-wanted-slot = a slot
commander-wanted-target = the seat and slot to attack
commander-wanted-own-slot = your own slot
commander-name-the-seat = name the seat as well as the slot; did you mean { $meant }?
commander-not-a-place = a card goes by its seat and slot, as in 2.6, not "{ $word }"
commander-pick-due = the battle is tied: reveal one of your cards next to slot { $slot }
commander-no-tie = a card is revealed only in a tie: attack instead
commander-own-card = you cannot attack your own cards
commander-target-gone = seat { $number } has no card left in slot { $slot }
commander-target-covered = slot { $slot } is covered by { commander-slots }, so it cannot be attacked yet
commander-gone = you have no card left in slot { $slot }
commander-attacker-covered = only an uncovered card can attack, and your slot { $slot } is covered by { commander-slots }
commander-already-shown = your slot { $slot } has already been shown in this battle
commander-pick-covered = at this table a pick must be uncovered or half covered, and your slot { $slot } is covered by { commander-slots }
commander-not-adjacent = slot { $slot } is not next to slot { $first }, where your battle began: pick from { commander-slots }
