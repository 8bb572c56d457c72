//! Version 1's unfinished games. Few visits have any, so the code that reads them loads late.

use super::{Games, RequestedGame};
use crate::{
    app::{Redraw, context::Context},
    records::RecordStore,
};

impl Games {
    pub(in crate::app) fn has_v1_games(&self) -> bool {
        self.shelf.has_v1_games
    }

    pub(in crate::app) fn is_stand_in(&self) -> bool {
        self.is_stand_in
    }

    /// Takes version 1's games in, and returns whether the requested game has replaced a stand-in.
    pub(in crate::app) fn adopt_v1(
        &mut self,
        request: &RequestedGame,
        records: &mut RecordStore,
        cx: &mut Context,
    ) -> bool {
        self.shelf.adopt_v1(self.game.owner, records);
        cx.redraw(Redraw::Everything);
        let found = self.shelf.find_requested(request, self.game.owner, records);
        let was_stand_in = std::mem::take(&mut self.is_stand_in);
        let Some(game) = found.filter(|_| was_stand_in) else { return false };
        self.game = game;
        self.take_up(request.challenge(), records, cx);
        true
    }
}
