//! Where everything goes in a window of any size. It is arithmetic alone, and knows no state.

mod board;
mod geometry;
mod meadow;
mod scenery;
mod seat;
pub mod spots;
mod spread;
mod stretch;
#[cfg(test)]
pub mod tests;
mod track;

pub use board::{Bar, BoardLayout, Needs, Seating, Viewport};
pub use geometry::{Frame, Rect, add, along, distance, heading};
pub use meadow::Meadow;
pub use scenery::{Scenery, Subject};
pub use seat::SeatLayout;
pub use spread::Spread;
pub use stretch::Stretch;
pub use track::Track;
