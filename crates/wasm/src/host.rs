//! What JavaScript supplies.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn get_random_values(bytes: &mut [u8]);

    /// In milliseconds.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;

    /// Only a worker that thinks has it.
    #[wasm_bindgen(js_name = reportProgress)]
    pub fn report_progress(done: usize, of: usize);
}

pub fn entropy(bytes: &mut [u8]) -> cardfray_room::Result<()> {
    get_random_values(bytes);
    Ok(())
}
