//! Writes `bindings.js` for a WebAssembly module, and splits the module into a core and parts that share its memory and
//! its table of functions. `scripts/site` runs it, and `docs/browser.md` explains it.

mod module;
mod parts;
mod references;
mod writer;

use std::path::PathBuf;
use std::{env, fs};

use anyhow::bail;
use wasm_bindgen_cli_support::Bindgen;

use module::Module;
use references::References;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [linked, games, folder] = &arguments[..] else {
        bail!("give the module, the games' folder, and a folder for the bindings and the parts");
    };
    Bindgen::new()
        .input_path(linked)
        .out_name("bindings")
        .web(true)?
        .omit_default_module_path(true)
        .demangle(false)
        .generate(folder)?;

    let (linked, bound) = (
        fs::read(linked)?,
        fs::read(folder.join("bindings_bg.wasm"))?,
    );
    let references = References::read(&Module::read(&linked)?)?;
    let module = Module::read(&bound)?.with_calls()?;
    let parts = parts::divide(&module, &references, games)?;

    let folder = folder.join("parts");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir(&folder)?;
    let writer = writer::Writer::new(&module, &references, &parts)?;
    for part in &parts {
        let bytes = writer.write(part)?;
        wasmparser::validate(&bytes)?;
        fs::write(folder.join(format!("{}.wasm", part.name)), bytes)?;
        // To see why a part is large.
        let contents = part.contents(&module, &references);
        fs::write(folder.join(format!("{}.txt", part.name)), contents)?;
    }
    Ok(())
}
