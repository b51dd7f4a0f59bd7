//! The key under a sheet's puzzles. It explains what is on that sheet, and nothing else.

use carrot_game::Colour;
use carrot_rules::{Attempt, Burrow, Place, Roll};
use yew::prelude::*;

use crate::art::{Art, at};
use crate::components::{Bunny, carrots, face, icon};
use crate::lesson::Lesson;
use crate::text::{Label, Language};

type IsIn = fn(&Attempt) -> bool;

/// What each entry says, and whether a puzzle has its thing.
const ENTRIES: [(Label, IsIn); 14] = [
    (Label::KeyBunny, |_| true),
    (Label::KeyGolden, |_| true),
    (Label::KeyBurrow, |_| true),
    (Label::KeyValley, |_| true),
    (Label::KeyEmptyBurrow, |start| Burrow::ALL.iter().any(|&it| start.carrots_in(it) == 0)),
    (Label::KeyWarren, |start| start.bunnies().in_play().any(|place| place == Place::WARREN)),
    (Label::KeyFriends, |start| start.friends().in_play().next().is_some()),
    (Label::KeyFox, |start| start.fox_pace() == 1),
    (Label::KeyFoxFace, |start| start.dice().contains(&Roll::Fox)),
    (Label::KeyFastFox, |start| start.fox_pace() > 1),
    (Label::KeyFoxAtWarren, fox_reaches_warren),
    (Label::Lesson(Lesson::Treat), |start| start.surprises().treats().next().is_some()),
    (Label::Lesson(Lesson::Mushroom), |start| start.surprises().springs().any(|it| !it.is_slide())),
    (Label::Lesson(Lesson::Slide), |start| start.surprises().springs().any(|it| it.is_slide())),
];

fn fox_reaches_warren(start: &Attempt) -> bool {
    let faces = start.dice().iter().filter(|&&roll| roll == Roll::Fox).count();
    start.fox_pace() == 1
        && start.fox_moves_to(Place::WARREN).is_some_and(|moves| usize::from(moves) <= faces)
}

pub fn key(starts: Vec<Attempt>, language: Language) -> Html {
    html! {
        <div class="key">
            for (label, is_in) in ENTRIES {
                if starts.iter().any(is_in) {
                    <div>{icon(picture(label))}<p>{language.label(label)}</p></div>
                }
            }
        </div>
    }
}

fn picture(label: Label) -> Html {
    let drawing = |art: Art, point, scale| art.put(at(point).scale(scale));
    let bunny =
        |colour, point, scale| html! { <Bunny {colour} transform={at(point).scale(scale)} /> };
    let [back, front] = match label {
        Label::KeyBunny => [Html::default(), bunny(Colour::Red, (0, 48), 100)],
        Label::KeyGolden => [Html::default(), drawing(Art::CARROT_GOLDEN, (0, 0), 100)],
        Label::KeyBurrow => {
            [carrots(2, 27, at((0, -22)).scale(70)), drawing(Art::BURROW, (0, 16), 100)]
        }
        Label::KeyValley => [Html::default(), drawing(Art::VALLEY_LAND, (0, 0), 24)],
        Label::KeyEmptyBurrow => [Html::default(), drawing(Art::BURROW, (0, 0), 100)],
        Label::KeyWarren => {
            [drawing(Art::WARREN_HILL, (0, 0), 26), bunny(Colour::Red, (0, 40), 60)]
        }
        Label::KeyFriends => {
            [bunny(Colour::Blue, (-24, 40), 85), bunny(Colour::Blue, (24, 44), 85)]
        }
        Label::KeyFoxFace => [drawing(Art::DIE, (0, 0), 90), drawing(face(Roll::Fox), (0, 0), 90)],
        Label::KeyFastFox => [Html::default(), drawing(Art::FOX_FAST, (0, 42), 80)],
        Label::KeyFoxAtWarren => {
            [drawing(Art::WARREN_HILL, (4, -12), 24), drawing(Art::FOX, (-14, 48), 58)]
        }
        Label::Lesson(Lesson::Treat) => [Html::default(), drawing(Art::TREAT, (0, 0), 100)],
        Label::Lesson(Lesson::Mushroom) => [Html::default(), drawing(Art::MUSHROOM, (0, 0), 100)],
        Label::Lesson(Lesson::Slide) => [Html::default(), drawing(Art::SLIDE, (0, 0), 100)],
        _ => [Html::default(), drawing(Art::FOX, (0, 42), 80)],
    };
    html! { <>{back}{front}</> }
}
