//! Pictures as data: crops, pixel art from photos, its packing for links, and which pieces look alike.

mod coder;
mod crop;
mod mosaic;
mod palette;
mod picture;
mod pixels;

pub use crop::{Area, Crop};
pub use mosaic::Mosaic;
pub use picture::{BuiltIn, Picture};
pub use pixels::Pixels;
