//! Carrots, inside any SVG: in a row, or heaped in a basket.

use yew::prelude::*;

use crate::art::{Art, Transform, at, spread};

/// A row of carrots, centred on the origin.
pub fn carrots(count: u8, gap: i32, transform: Transform) -> Html {
    html! {
        <g {transform}>
            for x in spread(count.into(), gap) {
                {Art::CARROT.put(at((x, 0)).rotate(8))}
            }
        </g>
    }
}

/// A basket with its rim at the origin, and carrots heaped in rows of five.
pub fn basket(carrots: u8, transform: Transform) -> Html {
    const ROW: [i32; 5] = [0, -17, 17, -32, 32];
    let place = |number: u8| {
        let (x, row) = (ROW[usize::from(number) % ROW.len()], i32::from(number / 5));
        at((x + row % 2 * 7 - 3, -9 - row * 11)).scale(88).rotate(x * 2 / 3)
    };
    html! {
        <g {transform}>
            {Art::BASKET_BACK.draw()}
            for number in (0..carrots.min(20)).rev() {
                {Art::CARROT.put(place(number))}
            }
            {Art::BASKET_FRONT.draw()}
        </g>
    }
}
