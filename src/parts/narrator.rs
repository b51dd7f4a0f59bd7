//! What has been told of the game on the board: the log, the caption and the lesson on show.

use carrot_game::Cue;
use carrot_rules::Seat;

use super::effect::{Effect, Effects};
use crate::lesson::Lesson;
use crate::narration::{self, Cast, Kind, Rank, Speech, Subject};
use crate::settings::{Motion, Settings, Switch};
use crate::text::Label;

/// More than the longest run of lines that one tap can cause.
const LOG_LINES: usize = 24;

/// After this much practice, routine calls go unsaid. Each turn of a person in this visit counts
/// one, and so does each lesson that has ever been shown.
const PRACTISED: u32 = 14;
/// Even then, one of her turns in this many is told in full.
const FULL_TURN_EVERY: u32 = 4;

#[derive(Default)]
pub struct Narrator {
    /// The latest sentences, each with a number of its own.
    log: Vec<(u32, String)>,
    lines_written: u32,
    /// How many turns people have begun since the page was opened.
    turns: u32,
    /// The last thing that was said to the child, apart from counting, and the step that it is of.
    caption: Option<(String, Cue)>,
    /// With the seat that it concerns, unless it is for everyone.
    lesson: Option<(Lesson, Option<Seat>)>,
}

impl Narrator {
    pub fn log(&self) -> &[(u32, String)] {
        &self.log
    }

    pub fn caption(&self) -> Option<&str> {
        self.caption.as_ref().map(|(text, _)| text.as_str())
    }

    pub fn lesson(&self) -> Option<(Lesson, Option<Seat>)> {
        self.lesson
    }

    /// Tells one step, and returns the lesson that it began, if it began one.
    pub fn tell(
        &mut self,
        cue: Cue,
        cast: &Cast,
        settings: &Settings,
        effects: &mut Effects,
    ) -> Option<Lesson> {
        effects.extend(narration::sound(cue, cast).map(Effect::Sound));
        if let Cue::TurnBegan { seat, has_bunnies: true, .. } = cue {
            self.turns += u32::from(cast.is_person(seat));
        }
        self.retract(cue, effects);
        let variant = self.lines_written;
        if let Some(caption) = narration::caption(cue, cast, variant) {
            self.caption = Some((caption, cue));
        }
        if let Some(line) = narration::line(cue, cast) {
            self.write(line);
        }
        let due = Lesson::shown_by(cue, cast.rules).filter(|&(lesson, seat)| {
            cast.kind == Kind::Game
                && seat.is_none_or(|seat| cast.is_person(seat))
                && self.is_due(lesson, settings)
        });
        let speech = match due {
            Some((lesson, _)) => {
                let phrase = cast.language.label(Label::Lesson(lesson)).into();
                Some(Speech::new(phrase, Rank::News).about(Subject::Lesson))
            }
            None if self.is_practised(settings) && narration::is_routine(cue, cast) => None,
            None => narration::speech(cue, cast, variant, settings.options().count_by_hand),
        };
        effects.extend(speech.map(Effect::Say));
        self.lesson = due.or(self.lesson);
        due.map(|(lesson, _)| lesson)
    }

    /// Takes back whatever is being said or shown that this step makes untrue.
    fn retract(&mut self, cue: Cue, effects: &mut Effects) {
        self.caption.take_if(|(_, told)| narration::is_outdated(*told, cue));
        if self.lesson.take_if(|(lesson, _)| lesson.ends_at(cue)).is_some() {
            effects.push(Effect::Retract(Subject::Lesson));
        }
        effects.push(Effect::Retract(Subject::Advice));
        if matches!(cue, Cue::ActBegan(_) | Cue::Played) {
            effects.push(Effect::Retract(Subject::Story));
        }
        if matches!(cue, Cue::TurnBegan { .. } | Cue::Thrown | Cue::Played | Cue::Counted(_)) {
            effects.push(Effect::MoveOn);
        }
    }

    fn is_practised(&self, settings: &Settings) -> bool {
        let practice = self.turns + settings.lessons_taught();
        practice > PRACTISED && !self.turns.is_multiple_of(FULL_TURN_EVERY)
    }

    /// A lesson is shown the first time it matters, but the fox's second lap in every game.
    fn is_due(&self, lesson: Lesson, settings: &Settings) -> bool {
        let is_new = settings.is_on(Switch::Lessons) && !settings.has_taught(lesson);
        // Without a real die, a child with no bunnies has nothing to do.
        let is_needed = lesson != Lesson::NoBunnies || settings.is_on(Switch::RealDie);
        settings.motion != Motion::Off
            && is_needed
            && (lesson == Lesson::SecondLap || (is_new && self.lesson.is_none()))
    }

    /// Puts something that was asked for in the log. Only a device's own voice can also say it.
    pub fn announce(&mut self, text: String, effects: &mut Effects) {
        effects.push(Effect::Say(Speech::new(text.clone(), Rank::Answer)));
        self.write(text);
    }

    pub fn end_lesson(&mut self) {
        self.lesson = None;
    }

    pub fn clear(&mut self) {
        *self = Self { lines_written: self.lines_written, turns: self.turns, ..Self::default() };
    }

    fn write(&mut self, line: String) {
        if self.log.len() == LOG_LINES {
            self.log.remove(0);
        }
        self.lines_written += 1;
        self.log.push((self.lines_written, line));
    }
}
