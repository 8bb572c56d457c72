//! Enums whose variants have fixed names, for markup, attributes and storage.

pub trait Named: Copy + 'static {
    const ALL: &'static [Self];
    /// In the order of `ALL`.
    const NAMES: &'static [&'static str];

    fn index(self) -> usize;

    fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    fn from_name(name: &str) -> Option<Self> {
        position(Self::NAMES, name).map(|index| Self::ALL[index])
    }
}

/// Not generic, so that all the enums share one copy.
pub(crate) fn position(names: &[&str], name: &str) -> Option<usize> {
    names.iter().position(|candidate| *candidate == name)
}

/// Defines an enum that is [`Named`]. Its first variant is the default.
#[doc(hidden)]
#[macro_export]
macro_rules! named_enum {
    ($(#[$meta:meta])* $type:ident { $($(#[$doc:meta])* $variant:ident = $name:expr),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $type { $($(#[$doc])* $variant),+ }

        impl $crate::named::Named for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [&'static str] = &[$($name),+];

            fn index(self) -> usize {
                self as usize
            }
        }

        impl Default for $type {
            fn default() -> Self {
                <Self as $crate::named::Named>::ALL[0]
            }
        }
    };
}

pub use named_enum;
