//! A photo as pixel art, which is small enough to travel in a link.

use ct_codecs::{Base64, Encoder};

use super::{
    Pixels,
    coder::{Coder, Odds, RangeReader, RangeWriter},
    palette::{self, distance, nearest},
    pixels::Colour,
};

const MAX_SIDE: usize = 96;
const MAX_COLOURS: usize = 16;
/// The longest side at each step down in detail.
const SIDES: [usize; 9] = [MAX_SIDE, 84, 72, 64, 56, 48, 40, 32, 24];
/// How much better than its neighbours' a colour must suit a pixel. This keeps areas flat, which
/// looks drawn and packs well.
const SPECKLE_COST: u32 = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mosaic {
    width: usize,
    palette: Vec<Colour>,
    /// Into the palette, in reading order.
    indices: Vec<u8>,
}

impl Mosaic {
    /// In all the detail that a mosaic can have.
    pub fn of(pixels: &Pixels) -> Self {
        let Pixels { width, colours, .. } = pixels.shrunk(MAX_SIDE);
        let palette = palette::choose(&colours, MAX_COLOURS);
        let mut indices = Vec::new();
        for &colour in &colours {
            let [left, above, ..] = neighbours(&indices, width, indices.len());
            indices.push(nearest(&palette, |index, entry| {
                let is_speckle = ![left, above].contains(&(index as u8));
                distance(colour, entry) + if is_speckle { SPECKLE_COST } else { 0 }
            }) as u8);
        }
        Self { width, palette, indices }
    }

    pub(super) fn ever_coarser(pixels: &Pixels) -> impl Iterator<Item = Self> {
        SIDES.into_iter().map(|side| Self::of(&pixels.shrunk(side)))
    }

    /// Across and down.
    pub fn sides(&self) -> (u32, u32) {
        (self.width as u32, (self.indices.len() / self.width) as u32)
    }

    pub fn to_rgba(&self) -> Vec<u8> {
        let colours = self.indices.iter().map(|&index| self.palette[usize::from(index)]);
        colours.flat_map(|[red, green, blue]| [red, green, blue, u8::MAX]).collect()
    }

    /// As a data URL of a BMP file. A canvas could write one, but some browsers make that stripes.
    pub fn to_url(&self) -> String {
        const HEADERS: u32 = 54;
        let (width, height) = self.sides();
        // Its rows run from the bottom up.
        let indices = self.indices.chunks(self.width).rev().flatten();
        let pixels = indices.map(|&index| self.palette[usize::from(index)]);
        let pixels = pixels.flat_map(|[red, green, blue]| [blue, green, red, u8::MAX]);
        // The file's length, a gap, where the pixels start, the second header's length, the sides,
        // and one plane of 32 bits. The rest may be 0.
        let fields = [HEADERS + 4 * width * height, 0, HEADERS, 40, width, height, 32 << 16 | 1];
        let mut file = [b"BM", fields.map(u32::to_le_bytes).as_flattened()].concat();
        file.resize(HEADERS as usize, 0);
        file.extend(pixels);
        format!("data:image/bmp;base64,{}", Base64::encode_to_string(file).unwrap_or_default())
    }

    /// The width, the height, the count of colours, those colours, and the coded indices.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let (width, height) = self.sides();
        let head = [width as u8, height as u8, self.palette.len() as u8];
        let mut writer = RangeWriter::after([&head, self.palette.as_flattened()].concat());
        code_indices(&mut writer, &mut self.indices.clone(), self.width);
        writer.finish()
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (head, rest) = bytes.split_first_chunk::<3>()?;
        let [width @ 1..=MAX_SIDE, height @ 1..=MAX_SIDE, count @ 1..=MAX_COLOURS] =
            head.map(usize::from)
        else {
            return None;
        };
        let (colours, coded) = rest.split_at_checked(3 * count)?;
        let (palette, mut indices) = (colours.as_chunks().0.to_vec(), vec![0; width * height]);
        code_indices(&mut RangeReader::of(coded), &mut indices, width);
        let is_whole = indices.iter().all(|&index| usize::from(index) < count);
        is_whole.then_some(Self { width, palette, indices })
    }
}

/// Most pixels repeat the one to their left or the one above, so those are asked about first, with
/// odds that depend on which neighbours agree. Any other index is spelled out bit by bit.
fn code_indices(coder: &mut impl Coder, indices: &mut [u8], width: usize) {
    let mut repeats = [[Odds::default(); 2]; 16];
    let mut spellings = [[Odds::default(); MAX_COLOURS]; MAX_COLOURS];
    for at in 0..indices.len() {
        let (index, [left, above, before, after]) = (indices[at], neighbours(indices, width, at));
        let agreements = [left == above, left == before, above == after, left == after];
        let [as_left, as_above] =
            &mut repeats[agreements.iter().fold(0, |bits, &bit| bits << 1 | usize::from(bit))];
        indices[at] = if coder.code(index == left, as_left) {
            left
        } else if above != left && coder.code(index == above, as_above) {
            above
        } else {
            // The bits so far, after a leading 1, name a node of a binary tree.
            let tree = &mut spellings[usize::from(left)];
            let leaf = (0..MAX_COLOURS.ilog2()).rev().fold(1, |node, place| {
                node << 1 | usize::from(coder.code(index >> place & 1 == 1, &mut tree[node]))
            });
            (leaf - MAX_COLOURS) as u8
        };
    }
}

/// The indices to the left, above, above left and above right. Rows wrap round, and all before the
/// first pixel is 0.
fn neighbours(indices: &[u8], width: usize, at: usize) -> [u8; 4] {
    [1, width, width + 1, (width - 1).max(1)]
        .map(|back| at.checked_sub(back).map_or(0, |position| indices[position]))
}
