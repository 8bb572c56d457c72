//! The mode that was last played, which the next visit deals. Each of its parts is a setting.

use super::RecordStore;
use crate::{
    named::Named,
    play::{Mode, Series},
};

pub const MODE_SETTINGS: [&str; 4] = ["size", "deal", "variant", "series"];

impl RecordStore {
    pub fn usual_mode(&self) -> Mode {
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
        if self.usual_mode() != mode {
            let Mode { size, deal, variant, series } = mode;
            let values = [&size.to_string(), deal.name(), variant.name(), &series.name()];
            for (name, value) in MODE_SETTINGS.into_iter().zip(values) {
                self.put_setting(name, value);
            }
        }
    }
}
