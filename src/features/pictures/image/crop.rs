//! Choosing the part of a photo that the board shows.

use crate::{board::Rect, puzzle::Size};

const MAX_ZOOM: f64 = 4.0;
/// A longer strip than this would be of no use on any other board.
const LONGEST_ASPECT: f64 = 2.0;

/// Part of a picture, in its pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Area {
    pub fn whole(width: f64, height: f64) -> Self {
        Self { x: 0.0, y: 0.0, width, height }
    }

    /// The largest part in its middle that has this width over height.
    #[must_use]
    pub fn trimmed_to(self, aspect: f64) -> Self {
        let width = self.width.min(self.height * aspect);
        let height = width / aspect;
        let (x, y) = (self.x + (self.width - width) / 2.0, self.y + (self.height - height) / 2.0);
        Self { x, y, width, height }
    }

    /// Its width and height when the longer is this long.
    pub fn scaled(self, longest: f64) -> (u32, u32) {
        let scale = longest / self.width.max(self.height);
        let side = |length: f64| ((length * scale).round() as u32).max(1);
        (side(self.width), side(self.height))
    }

    /// As [`Self::scaled`], but never enlarged.
    pub fn fitted(self, longest: f64) -> (u32, u32) {
        self.scaled(longest.min(self.width.max(self.height)))
    }
}

/// A frame of the board's shape, which never leaves the photo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crop {
    photo: Area,
    pub frame: Area,
}

impl Crop {
    pub fn new(width: u32, height: u32, board: Size) -> Self {
        let photo = Area::whole(width.into(), height.into());
        let aspect = board.width() as f64 / board.height() as f64;
        Self { photo, frame: photo.trimmed_to(aspect.clamp(1.0 / LONGEST_ASPECT, LONGEST_ASPECT)) }
    }

    pub fn magnification(self) -> f64 {
        self.photo.trimmed_to(self.frame.width / self.frame.height).width / self.frame.width
    }

    /// Moves the photo behind the frame, by shares of the frame's width.
    pub fn drag(&mut self, right: f64, down: f64) {
        let Area { x, y, width, height } = self.frame;
        self.frame.x = (x - right * width).min(self.photo.width - width).max(0.0);
        self.frame.y = (y - down * width).min(self.photo.height - height).max(0.0);
    }

    /// Keeps the frame's middle where it is. At 1 the frame is as large as it can be.
    pub fn zoom(&mut self, zoom: f64) {
        let (old, zoom) = (self.frame, zoom.clamp(1.0, MAX_ZOOM));
        let largest = self.photo.trimmed_to(old.width / old.height);
        let (width, height) = (largest.width / zoom, largest.height / zoom);
        let (x, y) = (old.x + (old.width - width) / 2.0, old.y + (old.height - height) / 2.0);
        self.frame = Area { x, y, width, height };
        self.drag(0.0, 0.0);
    }
}

impl From<Rect> for Area {
    fn from(Rect { x, y, width, height }: Rect) -> Self {
        Self { x: x.into(), y: y.into(), width: width.into(), height: height.into() }
    }
}
