//! Recording a win.

use super::{App, Effect, Redraw, Solve};
use crate::{
    puzzle::write_moves,
    records::{Order, Record, Table},
    text::{Language, Phrase, number},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    BestTime,
    FewestMoves,
}

/// How the game on the board placed, at the moment it was won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    pub table: Table,
    /// Its place by time, from 1, and the table's length. An assisted game has none.
    pub rank: Option<(usize, usize)>,
    pub feat: Option<Feat>,
    pub tiles_per_second: Option<u64>,
}

impl Win {
    pub fn headline(self) -> Phrase {
        match self.feat {
            Some(Feat::BestTime) => Phrase::NewBest,
            Some(Feat::FewestMoves) => Phrase::FewestMoves,
            None => Phrase::Solved,
        }
    }

    pub fn placing(self, language: Language) -> String {
        let Some((rank, out_of)) = self.rank else {
            return language.say(Phrase::WonWithHelp).into();
        };
        let phrase = match self.table {
            Table::Mode(_) => Phrase::RankOf,
            Table::Board { .. } => Phrase::BoardRankOf,
        };
        language.fill(phrase, &[&rank, &out_of])
    }
}

impl App {
    pub(super) fn finish(&mut self) {
        self.put_help_away();
        if self.vault.has_result(self.game.setup().id) {
            self.game.become_retry(self.dice.id());
        }
        let record = Record::of(&self.game, &self.nickname, self.now);
        let Record { moves, time_ms, .. } = record;
        let tiles_per_second = record.tiles_per_second();
        // First, to free its room for the result.
        self.autosave.discard(self.vault.store());
        let stored = self.vault.add(record, &self.game);
        self.check_stored(stored);

        let win = self.place(tiles_per_second);
        self.win = Some(win);
        let language = self.language();
        let figures =
            language.fill(Phrase::SaySolved, &[&number::thousandths(time_ms.into()), &moves]);
        let feat = if win.feat.is_some() { language.say(win.headline()) } else { "" };
        let outcome = self.race_verdict().unwrap_or_else(|| feat.into());
        self.emit(Effect::Announce(format!("{figures} {} {outcome}", win.placing(language))));
        self.emit(Effect::Solved(Solve {
            start: self.game.setup().start.to_string(),
            solution: write_moves(&self.game.solution()),
            moves,
            time_ms,
            assisted: self.game.is_assisted(),
            link: self.shared_url(),
        }));
        self.redraw(Redraw::Everything);
    }

    fn place(&mut self, tiles_per_second: Option<u64>) -> Win {
        self.vault.read(usize::MAX);
        self.keep_rival();
        let (table, id) = (Table::of(self.game.setup()), self.game.setup().id);
        if self.game.is_assisted() {
            return Win { table, rank: None, feat: None, tiles_per_second };
        }
        let standing = |order| {
            let ranked = table.ranked(self.vault.records(), order);
            (ranked.iter().take_while(|record| record.id != id).count() + 1, ranked.len())
        };
        let (rank, out_of) = standing(Order::Time);
        // Every retry and shared board starts its own table, so topping that alone is no feat.
        let feat = if out_of == 1 && matches!(table, Table::Board { .. }) {
            None
        } else if rank == 1 {
            Some(Feat::BestTime)
        } else {
            (standing(Order::Moves).0 == 1).then_some(Feat::FewestMoves)
        };
        Win { table, rank: Some((rank, out_of)), feat, tiles_per_second }
    }
}
