//! What a host can choose about the club.

use cardfray_engine::{Refusal, refusal};
use cardfray_room::TokenHash;

const SHORTEST_JOIN_CODE: usize = 8;

#[derive(Clone, clap::Args)]
pub struct ClubSettings {
    #[arg(long)]
    pub no_lobby: bool,
    #[arg(long, value_name = "CODE", env = "CARDFRAY_JOIN_CODE", hide_env_values = true, value_parser = join_code)]
    pub join_code: Option<TokenHash>,
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    pub max_players: u32,
    #[arg(long, value_name = "N", default_value_t = 500)]
    pub max_offers: usize,
    #[arg(long, value_name = "N", default_value_t = 5_000)]
    pub max_entrants: usize,
    #[arg(long, value_name = "N", default_value_t = 50)]
    pub max_tournaments: u32,
}

/// A phone's keyboard adds capitals and spaces by itself.
pub fn join_code_hash(typed: &str) -> TokenHash {
    TokenHash::of(&typed.trim().to_lowercase())
}

fn join_code(text: &str) -> Result<TokenHash, Refusal> {
    let is_sound = text.trim().len() >= SHORTEST_JOIN_CODE
        && text
            .bytes()
            .all(|byte| byte == b' ' || byte.is_ascii_graphic());
    is_sound
        .then(|| join_code_hash(text))
        .ok_or_else(|| refusal!("host-bad-code", least = SHORTEST_JOIN_CODE))
}
