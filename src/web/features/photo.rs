//! A photo that is chosen, dropped or pasted: decoding it, and showing and cutting its crop.

use std::cell::{Cell, RefCell};

use huarong::{
    board::FirstScreen,
    features::pictures::{
        Framing, MAX_PHOTO_BYTES, MAX_PHOTO_PIXELS, Mosaic, PhotoError, PhotoIntent, PhotoStyle,
        Picture, Pictures,
    },
    shell::Page,
};
use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, Event, File, FileList, HtmlCanvasElement, HtmlImageElement, KeyboardEvent,
    PointerEvent, Url,
};

use super::images::{self, Sheet};
use crate::web::{Session, dom::attribute};

const IMAGE: &str = "opened-photo";
/// The longer side of the copy that is cropped. It leaves detail to zoom in on, and fits any phone's canvas.
const WORKING_SIDE: f64 = 2560.0;
const PREVIEW_SIDE: f64 = 720.0;
/// About a phone's board, in device pixels.
const STORED_SIDE: f64 = 960.0;
const JPEG_QUALITY: f64 = 0.8;
/// In shares of the frame.
const KEY_STEP: f64 = 0.05;

#[derive(Default)]
pub struct Photo {
    /// Until its dialog has opened.
    file: Cell<Option<File>>,
    working_copy: RefCell<Option<Sheet>>,
    /// The pointers on the crop, and where each was last.
    grips: RefCell<Vec<(i32, [f64; 2])>>,
}

pub fn listen(session: &Session) {
    session.listen(&session.dom.game, "dragover", |_, event| event.prevent_default());
    session.listen(&session.dom.game, "drop", |session, event| {
        offer(session, event, "dataTransfer");
    });
}

/// `holder` is the event's property that has the files.
pub fn offer(session: &Session, event: &Event, holder: &str) -> Option<()> {
    let get = |object: &JsValue, name: &str| Reflect::get(object, &name.into()).ok();
    let file = get(&get(event, holder)?, "files")?.unchecked_into::<FileList>().get(0)?;
    event.prevent_default();
    session.get::<Photo>().file.set(Some(file));
    session.send(PhotoIntent::Offered);
    Some(())
}

/// An image element turns a photo upright, and tells its size before decoding it.
pub fn open(session: &Session) -> Option<()> {
    let (file, image): (_, Element) =
        (session.get::<Photo>().file.take()?, session.dom.by_id(IMAGE)?);
    // So that choosing the same file again counts as a change.
    session.dom.field("photo-file", "");
    if file.size() > MAX_PHOTO_BYTES as f64 {
        session.send(PhotoIntent::Opened(Err(PhotoError::TooManyBytes)));
        return None;
    }
    release(&image);
    image.set_attribute("src", &Url::create_object_url_with_blob(&file).ok()?).ok()
}

/// For an image that has loaded, or failed to.
pub fn on_opened(session: &Session, image: &HtmlImageElement) {
    let area = images::area_of(image);
    let outcome = match (area.width * area.height) as u64 {
        0 => Err(PhotoError::Unreadable),
        1..=MAX_PHOTO_PIXELS => {
            let sides = area.fitted(WORKING_SIDE);
            Sheet::new(session, sides).ok_or(PhotoError::Unreadable).map(|copy| {
                copy.copy(image, area);
                session.get::<Photo>().working_copy.replace(Some(copy));
                sides
            })
        }
        _ => Err(PhotoError::TooManyPixels),
    };
    release(image);
    session.send(PhotoIntent::Opened(outcome));
}

pub fn close(session: &Session) {
    session.get::<Photo>().working_copy.take();
}

