//! One account of the game, given as sound, speech, captions and lines for a screen reader.

use carrot_rules::{Burrow, Event, Goal, Player, Roll};

use super::game::{Cue, Game, Phase, Spot};
use super::settings::{Change, Motion, Switch};
use super::{Effect, Lesson, Screen, Sound, State, Timer};
use crate::text::{Label, Language, Phrase};

const LESSON_MS: u32 = 5500;
/// More than the longest run of lines that one tap can cause.
const LOG_LINES: usize = 24;

#[derive(Default)]
pub struct Narration {
    /// The latest sentences, each with a number of its own. The last is the caption.
    pub log: Vec<(u32, String)>,
    pub lesson: Option<Lesson>,
    lines: u32,
}

impl Narration {
    pub(super) fn clear(&mut self) {
        self.log.clear();
        self.lesson = None;
    }

    fn write(&mut self, line: String) {
        if self.log.len() == LOG_LINES {
            self.log.remove(0);
        }
        self.lines += 1;
        self.log.push((self.lines, line));
    }
}

impl State {
    pub(super) fn narrate(&mut self, cue: Cue) {
        let Some(game) = self.shown() else { return };
        let language = self.settings.language;
        let (sound, line) = (sound(cue, game), line(cue, game, language));
        let spoken = match call(cue) {
            Call::Line => line.clone(),
            Call::Short(phrase) => Some(language.phrase(phrase)),
            Call::Silence => None,
        };
        let (lesson, position) = (Lesson::shown_by(cue, game), *game.position());
        self.effects.extend(sound.map(Effect::Sound));
        if let Some(line) = line {
            self.narration.write(line);
        }
        if matches!(cue, Cue::Hinted(_) | Cue::Warned | Cue::Feast) {
            self.narration.lesson = None;
        }
        if let Some(lesson) = lesson {
            self.teach(lesson);
        }
        // A lesson is not talked over.
        if self.narration.lesson.is_none() {
            self.effects.extend(spoken.map(Effect::Say));
        }
        // With the last move, as the save has it: the page may be left before the move is shown.
        if matches!((cue, &self.screen), (Cue::Moved(_), Screen::Game)) && position.is_over() {
            self.report_finish(&position);
        }
    }

    /// Shows a lesson the first time it matters. The fox's second lap is announced in every game.
    fn teach(&mut self, lesson: Lesson) {
        let settings = &self.settings;
        let is_due = settings.is_on(Switch::Lessons)
            && !settings.has_taught(lesson)
            && self.narration.lesson.is_none();
        if settings.motion != Motion::Off && (is_due || lesson == Lesson::SecondLap) {
            self.narration.lesson = Some(lesson);
            self.say(lesson.label());
            self.time_lesson();
            self.change(Change::Taught(lesson));
        }
    }

    /// A lesson gets its whole time in view: a pause stops the count, and its end starts it anew.
    pub(super) fn time_lesson(&mut self) {
        let is_in_view = self.narration.lesson.is_some() && !self.is_paused();
        self.set(Timer::Lesson, is_in_view.then_some(LESSON_MS));
    }

    pub(super) fn say(&mut self, label: Label) {
        self.effects.push(Effect::Say(self.settings.language.label(label).to_owned()));
    }

    /// Says what the paw is pointing at.
    pub(super) fn prompt(&mut self) {
        match self.shown().map(|game| &game.phase) {
            Some(Phase::Roll) if matches!(self.screen, Screen::Game) => self.say(Label::Roll),
            Some(Phase::Choose(choice)) if choice.picked.is_none() => self.say(Label::PickBunny),
            Some(Phase::Choose(_)) => self.say(Label::PickEnd),
            _ => {}
        }
    }

    pub(super) fn describe(&mut self) {
        let Some(game) = self.shown() else { return };
        let (language, position) = (self.settings.language, game.position());
        let mut text = language.phrase(Phrase::Board {
            fox: position.fox().cell(),
            pace: position.fox_pace(),
            burrows: Burrow::ALL.map(|burrow| position.carrots_in(burrow)),
        });
        for seat in position.setup().seats() {
            let bunnies = position.bunnies(seat);
            let places: Vec<_> = bunnies.places().map(|place| (bunnies.at(place), place)).collect();
            let who = &game.save.name(seat, language);
            text.push(' ');
            text += &language.phrase(Phrase::Standing {
                who,
                carrots: bunnies.carrots(),
                places: &places,
            });
        }
        self.effects.push(Effect::Say(text.clone()));
        self.narration.write(text);
    }
}

