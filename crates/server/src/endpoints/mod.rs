//! The endpoints that only a server has. Every host's are in `cardfray-api`.

pub mod account;
mod exports;
pub mod key_cookie;
mod lobby;
pub mod machine;
pub mod mutes;
mod organising;
pub mod players;
mod sockets;
mod tournaments;

cardfray_api::endpoints! {
    #[cfg(test)]

    /// 200 while the server can save a move
    GET "/healthz" => machine::health;
    /// Counts for Prometheus
    /// Only the server's own machine can read them, and those named with `--metrics-from`.
    GET "/metrics" => machine::metrics;
    /// This description
    GET "/api/openapi.json" => machine::description;
    /// The server's version, limits and address
    GET "/api/server" => machine::describe;
    /// Open a server that listens on loopback to the local network too
    POST "/api/server/sharing" => machine::share;
    /// Close it to the local network again
    DELETE "/api/server/sharing" => machine::stop_sharing;
    /// Answer at the address of a tunnel that runs on the server's machine
    POST "/api/server/tunnel" => machine::use_tunnel;
    /// Stop answering at the tunnel's address
    DELETE "/api/server/tunnel" => machine::forget_tunnel;
    /// For tests: move the server's time on
    /// It needs `--test-clock`, and a client on the server's own machine.
    POST "/api/server/clock" => machine::skip_time;
    /// Trade the server's join code for a cookie
    /// A program can send `X-Join-Code` with each request instead.
    POST "/api/gate" => machine::pass_gate;

    /// A WebSocket for a player's calls, and for any topics
    /// Send `{"token": KEY}` or `{}`, and then `follow` and `unfollow` messages.
    GET "/api/socket" => sockets::for_topics;
    /// A WebSocket that follows one table, and takes moves
    /// Send a `Hello`, then any `MoveRequest`s. The server sends `Push`es, and answers the text `ping` with `alive`.
    GET "/api/tables/{table}/socket" => sockets::for_table;

    /// Become a player
    /// 409 if the name could pass for another's.
    POST "/api/players" => players::create;
    /// A player's name, ratings and games
    /// Only their own key shows the ids of tables that are not public.
    GET "/api/players/{id}" => players::show;
    /// The best 100 players at a game, and the bots among them
    /// Best first. Only those who have played in the last 90 days are listed, and provisional ratings only as far as
    /// there is room.
    GET "/api/games/{game}/leaderboard" => players::leaderboard;

    /// Whose key this is, with their latest tables and tournaments
    GET "/api/me" => account::me;
    /// Remove the player's name everywhere, and end their key
    DELETE "/api/me" => account::remove;
    /// All that the server keeps about the player
    GET "/api/me/export" => account::export;
    /// Take another name, at every table too
    POST "/api/me/name" => account::rename;
    /// Replace the key; the old one stops working
    POST "/api/me/key" => account::replace_key;
    /// Adopt a seat: the key holds it too, and its tokens go on working
    POST "/api/me/seats" => account::adopt;
    /// Those whom the player has muted or blocked
    GET "/api/me/mutes" => mutes::list;
    /// Mute or block another player, or stop doing so
    POST "/api/me/mutes" => mutes::set;
    /// For a browser: the key in its cookie
    GET "/api/me/cookie" => key_cookie::recall;
    /// For a browser that signs out: remove its cookie
    DELETE "/api/me/cookie" => key_cookie::forget;

    /// The offers, public games and listed tournaments
    /// With a key it also keeps the player's offer, which goes after 15 seconds without that or a socket that follows
    /// the lobby.
    GET "/api/lobby" => lobby::view;
    /// Offer a game, in place of any other offer
    POST "/api/lobby/offers" => lobby::offer;
    /// Stop waiting, or say that the table has been found
    DELETE "/api/lobby/offers" => lobby::withdraw;
    /// Take a seat at an offer
    /// 409 if someone else came first.
    POST "/api/lobby/offers/{id}/seats" => lobby::take;

    /// Make a tournament, and be its organiser
    POST "/api/tournaments" => tournaments::create;
    /// Its pairings and standings
    GET "/api/tournaments/{id}" => tournaments::view;
    /// Enter, or come back
    /// It can be repeated. A latecomer plays from the next round, or in a round robin or a knockout gets 409.
    POST "/api/tournaments/{id}/entries" => tournaments::enter;
    /// The player's own table in the latest round
    GET "/api/tournaments/{id}/entries/me" => tournaments::place;
    /// Leave, and forfeit any game that is being played
    DELETE "/api/tournaments/{id}/entries/me" => tournaments::leave;
    /// For the organiser: start it, or end a break
    POST "/api/tournaments/{id}/start" => organising::start;
    /// For the organiser: end it early, calling off the games that are being played
    POST "/api/tournaments/{id}/end" => organising::end;
    /// For the organiser: remove an entrant, who cannot come back
    POST "/api/tournaments/{id}/removals" => organising::remove_entrant;
    /// For the organiser: correct a result
    /// It changes the result everywhere, and no rating. A game that is still being played ends.
    POST "/api/tournaments/{id}/corrections" => organising::correct;
    /// For the organiser: pause every table, clock and round, or let them go on
    POST "/api/tournaments/{id}/pause" => organising::pause;
    /// For the organiser: turn chat off at its tables, or on
    POST "/api/tournaments/{id}/chat" => organising::allow_chat;
    /// For the organiser: keep two entrants from meeting, from the next round on
    POST "/api/tournaments/{id}/separations" => organising::separate;
    /// For the organiser: hand the tournament to another player
    POST "/api/tournaments/{id}/organiser" => organising::hand_over;
    /// For the organiser: read a list of names, and enter nobody
    /// The body is the list as it was typed, copied or saved, of 128 KiB and 500 names at most.
    POST "/api/tournaments/{id}/lists" => organising::read_list;
    /// With real cards, for the organiser: put a name right
    POST "/api/tournaments/{id}/names" => organising::rename_entrant;
    /// With real cards, for the organiser: enter a result, or correct one
    POST "/api/tournaments/{id}/results" => organising::enter_result;
    /// With real cards, for the organiser: take back the latest result or correction
    /// If that result ended a round, the round is open again, and any that was paired since is withdrawn.
    POST "/api/tournaments/{id}/undo" => organising::undo;
    /// The standings, for a spreadsheet
    GET "/api/tournaments/{id}/standings.csv" => exports::standings;
    /// Each game's result, for a spreadsheet
    GET "/api/tournaments/{id}/games.csv" => exports::results;
    /// The records of the rounds that have ended, 5,000 at most
    GET "/api/tournaments/{id}/records.zip" => exports::records;
}
