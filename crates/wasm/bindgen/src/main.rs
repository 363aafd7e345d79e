//! Writes `bindings.js` and `bindings_bg.wasm` for a WebAssembly module. `scripts/site` runs it.

use anyhow::bail;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        bail!("give the module, and a folder for its bindings");
    };
    Bindgen::new()
        .input_path(module)
        .out_name("bindings")
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder)
}
