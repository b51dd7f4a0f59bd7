//! The board, with the row of dice in the sky.

use carrot_game::{Advice, Ending, Input, Session};
use carrot_rules::Puzzle;
use yew::prelude::*;

use super::dice_row::dice_row;
use super::goal::Goal;
use super::overlay::Overlay;
use super::{Message, PuzzleScreen, cast};
use crate::art::Art;
use crate::components::{Board, Button, DieOnBlanket, Pointing, Reaction, sends};
use crate::screens::play::{Contents, Play};
use crate::screens::{Page, tools};
use crate::settings::Switch;
use crate::text::Label;

impl PuzzleScreen {
    pub fn view(&self, page: Page, send: &Callback<Message>) -> Html {
        let (puzzle, cast) = (&self.puzzle, cast(page.parts));
        let play = Play { page, session: puzzle, cast: &cast };
        let sky = html! {
            <>
                {dice_row(puzzle, play.colour(), cast.language)}
                {play.caption()}
            </>
        };
        let invitation = html! {
            if self.invites(page.parts) {
                <Button onclick={sends(send, Message::Invite)} name={Label::PlayWithIt} id="invite" class="round aside stirs" icon={Art::ICON_INVITE} />
            }
        };
        let overlay = html! {
            <Overlay slip={puzzle.slip().cloned()} occasion={self.occasion(page.parts)} colour={play.colour()}
                is_golden={puzzle.ending() == Some(Ending::Golden)} {invitation} />
        };
        let land = html! {
            <ContextProvider<Pointing> context={Pointing(page.parts.pacing.is_pointing() && !self.is_left_to_think())}>
                <Board used={puzzle.used()} ending={puzzle.ending()} valley_beckons={puzzle.is_valley_in_reach()} {overlay}
                    ..play.board(self.seats(play, send)) />
            </ContextProvider<Pointing>>
        };
        let (title, tools) = (Label::Chapter(puzzle.idea()), self.tools(page));
        play.stage_showing(
            Some(self.stretch),
            Contents { class: "game puzzle", title, tools, sky, bar: None, land },
        )
    }

    /// Whether there is a choice on which no help has been given. The paw would only mislead, so the
    /// hint's button stirs instead.
    fn is_left_to_think(&self) -> bool {
        let is_shown = self.puzzle.is_guided()
            || matches!(self.puzzle.advice(), Some(Advice::Bunny | Advice::Move));
        self.puzzle.phase().choice().is_some() && !is_shown
    }

    fn tools(&self, page: Page) -> [Html; 2] {
        let puzzle = &self.puzzle;
        let must_undo =
            puzzle.advice() == Some(Advice::Undo) || puzzle.ending().is_some_and(Ending::is_lost);
        let offers_hint = page.parts.pacing.is_pointing() && self.is_left_to_think() && !must_undo;
        let class = |stirs| if stirs { "round stirs" } else { "round" };
        let right = html! {
            <>
                if puzzle.is_solved() {
                    {tools::present(page)}
                }
                <Button onclick={page.asks(Input::Undo)} name={Label::Undo} id="undo" class={class(must_undo)} icon={Art::ICON_UNDO}
                    passes_focus=true disabled={!puzzle.can_undo()} />
                <Button onclick={page.asks(Input::Hint)} name={Label::Hint} id="hint" class={class(offers_hint)} icon={Art::ICON_HINT}
                    passes_focus=true disabled={puzzle.phase().choice().is_none()} />
            </>
        };
        let left = html! {
            <>
                if page.parts.is_on(Switch::Journey) {
                    {tools::map(page)}
                } else {
                    {tools::home(page)}
                }
                {tools::mute(page)}
                if page.parts.device.is_fullscreen() {
                    {tools::fullscreen(page)}
                } else {
                    {tools::owner(page, self.child)}
                }
            </>
        };
        [right, left]
    }

    /// The child's seat, and the goal across the board. The ways on lie where a game has its dice.
    fn seats(&self, play: Play, send: &Callback<Message>) -> Html {
        let (puzzle, seat, colour) = (&self.puzzle, Puzzle::CHILD, play.colour());
        let (players, parts) = (puzzle.scene().setup.players(), play.page.parts);
        let aside = if puzzle.ending() == Some(Ending::Safe) {
            Some((
                Message::StartAgain,
                Label::StartAgain,
                "start-again",
                "round go aside",
                Art::ICON_AGAIN,
            ))
        } else if self.way_back(parts).is_some() {
            Some((
                Message::Return,
                Label::BackToSkipped,
                "back-to-skipped",
                "round aside stirs",
                Art::STOP_SKIPPED,
            ))
        } else {
            self.can_skip(parts).then_some((
                Message::Skip,
                Label::SkipPuzzle,
                "skip-puzzle",
                "round aside",
                Art::ICON_SKIP,
            ))
        };
        // Once the last move is made, the scene is about to show what it has mended.
        let trouble = self
            .trouble(parts)
            .filter(|_| aside.is_none() && puzzle.result().is_none_or(Ending::is_lost));
        html! {
            <>
                {play.seat(seat, if puzzle.is_solved() { Reaction::Cheering } else { play.reaction(seat) })}
                <DieOnBlanket {players} {seat} {colour}>
                    if puzzle.is_solved() {
                        <Button onclick={sends(send, Message::Next)} name={Label::NextPuzzle} id="next-puzzle" class="round go onward"
                            icon={Art::ICON_PLAY} first=true />
                    }
                </DieOnBlanket>
                if let Some(best) = puzzle.best() {
                    <Goal {best} gathered={puzzle.flow().score(seat)} {trouble} />
                }
                <DieOnBlanket {players} seat={Puzzle::FRIENDS} {colour}>
                    if let Some((message, name, id, class, icon)) = aside {
                        <Button onclick={sends(send, message)} {name} {id} {class} {icon} />
                    }
                </DieOnBlanket>
            </>
        }
    }
}
