//! What some features need from the browser, beyond text and attributes.

pub mod card;
pub mod events;
mod images;
pub mod photo;
pub mod picture;
