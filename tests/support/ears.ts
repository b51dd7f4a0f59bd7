// Hears what the page plays and says, on a device whose voices the test chooses.

import { expect, type Frame, type Page } from "@playwright/test";

export interface DeviceVoice {
  name: string;
  lang: string;
  localService: boolean;
  voiceURI: string;
  /** What it does when it is given words, if it does not start. */
  fault?: "silence" | "error";
}

/** A clip of the recording that was played. Times are in seconds, on the audio clock. */
export interface Clip {
  phrase: string;
  start: number;
  /** Earlier than the clip's own end, if it was cut short. */
  end: number;
  peak: number;
  decodedBytes: number;
}

export interface Ears {
  voices: DeviceVoice[];
  /** What the device was given to say, as "voice: phrase". It never finishes saying it. */
  said: string[];
  clips: Clip[];
  /** The phrases for which there was no clip. */
  missing: string[];
  contexts: AudioContext[];
  /** How many effects and beats of music were played. */
  sounds: number;
  /** The levels that the music was turned to. */
  ducking: number[];
}

type LoadClip = (language: string, phrase: string, context: AudioContext) => Promise<AudioBuffer>;

/** For `addInitScript`. */
export function listen(voices: DeviceVoice[]) {
  const ears: Ears = {
    voices,
    said: [],
    clips: [],
    missing: [],
    contexts: [],
    sounds: 0,
    ducking: [],
  };
  const phrases = new WeakMap<AudioBuffer, string>();

  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => ears.voices,
    cancel: () => undefined,
    speak: (utterance: SpeechSynthesisUtterance) => {
      const { name, fault } = utterance.voice as DeviceVoice;
      const type = fault === "error" ? "error" : "start";
      ears.said.push(`${name}: ${utterance.text}`);
      if (fault !== "silence") setTimeout(() => utterance[`on${type}`]?.(new Event(type) as never));
    },
  });
  Object.defineProperty(window, "speechSynthesis", { value: synthesis, configurable: true });
  Object.assign(window, {
    ears,
    SpeechSynthesisUtterance: class {
      constructor(public text: string) {}
    },
    AudioContext: class extends AudioContext {
      constructor() {
        super();
        ears.contexts.push(this);
      }
    },
  });

  Object.defineProperty(window, "carrotShell", {
    configurable: true,
    set(shell: { loadClip: LoadClip }) {
      const { loadClip } = shell;
      shell.loadClip = (language, phrase, context) => {
        const clip = loadClip(language, phrase, context);
        clip.then(
          (buffer) => phrases.set(buffer, phrase),
          () => ears.missing.push(phrase),
        );
        return clip;
      };
      Object.defineProperty(window, "carrotShell", { value: shell });
    },
  });

  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (time = 0) {
    start.call(this, time);
    const phrase = this.buffer && phrases.get(this.buffer);
    if (!this.buffer || !phrase) return void ears.sounds++;
    const samples = this.buffer.getChannelData(0);
    const peak = samples.reduce((most, sample) => Math.max(most, sample), 0);
    const end = time + this.buffer.duration;
    ears.clips.push({ phrase, start: time, end, peak, decodedBytes: samples.byteLength });
  };

  const { setTargetAtTime } = AudioParam.prototype;
  AudioParam.prototype.setTargetAtTime = function (level, time, ease) {
    const clip = ears.clips.at(-1);
    if (level > 0) ears.ducking.push(level);
    else if (clip) clip.end = Math.min(clip.end, time);
    return setTargetAtTime.call(this, level, time, ease);
  };
}

declare const ears: Ears;

export const clips = (game: Page | Frame) => game.evaluate(() => ears.clips);

/** Waits until the recording has said a phrase. */
export const expectClip = (game: Page | Frame, phrase: RegExp) =>
  expect
    .poll(async () => (await clips(game)).map((clip) => clip.phrase), { timeout: 20_000 })
    .toContainEqual(expect.stringMatching(phrase));
