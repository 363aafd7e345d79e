//! `cardfray._native`: the games for Python. Seats count from 0 here, as array indices do.

mod batch;
mod episode;
mod games;
mod picture;
mod state;
mod story;

use cardfray_engine::Refusal;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

pyo3::create_exception!(
    cardfray,
    IllegalAction,
    PyValueError,
    "An action or move that the rules refuse. Nothing has changed."
);

fn refused<R: Into<Refusal>>(refusal: R) -> PyErr {
    PyValueError::new_err(refusal.into().to_string())
}

fn illegal(refusal: Refusal) -> PyErr {
    IllegalAction::new_err(refusal.to_string())
}

#[pymodule(name = "_native")]
fn native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("TICK_MS", episode::TICK)?;
    module.add("IllegalAction", module.py().get_type::<IllegalAction>())?;
    module.add_function(wrap_pyfunction!(games::games, module)?)?;
    module.add_function(wrap_pyfunction!(games::describe, module)?)?;
    module.add_function(wrap_pyfunction!(games::check_bot, module)?)?;
    module.add_class::<state::State>()?;
    module.add_class::<batch::Batch>()
}
