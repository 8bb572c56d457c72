use std::{
    pin::Pin,
    task::{Context, Poll, Waker},
};

/// Work that waits for the database, or none. Its owner polls it after every event, so it needs no
/// waker and no executor, and the tests can stop a page at any point in it.
pub struct Task<T>(Option<Pin<Box<dyn Future<Output = T>>>>);

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Task<T> {
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self(Some(Box::pin(work)))
    }

    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// Runs it as far as it can go. Returns its outcome once, as it ends.
    pub fn poll(&mut self) -> Option<T> {
        let polled = self.0.as_mut()?.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        let Poll::Ready(outcome) = polled else { return None };
        self.0 = None;
        Some(outcome)
    }
}
