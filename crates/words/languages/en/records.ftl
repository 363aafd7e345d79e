### Reading a record. Words in quotes are notation, which is never translated.

record-line = line { $line }: { $reason }
record-too-large = the record is over the limit of 4 MiB
record-long-line = the line is over the limit of 4 KiB
record-not-text = this line is not UTF-8 text; save the file as UTF-8
record-control = a record is plain text, but this line holds the control character U+{ $code }
record-needs-chance = a "{ $heading }:" line must follow this one, or the record needs a "deal:" header

## Headers

kind-header = a header of this game
record-no-game = a record starts with a "game:" header that names its game
record-format = this release reads format { $own }, not "{ $given }"
record-header-twice = the header { $key } is given twice
record-header-late = the header { $key } must come before the first shuffle or move
record-nearly-header = "{ $text }" is not a header; did you mean "{ $meant }"?
record-foreign-setting = "{ $text }" reads like a setting that this game does not have; if it is a title, put # before it
record-no-colon = "{ $text }" has no colon, so it is neither a header nor a move{ did-you-mean }
record-name-control = a name cannot hold control characters
record-name-unclosed = the name's closing quote is missing
