//! The die, in the colour of whatever holds it.

use carrot_game::{Colour, Input};
use carrot_rules::{Roll, Seat};
use yew::prelude::*;

use super::button::Button;
use super::canvas::Area;
use super::context::{use_dispatch, use_language};
use super::icon::icon;
use super::stage::use_layout;
use crate::art::{Art, at};
use crate::layout::SeatLayout;
use crate::text::{Label, Phrase};

/// The faces that flash by, whatever the roll will be.
const TUMBLE: [Roll; 5] = [Roll::Three, Roll::Fox, Roll::Five, Roll::Two, Roll::Four];

/// The drawing that lies on `Art::DIE` for a roll.
pub fn face(roll: Roll) -> Art {
    match roll {
        Roll::Two => Art::PIPS_2,
        Roll::Three => Art::PIPS_3,
        Roll::Four => Art::PIPS_4,
        Roll::Five => Art::PIPS_5,
        Roll::Fox => Art::PIPS_FOX,
    }
}

/// A die that shows a roll, inside any SVG.
pub fn rolled(roll: Roll) -> Html {
    html! { <>{Art::DIE.draw()}{face(roll).draw()}</> }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DieState {
    /// `None` until it has come to rest.
    pub roll: Option<Roll>,
    /// Whether a person is to roll it.
    pub is_ready: bool,
    pub is_tumbling: bool,
    /// Whether the roll can only move the fox.
    pub is_for_fox: bool,
}

pub fn die_picture(die: DieState) -> Html {
    html! {
        <div>
            {icon(html! { <>
                {(if die.roll.is_some() || die.is_tumbling { Art::DIE } else { Art::DIE_READY }).draw()}
                if let Some(roll) = die.roll {
                    {face(roll).draw()}
                } else if die.is_for_fox {
                    {Art::FOX_HEAD.put(at((30, -30)).scale(52))}
                }
            </> })}
            if die.is_tumbling {
                <div class="faces">
                    <svg viewBox="-50 -50 500 100" aria-hidden="true">
                        for (x, roll) in (0..).step_by(100).zip(TUMBLE) {
                            {face(roll).put(at((x, 0)))}
                        }
                    </svg>
                </div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct DieButtonProps {
    pub die: DieState,
    pub id: &'static str,
    #[prop_or_default]
    pub disabled: bool,
    #[prop_or_default]
    pub first: bool,
}

/// Rolls when it is a person's turn to, and otherwise hurries.
#[component]
pub fn DieButton(&DieButtonProps { die, id, disabled, first }: &DieButtonProps) -> Html {
    let (input, name) = match die.roll {
        _ if die.is_ready => (Input::Roll, Phrase::Label(Label::Roll)),
        Some(roll) => (Input::Hurry, Phrase::Rolled(roll)),
        None => (Input::Hurry, Phrase::Label(Label::Next)),
    };
    let class = match die {
        DieState { is_ready: true, .. } => "die ready",
        DieState { is_tumbling: true, .. } => "die tumbling",
        _ => "die",
    };
    let (name, onclick) = (use_language().phrase(name), use_dispatch().asks(input));
    html! {
        <Button {onclick} {name} {class} {id} passes_focus=true {disabled} {first}>
            {die_picture(die)}
        </Button>
    }
}

#[derive(PartialEq, Properties)]
pub struct DieOnBlanketProps {
    pub players: usize,
    pub seat: Seat,
    pub colour: Colour,
    pub children: Html,
}

/// The place of the one die, which slides to the blanket of whoever is to play.
#[component]
pub fn DieOnBlanket(
    DieOnBlanketProps { players, seat, colour, children }: &DieOnBlanketProps,
) -> Html {
    let places = SeatLayout::new(&use_layout(), *players, seat.index(), seat.index());
    html! {
        <Area class={format!("die-place {}", colour.word())} rect={places.die.unwrap_or_default()}>{children.clone()}</Area>
    }
}
