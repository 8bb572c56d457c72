use std::any::Any;

/// Values of any types, each found by its type.
pub struct States(pub Vec<Box<dyn Any>>);

#[allow(
    clippy::expect_used,
    clippy::missing_panics_doc,
    reason = "only an unlisted feature has no state"
)]
impl States {
    pub fn get<T: Any>(&self) -> &T {
        self.0.iter().find_map(|state| state.downcast_ref()).expect("a listed feature")
    }

    pub fn get_mut<T: Any>(&mut self) -> &mut T {
        self.0.iter_mut().find_map(|state| state.downcast_mut()).expect("a listed feature")
    }
}

/// Makes a feature's state as it is when the app starts.
pub fn default_state<T: Any + Default>() -> Box<dyn Any> {
    Box::new(T::default())
}
