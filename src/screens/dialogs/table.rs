//! The child's own choices, all by pictures: her bunny, her company, and the game.

use carrot_game::Colour;
use carrot_rules::Player;
use yew::prelude::*;

use crate::art::{Art, at, spread};
use crate::components::{
    Bunny, Button, Expression, Illustration, Later, Modal, child_badge, icon, portrait,
};
use crate::parts::{DialogRequest, Request};
use crate::screens::Page;
use crate::settings::{Change, LookChange, Mode, Sitter, Switch, Table};
use crate::text::{Label, Phrase};

const MODES: [(Mode, Label, &str); 3] = [
    (Mode::Gentle, Label::Gentle, "gentle"),
    (Mode::Classic, Label::Classic, "classic"),
    (Mode::Together, Label::Together, "together"),
];

pub fn choices(page: Page) -> Html {
    let (table, language, colour) =
        (page.parts.table(), page.parts.language(), page.parts.own_colour());
    html! {
        <Modal title={Label::WhoPlays} class="dialog choosing">
            <div class="choices">
                if let Some(hers) = page.parts.own_chair() {
                    <div class="bunnies" role="group" aria-label={language.label(Label::YourBunny)}>
                        for colour in Colour::ALL {
                            {bunny(page, hers, colour)}
                        }
                    </div>
                }
                <div class="company" role="group" aria-label={language.label(Label::WhoPlays)}>
                    for number in 0..table.chairs.len() {
                        {stump(page, &table, number)}
                    }
                </div>
                <div class="modes" role="group" aria-label={language.label(Label::WhichGame)}>
                    for (mode, label, id) in MODES {
                        <Button onclick={page.asks(Change::Mode(mode))} name={label} {id} class="card" captioned=true
                            pressed={table.mode() == Some(mode)}>
                            <Illustration {label} {colour} stage={page.stage(3)} />
                        </Button>
                    }
                </div>
                {super::boards::row(page)}
                <Button onclick={page.asks(DialogRequest::Close)} name={Label::Done} id="done" class="round big done"
                    icon={Art::ICON_YES} first=true />
            </div>
        </Modal>
    }
}

/// A chair, and for a person the mark of a little one.
fn stump(page: Page, table: &Table, number: usize) -> Html {
    let (chair, look, language) =
        (table.chairs[number], &table.looks[number], page.parts.language());
    let picture = page.parts.picture_of(look.child);
    let name = match picture {
        Some(number) => [Label::Colour(look.colour), Label::Child(number)]
            .map(|it| language.label(it))
            .join(": "),
        None => language.phrase(Phrase::Chair { colour: look.colour, player: chair.player }),
    };
    html! {
        <div>
            <Button onclick={page.asks(DialogRequest::Chair(number))} id="chair" class="stump" name={name.clone()}>
                {portrait(chair.player, look.colour, picture)}
            </Button>
            if chair.player == Some(Player::Human) {
                <Button onclick={page.asks(Change::Little(number, !chair.is_little))} id="little" class="card little" icon={Art::ICON_LITTLE}
                    name={format!("{}: {name}", language.label(Label::Little))} pressed={chair.is_little} />
            }
        </div>
    }
}

fn bunny(page: Page, chair: usize, colour: Colour) -> Html {
    let is_hers = page.parts.own_colour() == colour;
    html! {
        <Button onclick={page.asks(Change::Look(chair, LookChange::Colour(colour)))} name={Label::Colour(colour)}
            id={colour.word()} class="card" pressed={is_hers}>
            {icon(html! {
                <Later stage={page.stage(1)}>
                    <Bunny {colour} expression={if is_hers { Expression::Cheering } else { Expression::Calm }} transform={at((0, 47)).scale(98)} />
                </Later>
            })}
        </Button>
    }
}

/// Who can sit on one chair.
pub fn chair(page: Page, chair: usize) -> Html {
    let (table, progress) = (page.parts.table(), page.parts.children.progress());
    let Some((seat, look)) = table.chairs.get(chair).zip(table.looks.get(chair)) else {
        return Html::default();
    };
    let (colour, seated_child) = (look.colour, page.parts.picture_of(look.child));
    let ids = progress
        .children()
        .filter_map(|(number, child)| Some((progress.id(number)?, child.profile().colour?)));
    let children: Vec<_> =
        ids.filter(|&(id, _)| page.parts.picture_of(Some(id)).is_some()).collect();
    let has_children = !children.is_empty();
    let players =
        Player::ALL.iter().copied().map(Some).chain(table.can_empty(chair).then_some(None));
    let change = |player| match player {
        Some(Player::Human) if has_children => Change::Seat(chair, Sitter::Visitor),
        _ => Change::Player(chair, player),
    };
    html! {
        <Modal title={Label::WhoPlays} class={if has_children { "dialog seating many" } else { "dialog seating" }}>
            <div class="row">
                for (id, colour) in children {
                    <Button onclick={page.asks(Change::Seat(chair, Sitter::Child(id)))} name={Label::Child(id.number)} class="card"
                        id="seat-child" pressed={look.child == Some(id)} captioned=true>
                        {portrait(Some(Player::Human), colour, Some(id.number))}
                    </Button>
                }
                for (rank, player) in players.enumerate() {
                    <Button onclick={page.asks(change(player))} name={Label::Player(player)} class="card" id={player.map_or("empty", Player::word)}
                        pressed={player == seat.player && seated_child.is_none()} first={rank == 0} captioned=true>
                        {portrait(player, colour, None)}
                        <svg class="stars" viewBox="-50 -15 100 30" aria-hidden="true">
                            // The levels follow the person, weakest first, so a level's rank is its stars.
                            for x in spread(player.map_or(0, |_| rank), 28) {
                                {Art::STAR.put(at((x, 0)).scale(28))}
                            }
                        </svg>
                    </Button>
                }
                if let Some(number) = progress.free_place().filter(|_| page.parts.is_on(Switch::Journey)) {
                    <Button onclick={page.asks(Request::SeatNewChild(chair))} name={Label::AddChild} class="card" id="add-child" captioned=true>
                        {icon(html! { <>
                            <g transform={at((-4, 36)).scale(88)}>{Art::OUTLINE.draw()}{child_badge(Some(number))}</g>
                            {Art::ICON_ADD.put(at((28, 18)).scale(48))}
                        </> })}
                    </Button>
                }
            </div>
        </Modal>
    }
}
