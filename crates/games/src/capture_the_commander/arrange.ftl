### Setting a position up by hand.

commander-arrange-pyramid = Pyramid
    .note = Empty the slots that are lost, and name the cards that have been shown.
commander-arrange-secret = Only its owner has seen it
commander-arrange-captured = Captured cards
    .note = As many as you remember. They change the odds.

## Refusals

commander-arrange-leaderless = Player { $number } has cards but no Commander, and a pyramid leaves with its Commander
commander-arrange-few-gaps = each captured card leaves an empty slot, and the pyramids have { $gaps }
