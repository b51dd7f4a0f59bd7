//! The team's one basket, and a row of carrots that fills towards the target.

use yew::prelude::*;

use super::basket::basket;
use super::canvas::area_style;
use super::context::use_language;
use super::stage::use_layout;
use crate::art::{Art, Transform, at, spread};
use crate::browser::dom;
use crate::layout::{Rect, spots};
use crate::text::Phrase;

/// A larger target is shown in proportion.
const MOST_PLACES: u32 = 30;
const MOST_IN_A_ROW: u32 = 10;

#[derive(PartialEq, Properties)]
pub struct TeamBasketProps {
    pub carrots: u8,
    pub target: u32,
    /// On the canvas; by default, the warren's roof.
    #[prop_or_default]
    pub place: Option<Transform>,
}

#[component]
pub fn TeamBasket(&TeamBasketProps { carrots, target, place }: &TeamBasketProps) -> Html {
    let name = use_language().phrase(Phrase::Basket { carrots, target });
    let roof = spots::team_basket(&use_layout().meadow);
    let Transform { point, percent, .. } = place.unwrap_or(roof);
    let style =
        dom::style(&area_style(Rect::around(point, 340 * percent / 100, 80 * percent / 100)));
    let places = target.min(MOST_PLACES);
    let filled = u32::from(carrots) * places / target;
    let (rows, scale) = if places > MOST_IN_A_ROW { (2, 50) } else { (1, 76) };
    let columns = places.div_ceil(rows) as usize;
    let row = |y| spread(columns, (210 / columns as i32).min(26)).map(move |x| (x + 44, y));
    let points = spread(rows as usize, 29).flat_map(row);
    html! {
        <div class="team yellow" ~style={style} role="img" aria-label={name} data-testid="team">
            <svg viewBox="-170 -40 340 80" aria-hidden="true">
                {Art::PLANK.draw()}
                for (number, point) in (0..places).zip(points) {
                    {(if number < filled { Art::CARROT } else { Art::CARROT_WANTED }).put(at(point).scale(scale).rotate(24))}
                }
                {basket((filled * 10 / places).min(10) as u8, at((-120, -12)).scale(98))}
            </svg>
        </div>
    }
}
