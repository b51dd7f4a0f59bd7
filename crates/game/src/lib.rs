//! Plays a game, a replay, the story or a puzzle step by step, and holds saves and links.
//!
//! ```
//! use carrot_game::{Cue, Game, Input, Options, Save, Session, Wait};
//!
//! let record = r#"{"version":1,"players":2,"turns":[],"dice":{"kept":[3]}}"#;
//! let mut game = Game::new(Save::read(record, 0).expect("a legal record"));
//! let options = Options::default();
//!
//! // A person rolls. A 3 from the warren leaves no choice, so the rest only takes time.
//! let mut cues = game.input(Input::Roll, options);
//! while let Wait::Show(_milliseconds) = game.wait(options) {
//!     cues.extend(game.tick());
//! }
//! assert!(cues.iter().any(|cue| matches!(cue, Cue::Hopped { step: 3, stops: true, .. })));
//! ```
//!
//! The crate has no clock, no words and no browser. It serves this workspace only, and is no part
//! of the promised interface.

mod choice;
mod cue;
mod feast;
mod flow;
mod game;
mod phase;
mod playable;
mod praise;
mod puzzle;
mod replay;
mod save;
mod scene;
mod session;
mod spot;
mod story;
mod timing;
mod turn_cues;

pub use choice::{Choice, Destination, Hint};
pub use cue::{Act, Advice, Cue, Ending, Highlight, Obstacle};
pub use flow::TurnFlow;
pub use game::Game;
pub use phase::{Input, Options, Phase, Wait};
pub use playable::Playable;
pub use praise::Praise;
pub use puzzle::{Clue, PuzzleSession, Slip};
pub use replay::Replay;
pub use save::{Colour, Dice, Look, Save, link, on_board};
pub use scene::{Piece, Scene};
pub use session::Session;
pub use spot::Spot;
pub use story::Story;
pub use timing::SPOKEN_COUNTS;
