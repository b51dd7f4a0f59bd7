//! Run or hide, as a fork in the sky: what each way brings, and what it costs.

use carrot_game::{Choice, Colour, Scene};
use carrot_rules::VALLEY_CARROTS;
use yew::prelude::*;

use super::ends::End;
use crate::art::{Art, at};
use crate::components::basket::Carrots;
use crate::components::bunny::{Bunny, Expression};

#[derive(PartialEq, Properties)]
pub struct RunOrHideProps {
    pub colour: Colour,
    pub in_burrow: u8,
    /// Where a bunny that runs would end.
    #[prop_or(End::Run { danger: None })]
    pub running: End,
}

impl RunOrHideProps {
    /// `None` unless the picked bunny can both run and hide.
    pub fn of(scene: &Scene, choice: &Choice, colour: Colour) -> Option<Self> {
        let (mut in_burrow, mut running) = (None, None);
        for way in choice.destinations() {
            match End::of(scene, choice, way) {
                End::Hide { carrots, .. } => in_burrow = Some(carrots),
                end => running = Some(end),
            }
        }
        Some(Self { colour, in_burrow: in_burrow?, running: running? })
    }
}

/// To the left the bunny sleeps in the burrow, beside its carrots. To the right it runs for five,
/// with the fox behind.
#[component]
pub fn RunOrHide(&RunOrHideProps { colour, in_burrow, running }: &RunOrHideProps) -> Html {
    let is_threatened = matches!(running, End::Lost | End::Run { danger: Some(_) });
    let expression = if is_threatened { Expression::Worried } else { Expression::Eager };
    html! {
        <svg class="run-or-hide" viewBox="-370 -60 740 120" aria-hidden="true">
            <use href={Art::THOUGHT} />
            <Bunny {colour} transform={at((-44, 46)).scale(98)} />

            <use href={Art::WAY_ON} transform={at((-104, 8)).scale(90).rotate(180)} />
            <use href={Art::BURROW} transform={at((-198, 4)).scale(108)} />
            <Bunny {colour} expression={Expression::Dreaming} peeping=true transform={at((-198, 42)).scale(84)} />
            <use href={Art::SNORE} transform={at((-158, -24))} />
            if in_burrow == 0 {
                <use href={Art::SIGN_EMPTY} transform={at((-302, 6)).scale(120)} />
            } else {
                <Carrots count={in_burrow} gap=23 transform={at((-302, 12)).scale(96)} />
            }

            <use href={Art::WAY_ON} transform={at((16, 8)).scale(90)} />
            <use href={Art::FOX} transform={at((100, 40)).scale(64)} />
            <Bunny {colour} {expression} transform={at((172, 36)).scale(70).rotate(12)} />
            if running == End::Lost {
                <use href={Art::WARNING} transform={at((284, 2)).scale(92)} />
            } else {
                <use href={Art::RAINBOW} transform={at((284, 24)).scale(90)} />
                <Carrots count={VALLEY_CARROTS} gap=23 transform={at((284, 12)).scale(96)} />
            }
        </svg>
    }
}
