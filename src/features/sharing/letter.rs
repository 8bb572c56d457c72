//! A message for a chat, which is never longer than a chat allows.

use crate::{encoding::link::Timing, features::prelude::*};

/// Discord takes 2,000 characters. The rest is room for a word of the sender's own.
const LONGEST_MESSAGE: usize = 1900;

#[derive(Clone, Default)]
pub struct Letter {
    pub(super) message: Delivery,
    /// The message that did not fit, and what to say of the one that stands in for it.
    pub(super) too_long: Option<(Delivery, Phrase)>,
}

impl Letter {
    /// `shorten` is for a message that does not fit. It gives one that does, and says what that lacks.
    pub fn new(whole: Delivery, shorten: impl FnOnce() -> (Delivery, Phrase)) -> Self {
        if fits_chat(&whole) {
            return whole.into();
        }
        let (message, lack) = shorten();
        Self { message, too_long: Some((whole, lack)) }
    }
}

/// For a message that always fits.
impl From<Delivery> for Letter {
    fn from(message: Delivery) -> Self {
        Self { message, too_long: None }
    }
}

pub fn fits_chat(message: &Delivery) -> bool {
    length(&message.whole()) <= LONGEST_MESSAGE
}

/// The message with fine timing if that fits, or else with coarse timing, which may not fit either.
pub fn with_fitting_timing(write: impl Fn(Timing) -> Option<Delivery>) -> Option<Delivery> {
    write(Timing::Fine).filter(fits_chat).or_else(|| write(Timing::Coarse))
}

/// How long a link may be that goes on a line after this text.
pub fn room_for_link(text: &str) -> usize {
    LONGEST_MESSAGE.saturating_sub(length(text) + 1)
}

/// As chat apps count.
fn length(text: &str) -> usize {
    text.encode_utf16().count()
}
