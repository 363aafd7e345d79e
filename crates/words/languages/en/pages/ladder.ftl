### The ladder of opponents, and the player's rating on this device.

# A tag beside a court figure's name.
ladder-bot = bot
ladder-named = { $name } (bot)
# In a menu.
ladder-choice = { $name } (bot, { $rating })
ladder-up-next = Next opponent
ladder-next = Next: { $name }
# Under the next opponent's face. It has about eight letters' room.
ladder-next-mark = Next
ladder-play-next = Play
ladder-beaten = { $count } of { $levels } beaten
ladder-top = You have beaten the best!
ladder-your-rating = Your rating
ladder-their-rating = Rating
ladder-no-rating = Finish a game to get your rating.
ladder-record =
    { $drawn ->
        [0] Won { $won } · lost { $lost }
       *[other] Won { $won } · drawn { $drawn } · lost { $lost }
    }
ladder-about = Choose any of them. A win without help moves you up, and three losses move you down.
ladder-unrated =
    { $why ->
        [help] Your ladder rating and your next opponent stay as they are, since you had help or knew the deal.
        [rules] Your ladder rating stays as it is, since the rules were not the standard ones.
        [daily] The daily duel does not change your ladder rating.
        [record] Your ladder rating stays as it is, since this game was not freshly dealt.
       *[seats] Only a game against one court figure changes your ladder rating.
    }
