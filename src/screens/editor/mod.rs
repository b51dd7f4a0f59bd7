//! Her own board: she lays things from a tray on the stones, and then the family plays on it.

mod controls;
mod grab;
mod layout;
#[cfg(test)]
mod tests;
mod view;

use yew::prelude::*;

use super::{Page, tools};
use crate::components::Stage;
use crate::components::surprises::Thing;
use crate::layout::Needs;
use crate::narration::{self, Sound};
use crate::parts::{Parts, Route};
use crate::text::Label;
use grab::{Goal, Grab};
use view::Editor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// The first of two taps, or with `None` a change of mind.
    Pick(Option<Grab>),
    /// The second tap, or the end of a drag. Without a goal the thing goes back.
    Put(Grab, Option<Goal>),
    Play,
}

pub struct EditorScreen {
    picked: Option<Grab>,
    /// Whether she has been told on this visit that a spring's end can be pulled.
    knows_of_ends: bool,
}

impl EditorScreen {
    pub fn new(parts: &mut Parts) -> Self {
        parts.say(Label::LayThings);
        Self { picked: None, knows_of_ends: false }
    }

    pub fn update(&mut self, message: Message, parts: &mut Parts) -> Option<Route> {
        self.picked = None;
        match message {
            Message::Pick(grab) => self.picked = grab,
            Message::Put(grab, goal) => self.put(grab, goal, parts),
            Message::Play => return parts.new_game(None).map(Route::Offer),
        }
        None
    }

    fn put(&mut self, grab: Grab, goal: Option<Goal>, parts: &mut Parts) {
        let Some(board) = goal.and_then(|goal| grab.put(parts.children.child().board(), goal))
        else {
            return parts.sound(Sound::Bounce);
        };
        parts.children.edit(|all| all.child_mut().lay_board(board), &mut parts.effects);
        if goal == Some(Goal::Tray) {
            return parts.sound(Sound::Undo);
        }
        parts.sound(grab.thing().sound());
        if grab.thing() != Thing::Carrot && !std::mem::replace(&mut self.knows_of_ends, true) {
            parts.say(Label::PullEnd);
        }
    }

    pub fn view(&self, page: Page, send: &Callback<Message>) -> Html {
        let (board, language) = (page.parts.children.child().board(), page.parts.language());
        let tools =
            html! { <><div /><div class="tools">{tools::home(page)}{tools::mute(page)}</div></> };
        html! {
            <div class="editor">
                <h1 class="unseen">{language.label(Label::OwnBoard)}</h1>
                <Stage needs={Needs::default()} {tools} speech={Html::default()} bar={Html::default()}>
                    <Editor {board} picked={self.picked} {send} />
                </Stage>
                <div class="unseen" role="status" data-testid="laid">
                    for sentence in narration::surprises(board, language) {
                        <p key={sentence.clone()}>{sentence}</p>
                    }
                </div>
            </div>
        }
    }
}
