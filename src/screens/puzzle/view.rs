//! The board, with the row of dice in the sky.

use carrot_game::{Advice, Ending, Input, Session};
use carrot_rules::Puzzle;
use yew::prelude::*;

use super::dice_row::DiceRow;
use super::prize::Prize;
use super::{Message, PuzzleScreen, cast};
use crate::art::Art;
use crate::components::{Board, Button, DieOnBlanket, Pointing, Reaction, sends};
use crate::parts::Route;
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
                <DiceRow dice={puzzle.attempt().dice().to_vec()} used={puzzle.used()} colour={play.colour()}
                    has_run_out={puzzle.ending() == Some(Ending::OutOfDice)} />
                {play.caption()}
            </>
        };
        let land = html! {
            <ContextProvider<Pointing> context={Pointing(page.parts.pacing.is_pointing() && !self.is_left_to_think())}>
                <Board used={puzzle.used()} ending={puzzle.ending()} ..play.board(self.seats(play, send)) />
            </ContextProvider<Pointing>>
        };
        let (title, tools) = (Label::Chapter(puzzle.idea()), self.tools(page));
        play.stage(Contents { class: "game puzzle", title, tools, sky, bar: None, land })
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
                    <Button onclick={page.asks(Route::Map)} name={Label::Trail} id="trail" icon={Art::ICON_MAP} />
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

    /// The child's seat, and the prize across the board. The ways on lie where a game has its dice.
    fn seats(&self, play: Play, send: &Callback<Message>) -> Html {
        let (puzzle, seat, colour) = (&self.puzzle, Puzzle::CHILD, play.colour());
        let players = puzzle.scene().setup.players();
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
                    <Prize {best} is_won={puzzle.ending() == Some(Ending::Golden)} />
                }
                <DieOnBlanket {players} seat={Puzzle::FRIENDS} {colour}>
                    if puzzle.ending() == Some(Ending::Safe) {
                        <Button onclick={sends(send, Message::StartAgain)} name={Label::StartAgain} id="start-again" class="round go aside" icon={Art::ICON_AGAIN} />
                    } else if self.can_skip(play.page.parts) {
                        <Button onclick={sends(send, Message::Skip)} name={Label::SkipPuzzle} id="skip-puzzle" class="round aside" icon={Art::ICON_SKIP} />
                    }
                </DieOnBlanket>
            </>
        }
    }
}
