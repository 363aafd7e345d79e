//! Rooms for a browser with no server. `assets/site/engine.js` is the other side.
//!
//! The worker sends a command and gets an outcome, each as a line of JSON followed by a body. It
//! stores the outcome's revisions before it passes the body on.

mod command;
mod host;
mod reply;
mod routes;
mod tables;
