capture-table-phases = Phases of a round
capture-table-phase =
    .enemy = Enemy
    .discard = Discard
    .draw = Draw
    .capture = Capture
# Beside the number of position 1. It is "danger" while a high card is there.
capture-table-front = front
capture-table-danger = danger
