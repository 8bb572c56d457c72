//! Paints the share dialog's card, and offers it as a PNG.

use huarong::view::{
    self, Page,
    art::{
        Rect,
        card::{self, Art, Line, Pen},
    },
};
use web_sys::HtmlImageElement;

use super::{
    Session,
    brush::{ContextBrush, clipped, css_colour},
    images::{self, Sheet},
};

/// Each file of art paints the card again as it arrives.
pub fn paint(session: &Session) -> Option<()> {
    let app = session.app.borrow();
    let theme = app.profile().shown_theme(app.host().attributes());
    let names = [format!("sky-{theme}"), format!("land-{theme}"), "guide".into()];
    for (art, name) in [Art::Sky, Art::Land, Art::Guide].into_iter().zip(names) {
        session.dom.attribute(image_id(art), "src", Some(&session.shell.art_url(&name)));
    }
    let Sheet { canvas, context } = Sheet::new(session, (card::WIDTH as u32, card::HEIGHT as u32))?;
    let colour = |property: &str| css_colour(session, property);
    card::draw(&view::card(&app), app.words(), &colour, &mut ContextBrush::new(session, &context));

    // Only an image can be long-pressed, and WeChat saves only one with a data URL.
    let picture = canvas.to_data_url().ok()?;
    session.dom.attribute("picture", "src", Some(&picture));
    session.dom.attribute("save-picture", "href", Some(&picture));
    Some(())
}

fn image_id(art: Art) -> &'static str {
    match art {
        Art::Sky => "card-sky",
        Art::Land => "card-land",
        Art::Guide => "card-guide",
    }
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
        clipped(context, place.shrunk(-place.height / 6), || {
            context
                .fill_text_with_max_width(text, left.into(), baseline.into(), place.width.into())
                .ok();
        });
        width
    }

    fn stamp(&mut self, art: Art, part: Rect, place: Rect) {
        if let Some(image) = self.session.dom.by_id::<HtmlImageElement>(image_id(art)) {
            images::draw(self.context, &image, (part.into(), place.into()), false);
        }
    }
}
