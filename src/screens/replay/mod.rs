//! A finished game, stepped through with a slider. It is never stored, and pays nothing.

#[cfg(test)]
mod tests;

use carrot_game::{Input, Phase, Replay, Session};
use yew::prelude::*;

use super::play::Play;
use super::{Page, feast, tools};
use crate::art::Art;
use crate::browser::input;
use crate::components::{Button, tool};
use crate::layout::Bar;
use crate::narration::Cast;
use crate::parts::Route;
use crate::text::Label;

pub fn view(replay: &Replay, page: Page) -> Html {
    let cast = Cast::of(replay.save(), page.parts.language());
    let (played, turns) = (replay.played(), replay.save().record.turns().len());
    let oninput = page
        .dispatch
        .0
        .reform(|event: InputEvent| Input::Seek(input::typed(&event).parse().unwrap_or(0)).into());
    let bar = html! {
        <>
            {tool(Label::Close, Art::ICON_CLOSE, "close-replay", page.asks(Route::Resume))}
            <input type="range" max={turns.to_string()} value={played.to_string()} aria-label={cast.language.label(Label::ReplayTurn)}
                data-testid="seek" {oninput} />
            <span class="progress">{format!("{played}/{turns}")}</span>
            <Button onclick={page.asks(Input::Seek(played.saturating_sub(1)))} name={Label::Back} id="step-back"
                class="round mirrored" icon={Art::ICON_NEXT} disabled={played == 0} />
            <Button onclick={page.asks(Input::Seek(played + 1))} name={Label::Next} id="step-next" icon={Art::ICON_NEXT}
                disabled={*replay.phase() == Phase::Over} first=true />
        </>
    };
    let play = Play { page, session: replay, cast: &cast };
    feast::board_or_feast(
        play,
        replay.save(),
        tools::how_to_play(page),
        Some((Bar::Short, bar)),
        true,
        &Html::default,
    )
}
