//! Settings: stored, preset by a URL, and kept behind the gate.

use carrot_json::Json;
use carrot_rules::{Carrots, Temper};

use super::*;
use crate::state::save::Colour;
use crate::state::settings::{Change, Speed, Switch, url_keys};

/// A sample of format version 1 in which nothing is the default.
const SAMPLE: &str = include_str!("samples/settings-1.json");

fn with_stored(text: &str) -> Page {
    Page::start(Start { settings: Some(text.into()), ..Start::default() })
}

fn pairs(page: &Page) -> Vec<(&'static str, String)> {
    page.state.settings.pairs()
}

#[test]
fn version_1_opens_whole() {
    let (sample, pairs) = (Json::or_null(SAMPLE), pairs(&with_stored(SAMPLE)));
    let Json::Object(entries) = &sample else { panic!() };
    for (key, value) in entries.iter().skip(1) {
        assert!(pairs.contains(&(key.as_str(), value.text().unwrap().into())), "{key}");
    }
}

#[test]
fn rubbish_gives_the_defaults() {
    for text in ["", "[1]", r#"{"seats":"wise","speed":3,"colours":"red","first":"3"}"#] {
        assert_eq!(pairs(&with_stored(text)), pairs(&Page::open("", None)));
    }
}

#[test]
fn a_change_is_stored_beside_a_later_releases_keys_and_without_the_urls_presets() {
    let later = r#"{"version":2,"hats":[1]}"#;
    let start = Start {
        settings: Some(later.into()),
        presets: vec![("sound", "off".into())],
        ..Start::default()
    };
    let mut page = Page::start(start);
    page.tap(Change::Speed(Speed::Slow));
    let stored = page.settings_over(Some(later)).unwrap();
    assert_eq!(stored, r#"{"version":2,"hats":[1],"speed":"slow"}"#);
}

#[test]
fn a_change_leaves_alone_what_another_tab_has_stored() {
    let [mut first, mut second] = [(); 2].map(|()| Page::open("", None));
    first.tap(Change::Speed(Speed::Slow));
    second.tap(Change::Switch(Switch::Music, false));
    let stored = second.settings_over(first.settings_over(None).as_deref()).unwrap();
    assert_eq!(stored, r#"{"speed":"slow","version":1,"music":"off"}"#);
}

#[test]
fn a_bad_preset_is_ignored_with_a_warning() {
    for key in url_keys() {
        let page = Page::start(Start { presets: vec![(key, "9".into())], ..Start::default() });
        assert_eq!(pairs(&page), pairs(&Page::open("", None)));
        assert!(
            page.effects
                .iter()
                .any(|effect| matches!(effect, Effect::Warn(text) if text.contains(key)))
        );
    }
}

#[test]
fn the_language_is_the_first_of_the_browsers_that_the_game_speaks() {
    let tag = |tags: &[&str]| {
        let languages = tags.iter().map(|&tag| tag.into()).collect();
        Page::start(Start { languages, ..Start::default() }).ambience().language.tag()
    };
    assert_eq!([tag(&["kk", "ru-RU", "en"]), tag(&["de"]), tag(&[])], ["ru", "en", "en"]);
}

#[test]
fn the_gentle_game_follows_the_number_of_players() {
    for (query, bunnies) in [
        ("seats=human,human", 3),
        ("seats=human,human,human", 3),
        ("seats=human,human,human,human", 2),
    ] {
        let mut page = Page::open(query, None);
        page.tap(Change::Gentle(true));
        page.tap(Tap::Play);
        let setup = page.record().setup();
        assert_eq!((setup.rules().carrots, setup.rules().fox), (Carrots::Each, Temper::Sleepy));
        assert!(setup.seats().all(|seat| setup.bunnies(seat) == bunnies));
    }
}

#[test]
fn the_table_never_has_fewer_than_two() {
    let mut page = Page::open("", None);
    page.tap(Change::Player(1, None));
    assert_eq!(page.state.settings.table.taken().count(), 2);
}

#[test]
fn a_name_reaches_the_game_in_progress_and_a_rule_waits_for_the_next() {
    let mut page = Page::open("motion=off", None);
    page.tap(Tap::Play);
    page.tap(Change::Name(0, " Ann\u{7} ".into()));
    page.tap(Change::Gentle(true));
    assert_eq!(
        (page.game().save.looks[0].name(), page.record().setup().rules().fox),
        (Some("Ann"), Temper::Hungry)
    );
    page.finish();
    page.tap(Tap::Again);
    assert_eq!(page.record().setup().rules().fox, Temper::Sleepy);
}

#[test]
fn a_rule_that_waits_for_the_next_game_outlasts_a_reload() {
    let mut page = Page::open("", None);
    page.tap(Change::Gentle(true));
    page.tap(Tap::Play);
    page.tap(Change::Gentle(false));
    let mut page = page.reloaded();
    page.finish();
    page.tap(Tap::Again);
    assert_eq!(page.record().setup().rules().fox, Temper::Hungry);
}

#[test]
fn a_reload_does_not_stop_the_first_move_passing_on() {
    let mut page = Page::open("", None);
    page.tap(Change::Gentle(true));
    page.tap(Change::First(Some(0)));
    page.tap(Tap::Play);
    let mut page = page.reloaded();
    page.finish();
    page.tap(Tap::Again);
    assert_eq!(page.record().setup().first().index(), 1);
}

#[test]
fn a_game_from_another_table_keeps_the_looks_that_were_not_changed() {
    let looks = r#","looks":[{"colour":"blue","name":"Ann"},{"colour":"purple","name":"Bo"}]"#;
    let mut page = Page::at("motion=off", "", looks);
    page.tap(Change::Help(1, false));
    page.tap(Change::Colour(1, Colour::Purple));
    page.finish();
    page.tap(Tap::Again);
    let looks = page.game().save.looks.iter().map(|look| (look.colour, look.name(), look.help));
    assert_eq!(
        looks.collect::<Vec<_>>(),
        [(Colour::Purple, Some("Ann"), false), (Colour::Blue, Some("Bo"), true)]
    );
}

#[test]
fn the_gate_opens_only_to_the_right_answer() {
    let mut page = Page::open("", None);
    page.tap(Tap::Gate);
    page.tap(Tap::Answer("1".into()));
    let Some(Dialog::Gate { question, missed: true }) = page.state.dialog else { panic!() };
    page.tap(Tap::Answer((question.whole * question.percent / 100).to_string()));
    assert!(matches!(page.state.dialog, Some(Dialog::Adults)));
}

#[test]
fn mute_is_heeded_at_any_instant() {
    let mut page = Page::open("", None);
    page.jab(Tap::Play);
    page.jab(Change::Switch(Switch::Sound, false));
    assert_eq!(page.ambience(), Ambience::default());
}
