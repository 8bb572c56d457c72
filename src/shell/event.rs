use super::{ServerReply, SocketEvent, Tab};
use crate::{
    attributes::Attributes,
    encoding::{PlayerId, link::Link},
    game::{Occasion, Player, Record},
    puzzle::Slide,
    solver::message::Reply,
};

/// Something that has happened. Every feature hears it at once, in the order of their list.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    /// The app has started.
    Opened(&'a Arrival),
    /// The board shows other tiles than a move would give.
    Replaced(Replacement),
    /// A move has been made, and is about to be saved. One of the next two follows, or `Replaced`.
    Moving,
    /// The move has left the board still to be solved.
    Moved(Slide),
    Won,
    /// The board is about to be covered or left, so whatever runs on it must stop.
    Stopping,
    /// The clock was running, and has been stopped.
    Paused,
    /// The player wants the board uncovered, and its policy calls for a countdown first.
    CountdownDue,
    Resumed,
    Tick,
    /// The page is in sight again, perhaps on another day.
    Returned,
    /// The element's attributes have changed. It has the old ones.
    Configured(&'a Attributes),
    /// The host page asks for this game, which its feature is to open.
    Requested(Occasion),
    /// A link to one game has been opened or pasted.
    LinkOpened(&'a Link),
    TabOpened(Tab),
    /// A dialog has opened or closed.
    DialogsChanged,
    /// The player has asked to see their own game again.
    OverlayClosing,
    /// The notices are about to be cleared.
    Dismissing,
    /// The player wants another try at whatever failed to load.
    TryAgain,
    SolverReplied(&'a Reply),
    SolverFailed,
    ServerReplied(&'a ServerReply),
    /// It can come many times a second, so a feature says for itself what needs redrawing.
    Socket(&'a SocketEvent),
    /// The device has a network again.
    Online,
    /// The database has answered, or has told of another tab's writes.
    StoreAnswered,
    /// Something has been written or saved, or the room for that has changed.
    StoreChanged,
    /// The database has been read, or has been given up on.
    Loaded,
    /// Another tab, or loading, has changed settings or players. It has this page's player from
    /// before that, in case they are gone.
    SettingsChanged(Option<&'a Player>),
    /// The records have changed in some other way than by a game that ended on this board.
    RecordsChanged,
    /// The records that this picks are about to be deleted.
    Deleting(&'a dyn Fn(&Record) -> bool),
    /// This player is about to be removed, with every setting of theirs.
    RemovingPlayer(PlayerId),
    /// Another device's records and games have been added.
    Imported,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Replacement {
    /// Another game has come, or the one on the board has been asked for again.
    Game,
    /// Another tab has made more moves in this game.
    OtherTab,
    /// A move has solved one board of a series.
    NextBoard,
}

/// What happened before the app had started.
pub struct Arrival {
    /// Whether the player has done anything with the opening's board.
    pub is_touched: bool,
    /// The player that this page has made up, as it found none.
    pub made_up_player: Option<PlayerId>,
}
