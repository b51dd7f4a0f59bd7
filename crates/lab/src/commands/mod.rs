//! One module for each command: its arguments, and what it prints.

pub mod choose;
pub mod r#match;
pub mod regret;
pub mod replay;
pub mod targets;
pub mod train;
