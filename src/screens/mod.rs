//! A folder for each screen, with its state, its messages, its layout and its components.
//!
//! A screen knows the shared parts and the components, and never the root. Its `update` answers its
//! own messages and may return the way to another screen; its `view` draws it.

pub mod adults;
mod bar;
pub mod bed;
pub mod dialogs;
pub mod editor;
mod feast;
pub mod game;
pub mod garden;
pub mod home;
pub mod map;
mod play;
mod print;
pub mod puzzle;
pub mod replay;
pub mod story;
pub mod tools;

use yew::Callback;

use crate::components::Dispatch;
use crate::parts::{Parts, Request};
use crate::settings::Motion;

/// What every view draws from, and its way to send a request.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub parts: &'a Parts,
    pub dispatch: &'a Dispatch,
}

impl Page<'_> {
    /// A button's callback, which sends this request.
    fn asks(self, request: impl Into<Request>) -> Callback<()> {
        self.dispatch.asks(request)
    }

    /// This stage of `Later`, or none if things are not to move.
    fn stage(self, stage: u32) -> u32 {
        if self.parts.settings().motion == Motion::On { stage } else { 0 }
    }
}
