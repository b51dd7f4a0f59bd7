//! The frame of a game: it measures the window, and gives everything inside it the layout.

use yew::prelude::*;

use super::canvas::Region;
use crate::browser::dom;
use crate::browser::viewport::{self, Watch};
use crate::layout::{BoardLayout, Needs, Stretch, Viewport};

/// The viewport, anew whenever it changes.
#[hook]
pub fn use_viewport() -> Viewport {
    let viewport = use_state_eq(viewport::measure);
    use_effect_with(viewport.setter(), |setter| {
        let setter = setter.clone();
        let watch = Watch::new(move || setter.set(viewport::measure()));
        move || drop(watch)
    });
    *viewport
}

/// The layout of the `Stage` round this component; without one, that of a tablet.
#[hook]
pub fn use_layout() -> BoardLayout {
    use_context().unwrap_or_else(|| BoardLayout::new(Viewport::new(1024, 768), Needs::default()))
}

#[derive(PartialEq, Properties)]
pub struct StageProps {
    pub needs: Needs,
    /// What a puzzle shows in place of the whole meadow.
    #[prop_or_default]
    pub stretch: Option<Stretch>,
    /// Two groups of buttons, for the sky's corners.
    pub tools: Html,
    /// Lessons and captions.
    pub speech: Html,
    /// Shown if `needs` has a bar.
    pub bar: Html,
    /// The board or the feast.
    pub children: Html,
}

#[component]
pub fn Stage(props: &StageProps) -> Html {
    let viewport = use_viewport();
    let layout =
        *use_memo((viewport, props.needs, props.stretch), |&(viewport, needs, stretch)| {
            let layout = BoardLayout::new(viewport, needs);
            stretch.map_or(layout, |stretch| layout.showing(stretch))
        });
    let BoardLayout { tool, die, tile, text, gap, .. } = layout;
    let style = dom::style(&format!(
        "--tool:{tool}px;--die:{die}px;--tile:{tile}px;--text:{text}px;--gap:{gap}px"
    ));
    html! {
        <div class="stage" ~style={style}>
            <ContextProvider<BoardLayout> context={layout}>{props.children.clone()}</ContextProvider<BoardLayout>>
            <Region class="speech" rect={layout.speech}>{props.speech.clone()}</Region>
            <Region class="tool-row" rect={layout.tools}>{props.tools.clone()}</Region>
            if let Some(rect) = layout.bar {
                <Region class={if rect.height > 2 * tile { "bar two-rows" } else { "bar" }} {rect}>{props.bar.clone()}</Region>
            }
        </div>
    }
}
