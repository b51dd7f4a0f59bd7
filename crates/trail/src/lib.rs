//! The trail: fourteen chapters of puzzles, a generator of more, what a child has earned on it,
//! and her garden.
//!
//! ```
//! use carrot_trail::{Idea, generate, trail};
//!
//! let second = &trail()[1];
//! assert!(second.idea.is_needed_by(&second.puzzle));
//!
//! let new = generate(Idea::FastFox, 2, 7).expect("a puzzle is found");
//! assert!(Idea::FastFox.is_needed_by(&new));
//! ```
//!
//! Nothing here keeps a clock or draws entropy. The crate is no part of the promised interface.

#![warn(missing_docs)]

mod creature;
mod garden;
mod generate;
mod gift;
mod idea;
mod players;
mod progress;
mod season;
mod stops;
mod stretch;

pub use creature::Creature;
pub use garden::{Clothes, Crop, Deed, Event, Garden, Growth, Item, Nature, Position, Thing};
pub use generate::{LEVELS, endless, generate, is_tidy};
pub use gift::{Gift, Slot};
pub use idea::Idea;
pub use progress::{
    Child, ChildId, Colour, KeyFault, MAX_IMPORTED_BYTES, MAX_PROGRESS_BYTES, Medal, Profile,
    Progress, ProgressError, Recipient, plain_name,
};
pub use season::Season;
pub use stops::{Stop, next_on_main_path, trail};
pub use stretch::{first_stone, last_stone};
