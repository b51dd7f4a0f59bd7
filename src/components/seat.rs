//! A player's seat: the blanket, who sits on it, and their basket.

use carrot_game::{Cue, Input, Look, Phase};
use carrot_rules::{Player, Seat, TREAT_CARROTS};
use yew::prelude::*;

use super::basket::basket;
use super::blanket::blanket;
use super::bunny::Bunny;
use super::button::flag;
use super::canvas::{Area, Sprite, area_style, figure, ticklish};
use super::character::{Reaction, character};
use super::child_picture::child_badge;
use super::context::use_dispatch;
use super::icon::badge;
use super::stage::use_layout;
use super::tickle::use_tickle;
use crate::art::{Transform, at};
use crate::browser::dom;
use crate::layout::{Rect, SeatLayout};
use crate::narration::Sound;

#[derive(PartialEq, Properties)]
pub struct SeatCardProps {
    pub seat: Seat,
    pub players: usize,
    /// Whose turn it is.
    pub turn: Seat,
    pub player: Player,
    pub look: Look,
    /// The number of its child's picture.
    pub picture: Option<usize>,
    /// For a screen reader.
    pub description: AttrValue,
    pub score: u8,
    /// The part of the score that is still flying to the basket.
    #[prop_or_default]
    pub in_flight: u8,
    /// A team has one basket, which is elsewhere.
    pub has_basket: bool,
    pub reaction: Reaction,
}

#[component]
pub fn SeatCard(props: &SeatCardProps) -> Html {
    let &SeatCardProps { seat, players, turn, player, score, in_flight, .. } = props;
    let places = SeatLayout::new(&use_layout(), players, seat.index(), turn.index());
    let places = if props.has_basket { places } else { places.without_basket() };
    let is_lit = seat == turn;
    let (colour, plot) = (props.look.colour, places.plot);
    let (tickled, tickle) = use_tickle();
    let dispatch = use_dispatch();
    let ontouch = Callback::from(move |_| {
        tickle.emit(());
        dispatch.send(Input::Hurry);
        dispatch.poke(Sound::tickle(player));
    });
    let style = dom::style(&area_style(plot));
    let reaction = tickled.map_or(props.reaction, |()| Reaction::Cheering);
    let inside = |rect: Rect| Rect { x: rect.x - plot.x, y: rect.y - plot.y, ..rect };
    let place = |part: Transform| part.within(at((-plot.x, -plot.y)));
    html! {
        <div class={format!("seat {}", colour.word())} ~style={style} role="img"
            aria-label={props.description.clone()} data-lit={flag(is_lit)} data-filling={flag(in_flight > 0)} data-testid="score"
            data-seat={props.seat.index().to_string()} data-carrots={score.to_string()}>
            <Area class="spread" rect={inside(places.blanket)}>
                {blanket(places.blanket.width, places.blanket.height)}
            </Area>
            <Sprite still=true place={place(places.portrait)}>
                {ticklish(reaction.movement(player), ontouch, html! { <>
                    {character(player, colour, reaction, at((0, 0)))}
                    {child_badge(props.picture)}
                    // A rival holds one of its bunnies, to show which are its own.
                    if player != Player::Human {
                        <Bunny {colour} transform={at((-34, 4)).scale(54)} />
                    }
                </> })}
            </Sprite>
            if props.has_basket {
                <Sprite class="sprite basket" still=true place={place(places.basket)}>
                    {counted_basket(score, if in_flight > 0 { "filled" } else { "" })}
                    if in_flight > 0 {
                        {counted_basket(score.saturating_sub(in_flight), "unfilled")}
                    }
                </Sprite>
            }
            if let Some(name) = props.look.name() {
                <Area class="name-place" rect={inside(places.name)}>
                    <bdi class="name">{name.to_owned()}</bdi>
                </Area>
            }
        </div>
    }
}

fn counted_basket(carrots: u8, movement: &'static str) -> Html {
    let number = badge(usize::from(carrots), at((0, 26)).scale(54));
    figure(movement, html! { <>{basket(carrots, at((0, 0)))}{number}</> })
}

/// The carrots that the step on show sends flying to a seat's basket.
pub fn in_flight(phase: &Phase, to: Seat) -> u8 {
    match phase.cue() {
        Some(Cue::Arrived { seat, carrots } | Cue::Hid { seat, carrots, .. }) if seat == to => {
            carrots
        }
        Some(Cue::TookTreat { seat, .. }) if seat == to => TREAT_CARROTS,
        _ => 0,
    }
}

/// How a seat takes the step that is shown. `is_person` tells of any seat whether a person has it.
pub fn reaction(
    phase: &Phase,
    seat: Seat,
    turn: Seat,
    is_person: impl Fn(Seat) -> bool,
) -> Reaction {
    let lucky = match phase.cue() {
        Some(
            Cue::Arrived { seat, .. }
            | Cue::Hid { seat, carrots: 1.., .. }
            | Cue::TookTreat { seat, .. }
            | Cue::Escaped { seat, .. },
        ) => Some(seat),
        Some(Cue::Caught { seat: unlucky, .. }) if unlucky == seat => return Reaction::Sulking,
        _ => None,
    };
    match lucky {
        Some(lucky) if lucky == seat => Reaction::Cheering,
        Some(lucky) if is_person(lucky) => Reaction::Applauding,
        None if seat == turn && !matches!(phase, Phase::Play { .. }) => Reaction::Thinking,
        _ => Reaction::Calm,
    }
}
