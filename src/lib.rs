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

// The layers, in order: each imports only those above it.
#[doc(hidden)]
pub mod named;

#[warn(missing_docs)]
pub mod puzzle;

pub mod solver;

#[doc(hidden)]
pub mod picture;

#[doc(hidden)]
pub mod play;

#[doc(hidden)]
pub mod records;

#[doc(hidden)]
pub mod trail;

#[doc(hidden)]
pub mod text;

#[doc(hidden)]
pub mod app;

#[doc(hidden)]
pub mod view;
