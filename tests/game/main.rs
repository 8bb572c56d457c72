//! The game's logic, driven as the browser drives it, with time, entropy and storage passed in.
#![cfg(test)]

mod art;
mod averages;
mod backups;
mod daily;
mod double_taps;
mod embeds;
mod formats;
mod gestures;
mod giving_up;
mod golden;
mod guiding;
mod helped;
mod keys;
mod layers;
mod links;
mod loading;
mod model;
mod nicknames;
mod players;
mod playing;
mod racing;
mod ranking;
mod reviewing;
mod saving;
mod series;
mod sharing;
mod speech;
mod storage;
mod support;
mod text;
mod waiting;
