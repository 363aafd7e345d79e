//! A language's files. English keeps each game's in the game's own folder, and any other language under `games/`.

use std::borrow::Cow;

use rust_embed::{Embed, EmbeddedFile};

#[derive(Embed)]
#[folder = "languages"]
struct Languages;

// Declares `Games`, which has each `GAME/FILE`.
include!(concat!(env!("OUT_DIR"), "/games.rs"));

pub const ENGLISH: &str = "en";
const GAMES: &str = "games/";

/// `path` is from the language's folder.
pub fn read(tag: &str, path: &str) -> Option<String> {
    let EmbeddedFile { data, .. } = match path.strip_prefix(GAMES) {
        Some(own) if tag == ENGLISH => Games::get(own),
        _ => Languages::get(&format!("{tag}/{path}")),
    }?;
    String::from_utf8(Cow::into_owned(data)).ok()
}

/// The name of every catalogue, such as `pages/home` or `games/superjack/words`.
pub fn catalogues(tag: &str) -> Vec<String> {
    let folder = format!("{tag}/");
    let own = Languages::iter().filter_map(|path| Some(path.strip_prefix(&folder)?.to_owned()));
    let of_games = Games::iter().filter(|_| tag == ENGLISH);
    let paths = own.chain(of_games.map(|path| format!("{GAMES}{path}")));
    let mut names: Vec<String> = paths
        .filter_map(|path| Some(path.strip_suffix(".ftl")?.to_owned()))
        .collect();
    names.sort();
    names
}

pub fn page_path(game: &str, name: &str) -> String {
    format!("{GAMES}{}/{name}.md", game.replace('-', "_"))
}
