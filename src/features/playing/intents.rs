use super::{Input, narrator::Narrator};
use crate::{
    board::{BoardView, speech::describe_slide},
    features::{
        chooser::ChooserIntent,
        help::{self, Guide, HelpIntent},
        pictures,
        prelude::*,
        settings::{self, KeysMove},
    },
    game::ClockStart,
    play::{self, Pointer, PointerPhase},
    shell::Replacement,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardIntent {
    Pointer(Pointer),
    /// A cell, by its index in reading order, as assistive technology chooses it.
    Choose(usize),
    Act(Action),
    Resume,
    /// Put the waiting or given-up game with this id on the board.
    BringBack(u64),
}

/// What changes only how the board is perceived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LookIntent {
    /// Input that is the game's, and so is kept from the browser, but that does nothing.
    Nothing,
    ReadRow,
    /// The next digit of a tile to find.
    FindDigit(u16),
    /// Zoom a large board in, or out again.
    ToggleZoom,
}

/// The opening names a typed digit in this way too, when it leaves one to the app.
pub fn parse(control: Control) -> Option<AnyIntent> {
    Some(match control.name {
        "act" => BoardIntent::Act(control.choice()?).into(),
        "resume" => BoardIntent::Resume.into(),
        "play-saved" => BoardIntent::BringBack(control.number()?).into(),
        "find-digit" => LookIntent::FindDigit(control.number()? as u16).into(),
        "zoom" => LookIntent::ToggleZoom.into(),
        _ => return None,
    })
}

impl Intent for BoardIntent {
    fn handle(self: Box<Self>, app: &mut App) {
        match *self {
            Self::Pointer(pointer) => point(app, pointer),
            Self::Choose(index) => {
                request_move(app, play::Request::Reach(help::board(app).board.size().cell(index)));
            }
            Self::Act(action) => act(app, action),
            Self::BringBack(id) => app.bring_back(id),
            Self::Resume => app.resume(),
        }
    }

    fn weight(&self) -> Weight {
        if matches!(self, Self::Pointer(_) | Self::Act(_)) {
            Weight::Frequent
        } else {
            Weight::Minor
        }
    }
}

impl Intent for LookIntent {
    fn handle(self: Box<Self>, app: &mut App) {
        let mut narrator = app.get::<Input>().narrator;
        let said = match *self {
            Self::Nothing => return,
            Self::ToggleZoom => return app.cx.emit(Effect::ToggleZoom),
            Self::ReadRow => narrator.read_row(help::board(app), app.words()),
            Self::FindDigit(digit) => narrator.find_digit(digit, help::board(app), &app.cx),
        };
        app.get_mut::<Input>().narrator = narrator;
        app.cx.emit(Effect::Announce(said));
    }

    fn weight(&self) -> Weight {
        if *self == Self::Nothing { Weight::Frequent } else { Weight::Major }
    }
}

pub fn on_event(app: &mut App, event: Event) {
    let input = app.states.get_mut::<Input>();
    match event {
        Event::Opened(arrival) => input.is_touched = arrival.is_touched,
        Event::Moving => {
            input.overrun.may_hold_key = false;
            touch(app);
        }
        Event::Moved(slide) => {
            input.narrator = Narrator::default();
            app.cx.emit(Effect::Announce(describe_slide(slide, help::board(app), app.words())));
            if let Some(row) = finished_row(slide, help::board(app)) {
                app.cx.emit(Effect::RowFinished(row));
            }
        }
        Event::Replaced(replacement) => {
            input.gestures.interrupt();
            (input.overrun, input.narrator) = Default::default();
            if replacement == Replacement::NextBoard {
                input.overrun.start_next_board(app.cx.now.ms);
            }
        }
        Event::Stopping => input.narrator = Narrator::default(),
        Event::Paused => input.gestures.interrupt(),
        Event::Resumed => touch(app),
        _ => {}
    }
}

/// A row that the slide has finished. Tiles that are hidden must not give themselves away.
fn finished_row(slide: Slide, view: BoardView) -> Option<usize> {
    let (board, width) = (view.board, view.board.size().width());
    let is_seen_home = |index| board.is_home(index) && view.tile(index).is_some();
    let mut rows = board.cells_moved_by(slide).map(|index| index / width);
    rows.find(|row| (row * width..(row + 1) * width).all(is_seen_home))
}

fn touch(app: &mut App) {
    if !std::mem::replace(&mut app.get_mut::<Input>().is_touched, true) {
        app.cx.redraw(Redraw::Everything);
    }
}

fn point(app: &mut App, pointer: Pointer) {
    if pointer.phase == PointerPhase::Press {
        touch(app);
    }
    let (reach, boards_solved) = (settings::of(app).reach(), app.attempt().splits().len());
    for request in app.states.get_mut::<Input>().gestures.interpret(
        pointer,
        app.games.attempt().board(),
        reach,
    ) {
        // The rest of a sweep that has solved a board was not meant for the next.
        if app.attempt().splits().len() == boards_solved {
            request_move(app, request);
        }
    }
}

fn act(app: &mut App, action: Action) {
    let status = app.attempt().status();
    match action {
        Action::New | Action::Retry if !app.game().can_be_replaced() => {}
        Action::Hint if app.game().forbids_help() => {}
        Action::New => _ = app.change_game(&Change::New),
        Action::ReadRow => app.send(LookIntent::ReadRow.into()),
        _ if app.screens.has_overlay => {}
        Action::Up | Action::Down | Action::Left | Action::Right => {
            let moves_blank = settings::of(app).keys_move() == KeysMove::Blank;
            if let Some(way) = action.direction() {
                request_move(
                    app,
                    play::Request::Push(if moves_blank { way.opposite() } else { way }),
                );
            }
        }
        Action::Undo => match app.games.way_back(&app.records) {
            Some(head) if status == Status::Ready => app.bring_back(head.record.id),
            _ => make_own_move(app, None),
        },
        Action::Retry => _ = app.change_game(&Change::Retry),
        Action::Pause if status == Status::Paused => app.resume(),
        Action::Pause => _ = app.pause_at(app.cx.now.ms),
        Action::Smaller => app.send(ChooserIntent::Resize(-1).into()),
        Action::Larger => app.send(ChooserIntent::Resize(1).into()),
        Action::Hint => {
            app.cx.redraw(Redraw::Everything);
            app.send(HelpIntent::Start(Guide::Hint).into());
        }
    }
}

fn request_move(app: &mut App, request: play::Request) {
    // Just after one board of a series is solved, a move was meant for that one. Where everyone
    // races one clock, no time may be taken from a fast player.
    let is_stray = |app: &mut App| {
        app.states.get_mut::<Input>().overrun.is_too_soon(app.cx.now.ms)
            && app.game().policy().clock == ClockStart::FirstMove
    };
    if !app.screens.has_overlay
        && !is_stray(app)
        && let Some(slide) = request.slide(app.attempt().board(), settings::of(app).reach())
    {
        make_own_move(app, Some(slide));
    }
}

fn make_own_move(app: &mut App, slide: Option<Slide>) {
    if !pictures::is_awaited(app) && app.make_move(slide) {
        help::stop_watching(app);
    }
}
