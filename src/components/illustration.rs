//! The small pictures that explain without words: lessons, hints and house rules.

use carrot_bots::Reason;
use carrot_game::Colour;
use carrot_rules::Roll;
use yew::prelude::*;

use super::basket::{basket, carrots};
use super::bunny::{Bunny, Expression};
use super::die::rolled;
use super::later::Later;
use super::surprises::Thing;
use crate::art::{Art, at};
use crate::layout::Track;
use crate::lesson::Lesson;
use crate::text::Label;

#[derive(Clone, Copy)]
enum Part {
    Drawing(Art),
    /// Faces the other way.
    Mirrored(Art),
    /// A bunny of the player whom the picture is for.
    Mine(Expression),
    /// A bunny of the player's that hops 100 to the right.
    Hopper,
    /// A bunny of the player's that peeps out of a burrow.
    Peeper,
    /// A bunny of the colour this many after the player's.
    Other(u8, Expression),
    Die(Roll),
    Carrots(u8),
    Basket(u8),
    /// The track of a spring that leads 200 to the right, or of a slide from there.
    Leads(Thing),
}

use Expression::{Calm, Cheering, Eager, Joyful, Worried};
use Part::{Basket, Carrots, Die, Drawing, Hopper, Leads, Mine, Mirrored, Other, Peeper};

/// Parts with their `x`, `y` and scale in a box of 360 × 130, the furthest first.
type Picture = &'static [(Part, i32, i32, i32)];

const CELL: Part = Drawing(Art::STONE);
const ARROW: Part = Drawing(Art::HOP_ARROW);
const BURROW: Part = Drawing(Art::BURROW);
const TRACK: Part = Drawing(Art::FOX_TRACK);
const DOT: Part = Drawing(Art::STEP_DOT);

