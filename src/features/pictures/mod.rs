//! Playing on a picture: a built-in one, the host's, a friend's, or the player's own photo.

mod events;
mod framing;
mod image;
mod import;
mod intents;
mod photo;
mod pinned;
mod pinning;
mod source;
mod state;
mod stored;
mod view;

pub use events::{face, is_awaited};
pub use framing::{Framing, PhotoStyle};
pub use image::{Area, BuiltIn, Crop, Mosaic, Picture, Pixels};
pub use intents::{PictureFault, PictureIntent};
pub use photo::{MAX_PHOTO_BYTES, MAX_PHOTO_PIXELS, PHOTO_DIALOG, PhotoError, PhotoIntent};
pub use state::{Enclosure, PhotoOwner, Pictures};
pub use stored::{GAME_PICTURES_SETTING, PHOTO_SETTING, RECEIVED_SETTING};

use crate::features::prelude::*;

pub const FEATURE: Feature = Feature {
    state: default_state::<Pictures>,
    parse: intents::parse,
    on_event: events::on_event,
    show: view::show,
    import: import::import,
    ..Feature::EMPTY
};
