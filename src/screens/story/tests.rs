//! The opening story.

use carrot_game::Act;

use crate::state::tests::*;

fn first_visit(presets: &[(&'static str, &str)]) -> Page {
    let presets = presets.iter().map(|&(key, value)| (key, value.into())).collect();
    Page::open_as_is(Start { presets, ..Start::default() })
}

/// Follows the paw, a second behind it, but answers the two questions by hiding or not. Returns the
/// scene in which each act began.
fn play_through(page: &mut Page, colour: Colour, hides: [bool; 2]) -> Vec<(Act, Scene)> {
    let mut acts: Vec<(Act, Scene)> = Vec::new();
    while let Screen::Story(screen) = &page.state.screen {
        let act = screen.story.act();
        if acts.last().is_none_or(|last| last.0 != act) {
            acts.push((act, Scene::clone(page.session().scene())));
        }
        if let Some(choice) = page.session().phase().choice().cloned() {
            let ways: Vec<_> = choice.destinations().filter(|way| way.is_lit(true)).collect();
            assert_eq!(ways.len(), 2, "both ends are lit");
            page.wait(4000);
            page.jab(Input::Move(ways[usize::from(hides[usize::from(act == Act::Near)])].turn.mv));
        } else if page.state.parts.pacing.is_pointing() {
            page.wait(1000);
            page.jab(match act {
                Act::Pick => Tap::Story(story::Message::Pick(colour)),
                _ => Input::Roll.into(),
            });
        }
        page.wait(100);
        assert!(page.now < 80_000, "the story takes about a minute");
    }
    acts
}

#[test]
fn whatever_she_answers_she_sees_the_valley_and_one_tag_and_keeps_her_carrots() {
    for (hides, carrots) in
        [([false, false], 5), ([false, true], 8), ([true, false], 1), ([true, true], 4)]
    {
        let mut page = first_visit(&[]);
        page.jab(PLAY);
        let acts = play_through(&mut page, Colour::Red, hides);
        assert!(acts.iter().map(|(act, _)| *act).eq(Act::ALL));
        let spots = |act| acts[act as usize].1.pieces.iter().map(|piece| piece.spot);
        let runner = |question: usize| usize::from(hides[question]);
        assert_eq!(spots(Act::Valley).nth(runner(0)), Some(Spot::Valley));
        assert_eq!(spots(Act::Tag).nth(runner(1)), Some(Spot::Caught));
        assert_eq!(spots(Act::Tag).filter(|spot| spot.is_safe()).count(), 1);
        assert!(acts.iter().map(|(_, scene)| scene.scores[0]).is_sorted());
        assert_eq!(page.carrots(), carrots);
    }
}

#[test]
fn after_the_story_she_starts_with_the_bunny_that_she_picked() {
    let mut page = first_visit(&[("seats", "easy,human,wise")]);
    page.jab(PLAY);
    play_through(&mut page, Colour::Purple, [false, true]);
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
    assert_eq!(play_through(&mut page, Colour::Red, [true; 2]).len(), Act::ALL.len());
    assert_eq!(page.record().turns().len(), 4);
}
