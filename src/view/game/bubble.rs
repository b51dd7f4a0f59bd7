//! What is being said over the board: a warning, a hint, a lesson, or else the caption.

use carrot_rules::Event;
use yew::prelude::*;

use crate::browser::{Timeout, after};
use crate::state::Lesson;
use crate::state::game::{Choice, Game, Phase};
use crate::state::save::Colour;
use crate::state::settings::Motion;
use crate::text::Label;
use crate::view::{Ui, flag, paragraph, pictures};

const STAGE_MS: u32 = 70;
const PARTS_PER_STAGE: usize = 2;

pub fn bubble(ui: &Ui, game: &Game) -> Html {
    let narration = &ui.state.narration;
    let label = match &game.phase {
        Phase::Choose(Choice { warned: Some(_), .. }) => Some(Label::Warning),
        Phase::Choose(Choice { hint: Some(hint), .. }) => Some(Label::Reason(hint.reason)),
        _ => narration.lesson.map(Lesson::label),
    };
    match (label, narration.log.last()) {
        (Some(label), _) => {
            let arriving = matches!(game.event(), Some(Event::Arrived { .. }));
            let props = Props {
                label,
                text: ui.label(label),
                colour: game.look().colour,
                aside: arriving || label == Lesson::Valley.label(),
                in_stages: ui.state.settings.motion == Motion::On,
            };
            html! { <Bubble key={ui.label(label)} ..props /> }
        }
        (None, Some((_, line))) if ui.state.captions_are_on() => {
            html! { <div class="caption" data-testid="caption">{paragraph("", line.clone())}</div> }
        }
        _ => Html::default(),
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    label: Label,
    text: &'static str,
    colour: Colour,
    /// Whether it must leave the Valley in sight.
    aside: bool,
    in_stages: bool,
}

/// A sentence and its picture, which are the most that ever comes onto the board at once. To keep
/// each frame short they come in stages: nothing, then the sentence, then the picture bit by bit.
struct Bubble {
    /// That of the player whom it began for, even if it outlasts the turn.
    colour: Colour,
    stage: usize,
    timer: Option<Timeout>,
}

impl Bubble {
    /// How many parts of the picture are drawn; `None` before the sentence is.
    fn parts(&self, props: &Props) -> Option<usize> {
        if props.in_stages {
            Some(self.stage.checked_sub(1)? * PARTS_PER_STAGE)
        } else {
            Some(usize::MAX)
        }
    }
}

impl Component for Bubble {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self { colour: context.props().colour, stage: 0, timer: None }
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        self.stage += 1;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let Some(parts) = self.parts(props) else {
            return Html::default();
        };
        html! {
            <div class="bubble" data-testid="bubble" data-aside={flag(props.aside)}>
                {pictures::unfinished(props.label, self.colour, parts)}
                {paragraph("", props.text)}
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let (props, link) = (context.props(), context.link().clone());
        let unfinished = self.parts(props) < Some(pictures::count_parts(props.label));
        self.timer = unfinished.then(|| after(STAGE_MS, move || link.send_message(())));
    }
}
