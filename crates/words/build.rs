//! Chooses the folder that games' own catalogues and rules pages are read from.

use std::path::Path;
use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let out = env::var("OUT_DIR")?;
    let sources = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../games/src");
    println!("cargo::rerun-if-changed=build.rs");
    // A debug build reads the files where they are. A release embeds a whole folder, so it gets one of words alone.
    let folder = if env::var("PROFILE")? == "release" {
        println!("cargo::rerun-if-changed=languages");
        println!("cargo::rerun-if-changed=../games/src");
        let copies = Path::new(&out).join("games");
        copy_words(&sources, &copies)?;
        copies
    } else {
        sources
    };
    let declaration = format!("#[derive(Embed)] #[folder = {folder:?}] struct Games;");
    Ok(fs::write(Path::new(&out).join("games.rs"), declaration)?)
}

fn copy_words(games: &Path, copies: &Path) -> Result<(), Box<dyn Error>> {
    // There is none in a first build.
    let _ = fs::remove_dir_all(copies);
    for game in fs::read_dir(games)? {
        let Ok(files) = fs::read_dir(game?.path()) else {
            continue;
        };
        for file in files {
            let path = file?.path();
            if path
                .extension()
                .is_some_and(|kind| kind == "ftl" || kind == "md")
            {
                let copy = copies.join(path.strip_prefix(games)?);
                fs::create_dir_all(copy.parent().unwrap_or(copies))?;
                fs::copy(path, copy)?;
            }
        }
    }
    Ok(())
}
