//! Things placed in the window. A piece moves by its CSS `transform` alone, so the scenery under it
//! is never redrawn.

use yew::prelude::*;

use super::button::flag;
use crate::art::{Point, Transform};
use crate::browser::dom;
use crate::layout::{Frame, Rect};

pub fn view_box(Rect { x, y, width, height }: Rect) -> String {
    format!("{x} {y} {width} {height}")
}

#[derive(PartialEq, Properties)]
pub struct RegionProps {
    pub class: &'static str,
    /// In pixels.
    pub rect: Rect,
    #[prop_or_default]
    pub children: Html,
}

/// A part of the window.
#[component]
pub fn Region(RegionProps { class, rect, children }: &RegionProps) -> Html {
    let Rect { x, y, width, height } = rect;
    let style = dom::style(&format!(
        "position:absolute;left:{x}px;top:{y}px;width:{width}px;height:{height}px"
    ));
    html! { <div class={*class} ~style={style}>{children.clone()}</div> }
}

#[derive(PartialEq, Properties)]
pub struct CanvasProps {
    pub frame: Frame,
    pub children: Html,
}

/// The origin and the unit of the areas and sprites inside it.
#[component]
pub fn Canvas(CanvasProps { frame, children }: &CanvasProps) -> Html {
    let Frame { origin: (x, y), scale } = frame;
    let style = dom::style(&format!("left:{x}px;top:{y}px;--unit:{scale}e-3px"));
    html! { <div class="canvas" ~style={style}>{children.clone()}</div> }
}

/// The style of a rectangle of a canvas.
pub fn area_style(Rect { x, y, width, height }: Rect) -> String {
    let [x, y, width, height] =
        [x, y, width, height].map(|units| format!("calc({units}*var(--unit))"));
    format!("position:absolute;width:{width};height:{height};transform:translate({x},{y})")
}

#[derive(PartialEq, Properties)]
pub struct AreaProps {
    pub class: AttrValue,
    pub rect: Rect,
    pub children: Html,
}

/// A rectangle of a canvas.
#[component]
pub fn Area(AreaProps { class, rect, children }: &AreaProps) -> Html {
    let style = dom::style(&area_style(*rect));
    html! { <div class={class.clone()} ~style={style}>{children.clone()}</div> }
}

/// Drawings that fill an area of this size, with their origin in the middle of its foot.
pub fn standing(class: &'static str, Rect { width, height, .. }: Rect, drawings: Html) -> Html {
    let view = view_box(Rect::new(-width / 2, -height, width, height));
    html! { <svg {class} viewBox={view} aria-hidden="true">{drawings}</svg> }
}

#[derive(PartialEq, Properties)]
pub struct SpriteProps {
    #[prop_or("sprite")]
    pub class: &'static str,
    pub place: Transform,
    /// Whether it stays where it is. Then it is drawn at its own size, and so is always sharp.
    #[prop_or_default]
    pub still: bool,
    /// The scale at which a moving sprite is drawn. A browser blurs one that is shown larger.
    #[prop_or(100)]
    pub drawn_at: i32,
    /// The point that its animation takes it to.
    #[prop_or_default]
    pub bound_for: Option<Point>,
    pub children: Html,
}

/// A point of a canvas. The lower of two is in front.
#[component]
pub fn Sprite(props: &SpriteProps) -> Html {
    let Transform { point, percent, .. } = props.place;
    let size = if props.still { percent } else { props.drawn_at }.max(1);
    // In percentages of the sprite's own width, which unlike `--unit` need no `calc`.
    let translate =
        |(x, y): Point| format!("translate({}e-2%,{}e-2%)", x * 10_000 / size, y * 10_000 / size);
    // Depth is a style too: reordering the nodes would cut their transitions short.
    let (scale, depth) = (percent * 1000 / size, point.1 + 500);
    let mut style =
        format!("transform:{}scale({scale}e-3);z-index:{depth};--size:{size}", translate(point));
    if let Some(goal) = props.bound_for {
        style += &format!(";--goal:{}", translate(goal));
    }
    html! { <div class={props.class} data-still={flag(props.still)} ~style={dom::style(&style)}>{props.children.clone()}</div> }
}

/// Drawings with their origin at a sprite's point. `movement` is the class of their animation.
pub fn figure(movement: &'static str, drawings: Html) -> Html {
    html! { <div class={movement}>{on_its_feet(drawings)}</div> }
}

/// A figure that answers a touch by itself.
pub fn ticklish(movement: &'static str, onclick: Callback<MouseEvent>, drawings: Html) -> Html {
    html! { <div class={movement} data-touchy="true" {onclick}>{on_its_feet(drawings)}</div> }
}

fn on_its_feet(drawings: Html) -> Html {
    html! { <svg viewBox="-50 -100 100 100" aria-hidden="true">{drawings}</svg> }
}

/// A figure that stays at one place.
pub fn fixture(place: Transform, movement: &'static str, drawings: Html) -> Html {
    html! { <Sprite still=true {place}>{figure(movement, drawings)}</Sprite> }
}

/// A fixture that lies over all the pieces but the fox.
pub fn sign(place: Transform, movement: &'static str, drawings: Html) -> Html {
    html! { <Sprite class="sprite sign" still=true {place}>{figure(movement, drawings)}</Sprite> }
}
