//! The functions that JavaScript calls, and those that it supplies.
//!
//! Rust counts naming a symbol as unsafe, since two could clash. Nothing else here is: the buffer
//! is an ordinary vector, which JavaScript reads and writes between calls.
#![allow(unsafe_code)]

use std::cell::RefCell;

use crate::tables::Tables;

#[link(wasm_import_module = "host")]
#[cfg(target_family = "wasm")]
unsafe extern "C" {
    safe fn random_word() -> u32;
    pub safe fn report_progress(done: usize, of: usize);
}

// Elsewhere the crate is only compiled to be checked, and has no host.
#[cfg(not(target_family = "wasm"))]
fn random_word() -> u32 {
    std::process::abort()
}

#[cfg(not(target_family = "wasm"))]
pub fn report_progress(_done: usize, _of: usize) {}

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    static TABLES: RefCell<Tables> = RefCell::default();
}

/// Gives the buffer this length, and returns its address.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the command in the buffer with its outcome, and returns that one's length.
#[unsafe(no_mangle)]
extern "C" fn run() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = TABLES.with_borrow_mut(|tables| crate::command::run(tables, buffer));
        buffer.len()
    })
}

pub fn entropy(bytes: &mut [u8]) -> cardfray_room::Result<()> {
    for part in bytes.chunks_mut(4) {
        part.copy_from_slice(&random_word().to_le_bytes()[..part.len()]);
    }
    Ok(())
}
