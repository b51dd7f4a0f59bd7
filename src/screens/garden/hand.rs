//! What she holds and what she has opened, and so what her next touch does.

use carrot_trail::{Child, Deed, Event, Garden, Thing};

use super::Message;

#[derive(Clone, Copy, Default)]
pub struct Hand {
    pub held: Option<Thing>,
    /// The shed or the present, while it is open.
    pub opened: Option<Thing>,
}

impl Hand {
    /// Does in her garden what a message asks, and returns what happened.
    pub fn act(&mut self, message: Message, child: &mut Child) -> Option<Event> {
        let (has_present, garden) = (child.has_present(), child.garden_mut());
        match message {
            Message::Touch(thing) if self.opened.is_none() => {
                self.touch(thing, garden, has_present)
            }
            Message::Touch(thing) | Message::Lift(thing) => self.lift(thing, garden),
            Message::Sprinkle(bed) => garden.bring(self.held?, bed, None),
            Message::Drop { target, at } => {
                let thing = self.held.take()?;
                let meeting = target.and_then(|target| garden.bring(thing, target, at));
                meeting.or_else(|| garden.put(thing, at))
            }
            Message::Choose(gift) => {
                self.opened.take().filter(|&opened| opened == Thing::Present)?;
                child.choose_gift(gift);
                let gift = Thing::Gift(gift);
                child.garden().has(gift).then_some(Event::of(Deed::Chosen, gift))
            }
            Message::LetGo | Message::Close => {
                *self = Self::default();
                None
            }
            Message::Open(_) => None,
        }
    }

    fn touch(&mut self, thing: Thing, garden: &mut Garden, has_present: bool) -> Option<Event> {
        let held = self.held.take();
        if let Some(event) = held.and_then(|held| garden.bring(held, thing, None)) {
            return Some(event);
        }
        match thing {
            Thing::Present if has_present => self.opened = Some(thing),
            Thing::Shed if garden.items().iter().any(|item| item.on == Some(thing)) => {
                self.opened = Some(thing);
            }
            _ if !thing.can_be_carried() => return self.lift(thing, garden),
            _ if thing.is_clothing() && is_on_something(thing, garden) => {
                return garden.put(thing, None);
            }
            _ if thing.is_clothing() && held == Some(thing) => {
                return garden.bring(thing, Thing::Bunny, None);
            }
            _ => self.held = Some(thing).filter(|_| held != Some(thing)),
        }
        Some(Event::of(if self.held.is_some() { Deed::Picked } else { Deed::Touched }, thing))
    }

    /// Takes a thing from the ground, or from its seat, its wearer, its shelf or its bed.
    fn lift(&mut self, thing: Thing, garden: &mut Garden) -> Option<Event> {
        *self = Self::default();
        if !thing.can_be_carried() {
            let event = garden.tug(thing).unwrap_or(Event::of(Deed::Touched, thing));
            self.held = (event.deed == Deed::Pulled).then_some(event.thing);
            return Some(event);
        }
        if is_on_something(thing, garden) {
            garden.put(thing, None);
        }
        self.held = Some(thing);
        Some(Event::of(Deed::Picked, thing))
    }
}

fn is_on_something(thing: Thing, garden: &Garden) -> bool {
    garden.items().iter().any(|item| item.thing == thing && item.on.is_some())
}
