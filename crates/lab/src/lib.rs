//! Many games at once: simulation, statistics and reports.
