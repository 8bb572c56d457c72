//! The first screen's text. What never changes in the opening is in the markup.

use super::{Browser, Opening, visit::kind_of};
use crate::{
    board::{Action, BoardView, Theme, ThemeWishes, screen},
    decimal::decimal,
    encoding::{OpeningGame, link},
    named::Named,
    text::{Phrase, number},
};

impl<B: Browser> Opening<B> {
    pub(super) fn is_compact(&self) -> bool {
        self.browser.fact("layout") == "compact"
    }

    pub(super) fn show(&self) {
        let (page, words, past) = (&self.browser, &self.words, &self.past);
        let theme = |name| Theme::from_name(&page.fact(name));
        let wishes = ThemeWishes {
            paper: theme("paper"),
            asked: theme("theme"),
            page: theme("page"),
            chosen: Theme::from_name(&self.setting("theme")).unwrap_or_default(),
            prefers_dark: theme("system") == Some(Theme::Dark),
        };
        page.attribute("game", "data-theme", Some(wishes.settle(self.is_compact())));
        page.flag("game", "data-compact", self.is_compact());
        page.flag("game", "data-players", past.player_count > 1);
        page.text("nickname", &past.player.1);
        page.text(
            "board-hint",
            &words.fill_texts(Phrase::BoardHint, &[const { Action::ReadRow.default_key().1 }]),
        );
        let is_new = self.game.is_some() && !past.has_results;
        page.flag("game", "data-first", past.is_first_visit);
        // Only the app lists results, a rival's too. What is under the list would have to move.
        let is_empty = is_new && self.game.as_ref().is_some_and(|game| game.rival.is_none());
        page.text(
            "no-results",
            words.say(if is_empty { Phrase::NoResults } else { Phrase::Loading }),
        );
        page.show("teaser", is_empty);
        if let Some(game) = &self.game {
            self.show_game(game);
            self.show_clock();
        }
    }

    pub(super) fn show_clock(&self) {
        if let Some(game) = &self.game {
            self.browser.text("time", &number::clock(game.attempt.elapsed_ms(self.now.ms).into()));
        }
    }

    fn show_game(&self, game @ OpeningGame { attempt, .. }: &OpeningGame) {
        let (page, words, view) = (&self.browser, &self.words, BoardView::of(attempt));
        let (setup, size) = (attempt.setup(), attempt.board().size());

        for id in ["mode", "caption"] {
            page.text(id, &words.sized(size, kind_of(game)));
        }
        page.text("moves", &decimal(attempt.moves()));
        screen::show_status(attempt, view, words, page);
        page.enable(
            "undo",
            attempt.can_undo() || (game.replaced.is_some() && attempt.steps().is_empty()),
        );
        page.grid(size);
        for index in 0..size.area() {
            page.cell(index, &view.tile_name(index, words));
        }

        let subject = match &game.rival {
            _ if attempt.is_solved() => "result",
            Some(_) => "rival",
            None => "greeting",
        };
        page.attribute("game", "data-says", Some(subject));
        page.flag("game", "data-racing", game.rival.is_some());
        if let Some(rival) = &game.rival {
            let lead = if attempt.is_under_way() { Phrase::Racing } else { Phrase::RaceLead };
            let theirs = &rival.attempt;
            page.text("rival-lead", words.say(lead));
            page.text("rival-name", &rival.nickname);
            let (time_ms, moves) = (Some(theirs.last_step_ms()), theirs.moves());
            page.text(
                "rival-figures",
                &words.result_figures(time_ms, moves, theirs.is_assisted(), rival.is_repeat),
            );
            screen::show_miniature(setup.start(), attempt, page);
        }

        if self.is_compact() {
            let (home, progress) = (page.fact("home"), game.progress(self.now.ms));
            let link =
                link::write_game(setup, game.rival.as_ref(), None, &progress).unwrap_or_default();
            page.flag("game", "data-given", !game.is_dealt && !attempt.is_solved());
            page.show("full-game", !home.is_empty());
            page.attribute("full-game", "href", Some(&[&home, "#", &link].concat()));
        }
    }
}
