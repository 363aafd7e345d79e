//! The ratings of a game's levels.

use cardfray_engine::{Bot, Game, Info};

use crate::arena::{Arena, Player};
use crate::fit::{Match, fit};
use crate::report::share;

/// Each level meets this many of those below it.
const RIVALS: usize = 3;
/// A level meets `medium` if it is listed within this many points of it.
const ANCHORS_REACH: u16 = 400;
const MEDIUM: u16 = 1500;

/// How long the matches are.
pub struct Lengths<'a> {
    pub games: u32,
    /// From a level up, so many instead.
    pub fewer: &'a [(usize, u32)],
}

impl Lengths<'_> {
    fn of(&self, rung: usize) -> u32 {
        let fewer = self.fewer.iter().filter(|&&(level, _)| level <= rung + 1);
        fewer.fold(self.games, |games, &(_, fewer)| games.min(fewer))
    }
}

/// The matches, not yet played, as a level, its rival and their games. The place after the last level is the anchor:
/// `medium`, or in a solitaire the deal.
fn pairings(info: &Info, lengths: &Lengths) -> Vec<(usize, usize, u32)> {
    let (anchor, mut pairings) = (info.ladder.len(), Vec::new());
    let gaps = info.ladder.iter().map(|rung| rung.rating.abs_diff(MEDIUM));
    let reach = gaps.clone().min().unwrap_or(0).max(ANCHORS_REACH);
    for (rung, gap) in gaps.enumerate() {
        let games = lengths.of(rung);
        if info.is_solitaire() || gap <= reach {
            pairings.push((rung, anchor, games));
        }
        if !info.is_solitaire() {
            // A lopsided match says less for its time.
            let rivals = (1..=RIVALS.min(rung)).map(|down| (rung - down, down as u32));
            pairings.extend(rivals.map(|(rival, down)| (rung, rival, games.div_ceil(down * down))));
        }
    }
    pairings
}

pub fn report<G: Game>(arena: &Arena<G>, lengths: &Lengths) {
    let info = G::INFO;
    let levels = Bot::ladder(info).map(|(bot, _)| bot);
    let bots: Vec<_> = levels.chain([Bot::Medium]).map(Player::Bot).collect();
    // The intervals take the games to be independent, so no deal is used twice.
    let mut used = 0;
    let play = |(own, rival, games)| {
        let played = arena.after(used).play(bots[own], bots[rival], games);
        used += games;
        Match {
            players: [own, rival],
            games,
            points: played.iter().map(|game| game.score).sum(),
        }
    };
    let matches: Vec<Match> = pairings(info, lengths).into_iter().map(play).collect();
    let score = if info.is_solitaire() {
        "Won"
    } else {
        "Against the one below"
    };
    println!(
        "\n| Level | Figure | Listed | Measured | 95% interval | {score} | 95% interval | Games |"
    );
    println!("|--:|---|--:|--:|--:|--:|--:|--:|");
    for (rung, rating) in fit(bots.len(), &matches).into_iter().enumerate() {
        let own = || matches.iter().filter(|it| it.players.contains(&rung));
        let step = own().find(|it| info.is_solitaire() || it.players[1] + 1 == rung);
        println!(
            "| {} | {} | {} | {:.0} | {:.0}–{:.0} | {} | {} |",
            rung + 1,
            info.ladder[rung].figure,
            info.ladder[rung].rating,
            rating.points,
            rating.points - rating.margin,
            rating.points + rating.margin,
            step.map_or("|".to_owned(), |it| share(it.points, it.games.into())),
            own().map(|it| it.games).sum::<u32>(),
        );
    }
}
