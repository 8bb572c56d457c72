//! Values as ASCII: postcard, then a checksum, in URL-safe base64.
//!
//! The checksum makes damage show as a value that cannot be read, not as a different value.

use base64ct::{Base64UrlUnpadded, Encoding};
use serde::{Serialize, de::DeserializeOwned};

pub fn encode<T: Serialize>(value: &T) -> String {
    seal(to_bytes(value))
}

pub fn decode<T: DeserializeOwned>(text: &str) -> Option<T> {
    from_bytes(&unseal(text)?)
}

pub(super) fn to_bytes<T: Serialize + ?Sized>(value: &T) -> Vec<u8> {
    // Writing to a vector fails only for a sequence of unknown length, and no format has one.
    postcard::to_allocvec(value).unwrap_or_default()
}

/// `None` unless the value takes up all of the bytes.
pub(super) fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    match postcard::take_from_bytes(bytes) {
        Ok((value, [])) => Some(value),
        _ => None,
    }
}

/// FNV-1a, 64 bits.
pub(crate) fn hash(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    (hash(bytes) as u32).to_le_bytes()
}

pub fn seal(mut bytes: Vec<u8>) -> String {
    bytes.extend_from_slice(&checksum(&bytes));
    Base64UrlUnpadded::encode_string(&bytes)
}

pub fn unseal(text: &str) -> Option<Vec<u8>> {
    let bytes = Base64UrlUnpadded::decode_vec(text).ok()?;
    let (payload, sum) = bytes.split_last_chunk()?;
    (checksum(payload) == *sum).then(|| payload.to_vec())
}
