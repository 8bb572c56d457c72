//! What can be read of the app from outside. None of it can change anything.

use super::App;
use crate::{
    app::{
        BoardView, Downloads, Host, Intent, Scores, Shortest, State,
        activity::{Activity, Coach},
        backups::Backups,
        contests::{ContestView, Contests},
        daily::{Calendar, Diary},
        games::Games,
        input::{KeyPress, Keyboard},
        notices::Notices,
        pictures::{Face, Pictures},
        profile::Profile,
        screens::{Batch, Dialog, Form, Listed, ScreenIntent, Screens, Selection, Tab},
        sharing::{Embedding, Enclosure, Outbox, Shared, Snippet},
        trail::Trail,
        undo::{UndoHistory, Undoable},
    },
    board::{CLOCK_TICK_MS, Situation},
    picture::Picture,
    play::{Day, Mode, Now, Status},
    records::{ContestId, PlayerId, Table, UndoStep},
    text::Catalogue,
    trail::Progress,
};

/// Often enough that played-back moves keep an even beat.
const PLAYBACK_TICK_MS: u32 = 16;
const SLOW_TICK_MS: u32 = 100;

impl App {
    /// The time of the latest intent.
    pub fn now(&self) -> Now {
        self.cx.now
    }

    pub fn today(&self) -> Day {
        self.cx.today()
    }

    pub fn words(&self) -> &Catalogue {
        &self.cx.words
    }

    pub fn games(&self) -> &Games {
        &self.games
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn host(&self) -> &Host {
        &self.host
    }

    pub fn screens(&self) -> &Screens {
        &self.screens
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    pub fn downloads(&self) -> &Downloads {
        &self.downloads
    }

    pub fn outbox(&self) -> &Outbox {
        &self.outbox
    }

    pub fn undo_history(&self) -> &UndoHistory {
        &self.undo_history
    }

    /// What the list on show would bring back.
    pub fn next_deletion(&self) -> Option<&UndoStep> {
        self.undo_history
            .next(Undoable::Deletion(self.deletion_here(), self.player()), &self.records)
    }

    pub fn backups(&self) -> &Backups {
        &self.backups
    }

    pub fn shortest(&self) -> &Shortest {
        &self.shortest
    }

    pub fn pictures(&self) -> &Pictures {
        &self.pictures
    }

    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    pub fn calendar(&self) -> &Calendar {
        &self.calendar
    }

    pub fn contests(&self) -> &Contests {
        &self.contests
    }

    pub fn contest(&self, id: ContestId) -> Option<ContestView<'_>> {
        ContestView::new(id, &self.games, &self.records, &self.host)
    }

    pub fn shown_contest(&self) -> Option<ContestView<'_>> {
        self.contest(self.contests.shown()?)
    }

    /// The link that the open dialog is there to send. Some apps can send only the page's own URL.
    /// It never has a photo, as the browser's history would keep that.
    pub fn offered_url(&self) -> Option<String> {
        match *self.screens.form()? {
            Form::Share => Some(self.shared().link(self.scene())?.url),
            Form::Poster(poster) => self.host.url(&self.shown_contest()?.link(poster)?),
            _ => None,
        }
    }

    /// Whether a reload should open that link, as the page's own URL would not bring its subject back.
    pub fn does_offer_outlast_reload(&self) -> bool {
        let (attempt, source) = (self.games.attempt(), self.games.game().source);
        let is_win = attempt.is_solved() && source.exercise.is_none() && !self.is_reviewing();
        is_win || matches!(self.screens.form(), Some(Form::Poster(_)))
    }

    pub fn progress(&self) -> Progress {
        Progress::of(
            self.player(),
            &self.games.waiting(&self.records),
            &self.records,
            self.trail.levels(),
        )
    }

