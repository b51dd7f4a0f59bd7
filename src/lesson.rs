//! The rules as lessons: the pages of "how to play", each also shown when it first matters.

use carrot_game::{Cue, Obstacle};
use carrot_rules::{Goal, HouseRules, Roll, Seat, Spring, Surprises, Temper};

/// Settings remember a lesson by its place here, so new ones go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Race,
    Pick,
    Hide,
    Valley,
    FullCell,
    FoxFace,
    Caught,
    Warren,
    SecondLap,
    NoBunnies,
    Team,
    EmptyBurrow,
    SleepyFox,
    Treat,
    Mushroom,
    Slide,
}

impl Lesson {
    pub const ALL: [Self; 16] = [
        Self::Race,
        Self::Pick,
        Self::Hide,
        Self::Valley,
        Self::FullCell,
        Self::FoxFace,
        Self::Caught,
        Self::Warren,
        Self::SecondLap,
        Self::NoBunnies,
        Self::Team,
        Self::EmptyBurrow,
        Self::SleepyFox,
        Self::Treat,
        Self::Mushroom,
        Self::Slide,
    ];

    /// The pages of "how to play" under these rules, on a board that starts with these things.
    pub fn book(rules: HouseRules, surprises: Surprises) -> Vec<Self> {
        let fox = if rules.fox == Temper::Sleepy { Self::SleepyFox } else { Self::SecondLap };
        let mut book = vec![
            Self::goal(rules),
            Self::Pick,
            Self::Hide,
            Self::Valley,
            Self::FullCell,
            Self::FoxFace,
            Self::Caught,
            Self::Warren,
            fox,
            Self::NoBunnies,
        ];
        book.extend(surprises.treats().next().map(|_| Self::Treat));
        for lesson in [Self::Mushroom, Self::Slide] {
            book.extend(surprises.springs().map(Self::of_spring).find(|&it| it == lesson));
        }
        book
    }

    fn of_spring(spring: Spring) -> Self {
        if spring.is_slide() { Self::Slide } else { Self::Mushroom }
    }

    fn goal(rules: HouseRules) -> Self {
        if rules.goal == Goal::Race { Self::Race } else { Self::Team }
    }

    pub fn is_goal(self) -> bool {
        matches!(self, Self::Race | Self::Team)
    }

    /// The lesson that a step shows in action, and the seat that it concerns: `None` for all.
    pub fn shown_by(cue: Cue, rules: HouseRules) -> Option<(Self, Option<Seat>)> {
        let (lesson, seat) = match cue {
            Cue::TurnBegan { is_first_turn: true, .. } => return Some((Self::goal(rules), None)),
            Cue::FoxSpedUp => return Some((Self::SecondLap, None)),
            Cue::TurnBegan { seat, has_bunnies: false, .. } => (Self::NoBunnies, seat),
            Cue::TurnBegan { seat, must_leave_warren: true, .. } => (Self::Warren, seat),
            Cue::Rolled { seat, roll: Roll::Fox, has_bunnies: true } => (Self::FoxFace, seat),
            Cue::Offered { seat, in_burrow: Some(0), .. } => (Self::EmptyBurrow, seat),
            Cue::Offered { seat, in_burrow: Some(_), .. } => (Self::Hide, seat),
            Cue::Offered { seat, is_picked: false, .. } => (Self::Pick, seat),
            Cue::Arrived { seat, .. } => (Self::Valley, seat),
            Cue::Bounced { seat, off: Obstacle::FullCell, .. } => (Self::FullCell, seat),
            Cue::Bounced { seat, off: Obstacle::SleepyFox, .. } => (Self::SleepyFox, seat),
            Cue::TookTreat { seat, .. } => (Self::Treat, seat),
            Cue::Sprang { seat, spring, .. } => (Self::of_spring(spring), seat),
            Cue::Caught { seat, .. } => (Self::Caught, seat),
            _ => return None,
        };
        Some((lesson, Some(seat)))
    }

    /// Whether this lesson, if it is on show, stops being true or gives way at a step. Only the goal,
    /// which is everyone's, outlasts its turn.
    pub fn ends_at(self, cue: Cue) -> bool {
        match cue {
            Cue::TurnBegan { .. } => !self.is_goal(),
            Cue::FeastBegan | Cue::Ended(_) | Cue::Undone => true,
            Cue::Warned | Cue::Forewarned | Cue::Hinted(_) => true,
            Cue::Played => {
                matches!(self, Self::Pick | Self::Hide | Self::EmptyBurrow | Self::Warren)
            }
            Cue::Offered { in_burrow, .. } => match self {
                Self::Pick => true,
                Self::Hide => in_burrow.is_none_or(|carrots| carrots == 0),
                Self::EmptyBurrow => in_burrow != Some(0),
                _ => false,
            },
            Cue::Thrown => self == Self::FoxFace,
            Cue::Bounced { off: Obstacle::SleepyFox, .. } => self == Self::FullCell,
            _ => false,
        }
    }
}
