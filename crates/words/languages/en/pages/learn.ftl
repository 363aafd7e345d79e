### Lessons, the coach and the rules pages.

## At a live table

learn-offer = New here?
    .accept = Learn
    .decline = No lesson, thanks
learn-coach = Coach
    .welcome = I am your coach, and will explain each new thing as it comes up. If you are stuck, ask for a hint.
    .next = Next tip
    .dismiss = Dismiss the coach

## A lesson

learn-follow = Follow the solid outline.
learn-next = Next
learn-well-done = Well done.
learn-new-position = A new position. { $step }
learn-chapters = Chapters
learn-chapter = { $number }. { $title }
learn-step = Step { $number } of { $count }
# Said of a chapter.
learn-finished = Finished
learn-show-me = Show me
learn-next-chapter = Next chapter
learn-first-game = Play your first game
    .now = Play a first game now
    .skip = Skip to a first game
learn-not-opened = This lesson cannot be opened
learn-no-lesson = this game has no lesson, but its rules page explains it

## A rules page

learn-play = Play
learn-print = Print it
