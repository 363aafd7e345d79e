//! `cardfray._native`: the games for Python. Seats count from 0 here, as array indices do.

mod any_episode;
mod arguments;
mod batch;
mod encoding;
mod episode;
mod errors;
mod examples;
mod games;
mod history;
mod masks;
mod recall;
mod render;
mod state;

use pyo3::prelude::*;

/// The system's allocator gives a batch's arrays back to the kernel at every step, which costs a quarter of its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[pymodule(name = "_native")]
fn native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    cardfray_words::default_to_english();
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("TICK_MS", episode::TICK)?;
    module.add("MAX_RECORD_BYTES", cardfray_table::record::MAX_BYTES)?;
    module.add(
        "IllegalAction",
        module.py().get_type::<errors::IllegalAction>(),
    )?;
    module.add_function(wrap_pyfunction!(games::games, module)?)?;
    module.add_function(wrap_pyfunction!(games::describe, module)?)?;
    module.add_function(wrap_pyfunction!(games::phrases, module)?)?;
    module.add_function(wrap_pyfunction!(arguments::check_bot, module)?)?;
    module.add_function(wrap_pyfunction!(arguments::check_keywords, module)?)?;
    module.add_function(wrap_pyfunction!(arguments::check_seed, module)?)?;
    module.add_function(wrap_pyfunction!(examples::examples, module)?)?;
    module.add_function(wrap_pyfunction!(masks::pick_actions, module)?)?;
    module.add_class::<state::State>()?;
    module.add_class::<batch::Batch>()
}
