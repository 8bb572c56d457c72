mod choosing;
mod game_pictures;
mod mosaics;
mod photo_sharing;
