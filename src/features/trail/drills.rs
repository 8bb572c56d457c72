use super::par_of;
use crate::{
    features::{help::Skill, prelude::*, wins::Par},
    play::Rules,
    puzzle::{Deal, Dice, Target},
    solver::lessons,
};

/// A shorter board would be over before the skill was used.
const LEAST_PAR: u32 = 8;

/// A fresh 4×4 on which the method has been played as far as the stage for this skill.
pub fn drill(skill: Skill, dice: &mut Dice) -> Setup {
    let (finished, target) = match skill {
        Skill::Tile => (0, vec![1, 2]),
        Skill::Pair => (2, vec![1, 2, 3, 4]),
        Skill::LastRows => (8, Vec::new()),
    };
    let rules = Rules { mode: Mode::default(), target: Target::of(target) };
    loop {
        let mut board = Deal::Shuffle.board(rules.mode.size, dice);
        let earlier = lessons(&board).take_while(|lesson| lesson.finished < finished);
        for direction in earlier.flat_map(|lesson| lesson.moves) {
            board.apply(Slide::single(direction));
        }
        if let Some(setup) = Setup::new(rules.clone(), vec![board])
            && method_par(&setup).three_stars >= LEAST_PAR
        {
            return setup;
        }
    }
}

/// What the method takes, and a quarter more for a player whose way round differs from the coach's.
pub fn method_par(setup: &Setup) -> Par {
    let (mut board, mut moves) = (setup.start().clone(), 0);
    while !setup.rules().target.is_met(&board)
        && let Some(lesson) = lessons(&board).next()
    {
        board.apply(Slide::single(lesson.moves[0]));
        moves += 1;
    }
    par_of(moves + moves / 4)
}
