//! The game's logic, driven as the browser drives it, with time, entropy and storage passed in.
#![cfg(test)]

mod art;
mod averages;
mod gestures;
mod guiding;
mod keys;
mod layers;
mod nicknames;
mod playing;
mod ranking;
mod reviewing;
mod saving;
mod speech;
mod storage;
mod support;
mod text;
