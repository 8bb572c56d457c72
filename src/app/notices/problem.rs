use crate::{
    app::pictures::PictureFault,
    play::{MAX_BOARDS, SeriesError},
    puzzle,
    records::link,
    text::{Catalogue, Phrase},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    SizeAttribute(puzzle::Error),
    BoardAttribute(puzzle::Error),
    DealAttribute,
    SeriesAttribute(SeriesError),
    NumbersAttribute,
    LevelAttribute,
    /// There is no daily of the size that was asked for.
    DailySize,
    Picture(PictureFault),
    /// In the page's URL.
    BadLink(link::Error),
    TooManyMoves,
    NoStorage,
    StorageFull,
    /// The store holds values that only a later release can read.
    NewerData,
    /// The late code, the solver or a language.
    LoadFailed,
    NoReplay,
}

impl Problem {
    pub(super) fn message(&self, words: &Catalogue) -> String {
        let (phrase, cause) = match self {
            Self::SizeAttribute(error) => (Phrase::BadSize, words.explain(error)),
            Self::BoardAttribute(error) => (Phrase::BadBoard, words.explain(error)),
            Self::DealAttribute => (Phrase::BadDeal, String::new()),
            Self::SeriesAttribute(_) => (Phrase::BadSeries, u32::from(MAX_BOARDS).to_string()),
            Self::NumbersAttribute => (Phrase::BadNumbers, String::new()),
            Self::LevelAttribute => (Phrase::BadLevel, String::new()),
            Self::DailySize => (Phrase::BadDaily, String::new()),
            Self::Picture(fault) => (fault.phrase(), String::new()),
            Self::BadLink(error) => return explain_link(*error, words),
            Self::TooManyMoves => return words.explain(&puzzle::Error::TooManyMoves),
            Self::NoStorage => (Phrase::NoStorage, String::new()),
            Self::StorageFull => (Phrase::StorageFull, String::new()),
            Self::NewerData => (Phrase::NewerData, String::new()),
            Self::LoadFailed => (Phrase::LoadFailed, String::new()),
            Self::NoReplay => (Phrase::NoReplay, String::new()),
        };
        words.fill(phrase, &[&cause])
    }

    /// The code of its `huarong-error` event, if it has one.
    pub(super) fn code(&self) -> Option<&'static str> {
        match self {
            Self::SizeAttribute(error) | Self::BoardAttribute(error) => Some(error.code()),
            Self::TooManyMoves
            | Self::BadLink(link::Error::TooLong)
            | Self::SeriesAttribute(SeriesError::TooLong) => Some("too-large"),
            Self::BadLink(_) => Some("bad-link"),
            Self::DealAttribute
            | Self::SeriesAttribute(SeriesError::Unknown)
            | Self::NumbersAttribute
            | Self::LevelAttribute
            | Self::DailySize
            | Self::Picture(PictureFault::Foreign) => Some("bad-argument"),
            Self::LoadFailed | Self::Picture(PictureFault::Unloadable) => Some("load-failed"),
            _ => None,
        }
    }
}

pub fn explain_link(error: link::Error, words: &Catalogue) -> String {
    let phrase = match error {
        link::Error::Damaged => Phrase::LinkDamaged,
        link::Error::FromNewerVersion => Phrase::LinkIsNewer,
        link::Error::TooLong => Phrase::LinkTooLong,
    };
    words.fill(phrase, &[&(link::MAX_BYTES / 1024)])
}
