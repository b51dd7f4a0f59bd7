//! The opening story.

use carrot_game::Act;

use crate::state::tests::*;

fn first_visit(presets: &[(&'static str, &str)]) -> Page {
    let presets = presets.iter().map(|&(key, value)| (key, value.into())).collect();
    Page::open_as_is(Start { presets, ..Start::default() })
}

/// Follows the paw, two seconds behind it, and returns the scenes in which each act began.
fn play_through(page: &mut Page, colour: Colour) -> Vec<(Act, Scene)> {
    let mut acts: Vec<(Act, Scene)> = Vec::new();
    while let Screen::Story(screen) = &page.state.screen {
        let act = screen.story.act();
        if acts.last().is_none_or(|last| last.0 != act) {
            acts.push((act, Scene::clone(page.session().scene())));
        }
        if page.state.parts.pacing.is_pointing() {
            page.wait(2000);
            let suggestion = page.session().phase().choice().and_then(|choice| choice.suggestion());
            page.jab(match (act, suggestion) {
                (Act::Pick, _) => Tap::Story(story::Message::Pick(colour)),
                (_, Some(mv)) => Input::Move(mv).into(),
                _ => Input::Roll.into(),
            });
        }
        page.wait(100);
        assert!(page.now < 60_000, "the story takes under a minute");
    }
    acts
}

#[test]
fn the_first_play_tells_the_story_and_she_then_starts_with_the_bunny_that_she_picked() {
    let mut page = first_visit(&[("seats", "easy,human,wise")]);
    page.jab(PLAY);
    let acts = play_through(&mut page, Colour::Purple);
    let scores = acts.iter().map(|(act, scene)| (*act, scene.scores[0]));
    assert!(scores.eq([
        (Act::Dream, 0),
        (Act::Pick, 0),
        (Act::Valley, 0),
        (Act::Hide, 5),
        (Act::Farewell, 8)
    ]));
    assert_eq!(acts[4].1.fox.number(), 12, "she steps where the hidden bunny was");

    assert!(page.game().flow().awaits_roll() && page.record().turns().is_empty());
    assert_eq!((page.game().flow().seat().index(), page.game().look().colour), (1, Colour::Purple));
    let saves = page.effects.iter().filter(|effect| matches!(effect, Effect::SaveGame(_)));
    assert_eq!(saves.count(), 1, "the story is never stored");
}

#[test]
fn once_skipped_it_does_not_come_back() {
    let mut page = first_visit(&[]);
    page.tap(PLAY);
    page.tap(Tap::Story(story::Message::Skip));
    assert_eq!(page.screen(), Shown::Game);
    let mut later =
        Page::open_as_is(Start { settings: page.settings_over(None), ..Start::default() });
    later.tap(PLAY);
    assert_eq!(later.screen(), Shown::Game);
}

#[test]
fn presets_a_host_a_link_and_a_waiting_game_pass_it_by() {
    for preset in [("lessons", "off"), ("motion", "off"), ("story", "off"), ("seats", "easy,easy")]
    {
        let mut page = first_visit(&[preset]);
        page.jab(PLAY);
        assert_eq!(page.screen(), Shown::Game, "{preset:?}");
    }
    for action in [
        News::Host(HostNews::Message(r#"{"carrotValley":1,"type":"start"}"#.into())),
        News::Fragment("cv1-P04WZOJqoO7RpeozpKq5dcGVClS5vlA".into()),
        News::StoredGame(r#"{"version":1,"players":2,"turns":[]}"#.into()),
    ] {
        let mut page = first_visit(&[]);
        page.send(action);
        page.rest();
        for tap in [MENU, LEAVE, PLAY] {
            page.tap(tap);
        }
        assert_eq!(page.screen(), Shown::Game);
    }
}

#[test]
fn an_adult_can_show_it_again_and_the_game_waits_under_it() {
    let mut page = Page::at("realdie=on", BEHIND_THE_FOX, "");
    page.open_adults();
    page.jab(Route::Story);
    assert_eq!(play_through(&mut page, Colour::Red).len(), 5);
    assert_eq!(page.record().turns().len(), 4);
}
