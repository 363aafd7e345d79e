//! What rooms need from the operating system.

use cardfray_room::{Error, Millis};

pub fn now() -> Millis {
    std::time::UNIX_EPOCH
        .elapsed()
        .map_or(0, |elapsed| elapsed.as_millis() as Millis)
}

pub fn entropy(bytes: &mut [u8]) -> Result<(), Error> {
    getrandom::fill(bytes).map_err(Error::internal)
}