#[rustfmt::skip]
fn parts(label: Label) -> Picture {
    match label {
        Label::Lesson(Lesson::Race) | Label::Reason(Reason::Onward) => &[
            (Mirrored(Art::WARREN), 48, 80, 90), (Drawing(Art::VALLEY), 298, 68, 118), (DOT, 110, 112, 60), (DOT, 150, 112, 60),
            (ARROW, 150, 30, 85), (Hopper, 110, 120, 95)],
        Label::Lesson(Lesson::Pick) => &[
            (Die(Roll::Three), 38, 72, 62), (Mine(Eager), 120, 118, 110), (Drawing(Art::PAW), 132, 78, 52),
            (DOT, 205, 100, 70), (DOT, 248, 100, 70), (CELL, 312, 98, 80), (Drawing(Art::PAW), 312, 78, 52)],
        Label::Lesson(Lesson::Hide) | Label::Reason(Reason::Carrots) => &[
            (CELL, 50, 102, 70), (BURROW, 190, 72, 120), (Carrots(2), 305, 78, 125), (ARROW, 85, 32, 75), (Hopper, 50, 112, 92)],
        Label::Lesson(Lesson::Valley) | Label::Reason(Reason::Valley) => &[
            (Drawing(Art::VALLEY), 150, 68, 118), (Carrots(5), 285, 78, 100), (Hopper, 42, 120, 92)],
        Label::Lesson(Lesson::FullCell) => &[
            (CELL, 85, 100, 90), (CELL, 262, 92, 125), (Other(1, Calm), 236, 78, 72), (Other(2, Calm), 288, 78, 72),
            (Other(3, Calm), 232, 120, 72), (Other(1, Calm), 286, 120, 72), (Mirrored(Art::HOP_ARROW), 205, 42, 80), (Mine(Eager), 85, 112, 100)],
        Label::Lesson(Lesson::FoxFace) => &[
            (Die(Roll::Fox), 42, 70, 72), (Mine(Eager), 122, 116, 90), (DOT, 168, 104, 62),
            (Drawing(Art::FOX), 255, 118, 100), (TRACK, 338, 104, 120)],
        Label::Lesson(Lesson::Caught) => &[
            (Drawing(Art::FOX), 66, 120, 96), (Mine(Worried), 152, 120, 88), (ARROW, 180, 44, 72), (Basket(3), 322, 88, 66), (Mine(Joyful), 268, 120, 88)],
        Label::Lesson(Lesson::Warren) | Label::Reason(Reason::LeaveWarren) => &[
            (Drawing(Art::FOX), 54, 118, 80), (TRACK, 118, 108, 90), (Mirrored(Art::WARREN), 188, 76, 105), (Hopper, 222, 122, 88)],
        Label::Lesson(Lesson::SecondLap) | Label::HungryFox => &[
            (CELL, 205, 102, 68), (CELL, 305, 102, 68), (Drawing(Art::FOX_FAST), 84, 122, 108), (ARROW, 135, 62, 70), (ARROW, 220, 62, 82)],
        Label::Lesson(Lesson::NoBunnies) => &[
            (BURROW, 56, 76, 100), (Peeper, 56, 110, 56), (Die(Roll::Fox), 166, 60, 70), (Drawing(Art::PAW), 176, 76, 52), (Drawing(Art::FOX), 290, 118, 96)],
        Label::Lesson(Lesson::SleepyFox) => &[
            (CELL, 85, 100, 90), (CELL, 268, 100, 100), (Drawing(Art::FOX_SLEEPY), 268, 116, 100), (Mirrored(Art::HOP_ARROW), 205, 42, 80), (Mine(Eager), 85, 112, 100)],
        Label::Lesson(Lesson::EmptyBurrow) | Label::Reason(Reason::Shelter) => &[
            (Drawing(Art::FOX), 66, 120, 92), (BURROW, 255, 70, 125), (Peeper, 255, 110, 66), (Drawing(Art::HEART), 326, 34, 60)],
        Label::Lesson(Lesson::Treat) | Label::Reason(Reason::Treat) => &[
            (CELL, 70, 100, 84), (CELL, 185, 100, 84), (Drawing(Art::TREAT), 192, 94, 80), (Basket(1), 312, 86, 76), (ARROW, 100, 34, 70), (Hopper, 70, 112, 92)],
        Label::Lesson(Lesson::Mushroom) | Label::Reason(Reason::Mushroom) => &[
            (CELL, 80, 104, 78), (CELL, 180, 110, 62), (CELL, 280, 104, 78), (Leads(Thing::Mushroom), 80, 104, 100),
            (Drawing(Art::MUSHROOM), 80, 100, 78), (Mine(Cheering), 176, 64, 64)],
        Label::Lesson(Lesson::Slide) => &[
            (CELL, 80, 104, 78), (CELL, 180, 110, 62), (CELL, 280, 104, 78), (Leads(Thing::Slide), 80, 104, 100),
            (Drawing(Art::SLIDE), 280, 100, 78), (Mine(Cheering), 184, 60, 60)],
        Label::Reason(Reason::RicherAhead) => &[
            (BURROW, 125, 42, 62), (Carrots(4), 295, 76, 115), (ARROW, 165, 62, 72), (Hopper, 42, 124, 88)],
        Label::Reason(Reason::Escape) => &[
            (Drawing(Art::FOX), 70, 120, 96), (ARROW, 215, 30, 85), (Hopper, 190, 122, 95)],
        Label::Reason(Reason::CatchUp) => &[
            (Mine(Eager), 300, 120, 95), (ARROW, 150, 36, 95), (Hopper, 60, 120, 95)],
        Label::Reason(Reason::Stuck) => &[
            (Drawing(Art::CLOUD), 110, 55, 95), (Mine(Worried), 225, 120, 105)],
        Label::Warning | Label::OnlyWay => &[
            (Mine(Worried), 62, 120, 100), (ARROW, 100, 50, 75), (Drawing(Art::WARNING), 215, 70, 105), (Mirrored(Art::FOX), 312, 118, 76)],
        Label::FirstTakes => &[
            (BURROW, 180, 72, 110), (Mine(Cheering), 80, 120, 95), (Carrots(2), 26, 84, 85), (Other(1, Calm), 290, 120, 95)],
        Label::EachTakes => &[
            (BURROW, 180, 72, 110), (Mine(Cheering), 88, 120, 95), (Carrots(2), 28, 84, 85), (Other(1, Cheering), 272, 120, 95), (Carrots(2), 332, 84, 85)],
        Label::SleepyFox => &[
            (CELL, 270, 102, 68), (Drawing(Art::FOX_SLEEPY), 125, 122, 108), (ARROW, 195, 62, 72)],
        Label::Race => &[
            (Mine(Cheering), 45, 124, 95), (Drawing(Art::CROWN), 45, 124, 95), (Basket(10), 125, 80, 85), (Other(1, Calm), 235, 124, 95), (Basket(3), 312, 80, 85)],
        Label::Lesson(Lesson::Team) | Label::Team => &[
            (Mine(Cheering), 70, 124, 100), (Basket(15), 180, 72, 110), (Other(1, Cheering), 290, 124, 100)],
        Label::Gentle => &[
            (Drawing(Art::MOON), 92, 36, 84), (Drawing(Art::FOX_SLEEPY), 156, 124, 112), (Mine(Joyful), 268, 124, 105)],
        Label::Classic => &[
            (Drawing(Art::FOX), 128, 124, 112), (Drawing(Art::DUST), 216, 114, 56), (Mine(Eager), 266, 112, 105)],
        Label::Together => &[
            (Mine(Cheering), 98, 124, 105), (Other(1, Cheering), 262, 124, 105), (Basket(10), 180, 80, 90)],
        Label::AllBunnies => &[
            (Mine(Calm), 50, 118, 95), (Mine(Calm), 115, 118, 95), (Mine(Calm), 180, 118, 95), (Mine(Calm), 245, 118, 95), (Mine(Calm), 310, 118, 95)],
        Label::FewBunnies => &[
            (Mine(Calm), 145, 118, 95), (Mine(Calm), 215, 118, 95)],
        _ => &[],
    }
}

