//! A player's card at the feast.

use carrot_game::{Colour, Praise};
use carrot_rules::{Player, Seat};
use yew::prelude::*;

use crate::art::{Art, Point, Transform, at};
use crate::components::{
    Bunny, Expression, Reaction, badge, basket, blanket, character, child_badge, crown, flag, icon,
};
use crate::text::{Label, Language};

const FEET: Transform = at((66, 118)).scale(106);

/// A player at the feast.
#[derive(PartialEq)]
pub struct Guest {
    pub seat: Seat,
    pub player: Player,
    pub colour: Colour,
    /// The number of a child's picture.
    pub picture: Option<usize>,
    /// For a screen reader.
    pub description: AttrValue,
    pub bunnies: u8,
    pub score: u8,
    /// The carrots counted so far.
    pub counted: u8,
    /// Both are known once all the carrots are counted.
    pub has_won: bool,
    pub praise: Option<Praise>,
}

/// A player with their carrots counted out, and something true that they did well.
pub fn card(guest: &Guest, language: Language) -> Html {
    let &Guest { player, colour, counted, has_won, praise, .. } = guest;
    let reaction = match praise {
        None => Reaction::Calm,
        Some(_) if has_won => Reaction::Cheering,
        Some(_) => Reaction::Applauding,
    };
    html! {
        <div class={format!("guest {}", colour.word())} data-lit={flag(has_won)}>
            <div class="harvest" role="img" aria-label={guest.description.clone()} data-testid="score"
                data-seat={guest.seat.index().to_string()} data-carrots={guest.score.to_string()}>
                <svg viewBox="0 -6 250 150" aria-hidden="true">
                    <svg y="62" width="250" height="82">{blanket(250, 82)}</svg>
                    {character(player, colour, reaction, FEET)}
                    if has_won {
                        {crown(player, FEET)}
                    }
                    <g transform={at((66, 122))}>{child_badge(guest.picture)}</g>
                    if praise.is_some() {
                        {snack((84, 90))}
                    }
                    {basket(counted, at((180, 78)).scale(104))}
                    {badge(usize::from(counted), at((180, 104)).scale(60))}
                </svg>
            </div>
            <p class="praise" data-testid="praise" data-shown={flag(praise.is_some())}>
                if let Some(praise) = praise {
                    {icon(praise_picture(praise, colour))}
                    <span>{language.label(Label::Praise(praise))}</span>
                }
            </p>
        </div>
    }
}

/// Everyone eats a carrot, whatever the score. Its tip is to the left of this point, and above.
pub fn snack(point: Point) -> Html {
    html! { <g transform={at(point).scale(72).rotate(118)}><g class="nibbled">{Art::CARROT.draw()}</g></g> }
}

fn praise_picture(praise: Praise, colour: Colour) -> Html {
    match praise {
        Praise::Valley(_) => Art::VALLEY.draw(),
        Praise::AllSafe => Art::HEART.put(at((0, 0)).scale(125)),
        Praise::Hid | Praise::Snug => html! {
            <>{Art::BURROW.draw()}<Bunny {colour} expression={Expression::Joyful} peeping=true transform={at((0, 34)).scale(76)} /></>
        },
        Praise::Brave => Art::STAR.draw(),
    }
}
