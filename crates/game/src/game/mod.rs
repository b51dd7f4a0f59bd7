//! A real game: its dice, its computer players, and its save.

mod undo;

use carrot_rules::{Player, Position, Roll, Turn};

use crate::choice::Choice;
use crate::cue::Cue;
use crate::flow::{Due, TurnFlow};
use crate::phase::{Input, Options, Phase, Wait};
use crate::save::{Look, Save};
use crate::session::{Session, announce};
use crate::timing::Tempo;
use crate::turn_cues::turn_began;
use undo::UndoPoints;

pub struct Game {
    save: Save,
    flow: TurnFlow,
    /// Worked out whenever the record changes, because that takes a replay of it.
    undo_points: UndoPoints,
}

impl Game {
    /// Takes a game up where its record ends.
    pub fn new(save: Save) -> Self {
        let record = &save.record;
        let flow = TurnFlow::after(Position::new(*record.setup()), record.turns());
        let mut game = Self { flow, undo_points: UndoPoints::of(record), save };
        game.begin_turn();
        game.flow.phase = match game.save.record.rolled() {
            _ if game.save.is_finished() => Phase::Over,
            _ if game.save.feast_is_due => Phase::Feast { counted: 0 },
            Some(roll) => Phase::Tumble(roll),
            None => Phase::Roll,
        };
        game
    }

    /// The game so far. While a turn is being shown, it is ahead of the scene.
    pub fn save(&self) -> &Save {
        &self.save
    }

    /// Changes what the save holds besides its record and its dice.
    pub fn annotate(&mut self, edit: impl FnOnce(&mut Save)) {
        edit(&mut self.save);
    }

    pub fn position(&self) -> &Position {
        self.save.record.position()
    }

    /// That of the seat whose turn the board shows.
    pub fn look(&self) -> &Look {
        self.save.look(self.flow.seat())
    }

    /// Whether a face of the real die can be given now, or given again in place of a wrong one.
    pub fn takes_face(&self, options: Options) -> bool {
        let is_unplayed = self.phase().choice().is_some() || self.phase().settled().is_some();
        self.awaits_face(options) || (options.real_die && is_unplayed && self.flow.is_by_person())
    }

    fn begin_turn(&mut self) {
        let record = &self.save.record;
        let player = record.position().turn().map(|seat| record.player(seat));
        self.flow.begin(record.position(), player == Some(Player::Human));
    }

    fn throw(&mut self, roll: Roll) {
        if self.save.record.roll(roll).is_ok() {
            self.undo_points = UndoPoints::of(&self.save.record);
            self.flow.throw(roll);
        }
    }

    fn land(&mut self, roll: Roll) {
        let position = *self.position();
        match self.decided_turn(roll) {
            Some(turn) => announce(self, &position, turn),
            None => self.flow.offer(Choice::new(&position, roll, self.look().help)),
        }
    }

    /// The turn for this roll, unless a person has to choose it.
    fn decided_turn(&self, roll: Roll) -> Option<Turn> {
        let (record, position) = (&self.save.record, self.position());
        match record.player(self.flow.seat()) {
            Player::Computer(level) => {
                let seed = self.save.dice.computer_seed(record.turns().len());
                carrot_bots::choose(level, position, roll, seed)
            }
            Player::Human => {
                position.turns(roll).next().filter(|_| position.turns(roll).count() == 1)
            }
        }
    }

    fn play(&mut self, turn: Turn) {
        let before = *self.position();
        if self.save.record.play(turn).is_ok() {
            self.save.feast_is_due = self.position().is_over();
            self.undo_points = UndoPoints::of(&self.save.record);
            self.flow.play(&before, turn);
        }
    }

    fn hint(&mut self) {
        if let (true, Phase::Choose(choice)) = (self.look().help, &mut self.flow.phase)
            && let Some(cue) = choice.give_hint(self.save.record.position())
        {
            self.flow.tell(cue);
        }
    }
}

impl Session for Game {
    fn flow(&self) -> &TurnFlow {
        &self.flow
    }

    fn flow_mut(&mut self) -> &mut TurnFlow {
        &mut self.flow
    }

    fn opening_cue(&self) -> Option<Cue> {
        let is_first_turn = self.save.record.turns().is_empty();
        turn_began(self.position(), is_first_turn).filter(|_| *self.phase() == Phase::Roll)
    }

    fn wait(&self, options: Options) -> Wait {
        // A person who has no bunny left is spared the roll.
        let is_spared = options.shortcuts && !options.real_die && self.flow.rolls_for_the_fox();
        match self.flow.wait(options, self.tempo(options)) {
            Wait::Person if is_spared && options.classroom => Wait::Tap,
            Wait::Person if is_spared => Wait::Think(self.step_ms(options)),
            wait => wait,
        }
    }

    fn go_on(&mut self, due: Due) {
        match due {
            Due::Throw => {
                let roll = self.save.dice.throw(self.save.record.turns().len());
                self.throw(roll);
            }
            Due::Land(roll) => self.land(roll),
            Due::Play(turn) => self.play(turn),
            Due::NextTurn => {
                self.begin_turn();
                self.flow.open(self.opening_cue());
            }
            Due::End => {
                self.save.feast_is_due = false;
                self.flow.tell(Cue::Ended(*self.position()));
            }
        }
    }

    fn answer(&mut self, input: Input, options: Options) {
        match input {
            Input::Face(roll) if self.takes_face(options) => self.throw(roll),
            Input::Hint => self.hint(),
            Input::Undo => self.undo(options),
            _ => {}
        }
    }

    fn tempo(&self, options: Options) -> Tempo {
        let computers = self.save.players().into_iter().filter(|&player| player != Player::Human);
        let passes = match self.phase() {
            Phase::Play { cues, .. } => matches!(cues.first(), Some(Cue::Passed { .. })),
            _ => self.flow.rolls_for_the_fox(),
        };
        match computers.count() {
            _ if options.classroom => Tempo::PERSON,
            _ if passes => Tempo::QUICK,
            _ if self.flow.is_by_person() => Tempo::PERSON,
            1 => Tempo::LONE_COMPUTER,
            _ => Tempo::QUICK,
        }
    }

    /// Undone rolls come again, so for them no face is asked.
    fn awaits_face(&self, options: Options) -> bool {
        self.flow.awaits_roll() && options.real_die && !self.save.dice.has_kept()
    }
}