pub fn show_crop(session: &Session) -> Option<()> {
    let Framing { crop, style } = session.app.borrow().get::<Pictures>().framing?;
    let copy = session.get::<Photo>().working_copy.borrow();
    let (canvas, source) =
        (session.dom.by_id::<HtmlCanvasElement>("crop")?, &copy.as_ref()?.canvas);
    // The size that is being chosen may not be the board's.
    session.dom.style("crop", "--aspect", crop.frame.width / crop.frame.height, "");
    session.dom.flag("crop", "data-small", style == PhotoStyle::Pixel);
    if style == PhotoStyle::Pixel
        && let Some(sample) = images::sample(session, source, crop.frame)
    {
        let mosaic = Mosaic::of(&sample);
        return Sheet::of(canvas, mosaic.sides())?.put(&mosaic);
    }
    Sheet::of(canvas, crop.frame.scaled(PREVIEW_SIDE))?.copy(source, crop.frame);
    Some(())
}

pub fn cut(session: &Session) {
    let picture = || {
        let Framing { crop, style } = session.app.borrow().get::<Pictures>().framing?;
        let copy = session.get::<Photo>().working_copy.borrow();
        let (source, area) = (&copy.as_ref()?.canvas, crop.frame);
        if style == PhotoStyle::Pixel {
            return Some(Picture::Mosaic(Mosaic::of(&images::sample(session, source, area)?)));
        }
        let sheet = Sheet::new(session, area.scaled(STORED_SIDE))?;
        sheet.copy(source, area);
        let url = sheet
            .canvas
            .to_data_url_with_type_and_encoder_options("image/jpeg", &JPEG_QUALITY.into());
        Picture::from_jpeg_url(&url.ok()?)
    };
    // Firefox offers to allow reading only during a click, so this is not asked sooner.
    let picture = if images::can_read_back(session) {
        picture().ok_or(PhotoError::Unreadable)
    } else {
        Err(PhotoError::CanvasBlocked)
    };
    session.send(PhotoIntent::Cut(picture));
}

pub fn press_key(session: &Session, event: &KeyboardEvent) -> Option<()> {
    let (right, down) = match event.key().as_str() {
        "ArrowLeft" => (KEY_STEP, 0.0),
        "ArrowRight" => (-KEY_STEP, 0.0),
        "ArrowUp" => (0.0, KEY_STEP),
        "ArrowDown" => (0.0, -KEY_STEP),
        _ => return None,
    };
    event.prevent_default();
    session.send(PhotoIntent::Drag(right, down));
    Some(())
}

pub fn grip(session: &Session, event: &PointerEvent, canvas: &Element) {
    let mut grips = session.get::<Photo>().grips.borrow_mut();
    grips.retain(|_| !event.is_primary());
    grips.push((event.pointer_id(), place(event)));
    canvas.set_pointer_capture(event.pointer_id()).ok();
}

/// One pointer drags the photo, and two zoom it.
pub fn pull(session: &Session, event: &PointerEvent, canvas: &Element) -> Option<()> {
    let (mut grips, to) = (session.get::<Photo>().grips.borrow_mut(), place(event));
    let own = grips.iter_mut().find(|grip| grip.0 == event.pointer_id() && event.buttons() != 0)?;
    let from = std::mem::replace(&mut own.1, to);
    let other = grips.iter().find(|grip| grip.0 != event.pointer_id()).map(|grip| grip.1);
    drop(grips);
    let Some([x, y]) = other else {
        let width = f64::from(canvas.client_width());
        session.send(PhotoIntent::Drag((to[0] - from[0]) / width, (to[1] - from[1]) / width));
        return Some(());
    };
    let reach = |at: [f64; 2]| ((at[0] - x).abs() + (at[1] - y).abs()).max(1.0);
    let zoom = session.app.borrow().get::<Pictures>().framing?.crop.magnification();
    session.send(PhotoIntent::Zoom(zoom * reach(to) / reach(from)));
    Some(())
}

pub fn let_go(session: &Session, event: &PointerEvent) {
    session.get::<Photo>().grips.borrow_mut().retain(|grip| grip.0 != event.pointer_id());
}

fn place(event: &PointerEvent) -> [f64; 2] {
    [event.client_x().into(), event.client_y().into()]
}

fn release(image: &Element) {
    Url::revoke_object_url(&attribute(image, "src")).ok();
    image.remove_attribute("src").ok();
}
