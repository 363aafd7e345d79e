//! Which games a simulation plays.

use std::ops::Range;

use cardfray_engine::{Bot, Info, Refusal, Setup, msg};
use serde::{Deserialize, Serialize};

use crate::axis::{Axis, combinations};
use crate::game::{PlayGame, player_of};
use crate::matchup::{Matchup, Role};

const MAX_CELLS: usize = 256;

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

/// The values of one setting, and the index of each one's matchup. The rest are held against the first.
#[derive(Clone, Debug)]
pub(crate) struct Contrast {
    pub axis: Axis,
    pub matchups: Vec<usize>,
}

/// Every combination of some settings.
#[derive(Clone, Debug, Default)]
pub(crate) struct Grid {
    pub axes: Vec<Axis>,
    /// The index of each combination's matchup. The last axis changes fastest.
    pub cells: Vec<usize>,
}

/// A checked [`Request`].
///
/// ```
/// use cardfray_lab::{Plan, Request};
///
/// let request = Request { game: "Twelve Man Combat".to_owned(), ..Request::default() };
/// assert_eq!(Plan::new(request.clone()).unwrap().info().id, "twelve-man-combat");
///
/// cardfray_words::default_to_english();
/// let rules = vec![("men".to_owned(), "13".to_owned())];
/// let refusal = Plan::new(Request { rules, ..request }).unwrap_err();
/// assert!(refusal.to_string().contains("from 1 to 12"));
/// ```
#[derive(Clone, Debug)]
pub struct Plan {
    pub(crate) request: Request,
    pub(crate) play: PlayGame,
    /// The first is the one that the request names.
    pub(crate) matchups: Vec<Matchup>,
    pub(crate) contrasts: Vec<Contrast>,
    /// The ladder's matchups, each with the stronger bot first.
    pub(crate) ladder_pairings: Vec<usize>,
    pub(crate) grid: Grid,
    /// The control's matchup, and then one for each of the game's optional moves.
    pub(crate) forbidding: Vec<usize>,
    pub(crate) forbid_games: u64,
}

impl Plan {
    /// Unless [`with_forbid_games`](Plan::with_forbid_games) says otherwise.
    pub const FORBID_GAMES: u64 = 2000;

    pub fn new(mut request: Request) -> Result<Plan, Refusal> {
        let info = cardfray_games::find(&request.game)?;
        if request.bots.is_empty() {
            request.bots = vec![Bot::Medium.to_string(); info.min_players];
        }
        let (bots, ladder) = (
            read_bots(&mut request.bots, info)?,
            read_bots(&mut request.ladder, info)?,
        );
        if !(info.min_players..=info.max_players).contains(&bots.len()) {
            return Err(Refusal::new(msg!(
                "lab-one-bot-a-seat",
                game = info.title(),
                players = info.players(),
                given = bots.len()
            )));
        }
        let setup = Setup::new(info, bots.len(), request.rules.clone())?;
        request.game = info.id.to_owned();
        let mut plan = Plan {
            request,
            play: player_of(info)?,
            matchups: vec![Matchup::new(setup, bots)],
            contrasts: Vec::new(),
            ladder_pairings: Vec::new(),
            grid: Grid::default(),
            forbidding: Vec::new(),
            forbid_games: Plan::FORBID_GAMES,
        };
        for (key, values) in plan.request.compare.clone() {
            plan.add_contrast(&key, &values)?;
        }
        plan.add_ladder(&ladder);
        plan.add_forbidden_moves();
        Ok(plan)
    }

    /// These matchups of the same game, and nothing else.
    pub(crate) fn only(&self, matchups: Vec<Matchup>) -> Plan {
        Plan {
            request: self.request.clone(),
            play: self.play,
            matchups,
            contrasts: Vec::new(),
            ladder_pairings: Vec::new(),
            grid: Grid::default(),
            forbidding: Vec::new(),
            forbid_games: Plan::FORBID_GAMES,
        }
    }

