//! The game's logic, driven as the browser drives it, with time, entropy and storage passed in.
#![cfg(test)]

mod art;
mod averages;
mod backups;
mod daily;
mod gestures;
mod golden;
mod guiding;
mod keys;
mod layers;
mod links;
mod loading;
mod nicknames;
mod playing;
mod racing;
mod ranking;
mod reviewing;
mod saving;
mod sharing;
mod speech;
mod storage;
mod support;
mod text;
