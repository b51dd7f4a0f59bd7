//! Computer players, odds, hints and the puzzle solver of Carrot Valley.
//!
//! ```
//! use carrot_bots::{Reason, Weather, choose, hint, outlook};
//! use carrot_rules::{Level, Position, Roll, Setup};
//!
//! let start = Position::new(Setup::new(2)?);
//!
//! let turn = choose(Level::Wise, &start, Roll::Three, 0).expect("the game is not over");
//! assert!(start.play(turn).is_ok());
//!
//! // The fox is still far away, and the one thing to do is to set off.
//! assert_eq!(outlook(&start, turn).map(|end| end.weather), Some(Weather::Sun));
//! assert_eq!(hint(&start, Roll::Three).map(|hint| hint.reason), Some(Reason::LeaveWarren));
//! # Ok::<(), carrot_rules::SetupError>(())
//! ```
//!
//! Every function serves any seat, table and house rule. None sees a coming roll, keeps a clock
//! or draws entropy: the same arguments give the same answer on every platform. Each is quick
//! enough to be called between two frames, apart from [`solve`] on the largest puzzles and
//! [`team_target`] on a board with surprises.

#![warn(missing_docs)]

mod candidate;
mod greedy;
mod hiding;
mod hint;
mod levels;
mod outlook;
mod search;
mod shortlist;
mod solver;
mod team;

#[doc(hidden)]
pub use greedy::greedy;
pub use hiding::hides_too_soon;
pub use hint::{Hint, Reason, hint};
pub use levels::choose;
pub use outlook::{Outlook, Weather, outlook};
pub use solver::{Solution, solve};
pub use team::team_target;
