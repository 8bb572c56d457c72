//! The tiles' own digits, so that the board is playable before any font arrives.

use super::{Brush, Rect, Rgb};

/// The digits 0 to 9 side by side, with one column between them.
type Sheet = &'static [&'static str];

const BOLD: Sheet = &[
    ".####. ..##.. .####. .####. ...##. ###### .####. ###### .####. .####.",
    "##..## .###.. ##..## ##..## ..###. ##.... ##..## ....## ##..## ##..##",
    "##..## ####.. ....## ....## .####. ##.... ##.... ....## ##..## ##..##",
    "##..## ..##.. ....## ....## ##.##. #####. ##.... ...##. ##..## ##..##",
    "##..## ..##.. ...##. ..###. ##.##. ....## #####. ...##. .####. ##..##",
    "##..## ..##.. ..##.. ....## ##.##. ....## ##..## ..##.. ##..## .#####",
    "##..## ..##.. .##... ....## ###### ....## ##..## ..##.. ##..## ....##",
    "##..## ..##.. ##.... ....## ...##. ....## ##..## ..##.. ##..## ....##",
    "##..## ..##.. ##.... ##..## ...##. ##..## ##..## ..##.. ##..## ##..##",
    ".####. ###### ###### .####. ...##. .####. .####. ..##.. .####. .####.",
];

const NARROW: Sheet = &[
    ".##. .##. .##. ###. #..# #### .##. #### .##. .##.",
    "#..# ..#. #..# ...# #..# #... #... ...# #..# #..#",
    "#..# ..#. ...# ...# #..# ###. #... ...# #..# #..#",
    "#..# ..#. ..#. .##. #### ...# ###. ..#. .##. .###",
    "#..# ..#. .#.. ...# ...# ...# #..# ..#. #..# ...#",
    "#..# ..#. #... ...# ...# #..# #..# .#.. #..# ...#",
    ".##. .### #### ###. ...# .##. .##. .#.. .##. .##.",
];

const TINY: Sheet = &[
    "### .#. ### ### #.# ### ### ### ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
    "#.# .#. ### .## ### ### ### ..# ### ###",
    "#.# .#. #.. ..# ..# ..# #.# .#. #.# ..#",
    "### ### ### ### ..# ### ### .#. ### ###",
];

#[derive(Clone, Copy)]
pub struct Typeface {
    sheet: Sheet,
    /// Device pixels to one of the sheet's.
    pub scale: i32,
    /// The same downward, which is more where digits are stretched.
    rise: i32,
}

impl Typeface {
    /// The most legible way to set `length` digits in a box. A finer sheet wins a near tie.
    pub fn fit(length: i32, width: i32, height: i32) -> Self {
        let mut best = Self { sheet: TINY, scale: 1, rise: 1 };
        for sheet in [TINY, NARROW, BOLD] {
            let unscaled = Self { sheet, scale: 1, rise: 1 };
            let scale = (width / unscaled.width(length)).min(height / unscaled.height());
            let candidate = Self { sheet, scale, rise: scale };
            if candidate.height() * 5 >= best.height() * 4 {
                best = candidate;
            }
        }
        best
    }

    /// Taller, where only the width has kept the digits small.
    #[must_use]
    pub fn stretched(self, height: i32) -> Self {
        Self {
            rise: (height / self.sheet.len() as i32).min(2 * self.scale).max(self.scale),
            ..self
        }
    }

    pub fn draw(self, brush: &mut dyn Brush, number: &str, centred_in: Rect, colour: Rgb) {
        let mut left = centred_in.x + (centred_in.width - self.width(number.len() as i32)) / 2;
        let top = centred_in.y + (centred_in.height - self.height()) / 2;
        let advance = self.advance() as usize;
        for digit in number.bytes() {
            for (y, row) in (0..).zip(self.sheet) {
                let glyph = &row.as_bytes()[usize::from(digit - b'0') * advance..][..advance - 1];
                let mut x = left;
                for run in glyph.chunk_by(PartialEq::eq) {
                    let width = run.len() as i32 * self.scale;
                    if run[0] == b'#' {
                        brush.fill(Rect::new(x, top + y * self.rise, width, self.rise), colour);
                    }
                    x += width;
                }
            }
            left += self.advance() * self.scale;
        }
    }

    fn advance(self) -> i32 {
        (self.sheet[0].len() as i32 + 1) / 10
    }

    pub fn width(self, length: i32) -> i32 {
        (length * self.advance() - 1) * self.scale
    }

    pub fn height(self) -> i32 {
        self.sheet.len() as i32 * self.rise
    }
}
