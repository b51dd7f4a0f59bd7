//! What a puzzle is played for: a row of carrot shapes to fill, and someone who waits for help.

use carrot_rules::Puzzle;
use yew::prelude::*;

use crate::art::{Art, at};
use crate::components::{Area, Trouble, use_language, use_layout, view_box};
use crate::layout::{Rect, SeatLayout, Seating};
use crate::text::Phrase;

/// The room of one carrot.
const CARROT: (i32, i32) = (32, 62);

#[derive(PartialEq, Properties)]
pub struct GoalProps {
    /// The carrots of a golden ending.
    pub best: u8,
    pub gathered: u8,
    pub trouble: Option<Trouble>,
}

#[component]
pub fn Goal(&GoalProps { best, gathered, trouble }: &GoalProps) -> Html {
    let (layout, name) = (use_layout(), use_language().phrase(Phrase::Best(best)));
    let seat = Puzzle::FRIENDS.index();
    let mut room = SeatLayout::new(&layout, 2, seat, seat).plot;
    let is_column = layout.seating == Seating::Sides;
    let (view, feet, things) = if is_column {
        ("-64 -256 128 264", (0, -116), (0, 0))
    } else {
        ("-120 -140 232 148", (-66, 2), (46, 0))
    };
    let home = if is_column {
        room.cut_bottom(room.height * 3 / 5)
    } else {
        // The middle of the row, where the two seats of a game have their dice.
        let die = layout.frame.units(layout.die);
        let mut home = room.cut_left(die);
        home.cut_left(-die);
        home.cut_top(-die / 6);
        home
    };
    let count = i32::from(best);
    // They stand in fives, which is what the Valley pays, unless other rows make them larger.
    let row = match count {
        ..=9 if is_column => 3,
        _ if is_column => 4,
        6 | 11 | 12 => 6,
        _ => 5,
    };
    let tray = Rect::new(0, 0, count.min(row) * CARROT.0, (count + row - 1) / row * CARROT.1)
        .inset(-10, -6);
    let Rect { x, y, width, height } = tray;
    let art = |number| if number < i32::from(gathered) { Art::CARROT } else { Art::CARROT_WANTED };
    html! {
        <>
            <Area class="goal" rect={room}>
                <svg viewBox={view_box(tray)} role="img" aria-label={name} data-testid="goal">
                    <rect x={x.to_string()} y={y.to_string()} width={width.to_string()} height={height.to_string()} rx="22" />
                    for number in 0..count {
                        {art(number).put(at((number % row * CARROT.0 + 16, number / row * CARROT.1 + 33)).scale(92))}
                    }
                </svg>
            </Area>
            if let Some(trouble) = trouble {
                <Area class="goal" rect={home}><svg viewBox={view} aria-hidden="true">{trouble.arranged(feet, things)}</svg></Area>
            }
        </>
    }
}
