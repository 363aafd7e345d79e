twelve-man-combat = Twelve Man Combat
    .pitch = Answer every card or lose a man. Nothing is reshuffled, so a good memory is deadly.
    .goal = Answer each card by rank or suit, and outlast your opponent's men.
    .unit =
        { $count ->
            [one] man
           *[other] men
        }

## House rules

twelve-man-combat-rule-men = Men
    .about = How many men each player starts with; fewer make a shorter game.
twelve-man-combat-rule-under = A loser's cards go under
    .about = Whether the hand and played cards of a player who loses a man keep their order, or are shuffled first.
    .in-order = In order
    .shuffled = Shuffled
twelve-man-combat-rule-after-loss = After losing a man
    .about = Whether you must still answer your opponent's last card, or may lead any card.
    .answer = Answer
    .lead = Lead any card

## The table

twelve-man-combat-marks =
    .fallen = fallen
    .target = target
    .twin = twin
    .wild = wild
twelve-man-combat-badges =
    .answer = answer { $text }
    .draw-in = draw in { $text }
twelve-any-card = any card
twelve-phase-set-up = Set-up
twelve-phase-free = Play any card
twelve-phase-answer = Answer
twelve-phase-over = Game over
twelve-zone-men =
    { $seat-is ->
        [you] Your men
       *[other] { $seat }'s men
    }
twelve-zone-hand =
    { $seat-is ->
        [you] Your hand
       *[other] { $seat }'s hand
    }
twelve-zone-attack =
    { $seat-is ->
        [you] Your attack pile
       *[other] { $seat }'s attack pile
    }
twelve-zone-combat =
    { $seat-is ->
        [you] Your combat pile
       *[other] { $seat }'s combat pile
    }
# What answers $target. Only other entries use it.
twelve-answers =
    { $target-rank ->
        [eight] an
       *[other] a
    } { $target-ranked }, a { $target-suited } or an Ace
twelve-about-man = A man. A player who loses every man loses the game.
twelve-about-fallen = A fallen man.
twelve-about-held = Answers any { $card-ranked } or any { $card-suited }.
twelve-about-ace = An Ace answers anything. Then its player draws again and plays any card.
twelve-about-twin = The twin of the card to answer: playing it kills a man.
twelve-about-target = The card to answer, with { twelve-answers }.
twelve-about-played = Played. It returns when its owner loses a man.
twelve-about-played-shuffled = Played. It returns, shuffled with the others, when its owner loses a man.

## Choosing a move

twelve-prompt-open = Open with any card.
twelve-prompt-answer = Answer { $target } with { twelve-answers }.
twelve-prompt-after-ace = After your Ace, play any card.
twelve-prompt-lead = You lost a man, so you lead: play any card.
twelve-offer-play = Play { $card }
twelve-preview-kill = Kills one of { $rival-name }'s men.
twelve-preview-ace = You draw again and play any card.
twelve-preview-answer = { $rival-name } must answer with { twelve-answers }.

## Moves in a replay or a review

twelve-move-play = play { $card }

## Refusals

twelve-not-in-deck = { $card } is never played: the attack piles hold only Aces and the cards from 2 to 10
twelve-not-in-hand = { $card } is not in your hand
twelve-no-answer = { $card } does not answer { $target }: play { twelve-answers }

## Events

twelve-shuffled =
    { $seat-is ->
        [you] Your attack pile is shuffled.
       *[other] { $seat }'s attack pile is shuffled.
    }
twelve-drew =
    { $seat-is ->
        [you] You draw { $cards }.
       *[other] { $seat } draws { $cards }.
    }
twelve-drew-unseen =
    { $seat-is ->
        [you] You draw { card-count }.
       *[other] { $seat } draws { card-count }.
    }
twelve-played =
    { $seat-is ->
        [you] You play { $card }.
       *[other] { $seat } plays { $card }.
    }
twelve-played-twin =
    { $seat-is ->
        [you] You play { $card }, the twin of the card to answer.
       *[other] { $seat } plays { $card }, the twin of the card to answer.
    }
twelve-played-ace =
    { $seat-is ->
        [you] You play { $card } and may follow it with any card.
       *[other] { $seat } plays { $card } and may follow it with any card.
    }
# The clause that ends the next two entries, in the past, since the same card may now have an answer. $left counts the men still standing.
twelve-man-falls =
    { $left ->
        [0] the last man fell
       *[other] a man fell, leaving { $left }
    }
twelve-fell-to-twin =
    { $seat-is ->
        [you] Your { $card } was matched exactly: { twelve-man-falls }.
       *[other] { $seat }'s { $card } was matched exactly: { twelve-man-falls }.
    }
twelve-fell-unanswered =
    { $seat-is ->
        [you] You had no answer to { $card }: { twelve-man-falls }.
       *[other] { $seat } had no answer to { $card }: { twelve-man-falls }.
    }
twelve-regrouped =
    { $seat-is ->
        [you] Your hand and combat pile go under the attack pile.
       *[other] { $seat }'s hand and combat pile go under the attack pile.
    }
twelve-shuffled-under =
    { $seat-is ->
        [you] Your hand and combat pile are shuffled, and go under the attack pile.
       *[other] { $seat }'s hand and combat pile are shuffled, and go under the attack pile.
    }
twelve-leads =
    { $seat-is ->
        [you] You have no card to answer, and may lead any.
       *[other] { $seat } has no card to answer, and may lead any.
    }
twelve-recycled =
    { $seat-is ->
        [you] Your attack pile is empty, so the combat pile takes its place.
       *[other] { $seat }'s attack pile is empty, so the combat pile takes its place.
    }
twelve-resigned =
    { $seat-is ->
        [you] You resign.
       *[other] { $seat } resigns.
    }

## The end

twelve-men-standing =
    { $men ->
        [one] one man standing
       *[other] { $men } men standing
    }
twelve-won =
    { $winner-is ->
        [you] You win with { twelve-men-standing }: { $loser }'s last man has fallen.
       *[other]
            { $loser-is ->
                [you] { $winner } wins with { twelve-men-standing }: your last man has fallen.
               *[other] { $winner } wins with { twelve-men-standing }: { $loser }'s last man has fallen.
            }
    }
twelve-won-by-resignation =
    { $winner-is ->
        [you] You win: { $loser } resigned.
       *[other]
            { $loser-is ->
                [you] { $winner } wins: you resigned.
               *[other] { $winner } wins: { $loser } resigned.
            }
    }
twelve-stalemate = A draw: { $count } cards were played with no man lost.

## The memory aid

twelve-aid-holds = { $rival-name } holds { $cards }.
twelve-aid-in-pile = { $rival-name }'s attack pile has { $cards }.
twelve-aid-coming =
    { $seat-is ->
        [you] Your next draws: { $draws-commas }.
       *[other] { $seat }'s next draws: { $draws-commas }.
    }
# Stands for a card in $draws.
twelve-aid-unknown = unknown
