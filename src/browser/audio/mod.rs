//! Plays the effects, the tune and the narrator's clips through Web Audio, and lets the device sleep
//! when there is nothing to play.

mod output;

use std::cell::RefCell;
use std::rc::Rc;

use carrot_sound::{Sound, Tune};
use gloo_timers::callback::Timeout;
use js_sys::Promise;
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioContext, AudioContextState};

use super::events::{listen, window};
use super::promises::ignore_failure;
use crate::parts::BrowserSettings;
use output::Output;

/// How often the tune is topped up by a beat, and silence looked for. No beat is shorter.
const CHECK_MS: u32 = 150;
/// How long before its start a beat is made.
const LOOKAHEAD_SECONDS: f64 = 0.9;
/// How long after the last sound the device is put to sleep, if there is no music.
const LINGER_SECONDS: f64 = 1.0;

#[derive(Clone)]
pub struct Audio(Rc<RefCell<Player>>);

#[derive(Default)]
struct Player {
    /// Browsers allow no sound before the first touch.
    is_touched: bool,
    /// Made when sound is first both allowed and wanted.
    output: Option<Output>,
    /// Of the effects, the music and the narrator.
    volumes: [u8; 3],
    tune: Tune,
    next_check: Option<Timeout>,
    coming_effect: Option<Timeout>,
}

impl Audio {
    pub fn new(is_touched: bool) -> Self {
        let audio = Self(Rc::new(RefCell::new(Player { is_touched, ..Player::default() })));
        // Any touch also brings the sound back after a phone call or a locked screen.
        for event in ["touchend", "keydown", "click"] {
            let audio = audio.clone();
            listen(&window(), event, move |_| audio.touched());
        }
        audio
    }

    pub fn configure(&self, settings: BrowserSettings) {
        let mut player = self.0.borrow_mut();
        player.tune = settings.tune;
        let volumes = [settings.effects, settings.music, settings.speech];
        if std::mem::replace(&mut player.volumes, volumes) != volumes {
            self.wake(&mut player);
        }
    }

    /// Making the samples takes a while, so it waits until the step has been drawn.
    pub fn play(&self, sound: Sound) {
        let audio = self.clone();
        self.0.borrow_mut().coming_effect = Some(Timeout::new(0, move || audio.play_now(sound)));
    }

    fn play_now(&self, sound: Sound) {
        let mut player = self.0.borrow_mut();
        if let (1.., Some(output)) = (player.volumes[0], &mut player.output) {
            _ = output.play_effect(sound);
            self.keep_time(&mut player, true);
        }
    }

    /// Opens the device if that is allowed and has not been done yet.
    pub fn context(&self) -> Option<AudioContext> {
        let mut player = self.0.borrow_mut();
        if player.output.is_none() && player.is_touched {
            player.output = Output::new().ok();
            self.keep_time(&mut player, true);
        }
        player.output.as_ref().map(|output| output.context.clone())
    }

    pub fn play_clip(&self, clip: &AudioBuffer) {
        let mut player = self.0.borrow_mut();
        if let Some(output) = &mut player.output {
            _ = output.play_clip(clip);
            self.keep_time(&mut player, true);
        }
    }

    pub fn end_clip(&self) {
        self.0.borrow_mut().output.iter_mut().for_each(Output::end_clip);
    }

    /// Turns the tune down for the narrator, or up again.
    pub fn duck(&self, is_speaking: bool) {
        if let Some(output) = &self.0.borrow().output {
            output.duck(is_speaking);
        }
    }

    fn touched(&self) {
        let mut player = self.0.borrow_mut();
        player.is_touched = true;
        if !player.output.as_ref().is_some_and(Output::is_running) {
            player.output.take_if(|output| output.context.state() == AudioContextState::Closed);
            self.wake(&mut player);
        }
    }

    fn wake(&self, player: &mut Player) {
        if player.output.is_none() && player.is_touched && player.volumes != [0; 3] {
            // Opening the device is slow, so the tap is answered first.
            let audio = self.clone();
            player.next_check = Some(Timeout::new(0, move || _ = audio.context()));
        }
        self.keep_time(player, true);
    }

    /// Tops up the tune, and wakes the device or lets it sleep. Waking also sets the volumes.
    fn keep_time(&self, player: &mut Player, wake: bool) {
        let Some(output) = &mut player.output else {
            return;
        };
        if wake {
            for (channel, volume) in output.channels.iter().zip(player.volumes) {
                channel.gain().set_value(f32::from(volume) / 100.0);
            }
        }
        let (now, has_music) = (output.context.current_time(), player.volumes[1] > 0);
        let lingers = wake || (output.is_running() && now < output.busy_until + LINGER_SECONDS);
        if player.volumes == [0; 3] || !(has_music || lingers) {
            ignore_refusal(output.context.suspend());
            player.next_check = None;
            return;
        }
        if wake {
            ignore_refusal(output.context.resume());
        }
        if has_music && output.next_beat < now + LOOKAHEAD_SECONDS {
            _ = output.play_beat(player.tune);
        }
        let audio = self.clone();
        player.next_check =
            Some(Timeout::new(CHECK_MS, move || audio.keep_time(&mut audio.0.borrow_mut(), false)));
    }
}

fn ignore_refusal(promise: Result<Promise, JsValue>) {
    promise.iter().for_each(|promise| ignore_failure(promise));
}
