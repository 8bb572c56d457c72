//! Flat colour, and the board's picture, on a canvas.

use huarong::board::{Brush, Rect, Rgb};
use js_sys::Reflect;
use web_sys::CanvasRenderingContext2d;

use super::{Session, features::picture};

pub struct ContextBrush<'a> {
    pub session: &'a Session,
    pub context: &'a CanvasRenderingContext2d,
    colour: Option<Rgb>,
}

impl<'a> ContextBrush<'a> {
    pub fn new(session: &'a Session, context: &'a CanvasRenderingContext2d) -> Self {
        Self { session, context, colour: None }
    }

    pub fn set_colour(&mut self, colour: Rgb) {
        if self.colour.replace(colour) != Some(colour) {
            self.context.set_fill_style_str(&colour.to_hex());
        }
    }
}

impl Brush for ContextBrush<'_> {
    fn fill(&mut self, rect: Rect, colour: Rgb) {
        self.set_colour(colour);
        self.context.fill_rect(rect.x.into(), rect.y.into(), rect.width.into(), rect.height.into());
    }

    fn paste(&mut self, whole: Rect, part: Rect) {
        picture::paste(self.session, self.context, whole, part);
    }
}

/// A custom property's colour. A context turns any opaque sRGB colour that CSS can name into hex.
pub fn css_colour(session: &Session, context: &CanvasRenderingContext2d, property: &str) -> Rgb {
    let read = || {
        let style = session.window.get_computed_style(&session.dom.game).ok()??;

        context.set_fill_style_str(&style.get_property_value(property).ok()?);
        Rgb::from_hex(&Reflect::get(context, &"fillStyle".into()).ok()?.as_string()?)
    };
    read().unwrap_or(Rgb([187; 3]))
}
