//! Which games a simulation plays.

use std::ops::Range;

use cardfray_engine::{Bot, Info, MAX_SEATS, Refusal, Setup, Words};
use serde::{Deserialize, Serialize};

use crate::game::AnyGame;
use crate::matchup::Matchup;

const PLAYERS: &str = "players";

/// A simulation as a user asks for it, unchecked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub game: String,
    /// One for each seat.
    pub bots: Vec<String>,
    pub rules: Vec<(String, String)>,
    pub seed: u64,
    /// Each a house rule or `players`, and its values with commas between them.
    pub compare: Vec<(String, String)>,
    /// Bots that each meet all those before them.
    pub ladder: Vec<String>,
    /// The ladder plays only the games with an index below this.
    pub ladder_games: u64,
}

/// The values of one setting, each with the index of its matchup. The first is the one that the rest are held against.
#[derive(Clone, Debug)]
pub(crate) struct Contrast {
    pub key: String,
    pub values: Vec<(String, usize)>,
}

/// A checked [`Request`].
///
/// ```
/// use cardfray_lab::{Plan, Request};
///
/// let request = Request { game: "Twelve Man Combat".to_owned(), ..Request::default() };
/// assert_eq!(Plan::new(request.clone()).unwrap().info().id, "twelve-man-combat");
///
/// let rules = vec![("men".to_owned(), "13".to_owned())];
/// let refusal = Plan::new(Request { rules, ..request }).unwrap_err();
/// assert!(refusal.to_string().contains("from 1 to 12"));
/// ```
#[derive(Clone, Debug)]
pub struct Plan {
    pub(crate) request: Request,
    pub(crate) game: AnyGame,
    /// The first is the one that the request names.
    pub(crate) matchups: Vec<Matchup>,
    pub(crate) contrasts: Vec<Contrast>,
    /// The ladder's matchups, each with the stronger bot first.
    pub(crate) ladder_pairings: Vec<usize>,
}

impl Plan {
    pub fn new(mut request: Request) -> Result<Plan, Refusal> {
        let info = cardfray_games::find(&request.game)?;
        if request.bots.is_empty() {
            request.bots = vec![Bot::Medium.to_string(); info.min_players];
        }
        let (bots, ladder) = (
            read_bots(&mut request.bots)?,
            read_bots(&mut request.ladder)?,
        );
        if !(info.min_players..=info.max_players).contains(&bots.len()) {
            let (title, players, given) = (info.title, info.players_text(), bots.len());
            return Err(Refusal::new(format!(
                "{title} is for {players}, so name one bot a seat, not {given}"
            )));
        }
        let setup = Setup::new(info, bots.len(), request.rules.clone())?;
        request.game = info.id.to_owned();
        let named = Matchup {
            setup,
            bots,
            limit: u64::MAX,
        };
        let mut plan = Plan {
            request,
            game: AnyGame::of(info)?,
            matchups: vec![named],
            contrasts: Vec::new(),
            ladder_pairings: Vec::new(),
        };
        for (key, values) in plan.request.compare.clone() {
            plan.add_contrast(
                &key.trim().to_ascii_lowercase(),
                &values.to_ascii_lowercase(),
            )?;
        }
        plan.add_ladder(&ladder);
        Ok(plan)
    }

    pub fn info(&self) -> &'static Info {
        self.named().setup.info()
    }

    pub(crate) fn named(&self) -> &Matchup {
        &self.matchups[0]
    }

    /// For each compared value but the first: the matchup that it is held against, and its own.
    pub(crate) fn pairs(&self) -> Vec<(usize, usize)> {
        let pairs = |contrast: &Contrast| {
            contrast.values[1..]
                .iter()
                .map(|(_, matchup)| (contrast.values[0].1, *matchup))
                .collect::<Vec<_>>()
        };
        self.contrasts.iter().flat_map(pairs).collect()
    }

    fn add_contrast(&mut self, key: &str, values: &str) -> Result<(), Refusal> {
        let mut contrast = Contrast {
            key: key.to_owned(),
            values: Vec::new(),
        };
        for value in values.split(',').map(str::trim) {
            let Matchup {
                mut bots, limit, ..
            } = self.named().clone();
            let mut rules = self.request.rules.clone();
            if key == PLAYERS {
                let players = Words::read_number(value, PLAYERS, 1..=MAX_SEATS as i64)?;
                bots.resize(players as usize, bots[bots.len() - 1]);
            } else {
                rules.retain(|(other, _)| !other.trim().eq_ignore_ascii_case(key));
                rules.push((key.to_owned(), value.to_owned()));
            }
            let setup = Setup::new(self.info(), bots.len(), rules)?;
            contrast
                .values
                .push((value.to_owned(), self.add(Matchup { setup, bots, limit })));
        }
        if contrast.values.len() < 2 {
            return Err(Refusal::new(format!(
                "a comparison needs two values or more, as in {key}=A,B"
            )));
        }
        self.contrasts.push(contrast);
        Ok(())
    }

    fn add_ladder(&mut self, ladder: &[Bot]) {
        let (setup, limit) = (self.named().setup, self.request.ladder_games);
        for (place, &stronger) in ladder.iter().enumerate() {
            let rivals = if setup.players() == 1 {
                &ladder[..1]
            } else {
                &ladder[..place]
            };
            for &weaker in rivals {
                let mut bots = vec![stronger];
                bots.resize(setup.players(), weaker);
                let pairing = self.add(Matchup { setup, bots, limit });
                self.ladder_pairings.push(pairing);
            }
        }
    }

    /// The matchup's index. One that is planned already is not played twice.
    fn add(&mut self, new: Matchup) -> usize {
        let same = |old: &Matchup| old.bots == new.bots && old.rules() == new.rules();
        self.matchups.iter().position(same).unwrap_or_else(|| {
            self.matchups.push(new);
            self.matchups.len() - 1
        })
    }

    /// The command line that plays these games again. Every word of it has been checked, so none needs quoting.
    pub(crate) fn command(&self, games: &Range<u64>) -> String {
        let Request {
            game,
            bots,
            seed,
            ladder,
            ladder_games,
            ..
        } = &self.request;
        let mut words = vec![format!(
            "cardfray simulate {game} --games {}",
            games.end - games.start
        )];
        words.extend((games.start > 0).then(|| format!("--from {}", games.start)));
        words.push(format!("--bots {} --seed {seed}", bots.join(",")));
        words.extend(
            self.named()
                .rules()
                .iter()
                .map(|rule| format!("--rule {rule}")),
        );
        for Contrast { key, values } in &self.contrasts {
            let values: Vec<&str> = values.iter().map(|(value, _)| value.as_str()).collect();
            words.push(format!("--compare {key}={}", values.join(",")));
        }
        if !ladder.is_empty() {
            words.push(format!(
                "--ladder={} --ladder-games {ladder_games}",
                ladder.join(",")
            ));
        }
        words.join(" ")
    }
}

/// Reads the names, and gives each its plain spelling.
fn read_bots(names: &mut Vec<String>) -> Result<Vec<Bot>, Refusal> {
    let bots: Vec<Bot> = names
        .iter()
        .map(|name| name.parse())
        .collect::<Result<_, _>>()?;
    *names = bots.iter().map(Bot::to_string).collect();
    Ok(bots)
}
