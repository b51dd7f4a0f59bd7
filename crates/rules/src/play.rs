//! Which turns are legal, and what a turn does.

use crate::board::CELL_ROOM;
use crate::{
    Bunnies, CELLS, Carrots, Event, IllegalTurn, Move, Place, Position, Roll, Seat, TREAT_CARROTS,
    Temper, Turn, VALLEY_CARROTS,
};

impl Position {
    /// Every legal turn for a roll: by place, ascending, and running before hiding.
    /// There is at least one unless the game is over.
    #[inline]
    pub fn turns(&self, roll: Roll) -> impl Iterator<Item = Turn> + Clone + use<> {
        let bunnies = self.turn.map_or(Bunnies::in_warren(0), |seat| *self.bunnies(seat));
        let mut places = bunnies.places();
        let mut queued = (!self.is_over() && !bunnies.any_in_play()).then_some(Move::Pass);
        std::iter::from_fn(move || {
            let mv = queued.take().or_else(|| {
                let from = places.next()?;
                queued = from.burrow_within(roll.steps()).map(|_| Move::Hide(from));
                Some(Move::Run(from))
            })?;
            Some(Turn { roll, mv })
        })
    }

    /// The position after a turn.
    #[inline]
    pub fn play(&self, turn: Turn) -> Result<Self, IllegalTurn> {
        self.play_telling(turn, |_| {})
    }

    /// The position after a turn, telling each [`Event`] on the way. An illegal turn tells none.
    #[inline]
    pub fn play_telling(&self, turn: Turn, tell: impl FnMut(Event)) -> Result<Self, IllegalTurn> {
        let seat = self.turn.ok_or(IllegalTurn::GameOver)?;
        let mut next = *self;
        next.take_turn(seat, turn, Self::any_in_play, tell)?;
        next.turn = next.any_in_play().then(|| self.setup.after(seat));
        Ok(next)
    }

    /// Moves the bunny and then the fox, in a game or a puzzle. `goes_on` says whether anyone who
    /// counts is still in play.
    #[inline]
    pub(crate) fn take_turn(
        &mut self,
        seat: Seat,
        turn: Turn,
        goes_on: impl Fn(&Self) -> bool,
        mut tell: impl FnMut(Event),
    ) -> Result<(), IllegalTurn> {
        match turn.mv {
            Move::Pass if self.bunnies(seat).any_in_play() => return Err(IllegalTurn::MustMove),
            Move::Pass => tell(Event::Passed),
            Move::Run(from) => self.run(seat, from, turn.roll.steps(), &mut tell)?,
            Move::Hide(from) => self.hide(seat, from, turn.roll.steps(), &mut tell)?,
        }
        if turn.roll == Roll::Fox && goes_on(self) {
            let pace = self.fox_pace();
            self.move_fox(&mut tell);
            if self.fox_pace() > pace && goes_on(self) {
                tell(Event::FoxSpedUp);
            }
        }
        Ok(())
    }

    /// How many moves the fox needs to catch a bunny that waits at this place; `None` if she
    /// never comes there again.
    pub fn fox_moves_to(&self, place: Place) -> Option<u8> {
        let mut trial = *self;
        trial.bunnies[0] = Bunnies::in_warren(0);
        trial.bunnies[0].put(place);
        (1..=CELLS).find(|_| {
            trial.move_fox(&mut |_| {});
            !trial.bunnies[0].any_in_play()
        })
    }

    #[inline]
    fn any_in_play(&self) -> bool {
        self.bunnies.iter().any(Bunnies::any_in_play)
    }

    #[inline]
    fn lift(&mut self, seat: Seat, from: Place) -> Result<(), IllegalTurn> {
        if self.bunnies(seat).at(from) == 0 {
            return Err(IllegalTurn::NoBunny(from));
        }
        self.bunnies[seat.index()].lift(from);
        Ok(())
    }

    #[inline]
    fn is_full(&self, cell: Place) -> bool {
        self.crowd(cell) >= CELL_ROOM
            || (self.setup.rules().fox == Temper::Sleepy && cell == self.fox.cell())
    }

    fn run(
        &mut self,
        seat: Seat,
        from: Place,
        steps: u8,
        tell: &mut impl FnMut(Event),
    ) -> Result<(), IllegalTurn> {
        self.lift(seat, from)?;
        let Some(mut end) = Place::new(from.0 + steps) else {
            hop(from, Place(CELLS), tell);
            self.bunnies[seat.index()].put_in_valley(VALLEY_CARROTS);
            tell(Event::Arrived { carrots: VALLEY_CARROTS });
            return Ok(());
        };
        hop(from, end, tell);
        while end > from && self.is_full(end) {
            end = Place(end.0 - 1);
            tell(Event::Bumped { to: end });
        }
        self.land(seat, end, tell);
        Ok(())
    }

    /// Puts down a bunny whose run has ended at this place, where it meets whatever is there.
    #[inline]
    fn land(&mut self, seat: Seat, mut end: Place, tell: &mut impl FnMut(Event)) {
        if let Some(spring) = self.surprises.spring_at(end)
            && !self.is_taken_by_fox(end)
            && !self.is_full(spring.to)
        {
            end = spring.to;
            tell(Event::Sprang(spring));
        }
        let is_caught = self.is_taken_by_fox(end);
        let bunnies = &mut self.bunnies[seat.index()];
        bunnies.put(end);
        if is_caught {
            bunnies.catch(end);
            tell(Event::RanIntoFox);
        } else if self.surprises.has_treat(end) {
            self.surprises = self.surprises.without(end);
            bunnies.gain(TREAT_CARROTS);
            tell(Event::TookTreat(end));
        }
    }

    /// Whether the fox stands at this place, or has passed it for the last time.
    #[inline]
    fn is_taken_by_fox(&self, place: Place) -> bool {
        place == self.fox.cell() || (self.fox.on_second_lap() && place < self.fox.cell())
    }

    fn hide(
        &mut self,
        seat: Seat,
        from: Place,
        steps: u8,
        tell: &mut impl FnMut(Event),
    ) -> Result<(), IllegalTurn> {
        self.lift(seat, from)?;
        let burrow = from.burrow_within(steps).ok_or(IllegalTurn::NoBurrow(from))?;
        hop(from, burrow.door(), tell);
        let carrots = self.carrots_in(burrow);
        match self.setup.rules().carrots {
            Carrots::First => self.burrows[burrow.index()] = 0,
            Carrots::Each => {}
        }
        self.bunnies[seat.index()].put_in_burrow(burrow, carrots);
        tell(Event::Hid { burrow, carrots });
        Ok(())
    }

    fn move_fox(&mut self, tell: &mut impl FnMut(Event)) {
        for _ in 0..self.fox_pace() {
            let Some(to) = self.fox.next() else { break };
            let reaches_warren = to.on_second_lap() && !self.fox.on_second_lap();
            self.fox = to;
            tell(Event::FoxStepped { to });
            self.catch(to.cell(), tell);
            if reaches_warren {
                self.catch(Place::WARREN, tell);
            }
        }
    }

    fn catch(&mut self, place: Place, tell: &mut impl FnMut(Event)) {
        for seat in self.setup.seats() {
            let count = self.bunnies[seat.index()].catch(place);
            if count > 0 {
                tell(Event::Caught { seat, place, count });
            }
        }
    }
}

/// Tells the hops from one place to another.
#[inline]
fn hop(from: Place, to: Place, tell: &mut impl FnMut(Event)) {
    for done in 0..to.0 - from.0 {
        tell(Event::Hopped { to: Place(from.0 + done + 1), step: done + 1 });
    }
}
