//! The child's garden.

mod layout;
mod view;

pub use layout::gift_art;

use carrot_trail::Gift;
use yew::prelude::*;

use super::{Page, tools};
use crate::art::Art;
use crate::components::Button;
use crate::narration::Sound;
use crate::parts::{Pack, Parts, Route};
use crate::text::Label;
use view::Garden;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Wear(Option<Gift>),
}

pub struct GardenScreen {
    /// Those that the child sees for the first time on this visit.
    new_gifts: &'static [Gift],
}

impl GardenScreen {
    pub fn new(parts: &mut Parts) -> Self {
        let new_gifts = parts.children.child().unseen_gifts();
        parts.children.edit(|all| all.child_mut().see_gifts(), &mut parts.effects);
        if let Some(&gift) = new_gifts.last() {
            parts.sound(Sound::NewGift);
            parts.say(Label::NewGift(gift));
        } else if parts.children.child().gifts().is_empty() {
            parts.say(Label::GardenIsEmpty);
        }
        Self { new_gifts }
    }

    pub fn view(&self, page: Page, send: &Callback<Message>) -> Html {
        let (parts, child, new_gifts) = (page.parts, page.parts.children.child(), self.new_gifts);
        html! {
            <>
                <div class="tools corner-tools">
                    {tools::home(page)}
                    <Button onclick={page.asks(Route::Map)} name={Label::Trail} id="trail" class="round door"
                        icon={Art::DOOR_TRAIL} first={new_gifts.is_empty()} />
                    {tools::mute(page)}
                </div>
                <Garden colour={parts.settings().table.own_colour()} gifts={child.gifts()} {new_gifts} worn={child.wears()}
                    carrots={child.carrots()} golden={child.golden_carrots()} has_art={parts.packs.has(Pack::Garden)} {send} />
            </>
        }
    }
}

pub fn update(Message::Wear(gift): Message, parts: &mut Parts) -> Option<Route> {
    parts.children.edit(|all| all.child_mut().wear(gift), &mut parts.effects);
    None
}
