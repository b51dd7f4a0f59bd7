//! The child's own choices, all by pictures: her bunny, her company, and the game.

use carrot_game::Colour;
use carrot_rules::Player;
use yew::prelude::*;

use crate::art::{Art, at, spread};
use crate::components::{Bunny, Button, Expression, Icon, Illustration, Modal, Portrait};
use crate::parts::DialogRequest;
use crate::screens::Page;
use crate::settings::{Change, LookChange, Mode, Settings};
use crate::text::{Label, Phrase};

const MODES: [(Mode, Label, &str); 3] = [
    (Mode::Gentle, Label::Gentle, "gentle"),
    (Mode::Classic, Label::Classic, "classic"),
    (Mode::Together, Label::Together, "together"),
];

pub fn choices(page: Page) -> Html {
    let Settings { table, language, .. } = page.parts.settings();
    let colour = table.first_person().map(|hers| table.looks[hers].colour).unwrap_or_default();
    html! {
        <Modal title={Label::WhoPlays} class="dialog choosing">
            <div class="choices">
                if let Some(hers) = table.first_person() {
                    <div class="bunnies" role="group" aria-label={language.label(Label::YourBunny)}>
                        for colour in Colour::ALL {
                            {bunny(page, hers, colour)}
                        }
                    </div>
                }
                <div class="company" role="group" aria-label={language.label(Label::WhoPlays)}>
                    for (number, (chair, look)) in table.chairs.iter().zip(&table.looks).enumerate() {
                        <Button onclick={page.asks(DialogRequest::Chair(number))} id="chair" class="stump"
                            name={language.phrase(Phrase::Chair { colour: look.colour, player: chair.player })}>
                            <Portrait player={chair.player} colour={look.colour} />
                        </Button>
                    }
                </div>
                <div class="modes" role="group" aria-label={language.label(Label::WhichGame)}>
                    for (mode, label, id) in MODES {
                        <Button onclick={page.asks(Change::Mode(mode))} name={label} {id} class="card" captioned=true
                            pressed={table.mode() == Some(mode)}>
                            <Illustration {label} {colour} />
                        </Button>
                    }
                </div>
                <Button onclick={page.asks(DialogRequest::Close)} name={Label::Done} id="done" class="round big done"
                    icon={Art::ICON_YES} first=true />
            </div>
        </Modal>
    }
}

fn bunny(page: Page, chair: usize, colour: Colour) -> Html {
    let is_hers = page.parts.settings().table.looks[chair].colour == colour;
    html! {
        <Button onclick={page.asks(Change::Look(chair, LookChange::Colour(colour)))} name={Label::Colour(colour)}
            id={colour.word()} class="card" pressed={is_hers}>
            <Icon><Bunny {colour} expression={if is_hers { Expression::Cheering } else { Expression::Calm }} transform={at((0, 47)).scale(98)} /></Icon>
        </Button>
    }
}

/// Who can sit on one chair.
pub fn chair(page: Page, chair: usize) -> Html {
    let table = &page.parts.settings().table;
    let seated = table.chairs.get(chair).and_then(|chair| chair.player);
    let colour = table.looks.get(chair).map(|look| look.colour).unwrap_or_default();
    let players =
        Player::ALL.iter().copied().map(Some).chain(table.can_empty(chair).then_some(None));
    html! {
        <Modal title={Label::WhoPlays} class="dialog seating">
            <div class="row">
                for (rank, player) in players.enumerate() {
                    <Button onclick={page.asks(Change::Player(chair, player))} name={Label::Player(player)} class="card"
                        id={player.map_or("empty", Player::word)} pressed={player == seated} first={rank == 0} captioned=true>
                        <Portrait {player} {colour} />
                        <svg class="stars" viewBox="-50 -15 100 30" aria-hidden="true">
                            // The levels follow the person, weakest first, so a level's rank is its stars.
                            for x in spread(player.map_or(0, |_| rank), 28) {
                                <use href={Art::STAR} transform={at((x, 0)).scale(28)} />
                            }
                        </svg>
                    </Button>
                }
            </div>
        </Modal>
    }
}
