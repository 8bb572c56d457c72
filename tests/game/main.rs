//! The game's logic, driven as the browser drives it, with time, entropy and storage passed in.
//! The folders are named as those of `src` are.
#![cfg(test)]

mod architecture;
mod board;
mod encoding;
mod features;
mod game;
mod model;
mod opening;
mod shell;
mod store;
mod support;
mod text;
