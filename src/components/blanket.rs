//! A gingham blanket of any size, in the colour of whatever holds it.

use yew::prelude::*;

use super::canvas::view_box;
use crate::layout::Rect;

/// The checks are two broad dashed strokes, so they stay square whatever its shape.
pub fn blanket(width: i32, height: i32) -> Html {
    let (x, y) = (width / 2 - 12, height / 2 - 10);
    let (sag, lean) = (width.min(height) / 14, (height / 22).min(9));
    let (near, far) = (x + lean / 2, x - lean);
    let cloth = format!(
        "M-{far} -{y}Q0 {} {far} -{y}Q{} 0 {near} {y}Q0 {} -{near} {y}Q{} 0-{far} -{y}Z",
        sag - y,
        x - sag,
        y - sag,
        sag - x
    );
    let (checks_x, checks_y) = (x - sag, y - sag / 2);
    html! {
        <svg class="blanket" viewBox={view_box(Rect::around((0, 0), width, height))} aria-hidden="true">
            <path class="glow" d={cloth.clone()} />
            <path class="cloth" d={cloth.clone()} />
            <path class="checks" d={format!("M-{checks_x} 0H{checks_x}")} stroke-width={(2 * checks_y).to_string()} />
            <path class="checks" d={format!("M0-{checks_y}V{checks_y}")} stroke-width={(2 * checks_x).to_string()} />
            <path class="frill" d={cloth} />
        </svg>
    }
}
