//! Code that the static site fetches only when it is wanted. `docs/browser.md` says how its WebAssembly is split.
//!
//! A part is named by one of these types, or by a game's.

/// What every page has.
pub enum Core {}
/// The endpoints that a first move does not need.
pub enum Extras {}
/// `hard`, hints, reviews and the solver. Each game has its own.
pub enum Search {}
/// The frozen bots, and the observations that programs ask for. It needs every game's [`Search`].
pub enum Frozen {}
pub enum Lessons {}
pub enum Puzzles {}
pub enum Daily {}
pub enum Lab {}
/// What only a host on a network runs. No browser fetches it.
pub enum Friends {}

/// Does `work`. On the site, the code and constants that only such calls lead to are fetched with `Part`, which
/// the splitter reads from this function's symbol.
#[cfg_attr(target_arch = "wasm32", inline(never))]
#[cfg_attr(not(target_arch = "wasm32"), inline(always))]
pub fn in_part<Part, T>(work: impl FnOnce() -> T) -> T {
    if cfg!(target_arch = "wasm32") {
        // Or the optimiser would move a constant result, such as a vtable, out into the caller.
        std::hint::black_box(work())
    } else {
        work()
    }
}
