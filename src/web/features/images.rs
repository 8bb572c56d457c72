//! Copying between images and canvases.

use huarong::{
    board::{Rect, Rgb},
    features::pictures::{Area, Mosaic, Pixels},
};
use js_sys::Reflect;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, ImageData};

use crate::web::Session;

/// A sample has several pixels to each of a mosaic's, as a browser may skip pixels when it shrinks.
const SAMPLE_SIDE: f64 = 384.0;
/// What shows through a transparent picture. Dark drawings and white ones both stand out on it.
const BACKING: &str = "#e8cf9f";
const PROBE_COLOURS: [[u8; 3]; 4] = [[200, 40, 40], [40, 200, 40], [40, 40, 200], [120, 120, 120]];
/// Some browsers add a little noise to what is read, which does a picture no harm.
const PROBE_TOLERANCE: u8 = 16;

/// A canvas that is not on the page, unless it is made from one that is.
pub struct Sheet {
    pub canvas: HtmlCanvasElement,
    pub context: CanvasRenderingContext2d,
}

impl Sheet {
    pub fn new(session: &Session, sides: (u32, u32)) -> Option<Self> {
        Self::of(session.window.document()?.create_element("canvas").ok()?.unchecked_into(), sides)
    }

    /// Clears it too.
    pub fn of(canvas: HtmlCanvasElement, (width, height): (u32, u32)) -> Option<Self> {
        canvas.set_width(width);
        canvas.set_height(height);
        Some(Self { context: canvas.get_context("2d").ok()??.unchecked_into(), canvas })
    }

    pub fn area(&self) -> Area {
        Area::whole(self.canvas.width().into(), self.canvas.height().into())
    }

    /// Fills it with part of an image or a canvas.
    pub fn copy(&self, source: &JsValue, part: Area) {
        draw_opaque(&self.context, source, part, self.area());
    }

    pub fn put(&self, mosaic: &Mosaic) -> Option<()> {
        // The image data is a view of these bytes, so they must outlive it.
        let bytes = mosaic.to_rgba();
        let data = ImageData::new_with_u8_clamped_array(Clamped(&bytes), mosaic.sides().0);
        self.context.put_image_data(&data.ok()?, 0.0, 0.0).ok()
    }
}

pub fn area_of(image: &HtmlImageElement) -> Area {
    Area::whole(image.natural_width().into(), image.natural_height().into())
}

/// Whether a canvas gives back what was drawn on it. Firefox's `privacy.resistFingerprinting` makes
/// it give stripes, until the player allows otherwise, so this is asked each time.
pub fn can_read_back(session: &Session) -> bool {
    let is_intact = || {
        let Sheet { context, .. } = Sheet::new(session, (PROBE_COLOURS.len() as u32, 1))?;
        for (x, colour) in (0..).zip(PROBE_COLOURS) {
            context.set_fill_style_str(&Rgb(colour).to_hex());
            context.fill_rect(x.into(), 0.0, 1.0, 1.0);
        }
        let read = context.get_image_data(0.0, 0.0, PROBE_COLOURS.len() as f64, 1.0).ok()?.data();
        let mut channels =
            read.chunks_exact(4).flat_map(|it| &it[..3]).zip(PROBE_COLOURS.as_flattened());
        Some(channels.all(|(read, &drawn)| read.abs_diff(drawn) <= PROBE_TOLERANCE))
    };
    is_intact().unwrap_or(false)
}

/// `None` for a picture that may be shown and not read, such as another site's.
pub fn sample(session: &Session, source: &JsValue, part: Area) -> Option<Pixels> {
    can_read_back(session).then_some(())?;
    let sheet = Sheet::new(session, part.fitted(SAMPLE_SIDE))?;
    sheet.copy(source, part);
    let Area { width, height, .. } = sheet.area();
    let data = sheet.context.get_image_data(0.0, 0.0, width, height).ok()?;
    Pixels::from_rgba(width as usize, &data.data())
}

pub fn draw_opaque(context: &CanvasRenderingContext2d, source: &JsValue, part: Area, place: Area) {
    context.set_fill_style_str(BACKING);
    context.fill_rect(place.x, place.y, place.width, place.height);
    // Whatever is this small is pixel art, and keeps its edges.
    let is_smooth = part.width.max(part.height) > SAMPLE_SIDE / 3.0 || place.width < part.width;
    draw(context, source, (part, place), is_smooth);
}

pub fn draw(
    context: &CanvasRenderingContext2d,
    source: &JsValue,
    (part, place): (Area, Area),
    is_smooth: bool,
) {
    Reflect::set(context, &"imageSmoothingEnabled".into(), &is_smooth.into()).ok();
    Reflect::set(context, &"imageSmoothingQuality".into(), &"high".into()).ok();
    context
        .draw_image_with_html_image_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            source.unchecked_ref(),
            part.x,
            part.y,
            part.width,
            part.height,
            place.x,
            place.y,
            place.width,
            place.height,
        )
        .ok();
}

/// Runs `draw` so that it paints only inside `rect`.
pub fn clipped(context: &CanvasRenderingContext2d, rect: Rect, draw: impl FnOnce()) {
    context.save();
    context.begin_path();
    context.rect(rect.x.into(), rect.y.into(), rect.width.into(), rect.height.into());
    context.clip();
    draw();
    context.restore();
}
