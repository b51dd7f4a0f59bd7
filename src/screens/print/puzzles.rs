//! A chapter's puzzles on paper, four to a sheet, and their answers on the last.

use carrot_game::{Colour, Destination, Scene};
use carrot_rules::{CELLS, Place, Puzzle};
use carrot_trail::Idea;
use yew::prelude::*;

use super::key::key;
use crate::art::{Art, at};
use crate::components::surprises::{things, tracks};
use crate::components::{
    Backdrop, Bunny, badge, burrow_carrots, icon, rolled, use_language, view_box,
};
use crate::layout::{BoardLayout, Needs, Scenery, Viewport, add, spots};
use crate::text::{Label, Language, Phrase};

const PER_SHEET: usize = 4;

#[derive(PartialEq, Properties)]
pub struct PaperPuzzlesProps {
    pub idea: Idea,
    pub puzzles: Vec<Puzzle>,
}

#[component]
pub fn PaperPuzzles(PaperPuzzlesProps { idea, puzzles }: &PaperPuzzlesProps) -> Html {
    let language = use_language();
    let title = language.label(Label::Chapter(*idea));
    let numbered: Vec<_> = (1_usize..).zip(puzzles).collect();
    html! {
        <div class="sheets">
            for sheet in numbered.chunks(PER_SHEET) {
                <div class="sheet">
                    <h2>{title}</h2>
                    <p>{language.label(Label::SheetsNote)}</p>
                    <div class="paper-puzzles">
                        for &(number, puzzle) in sheet {
                            {picture(number, puzzle)}
                        }
                    </div>
                    {key(sheet.iter().map(|(_, puzzle)| puzzle.start()).collect(), language)}
                </div>
            }
            <div class="sheet answers">
                <h2>{format!("{title}. {}", language.label(Label::Answers))}</h2>
                <ol>
                    for puzzle in puzzles {
                        <li>{answer(puzzle, language)}</li>
                    }
                </ol>
            </div>
        </div>
    }
}

fn picture(number: usize, puzzle: &Puzzle) -> Html {
    // A phone on its side has the lowest meadow, which leaves room for the key.
    let (start, layout) =
        (puzzle.start(), BoardLayout::new(Viewport::new(844, 390), Needs::default()));
    let (scene, meadow) = (Scene::at(&start), layout.meadow);
    let colour = |seat| if seat == Puzzle::CHILD { Colour::Red } else { Colour::Blue };
    html! {
        <figure class="red">
            <figcaption>
                <b>{number}</b>
                for &roll in start.dice() {
                    {icon(rolled(roll))}
                }
                <span>{icon(Art::CARROT_GOLDEN.draw())}</span>
                {carrot_bots::solve(&start).best}
            </figcaption>
            <div>
                <Backdrop scenery={Scenery::on_paper(meadow, meadow.bounds())} />
                <svg viewBox={view_box(meadow.bounds())} aria-hidden="true">
                    {burrow_carrots(&meadow, scene.burrows)}
                    {tracks(&meadow, scene.surprises)}
                    <g>{things(&meadow, scene.surprises)}</g>
                    {(if scene.fox_pace > 1 { Art::FOX_FAST } else { Art::FOX }).put(at(add(meadow.centre(scene.fox.cell()), (0, 30))))}
                    for (index, piece) in scene.pieces.iter().enumerate() {
                        <Bunny colour={colour(piece.seat)} transform={spots::stand(&layout, &scene, index, None, Puzzle::CHILD).0} />
                    }
                    // The answers name the cells by these numbers.
                    for cell in (1..=CELLS).filter_map(Place::new) {
                        {badge(usize::from(cell.number()), at(add(meadow.centre(cell), (36, 34))).scale(54))}
                    }
                </svg>
            </div>
        </figure>
    }
}

/// One golden play, a sentence for each move.
fn answer(puzzle: &Puzzle, language: Language) -> String {
    let mut attempt = puzzle.start();
    let solution = carrot_bots::solve(&attempt);
    let mut sentences = Vec::new();
    for &turn in &solution.line {
        if let Some((from, way)) = turn.mv.from().zip(Destination::unjudged(&attempt, turn)) {
            let [who, what] =
                [Phrase::Bunny(from), Phrase::Destination(&way)].map(|it| language.phrase(it));
            sentences.push(format!("{who} — {what}"));
        }
        attempt = attempt.play(turn).unwrap_or(attempt);
    }
    sentences.extend(solution.best.map(|best| language.phrase(Phrase::Best(best))));
    sentences.join(" ")
}
