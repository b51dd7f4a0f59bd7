//! How the garden shows and sounds what has happened.

use carrot_trail::{Deed, Event, Thing};

use super::looks::Look;
use super::scene::Scene;
use crate::art::{Art, Point};
use crate::components::Expression;
use crate::narration::Sound;

/// What one thing does in answer to an event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// The event's number. A new one starts the movement anew.
    pub number: u32,
    /// A class of `garden.css` or `motion.css`.
    pub movement: &'static str,
    /// How far it goes to meet its target, before it comes back.
    pub way: Option<Point>,
    /// What appears round its face.
    pub sign: Option<Art>,
    /// That of her bunny.
    pub expression: Expression,
}

/// The movement that `garden.css` gives each thing for its own.
pub const STIRRED: &str = "stirred";
const POURS: &str = "pours";
const OFFERED: &str = "offered";
/// A taller thing stays where it is while it is eaten or sniffed.
const TALLEST_OFFERED: i32 = 170;

/// The thing's movement, the target's, and the sign on the target.
fn movements(Event { deed, thing, target }: Event) -> (&'static str, &'static str, Option<Art>) {
    match deed {
        Deed::Chosen => ("arrives", "", None),
        Deed::Touched | Deed::Picked => (STIRRED, "", None),
        Deed::Put | Deed::Slept => ("lands", "", None),
        Deed::Stored => ("", "giggle", Some(Art::GARDEN_PUFF)),
        Deed::Sat if target.nature().eats => ("lands", "giggle", None),
        Deed::Sat => ("rides", STIRRED, None),
        Deed::Paddled => ("paddles", STIRRED, Some(Art::GARDEN_SPLASH)),
        Deed::Dipped => (OFFERED, STIRRED, Some(Art::GARDEN_SPLASH)),
        Deed::Worn => ("", "bounce", Some(Art::GARDEN_STARS)),
        Deed::Eaten if matches!(thing, Thing::Carrot(_)) => ("", "eats", Some(Art::GARDEN_BITE)),
        Deed::Eaten => (OFFERED, "eats", Some(Art::GARDEN_HEARTS)),
        Deed::Sniffed => (OFFERED, "sniffs", Some(Art::GARDEN_HEARTS)),
        Deed::Greeted => (STIRRED, STIRRED, Some(Art::GARDEN_HEARTS)),
        Deed::Splashed => (POURS, "shakes", Some(Art::GARDEN_RAIN)),
        Deed::Watered if matches!(target, Thing::Gift(_)) => {
            (POURS, "perks", Some(Art::GARDEN_RAIN))
        }
        Deed::Watered | Deed::Grown => (POURS, "", Some(Art::GARDEN_RAIN)),
        Deed::Sown => (POURS, "", Some(Art::GARDEN_SOWING)),
        Deed::Tugged => ("tugged", "", None),
        Deed::Pulled => ("leap", "", Some(Art::GARDEN_PUFF)),
        Deed::Planted => ("", "lands", Some(Art::GARDEN_PUFF)),
    }
}

/// What this thing does, if the event concerns it or its seat.
pub fn answer(scene: &Scene, thing: Thing, event: Event, number: u32) -> Option<Answer> {
    let (of_thing, of_target, sign) = movements(event);
    let seat = scene.site(thing)?.item.on.filter(|_| !thing.is_clothing());
    let (movement, sign) = match thing {
        _ if thing == event.thing => (of_thing, None),
        _ if thing == event.target => (of_target, sign),
        _ if seat == Some(event.thing) && of_thing == STIRRED => ("rides", None),
        _ => return None,
    };
    let goes =
        movement == POURS || (movement == OFFERED && Look::of(thing).size.1 <= TALLEST_OFFERED);
    let way = scene.site(thing).zip(scene.site(event.target)).filter(|_| goes).map(|(from, to)| {
        let (face, (x, y), foot) = (Look::of(event.target).face, to.rect.foot(), from.rect.foot());
        (x + face.0 - foot.0, y + face.1 - foot.1)
    });
    let movement = if movement == OFFERED && !goes { STIRRED } else { movement };
    let expression = match event.deed {
        Deed::Touched | Deed::Picked | Deed::Splashed | Deed::Greeted => Expression::Giggling,
        Deed::Eaten | Deed::Sniffed | Deed::Put => Expression::Joyful,
        _ => Expression::Cheering,
    };
    Some(Answer { number, movement, way, sign, expression })
}

pub fn sound(Event { deed, thing, target }: Event) -> Sound {
    match deed {
        Deed::Chosen | Deed::Touched | Deed::Picked | Deed::Put | Deed::Worn => voice(thing),
        Deed::Sat | Deed::Greeted | Deed::Paddled | Deed::Dipped => voice(target),
        Deed::Stored => Sound::Knock,
        Deed::Slept => Sound::Snore,
        Deed::Eaten => Sound::Munch,
        Deed::Sniffed => Sound::Sneeze,
        Deed::Splashed | Deed::Watered | Deed::Grown => Sound::Pour,
        Deed::Sown | Deed::Planted => Sound::Rattle,
        Deed::Tugged => Sound::Bounce,
        Deed::Pulled => Sound::Carrots,
    }
}

fn voice(thing: Thing) -> Sound {
    match thing {
        Thing::Gift(gift) => Sound::Gift(gift),
        Thing::Bunny => Sound::Giggle,
        Thing::House | Thing::Shed => Sound::Knock,
        Thing::Can => Sound::Pour,
        Thing::Seeds | Thing::Present => Sound::Rattle,
        Thing::Basket | Thing::Carrot(_) => Sound::Carrots,
        Thing::Bed(_) => Sound::EmptyBurrow,
    }
}
