//! The player's choices. Each has its own key, so tabs that change different ones keep both.

use crate::{
    named::{Named, named_enum},
    play::{Mode, Series},
    puzzle::Layering,
    records::{Metric, Order},
};

named_enum! { Theme { System = "system", Light = "light", Dark = "dark" } }
named_enum! { Scheme { Home = "home", Fringe = "fringe", SplitFringe = "split", Rows = "rows", Plain = "plain" } }
named_enum! { Animation { System = "system", Slow = "slow", Fast = "fast", Off = "off" } }
named_enum! { BoardSize { Full = "full", Large = "large", Medium = "medium", Small = "small" } }
named_enum! { KeysMove { Tile = "tile", Blank = "blank" } }
named_enum! { Toggle { Off = "off", On = "on" } }

impl Toggle {
    pub fn is_on(self) -> bool {
        self == Self::On
    }
}

impl BoardSize {
    /// Of the room that there is, along each side.
    pub fn share(self) -> f64 {
        [1.0, 0.75, 0.55, 0.4][self.index()]
    }
}

/// Lists the settings that are a choice among names. A field's name is also its key and its control's.
macro_rules! settings {
    ($($setting:ident => $field:ident: $type:ty),+ $(,)?) => {
        /// One choice.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Setting {
            $($setting($type)),+
        }

        #[derive(Clone, Copy, Default)]
        pub struct Settings {
            $(pub $field: $type),+
        }

        impl Setting {
            pub(super) const NAMES: &[&str] = &[$(stringify!($field)),+];

            pub fn parse(name: &str, value: &str) -> Option<Self> {
                match name {
                    $(stringify!($field) => Named::from_name(value).map(Self::$setting),)+
                    _ => None,
                }
            }

            pub fn name_and_value(self) -> (&'static str, &'static str) {
                match self {
                    $(Self::$setting(choice) => (stringify!($field), choice.name())),+
                }
            }
        }

        impl Settings {
            pub fn all(&self) -> Vec<Setting> {
                vec![$(Setting::$setting(self.$field)),+]
            }

            pub(super) fn set(&mut self, setting: Setting) {
                match setting {
                    $(Setting::$setting(choice) => self.$field = choice),+
                }
            }
        }
    };
}

settings! {
    Theme => theme: Theme,
    Scheme => scheme: Scheme,
    Animation => animation: Animation,
    BoardSize => board_size: BoardSize,
    Slides => slides: Toggle,
    Classic => classic: Toggle,
    Hover => hover: Toggle,
    HideMeters => hide_meters: Toggle,
    HideGuide => hide_guide: Toggle,
    Sound => sound: Toggle,
    Vibration => vibration: Toggle,
    KeysMove => keys_move: KeysMove,
    Order => order: Order,
    Metric => metric: Metric,
    Splits => splits: Layering,
}

/// The settings that hold the mode last played.
pub(super) const MODE_NAMES: [&str; 4] = ["size", "deal", "variant", "series"];

pub(super) fn write_mode(mode: Mode) -> [String; 4] {
    [mode.size.to_string(), mode.deal.name().into(), mode.variant.name().into(), mode.series.name()]
}

/// Changes a mode by one of those settings, and returns whether it could be read.
pub(super) fn read_mode_part(mode: &mut Mode, name: &str, value: &str) -> Option<()> {
    match name {
        "size" => mode.size = value.parse().ok()?,
        "deal" => mode.deal = Named::from_name(value)?,
        "variant" => mode.variant = Named::from_name(value)?,
        "series" => mode.series = Series::parse(value).ok()?,
        _ => return None,
    }
    Some(())
}
