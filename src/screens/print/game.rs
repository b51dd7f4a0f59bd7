//! The paper game. Every sheet prints at one scale, so the pieces fit the stones.

use carrot_game::Colour;
use carrot_rules::{Burrow, Roll, Setup, VALLEY_CARROTS};
use yew::prelude::*;

use crate::art::{Art, Point, at};
use crate::components::{
    Backdrop, Bunny, Illustration, carrots, fox_starts, rolled, use_language, view_box,
};
use crate::layout::{Meadow, Rect, Scenery};
use crate::lesson::Lesson;
use crate::text::Label;

/// Each paragraph, and the label whose picture it has.
const RULES: [(Label, Label); 7] = [
    (Label::PrintSetup, Label::AllBunnies),
    (Label::PrintTurn, Label::Lesson(Lesson::FullCell)),
    (Label::PrintHide, Label::Lesson(Lesson::Hide)),
    (Label::PrintValley, Label::Lesson(Lesson::Valley)),
    (Label::PrintFox, Label::Lesson(Lesson::FoxFace)),
    (Label::PrintSecondLap, Label::Lesson(Lesson::SecondLap)),
    (Label::PrintEnd, Label::Race),
];

/// A cross, in which faces that add up to seven are opposite.
const DIE_NET: [Point; 6] = [(0, -150), (-100, -50), (0, -50), (0, 150), (100, -50), (0, 50)];

#[component]
pub fn PaperGame() -> Html {
    let language = use_language();
    let (title, meadow) = (language.label(Label::Title), Meadow::new(1000, 920));
    html! {
        <div class="sheets">
            for (number, view) in (1_usize..).zip(quarters(&meadow)) {
                <div class="sheet quarter">
                    <div>
                        <div class="plan" aria-hidden="true">
                            for part in 1..=4_usize {
                                <b class={(part == number).then_some("this")}>{part}</b>
                            }
                        </div>
                        <h2>{format!("{} {number}", language.label(Label::PrintPart))}</h2>
                        <p>{language.label(Label::PrintJoin)}</p>
                    </div>
                    <div class="part">
                        <Backdrop scenery={Scenery::on_paper(meadow, view)} />
                        <svg viewBox={view_box(view)} aria-hidden="true">{fox_starts(&meadow)}</svg>
                    </div>
                </div>
            }
            <div class="sheet">
                <p>{language.label(Label::PrintPieces)}</p>
                <svg viewBox="0 0 1000 1160" aria-hidden="true">{pieces()}{tokens()}</svg>
            </div>
            <div class="sheet">
                <p>{language.label(Label::PrintDie)}</p>
                <svg class="yellow" viewBox="0 0 1000 1000" aria-hidden="true">
                    <g transform={at((500, 470)).scale(200)}>
                        {Art::DIE_NET.draw()}
                        for (centre, roll) in DIE_NET.into_iter().zip(Roll::FACES) {
                            <g transform={at(centre).scale(92)}>{rolled(roll)}</g>
                        }
                    </g>
                </svg>
            </div>
            <div class="sheet rules">
                <h2 class="title">{title}</h2>
                for (text, label) in RULES {
                    <div>
                        <Illustration {label} />
                        <p>{language.label(text)}</p>
                    </div>
                }
            </div>
            {super::surprises::sheet(language)}
        </div>
    }
}

/// The board takes four sheets, which makes a cell large enough for four pieces. The joins pass
/// between cells.
fn quarters(meadow: &Meadow) -> [Rect; 4] {
    let [first, .., last] = meadow.cells;
    let (width, height) = (meadow.width / 2, (first.1 + last.1) / 2);
    [(0, 0), (width, 0), (0, height), (width, height)].map(|(x, y)| Rect::new(x, y, width, height))
}

/// The most bunnies of one colour that any table needs, and the fox for each lap.
fn pieces() -> Html {
    let most = usize::from(Setup::new(2).map_or(0, |setup| setup.usual_bunnies()));
    html! {
        <>
            for number in 0..most * Colour::ALL.len() {
                {stand_up(grid(number, (44, 170), (84, 330)), Art::STAND_UP, html! { <Bunny colour={Colour::ALL[number / most]} /> })}
            }
            for (y, fox) in [(170, Art::FOX), (500, Art::FOX_FAST)] {
                {stand_up((920, y), Art::STAND_UP_WIDE, fox.draw())}
            }
        </>
    }
}

/// Enough for any game: single ones for the burrows, and bunches for the Valley.
fn tokens() -> Html {
    let singles = 2 * usize::from(Burrow::ALL.iter().map(|burrow| burrow.carrots()).sum::<u8>());
    html! {
        for number in 0..singles + 20 {
            <g transform={at(grid(number, (59, 760), (98, 98)))}>
                {Art::TOKEN.draw()}
                if number < singles {
                    {carrots(1, 27, at((0, 0)).scale(120))}
                } else {
                    {carrots(VALLEY_CARROTS, 17, at((0, 0)).scale(90))}
                }
            </g>
        }
    }
}

/// A strip that folds at the middle, with the piece on both sides.
fn stand_up(fold: Point, outline: Art, piece: Html) -> Html {
    html! {
        <g transform={at(fold)}>
            <g transform={at((0, 112))}>{piece.clone()}</g>
            <g transform={at((0, -112)).rotate(180)}>{piece.clone()}</g>
            {outline.draw()}
        </g>
    }
}

/// The point of a thing in rows of ten.
fn grid(number: usize, (x, y): Point, (across, down): Point) -> Point {
    (x + (number % 10) as i32 * across, y + (number / 10) as i32 * down)
}
