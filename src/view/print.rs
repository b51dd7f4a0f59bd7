//! The paper game. A sheet's 1000 units print 190 mm wide, to fit A4 and Letter alike.

use carrot_rules::{Burrow, MAX_PLAYERS, Roll, Setup, VALLEY_CARROTS};
use yew::prelude::*;

use super::art::{self, Mood};
use super::spots::Point;
use super::{Ui, block, list, paragraph, pictures};
use crate::state::Lesson;
use crate::state::save::Colour;
use crate::text::Label;

pub fn sheets(ui: &Ui) -> Html {
    let title = || html! { <h2 class="title">{ui.label(Label::Title)}</h2> };
    let note = |label| paragraph("", ui.label(label));
    let mut rules = vec![title()];
    for (text, lesson) in [
        (Label::PrintSetup, Lesson::Goal),
        (Label::PrintTurn, Lesson::Hide),
        (Label::PrintFox, Lesson::SecondLap),
        (Label::PrintEnd, Lesson::Valley),
    ] {
        rules.push(block("", vec![pictures::picture(lesson.label(), Colour::Red), note(text)]));
    }
    let sheets = vec![
        block(
            "sheet",
            vec![title(), art::picture("meadow", "-20 -20 1040 1040", art::plain("#scenery"))],
        ),
        block("sheet", vec![note(Label::PrintPieces), art::picture("", "0 0 1000 1160", pieces())]),
        block("sheet", vec![note(Label::PrintDie), art::picture("", "0 0 1000 1000", die_net())]),
        block("sheet rules", rules),
    ];
    block("sheets", sheets)
}

/// The most bunnies of one colour that any table needs, the fox, and carrots for any game.
fn pieces() -> Vec<Html> {
    let most = usize::from(Setup::new(2).map_or(0, |setup| setup.usual_bunnies()));
    let mut pieces = Vec::new();
    for number in 0..most * MAX_PLAYERS {
        let bunny = art::bunny(Colour::ALL[number / most], Mood::Calm);
        pieces.push(stand_up(grid(number, 10, (50, 170), (84, 330)), "#stand-up", bunny));
    }
    pieces.push(stand_up((926, 170), "#stand-up-wide", art::plain("#fox")));
    pieces.push(stand_up((926, 500), "#stand-up-wide", art::plain("#fox-fast")));
    let in_burrows: u8 = Burrow::ALL.iter().map(|burrow| burrow.carrots()).sum();
    let (singles, bunches) = (2 * usize::from(in_burrows), 20);
    for number in 0..singles + bunches {
        let carrots = if number < singles {
            art::carrots(1, (0, 0), 120, 0)
        } else {
            art::carrots(VALLEY_CARROTS, (0, 0), 90, 17)
        };
        pieces.push(art::group(
            grid(number, 10, (59, 760), (98, 98)),
            100,
            vec![art::plain("#token"), carrots],
        ));
    }
    pieces
}

/// A strip that folds at the middle, with the piece on both sides.
fn stand_up(fold: Point, outline: &'static str, piece: Html) -> Html {
    let side = art::group((0, 112), 100, piece);
    art::group(fold, 100, vec![art::plain(outline), side.clone(), art::styled("upside-down", side)])
}

fn die_net() -> Vec<Html> {
    /// A cross, in which faces that add up to seven are opposite.
    const NET: [Point; 6] = [(0, -150), (-100, -50), (0, -50), (0, 150), (100, -50), (0, 50)];
    let faces = NET
        .into_iter()
        .zip(Roll::FACES)
        .map(|(centre, roll)| art::group(centre, 92, art::die(roll)));
    vec![art::group(
        (500, 470),
        200,
        vec![art::plain("#die-net"), art::styled("yellow", list(faces))],
    )]
}

fn grid(number: usize, columns: usize, (x, y): Point, (across, down): Point) -> Point {
    (x + (number % columns) as i16 * across, y + (number / columns) as i16 * down)
}
