//! Sliding number puzzles from 2×2 to 20×20 that are always solvable.
//!
//! ```
//! use huarong::puzzle::Board;
//!
//! let mut board: Board = "7 1 0 3/5 9 2 8/13 6 11 4/10 14 15 12".parse()?;
//! board.apply_moves("R2ULDLULU2R3D3L3UR2U2L2")?;
//! assert!(board.is_solved());
//! # Ok::<(), huarong::puzzle::Error>(())
//! ```
//!
//! Only [`puzzle`] and [`solver`] are public API. The hidden modules are the browser game's logic,
//! and may change in any release.
#![cfg_attr(not(feature = "std"), no_std)]

extern crate alloc;

// The layers, in order: each imports only those above it. The opening is built without `std`, whose
// panics would make it a fifth larger.

#[doc(hidden)]
pub mod named;

#[doc(hidden)]
pub mod decimal;

#[warn(missing_docs)]
pub mod puzzle;

#[doc(hidden)]
pub mod play;

#[doc(hidden)]
pub mod encoding;

#[doc(hidden)]
pub mod text;

#[doc(hidden)]
pub mod board;

#[doc(hidden)]
pub mod attributes;

#[cfg(feature = "std")]
pub mod solver;

#[cfg(feature = "std")]
#[doc(hidden)]
pub mod store;

#[cfg(feature = "std")]
#[doc(hidden)]
pub mod game;

#[cfg(feature = "std")]
#[doc(hidden)]
pub mod scene;

#[cfg(feature = "std")]
#[doc(hidden)]
pub mod shell;

#[cfg(feature = "std")]
#[doc(hidden)]
pub mod features;

/// The one file of a feature that the opening needs.
#[cfg(not(feature = "std"))]
#[doc(hidden)]
pub mod features {
    pub mod daily {
        mod boards;
        pub use boards::Daily;
    }
}

#[doc(hidden)]
pub mod opening;

/// What `std` brings into scope unasked, for the layers that do without it.
mod prelude {
    pub use alloc::{
        borrow::ToOwned,
        boxed::Box,
        format,
        string::{String, ToString},
        vec,
        vec::Vec,
    };
}

/// For the game's wasm modules. It is smaller than the standard allocator.
#[cfg(all(target_arch = "wasm32", feature = "wasm", feature = "std"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
