mod dialogs;
mod panel;

pub use dialogs::prefill;

use super::{
    Page, Writer,
    art::{Subject, card::Card},
    backups, bubble, entrant, exercise,
    grid::Grid,
    guide, hud,
    ladder::Ranks,
    map, names, notices, pictures, places, race, series,
    session::Session,
    win,
};
use crate::{
    app::{
        App, Redraw,
        pictures::Face,
        screens::{Dialog, Tab},
    },
    board::metrics,
    named::Named,
    records::{History, ModeCounts},
};

/// Keeps the page in step with the app.
#[derive(Default)]
pub struct Screen {
    /// The tag of the language that the markup is in.
    language: String,
    grid: Grid,
    ghost_position: Option<usize>,
    history: History,
    mode_counts: ModeCounts,
    ranks: Ranks,
    session: Session,
}

impl Screen {
    pub fn update(&mut self, app: &App, extent: Redraw, page: &dyn Page) {
        let page = Writer { page, words: app.words() };
        let (games, activity) = (app.games(), app.activity());
        let meters = hud::Meters::new(games.attempt(), activity.review(), app.profile().settings());
        if extent == Redraw::Everything {
            if self.language != page.words.tag() {
                self.language = page.words.tag().into();
                page.translate(page.words);
                self.grid = Grid::default();
            }
            self.ghost_position = None;
            show_surroundings(app, page);
            self.show_features(app, page);
        }
        if extent >= Redraw::Board {
            meters.show_moves(page);
            meters.show_slides(app.profile().settings(), page);
            self.grid.update(app.board(), page);
            show_after_move(app, page);
        }
        if extent >= Redraw::Clock {
            meters.show_clock(app.now().ms, page);
            if let Some(race) = games.race() {
                race::show_ghost(race, page, &mut self.ghost_position);
            }
            entrant::show_countdown(app.contests().seconds_left(app.now().ms), page);
        }
    }

    fn show_features(&mut self, app: &App, page: Writer) {
        let games = app.games();
        guide::show_frame(app.activity(), games, page);
        let has_best = bubble::show_best(games.game(), &app.scores(), page);
        race::show_standing(games.race().filter(|_| !app.is_reviewing()), page);
        win::show(games, app.shortest(), page);
        let mode = app.screens().chosen_mode().unwrap_or(games.attempt().setup().mode());
        pictures::show(app.pictures(), games.game(), mode.variant, app.scores().records, page);
        page.attribute("game", "data-safe-link", app.host().link_without_photo().as_deref());
        self.show_learning(app, has_best, page);
        series::show(games.game(), app.profile().settings(), page);
        let stands_by_board = !app.is_reviewing() && !app.host().attributes().is_compact;
        self.session.show(games.game(), &app.scores(), stands_by_board, page);
        entrant::show(games.game(), app.scores().records, app.outbox(), page);
        panel::show(app, &mut self.history, &mut self.mode_counts, page);
        dialogs::show(app, page);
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
        scheme: app.profile().settings().scheme(),
        slide_ms: app.profile().slide_ms(),
        is_feat: app.games().win().is_some_and(|win| win.feat.is_some()),
    }
}

/// How much of a stage, this long on its shorter side, the board should take.
pub fn board_share(app: &App, stage_px: f64) -> f64 {
    let (size, chosen) = (app.board().board.size(), app.profile().settings().board_size().share());
    if app.host().attributes().is_compact {
        1.0
    } else {
        metrics::board_share(size, chosen, stage_px)
    }
}

/// What the share dialog's picture shows.
pub fn card(app: &App) -> Card<'_> {
    let (games, enclosure) = (app.games(), app.photo_to_send().or(app.scene()));
    Card {
        shared: app.shared(),
        boast: win::boast(games, app.words()).filter(|_| !app.is_reviewing()),
        shortest: app.shortest().found().filter(|_| !app.is_reviewing()),
        face: enclosure.map_or(Face::Numbers, |_| app.pictures().face(games.game(), false)),
        enclosure,
    }
}

/// What any move may change, besides the board and its meters.
fn show_after_move(app: &App, page: Writer) {
    let (games, records) = (app.games(), app.scores().records);
    let way_back = games.way_back(records);
    hud::show_undo(games.attempt(), way_back.is_some(), page);
    bubble::show_subject(games, app.activity(), way_back.is_some(), page);
    bubble::show_way_back(way_back, page);
    guide::show_step(app.activity(), games.attempt(), page);
    exercise::show_standing(games.game(), app.trail(), page);
    if app.screens().dialog() == Some(Dialog::Backup) {
        backups::show_progress(app.backups(), page);
    }
}

fn show_surroundings(app: &App, page: Writer) {
    let (games, scores, is_reviewing) = (app.games(), app.scores(), app.is_reviewing());
    page.flag("game", "data-compact", app.host().attributes().is_compact);
    page.flag("game", "data-scrolls", app.lets_page_scroll());
    page.flag("game", "data-moved-on", app.host().is_outdated_by(games.game()));
    page.flag("game", "data-link-spent", app.host().is_link_spent());
    page.flag("mode-button", "data-has-games", !games.waiting(scores.records).is_empty());
    hud::show_profile(app.profile(), app.host(), page);
    hud::show_player(scores.records.roster(), app.player(), page);
    hud::show_game(games.game(), app.board(), app.today(), page);
    hud::show_compact(app.host(), games.game(), app.pictures(), app.now().ms, page);
    bubble::show_greeting(games.game(), &scores, page);
    notices::show(app.notices(), scores.records, app.is_waiting(), page);
    race::show_rival(games.race().filter(|_| !is_reviewing), page);

    places::show_bar(app.screens(), is_reviewing, page);
    page.text("caption", &names::list(app.screens(), games.game(), page.words));
}
