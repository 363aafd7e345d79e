//! Cardfray's games, a folder each.

mod registry;

pub use registry::{Visitor, find};

registry::register! {
}
