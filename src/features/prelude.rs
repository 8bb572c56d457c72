//! What most features use of the layers below them.

pub(crate) use crate::{
    board::Action,
    encoding::{
        Challenge, Envelope, Kind, Origin, PlayerId, ReadError, Tag, UndoAction, fingerprint, link,
    },
    game::{
        BestLength, Bookmark, Change, Game, Metric, Occasion, Order, Outcome, Owner, Player,
        PlayerIds, Policy, Received, Record, RecordStore, RequestedGame, SavedHead, Source, Table,
        nickname,
    },
    named::{Named, named_enum},
    play::{Attempt, Day, Mode, Replay, Series, Setup, Status, Variant},
    puzzle::{Board, Direction, Size, Slide},
    shell::{
        AnyIntent, App, Context, Control, Delivery, Dialog, Effect, Event, Feature, Host, Intent,
        Lifetime, Message, Notice, Redraw, Row, ScreenIntent, Tab, Wait, Weight, Writer,
        default_state, names, with_counts,
    },
    text::{Catalogue, Phrase, number},
};
