### The club's lobby.

## Offers

lobby-title = Find an opponent
lobby-quick = Anyone near your rating, with { $minutes } minutes each:
lobby-offer-own = Offer a game of your own
lobby-waiting =
    { $count ->
        [one] Waiting for { $count } more player at { $game }…
       *[other] Waiting for { $count } more players at { $game }…
    }
lobby-play-bot = Play a bot while you wait
lobby-play = Play
lobby-play-against = Play { $name }
lobby-seats-taken = { $taken } of { $seats } players
lobby-empty = Nobody is waiting just now. Ask for a game, and you can play a bot until someone comes.
lobby-pages = Pages of offers
lobby-being-played = Being played
lobby-watch = Watch
lobby-failed = The lobby cannot be shown
lobby-still-looking = Still looking for an opponent.
lobby-stop-looking = Stop

## Making an offer

lobby-offer = Offer a game
lobby-offer-send = Offer it
lobby-players = Players
lobby-clock = Clock
lobby-near = Near my rating
lobby-near-about = The search widens as you wait.
