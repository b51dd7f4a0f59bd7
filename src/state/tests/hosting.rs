//! Messages to and from a host page.

use super::*;

fn framed() -> Page {
    let presets = vec![("motion", "off".into()), ("seats", "human,easy".into())];
    let settings = Some(r#"{"names":"Secret"}"#.into());
    Page::start(Start { presets, is_framed: true, settings, ..Start::default() })
}

fn hear(page: &mut Page, text: &str) {
    page.send(News::Host(HostNews::Message(text.into())));
}

fn reports(page: &Page) -> Vec<String> {
    let reports = page.effects.iter().filter_map(|effect| match effect {
        Effect::Report(report) => Some(report.to_json()),
        _ => None,
    });
    reports.collect()
}

#[test]
fn the_host_hears_of_a_game_and_its_scores_but_no_names() {
    let mut page = framed();
    hear(&mut page, r#"{"carrotValley":1,"type":"start"}"#);
    page.finish();
    let [a, b, ..] = page.game().scene().scores;
    let winners = if a == b {
        "0,1"
    } else if a > b {
        "0"
    } else {
        "1"
    };
    assert_eq!(
        reports(&page),
        [
            r#"{"carrotValley":1,"type":"ready","resumed":false}"#,
            r#"{"carrotValley":1,"type":"started","players":2}"#,
            &format!(
                r#"{{"carrotValley":1,"type":"finished","scores":[{a},{b}],"winners":[{winners}]}}"#
            ),
        ]
    );
}

#[test]
fn the_host_hears_of_a_resumed_game_and_of_its_end_as_soon_as_that_is_saved() {
    let game = r#"{"version":1,"players":2,"seats":["easy","easy"],"turns":[]}"#;
    let mut page =
        Page::start(Start { game: Some(game.into()), is_framed: true, ..Start::default() });
    assert_eq!(
        reports(&page),
        [
            r#"{"carrotValley":1,"type":"ready","resumed":true}"#,
            r#"{"carrotValley":1,"type":"started","players":2}"#,
        ]
    );
    while !page.record().position().is_over() {
        page.wait(50);
    }
    assert!(!page.game().phase().has_ended() && reports(&page)[2].contains("finished"));
    page.rest();
    assert_eq!(reports(&page).len(), 3);
}

#[test]
fn a_paused_game_heeds_no_tap() {
    let mut page = framed();
    hear(&mut page, r#"{"carrotValley":1,"type":"pause"}"#);
    page.tap(PLAY);
    assert!(page.screen() == Shown::Home);
    hear(&mut page, r#"{"carrotValley":1,"type":"resume"}"#);
    page.tap(PLAY);
    assert!(page.screen() == Shown::Game);
}

#[test]
fn springrolls_first_volume_governs_the_others() {
    let mut page = framed();
    hear(&mut page, r#"{"type":"soundVolume","data":0.5}"#);
    hear(&mut page, r#"{"type":"musicVolume","data":0.2}"#);
    hear(&mut page, r#"{"type":"voMuted","data":true}"#);
    let BrowserSettings { effects, music, speech, .. } = page.browser_settings();
    assert_eq!((effects, music, speech), (50, 10, 0));
}

#[test]
fn a_malformed_message_is_ignored() {
    let mut page = framed();
    page.effects.clear();
    for text in [
        "",
        "null",
        r#"{"type":"start"}"#,
        r#"{"carrotValley":2,"type":"start"}"#,
        r#"{"carrotValley":1,"type":"mute","muted":"yes"}"#,
        r#"{"type":"soundVolume","data":7}"#,
        r#"{"type":"pause"}"#,
    ] {
        hear(&mut page, text);
    }
    assert_eq!(page.effects, []);
}

#[test]
fn a_linked_game_counts_as_resumed() {
    let fragment = "cv1-P04WZOJqoO7RpeozpKq5dcGVClS5vlA".into();
    let page =
        Page::start(Start { address: linked(fragment), is_framed: true, ..Start::default() });
    assert_eq!(
        reports(&page),
        [
            r#"{"carrotValley":1,"type":"ready","resumed":true}"#,
            r#"{"carrotValley":1,"type":"started","players":3}"#,
        ]
    );
}

#[test]
fn returning_to_a_saved_game_is_reported_as_a_start() {
    let mut page = framed();
    for tap in [PLAY, MENU, LEAVE, PLAY] {
        page.tap(tap);
    }
    assert_eq!(reports(&page).iter().filter(|report| report.contains("started")).count(), 2);
}

#[test]
fn only_the_host_undoes_its_mute() {
    for (mute, unmute) in [
        (
            r#"{"carrotValley":1,"type":"mute","muted":true}"#,
            r#"{"carrotValley":1,"type":"mute","muted":false}"#,
        ),
        (r#"{"type":"soundMuted","data":true}"#, r#"{"type":"soundVolume","data":"1"}"#),
    ] {
        let mut page = framed();
        hear(&mut page, mute);
        page.tap(Change::Switch(Switch::Sound, true));
        assert_eq!(page.browser_settings().effects, 0);
        hear(&mut page, unmute);
        assert_eq!(page.browser_settings().effects, 100);
    }
}
