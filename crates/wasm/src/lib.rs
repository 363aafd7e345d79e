//! Rooms for a browser with no server. `assets/site/engine.js` is the other side.

mod command;
mod dispatch;
mod host;
mod reply;
mod routes;
mod tables;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
#[derive(Default)]
pub struct Rooms(tables::Tables);

#[wasm_bindgen]
impl Rooms {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Rooms {
        Rooms::default()
    }

    /// Takes a command as JSON, and returns its outcome as a line of JSON followed by a body. Store
    /// the outcome's revisions before passing the body on.
    pub fn run(&mut self, command: &str, body: &[u8]) -> Vec<u8> {
        dispatch::run(&mut self.0, command, body)
    }
}
