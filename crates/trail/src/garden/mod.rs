//! A child's garden: which things she has, and where she has left them.
//!
//! Each thing has one entry, and of two copies the later stands. A merge can therefore leave two
//! hats on one head, or two on one swing. [`Garden::items`] settles that in favour of the later.

mod file;
mod rules;
mod thing;

pub use rules::{Deed, Event};
pub use thing::{Crop, Nature, Thing};

pub(crate) use file::entry;

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{Gift, Slot};

/// What comes before a creature's name in the entry which says that she has helped it.
const HELPED: &str = "helped-";

/// What someone wears, in the order of [`Slot::ALL`].
pub type Clothes = [Option<Gift>; 3];

/// How far across and down the garden something is, whatever the shape of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Position(u16, u16);

impl Position {
    /// The right edge, and the lower one.
    pub const FAR: i32 = 10_000;

    /// The nearest position that is in the garden.
    pub fn new(across: i32, down: i32) -> Self {
        Self(across.clamp(0, Self::FAR) as u16, down.clamp(0, Self::FAR) as u16)
    }

    /// Across and down.
    pub fn parts(self) -> (i32, i32) {
        (self.0.into(), self.1.into())
    }
}

/// How far the carrot in a bed has come. A pulled carrot is `Ripe` until it is eaten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Growth {
    /// It waits for water.
    Sown,
    /// It is ready to be pulled.
    Ripe,
    /// One more pull brings it out.
    Loose,
}

/// What is stored of one thing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Entry {
    /// The number of the garden's change that last touched it.
    change: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<Position>,
    #[serde(skip_serializing_if = "Option::is_none")]
    on: Option<Thing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    growth: Option<Growth>,
}

/// A thing as it is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    /// Which it is.
    pub thing: Thing,
    /// Where she last put it down, if she ever did.
    pub at: Option<Position>,
    /// Its seat, its wearer, or the shed.
    pub on: Option<Thing>,
    /// Which of the seats it has, from 0.
    pub seat: usize,
    /// What is in a bed.
    pub growth: Option<Growth>,
}

/// Entries by the names of their things. She has a gift if it has an entry. A name that this
/// release does not know counts for nothing, and is kept for the release that does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Garden(pub(crate) BTreeMap<String, Entry>);

impl Garden {
    /// Whether she has this thing, in the shed or out of it.
    pub fn has(&self, thing: Thing) -> bool {
        match thing {
            Thing::Gift(_) => self.0.contains_key(thing.name()),
            Thing::Carrot(_) => self.entry(thing).growth.is_some(),
            _ => true,
        }
    }

    /// How many presents she has opened. A creature that she has helped costs her none, until there
    /// is no gift left to spend one on.
    pub fn gift_count(&self) -> usize {
        let helped = self.0.keys().filter(|name| name.starts_with(HELPED)).count();
        match self.gifts_to_come().count() {
            0 => Gift::ALL.len(),
            to_come => Gift::ALL.len().saturating_sub(to_come + helped),
        }
    }

    /// Takes in a creature that she has helped. If she had already chosen it, she gets that present back.
    pub fn welcome(&mut self, gift: Gift) {
        self.receive(gift);
        self.0.entry(format!("{HELPED}{}", gift.name())).or_default();
    }

    /// What the next present holds: two gifts to choose from, or the last one.
    pub fn offer(&self) -> Vec<Gift> {
        self.gifts_to_come().take(2).collect()
    }

    /// Whether she has ever pulled a carrot.
    pub fn has_harvested(&self) -> bool {
        self.0.contains_key(Thing::Carrot(0).name())
    }

    /// What her bunny or a neighbour has on.
    pub fn worn_by(&self, wearer: Thing) -> Clothes {
        Slot::ALL.map(|slot| {
            let fitting = Gift::ALL.into_iter().filter(|gift| gift.slot() == Some(slot));
            let worn = fitting.filter(|&gift| self.entry(Thing::Gift(gift)).on == Some(wearer));
            worn.max_by_key(|&gift| self.entry(Thing::Gift(gift)).change)
        })
    }

    /// Everything that she has.
    pub fn items(&self) -> Vec<Item> {
        let things = Thing::all().into_iter().filter(|&thing| self.has(thing));
        let entries: Vec<_> = things.map(|thing| (thing, self.entry(thing))).collect();
        let item = |&(thing, Entry { change, at, on, growth }): &(Thing, Entry)| {
            let rivals = entries.iter().filter(|(it, entry)| entry.on == on && it.nature().eats);
            let later = rivals.clone().filter(|(it, entry)| (entry.change, *it) > (change, thing));
            let later = later.count();
            let seats = on.map_or(0, |holder| holder.nature().seats);
            let seat = rivals.count().min(seats).saturating_sub(later + 1);
            let on = on.filter(|&holder| self.holds(holder, thing, later < seats));
            Item { thing, at, on, seat, growth }
        };
        entries.iter().map(item).collect()
    }

    /// Gives her a gift, unless she has it. It counts as no change, so that any copy in which she
    /// has moved it stands.
    pub(crate) fn receive(&mut self, gift: Gift) {
        let entry = Entry { on: Thing::Gift(gift).first_seat(), ..Entry::default() };
        self.0.entry(gift.name().into()).or_insert(entry);
    }

    /// Dresses her bunny in the thing of this name, unless the garden says where that is.
    pub(crate) fn receive_worn(&mut self, name: String) {
        self.0.entry(name).or_insert(Entry { on: Some(Thing::Bunny), ..Entry::default() });
    }

    /// Takes in another copy.
    pub(crate) fn merge(&mut self, other: &Self) {
        for (name, &theirs) in &other.0 {
            let ours = self.0.entry(name.clone()).or_insert(theirs);
            *ours = theirs.max(*ours);
        }
    }

    /// Takes in a copy, but leaves her bunny dressed as it is.
    pub(crate) fn merge_but_for_outfit(&mut self, other: &Self) {
        let worn = self.worn_by(Thing::Bunny);
        self.merge(other);
        for gift in Gift::ALL {
            let (thing, was_worn) = (Thing::Gift(gift), worn.contains(&Some(gift)));
            if thing.is_clothing() && was_worn != (self.entry(thing).on == Some(Thing::Bunny)) {
                self.change(thing).on = was_worn.then_some(Thing::Bunny);
            }
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn holds(&self, holder: Thing, thing: Thing, has_room: bool) -> bool {
        match thing {
            _ if !self.has(holder) => false,
            _ if holder == Thing::Shed => rules::fits_in_shed(thing),
            Thing::Gift(gift) if thing.is_clothing() => {
                holder.wears_clothes() && self.worn_by(holder).contains(&Some(gift))
            }
            // Only what stands on the ground is a seat, so nothing can end up on itself.
            _ => thing.nature().eats && has_room && self.entry(holder).on.is_none(),
        }
    }

    fn gifts_to_come(&self) -> impl Iterator<Item = Gift> {
        Gift::ALL.into_iter().filter(|&gift| !self.has(Thing::Gift(gift)))
    }

    fn entry(&self, thing: Thing) -> Entry {
        self.0.get(thing.name()).copied().unwrap_or_default()
    }

    /// The entry of a thing, marked as the latest to change.
    fn change(&mut self, thing: Thing) -> &mut Entry {
        let latest = self.0.values().map(|entry| entry.change).max().unwrap_or_default();
        let entry = self.0.entry(thing.name().into()).or_default();
        entry.change = latest.saturating_add(1);
        entry
    }
}
