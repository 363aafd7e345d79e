//! What `play` can be asked for.

use std::path::PathBuf;

use cardfray_room::StopSettings;

use crate::options;

#[derive(clap::Args)]
pub struct Args {
    /// A game from `cardfray games`, or a saved .fray record to go on with
    #[arg(value_name = "GAME|FILE")]
    pub(super) subject: PathBuf,
    /// Your opponents: random, easy, medium, hard or hard:ITERATIONS; the last fills any other seats [default: medium]
    #[arg(
        long,
        visible_alias = "bot",
        value_name = "NAME,NAME",
        value_delimiter = ','
    )]
    pub(super) bots: Vec<String>,
    /// How many seats there are [default: as few as will do]
    #[arg(long, value_name = "N")]
    pub(super) players: Option<usize>,
    /// How many people share this keyboard [default: 1, or one for each name]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    pub(super) people: Option<u8>,
    /// A person's name; may be repeated
    #[arg(long = "name", value_name = "NAME")]
    pub(super) names: Vec<String>,
    /// The first person's seat
    #[arg(long, value_name = "N")]
    pub(super) seat: Option<usize>,
    #[command(flatten)]
    pub(super) rules: options::HouseRules,
    /// Play this numbered deal
    #[arg(long, value_name = "N")]
    pub(super) deal: Option<String>,
    /// In a solitaire, play a deal that the hard bot wins without peeking
    #[arg(long, conflicts_with = "deal")]
    pub(super) winnable: bool,
    /// When to be asked, in a game with passes
    #[arg(long, value_enum, default_value_t)]
    pub(super) stops: Stops,
    /// Where to keep the game, which is saved after every move [default: in your data folder]
    #[arg(long, value_name = "FILE")]
    pub(super) save: Option<PathBuf>,
    /// Let --save replace a file that holds something else
    #[arg(long, requires = "save")]
    pub(super) overwrite: bool,
}

/// When a person is asked, rather than have a pass played for them.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Stops {
    /// At the moments that usually matter
    #[default]
    Usual,
    /// Also at the end of each opponent's turn
    EndStep,
    /// At every chance to act
    Always,
}

impl From<Stops> for StopSettings {
    fn from(stops: Stops) -> StopSettings {
        let always = matches!(stops, Stops::Always);
        StopSettings {
            always,
            end_step: matches!(stops, Stops::EndStep),
            idle: always,
        }
    }
}
