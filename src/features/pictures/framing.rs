//! What has been chosen in the photo's dialog.

use super::Crop;
use crate::features::prelude::*;

/// A picture with no longer side is a sprite or an icon, which smoothing would only blur.
const SPRITE_SIDE: u32 = 96;

named_enum! { PhotoStyle { Sharp = "sharp", Pixel = "pixel" } }

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    pub crop: Crop,
    pub style: PhotoStyle,
}

impl Framing {
    pub(super) fn new(width: u32, height: u32, board: Size) -> Self {
        let is_sprite = width.max(height) <= SPRITE_SIDE;
        let style = if is_sprite { PhotoStyle::Pixel } else { PhotoStyle::Sharp };
        Self { crop: Crop::new(width, height, board), style }
    }
}
