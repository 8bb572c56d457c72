use crate::{
    app::pictures::PictureFault,
    board::BadRequest,
    play::{MAX_BOARDS, SeriesError},
    puzzle,
    records::link,
    text::{Catalogue, Phrase},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// In the attributes, or in the page's URL.
    BadRequest(BadRequest),
    Picture(PictureFault),
    TooManyMoves,
    NoStorage,
    StorageFull,
    /// The store holds values that only a later release can read.
    NewerData,
    /// The app, the solver or a language.
    LoadFailed,
    NoReplay,
}

impl Problem {
    pub(super) fn message(&self, words: &Catalogue) -> String {
        let (phrase, cause) = match self {
            Self::BadRequest(BadRequest::Size(error)) => (Phrase::BadSize, words.explain(error)),
            Self::BadRequest(BadRequest::Board(error)) => (Phrase::BadBoard, words.explain(error)),
            Self::BadRequest(BadRequest::Deal) => (Phrase::BadDeal, String::new()),
            Self::BadRequest(BadRequest::Series(_)) => {
                (Phrase::BadSeries, u32::from(MAX_BOARDS).to_string())
            }
            Self::BadRequest(BadRequest::Numbers) => (Phrase::BadNumbers, String::new()),
            Self::BadRequest(BadRequest::Level) => (Phrase::BadLevel, String::new()),
            Self::BadRequest(BadRequest::DailySize) => (Phrase::BadDaily, String::new()),
            Self::Picture(fault) => (fault.phrase(), String::new()),
            Self::BadRequest(BadRequest::Link(error)) => return explain_link(*error, words),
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
        Some(match self {
            Self::BadRequest(request) => match request {
                BadRequest::Size(error) | BadRequest::Board(error) => error.code(),
                BadRequest::Link(link::Error::TooLong)
                | BadRequest::Series(SeriesError::TooLong) => "too-large",
                BadRequest::Link(_) => "bad-link",
                _ => "bad-argument",
            },
            Self::TooManyMoves => "too-large",
            Self::Picture(PictureFault::Foreign) => "bad-argument",
            Self::LoadFailed | Self::Picture(PictureFault::Unloadable) => "load-failed",
            _ => return None,
        })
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
