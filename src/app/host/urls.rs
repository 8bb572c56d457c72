//! URLs that lead to the hosted game.

use super::Host;
use crate::records::{Challenge, Game, Roster, link};

impl Host {
    /// The URL that opens this fragment in the hosted game, if there is one.
    pub fn url(&self, fragment: &str) -> Option<String> {
        let home = &self.attributes.home;
        (!home.is_empty()).then(|| format!("{home}#{fragment}"))
    }

    /// The challenge, or the board alone if that is too long for a link.
    pub(in crate::app) fn url_of_win(&self, game: &Game, roster: &Roster) -> Option<String> {
        let challenge = Challenge {
            nickname: roster.name(game.owner).into(),
            sender: Some(roster.resolve(game.owner)),
            attempt: game.attempt.clone(),
            is_repeat: game.source.is_repeat,
        };
        let link = link::write_challenge(&challenge);
        self.url(&link.unwrap_or_else(|| link::write_board(game.attempt.setup())))
    }

    /// As [`Self::url`], or else the bare link, which Paste takes too.
    pub fn url_or_link(&self, link: String) -> String {
        self.url(&link).unwrap_or(link)
    }

    /// Carries a game that has begun, and otherwise opens its board.
    pub fn full_game_url(&self, game: &Game, now_ms: f64) -> Option<String> {
        let carried = (!game.attempt.steps().is_empty()).then(|| link::write_game(game, now_ms));
        let link = match (carried.flatten(), game.source.level()) {
            (Some(link), _) => link,
            (None, Some(level)) => format!("level={level}"),
            (None, None) => link::write_board(game.attempt.setup()),
        };
        self.url(&format!("{}{link}", self.attributes.picture_parameters))
    }
}
