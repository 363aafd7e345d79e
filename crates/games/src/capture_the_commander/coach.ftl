capture-the-commander-faults =
    .odds = Battles at poor odds
    .memory = Forgotten cards
    .guard = Risks to the Commander
    .route = Slow routes to a Commander
    .stakes = The wrong cards at stake

## Parts of the sentences below

commander-soldier =
    { $card-is ->
        [none] { $place } (unseen)
       *[other] { $place } ({ $card })
    }
# These clauses are $duel, $yours for the move played, and $other for the better one.
commander-duel =
    .pick = { $ours } beats the rival's possible picks { $chance } of the time
    .wins = { $ours } is sure to beat { $foe }
    .loses = { $ours } is sure to lose to { $foe }
    .ties = { $ours } is sure to tie with { $foe }
    .odds = { $ours } beats { $foe } { $chance } of the time

## What a move does and risks

commander-why = { $duel-capital }.
commander-why-prize =
    .game = A win takes the game.
    .rival = A win puts that rival out.
    .opens = A win opens that Commander to attack.
    .step = A win leaves that Commander { $count } captures away.
commander-why-price =
    .out = It loses { $risk } of the time, which puts you out.
    .opens = It loses { $risk } of the time, which opens your Commander to attack.

## Why one move is worse than another

commander-fault-open = A Commander is open to attack, and your move passes it by: { $other }.
commander-fault-risked = Your move stakes your Commander, which loses { $risk } of the time and puts you out. With the Commander kept back, { $other }.
commander-fault-exposes =
    { $count ->
        [one] { $ours-capital } loses { $risk } of the time, and that opens your Commander to attack.
       *[other] { $ours-capital } loses { $risk } of the time, and that leaves your Commander only { $count } captures from falling.
    }
commander-fault-forgotten = You have seen both cards: { $yours }. Instead, { $other }.
commander-fault-odds = { $yours-capital }, while { $other }.
commander-fault-risk = { $ours-capital } loses your battle { $risk } of the time. In the better one, the risk to { $instead } is { $less }.
commander-fault-threat =
    Your move leaves { $foe } free to attack you, and it beats { $strength } of the unseen cards. { $unlikely ->
        [yes] Even a long shot at it is worth taking: { $other }.
       *[no] Go after it: { $other }.
    }
commander-fault-prize = { $other-capital }. That is a chance to remove a card more dangerous than your target: it beats { $strength } of the unseen cards.
commander-fault-gaps =
    { $fewer-count ->
        [0] Losing { $ours } opens { commander-slots } to attack. Losing { $instead } opens nothing.
       *[other] Losing { $ours } opens { commander-slots } to attack. Losing { $instead } opens only slot { $fewer }.
    }
commander-fault-breach =
    { $fewer-count ->
        [0] Beating { $foe } opens { commander-slots } to attack. Winning your battle opens nothing.
       *[other] Beating { $foe } opens { commander-slots } to attack. Winning your battle opens only slot { $fewer }.
    }
commander-fault-path =
    { $count ->
        [one] Beating { $foe } would open that Commander to attack. Your target, even if it falls, leaves the Commander { $more } captures away.
       *[other] Beating { $foe } would leave that Commander { $count } captures away. Your target, even if it falls, leaves it { $more } away.
    }
commander-fault-frees = Winning your battle uncovers { $foe }, which can then attack, and it beats { $strength } of the unseen cards.
commander-fault-unblocks = Attack with { $instead }: even a loss uncovers { $own }, which beats { $strength } of the unseen cards.
commander-fault-stake = Your move risks { $ours }, which loses { $risk } of the time. The better one risks only { $instead }, which is worth less.
commander-fault-scout = You already know { $ours }. Try a new card, and a win shows you another that you can use: { $other }.
commander-fault-weak = There is little to gain from { $foe }, which beats only { $strength } of the unseen cards. Go for more: { $other }.
commander-fault-leader = Attack the stronger rival: { $foe } is in a pyramid of { card-count }, and your target in one of { $fewer }.
