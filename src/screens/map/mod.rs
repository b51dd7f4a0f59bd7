//! The map of the trail, a chapter to a page, so that there are few controls at a time.

mod layout;
#[cfg(test)]
mod tests;
mod view;

use carrot_rules::Level;
use carrot_trail::{Idea, Season};
use yew::prelude::*;

use super::{Page, tools};
use crate::narration::Sound;
use crate::parts::{Effect, Focus, Origin, Pack, Parts, Route};
use crate::settings::{Sitter, Switch};
use crate::text::Label;
use view::{Map, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// Shows this chapter's page.
    Turn(Idea),
    /// Opens the puzzle of the trail with this index.
    Open(usize),
    Endless,
    /// Accepts a computer player's invitation to a game.
    Invite(Level),
    /// Chooses the scenery of ordinary games.
    Season(Option<Season>),
}

pub struct MapScreen {
    chapter: Idea,
}

impl MapScreen {
    /// Opens at the chapter in which her bunny stands.
    pub fn new(parts: &mut Parts) -> Self {
        if parts.children.child().presents_earned() == 0 {
            parts.say(Label::MapWelcome);
        }
        let (child, trail) = (parts.children.child(), parts.children.trail());
        Self { chapter: child.next_stop(trail).map_or(Idea::Riddles, |next| trail[next].idea) }
    }

    pub fn update(&mut self, message: Message, parts: &mut Parts) -> Option<Route> {
        match message {
            Message::Turn(chapter) => {
                self.chapter = chapter;
                // The first and last pages lack an arrow, which may have had the focus.
                parts.effects.push(Effect::Focus(Focus::Follow));
                None
            }
            Message::Open(index) => {
                stop_is_open(parts, index).then_some(Route::Puzzle(Origin::Stop(index)))
            }
            Message::Endless => {
                endless_is_open(parts).then(|| Route::Puzzle(Origin::Endless(parts.take_seed())))
            }
            Message::Invite(level) => {
                parts.say(Label::Invitation(level));
                let (hers, playing) =
                    (parts.own_chair().unwrap_or(0), parts.children.progress().playing());
                let mut table = parts.settings().table.with_rival(hers, level);
                table.chairs[hers].sitter = Sitter::Child(playing);
                let table = table.seated(parts.children.progress());
                let own = parts.children.child().board();
                Some(Route::Offer(table.new_game(parts.take_seed(), own).ok()?.into()))
            }
            Message::Season(season) => {
                if season.is_none_or(|season| season_is_open(parts, season)) {
                    parts
                        .children
                        .edit(|all| all.child_mut().choose_season(season), &mut parts.effects);
                    parts.effects.extend(season.map(Sound::Season).map(Effect::Sound));
                }
                None
            }
        }
    }

    pub fn view(&self, page: Page, send: &Callback<Message>) -> Html {
        let (parts, season) = (page.parts, Season::of(self.chapter));
        let (child, trail) = (parts.children.child(), parts.children.trail());
        let stones = trail.iter().enumerate().map(|(index, stop)| Stone {
            idea: stop.idea,
            medal: child.medal(stop),
            is_open: stop_is_open(parts, index),
        });
        html! {
            <>
                <div class="tools corner-tools">{tools::home(page)}{tools::garden_door(page)}{tools::mute(page)}{tools::owner(page, parts.children.progress().playing())}</div>
                <Map idea={self.chapter} colour={parts.own_colour()} stones={stones.collect::<Vec<_>>()}
                    next={child.next_stop(trail)} endless_is_open={endless_is_open(parts)} has_scenery={parts.packs.has(Pack::Season(season))}
                    is_chosen={season_is_open(parts, season).then(|| child.season() == Some(season))} {send} />
                {tools::on_its_way(page, Pack::Map)}
            </>
        }
    }
}

fn stop_is_open(parts: &Parts, index: usize) -> bool {
    parts.is_on(Switch::WholeTrail)
        || parts.children.child().has_reached(parts.children.trail(), index)
}

fn endless_is_open(parts: &Parts) -> bool {
    parts.is_on(Switch::WholeTrail)
        || parts.children.child().next_stop(parts.children.trail()).is_none()
}

fn season_is_open(parts: &Parts, season: Season) -> bool {
    parts.is_on(Switch::WholeTrail)
        || parts.children.child().has_reached_season(parts.children.trail(), season)
}
