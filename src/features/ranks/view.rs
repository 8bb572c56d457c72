//! The player's rank on a win's card, in the guide's bubble, and in the list of all ranks.

use super::{RUNGS, Rung, ladder::Ladder, name, state::ladder};
use crate::{
    features::{prelude::*, scores::Score, wins::Standing},
    puzzle::Deal,
};

pub fn show(app: &App, page: Writer) {
    if app.is_compact() {
        return;
    }
    let (game, words, ladder) = (app.game(), page.words, &*ladder(app));
    let (rank, mode) = (ladder.rank(), game.attempt.setup().mode());
    if game.attempt.is_solved() {
        let (goal, percent) = nearness(ladder, mode, words);
        Standing { badge: rank, name: name(rank, words).into(), goal, percent }.show(page);
    } else if let Some(rung) = ladder.next_rung()
        && (game.source.origin, mode) == (Origin::Fresh, rung.mode())
        && let Some(Score::Value(_)) = ladder.current(rung)
    {
        let goal = words.fill(Phrase::BeatForRank, &[&limit(rung), &name(rank + 1, words)]);
        page.text("rule", &words.join(&progress(ladder, rung, words), &goal));
    }
}

pub fn show_ladder(app: &App, page: Writer) {
    let (words, ladder) = (page.words, &*ladder(app));
    let (rank, next) = (ladder.rank(), ladder.next_rung());
    page.fill("rank", Phrase::YourRank, &[&name(rank, words)]);
    page.style("rank-badge", "--index", rank as f64, "");
    page.show("climb", next.is_some());
    if let Some(rung) = next {
        let size = number::size(rung.mode().size);
        let step = match rung.games {
            1 => words.fill(Phrase::SolveAlone, &[&size, &name(rank + 1, words)]),
            games => {
                words.fill(Phrase::NextRank, &[&name(rank + 1, words), &size, &games, &limit(rung)])
            }
        };
        page.text("next-rank", &words.join(&step, &progress(ladder, rung, words)));
        page.fill("climb", Phrase::PlaySize, &[&size]);
        page.attribute("climb", "value", Some(&rung.mode().to_text()));
    } else {
        page.say("next-rank", Phrase::TopRank);
    }
    let demands = [String::new()].into_iter().chain(RUNGS.map(|rung| demand(rung, words)));
    let rows = demands.enumerate().map(|(index, demand)| Row {
        cells: vec![name(index, words).into(), demand, words.say(Phrase::Race).into()],
        is_current: index == rank,
        value: index.to_string(),
        label: words.fill(Phrase::RaceRank, &[&name(index, words)]),
    });
    page.rows("rungs", &rows.collect::<Vec<_>>());
}

/// What the next rank takes after a win in this mode, and how much of that is done, in hundredths.
fn nearness(ladder: &Ladder, won: Mode, words: &Catalogue) -> (String, u32) {
    let Some(rung) = ladder.next_rung() else { return (words.say(Phrase::TopRank).into(), 100) };
    let (next, size) = (name(ladder.rank() + 1, words), number::size(rung.mode().size));
    let (to_go, games) = (ladder.games_to_go(rung) as u32, u32::from(rung.games));
    match ladder.current(rung).map(Score::thousandths) {
        _ if games == 1 => {
            let percent = if won.deal == Deal::Easy { 33 } else { 66 };
            (words.fill(Phrase::SolveAlone, &[&size, &next]), percent)
        }
        None => {
            (words.fill(Phrase::GamesToRank, &[&to_go, &size, &next]), 100 - 100 * to_go / games)
        }
        Some(None) => (words.fill(Phrase::FinishToRank, &[&size, &next]), 0),
        Some(Some(ms)) => {
            let limit_ms = 1000 * u64::from(rung.seconds);
            // Rounded up, as the average must come under the limit.
            let gap = number::seconds((ms.saturating_sub(limit_ms) / 100 + 1) * 100);
            (
                words.fill(Phrase::FasterToRank, &[&gap, &size, &next]),
                (100 * limit_ms / ms.max(1)) as u32,
            )
        }
    }
}

fn progress(ladder: &Ladder, rung: Rung, words: &Catalogue) -> String {
    match ladder.current(rung).map(Score::thousandths) {
        _ if rung.games == 1 => String::new(),
        Some(Some(ms)) => words.fill(Phrase::YourAverage, &[&number::clock(ms)]),
        Some(None) => words.say(Phrase::NoAverage).into(),
        None => words.fill(Phrase::GamesToGo, &[&ladder.games_to_go(rung)]),
    }
}

fn demand(rung: Rung, words: &Catalogue) -> String {
    let size = number::size(rung.mode().size);
    match rung.games {
        1 => words.fill(Phrase::AnyTime, &[&size]),
        _ => words.fill(Phrase::AverageUnder, &[&size, &limit(rung)]),
    }
}

fn limit(rung: Rung) -> String {
    format!("{}:{:02}", rung.seconds / 60, rung.seconds % 60)
}
