//! The end: a feast in the Valley for every bunny, tagged or not, and the carrots counted out.

use carrot_rules::Seat;
use yew::prelude::*;

use crate::state::game::{Game, Phase, Spot};
use crate::state::save::Colour;
use crate::state::{Tap, result};
use crate::text::Label;
use crate::view::art::{self, Mood};
use crate::view::{Ui, block, list, paragraph};

pub fn feast(ui: &Ui, game: &Game) -> Html {
    let over = matches!(game.phase, Phase::Over);
    let winners: Vec<Seat> =
        game.position().winners().into_iter().flatten().filter(|_| over).collect();
    let layers = vec![
        art::plain("#feast"),
        guests(game, &winners),
        art::plain("#feast-table"),
        treats(game),
        tally(game, &winners),
    ];
    let mut parts = vec![art::picture("feast-scene", "0 0 1000 1000", layers)];
    if over {
        parts.push(podium(game, &winners));
        parts.push(confetti(if winners.is_empty() { 0 } else { 14 }));
        parts.push(paragraph("result", result(game, ui.state.settings.language)));
        if game.script.is_none() {
            parts.push(
                ui.button(Tap::Again, Label::Again)
                    .id("again")
                    .class("round go again")
                    .first(true)
                    .icon("#icon-again"),
            );
        }
    }
    block("feast", parts)
}

/// Two rows at the table, in an order that differs from game to game.
fn guests(game: &Game, winners: &[Seat]) -> Html {
    let mut pieces = game.scene.pieces.clone();
    for last in 1..pieces.len() {
        pieces.swap(last, game.save.dice.occasion(last, last + 1));
    }
    let places = art::spread(pieces.len(), (690 / pieces.len().max(1) as i16).min(90)).enumerate();
    let mut rows = [Vec::new(), Vec::new()];
    for ((number, x), piece) in places.zip(&pieces) {
        let mood = if winners.contains(&piece.seat) { Mood::Cheering } else { Mood::Joyful };
        let row = number % 2;
        rows[row].push(art::bunny_at(
            game.save.look(piece.seat).colour,
            mood,
            (500 + x, [420, 486][row]),
            105,
        ));
    }
    art::styled("", rows.concat())
}

fn treats(game: &Game) -> Html {
    const TREATS: [&str; 4] = ["#treat-cake", "#treat-pie", "#treat-juice", "#treat-soup"];
    let pick = |question: usize, choices| game.save.dice.occasion(20 + question, choices);
    let first = pick(0, TREATS.len());
    let dishes = art::spread(3 + pick(1, 2), 190).enumerate().map(|(number, x): (usize, i16)| {
        art::at(TREATS[(first + number) % TREATS.len()], (500 + x, 540), 72)
    });
    let visitor = ["#fox-sleepy", "#fox", "#fox-fast", "#treat-balloons"][pick(2, 4)];
    let balloons = art::at("#treat-balloons", (915, 470), 105);
    art::styled("", vec![list(dishes), balloons, art::at(visitor, (92, 440), 88)])
}

/// A row for each seat: its carrots one by one, their number, and how many bunnies got to safety.
fn tally(game: &Game, winners: &[Seat]) -> Html {
    let setup = game.position().setup();
    let most = game.scene.scores.into_iter().max().unwrap_or(0);
    let gap = (340 / i16::from(most.max(1))).min(36);
    let rows = setup
        .seats()
        .zip(art::spread(setup.players(), (370 / setup.players() as i16).min(140)))
        .map(|(seat, y)| {
            let (score, colour) = (game.score(seat), game.save.look(seat).colour);
            let carrot =
                |number| art::turned("#carrot", (160 + gap * i16::from(number), 0), 112, 8);
            let mut row = vec![art::bunny_at(colour, Mood::Joyful, (92, 42), 90)];
            row.extend((0..score).map(carrot));
            row.push(art::numeral(score.into(), (540, 0), 115));
            row.push(art::at("#burrow", (660, -8), 76));
            let saved = art::spread(game.scene.count(seat, Spot::is_safe), 27);
            row.extend(saved.map(|x| art::bunny_at(colour, Mood::Joyful, (660 + x, 42), 50)));
            row.extend(winners.contains(&seat).then(|| art::at("#crown", (92, 42), 90)));
            art::group((0, 772 + y), 100, row)
        });
    art::styled("", list(rows))
}

fn podium(game: &Game, winners: &[Seat]) -> Html {
    let crowned = winners.iter().zip(art::spread(winners.len(), 125)).map(|(&seat, x)| {
        art::group(
            (x, 0),
            165,
            vec![art::bunny(game.save.look(seat).colour, Mood::Cheering), art::plain("#crown")],
        )
    });
    block("podium", art::picture("", "-270 -180 540 190", list(crowned)))
}

fn confetti(count: usize) -> Html {
    let piece = |number: usize| {
        block(Colour::ALL[number % Colour::ALL.len()].word(), art::icon("#confetti"))
    };
    block("confetti", list((0..count).map(piece)))
}
