//! A thing above the board that moves by its CSS `transform` alone, so the scenery is never redrawn.

use yew::prelude::*;

use crate::browser::dom;
use crate::view::spots::Point;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub class: &'static str,
    pub point: Point,
    /// A percentage.
    pub scale: i16,
    /// The corner that it is leaving for, if it is.
    pub bound_for: Option<&'static str>,
    pub children: Html,
}

pub struct Sprite(NodeRef);

impl Component for Sprite {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self(NodeRef::default())
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { class, bound_for, children, .. } = context.props().clone();
        html! { <div ref={&self.0} {class} data-corner={bound_for}>{children}</div> }
    }

    /// A sprite is a tenth of the board wide, so a percentage of its width is a unit of the board.
    /// Depth is a style too: reordering the nodes would cut their transitions short.
    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let Props { point: (x, y), scale, .. } = context.props();
        dom::set_style(&self.0, "transform", &format!("translate({x}%,{y}%)scale({scale}e-2)"));
        dom::set_style(&self.0, "z-index", &y.to_string());
    }
}

pub fn sprite(
    class: &'static str,
    point: Point,
    scale: i16,
    bound_for: Option<&'static str>,
    children: Html,
) -> Html {
    html! { <Sprite ..Props { class, point, scale, bound_for, children } /> }
}
