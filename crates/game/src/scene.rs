//! What the board shows. It starts from a position and follows cues, one step at a time.

use std::mem::take;

use carrot_rules::{
    Burrow, CELLS, Fox, MAX_PLAYERS, Move, Place, Seat, Setup, Surprises, TREAT_CARROTS, Turn,
};

use crate::cue::Cue;
use crate::playable::Playable;
use crate::spot::Spot;
use crate::turn_cues::{countdown, turn_cues};

/// A place is in danger when the fox would be there in this many of her moves.
const DANGER_MOVES: u8 = 3;

/// One bunny. The rules treat a seat's bunnies as alike, but on the board each is the same
/// piece all game, so that it is seen to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub seat: Seat,
    /// Which of its seat's bunnies it is, from 0.
    pub number: u8,
    pub spot: Spot,
    /// When it last moved. Of the pieces at one spot, the one with the lowest came first.
    pub moved_at: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub setup: Setup,
    /// In an order that never changes.
    pub pieces: Vec<Piece>,
    /// The index of the piece that is on its way.
    pub mover: Option<usize>,
    /// The indices of the pieces that the step on show has tagged.
    pub tagged: Vec<usize>,
    pub fox: Fox,
    /// How many steps the fox's moves have.
    pub fox_pace: u8,
    /// The fox's steps to the warren, when she is near and a bunny is still in it.
    pub countdown: Option<u8>,
    pub scores: [u8; MAX_PLAYERS],
    /// The carrots at each burrow.
    pub burrows: [u8; 4],
    /// The springs, and the treats that still lie on the ring.
    pub surprises: Surprises,
    /// The places that the fox is about to reach.
    pub in_danger: Vec<Place>,
    /// Whether the step on show is the first of its [`Highlight`](crate::Highlight).
    pub is_close_up: bool,
    /// For each highlight, whether its close-up is still to come.
    close_ups_due: [bool; 3],
}

impl Scene {
    /// The scene of any position, however it came about.
    pub fn at<P: Playable>(position: &P) -> Self {
        let mut pieces = Vec::new();
        let mut scores = [0; MAX_PLAYERS];
        for seat in position.setup().seats() {
            let bunnies = position.bunnies(seat);
            let mut spots: Vec<Spot> = bunnies.in_play().map(Spot::Place).collect();
            let hidden = Burrow::ALL.map(|burrow| (Spot::Burrow(burrow), bunnies.hidden(burrow)));
            let others = [(Spot::Valley, bunnies.valley()), (Spot::Caught, bunnies.caught())];
            for (spot, count) in hidden.into_iter().chain(others) {
                spots.extend(std::iter::repeat_n(spot, count.into()));
            }
            for (number, spot) in (0..).zip(spots) {
                pieces.push(Piece { seat, number, spot, moved_at: pieces.len() as u32 });
            }
            scores[seat.index()] = bunnies.carrots();
        }
        let is_in_danger = |&place: &Place| {
            position.fox_moves_to(place).is_some_and(|moves| moves <= DANGER_MOVES)
        };
        Self {
            setup: position.setup(),
            pieces,
            mover: None,
            tagged: Vec::new(),
            fox: position.fox(),
            fox_pace: position.fox_pace(),
            countdown: countdown(position.fox(), position),
            scores,
            burrows: Burrow::ALL.map(|burrow| position.carrots_in(burrow)),
            surprises: position.surprises(),
            in_danger: (0..=CELLS).filter_map(Place::new).filter(is_in_danger).collect(),
            is_close_up: false,
            close_ups_due: [P::HAS_CLOSE_UPS; 3],
        }
    }

    /// The scene after some turns, with each piece where playing them would have left it.
    pub fn after(mut position: impl Playable, turns: &[Turn]) -> Self {
        let mut scene = Self::at(&position);
        for &turn in turns {
            scene.begin_move(&position, turn.mv);
            turn_cues(&position, turn).into_iter().for_each(|cue| scene.follow(cue));
            position = position.play_telling(turn, |_| {}).unwrap_or(position);
        }
        scene.end_turn(&position);
        scene
    }

    pub fn is_just_laid_out(&self) -> bool {
        self.pieces.iter().all(|piece| piece.spot == Spot::Place(Place::WARREN))
    }

    /// The index of the piece that a move from this place would take.
    pub fn piece_at(&self, seat: Seat, place: Place) -> Option<usize> {
        self.pieces.iter().rposition(|piece| piece.seat == seat && piece.spot == Spot::Place(place))
    }

    /// How many of a seat's bunnies are at the spots that pass the test.
    pub fn count(&self, seat: Seat, test: impl Fn(Spot) -> bool) -> u8 {
        self.pieces.iter().filter(|piece| piece.seat == seat && test(piece.spot)).count() as u8
    }

    pub(crate) fn begin_move(&mut self, before: &impl Playable, mv: Move) {
        self.mover = mv.from().and_then(|place| self.piece_at(before.turn()?, place));
    }

    pub(crate) fn follow(&mut self, cue: Cue) {
        self.is_close_up =
            cue.highlight().is_some_and(|(it, _)| take(&mut self.close_ups_due[it as usize]));
        if let (Some(mover), Some(spot)) = (self.mover, cue.spot_reached()) {
            let latest = self.pieces.iter().map(|piece| piece.moved_at).max().unwrap_or(0);
            self.pieces[mover] = Piece { spot, moved_at: latest + 1, ..self.pieces[mover] };
            if self.pieces.iter().all(|piece| piece.spot != Spot::Place(Place::WARREN)) {
                self.countdown = None;
            }
        }
        self.tagged.clear();
        match cue {
            Cue::Hid { seat, burrow, carrots } => {
                self.scores[seat.index()] += carrots;
                self.burrows[burrow.index()] = 0;
            }
            Cue::TookTreat { seat, cell } => {
                self.scores[seat.index()] += TREAT_CARROTS;
                self.surprises = self.surprises.without(cell);
            }
            Cue::Arrived { seat, carrots } => self.scores[seat.index()] += carrots,
            Cue::FoxStepped { to, countdown } => {
                (self.fox, self.countdown, self.mover) = (to, countdown, None);
            }
            Cue::Caught { seat, place, .. } => {
                while let Some(caught) = self.piece_at(seat, place) {
                    self.pieces[caught].spot = Spot::Caught;
                    self.tagged.push(caught);
                }
            }
            _ => {}
        }
    }

    /// Takes all but the pieces from the position. Where burrows never run out, this is when their
    /// carrots grow back.
    pub(crate) fn end_turn(&mut self, after: &impl Playable) {
        let (pieces, close_ups_due) = (take(&mut self.pieces), self.close_ups_due);
        *self = Self { pieces, close_ups_due, ..Self::at(after) };
    }
}

#[test]
fn only_the_first_tag_of_a_game_has_a_close_up_even_after_a_reload() {
    use carrot_rules::{Position, Roll};
    let run = |roll, from| Turn { roll, mv: Move::Run(Place::new(from).unwrap()) };
    let turns = [0, 0, 5, 5].map(|from| run(Roll::Five, from));
    let start = Position::new(Setup::new(2).unwrap());
    for (played, is_close_up) in [(2, true), (3, false)] {
        let mut scene = Scene::after(start, &turns[..played]);
        let position = turns[..played].iter().fold(start, |now, &turn| now.play(turn).unwrap());
        turn_cues(&position, turns[played]).into_iter().for_each(|cue| scene.follow(cue));
        assert_eq!(scene.is_close_up, is_close_up);
    }
}
