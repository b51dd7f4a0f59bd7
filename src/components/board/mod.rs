//! The board, in layers: still scenery, marks, pieces and controls. It draws any scene.

mod carry;
mod close_up;
mod controls;
mod ends;
mod fox;
mod marks;
mod pieces;
mod sparkles;
#[cfg(test)]
mod tests;
mod touch;

pub use close_up::Vignette;
pub use controls::{Controls, tiles};
pub use marks::{burrow_carrots, fox_starts};
pub use touch::nearest;

use std::rc::Rc;

use carrot_game::{Colour, Cue, Ending, Input, Phase, Scene, Spot};
use carrot_rules::{Place, Seat};
use yew::prelude::*;

use super::backdrop::Backdrop;
use super::button::Button;
use super::canvas::{Area, Canvas, Sprite, figure, view_box};
use super::context::{use_decor, use_dispatch, use_language};
use super::icon::{badge, icon};
use super::stage::use_layout;
use super::surprises::tracks;
use super::tickle::use_tickle;
use crate::art::{Art, at};
use crate::browser::{dom, input};
use crate::layout::{Scenery, add, spots};
use crate::text::Label;
use carry::{Ground, use_carry};
use close_up::close_up;
use controls::over_board;
use ends::{bulb, ends};
use fox::fox;
use marks::marks;
use pieces::{Handling, pieces};
use sparkles::{flash, sparkles};
use touch::Tickled;

/// What the board tells a program in `data-phase`. `Roll` and `Choose` promise that a click will
/// count.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum BoardPhase {
    #[default]
    Busy,
    Roll,
    Choose,
    Over,
}

impl BoardPhase {
    pub fn word(self) -> &'static str {
        ["busy", "roll", "choose", "over"][self as usize]
    }
}

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub scene: Rc<Scene>,
    /// One for each seat.
    pub colours: Vec<Colour>,
    /// Whose turn is shown.
    pub seat: Seat,
    /// The choice, the move or the step that is shown.
    pub phase: Rc<Phase>,
    /// How long that step is shown, at normal speed.
    #[prop_or(400)]
    pub step_ms: u32,
    #[prop_or_default]
    pub status: BoardPhase,
    /// For `data-turn`; `None` when the game is over.
    #[prop_or_default]
    pub turn: Option<Seat>,
    /// For a puzzle's `data-used`.
    #[prop_or_default]
    pub used: Option<usize>,
    /// For a puzzle's `data-result`.
    #[prop_or_default]
    pub ending: Option<Ending>,
    /// Whether dots show the way of a move, and a burrow is lit only when it is worth hiding in.
    #[prop_or_default]
    pub guides: bool,
    /// Whether the bunnies that can be picked wave.
    #[prop_or_default]
    pub waving: bool,
    /// Whether the Valley's carrots answer a burrow's. They do not where the dice cannot reach them.
    #[prop_or(true)]
    pub valley_beckons: bool,
    /// Lies over the pieces.
    #[prop_or_default]
    pub overlay: Html,
    /// The spot to touch next, when counting by hand.
    #[prop_or_default]
    pub next_stop: Option<Spot>,
    /// Whether a bar repeats the controls, and has the focus.
    #[prop_or_default]
    pub has_bar: bool,
    /// The die and the seats, on the board's canvas.
    #[prop_or_default]
    pub children: Html,
}

impl BoardProps {
    /// That of the seat whose turn is shown.
    fn colour(&self) -> Colour {
        self.colours[self.seat.index()]
    }
}

