use super::{
    Page, Writer,
    art::{Subject, card::Card},
    backups, bubble, chooser, daily, deletion, embedding, exercise,
    grid::Grid,
    guide, hud,
    ladder::Ranks,
    map, names, notices, pictures, places, players, question, race, review, settings, sharing,
    stats,
    tables::{self, Results},
    win,
};
use crate::{
    app::{
        App, Redraw,
        pictures::Face,
        screens::{Batch, Dialog, Form, Tab},
    },
    named::Named,
    records::{Head, History, ModeCounts},
};

/// Keeps the page in step with the app.
#[derive(Default)]
pub struct Screen {
    /// The language that the markup is in, and whether the late markup was there to be translated.
    translated: Option<(String, bool)>,
    grid: Grid,
    ghost_position: Option<usize>,
    history: History,
    mode_counts: ModeCounts,
    ranks: Ranks,
}

impl Screen {
    pub fn update(&mut self, app: &App, extent: Redraw, page: &dyn Page) {
        let (page, late) = (Writer { page, words: app.words() }, app.downloads().late_code());
        let (games, activity) = (app.games(), app.activity());
        let meters = hud::Meters::new(games.attempt(), activity.review(), app.profile().settings());
        if extent == Redraw::Everything {
            let wanted = Some((page.words.tag().into(), late.is_some()));
            if std::mem::replace(&mut self.translated, wanted) != self.translated {
                page.translate(page.words);
                self.grid = Grid::default();
            }
            self.ghost_position = None;
            show_first_screen(app, page);
        }
        let mut way_back = None;
        if extent >= Redraw::Board {
            way_back = games.way_back(app.scores().records);
            meters.show_moves(page);
            hud::show_undo(games.attempt(), way_back.is_some(), page);
            bubble::show_subject(games, activity, way_back.is_some(), page);
            bubble::show_way_back(way_back, page);
            hud::show_compact(app.host(), games.game(), app.now().ms, page);
            self.grid.update(app.board(), page);
        }
        if extent >= Redraw::Clock {
            meters.show_clock(app.now().ms, page);
            if let Some(late) = late {
                late.run(|| self.show_late(app, extent, way_back, page));
            }
        }
    }

    fn show_late(&mut self, app: &App, extent: Redraw, way_back: Option<&Head>, page: Writer) {
        let games = app.games();
        if let Some(race) = games.race() {
            race::show_ghost(race, page, &mut self.ghost_position);
        }
        if extent >= Redraw::Board {
            if app.screens().dialog() == Some(Dialog::Backup) {
                backups::show_progress(app.backups(), app.scores().records, page);
            }
            bubble::warn_of_lost_stamp(way_back, page);
            guide::show_step(app.activity(), games.attempt(), page);
        }
        if extent == Redraw::Everything {
            guide::show_frame(app.activity(), games.attempt(), page);
            let has_best = bubble::show_best(games.game(), &app.scores(), page);
            race::show_standing(games, &app.scores(), page);
            win::show(games, app.shortest(), page);
            let mode = app.screens().chosen_mode().unwrap_or(games.attempt().setup().mode());
            pictures::show(app.pictures(), games.game(), mode.variant, app.scores().records, page);
            self.show_learning(app, has_best, page);
            show_panel(app, &mut self.history, &mut self.mode_counts, page);
            show_dialog(app, page);
        }
        if extent >= Redraw::Board {
            exercise::show_standing(games.game(), app.trail(), page);
        }
    }

    /// The trail and the ranks, wherever they appear. Progress takes a pass over all the records, so
    /// it is worked out only where it shows.
    fn show_learning(&mut self, app: &App, has_best: bool, page: Writer) {
        let (game, trail) = (app.games().game(), app.trail());
        exercise::show_frame(game, !app.is_reviewing(), trail, page);
        if app.host().attributes().is_compact {
            return;
        }
        self.ranks.update(&app.scores(), game);
        self.ranks.show_in_bubble(game, page);
        if !has_best && !game.attempt.is_solved() {
            map::show_offer(&app.progress(), page);
        }
        if app.screens().chosen_mode().is_some() {
            map::show_prizes(trail, &app.progress(), page);
        }
        match app.screens().tab() {
            Tab::Trail => map::show(trail, &app.progress(), game, page),
            Tab::Training => self.ranks.show(page),
            Tab::Play if game.source.exercise.is_some() => page.press("place", Tab::Trail.name()),
            _ => {}
        }
    }
}

/// What the canvas shows.
pub fn subject(app: &App) -> Subject<'_> {
    Subject {
        view: app.board(),
        face: app.face(),
        late: app.downloads().late_code(),
        scheme: app.profile().settings().scheme,
        slide_ms: app.profile().slide_ms(),
        is_feat: app.games().win().is_some_and(|win| win.feat.is_some()),
    }
}

/// What the share dialog's picture shows.
pub fn card(app: &App) -> Card<'_> {
    let (games, enclosure) = (app.games(), app.enclosure());
    Card {
        shared: app.shared(),
        boast: win::boast(games, app.words()).filter(|_| !app.is_reviewing()),
        shortest: app.shortest().found().filter(|_| !app.is_reviewing()),
        face: enclosure.map_or(Face::Numbers, |_| app.pictures().face(games.game(), false)),
        enclosure,
    }
}

