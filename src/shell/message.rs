use std::{fmt::Display, rc::Rc};

use crate::{
    encoding::link,
    game::nickname,
    puzzle,
    text::{Catalogue, Phrase},
};

/// Something to tell the player. It is put into words when it is shown, so it follows a change of language.
#[derive(Clone)]
pub struct Message {
    /// Its main phrase, which tells it from other messages.
    pub phrase: Phrase,
    wording: Rc<dyn Fn(&Catalogue) -> String>,
}

impl Message {
    pub fn new(phrase: Phrase, wording: impl Fn(&Catalogue) -> String + 'static) -> Self {
        Self { phrase, wording: Rc::new(wording) }
    }

    /// A phrase, with the value that fills it.
    pub fn with(phrase: Phrase, value: &dyn Display) -> Self {
        let value = value.to_string();
        Self::new(phrase, move |words| words.fill(phrase, &[&value]))
    }

    pub fn text(&self, words: &Catalogue) -> String {
        (self.wording)(words)
    }
}

impl From<Phrase> for Message {
    fn from(phrase: Phrase) -> Self {
        Self::with(phrase, &"")
    }
}

impl From<puzzle::Error> for Message {
    fn from(error: puzzle::Error) -> Self {
        Self::new(Phrase::BadBoard, move |words| words.explain(&error))
    }
}

impl From<link::Error> for Message {
    fn from(error: link::Error) -> Self {
        let phrase = match error {
            link::Error::Damaged => Phrase::LinkDamaged,
            link::Error::FromNewerVersion => Phrase::LinkIsNewer,
            link::Error::TooLong => Phrase::LinkTooLong,
        };
        Self::with(phrase, &(link::MAX_BYTES / 1024))
    }
}

impl From<nickname::Error> for Message {
    fn from(error: nickname::Error) -> Self {
        match error {
            nickname::Error::Empty => Phrase::NicknameEmpty.into(),
            nickname::Error::TooManyCharacters => {
                Self::with(Phrase::NicknameTooLong, &nickname::MAX_CHARACTERS)
            }
            nickname::Error::TooManyBytes => {
                Self::with(Phrase::NicknameTooHeavy, &nickname::MAX_BYTES)
            }
        }
    }
}

/// Adds each phrase whose count is above 0, filled with that count.
pub fn with_counts(said: String, notes: &[(Phrase, usize)], words: &Catalogue) -> String {
    let told = notes.iter().filter(|(_, count)| *count > 0);
    told.fold(said, |said, (phrase, count)| words.join(&said, &words.fill(*phrase, &[count])))
}
