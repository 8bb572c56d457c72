//! Whether a game can count on the leaderboard, and in which table.

use super::{
    protocol::{Claim, DatedBoard, TableName},
    tickets::Stock,
};
use crate::{encoding::deal_dice, features::prelude::*, game::Listing};

/// Why a game cannot count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ineligible {
    /// Its feature lists it apart, as the trail does, and nobody expects it to.
    OwnListing,
    Assisted,
    Repeated,
    /// It was dealt here, for want of a ticket.
    DealtOffline,
    NotDealt,
    Unranked,
}

/// `record` is the game's as it stands, and `setup` its boards.
pub fn claim(app: &App, record: &Record, setup: &Setup) -> Result<Claim, Ineligible> {
    let claim = match record.source.origin {
        _ if record.source.policy().listing != Listing::History => Err(Ineligible::OwnListing),
        _ if record.source.is_repeat => Err(Ineligible::Repeated),
        _ if record.is_assisted => Err(Ineligible::Assisted),
        Origin::Fresh => fresh_claim(app, record, setup),
        Origin::Official => {
            DatedBoard::played_in(record.source).map(Claim::Dated).ok_or(Ineligible::NotDealt)
        }
        _ if pages_board(app) == Some(setup) => Ok(Claim::Board),
        _ => Err(Ineligible::NotDealt),
    }?;
    claim.table(setup).map(|_| claim).ok_or(Ineligible::Unranked)
}

fn fresh_claim(app: &App, record: &Record, setup: &Setup) -> Result<Claim, Ineligible> {
    let ticket = Stock::of(app).ticket_of(record.id);
    let dealt = ticket.map(|ticket| Claim::Dealt { ticket, game_id: record.id });
    // An easy deal may happen to be the first board too.
    let is_by_chance = || {
        !app.records.offers_starter
            && *setup == Setup::deal(setup.mode(), &mut deal_dice(record.id))
    };
    if !Claim::FirstBoard.fits(setup) || is_by_chance() {
        return dealt.ok_or(Ineligible::DealtOffline);
    }
    let player = app.records.roster().ids(record.player().unwrap_or_default());
    let is_earlier =
        |it: &Record| player.own(it) && it.id != record.id && it.date_ms < record.date_ms;
    if app.records.at_board(record.fingerprint).any(is_earlier) {
        return dealt.filter(|claim| claim.fits(setup)).ok_or(Ineligible::Repeated);
    }
    Ok(Claim::FirstBoard)
}

/// That of the game on the board.
pub fn present_claim(app: &App) -> Result<Claim, Ineligible> {
    claim(app, &app.game().record(app.cx.now), app.attempt().setup())
}

/// The table that stands beside the game on the board, whether or not this attempt counts in it.
pub fn present_table(app: &App) -> TableName {
    let (game, setup) = (app.game(), app.attempt().setup());
    let dated = DatedBoard::played_in(game.source).map(TableName::Dated);
    let board = || pages_board(app).filter(|&it| it == setup || app.is_compact());
    let is_first_board = present_claim(app) == Ok(Claim::FirstBoard);
    dated
        .or(is_first_board.then_some(TableName::FirstBoard))
        .or_else(|| TableName::of_board(board()?))
        .or_else(|| TableName::of_mode(app.present_mode()))
        .unwrap_or(TableName::Mode(Mode::default()))
}

/// The board of the `board` attribute. One in a link is between friends, and is not published.
fn pages_board(app: &App) -> Option<&Setup> {
    let attributes = &app.host.attributes;
    let is_asked_for = !attributes.board.is_empty() && attributes.link.is_empty();
    app.host.link().map(|link| &link.setup).filter(|_| is_asked_for)
}
