//! The whole page: the screen, and whatever lies over it.

use yew::prelude::*;

use super::{Screen, State, Tap};
use crate::art::Art;
use crate::components::{Dispatch, flag, icon};
use crate::parts::Dialog;
use crate::screens::{
    Page, adults, bed, dialogs, editor, game, garden, home, map, puzzle, replay, story, tools,
};
use crate::settings::Switch;
use crate::text::Label;

/// The way to the reducer for each screen's messages. They are made once, so that a component
/// whose other props are unchanged is not rendered again.
pub struct Senders {
    pub dispatch: Dispatch,
    home: Callback<home::Message>,
    story: Callback<story::Message>,
    game: Callback<game::Message>,
    map: Callback<map::Message>,
    puzzle: Callback<puzzle::Message>,
    garden: Callback<garden::Message>,
    editor: Callback<editor::Message>,
    adults: Callback<adults::Message>,
}

impl Senders {
    pub fn new(send: &Callback<Tap>) -> Self {
        Self {
            dispatch: Dispatch(send.reform(Tap::Request)),
            home: send.reform(Tap::Home),
            story: send.reform(Tap::Story),
            game: send.reform(Tap::Game),
            map: send.reform(Tap::Map),
            puzzle: send.reform(Tap::Puzzle),
            garden: send.reform(Tap::Garden),
            editor: send.reform(Tap::Editor),
            adults: send.reform(Tap::Adults),
        }
    }
}

impl State {
    pub fn view(&self, send: &Senders) -> Html {
        let (parts, settings) = (&self.parts, self.parts.settings());
        let (page, dialog) = (Page { parts, dispatch: &send.dispatch }, parts.dialogs.top());
        let is_covered = dialog.is_some() || parts.host.is_paused();
        let sheets = dialog.and_then(|dialog| adults::sheets(page, dialog));
        let screen = match &self.screen {
            Screen::Home => home::view(page, &send.home),
            Screen::Bed => bed::view(page),
            Screen::Story(screen) => screen.view(page, &send.story),
            Screen::Game(game) => game::view(game, page, &send.game),
            Screen::Replay(replay) => replay::view(replay, page),
            Screen::Map(screen) => screen.view(page, &send.map),
            Screen::Puzzle(screen) => screen.view(page, &send.puzzle),
            Screen::Garden(screen) => screen.view(page, &send.garden),
            Screen::Editor(screen) => screen.view(page, &send.editor),
        };
        html! {
            <div class="page" data-speed={settings.speed.word()} data-motion={settings.motion.word()}
                data-scan={flag(settings.is_on(Switch::Scan))} data-paused={flag(parts.is_paused())}
                data-printable={flag(sheets.is_some())} data-guarded={flag(parts.is_too_soon())}>
                <main class={if is_covered { "screen" } else { "screen live" }} inert={is_covered} aria-hidden={flag(is_covered)}>
                    {tools::narrator(page)}
                    {screen}
                </main>
                if parts.host.is_paused() {
                    <div class="veil hushed" role="img" aria-label={settings.language.label(Label::Paused)} data-testid="paused">
                        {icon(Art::ICON_PAUSE.draw())}
                    </div>
                } else if let Some(dialog) = dialog {
                    {self.dialog_view(dialog, page, &send.adults)}
                }
                {dialogs::notice(page)}
                {sheets}
            </div>
        }
    }

    fn dialog_view(&self, dialog: &Dialog, page: Page, send: &Callback<adults::Message>) -> Html {
        let stored = self.stored_game();
        match dialog {
            Dialog::Menu => dialogs::menu(page, matches!(self.screen, Screen::Replay(_))),
            &Dialog::HowToPlay { page: number } => {
                let seated = self.screen.session().zip(self.screen.cast(page.parts));
                let colour = seated.map(|(it, cast)| cast.look(it.flow().seat()).colour);
                dialogs::how_to_play(page, &self.book(), colour.unwrap_or_default(), number)
            }
            Dialog::Table => dialogs::table::choices(page),
            &Dialog::Chair(chair) => dialogs::table::chair(page, chair),
            Dialog::NewGame(new) => dialogs::new_or_waiting(page, new),
            Dialog::Replace(new) => dialogs::keep_or_replace(page, self.unfinished_game(), new),
            &Dialog::Gate { question, missed, .. } => adults::gate(question, missed),
            Dialog::Whose(file, recipients) => {
                adults::children::whose(page, file, recipients, send)
            }
            Dialog::Adults => {
                let replayed = if let Screen::Replay(replay) = &self.screen {
                    Some(replay.save())
                } else {
                    None
                };
                let on_board = stored.filter(|_| matches!(self.screen, Screen::Game(_)));
                adults::view(page, adults::Games { stored, on_board, replayed }, send)
            }
            &Dialog::Clear(child) => adults::children::clear_question(page, child, send),
            Dialog::Remove(_) => adults::troubles::remove_question(page, send),
            &Dialog::Sheets(idea) => adults::teachers::print_offer(page, idea, send),
        }
    }
}
