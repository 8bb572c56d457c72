//! The mode that was last played, which the next visit deals. Each of its parts is a setting.

use super::{Record, RecordStore};
use crate::{
    named::Named,
    play::{Mode, Series},
};

pub const MODE_SETTINGS: [&str; 4] = ["size", "deal", "variant", "series"];

/// Set from a first visit until another mode than [`Mode::STARTER`] is played. That mode is not stored
/// as the usual one, or it would pass for the player's choice in embeds and links.
const NEWCOMER_SETTING: &str = "newcomer";

impl RecordStore {
    pub fn mark_newcomer(&mut self) {
        self.put_setting(NEWCOMER_SETTING, "on");
    }

    /// Someone who brings the data of a device on which they were past the start is no newcomer here.
    pub fn import_newcomer_mark(&mut self, theirs: &Self) {
        if theirs.setting(NEWCOMER_SETTING).is_none() {
            self.remove_setting(NEWCOMER_SETTING);
        }
    }

    /// Whether the usual mode is [`Mode::STARTER`], for want of any other.
    pub fn is_starting(&self) -> bool {
        self.offers_starter
            && self.setting(NEWCOMER_SETTING).is_some()
            && self.setting("size").is_none()
    }

    /// Whether the page opens on [`Setup::first`](crate::play::Setup::first).
    pub fn is_first_visit(&self) -> bool {
        self.is_starting() && !self.all().iter().any(Record::is_solved)
    }

    pub fn usual_mode(&self) -> Mode {
        if self.is_starting() {
            return Mode::STARTER;
        }
        let read = |name| self.setting(name).unwrap_or_default();
        let [size, deal, variant, series] = MODE_SETTINGS.map(read);
        Mode {
            size: size.parse().unwrap_or_default(),
            deal: Named::from_name(&deal).unwrap_or_default(),
            variant: Named::from_name(&variant).unwrap_or_default(),
            series: Series::parse(&series).unwrap_or_default(),
        }
    }

    pub fn set_usual_mode(&mut self, mode: Mode) {
        if self.is_starting() && mode == Mode::STARTER {
            return;
        }
        if self.setting(NEWCOMER_SETTING).is_some() {
            self.remove_setting(NEWCOMER_SETTING);
        }
        if self.usual_mode() != mode {
            let Mode { size, deal, variant, series } = mode;
            let values = [&size.to_string(), deal.name(), variant.name(), &series.name()];
            for (name, value) in MODE_SETTINGS.into_iter().zip(values) {
                self.put_setting(name, value);
            }
        }
    }
}
