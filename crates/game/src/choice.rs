//! A person's choice of move, laid out so that the board needs no rules to draw it.

use carrot_bots::{Outlook, Reason};
use carrot_rules::{Burrow, Move, Place, Position, Roll, Seat, Spring, TREAT_CARROTS, Turn};

use crate::cue::Cue;
use crate::playable::Playable;
use crate::spot::Spot;
use crate::turn_cues::turn_cues;

/// Where a turn would take its bunny.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Destination {
    pub turn: Turn,
    /// The cells that the bunny hops on.
    pub path: Vec<Place>,
    /// Where its first hop takes it.
    pub(crate) first_stop: Option<Spot>,
    /// The full cell before which it stops.
    pub full: Option<Place>,
    /// The spring that carries it from the last of those cells.
    pub spring: Option<Spring>,
    /// Where it stops.
    pub spot: Spot,
    pub carrots: u8,
    /// Whether the fox catches the bunny in this turn.
    pub is_lost: bool,
    /// A burrow that is not worth hiding in, until she asks for it.
    pub(crate) is_quiet: bool,
    /// Only for a seat that has help, and a bunny that is not lost.
    pub outlook: Option<Outlook>,
}

impl Destination {
    /// In a game; `None` for a pass.
    pub(crate) fn of(position: &Position, turn: Turn, has_help: bool) -> Option<Self> {
        let outlook = carrot_bots::outlook(position, turn)?;
        let is_lost = outlook.percent == 0;
        let outlook = (has_help && !is_lost).then_some(outlook);
        let is_quiet = carrot_bots::hides_too_soon(position, turn);
        Some(Self { is_lost, is_quiet, outlook, ..Self::unjudged(position, turn)? })
    }

    /// The spots at which a child may aim to make this move: its end, and the spring that leads there.
    pub fn aims(&self) -> impl Iterator<Item = Spot> + use<> {
        [self.spot].into_iter().chain(self.spring.map(|spring| Spot::Place(spring.from)))
    }

    /// Without the guides every end is.
    pub fn is_lit(&self, guides: bool) -> bool {
        !(guides && self.is_quiet)
    }

    /// Without a word on danger, which in a puzzle is the child's to see.
    pub fn unjudged(position: &impl Playable, turn: Turn) -> Option<Self> {
        let mut destination = Self {
            turn,
            path: Vec::new(),
            first_stop: None,
            full: None,
            spring: None,
            spot: Spot::Place(turn.mv.from()?),
            carrots: 0,
            is_lost: false,
            is_quiet: false,
            outlook: None,
        };
        for cue in turn_cues(position, turn) {
            destination.first_stop = destination.first_stop.or(cue.spot_reached());
            destination.spot = cue.spot_reached().unwrap_or(destination.spot);
            match cue {
                Cue::Hopped { to, .. } => destination.path.push(to),
                Cue::Bounced { .. } => destination.full = destination.path.pop(),
                Cue::Sprang { spring, .. } => destination.spring = Some(spring),
                Cue::TookTreat { .. } => destination.carrots = TREAT_CARROTS,
                Cue::Hid { carrots, .. } | Cue::Arrived { carrots, .. } => {
                    destination.carrots = carrots;
                }
                _ => {}
            }
        }
        Some(destination)
    }
}

/// A move that the child has been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub turn: Turn,
    /// A puzzle's hint gives none.
    pub reason: Option<Reason>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub roll: Roll,
    /// Every move, by its bunny's place.
    destinations: Vec<Destination>,
    pub picked: Option<Place>,
    /// The losing move that has been asked for, and waits to be confirmed.
    pub warned: Option<Move>,
    pub hint: Option<Hint>,
    /// The first step of a puzzle's hint: which bunny to move, but not where.
    pub hinted_bunny: Option<Place>,
    /// The move to point at when there is no hint.
    pub(crate) favourite: Option<Move>,
}

impl Choice {
    /// Offers every legal turn for a roll.
    pub(crate) fn new(position: &Position, roll: Roll, has_help: bool) -> Self {
        let ways =
            position.turns(roll).filter_map(|turn| Destination::of(position, turn, has_help));
        Self::among(roll, ways.collect())
    }

    /// Where just one bunny can move, it is picked already.
    pub(crate) fn among(roll: Roll, destinations: Vec<Destination>) -> Self {
        let mut choice = Self {
            roll,
            destinations,
            picked: None,
            warned: None,
            hint: None,
            hinted_bunny: None,
            favourite: None,
        };
        if let [only] = choice.bunnies()[..] {
            choice.picked = Some(only);
        }
        choice
    }

    /// The places of the bunnies that can move, ascending.
    pub fn bunnies(&self) -> Vec<Place> {
        let mut places: Vec<_> =
            self.destinations.iter().filter_map(|way| way.turn.mv.from()).collect();
        places.dedup();
        places
    }

