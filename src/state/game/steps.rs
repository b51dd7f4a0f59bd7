//! The steps of a turn: how long each is shown, and which follows it.

use carrot_rules::{Event, Move, Player, Roll};

use super::{Choice, Cue, End, Game, Phase, Wait};
use crate::state::settings::{Settings, Switch};

impl Game {
    pub fn wait(&self, settings: &Settings) -> Wait {
        let by_hand = settings.is_on(Switch::Classroom);
        match &self.phase {
            Phase::Roll if self.awaits_roll() => Wait::Person,
            Phase::Roll if by_hand || self.script.is_some() => Wait::Tap,
            Phase::Roll => Wait::Think(self.brisk(600)),
            Phase::Tumble(_) => Wait::Show(self.brisk(700)),
            Phase::Preview(_) if by_hand => Wait::Tap,
            Phase::Preview(_) => Wait::Show(self.brisk(800)),
            Phase::Play { .. } if by_hand && (self.is_passing() || self.fox_is_next()) => Wait::Tap,
            Phase::Play { .. } => Wait::Show(self.brisk(self.event().map_or(0, duration))),
            Phase::Feast { counted: 0 } => Wait::Show(900),
            Phase::Feast { .. } => Wait::Show(450),
            Phase::Choose(_) | Phase::Over => Wait::Person,
        }
    }

    /// Once no person has a bunny left, the computers play on at double speed.
    fn brisk(&self, ms: u32) -> u32 {
        let record = &self.save.record;
        let in_play = |seat| {
            record.player(seat) == Player::Human && self.position().bunnies(seat).any_in_play()
        };
        if self.player() == Player::Human || record.setup().seats().any(in_play) {
            ms
        } else {
            ms / 2
        }
    }

    /// Takes the next step that needs no decision from a person.
    pub(in crate::state) fn tick(&mut self) {
        match &mut self.phase {
            Phase::Roll => {
                let number = self.save.record.turns().len();
                let scripted = self.script.as_ref().and_then(|script| script.turns().get(number));
                let roll = scripted.map_or_else(|| self.save.dice.throw(number), |turn| turn.roll);
                self.throw(roll);
            }
            &mut Phase::Tumble(roll) => self.land(roll),
            Phase::Preview(end) => {
                let end = end.clone();
                self.play(&end);
            }
            Phase::Play { shown, .. } => {
                *shown += 1;
                self.show_event();
            }
            &mut Phase::Feast { counted } => self.count(counted + 1),
            Phase::Choose(_) | Phase::Over => {}
        }
    }

    /// Drops the rest of what is being shown, but never the news of the fox's second lap.
    pub(super) fn hurry(&mut self, settings: &Settings) {
        if self.wait(settings) == Wait::Person {
            return;
        }
        let skips = self.wait(settings) != Wait::Tap
            && matches!(self.phase, Phase::Play { .. } | Phase::Feast { .. });
        self.tick();
        while skips
            && matches!(self.wait(settings), Wait::Show(_))
            && self.event() != Some(Event::FoxSpedUp)
            && !matches!(self.phase, Phase::Feast { counted: 0 })
        {
            self.tick();
        }
    }

    pub(super) fn throw(&mut self, roll: Roll) {
        if self.save.record.roll(roll).is_ok() {
            self.phase = Phase::Tumble(roll);
            self.cues.push(Cue::Thrown);
        }
    }

    /// The die has come to rest: finds who decides the move, and lets them.
    pub(super) fn land(&mut self, roll: Roll) {
        self.cues.push(Cue::Rolled(roll));
        let (position, number) = (self.position(), self.save.record.turns().len());
        let decided = match (&self.script, self.player()) {
            (Some(script), _) => script.turns().get(number).copied(),
            (None, Player::Computer(level)) => {
                carrot_bots::choose(level, position, roll, self.save.dice.whim(number))
            }
            (None, Player::Human) => {
                position.turns(roll).next().filter(|_| position.turns(roll).count() == 1)
            }
        };
        match decided.map(|turn| End::of(position, turn, false)) {
            Some(end) if end.turn.mv == Move::Pass => self.play(&end),
            Some(end) => self.phase = Phase::Preview(end),
            None => self.phase = Phase::Choose(Choice::new(position, roll, self.look().help)),
        }
    }

    pub(super) fn play(&mut self, end: &End) {
        let Ok(events) = self.save.record.play(end.turn) else {
            return;
        };
        self.scene.lift(self.seat, end.turn.mv);
        self.cues.push(Cue::Moved(end.spot));
        self.phase = Phase::Play { roll: end.turn.roll, events, shown: 0 };
        self.show_event();
    }

    fn show_event(&mut self) {
        if let Some(event) = self.event() {
            self.scene.show(event);
            self.cues.push(Cue::Happened(event));
            return;
        }
        self.scene.settle(self.save.record.position());
        if let Some(seat) = self.position().turn() {
            self.seat = seat;
            self.phase = Phase::Roll;
            self.cues.push(Cue::Turn);
        } else {
            self.phase = Phase::Feast { counted: 0 };
            self.cues.push(Cue::Feast);
        }
    }

    /// All baskets are counted together, so the winner's is the one that goes on longest.
    fn count(&mut self, counted: u8) {
        if self.scene.scores.iter().any(|&score| score >= counted) {
            self.phase = Phase::Feast { counted };
            self.cues.push(Cue::Counted(counted));
        } else {
            self.phase = Phase::Over;
            self.cues.push(Cue::Cheered);
        }
    }
}

/// Milliseconds, at normal speed.
fn duration(event: Event) -> u32 {
    match event {
        Event::Hopped { .. } => 420,
        Event::Passed | Event::Bumped { .. } | Event::FoxStepped { .. } => 650,
        Event::FoxSpedUp => 3000,
        _ => 1300,
    }
}
