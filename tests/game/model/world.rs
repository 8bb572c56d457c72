//! Two tabs and two embeds on one store, and the things that people and networks do to them.

use std::collections::{BTreeMap, VecDeque};

use huarong::{
    attributes::Attributes,
    board::Action,
    encoding::{PlayerId, UndoAction, Venue},
    features::{
        help::HelpIntent,
        pasting::PasteIntent,
        players::PlayerIntent,
        playing::BoardIntent,
        scores::ListIntent,
        undo::{self, Undoable},
    },
    game::UndoStep,
    named::Named,
    puzzle::Dice,
    shell::{PlatformEvent, StoreEvent},
    solver::{lessons, message::Reply},
};

use crate::support::{NEARLY, SharedStore, Tab, Visit, challenge, given, linked, sized};

pub struct World {
    pub store: SharedStore,
    pub windows: Vec<Window>,
    dice: Dice,
    /// What each place held before each of the latest steps, since the last fault.
    past: VecDeque<[BTreeMap<String, String>; 2]>,
    /// The links and boards that can be opened or pasted.
    requests: Vec<Attributes>,
}

pub struct Window {
    pub tab: Tab,
    pub place: &'static str,
    /// The solver's replies that are still on their way.
    replies: Vec<Reply>,
}

pub struct Step {
    pub tab: usize,
    pub name: &'static str,
    pub allowance: Allowance,
}

/// What the player has asked for in a step that would otherwise break a rule.
#[derive(PartialEq, Eq)]
pub enum Allowance {
    Nothing,
    GiveUp,
    Delete(Vec<u64>),
    Remove(PlayerId),
    Merge,
    /// With the ids of the records that come back.
    Undo(Vec<u64>),
    /// Every page was killed.
    Crash,
}

/// How many steps a crash can take from one of the two places.
const MAX_ROLLBACK: usize = 12;

const ACTIONS: [(&str, usize); 31] = [
    ("move", 24),
    ("undo", 4),
    ("solve", 6),
    ("new", 4),
    ("retry", 3),
    ("pause", 2),
    ("resume", 8),
    ("size", 5),
    ("mode", 1),
    ("daily", 3),
    ("paste", 3),
    ("go back", 3),
    ("saved", 3),
    ("link", 2),
    ("reload", 4),
    ("crash", 1),
    ("guide", 4),
    ("review", 2),
    ("close", 3),
    ("opening", 4),
    ("hear", 5),
    ("switch", 3),
    ("manage", 2),
    ("delete", 2),
    ("delete many", 1),
    ("undo deletion", 1),
    ("localStorage goes back", 1),
    ("the database goes back", 1),
    ("localStorage is cleared", 1),
    ("the database is wiped", 1),
    ("wake", 1),
];

impl World {
    pub fn new(seed: u32) -> Self {
        let store = SharedStore::default();
        (0..seed * 1000).for_each(|_| _ = store.next_visit());
        let mut first = Tab::open(&store, sized(""));
        first.choose_size("3x2");
        let places = ["", "", "post 0", "post 1"];
        let open = |place| Window::new(first.beside(&store, Venue::at(place), sized("")), place);
        let friends = [("Ada", "UL"), ("Bo", "LRUL")]
            .map(|(name, moves)| linked(&challenge(name, NEARLY, moves)));
        let requests =
            [&[sized(""), sized("2x3"), given(NEARLY), given("0 2/1 3")][..], &friends].concat();
        Self {
            windows: places.map(open).into(),
            store,
            dice: Dice::seeded(seed),
            past: VecDeque::new(),
            requests,
        }
    }

    pub fn step(&mut self) -> Step {
        let index = [0, 0, 0, 0, 1, 1, 2, 3][self.dice.below(8)];
        let names: Vec<&str> =
            ACTIONS.iter().flat_map(|&(name, weight)| vec![name; weight]).collect();
        let name = names[self.dice.below(names.len())];
        let wait_ms = 1 + self.dice.below(300) as u64;
        for window in &mut self.windows {
            window.tab.wait(wait_ms);
        }
        if self.past.len() == MAX_ROLLBACK {
            self.past.pop_front();
        }
        self.past.push_back([self.store.local(), self.store.database().rows.borrow().clone()]);
        // Announcements are usually there before the player's next action, but not always.
        let is_managing = name == "manage" || name.contains("delet");
        if self.dice.below(4) > 0 || is_managing {
            self.windows[index].tab.receive();
        }
        let is_fault = name.starts_with("localStorage") || name.starts_with("the database");
        let allowance = if is_fault { self.suffer(index, name) } else { self.act(index, name) };
        if name == "manage" {
            self.windows.iter_mut().for_each(|window| window.tab.receive());
        }
        Step { tab: index, name, allowance }
    }

    /// One place fails at a time, so the other has had the time to restore it before the next fault.
    fn suffer(&mut self, index: usize, name: &str) -> Allowance {
        let [local, rows] = self.past.swap_remove_back(self.dice.below(self.past.len())).unwrap();
        self.past.clear();
        match name {
            "localStorage goes back" => self.store.set_local(local),
            "the database goes back" => _ = self.store.database().rows.replace(rows),
            "localStorage is cleared" => self.store.clear_local(),
            _ => _ = self.store.database().rows.take(),
        }
        if name == "localStorage is cleared" && self.dice.below(2) == 0 {
            // `localStorage` no longer stands in for a late announcement, which takes milliseconds.
            self.windows.iter_mut().for_each(|window| window.tab.receive());
            self.windows[index].tab.send(StoreEvent::HostWrote);
            return Allowance::Nothing;
        }
        for window in &mut self.windows {
            let tab = window.tab.beside(&self.store, Venue::at(window.place), sized(""));
            *window = Window::new(tab, window.place);
        }
        Allowance::Crash
    }

