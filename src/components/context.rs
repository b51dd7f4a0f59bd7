//! What reaches every component without a prop.

use carrot_game::Colour;
use carrot_trail::{Clothes, Season};
use yew::prelude::*;

use super::button::sends;
use crate::narration::Sound;
use crate::parts::Request;
use crate::text::Language;

/// The way to the reducer, for a request that any screen can make.
#[derive(Clone, Default, PartialEq)]
pub struct Dispatch(pub Callback<Request>);

impl Dispatch {
    pub fn send(&self, request: impl Into<Request>) {
        self.0.emit(request.into());
    }

    pub fn poke(&self, sound: Sound) {
        self.send(Request::Poke(sound));
    }

    /// A button's callback, which sends this request.
    pub fn asks(&self, request: impl Into<Request>) -> Callback<()> {
        sends(&self.0, request.into())
    }
}

/// What the child has earned that shows on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Decor {
    /// `None` is the ordinary meadow.
    pub season: Option<Season>,
    /// What the bunnies of each colour wear.
    pub outfits: [Clothes; Colour::ALL.len()],
}

/// Whether the paw shows what to touch.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Pointing(pub bool);

/// What seldom changes.
#[derive(Clone, Default, PartialEq)]
pub struct Surroundings {
    pub dispatch: Dispatch,
    pub decor: Decor,
    pub language: Language,
}

#[hook]
fn use_surroundings() -> Surroundings {
    use_context().unwrap_or_default()
}

#[hook]
pub fn use_dispatch() -> Dispatch {
    use_surroundings().dispatch
}

#[hook]
pub fn use_decor() -> Decor {
    use_surroundings().decor
}

#[hook]
pub fn use_language() -> Language {
    use_surroundings().language
}
