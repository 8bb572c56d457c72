//! Paints the share dialog's card, and offers it as a PNG.

use huarong::view::{
    Page,
    art::card::{self, Line, Pen},
};
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use super::{
    Session,
    brush::{ContextBrush, css_colour},
};

pub fn paint(session: &Session) -> Option<()> {
    let canvas: HtmlCanvasElement =
        session.window.document()?.create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(card::WIDTH as u32);
    canvas.set_height(card::HEIGHT as u32);
    let context = canvas.get_context("2d").ok()??.unchecked_into();
    let colour = |property: &str| css_colour(session, property);
    let app = session.app.borrow();
    card::draw(&app.shared(), app.words(), &colour, &mut ContextBrush::new(&context));

    // Only an image can be long-pressed, and WeChat saves only one with a data URL.
    let picture = canvas.to_data_url().ok()?;
    session.dom.attribute("picture", "src", Some(&picture));
    session.dom.attribute("save-picture", "href", Some(&picture));
    Some(())
}

impl Pen for ContextBrush<'_> {
    fn write(&mut self, Line { text, place, is_right_aligned, colour }: Line) -> i32 {
        self.set_colour(colour);
        let context = self.context;
        context.set_font(&format!("{}px \"Huarong Pixel\", sans-serif", place.height));
        let width = context.measure_text(text).map_or(0, |metrics| metrics.width() as i32);
        let width = width.min(place.width);
        let left = if is_right_aligned { place.x + place.width - width } else { place.x };
        // The font's baseline is two of its twelve rows from the bottom.
        let baseline = place.y + place.height * 10 / 12;
        // Stacked accents would reach over the other lines.
        context.save();
        context.begin_path();
        let clip = place.shrunk(-place.height / 6);
        context.rect(clip.x.into(), clip.y.into(), clip.width.into(), clip.height.into());
        context.clip();
        context
            .fill_text_with_max_width(text, left.into(), baseline.into(), place.width.into())
            .ok();
        context.restore();
        width
    }
}
