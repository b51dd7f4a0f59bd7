//! The board in words, exactly as it is being shown.

use carrot_game::{Phase, PuzzleSession, Scene, Session, Spot};
use carrot_rules::{CELLS, Place, Position, Puzzle, Seat, Surprises};

use super::cast::Cast;
use super::log::result;
use crate::text::{Label, Language, Phrase};

/// `end` is where a game that is over has ended.
pub fn describe(session: &dyn Session, end: Option<&Position>, cast: &Cast) -> String {
    let (scene, say) = (session.scene(), |phrase: Phrase| cast.language.phrase(phrase));
    let mut sentences = Vec::new();
    match session.phase() {
        Phase::Over => sentences.extend(end.map(|end| result(end, cast))),
        Phase::Feast { .. } => {}
        phase => {
            sentences.push(say(Phrase::Turn { who: &cast.name(session.flow().seat()) }));
            sentences.extend(phase.die().map(|roll| say(Phrase::Rolled(roll))));
        }
    }
    sentences.push(fox_and_burrows(scene, cast));
    sentences.extend(scene.setup.seats().map(|seat| standing(scene, seat, cast)));
    sentences.join(" ")
}

pub fn describe_puzzle(puzzle: &PuzzleSession, cast: &Cast) -> String {
    let (scene, say) = (puzzle.scene(), |phrase: Phrase| cast.language.phrase(phrase));
    let first = match puzzle.ending() {
        Some(ending) => Phrase::Label(Label::Ending(ending)),
        None => Phrase::Dice(&puzzle.attempt().dice()[puzzle.used()..]),
    };
    let mut sentences =
        vec![say(first), fox_and_burrows(scene, cast), standing(scene, Puzzle::CHILD, cast)];
    let friends = places(scene, Puzzle::FRIENDS);
    sentences.extend((!friends.is_empty()).then(|| say(Phrase::Friends(&friends))));
    sentences.join(" ")
}

fn fox_and_burrows(scene: &Scene, cast: &Cast) -> String {
    let (fox, pace) = (scene.fox.cell(), scene.fox_pace);
    let board = cast.language.phrase(Phrase::Board { fox, pace, burrows: scene.burrows });
    [board]
        .into_iter()
        .chain(surprises(scene.surprises, cast.language))
        .collect::<Vec<_>>()
        .join(" ")
}

/// A sentence for each treat and each spring.
pub fn surprises(surprises: Surprises, language: Language) -> impl Iterator<Item = String> {
    let phrases =
        surprises.treats().map(Phrase::Treat).chain(surprises.springs().map(Phrase::Spring));
    phrases.map(move |phrase| language.phrase(phrase))
}

fn standing(scene: &Scene, seat: Seat, cast: &Cast) -> String {
    let (who, carrots) = (&cast.name(seat), scene.scores[seat.index()]);
    cast.language.phrase(Phrase::Standing { who, carrots, places: &places(scene, seat) })
}

/// How many of a seat's bunnies are at each place that has any.
fn places(scene: &Scene, seat: Seat) -> Vec<(u8, Place)> {
    let count = |place| (scene.count(seat, |spot| spot == Spot::Place(place)), place);
    (0..=CELLS).filter_map(Place::new).map(count).filter(|&(count, _)| count > 0).collect()
}
