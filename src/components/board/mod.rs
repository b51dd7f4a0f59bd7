//! The board, in layers: still scenery, marks, pieces and controls. It draws any scene.

mod controls;
mod ends;
mod fox;
mod marks;
mod pieces;
mod run_or_hide;
mod sparkles;
#[cfg(test)]
mod tests;
mod touch;

pub use controls::Tiles;
pub use fox::FoxWish;
pub use run_or_hide::{RunOrHide, RunOrHideProps};

use std::rc::Rc;

use carrot_game::{Colour, Cue, Ending, Input, Phase, Scene, Spot};
use carrot_rules::Seat;
use yew::prelude::*;

use super::backdrop::Backdrop;
use super::button::Button;
use super::canvas::{Area, Canvas, Figure, Sprite, view_box};
use super::context::{use_decor, use_dispatch, use_language};
use super::icon::{Badge, Icon};
use super::stage::use_layout;
use super::style::use_style;
use super::tickle::use_tickle;
use crate::art::{Art, at, spread};
use crate::browser::input;
use crate::layout::{Scenery, add, spots};
use crate::text::Label;
use controls::Controls;
use ends::{End, EndPicture};
use fox::FoxPiece;
use marks::Marks;
use pieces::Pieces;
use sparkles::{Sparkles, flash};
use touch::Tickled;

/// In the order of `Meadow::insects`.
const INSECTS: [Art; 2] = [Art::BUTTERFLY, Art::LADYBIRD];

/// What the board tells a program in `data-phase`. `Roll` and `Choose` promise that a click will
/// be heeded.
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
    /// Whether footprints show the way of a move.
    #[prop_or_default]
    pub guides: bool,
    /// Whether the bunnies that can be picked wave.
    #[prop_or_default]
    pub waving: bool,
    /// Whether clouds round the page show that this is only the bunnies' dream.
    #[prop_or_default]
    pub is_dream: bool,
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

#[component]
pub fn Board(props: &BoardProps) -> Html {
    let &BoardProps { ref scene, ref colours, ref phase, seat, waving, .. } = props;
    let (layout, colour) = (use_layout(), colours[seat.index()]);
    let (meadow, name) = (layout.meadow, use_language().label(Label::Board));
    let season = use_decor().season;
    let insects = touch::insects(meadow, season);
    let ((tickled, tickle), dispatch) = (use_tickle(), use_dispatch());
    let onclick = {
        // After a warning, only a tap on a control itself is a choice.
        let choice = phase.choice().filter(|choice| choice.warned.is_none());
        let points = choice.map(|choice| controls::points(meadow, scene, seat, choice));
        let scene = scene.clone();
        let dispatch = dispatch.clone();
        move |event| {
            let (x, y) = input::clicked_point(&event);
            let tapped = (x * meadow.width / 1000, y * meadow.width / 1000);
            let chosen = touch::chosen(points.as_deref().unwrap_or_default(), tapped);
            dispatch.send(chosen.unwrap_or(Input::Hurry));
            if chosen.is_none() {
                let tickled = touch::tickled(&layout, &scene, seat, insects, tapped);
                tickle.emit(tickled);
                dispatch.poke(tickled.sound());
            }
        }
    };
    let node = use_style(format!("--step:calc({}ms*var(--pace))", props.step_ms));
    let tickled_bunny = if let Some(Tickled::Bunny(index)) = tickled { Some(index) } else { None };
    let target = |spot| at(spots::target(meadow, &scene.setup, seat, spot));
    html! {
        <>
            <Backdrop scenery={Scenery::of_game(&layout, scene.setup.players())} {season} />
            if props.is_dream {
                <svg class="whole haze" aria-hidden="true">
                    <rect width="100%" height="100%" />
                    <rect width="100%" height="100%" />
                </svg>
            }
            <div class="ground" onclick={dispatch.0.reform(|_| Input::Hurry.into())} />
            <Canvas frame={layout.frame}>
                <Area class="board" rect={meadow.bounds()}>
                    <svg class="marks" viewBox={view_box(meadow.bounds())} role="img" aria-label={name} data-testid="board"
                        data-turn={props.turn.map(|seat| seat.index().to_string())} data-phase={props.status.word()}
                        data-used={props.used.map(|used| used.to_string())} data-result={props.ending.map(result_word)} {onclick}>
                        <Marks {meadow} {scene} {seat} {colour} {phase} guides={props.guides} />
                    </svg>
                </Area>
                <div ref={node}>
                    {props.children.clone()}
                    for (index, (&point, art)) in insects.iter().zip(INSECTS).enumerate() {
                        <Sprite class="sprite idle yellow" still=true place={at(point)}>
                            <Figure {art} movement={if tickled == Some(Tickled::Insect(index)) { "flit" } else { "" }} />
                        </Sprite>
                    }
                    <Pieces {layout} {scene} colours={colours.clone()} {seat} {phase} {waving} tickled={tickled_bunny} />
                    <FoxPiece {meadow} {scene} colours={colours.clone()} {phase} is_tickled={tickled == Some(Tickled::Fox)} />
                    if let Some(cue) = phase.cue() {
                        <Sparkles {layout} {scene} {cue} />
                    }
                    if let Some(Tickled::Grass(point)) = tickled {
                        <Sprite key={point.0} place={at(point).scale(130)}><Figure movement="sprout" art={Art::DAISIES} /></Sprite>
                    } else if tickled == Some(Tickled::Valley) {
                        {flash(Art::BURST, add(meadow.valley, (0, -60)), 260)}
                    }
                    if let Some(steps) = scene.countdown {
                        <Sprite place={at(meadow.countdown)}><Figure movement={pieces::hop(steps.into())} art={Art::COUNTDOWN}>{countdown(steps)}</Figure></Sprite>
                    }
                    if let Some(way) = phase.settled() && way.is_lost {
                        <Sprite class="sprite above" place={target(way.spot)}>
                            <Figure movement="pop"><EndPicture end={End::Lost} {colour} is_vacant=false is_hinted=false /></Figure>
                        </Sprite>
                    }
                </div>
                if let Some(choice) = phase.choice() {
                    <Controls {scene} {seat} {colour} choice={choice.clone()} leads={!props.has_bar} />
                }
                if let Some(spot) = props.next_stop {
                    <div class="controls">
                        <Sprite class={controls::spot_class(meadow, target(spot).point)} place={target(spot)}>
                            <Button id="step" class="touch beckons" onclick={dispatch.asks(Input::Step)} data={vec![("data-traced", "true".into())]}
                                name={Label::Hop} passes_focus=true first={!props.has_bar}>
                                <Icon>
                                    <use href={Art::RING} transform={at((0, 0)).scale(92)} />
                                    if let Some(number) = next_count(phase, spot) {
                                        <Badge {number} transform={at((0, 0)).scale(66)} />
                                    }
                                </Icon>
                            </Button>
                        </Sprite>
                    </div>
                }
            </Canvas>
        </>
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

/// The fox's steps to the warren, as a numeral and as one track for each.
fn countdown(steps: u8) -> Html {
    html! {
        <>
            <text class="numeral" y="22" transform={at((28, -12)).scale(76)}>{steps}</text>
            for x in spread(steps.into(), 22) {
                <use href={Art::FOX_TRACK} transform={at((x, 25)).scale(80).rotate(-90)} />
            }
        </>
    }
}
