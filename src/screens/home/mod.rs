//! The first screen, which is the child's: Play, the trail, the garden and the table.

mod layout;
mod table_picture;
mod view;

use yew::prelude::*;

use super::{Page, tools};
use crate::art::Art;
use crate::components::{Button, child_picture, game_picture, sends};
use crate::parts::{DialogRequest, Offline, Parts, Route};
use crate::settings::{Change, Switch};
use crate::text::Label;
use table_picture::table_picture;
use view::TitlePage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// Asks for a game in place of the waiting one.
    NewGame,
    SwitchChild(usize),
}

pub fn update(message: Message, parts: &mut Parts) -> Option<Route> {
    match message {
        Message::NewGame => return parts.new_game(None).map(Route::Offer),
        Message::SwitchChild(number) => {
            parts.children.edit(|all| all.switch_to(number), &mut parts.effects)
        }
    }
    None
}

pub fn view(page: Page, send: &Callback<Message>) -> Html {
    let settings = page.parts.settings();
    let (language, other) = (settings.language, settings.language.next());
    let play = html! {
        <Button onclick={page.asks(Route::Play)} name={Label::Play} id="play" class="round go" icon={Art::ICON_PLAY} first=true />
    };
    let left_game = page.parts.waiting_game().map(|save| html! {
        <>
            <Button onclick={page.asks(Route::Resume)} name={Label::Resume} id="left-game" class="left-game">
                {game_picture(save)}
            </Button>
            <Button onclick={sends(send, Message::NewGame)} name={Label::NewGame} id="new-game" class="round new-game" icon={Art::ICON_NEW} />
        </>
    });
    let has_journey = settings.is_on(Switch::Journey);
    let doors = has_journey.then(|| [
        html! { <Button onclick={page.asks(Route::Map)} name={Label::Trail} id="trail" class="round door" icon={Art::DOOR_TRAIL} /> },
        tools::garden_door(page),
    ]);
    let who_plays = children(page, send).filter(|_| has_journey);
    html! {
        <>
            <TitlePage {play} {doors} table={table(page)} {left_game} {who_plays} />
            <div class="tools home-tools">
                {tools::mute(page)}
                <Button onclick={page.asks(Change::Language(other))} name={other.label(Label::LanguageName).to_owned()}
                    id="language" language={other} icon={Art::ICON_LANGUAGE}>
                    <span class="tongue">{other.tag()}</span>
                </Button>
                if page.parts.device.is_fullscreen() {
                    {tools::fullscreen(page)}
                }
                {tools::adults_door(page)}
            </div>
            if page.parts.device.offline() == Offline::Ready {
                <span class="unseen" role="img" aria-label={language.label(Label::OfflineReady)} data-testid="offline-ready" />
            }
        </>
    }
}

/// The children's pictures, if the device has more than one child.
fn children(page: Page, send: &Callback<Message>) -> Option<Html> {
    let progress = page.parts.children.progress();
    progress.has_several().then(|| html! {
        <div class="tools" role="group" aria-label={page.parts.language().label(Label::WhichChild)}>
            for (number, _) in progress.children() {
                <Button onclick={sends(send, Message::SwitchChild(number))} name={Label::Child(number)} id="child"
                    class="card child" pressed={number == progress.playing().number}>
                    {child_picture(number)}
                </Button>
            }
        </div>
    })
}

fn table(page: Page) -> Html {
    let table = page.parts.table();
    let player = |chair: usize| {
        let look = &table.looks[chair];
        Some((table.chairs[chair].player?, look.colour, page.parts.picture_of(look.child)))
    };
    let players: Vec<_> = table.taken().filter_map(player).collect();
    html! {
        <Button onclick={page.asks(DialogRequest::Table)} name={Label::WhoPlays} id="table" class="table-picture">
            {table_picture(&players, table.setup().ok())}
        </Button>
    }
}
