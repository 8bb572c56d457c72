//! Paints the open dialog's card, and offers it as a PNG.

use huarong::{
    board::{FirstScreen, Rect},
    features::{
        settings,
        sharing::{self, Align, Art, PAPER_HEIGHT, PAPER_WIDTH, Pen, TextLine},
    },
};
use web_sys::{Element, HtmlImageElement};

use super::images::{self, Sheet, clipped};
use crate::web::{
    Session,
    brush::{ContextBrush, css_colour},
    canvas::Canvas,
    dom::{attribute, select},
};

/// Each file of art paints it again as it arrives.
pub fn paint(session: &Session) -> Option<()> {
    let app = session.app.borrow();
    let card = sharing::open_card(&app)?;
    let theme = settings::shown_theme(&app);
    let names = [format!("sky-{theme}"), format!("land-{theme}"), "guide".into()];
    for (art, name) in [Art::Sky, Art::Land, Art::Guide].into_iter().zip(names) {
        session.dom.attribute(image_id(art), "src", Some(&session.scripts.art_url(&name)));
    }
    let Sheet { canvas, context } = Sheet::new(session, (PAPER_WIDTH as u32, PAPER_HEIGHT as u32))?;
    let (colour, mut pen) = (
        |it: &str| css_colour(session, &session.get::<Canvas>().surface.context, it),
        ContextBrush::new(session, &context),
    );
    (card.draw)(&app, &colour, &mut pen);

    let (dialog, is_savable) = (session.dom.by_id(card.id)?, images::can_read_back(session));
    session.dom.flag(card.id, "data-unsavable", !is_savable);
    if !is_savable {
        canvas.set_attribute("role", "img").ok()?;
        return show_in_slot(session, &dialog, (&canvas, "aria-label"));
    }
    // Only an image can be long-pressed, and WeChat saves only one with a data URL.
    let picture = canvas.to_data_url().ok()?;
    for link in select(&dialog, "[download]") {
        link.set_attribute("href", &picture).ok()?;
    }
    // Painting again keeps the element, which a finger may be holding.
    let shown = select(&session.dom.root.host(), "img[slot^=huarong-]").pop();
    if let Some(image) = shown {
        return image.set_attribute("src", &picture).ok();
    }
    let image = session.window.document()?.create_element("img").ok()?;
    image.set_attribute("src", &picture).ok()?;
    show_in_slot(session, &dialog, (&image, "alt"))
}

/// Takes the image out of the host's page again.
pub fn remove(session: &Session) {
    select(&session.dom.root.host(), "[slot^=huarong-]").iter().for_each(Element::remove);
}

/// `label` is the attribute that describes this kind of element.
fn show_in_slot(
    session: &Session,
    dialog: &Element,
    (card, label): (&Element, &str),
) -> Option<()> {
    // WeChat on iOS offers no long press inside a shadow root. So the card is the element's own
    // child, and shows through the dialog's slot.
    let slot = select(dialog, "slot").pop()?;
    card.set_attribute("slot", &attribute(&slot, "name")).ok()?;
    card.set_attribute(label, session.app.borrow().words().named(&attribute(&slot, "data-alt"))?)
        .ok()?;
    remove(session);
    session.dom.root.host().append_child(card).ok().map(drop)
}

fn image_id(art: Art) -> &'static str {
    match art {
        Art::Sky => "card-sky",
        Art::Land => "card-land",
        Art::Guide => "card-guide",
    }
}

impl Pen for ContextBrush<'_> {
    fn write(&mut self, TextLine { text, area, align, colour }: TextLine) -> i32 {
        self.set_colour(colour);
        let context = self.context;
        context.set_font(&format!("{}px \"Huarong Pixel\", sans-serif", area.height));
        let width = context.measure_text(text).map_or(0, |metrics| metrics.width() as i32);
        let width = width.min(area.width);
        let left = match align {
            Align::Left => area.x,
            Align::Centre => area.x + (area.width - width) / 2,
            Align::Right => area.x + area.width - width,
        };
        // The font's baseline is two of its twelve rows from the bottom.
        let baseline = area.y + area.height * 10 / 12;
        // Stacked accents would reach over the other lines.
        clipped(context, area.shrunk(-area.height / 6), || {
            context
                .fill_text_with_max_width(text, left.into(), baseline.into(), area.width.into())
                .ok();
        });
        width
    }

    fn stamp(&mut self, art: Art, part: Rect, area: Rect) {
        if let Some(image) = self.session.dom.by_id::<HtmlImageElement>(image_id(art)) {
            images::draw(self.context, &image, (part.into(), area.into()), false);
        }
    }
}
