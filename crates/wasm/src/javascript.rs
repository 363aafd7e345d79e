//! What JavaScript supplies. `assets/site/supplies.js` says what each part does.

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Supplies;

    #[wasm_bindgen(method)]
    pub fn read(this: &Supplies, table: &str, first: f64) -> Promise;

    #[wasm_bindgen(method)]
    pub fn add(this: &Supplies, changes: &str) -> Promise;

    #[wasm_bindgen(method)]
    pub fn sleep(this: &Supplies, milliseconds: f64) -> Errand;

    #[wasm_bindgen(method)]
    pub fn think(
        this: &Supplies,
        order: &str,
        table: &str,
        revisions: f64,
        progress: &Function,
    ) -> Errand;

    /// Something under way that can be given up.
    pub type Errand;

    #[wasm_bindgen(method, getter)]
    pub fn done(this: &Errand) -> Promise;

    #[wasm_bindgen(method)]
    pub fn stop(this: &Errand);

    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn get_random_values(bytes: &mut [u8]);

    /// In milliseconds, from any start.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn steady_now() -> f64;
}

pub fn entropy(bytes: &mut [u8]) -> cardfray_room::Result<()> {
    get_random_values(bytes);
    Ok(())
}
