//! The opening story, from the dream to the first game.

mod layout;
mod prologue;
#[cfg(test)]
mod tests;

use carrot_game::{Act, Colour, Cue, Phase, Session, Story};
use yew::prelude::*;

use super::play::{Contents, Play};
use super::{Page, bar};
use crate::art::{Art, at};
use crate::components::{Board, Bunny, Expression, Vignette, basket, figure, sends, tool};
use crate::lesson::Lesson;
use crate::narration::Cast;
use crate::parts::{Parts, Route};
use crate::settings::{Change, LookChange, Switch};
use crate::text::Label;
use prologue::Prologue;

const PAW_MS: u32 = 500;
/// The story pays as one game with this seed, so that seeing it again cannot pay twice.
const SEED: u64 = 0;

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
                // When the story is only being seen again, she has chosen already.
                if let Some(chair) = parts.own_chair().filter(|_| parts.is_on(Switch::Story)) {
                    parts.change(Change::Look(chair, LookChange::Colour(colour)));
                }
                self.story.set_off()
            }
            _ => return None,
        };
        parts.tell(&cues, &self.cast(parts));
        None
    }

    /// The act's line again, or what is left to do after it.
    pub fn prompt(&self) -> Label {
        match self.story.line() {
            _ if matches!(self.story.phase(), Phase::Count(_) | Phase::Play { .. }) => Label::Hop,
            Some(act) => Label::Story(act),
            None => Label::Roll,
        }
    }

    /// The paw comes at once, but leaves her time for a choice of her own.
    pub fn paw_ms(&self) -> Option<u32> {
        self.story.phase().choice().is_none().then_some(PAW_MS)
    }

    pub fn follow(&self, cues: &[Cue], parts: &mut Parts) -> Option<Route> {
        cues.iter().find(|&&cue| cue == Cue::StoryEnded)?;
        for lesson in [Lesson::Valley, Lesson::Hide, Lesson::Caught] {
            parts.change(Change::Taught(lesson));
        }
        if parts.is_on(Switch::Journey) {
            parts.children.edit(
                |all| all.child_mut().finish_game(SEED, self.story.carrots()),
                &mut parts.effects,
            );
        }
        leave(parts)
    }

    pub fn view(&self, page: Page, send: &Callback<Message>) -> Html {
        let (cast, act) = (self.cast(page.parts), self.story.act());
        let play = Play { page, session: &self.story, cast: &cast };
        let is_classroom = page.parts.is_on(Switch::Classroom);
        let land = match act {
            Act::Dream | Act::Pick => {
                html! { <Prologue is_awake={act == Act::Pick} status={play.status()} {send} /> }
            }
            _ => {
                let overlay = if act == Act::Harvest { self.harvest() } else { Html::default() };
                html! { <Board {overlay} ..play.seated_board(is_classroom) /> }
            }
        };
        let skip = tool(Label::Skip, Art::ICON_SKIP, "skip", sends(send, Message::Skip));
        play.stage(Contents {
            class: "game",
            title: Label::Title,
            tools: [skip, play.left_tools()],
            sky: match self.story.line() {
                Some(act) => html! {
                    <div class="caption opening" data-testid="caption"><p>{cast.language.label(Label::Story(act))}</p></div>
                },
                None => play.caption(),
            },
            bar: is_classroom.then(|| bar::classroom(play, None, Html::default())),
            land,
        })
    }

    fn harvest(&self) -> Html {
        html! {
            <Vignette class="sprite vignette staying">
                {figure("leap", html! { <Bunny colour={self.colour} expression={Expression::Cheering} transform={at((-42, 50))} /> })}
                {figure("", html! { <g class={self.colour.word()}>{basket(self.story.carrots(), at((42, 16)).scale(76))}</g> })}
            </Vignette>
        }
    }
}

/// She makes the first move of her first game.
fn leave(parts: &mut Parts) -> Option<Route> {
    parts.change(Change::Switch(Switch::Story, false));
    if parts.waiting_game().is_some() {
        return Some(Route::Resume);
    }
    parts.new_game(parts.own_chair()).map(Route::Begin)
}
