//! Ranks, which a player's best averages earn. None is ever lost by playing worse.

use crate::features::{
    prelude::*,
    scores::{Average, History, Score, WINDOWS},
};

const SIDES: [usize; 2] = [3, 4];

/// What earns a rank: an average of so many shuffled boards in a row, under a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    side: u8,
    pub games: u8,
    /// With 0, any time will do.
    pub seconds: u8,
}

const fn rung(side: u8, games: u8, seconds: u8) -> Rung {
    Rung { side, games, seconds }
}

/// For each rank after the beginner's. The world's best average a little over 3 s on a 4×4.
pub const RUNGS: [Rung; 11] = [
    rung(3, 1, 0),
    rung(3, 5, 60),
    rung(3, 5, 30),
    rung(4, 5, 180),
    rung(4, 5, 100),
    rung(4, 5, 60),
    rung(4, 5, 45),
    rung(4, 12, 30),
    rung(4, 12, 18),
    rung(4, 12, 9),
    rung(4, 12, 4),
];

impl Rung {
    pub fn mode(self) -> Mode {
        square(self.side.into())
    }
}

fn square(side: usize) -> Mode {
    Mode { size: Size::new(side, side).unwrap_or_default(), ..Mode::default() }
}

/// One player's progress. It is kept from one win to the next, as a [`History`] is.
#[derive(Default)]
pub struct Ladder([History; SIDES.len()]);

impl Ladder {
    pub fn update(&mut self, records: &RecordStore, player: &PlayerIds) {
        for (history, side) in self.0.iter_mut().zip(SIDES) {
            history.update(records, player, square(side), Metric::Time);
        }
    }

    /// From 0 for a beginner. The highest rung counts, so a 4×4 player need not go back to 3×3.
    pub fn rank(&self) -> usize {
        let is_reached = |&rung: &Rung| {
            let best_ms = self.average(rung).and_then(|it| it.best.thousandths());
            best_ms.is_some_and(|ms| rung.seconds == 0 || ms < 1000 * u64::from(rung.seconds))
        };
        RUNGS.iter().rposition(is_reached).map_or(0, |index| index + 1)
    }

    pub fn next_rung(&self) -> Option<Rung> {
        RUNGS.get(self.rank()).copied()
    }

    /// The player's latest average of that kind, once they have played enough for one.
    pub fn current(&self, rung: Rung) -> Option<Score> {
        self.average(rung).map(|average| average.current)
    }

    /// How many more games a first such average needs.
    pub fn games_to_go(&self, rung: Rung) -> usize {
        usize::from(rung.games).saturating_sub(self.history(rung).averages.scores.len())
    }

    fn average(&self, rung: Rung) -> Option<Average> {
        let window = WINDOWS.iter().position(|&games| games == rung.games.into())?;
        self.history(rung).averages.all()[window]
    }

    fn history(&self, rung: Rung) -> &History {
        &self.0[usize::from(rung.side) - SIDES[0]]
    }
}
