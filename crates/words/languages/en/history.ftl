### What is said about a game of any kind.

history-picked = you have made your pick, and the other player has not
history-not-your-move = it is not your move
history-keeps-time = the table keeps the time, so leave out "at"
history-other-game = that move is from another game
history-bad-action = action { $step } is not legal there
history-lacks-chance = a chance line is missing
# A line in the list of moves.
history-move = { $seat-capital }: { $made }
history-resign = resign

## Lessons

history-lesson-seat = the lesson's seat is not at its table
history-lesson-step = the chapter has no such step
history-lesson-wrong = That is allowed, but try the move described.

## Going out other than by the rules

# A clause on how a seat's game ended.
forfeit-fate =
    { $seat-is ->
        [you]
            { $why ->
                [time] you ran out of time
                [left] you left the game
                [removed] you got removed by the organiser
                [absent] you did not sit down in time
                [resigned] you resigned
               *[rules] you lost
            }
       *[other]
            { $why ->
                [time] { $seat } ran out of time
                [left] { $seat } left the game
                [removed] { $seat } got removed by the organiser
                [absent] { $seat } did not sit down in time
                [resigned] { $seat } resigned
               *[rules] { $seat } lost
            }
    }
forfeit-alone =
    { $seat-is ->
        [you]
            { $why ->
                [time] You ran out of time.
                [left] You left the game.
                [removed] You got removed by the organiser.
               *[absent] You did not sit down in time.
            }
       *[other]
            { $why ->
                [time] { $seat } ran out of time.
                [left] { $seat } left the game.
                [removed] { $seat } got removed by the organiser.
               *[absent] { $seat } did not sit down in time.
            }
    }
forfeit-verdict =
    { $winner-is ->
        [you] You win: { $fates }.
       *[other] { $winner } wins: { $fates }.
    }
# In the list of moves, after the seat's name.
forfeit-move =
    { $why ->
        [time] ran out of time
        [left] left the game
        [removed] got removed by the organiser
       *[absent] did not sit down in time
    }
