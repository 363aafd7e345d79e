### Games by the day. A refusal has no capital and no full stop.

days-only = only a game by the day has standing orders and notices
days-kind-order = a standing order here
days-not-a-push-service = that address is not at a browser's own push service
days-bad-push-keys = a subscription needs the keys p256dh and auth, as the browser gave them

## A notice on a phone, under the game's title. $others lists the other players.

days-notice-start = Your game with { $others } is ready to begin.
days-notice-move = It is your move against { $others }.
days-notice-reminder =
    { $hours ->
        [one] You have { $hours } hour left to move against { $others }.
       *[other] You have { $hours } hours left to move against { $others }.
    }
days-notice-take-back = A take-back needs your answer in your game with { $others }.
days-notice-rematch = A rematch with { $others } needs your answer.
days-notice-won = You have won your game with { $others }.
days-notice-over = Your game with { $others } is over.
