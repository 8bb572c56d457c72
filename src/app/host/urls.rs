//! URLs that lead to the hosted game.

use super::Host;
use crate::{
    picture::Picture,
    records::{Game, Roster, link},
};

impl Host {
    /// The URL that opens this fragment in the hosted game, if there is one.
    pub fn url(&self, fragment: &str) -> Option<String> {
        let home = &self.attributes.home;
        (!home.is_empty()).then(|| format!("{home}#{fragment}"))
    }

    pub(in crate::app) fn url_of_win(&self, game: &Game, roster: &Roster) -> Option<String> {
        let sender = (roster.name(game.owner), roster.resolve(game.owner));
        self.url(&link::write_win(&game.attempt, sender, game.source.is_repeat))
    }

    /// As [`Self::url`], or else the bare link, which Paste takes too.
    pub fn url_or_link(&self, link: String) -> String {
        self.url(&link).unwrap_or(link)
    }

    /// Whether a URL is on a site that the page uses anyway: the hosted game's, or its `image`'s.
    pub(in crate::app) fn is_on_known_site(&self, url: &str) -> bool {
        let is_on = |other: &&String| url.split('/').take(3).eq(other.split('/').take(3));
        [&self.attributes.home, &self.attributes.image_url]
            .iter()
            .filter(|it| !it.is_empty())
            .any(is_on)
    }

    /// What the page's URL should hold in place of a link with a photo, which the browser's own Share
    /// would pass on. The photo is stored by now, so a reload still finds it.
    pub fn link_without_photo(&self) -> Option<String> {
        let link = self.link().filter(|it| it.picture.as_deref().is_some_and(Picture::is_photo))?;
        let challenge = link.challenge.as_ref().and_then(link::write_challenge);
        Some(challenge.unwrap_or_else(|| link::write_board(&link.setup)))
    }

    /// Carries the game, or opens its board if it is too long for a link.
    pub fn full_game_url(
        &self,
        game: &Game,
        picture: Option<&[u8]>,
        now_ms: f64,
    ) -> Option<String> {
        let link = match (link::write_game(game, picture, now_ms), game.source.level()) {
            (Some(link), _) => link,
            (None, Some(level)) => format!("level={level}"),
            (None, None) => link::write_board(game.attempt.setup()),
        };
        self.url(&format!("{}{link}", self.attributes.picture_parameters))
    }
}
