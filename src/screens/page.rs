//! The whole page: a screen, and whatever lies over it.

use yew::prelude::*;

use super::{adults, dialogs, game, garden, home, map, puzzle, tools};
use crate::art::Art;
use crate::components::{Button, Icon, PaperGame, flag};
use crate::settings::Switch;
use crate::state::{Dialog, DialogRequest, Notice, Screen, State, Tap};
use crate::text::{Label, Language, Phrase};

pub fn page(state: &State) -> Html {
    let (settings, dialog) = (state.settings(), state.navigation.dialog());
    let is_covered = dialog.is_some() || state.host.is_paused();
    let is_printable = matches!(dialog, Some(Dialog::Adults | Dialog::Sheets(_)));
    html! {
        <div class="page" data-speed={settings.speed.word()} data-motion={settings.motion.word()}
            data-scan={flag(settings.is_on(Switch::Scan))} data-paused={flag(state.is_paused())}
            data-counting={flag(settings.options().count_by_hand)}
            data-printable={flag(is_printable)} data-guarded={flag(state.pacing.is_too_soon())}>
            <main class={if is_covered { "screen" } else { "screen live" }} inert={is_covered} aria-hidden={flag(is_covered)}>
                {tools::narrator(state)}
                if let Some(sitting) = state.sitting() {
                    {game::screen(state, sitting)}
                } else if let Some(sitting) = state.puzzle() {
                    {puzzle::screen(state, sitting)}
                } else if state.navigation.screen() == Screen::Map {
                    {map::screen(state)}
                } else if state.navigation.screen() == Screen::Garden {
                    {garden::screen(state)}
                } else {
                    {home::screen(state)}
                }
            </main>
            if state.host.is_paused() {
                <div class="veil hushed" role="img" aria-label={settings.language.label(Label::Paused)} data-testid="paused">
                    <Icon art={Art::ICON_PAUSE} />
                </div>
            } else if let Some(dialog) = dialog {
                {dialogs::dialog(state, dialog)}
            }
            if let Some(notice) = state.navigation.notice() {
                <div class="notice" role="alert" data-testid="notice">
                    <p>{explain(notice, settings.language)}</p>
                    <Button tap={Tap::Dialog(DialogRequest::DismissNotice)} name={Label::Close} id="dismiss" icon={Art::ICON_CLOSE} />
                </div>
            }
            if let Some(Dialog::Sheets(idea)) = dialog {
                {adults::trail::sheets(state, idea)}
            } else if is_printable {
                <PaperGame />
            }
        </div>
    }
}

fn explain(notice: &Notice, language: Language) -> String {
    let (what, why) = match notice {
        Notice::SetAside(error) => (Label::SetAside, Phrase::BadRecord(error)),
        Notice::BadFile(error) => (Label::CannotOpenFile, Phrase::BadRecord(error)),
        Notice::BadLink(error) => (Label::CannotOpen, Phrase::BadLink(*error)),
        Notice::ProgressSetAside(error) => (Label::ProgressSetAside, Phrase::BadProgress(error)),
        Notice::BadProgress(error) => (Label::CannotImport, Phrase::BadProgress(error)),
        Notice::PuzzleFile => return language.label(Label::PuzzleFile).into(),
        Notice::ProgressImported => return language.label(Label::ProgressImported).into(),
    };
    format!("{} {}", language.label(what), language.phrase(why))
}
