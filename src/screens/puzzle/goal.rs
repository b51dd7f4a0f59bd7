//! What a puzzle is played for: a row of carrot shapes to fill, and someone who waits for help.

use carrot_rules::Puzzle;
use yew::prelude::*;

use crate::art::{Art, at};
use crate::components::{Area, Trouble, use_language, use_layout, view_box};
use crate::layout::{Rect, SeatLayout, Seating};
use crate::text::Phrase;

/// The room of one carrot. They stand in fives, which is what the Valley pays.
const CARROT: (i32, i32) = (32, 62);
const ROW: i32 = 5;

#[derive(PartialEq, Properties)]
pub struct GoalProps {
    /// The carrots of a golden ending.
    pub best: u8,
    pub gathered: u8,
    /// It stands where a game has its die.
    pub trouble: Option<Trouble>,
}

#[component]
pub fn Goal(&GoalProps { best, gathered, trouble }: &GoalProps) -> Html {
    let (layout, name) = (use_layout(), use_language().phrase(Phrase::Best(best)));
    let seat = Puzzle::FRIENDS.index();
    let SeatLayout { plot: mut room, die, .. } = SeatLayout::new(&layout, 2, seat, seat);
    let die = die.unwrap_or_default();
    match layout.seating {
        Seating::Sides => room.cut_bottom(die.height),
        _ if die.centre().0 < room.centre().0 => room.cut_left(die.width),
        _ => room.cut_right(die.width),
    };
    let count = i32::from(best);
    let tray = Rect::new(0, 0, count.min(ROW) * CARROT.0, (count + ROW - 1) / ROW * CARROT.1)
        .inset(-10, -6);
    let Rect { x, y, width, height } = tray;
    let art = |number| if number < i32::from(gathered) { Art::CARROT } else { Art::CARROT_WANTED };
    html! {
        <>
            <Area class="goal" rect={room}>
                <svg viewBox={view_box(tray)} role="img" aria-label={name} data-testid="goal">
                    <rect x={x.to_string()} y={y.to_string()} width={width.to_string()} height={height.to_string()} rx="22" />
                    for number in 0..count {
                        {art(number).put(at((number % ROW * CARROT.0 + 16, number / ROW * CARROT.1 + 33)).scale(92))}
                    }
                </svg>
            </Area>
            if let Some(trouble) = trouble {
                <Area class="goal" rect={die}><svg viewBox="-108 -140 216 150" aria-hidden="true">{trouble.picture()}</svg></Area>
            }
        </>
    }
}
