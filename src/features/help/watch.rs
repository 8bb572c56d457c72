use super::plan::Plan;
use crate::{play::Playback, puzzle::Direction};

/// How long a watched move takes at the first speed.
const MOVE_MS: f64 = 400.0;
/// About the longest that pasted moves take to play.
const PASTED_MS: f64 = 4000.0;

/// A plan that is played out on the player's own board.
pub struct Watch {
    pub(super) plan: Plan,
    pub(super) playback: Playback,
    is_pasted: bool,
}

impl Watch {
    pub(super) fn new(plan: Plan, now_ms: f64) -> Self {
        let mut playback = Playback::default();
        playback.play(now_ms);
        Self { plan, playback, is_pasted: false }
    }

    pub(super) fn pasted(moves: Vec<Direction>, now_ms: f64) -> Self {
        let mut playback = Playback::at_least(moves.len() as f64 * MOVE_MS / PASTED_MS);
        playback.play(now_ms);
        let mut plan = Plan::default();
        plan.set_moves(moves);
        Self { plan, playback, is_pasted: true }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn is_pasted(&self) -> bool {
        self.is_pasted
    }

    /// Pasted moves may not reach the goal, so they are no use to a later hint.
    pub(super) fn into_plan(self) -> Plan {
        if self.is_pasted { self.plan.without_moves() } else { self.plan }
    }

    /// How many moves have fallen due since the last call.
    pub(super) fn take_due(&mut self, now_ms: f64) -> u32 {
        let due = self.playback.advance(now_ms).map_or(0, |playhead| (playhead / MOVE_MS) as u32);
        self.playback.playhead_ms -= f64::from(due) * MOVE_MS;
        due
    }
}
