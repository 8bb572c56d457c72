use super::{
    arrangement::{Arrangement, Verdict},
    state::{Button, Stage, WOODEN_DIALOG, Wooden},
    steps::{Steps, Way},
    view::speech,
};
use crate::{
    features::{
        help,
        prelude::*,
        returning::{self, LeftOpen},
    },
    play::DOUBLE_TAP_MS,
    solver::message::{News, Task, Tiles},
};

/// With a longer side, the tiles would be too small for a finger.
const LONGEST_SIDE: usize = 6;
/// Enough to prove the shortest way for most 4×4 boards.
const THINKING_MS: f64 = 3000.0;

#[derive(Clone, Copy, Debug)]
enum WoodenIntent {
    Open,
    Size(Size),
    Tap(usize),
    Way(Way),
    Press(Button),
}

pub fn parse(control: Control) -> Option<AnyIntent> {
    Some(Box::new(match (control.name, control.value) {
        ("open", WOODEN_DIALOG) => WoodenIntent::Open,
        ("wooden-size", size) => WoodenIntent::Size(size.parse().ok()?),
        ("wooden-cell", _) => WoodenIntent::Tap(control.number()? as usize),
        ("wooden-way", _) => WoodenIntent::Way(control.choice()?),
        ("wooden", _) => WoodenIntent::Press(control.choice()?),
        _ => return None,
    }))
}

/// Left and Right go through the steps. `code` is the key's.
pub fn step_key(app: &App, code: &str) -> Option<AnyIntent> {
    let is_following = matches!(app.get::<Wooden>().stage, Stage::Following(_));
    (is_following && app.screens.dialog() == Some(WOODEN_DIALOG)).then_some(())?;
    Some(Box::new(WoodenIntent::Press(match code {
        "ArrowLeft" => Button::Back,
        "ArrowRight" => Button::Next,
        _ => return None,
    })))
}

impl Intent for WoodenIntent {
    fn handle(self: Box<Self>, app: &mut App) {
        app.screens.clear_error();
        match *self {
            Self::Open => return open(app),
            _ if app.screens.dialog() != Some(WOODEN_DIALOG) => return,
            Self::Size(size) => set_stage(app, app.get::<Wooden>().stage_at(size)),
            Self::Tap(index) => tap(app, index),
            Self::Way(way) => choose_way(app, way),
            Self::Press(button) => press(app, button),
        }
        save_and_announce(app);
    }
}

pub fn on_event(app: &mut App, event: Event) {
    let is_open = app.screens.is_open(WOODEN_DIALOG);
    let Wooden { stage, request, is_open: was_open, .. } = app.states.get_mut();
    match (event, stage) {
        (Event::Opened(arrival), _) if !arrival.is_touched => app.later(|app| {
            if returning::left_open(app, WOODEN_DIALOG) == Some(LeftOpen::Here) {
                open(app);
            }
        }),
        (Event::DialogsChanged, _) if std::mem::replace(was_open, is_open) && !is_open => {
            request.cancel(&mut app.cx);
            returning::set_left_open(app, WOODEN_DIALOG, false);
        }
        (Event::SolverReplied(reply), Stage::Following(steps))
            if request.is_answered_by(reply.ticket) =>
        {
            if let News::Answer(answer) = &reply.news {
                request.set_progress(None);
                steps.follow_solver(answer);
                save_and_announce(app);
                app.cx.redraw(Redraw::Everything);
            }
        }
        (Event::SolverFailed, _) if request.progress().is_some() => {
            request.set_progress(None);
            app.screens.refuse(Phrase::LoadFailed);
            app.cx.redraw(Redraw::Everything);
        }
        _ => {}
    }
}

/// Shows which two tiles of a pasted board to swap. Returns `false` if it is too large for the grid.
///
/// It takes the place of the player's own board only when they go on with it.
pub fn show_unsolvable(app: &mut App, arrangement: Arrangement) -> bool {
    let fits = arrangement.size().width().max(arrangement.size().height()) <= LONGEST_SIDE;
    if fits {
        *app.get_mut() =
            Wooden { stage: Stage::of(arrangement), is_pasted: true, ..Wooden::default() };
        app.replace_dialogs(WOODEN_DIALOG);
    }
    fits
}

