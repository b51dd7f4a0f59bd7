//! The meadow with the players seated in it, and at the end the feast.

use carrot_game::{Game, Input, Phase, Session};
use carrot_rules::{Player, Roll};
use yew::prelude::*;

use super::Message;
use crate::art::{Art, at};
use crate::components::{Button, icon, sends};
use crate::layout::Bar;
use crate::narration::Cast;
use crate::screens::play::Play;
use crate::screens::{Page, bar, feast, tools};
use crate::settings::Switch;
use crate::text::Label;

const PIPS: [Art; 6] =
    [Art::PIPS_1, Art::PIPS_2, Art::PIPS_3, Art::PIPS_4, Art::PIPS_5, Art::PIPS_6];

pub fn view(game: &Game, page: Page, send: &Callback<Message>) -> Html {
    let (cast, options) =
        (Cast::of(game.save(), page.parts.language()), page.parts.settings().options());
    let play = Play { page, session: game, cast: &cast };
    let again = |id: &'static str, class: &'static str, first: bool| {
        html! {
            <Button onclick={sends(send, Message::Again)} name={Label::Again} {id} {class} icon={Art::ICON_AGAIN} {first} />
        }
    };
    let ways_on = || {
        html! {
            <>
                {again("again", "round go again", true)}
                <Button onclick={sends(send, Message::Home)} name={Label::Home} id="home" class="round way-home" icon={Art::ICON_HOME} />
            </>
        }
    };
    let bar = if options.classroom {
        let middle = match game.phase() {
            Phase::Over => Some(again("bar-again", "round go", false)),
            _ => game.awaits_face(options).then(|| faces(game, page)),
        };
        Some(bar::classroom(play, middle, helpers(game, page, ["bar-undo", "bar-hint"])))
    } else {
        options
            .real_die
            .then(|| (Bar::Short, html! { <div class="middle">{faces(game, page)}</div> }))
    };
    let last_tool = if *game.phase() == Phase::Over && page.parts.is_on(Switch::Journey) {
        tools::map(page)
    } else {
        tools::how_to_play(page)
    };
    let tools = html! { <>{helpers(game, page, ["undo", "hint"])}{last_tool}</> };
    feast::board_or_feast(play, game.save(), tools, bar, options.classroom, &ways_on)
}

/// Undo and the hint, where they are switched on, with these test ids.
fn helpers(game: &Game, page: Page, [undo, hint]: [&'static str; 2]) -> Html {
    let (save, options) = (game.save(), page.parts.settings().options());
    let mut seats = save.players().into_iter().zip(&save.looks);
    let anyone_has_help = seats.any(|(player, look)| player == Player::Human && look.help);
    html! {
        <>
            if options.undo || options.real_die {
                <Button onclick={page.asks(Input::Undo)} name={Label::Undo} id={undo} icon={Art::ICON_UNDO}
                    passes_focus=true disabled={!game.can_undo(options)} />
            }
            if anyone_has_help {
                <Button onclick={page.asks(Input::Hint)} name={Label::Hint} id={hint} icon={Art::ICON_HINT}
                    passes_focus=true disabled={game.phase().choice().is_none() || !game.look().help} />
            }
        </>
    }
}

/// An ordinary die's six faces; those that stand for the fox carry her head.
fn faces(game: &Game, page: Page) -> Html {
    let (options, language) = (page.parts.settings().options(), page.parts.language());
    html! {
        for (number, (pips, roll)) in (1..).zip(PIPS.into_iter().zip(Roll::FACES)) {
            <Button onclick={page.asks(Input::Face(roll))} name={format!("{} {number}", language.label(Label::WhichFace))}
                id="face" class="face" passes_focus=true disabled={!game.takes_face(options)}
                first={number == 1 && game.awaits_face(options)}>
                {icon(html! { <>
                    {Art::DIE.draw()}
                    {pips.draw()}
                    if roll == Roll::Fox {
                        {Art::FOX_HEAD.put(at((30, -32)).scale(52))}
                    }
                </> })}
            </Button>
        }
    }
}
