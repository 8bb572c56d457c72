//! The player's choices. Each has its own key, so tabs that change different ones keep both.

use super::App;
use crate::{
    named::{Named, named_enum},
    play::Variant,
    puzzle::{Deal, Size},
    records::{Metric, Order, Store, key},
    text::Language,
};

named_enum! { Theme { System = "system", Light = "light", Dark = "dark" } }
named_enum! { Scheme { Home = "home", Fringe = "fringe", Rows = "rows", Plain = "plain" } }
named_enum! { Animation { System = "system", Slow = "slow", Fast = "fast", Off = "off" } }
named_enum! { KeysMove { Tile = "tile", Blank = "blank" } }
named_enum! { Toggle { Off = "off", On = "on" } }

impl Toggle {
    pub fn is_on(self) -> bool {
        self == Self::On
    }
}

/// The device's own preferences.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct System {
    pub prefers_dark: bool,
    pub prefers_reduced_motion: bool,
}

/// Lists the settings that are a choice among names. A field's name is also its key and its control's.
macro_rules! settings {
    ($($field:ident: $type:ty),+ $(,)?) => {
        #[derive(Default)]
        pub struct Settings {
            $(pub $field: $type,)+
            /// `None` until the player chooses.
            pub language: Option<Language>,
            /// The last size played.
            pub size: Size,
        }

        impl Settings {
            /// Each choice's name and value.
            pub fn choices(&self) -> Vec<(&'static str, &'static str)> {
                vec![$((stringify!($field), self.$field.name())),+]
            }

            pub(super) fn admits(name: &str, value: &str) -> bool {
                Self::default().set(name, value).is_some()
            }

            fn set(&mut self, name: &str, value: &str) -> Option<()> {
                match name {
                    $(stringify!($field) => self.$field = Named::from_name(value)?,)+
                    "language" => self.language = Some(Language::from_name(value)?),
                    "size" => self.size = value.parse().ok()?,
                    _ => return None,
                }
                Some(())
            }

            pub fn load(store: &dyn Store) -> Self {
                let mut settings = Self::default();
                for name in [$(stringify!($field),)+ "language", "size"] {
                    if let Some(value) = store.get(&key::setting(name)) {
                        settings.set(name, &value);
                    }
                }
                settings
            }
        }
    };
}

settings! {
    theme: Theme,
    scheme: Scheme,
    animation: Animation,
    classic: Toggle,
    hover: Toggle,
    hide_meters: Toggle,
    sound: Toggle,
    vibration: Toggle,
    keys_move: KeysMove,
    deal: Deal,
    variant: Variant,
    order: Order,
    metric: Metric,
}

impl App {
    /// The `lang` attribute, else the player's choice, else the browser's.
    pub fn language(&self) -> Language {
        self.overrides.language.or(self.settings.language).unwrap_or(self.browser_language)
    }

    /// The `theme` attribute, else the player's choice.
    pub(crate) fn theme(&self) -> Theme {
        self.overrides.theme.unwrap_or(self.settings.theme)
    }

    pub(crate) fn is_dark(&self) -> bool {
        match self.theme() {
            Theme::System => self.system.prefers_dark,
            theme => theme == Theme::Dark,
        }
    }

    /// How long a slide takes to draw. At 0 nothing is animated.
    pub(crate) fn slide_ms(&self) -> f64 {
        match self.settings.animation {
            Animation::System if !self.system.prefers_reduced_motion => 110.0,
            Animation::Slow => 220.0,
            Animation::Fast => 55.0,
            Animation::System | Animation::Off => 0.0,
        }
    }

    pub(super) fn set(&mut self, name: &str, value: &str) {
        self.remember(name, value);
        match name {
            "theme" => self.overrides.theme = None,
            "language" => self.overrides.language = None,
            // With nothing to lose, show the new kind of game at once.
            "deal" | "variant"
                if !self.game.is_under_way() && self.game.setup().origin.is_dealt() =>
            {
                self.deal(self.size());
            }
            _ => {}
        }
    }

    pub(super) fn switch_language(&mut self) {
        self.set("language", self.language().other().name());
    }

    pub(super) fn remember(&mut self, name: &str, value: &str) {
        if self.settings.set(name, value).is_some() {
            self.store_setting(name, value);
        }
    }

    pub(super) fn store_setting(&mut self, name: &str, value: &str) {
        let stored = self.vault.write(&key::setting(name), value);
        self.check_stored(stored);
    }
}
