//! The adults' page: files, links, paper and installing.

use yew::prelude::*;

use crate::browser::read_chosen_file;
use crate::state::{Install, Tap};
use crate::text::Label;
use crate::view::{Ui, art, block, list, paragraph, words};

pub fn controls(ui: &Ui) -> Vec<Html> {
    let state = ui.state;
    let (link, files) = (state.link(), state.abilities.files);
    let finished = state.game.is_some() && state.in_progress().is_none();
    let mut buttons = vec![import(ui)];
    for (shown, tap, label, id) in [
        (state.carried().is_some() && files, Tap::Export, Label::Export, "export-file"),
        (link.is_some(), Tap::CopyLink, Label::CopyLink, "copy-link"),
        (finished, Tap::Replay, Label::Replay, "replay"),
        (files, Tap::Print, Label::Print, "print"),
        (state.install == Install::Offered, Tap::Install, Label::Install, "install"),
    ] {
        buttons.extend(shown.then(|| ui.button(tap, label).id(id).text()));
    }
    let mut controls =
        vec![paragraph("note", ui.label(Label::CarryNote)), block("options", buttons)];
    controls.extend(link.map(|link| html! { <input readonly=true value={link} aria-label={ui.label(Label::Link)} data-testid="link" /> }));
    if state.install == Install::ByHand {
        let steps = ["#icon-share-ios", "#icon-next", "#icon-add"].into_iter().map(art::icon);
        let steps = vec![list(steps), words("", ui.label(Label::InstallByHand))];
        controls.push(html! { <div class="options" data-testid="install-hint">{steps}</div> });
    }
    controls
}

fn import(ui: &Ui) -> Html {
    let send = ui.send.clone();
    let onchange = move |event: Event| _ = read_chosen_file(&event, send.clone());
    html! {
        <label class="pill">
            {ui.label(Label::Import)}
            <input class="unseen" type="file" data-testid="import-file" {onchange} />
        </label>
    }
}
