use huarong::{
    attributes::Attributes,
    features::pictures::{PhotoIntent, Picture, PictureIntent, Pictures, Pixels},
    puzzle::Dice,
};

use super::Tab;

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

pub fn jpeg() -> Picture {
    Picture::Jpeg((0..=255).cycle().take(9000).collect())
}

pub fn with_image(image: &str, numbers: &str, attributes: Attributes) -> Attributes {
    Attributes { image: image.into(), numbers: numbers.into(), ..attributes }
}

impl Tab {
    /// The picture that the board has, or is waiting for.
    pub fn picture(&self) -> Option<Picture> {
        self.app.get::<Pictures>().picture.clone()
    }

    pub fn load_picture(&mut self, sample: Pixels) {
        self.send(PictureIntent::Loaded(Some(sample)));
    }

    pub fn use_photo(&mut self, photo: Picture) {
        for intent in
            [PhotoIntent::Offered, PhotoIntent::Opened(Ok((800, 600))), PhotoIntent::Cut(Ok(photo))]
        {
            self.send(intent);
        }
    }

    /// What is sent from the dialog that shares the photo.
    pub fn sent_with_photo(&mut self, parcel: &str) -> String {
        self.click("open", "share-photo-dialog");
        let sent = self.sent(parcel);
        self.click("close", "");
        sent
    }
}
