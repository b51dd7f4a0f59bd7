//! The open audio device: its channels, and starting a sound in one.

use carrot_sound::{Band, Beat, RATE, Sound, Tune};
use js_sys::Reflect;
use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioContext, AudioContextOptions, AudioContextState, AudioNode, GainNode,
};

use crate::browser::events::window;
use crate::browser::portal;

/// The share of its volume that the tune keeps while the narrator speaks.
const DUCKED: f32 = 0.35;
/// The time constant with which a clip that is cut short fades, or it would click.
const FADE_SECONDS: f64 = 0.006;
/// Too short to notice. The shortest that a device allows takes twice the processor time.
const LATENCY_SECONDS: f64 = 0.035;
/// How many effects are kept, so that hops and taps are not made again each time.
const KEPT_EFFECTS: usize = 24;

pub struct Output {
    pub context: AudioContext,
    /// Of the effects, the music and the narrator.
    pub channels: [GainNode; 3],
    /// Comes before the music's channel.
    ducking: GainNode,
    /// Comes between the clip that is being said and the narrator's channel.
    fader: Option<GainNode>,
    /// Those played last come last.
    effects: Vec<(Sound, AudioBuffer)>,
    band: Band,
    /// The tune that is playing, and the number of its next beat.
    tune: Tune,
    beat: usize,
    /// On the context's clock: when the next beat starts, and when all other sound ends.
    pub next_beat: f64,
    pub busy_until: f64,
}

impl Output {
    pub fn new() -> Result<Self, JsValue> {
        // Or on iOS the ringer switch would silence the game. It also shows the system's media
        // player, which a portal forbids.
        if portal::find().is_none() {
            let session = Reflect::get(&window().navigator(), &"audioSession".into())?;
            _ = Reflect::set(&session, &"type".into(), &"playback".into());
        }
        let options = AudioContextOptions::new();
        options.set_latency_hint_f64(LATENCY_SECONDS);
        let context = AudioContext::new_with_context_options(&options)?;
        let channel = || gain_before(&context, &context.destination());
        let channels = [channel()?, channel()?, channel()?];
        let ducking = gain_before(&context, &channels[1])?;
        Ok(Self {
            context,
            channels,
            ducking,
            fader: None,
            effects: Vec::new(),
            band: Band::default(),
            tune: Tune::default(),
            beat: 0,
            next_beat: 0.0,
            busy_until: 0.0,
        })
    }

    pub fn is_running(&self) -> bool {
        self.context.state() == AudioContextState::Running
    }

    pub fn duck(&self, is_speaking: bool) {
        let (level, ease) = if is_speaking { (DUCKED, 0.05) } else { (1.0, 0.5) };
        _ = self.ducking.gain().set_target_at_time(level, self.context.current_time(), ease);
    }

    pub fn play_effect(&mut self, sound: Sound) -> Result<(), JsValue> {
        let buffer = match self.effects.iter().position(|(kept, _)| *kept == sound) {
            Some(index) => self.effects.remove(index).1,
            None => self.buffer(&sound.samples())?,
        };
        let end = self.start(&buffer, &self.channels[0], self.context.current_time())?;
        self.busy_until = self.busy_until.max(end);
        if self.effects.len() == KEPT_EFFECTS {
            self.effects.remove(0);
        }
        self.effects.push((sound, buffer));
        Ok(())
    }

    pub fn play_clip(&mut self, clip: &AudioBuffer) -> Result<(), JsValue> {
        // At the first touch there was no tune to turn down yet.
        self.duck(true);
        let fader = gain_before(&self.context, &self.channels[2])?;
        let end = self.start(clip, &fader, self.context.current_time())?;
        (self.fader, self.busy_until) = (Some(fader), self.busy_until.max(end));
        Ok(())
    }

    pub fn end_clip(&mut self) {
        if let Some(fader) = self.fader.take() {
            _ = fader.gain().set_target_at_time(0.0, self.context.current_time(), FADE_SECONDS);
        }
    }

    /// A new tune starts when the bar is over.
    pub fn play_beat(&mut self, tune: Tune) -> Result<(), JsValue> {
        if tune != self.tune && self.beat.is_multiple_of(Tune::BEATS_IN_A_BAR) {
            (self.tune, self.beat) = (tune, 0);
        }
        let Beat { samples, length } = self.band.beat(self.tune, self.beat);
        let start = self.next_beat.max(self.context.current_time() + 0.05);
        (self.beat, self.next_beat) = (self.beat + 1, start + length as f64 / f64::from(RATE));
        if !samples.is_empty() {
            self.start(&self.buffer(&samples)?, &self.ducking, start)?;
        }
        Ok(())
    }

    fn buffer(&self, samples: &[f32]) -> Result<AudioBuffer, JsValue> {
        let buffer = self.context.create_buffer(1, samples.len() as u32, RATE as f32)?;
        buffer.copy_to_channel(samples, 0).map(|()| buffer)
    }

    /// Returns the time at which the sound ends.
    fn start(&self, buffer: &AudioBuffer, into: &GainNode, time: f64) -> Result<f64, JsValue> {
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(buffer));
        source.connect_with_audio_node(into)?;
        source.start_with_when(time).map(|()| time + buffer.duration())
    }
}

fn gain_before(context: &AudioContext, next: &AudioNode) -> Result<GainNode, JsValue> {
    let gain = context.create_gain()?;
    gain.connect_with_audio_node(next).map(|_| gain)
}
