//! Remembers every game and result that has been seen, and holds the store to it.

use std::collections::{BTreeMap, BTreeSet};

use huarong::{
    encoding::{Origin, PlayerId, fingerprint},
    features::help,
    game::{Game, Outcome, Owner, Record, RecordStore, SavedGames},
    play::Status,
};

use super::world::{Allowance, Step, World};

/// The furthest that a game has been seen to get, in a tab whose clock was running.
struct Seen {
    place: &'static str,
    owner: PlayerId,
    slides: Vec<huarong::play::Step>,
    /// As stored.
    time_ms: u32,
    is_assisted: bool,
    /// The count of give-ups at the time that it became a DNF.
    given_up_at: Option<usize>,
}

#[derive(Default)]
pub struct Ledger {
    games: BTreeMap<u64, Seen>,
    /// With the player that each belonged to, after merges.
    results: BTreeMap<u64, (Record, Option<PlayerId>)>,
    /// Who has been shown help on which board.
    helped: BTreeSet<(PlayerId, u64)>,
    /// What each tab last showed: the game's id, its moves and its time.
    shown: BTreeMap<usize, (u64, u32, u32)>,
    /// The board that each tab was last reviewing.
    reviewed: BTreeMap<usize, Option<u64>>,
    /// Each player, and who they stand for after merges.
    stands_for: BTreeMap<PlayerId, PlayerId>,
    /// What the player has removed.
    removed: BTreeSet<u64>,
    /// The results among those, until that is undone.
    deleted: Vec<Record>,
    removed_players: BTreeSet<PlayerId>,
    give_ups: usize,
}

macro_rules! require {
    ($rule:expr, $($fault:tt)+) => {
        if !$rule {
            return Err(format!($($fault)+));
        }
    };
}

impl Ledger {
    /// Games, results, assisted games and games given up, and deleted results.
    pub fn counts(&self) -> [usize; 5] {
        let count = |wanted: fn(&&Seen) -> bool| self.games.values().filter(wanted).count();
        [
            self.games.len(),
            self.results.len(),
            count(|it| it.is_assisted),
            count(|it| it.given_up_at.is_some()),
            self.deleted.len(),
        ]
    }

    pub fn check(&mut self, world: &World, step: &Step) -> Result<(), String> {
        // On a copy, so that looking mends nothing.
        let records = world.store.copy().records_at(world.windows[0].tab.now.date_ms);
        self.allow(&step.allowance);
        if matches!(step.name, "reload" | "opening" | "crash" | "link") {
            self.shown.remove(&step.tab);
        }
        self.check_deletions(&records, &step.allowance)?;
        self.check_results(&records, &step.allowance)?;
        self.watch_tabs(world)?;
        self.check_games(&records, &step.allowance)?;
        let owners = self.games.values().map(|seen| seen.owner);
        let owners = owners.chain(records.all().iter().filter_map(owner));
        self.stands_for = owners.map(|id| (id, records.roster().resolve(id))).collect();
        Ok(())
    }

    fn allow(&mut self, allowance: &Allowance) {
        let mut gone: Vec<u64> = Vec::new();
        match allowance {
            Allowance::GiveUp => self.give_ups += 1,
            Allowance::Delete(ids) => gone.extend(ids),
            &Allowance::Remove(player) => {
                self.removed_players.insert(player);
                let is_theirs = |id| self.stands_for.get(&id) == Some(&player);
                gone.extend(self.games.iter().filter(|it| is_theirs(it.1.owner)).map(|it| it.0));
                gone.extend(self.results.iter().filter(|it| it.1.1 == Some(player)).map(|it| it.0));
                self.helped.retain(|help| help.0 != player && !is_theirs(help.0));
            }
            Allowance::Undo(ids) => self.deleted.retain(|record| !ids.contains(&record.id)),
            Allowance::Crash => (self.shown, self.reviewed) = Default::default(),
            Allowance::Nothing | Allowance::Merge => {}
        }
        for id in gone {
            self.games.remove(&id);
            // A friend's result comes back with their link.
            self.deleted
                .extend(self.results.remove(&id).map(|it| it.0).filter(|it| !it.is_from_friend()));
            self.removed.insert(id);
        }
    }

    fn check_deletions(
        &mut self,
        records: &RecordStore,
        allowance: &Allowance,
    ) -> Result<(), String> {
        let is_back = |id: &PlayerId| records.roster().player(*id).is_some();
        if matches!(allowance, Allowance::Undo(_)) {
            self.removed_players.retain(|id| !is_back(id));
        }
        require!(!self.removed_players.iter().any(is_back), "a removed player is back");
        for record in &self.deleted {
            require!(!records.all().contains(record), "{record:?} is back");
        }
        Ok(())
    }

