//! The adults' page: language, speed and the switches.

use yew::prelude::*;

use super::form::{OptionGroup, toggle};
use crate::components::{Button, pill};
use crate::screens::Page;
use crate::settings::{Change, Motion, Speed, Switch, VoiceChoice};
use crate::text::{Label, Language};

/// A switch with its name and its note.
pub type Row = (Switch, Label, Option<Label>);

/// The rarely used come last.
const SWITCHES: &[Row] = &[
    (Switch::Effects, Label::Effects, None),
    (Switch::Music, Label::Music, None),
    (Switch::Speech, Label::Speech, Some(Label::SpeechNote)),
    (Switch::Captions, Label::Captions, None),
    (Switch::Guides, Label::Guides, Some(Label::GuidesNote)),
    (Switch::Lessons, Label::Lessons, Some(Label::LessonsNote)),
    (Switch::Scan, Label::Scan, Some(Label::ScanNote)),
];

pub fn toggles(page: Page, rows: &[Row]) -> Html {
    let is_on = |switch| match switch {
        Switch::Captions => page.parts.captions_are_on(),
        _ => page.parts.is_on(switch),
    };
    html! {
        for &(switch, label, note) in rows {
            {toggle(page, label, note, switch.key(), is_on(switch), page.asks(Change::Switch(switch, !is_on(switch))))}
        }
    }
}

pub fn section(page: Page) -> Html {
    let settings = page.parts.settings();
    let is_reduced = settings.motion != Motion::On;
    let other_motion = if is_reduced { Motion::On } else { Motion::Reduced };
    html! {
        <>
            <OptionGroup title={Label::Language}>
                for language in Language::all() {
                    <Button onclick={page.asks(Change::Language(language))} name={language.label(Label::LanguageName).to_owned()}
                        {language} class="pill" captioned=true pressed={language == settings.language} />
                }
            </OptionGroup>
            <OptionGroup title={Label::Speed}>
                for (speed, name) in Speed::ALL.into_iter().zip([Label::Slow, Label::Normal, Label::Fast]) {
                    <Button onclick={page.asks(Change::Speed(speed))} {name} id={speed.word()} class="pill" captioned=true
                        pressed={speed == settings.speed} />
                }
            </OptionGroup>
            if settings.is_on(Switch::Speech) {
                {voices(page)}
            }
            <div class="columns">
                {toggle(page, Label::ReducedMotion, None, "motion", is_reduced, page.asks(Change::Motion(other_motion)))}
                {toggles(page, SWITCHES)}
            </div>
            <div class="options">
                {pill(Label::ForgetLessons, "reteach", page.asks(Change::ForgetLessons))}
            </div>
        </>
    }
}

/// Choosing a voice makes it speak. A device that has none for the language offers no choice.
fn voices(page: Page) -> Html {
    let (chosen, language) = (page.parts.settings().voice, page.parts.language());
    let names = [Label::VoiceAuto, Label::VoiceRecorded, Label::VoiceOfDevice];
    let has_choice = page.parts.device.has_voice(language);
    html! {
        <OptionGroup title={Label::Voice}>
            if has_choice {
                for (voice, name) in VoiceChoice::ALL.into_iter().zip(names) {
                    <Button onclick={page.asks(Change::Voice(voice))} {name} id={voice.word()} class="pill" captioned=true
                        pressed={voice == chosen} />
                }
                <span class="note">{language.label(Label::VoiceNote)}</span>
            } else {
                {pill(Label::Listen, "hear-voice", page.asks(Change::Voice(chosen)))}
            }
        </OptionGroup>
    }
}
