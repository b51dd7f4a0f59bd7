//! A puzzle's golden carrot. It waits across the board, and comes to the middle when it is won.

use carrot_rules::Puzzle;
use yew::prelude::*;

use crate::art::{Art, at};
use crate::components::{Badge, Figure, Sprite, use_language, use_layout};
use crate::layout::SeatLayout;
use crate::text::Phrase;

const WON_SCALE: i32 = 340;

#[derive(PartialEq, Properties)]
pub struct PrizeProps {
    /// The carrots that win it.
    pub best: u8,
    pub is_won: bool,
}

#[component]
pub fn Prize(&PrizeProps { best, is_won }: &PrizeProps) -> Html {
    let (layout, name) = (use_layout(), use_language().phrase(Phrase::Best(best)));
    let places = SeatLayout::new(&layout, 2, Puzzle::FRIENDS.index(), Puzzle::CHILD.index());
    let (x, y) = layout.meadow.bounds().centre();
    let stand =
        at((places.portrait.point.0.midpoint(places.basket.point.0), places.portrait.point.1));
    let stand = at((0, -16)).scale(80).within(stand.scale(places.portrait.percent));
    let place = if is_won { at((x, y + 170)).scale(WON_SCALE) } else { at((0, -14)).within(stand) };
    html! {
        <>
            <p class="unseen">{name}</p>
            <Sprite still=true place={stand}>
                <Figure art={Art::PRIZE_STAND}>
                    <Badge number={usize::from(best)} transform={at((0, 12)).scale(54)} />
                </Figure>
            </Sprite>
            <Sprite class="sprite passing prize" {place} drawn_at={WON_SCALE}>
                if is_won {
                    <Figure movement="shine" art={Art::PRIZE_RAYS} />
                }
                <Figure movement={if is_won { "won" } else { "" }}>
                    <use href={Art::CARROT_GOLDEN} transform={at((0, -46)).scale(135).rotate(12)} />
                </Figure>
            </Sprite>
        </>
    }
}
