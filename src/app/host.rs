//! What the host page asks for.

use super::{context::Context, games::RequestedGame, notices::Problem, profile::Theme};
use crate::{
    play::{Now, Setup, Variant},
    puzzle::Size,
    records::{Game, link},
};

/// The element's attributes. An absent one is empty or `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attributes {
    /// The part of the page's URL that holds a link.
    pub link: String,
    pub board: String,
    pub size: String,
    /// The tag of the game's language that serves the one asked for.
    pub language: Option<String>,
    pub theme: Option<Theme>,
    pub is_compact: bool,
    /// The hosted game's URL in full, without a fragment.
    pub home: String,
}

pub struct Host {
    attributes: Attributes,
    /// `None` once the player has gone on from a request that was refused.
    request: Option<RequestedGame>,
    was_refused: bool,
}

impl Host {
    /// The first of these decides the game: a link, `board`, `size`. A bad one is also returned.
    pub(super) fn read(attributes: Attributes, cx: &Context) -> (Self, Option<Problem>) {
        let (request, problem) = match read_request(&attributes, cx) {
            Ok(request) => (request, None),
            Err(problem) => (RequestedGame::Latest(attributes.size.parse().ok()), Some(problem)),
        };
        (Self { attributes, request: Some(request), was_refused: problem.is_some() }, problem)
    }

    pub fn attributes(&self) -> &Attributes {
        &self.attributes
    }

    /// Takes new attributes, and returns whether they ask for another game.
    pub(super) fn configure(&mut self, new: Attributes) -> bool {
        let old = std::mem::replace(&mut self.attributes, new);
        let new = &self.attributes;
        [&old.link, &old.board, &old.size] != [&new.link, &new.board, &new.size]
    }

    pub(super) fn request(&self) -> RequestedGame {
        self.request.clone().unwrap_or(RequestedGame::Latest(None))
    }

    pub(super) fn note_players_choice(&mut self) {
        self.request.take_if(|_| self.was_refused);
    }

    /// Whether opening the page with these attributes would not bring this game back.
    pub fn is_outdated_by(&self, game: &Game) -> bool {
        let (record, rival) = (game.record(Now::default()), game.rival_id());
        !self.request.as_ref().is_some_and(|it| it.matches(&record) && it.allows_rival(rival))
    }

    /// The URL that opens this fragment in the hosted game, if there is one.
    pub fn url(&self, fragment: &str) -> Option<String> {
        let home = &self.attributes.home;
        (!home.is_empty()).then(|| format!("{home}#{fragment}"))
    }

    /// Opens the board as it stands, or as it began if it is solved or is played blind.
    pub fn full_game_url(&self, game: &Game) -> Option<String> {
        let (attempt, setup) = (&game.attempt, game.attempt.setup());
        self.url(&if attempt.is_under_way() && !attempt.is_played_blind() {
            link::write_board(&Setup::single(attempt.board().clone(), Variant::Standard))
        } else {
            link::write_board(setup)
        })
    }
}

fn read_request(attributes: &Attributes, cx: &Context) -> Result<RequestedGame, Problem> {
    let Attributes { link, board, size, .. } = attributes;
    if let Some(link) = link::read(link, cx.count_characters).map_err(Problem::BadLink)? {
        Ok(RequestedGame::Board(Box::new(link)))
    } else if !board.is_empty() {
        let board = board.parse().map_err(Problem::BoardAttribute)?;
        Ok(RequestedGame::board(Setup::single(board, Variant::Standard), None))
    } else if !size.is_empty() {
        Ok(RequestedGame::Latest(Some(size.parse::<Size>().map_err(Problem::SizeAttribute)?)))
    } else {
        Ok(RequestedGame::Latest(None))
    }
}
