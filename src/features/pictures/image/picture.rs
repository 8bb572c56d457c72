//! What a board can show in place of plain tiles, and the forms in which that is stored and sent.

use ct_codecs::{Base64, Decoder, Encoder};

use super::{Mosaic, Pixels};
use crate::named::{Named, named_enum};

const JPEG_URL: &str = "data:image/jpeg;base64,";

named_enum! {
    /// Named by its file in `www/art/scenes`.
    BuiltIn {
        River = "river",
        Grove = "grove",
        Night = "night",
        Pond = "pond",
        Wall = "wall",
        Snow = "snow",
        Dragon = "dragon",
        Kites = "kites",
        Tiger = "tiger",
        Monkey = "monkey",
        Buffalo = "buffalo",
        Phoenix = "phoenix",
        Camel = "camel",
        Lion = "lion",
        Carp = "carp",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picture {
    BuiltIn(BuiltIn),
    Mosaic(Mosaic),
    /// A photo that was kept sharp.
    Jpeg(Vec<u8>),
    /// The host page's own, as its attribute names it.
    Url(String),
}

impl Picture {
    /// From a value of the `image` attribute.
    pub fn named(text: &str) -> Self {
        BuiltIn::from_name(&text.to_ascii_lowercase())
            .map_or_else(|| Self::Url(text.into()), Self::BuiltIn)
    }

    /// From what a canvas writes.
    pub fn from_jpeg_url(url: &str) -> Option<Self> {
        Base64::decode_to_vec(url.strip_prefix(JPEG_URL)?, None).ok().map(Self::Jpeg)
    }

    pub fn jpeg_url(bytes: &[u8]) -> String {
        [JPEG_URL, &Base64::encode_to_string(bytes).unwrap_or_default()].concat()
    }

    /// A byte for its kind, and then its content. A URL is neither stored nor sent, and has none.
    pub fn to_bytes(&self) -> Vec<u8> {
        match self {
            Self::BuiltIn(scene) => [&[0], scene.name().as_bytes()].concat(),
            Self::Mosaic(mosaic) => [vec![1], mosaic.to_bytes()].concat(),
            Self::Jpeg(bytes) => [&[2], &bytes[..]].concat(),
            Self::Url(_) => Vec::new(),
        }
    }

    /// Whether these bytes hold a picture itself, and not just a built-in one's name.
    pub fn is_photo(bytes: &[u8]) -> bool {
        bytes.first() != Some(&0)
    }

    /// `None` for a kind or a name that only a later release knows.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        match bytes.split_first()? {
            (0, name) => BuiltIn::from_name(str::from_utf8(name).ok()?).map(Self::BuiltIn),
            (1, rest) => Mosaic::from_bytes(rest).map(Self::Mosaic),
            (2, rest) => Some(Self::Jpeg(rest.to_vec())),
            _ => None,
        }
    }

    /// As much of it as fits in `limit` bytes. `sample` is how it looks, where that could be read.
    pub fn packed(&self, sample: Option<&Pixels>, limit: usize) -> Option<Vec<u8>> {
        let fitting = |picture: &Self| Some(picture.to_bytes()).filter(|it| it.len() <= limit);
        let whole = matches!(self, Self::BuiltIn(_) | Self::Mosaic(_)).then(|| fitting(self));
        whole.flatten().or_else(|| {
            Mosaic::ever_coarser(sample?).find_map(|mosaic| fitting(&Self::Mosaic(mosaic)))
        })
    }
}
