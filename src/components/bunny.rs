//! A bunny, inside any SVG.

use carrot_game::Colour;
use carrot_trail::Gift;
use yew::prelude::*;

use super::context::use_decor;
use crate::art::{Art, Transform, at};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Expression {
    #[default]
    Calm,
    Eager,
    Worried,
    Startled,
    Dreaming,
    Giggling,
    Joyful,
    /// Joyful, with both arms up.
    Cheering,
}

#[derive(PartialEq, Properties)]
pub struct BunnyProps {
    pub colour: Colour,
    #[prop_or_default]
    pub expression: Expression,
    /// Whether only its head and paws show, in a hole.
    #[prop_or_default]
    pub peeping: bool,
    /// Its feet, or the rim of its hole, are at the origin.
    #[prop_or(at((0, 0)))]
    pub transform: Transform,
}

#[component]
pub fn Bunny(&BunnyProps { colour, expression, peeping, transform }: &BunnyProps) -> Html {
    let (face, arms) = match expression {
        Expression::Calm => (Art::FACE_CALM, None),
        Expression::Eager => (Art::FACE_EAGER, Some(Art::ARM_WAVE)),
        Expression::Worried => (Art::FACE_WORRIED, None),
        Expression::Startled => (Art::FACE_STARTLED, Some(Art::ARMS_UP)),
        Expression::Dreaming => (Art::FACE_DREAMING, None),
        Expression::Giggling => (Art::FACE_GIGGLING, None),
        Expression::Joyful => (Art::FACE_JOYFUL, None),
        Expression::Cheering => (Art::FACE_JOYFUL, Some(Art::ARMS_UP)),
    };
    let gifts = use_decor().outfits[colour as usize].into_iter().flatten();
    let worn = match colour {
        Colour::Red => Art::WEAR_RED,
        Colour::Blue => Art::WEAR_BLUE,
        Colour::Yellow => Art::WEAR_YELLOW,
        Colour::Purple => Art::WEAR_PURPLE,
    };
    let (behind, paws, transform) = if peeping {
        (Art::PEEP_HOLE, Some(Art::PEEP_PAWS), at((0, 16)).within(transform))
    } else {
        (Art::SHADOW, arms, transform)
    };
    // The styles move the parts that have a class.
    html! {
        <g class={colour.word()} {transform}>
            {behind.draw()}
            if !peeping {
                for gift in gifts.clone() {
                    <use href={clothing(gift, "behind")} />
                }
                {Art::BUNNY_TRUNK.draw()}
                <g class="feet">{Art::BUNNY_FEET.draw()}</g>
            }
            {Art::BUNNY_SKULL.draw()}
            <g class="left-ear">{Art::BUNNY_LEFT_EAR.draw()}</g>
            <g class="right-ear">{Art::BUNNY_RIGHT_EAR.draw()}</g>
            {face.draw()}
            if !gifts.clone().any(|gift| replaces(gift, colour)) {
                {worn.draw()}
            }
            for gift in gifts {
                <use href={clothing(gift, "worn")} />
            }
            if let Some(paws) = paws {
                {paws.draw()}
            }
        </g>
    }
}

/// The `href` of the part of a gift that goes `behind` its wearer, or is `worn` in front.
pub fn clothing(gift: Gift, part: &str) -> String {
    format!("#gift-{}-{part}", gift.name())
}

/// Whether a gift goes where a colour's own bow, scarf, cap or glasses would be.
fn replaces(gift: Gift, colour: Colour) -> bool {
    match gift {
        Gift::Wings => false,
        Gift::Glasses => colour == Colour::Purple,
        Gift::Cape => colour == Colour::Blue,
        Gift::SpaceHelmet => matches!(colour, Colour::Blue | Colour::Yellow),
        _ => matches!(colour, Colour::Red | Colour::Yellow),
    }
}
