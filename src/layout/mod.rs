//! Where everything goes in a window of any size. It is arithmetic alone, and knows no state.

mod board;
mod geometry;
mod meadow;
mod scenery;
mod seat;
pub mod spots;
mod spread;
#[cfg(test)]
pub mod tests;
mod track;

pub use board::{Bar, BoardLayout, Needs, Viewport};
pub use geometry::{Frame, Rect, add, along, distance, heading};
pub use meadow::Meadow;
pub use scenery::{Scenery, Subject};
pub use seat::SeatLayout;
pub use spread::Spread;
pub use track::Track;
