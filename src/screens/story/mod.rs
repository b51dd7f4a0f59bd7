//! The opening story, from the dream to the first game.

mod layout;
mod prologue;
#[cfg(test)]
mod tests;

use carrot_bots::Reason;
use carrot_game::{Act, Colour, Cue, Session, Story};
use yew::prelude::*;

use super::play::{Contents, Play};
use super::{Page, bar};
use crate::art::Art;
use crate::components::{Board, Button, Illustration, RunOrHide, sends};
use crate::lesson::Lesson;
use crate::narration::Cast;
use crate::parts::{Parts, Route};
use crate::settings::{Change, LookChange, Switch};
use crate::text::Label;
use prologue::Prologue;

/// The story has no words to say what to touch, so its paw comes at once.
pub const PAW_MS: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// Ends the dream.
    Wake,
    Pick(Colour),
    Skip,
}

#[derive(Default)]
pub struct StoryScreen {
    pub story: Story,
    colour: Colour,
}

impl StoryScreen {
    pub fn cast(&self, parts: &Parts) -> Cast {
        Cast::of_story(self.colour, parts.language())
    }

    pub fn update(&mut self, message: Message, parts: &mut Parts) -> Option<Route> {
        let cues = match (message, self.story.act()) {
            (Message::Skip, _) => return leave(parts),
            (Message::Wake, Act::Dream) => self.story.tick(),
            (Message::Pick(colour), Act::Pick) => {
                self.colour = colour;
                if let Some(chair) = parts.settings().table.first_person() {
                    parts.change(Change::Look(chair, LookChange::Colour(colour)));
                }
                self.story.set_off()
            }
            _ => return None,
        };
        parts.tell(&cues, &self.cast(parts));
        None
    }

    /// The act's instruction again, or as much of it as is left to do.
    pub fn prompt(&self) -> Label {
        match (self.story.act(), self.story.flow().awaits_roll()) {
            (Act::Valley, false) => Label::Reason(Reason::Valley),
            (Act::Hide, true) => Label::Roll,
            (act, _) => Label::Story(act),
        }
    }

    pub fn view(&self, page: Page, send: &Callback<Message>) -> Html {
        let (cast, act) = (self.cast(page.parts), self.story.act());
        let play = Play { page, session: &self.story, cast: &cast };
        let is_classroom = page.parts.is_on(Switch::Classroom);
        let land = match act {
            Act::Dream | Act::Pick => {
                html! { <Prologue is_awake={act == Act::Pick} status={play.status()} {send} /> }
            }
            _ => html! { <Board is_dream=true ..play.seated_board(is_classroom) /> },
        };
        let skip = html! { <Button onclick={sends(send, Message::Skip)} name={Label::Skip} id="skip" icon={Art::ICON_SKIP} /> };
        play.stage(Contents {
            class: "game",
            title: Label::Title,
            tools: [skip, play.left_tools()],
            sky: self.line(page.parts),
            bar: is_classroom.then(|| bar::classroom(play, None, Html::default())),
            land,
        })
    }

    /// Every line of the story has a picture: the whole page, or else one beside it or in its place.
    fn line(&self, parts: &Parts) -> Html {
        let (colour, label) = (self.colour, Label::Story(self.story.act()));
        let text = html! { <p>{parts.language().label(label)}</p> };
        match self.story.act() {
            Act::Dream | Act::Pick => {
                html! { <div class="caption opening" data-testid="caption">{text}</div> }
            }
            Act::Valley | Act::Hide => {
                html! { <div class="bubble" data-testid="caption"><Illustration {label} {colour} />{text}</div> }
            }
            Act::Farewell => html! {
                <>
                    <RunOrHide {colour} in_burrow=3 />
                    <div class={if parts.captions_are_on() { "caption" } else { "unseen" }} data-testid="caption">{text}</div>
                </>
            },
        }
    }
}

pub fn follow(cues: &[Cue], parts: &mut Parts) -> Option<Route> {
    cues.iter().find(|&&cue| cue == Cue::StoryEnded)?;
    for lesson in [Lesson::Valley, Lesson::Hide] {
        parts.change(Change::Taught(lesson));
    }
    leave(parts)
}

/// She makes the first move of her first game.
fn leave(parts: &mut Parts) -> Option<Route> {
    parts.change(Change::Switch(Switch::Story, false));
    if parts.waiting_game().is_some() {
        return Some(Route::Resume);
    }
    parts.new_game(parts.settings().table.first_person()).map(Route::Begin)
}
