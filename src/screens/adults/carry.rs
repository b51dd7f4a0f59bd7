//! The adults' page: files, links and paper.

use carrot_game::Save;
use yew::prelude::*;

use super::form::file_button;
use super::link_field::LinkField;
use super::{Games, Message};
use crate::components::{Button, sends};
use crate::parts::{Pack, Route};
use crate::screens::Page;
use crate::text::Label;

pub fn section(page: Page, games: Games, send: &Callback<Message>) -> Html {
    let (language, device) = (page.parts.language(), &page.parts.device);
    let (abilities, game) =
        (device.abilities(), games.replayed.or(games.stored).cloned().map(Save::exported));
    let link = abilities.address.clone().zip(game.clone().map(Save::without_names));
    let export = game.filter(|_| abilities.download).map(|game| Message::ExportGame(game.into()));
    let replay = games
        .stored
        .filter(|save| save.is_finished())
        .map(|save| Route::Open(save.clone().exported().into()));
    let can_print = abilities.print && page.parts.packs.has(Pack::Print);
    let buttons = [
        (export.map(|export| sends(send, export)), Label::Export, "export-file"),
        (link.is_some().then(|| sends(send, Message::CopyLink)), Label::CopyLink, "copy-link"),
        (replay.map(|replay| page.asks(replay)), Label::Replay, "replay"),
        (can_print.then(|| sends(send, Message::Print)), Label::Print, "print"),
    ];
    let copying = device.copied().map(|done| if done { Label::Copied } else { Label::NotCopied });
    html! {
        <>
            <p class="note">{language.label(Label::CarryNote)}</p>
            <div class="options">
                {file_button(page, Label::Import, "import-file", send)}
                for (onclick, name, id) in buttons {
                    if let Some(onclick) = onclick {
                        <Button {onclick} {name} {id} class="pill" captioned=true />
                    }
                }
            </div>
            if let Some((address, game)) = link {
                <p role="status" data-testid="copied">{copying.map(|label| language.label(label))}</p>
                <LinkField {address} {game} />
            }
        </>
    }
}
