//! Coming to a level or a drill, going on from it, and leaving it.

use super::{
    Exercise, Level, TRAIL_TAB, TRAINING_TAB, Trail, drill, exercise::CHAPTERS, map::shown_chapter,
    progress::TrailProgress,
};
use crate::features::{help, playing::BoardIntent, prelude::*};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TrailIntent {
    /// Play the level that the player has got to.
    Continue,
    Play(Exercise),
    /// Leaf so many chapters on, or back.
    Leaf(i8),
}

pub fn parse(control: Control) -> Option<AnyIntent> {
    Some(Box::new(match control.name {
        "continue" => TrailIntent::Continue,
        "level" => TrailIntent::Play(Exercise::Level(Level::parse(control.value)?)),
        "drill" => TrailIntent::Play(Exercise::Drill(control.choice()?)),
        "chapter" => TrailIntent::Leaf(control.value.parse().ok()?),
        _ => return None,
    }))
}

impl Intent for TrailIntent {
    fn handle(self: Box<Self>, app: &mut App) {
        match *self {
            Self::Continue => match TrailProgress::of(app).current(app.game()) {
                Some(level) => choose(app, Exercise::Level(level)),
                None => app.show_tab(TRAINING_TAB),
            },
            Self::Play(exercise) => choose(app, exercise),
            Self::Leaf(step) => {
                let shown = shown_chapter(app, &TrailProgress::of(app));
                let number = shown.saturating_add_signed(step).clamp(1, CHAPTERS);
                app.get_mut::<Trail>().chapter = Some(number);
            }
        }
    }
}

/// In a level or a drill, New goes on along the trail, and the way to Play leaves it.
pub fn intercept(app: &mut App, intent: &dyn Intent) -> bool {
    let Some(exercise) = Exercise::played_in(app.game().source) else { return false };
    if intent.get() == Some(&BoardIntent::Act(Action::New)) {
        go_on_from(app, exercise);
        return true;
    }
    let screens = &app.screens;
    // The level came after the map, so going back from the map must not lead to it again.
    let is_on_map = screens.is_narrow
        && screens.tab().place == TRAIL_TAB.place
        && screens.dialog().is_none()
        && !screens.has_overlay;
    match intent.get() {
        Some(ScreenIntent::Show(Tab::PLAY)) => leave(app),
        Some(ScreenIntent::Back) if is_on_map => leave(app),
        _ => {}
    }
    false
}

pub fn on_event(app: &mut App, event: Event) {
    match event {
        Event::Opened(_) | Event::Replaced(_) => {
            let Some(exercise) = Exercise::played_in(app.game().source) else { return };
            if let Some(brief) = exercise.brief() {
                help::set_brief(app, brief);
            }
            // Back leads to the map after a reload too. A compact game has no map.
            if matches!(event, Event::Opened(_)) && !app.is_compact() {
                app.screens.return_to(TRAIL_TAB);
            }
        }
        Event::Requested(occasion) => {
            let Some(asked) = Level::played_in(occasion.into()) else { return };
            // A compact game has no map, so its page opens at the level that its reader has gone on to.
            let is_opening =
                !std::mem::replace(&mut app.get_mut::<Trail>().has_had_hosts_level, true);
            let reached =
                Level::played_in(app.game().source).filter(|_| is_opening && app.is_compact());
            open(app, Exercise::Level(reached.map_or(asked, |it| it.max(asked))));
        }
        Event::TabOpened(TRAIL_TAB) => app.get_mut::<Trail>().chapter = None,
        _ => {}
    }
}

/// The next one after a win, and otherwise this one again.
fn go_on_from(app: &mut App, exercise: Exercise) {
    match exercise {
        _ if !app.attempt().is_solved() => _ = app.change_game(&Change::Retry),
        Exercise::Drill(_) => open(app, exercise),
        Exercise::Level(level) => match level.next() {
            Some(next) => open(app, Exercise::Level(next)),
            // An embed has no other tab to go to.
            None if app.is_compact() => _ = app.change_game(&Change::New),
            None => app.show_tab(TRAINING_TAB),
        },
    }
}

/// Puts a level or a drill aside for the player's latest game of their own, or else a new one.
fn leave(app: &mut App) {
    let own = app.games.unfinished(&app.records).find(|it| !it.1.is_in_course());
    let usual = Change::Mode(app.records.usual_mode());
    app.change_game(&own.map_or(usual, |(id, _)| Change::Saved(id)));
}

fn choose(app: &mut App, exercise: Exercise) {
    app.close_overlay();
    if app.screens.is_narrow {
        app.screens.return_to(TRAIL_TAB);
    } else if app.screens.tab() == Tab::PLAY {
        app.show_tab(TRAIL_TAB);
    }
    app.go_to_board();
    open(app, exercise);
    app.resume();
}

fn open(app: &mut App, exercise: Exercise) {
    let wanted = Occasion::from(exercise);
    app.get_mut::<Trail>().chapter = None;
    if app.game().source.occasion == Some(wanted) && !app.attempt().is_solved() {
        return;
    }
    let waiting = app.games.unfinished(&app.records).find(|it| it.1.occasion == Some(wanted));
    if waiting.is_some_and(|(id, _)| app.change_game(&Change::Saved(id))) {
        return;
    }
    let setup = match exercise {
        Exercise::Level(level) => level.plan().and_then(|plan| plan.setup()),
        Exercise::Drill(skill) => Some(drill(skill, &mut app.cx.env.dice)),
    };
    if let Some(setup) = setup {
        app.change_game(&Change::Begin(wanted.into(), &setup));
    }
}
