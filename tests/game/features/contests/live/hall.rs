use std::ops::{Index, IndexMut};

use huarong::{
    attributes::Attributes,
    encoding::{Venue, codec},
    features::contests::live::{
        protocol::{Code, Refusal, Reply, Request, RoomView},
        referee::{Guest, Room},
    },
    shell::{Effect, PlatformEvent, SocketCommand, SocketEvent},
};

use crate::support::{SharedStore, Tab, shortest, sized, stranger};

pub const CODE: &str = "482916";
pub const ORGANISER: usize = 0;
const STEP_MS: u64 = 100;

/// Stands in for the network and the server, with the real rules of a room. Everyone shares one clock.
#[derive(Default)]
pub struct Hall {
    pub people: Vec<Person>,
    pub room: Option<Room>,
    date_ms: i64,
}

pub struct Person {
    pub tab: Tab,
    pub store: SharedStore,
    /// Whether nothing gets through, and nobody is told so.
    pub is_cut_off: bool,
    /// Whether their page runs nothing, and its clock stands still.
    pub is_asleep: bool,
    pub shown: Option<RoomView>,
    is_connected: bool,
    guest: Option<Guest>,
}

pub fn page(room: &str) -> Attributes {
    Attributes { server: "https://scores.example/".into(), room: room.into(), ..sized("") }
}

impl Index<usize> for Hall {
    type Output = Tab;

    fn index(&self, person: usize) -> &Tab {
        &self.people[person].tab
    }
}

impl IndexMut<usize> for Hall {
    fn index_mut(&mut self, person: usize) -> &mut Tab {
        &mut self.people[person].tab
    }
}

impl Hall {
    /// A room for one minute's easy 3×3, whose members are people 1 and up.
    pub fn with(names: &[&str]) -> Self {
        let mut hall = Self::default();
        hall.arrive("");
        hall[ORGANISER].click("open", "contest-dialog");
        hall[ORGANISER].click("contest-deal", "easy");
        hall[ORGANISER].click("contest-minutes", "1");
        hall[ORGANISER].submit("Class 3");
        hall.serve();
        for name in names {
            hall.join(name);
        }
        hall
    }

    /// As [`Self::with`], just after the countdown.
    pub fn racing(names: &[&str]) -> Self {
        let mut hall = Self::with(names);
        hall.start();
        hall
    }

    pub fn arrive(&mut self, room: &str) -> usize {
        let (tab, store) = stranger(page(room));
        self.people.push(Person::new(tab, store));
        self.serve();
        self.people.len() - 1
    }

    pub fn join(&mut self, name: &str) -> usize {
        let person = self.arrive(CODE);
        self[person].submit(name);
        self.serve();
        person
    }

    pub fn reload(&mut self, person: usize, attributes: Attributes) {
        let Person { tab, store, .. } = &mut self.people[person];
        tab.send(PlatformEvent::Leave);
        self.people[person] =
            Person::new(tab.beside(store, Venue::Page, attributes), store.clone());
        self.serve();
    }

    pub fn click(&mut self, person: usize, name: &str, value: &str) {
        self[person].click(name, value);
        self.serve();
    }

    /// Presses a button that asks a question, and says yes.
    pub fn confirm(&mut self, person: usize, name: &str) {
        self[person].click(name, "");
        assert_eq!(self[person].app.screens.dialog(), Some("confirm-dialog"));
        self[person].confirm();
        self.serve();
    }

    pub fn start(&mut self) {
        self.click(ORGANISER, "start-round", &self[ORGANISER].page.read("start-round@value"));
        self.wait(3500);
    }

    pub fn wait(&mut self, ms: u64) {
        for _ in 0..ms / STEP_MS {
            self.date_ms += STEP_MS as i64;
            for person in self.people.iter_mut().filter(|it| !it.is_asleep) {
                person.tab.wait(STEP_MS);
                if let Some(ping) = person.guest.as_mut().map(|guest| guest.ping(self.date_ms)) {
                    person.hear(&ping);
                }
            }
            self.serve();
        }
    }

    /// Each move is 100 ms after the last.
    pub fn play(&mut self, person: usize, moves: &str) {
        for letter in moves.chars() {
            self.wait(STEP_MS);
            self[person].press(letter);
            self.serve();
        }
    }

