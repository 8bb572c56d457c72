//! What the host page asks for.

use super::{
    context::Context,
    games::{RequestedGame, RequestedMode},
    notices::Problem,
    profile::Theme,
};
use crate::{
    named::Named,
    play::{Level, Mode, Now, Setup, Variant},
    puzzle::Deal,
    records::{
        Daily, Game,
        link::{self, Link},
    },
};

/// The element's attributes. An absent one is empty or `None`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attributes {
    /// The part of the page's URL that holds a link.
    pub link: String,
    pub board: String,
    pub level: String,
    pub is_daily: bool,
    pub size: String,
    pub deal: String,
    pub image: String,
    pub numbers: String,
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
    /// It takes the place of the request, once the levels have loaded.
    level: Option<Level>,
    awaits_level: bool,
}

impl Host {
    /// The first of these decides the game: a link, `board`, `level`, `daily`, the mode. A bad one
    /// is also returned.
    pub(super) fn read(attributes: Attributes, cx: &Context) -> (Self, Option<Problem>) {
        let ((request, level), problem) = match read_request(&attributes, cx) {
            Ok(request) => (request, None),
            Err(problem) => {
                let mode =
                    RequestedMode { size: attributes.size.parse().ok(), ..Default::default() };
                ((RequestedGame::Latest(mode), None), Some(problem))
            }
        };
        let (was_refused, awaits_level) = (problem.is_some(), level.is_some());
        (Self { attributes, request: Some(request), was_refused, level, awaits_level }, problem)
    }

    pub fn attributes(&self) -> &Attributes {
        &self.attributes
    }

    /// Takes new attributes, and returns whether they ask for another game.
    pub(super) fn configure(&mut self, new: Attributes) -> bool {
        let old = std::mem::replace(&mut self.attributes, new);
        let new = &self.attributes;
        [&old.link, &old.board, &old.level, &old.size, &old.deal, &old.numbers]
            != [&new.link, &new.board, &new.level, &new.size, &new.deal, &new.numbers]
            || old.is_daily != new.is_daily
            || old.image.is_empty() != new.image.is_empty()
    }

    pub(super) fn request(&self) -> RequestedGame {
        self.request.clone().unwrap_or(RequestedGame::Latest(RequestedMode::default()))
    }

    pub(super) fn link(&self) -> Option<&Link> {
        if let Some(RequestedGame::Board(link)) = &self.request { Some(link) } else { None }
    }

    /// A mode, less the level and variant that this host imposed, which are not the player's taste.
    pub(super) fn players_part(&self, mode: Mode, usual: Mode) -> Mode {
        let Some(RequestedGame::Latest(asked)) = self.request else { return mode };
        Mode {
            deal: if asked.deal == Some(mode.deal) { usual.deal } else { mode.deal },
            variant: if asked.variant == Some(mode.variant) { usual.variant } else { mode.variant },
            ..mode
        }
    }

    pub(super) fn note_players_choice(&mut self) {
        self.request.take_if(|_| self.was_refused);
        self.awaits_level = false;
    }

    pub(super) fn awaits_level(&self) -> bool {
        self.awaits_level
    }

    pub(super) fn take_awaited_level(&mut self) -> Option<Level> {
        self.level.filter(|_| std::mem::take(&mut self.awaits_level))
    }

    /// Whether opening the page with these attributes would not bring this game back.
    pub fn is_outdated_by(&self, game: &Game) -> bool {
        if self.level.is_some() {
            return !self.awaits_level && game.source.level() != self.level;
        }
        let (record, rival) = (game.record(Now::default()), game.rival_id());
        !self.request.as_ref().is_some_and(|it| it.matches(&record) && it.allows_rival(rival))
    }

    /// The URL that opens this fragment in the hosted game, if there is one.
    pub fn url(&self, fragment: &str) -> Option<String> {
        let home = &self.attributes.home;
        (!home.is_empty()).then(|| format!("{home}#{fragment}"))
    }

    /// Opens the board as it stands, or as it began if it is solved, is played blind or is a daily.
    pub fn full_game_url(&self, game: &Game) -> Option<String> {
        let (attempt, setup) = (&game.attempt, game.attempt.setup());
        self.url(&if attempt.is_under_way()
            && !attempt.is_played_blind()
            && game.source.daily.is_none()
        {
            link::write_board(&Setup::single(attempt.board().clone(), Variant::Standard))
        } else {
            link::write_board(setup)
        })
    }
}

fn read_request(
    attributes: &Attributes,
    cx: &Context,
) -> Result<(RequestedGame, Option<Level>), Problem> {
    let Attributes { link, board, level, is_daily, size, deal, image, numbers, .. } = attributes;
    if let Some(link) = link::read(link, cx.count_characters).map_err(Problem::BadLink)? {
        return Ok((RequestedGame::Board(Box::new(link)), None));
    }
    let variant = match numbers.as_str() {
        "" | "on" => Variant::Standard,
        "off" => Variant::Picture,
        _ => return Err(Problem::NumbersAttribute),
    };
    let variant = Some(variant).filter(|_| !image.is_empty());
    let mut mode = RequestedMode { variant, size: None, deal: None };
    if !board.is_empty() {
        let board = board.parse().map_err(Problem::BoardAttribute)?;
        return Ok((
            RequestedGame::board(Setup::single(board, variant.unwrap_or_default()), None),
            None,
        ));
    }
    if !level.is_empty() {
        let level = Level::parse(level).ok_or(Problem::LevelAttribute)?;
        return Ok((RequestedGame::Latest(mode), Some(level)));
    }
    if !size.is_empty() {
        mode.size = Some(size.parse().map_err(Problem::SizeAttribute)?);
    }
    if *is_daily {
        let daily =
            Daily::of(cx.today(), mode.size.unwrap_or_default()).ok_or(Problem::DailySize)?;
        return Ok((RequestedGame::board(daily.setup(), None), None));
    }
    if !deal.is_empty() {
        mode.deal = Some(Deal::from_name(deal).ok_or(Problem::DealAttribute)?);
    }
    Ok((RequestedGame::Latest(mode), None))
}
