//! Which game the attributes ask for.

use super::{Attributes, Awaited};
use crate::{
    app::{
        LateCode,
        context::Context,
        games::{RequestedGame, RequestedMode},
        notices::Problem,
    },
    named::Named,
    play::{Level, Series, Setup, Variant},
    puzzle::{self, Board, Deal},
    records::{
        Daily,
        link::{self, Contents},
    },
};

pub(super) fn read_request(
    attributes: &Attributes,
    late: Option<LateCode>,
    cx: &Context,
) -> Result<(RequestedGame, Option<Awaited>), Problem> {
    let Attributes { link, board, level, is_daily, size, deal, series, image, numbers, .. } =
        attributes;
    let variant = if numbers == "off" { Variant::Picture } else { Variant::Standard };
    let variant = Some(variant).filter(|_| !image.is_empty());
    let mut mode =
        RequestedMode { variant, size: None, deal: None, series: attributes.least_series() };
    if let Some(link) = link::read(link, cx.count_characters).map_err(Problem::BadLink)? {
        return Ok(match link {
            Contents::Game(link) if link.progress.is_none() => (RequestedGame::Board(link), None),
            Contents::Game(link) => (RequestedGame::Latest(mode), Some(Awaited::Carried(link))),
            Contents::Group(_) => (RequestedGame::Latest(mode), Some(Awaited::Group)),
        });
    }
    if !matches!(numbers.as_str(), "" | "on" | "off") {
        return Err(Problem::NumbersAttribute);
    }
    if !board.is_empty() {
        let Some(board) = read_board(board, late) else {
            return Ok((RequestedGame::Latest(mode), Some(Awaited::Board)));
        };
        let board = board.map_err(Problem::BoardAttribute)?;
        return Ok((
            RequestedGame::board(Setup::single(board, variant.unwrap_or_default()), None),
            None,
        ));
    }
    if !level.is_empty() {
        let level = Level::parse(level).ok_or(Problem::LevelAttribute)?;
        return Ok((RequestedGame::Latest(mode), Some(Awaited::Level(level))));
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
    if !series.is_empty() {
        mode.series = Some(Series::parse(series).map_err(Problem::SeriesAttribute)?);
    }
    Ok((RequestedGame::Latest(mode), None))
}

/// `None` if that takes the late code, as any form but the plain notation does, and any refusal.
pub fn read_board(text: &str, late: Option<LateCode>) -> Option<Result<Board, puzzle::Error>> {
    Board::from_notation(text).map(Ok).or_else(|| late.map(|late| late.run(|| text.parse())))
}
