//! The app's wasm module: the exports in [`api`], over the browser adapters in [`web`].
// JavaScript calls the exports, so nothing runs at the start.
#![no_main]

mod api;
mod web;

/// In `make dev` a panic becomes an error with its message, which the page shows.
#[cfg(debug_assertions)]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn show_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}
