//! What the player is told under the board.

use super::{Context, Effect, Failure, Message, Redraw};
use crate::{
    attributes::BadRequest,
    encoding::link,
    play::{MAX_BOARDS, SeriesError},
    puzzle,
    text::Phrase,
};

/// How long a notice stays, unless it is dismissed or removed. Each outlasts those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lifetime {
    /// Until the player picks a tab, or the game is replaced.
    Tab,
    Game,
    /// Until the player replaces the game. They may not have read it if the page does so.
    PlayersGame,
    Page,
}

#[derive(Clone)]
pub struct Notice {
    pub message: Message,
    pub lifetime: Lifetime,
    /// That of the `huarong-error` event which goes with it.
    pub code: Option<&'static str>,
    /// Whether it comes with "Try again".
    pub offers_retry: bool,
}

impl Notice {
    pub fn new(message: impl Into<Message>, lifetime: Lifetime) -> Self {
        Self { message: message.into(), lifetime, code: None, offers_retry: false }
    }

    pub fn error(code: &'static str, message: impl Into<Message>) -> Self {
        Self { code: Some(code), ..Self::new(message, Lifetime::Game) }
    }

    pub fn load_failed(phrase: Phrase) -> Self {
        Self { offers_retry: true, ..Self::error("load-failed", phrase) }
    }
}

impl From<Message> for Notice {
    fn from(message: Message) -> Self {
        Self::new(message, Lifetime::Game)
    }
}

impl From<Phrase> for Notice {
    fn from(phrase: Phrase) -> Self {
        Self::new(phrase, Lifetime::Game)
    }
}

impl From<BadRequest> for Notice {
    fn from(request: BadRequest) -> Self {
        let explained = |phrase, error: puzzle::Error| {
            let code = error.code();
            (code, Message::new(phrase, move |words| words.fill(phrase, &[&words.explain(&error)])))
        };
        let (code, message) = match request {
            BadRequest::Size(error) => explained(Phrase::BadSize, error),
            BadRequest::Board(error) => explained(Phrase::BadBoard, error),
            BadRequest::Link(error @ link::Error::TooLong) => ("too-large", error.into()),
            BadRequest::Link(error) => ("bad-link", error.into()),
            BadRequest::Deal => ("bad-argument", Phrase::BadDeal.into()),
            BadRequest::Numbers => ("bad-argument", Phrase::BadNumbers.into()),
            BadRequest::Series(error) => {
                let code = if error == SeriesError::TooLong { "too-large" } else { "bad-argument" };
                (code, Message::with(Phrase::BadSeries, &u32::from(MAX_BOARDS)))
            }
        };
        Self::error(code, message)
    }
}

#[derive(Default)]
pub struct Notices(pub(super) Vec<Notice>);

impl Notices {
    pub fn has(&self, phrase: Phrase) -> bool {
        self.0.iter().any(|notice| notice.message.phrase == phrase)
    }

    /// It replaces any with the same phrase.
    pub fn show(&mut self, notice: Notice, cx: &mut Context) {
        if let Some(code) = notice.code {
            cx.emit(Effect::Failed(Failure { code, message: notice.message.text(&cx.words) }));
        }
        match self.0.iter_mut().find(|old| old.message.phrase == notice.message.phrase) {
            Some(old) => *old = notice,
            None => self.0.push(notice),
        }
        cx.redraw(Redraw::Everything);
    }

    pub fn remove(&mut self, phrase: Phrase, cx: &mut Context) {
        self.remove_if(&|notice| notice.message.phrase == phrase, cx);
    }

    /// Removes those with this lifetime, or a shorter one.
    pub fn expire(&mut self, lifetime: Lifetime, cx: &mut Context) {
        self.remove_if(&|notice| notice.lifetime <= lifetime, cx);
    }

    fn remove_if(&mut self, is_over: &dyn Fn(&Notice) -> bool, cx: &mut Context) {
        if self.0.iter().any(is_over) {
            self.0.retain(|notice| !is_over(notice));
            cx.redraw(Redraw::Everything);
        }
    }
}
