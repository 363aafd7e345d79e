//! Ids, tokens and keys, made from random bytes that the driver supplies.

use cardfray_engine::{Rng, msg};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::error::{Error, Result};

/// Fills a buffer with bytes that nobody can predict.
pub type Entropy<'a> = &'a dyn Fn(&mut [u8]) -> Result<()>;

const TOKEN_LENGTHS: std::ops::RangeInclusive<usize> = 32..=256;

pub fn bytes<const N: usize>(entropy: Entropy) -> Result<[u8; N]> {
    let mut bytes = [0; N];
    entropy(&mut bytes)?;
    Ok(bytes)
}

/// `N` characters of five bits each, without the letters that are misread as digits.
fn word<const N: usize>(entropy: Entropy) -> Result<String> {
    const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    let letter = |byte: &u8| char::from(ALPHABET[usize::from(byte % 32)]);
    Ok(bytes::<N>(entropy)?.iter().map(letter).collect())
}

/// For a draw that must be fair, and is no secret once it is made.
pub fn lot(entropy: Entropy) -> Result<Rng> {
    Ok(Rng::new(u64::from_le_bytes(bytes(entropy)?)))
}

pub fn table_id(entropy: Entropy) -> Result<String> {
    word::<12>(entropy)
}

/// The secret in an invitation, or in a link to another device.
pub fn code(entropy: Entropy) -> Result<String> {
    word::<16>(entropy)
}

/// The token that a client has brought, or else a new one.
pub fn token(brought: Option<&str>, entropy: Entropy) -> Result<String> {
    let Some(token) = brought else {
        return word::<32>(entropy);
    };
    // It has to fit in a header.
    if !TOKEN_LENGTHS.contains(&token.len()) || !token.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(Error::illegal(msg!("room-bad-token")));
    }
    Ok(token.to_owned())
}

/// All that is kept of a seat's token. Tokens are long and random, so a plain hash cannot be
/// searched backwards, and the time that a comparison of hashes takes says nothing about them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash(#[serde(with = "hex")] [u8; 32]);

impl TokenHash {
    pub fn of(token: &str) -> TokenHash {
        TokenHash(Sha256::digest(token).into())
    }

    /// Stands for a player whose key has been checked. No token has this hash, since no text starts with this byte.
    pub fn of_player(id: &str) -> TokenHash {
        TokenHash(
            Sha256::new_with_prefix([0xFF])
                .chain_update(id)
                .finalize()
                .into(),
        )
    }

    pub fn to_hex(self) -> String {
        hex::encode(self.0)
    }
}
