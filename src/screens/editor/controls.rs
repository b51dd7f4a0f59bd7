//! Whatever can be dragged is also a button, so that two taps or a keyboard do what a drag does.

use carrot_rules::{Place, Spring, Surprises};
use yew::prelude::*;

use super::Message;
use super::grab::{Goal, Grab, cells};
use super::layout::EditorLayout;
use crate::art::{Art, Point, Transform, at};
use crate::components::surprises::Thing;
use crate::components::{Button, ButtonProps, Data, Sprite, sends};
use crate::text::{Label, Language, Phrase};

/// Which of the stones that would take the picked thing the paw points at: one that is met early.
const SUGGESTED: usize = 3;

pub struct Controls<'a> {
    pub board: Surprises,
    pub picked: Option<Grab>,
    pub layout: &'a EditorLayout,
    pub language: Language,
    pub send: &'a Callback<Message>,
    /// Puts something down, at a point from which it can hop back.
    pub put: &'a Callback<(Grab, Option<Goal>, Point)>,
    /// Takes a press that may become a drag.
    pub press: &'a Callback<(Grab, PointerEvent)>,
}

impl Controls<'_> {
    pub fn view(&self) -> Html {
        let Self { board, picked, layout, .. } = *self;
        let suggested = picked.and_then(|grab| grab.free_cells(board).nth(SUGGESTED));
        // While something else is picked, an end would be in the way of its stone.
        let is_offered = |&spring: &Spring| picked.is_none_or(|grab| grab == Grab::End(spring));
        html! {
            <div class="controls">
                for thing in Thing::ALL {
                    {self.in_tray(thing)}
                }
                for cell in cells() {
                    {self.stone(cell, suggested == Some(cell))}
                }
                for spring in board.springs().filter(is_offered) {
                    {self.end(spring)}
                }
                <Sprite class="sprite spot" still=true place={layout.play()}>
                    <Button onclick={sends(self.send, Message::Play)} name={Label::Play} id="play" class="round go"
                        icon={Art::ICON_PLAY} first={picked.is_none() && !board.is_empty()} />
                </Sprite>
            </div>
        }
    }

    /// While something from the board is picked, the whole tray takes it back.
    fn in_tray(&self, thing: Thing) -> Html {
        let (grab, takes_back) =
            (Grab::New(thing), matches!(self.picked, Some(Grab::Laid(..) | Grab::End(_))));
        let label = [Label::Carrot, Label::Mushroom, Label::Slide][thing as usize];
        let name = self.language.label(if takes_back { Label::PutAway } else { label });
        let place = self.layout.place(grab);
        let button = ButtonProps {
            id: Some("tray"),
            data: vec![(Data::Thing, thing.art().name().into())],
            first: self.picked.is_none() && self.board.is_empty() && thing == Thing::Carrot,
            ..self.button(Some(grab), takes_back.then_some(Goal::Tray), place.point, name.into())
        };
        spot(place.scale(place.percent * 6 / 5), button)
    }

    fn stone(&self, cell: Place, first: bool) -> Html {
        let name = self.language.phrase(match self.board.spring_at(cell) {
            Some(spring) => Phrase::Spring(spring),
            None if self.board.has_treat(cell) => Phrase::Treat(cell),
            None => Phrase::Stone(cell),
        });
        let point = self.layout.meadow.centre(cell);
        let button = ButtonProps {
            id: Some("stone"),
            data: vec![(Data::Cell, cell.number().to_string().into())],
            first,
            ..self.button(Grab::at(self.board, cell), Some(Goal::Stone(cell)), point, name)
        };
        spot(at(point), button)
    }

    fn end(&self, spring: Spring) -> Html {
        let (place, name) =
            (self.layout.place(Grab::End(spring)), self.language.phrase(Phrase::SpringEnd(spring)));
        let button = ButtonProps {
            id: Some("end"),
            data: vec![(Data::From, spring.from.number().to_string().into())],
            ..self.button(Some(Grab::End(spring)), None, place.point, name)
        };
        spot(place.scale(60), button)
    }

    /// A press lets go of its own thing if that is picked, puts any other down on its goal, or else
    /// picks its own.
    fn button(
        &self,
        own: Option<Grab>,
        goal: Option<Goal>,
        point: Point,
        name: String,
    ) -> ButtonProps {
        let onclick = match self.picked {
            picked if picked == own => sends(self.send, Message::Pick(None)),
            Some(picked) if goal.is_some() => sends(self.put, (picked, goal, point)),
            _ => sends(self.send, Message::Pick(own)),
        };
        yew::props!(ButtonProps {
            onclick,
            name,
            class: "touch handle",
            onhold: own.map(|grab| self.press.reform(move |event| (grab, event))),
            pressed: own.map(|grab| self.picked == Some(grab)),
        })
    }
}

fn spot(place: Transform, button: ButtonProps) -> Html {
    html! { <Sprite class="sprite spot" still=true {place}><Button ..button /></Sprite> }
}
