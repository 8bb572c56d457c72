//! A page on which the app has not arrived, driven as `www/js/opening.js` drives it.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use huarong::{
    attributes::Attributes,
    board::{Brush, FirstScreen, Rect, Rgb},
    encoding::{OpeningGame, Venue},
    game::Handover,
    named::Named,
    opening::{Browser, Opening},
    play::{Day, Now},
    puzzle::{Board, Size},
    store::{LocalStorage, Request},
};

use super::{DAY_MS, FakePage, SharedStore, Tab, languages, tab::local_date};

pub struct Visit {
    pub opening: Opening<FakeBrowser>,
    pub browser: Rc<Seen>,
    /// Whether the opening can play what was asked for.
    pub has_game: bool,
}

/// What the page knows, and what it has been told.
#[derive(Default)]
pub struct Seen {
    pub page: FakePage,
    pub now: Cell<Now>,
    /// The board, the moves, the time and the status.
    pub state: RefCell<(String, u32, u32, String)>,
    pub move_events: Cell<usize>,
    /// The link of each solve event.
    pub wins: RefCell<Vec<String>>,
    pub said: RefCell<String>,
    pub left_to_app: RefCell<Option<(String, String)>>,
    attributes: Attributes,
    venue: String,
    store: SharedStore,
    played: RefCell<BTreeMap<String, String>>,
}

pub struct FakeBrowser(Rc<Seen>);

impl Visit {
    /// On the game's own page, a day after the last visit.
    pub fn open(store: &SharedStore, attributes: Attributes) -> Self {
        let visit = store.next_visit();
        Self::with(store, visit * DAY_MS, "", attributes)
    }

    pub fn with(store: &SharedStore, date_ms: u64, venue: &str, attributes: Attributes) -> Self {
        let browser = Rc::new(Seen {
            now: Cell::new(Now { ms: 100.0, date_ms }),
            attributes,
            venue: venue.into(),
            store: store.clone(),
            ..Seen::default()
        });
        let words = || languages::whole(browser.attributes.language.as_deref().unwrap_or("en"));
        // As the page's script does, it starts the ids at a ticket's, or else far from any other visit's.
        let first_id = browser.attributes.ticket.split('-').next().and_then(|it| it.parse().ok());
        let entropy = first_id.unwrap_or(u128::from(store.next_visit()) << 32);
        let mut opening = Opening::new(FakeBrowser(browser.clone()), words(), entropy);
        let has_game = opening.open();
        opening.restyle(words());
        opening.tick();
        Self { opening, browser, has_game }
    }

    pub fn wait(&mut self, ms: u64) {
        let Now { ms: before_ms, date_ms } = self.browser.now.get();
        self.browser.now.set(Now { ms: before_ms + ms as f64, date_ms: date_ms + ms });
        self.opening.tick();
    }

    pub fn click(&mut self, name: &str, value: &str) {
        self.opening.operate(name, value, 0.0);
        self.opening.tick();
    }

    /// Plays single moves, each 100 ms after the last.
    pub fn play(&mut self, moves: &str) {
        for letter in moves.chars() {
            self.wait(100);
            self.click("act", ["up", "down", "left", "right"]["UDLR".find(letter).unwrap()]);
        }
    }

    pub fn board(&self) -> Board {
        self.browser.state.borrow().0.parse().unwrap()
    }

    /// The app arrives.
    pub fn hand_over(mut self) -> Tab {
        let (seen, now) = (&self.browser, self.browser.now.get());
        let running_since_ms = self.opening.tick().then_some(now.ms);
        let on_board = OpeningGame::read(&self.opening.hand_over());
        let played = seen.played.borrow().values().filter_map(|it| OpeningGame::read(it)).collect();
        let handover = Handover { played, on_board, running_since_ms, is_touched: false };
        let (venue, attributes) = (Venue::at(&seen.venue), seen.attributes.clone());
        let moment = (seen.store.next_visit(), now);
        Tab::after_opening(Some(&seen.store), moment, venue, attributes, handover)
    }
}

impl Browser for FakeBrowser {
    fn fact(&self, name: &str) -> String {
        let asked = &self.0.attributes;
        match name {
            "venue" => &self.0.venue,
            "link" => asked.link.find("huarong=").map_or("", |start| &asked.link[start..]),
            "board" => &asked.board,
            "level" => &asked.level,
            "size" => &asked.size,
            "deal" => &asked.deal,
            "series" => &asked.series,
            "image" => &asked.image,
            "numbers" => &asked.numbers,
            "home" => &asked.home,
            "daily" if asked.is_daily => "daily",
            "layout" if asked.is_compact => "compact",
            "theme" => asked.theme.map_or("", Named::name),
            _ => "",
        }
        .into()
    }

    fn colour(&self, _: &str) -> Rgb {
        Rgb::default()
    }

    fn now(&self) -> Now {
        self.0.now.get()
    }

    fn today(&self) -> Day {
        local_date(self.now().date_ms).into()
    }

    fn keys(&self) -> String {
        self.0.store.keys().join("\n")
    }

    fn stored(&self, key: &str) -> String {
        self.0.store.get(key).unwrap_or_default()
    }

    fn store(&self, key: &str, value: &str) {
        let row = format!("{}@{value}", self.now().date_ms);
        _ = self.0.store.database().answer(Request::Put(vec![(key.into(), row)]));
        self.0.played.borrow_mut().insert(key.into(), value.into());
        if value.is_empty() {
            self.0.store.remove(key);
        } else {
            _ = self.0.store.set(key, value);
        }
    }

    fn size_canvas(&self, _: i32, _: i32, _: i32, _: i32) {}

    fn announce(&self, text: &str) {
        self.0.said.replace(text.into());
    }

    fn report(&self, board: &str, moves: u32, elapsed_ms: u32, status: &str, has_moved: bool) {
        self.0.state.replace((board.into(), moves, elapsed_ms, status.into()));
        self.0.move_events.set(self.0.move_events.get() + usize::from(has_moved));
    }

    fn report_win(&self, _: &str, _: &str, link: &str) {
        self.0.wins.borrow_mut().push(link.into());
    }

    fn leave_to_app(&self, name: &str, value: &str) {
        self.0.left_to_app.replace(Some((name.into(), value.into())));
    }
}

impl FirstScreen for FakeBrowser {
    fn text(&self, id: &str, text: &str) {
        self.0.page.text(id, text);
    }

    fn attribute(&self, id: &str, name: &str, value: Option<&str>) {
        self.0.page.attribute(id, name, value);
    }

    fn style(&self, id: &str, property: &str, value: f64, unit: &str) {
        self.0.page.style(id, property, value, unit);
    }

    fn grid(&self, size: Size) {
        self.0.page.grid(size);
    }

    fn cell(&self, index: usize, text: &str) {
        self.0.page.cell(index, text);
    }
}

impl Brush for FakeBrowser {
    fn fill(&mut self, _: Rect, _: Rgb) {}
}
