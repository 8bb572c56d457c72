//! The player's rank, and what the next one takes.

use super::ladder::{Ladder, RUNGS, Rung};
use crate::features::{
    prelude::*,
    scores::{Score, Scores},
};

#[derive(Default)]
pub struct Ranks {
    ladder: Ladder,
    /// As it was last shown, and whose it was.
    rank: Option<(PlayerIds, usize)>,
    /// The id of the game that raised it.
    promotion: Option<u64>,
}

impl Ranks {
    pub fn update(&mut self, scores: &Scores, on_board: &Game) {
        self.ladder.update(scores.records, &scores.player);
        let rank = self.ladder.rank();
        let now = scores.records.is_read().then(|| (scores.player.clone(), rank));
        let before = std::mem::replace(&mut self.rank, now);
        if before.is_some_and(|(player, former)| player == scores.player && former < rank)
            && on_board.attempt.is_solved()
        {
            self.promotion = Some(on_board.id);
        }
    }

    /// The guide tells of a new rank, and of the next to a player who is working for it.
    pub fn show_in_bubble(&self, game: &Game, page: Writer) {
        let (words, ladder) = (page.words, &self.ladder);
        if self.promotion == Some(game.id) {
            page.fill("nearness", Phrase::NewRank, &[&name(ladder.rank(), words)]);
        }
        if let Some(rung) = ladder.next_rung()
            && (game.source.origin, game.attempt.setup().mode()) == (Origin::Fresh, rung.mode())
            && let Some(Score::Value(_)) = ladder.current(rung)
        {
            let limit = limit(rung);
            page.text(
                "rule",
                &words
                    .join(&self.progress(rung, words), &words.fill(Phrase::BeatForRank, &[&limit])),
            );
        }
    }

    pub fn show(&self, page: Writer) {
        let (words, rank, next) = (page.words, self.ladder.rank(), self.ladder.next_rung());
        page.fill("rank", Phrase::YourRank, &[&name(rank, words)]);
        page.show("climb", next.is_some());
        if let Some(rung) = next {
            let step =
                words.fill(Phrase::NextRank, &[&name(rank + 1, words), &demand(rung, words)]);
            page.text("next-rank", &words.join(&step, &self.progress(rung, words)));
            page.fill("climb", Phrase::PlaySize, &[&number::size(rung.mode().size)]);
            page.attribute("climb", "value", Some(&rung.mode().to_text()));
        } else {
            page.say("next-rank", Phrase::TopRank);
        }
        let demands = [String::new()].into_iter().chain(RUNGS.map(|rung| demand(rung, words)));
        let rows = demands.enumerate().map(|(index, demand)| Row {
            cells: vec![name(index, words).into(), demand],
            is_current: index == rank,
            ..Row::default()
        });
        page.rows("rungs", &rows.collect::<Vec<_>>());
    }

    fn progress(&self, rung: Rung, words: &Catalogue) -> String {
        match self.ladder.current(rung).map(Score::thousandths) {
            _ if rung.games == 1 => String::new(),
            Some(ms) => {
                let average = ms.map_or(number::DNF.into(), number::clock);
                words.fill(Phrase::YourAverage, &[&rung.games, &average])
            }
            None => words.fill(Phrase::GamesToGo, &[&self.ladder.games_to_go(rung)]),
        }
    }
}

fn name(rank: usize, words: &Catalogue) -> &str {
    words.say(Phrase::RankNames).split(',').nth(rank).unwrap_or_default().trim_ascii()
}

fn demand(rung: Rung, words: &Catalogue) -> String {
    let size = number::size(rung.mode().size);
    match rung.games {
        1 => words.fill(Phrase::SolveAlone, &[&size]),
        games => words.fill(Phrase::AverageUnder, &[&size, &games, &limit(rung)]),
    }
}

fn limit(rung: Rung) -> String {
    format!("{}:{:02}", rung.seconds / 60, rung.seconds % 60)
}
