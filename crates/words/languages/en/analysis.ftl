### What analysis refuses.

analysis-bad-effort = the effort is a number from 0 to { $most }
analysis-needs-move = say which move to ask about, in "move"
analysis-long-line = a line may have at most { $most } moves
analysis-bad-spacing = these are not the figures of an earlier answer
