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
use crate::parts::{Effect, Focus, Pack, Parts, Route};
use crate::text::Label;
use view::Garden;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Wear(Option<Gift>),
}

#[derive(Default)]
pub struct GardenScreen {
    /// Those that the child sees for the first time on this visit, once their drawings are here.
    new_gifts: Option<&'static [Gift]>,
}

impl GardenScreen {
    /// A gift counts as seen only once it can be.
    pub fn show_new_gifts(&mut self, parts: &mut Parts) {
        if self.new_gifts.is_some() || !parts.packs.has(Pack::Garden) {
            return;
        }
        let new_gifts = *self.new_gifts.insert(parts.children.child().unseen_gifts());
        parts.children.edit(|all| all.child_mut().see_gifts(), &mut parts.effects);
        parts.effects.push(Effect::Focus(Focus::Enter));
        if let Some(&gift) = new_gifts.last() {
            parts.sound(Sound::NewGift);
            parts.say(Label::NewGift(gift));
        } else if parts.children.child().gifts().is_empty() {
            parts.say(Label::GardenIsEmpty);
        }
    }

    pub fn view(&self, page: Page, send: &Callback<Message>) -> Html {
        let (parts, child, new_gifts) =
            (page.parts, page.parts.children.child(), self.new_gifts.unwrap_or_default());
        html! {
            <>
                <div class="tools corner-tools">
                    {tools::home(page)}
                    <Button onclick={page.asks(Route::Map)} name={Label::Trail} id="trail" class="round door"
                        icon={Art::DOOR_TRAIL} first={new_gifts.is_empty()} />
                    {tools::mute(page)}
                    {tools::owner(page, parts.children.progress().playing())}
                </div>
                <Garden colour={parts.own_colour()} gifts={child.gifts()} {new_gifts} worn={child.wears()}
                    carrots={child.carrots()} golden={child.golden_carrots()} has_art={parts.packs.has(Pack::Garden)} {send} />
                {tools::on_its_way(page, Pack::Garden)}
            </>
        }
    }
}

pub fn update(Message::Wear(gift): Message, parts: &mut Parts) -> Option<Route> {
    parts.children.edit(|all| all.child_mut().wear(gift), &mut parts.effects);
    None
}
