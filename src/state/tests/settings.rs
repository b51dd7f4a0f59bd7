//! Settings: stored, preset by a URL, and kept behind the gate.

use carrot_rules::{Carrots, Level, Player, Temper};
use serde_json::{Value, json};

use super::*;
use crate::settings::{Speed, url_keys};

/// A sample of format version 1 in which nothing is the default.
const SAMPLE: &str = include_str!("../../../tests/samples/settings-1.json");

fn with_stored(text: &str) -> Page {
    Page::start(Start { settings: Some(text.into()), ..Start::default() })
}

fn pairs(page: &Page) -> Vec<(&'static str, String)> {
    page.state.parts.settings().pairs()
}

#[test]
fn version_1_opens_whole() {
    for text in [SAMPLE, include_str!("../../../tests/samples/release-1-settings.json")] {
        let (sample, pairs) = (text.parse::<Value>().unwrap(), pairs(&with_stored(text)));
        for (key, value) in sample.as_object().unwrap().iter().filter(|(key, _)| *key != "version")
        {
            assert!(pairs.contains(&(key.as_str(), value.as_str().unwrap().into())), "{key}");
        }
    }
}

#[test]
fn rubbish_gives_the_defaults() {
    for text in ["", "[1]", r#"{"seats":"wise","speed":3,"colours":"red","first":"3"}"#] {
        assert_eq!(pairs(&with_stored(text)), pairs(&with_stored("{}")));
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
    assert_eq!(
        stored.parse::<Value>().unwrap(),
        json!({"version": 2, "hats": [1], "speed": "slow"})
    );
}

#[test]
fn a_change_leaves_alone_what_another_tab_has_stored() {
    let [mut first, mut second] = [(); 2].map(|()| Page::open("", None));
    first.tap(Change::Speed(Speed::Slow));
    second.tap(Change::Switch(Switch::Music, false));
    let stored = second.settings_over(first.settings_over(None).as_deref()).unwrap();
    assert_eq!(
        stored.parse::<Value>().unwrap(),
        json!({"version": 1, "speed": "slow", "music": "off"})
    );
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
        Page::start(Start { languages, ..Start::default() }).browser_settings().language.tag()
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
        page.tap(Change::Mode(Mode::Gentle));
        page.tap(PLAY);
        let setup = page.record().setup();
        assert_eq!((setup.rules().carrots, setup.rules().fox), (Carrots::Each, Temper::Sleepy));
        assert!(setup.seats().all(|seat| setup.bunnies(seat) == bunnies));
    }
}

#[test]
fn the_table_never_has_fewer_than_two() {
    let mut page = Page::open("", None);
    page.tap(Change::Player(1, None));
    assert_eq!(page.state.parts.settings().table.taken().count(), 2);
}

#[test]
fn a_name_reaches_the_game_in_progress_and_a_rule_waits_for_the_next() {
    let mut page = Page::open("motion=off", None);
    page.tap(PLAY);
    page.tap(Change::Look(0, LookChange::Name(" Ann\u{7} ".into())));
    page.tap(Change::Mode(Mode::Gentle));
    assert_eq!(
        (page.game().save().looks[0].name(), page.record().setup().rules().fox),
        (Some("Ann"), Temper::Hungry)
    );
    page.finish();
    page.tap(AGAIN);
    assert_eq!(page.record().setup().rules().fox, Temper::Sleepy);
}

#[test]
fn a_rule_that_waits_for_the_next_game_outlasts_a_reload() {
    let mut page = Page::open("", None);
    page.tap(Change::Mode(Mode::Gentle));
    page.tap(PLAY);
    page.tap(Change::Mode(Mode::Classic));
    let mut page = page.reloaded();
    page.finish();
    page.tap(AGAIN);
    assert_eq!(page.record().setup().rules().fox, Temper::Hungry);
}

#[test]
fn a_reload_does_not_stop_the_first_move_passing_on() {
    let mut page = Page::open("", None);
    page.tap(Change::Mode(Mode::Gentle));
    page.tap(Change::First(Some(0)));
    page.tap(PLAY);
    let mut page = page.reloaded();
    page.finish();
    page.tap(AGAIN);
    assert_eq!(page.record().setup().first().index(), 1);
}

