//! The opening story: two tiny real games, which ask whether to run or to hide. In the first the
//! fox is far off, and in the second close behind. Her companion always does what she did not, so
//! she sees what comes of both.

use carrot_rules::Roll::{Five, Four, Fox, Three, Two};
use carrot_rules::{MAX_PLAYERS, Move, Position, Roll, Seat, Setup, Turn};

use crate::choice::Choice;
use crate::cue::{Act, Cue};
use crate::flow::{Due, TurnFlow};
use crate::phase::{Options, Wait};
use crate::session::{Session, announce};
use crate::timing::Tempo;

/// How long an act lasts in which she has nothing to do.
const TELLING_MS: u32 = 4200;

/// With the fox far off, each rolls a four. The one that runs then reaches the Valley with these.
const TO_THE_VALLEY: [Roll; 4] = [Five, Five, Five, Two];
/// Played unseen, the companion first. They leave both at the third burrow, the fox two behind.
const INTO_DANGER: [Roll; 7] = [Five, Five, Four, Four, Three, Four, Fox];

/// The child has the first seat, and her companion the second. Each has one bunny.
pub struct Story {
    act: Act,
    position: Position,
    /// Her choice in this game, once she has made it.
    choice: Option<Move>,
    /// How many turns of this game have been shown.
    played: usize,
    /// The carrots of the first game, during the second.
    earlier: [u8; MAX_PLAYERS],
    flow: TurnFlow,
}

impl Default for Story {
    fn default() -> Self {
        let position = start(0);
        let flow = TurnFlow::after(position, &[]);
        Self { act: Act::Dream, position, choice: None, played: 0, earlier: [0; _], flow }
    }
}

fn start(first: usize) -> Position {
    let setup = Setup::new(2).and_then(|setup| setup.with_bunnies(&[1, 1])?.with_first(first));
    Position::new(setup.expect("two can play with a bunny each"))
}

impl Story {
    pub fn act(&self) -> Act {
        self.act
    }

    /// The act whose line is true now. A question is not, once she has answered it.
    pub fn line(&self) -> Option<Act> {
        Some(self.act).filter(|act| self.choice.is_none() || !matches!(act, Act::Far | Act::Near))
    }

    /// Hers, so far.
    pub fn carrots(&self) -> u8 {
        self.scene().scores[0]
    }

    /// Goes on to the board, once the child has picked her bunny.
    pub fn set_off(&mut self) -> Vec<Cue> {
        self.begin_turn(Act::Roll);
        self.flow.take_cues()
    }

    fn begin_chase(&mut self) {
        let run = |now: Position, roll| now.play(now.turns(roll).next()?).ok();
        self.position =
            INTO_DANGER.into_iter().try_fold(start(1), run).expect("the runs are legal");
        (self.choice, self.played, self.earlier) = (None, 0, self.scene().scores);
        self.flow = TurnFlow::after(self.position, &[]);
        self.begin_turn(Act::Chase);
    }

    fn begin_turn(&mut self, act: Act) {
        // With the fox far off, a turn without a bunny would show nothing.
        if act == Act::Far
            && let Ok(after) = self.position.play(Turn { roll: Two, mv: Move::Pass })
        {
            self.position = after;
        }
        let has_bunny = |seat: Seat| self.position.bunnies(seat).any_in_play();
        let is_hers = self.position.turn().is_some_and(|seat| seat.index() == 0 && has_bunny(seat));
        self.flow.begin(&self.position, is_hers);
        self.flow.add_scores(self.earlier);
        self.begin_act(match act {
            Act::Far if self.position.is_over() => Act::Valley,
            Act::Near if self.position.is_over() => Act::Tag,
            _ => act,
        });
    }

    fn begin_act(&mut self, act: Act) {
        let is_new = std::mem::replace(&mut self.act, act) != act;
        self.flow.tell(if is_new { Cue::ActBegan(act) } else { Cue::ActWentOn });
    }

    fn next_roll(&self) -> Roll {
        match self.act {
            Act::Chase | Act::Near => Fox,
            _ => self.played.checked_sub(2).map_or(Four, |run| TO_THE_VALLEY[run]),
        }
    }

    fn land(&mut self, roll: Roll) {
        let position = self.position;
        let Some(hers) = self.choice else {
            let mut choice = Choice::new(&position, roll, false);
            let is_near = self.act == Act::Chase;
            choice.light(|_| true);
            choice.favourite = position.turns(roll).nth(is_near.into()).map(|turn| turn.mv);
            self.flow.offer(choice);
            return self.begin_act(if is_near { Act::Near } else { Act::Far });
        };
        // Running comes first among the turns, and hiding second.
        let hides = self.played == 1 && matches!(hers, Move::Run(_));
        if let Some(turn) = position.turns(roll).nth(hides.into()) {
            announce(self, &position, turn);
        }
    }
}

impl Session for Story {
    fn flow(&self) -> &TurnFlow {
        &self.flow
    }

    fn flow_mut(&mut self) -> &mut TurnFlow {
        &mut self.flow
    }

    fn opening_cue(&self) -> Option<Cue> {
        Some(Cue::ActBegan(self.act))
    }

    fn tempo(&self, _: Options) -> Tempo {
        if self.flow.is_by_person() { Tempo::STORY } else { Tempo::LONE_COMPUTER }
    }

    fn wait(&self, options: Options) -> Wait {
        match self.act {
            Act::Dream | Act::Valley | Act::Tag | Act::Harvest => Wait::Show(TELLING_MS),
            Act::Pick => Wait::Person,
            _ => self.flow.wait(options, self.tempo(options)),
        }
    }

    fn go_on(&mut self, due: Due) {
        match (self.act, due) {
            (Act::Dream, _) => self.begin_act(Act::Pick),
            (Act::Valley, _) => self.begin_chase(),
            (Act::Tag, _) => self.begin_act(Act::Harvest),
            (Act::Harvest, _) => self.flow.tell(Cue::StoryEnded),
            (Act::Pick, _) | (_, Due::End) => {}
            (_, Due::Throw) => self.flow.throw(self.next_roll()),
            (_, Due::Land(roll)) => self.land(roll),
            (_, Due::Play(turn)) => {
                let before = self.position;
                self.position = before.play(turn).unwrap_or(before);
                (self.choice, self.played) = (self.choice.or(Some(turn.mv)), self.played + 1);
                self.flow.play(&before, turn);
            }
            (act, Due::NextTurn) => self.begin_turn(act),
        }
    }
}
