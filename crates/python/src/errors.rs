//! Refusals as Python exceptions.

use cardfray_engine::{Message, Refusal};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

pyo3::create_exception!(
    cardfray,
    IllegalAction,
    PyValueError,
    "An action or move that the rules refuse. Nothing has changed."
);

/// A reason that only Python gives. Python always speaks English, so no catalogue has it.
pub fn because(reason: impl ToString) -> Refusal {
    Message::plain(reason.to_string()).into()
}

pub fn refused<R: Into<Refusal>>(refusal: R) -> PyErr {
    PyValueError::new_err(refusal.into().to_string())
}

pub fn illegal(refusal: Refusal) -> PyErr {
    IllegalAction::new_err(refusal.to_string())
}
