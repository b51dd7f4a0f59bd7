//! The things on the path, and the tracks that show where the springs lead.

use carrot_rules::{Place, Spring, Surprises};
use yew::prelude::*;

use crate::art::{Art, Transform, at};
use crate::layout::{Meadow, Track, add};
use crate::narration::Sound;

/// What can lie on a stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Carrot,
    Mushroom,
    Slide,
}

impl Thing {
    pub const ALL: [Self; 3] = [Self::Carrot, Self::Mushroom, Self::Slide];

    pub fn of(spring: Spring) -> Self {
        if spring.is_slide() { Self::Slide } else { Self::Mushroom }
    }

    pub const fn art(self) -> Art {
        [Art::TREAT, Art::MUSHROOM, Art::SLIDE][self as usize]
    }

    pub fn sound(self) -> Sound {
        [Sound::Treat, Sound::Mushroom, Sound::Slide][self as usize]
    }

    /// What a spring of this kind leads along: a chute of ice, or the dots of a leap.
    pub fn track(self, track: Track) -> Html {
        let line = |class| html! { <path {class} d={track.path()} /> };
        html! {
            <g class={if self == Self::Slide { "track icy" } else { "track" }}>
                {line("edge")}
                {line("inner")}
                if self == Self::Slide {
                    {line("gleam")}
                }
                {Art::TRACK_END.put(track.head())}
            </g>
        }
    }
}

/// Each thing, with the cell that it lies on.
pub fn laid(surprises: Surprises) -> impl Iterator<Item = (Thing, Place)> {
    let treats = surprises.treats().map(|cell| (Thing::Carrot, cell));
    treats.chain(surprises.springs().map(|spring| (Thing::of(spring), spring.from)))
}

/// The track of each spring, and the stone that it leads to, which takes a tint of its colour.
pub fn tracks(meadow: &Meadow, surprises: Surprises) -> Html {
    html! {
        <g>
            for spring in surprises.springs() {
                <use href={Art::LANDING} color={if spring.is_slide() { "#b5e2fa" } else { "#ffc4bd" }} transform={on_stone(meadow, spring.to)} />
            }
            for spring in surprises.springs() {
                {Thing::of(spring).track(Track::new(meadow, spring))}
            }
        </g>
    }
}

/// Each thing on its stone.
pub fn things(meadow: &Meadow, surprises: Surprises) -> Html {
    html! {
        for (thing, cell) in laid(surprises) {
            <use key={cell.number()} href={thing.art()} transform={on_stone(meadow, cell)} />
        }
    }
}

pub fn on_stone(meadow: &Meadow, cell: Place) -> Transform {
    at(add(meadow.centre(cell), (0, -3)))
}
