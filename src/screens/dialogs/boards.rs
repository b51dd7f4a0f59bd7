//! The boards at the table, each as a picture.

use carrot_rules::ReadyBoard;
use yew::prelude::*;

use crate::art::{Art, at};
use crate::components::{Button, Data, Later, icon};
use crate::parts::{Request, Route};
use crate::screens::Page;
use crate::settings::{BoardChoice, Change};
use crate::text::Label;

/// Drawings with their `x`, `y` and scale, the furthest first.
type Picture = &'static [(Art, i32, i32, i32)];

#[rustfmt::skip]
fn card(board: BoardChoice) -> (Label, Picture) {
    match board {
        BoardChoice::Meadow => (Label::Meadow, &[(Art::STONE, 0, 6, 86)]),
        BoardChoice::Ready(ReadyBoard::Wood) => (Label::Wood, &[(Art::STONE, 0, 14, 86), (Art::MUSHROOM, 0, 0, 90)]),
        BoardChoice::Ready(ReadyBoard::Pond) => (Label::Pond, &[(Art::STONE, 0, 14, 86), (Art::SLIDE, 0, 0, 88)]),
        BoardChoice::Ready(_) => (Label::Patch, &[(Art::STONE, 0, 14, 86), (Art::TREAT, 0, 0, 104)]),
        BoardChoice::Own => (Label::OwnBoard, &[
            (Art::SLIDE, 24, -22, 48), (Art::TREAT, -26, 24, 56), (Art::MUSHROOM, -22, -20, 52), (Art::PAW, 8, 0, 52)]),
    }
}

/// Her own board opens, so that she can change it before she plays.
pub fn row(page: Page) -> Html {
    let button = |board| {
        let (name, picture) = card(board);
        let request: Request = if board == BoardChoice::Own {
            Route::Editor.into()
        } else {
            Change::Board(board).into()
        };
        html! {
            <Button onclick={page.asks(request)} {name} id="surprises" data={vec![(Data::Board, board.word().into())]}
                class="card" pressed={page.parts.settings().table.board == board}>
                {icon(html! {
                    <Later stage={page.stage(2)}>
                        for &(art, x, y, scale) in picture {
                            {art.put(at((x, y)).scale(scale))}
                        }
                    </Later>
                })}
            </Button>
        }
    };
    html! {
        <div class="boards" role="group" aria-label={page.parts.language().label(Label::WhichBoard)}>
            for board in BoardChoice::ALL {
                {button(board)}
            }
        </div>
    }
}
