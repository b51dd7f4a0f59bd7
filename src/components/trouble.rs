//! A chapter's creature, and its trouble as far as it has been mended.

use carrot_game::Colour;
use carrot_rules::Player;
use carrot_trail::{Creature, Idea};
use yew::prelude::*;

use super::character::{Reaction, character};
use crate::art::{Art, Point, Transform, at};
use crate::layout::add;

/// What each creature lacks, in the order of `Idea`. Each has a part `-home`, where they gather.
const MISSING: [Art; Idea::ALL.len()] = [
    Art::LOST_CHICK,
    Art::LOST_LEAF,
    Art::LOST_EGG,
    Art::LOST_BERRY,
    Art::LOST_LILY,
    Art::LOST_FLOWER,
    Art::LOST_SHELL,
    Art::LOST_ACORN,
    Art::LOST_LANTERN,
    Art::LOST_BOOT,
    Art::LOST_PATCH,
    Art::LOST_WOOL,
    Art::LOST_STAR,
    Art::LOST_DUCKLING,
];

/// Where they go in their home, in the order in which they are found.
const PLACES: [Point; 8] =
    [(-34, -24), (0, -22), (34, -24), (-17, -56), (17, -56), (0, -88), (-34, -88), (34, -88)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trouble {
    pub idea: Idea,
    /// How many of the missing things have been found, and how many there are.
    pub found: (usize, usize),
}

impl Trouble {
    pub fn is_mended(self) -> bool {
        self.found.0 == self.found.1
    }

    /// One of the things that the creature lacks.
    pub fn thing(self) -> Art {
        MISSING[self.idea as usize]
    }

    /// About 210 wide and 130 high, with its origin in the middle of its foot. What is still
    /// missing is pale.
    pub fn picture(self) -> Html {
        self.arranged((-62, 2), (44, 0))
    }

    /// With the feet of the creature and of the things' home at these points.
    pub fn arranged(self, feet: Point, home: Point) -> Html {
        let (found, count) = self.found;
        let size = if matches!(self.idea.creature(), Creature::Rival(_)) { 92 } else { 104 };
        html! {
            <g>
                <g transform={at(home)}>
                    <use href={self.thing().part("home")} />
                    for (number, &point) in PLACES.iter().take(count).enumerate() {
                        <g transform={at(point)}>
                            <use class={if number < found { "found" } else { "lacking" }} href={self.thing()} />
                        </g>
                    }
                </g>
                {creature(self.idea, self.is_mended(), at(feet).scale(size))}
                {(if self.is_mended() { Art::MOOD_GLAD } else { Art::MOOD_SAD }).put(at(add(feet, (-2, -114))))}
            </g>
        }
    }
}

/// About 100 high, with its origin between its feet.
pub fn creature(idea: Idea, is_glad: bool, transform: Transform) -> Html {
    match idea.creature() {
        Creature::Neighbour(gift) => html! {
            <g {transform}>
                <use href={format!("#gift-{}-still", gift.name())} />
                <use href={format!("#gift-{}", gift.name())} />
            </g>
        },
        Creature::Rival(level) => {
            let reaction = if is_glad { Reaction::Cheering } else { Reaction::Sulking };
            character(Player::Computer(level), Colour::Purple, reaction, transform)
        }
    }
}

#[test]
fn every_chapter_has_a_place_for_each_missing_thing() {
    let (trail, child) = (carrot_trail::trail(), carrot_trail::Child::default());
    for idea in Idea::ALL {
        assert!((3..=PLACES.len()).contains(&child.solved_in(&trail, idea).1), "{idea:?}");
    }
}
