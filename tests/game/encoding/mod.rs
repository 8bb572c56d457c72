mod formats;
pub mod golden_unreleased;
pub mod golden_v1;
mod golden_v2;
mod links;
