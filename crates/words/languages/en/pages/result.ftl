### The dialog at the end of a game. Its titles are in live.ftl.

result-places = Places
result-deal = This was deal number { $deal }.
result-same-deal = Same deal
result-watch-replay = Watch replay
result-save-record = Save record
result-opponents = All opponents
result-turn = The turning point
    .busy = Looking back over your moves…
    .unknown = The review will find it.
    .at = Turning point: move { $number }
    .chance = Your chance went from { $from } to { $to }.
result-no-turn = No turning point
    .about = No single move stands out.
