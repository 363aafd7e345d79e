//! The endpoints that every host has.

mod analysis;
mod catalogue;
pub mod friends;
mod help;
mod lab;
mod lists;
mod records;
mod seats;
mod seen;
mod tables;

use cardfray_engine::part::{Core, Lessons, Puzzles, Search};

crate::endpoints! {
    #[cfg(feature = "schema")]

    /// Every game, with its house rules
    GET "/api/games" => catalogue::games in Core;
    /// A game's lesson, and its coach's tips
    GET "/api/games/{game}/lesson" => catalogue::lesson in Lessons;
    /// The table at a step of a lesson, before or after the learner's move
    /// A wrong move is 422, with its explanation.
    POST "/api/games/{game}/lesson" => catalogue::lesson_step in Lessons;
    /// A game's puzzles
    GET "/api/games/{game}/puzzles" => catalogue::puzzles in Puzzles;
    /// The chapters of a solitaire's run
    GET "/api/games/{game}/run" => catalogue::run;
    /// The names of a game's kinds of mistake
    GET "/api/games/{game}/faults" => catalogue::faults;
    /// What goes with these seats and house rules at a new table
    POST "/api/games/{game}/allowed" => catalogue::allowed;
    /// A position on a rules page, as the first seat sees it
    POST "/api/games/{game}/picture" => catalogue::picture;
    /// Set a position up: the fields that describe one, and the record that their values make
    /// An impossible position is answered with its reason, and is no error.
    POST "/api/games/{game}/position" => catalogue::position in Search;
    /// The companion's screen for a game with real cards, after these entries
    /// An entry that makes no sense there is 422.
    POST "/api/games/{game}/companion" => catalogue::companion in Search;

    /// Open a table
    /// With a player's key, the key holds the one `person` seat too.
    POST "/api/tables" => tables::create in Core;
    /// The token's seat's view; with no token, a spectator's
    GET "/api/tables/{table}" => tables::view in Core;
    /// Enough about a table to list it
    GET "/api/tables/{table}/summary" => tables::summary in Core;
    /// Make a move, or take a step toward one
    /// Answered once the move is on disk. 422 if it is illegal; 409 if the decision shown at `seq` is no longer open.
    POST "/api/tables/{table}/moves" => tables::play in Core;
    /// Do something that is not a move
    POST "/api/tables/{table}/actions" => tables::act;
    /// For a program's seat: a decision as the Python package encodes it
    /// It changes nothing. 409 if the decision shown at `seq` is not this seat's to make now.
    POST "/api/tables/{table}/observation" => tables::observe in Search;

    /// Accept an invitation, and take the first open seat
    POST "/api/tables/{table}/seats" => seats::join;
    /// Make a link that lets one more device play this seat
    POST "/api/tables/{table}/links" => seats::make_link;
    /// Trade such a link for a token
    POST "/api/tables/{table}/devices" => seats::use_link;

    /// The log, as this viewer may recall it
    GET "/api/tables/{table}/log" => lists::log in Core;
    /// The `.fray` record
    /// Before the end it is 403 between people. Against bots it needs the seat's token, and marks the game as assisted.
    GET "/api/tables/{table}/record" => records::record;
    /// The table at some point of a game, on the same terms as its record
    GET "/api/tables/{table}/replay" => records::replay;
    /// Each move in words, on the same terms as the record
    GET "/api/tables/{table}/replay/moves" => lists::moves;
    /// Play on from some point of a game, against bots, at a new table
    POST "/api/tables/{table}/forks" => records::fork;
    /// Open a `.fray` file as a new table
    POST "/api/records" => records::open;

    /// The best move, with the analysis behind it
    /// It marks the game as assisted, and is 403 between people.
    POST "/api/tables/{table}/hint" => help::hint;
    /// How a move compares with the hint, without playing it
    /// On the same terms as a hint.
    POST "/api/tables/{table}/verdict" => help::verdict;
    /// How play is likely to go on from a move, without playing it
    /// On the same terms as a hint.
    POST "/api/tables/{table}/line" => help::line;
    /// What this seat has seen that is no longer on the table
    /// It is 403 between people.
    GET "/api/tables/{table}/memory" => help::memory;
    /// A solitaire's par, and the stars that a win has earned
    /// It does not count as help, but where there is none it is 403 until the end.
    GET "/api/tables/{table}/score" => help::score;
    /// The review of this seat's play in a finished game
    /// The first request starts it. Ask again for its progress, or follow it on the socket.
    POST "/api/tables/{table}/review" => help::review;
    /// Whether a solitaire's deal could be won, seeing all of it
    POST "/api/tables/{table}/solution" => help::solve;

    /// The best few moves in a position of a record, on what one seat knows
    POST "/api/analysis" => analysis::analyse;
    /// The table in such a position, with the choices of the seat to move
    POST "/api/analysis/view" => analysis::view;
    /// How `move` compares with the best one there
    POST "/api/analysis/verdict" => analysis::verdict;
    /// How play is likely to go on from `move`
    POST "/api/analysis/line" => analysis::line;
    /// The review of a seat's play up to such a position
    POST "/api/analysis/review" => analysis::review;
    /// When a mistake that has just been tried again should next come back
    POST "/api/analysis/spacing" => analysis::spacing;

    /// Play more games between bots, and give the figures so far
    /// Send the answer's `state` back to go on.
    POST "/api/lab/games" => lab::games;
    /// The report on the games so far
    /// Send the answer's `state` back until it has `html`.
    POST "/api/lab/report" => lab::report;
    /// The `.fray` record of one of the games
    POST "/api/lab/record" => lab::record;
    /// Search the house rules for a fair game
    /// Send the answer's `state` back until it has no `stage`.
    POST "/api/lab/balance" => lab::balance;
}
