use huarong::{
    encoding::deal_dice,
    features::leaderboard::protocol::{Claim, Submission, Ticket},
    play::{Attempt, Mode, Setup, Step},
    puzzle::{Direction, Slide},
    solver::lessons,
};

#[derive(Clone)]
pub struct Win {
    pub claim: Claim,
    pub attempt: Attempt,
    pub is_repeat: bool,
    pub age_ms: u64,
}

impl Win {
    /// Of the ticket's first deal. `mode` is such as `4x4 shuffle standard`.
    pub fn dealt(ticket: Ticket, mode: &str, time_ms: u32) -> Self {
        let setup = Setup::deal(Mode::from_text(mode).unwrap(), &mut deal_dice(ticket.first_id));
        Self::of(Claim::Dealt { ticket, game_id: ticket.first_id }, setup, time_ms)
    }

    /// By the human method, at an even pace.
    pub fn of(claim: Claim, setup: Setup, time_ms: u32) -> Self {
        let moves: Vec<_> =
            setup.boards().iter().flat_map(lessons).flat_map(|it| it.moves).collect();
        Self::playing(claim, setup, &moves, &|share| (share * f64::from(time_ms)).round() as u32)
    }

    /// `clock` gives the time at which that share of the moves is made.
    pub fn playing(
        claim: Claim,
        setup: Setup,
        moves: &[Direction],
        clock: &dyn Fn(f64) -> u32,
    ) -> Self {
        let mut attempt = Attempt::new(setup.clone());
        let count =
            moves.iter().take_while(|it| attempt.slide(Slide::single(**it), 0.0).is_ok()).count();
        let step = |(index, &direction)| {
            let at_ms = clock(index as f64 / (count - 1) as f64);
            Step { slide: Slide::single(direction), is_undo: false, at_ms }
        };
        let steps: Vec<_> = moves[..count].iter().enumerate().map(step).collect();
        let attempt = Attempt::replay(setup, &steps, 0).unwrap();
        Self { claim, attempt, is_repeat: false, age_ms: 0 }
    }

    pub fn text(&self) -> String {
        Submission::write(self.claim, &self.attempt, self.is_repeat)
    }
}