    pub fn face(&self) -> Face<'_> {
        self.pictures.face(self.games.game(), !self.activity.is_playing())
    }

    /// Whether something that the player needs is on its way.
    pub fn is_waiting(&self) -> bool {
        self.downloads.is_awaited() || self.awaits_tiles()
    }

    /// Whether the board is of no use until its picture has loaded.
    pub(super) fn awaits_tiles(&self) -> bool {
        matches!(self.face(), Face::Awaited)
    }

    /// The built-in picture on the board. Any link to the game names it.
    pub fn scene(&self) -> Option<Enclosure<'_>> {
        self.pictures.enclosure().filter(|it| !it.is_photo())
    }

    /// The photo on the board, which the player may choose to send. A reviewed game had no part in it.
    pub fn photo(&self) -> Option<Enclosure<'_>> {
        self.pictures.enclosure().filter(|it| it.is_photo() && !self.is_reviewing())
    }

    /// A photo goes into a link or onto a card only while the dialog that is named for that is open.
    pub fn photo_to_send(&self) -> Option<Enclosure<'_>> {
        self.photo().filter(|_| self.screens.dialog() == Some(Dialog::SharePhoto))
    }

    pub fn is_reviewing(&self) -> bool {
        self.activity.review().is_some()
    }

    /// Whether another place has taken the board's.
    pub fn is_board_hidden(&self) -> bool {
        self.screens.hides_board(self.is_reviewing())
    }

    /// The mode whose statistics are shown.
    pub fn listed_mode(&self) -> Mode {
        self.screens.list().shown_mode().unwrap_or(self.games.game().listed_mode())
    }

    /// The table that the ranking shows.
    pub fn listed_table(&self) -> Table {
        self.screens.list().shown_mode().map_or_else(|| Table::of(self.games.game()), Table::Mode)
    }

    /// A batch of what the open tab lists.
    pub fn selection(&self, batch: Batch) -> Selection {
        let listed = match self.screens.tab() {
            Tab::Friends => Listed::Friends,
            Tab::Stats => Listed::History(self.listed_mode()),
            _ => Listed::Ranking(self.listed_table()),
        };
        Selection::new(batch, listed, self.scores(), self.cx.now.date_ms)
    }

    pub fn player(&self) -> PlayerId {
        self.games.player(&self.records)
    }

    pub fn board(&self) -> BoardView<'_> {
        BoardView::of(self.games.attempt()).during(&self.activity)
    }

    pub fn scores(&self) -> Scores<'_> {
        Scores::new(&self.records, self.player(), self.cx.local_date)
    }

    pub fn diary(&self) -> Diary<'_> {
        Diary::new(self.scores(), &self.games, self.cx.now.date_ms)
    }

    pub fn shared(&self) -> Shared<'_> {
        Shared::new(&self.games, &self.activity, self.records.roster(), &self.host)
    }

    pub fn embedding(&self) -> Embedding {
        let scene = match self.pictures.shown() {
            Some(&Picture::BuiltIn(scene)) => Some(scene),
            _ => None,
        };
        let chosen = self.outbox.embedding().cloned();
        chosen.unwrap_or_else(|| Embedding::like(self.games.game(), scene))
    }

    /// The Embed dialog's snippet, while that dialog is open.
    pub fn snippet(&self) -> Option<Snippet> {
        let &Form::Embed(seed) = self.screens.form()? else { return None };
        Some(self.shared().snippet(&self.embedding(), seed, self.words()))
    }

    pub fn state(&self, now_ms: f64) -> State {
        State::of(self.games.attempt(), now_ms)
    }

    /// What a key press means. With `None` it is left to the browser.
    pub fn interpret_key(&self, press: KeyPress) -> Option<Intent> {
        let waiting = self.downloads.waiting();
        let keyboard = Keyboard {
            keymap: self.profile.keymap(),
            activity: &self.activity,
            form: self.screens.form(),
            is_board_hidden: self.is_board_hidden(),
            situation: Situation {
                is_covered: self.board().is_covered,
                stops_repeats: self.input.stops_key_repeats() && !self.is_reviewing(),
                awaits_dialog: matches!(
                    waiting,
                    Some(Intent::Screen(ScreenIntent::Open(_)) | Intent::Player(_))
                ),
            },
        };
        keyboard.interpret(press)
    }

    /// Whether a finger on the board may be there to move the page: on its way down a host's, or
    /// to zoom one out again.
    pub fn lets_page_scroll(&self) -> bool {
        let is_idle = !self.input.is_touched() || self.games.attempt().is_solved();
        self.profile.is_page_zoomed() || (self.host.attributes().is_compact && is_idle)
    }

    /// How soon the next tick is due. An idle game needs none.
    pub fn tick_after_ms(&self) -> Option<u32> {
        if self.activity.is_running() {
            Some(PLAYBACK_TICK_MS)
        } else if (self.games.attempt().status() == Status::Playing
            && self.games.attempt().is_timed())
            || self.contests.is_counting_down()
        {
            Some(CLOCK_TICK_MS)
        } else {
            // A learner may be stuck before the first move.
            let may_nudge = self.activity.as_coach().is_some_and(Coach::has_more_to_offer)
                && self.is_board_in_sight();
            (may_nudge || self.has_unshown_records).then_some(SLOW_TICK_MS)
        }
    }

    pub(super) fn is_board_in_sight(&self) -> bool {
        self.games.attempt().status() != Status::Paused && !self.is_board_hidden()
    }
}
