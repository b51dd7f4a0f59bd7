//! What happens when one thing is brought to another. It follows from their [`Nature`]s.
//!
//! [`Nature`]: super::Nature

use super::{Crop, Garden, Growth, Item, Position, Thing};

/// What a thing does to its target, or has done to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    /// It has come out of a present.
    Chosen,
    /// It has been touched, and stays where it is.
    Touched,
    /// It is in her hand, and waits to be told where to go.
    Picked,
    /// It stands on the ground.
    Put,
    /// It is in the shed.
    Stored,
    /// It sleeps in the house.
    Slept,
    /// It sits on the target.
    Sat,
    /// It is in the water.
    Paddled,
    /// It has been dipped in the water.
    Dipped,
    /// The target wears it.
    Worn,
    /// The target eats it, or some of it.
    Eaten,
    /// The target sniffs it.
    Sniffed,
    /// It says hello to the target.
    Greeted,
    /// It wets an animal.
    Splashed,
    /// It waters a plant, or a bed in which nothing waits for that.
    Watered,
    /// It drops a seed in the bed.
    Sown,
    /// It waters a seed, which becomes a carrot.
    Grown,
    /// The bed's carrot has come loose.
    Tugged,
    /// The carrot has come out of the bed, which is the target.
    Pulled,
    /// The carrot is back in a bed.
    Planted,
}

/// Something that has happened in the garden.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// What happened.
    pub deed: Deed,
    /// What was used.
    pub thing: Thing,
    /// What it was used on, or else the thing again.
    pub target: Thing,
}

impl Event {
    /// One that concerns a single thing.
    pub fn of(deed: Deed, thing: Thing) -> Self {
        Self { deed, thing, target: thing }
    }

    /// What would come of bringing one thing to another. It makes no difference whether the food
    /// goes to the bunny or the bunny to the food.
    pub fn between(thing: Item, target: Item) -> Option<Self> {
        let event = |thing: Item, target: Item| {
            Some(Self { deed: deed(thing, target)?, thing: thing.thing, target: target.thing })
        };
        let is_mutual = |event: &Self| {
            matches!(event.deed, Deed::Eaten | Deed::Sniffed | Deed::Worn | Deed::Watered)
        };
        event(thing, target).or_else(|| event(target, thing).filter(is_mutual))
    }
}

fn deed(Item { thing, .. }: Item, target: Item) -> Option<Deed> {
    let (this, that) = (thing.nature(), target.thing.nature());
    let pours = this.is_water && this.seats == 0;
    Some(match target.thing {
        same if same == thing || !thing.can_be_carried() => return None,
        Thing::Shed if fits_in_shed(thing) => Deed::Stored,
        Thing::House if this.eats => Deed::Slept,
        Thing::Bed(_) => match (thing, target.growth) {
            (Thing::Seeds, _) => Deed::Sown,
            (Thing::Carrot(_), None) => Deed::Planted,
            (_, Some(Growth::Sown)) if pours => Deed::Grown,
            _ if pours => Deed::Watered,
            (_, Some(Growth::Ripe | Growth::Loose)) if this.eats => Deed::Tugged,
            _ => return None,
        },
        _ if this.eats && that.seats > 0 && target.on.is_none() => {
            if that.is_water {
                Deed::Paddled
            } else {
                Deed::Sat
            }
        }
        _ if that.eats => match this.grows {
            Some(Crop::Food) => Deed::Eaten,
            Some(Crop::Flower) => Deed::Sniffed,
            None if thing.is_clothing() => Deed::Worn,
            None if pours => Deed::Splashed,
            None if this.eats => Deed::Greeted,
            None => return None,
        },
        _ if pours && that.grows.is_some() && !target.thing.is_tool() => Deed::Watered,
        _ if that.is_water && that.seats > 0 => Deed::Dipped,
        _ => return None,
    })
}

pub(super) fn fits_in_shed(thing: Thing) -> bool {
    thing.can_be_carried() && !matches!(thing, Thing::Shed | Thing::Present)
}

impl Garden {
    /// Puts a thing on the ground, wherever it was: at a position, or else where it last stood.
    pub fn put(&mut self, thing: Thing, at: Option<Position>) -> Option<Event> {
        (self.has(thing) && thing.can_be_carried()).then(|| {
            let entry = self.change(thing);
            (entry.at, entry.on) = (at.or(entry.at), None);
            Event::of(Deed::Put, thing)
        })
    }

    /// Brings a thing to a target, if anything comes of that. One that was carried there, and is
    /// no tool, is left at the position `beside` it.
    pub fn bring(
        &mut self,
        thing: Thing,
        target: Thing,
        beside: Option<Position>,
    ) -> Option<Event> {
        let items = self.items();
        let item = |thing| items.iter().copied().find(|item| item.thing == thing);
        let event = Event::between(item(thing)?, item(target)?)?;
        let is_seated =
            matches!(event.deed, Deed::Stored | Deed::Slept | Deed::Sat | Deed::Paddled);
        if beside.is_some() && !thing.is_tool() && !is_seated {
            self.put(thing, beside);
        }
        let Event { deed, thing, target } = event;
        match deed {
            _ if is_seated => self.change(thing).on = Some(target),
            Deed::Worn => {
                let entry = self.change(thing);
                (entry.at, entry.on) = (None, Some(target));
            }
            Deed::Sown if self.entry(target).growth.is_none() => {
                self.change(target).growth = Some(Growth::Sown);
            }
            Deed::Tugged => return self.tug(target),
            Deed::Grown => self.change(target).growth = Some(Growth::Ripe),
            Deed::Planted => {
                self.change(thing).growth = None;
                self.change(target).growth = Some(Growth::Loose);
            }
            Deed::Eaten if matches!(thing, Thing::Carrot(_)) => self.change(thing).growth = None,
            _ => {}
        }
        self.release_the_displaced();
        Some(event)
    }

    /// Pulls at the carrot in a bed. If every carrot is lying about, the one that has lain longest
    /// makes way for it.
    pub fn tug(&mut self, bed: Thing) -> Option<Event> {
        match (bed, self.entry(bed).growth?) {
            (Thing::Bed(_), Growth::Ripe) => {
                self.change(bed).growth = Some(Growth::Loose);
                Some(Event::of(Deed::Tugged, bed))
            }
            (Thing::Bed(_), Growth::Loose) => {
                let carrot = self.next_carrot();
                self.change(bed).growth = None;
                let entry = self.change(carrot);
                (entry.at, entry.on, entry.growth) = (None, None, Some(Growth::Ripe));
                Some(Event { deed: Deed::Pulled, thing: carrot, target: bed })
            }
            _ => None,
        }
    }

    fn next_carrot(&self) -> Thing {
        let age = |&carrot: &Thing| self.has(carrot).then(|| self.entry(carrot).change);
        Thing::carrots().min_by_key(age).unwrap_or(Thing::Carrot(0))
    }

    /// What has lost its seat or its wearer does not go back when there is room again.
    fn release_the_displaced(&mut self) {
        for Item { thing, on, .. } in self.items() {
            if self.entry(thing).on.is_some_and(|holder| on.is_none() && self.has(holder)) {
                self.change(thing).on = None;
            }
        }
    }
}