/// Fills the open dialog's fields as it opens. After that they are the player's.
pub fn prefill(app: &App, page: &dyn Page) {
    match app.screens().form() {
        Some(Form::Mode(mode)) => {
            page.field("width", &mode.size.width().to_string());
            page.field("height", &mode.size.height().to_string());
        }
        Some(&Form::Nickname(id)) => {
            page.field("typed-nickname", app.scores().records.roster().name(id));
        }
        Some(Form::AddPlayer(suggestion)) => page.field("new-name", suggestion),
        Some(Form::Embed(_)) => embedding::prefill(&app.embedding(), page),
        Some(Form::Paste) => page.field("pasted", ""),
        Some(Form::PasteBackup) => page.field("pasted-backup", ""),
        Some(Form::Copy) => page.field("to-copy", app.outbox().text()),
        _ => {}
    }
}

fn show_first_screen(app: &App, page: Writer) {
    let (games, scores, is_reviewing) = (app.games(), app.scores(), app.is_reviewing());
    page.flag("game", "data-compact", app.host().attributes().is_compact);
    page.flag("game", "data-scrolls", app.lets_page_scroll());
    page.flag("game", "data-moved-on", app.host().is_outdated_by(games.game()));
    page.flag("game", "data-link-spent", app.host().is_link_spent());
    page.flag("mode-button", "data-has-games", !games.waiting(scores.records).is_empty());
    hud::show_profile(app.profile(), app.host(), page);
    hud::show_player(scores.records.roster(), app.player(), page);
    hud::show_game(games.game(), app.board(), is_reviewing.then(|| app.shared()), page);
    bubble::show_greeting(games.game(), &scores, page);
    notices::show(app.notices(), app.is_waiting(), page);
    race::show_rival(games.race().filter(|_| !is_reviewing), page);

    places::show_bar(app.screens(), is_reviewing, page);
    page.text("caption", &names::list(app.screens(), games.game(), page.words));
    if app.downloads().late_code().is_none() {
        tables::show_placeholder(scores.records, page);
    }
}

fn show_panel(app: &App, history: &mut History, counts: &mut ModeCounts, page: Writer) {
    let (tab, scores) = (app.screens().shown_tab(app.is_reviewing()), &app.scores());
    places::show_tabs(tab, scores.records, page);
    if matches!(tab, Tab::Ranking | Tab::Stats) {
        places::show_modes(app.screens(), app.games().game(), (counts, scores.records), page);
    }
    if let Some(review) = app.activity().review() {
        return review::show_findings(review, app.shared().is_own, page);
    }
    let results = Results { scores, list: app.screens().list() };
    match tab {
        Tab::Play | Tab::Ranking => {
            results.show_ranking(app.listed_table(), app.profile().settings().order, page);
        }
        Tab::Daily => {
            let diary = app.diary();
            let day = app.calendar().shown_day(diary.today);
            daily::show(&diary, day, app.games().game(), app.outbox(), page);
        }
        Tab::Friends => results.show_friends(page),
        Tab::Stats => {
            let metric = app.profile().settings().metric;
            history.update(scores.records, &scores.player, app.listed_mode(), metric);
            stats::show(&results, history, metric, page);
        }
        Tab::Help => settings::show_keys("help-keys", app.profile().keymap(), None, page),
        Tab::Trail | Tab::Training | Tab::Report => {}
    }
}

fn show_dialog(app: &App, page: Writer) {
    embedding::show_snippet(app.snippet(), app.outbox(), page);
    let Some(form) = app.screens().form() else { return };
    let records = app.scores().records;
    match *form {
        Form::Share => {
            let (shared, enclosure) = (app.shared(), app.enclosure());
            let needs_stand_in = shared.attempt.is_numberless() && enclosure.is_none();
            pictures::show_consent(app.pictures(), needs_stand_in, page);
            return sharing::show_share(&shared, [app.enclosable(), enclosure], app.outbox(), page);
        }
        Form::Embed(_) => {
            let size = app.shared().attempt.setup().mode().size;
            return embedding::show_choices(&app.embedding(), size, app.trail().levels(), page);
        }
        Form::Copy | Form::Peek => return,
        Form::Backup => {
            return backups::show(app.backups(), records, (app.player(), app.outbox()), page);
        }
        Form::Delete => return show_deletion(app, page),
        Form::Players => {
            return players::show_list(records, app.player(), app.player_history(), page);
        }
        Form::Confirm(asked) => return question::show(asked, records, page),
        Form::Nickname(player) => {
            players::show_editor(records.roster(), player, app.player(), page);
        }
        Form::Settings(awaited) => settings::show(app.profile(), awaited, page),
        Form::Mode(mode) => chooser::show(mode, app.games(), (records, app.trail().levels()), page),
        Form::Photo => pictures::show_photo(app.pictures(), records, page),
        Form::AddPlayer(_) | Form::Paste | Form::PasteBackup => {}
    }
    let error = app.screens().error().map(|error| error.message(page.words));
    page.text(&format!("{}-error", form.dialog().name()), &error.unwrap_or_default());
}

fn show_deletion(app: &App, page: Writer) {
    let records = app.scores().records;
    let owner = (app.screens().tab() != Tab::Friends).then(|| records.roster().name(app.player()));
    deletion::show_scope(owner, &names::list(app.screens(), app.games().game(), page.words), page);
    for &batch in Batch::ALL {
        deletion::show_batch(&app.selection(batch), records, page);
    }
}
