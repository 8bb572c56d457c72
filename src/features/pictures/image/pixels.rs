use super::Area;
use crate::puzzle::Size;

/// A piece is compared by the mean colours of this many blocks, across and down.
const BLOCKS: usize = 4;
/// The least difference in a block's red, green or blue that tells two pieces apart at a glance.
const NOTICEABLE: u8 = 24;

pub type Colour = [u8; 3];

/// A small copy of a picture, with at least one pixel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pixels {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) colours: Vec<Colour>,
}

impl Pixels {
    /// From the rows of an opaque canvas.
    pub fn from_rgba(width: usize, bytes: &[u8]) -> Option<Self> {
        let colours: Vec<Colour> = bytes.chunks_exact(4).map(|it| [it[0], it[1], it[2]]).collect();
        let height = colours.len().checked_div(width)?;
        (height > 0 && width * height == colours.len()).then_some(Self { width, height, colours })
    }

    /// For each piece of a board, in reading order, whether another could be taken for it.
    pub fn look_alikes(&self, size: Size) -> Vec<bool> {
        let (columns, rows) = (size.width(), size.height());
        let shown = Area::whole(self.width as f64, self.height as f64)
            .trimmed_to(columns as f64 / rows as f64);
        let blocks = self.resampled(shown, columns * BLOCKS, rows * BLOCKS);
        let block = |piece: usize, index: usize| {
            let x = piece % columns * BLOCKS + index % BLOCKS;
            blocks.colours[(piece / columns * BLOCKS + index / BLOCKS) * blocks.width + x]
        };
        let are_alike = |one, other| {
            (0..BLOCKS * BLOCKS).all(|index| {
                let (one, other) = (block(one, index), block(other, index));
                (0..3).all(|channel| one[channel].abs_diff(other[channel]) < NOTICEABLE)
            })
        };
        // The last piece is the blank's.
        let pieces = 0..size.area() - 1;
        let has_twin = |one| pieces.clone().any(|other| other != one && are_alike(one, other));
        pieces.clone().map(has_twin).collect()
    }

    /// With no side longer than this. It is never enlarged.
    #[must_use]
    pub fn shrunk(&self, longest: usize) -> Self {
        let whole = Area::whole(self.width as f64, self.height as f64);
        let (width, height) = whole.fitted(longest as f64);
        self.resampled(whole, width as usize, height as usize)
    }

    /// Each new pixel is the mean of the old ones that it covers.
    fn resampled(&self, area: Area, width: usize, height: usize) -> Self {
        let span = |index: usize, count: usize, (start, length): (f64, f64), limit: usize| {
            let edge = |index: usize| (start + length * index as f64 / count as f64) as usize;
            let first = edge(index).min(limit - 1);
            first..edge(index + 1).max(first + 1).min(limit)
        };
        let pixel = |index: usize| {
            let across = span(index % width, width, (area.x, area.width), self.width);
            let down = span(index / width, height, (area.y, area.height), self.height);
            mean(down.flat_map(|y| &self.colours[y * self.width..][across.clone()]))
        };
        Self { width, height, colours: (0..width * height).map(pixel).collect() }
    }
}

pub fn mean<'a>(colours: impl Iterator<Item = &'a Colour>) -> Colour {
    let (mut sums, mut count) = ([0; 3], 0);
    for colour in colours {
        sums = [0, 1, 2].map(|channel| sums[channel] + usize::from(colour[channel]));
        count += 1;
    }
    sums.map(|sum| (sum / count.max(1)) as u8)
}
