### How an organiser looks after the room.

order-pause = Pause
order-resume = Go on
order-title = The room
order-chat = Chat at the tables
order-apart = Keep two people apart
order-apart-about = From the next round they share no table, unless there is no other way. Only you see this.
order-one = One person
order-other = The other
order-keep = Keep apart
order-choose-two = Choose two people first.
order-pair = { $one } and { $other }
order-let-meet = Let { $one } and { $other } meet
order-hand = Hand the tournament over
order-hand-about = To anyone who has a name in this club.
order-successor = Their name
order-hand-send = Hand over
order-hand-ask = Hand it to { $name }?
order-hand-warning = They become the organiser, and only they can hand it back.
order-hand-yes = Hand it over
