use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

/// Listens until it is dropped. It captures, so it also hears events that do not bubble.
///
/// Unlike gloo's, it may be called while it is running, as when one click leads to another.
pub struct Listener {
    target: EventTarget,
    name: &'static str,
    callback: Closure<dyn Fn(Event)>,
}

impl Listener {
    pub fn new(target: &EventTarget, name: &'static str, run: impl Fn(Event) + 'static) -> Self {
        let callback = Closure::<dyn Fn(Event)>::new(run);
        let function = callback.as_ref().unchecked_ref();
        target.add_event_listener_with_callback_and_bool(name, function, true).ok();
        Self { target: target.clone(), name, callback }
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let function = self.callback.as_ref().unchecked_ref();
        self.target.remove_event_listener_with_callback_and_bool(self.name, function, true).ok();
    }
}
