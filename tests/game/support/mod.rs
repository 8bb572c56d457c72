#[path = "../../support/json.rs"]
pub mod json;
mod page;
mod store;

use std::collections::{HashSet, VecDeque};

use huarong::{
    app::{
        Action, App, Attributes, Effect, Extra, Intent, Parcel, Platform, Redraw, State, System,
    },
    named::Named,
    play::{Date, Now},
    puzzle::Board,
    records::Store,
    solver::{JobQueue, message::Reply},
    text::Language,
    view::Screen,
};
pub use page::FakePage;
pub use store::SharedStore;

/// The blank is in the middle, and `UL` solves it.
pub const NEARLY: &str = "1 2 3/4 0 6/7 5 8";

pub const DAY_MS: u64 = 86_400_000;

/// One open page.
pub struct Tab {
    pub app: App,
    pub page: FakePage,
    pub effects: Vec<Effect>,
    pub now: Now,
    /// Whether the extras arrive as soon as they are asked for.
    pub is_online: bool,
    screen: Screen,
    queue: JobQueue,
}

pub fn sized(size: &str) -> Attributes {
    Attributes { size: size.into(), ..Attributes::default() }
}

pub fn given(board: &str) -> Attributes {
    Attributes { board: board.into(), ..Attributes::default() }
}

pub const HOME: &str = "https://example.org/game/";

pub fn hosted(attributes: Attributes) -> Attributes {
    Attributes { home: HOME.into(), ..attributes }
}

pub fn linked(link: &str) -> Attributes {
    hosted(Attributes { link: link.into(), ..Attributes::default() })
}

/// The link to a game that someone else played, a move every 100 ms.
pub fn challenge(nickname: &str, board: &str, moves: &str) -> String {
    let mut friend = Tab::new(hosted(given(board)));
    friend.send(Extra::Rename(nickname.into()));
    friend.play(moves);
    friend.sent(Parcel::Link)
}

impl Tab {
    /// The text that leaves the game when this is sent.
    pub fn sent(&mut self, parcel: Parcel) -> String {
        self.send(Extra::Send(parcel));
        let Some(Effect::Deliver(delivery)) = self.effects.last() else { panic!("nothing sent") };
        delivery.whole()
    }

    pub fn error_codes(&self) -> Vec<&str> {
        let code = |effect: &Effect| match effect {
            Effect::Failed(failure) => Some(failure.code),
            _ => None,
        };
        self.effects.iter().filter_map(code).collect()
    }

    pub fn new(attributes: Attributes) -> Self {
        Self::open(&SharedStore::default(), attributes)
    }

    /// Each tab on a store opens a day after the last, with other entropy.
    pub fn open(store: &SharedStore, attributes: Attributes) -> Self {
        Self::with(Some(Box::new(store.clone())), store.next_visit(), false, attributes)
    }

    pub fn embed(store: &SharedStore) -> Self {
        Self::with(Some(Box::new(store.clone())), store.next_visit(), true, Attributes::default())
    }

    pub fn with(
        store: Option<Box<dyn Store>>,
        visit: u64,
        is_embed: bool,
        attributes: Attributes,
    ) -> Self {
        let platform = Platform {
            store,
            is_embed,
            entropy: visit.into(),
            language: Language::English,
            system: System::default(),
            count_characters: |text| text.chars().count(),
            local_date,
        };
        let now = Now { ms: 100.0, date_ms: visit * DAY_MS };
        let (app, reaction) = App::open(platform, attributes, now);
        let (mut screen, page) = (Screen::default(), FakePage::default());
        assert_eq!(reaction.redraw, Redraw::Everything);
        screen.update(&app, reaction.redraw, &page);
        Self {
            app,
            page,
            effects: reaction.effects,
            now,
            is_online: true,
            screen,
            queue: JobQueue::default(),
        }
    }

