//! The real game: saving it, paying for it, and going on from its feast.

#[cfg(test)]
mod tests;
mod view;

pub use view::view;

use carrot_game::{Cue, Game, Options, Phase, Session};
use carrot_rules::Goal;
use carrot_trail::Progress;

use crate::parts::{Effect, Parts, Route};
use crate::settings::Switch;
use crate::text::Label;

/// The ways on from the feast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Again,
    Home,
}

/// Again is a rematch, unless the table has been changed or the host has preset another.
pub fn update(game: &Game, message: Message, parts: &mut Parts) -> Option<Route> {
    let last = Some(game.save()).filter(|last| last.is_finished())?;
    let is_overruled = parts.preferences.table_is_preset() && !parts.would_play(last);
    match message {
        Message::Home => Some(Route::Home),
        Message::Again if last.table_has_changed || is_overruled => {
            parts.new_game(None).map(Route::Begin)
        }
        Message::Again => Some(Route::Begin(last.rematch(parts.take_seed()).ok()?.into())),
    }
}

pub fn follow(game: &Game, cues: &[Cue], parts: &mut Parts) {
    if cues.iter().any(|cue| cue.changes_save()) {
        parts.effects.push(Effect::SaveGame(game.save().to_json()));
    }
    // Not at the feast, because the page may be left before the last move has been shown.
    if cues.contains(&Cue::Played) && game.position().is_over() {
        parts.host.report_finish(game.position(), &mut parts.effects);
        pay(game, parts);
        parts.games.discard(game.save(), &mut parts.effects);
    }
}

/// Each child gets her own basket, whoever has won, or an equal share of a team's.
fn pay(game: &Game, parts: &mut Parts) {
    let (save, end) = (game.save(), game.position());
    for seat in end.setup().seats() {
        let carrots = match end.setup().rules().goal {
            Goal::Team { .. } => end.basket().div_ceil(end.setup().players() as u8),
            _ => end.bunnies(seat).carrots(),
        };
        if let Some(id) = save.look(seat).child.filter(|_| parts.is_on(Switch::Journey)) {
            let pay = |all: &mut Progress| {
                all.get_mut(id).into_iter().for_each(|it| it.finish_game(save.dice.seed(), carrots))
            };
            parts.children.edit(pay, &mut parts.effects);
        }
    }
}

/// Says what the paw is pointing at.
pub fn prompt(game: &Game, options: Options) -> Option<Label> {
    Some(match game.phase() {
        _ if game.flow().next_stop(options).is_some() => Label::Hop,
        _ if game.awaits_face(options) => Label::WhichFace,
        _ if game.flow().awaits_roll() => Label::Roll,
        Phase::Choose(choice) if choice.warned.is_some() => Label::Warning,
        Phase::Choose(choice) if choice.destinations().all(|way| way.is_lost) => Label::PickBunny,
        Phase::Choose(_) => Label::PickEnd,
        _ => return None,
    })
}
