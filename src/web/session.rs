use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::{Rc, Weak},
};

use gloo_timers::callback::Timeout;
use huarong::{
    app::{
        App, Intent, PlatformEvent, Reaction, Redraw, activity::HelpIntent, backups::BackupIntent,
        profile::LanguageFile,
    },
    play::{DoubleTap, Lens, Now},
    records::backup::Error,
    solver::message,
    view::Screen,
};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, ShadowRoot, Window};

use super::{
    FromOpening, Shell,
    canvas::Canvas,
    controls,
    dom::Dom,
    effects, events,
    images::Sheet,
    keyboard,
    listener::Listener,
    paste,
    photo::{self, Photo},
    platform, pointer,
    sound::Speaker,
    stray_taps, surroundings, values,
};

pub type Handler = fn(&Session, &Event);

/// One element's game, wired to the page. Dropping it leaves nothing behind.
pub struct Session {
    pub(super) window: Window,
    pub(super) dom: Dom,
    pub(super) app: RefCell<App>,
    pub(super) canvas: Canvas,
    pub(super) speaker: Speaker,
    pub(super) double_tap: RefCell<DoubleTap>,
    /// Whether the player has used a pointer since they last pressed Tab.
    pub(super) is_pointing: Cell<bool>,
    /// When a pointer was last heard of on the board.
    pub(super) pointed_ms: Cell<f64>,
    pub(super) lens: RefCell<Lens>,
    pub(super) photo: Photo,
    /// A smaller copy of the board's picture, if that is huge.
    pub(super) picture_copy: RefCell<Option<Sheet>>,
    pub(super) shell: Shell,
    pub(super) this: Weak<Self>,
    /// Of the file that is being written.
    pub(super) file_parts: Cell<Option<Array>>,
    screen: RefCell<Screen>,
    intents: RefCell<Vec<(Intent, Now)>>,
    /// Handled by the app, and not yet shown.
    pending: RefCell<VecDeque<Reaction>>,
    is_showing: Cell<bool>,
    tick: Cell<Option<Timeout>>,
    listeners: RefCell<Vec<Listener>>,
}

impl Session {
    pub fn open(
        root: ShadowRoot,
        shell: Shell,
        language: &LanguageFile,
        opening: &FromOpening,
    ) -> Option<Rc<Self>> {
        let window = web_sys::window()?;
        let dom = Dom::new(root)?;
        let attributes = platform::attributes(&dom.root.host(), &shell);
        let (app, first) = App::open(
            platform::detect(&window, &dom.root.host(), &shell, language),
            attributes,
            opening.read(),
            platform::now(&window),
        );
        let surface = Canvas::find(&dom)?;
        Some(Rc::new_cyclic(|this| Self {
            canvas: Canvas::new(surface, this),
            window,
            dom,
            app: RefCell::new(app),
            speaker: Speaker::default(),
            double_tap: RefCell::default(),
            is_pointing: Cell::new(opening.is_pointing()),
            pointed_ms: Cell::new(f64::MIN),
            lens: RefCell::default(),
            photo: Photo::default(),
            picture_copy: RefCell::default(),
            shell,
            this: this.clone(),
            file_parts: Cell::new(None),
            screen: RefCell::default(),
            intents: RefCell::default(),
            pending: RefCell::new([first].into()),
            is_showing: Cell::new(false),
            tick: Cell::new(None),
            listeners: RefCell::default(),
        }))
    }

    pub fn start(&self) {
        stray_taps::listen(self);
        pointer::listen(self);
        keyboard::listen(self);
        controls::listen(self);
        photo::listen(self);
        paste::listen(self);
        events::listen(self);
        surroundings::listen(self);
        self.show_pending();
    }

    pub fn configure(&self) {
        self.send(PlatformEvent::from(platform::attributes(&self.dom.root.host(), &self.shell)));
    }

    /// Takes a reply from the solver.
    pub fn hear(&self, reply: &[u8]) {
        self.send(message::decode(reply).map_or(HelpIntent::SolverFailed, HelpIntent::Heard));
    }

    /// Takes a piece from the backup's reader, and returns whether more are wanted.
    pub fn take_piece(&self, piece: &[u8]) -> bool {
        self.send(BackupIntent::Read(message::decode(piece).unwrap_or(Err(Error::ReaderFailed))));
        self.app.borrow().backups().is_reading()
    }

    pub fn state(&self) -> JsValue {
        values::state(&self.app.borrow().state(platform::now(&self.window).ms))
    }

    pub fn send(&self, intent: impl Into<Intent>) {
        self.send_at(intent.into(), platform::now(&self.window));
    }

    pub(super) fn send_for(&self, intent: impl Into<Intent>, event: &Event) {
        self.send_at(intent.into(), self.time_of(event));
    }

    /// When the input happened, which a busy page learns of late.
    fn time_of(&self, event: &Event) -> Now {
        platform::now(&self.window).of_input(event.time_stamp())
    }

    /// For the gap between two inputs, which a stamp by any clock gives, however late it is heard of.
    pub(super) fn stamp_of(&self, event: &Event) -> f64 {
        let stamp_ms = event.time_stamp();
        if stamp_ms == 0.0 { platform::now(&self.window).ms } else { stamp_ms }
    }

    pub(super) fn listen(&self, target: &EventTarget, name: &'static str, handler: Handler) {
        self.listeners.borrow_mut().push(self.listener(target, name, handler));
    }

    pub(super) fn listener(
        &self,
        target: &EventTarget,
        name: &'static str,
        handler: Handler,
    ) -> Listener {
        let this = self.this.clone();
        Listener::new(target, name, move |event| {
            if let Some(session) = this.upgrade() {
                handler(&session, &event);
            }
        })
    }

    fn send_at(&self, intent: Intent, now: Now) {
        self.intents.borrow_mut().push((intent, now));
        self.handle_intents();
        self.show_pending();
    }

    /// A screen update can remove the focused control, and a host's `focusout` listener can then call
    /// in while the app is borrowed. Its intent waits in the queue until the update ends.
    fn handle_intents(&self) {
        let Ok(mut app) = self.app.try_borrow_mut() else { return };
        for (intent, now) in self.intents.take() {
            self.pending.borrow_mut().push_back(app.handle(intent, now));
        }
    }

    /// A host's listener may call back in. Its intent is handled at once and shown in its turn, so
    /// events keep their order.
    fn show_pending(&self) {
        if self.is_showing.replace(true) {
            return;
        }
        while let Some(Reaction { redraw, effects }) = self.next_pending() {
            let fallback =
                (redraw == Redraw::Everything).then(|| self.dom.focus_fallback()).flatten();
            self.screen.borrow_mut().update(&self.app.borrow(), redraw, &self.dom);
            self.canvas.update(self, redraw, &effects);
            for effect in &effects {
                effects::perform(self, effect);
            }
            if let Some(fallback) = fallback {
                self.dom.rescue_focus(&fallback);
            }
        }
        self.is_showing.set(false);
        self.schedule_tick();
    }

    fn next_pending(&self) -> Option<Reaction> {
        self.handle_intents();
        self.pending.borrow_mut().pop_front()
    }

    fn schedule_tick(&self) {
        let scheduled = self.tick.take();
        let Some(delay_ms) = self.app.borrow().tick_after_ms() else { return };
        let this = self.this.clone();
        self.tick.set(Some(scheduled.unwrap_or_else(|| {
            Timeout::new(delay_ms, move || {
                if let Some(session) = this.upgrade() {
                    session.tick.set(None);
                    session.send(PlatformEvent::Tick);
                }
            })
        })));
    }
}
