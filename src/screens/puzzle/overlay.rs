//! What lies over the board when a puzzle has ended: what went wrong, or what it has mended.

use carrot_game::{Colour, Slip};
use carrot_rules::Place;
use carrot_trail::{Creature, Idea};
use yew::prelude::*;

use crate::art::{Art, Point, at, spread};
use crate::components::{
    Area, Bunny, Expression, Sprite, Trouble, creature, figure, sign, use_layout,
};
use crate::layout::{Meadow, Rect, add, along, heading};

/// What a solved puzzle has brought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// It lies off the main path, and mends nothing.
    Solved,
    /// One more of a creature's things is found.
    Found(Trouble),
    /// The chapter is done.
    Mended(Trouble),
    /// The whole main path is done.
    Party,
}

#[derive(PartialEq, Properties)]
pub struct OverlayProps {
    pub slip: Option<Slip>,
    pub occasion: Option<Occasion>,
    pub is_golden: bool,
    pub colour: Colour,
    /// A button, which stands at the foot of the scene.
    pub invitation: Html,
}

#[component]
pub fn Overlay(props: &OverlayProps) -> Html {
    let meadow = use_layout().meadow;
    let middle = at(meadow.bounds().centre()).scale(meadow.width.min(meadow.height) * 100 / 262);
    let door = at((2, 88)).scale(58).within(middle);
    html! {
        <>
            if let Some(slip) = &props.slip {
                {marks(&meadow, slip)}
            }
            if let Some(occasion) = props.occasion {
                <Sprite class="sprite vignette staying" still=true place={middle}>
                    <div class="opens">{scene(occasion, props)}</div>
                </Sprite>
                <Area class="vignette invites" rect={Rect::around(door.point, door.percent, door.percent)}>{props.invitation.clone()}</Area>
            }
        </>
    }
}

/// The fox's prints up to the bunny, or a dotted hop for each one that the dice did not give.
fn marks(meadow: &Meadow, slip: &Slip) -> Html {
    let mark = |art: Art, point: Point, degrees| {
        sign(at(point), "pop", art.put(at((0, 0)).rotate(degrees)))
    };
    match slip {
        Slip::Caught { steps, at } => html! {
            <>
                for pair in steps.windows(2) {
                    {mark(Art::FOX_PRINTS, meadow.centre(pair[0]), meadow.heading(pair[0]))}
                }
                {mark(Art::RING_DANGER, meadow.centre(*at), 0)}
            </>
        },
        Slip::Short(ways) => html! {
            for way in ways {
                for (from, to) in hops(meadow, way) {
                    <>
                        {mark(Art::HOP_MISSING, along(from, to, 50), heading(from, to))}
                        {mark(Art::STONE_LEFT, add(to, (0, -3)), 0)}
                    </>
                }
            }
        },
    }
}

/// Along these stones, and from the last into its burrow or the Valley.
fn hops(meadow: &Meadow, way: &[Place]) -> Vec<(Point, Point)> {
    let burrow = way.last().and_then(|door| door.burrow_within(1));
    let mut points: Vec<Point> = way.iter().map(|&place| meadow.centre(place)).collect();
    points.push(burrow.map_or(meadow.gate, |burrow| meadow.burrow(burrow)));
    // Beyond the end of a short path, all lies at one point.
    points.dedup();
    points.windows(2).map(|pair| (pair[0], pair[1])).collect()
}

/// About 250 units wide, round its centre.
fn scene(occasion: Occasion, &OverlayProps { is_golden, colour, .. }: &OverlayProps) -> Html {
    let bunny = |point, size| {
        figure(
            "triumph",
            html! { <Bunny {colour} expression={Expression::Cheering} transform={at(point).scale(size)} /> },
        )
    };
    let carrot = |point, size| {
        html! {
            if is_golden {
                {figure("shine", Art::PRIZE_RAYS.put(at(add(point, (0, size * 34 / 100))).scale(size * 3 / 4)))}
                {figure("won", Art::CARROT_GOLDEN.put(at(point).scale(size).rotate(12)))}
            }
        }
    };
    match occasion {
        Occasion::Solved => carrot((0, 0), 170),
        Occasion::Found(trouble) => html! {
            <>
                {figure("", html! { <>{Art::VIGNETTE.draw()}<g transform={at((0, 58)).scale(88)}>{trouble.picture()}</g></> })}
                {carrot((0, -84), 66)}
            </>
        },
        Occasion::Mended(trouble) => html! {
            <>
                {figure("", html! { <>
                    {Art::SCENE_GROUND.draw()}
                    if matches!(trouble.idea.creature(), Creature::Neighbour(_)) {
                        {Art::DOOR_GARDEN.put(at((66, 68)).scale(52))}
                    }
                </> })}
                {figure("thanks", html! { <g transform={at((0, 34))}>{trouble.picture()}</g> })}
                {figure("rises", Art::SCENE_HEARTS.draw())}
                {bunny((-62, 100), 62)}
                {carrot((0, -100), 62)}
            </>
        },
        Occasion::Party => html! {
            <>
                {figure("", html! { <>{Art::SCENE_GROUND.draw()}{Art::BUNTING.put(at((0, -112)).scale(60))}</> })}
                for (guests, y) in Idea::ALL.chunks(5).zip([-34, 14, 108]) {
                    {figure("thanks", html! {
                        for (&idea, x) in guests.iter().zip(spread(guests.len(), 9 * guests.len() as i32 + 2)) {
                            {creature(idea, true, at((x, y)).scale(47))}
                        }
                    })}
                }
                {figure("", html! { <>
                    {Art::TREAT_CAKE.put(at((0, 66)).scale(48))}
                    <g transform={at((-70, 68)).scale(56)}>{Art::FOX_BODY.draw()}{Art::FOX_GIGGLING.draw()}</g>
                </> })}
                {bunny((66, 68), 58)}
                {figure("rises", Art::SCENE_HEARTS.draw())}
                {carrot((0, -110), 48)}
            </>
        },
    }
}
