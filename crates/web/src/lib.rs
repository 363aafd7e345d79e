//! What the browser gets: pages and assets, embedded in the binary.

/// Every route outside the API.
pub fn pages() -> axum::Router {
    axum::Router::new()
}
