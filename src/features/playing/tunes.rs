//! What the game sounds and feels like, for players who switch that on.

use crate::features::{prelude::*, settings, wins};

/// The Chinese five-note scale from middle C, in which any run of notes sounds well.
const SCALE: [u16; 14] = [262, 294, 330, 392, 440, 523, 587, 659, 784, 880, 1047, 1175, 1319, 1568];
const MOST_TILES_HEARD: usize = 4;

/// Notes of equal length, played one after another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tune {
    pub hertz: Vec<u16>,
    pub note_ms: u16,
}

pub fn tune(effect: &Effect, app: &App) -> Option<Tune> {
    let (notes, note_ms) = match *effect {
        _ if !settings::of(app).sound().is_on() => return None,
        Effect::Slid(..) if app.attempt().is_solved() => return None,
        Effect::Slid(slide, _) => (slide_notes(slide, app.attempt()), 28),
        // Each row rings higher than the one above it.
        Effect::RowFinished(row) => ([5, 7, 8, 10].map(|note| note + row % 4).into(), 60),
        Effect::Solved(_) if wins::is_event(app) => {
            (vec![3, 5, 7, 8, 8, 7, 8, 10, 10, 8, 10, 12, 13, 13, 13], 110)
        }
        Effect::Solved(_) if wins::is_feat(app) => (vec![5, 7, 8, 10, 8, 10, 12, 13], 90),
        Effect::Solved(_) => (vec![5, 7, 8, 10], 90),
        _ => return None,
    };
    Some(Tune { hertz: notes.into_iter().map(|note| SCALE[note]).collect(), note_ms })
}

/// A note for each tile, from one that tells the direction, and a high one if a tile has come home.
fn slide_notes(slide: Slide, attempt: &Attempt) -> Vec<usize> {
    let (board, first) = (attempt.board(), slide.direction as usize);
    // In blind play even the sound must not tell that a tile is home.
    let came_home =
        !attempt.hides_tiles() && board.cells_moved_by(slide).any(|index| board.is_home(index));
    let run = (first..).take(usize::from(slide.tiles).min(MOST_TILES_HEARD));
    run.chain(came_home.then_some(first + 7)).collect()
}

pub fn vibration_ms(effect: &Effect, app: &App) -> Option<u32> {
    match effect {
        _ if !settings::of(app).vibration().is_on() => None,
        Effect::Slid(..) => Some(8),
        Effect::RowFinished(_) => Some(30),
        Effect::Solved(_) => Some(120),
        _ => None,
    }
}
