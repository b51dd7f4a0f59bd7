//! The exact account of each step, for a screen reader.

use carrot_game::{Clue, Cue};
use carrot_rules::{Goal, Position, Spring};
use carrot_trail::Idea;

use super::cast::Cast;
use crate::lesson::Lesson;
use crate::text::{Label, Phrase};

pub fn line(cue: Cue, cast: &Cast) -> Option<String> {
    let say = |phrase: Phrase| cast.language.phrase(phrase);
    Some(match cue {
        Cue::TurnBegan { seat, has_bunnies: true, .. } => {
            say(Phrase::Turn { who: &cast.name(seat) })
        }
        Cue::TurnBegan { seat, .. } => say(Phrase::RollsForFox { who: &cast.name(seat) }),
        Cue::Rolled { roll, .. } => say(Phrase::Rolled(roll)),
        Cue::Hopped { seat, to, stops: true, .. } => {
            say(Phrase::Lands { who: &cast.name(seat), to })
        }
        Cue::Bounced { seat, off, to, stops: true } => {
            say(Phrase::Bounces { who: &cast.name(seat), off, to })
        }
        Cue::Sprang { seat, spring, to } => {
            say(Phrase::Springs { who: &cast.name(seat), spring: Spring { to, ..spring } })
        }
        Cue::TookTreat { seat, .. } => say(Phrase::TakesTreat { who: &cast.name(seat) }),
        Cue::Hid { seat, burrow, carrots } => {
            say(Phrase::Hides { who: &cast.name(seat), burrow, carrots })
        }
        Cue::Arrived { seat, carrots } => say(Phrase::Arrives { who: &cast.name(seat), carrots }),
        Cue::FoxStepped { to, countdown } => say(Phrase::FoxSteps { to: to.cell(), countdown }),
        Cue::Caught { seat, count, .. } => say(Phrase::Caught { who: &cast.name(seat), count }),
        Cue::Ended(end) => result(&end, cast),
        _ => say(Phrase::Label(label(cue)?)),
    })
}

/// The line of a step that is always told in the same words.
pub fn label(cue: Cue) -> Option<Label> {
    Some(match cue {
        Cue::Warned => Label::Warning,
        Cue::Forewarned => Label::OnlyWay,
        Cue::ActBegan(act) => Label::Story(act),
        Cue::Hinted(reason) => Label::Reason(reason),
        Cue::Undone => Label::Undone,
        Cue::Passed { fox_moves: false, .. } => Label::FoxStays,
        Cue::FoxSpedUp => Label::Lesson(Lesson::SecondLap),
        Cue::PuzzleBegan { idea: Idea::FastFox, fox_is_fast: false } => Label::FoxWillSpeedUp,
        Cue::PuzzleBegan { idea, .. } => Label::Idea(idea),
        Cue::Advised(Clue::Plain(reason)) => Label::Reason(reason),
        Cue::Advised(clue) => Label::Clue(clue),
        Cue::Rewound => Label::Rewound,
        Cue::PuzzleEnded { ending, .. } => Label::Ending(ending),
        _ => return None,
    })
}

/// How a game ended, in a sentence.
pub fn result(end: &Position, cast: &Cast) -> String {
    let winners: Vec<_> = end.winners().into_iter().flatten().collect();
    let names: Vec<_> = winners.iter().map(|&seat| cast.name(seat)).collect();
    cast.language.phrase(match (end.setup().rules().goal, winners.first()) {
        (Goal::Team { target }, winner) => Phrase::TeamResult {
            won: winner.is_some(),
            carrots: end.basket(),
            target: target.get(),
        },
        (_, winner) => Phrase::Wins {
            who: &names,
            carrots: winner.map_or(0, |&seat| end.bunnies(seat).carrots()),
        },
    })
}
