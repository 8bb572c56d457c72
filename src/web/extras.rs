//! The way into the effects whose code loads late.

use huarong::{
    app::{Dialog, Effect},
    named::Named,
    solver::message,
    view::prefill,
};
use web_sys::{Element, HtmlDialogElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::{Session, card, delivery};

#[inline(never)]
pub fn perform(session: &Session, effect: &Effect) -> Option<()> {
    let dom = &session.dom;
    match effect {
        Effect::Consult(request) => session.shell.consult(&message::encode(request)),
        Effect::Deliver(parcel) => delivery::deliver(session, parcel),
        Effect::Opened(dialog) => {
            prefill(&session.app.borrow(), *dialog, dom);
            dom.by_id::<HtmlDialogElement>(dialog.name())?.show_modal().ok()?;
            match dialog {
                Dialog::Share => card::paint(session)?,
                Dialog::Copy => delivery::copy_selection(session)?,
                _ => {}
            }
        }
        Effect::Closed(dialog) => dom.by_id::<HtmlDialogElement>(dialog.name())?.close(),
        Effect::Reveal(region) => {
            dom.by_id::<Element>("sheet")?.set_scroll_top(0);
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            let element = dom.by_id::<Element>(region.name())?;
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
        _ => {}
    }
    Some(())
}
