//! The paper game's sheet of things to lay on the stones.

use carrot_rules::{MAX_SPRINGS, MAX_TREATS};
use yew::prelude::*;

use crate::art::{Art, at};
use crate::components::{Illustration, badge};
use crate::lesson::Lesson;
use crate::text::{Label, Language};

/// Each paragraph, and the lesson whose picture it has.
const RULES: [(Label, Lesson); 3] = [
    (Label::PrintTreats, Lesson::Treat),
    (Label::PrintSprings, Lesson::Mushroom),
    (Label::PrintSpringLimits, Lesson::Slide),
];

/// A row of treats, then a row of mushrooms and one of slides. Each spring has a number, and an
/// arrow with the same number marks where it leads.
pub fn sheet(language: Language) -> Html {
    html! {
        <div class="sheet rules">
            <h2>{language.label(Label::PrintSurprises)}</h2>
            <svg viewBox="0 0 1000 440" aria-hidden="true">
                for column in 0..MAX_TREATS {
                    {token(column, 0, Art::TREAT.put(at((-3, 3)).scale(86)), None)}
                }
                for (row, art, class) in [(1, Art::MUSHROOM, "track"), (2, Art::SLIDE, "track icy")] {
                    for pair in 0..MAX_SPRINGS {
                        {token(2 * pair, row, art.put(at((0, 4)).scale(88)), Some(pair + 1))}
                        {token(2 * pair + 1, row, html! { <use {class} href={Art::TRACK_END} transform={at((0, 6)).rotate(90).scale(140)} /> }, Some(pair + 1))}
                    }
                }
            </svg>
            for (text, lesson) in RULES {
                <div>
                    <Illustration label={Label::Lesson(lesson)} />
                    <p>{language.label(text)}</p>
                </div>
            }
        </div>
    }
}

fn token(column: usize, row: i32, picture: Html, number: Option<usize>) -> Html {
    html! {
        <g transform={at((70 + 127 * column as i32, 90 + 127 * row)).scale(130)}>
            {Art::TOKEN.draw()}
            {picture}
            if let Some(number) = number {
                {badge(number, at((-32, -32)).scale(32))}
            }
        </g>
    }
}
