//! What the game sounds and feels like, for players who switch that on.

use crate::features::{prelude::*, settings, wins};

/// Notes of equal length, played one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tune {
    pub hertz: &'static [u16],
    pub note_ms: u16,
}

pub fn tune(effect: &Effect, app: &App) -> Option<Tune> {
    let attempt = app.attempt();
    let (hertz, note_ms): (&[u16], u16) = match effect {
        _ if !settings::of(app).sound().is_on() => return None,
        Effect::Slid(..) if attempt.is_solved() => return None,
        Effect::Slid(slide, _) => {
            // In blind play even the sound must not tell that a tile is home.
            let board = attempt.board();
            let came_home = board.cells_moved_by(*slide).any(|index| board.is_home(index));
            (if came_home && !attempt.hides_tiles() { &[523, 784] } else { &[392] }, 28)
        }
        Effect::Solved(_) if wins::has_set_record(app) => {
            (&[523, 659, 784, 1047, 784, 1047, 1319, 1568], 90)
        }
        Effect::Solved(_) => (&[523, 659, 784, 1047], 90),
        _ => return None,
    };
    Some(Tune { hertz, note_ms })
}

pub fn vibration_ms(effect: &Effect, app: &App) -> Option<u32> {
    match effect {
        _ if !settings::of(app).vibration().is_on() => None,
        Effect::Slid(..) => Some(8),
        Effect::Solved(_) => Some(120),
        _ => None,
    }
}