    /// Where the picked bunny can go.
    pub fn destinations(&self) -> impl Iterator<Item = &Destination> {
        self.destinations.iter().filter(|way| way.turn.mv.from() == self.picked)
    }

    /// The burrows that a bunny could hide in, and that would not be lit for it.
    pub fn quiet_burrows(&self) -> impl Iterator<Item = Burrow> {
        Burrow::ALL.into_iter().filter(|&burrow| self.ways_into(burrow).any(|way| way.is_quiet))
    }

    fn ways_into(&self, burrow: Burrow) -> impl Iterator<Item = &Destination> {
        self.destinations.iter().filter(move |way| way.spot == Spot::Burrow(burrow))
    }

    /// Where this move takes the picked bunny; `None` if it is not one of that bunny's.
    pub fn destination(&self, mv: Move) -> Option<&Destination> {
        self.destinations().find(|way| way.turn.mv == mv)
    }

    /// Whether the bunny at this place should catch the eye: any that can move, until one is
    /// picked, and the others again if the picked one can only be lost.
    pub fn invites(&self, place: Place) -> bool {
        self.picked != Some(place)
            && self.hinted_bunny.is_none_or(|hinted| hinted == place)
            && self.destinations().all(|way| way.is_lost)
    }

    /// Whether this is another bunny's place, and the picked one can go there.
    pub fn is_under_an_end(&self, place: Place) -> bool {
        self.picked != Some(place) && self.destinations().any(|way| way.spot == Spot::Place(place))
    }

    /// Lets go of the picked bunny if it is at this place, and one of its ends covers another.
    pub(crate) fn let_go(&mut self, place: Place) -> bool {
        let covers = self.bunnies().into_iter().any(|other| self.is_under_an_end(other));
        self.warned.is_none() && self.picked.take_if(|picked| covers && *picked == place).is_some()
    }

    /// The move to point at: the hint, or else one that keeps its bunny, the picked bunny's first.
    /// It is a losing move only if all are.
    pub fn suggestion(&self) -> Option<Move> {
        let is_hinted = |way: &&Destination| {
            self.hinted_bunny.is_none_or(|place| way.turn.mv.from() == Some(place))
        };
        let ways = || self.destinations().chain(&self.destinations).filter(is_hinted);
        let way = ways().find(|way| !way.is_lost && !way.is_quiet).or(ways().next());
        self.hint.map(|hint| hint.turn.mv).or(self.favourite).or(way.map(|way| way.turn.mv))
    }

    /// The move that a tap on the bunny at this place can stand for: its only lit one, if that keeps
    /// it, and the tap cannot have been meant for a destination of the picked bunny or its warning.
    pub(crate) fn shortcut(&self, place: Place, guides: bool) -> Option<&Destination> {
        let is_its = |way: &&Destination| way.turn.mv.from() == Some(place) && way.is_lit(guides);
        let mut ways = self.destinations.iter().filter(is_its);
        let is_ambiguous =
            self.warned.is_some() || self.destinations().any(|way| way.spot == Spot::Place(place));
        ways.next().filter(|way| ways.next().is_none() && !way.is_lost && !is_ambiguous)
    }

    /// Lights a burrow, and picks a bunny that can hide there; `false` if none can.
    pub(crate) fn knock(&mut self, burrow: Burrow) -> bool {
        let bunnies = || self.ways_into(burrow).filter_map(|way| way.turn.mv.from());
        let bunny = bunnies().find(|&place| self.picked == Some(place)).or(bunnies().next());
        self.light(|way| way.spot == Spot::Burrow(burrow));
        bunny.is_some_and(|place| self.pick(place))
    }

    pub(crate) fn light(&mut self, test: impl Fn(&Destination) -> bool) {
        self.destinations.iter_mut().filter(|way| test(way)).for_each(|way| way.is_quiet = false);
    }

    pub(crate) fn offer(&self, seat: Seat) -> Cue {
        let hiding = self.destinations().find(|way| matches!(way.spot, Spot::Burrow(_)));
        let in_burrow = hiding.filter(|way| !way.is_quiet).map(|way| way.carrots);
        Cue::Offered { seat, is_picked: self.picked.is_some(), in_burrow }
    }

    /// `false` if no bunny there can move.
    pub(crate) fn pick(&mut self, place: Place) -> bool {
        let can_move = self.bunnies().contains(&place);
        if can_move {
            self.picked = Some(place);
            self.warned = None;
            self.hint = self.hint.filter(|hint| hint.turn.mv.from() == Some(place));
        }
        can_move
    }

    pub(crate) fn give_hint(&mut self, position: &Position) -> Option<Cue> {
        let hint = carrot_bots::hint(position, self.roll)?;
        self.pick(hint.turn.mv.from()?);
        self.light(|way| way.turn == hint.turn);
        self.hint = Some(Hint { turn: hint.turn, reason: Some(hint.reason) });
        Some(Cue::Hinted(hint.reason))
    }
}