fn sound(cue: Cue, game: &Game) -> Option<Sound> {
    Some(match cue {
        Cue::Turn if game.player() == Player::Human => Sound::YourTurn,
        Cue::Thrown => Sound::Rattle,
        Cue::Picked | Cue::Hinted(_) => Sound::Tap,
        Cue::Warned => Sound::Warning,
        Cue::Undone => Sound::Undo,
        Cue::Counted(count) => Sound::Count(count),
        Cue::Cheered => Sound::Fanfare,
        Cue::Happened(event) => match event {
            Event::Hopped { step, .. } => Sound::Count(step),
            Event::Bumped { .. } => Sound::Bump,
            Event::Hid { carrots: 0, .. } => Sound::Snug,
            Event::Hid { .. } => Sound::Carrots,
            Event::Arrived { .. } => Sound::Valley,
            Event::FoxStepped { .. } => Sound::FoxStep,
            Event::RanIntoFox | Event::Caught { .. } => Sound::Tagged,
            Event::FoxSpedUp => Sound::FoxSpeedsUp,
            _ => return None,
        },
        _ => return None,
    })
}

/// What the voice makes of a step. A whole sentence would often outlast it.
enum Call {
    Line,
    Short(Phrase<'static>),
    Silence,
}

fn call(cue: Cue) -> Call {
    Call::Short(match cue {
        Cue::Rolled(Roll::Fox) => Phrase::Label(Label::FoxCall),
        Cue::Rolled(roll) => Phrase::Number(roll.steps()),
        Cue::Counted(count) | Cue::Happened(Event::Hopped { step: count, .. }) => {
            Phrase::Number(count)
        }
        Cue::Happened(Event::Hid { carrots: 0, .. }) => Phrase::Label(Label::SafeCall),
        Cue::Happened(Event::Hid { carrots, .. } | Event::Arrived { carrots }) => {
            Phrase::Carrots(carrots)
        }
        Cue::Happened(Event::RanIntoFox | Event::Caught { .. }) => Phrase::Label(Label::TagCall),
        Cue::Moved(_) | Cue::Happened(Event::FoxStepped { .. } | Event::Passed) => {
            return Call::Silence;
        }
        _ => return Call::Line,
    })
}

/// The sentence that announces a step.
fn line(cue: Cue, game: &Game, language: Language) -> Option<String> {
    let name = |seat| game.save.name(seat, language);
    let who = &name(game.seat);
    let caught;
    Some(language.phrase(match cue {
        Cue::Turn if game.throws_for_the_fox() => Phrase::ThrowsForFox { who },
        Cue::Turn => Phrase::Turn { who },
        Cue::Rolled(roll) => Phrase::Rolled(roll),
        Cue::Warned => Phrase::Label(Label::Warning),
        Cue::Hinted(reason) => Phrase::Label(Label::Reason(reason)),
        Cue::Undone => Phrase::Label(Label::Undone),
        Cue::Moved(Some(Spot::Place(to))) => Phrase::Runs { who, to },
        Cue::Cheered => return Some(result(game, language)),
        Cue::Happened(event) => match event {
            Event::Passed => Phrase::Label(Label::Passed),
            Event::Bumped { .. } => Phrase::Label(Label::Bumped),
            Event::Hid { burrow, carrots } => Phrase::Hides { who, burrow, carrots },
            Event::Arrived { carrots } => Phrase::Arrives { who, carrots },
            Event::RanIntoFox => Phrase::Tagged { who, count: 1 },
            Event::FoxStepped { to } => {
                Phrase::FoxSteps { to: to.cell(), countdown: game.scene.countdown() }
            }
            Event::Caught { seat, count, .. } => {
                caught = name(seat);
                Phrase::Tagged { who: &caught, count }
            }
            Event::FoxSpedUp => Phrase::Label(Lesson::SecondLap.label()),
            _ => return None,
        },
        _ => return None,
    }))
}

/// How the game ended, in a sentence.
pub fn result(game: &Game, language: Language) -> String {
    let position = game.position();
    let winners: Vec<_> = position.winners().into_iter().flatten().collect();
    let names: Vec<_> = winners.iter().map(|&seat| game.save.name(seat, language)).collect();
    language.phrase(match (position.setup().rules().goal, winners.first()) {
        (Goal::Team { target }, won) => Phrase::TeamResult {
            won: won.is_some(),
            carrots: position.basket(),
            target: target.get(),
        },
        (_, winner) => Phrase::Wins {
            who: &names,
            carrots: winner.map_or(0, |&seat| position.bunnies(seat).carrots()),
        },
    })
}