#[test]
fn a_carried_game_keeps_its_own_players_through_a_reload_and_a_rematch() {
    let mut page = Page::open("", None);
    page.tap(Change::Mode(Mode::Gentle));
    page.open_file(include_str!("../../../tests/samples/save-1.json").into());
    page.rest();
    page.tap(Request::ChangeSeat(1, LookChange::Name("Bo".into())));
    page.tap(Request::ChangeSeat(0, LookChange::Colour(Colour::Red)));
    assert_eq!(page.state.parts.settings().table.looks, Colour::ALL.map(carrot_game::Look::new));
    let (before, mut page) = (page.game().save().clone(), page.reloaded());
    page.finish();
    page.tap(AGAIN);
    let save = page.game().save();
    assert_eq!((save.players(), &save.looks), (before.players(), &before.looks));
    assert_eq!((save.looks[1].colour, save.looks[1].name()), (Colour::Purple, Some("Bo")));
}

#[test]
fn a_handicap_outlasts_the_choice_of_game() {
    let mut page = Page::open("bunnies=all,2", None);
    for (mode, expected) in [(Mode::Gentle, [3, 2]), (Mode::Classic, [5, 2])] {
        page.tap(Change::Mode(mode));
        let table = &page.state.parts.settings().table;
        let setup = table.setup().unwrap();
        assert!(setup.seats().map(|seat| setup.bunnies(seat)).eq(expected));
        assert_eq!(table.mode(), Some(mode));
    }
}

#[test]
fn a_team_game_is_not_called_classic() {
    assert_eq!(
        Page::open("goal=team", None).state.parts.settings().table.mode(),
        Some(Mode::Together)
    );
}

#[test]
fn changing_one_chair_or_rule_stores_nothing_of_the_presets() {
    let mut page = Page::open("seats=human,wise,wise,wise&carrots=each&bunnies=2", None);
    page.tap(Change::Player(1, Some(Player::Computer(Level::Clever))));
    page.tap(Change::Rule { key: "fox", word: "sleepy" });
    assert_eq!(
        page.settings_over(None).unwrap().parse::<Value>().unwrap(),
        json!({"version": 1, "seats": "human,clever,empty,empty", "fox": "sleepy"})
    );
}

#[test]
fn two_tabs_share_their_names_and_keep_their_presets() {
    let [mut first, mut second] = ["", "fox=hungry"].map(|query| Page::open(query, None));
    first.tap(Change::Look(0, LookChange::Name("Ann".into())));
    first.tap(Change::Mode(Mode::Gentle));
    second.tap(Change::Look(1, LookChange::Name("Bo".into())));
    second.send(News::StoredSettings(
        second.settings_over(first.settings_over(None).as_deref()).unwrap(),
    ));
    second.tap(PLAY);
    let (save, rules) = (second.game().save(), second.game().position().setup().rules());
    assert_eq!([save.looks[0].name(), save.looks[1].name()], [Some("Ann"), Some("Bo")]);
    assert_eq!((rules.carrots, rules.fox), (Carrots::Each, Temper::Hungry));
}

#[test]
fn closing_how_to_play_returns_to_the_adults_page_and_back_closes_that() {
    let mut page = Page::open("", None);
    page.open_adults();
    page.tap(DialogRequest::HowToPlay { page: 0 });
    page.tap(DialogRequest::HowToPlay { page: 1 });
    page.tap(CLOSE);
    assert_eq!((page.dialog(), page.browser_settings().catches_back), (Some(Dialog::Adults), true));
    page.send(News::Back);
    assert_eq!((page.dialog(), page.browser_settings().catches_back), (None, false));
}

#[test]
fn the_gate_opens_only_to_the_right_answer() {
    let mut page = Page::open("", None);
    page.tap(DialogRequest::Gate(Topic::About));
    page.tap(DialogRequest::Answer("1".into()));
    let Some(Dialog::Gate { question, missed: true, .. }) = page.dialog() else { panic!() };
    page.tap(DialogRequest::Answer((question.whole * question.percent / 100).to_string()));
    assert!(matches!(page.dialog(), Some(Dialog::Adults)));
}

#[test]
fn mute_is_heeded_at_any_instant() {
    let mut page = Page::open("", None);
    page.jab(PLAY);
    page.jab(Change::Switch(Switch::Sound, false));
    let BrowserSettings { effects, music, speech, .. } = page.browser_settings();
    assert_eq!([effects, music, speech], [0; 3]);
}
