### The dialog at the end of a game. Its titles are in live.ftl.

# The heading when a court figure has won. The verdict beneath it has the name.
result-you-lose = You lose
result-places = Places
result-deal = This was deal number { $deal }.
result-same-deal = Same deal
result-watch-replay = Watch replay
result-save-record = Save record
result-opponents = All opponents
result-turn = Turning point
    .busy = Looking back over your moves…
    .unknown = The review will find it.
    .at = Move { $number }
    .chance = Win chance { $from } → { $to }
result-no-turn = No turning point
    .about = No single move stands out.
