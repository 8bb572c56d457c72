mod formats;
pub mod golden_0_3;
pub mod golden_v1;
mod golden_v2;
mod links;
