//! The effects whose code loads late.

use huarong::{
    app::{Effect, keeping::KeepingIntent, screens::Dialog},
    named::Named,
    solver::message,
    view::prefill,
};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDialogElement, HtmlInputElement};

use super::{
    Session, archive, card, delivery, dom::select, files, persistence, photo, picture, sound, zoom,
};

pub fn perform(session: &Session, effect: &Effect) -> Option<()> {
    sound::accompany(session, effect);
    let dom = &session.dom;
    match effect {
        Effect::AskSolver(request) => session.shell.ask_solver(&message::encode(request)),
        Effect::AskPacker(request) => session.shell.ask_packer(request),
        Effect::Deliver(parcel) => delivery::deliver(session, parcel),
        Effect::SaveFile(file) => files::save(session, file)?,
        Effect::FilePart(text) => files::add_part(session, text),
        Effect::ReadBackup(Some(json)) => session.shell.read_backup(&json.into()),
        Effect::ReadBackup(None) => files::read_chosen_backup(session),
        Effect::AskArchive => archive::ask(session),
        Effect::Yield => {
            let resume = session.callback(|session, _| session.send(KeepingIntent::Continue));
            session.shell.next_task().then(&resume, &resume);
        }
        Effect::KeepStorage { may_prompt } => persistence::ask(session, *may_prompt)?,
        Effect::PageTurned => {
            // The whole game scrolls too, where a reader has zoomed far in.
            for id in ["sheet", "game"] {
                dom.by_id::<Element>(id)?.set_scroll_top(0);
            }
        }
        Effect::LoadPicture => picture::load(session)?,
        Effect::PictureChanged => card::paint(session)?,
        Effect::OpenPhoto => photo::open(session)?,
        Effect::CropChanged => photo::show_crop(session)?,
        Effect::CutPhoto => photo::cut(session),
        Effect::ToggleZoom => zoom::toggle(session),
        Effect::Slid(..) | Effect::Replayed(_) => zoom::follow_blank(session, 0.0),
        // With the whole of the tile beside it.
        Effect::Advised => zoom::follow_blank(session, 1.5),
        Effect::BoardReplaced | Effect::Solved(_) if session.lens.borrow().is_zoomed() => {
            zoom::toggle(session);
        }
        Effect::Opened(dialog) => {
            prefill(&session.app.borrow(), dom);
            let element: HtmlDialogElement = dom.by_id(dialog.name())?;
            element.show_modal().ok()?;
            // `autofocus` would log an error in each frame of another origin.
            for field in select(&element, "[data-focus]") {
                let field: HtmlInputElement = field.unchecked_into();
                field.focus().ok()?;
                // So that typing replaces a suggested name.
                field.select();
            }
            match dialog {
                Dialog::Share | Dialog::SharePhoto | Dialog::Poster => card::paint(session)?,
                Dialog::Copy => delivery::copy_selection(session)?,
                _ => {}
            }
        }
        Effect::Closed(dialog) => {
            let element: HtmlDialogElement = dom.by_id(dialog.name())?;
            element.close();
            card::remove(session);
            // What was announced there would be read again at its next opening.
            for region in select(&element, "[aria-live]") {
                region.set_text_content(None);
            }
            if *dialog == Dialog::Photo {
                photo::close(session);
            }
        }
        _ => {}
    }
    Some(())
}
