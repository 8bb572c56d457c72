mod games;
pub mod racer;
mod server;
mod store;

pub use games::Win;
pub use huarong_server::calendar::now_ms;
pub use server::{Player, Server};
pub use store::*;

use std::time::{Duration, Instant};

/// No test is about speed. The limit only ends a hang.
pub fn wait_until(mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < Duration::from_mins(2), "it never happened");
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(future)
}
