//! What the page prints as: the paper game, or a chapter's puzzles.

mod game;
mod key;
mod puzzles;
mod surprises;

pub use game::PaperGame;
pub use puzzles::PaperPuzzles;
