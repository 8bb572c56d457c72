//! Loads the board's picture into the image that shows it whole, which the canvas then draws from.

use std::cell::RefCell;

use huarong::{
    board::{FirstScreen, Rect},
    features::pictures::{Area, Picture, PictureFault, PictureIntent, Pictures},
    named::Named,
};
use web_sys::{CanvasRenderingContext2d, HtmlImageElement};

use super::images::{self, Sheet, clipped};
use crate::web::Session;

/// A copy of a huge picture, which is quicker to draw tiles from.
#[derive(Default)]
pub struct SmallerCopy(RefCell<Option<Sheet>>);

const IMAGE: &str = "whole-picture";
/// No board is more device pixels across than this, unless it is zoomed.
const LARGEST_COPY: f64 = 1600.0;
const THUMBNAIL_SIDE: f64 = 192.0;

pub fn load(session: &Session) -> Option<()> {
    let url = match session.app.borrow().get::<Pictures>().picture.as_ref()? {
        Picture::BuiltIn(scene) => Some(session.scripts.art_url(scene.name())),
        Picture::Jpeg(bytes) => Some(Picture::jpeg_url(bytes)),
        Picture::Url(text) => session.scripts.picture_url(text),
        Picture::Mosaic(mosaic) => Some(mosaic.to_url()),
    };
    let image: HtmlImageElement = session.dom.by_id(IMAGE)?;
    let Some(url) = url else {
        image.remove_attribute("src").ok();
        session.send(PictureIntent::Failed(PictureFault::Foreign));
        return None;
    };
    image.set_attribute("crossorigin", "").ok();
    image.set_attribute("src", &url).ok()
}

pub fn on_load(session: &Session, image: &HtmlImageElement) {
    let area = images::area_of(image);
    if area.width * area.height < 1.0 {
        return session.send(PictureIntent::Failed(PictureFault::Unloadable));
    }
    // Each tile draws all of it, which a huge picture would make slow.
    let copy = (area.width.max(area.height) > LARGEST_COPY)
        .then(|| Sheet::new(session, area.fitted(LARGEST_COPY)))
        .flatten();
    session.get::<SmallerCopy>().0.replace(copy.inspect(|copy| copy.copy(image, area)));
    if let Some(thumbnail) =
        session.dom.by_id("thumbnail").and_then(|it| Sheet::of(it, area.scaled(THUMBNAIL_SIDE)))
    {
        thumbnail.copy(image, area);
    }
    session.dom.flag(IMAGE, "data-small", area.width <= 128.0);
    session.send(PictureIntent::Loaded(images::sample(session, image, area)));
}

/// A site that does not let its picture be read may still let it be shown.
pub fn on_error(session: &Session, image: &HtmlImageElement) {
    if image.has_attribute("crossorigin") {
        image.remove_attribute("crossorigin").ok();
    } else {
        session.send(PictureIntent::Failed(PictureFault::Unloadable));
    }
}

pub fn paste(session: &Session, context: &CanvasRenderingContext2d, whole: Rect, part: Rect) {
    let Some(image) = session.dom.by_id::<HtmlImageElement>(IMAGE) else { return };
    let (copy, place) = (session.get::<SmallerCopy>().0.borrow(), Area::from(whole));
    let (source, area) = match &*copy {
        Some(copy) => (copy.canvas.as_ref(), copy.area()),
        None => (image.as_ref(), images::area_of(&image)),
    };
    let shown = area.trimmed_to(place.width / place.height);
    clipped(context, part, || images::draw_opaque(context, source, shown, place));
}
