//! A win on its way to the server.

use super::{DatedBoard, MAX_BODY_BYTES, Refusal, TableName, Ticket};
use crate::{
    encoding::{
        deal_dice,
        link::{Timing, payload},
        read_setup, setup_fields,
    },
    features::prelude::*,
};

/// What a request has besides its submission.
const WRAPPING_BYTES: usize = 100;

/// Why a game counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Dealt {
        ticket: Ticket,
        game_id: u64,
    },
    /// The first board of a first visit, which is the same for everyone.
    FirstBoard,
    Dated(DatedBoard),
    /// The board that a page has set.
    Board,
}

impl Claim {
    /// The table that such a game of these boards ranks in.
    pub fn table(self, setup: &Setup) -> Option<TableName> {
        match self {
            Self::Dealt { .. } => TableName::of_mode(setup.mode()),
            Self::FirstBoard => Some(TableName::FirstBoard),
            Self::Dated(board) => Some(TableName::Dated(board)),
            Self::Board => TableName::of_board(setup),
        }
    }

    /// Whether these are the boards that it stands for.
    pub fn fits(self, setup: &Setup) -> bool {
        match self {
            Self::Dealt { ticket, game_id } => {
                ticket.has_dealt(game_id)
                    && *setup == Setup::deal(setup.mode(), &mut deal_dice(game_id))
            }
            Self::FirstBoard => *setup == Setup::first(),
            Self::Dated(board) => *setup == board.setup(),
            Self::Board => true,
        }
    }
}

/// A first attempt without help, whose moves solve the boards that its claim stands for.
#[derive(Debug)]
pub struct Submission {
    pub claim: Claim,
    pub table: TableName,
    pub attempt: Attempt,
}

impl Submission {
    /// It names no player, as the request's secret does that.
    pub fn write(claim: Claim, attempt: &Attempt, is_repeat: bool) -> String {
        let write = |timing: Timing| {
            let mut fields = setup_fields(attempt.setup());
            payload::put_attempt(
                &mut fields,
                ("", None),
                attempt,
                is_repeat,
                &timing.pack(attempt),
            );
            timing.put(&mut fields);
            match claim {
                Claim::Dealt { ticket, game_id } => {
                    fields.put(Tag::Ticket, &ticket.to_string());
                    fields.put(Tag::GameId, &game_id);
                }
                Claim::FirstBoard => {}
                Claim::Dated(board) => board.put(&mut fields),
                Claim::Board => fields.put_choice(Tag::Origin, Origin::Given),
            }
            fields.seal()
        };
        let fine = write(Timing::Fine);
        if fine.len() + WRAPPING_BYTES <= MAX_BODY_BYTES { fine } else { write(Timing::Coarse) }
    }

    /// Replays the moves, and deals the boards again. Only the server can check a ticket's proof.
    pub fn read(text: &str) -> Result<Self, Refusal> {
        let fields = Envelope::open(text)?;
        let (claim, setup) = (read_claim(&fields)?, read_setup(&fields)?);
        // A table that its own name does not lead to could never be read.
        let table = claim.table(&setup).and_then(|it| TableName::parse(&it.to_string()));
        let table = table.ok_or(Refusal::Unranked)?;
        let moves = Timing::of(&fields).unpack(fields.required(Tag::LinkMoves)?);
        let run = payload::read_run(&fields, setup, moves.ok_or(Refusal::Damaged)?);
        match run.map_err(|_| Refusal::WrongSolution)? {
            run if run.attempt.is_assisted() => Err(Refusal::Assisted),
            run if run.is_repeat => Err(Refusal::Repeated),
            run if !claim.fits(run.attempt.setup()) => Err(Refusal::NotDealt),
            run => Ok(Self { claim, table, attempt: run.attempt }),
        }
    }

    /// As a link has it, for others to watch and race. It leaves the ticket out.
    pub fn into_challenge(self, nickname: String) -> Challenge {
        Challenge { nickname, sender: None, attempt: self.attempt, is_repeat: false }
    }
}

fn read_claim(fields: &Envelope) -> Result<Claim, Refusal> {
    if let Some(text) = fields.optional(Tag::Ticket)? {
        let ticket = Ticket::parse(text).ok_or(Refusal::NotDealt)?;
        return Ok(Claim::Dealt { ticket, game_id: fields.required(Tag::GameId)? });
    }
    if let Some(board) = DatedBoard::read(fields)? {
        return Ok(Claim::Dated(board));
    }
    match fields.choice(Tag::Origin)? {
        Origin::Fresh => Ok(Claim::FirstBoard),
        Origin::Given => Ok(Claim::Board),
        _ => Err(Refusal::Repeated),
    }
}
