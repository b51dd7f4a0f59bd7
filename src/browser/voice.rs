//! Says the narrator's phrases one at a time, from the recording or in the device's own voice.
//! The game never waits for it.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use web_sys::{AudioBuffer, Event};

use super::audio::Audio;
use super::promises::when_settled;
use super::{shell, speech};
use crate::narration::{Speech, SpeechQueue, Subject};
use crate::parts::BrowserSettings;
use crate::settings::VoiceChoice;

/// A phrase whose clip is still on its way after this long has missed its moment.
const PATIENCE_MS: u32 = 2500;
/// The story's first lines are asked for while the voice is still being downloaded.
const STORY_PATIENCE_MS: u32 = 15_000;
/// iOS drops speech outside a gesture, and says nothing. The clip stands in after this long.
const DEVICE_START_MS: u32 = 900;
/// After a clip. It also allows for a device that was asleep, and started the clip late.
const BREATH_MS: u32 = 150;
/// A device's voice that has reported no end is taken to have ended after this long, and more for
/// each letter.
const UTTERANCE_MS: u32 = 1500;
const LETTER_MS: u32 = 90;

#[derive(Clone)]
pub struct Voice {
    audio: Audio,
    turn: Rc<RefCell<Turn>>,
}

#[derive(Default)]
struct Turn {
    settings: BrowserSettings,
    queue: SpeechQueue,
    phrase: String,
    /// Of the phrase. What is heard late of an earlier one is ignored.
    number: u32,
    /// Takes the phrase's next step.
    timer: Option<Timeout>,
    /// Whether the phrase's clip has been asked for.
    has_tried_clip: bool,
    /// Once it has, the recording comes first for the rest of the visit.
    device_has_failed: bool,
}

impl Voice {
    pub fn new(audio: Audio) -> Self {
        Self { audio, turn: Rc::default() }
    }

    pub fn configure(&self, settings: BrowserSettings) {
        let before = std::mem::replace(&mut self.turn.borrow_mut().settings, settings);
        if settings.voice != before.voice {
            self.turn.borrow_mut().device_has_failed = false;
        }
        if (settings.speech == 0 && before.speech > 0) || settings.language != before.language {
            self.hush();
        }
        shell::set_voice(if settings.needs_recording { settings.language.tag() } else { "" });
    }

    pub fn say(&self, speech: Speech) {
        if self.turn.borrow().settings.speech > 0 {
            let phrase = self.turn.borrow_mut().queue.offer(speech);
            if phrase.is_some() {
                self.switch_to(phrase);
            }
        }
    }

    pub fn move_on(&self) {
        self.turn.borrow_mut().queue.retract(Subject::Step);
    }

    pub fn retract(&self, subject: Subject) {
        let is_being_said = self.turn.borrow_mut().queue.retract(subject);
        if is_being_said {
            self.finish();
        }
    }

    pub fn hush(&self) {
        self.turn.borrow_mut().queue = SpeechQueue::default();
        self.switch_to(None);
    }

    fn finish(&self) {
        let phrase = self.turn.borrow_mut().queue.next();
        self.switch_to(phrase);
    }

    /// The phrase starts after the step has been drawn, so of many in a rush only the last does.
    fn switch_to(&self, phrase: Option<String>) {
        let mut turn = self.turn.borrow_mut();
        if !turn.phrase.is_empty() {
            speech::hush();
        }
        self.audio.end_clip();
        self.audio.duck(phrase.is_some());
        turn.timer = phrase.is_some().then(|| self.after(0, Self::start));
        turn.has_tried_clip = false;
        (turn.phrase, turn.number) = (phrase.unwrap_or_default(), turn.number.wrapping_add(1));
    }

    fn start(&self) {
        let BrowserSettings { language, voice: choice, .. } = self.turn.borrow().settings;
        let own = speech::allowed(language, choice);
        let is_preferred = |own| choice == VoiceChoice::Device || speech::is_better(own, language);
        if own.as_ref().is_some_and(is_preferred) && !self.turn.borrow().device_has_failed {
            self.use_device();
        } else {
            self.ask_for_clip();
        }
    }

    fn ask_for_clip(&self) {
        // No sound is allowed before the first touch.
        let Some(context) = &self.audio.context() else { return self.finish() };
        let mut turn = self.turn.borrow_mut();
        let is_story = turn.queue.is_speaking_of(Subject::Story);
        turn.timer =
            Some(self.after(if is_story { STORY_PATIENCE_MS } else { PATIENCE_MS }, Self::finish));
        turn.has_tried_clip = true;
        let (voice, number) = (self.clone(), turn.number);
        let clip = shell::load_clip(turn.settings.language.tag(), &turn.phrase, context);
        when_settled(&clip, move |clip| match clip {
            _ if voice.turn.borrow().number != number => {}
            Some(clip) => voice.use_clip(clip.unchecked_ref()),
            None => voice.use_device(),
        });
    }

    fn use_clip(&self, clip: &AudioBuffer) {
        self.audio.play_clip(clip);
        let ms = (clip.duration() * 1000.0) as u32 + BREATH_MS;
        self.turn.borrow_mut().timer = Some(self.after(ms, Self::finish));
    }

    /// Also stands in for a missing clip.
    fn use_device(&self) {
        let mut turn = self.turn.borrow_mut();
        let BrowserSettings { language, voice: choice, speech: volume, .. } = turn.settings;
        let Some(own) = speech::allowed(language, choice) else {
            turn.timer = Some(self.after(0, Self::finish));
            return;
        };
        turn.timer = Some(self.after(DEVICE_START_MS, Self::give_up_on_device));
        let (voice, number, phrase) = (self.clone(), turn.number, turn.phrase.clone());
        drop(turn);
        let longest = UTTERANCE_MS + LETTER_MS * phrase.chars().count() as u32;
        let hear = Closure::<dyn FnMut(Event)>::new(move |event: Event| {
            // A cancelled utterance may report its end from within `switch_to`.
            if voice.turn.try_borrow().is_ok_and(|turn| turn.number == number) {
                voice.turn.borrow_mut().timer = Some(match event.type_().as_str() {
                    "start" => voice.after(longest, Self::finish),
                    "end" => voice.after(0, Self::finish),
                    _ => voice.after(0, Self::give_up_on_device),
                });
            }
        });
        speech::say(&phrase, &own, volume, &hear.into_js_value());
    }

    fn give_up_on_device(&self) {
        let mut turn = self.turn.borrow_mut();
        (turn.device_has_failed, turn.number) = (true, turn.number.wrapping_add(1));
        let has_tried_clip = turn.has_tried_clip;
        speech::hush();
        drop(turn);
        if has_tried_clip { self.finish() } else { self.ask_for_clip() }
    }

    fn after(&self, ms: u32, step: fn(&Self)) -> Timeout {
        let voice = self.clone();
        Timeout::new(ms, move || step(&voice))
    }
}
