//! The player's choices. Each has its own key, so tabs that change different ones keep both.

use crate::{
    board::{Scheme, Theme},
    features::prelude::*,
    named,
    puzzle::Layering,
};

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
    /// How much of each side of the stage the board takes.
    pub fn share(self) -> f64 {
        [1.0, 0.75, 0.55, 0.4][self.index()]
    }
}

/// Lists the settings that are a choice among names. A setting's name is also its key and its control's.
macro_rules! settings {
    ($($name:ident: $type:ty),+ $(,)?) => {
        #[allow(non_camel_case_types)]
        enum Position { $($name),+ }

        pub(super) const NAMES: &[&str] = &[$(stringify!($name)),+];
        const CHOICES: &[&[&str]] = &[$(<$type>::NAMES),+];

        impl Settings {
            $(pub fn $name(&self) -> $type {
                <$type>::ALL[usize::from(self.0[Position::$name as usize])]
            })+
        }
    };
}

settings! {
    theme: Theme,
    scheme: Scheme,
    animation: Animation,
    board_size: BoardSize,
    slides: Toggle,
    classic: Toggle,
    hover: Toggle,
    hide_meters: Toggle,
    hide_guide: Toggle,
    sound: Toggle,
    vibration: Toggle,
    keys_move: KeysMove,
    order: Order,
    metric: Metric,
    splits: Layering,
}

/// Each setting's choice, by its position among that setting's.
#[derive(Clone, Copy, Default)]
pub struct Settings([u8; NAMES.len()]);

/// One choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    position: usize,
    choice: u8,
}

impl Setting {
    pub fn parse(name: &str, value: &str) -> Option<Self> {
        let position = named::position(NAMES, name)?;
        Some(Self { position, choice: named::position(CHOICES[position], value)? as u8 })
    }

    pub fn name_and_value(self) -> (&'static str, &'static str) {
        (NAMES[self.position], CHOICES[self.position][usize::from(self.choice)])
    }

    pub(super) fn is_theme(self) -> bool {
        self.position == Position::theme as usize
    }
}

impl Settings {
    pub fn all(&self) -> impl Iterator<Item = Setting> {
        self.0.into_iter().enumerate().map(|(position, choice)| Setting { position, choice })
    }

    pub(super) fn set(&mut self, setting: Setting) {
        self.0[setting.position] = setting.choice;
    }

    /// The most tiles that may slide at once.
    pub fn reach(&self) -> u8 {
        if self.classic().is_on() { 1 } else { u8::MAX }
    }
}
