//! Turns what Trunk builds into a site that starts on any host and works offline.
//!
//! This is a crate apart from `xtask` so that plain `trunk build` compiles little besides the
//! game, and never has to replace the running `xtask` program.

mod art;
mod download;
mod end_mark;
mod finish;
mod folder;
mod imports;
mod manifest;
mod name;
mod pack;
mod page;
mod portal;
mod single_file;
mod voice;
mod worker;

pub use finish::finish;
pub use folder::Folder;
pub use portal::for_portal;
pub use single_file::single_file;
