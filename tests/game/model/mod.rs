//! Random play across tabs, embeds, players, reloads, openings, deletions, crashes and wipes, checked after every
//! step against a ledger of what has been seen. `MODEL_SEEDS` makes it run longer.

mod ledger;
mod world;

use ledger::Ledger;
use world::World;

const STEPS: usize = 400;

#[test]
fn nothing_is_lost_and_nothing_changes_hands() {
    let seeds = std::env::var("MODEL_SEEDS").map_or(40, |count| count.parse().unwrap());
    let mut totals = [0; 5];
    for seed in 0..seeds {
        let (mut world, mut ledger, mut story) = (World::new(seed), Ledger::default(), Vec::new());
        for _ in 0..STEPS {
            let step = world.step();
            story.push(format!("tab {}: {}", step.tab, step.name));
            if let Err(fault) = ledger.check(&world, &step) {
                panic!(
                    "seed {seed}: {fault}\n{}",
                    story[story.len().saturating_sub(25)..].join("\n")
                );
            }
        }
        totals.iter_mut().zip(ledger.counts()).for_each(|(total, count)| *total += count);
    }
    // A run that never got anywhere would keep every rule.
    assert!(totals.iter().all(|&total| total > seeds as usize), "{totals:?}");
}
