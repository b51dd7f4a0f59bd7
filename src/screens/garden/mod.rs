//! The child's garden. Its rules are in `carrot_trail`; this screen knows what she has in her hand.

mod answer;
mod carry;
mod controls;
mod groups;
mod guide;
mod hand;
mod layout;
mod looks;
mod piece;
mod scene;
#[cfg(test)]
mod tests;
mod view;

use carrot_trail::{Child, Event, Gift, Item, Position, Thing};
use yew::prelude::*;

use super::{Page, tools};
use crate::art::Art;
use crate::components::Button;
use crate::input::Care;
use crate::narration::Sound;
use crate::parts::{Pack, Parts, Route};
use crate::settings::Switch;
use crate::text::{Label, Language, Phrase};
use groups::Group;
use hand::Hand;
use piece::{Own, filled};
use view::Garden;

/// The most room that a thing takes on the shed's shelves, and in an open present.
const SHELF_CELL: i32 = 170;
const OFFER_CELL: i32 = 320;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// A tap or a key. It picks the thing, or brings to it the one that is held.
    Touch(Thing),
    /// A drag begins on it.
    Lift(Thing),
    /// The held tool passes over this bed.
    Sprinkle(Thing),
    /// What is held is brought to a target, or else put down.
    Drop { target: Option<Thing>, at: Option<Position> },
    /// What is held stays where it was.
    LetGo,
    /// One of the open present's gifts.
    Choose(Gift),
    /// Closes the shed or the present.
    Close,
    /// One switch goes into a group, or out of it.
    Open(Option<Group>),
}

impl Message {
    /// How deliberate the tap must be.
    pub fn care(self) -> Care {
        match self {
            Self::Choose(_) => Care::Paused,
            Self::Touch(Thing::Bed(_)) => Care::None,
            Self::Touch(_) | Self::Close | Self::Open(_) => Care::Aimed,
            Self::Lift(_) | Self::Sprinkle(_) | Self::Drop { .. } | Self::LetGo => Care::None,
        }
    }
}

#[derive(Default)]
pub struct GardenScreen {
    has_opened: bool,
    hand: Hand,
    group: Option<Group>,
    /// The last thing that happened, and how many have.
    event: Option<(Event, u32)>,
}

impl GardenScreen {
    /// Greets her once the drawings have arrived. Until then there is nothing to play with.
    pub fn open(&mut self, parts: &mut Parts) {
        if self.has_opened || !parts.packs.has(Pack::Garden) {
            return;
        }
        self.has_opened = true;
        parts.pacing.note_new_screen();
        let child = parts.children.child();
        if child.has_present() {
            parts.say(Label::OpenPresent);
        } else if !child.garden().has_harvested() {
            parts.say(Label::SowIt);
        }
    }

    pub fn update(&mut self, message: Message, parts: &mut Parts) -> Option<Route> {
        let (before, mut event) = (self.hand, None);
        let is_new = !parts.children.child().garden().has_harvested();
        self.group = if let Message::Open(group) = message { group } else { None };
        parts
            .children
            .edit(|all| event = self.hand.act(message, all.child_mut()), &mut parts.effects);
        if let Some(event) = event {
            self.tell(event, is_new, parts);
        }
        if self.hand.opened == Some(Thing::Present) && before.opened.is_none() {
            parts.sound(Sound::NewGift);
            if parts.children.child().garden().offer().len() > 1 {
                parts.say(Label::ChooseGift);
            }
        }
        if self.hand.opened != before.opened || parts.is_on(Switch::Scan) {
            parts.pacing.note_new_screen();
        } else {
            parts.pacing.note_step();
        }
        None
    }

    fn tell(&mut self, event: Event, is_new: bool, parts: &mut Parts) {
        let last = self.event.replace((event, self.event.map_or(1, |(_, it)| it.wrapping_add(1))));
        parts.sound(answer::sound(event));
        // A row of beds is sown or watered in one sweep, and one sentence does for all.
        let needs_advice = is_new && last.is_none_or(|(last, _)| last.deed != event.deed);
        if let Some(label) = guide::remark(event, parts.children.child(), needs_advice) {
            parts.say(label);
        }
    }

    pub fn view(&self, page: Page, send: &Callback<Message>) -> Html {
        let (parts, child, language) =
            (page.parts, page.parts.children.child(), page.parts.language());
        let (carrots, golden, count) =
            (child.carrots(), child.golden_carrots(), child.garden().gift_count());
        let price = Gift::price(count.max(child.presents_earned()));
        let to_next_gift = price.map(|price| price.saturating_sub(carrots).max(1));
        let gauge = (!child.has_present()).then(|| filled(carrots, count));
        let harvest = language.phrase(Phrase::Harvest { carrots, golden, to_next_gift });
        let own = Own { colour: parts.own_colour(), golden, gauge };
        let mut items = child.garden().items();
        items.retain(|item| match item.thing {
            _ if !self.has_opened => item.thing == Thing::Bunny && item.on.is_none(),
            Thing::Present => count < Gift::ALL.len(),
            Thing::Basket => golden > 0,
            _ => true,
        });
        let next = if child.has_present() {
            Thing::Present
        } else {
            guide::next_thing(&items, self.hand.held)
        };
        let playing = parts.children.progress().playing();
        let tools = html! {
            <>
                {tools::home(page)}
                <Button onclick={page.asks(Route::Map)} name={Label::Trail} id="trail" class="round door" icon={Art::DOOR_TRAIL} />
                {tools::mute(page)}
                {tools::owner(page, playing)}
            </>
        };
        html! {
            <>
                <h1 class="unseen">{language.label(Label::Garden)}</h1>
                <p class="unseen" data-testid="harvest">{harvest}</p>
                <Garden tray={self.tray(child, &items)} {items} {own} held={self.hand.held} event={self.event} {next}
                    has_switch={parts.is_on(Switch::Scan)} group={self.group} {tools} {send}
                    has_owner={parts.picture_of(Some(playing)).is_some()} />
                <div class="unseen" role="log" aria-live="polite" data-testid="log">
                    for (event, number) in self.event {
                        <p key={number}>{sentence(event, language)}</p>
                    }
                </div>
                {tools::on_its_way(page, Pack::Garden)}
            </>
        }
    }

    fn tray(&self, child: &Child, items: &[Item]) -> Option<(Vec<Item>, i32)> {
        if self.hand.opened? == Thing::Shed {
            let is_shown = |item: &&Item| item.thing == Thing::Shed || item.on == Some(Thing::Shed);
            return Some((items.iter().filter(is_shown).copied().collect(), SHELF_CELL));
        }
        // Another tab may have opened the present.
        let offer = Some(child.garden().offer()).filter(|_| child.has_present())?;
        let item =
            |gift| Item { thing: Thing::Gift(gift), at: None, on: None, seat: 0, growth: None };
        Some((offer.into_iter().map(item).collect(), OFFER_CELL))
    }
}

/// What a screen reader says of an event.
fn sentence(Event { deed, thing, target }: Event, language: Language) -> String {
    let name = |thing| language.label(Label::Thing(thing));
    language
        .label(Label::Deed(deed))
        .replace("{thing}", name(thing))
        .replace("{target}", name(target))
}
