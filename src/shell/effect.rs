use crate::{
    named::Named,
    play::Attempt,
    puzzle::{Slide, write_moves},
    solver::message::Request,
};

/// A dialog, by its id in the markup.
pub type Dialog = &'static str;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ServerRequest {
    /// Its reply has the same.
    pub id: u32,
    pub method: &'static str,
    pub url: String,
    /// Says which player asks. It may be empty.
    pub secret: String,
    /// JSON, or nothing.
    pub body: String,
}

/// For the one WebSocket that a game may have to the site's server.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketCommand {
    /// With its URL. Nothing more is heard of any earlier one.
    Open(String),
    Send(Vec<u8>),
    Close,
}

/// What the platform must do after an intent.
#[derive(Debug, Default)]
pub struct Reaction {
    pub redraw: Redraw,
    pub effects: Vec<Effect>,
}

/// How much of the screen is out of date. Each extent includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Redraw {
    #[default]
    Nothing,
    Clock,
    Board,
    Everything,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The board shows something else altogether.
    BoardReplaced,
    Slid(Slide, State),
    /// A replay has moved on, or back, by this slide.
    Replayed(Slide),
    /// The slide has brought home the last tile of this row, which counts from 0.
    RowFinished(usize),
    Solved(Solve),
    /// The opening has told the page of this win, and has left the celebration to the app.
    WonInOpening,
    AskSolver(Request),
    /// Has another solver work beside the first, on a core of its own. `None` ends it.
    SecondSolver(Option<Request>),
    AskPacker(Vec<u8>),
    AskServer(ServerRequest),
    Socket(SocketCommand),
    /// Download the language with this tag.
    LoadLanguage(String),
    Deliver(Delivery),
    /// The start, or some more, of the next file to be saved.
    FilePart(String),
    SaveFile(File),
    /// From this text, or else from the file that the player chose.
    ReadBackup(Option<String>),
    /// Ask the browser never to clear the game's storage of its own accord.
    KeepStorage {
        may_prompt: bool,
    },
    /// Fetch or draw the picture that is wanted, and say how that went.
    LoadPicture,
    /// Another picture has loaded.
    PictureChanged,
    /// Decode the file that the player has offered.
    OpenPhoto,
    CropChanged,
    /// Make a picture of what is in the crop's frame.
    CutPhoto,
    ToggleZoom,
    Failed(Failure),
    /// For a screen reader.
    Announce(String),
    Opened(Dialog),
    Closed(Dialog),
    FocusBoard,
    /// The panel shows another tab, from its top.
    PageTurned,
    /// A guide points at a tile beside the blank.
    Advised,
}

/// The element's `state`, and the detail of `huarong-move`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub board: String,
    pub moves: u32,
    pub elapsed_ms: u32,
    pub status: &'static str,
}

impl State {
    pub(super) fn of(attempt: &Attempt, now_ms: f64) -> Self {
        Self {
            board: attempt.board().to_string(),
            moves: attempt.moves(),
            elapsed_ms: attempt.elapsed_ms(now_ms),
            status: attempt.status().name(),
        }
    }
}

/// The detail of `huarong-solve`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solve {
    pub start: String,
    pub solution: String,
    pub moves: u32,
    pub time_ms: u32,
    pub assisted: bool,
    /// Only a game that a page can ask for has them.
    pub stars: Option<u8>,
    /// The challenge, or else the board alone. There is none without a hosted game.
    pub link: Option<String>,
}

impl Solve {
    pub fn of(attempt: &Attempt, stars: Option<u8>, link: Option<String>) -> Self {
        Self {
            start: attempt.setup().start().to_string(),
            solution: write_moves(&attempt.solution()),
            moves: attempt.moves(),
            time_ms: attempt.last_step_ms(),
            assisted: attempt.is_assisted(),
            stars,
            link,
        }
    }
}

/// The detail of `huarong-error`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub code: &'static str,
    pub message: String,
}

/// Text on its way out of the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Delivery {
    pub text: String,
    pub url: Option<String>,
    /// Whether to try the system's share sheet before the clipboard.
    pub is_message: bool,
}

impl Delivery {
    pub fn plain(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    /// A bare link goes with the text, as a share sheet would make a file's address of it.
    pub fn message(text: String, link: Option<String>) -> Self {
        let message = Self { text, url: link, is_message: true };
        if message.url.as_ref().is_some_and(|link| !link.starts_with("http")) {
            Self { text: message.whole(), url: None, ..message }
        } else {
            message
        }
    }

    /// As it goes on the clipboard.
    pub fn whole(&self) -> String {
        self.url.as_ref().map_or_else(|| self.text.clone(), |url| format!("{}\n{url}", self.text))
    }
}

/// A file for the player to keep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub media_type: &'static str,
    /// What follows any [`Effect::FilePart`]s.
    pub text: String,
}
