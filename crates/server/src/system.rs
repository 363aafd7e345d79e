//! Ids, tokens and deals from the operating system's random numbers.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::error::{Error, Result};

pub fn bytes<const N: usize>() -> Result<[u8; N]> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(Error::internal)?;
    Ok(bytes)
}

/// `N` characters of five bits each, without the letters that are misread as digits.
pub fn word<const N: usize>() -> Result<String> {
    const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    Ok(bytes::<N>()?
        .iter()
        .map(|byte| char::from(ALPHABET[usize::from(byte % 32)]))
        .collect())
}

/// All that is kept of a seat's token. Tokens have 160 random bits, so a plain hash cannot be searched backwards, and
/// the time that a comparison of hashes takes says nothing about them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash(#[serde(with = "hex")] [u8; 32]);

impl TokenHash {
    pub fn of(token: &str) -> TokenHash {
        TokenHash(Sha256::digest(token).into())
    }
}

pub fn token() -> Result<(String, TokenHash)> {
    word::<32>().map(|token| (token.clone(), TokenHash::of(&token)))
}
