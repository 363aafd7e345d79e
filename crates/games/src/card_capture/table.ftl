capture-table-phases = Phases of a round
capture-table-phase =
    .enemy = Enemy
    .discard = Discard
    .draw = Draw
    .capture = Capture
# Beside the number of position 1. It is "danger" while a high card is there.
capture-table-front = front
capture-table-danger = danger
# Under the scoreboard's numbers. Each has about eight letters' room.
capture-table-score =
    .round = Round
    .par = Par
    .enemies = Enemies
capture-table-reach = { $stars } of 3 stars can still be earned
capture-table-moment =
    .captured = Captured!
    .buried = One more round
    .gate = At the gate!
    .last = The last enemy
    .won = The castle holds
    .lost = The gate has fallen
