//! The small pictures that explain without words: lessons, hints and house rules.

use carrot_bots::Reason;
use carrot_rules::Roll;
use yew::prelude::*;

use super::art::{self, Mood};
use super::{list, slot};
use crate::state::Lesson;
use crate::state::save::Colour;
use crate::text::Label;

#[derive(Clone, Copy)]
enum Part {
    Art(&'static str),
    /// Faces left.
    Back(&'static str),
    /// A bunny of the player whom the picture is for.
    Mine(Mood),
    /// A bunny of the player's that hops 100 to the right.
    Hopper,
    /// A bunny of the colour this many after the player's.
    Other(u8, Mood),
    Die(Roll),
    Carrots(u8),
    Basket(u8),
}

use Mood::{Calm, Cheering, Eager, Joyful, Worried};
use Part::{Art, Back, Basket, Carrots, Die, Hopper, Mine, Other};

/// Parts with their `x`, `y` and scale in a box of 360 × 130, the furthest first.
type Picture = &'static [(Part, i16, i16, i16)];

const STONE: Part = Art("#stone");
const ARROW: Part = Art("#hop-arrow");
const BURROW: Part = Art("#burrow");
const TRACK: Part = Art("#fox-track");
const PRINTS: Part = Art("#footprint");

#[rustfmt::skip]
fn parts(label: Label) -> Picture {
    match label {
        Label::Lesson(Lesson::Goal) | Label::Reason(Reason::Onward) => &[
            (Art("#warren"), 48, 80, 90), (Art("#valley"), 298, 68, 118), (PRINTS, 110, 112, 60), (PRINTS, 150, 112, 60),
            (ARROW, 150, 30, 85), (Hopper, 110, 120, 95)],
        Label::Lesson(Lesson::Pick) => &[
            (Die(Roll::Three), 38, 72, 62), (Mine(Eager), 120, 118, 110), (Art("#paw"), 132, 78, 52),
            (PRINTS, 205, 100, 70), (PRINTS, 248, 100, 70), (STONE, 312, 98, 80), (Art("#paw"), 312, 78, 52)],
        Label::Lesson(Lesson::Hide) | Label::Reason(Reason::Carrots) => &[
            (STONE, 50, 102, 70), (BURROW, 190, 72, 120), (Carrots(2), 305, 78, 125), (ARROW, 85, 32, 75), (Hopper, 50, 112, 92)],
        Label::Lesson(Lesson::Valley) | Label::Reason(Reason::Valley) => &[
            (Art("#valley"), 150, 68, 118), (Carrots(5), 285, 78, 100), (Hopper, 42, 120, 92)],
        Label::Lesson(Lesson::FullCell) => &[
            (STONE, 85, 100, 90), (STONE, 262, 92, 125), (Other(1, Calm), 236, 78, 72), (Other(2, Calm), 288, 78, 72),
            (Other(3, Calm), 232, 120, 72), (Other(1, Calm), 286, 120, 72), (Back("#hop-arrow"), 205, 42, 80), (Mine(Eager), 85, 112, 100)],
        Label::Lesson(Lesson::FoxFace) => &[
            (Die(Roll::Fox), 42, 70, 72), (Mine(Eager), 122, 116, 90), (PRINTS, 168, 104, 62),
            (Art("#fox"), 255, 118, 100), (TRACK, 338, 104, 120)],
        Label::Lesson(Lesson::Tagged) => &[
            (Art("#fox"), 66, 120, 96), (Mine(Worried), 152, 120, 88), (ARROW, 180, 44, 72), (Basket(3), 322, 88, 66), (Mine(Joyful), 268, 120, 88)],
        Label::Lesson(Lesson::Warren) | Label::Reason(Reason::LeaveWarren) => &[
            (Art("#fox"), 54, 118, 80), (TRACK, 118, 108, 90), (Art("#warren"), 188, 76, 105), (Hopper, 222, 122, 88)],
        Label::Lesson(Lesson::SecondLap) | Label::HungryFox => &[
            (STONE, 205, 102, 68), (STONE, 305, 102, 68), (Art("#fox-fast"), 84, 122, 108), (ARROW, 135, 62, 70), (ARROW, 220, 62, 82)],
        Label::Lesson(Lesson::NoBunnies) => &[
            (BURROW, 56, 76, 100), (Mine(Joyful), 56, 122, 70), (Die(Roll::Fox), 166, 60, 70), (Art("#paw"), 176, 76, 52), (Art("#fox"), 290, 118, 96)],
        Label::Reason(Reason::Shelter) => &[
            (Art("#fox"), 66, 120, 92), (BURROW, 255, 70, 125), (Mine(Joyful), 255, 124, 82), (Art("#sun"), 330, 30, 52)],
        Label::Reason(Reason::RicherAhead) => &[
            (BURROW, 125, 42, 62), (Carrots(4), 295, 76, 115), (ARROW, 165, 62, 72), (Hopper, 42, 124, 88)],
        Label::Reason(Reason::Escape) => &[
            (Art("#fox"), 70, 120, 96), (ARROW, 215, 30, 85), (Hopper, 190, 122, 95)],
        Label::Reason(Reason::CatchUp) => &[
            (Mine(Eager), 300, 120, 95), (ARROW, 150, 36, 95), (Hopper, 60, 120, 95)],
        Label::Reason(Reason::Stuck) => &[
            (Art("#cloud"), 110, 55, 95), (Mine(Worried), 225, 120, 105)],
        Label::Warning => &[
            (Mine(Worried), 62, 120, 100), (ARROW, 100, 50, 75), (Art("#warning"), 215, 70, 105), (Back("#fox"), 312, 118, 76)],
        Label::FirstTakes => &[
            (BURROW, 180, 72, 110), (Mine(Cheering), 80, 120, 95), (Carrots(2), 26, 84, 85), (Other(1, Calm), 290, 120, 95)],
        Label::EachTakes => &[
            (BURROW, 180, 72, 110), (Mine(Cheering), 88, 120, 95), (Carrots(2), 28, 84, 85), (Other(1, Cheering), 272, 120, 95), (Carrots(2), 332, 84, 85)],
        Label::SleepyFox => &[
            (STONE, 270, 102, 68), (Art("#fox-sleepy"), 125, 122, 108), (ARROW, 195, 62, 72)],
        Label::Race => &[
            (Mine(Cheering), 45, 124, 95), (Art("#crown"), 45, 124, 95), (Basket(10), 125, 80, 85), (Other(1, Calm), 235, 124, 95), (Basket(3), 312, 80, 85)],
        Label::Team => &[
            (Mine(Cheering), 70, 124, 100), (Basket(15), 180, 72, 110), (Other(1, Cheering), 290, 124, 100)],
        Label::AllBunnies => &[
            (Mine(Calm), 50, 118, 95), (Mine(Calm), 115, 118, 95), (Mine(Calm), 180, 118, 95), (Mine(Calm), 245, 118, 95), (Mine(Calm), 310, 118, 95)],
        Label::FewBunnies => &[
            (Mine(Calm), 145, 118, 95), (Mine(Calm), 215, 118, 95)],
        _ => &[],
    }
}

/// The picture that goes with a sentence, drawn for the player of this colour.
pub fn picture(label: Label, colour: Colour) -> Html {
    unfinished(label, colour, usize::MAX)
}

pub fn count_parts(label: Label) -> usize {
    parts(label).len()
}

/// A [`picture`] with only its first `drawn` parts.
pub fn unfinished(label: Label, colour: Colour, drawn: usize) -> Html {
    let draw = |&(part, x, y, scale): &(Part, i16, i16, i16)| {
        let layers = match part {
            Art(drawing) => vec![art::plain(drawing)],
            Back(drawing) => vec![art::styled("mirrored", art::plain(drawing))],
            Mine(mood) => vec![art::bunny(colour, mood)],
            Hopper => vec![art::styled("hopper", art::bunny(colour, Eager))],
            Other(after, mood) => vec![art::bunny(
                Colour::ALL[(colour as usize + usize::from(after)) % Colour::ALL.len()],
                mood,
            )],
            Die(roll) => art::die(roll),
            Carrots(count) => vec![art::carrots(count, (0, 0), 100, 27)],
            Basket(carrots) => art::basket(carrots),
        };
        art::group((x, y), scale, layers)
    };
    let parts =
        (0..).zip(parts(label)).map(|(number, part)| slot((number < drawn).then(|| draw(part))));
    art::picture("picture", "0 0 360 130", art::styled(colour.word(), list(parts)))
}
