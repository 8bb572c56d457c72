use crate::named::Named;

/// A button, a field or a dialog that the player has worked. Each feature parses those of its markup.
#[derive(Clone, Copy)]
pub struct Control<'a> {
    /// A dialog that is confirmed has the name `confirm`, and its id as the value.
    pub name: &'a str,
    pub value: &'a str,
    /// Gives what a text field holds, by its id.
    pub field: &'a dyn Fn(&str) -> String,
}

impl Control<'_> {
    pub fn number(self) -> Option<u64> {
        self.value.parse().ok()
    }

    pub fn choice<T: Named>(self) -> Option<T> {
        T::from_name(self.value)
    }

    pub fn typed(self, id: &str) -> String {
        (self.field)(id)
    }
}
