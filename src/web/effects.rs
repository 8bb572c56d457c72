//! Carries out the app's effects. No borrow is held while the page's own code can run.

use huarong::{
    features::{pictures::PHOTO_DIALOG, sharing::COPY_DIALOG},
    shell::{Effect, ServerRequest},
    solver::message,
};
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit, Element, HtmlDialogElement, HtmlInputElement};

use super::{
    Session, delivery, dom::select, features::card, features::photo, features::picture, files,
    focus::focus_board, persistence, socket, sound, values, zoom,
};

pub fn perform(session: &Session, effect: &Effect) -> Option<()> {
    sound::accompany(session, effect);
    let dom = &session.dom;
    match effect {
        Effect::AskSolver(request) => session.scripts.ask_solver(&message::encode(request)),
        Effect::SecondSolver(request) => {
            session.scripts.second_solver(request.as_ref().map(message::encode));
        }
        Effect::AskPacker(request) => session.scripts.ask_packer(request),
        Effect::AskServer(ServerRequest { id, method, url, secret, body }) => {
            session.scripts.ask_server(*id, method, url, secret, body);
        }
        Effect::Socket(command) => socket::perform(session, command),
        Effect::Deliver(parcel) => delivery::deliver(session, parcel),
        Effect::SaveFile(file) => files::save(session, file)?,
        Effect::FilePart(text) => files::add_part(session, text),
        Effect::ReadBackup(Some(text)) => session.scripts.read_backup(&text.into()),
        Effect::ReadBackup(None) => files::read_chosen_backup(session),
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
        Effect::Slid(_, state) => {
            zoom::follow_blank(session, 0.0);
            dispatch(session, "huarong-move", &values::state(state));
        }
        Effect::Replayed(_) => zoom::follow_blank(session, 0.0),
        // The margin keeps the advised tile in sight too.
        Effect::Advised => zoom::follow_blank(session, 1.5),
        Effect::BoardReplaced => zoom::reset(session),
        Effect::Solved(solve) => {
            zoom::reset(session);
            dispatch(session, "huarong-solve", &values::solve(solve));
        }
        Effect::Failed(failure) => dispatch(session, "huarong-error", &values::failure(failure)),
        Effect::Announce(text) => announce(session, text),
        Effect::FocusBoard => focus_board(dom),
        Effect::LoadLanguage(tag) => session.scripts.load_language(tag),
        Effect::Opened(dialog) => {
            dom.long_texts.clear();
            session.app.borrow().prefill(dialog, dom);
            let element: HtmlDialogElement = dom.by_id(dialog)?;
            element.show_modal().ok()?;
            // `autofocus` would log an error in each frame of another origin.
            for field in select(&element, "[data-focus]") {
                let field: HtmlInputElement = field.unchecked_into();
                field.focus().ok()?;
                // So that typing replaces a suggested name.
                field.select();
            }
            if *dialog == COPY_DIALOG {
                delivery::copy_selection(session)
            } else {
                card::paint(session)
            }?;
        }
        Effect::Closed(dialog) => {
            let element: HtmlDialogElement = dom.by_id(dialog)?;
            element.close();
            card::remove(session);
            // What was announced there would be read again at its next opening.
            for region in select(&element, "[aria-live]") {
                region.set_text_content(None);
            }
            if *dialog == PHOTO_DIALOG {
                photo::close(session);
            }
        }
        // `Canvas::update` has started these animations.
        Effect::WonInOpening | Effect::RowFinished(_) => {}
    }
    Some(())
}

fn dispatch(session: &Session, name: &str, detail: &JsValue) {
    let init = CustomEventInit::new();
    init.set_bubbles(true);
    init.set_composed(true);
    init.set_detail(detail);
    if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &init) {
        session.dom.root.host().dispatch_event(&event).ok();
    }
}

/// An open dialog makes the rest of the page inert, so it has a live region of its own.
fn announce(session: &Session, text: &str) {
    let find = |selector| session.dom.root.query_selector(selector).ok().flatten();
    let Some(region) = find("dialog[open] [aria-live]").or_else(|| find("#announcer")) else {
        return;
    };
    // Screen readers skip text that has not changed.
    let is_repeat = region.text_content().as_deref() == Some(text);
    region.set_text_content(Some(&(text.to_owned() + if is_repeat { "\u{a0}" } else { "" })));
}
