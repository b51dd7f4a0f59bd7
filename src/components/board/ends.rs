//! The picture of a move's end. Running and hiding each look like what they are, and only danger
//! is marked.

use carrot_bots::Weather;
use carrot_game::{Choice, Colour, Destination, Scene, Spot};
use yew::prelude::*;

use crate::art::{Art, at};
use crate::components::basket::Carrots;
use crate::components::bunny::{Bunny, Expression};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// On a cell, on the way to the Valley.
    Run {
        danger: Option<Art>,
    },
    Lost,
    Valley {
        carrots: u8,
    },
    /// `is_refuge` when the fox is near the bunny, which makes even an empty burrow worth it.
    Hide {
        carrots: u8,
        is_refuge: bool,
    },
}

impl End {
    pub fn of(scene: &Scene, choice: &Choice, way: &Destination) -> Self {
        let is_threatened = |way: &Destination| way.is_lost || danger(way).is_some();
        match way.spot {
            _ if way.is_lost => Self::Lost,
            Spot::Valley => Self::Valley { carrots: way.carrots },
            Spot::Burrow(_) => Self::Hide {
                carrots: way.carrots,
                is_refuge: choice.destinations().any(is_threatened)
                    || choice.picked.is_some_and(|place| scene.in_danger.contains(&place)),
            },
            _ => Self::Run { danger: danger(way) },
        }
    }

    /// Whether it moves to catch the eye.
    pub fn beckons(self) -> bool {
        !matches!(self, Self::Lost | Self::Hide { carrots: 0, is_refuge: false })
    }
}

fn danger(way: &Destination) -> Option<Art> {
    match way.outlook?.weather {
        Weather::Sun => None,
        Weather::Cloud => Some(Art::SIGN_RISKY),
        Weather::Fox => Some(Art::SIGN_DANGER),
    }
}

#[derive(PartialEq, Properties)]
pub struct EndPictureProps {
    pub end: End,
    pub colour: Colour,
    /// Whether there is room for a pale bunny that shows where this one would be.
    pub is_vacant: bool,
    pub is_hinted: bool,
    /// Whether it is drawn on a tile, with a small picture of the place, rather than on the board.
    #[prop_or_default]
    pub on_tile: bool,
    /// The direction of its cell, in degrees, if it is drawn beside it.
    #[prop_or_default]
    pub points_to: Option<i32>,
}

/// About the centre of the place.
#[component]
pub fn EndPicture(
    &EndPictureProps { end, colour, is_vacant, is_hinted, on_tile, points_to }: &EndPictureProps,
) -> Html {
    let is_hiding = matches!(end, End::Hide { .. });
    let (ground, ring) = match end {
        End::Lost => (Art::STONE, Art::RING_DANGER),
        End::Run { .. } => (Art::STONE, Art::RING),
        End::Valley { .. } => (Art::VALLEY, Art::RING),
        End::Hide { .. } => (Art::BURROW, if end.beckons() { Art::RING } else { Art::RING_QUIET }),
    };
    let (ring_place, feet) = match end {
        End::Hide { .. } => (at((0, -20)).scale(134), at((0, 52)).scale(72)),
        End::Valley { .. } => (at((0, -10)).scale(124), at((0, 44)).scale(70)),
        End::Run { .. } | End::Lost => (at((0, 0)).scale(92), at((0, 32)).scale(86)),
    };
    let shows_bunny = is_vacant && end.beckons();
    html! {
        <>
            if on_tile {
                <use href={ground} transform={at((0, 0)).scale(130)} />
            } else {
                <use href={ring} transform={ring_place} />
            }
            if let Some(degrees) = points_to {
                <use href={Art::RING_POINTER} transform={at((0, 0)).rotate(degrees)} />
            }
            if shows_bunny {
                if is_hiding {
                    <use href={Art::BURROW_LIT} />
                } else if matches!(end, End::Run { .. }) {
                    <use href={Art::STONE_TOP} />
                }
                <g class="ghost">
                    <Bunny {colour} expression={Expression::Joyful} transform={feet} />
                </g>
            }
            {signs(end, on_tile)}
            if is_hinted {
                <use href={Art::ICON_HINT} transform={at((-40, -46)).scale(62)} />
            }
        </>
    }
}

fn signs(end: End, on_tile: bool) -> Html {
    match end {
        End::Lost => html! { <use href={Art::WARNING} transform={at((-42, 30)).scale(68)} /> },
        End::Run { danger } => html! {
            <>
                // On the board, marks on the stones lead on to the Valley.
                if on_tile {
                    <use href={Art::WAY_ON} transform={at((46, 14)).scale(120)} />
                }
                if let Some(danger) = danger {
                    <use href={danger} transform={at((34, -42))} />
                }
            </>
        },
        End::Valley { carrots } => html! {
            if on_tile {
                <Carrots count={carrots} gap=24 transform={at((0, 46)).scale(90)} />
            }
        },
        End::Hide { carrots, is_refuge } => html! {
            <>
                // On the board the burrow's own carrots are inside the ring.
                if carrots == 0 {
                    <use href={Art::SIGN_EMPTY} transform={at((0, -66))} />
                } else if on_tile {
                    <Carrots count={carrots} transform={at((0, -40))} />
                }
                if is_refuge {
                    <use href={Art::SIGN_SAFE} transform={at((-62, 22))} />
                }
            </>
        },
    }
}
