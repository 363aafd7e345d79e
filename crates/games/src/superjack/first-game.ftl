### The steps of `web/first-game.toml`. Each must fit under its picture on a small phone.

superjack-guide-spare = You need { $players } decks, one for each player. From each, put away the 8s, 9s, 10s and Jokers. That leaves 40 cards.
    .title = Take out the 8s, 9s and 10s
superjack-guide-gems = Gems pay for things. Each is worth 1 energy, whatever its number. Suits matter only for their colour: red gems pay for red cards, and black for black.
    .title = The 2s to 7s are gems
superjack-guide-creatures = A Jack costs { $cost_jack } energy, and is 1/1: its attack and its health. An Ace costs { $cost_ace } ({ $size_ace }/{ $size_ace }), a Queen { $cost_queen } ({ $size_queen }/{ $size_queen }) and a King { $cost_king } ({ $size_king }/{ $size_king }). To win, bring every opponent from { $health } health to 0.
    .title = The rest are creatures
superjack-guide-hand = Lay your deck face down, and keep your hand secret. Leave room in front of you for a row of gems, a row of creatures, and a graveyard for dead cards.
    .title = Shuffle, and draw { $hand }
superjack-guide-gem = Here is an example to watch. { $first } draws a card, and puts one gem on the table: only one a turn. It cannot pay for anything yet, so the turn ends.
    .title = Draw, and play a gem
superjack-guide-summon = Next turn, { $first } plays a second red gem. Turning both sideways, or tapping them, pays for JH. A new creature cannot attack until its player's next turn.
    .title = Tap gems to summon
superjack-guide-attack = A turn later, { $first } turns every card upright, draws, and taps JH to attack. If nothing blocks it, { $second } loses 1 health.
    .title = Untap, and attack
superjack-guide-block = Any untapped creature can block, even a new one. { $second } has just summoned JS and blocks with it, so the two Jacks fight, and no health is lost.
    .title = The defender may block
superjack-guide-damage = Each Jack deals 1 and has 1 health, so both go to their graveyards. A survivor would heal as the turn ends. { $first } may still play cards before that.
    .title = Both deal damage
superjack-guide-charge = Pay with gems whose numbers run on, such as 4H and 5D, for a Royal Charge. The creature may attack at once, and only its own rank can block it.
    .title = Pay with a run to charge
superjack-guide-powers = Give up an untapped gem: a 2 or 3 is a Fireball, a 4 or 5 mines energy, and a 6 or 7 draws a card. Pairs, straights, Jacks and Aces do more: "Can I…?" has it all.
    .title = Gems have powers too
superjack-guide-start = The screen settles who starts, and keeps the turns and your health. For a combat, tap Attack and enter the creatures: it works out the damage.
    .title = Lay the phone among you
