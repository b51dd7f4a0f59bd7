//! The map of the trail, a chapter to a page, so that there are few controls at a time.

mod layout;
#[cfg(test)]
mod tests;
mod view;

use carrot_rules::Level;
use carrot_trail::{Idea, Season};
use yew::prelude::*;

use super::{Page, tools};
use crate::components::Trouble;
use crate::narration::Sound;
use crate::parts::{Effect, Focus, Origin, Pack, Parts, Route};
use crate::settings::{BoardChoice, Sitter, Switch};
use crate::text::Label;
use view::{Map, Stone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    /// Shows this chapter's page.
    Turn(Idea),
    /// Shows the side path of the chapter that is shown.
    Branch,
    /// Has the chapter's creature say what it needs.
    Ask,
    /// Opens the puzzle of the trail with this index.
    Open(usize),
    Endless,
    /// Accepts the invitation to a game of the computer player who lives on this page.
    Invite,
    /// Chooses the scenery of ordinary games.
    Season(Option<Season>),
}

pub struct MapScreen {
    chapter: Idea,
    /// Whether the page is that of the chapter's side path.
    is_side: bool,
}

impl MapScreen {
    /// Opens where she last was, or else at the chapter in which her bunny stands.
    pub fn new(parts: &mut Parts) -> Self {
        if parts.children.child().presents_earned() == 0 {
            parts.say(Label::MapWelcome);
        }
        let (child, trail) = (parts.children.child(), parts.children.trail());
        let hers = child.next_stop(trail).map_or(Idea::Everything, |next| trail[next].idea);
        let (chapter, is_side) = parts.children.visited().unwrap_or((hers, false));
        Self { chapter, is_side }
    }

    pub fn update(&mut self, message: Message, parts: &mut Parts) -> Option<Route> {
        match message {
            Message::Turn(chapter) => self.show(chapter, false, parts),
            Message::Branch => self.show(self.chapter, true, parts),
            Message::Ask => {
                let is_mended = self.trouble(parts).is_mended();
                parts.say(if is_mended {
                    Label::thanks(self.chapter)
                } else {
                    Label::Trouble(self.chapter)
                });
                None
            }
            Message::Open(index) => {
                stop_is_open(parts, index).then_some(Route::Puzzle(Origin::Stop(index)))
            }
            Message::Endless => {
                endless_is_open(parts).then(|| Route::Puzzle(Origin::Endless(parts.take_seed())))
            }
            Message::Invite => invitation(self.chapter, parts),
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

    fn show(&mut self, chapter: Idea, is_side: bool, parts: &mut Parts) -> Option<Route> {
        *self = Self { chapter, is_side };
        parts.children.visit(chapter, is_side);
        if is_side {
            parts.say(Label::SidePath);
        }
        // The control that had the focus may not be on this page.
        parts.effects.push(Effect::Focus(Focus::Follow));
        None
    }

    fn trouble(&self, Parts { children, .. }: &Parts) -> Trouble {
        Trouble {
            idea: self.chapter,
            found: children.child().solved_in(children.trail(), self.chapter),
        }
    }

    pub fn view(&self, page: Page, send: &Callback<Message>) -> Html {
        let (parts, season) = (page.parts, Season::of(self.chapter));
        let (child, trail) = (parts.children.child(), parts.children.trail());
        let (next, skipped) = (child.next_stop(trail), child.skipped_stop(trail));
        let bunny = next.or(skipped);
        let chapter = trail.iter().enumerate().filter(|(_, stop)| stop.idea == self.chapter);
        let has_side = chapter.clone().any(|(_, stop)| stop.is_side);
        let shown = chapter.zip(1..).filter(|((_, stop), _)| stop.is_side == self.is_side);
        let stones = shown.map(|((index, stop), number)| Stone {
            index,
            number,
            medal: child.medal(stop),
            is_open: stop_is_open(parts, index),
            has_bunny: bunny == Some(index),
        });
        html! {
            <>
                <div class="tools corner-tools">{tools::home(page)}{tools::garden_door(page)}{tools::mute(page)}{tools::owner(page, parts.children.progress().playing())}</div>
                <Map trouble={self.trouble(parts)} is_side={self.is_side} {has_side} colour={parts.own_colour()} stones={stones.collect::<Vec<_>>()}
                    hers={bunny.map(|index| trail[index].idea)} endless_is_open={endless_is_open(parts)} has_scenery={parts.packs.has(Pack::Season(season))}
                    is_chosen={season_is_open(parts, season).then(|| child.season() == Some(season))} {send} />
                {tools::on_its_way(page, Pack::Map)}
            </>
        }
    }
}

/// The computer player who lives in a chapter's season.
fn rival(chapter: Idea) -> Level {
    [Level::Easy, Level::Easy, Level::Clever, Level::Wise][Season::of(chapter) as usize]
}

/// To a game with a chapter's rival, on a board that has the chapter's new thing if it brings one.
pub fn invitation(chapter: Idea, parts: &mut Parts) -> Option<Route> {
    parts.say(Label::Invitation(rival(chapter)));
    let (hers, playing) = (parts.own_chair().unwrap_or(0), parts.children.progress().playing());
    let mut table = parts.settings().table.with_rival(hers, rival(chapter));
    table.chairs[hers].sitter = Sitter::Child(playing);
    table.board = chapter.board().map_or(table.board, BoardChoice::Ready);
    let table = table.seated(parts.children.progress());
    let own = parts.children.child().board();
    Some(Route::Offer(table.new_game(parts.take_seed(), own).ok()?.into()))
}

fn stop_is_open(parts: &Parts, index: usize) -> bool {
    parts.is_on(Switch::WholeTrail)
        || parts.children.child().has_reached(parts.children.trail(), index)
}

fn endless_is_open(parts: &Parts) -> bool {
    parts.is_on(Switch::WholeTrail)
        || parts.children.child().has_reached_the_end(parts.children.trail())
}

fn season_is_open(parts: &Parts, season: Season) -> bool {
    parts.is_on(Switch::WholeTrail)
        || parts.children.child().has_reached_season(parts.children.trail(), season)
}
