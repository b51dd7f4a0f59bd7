//! What is said to the child at each step, by voice and in captions.

use carrot_game::{Cue, Praise, SPOKEN_COUNTS, Scene};
use carrot_rules::{Goal, Position, Seat};

use super::cast::{Cast, Kind};
use super::log::{label, result};
use super::queue::{Rank, Speech, Subject};
use crate::text::{Call, Label};

/// `variant` picks among the wordings of a call.
pub fn caption(cue: Cue, cast: &Cast, variant: u32) -> Option<String> {
    if let Cue::Ended(end) = cue {
        return Some(result(&end, cast));
    }
    let Some((call, seat, _)) = call(cue, cast) else {
        return spoken_label(cue).map(|label| cast.language.label(label).into());
    };
    let who = seat.map(|seat| cast.name(seat)).unwrap_or_default();
    Some(cast.language.call(call, variant).replace("{who}", &who))
}

/// Whether the caption of the step that was `told` is no longer true at a later step.
pub fn is_outdated(told: Cue, now: Cue) -> bool {
    match told {
        Cue::Warned
        | Cue::Hinted(_)
        | Cue::Advised(_)
        | Cue::Forewarned
        | Cue::TurnBegan { .. } => true,
        Cue::PuzzleBegan { .. } | Cue::PuzzleEnded { .. } | Cue::Undone => now == Cue::Played,
        Cue::Rolled { .. } | Cue::Bounced { .. } => matches!(now, Cue::Thrown | Cue::Rolled { .. }),
        _ => matches!(now, Cue::Thrown | Cue::Played | Cue::Rewound),
    }
}

/// The caption in the narrator's words, which have no typed names, or else the count.
pub fn speech(cue: Cue, cast: &Cast, variant: u32, counts_by_hand: bool) -> Option<Speech> {
    if let Some((call, seat, rank)) = call(cue, cast) {
        return Some(Speech::new(spoken(call, seat, cast, variant), rank));
    }
    let count = |number, rank| Some(Speech::new(cast.language.number(number)?.into(), rank));
    let (rank, subject) = match cue {
        Cue::Ended(end) => {
            return Some(Speech {
                phrases: ending(&end, cast),
                rank: Rank::News,
                subject: Subject::Step,
            });
        }
        // A computer player hops too fast to be counted.
        Cue::Hopped { seat, .. } if !cast.is_person(seat) => return None,
        Cue::Hopped { step, .. } if counts_by_hand => return count(step, Rank::Answer),
        Cue::Counted(number) if number == SPOKEN_COUNTS + 1 => {
            return Some(Speech::new(cast.language.label(Label::AndMore).into(), Rank::Count));
        }
        Cue::Hopped { step: number, .. } | Cue::Counted(number) => {
            return count(number, Rank::Count);
        }
        Cue::ActBegan(_) => (Rank::News, Subject::Story),
        Cue::FoxSpedUp | Cue::PuzzleEnded { .. } => (Rank::News, Subject::Step),
        Cue::PuzzleBegan { .. } | Cue::Undone | Cue::Forewarned => (Rank::Answer, Subject::Step),
        _ => (Rank::Answer, Subject::Advice),
    };
    Some(Speech::new(cast.language.label(spoken_label(cue)?).into(), rank).about(subject))
}

/// Whether a step's call tells nothing to a child who knows the game.
pub fn is_routine(cue: Cue, cast: &Cast) -> bool {
    match cue {
        Cue::TurnBegan { seat, has_bunnies, .. } => {
            !(has_bunnies && cast.is_person(seat) && cast.has_several_people())
        }
        Cue::Hid { seat, .. } | Cue::Sprang { seat, .. } | Cue::TookTreat { seat, .. } => {
            !cast.is_person(seat)
        }
        Cue::Rolled { .. } | Cue::Bounced { .. } => true,
        _ => false,
    }
}

/// A step's call, the seat that it names, and its rank.
fn call(cue: Cue, cast: &Cast) -> Option<(Call, Option<Seat>, Rank)> {
    let either = |seat, yours, theirs| {
        let is_news =
            !matches!(cue, Cue::TurnBegan { .. } | Cue::Rolled { .. } | Cue::Bounced { .. });
        let rank = if is_news { Rank::News } else { Rank::Call };
        if cast.is_person(seat) {
            (yours, Some(seat), rank)
        } else {
            (theirs, Some(seat), Rank::Aside)
        }
    };
    Some(match cue {
        // A puzzle's dice lie face up, and its ending has words of its own.
        Cue::Rolled { .. } | Cue::Caught { .. } if cast.kind == Kind::Puzzle => return None,
        Cue::TurnBegan { seat, has_bunnies: true, .. } => {
            either(seat, Call::YourTurn, Call::TheirTurn)
        }
        Cue::TurnBegan { seat, .. } => (Call::RollForFox, Some(seat), Rank::Aside),
        Cue::Rolled { seat, roll, .. } => either(seat, Call::Rolled(roll), Call::Rolled(roll)),
        Cue::Bounced { seat, off, .. } => either(seat, Call::Bounced(off), Call::Bounced(off)),
        Cue::Sprang { seat, spring, .. } => {
            let call = if spring.is_slide() { Call::Slid } else { Call::Sprang };
            either(seat, call, call)
        }
        Cue::TookTreat { seat, .. } => either(seat, Call::TookTreat, Call::TookTreat),
        Cue::Hid { seat, carrots, .. } => either(seat, Call::YouHid(carrots), Call::TheyHid),
        Cue::Arrived { seat, .. } => either(seat, Call::YouArrived, Call::TheyArrived),
        Cue::Escaped { seat, .. } => either(seat, Call::Escaped, Call::Escaped),
        Cue::Caught { seat, count, .. } => {
            either(seat, Call::YouWereCaught(count > 1), Call::TheyWereCaught)
        }
        Cue::FoxStepped { countdown: Some(_), .. } => (Call::FoxNearsWarren, None, Rank::Aside),
        Cue::FeastBegan => (Call::Feast, None, Rank::Aside),
        _ => return None,
    })
}

/// The log's words, where they are words for a child.
fn spoken_label(cue: Cue) -> Option<Label> {
    label(cue).filter(|_| !matches!(cue, Cue::Passed { .. } | Cue::Rewound))
}

fn spoken(call: Call, seat: Option<Seat>, cast: &Cast, variant: u32) -> String {
    let who = seat.map(|seat| cast.spoken_name(seat)).unwrap_or_default();
    cast.language.call(call, variant).replace("{who}", &who)
}

/// Who has won, and then praise for each person.
fn ending(end: &Position, cast: &Cast) -> Vec<String> {
    let mut winners = end.winners().into_iter().flatten();
    let (winner, is_shared) = (winners.next(), winners.next().is_some());
    let outcome = match end.setup().rules().goal {
        Goal::Team { .. } => Call::BasketIsFull(winner.is_some()),
        _ if is_shared => Call::SharedWin,
        _ => Call::Wins,
    };
    let mut phrases = vec![spoken(outcome, winner, cast, 0)];
    for seat in end.setup().seats().filter(|&seat| cast.is_person(seat)) {
        if cast.has_several_people() {
            phrases.push(spoken(Call::WellDone, Some(seat), cast, 0));
        }
        phrases.push(cast.language.label(Label::Praise(Praise::of(&Scene::at(end), seat))).into());
    }
    phrases
}
