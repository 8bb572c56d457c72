//! Opens a game, and connects each adapter to it.

use std::rc::Rc;

use huarong::{
    features,
    shell::{App, Reaction, States},
};
use web_sys::ShadowRoot;

use super::{
    FromOpening, Scripts, Session,
    canvas::Canvas,
    controls,
    dom::Dom,
    effects,
    features::events,
    features::photo::{self, Photo},
    features::picture::SmallerCopy,
    focus,
    gamepad::{self, Gamepads},
    keyboard, paste, platform, pointer,
    socket::Socket,
    sound::Speaker,
    stray_taps, surroundings,
};

/// `None` if the browser has no canvas to draw on.
pub fn open(
    root: ShadowRoot,
    scripts: Scripts,
    language: (&str, &str),
    opening: &FromOpening,
) -> Option<Rc<Session>> {
    let (window, dom) = (web_sys::window()?, Dom::new(root)?);
    let attributes = platform::attributes(&dom.root.host(), &scripts);
    let opened = App::open(
        features::ALL,
        platform::detect(&window, &dom.root.host(), &scripts, language),
        attributes,
        opening.read(),
        platform::now(&window),
    );
    let surface = Canvas::find(&dom)?;
    let adapters = |this: &_| {
        States(vec![
            Box::new(Canvas::new(surface, this)),
            Box::<Speaker>::default(),
            Box::<Gamepads>::default(),
            Box::<Socket>::default(),
            Box::<Photo>::default(),
            Box::<SmallerCopy>::default(),
        ])
    };
    let session = Session::new((window, dom, scripts), opened, adapters, present);
    session.is_pointing.set(opening.is_pointing());
    Some(session)
}

/// Listens to the page, and shows the game.
pub fn start(session: &Session) {
    stray_taps::listen(session);
    pointer::listen(session);
    keyboard::listen(session);
    gamepad::listen(session);
    controls::listen(session);
    photo::listen(session);
    paste::listen(session);
    events::listen(session);
    surroundings::listen(session);
    session.show_pending();
    focus::hand_to_cell(&session.dom);
}

fn present(session: &Session, Reaction { redraw, effects }: &Reaction) {
    session.get::<Canvas>().update(session, *redraw, effects);
    for effect in effects {
        effects::perform(session, effect);
    }
}
