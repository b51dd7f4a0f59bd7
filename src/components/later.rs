//! Spreading what is costly to draw over several frames.

use yew::prelude::*;

use crate::browser::Timeout;

/// About what a slow tablet takes to draw one stage.
const STAGE_MS: u32 = 60;

#[derive(PartialEq, Properties)]
pub struct LaterProps {
    /// How many stages they wait for.
    pub stage: u32,
    pub children: Html,
}

/// What comes a moment after the element that holds it.
#[component]
pub fn Later(&LaterProps { stage, ref children }: &LaterProps) -> Html {
    let is_due = use_state_eq(|| stage == 0);
    let setter = is_due.setter();
    use_effect_with((), move |()| {
        let timer = (stage > 0).then(|| Timeout::new(stage * STAGE_MS, move || setter.set(true)));
        move || drop(timer)
    });
    if *is_due { children.clone() } else { Html::default() }
}
