//! A game's handout: the steps of a first game and the rulings, for people with real cards. `docs/rulings.md` gives the
//! formats. Its pictures are positions of the real game, worked out here so that a page needs no engine to show them.

mod passages;
mod picture;
mod rulings;
mod steps;

use std::collections::BTreeMap;

use cardfray_engine::Info;
use cardfray_words::{Locale, Pattern};
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::assets;
use crate::words::Reader;

/// What is wrong with a game's own files, which is for their author.
type Fault = String;

/// The names of a game's two files, and of their catalogues.
const FIRST_GAME: &str = "first-game";
const RULINGS: &str = "rulings";

/// As JSON, for `assets/handout/handout.js`.
pub fn json(locale: &'static Locale, game: &'static Info) -> Result<String, Fault> {
    let catalogues =
        [FIRST_GAME, RULINGS].map(|name| format!("games/{}/{name}", game.id.replace('-', "_")));
    let entries: BTreeMap<&str, &Pattern> = locale
        .entries()
        .into_iter()
        .filter(|(_, entry)| catalogues.contains(&entry.catalogue))
        .map(|(id, entry)| (id, &entry.pattern))
        .collect();
    let reader = Reader(locale);
    let handout = json!({
        "entries": entries,
        "steps": steps::json(reader, game, read(game, FIRST_GAME)?)?,
        "rulings": rulings::json(reader, game, read(game, RULINGS)?)?,
    });
    Ok(handout.to_string())
}

/// A game need not have the file.
fn read<T: DeserializeOwned>(game: &Info, name: &str) -> Result<T, Fault> {
    let file = assets::game_file(game, &format!("{name}.toml"));
    let text = file.map(|file| file.data).unwrap_or_default();
    toml::from_slice(&text).map_err(|fault| format!("{name}.toml: {fault}"))
}

#[cfg(test)]
mod tests {
    use cardfray_words::LANGUAGES;

    #[test]
    fn every_handout_fits_the_engine_and_the_rules_page_in_every_language() {
        for game in cardfray_games::ALL {
            for locale in &LANGUAGES {
                let fault = super::json(locale, game).err();
                assert_eq!(fault, None, "{} in {}", game.id, locale.tag);
            }
        }
    }
}
