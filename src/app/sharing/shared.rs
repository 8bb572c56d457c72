use super::Delivery;
use crate::{
    app::{
        Host,
        activity::{Activity, Review},
    },
    picture::{Picture, Pixels},
    play::Attempt,
    records::{Challenge, Game, Origin, Owner, Roster, Source, link},
    text::{Catalogue, Phrase, number},
};

/// Chat apps cut a longer message short.
const LONGEST_URL_WITH_PICTURE: usize = 2000;
/// A longer challenge would leave a photo too coarse to recognise, so only its board goes with one.
const LONGEST_CHALLENGE_WITH_PHOTO: usize = 1100;

/// A picture that goes with a link.
#[derive(Clone, Copy)]
pub struct Enclosure<'a> {
    pub picture: &'a Picture,
    pub sample: Option<&'a Pixels>,
}

impl Enclosure<'_> {
    /// Whether the link holds the picture itself, and not just its name.
    pub fn is_photo(self) -> bool {
        !matches!(self.picture, Picture::BuiltIn(_))
    }
}

/// The game that sharing is about: the one under review, or else the one on the board.
pub struct Shared<'a> {
    pub attempt: &'a Attempt,
    pub nickname: &'a str,
    /// Whether it is the present player's.
    pub is_own: bool,
    source: Source,
    pub(super) host: &'a Host,
}

impl<'a> Shared<'a> {
    pub(in crate::app) fn new(
        game: &'a Game,
        activity: &'a Activity,
        roster: &'a Roster,
        host: &'a Host,
    ) -> Self {
        let Some(reviewed) = activity.review().map(Review::game) else {
            let (attempt, nickname) = (&game.attempt, roster.name(game.owner));
            return Self { attempt, nickname, is_own: true, source: game.source, host };
        };
        let (nickname, is_own) = match &reviewed.owner {
            Owner::Friend(name) => (name.as_str(), false),
            &Owner::Player(id) => {
                (roster.name(id), roster.resolve(id) == roster.resolve(game.owner))
            }
        };
        Self { attempt: &reviewed.attempt, nickname, is_own, source: reviewed.source, host }
    }

    /// A solved game's challenge. One that is too long for a link has none.
    pub fn challenge_url(&self) -> Option<String> {
        self.host.url(&link::write_challenge(&self.challenge()?)?)
    }

    /// Whether a link with this picture has room for the game's moves.
    pub fn fits_challenge(&self, enclosure: Option<Enclosure>) -> bool {
        let has_photo = enclosure.is_some_and(Enclosure::is_photo);
        self.challenge_url()
            .is_some_and(|url| !has_photo || url.len() <= LONGEST_CHALLENGE_WITH_PHOTO)
    }

    /// As [`Self::url`], with the picture if there is room for it.
    pub fn url_with(&self, enclosure: Option<Enclosure>) -> Option<String> {
        self.enclosing(enclosure, self.fits_challenge(enclosure)).or_else(|| self.url())
    }

    /// `None` without a picture that fits.
    pub fn enclosing(&self, enclosure: Option<Enclosure>, has_moves: bool) -> Option<String> {
        let enclosure @ Enclosure { picture, sample } = enclosure?;
        let longest = if enclosure.is_photo() { LONGEST_URL_WITH_PICTURE } else { link::MAX_BYTES };
        let limit = longest.checked_sub(self.host.url("")?.len())?;
        let challenge = self.challenge().filter(|_| has_moves);
        let game = (self.attempt.setup(), challenge.as_ref());
        self.host.url(&link::write_with_picture(game, limit, &|room| picture.packed(sample, room))?)
    }

    fn challenge(&self) -> Option<Challenge> {
        self.attempt.is_solved().then(|| Challenge {
            nickname: self.nickname.into(),
            attempt: self.attempt.clone(),
            is_repeat: self.source.is_repeat,
        })
    }

    pub fn board_url(&self) -> Option<String> {
        self.host.url(&link::write_board(self.attempt.setup()))
    }

    pub fn url(&self) -> Option<String> {
        self.challenge_url().or_else(|| self.board_url())
    }

    /// Where there is no hosted game to link to, the board's text stands in.
    pub(in crate::app) fn invitation(
        &self,
        enclosure: Option<Enclosure>,
        words: &Catalogue,
    ) -> Delivery {
        let (attempt, url) = (self.attempt, self.url_with(enclosure));
        let start = attempt.setup().start();
        let size = number::size(start.size());
        let mut text = if attempt.is_solved() {
            let figures =
                words.figures(attempt.last_step_ms(), attempt.moves(), attempt.is_assisted());
            let is_daily = self.source.origin == Origin::Daily;
            let phrase = if is_daily { Phrase::DailyInvitation } else { Phrase::ResultInvitation };
            words.fill(phrase, &[&self.nickname, &size, &figures])
        } else {
            words.fill(Phrase::BoardInvitation, &[&size])
        };
        if url.is_none() && !attempt.is_played_blind() {
            text = format!("{text}\n{start}");
        }
        Delivery { text, url, is_message: true }
    }
}
