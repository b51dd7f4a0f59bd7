//! Why a hint's move is the right one, in words that are true of the golden play.

use carrot_bots::Reason;
use carrot_rules::{Attempt, Event, Move, Outcome, Place, Roll, Turn};

/// What a puzzle's hint says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    /// What a game's hint would say.
    Plain(Reason),
    /// The slide takes the bunny to where it is needed.
    SlideHelps,
    /// Another move with this die loses a bunny.
    AvoidsFox,
    /// Another move with this die ends on a slide.
    AvoidsSlide,
    /// The bunny's next move ends on a carrot.
    TreatNext,
    /// The bunny's next move ends on a mushroom.
    MushroomNext,
    /// The bunny is on its way to the Valley.
    ValleyLater,
    /// The bunny is on its way to a burrow.
    BurrowLater,
    /// The golden ending is out of reach from here.
    GoBack,
}

impl Clue {
    /// All but the plain ones.
    pub const OWN: [Self; 8] = [
        Self::SlideHelps,
        Self::AvoidsFox,
        Self::AvoidsSlide,
        Self::TreatNext,
        Self::MushroomNext,
        Self::ValleyLater,
        Self::BurrowLater,
        Self::GoBack,
    ];

    /// For the first turn of a golden play from here, which moves the bunny at `from`.
    pub(super) fn of(attempt: &Attempt, line: &[Turn], from: Place) -> Self {
        let moves = moves_of(attempt, line, from);
        let end = |index: usize| moves.get(index).copied();
        let dice = &attempt.dice()[attempt.used()..];
        let fox_faces = dice.iter().filter(|&&roll| roll == Roll::Fox).count();
        let is_chased = attempt.fox_moves_to(from).is_some_and(|it| usize::from(it) <= fox_faces);
        let passed = attempt.roll().and_then(|roll| from.burrow_within(roll.steps()));
        let is_richer_ahead = passed.is_some_and(|burrow| match moves.last() {
            Some(&(Event::Arrived { carrots } | Event::Hid { carrots, .. })) => {
                carrots > attempt.carrots_in(burrow)
            }
            _ => false,
        });
        let is_lost =
            |turn| attempt.play(turn).is_ok_and(|it| it.outcome() == Some(Outcome::Caught));
        let slides =
            |turn| matches!(play(attempt, turn).0, Some(Event::Sprang(it)) if it.is_slide());
        match (end(0), end(1)) {
            (Some(Event::Arrived { .. }), _) => Self::Plain(Reason::Valley),
            (Some(Event::Hid { carrots: 0, .. }), _) => Self::Plain(Reason::Shelter),
            (Some(Event::Hid { .. }), _) => Self::Plain(Reason::Carrots),
            (Some(Event::TookTreat(_)), _) => Self::Plain(Reason::Treat),
            (Some(Event::Sprang(spring)), _) if spring.is_slide() => Self::SlideHelps,
            (Some(Event::Sprang(_)), _) => Self::Plain(Reason::Mushroom),
            _ if is_chased && from == Place::WARREN => Self::Plain(Reason::LeaveWarren),
            _ if is_chased => Self::Plain(Reason::Escape),
            _ if attempt.turns().any(is_lost) => Self::AvoidsFox,
            _ if attempt.turns().any(slides) => Self::AvoidsSlide,
            (_, Some(Event::TookTreat(_))) => Self::TreatNext,
            (_, Some(Event::Sprang(spring))) if !spring.is_slide() => Self::MushroomNext,
            _ if is_richer_ahead => Self::Plain(Reason::RicherAhead),
            _ if matches!(moves.last(), Some(Event::Arrived { .. })) => Self::ValleyLater,
            _ => Self::BurrowLater,
        }
    }
}

/// How each move of one bunny in a play ends.
fn moves_of(attempt: &Attempt, line: &[Turn], from: Place) -> Vec<Event> {
    let (mut attempt, mut place, mut ends) = (*attempt, Some(from), Vec::new());
    for &turn in line {
        if turn.mv.from() == place {
            let (end, reached) = play(&attempt, turn);
            ends.extend(end);
            place = reached;
        }
        attempt = attempt.play(turn).unwrap_or(attempt);
    }
    ends
}

/// The last thing that a turn's bunny does, and where it then stands if it is still in play.
fn play(attempt: &Attempt, turn: Turn) -> (Option<Event>, Option<Place>) {
    let (mut last, mut place) = (None, None);
    _ = attempt.play_telling(turn, |event| {
        place = match event {
            Event::Hopped { to, .. } | Event::Bumped { to } | Event::TookTreat(to) => Some(to),
            Event::Sprang(spring) => Some(spring.to),
            Event::Hid { .. } | Event::Arrived { .. } => None,
            _ => return,
        };
        last = Some(event);
    });
    (last, place)
}

/// Whether the dice that are left can take any bunny to the Valley.
pub(super) fn can_reach_valley(attempt: &Attempt) -> bool {
    attempt.turns().filter(|turn| matches!(turn.mv, Move::Run(_))).any(|turn| {
        attempt.play(turn).is_ok_and(|after| {
            after.bunnies().valley() > attempt.bunnies().valley() || can_reach_valley(&after)
        })
    })
}
