//! The adults' page: each player's name, colour, bunnies and help.

use carrot_game::{Colour, Look, Save};
use carrot_rules::{Player, Setup};
use yew::prelude::*;

use super::form::{OptionGroup, Section, toggle};
use crate::art::at;
use crate::browser::input;
use crate::components::{Bunny, Button, icon, portrait};
use crate::parts::Request;
use crate::screens::Page;
use crate::settings::{Change, LookChange, Table};
use crate::text::{Label, Phrase};

/// Whose colour, name and help a control changes.
#[derive(Clone, Copy)]
enum LookOwner {
    /// A chair of the table, and its seat in the stored game if that has the table's players.
    Chair(usize),
    /// A seat of a stored game that has other players.
    Seat(usize),
}

impl LookOwner {
    fn request(self, change: LookChange) -> Request {
        match self {
            Self::Chair(chair) => Change::Look(chair, change).into(),
            Self::Seat(seat) => Request::ChangeSeat(seat, change),
        }
    }
}

/// A game on the board that has other players than the table is listed apart from it.
pub fn section(page: Page, game: Option<&Save>) -> Html {
    let table = &page.parts.table();
    let carried = game.filter(|save| !table.has_players_of(save));
    html! {
        <>
            if let Some(save) = carried {
                <Section title={Label::ThisGame}>
                    <div class="columns">
                        for (seat, (player, look)) in save.players().into_iter().zip(&save.looks).enumerate() {
                            {form(page, LookOwner::Seat(seat), Some(player), look)}
                        }
                    </div>
                </Section>
            }
            <Section title={if carried.is_some() { Label::NextGame } else { Label::Seats }}>
                <p class="note">{page.parts.language().label(Label::SeatsNote)}</p>
                <div class="columns">
                    for chair in table.taken() {
                        {form(page, LookOwner::Chair(chair), table.chairs[chair].player, &table.looks[chair])}
                    }
                </div>
                {who_starts(page, table)}
            </Section>
        </>
    }
}

fn who_starts(page: Page, table: &Table) -> Html {
    let language = page.parts.language();
    let name = |chair: usize| {
        let (look, player) = (&table.looks[chair], table.chairs[chair].player.unwrap_or_default());
        look.name().map_or_else(|| language.phrase(Phrase::Who(look.colour, player)), String::from)
    };
    html! {
        <OptionGroup title={Label::WhoStarts}>
            <Button onclick={page.asks(Change::First(None))} name={Label::Chance} class="pill" captioned=true pressed={table.first.is_none()} />
            for chair in table.taken() {
                <Button onclick={page.asks(Change::First(Some(chair)))} name={name(chair)} id="first" class="pill" captioned=true
                    pressed={table.first == Some(chair)} />
            }
        </OptionGroup>
    }
}

fn form(page: Page, owner: LookOwner, player: Option<Player>, look: &Look) -> Html {
    let language = page.parts.language();
    let oninput = page
        .dispatch
        .0
        .reform(move |event: InputEvent| owner.request(LookChange::Name(input::typed(&event))));
    html! {
        <div class="seat-form" role="group" data-testid="seat" aria-label={language.phrase(Phrase::Chair { colour: look.colour, player })}>
            <label>
                {portrait(player, look.colour, page.parts.picture_of(look.child))}
                <span>{language.label(Label::Name)}</span>
                <input value={look.typed_name.clone()} maxlength="32" autocomplete="off" spellcheck="false" dir="auto"
                    data-testid="name" {oninput} />
            </label>
            <OptionGroup title={Label::ColourChoice}>
                for colour in Colour::ALL {
                    <Button onclick={page.asks(owner.request(LookChange::Colour(colour)))} name={Label::Colour(colour)} id={colour.word()}
                        class="pill swatch" pressed={colour == look.colour}>
                        {icon(html! { <Bunny {colour} transform={at((0, 48))} /> })}
                    </Button>
                }
            </OptionGroup>
            if let (LookOwner::Chair(chair), Ok(setup)) = (owner, page.parts.table().setup()) {
                {bunnies(page, chair, &setup)}
            }
            {toggle(page, Label::Help, None, "help", look.help, page.asks(owner.request(LookChange::Help(!look.help))))}
        </div>
    }
}

fn bunnies(page: Page, chair: usize, setup: &Setup) -> Html {
    let table = page.parts.table();
    let count = table.chairs[chair].bunnies;
    html! {
        <OptionGroup title={Label::Bunnies}>
            for number in 1..=setup.usual_bunnies() {
                <Button onclick={page.asks(Change::Bunnies(chair, count.exactly(number, setup)))} name={number.to_string()}
                    class="pill" captioned=true pressed={number == table.bunnies(chair, setup)} />
            }
        </OptionGroup>
    }
}
