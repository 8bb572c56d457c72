//! What happens without the player's asking.

use super::{App, Event, Intent, Redraw, ServerReply, SocketEvent, System, Weight};
use crate::{attributes::Attributes, solver::message::Reply};

#[derive(Debug)]
pub enum PlatformEvent {
    Tick,
    /// The page is hidden, or the element is going away.
    Leave,
    /// The player has followed "Full game" from an embed.
    FullGame,
    /// The player is about to use that link, which must then have the latest move.
    NearFullGame,
    /// The page is in sight again, perhaps on another day.
    Return,
    Configure(Box<Attributes>),
    System(System),
    /// The game's box has changed, and has or has not room for the panel beside the board.
    Reshaped {
        is_narrow: bool,
    },
    SolverReplied(Reply),
    SolverFailed,
    ServerReplied(ServerReply),
    Socket(SocketEvent),
    Online,
}

impl From<Attributes> for PlatformEvent {
    fn from(attributes: Attributes) -> Self {
        Self::Configure(Box::new(attributes))
    }
}

impl Intent for PlatformEvent {
    fn handle(self: Box<Self>, app: &mut App) {
        match *self {
            Self::Tick => {
                app.cx.redraw(Redraw::Clock);
                app.publish(Event::Tick);
                app.games.save_clock(&mut app.records, &mut app.cx.env);
                if app.loading.has_unshown_records {
                    app.on_records_changed();
                }
            }
            Self::Leave => app.leave(),
            Self::FullGame => {
                app.leave();
                app.games.save_untouched(&mut app.records, &mut app.cx.env);
            }
            Self::NearFullGame => {}
            Self::Return => {
                app.catch_up();
                app.publish(Event::Returned);
            }
            Self::Configure(attributes) => app.configure(*attributes),
            Self::System(system) => app.system = system,
            Self::Reshaped { is_narrow } => {
                app.screens.is_narrow = is_narrow;
                app.stop_clock_while_hidden();
            }
            Self::SolverReplied(reply) => app.publish(Event::SolverReplied(&reply)),
            Self::SolverFailed => app.publish(Event::SolverFailed),
            Self::ServerReplied(reply) => app.publish(Event::ServerReplied(&reply)),
            Self::Socket(event) => app.publish(Event::Socket(&event)),
            Self::Online => app.publish(Event::Online),
        }
    }

    fn weight(&self) -> Weight {
        if matches!(self, Self::Tick | Self::SolverReplied(_) | Self::Socket(_)) {
            Weight::Frequent
        } else {
            Weight::Minor
        }
    }
}