#[derive(PartialEq, Properties)]
pub struct IllustrationProps {
    /// The sentence that it goes with.
    pub label: Label,
    /// That of the player whom it is for.
    #[prop_or_default]
    pub colour: Colour,
    /// The [`Later`] stage at which its parts begin to come, two at a time; with 0, all at once.
    #[prop_or_default]
    pub stage: u32,
}

#[component]
pub fn Illustration(&IllustrationProps { label, colour, stage }: &IllustrationProps) -> Html {
    html! {
        <svg class="picture" viewBox="0 0 360 130" aria-hidden="true">
            <g class={colour.word()}>
                for (number, &(part, x, y, scale)) in (0..).zip(parts(label)) {
                    <g transform={at((x, y)).scale(scale)}>
                        <Later stage={if stage > 0 { stage + number / 2 } else { 0 }}>{draw(part, colour)}</Later>
                    </g>
                }
            </g>
        </svg>
    }
}

fn draw(part: Part, colour: Colour) -> Html {
    match part {
        Drawing(art) => art.draw(),
        Mirrored(art) => html! { <use href={art} transform="scale(-1 1)" /> },
        Mine(expression) => html! { <Bunny {colour} {expression} /> },
        Hopper => html! { <g class="hopper"><Bunny {colour} expression={Eager} /></g> },
        Peeper => html! { <Bunny {colour} expression={Joyful} peeping=true /> },
        Other(after, expression) => {
            let colour = Colour::ALL[(colour as usize + usize::from(after)) % Colour::ALL.len()];
            html! { <Bunny {colour} {expression} /> }
        }
        Die(roll) => rolled(roll),
        Carrots(count) => carrots(count, 27, at((0, 0))),
        Leads(Thing::Slide) => {
            Thing::Slide.track(Track([(200, -10), (150, -62), (20, -84), (4, -28)]))
        }
        Leads(thing) => thing.track(Track([(0, -10), (30, -84), (180, -84), (196, -28)])),
        Basket(count) => basket(count, at((0, 0))),
    }
}
