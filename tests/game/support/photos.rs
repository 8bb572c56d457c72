use huarong::{picture::Pixels, puzzle::Dice};

pub fn painted(
    width: usize,
    height: usize,
    mut colour: impl FnMut(usize, usize) -> [usize; 3],
) -> Pixels {
    let pixel = |index| {
        let [red, green, blue] = colour(index % width, index / width).map(|channel| channel as u8);
        [red, green, blue, 255]
    };
    Pixels::from_rgba(width, &(0..width * height).flat_map(pixel).collect::<Vec<_>>()).unwrap()
}

/// Smooth, with a disc in it, as a photo has soft areas and a few edges.
pub fn sunset() -> Pixels {
    painted(192, 192, |x, y| {
        let is_sun = x.abs_diff(120).pow(2) + y.abs_diff(70).pow(2) < 900;
        if is_sun { [255, 240, 160] } else { [60 + y, 40 + x / 2, 200 - y / 2] }
    })
}

/// Nothing packs worse.
pub fn noise(width: usize, height: usize) -> Pixels {
    let mut dice = Dice::seeded(7);
    painted(width, height, |_, _| [(); 3].map(|()| dice.below(256)))
}
