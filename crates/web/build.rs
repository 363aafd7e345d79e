//! Chooses the folder that games' own files are served from.

use std::path::{Path, PathBuf};
use std::{env, error::Error, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut games = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../games/src");
    println!("cargo::rerun-if-changed=build.rs");
    // A debug build reads the files where they are. A release embeds its whole folder, so it gets
    // one without the games' code.
    if env::var("PROFILE")? == "release" {
        // The compiler notices a change to an embedded file, but not a new one.
        println!("cargo::rerun-if-changed=assets");
        println!("cargo::rerun-if-changed=../games/src");
        copy_web_folders(&games, &out.join("games"))?;
        games = out.join("games");
    }
    let declaration = format!("#[derive(Embed)] #[folder = {games:?}] struct Games;");
    Ok(fs::write(out.join("games.rs"), declaration)?)
}

fn copy_web_folders(from: &Path, to: &Path) -> io::Result<()> {
    if to.exists() {
        fs::remove_dir_all(to)?;
    }
    for game in fs::read_dir(from)? {
        let web = Path::new(&game?.file_name()).join("web");
        if from.join(&web).is_dir() {
            copy_folder(&from.join(&web), &to.join(&web))?;
        }
    }
    Ok(())
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        if from.join(&name).is_dir() {
            copy_folder(&from.join(&name), &to.join(&name))?;
        } else {
            fs::copy(from.join(&name), to.join(&name))?;
        }
    }
    Ok(())
}
