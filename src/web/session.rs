use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::{Rc, Weak},
};

use gloo_timers::callback::Timeout;
use huarong::{
    play::{DoubleTap, Lens, Now},
    shell::{AnyIntent, App, Control, PlatformEvent, Reaction, Redraw, Screen, States},
};
use js_sys::{Array, Function};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, Window};

use super::{Scripts, dom::Dom, focus, listener::Listener, platform, values};

pub type Handler = fn(&Session, &Event);

/// One element's game, wired to the page. Dropping it leaves nothing behind.
pub struct Session {
    pub(super) window: Window,
    pub(super) dom: Dom,
    pub(super) app: RefCell<App>,

    pub(super) double_tap: RefCell<DoubleTap>,
    /// Whether the player has used a pointer since they last pressed Tab.
    pub(super) is_pointing: Cell<bool>,
    /// When a pointer was last heard of on the board.
    pub(super) pointed_ms: Cell<f64>,
    pub(super) lens: RefCell<Lens>,

    pub(super) scripts: Scripts,
    pub(super) this: Weak<Self>,
    /// What has been written so far of a file that is being saved.
    pub(super) file_parts: Cell<Option<Array>>,
    adapters: States,
    /// Draws on the canvas and performs the effects, once the page is written.
    present: fn(&Self, &Reaction),
    screen: RefCell<Screen>,
    intents: RefCell<Vec<(AnyIntent, Now)>>,
    /// Handled by the app, and not yet shown.
    pending: RefCell<VecDeque<Reaction>>,
    is_showing: Cell<bool>,
    /// The next tick, and the delay that it was set with.
    tick: Cell<Option<(u32, Timeout)>>,
    listeners: RefCell<Vec<Listener>>,
}

impl Session {
    /// `adapters` makes the state that each adapter keeps, which [`Self::get`] then finds by its type.
    pub(super) fn new(
        (window, dom, scripts): (Window, Dom, Scripts),
        (app, first): (App, Reaction),
        adapters: impl FnOnce(&Weak<Self>) -> States,
        present: fn(&Self, &Reaction),
    ) -> Rc<Self> {
        Rc::new_cyclic(|this| Self {
            window,
            dom,
            app: RefCell::new(app),
            double_tap: RefCell::default(),
            is_pointing: Cell::new(false),
            pointed_ms: Cell::new(f64::MIN),
            lens: RefCell::default(),
            scripts,
            this: this.clone(),
            file_parts: Cell::new(None),
            adapters: adapters(this),
            present,
            screen: RefCell::default(),
            intents: RefCell::default(),
            pending: RefCell::new([first].into()),
            is_showing: Cell::new(false),
            tick: Cell::new(None),
            listeners: RefCell::default(),
        })
    }

    pub(super) fn get<T: 'static>(&self) -> &T {
        self.adapters.get()
    }

    pub fn configure(&self) {
        self.send(PlatformEvent::from(platform::attributes(&self.dom.root.host(), &self.scripts)));
    }

    pub fn state(&self) -> JsValue {
        values::state(&self.app.borrow().state(platform::now(&self.window).ms))
    }

    pub fn send(&self, intent: impl Into<AnyIntent>) {
        self.send_at(intent.into(), platform::now(&self.window));
    }

    /// Sends what a control of the markup means, as of the event that worked it.
    pub fn operate(&self, name: &str, value: &str, event: Option<&Event>) -> Option<()> {
        let intent =
            self.app.borrow().parse(Control { name, value, field: &|id| self.dom.typed(id) })?;
        self.send_at(
            intent,
            event.map_or_else(|| platform::now(&self.window), |it| self.time_of(it)),
        );
        Some(())
    }

    pub(super) fn send_for(&self, intent: impl Into<AnyIntent>, event: &Event) {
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
        Listener::new(
            target,
            name,
            bound(&self.this, move |session, event| handler(session, &event)),
        )
    }

    fn send_at(&self, intent: AnyIntent, now: Now) {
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
    pub(super) fn show_pending(&self) {
        if self.is_showing.replace(true) {
            return;
        }
        while let Some(reaction) = self.next_pending() {
            let redraw = reaction.redraw;
            let fallback =
                (redraw == Redraw::Everything).then(|| focus::fallbacks(&self.dom)).flatten();
            self.screen.borrow_mut().update(&self.app.borrow(), redraw, &self.dom);
            (self.present)(self, &reaction);
            if let Some(fallback) = fallback {
                focus::rescue(&self.dom, &self.window, fallback);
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
        let tick = move || {
            if let Some(session) = this.upgrade() {
                session.tick.set(None);
                session.send(PlatformEvent::Tick);
            }
        };
        // A tick that is a minute away must not hold up a clock that has just started.
        let kept = scheduled.filter(|(set_ms, _)| *set_ms <= delay_ms);
        self.tick.set(Some(kept.unwrap_or_else(|| (delay_ms, Timeout::new(delay_ms, tick)))));
    }
}

impl Session {
    /// A function for a promise to call, which does nothing once the session is gone.
    pub(super) fn callback(&self, run: impl Fn(&Session, JsValue) + 'static) -> Function {
        Closure::<dyn Fn(JsValue)>::new(bound(&self.this, run)).into_js_value().unchecked_into()
    }

    pub(super) fn ignore(&self) -> Function {
        self.callback(|_, _| {})
    }
}

/// A callback that does nothing once the session is gone.
pub fn bound<T, F: Fn(&Session, T)>(session: &Weak<Session>, run: F) -> impl Fn(T) + use<T, F> {
    let session = session.clone();
    move |value| _ = session.upgrade().map(|session| run(&session, value))
}
