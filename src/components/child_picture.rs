//! The picture by which a child knows her own progress.

use yew::prelude::*;

use super::icon::icon;
use crate::art::{Art, at};

const PICTURES: [Art; 4] = [Art::STAR, Art::HEART, Art::MOON, Art::SUN];

pub fn child_picture(number: usize) -> Html {
    icon(PICTURES[number % PICTURES.len()].draw())
}

/// Her picture on a round label, inside any SVG. It goes at the feet of her bunny, to the left.
pub fn child_badge(number: Option<usize>) -> Html {
    html! {
        if let Some(number) = number {
            <g transform={at((-22, -8)).scale(50)}>
                {Art::TAG.draw()}
                {PICTURES[number % PICTURES.len()].put(at((0, 0)).scale(68))}
            </g>
        }
    }
}
