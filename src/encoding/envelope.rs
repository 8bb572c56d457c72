//! The form of every stored value and link from version 2 on: a sealed list of tagged fields.
//!
//! The list can grow. A reader passes over an optional field that it does not know. An essential
//! field that it does not know, or a name that is not among its choices, marks the whole value as
//! a newer release's. That is never confused with damage, which the seal's checksum catches.

use serde::{Deserialize, Serialize};

use super::{Tag, codec, tags::LAST_ESSENTIAL};
use crate::{named::Named, prelude::*};

const VERSION: u8 = 2;
/// Tags from here up are for optional fields.
const FIRST_OPTIONAL: u8 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadError {
    Damaged,
    /// Whole, but written by a later release.
    Newer,
}

#[derive(Clone, Debug, Default)]
pub struct Envelope {
    count: u64,
    /// Each field's tag, and the length and the bytes of its value, all as postcard.
    fields: Vec<u8>,
}

impl Envelope {
    pub fn open(text: &str) -> Result<Self, ReadError> {
        let bytes = codec::unseal(text).ok_or(ReadError::Damaged)?;
        let (count, fields) = match bytes.split_first() {
            Some((&VERSION, rest)) => codec::take(rest).ok_or(ReadError::Damaged)?,
            Some((&version, _)) if version > VERSION => return Err(ReadError::Newer),
            _ => return Err(ReadError::Damaged),
        };
        let (mut rest, mut is_newer) = (fields, false);
        for _ in 0..count {
            let (tag, _) = next_field(&mut rest).ok_or(ReadError::Damaged)?;
            is_newer |= (LAST_ESSENTIAL + 1..FIRST_OPTIONAL).contains(&tag);
        }
        match (rest, is_newer) {
            ([], false) => Ok(Self { count, fields: fields.into() }),
            ([], true) => Err(ReadError::Newer),
            _ => Err(ReadError::Damaged),
        }
    }

    pub fn seal(&self) -> String {
        codec::seal([&[VERSION], &codec::to_bytes(&self.count)[..], &self.fields].concat())
    }

    pub fn put<T: Serialize + ?Sized>(&mut self, tag: Tag, value: &T) {
        self.put_encoded(tag, &codec::to_bytes(value));
    }

    fn put_encoded(&mut self, tag: Tag, value: &[u8]) {
        self.count += 1;
        for part in [&[tag as u8], &codec::to_bytes(&(value.len() as u64))[..], value] {
            self.fields.extend_from_slice(part);
        }
    }

    pub fn put_number(&mut self, tag: Tag, number: Option<u64>) {
        if let Some(number) = number {
            self.put(tag, &number);
        }
    }

    pub fn put_text(&mut self, tag: Tag, text: Option<&str>) {
        if let Some(text) = text {
            self.put(tag, text);
        }
    }

    /// A flag is set by being there.
    pub fn put_flag(&mut self, tag: Tag, is_set: bool) {
        if is_set {
            self.put_encoded(tag, &[]);
        }
    }

    /// A choice goes by its name, and the default is left out.
    pub fn put_choice(&mut self, tag: Tag, choice: impl Named) {
        if choice.index() != 0 {
            self.put(tag, choice.name());
        }
    }

    /// Fails if the field is there and is not of this type.
    pub fn optional<'a, T: Deserialize<'a>>(&'a self, tag: Tag) -> Result<Option<T>, ReadError> {
        self.bytes(tag).map(|bytes| codec::from_bytes(bytes).ok_or(ReadError::Damaged)).transpose()
    }

    /// Fails if the field is missing or is not of this type.
    pub fn required<'a, T: Deserialize<'a>>(&'a self, tag: Tag) -> Result<T, ReadError> {
        self.optional(tag)?.ok_or(ReadError::Damaged)
    }

    /// As [`Self::required`]. All numbers are read as one type, which keeps the opening small.
    /// Fails also if it is too large.
    pub fn number<T: TryFrom<u64>>(&self, tag: Tag) -> Result<T, ReadError> {
        self.required::<u64>(tag)?.try_into().map_err(|_| ReadError::Damaged)
    }

    pub fn flag(&self, tag: Tag) -> bool {
        self.bytes(tag).is_some()
    }

    pub fn choice<T: Named>(&self, tag: Tag) -> Result<T, ReadError> {
        match self.optional(tag)? {
            Some(name) => T::from_name(name).ok_or(ReadError::Newer),
            None => Ok(T::ALL[0]),
        }
    }

    fn bytes(&self, tag: Tag) -> Option<&[u8]> {
        let mut rest = &self.fields[..];
        core::iter::from_fn(|| next_field(&mut rest))
            .find(|field| field.0 == tag as u8)
            .map(|field| field.1)
    }
}

fn next_field<'a>(rest: &mut &'a [u8]) -> Option<(u8, &'a [u8])> {
    let (&tag, after_tag) = rest.split_first()?;
    let (length, after_length) = codec::take::<u64>(after_tag)?;
    let value;
    (value, *rest) = after_length.split_at_checked(length.try_into().ok()?)?;
    Some((tag, value))
}
