//! The end: a feast in the Valley for every bunny, caught or not, and for the fox.

use carrot_game::{Colour, Dice, Input};
use yew::prelude::*;

use super::guest::{Guest, card, snack};
use super::layout::FeastLayout;
use crate::art::{Art, at, spread};
use crate::components::{
    Area, Backdrop, BoardPhase, Bunny, Canvas, Expression, Reaction, Region, Sprite, TeamBasket,
    character, crown, fixture, icon, ticklish, use_decor, use_dispatch, use_language, use_layout,
    use_tickle,
};
use crate::layout::{Rect, add};
use crate::narration::Sound;
use crate::text::Label;

const TREATS: [Art; 4] = [Art::TREAT_CAKE, Art::TREAT_PIE, Art::TREAT_JUICE, Art::TREAT_SOUP];
const FOX_HEADS: [Art; 3] = [Art::FOX_GIGGLING, Art::FOX_TROTTING, Art::FOX_DOZING];

#[derive(Clone, Copy, PartialEq)]
enum Touched {
    Fox,
    Winners,
    Table(usize),
}

#[derive(PartialEq, Properties)]
pub struct FeastProps {
    pub guests: Vec<Guest>,
    /// For what differs from feast to feast.
    pub dice: Dice,
    pub status: BoardPhase,
    /// A team's carrots counted so far, and its target.
    pub team: Option<(u8, u32)>,
    /// The way to a gift, to which the balloons are tied.
    pub present: Option<Html>,
    /// The ways on.
    pub children: Html,
}

#[component]
pub fn Feast(props: &FeastProps) -> Html {
    let FeastProps { guests, dice, .. } = props;
    let layout = FeastLayout::new(&use_layout(), guests.len());
    let language = use_language();
    let dispatch = use_dispatch();
    let season = use_decor().season;
    let onclick = dispatch.0.reform(|_| Input::Hurry.into());
    let (tickled, tickle) = use_tickle();
    let touch = |thing: Touched| {
        let (dispatch, tickle) = (dispatch.clone(), tickle.clone());
        Callback::from(move |_| {
            tickle.emit(thing);
            dispatch.send(Input::Hurry);
            dispatch.poke(if thing == Touched::Fox { Sound::Sneeze } else { Sound::Giggle });
        })
    };
    let answer = |thing, movement| if tickled == Some(thing) { movement } else { "" };
    let fox_head = match tickled {
        Some(Touched::Fox) => Art::FOX_SNEEZING,
        _ => FOX_HEADS[dice.variation(22, FOX_HEADS.len())],
    };
    let winners: Vec<&Guest> = guests.iter().filter(|guest| guest.has_won).collect();
    let (gap, scale) = if winners.len() > 2 {
        (420 / winners.len() as i32, 140)
    } else {
        (160, 250 - 35 * winners.len() as i32)
    };
    let (diners, first_treat) = (diners(guests, dice), dice.variation(20, TREATS.len()));
    let (left, right) = diners.split_at(diners.len() / 2);
    html! {
        <>
            <Backdrop scenery={layout.scenery} {season} />
            <svg class="marks whole feast" role="img" aria-label={language.label(Label::Board)} data-testid="board" data-phase={props.status.word()} {onclick} />
            <Canvas frame={layout.frame}>
                for x in spread(4, 400) {
                    {fixture(at((x, layout.bunting)), "", Art::BUNTING.draw())}
                }
                {fixture(at((0, -6)).scale(if winners.len() > 1 { 250 } else { 150 }), "", Art::STUMP.draw())}
                for (guest, x) in winners.iter().zip(spread(winners.len(), gap)) {
                    <Sprite still=true place={at((x, 0)).scale(scale)}>
                        {ticklish(if tickled == Some(Touched::Winners) { "giggle" } else { "triumph" }, touch(Touched::Winners), html! { <>
                            {character(guest.player, guest.colour, Reaction::Cheering, at((0, 0)))}
                            {crown(guest.player, at((0, 0)))}
                        </> })}
                    </Sprite>
                }
                if winners.is_empty() {
                    {fixture(at((0, 0)).scale(170), "", Art::TREAT_CAKE.draw())}
                }
                for (side, (point, diners)) in layout.tables.into_iter().zip([left, right]).enumerate() {
                    <Sprite class="sprite diners" still=true place={at(point)}>
                        {ticklish(answer(Touched::Table(side), "bounce"), touch(Touched::Table(side)), table(diners, first_treat + 2 * side))}
                    </Sprite>
                }
                {fixture(at(layout.balloons).scale(130), "", Art::TREAT_BALLOONS.draw())}
                <Sprite still=true place={at(layout.fox).scale(120)}>
                    {ticklish(answer(Touched::Fox, "sneeze"), touch(Touched::Fox), html! { <>
                        {Art::FOX_BODY.draw()}
                        {fox_head.draw()}
                        {snack((52, -40))}
                    </> })}
                </Sprite>
                <Area class="present-place" rect={Rect::around(add(layout.balloons, (0, 44)), 0, 0)}>{props.present.clone()}</Area>
                if let Some((carrots, target)) = props.team {
                    <TeamBasket {carrots} {target} place={at((0, 76))} />
                }
            </Canvas>
            <Region class={if layout.is_upright { "front upright" } else { "front" }} rect={layout.front}>
                <div class="guests" data-players={guests.len().to_string()}>
                    for guest in guests {
                        {card(guest, language)}
                    }
                </div>
                {props.children.clone()}
            </Region>
            if !winners.is_empty() {
                <div class="confetti">
                    for colour in Colour::ALL.iter().cycle().take(16) {
                        <div class={colour.word()}>{icon(Art::CONFETTI.draw())}</div>
                    }
                </div>
            }
        </>
    }
}

/// Every bunny of the game, in an order that differs from feast to feast.
fn diners(guests: &[Guest], dice: &Dice) -> Vec<(Colour, Expression)> {
    let family = |guest: &Guest| {
        let expression = if guest.has_won { Expression::Cheering } else { Expression::Joyful };
        std::iter::repeat_n((guest.colour, expression), guest.bunnies.into())
    };
    let mut diners: Vec<_> = guests.iter().flat_map(family).collect();
    for last in 1..diners.len() {
        diners.swap(last, dice.variation(last, last + 1));
    }
    diners
}

/// More than five sit in two rows.
fn table(diners: &[(Colour, Expression)], first_treat: usize) -> Html {
    let is_crowded = diners.len() > 5;
    let places: Vec<_> =
        diners.iter().zip(spread(diners.len(), if is_crowded { 40 } else { 68 })).collect();
    html! {
        <>
            for (row, y) in [if is_crowded { -48 } else { -4 }, -4].into_iter().enumerate() {
                for &(&(colour, expression), x) in places.iter().skip(row).step_by(2) {
                    <g transform={at((x, y)).scale(if is_crowded { 96 } else { 112 })}><Bunny {colour} {expression} />{snack((14, -24))}</g>
                }
            }
            {Art::FEAST_TABLE.draw()}
            for (number, x) in spread(3, 128).enumerate() {
                {TREATS[(first_treat + number) % TREATS.len()].put(at((x, 20)).scale(48))}
            }
        </>
    }
}
