//! Working the page's buttons and dialogs.

use huarong::{
    features::players::PlayerIntent,
    shell::{Control, Effect, ScreenIntent},
};

use super::Tab;

impl Tab {
    /// Works the control of the markup that has this name and value.
    pub fn click(&mut self, name: &str, value: &str) {
        self.send(self.app.parse(Control { name, value, field: &|_| String::new() }).unwrap());
    }

    /// Confirms a dialog. `field` gives what a text field holds, by its id.
    pub fn fill_in(&mut self, dialog: &str, field: &dyn Fn(&str) -> String) {
        self.send(self.app.parse(Control { name: "confirm", value: dialog, field }).unwrap());
    }

    /// Confirms a dialog with what its fields on the page hold.
    pub fn confirm_as_filled(&mut self, dialog: &str) {
        let control = Control { name: "confirm", value: dialog, field: &|id| self.page.read(id) };
        self.send(self.app.parse(control).unwrap());
    }

    /// Says yes to the open question, if there is one.
    pub fn confirm(&mut self) {
        self.fill_in("confirm-dialog", &|_| String::new());
    }

    /// Types into the open dialog's field, and confirms.
    pub fn submit(&mut self, typed: &str) {
        self.fill_in(self.app.screens.dialog().unwrap(), &|_| typed.into());
    }

    /// Pastes into the Paste dialog, and returns what the game then says under the board.
    pub fn paste(&mut self, text: &str) -> String {
        self.click("open", "paste-dialog");
        self.submit(text);
        self.page.read("message")
    }

    /// Presses a button in one of a list's rows.
    pub fn click_row(&mut self, name: &str, list: &str, row: usize) {
        self.click(name, &self.page.list(list)[row].value);
    }

    /// Goes through the mode chooser to another size.
    pub fn choose_size(&mut self, size: &str) {
        self.click("open", "mode-dialog");
        self.start_size(size);
    }

    /// Picks a size in the open mode chooser, and presses Start.
    pub fn start_size(&mut self, size: &str) {
        self.click("choose-size", size);
        self.confirm_as_filled("mode-dialog");
    }

    /// Fills in the open mode chooser's fields, and presses Start.
    pub fn type_size(&mut self, width: &str, height: &str) {
        let field = |id: &str| if id == "width" { width } else { height }.into();
        self.fill_in("mode-dialog", &field);
    }

    /// Goes through the mode chooser to another level or variant.
    pub fn choose_mode(&mut self, name: &str, value: &str) {
        self.click("open", "mode-dialog");
        self.click(name, value);
        self.start_size(&self.board().size().to_string());
    }

    /// Switches to the player with this name, adding them if there is none.
    pub fn play_as(&mut self, name: &str) {
        match self.app.records.roster().named(name) {
            Some(player) => self.send(PlayerIntent::Switch(player)),
            None => self.send(PlayerIntent::Add(name.into())),
        }
    }

    /// Presses the red button of a win's card.
    pub fn take_next_step(&mut self) {
        self.click(&self.page.read("next-step@name"), &self.page.read("next-step@value"));
    }

    /// Takes up the guide's offer of a game from an earlier day, if it makes one.
    pub fn resume_old_game(&mut self) {
        if self.state().status == "ready" {
            self.click("play-saved", &self.page.read("go-back@value"));
        }
    }

    /// What pressing each of the day's boards does.
    pub fn daily_actions(&self) -> Vec<String> {
        let labels = self.page.list("dailies").into_iter().map(|row| row.label);
        labels.map(|label| label.rsplit(", ").next().unwrap().into()).collect()
    }

    /// How many results the ranking has of the present player.
    pub fn own_results(&self) -> usize {
        let best = self.page.list("ranks").into_iter().filter(|row| row.is_current);
        self.page.list("own-rows").len().max(best.count())
    }

    /// A column of one of the lists in the mode chooser.
    pub fn listed(&mut self, list: &str, cell: usize) -> Vec<String> {
        self.click("open", "mode-dialog");
        self.send(ScreenIntent::Close);
        self.page.column(list, cell)
    }

    /// The text that leaves the game when this is sent.
    pub fn sent(&mut self, parcel: &str) -> String {
        self.click("send", parcel);
        let Some(Effect::Deliver(delivery)) = self.effects.last() else { panic!("nothing sent") };
        delivery.whole()
    }
}
