//! Values as ASCII: postcard, then a checksum, in URL-safe base64.
//!
//! The checksum makes damage show as a value that cannot be read, not as a different value.

use ct_codecs::{Base64UrlSafeNoPadding as Base64, Decoder, Encoder};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::prelude::*;

pub fn decode<T: DeserializeOwned>(text: &str) -> Option<T> {
    from_bytes(&unseal(text)?)
}

pub fn to_bytes<T: Serialize + ?Sized>(value: &T) -> Vec<u8> {
    // Writing to a vector fails only for a sequence of unknown length, and no format has one.
    postcard::to_extend(value, Vec::new()).unwrap_or_default()
}

/// `None` unless the value takes up all of the bytes.
pub fn from_bytes<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    take(bytes).and_then(|(value, rest)| rest.is_empty().then_some(value))
}

/// The value at the start of the bytes, and those after it.
pub fn take<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<(T, &'a [u8])> {
    postcard::take_from_bytes(bytes).ok()
}

/// FNV-1a, 64 bits.
pub fn hash(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    (hash(bytes) as u32).to_le_bytes()
}

pub fn seal(mut bytes: Vec<u8>) -> String {
    bytes.extend_from_slice(&checksum(&bytes));
    let mut text = vec![0; bytes.len() * 2];
    Base64::encode_to_str(&mut text, bytes).unwrap_or_default().into()
}

pub fn unseal(text: &str) -> Option<Vec<u8>> {
    let mut bytes = vec![0; text.len()];
    let (payload, sum) = Base64::decode(&mut bytes, text, None).ok()?.split_last_chunk()?;
    (checksum(payload) == *sum).then(|| payload.to_vec())
}
