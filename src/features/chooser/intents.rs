use super::{
    Chooser,
    state::{Format, MODE_DIALOG},
};
use crate::{
    features::prelude::*,
    play::MAX_BOARDS,
    puzzle::{self, Deal},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChooserIntent {
    Open,
    /// This and the next five change only what the open dialog shows.
    Deal(Deal),
    Variant(Variant),
    Format(Format),
    /// How many boards a marathon has.
    BoardCount(u8),
    TypedSize(Size),
    Size(Size),
    /// Play the dialog's mode, at the size that was read from its fields.
    Start(Result<Size, puzzle::Error>),
    /// Play a mode that a button outside the dialog names.
    Mode(Mode),
    /// Play a board that is this many cells wider and taller.
    Resize(isize),
}

pub fn parse(control: Control) -> Option<AnyIntent> {
    let typed_size = || [control.typed("width"), control.typed("height")].join("x").parse();
    Some(Box::new(match (control.name, control.value) {
        ("open", MODE_DIALOG) => ChooserIntent::Open,
        ("confirm", MODE_DIALOG) => ChooserIntent::Start(typed_size()),
        ("sides", _) => ChooserIntent::TypedSize(typed_size().ok()?),
        ("deal", _) => ChooserIntent::Deal(control.choice()?),
        ("variant", _) => ChooserIntent::Variant(control.choice()?),
        ("format", _) => ChooserIntent::Format(control.choice()?),
        ("board-count", _) => {
            ChooserIntent::BoardCount(control.number()?.clamp(2, MAX_BOARDS.into()) as u8)
        }
        ("choose-size", size) => ChooserIntent::Size(size.parse().ok()?),
        ("play-mode", mode) => ChooserIntent::Mode(Mode::from_text(mode)?),
        _ => return None,
    }))
}

impl Intent for ChooserIntent {
    fn handle(self: Box<Self>, app: &mut App) {
        app.screens.clear_error();
        let mode = &mut app.states.get_mut::<Chooser>().mode;
        match *self {
            Self::Open => {
                *app.get_mut() = Chooser { mode: app.present_mode(), ..Chooser::default() };
                app.open_dialog(MODE_DIALOG);
            }
            Self::Mode(mode) => _ = app.choose_game(&Change::Mode(mode)),
            Self::Resize(change) => resize(app, change),
            _ if app.screens.dialog() != Some(MODE_DIALOG) => {}
            Self::Deal(deal) => mode.deal = deal,
            Self::Variant(variant) => mode.variant = variant,
            Self::Format(format) => format.apply_to(mode),
            Self::BoardCount(count) => {
                Format::Marathon.apply_to(mode);
                mode.series = Series::Marathon(count);
            }
            Self::TypedSize(size) => mode.size = size,
            Self::Size(size) => {
                mode.size = size;
                app.get::<Chooser>().has_stale_fields.set(true);
            }
            Self::Start(Ok(size)) => start(app, size),
            Self::Start(Err(puzzle::Error::NotASize)) => app.screens.refuse(Phrase::NotASide),
            Self::Start(Err(error)) => app.screens.refuse(error),
        }
    }
}

/// Someone who has changed nothing but the picture keeps the board that they have.
fn start(app: &mut App, size: Size) {
    let &Chooser { mode, is_restyled, .. } = app.get();
    let mode = Mode { size, ..mode };
    if is_restyled && mode == app.present_mode() && !app.attempt().is_solved() {
        app.go_to_board();
    } else {
        app.choose_game(&Change::Mode(mode));
    }
}

fn resize(app: &mut App, change: isize) {
    let size = app.attempt().setup().mode().size;
    let changed = |side: usize| side.saturating_add_signed(change);
    match Size::new(changed(size.width()), changed(size.height())) {
        Ok(size) => _ = app.change_game(&Change::Mode(Mode { size, ..app.present_mode() })),
        Err(error) => app.cx.emit(Effect::Announce(app.words().explain(&error))),
    }
}
