//! One sitting at the board: its phases, its dice, the scene that the board shows, and undo.
//!
//! ```
//! use carrot_game::{Cue, Input, Options, Save, Sitting, Wait};
//!
//! let record = r#"{"version":1,"players":2,"turns":[],"dice":{"kept":[3]}}"#;
//! let mut sitting = Sitting::new(Save::read(record, 0).expect("a legal record"));
//! let options = Options::default();
//!
//! // A person rolls. A 3 from the warren leaves no choice, so the rest only takes time.
//! let mut cues = sitting.input(Input::Roll, options);
//! while let Wait::Show(_milliseconds) = sitting.wait(options) {
//!     cues.extend(sitting.tick());
//! }
//! assert!(cues.iter().any(|cue| matches!(cue, Cue::Hopped { step: 3, stops: true, .. })));
//! ```
//!
//! The crate has no clock, no words and no browser. It serves this workspace only, and is no part
//! of the promised interface.

mod choice;
mod cue;
mod playable;
mod praise;
mod puzzle;
mod save;
mod scene;
mod sitting;
mod spot;
mod story;

pub use choice::{Choice, Destination, Hint};
pub use cue::{Cue, Obstacle};
pub use playable::Playable;
pub use praise::Praise;
pub use puzzle::{Advice, Ending, PuzzleSitting};
pub use save::{Colour, Dice, Look, Save, link};
pub use scene::{Piece, Scene};
pub use sitting::{Input, Options, Phase, Sitting, Wait};
pub use spot::Spot;
pub use story::Act;
