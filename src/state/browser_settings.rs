//! Works out what the browser is to keep up: volumes, the tune, a screen that is awake.

use carrot_game::Phase;
use carrot_rules::Puzzle;
use carrot_sound::{Mood, Tune};

use super::{Screen, State};
use crate::narration;
use crate::parts::BrowserSettings;
use crate::settings::{Switch, VoiceChoice};

impl State {
    fn mood(&self) -> Mood {
        match (&self.screen, self.screen.session().zip(self.screen.cast(&self.parts))) {
            (_, None) => Mood::Easy,
            (Screen::Puzzle(screen), _) if screen.puzzle.is_solved() => Mood::Festive,
            (Screen::Puzzle(_), Some((it, _))) => {
                narration::mood(it.scene(), &|seat| seat == Puzzle::CHILD)
            }
            (_, Some((it, _))) if it.phase().has_ended() => Mood::Festive,
            (_, Some((it, cast))) => narration::mood(it.scene(), &|seat| cast.is_person(seat)),
        }
    }

    pub(super) fn browser_settings(&self) -> BrowserSettings {
        let (parts, settings) = (&self.parts, self.parts.settings());
        let [effects, music, speech] = parts.host.volumes();
        let is_audible = settings.is_on(Switch::Sound) && !parts.is_suspended();
        let volume =
            |switch, percent| if is_audible && settings.is_on(switch) { percent } else { 0 };
        let has_dialog = parts.dialogs.top().is_some();
        let phase = self.screen.session().filter(|_| !parts.is_paused()).map(|it| it.phase());
        BrowserSettings {
            language: settings.language,
            child: parts.children.progress().playing(),
            effects: volume(Switch::Effects, effects),
            music: if matches!(self.screen, Screen::Bed) {
                0
            } else {
                volume(Switch::Music, music)
            },
            speech: volume(Switch::Speech, speech),
            tune: Tune { mood: self.mood(), season: self.wanted_decor().season },
            voice: settings.voice,
            needs_recording: settings.is_on(Switch::Sound)
                && settings.is_on(Switch::Speech)
                && settings.voice != VoiceChoice::Device,
            between_games: matches!(self.screen, Screen::Home) && !has_dialog,
            is_playing: phase.is_some_and(|phase| !phase.has_ended()),
            stays_awake: phase.is_some_and(|phase| *phase != Phase::Over),
            catches_back: has_dialog
                || !matches!(self.screen, Screen::Home | Screen::Bed | Screen::Game(_)),
        }
    }
}
