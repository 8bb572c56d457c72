use super::Delivery;
use crate::{
    app::{
        Host,
        activity::{Activity, Review},
    },
    play::Attempt,
    records::{Challenge, Game, Origin, Owner, Roster, Source, link},
    text::{Catalogue, Phrase, number},
};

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
        self.attempt.is_solved().then_some(())?;
        self.host.url(&link::write_challenge(&Challenge {
            nickname: self.nickname.into(),
            attempt: self.attempt.clone(),
            is_repeat: self.source.is_repeat,
        })?)
    }

    pub fn board_url(&self) -> Option<String> {
        self.host.url(&link::write_board(self.attempt.setup()))
    }

    pub fn url(&self) -> Option<String> {
        self.challenge_url().or_else(|| self.board_url())
    }

    /// Where there is no hosted game to link to, the board's text stands in.
    pub(in crate::app) fn invitation(&self, words: &Catalogue) -> Delivery {
        let (attempt, url) = (self.attempt, self.url());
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
