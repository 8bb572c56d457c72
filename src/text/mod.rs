//! Putting things into words. The words themselves are in `www/languages`, one file a language.

mod catalogue;
mod errors;
mod nicknames;
pub mod number;
mod phrase;
mod wording;

pub use catalogue::{Catalogue, PluralRule, substitute};
pub use phrase::Phrase;
