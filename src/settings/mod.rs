//! What adults and hosts can set, and how it is changed and stored.

mod bedtime;
mod board;
mod bunny_count;
mod change;
mod keys;
mod seating;
mod table;
mod values;

pub use bedtime::{Day, Stage};
pub use board::BoardChoice;
pub use change::{Change, LookChange};
pub use keys::{is_table_key, stored_after, url_keys};
pub use seating::Sitter;
pub use table::{Mode, Table};
pub use values::{Motion, Settings, Speed, Switch, VoiceChoice};