    pub fn info(&self) -> &'static Info {
        self.named().setup.info()
    }

    pub(crate) fn named(&self) -> &Matchup {
        &self.matchups[0]
    }

    /// Also plays every combination of these settings, on the same deals. Each is a house rule or `players`, and
    /// its values: `A,B`, a range `1..5`, or nothing for them all.
    pub fn with_grid(mut self, settings: &[(String, String)]) -> Result<Plan, Refusal> {
        let axes = Axis::read_distinct(self.info(), settings)?;
        let size = axes.iter().fold(1, |size: usize, axis| {
            size.saturating_mul(axis.values.len())
        });
        if size > MAX_CELLS {
            return Err(Refusal::new(msg!(
                "lab-grid-too-large",
                size,
                most = MAX_CELLS
            )));
        }
        let mut cells = Vec::new();
        if !axes.is_empty() {
            for settings in combinations(&axes) {
                cells.push(self.add(self.named().varied(&settings)?));
            }
        }
        self.grid = Grid { axes, cells };
        Ok(self)
    }

    /// For a report, each optional kind of move is forbidden in the games with an index below this.
    pub fn with_forbid_games(mut self, games: u64) -> Plan {
        self.forbid_games = games;
        for matchup in &mut self.matchups {
            if matchup.role != Role::Asked {
                matchup.limit = games;
            }
        }
        self
    }

    /// Each matchup that is held against another, after that other: first the compared values, then the
    /// forbidden moves.
    pub(crate) fn pairs(&self) -> Vec<(usize, usize)> {
        let against_first = |matchups: &Vec<usize>| {
            let others = matchups.iter().skip(1);
            others
                .map(|&other| (matchups[0], other))
                .collect::<Vec<_>>()
        };
        let compared = self.contrasts.iter().map(|contrast| &contrast.matchups);
        compared
            .chain([&self.forbidding])
            .flat_map(against_first)
            .collect()
    }

    fn add_contrast(&mut self, key: &str, values: &str) -> Result<(), Refusal> {
        let axis = Axis::read(self.info(), key, values)?;
        let mut matchups = Vec::new();
        for value in &axis.values {
            matchups.push(self.add(self.named().varied(&[(axis.key, value)])?));
        }
        if matchups.len() < 2 {
            return Err(Refusal::new(msg!("lab-needs-two-values", key = axis.key)));
        }
        self.contrasts.push(Contrast { axis, matchups });
        Ok(())
    }

    fn add_forbidden_moves(&mut self) {
        let (setup, kinds) = (self.named().setup, self.info().study.optional_moves.len());
        let control = (kinds > 0).then_some(Role::Control);
        for role in control.into_iter().chain((0..kinds).map(Role::Forbidden)) {
            let matchup = self.add(Matchup {
                setup,
                bots: vec![Bot::Medium; setup.players()],
                limit: self.forbid_games,
                role,
            });
            self.forbidding.push(matchup);
        }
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
                let pairing = self.add(Matchup {
                    limit,
                    ..Matchup::new(setup, bots)
                });
                self.ladder_pairings.push(pairing);
            }
        }
    }

    /// The matchup's index. One that is planned already is not played twice.
    fn add(&mut self, new: Matchup) -> usize {
        let same = |old: &Matchup| {
            old.role == new.role && old.bots == new.bots && old.rules() == new.rules()
        };
        self.matchups.iter().position(same).unwrap_or_else(|| {
            self.matchups.push(new);
            self.matchups.len() - 1
        })
    }

    /// The command line that plays these games again. Every word of it has been checked, so none needs quoting.
    pub(crate) fn command(&self, games: &Range<u64>) -> String {
        let Request {
            game,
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
        let bots: Vec<String> = self.named().bots.iter().map(Bot::to_string).collect();
        words.push(format!("--bots {} --seed {seed}", bots.join(",")));
        words.extend(
            self.named()
                .rules()
                .iter()
                .map(|rule| format!("--rule {rule}")),
        );
        words.extend(
            self.contrasts
                .iter()
                .map(|contrast| format!("--compare {}", contrast.axis)),
        );
        words.extend(self.grid.axes.iter().map(|axis| format!("--grid {axis}")));
        if self.forbid_games != Plan::FORBID_GAMES {
            words.push(format!("--forbid-games {}", self.forbid_games));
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
fn read_bots(names: &mut Vec<String>, info: &Info) -> Result<Vec<Bot>, Refusal> {
    let bots: Vec<Bot> = names
        .iter()
        .map(|name| Bot::named(name, info))
        .collect::<Result<_, _>>()?;
    *names = bots.iter().map(Bot::to_string).collect();
    Ok(bots)
}
