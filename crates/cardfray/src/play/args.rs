//! What `play` can be asked for.

use std::path::PathBuf;

use cardfray_room::StopSettings;

use crate::options;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "GAME|FILE")]
    pub(super) subject: PathBuf,
    #[arg(long, alias = "bot", value_name = "NAME,NAME", value_delimiter = ',')]
    pub(super) bots: Vec<String>,
    #[arg(long, value_name = "N")]
    pub(super) players: Option<usize>,
    #[arg(long, value_name = "N", value_parser = options::within(1..=u8::MAX))]
    pub(super) people: Option<u8>,
    #[arg(long = "name", value_name = "NAME")]
    pub(super) names: Vec<String>,
    #[arg(long, value_name = "N")]
    pub(super) seat: Option<usize>,
    #[command(flatten)]
    pub(super) rules: options::HouseRules,
    #[arg(long, value_name = "N")]
    pub(super) deal: Option<String>,
    #[arg(long, conflicts_with = "deal")]
    pub(super) winnable: bool,
    #[arg(long, value_name = "WHEN", value_enum, default_value_t)]
    pub(super) stops: Stops,
    #[arg(long, value_name = "FILE")]
    pub(super) save: Option<PathBuf>,
    #[arg(long, requires = "save")]
    pub(super) overwrite: bool,
}

/// When a person is asked, rather than have a pass played for them.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Stops {
    #[default]
    Usual,
    EndStep,
    Always,
}

impl From<Stops> for StopSettings {
    fn from(stops: Stops) -> StopSettings {
        let always = matches!(stops, Stops::Always);
        StopSettings {
            always,
            end_step: matches!(stops, Stops::EndStep),
            idle: always,
            brisk: false,
        }
    }
}
