//! A thing above the board that moves by its CSS `transform` alone, so the scenery is never redrawn.

use yew::prelude::*;

use crate::view::spots::Point;

/// `scale` is a percentage, and `bound_for` the corner that the sprite is leaving for, if it is.
pub fn sprite(
    class: &'static str,
    (x, y): Point,
    scale: i16,
    bound_for: Option<&'static str>,
    child: Html,
) -> Html {
    // A sprite is a tenth of the board wide, so a percentage of its width is a unit of the board.
    // Depth is a style too: reordering the nodes would cut their transitions short.
    let style = format!("transform:translate({x}%,{y}%)scale({scale}e-2);z-index:{y}");
    // `~` sets the property: a strict Content-Security-Policy blocks only the attribute.
    html! { <div {class} data-corner={bound_for} ~style={style}>{child}</div> }
}