/// Whoever comes back after solving one has another to solve.
fn open(app: &mut App) {
    let stage = match Stage::load(&app.records).unwrap_or_default() {
        Stage::Following(steps) if steps.next().is_none() => {
            Stage::of(Arrangement::empty(steps.board().size()))
        }
        stage => stage,
    };
    *app.get_mut() = Wooden { stage, ..Wooden::default() };
    app.replace_dialogs(WOODEN_DIALOG);
    returning::set_left_open(app, WOODEN_DIALOG, true);
}

fn set_stage(app: &mut App, stage: Stage) {
    let wooden = app.states.get_mut::<Wooden>();
    wooden.request.cancel(&mut app.cx);
    wooden.earlier.push(std::mem::replace(&mut wooden.stage, stage));
    wooden.is_pasted = false;
}

fn save_and_announce(app: &mut App) {
    app.states.get::<Wooden>().stage.save(&mut app.records);
    returning::set_left_open(app, WOODEN_DIALOG, app.screens.is_open(WOODEN_DIALOG));
    let said = speech(app.get(), app.words());
    app.cx.emit(Effect::Announce(app.words().join(&said.sentence, &said.detail)));
}

fn tap(app: &mut App, index: usize) {
    let now_ms = app.cx.now.ms;
    let Wooden { stage, last_tap, .. } = app.get_mut();
    let mut arrangement = stage.arrangement();
    if let Stage::Following(steps) = stage {
        if arrangement.tiles().get(index).is_some_and(|it| steps.moving_tiles().contains(it)) {
            press(app, Button::Next);
        }
    // The second half of a double tap would undo the first.
    } else if last_tap
        .replace((index, now_ms))
        .is_none_or(|(last, at_ms)| last != index || now_ms - at_ms >= DOUBLE_TAP_MS)
    {
        arrangement.toggle(index);
        set_stage(app, app.get::<Wooden>().stage_for(arrangement));
    }
}

fn press(app: &mut App, button: Button) {
    let Wooden { stage, earlier, request, .. } = app.states.get_mut();
    let arrangement = stage.arrangement();
    let next = match (button, arrangement.verdict(), stage) {
        // The step on show is about to give way to the solver's.
        (Button::Next, ..) if request.progress().is_some() => return,
        (Button::Next, _, Stage::Following(steps)) => return steps.go_on(),
        (Button::Back, _, Stage::Following(steps)) => {
            request.cancel(&mut app.cx);
            return steps.go_back();
        }
        (Button::Undo, _, stage) => {
            if let Some(before) = earlier.pop() {
                *stage = before;
            }
            return;
        }
        (Button::Clear, ..) => Stage::of(Arrangement::empty(arrangement.size())),
        (Button::Edit, ..) => Stage::Entering(arrangement),
        (Button::Done, ..) => app.get::<Wooden>().stage_for(arrangement),
        (Button::Swapped, Verdict::Unsolvable(pair), _) => Stage::of(arrangement.swapped(pair)),
        (Button::Start, Verdict::Solvable(board), _) => return start(app, board),
        (Button::PlayHere, Verdict::Solvable(board), _) => {
            let game = RequestedGame::board(Setup::single(board, Variant::Standard), None);
            app.choose_game(&Change::Chosen(game));
            return;
        }
        _ => return,
    };
    set_stage(app, next);
}

/// The steps are help like any other, if the board is one that the player also has in the game.
fn start(app: &mut App, board: Board) {
    let setup = Setup::single(board.clone(), Variant::Standard);
    if help::is_helped_by(app, &setup) {
        if app.game().forbids_help() {
            return app.screens.refuse(Phrase::OnYourOwn);
        }
        app.record_help();
    }
    app.games.record_help(&setup, &mut app.records, &mut app.cx.env);
    set_stage(app, Stage::Following(Steps::by_method(board)));
}

fn choose_way(app: &mut App, way: Way) {
    let Wooden { stage: Stage::Following(steps), request, .. } = app.states.get_mut() else {
        return;
    };
    if way == Way::Method {
        request.cancel(&mut app.cx);
        steps.follow_method();
    } else if request.progress().is_none() && steps.next().is_some() {
        let (board, known) = (Tiles::of(steps.board()), steps.moves_left());
        request.ask(Task::Solve { board, known, limit_ms: THINKING_MS }, &mut app.cx);
    }
}