    fn act(&mut self, index: usize, name: &str) -> Allowance {
        let (window, dice) = (&mut self.windows[index], &mut self.dice);
        let request = self.requests[dice.below(self.requests.len())].clone();
        let (tab, choice) = (&mut window.tab, dice.below(720));
        match name {
            "move" => tab.act(Action::ALL[choice % 4]),
            "solve" => {
                tab.send(BoardIntent::Resume);
                for direction in lessons(&tab.board()).flat_map(|lesson| lesson.moves) {
                    tab.act(Action::ALL[direction as usize]);
                }
            }
            "new" | "retry" => {
                tab.click("act", name);
                return Allowance::GiveUp;
            }
            "undo" | "pause" => tab.click("act", name),
            "resume" => tab.click("resume", ""),
            "size" => tab.choose_size(["2x2", "3x2", "2x3", "3x3"][choice % 4]),
            "mode" => {
                tab.choose_mode("variant", ["blind", "standard"][choice % 2]);
            }
            "daily" => tab.click("daily", "3x3"),
            "paste" => tab.send(PasteIntent::InDialog(request.link + &request.board)),
            "go back" if tab.page.read("game@data-says") == "way-back" => {
                tab.click("play-saved", &tab.page.read("go-back@value"));
            }
            "saved" => {
                let (games, records) = (&tab.app.games, &tab.app.records);
                let saved = [games.waiting(records), games.given_up(records)].concat();
                if let Some(id) = pick(&saved, choice).map(|head| head.record.id) {
                    tab.send(BoardIntent::BringBack(id));
                }
            }
            "link" => tab.send(PlatformEvent::from(request)),
            "reload" | "crash" => {
                if name == "reload" {
                    tab.send(PlatformEvent::Leave);
                }
                *window = Window::new(
                    tab.beside(&self.store, Venue::at(window.place), request),
                    window.place,
                );
            }
            "guide" => tab.click("guide", ["hint", "hint", "watch", "coach"][choice % 4]),
            "review" => {
                let id = pick(tab.app.records.all(), choice).map(|record| record.id);
                tab.send(HelpIntent::Review(id));
                tab.confirm();
            }
            "close" => {
                tab.click("control", "close");
                tab.click("close", "");
            }
            "opening" => {
                tab.send(PlatformEvent::Leave);
                let date_ms = tab.now.date_ms + 1000;
                let mut visit = Visit::with(&self.store, date_ms, window.place, request);
                visit.play(&"ULDRUL"[..choice % 7]);
                *window = Window::new(visit.hand_over(), window.place);
            }
            "hear" if choice % 8 == 0 && tab.requests() > 0 => {
                tab.send(PlatformEvent::SolverFailed);
            }
            "hear" => {
                window.replies.extend(tab.replies());
                let arrived = window
                    .replies
                    .drain(..window.replies.len() - window.replies.len().min(choice % 2));
                tab.hear(arrived.collect());
            }
            "switch" => tab.play_as(["Cy", "Di", "Ed"][choice % 3]),
            "manage" => return manage(tab, choice),
            "delete" => {
                let id = pick(tab.app.records.all(), choice).map_or(0, |record| record.id);
                return deleting(tab, |tab| tab.send(ListIntent::Delete(id)));
            }
            "delete many" => {
                tab.click("open", "delete-dialog");
                return deleting(tab, |tab| tab.click("delete-many", "all"));
            }
            "undo deletion" => {
                let allowance = undoing(undo::next_step(
                    &tab.app,
                    Undoable::Deletion(UndoAction::Deletion, tab.app.player()),
                ));
                tab.click("restore", "");
                return allowance;
            }
            "wake" => tab.wake(),
            _ => {}
        }
        Allowance::Nothing
    }
}

impl Window {
    fn new(tab: Tab, place: &'static str) -> Self {
        Self { tab, place, replies: Vec::new() }
    }
}

fn manage(tab: &mut Tab, choice: usize) -> Allowance {
    let players: Vec<PlayerId> =
        tab.app.records.roster().players().iter().map(|it| it.id).collect();
    let [one, other] = [choice / 5, choice / 5 + 1].map(|index| players[index % players.len()]);
    tab.send(PlayerIntent::Edit(one));
    let (intent, allowance) = match choice % 5 {
        0 if one != other => (PlayerIntent::AskToMerge(other), Allowance::Merge),
        1 if one != other => (PlayerIntent::AskToRemove, Allowance::Remove(one)),
        2 => (PlayerIntent::Undo, undoing(undo::next_step(&tab.app, Undoable::PlayerChange))),
        _ => (PlayerIntent::Rename(format!("Name {choice}")), Allowance::Nothing),
    };
    tab.send(intent);
    tab.confirm();
    tab.click("tab", "ranking");
    allowance
}

fn undoing(step: Option<&UndoStep>) -> Allowance {
    step.map_or(Allowance::Nothing, |step| {
        Allowance::Undo(step.deleted.iter().map(|it| it.0).collect())
    })
}

/// Returns the ids of the records that have gone.
fn deleting(tab: &mut Tab, delete: impl FnOnce(&mut Tab)) -> Allowance {
    let ids = |tab: &Tab| -> Vec<u64> { tab.app.records.all().iter().map(|it| it.id).collect() };
    let mut gone = ids(tab);
    delete(tab);
    let left = ids(tab);
    gone.retain(|id| !left.contains(id));
    Allowance::Delete(gone)
}

fn pick<T>(items: &[T], choice: usize) -> Option<&T> {
    items.get(choice % items.len().max(1))
}
