//! Running out of time or leaving, which a game's rules take for resigning.

use cardfray_engine::{Exit, Finish, GameResult, Message, Narrator, Seat, Seats, msg};

/// A fixed word for why the seat is out, if it forfeited.
pub fn cause(result: &GameResult, seat: Seat) -> Option<&'static str> {
    match result.exit(seat)? {
        Exit::Time => Some("time"),
        Exit::Left => Some("left"),
        Exit::Removed => Some("removed"),
        Exit::Absent => Some("absent"),
        Exit::Rules | Exit::Resigned => None,
    }
}

pub fn sentence(seat: Seat, why: &'static str, narrator: &Narrator) -> Message {
    msg!("forfeit-alone", seat = narrator.who(seat), why)
}

/// Who won and why, if anyone forfeited a game that was not then drawn.
pub fn verdict(result: &GameResult, seats: Seats, narrator: &Narrator) -> Option<Message> {
    let (forfeiter, why) = seats
        .iter()
        .find_map(|seat| Some((seat, cause(result, seat)?)))?;
    if seats.len() == 1 {
        return Some(sentence(forfeiter, why, narrator));
    }
    let winner = seats
        .iter()
        .find(|&seat| result.finish(seat) == Some(Finish::Win))?;
    let fate = |seat: Seat| {
        let usual = if result.exit(seat) == Some(Exit::Resigned) {
            "resigned"
        } else {
            "rules"
        };
        let why = cause(result, seat).unwrap_or(usual);
        msg!("forfeit-fate", seat = narrator.who(seat), why)
    };
    let fates: Vec<Message> = seats.without(winner).iter().map(fate).collect();
    Some(msg!(
        "forfeit-verdict",
        winner = narrator.who(winner),
        fates
    ))
}
