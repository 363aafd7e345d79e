//! Where the makers of weights, puzzles and daily deals put what they make.

/// Writes a file of the game's folder.
pub fn store(name: &str, contents: impl AsRef<[u8]>) {
    std::fs::write(
        format!("{}/src/card_capture/{name}", env!("CARGO_MANIFEST_DIR")),
        contents,
    )
    .unwrap();
}
