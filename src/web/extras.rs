//! The way into the effects whose code loads late.

use huarong::{
    app::{Dialog, Effect, Extra},
    named::Named,
    solver::message,
    view::prefill,
};
use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, HtmlDialogElement, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition,
};

use super::{Session, card, delivery, dom::select, files};

#[inline(never)]
pub fn perform(session: &Session, effect: &Effect) -> Option<()> {
    let dom = &session.dom;
    match effect {
        Effect::Consult(request) => session.shell.consult(&message::encode(request)),
        Effect::Deliver(parcel) => delivery::deliver(session, parcel),
        Effect::Download(download) => files::save(session, download)?,
        Effect::ReadBackup => files::read_backup(session)?,
        Effect::Opened(dialog) => {
            prefill(&session.app.borrow(), *dialog, dom);
            let element: HtmlDialogElement = dom.by_id(dialog.name())?;
            element.show_modal().ok()?;
            // `autofocus` would log an error in each frame of another origin.
            for field in select(&element, "[data-focus]") {
                field.unchecked_ref::<HtmlElement>().focus().ok()?;
            }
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

/// Takes a reply from the solver, which only the extras ask anything of.
#[inline(never)]
pub fn hear(session: &Session, reply: &[u8]) {
    session.send(message::decode(reply).map_or(Extra::SolverFailed, Extra::Heard));
}

impl Session {
    /// A function for a promise to call, which does nothing once the session is gone.
    pub(super) fn callback(&self, run: impl Fn(&Session, JsValue) + 'static) -> Function {
        let this = self.this.clone();
        let closure = Closure::<dyn Fn(JsValue)>::new(move |value| {
            if let Some(session) = this.upgrade() {
                run(&session, value);
            }
        });
        closure.into_js_value().unchecked_into()
    }
}
