use crate::{
    named::named_enum,
    prelude::*,
    puzzle::{Layering, Size},
};

named_enum! { Scheme { Home = "home", Fringe = "fringe", SplitFringe = "split", Rows = "rows", Plain = "plain" } }

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    /// Reads `#rrggbb`.
    pub fn from_hex(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6)?;
        let value =
            digits.chars().try_fold(0, |value, digit| Some(value << 4 | digit.to_digit(16)?))?;
        let [_, red, green, blue] = value.to_be_bytes();
        Some(Self([red, green, blue]))
    }

    /// From red round to purple. Every other one is paler, so that neighbours differ where their hues
    /// are close, and to colour-blind eyes.
    fn of_layer(layer: usize, count: usize) -> Self {
        const SIXTH: usize = 256;
        let (hue, least) = (layer * 5 * SIXTH / (count - 1), [112, 180][layer % 2]);
        let channel = |peak: usize| {
            let nearness = ((hue + 6 * SIXTH - peak) % (6 * SIXTH)).abs_diff(3 * SIXTH);
            (least + (nearness.clamp(SIXTH, 2 * SIXTH) - SIXTH) * (250 - least) / SIXTH) as u8
        };
        Self([channel(0), channel(2 * SIXTH), channel(4 * SIXTH)])
    }

    pub fn to_hex(self) -> String {
        let [red, green, blue] = self.0;
        format!("#{:06x}", u32::from_be_bytes([0, red, green, blue]))
    }

    #[must_use]
    pub fn light(self) -> Self {
        self.map(|channel| channel + (255 - channel) / 2)
    }

    /// Squaring deepens the hue as it darkens, as a pixel artist's ramp does; scaling alone turns grey.
    #[must_use]
    pub fn shade(self) -> Self {
        self.map(|channel| (channel * channel * 3 / 255 + channel) / 5)
    }

    /// For the digits on a tile of this colour.
    #[must_use]
    pub fn ink(self) -> Self {
        let [red, green, blue] = self.0.map(u32::from);
        let is_dark = 3 * red + 6 * green + blue < 1200;
        if is_dark { self.light().light().light() } else { self.shade().map(|channel| channel / 4) }
    }

    fn map(self, change: fn(u32) -> u32) -> Self {
        Self(self.0.map(|channel| change(channel.into()) as u8))
    }
}

/// The base colours. Bevels and digits are derived from them, so a host page sets only these.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Palette {
    pub tile: Rgb,
    pub home: Rgb,
    pub bands: [Rgb; 5],
    pub well: Rgb,
    pub frame: Rgb,
    pub gold: Rgb,
}

impl Palette {
    /// `colour` gives the value of a CSS custom property.
    pub fn read(colour: &dyn Fn(&str) -> Rgb) -> Self {
        Self {
            tile: colour("--tile"),
            home: colour("--tile-home"),
            bands: ["--band-1", "--band-2", "--band-3", "--band-4", "--band-5"].map(colour),
            well: colour("--well"),
            frame: colour("--frame"),
            gold: colour("--gold"),
        }
    }

    /// For the tiles that need not be brought home.
    pub fn bystander(&self) -> Rgb {
        self.tile.map(|channel| channel * channel / 600 + channel / 8)
    }

    /// For the tiles that are pointed out, and their targets.
    pub fn marked(&self) -> Rgb {
        self.bands[2]
    }

    /// For the tile to move next, where it is too small for a ring.
    pub fn advised(&self) -> Rgb {
        self.bands[0]
    }

    /// A tile's colour in the default scheme.
    pub fn home_or_tile(&self, is_home: bool) -> Rgb {
        if is_home { self.home } else { self.tile }
    }

    pub fn colour_of(&self, scheme: Scheme, size: Size, tile: u16, is_home: bool) -> Rgb {
        let layering = match scheme {
            Scheme::Home => return self.home_or_tile(is_home),
            Scheme::Plain => return self.tile,
            Scheme::Fringe => Layering::Fringe,
            Scheme::SplitFringe => Layering::SplitFringe,
            Scheme::Rows => Layering::Rows,
        };
        let layer = layering.layer(size, size.cell(usize::from(tile) - 1));
        let count = layering.count(size);
        // The number that fills the last cell of a solved board is beyond the last layer.
        let layer = layer.min(count - 1);
        if count <= self.bands.len() { self.bands[layer] } else { Rgb::of_layer(layer, count) }
    }
}