    pub fn send(&mut self, intent: impl Into<Intent>) {
        let reaction = self.app.handle(intent.into(), self.now);
        self.screen.update(&self.app, reaction.redraw, &self.page);
        for effect in &reaction.effects {
            if let Effect::Consult(request) = effect {
                self.queue.receive(request.clone(), 0.0).unwrap();
            }
        }
        let loads_extras = reaction.effects.contains(&Effect::LoadExtras);
        self.effects.extend(reaction.effects);
        if loads_extras && self.is_online {
            self.send(Intent::ExtrasArrived(true));
        }
    }

    /// Lets the solver finish, at a millisecond a step, and returns its replies undelivered.
    pub fn replies(&mut self) -> Vec<Reply> {
        let mut replies = Vec::new();
        for now_ms in 0.. {
            if self.queue.is_idle() {
                break;
            }
            replies.extend(self.queue.step(now_ms.into()));
        }
        replies
    }

    pub fn hear(&mut self, replies: Vec<Reply>) {
        for reply in replies {
            self.send(Extra::Heard(reply));
        }
    }

    /// Sends an intent, and delivers whatever the solver says to it.
    pub fn ask(&mut self, intent: impl Into<Intent>) {
        self.send(intent);
        let replies = self.replies();
        self.hear(replies);
    }

    /// Makes the move that is marked, if one is, and hears the solver out.
    pub fn follow_arrow(&mut self) -> bool {
        let Some(direction) = self.app.marks().arrow else { return false };
        self.ask(Intent::Act(Action::ALL[direction as usize]));
        true
    }

    pub fn requests(&self) -> usize {
        self.effects.iter().filter(|effect| matches!(effect, Effect::Consult(_))).count()
    }

    pub fn act(&mut self, action: Action) {
        self.send(Intent::Act(action));
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.send(Intent::Set(name.into(), value.into()));
    }

    /// Lets time pass with the page awake.
    pub fn wait(&mut self, ms: u64) {
        for slice in (0..ms).step_by(1000).map(|done| (ms - done).min(1000)) {
            self.now = Now { ms: self.now.ms + slice as f64, date_ms: self.now.date_ms + slice };
            self.send(Intent::Tick);
        }
    }

    /// Plays single moves, each 100 ms after the last.
    pub fn play(&mut self, moves: &str) {
        for letter in moves.chars() {
            self.wait(100);
            self.act(
                [Action::Up, Action::Down, Action::Left, Action::Right]
                    ["UDLR".find(letter).unwrap()],
            );
        }
    }

    /// Makes one move. No deal is solved by it.
    pub fn start(&mut self) {
        let is_on_top_row = self.board().blank().row == 0;
        self.play(if is_on_top_row { "U" } else { "D" });
    }

    /// Solves a small board in the fewest moves, taking `extra_ms` longer than `play` would.
    pub fn solve(&mut self, extra_ms: u64) {
        let moves = shortest(&self.board());
        self.play(&moves[..1]);
        self.wait(extra_ms);
        self.play(&moves[1..]);
        assert_eq!(self.state().status, "solved");
    }

    pub fn state(&self) -> State {
        self.app.state(self.now.ms)
    }

    pub fn board(&self) -> Board {
        self.state().board.parse().unwrap()
    }

    pub fn said(&self) -> &str {
        let announcement = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Announce(text) => Some(text.trim_end()),
            _ => None,
        });
        announcement.unwrap()
    }
}

/// In a calendar whose months have 28 days.
fn local_date(date_ms: u64) -> Date {
    let (days, hour) = ((date_ms / DAY_MS) as u32, (date_ms % DAY_MS / 3_600_000) as u32);
    Date { year: 1970, month: days / 28 + 1, day: days % 28 + 1, hour, minute: 0 }
}

pub fn shortest(start: &Board) -> String {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(start.clone(), String::new())]);
    loop {
        let (board, moves) = queue.pop_front().unwrap();
        if board.is_solved() {
            return moves;
        }
        for letter in ["U", "D", "L", "R"] {
            let mut next = board.clone();
            if next.apply_moves(letter).is_ok() && seen.insert(next.clone()) {
                queue.push_back((next, moves.clone() + letter));
            }
        }
    }
}
