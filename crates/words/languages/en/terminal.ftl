### The table as a terminal draws it, and `cardfray play`.
### Words in quotes, flags, and the lists of commands are typed by the player, so they are never translated.

## The table

terminal-you = You
terminal-seat =
    { $own ->
        [yes] (seat { $number }, you)
       *[no] (seat { $number })
    }
# A player who is out of the game.
terminal-out = out
# A zone under its owner's name. $label is its full name, with the owner.
terminal-zone =
    { $role ->
        [hand] Hand
        [deck] Deck
        [discard] Discard pile
        [pyramid] Pyramid
        [creatures] Creatures
        [gems] Gems
        [graveyard] Graveyard
        [floor] Targets
        [men] Men
        [attack] Attack pile
        [combat] Combat pile
       *[other] { $label }
    }
terminal-no-cards = none
terminal-more-cards = and { $count } more
# The badges and marks beside a card.
terminal-notes = { $notes-commas }
# It follows the $count cards that have these marks.
terminal-marked-run =
    { $count ->
        [1] ← { $marks-commas }
       *[other] ← { $count } { $marks-commas }
    }
terminal-marked-cards = { $mark }: { $names-spaced }
terminal-glossary = { $names-commas }: { $about }
terminal-a-card = a card
terminal-gone-card = a card that has gone
# $card is a card, or the name of one: "slot 4".
terminal-owned-card = { $owner }'s { $card }
terminal-start = The start
terminal-moment = Move { $number } of { $total }
# $left is a time, such as 12s.
terminal-progress =
    { $unit ->
        [games] { $done } of { $total } games, { $left } left
        [deals] { $done } of { $total } deals, { $left } left
       *[moves] { $done } of { $total } moves, { $left } left
    }

## Starting

terminal-title = { $game }, by { $designer }
terminal-deal = deal { $number }
terminal-welcome = New to it? Type "rules" for a summary of the game, and "help" for what else you can type.
terminal-finding-deal = Looking for a deal that can be won
terminal-record-has-setup = a record has its own players, rules and deal, so leave out --players, --preset, --rule, --deal and --winnable
terminal-too-few-seats = the people and bots named need { $wanted } seats, and this game has { $players }
terminal-real-time-alone = in real time everyone plays at once, so only one person can use this keyboard
terminal-no-entropy = the system gives no random numbers: { $cause }
terminal-no-ctrl-c = cannot listen for Ctrl-C

## A turn

terminal-goal = Goal: { $goal }
# $label is what a button would say.
terminal-choice = { $label }.
# Whether a move has been $begun.
terminal-how-to-answer =
    { $begun ->
        [yes] Type a number or a move, or: back, hint, undo, help, quit.
       *[no] Type a number or a move, or: hint, undo, help, quit.
    }
terminal-hand-over = Hand the keyboard to { $name }.
terminal-hand-over-ready = When nobody else is looking, press Enter.
terminal-remember = Remember this, then press Enter.
terminal-resign-warning = Resigning puts you out of the game.
terminal-confirm = Do it anyway? (y/n)
# What may be typed in answer, in lower case. The English answers are always taken too. Write each as a literal.
terminal-answers =
    .yes = {"y yes"}
    .no = {"n no"}
terminal-not-played = Not played.
terminal-race = There are no turns, so move as often as you can. Enter alone takes choice 1.
terminal-race-start = Press Enter to start the clock.

## Refusing what is typed

# A refusal as a sentence. One that is $closed has its own last mark.
terminal-refusal =
    { $closed ->
        [yes] { $reason-capital }
       *[no] { $reason-capital }.
    }
terminal-slip = { $reason }{ did-you-mean }
terminal-no-such-choice = the choices go from 1 to { $count }
terminal-card-unused = no choice here uses { $card }
terminal-card-ambiguous = { $card } is in several choices, so type the number of one
terminal-race-whole = type the whole move
terminal-stops-unknown = the stops are usual, end-step and always
terminal-not-text = A line of input is not UTF-8, and was left out.

## What each command does, beside its name

terminal-help-moves = Type a choice's number, a move as it is listed, or just a card. Tab completes a move, and a choice that ends in … leads to more. "resign" gives up.
terminal-help-hint = suggest a move, and say why
terminal-help-undo = take back your last move
terminal-help-back = drop the last step of a move that you have begun
terminal-help-look = draw the table again
terminal-help-cards = say what each card on the table does
terminal-help-log = list all that has happened
terminal-help-memory = list what you have seen that is now hidden
terminal-help-rules = sum up the rules; "rules all" gives the whole page
terminal-help-stops = choose when to be asked to pass: "stops usual", "stops end-step" or "stops always"
terminal-help-save = save now; "save FILE" keeps the game there from now on
terminal-help-overwrite = "overwrite FILE" saves there even if it holds something else
terminal-help-quit = save and leave, as Ctrl-C does
terminal-help-help = show this list

## The answers to commands

terminal-hint =
    { $choice-is ->
        [none] Hint: { $text }
       *[other] Hint: { $text } (choice { $choice })
    }
terminal-undone = Your last move is taken back.
terminal-stops-set = From now on, stops are: { $stops }.
terminal-memory-zone = { $zone }: { $cards-semicolons }.
# $name is what a face-down card is called: "slot 4".
terminal-memory-card = { $name } is { $card }
terminal-memory-empty = You have seen nothing that is now hidden.

## Saving

terminal-saved-as = Saved as { $file }
# A command follows each of these two.
terminal-saved = The game is saved. To go on:
terminal-saved-over = The game is saved. To review it:
terminal-unsaved = The game could not be saved. Here is its record, to copy into a .fray file:
terminal-save-failed = { $reason }. The game goes on
terminal-autosave-failed = { $reason }. Type "save FILE" to keep the game somewhere else
terminal-save-exists = { $file } already exists; go on with it, name another file, or add --overwrite
terminal-save-taken = { $file } already exists; choose another name, or type "overwrite { $file }"
terminal-save-foreign = something else has written to { $file }

## After the game

terminal-end-rounds =
    { $par-is ->
        [none] Rounds taken: { $rounds }. This deal has no par, since the bot found no win.
       *[other] Rounds taken: { $rounds }. Par is { $par }.
    }
terminal-end-stars =
    { $helped ->
        [yes] A win with help earns one star of three.
       *[no] Stars earned: { $stars } of 3.
    }
terminal-end-review = see your chances move by move, and the moves that cost most
terminal-end-solve = could it have been won?
terminal-end-undo = take back your last move and play on
terminal-end-quit = leave; so does Enter
terminal-end-unknown = the game is over, so type one of the words above
terminal-step = Press Enter to step through the win, or type "stop".