    fn check_results(
        &mut self,
        records: &RecordStore,
        allowance: &Allowance,
    ) -> Result<(), String> {
        let solved = records.all().iter().filter(|record| record.outcome == Outcome::Solved);
        let holder = |record| owner(record).map(|id| records.roster().resolve(id));
        let now: BTreeMap<_, _> = solved.map(|it| (it.id, (it.clone(), holder(it)))).collect();
        for (id, (record, holder)) in &self.results {
            require!(
                now.get(id).is_some_and(|it| it.0 == *record),
                "{record:?} vanished or changed"
            );
            require!(
                now[id].1 == *holder || matches!(allowance, Allowance::Merge | Allowance::Undo(_)),
                "{record:?} changed owner"
            );
        }
        for (record, _) in now.values().filter(|it| !self.results.contains_key(&it.0.id)) {
            let had_help =
                owner(record).is_some_and(|id| self.helped.contains(&(id, record.fingerprint)));
            let is_exempt =
                record.source.origin == Origin::Fresh || self.removed.contains(&record.id);
            require!(record.is_assisted || !had_help || is_exempt, "{record:?} hides its help");
        }
        self.results = now;
        Ok(())
    }

    fn watch_tabs(&mut self, world: &World) -> Result<(), String> {
        for (index, window) in world.windows.iter().enumerate() {
            let (app, state) = (&window.tab.app, window.tab.state());
            let game @ Game { id, attempt, .. } = app.game();
            let reviewed =
                help::activity_of(app).review().map(|it| fingerprint(it.game.attempt.setup()));
            let is_new = self.reviewed.insert(index, reviewed) != Some(reviewed);
            if let Some(board) = reviewed {
                // A review that stays open through a merge is no help to the other player.
                self.helped.extend(is_new.then_some((app.player(), board)));
            } else if help::board(app).marks.arrow.is_some() {
                self.helped.insert((app.player(), game.fingerprint()));
            }
            let before = self.shown.insert(index, (*id, state.moves, state.elapsed_ms));
            let has_fallen = |it: (u64, u32, u32)| {
                it.0 == *id && (it.1 > state.moves || it.2 > state.elapsed_ms)
            };
            require!(
                !before.is_some_and(has_fallen),
                "tab {index} fell from {before:?} to {state:?}"
            );

            if attempt.status() == Status::Playing && !self.removed.contains(id) {
                let seen = self.games.entry(*id).or_insert(Seen {
                    place: window.place,
                    owner: game.owner,
                    slides: Vec::new(),
                    time_ms: 0,
                    is_assisted: false,
                    given_up_at: None,
                });
                require!(seen.place == window.place, "{id} is in two places");
                if attempt.steps().len() > seen.slides.len() {
                    seen.slides = attempt.steps().into();
                }
            }
        }
        Ok(())
    }

    fn check_games(&mut self, records: &RecordStore, allowance: &Allowance) -> Result<(), String> {
        for (&id, seen) in &mut self.games {
            let (saved, record) = (SavedGames::load(records, id), records.record(id));
            let is_dnf = record.is_some_and(|record| record.outcome == Outcome::Dnf);
            if !is_dnf {
                seen.given_up_at = None;
            } else if seen.given_up_at.is_none() {
                require!(
                    matches!(allowance, Allowance::GiveUp | Allowance::Undo(_)),
                    "{id} became a DNF unasked"
                );
                seen.given_up_at = Some(self.give_ups);
            }
            let (stored, slides) = match (&saved, record) {
                (Some((game, head)), _) => (&head.record, game.attempt.steps().to_vec()),
                (None, Some(record)) if !is_dnf => {
                    (record, records.replay(id).unwrap().steps().into())
                }
                (None, Some(_)) if seen.given_up_at.is_some_and(|at| self.give_ups >= at + 5) => {
                    continue;
                }
                _ => return Err(format!("{id} vanished")),
            };
            require!(slides.starts_with(&seen.slides), "{id} lost moves");
            require!(
                stored.time_ms >= seen.time_ms,
                "{id} lost time: {stored:?} after {}",
                seen.time_ms
            );
            require!(stored.is_assisted || !seen.is_assisted, "{id} is no longer assisted");
            require!(owner(stored) == Some(seen.owner), "{id} changed owner");
            (seen.time_ms, seen.is_assisted) = (stored.time_ms, stored.is_assisted);
        }
        Ok(())
    }
}

fn owner(record: &Record) -> Option<PlayerId> {
    if let Owner::Player(id) = record.owner { Some(id) } else { None }
}