    /// Returns the time that the moves took.
    pub fn solve(&mut self, person: usize) -> u64 {
        let moves = shortest(&self[person].board());
        self.play(person, &moves);
        moves.len() as u64 * STEP_MS
    }

    /// What the room's dialog shows, or else `board`.
    pub fn screen(&self, person: usize) -> String {
        match self[person].app.screens.dialog() {
            Some("room-dialog") => self[person].page.read("room-dialog@data-page"),
            other => other.unwrap_or("board").into(),
        }
    }

    /// A column of the podium and of the list under it.
    pub fn results(&self, person: usize, cell: usize) -> Vec<String> {
        assert_eq!(self.screen(person), "podium");
        ["room-podium", "room-places"].map(|id| self[person].page.column(id, cell)).concat()
    }

    pub fn time_ms(&self, person: usize) -> Option<u64> {
        self.people[person].shown.as_ref()?.own_lane()?.time_ms.map(u64::from)
    }

    /// Carries messages until there are no more.
    pub fn serve(&mut self) {
        for _ in 0..100 {
            let mut is_busy = false;
            for person in &mut self.people {
                for command in person.take_commands() {
                    person.carry(command, &mut self.room, self.date_ms);
                    is_busy = true;
                }
            }
            if let Some(room) = &mut self.room {
                room.due_end(self.date_ms).map(|end| room.apply(end));
                room.rank();
                for person in &mut self.people {
                    is_busy |= person.show(room, self.date_ms);
                }
            }
            if !is_busy {
                return;
            }
        }
        panic!("the game never stops talking");
    }
}

impl Person {
    fn new(tab: Tab, store: SharedStore) -> Self {
        let (is_cut_off, is_asleep, is_connected, shown, guest) = Default::default();
        Self { tab, store, is_cut_off, is_asleep, shown, is_connected, guest }
    }

    fn take_commands(&mut self) -> Vec<SocketCommand> {
        let taken = self.tab.effects.extract_if(.., |it| matches!(it, Effect::Socket(_)));
        taken.filter_map(|it| if let Effect::Socket(it) = it { Some(it) } else { None }).collect()
    }

    fn is_reachable(&mut self) -> bool {
        self.is_connected &= !(self.is_cut_off || self.is_asleep);
        self.is_connected
    }

    fn hear(&mut self, reply: &Reply) {
        if self.is_reachable() {
            self.tab.send(PlatformEvent::Socket(SocketEvent::Received(codec::to_bytes(reply))));
        }
    }

    fn carry(&mut self, command: SocketCommand, room: &mut Option<Room>, date_ms: i64) {
        let SocketCommand::Send(bytes) = command else {
            (self.guest, self.shown) = (None, None);
            self.is_connected = command != SocketCommand::Close;
            if self.is_reachable() {
                self.tab.send(PlatformEvent::Socket(SocketEvent::Opened));
            }
            return;
        };
        if !self.is_reachable() {
            return;
        }
        let key = |secret| format!("{secret:?}");
        match (codec::from_bytes(&bytes).unwrap(), &mut self.guest, room.as_mut()) {
            (Request::Open(secret, plan), None, _) => {
                *room = Some(Room::new(Code::parse(CODE).unwrap(), key(secret), plan, date_ms));
                self.guest = Some(Guest::new(key(secret)));
            }
            (Request::Enter(secret, code), None, Some(room)) if room.code == code => {
                self.guest = Some(Guest::new(key(secret)));
                self.show(room, date_ms);
            }
            (request, Some(guest), Some(room)) => {
                let outcome = guest.handle(request, room, date_ms, || date_ms as u32).transpose();
                if let Some(outcome) = outcome.map(|it| it.and_then(|change| room.apply(change))) {
                    room.rank();
                    self.show(room, date_ms);
                    self.hear(&outcome.map_or_else(Reply::Refused, |()| Reply::Done));
                }
            }
            _ => self.hear(&Reply::Refused(Refusal::NoRoom)),
        }
    }

    /// Returns whether there was anything new to show.
    fn show(&mut self, room: &Room, date_ms: i64) -> bool {
        let view = self.guest.as_ref().map(|guest| room.view(&guest.key, date_ms));
        let Some(view) = view.filter(|it| self.is_reachable() && self.shown.as_ref() != Some(it))
        else {
            return false;
        };
        self.shown = Some(view.clone());
        self.hear(&Reply::View(Box::new(view), room.clock_ms(date_ms)));
        true
    }
}
