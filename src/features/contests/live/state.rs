use super::{
    protocol::{Code, MAX_MEMBERS, MAX_ROUNDS, Refusal, Request, RoomView, RoundView, Secret},
    seat::Seat,
};
use crate::features::prelude::*;

/// It fills the window, and is open for the whole visit unless the player is racing.
pub const ROOM_DIALOG: Dialog = "room-dialog";
pub const CODE_DIALOG: Dialog = "code-dialog";

#[derive(Default)]
pub struct Live {
    pub visit: Option<Visit>,
    /// What the fields of the two dialogs open with.
    pub typed_code: String,
    pub suggested_name: String,
    /// Whether the player has left the room that the page's URL names.
    pub is_parameter_spent: bool,
}

/// This page's stay in one room.
pub struct Visit {
    pub secret: Secret,
    /// What each connection begins with.
    pub greeting: Request,
    /// Whether the page came back by itself, so that a room which is gone needs no word.
    pub is_unasked: bool,
    pub connection: Connection,
    /// The latest that the server has sent. It stays while the connection is down.
    pub view: Option<RoomView>,
    /// When the round's boards were shown, or will be, by this device's clock.
    pub start_ms: f64,
    /// The round whose game is on the board.
    pub playing: Option<u32>,
    /// When that game was solved.
    pub won_ms: Option<f64>,
    /// A request that is sent again on each new connection, until it is answered.
    pub unanswered: Option<Request>,
    pub choice: Choice,
}

#[derive(Default)]
pub struct Connection {
    pub is_open: bool,
    /// Whether the server has shown the room on it.
    pub is_ready: bool,
    /// When to give it up and make another, unless something is heard first.
    pub deadline_ms: f64,
    /// How many have been made since one was ready.
    pub tries: u32,
    /// A round, and how many of its slides have been sent on this connection.
    pub sent_slides: (u32, usize),
}

named_enum! {
    /// What the player has asked to see in the room.
    Choice { Round = "round", Overall = "overall", People = "people", Name = "name" }
}

named_enum! {
    /// What the room's dialog shows.
    RoomPage {
        Connecting = "connecting",
        Name = "name",
        Lobby = "lobby",
        Countdown = "countdown",
        Race = "race",
        Podium = "podium",
    }
}

pub fn visit(app: &App) -> Option<&Visit> {
    app.get::<Live>().visit.as_ref()
}

pub fn visit_mut(app: &mut App) -> Option<&mut Visit> {
    app.get_mut::<Live>().visit.as_mut()
}

pub fn edit_visit(app: &mut App, edit: impl FnOnce(&mut Visit)) {
    if let Some(visit) = visit_mut(app) {
        edit(visit);
    }
}

pub fn room(app: &App) -> Option<&RoomView> {
    visit(app)?.view.as_ref()
}

impl Visit {
    pub fn new(secret: Secret, greeting: Request) -> Self {
        Self {
            secret,
            greeting,
            is_unasked: false,
            connection: Connection::default(),
            view: None,
            start_ms: 0.0,
            playing: None,
            won_ms: None,
            unanswered: None,
            choice: Choice::default(),
        }
    }

    pub fn code(&self) -> Option<Code> {
        if let Request::Enter(_, code) = self.greeting { Some(code) } else { None }
    }

    pub fn round(&self) -> Option<&RoundView> {
        self.view.as_ref()?.round.as_ref()
    }

    /// It is negative during the countdown.
    pub fn clock_ms(&self, now_ms: f64) -> f64 {
        now_ms - self.start_ms
    }

    /// Whether a connection has failed, and none has worked since.
    pub fn is_cut_off(&self) -> bool {
        self.connection.tries > 1
    }

    pub fn page(&self, now_ms: f64) -> RoomPage {
        let Some(view) = &self.view else { return RoomPage::Connecting };
        let is_asking = view.own.is_none() && (self.choice == Choice::Name || !view.is_organiser);
        match &view.round {
            _ if is_asking => RoomPage::Name,
            None => RoomPage::Lobby,
            Some(round) if round.is_over && self.choice == Choice::People => RoomPage::Lobby,
            Some(round) if round.is_over => RoomPage::Podium,
            Some(round) if view.is_racing() && round.seed.is_none() => RoomPage::Countdown,
            Some(_) if self.clock_ms(now_ms) < 0.0 => RoomPage::Countdown,
            Some(_) => RoomPage::Race,
        }
    }

    pub fn save_seat(&self, app: &App, is_taken: bool) {
        if let Some(code) = self.code().filter(|_| self.view.is_some() || self.is_unasked) {
            Seat::new(app, code, self.secret, is_taken).save(app);
        }
    }
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        let phrase = match refusal {
            Refusal::OtherVersion => Phrase::RoomOfOtherVersion,
            Refusal::NoRoom => Phrase::NoSuchRoom,
            Refusal::TooManyGuesses => Phrase::TooManyGuesses,
            Refusal::Busy | Refusal::NotAllowed => Phrase::RoomsBusy,
            Refusal::Locked => Phrase::RoomLocked,
            Refusal::Full => return Self::with(Phrase::RoomFull, &MAX_MEMBERS),
            Refusal::BadName | Refusal::NameRefused => Phrase::RoomNameRefused,
            Refusal::TooManyRounds => {
                return Self::with(Phrase::TooManyRounds, &MAX_ROUNDS);
            }
        };
        phrase.into()
    }
}
