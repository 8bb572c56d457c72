//! Starting games, abandoning them, and bringing them back.

use super::{App, Effect, Problem, Redraw, Region, guiding::Plan};
use crate::{
    named::Named,
    play::{Game, Origin, Setup, Status, Variant},
    puzzle::{Board, Deal, Size},
    records::Record,
    text::Phrase,
};

/// Fills the board until the app is whole enough to choose a game.
pub(super) fn placeholder() -> Game {
    let start = Board::solved(Size::default());
    Game::new(Setup {
        id: 0,
        start,
        deal: Deal::Shuffle,
        variant: Variant::Standard,
        origin: Origin::Given,
    })
}

impl App {
    pub(super) fn deal(&mut self, size: Size) {
        let game = self.fresh_game(size);
        self.switch_to(game);
        self.remember_mode();
    }

    pub(super) fn deal_typed(&mut self, size: &str) {
        match size.parse() {
            Ok(size) => {
                self.close_dialogs();
                self.deal(size);
                self.emit(Effect::FocusBoard);
            }
            Err(error) => self.refuse(Problem::Puzzle(error)),
        }
    }

    /// Deals a board one cell wider and taller, or narrower and shorter, within the limits.
    pub(super) fn resize(&mut self, change: isize) {
        let size = self.size();
        let changed = |side: usize| side.saturating_add_signed(change);
        match Size::new(changed(size.width()), changed(size.height())) {
            Ok(size) => self.deal(size),
            Err(error) => self.emit(Effect::Announce(self.language().explain(&error))),
        }
    }

    pub(super) fn retry(&mut self) {
        if self.game.status() != Status::Ready {
            let mut game = Game::new(self.game.setup().clone());
            game.become_retry(self.dice.id());
            self.switch_to(game);
        }
    }

    pub(crate) fn can_bring_back(&self) -> bool {
        self.abandoned.is_some()
    }

    pub(super) fn bring_back(&mut self) {
        let Some(game) = self.abandoned.take() else { return };
        self.autosave.let_go();
        self.put_on_board(game);
        self.remember_mode();
        self.game.resume(self.now.ms);
        self.save();
        self.announce(Phrase::SayBroughtBack, &[]);
    }

    pub(super) fn fresh_game(&mut self, size: Size) -> Game {
        let (deal, variant) = (self.settings.deal, self.settings.variant);
        let start = deal.board(size, &mut self.dice);
        Game::new(Setup { id: self.dice.id(), start, deal, variant, origin: Origin::Fresh })
    }

    /// A game on a particular board. However today's daily arrives, its first attempt counts.
    pub(super) fn game_on(&mut self, start: Board, variant: Variant, origin: Origin) -> Game {
        let (id, origin) = match self.open_daily(&start) {
            Some(daily) if variant == Variant::Standard => (daily.id(), Origin::Daily),
            _ => (self.dice.id(), origin),
        };
        Game::new(Setup { id, start, deal: Deal::Shuffle, variant, origin })
    }

    /// A daily that is under way, here or in a saved game, goes on rather than starting again.
    pub(super) fn play_chosen(&mut self, start: Board, variant: Variant) {
        let game = self.game_on(start, variant, Origin::Chosen);
        let id = game.setup().id;
        if id == self.game.setup().id {
            self.put_help_away();
        } else {
            if self.game.setup().origin == Origin::Daily && self.game.is_under_way() {
                // It waits in storage. Only New and Retry give a daily up.
                self.leave();
                self.autosave.let_go();
                self.put_on_board(game);
            } else {
                self.switch_to(game);
            }
            let store = self.vault.store();
            if let Some(saved) = self.autosave.resume(store, &store.keys(), &|setup| setup.id == id)
            {
                self.put_on_board(saved);
            }
        }
        self.emit(Effect::Reveal(Region::Play));
        self.emit(Effect::FocusBoard);
    }

    /// Returns the game that was there.
    pub(super) fn put_on_board(&mut self, game: Game) -> Game {
        self.has_moved_on = !self.wish.admits(game.setup());
        self.win = None;
        self.is_resumed = game.is_under_way();
        self.put_help_away();
        self.plan = Plan::default();
        self.gestures.interrupt();
        self.reader.restart();
        self.emit(Effect::Dealt);
        self.redraw(Redraw::Everything);
        std::mem::replace(&mut self.game, game)
    }

    /// Makes the mode on the board the one that the next visit deals.
    pub(super) fn remember_mode(&mut self) {
        let setup = self.game.setup();
        let (mode, origin) = (setup.mode(), setup.origin);
        let settings = &self.settings;
        if origin.is_dealt()
            && (mode.size, mode.deal, mode.variant)
                != (settings.size, settings.deal, settings.variant)
        {
            self.remember("size", &mode.size.to_string());
            self.remember("deal", mode.deal.name());
            self.remember("variant", mode.variant.name());
        }
    }

    /// Replaces the game at the player's wish. One that was under way, and could have ranked
    /// or was a daily, becomes a DNF.
    pub(super) fn switch_to(&mut self, game: Game) {
        self.notices.retain(|notice| *notice == Problem::StorageFull && self.is_storage_full);
        let mut before = self.put_on_board(game);
        self.has_moved_on |= self.wish.was_refused;
        if before.is_under_way() {
            before.pause(self.now.ms);
            let is_given_up = self.autosave.abandon(self.vault.store());
            let Setup { id, origin, .. } = *before.setup();
            let counts =
                origin == Origin::Daily || (origin == Origin::Fresh && !before.is_assisted());
            if is_given_up && counts && !self.vault.has_result(id) {
                let stored = self.vault.add(Record::of(&before, &self.nickname, self.now), &before);
                self.check_stored(stored);
            }
            self.abandoned = Some(before);
        }
        let size = self.size();
        self.announce(Phrase::SayNewGame, &[&size.width(), &size.height()]);
    }
}
