### The pages' frames, which Rust renders.

page-description = Learn and play little-known card games, with no account.
page-all-games = Cardfray: all games
page-tools = Tools
page-needs-scripts = Cardfray needs JavaScript to deal the cards.
# Only other languages show it.
page-translated = This page is model-translated from the English, and may have mistakes.
game-facts = { $players } · { $minutes } min

## Titles

title-home = Card games worth discovering
title-table = Table
title-join = Join a table
title-replay = Replay
title-stats = Statistics
title-lab = The lab
title-open = A shared game
title-club = The club
title-player = Player
title-leaderboard = Leaderboard
title-tournament = Tournament
title-slips = Slips
title-standings = Standings
title-gate = Join code
title-rules = Rules
title-learn = Learn
title-analysis = Analysis board
title-train = Try again
title-guide = Strategy
title-puzzles = Puzzles
title-setup = Set up a position
title-companion = Play with real cards
title-missing = Page not found

## The first page

first-page-welcome = One ordinary deck, and games that you have never played. Learn one in five minutes, with no account.
first-page-today = Daily
first-page-daily =
    { $solitaire ->
        [yes] Daily deal: { $title }.
       *[no] Daily duel: { $title }.
    }
first-page-play-people = Play people
first-page-your-games = Your games
first-page-games = Games
first-page-open-record = Open a .fray record
first-page-lab = The lab: balance a game
first-page-link = { $label }: { $title }
first-page-opponents = Opponents in { $title }.
first-page-play = Play
    .label = Play { $title }
first-page-options = Options
    .label = Options: { $title }
first-page-invite = Invite
    .label = Invite a friend to { $title }
missing-page = There is no page at this address. The link may be mistyped or cut short.
    .heading = This card is not in the deck
    .leave = Choose a game

## Rules pages. The first two must be as they stand, in bold, in each rules.md.

rules-ruling = Ruling:
rules-designer = Designer:
rules-learn = Learn by playing
rules-contents = Contents
rules-table = Table

## A strategy guide

guide-heading = How to win at { $game }
guide-rules = The rules