#[component]
pub fn Board(props: &BoardProps) -> Html {
    let &BoardProps { ref scene, ref colours, ref phase, seat, guides, next_stop, .. } = props;
    let (layout, colour) = (use_layout(), props.colour());
    let (meadow, language) = (layout.meadow, use_language());
    let season = use_decor().season;
    let ((tickled, tickle), dispatch) = (use_tickle(), use_dispatch());
    let ground = Ground { layout, scene: scene.clone(), seat, phase: phase.clone(), next_stop };
    let carry = use_carry(ground.clone());
    let onclick = {
        let dispatch = dispatch.clone();
        move |event| {
            let Ground { scene, phase, .. } = &ground;
            let (x, y) = input::clicked_point(&event);
            let tapped = (x * meadow.width / 1000, y * meadow.width / 1000);
            // After a warning, only a tap on a control itself is a choice.
            let choice = phase.choice().filter(|choice| choice.warned.is_none());
            let points =
                choice.map(|choice| controls::points(&meadow, scene, seat, choice, guides));
            let chosen = touch::chosen(&points.unwrap_or_default(), tapped);
            dispatch.send(chosen.unwrap_or(Input::Hurry));
            if chosen.is_none() {
                let tickled = touch::tickled(&layout, scene, seat, tapped);
                tickle.emit(tickled);
                dispatch.poke(tickled.sound());
            }
        }
    };
    let style = dom::style(&format!("--step:calc({}ms*var(--pace))", props.step_ms));
    // Finding a track's way takes longer than all the other marks.
    let tracks = use_memo((meadow, scene.surprises), |(meadow, things)| tracks(meadow, *things));
    let handling = Handling {
        tickled: if let Some(Tickled::Bunny(index)) = tickled { Some(index) } else { None },
        carried: carry.piece(),
        released: carry.released,
    };
    let target = |spot| spots::target(&meadow, &scene.setup, seat, spot);
    let highlight = phase.cue().and_then(Cue::highlight).filter(|_| scene.is_close_up);
    html! {
        <>
            <Backdrop scenery={Scenery::of_game(&layout, scene.setup.players())} {season} />
            <div class="ground" onclick={dispatch.0.reform(|_| Input::Hurry.into())} />
            <Canvas frame={layout.frame}>
                <Area class="board" rect={meadow.bounds()}>
                    <svg class="marks" viewBox={view_box(meadow.bounds())} role="img" aria-label={language.label(Label::Board)} data-testid="board"
                        data-turn={props.turn.map(|seat| seat.index().to_string())} data-phase={props.status.word()}
                        data-used={props.used.map(|used| used.to_string())} data-result={props.ending.map(result_word)} {onclick}>
                        if **phase == Phase::Roll && scene.is_just_laid_out() {
                            <g class="fades">{fox_starts(&meadow)}</g>
                        }
                        {marks(props, &meadow, (*tracks).clone())}
                    </svg>
                </Area>
                <div class={highlight.map(|_| "after-close-up")} ~style={style}>
                    {props.children.clone()}
                    {ends(props, &meadow)}
                    {pieces(props, &layout, &handling)}
                    if meadow.shows(scene.fox.cell()) {
                        {fox(props, &meadow, tickled == Some(Tickled::Fox))}
                    }
                    if let Some(cue) = phase.cue() {
                        {sparkles(scene, &layout, cue)}
                    }
                    if let Some(Tickled::Grass(point)) = tickled {
                        <Sprite key={point.0} place={at(point).scale(130)}>{figure("sprout", Art::DAISIES.draw())}</Sprite>
                    } else if tickled == Some(Tickled::Valley) {
                        {flash(Art::BURST, add(meadow.valley.point, (0, -60)), 260)}
                    }
                    if let Some(place) = phase.choice().and_then(|choice| choice.hinted_bunny) {
                        {bulb(add(target(Spot::Place(place)), (-46, -60)))}
                    }
                    if let Some((highlight, seat)) = highlight {
                        {close_up(highlight, colours[seat.index()])}
                    }
                    {props.overlay.clone()}
                </div>
                {carry.view(&meadow, phase, colour)}
                if let Some(choice) = phase.choice() {
                    {over_board(Controls { choice, leads: !props.has_bar, guides, language, dispatch: &dispatch }, &meadow, scene, seat, &carry.grip)}
                }
                if let Some((spot, place)) = next_stop.zip(counting_from(scene, phase)) {
                    <div class="controls">
                        <Sprite class="sprite spot" place={at(target(Spot::Place(place)))}>
                            <div class="handle" onpointerdown={carry.grip.hold(place)} />
                        </Sprite>
                        <Sprite class={controls::spot_class(&meadow, target(spot))} place={at(target(spot))}>
                            <Button id="step" class="touch beckons" onclick={dispatch.asks(Input::Step)} onhold={carry.grip.hold(place)}
                                name={Label::Hop} passes_focus=true first={!props.has_bar}>
                                {icon(html! { <>
                                    {Art::RING.put(at((0, 0)).scale(92))}
                                    if let Some(number) = next_count(phase, spot) {
                                        {badge(number, at((0, 0)).scale(66))}
                                    }
                                </> })}
                            </Button>
                        </Sprite>
                    </div>
                }
            </Canvas>
        </>
    }
}

/// Where the bunny stands that a child is counting along.
fn counting_from(scene: &Scene, phase: &Phase) -> Option<Place> {
    match scene.mover.map(|index| scene.pieces[index].spot) {
        Some(Spot::Place(place)) => Some(place),
        _ => phase.settled()?.turn.mv.from(),
    }
}

/// The number that a child who counts by hand says at her next stop, if that is a stone.
fn next_count(phase: &Phase, stop: Spot) -> Option<usize> {
    let counted = if let Some(Cue::Hopped { step, .. }) = phase.cue() { step } else { 0 };
    matches!(stop, Spot::Place(_)).then_some(usize::from(counted) + 1)
}

fn result_word(ending: Ending) -> &'static str {
    match ending {
        Ending::Caught | Ending::OutOfDice => "lost",
        Ending::Safe => "safe",
        Ending::Golden => "golden",
    }
}
