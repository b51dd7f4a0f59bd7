//! Saves, files and links.

use super::*;

/// A sample of format version 1, as the page stores it. It must open in every later release.
const SAMPLE: &str = include_str!("../../../tests/samples/save-1.json");

fn finished() -> Save {
    let mut page = Page::open("motion=off&seats=easy,easy", None);
    page.tap(PLAY);
    page.game().save().clone()
}

#[test]
fn version_1_opens_whole() {
    let save = Save::read(SAMPLE, 0).unwrap();
    assert_eq!(save.to_json(), SAMPLE.trim_end());
    assert_eq!(
        (save.looks[0].colour, save.looks[0].name(), save.looks[1].help),
        (Colour::Purple, Some("Маша \"🐇\""), false)
    );
}

#[test]
fn a_record_with_rubbish_for_looks_and_dice_still_opens() {
    let page =
        Page::at("", "", r#","dice":[1],"looks":[{"colour":"blue","name":7},{"colour":"blue"}]"#);
    let looks = &page.game().save().looks;
    assert_eq!(
        (looks[0].colour, looks[0].name(), looks[1].colour),
        (Colour::Blue, None, Colour::Red)
    );
}

#[test]
fn the_game_after_one_that_came_without_dice_has_dice_of_its_own() {
    let mut page = Page::at("motion=off", "", "");
    page.finish();
    let dice = page.game().save().dice.clone();
    page.tap(AGAIN);
    assert_ne!(page.game().save().dice, dice);
}

#[test]
fn a_page_closed_at_any_instant_resumes_and_gets_the_same_dice() {
    let mut page = Page::open("seats=easy,clever&bunnies=2", None);
    page.jab(PLAY);
    let mut stored = Vec::new();
    while !page.record().position().is_over() {
        assert_eq!(Save::read(page.stored().unwrap(), 0).as_ref(), Ok(page.game().save()));
        stored.push(page.stored().unwrap().clone());
        page.wait(170);
    }
    stored.dedup();
    assert_eq!(stored.len(), 2 * page.record().turns().len(), "one for each roll and each move");
    for text in stored {
        let mut reopened = Page::open("motion=off", Some(&text));
        reopened.rest();
        assert_eq!(reopened.record(), page.record());
    }
}

#[test]
fn a_finished_game_stays_stored_behind_the_first_screen() {
    let page = Page::open("", Some(&finished().to_json()));
    assert!(
        matches!(page.state.navigation.screen(), Screen::Home)
            && page.state.games.saved().is_some()
    );
    assert_eq!(page.stored(), None);
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_before_a_new_game_starts() {
    for text in ["{oops", r#"{"version":2}"#] {
        let mut page = Page::open("", Some(text));
        assert!(matches!(page.state.navigation.notice(), Some(Notice::SetAside(_))));
        assert!(page.effects.contains(&Effect::SetAside(text.into())) && page.stored().is_none());
        page.tap(PLAY);
        assert!(page.stored().is_some());
    }
}

#[test]
fn another_tabs_move_is_taken_over_and_not_written_back() {
    let mut page = Page::at("", "", "");
    page.send(Action::StoredGame(SAMPLE.into()));
    page.rest();
    assert_eq!((page.record().turns().len(), page.stored()), (2, None));
}

#[test]
fn an_opened_game_asks_before_it_replaces_the_one_in_progress() {
    let mut page = Page::at("", "", "");
    for (answer, turns) in [(CLOSE, 0), (CONFIRM, 2)] {
        page.send(Action::File(SAMPLE.into()));
        page.rest();
        assert!(
            matches!(page.state.navigation.dialog(), Some(Dialog::Replace))
                && page.stored().is_none()
        );
        page.tap(answer);
        assert_eq!(page.record().turns().len(), turns);
    }
}

#[test]
fn a_finished_game_opens_as_a_replay_and_leaves_the_save_alone() {
    let (mut page, whole) = (Page::at("", BEHIND_THE_FOX, ""), finished());
    page.send(Action::Fragment(link::write(&whole)));
    page.rest();
    page.tap(Input::Hurry);
    assert_eq!(page.record(), &whole.record.rewound(1));
    page.jab(Input::Seek(9));
    page.tap(Input::Seek(5));
    assert_eq!(page.record(), &whole.record.rewound(5));
    assert_eq!(page.state.games.current().map(Sitting::exported).as_ref(), Some(&whole));
    page.finish();
    assert_eq!((page.record(), page.stored()), (&whole.record, None));
    page.tap(LEAVE);
    assert_eq!(page.record().turns().len(), 4);
}

#[test]
fn a_refused_link_is_explained_and_loses_nothing() {
    let mut page = Page::at("", BEHIND_THE_FOX, "");
    page.send(Action::Fragment("top".into()));
    assert_eq!(page.state.navigation.notice(), None);
    page.send(Action::Fragment(link::write(&finished())[..30].into()));
    assert_eq!(page.state.navigation.notice(), Some(&Notice::BadLink(link::LinkError::CutShort)));
    assert_eq!((page.record().turns().len(), page.stored()), (4, None));
}

#[test]
fn play_resumes_a_game_that_was_left_and_a_new_game_asks_first() {
    let mut page = Page::at("", BEHIND_THE_FOX, "");
    for tap in [MENU, LEAVE, Tap::Game(GameRequest::New), CLOSE, PLAY] {
        page.tap(tap);
    }
    assert_eq!((page.record().turns().len(), page.stored()), (4, None));
    for tap in [MENU, LEAVE, Tap::Game(GameRequest::New), CONFIRM] {
        page.rest();
        page.jab(tap);
    }
    assert_eq!(page.record().turns(), []);
}

#[test]
fn a_reload_during_the_last_move_still_shows_the_ending_once() {
    let mut page = Page::open("seats=easy,easy&bunnies=1", None);
    page.jab(PLAY);
    while !page.record().position().is_over() {
        page.wait(50);
    }
    let mut page = page.reloaded();
    assert_eq!(*page.game().phase(), Phase::Feast { counted: 0 });
    page.rest();
    assert!(page.reloaded().state.sitting().is_none());
}

#[test]
fn a_reload_keeps_a_replay_and_a_waiting_link_until_they_are_dealt_with() {
    let unfinished = Save::read(SAMPLE, 0).unwrap();
    let shown = |page: &Page| (page.state.navigation.screen(), page.state.navigation.dialog());
    for (save, expected, way_out) in [
        (finished(), (Screen::Replay, None), LEAVE),
        (unfinished, (Screen::Game, Some(Dialog::Replace)), CLOSE),
    ] {
        let mut page = Page::open("first=0", None);
        page.tap(PLAY);
        page.send(Action::File(save.to_json()));
        page.rest();
        assert_eq!(shown(&page.reloaded()), expected);
        page.tap(way_out);
        assert_eq!(shown(&page.reloaded()), (Screen::Game, None));
    }
}

#[test]
fn an_update_on_the_first_screen_does_not_return_to_the_game() {
    let page =
        Page::start(Start { game: Some(SAMPLE.into()), is_updated: true, ..Start::default() });
    assert!(page.state.sitting().is_none() && page.state.games.unfinished().is_some());
}

#[test]
fn a_pack_is_asked_for_once_and_again_after_it_has_failed() {
    let mut page = Page::open("motion=off&seats=human,human", None);
    let requests = |page: &Page| {
        page.effects.iter().filter(|&effect| *effect == Effect::LoadPack(Pack::Feast)).count()
    };
    page.tap(PLAY);
    (0..9).for_each(|_| page.step());
    assert_eq!(requests(&page), 1);
    page.send(Action::Pack { pack: Pack::Feast, has_arrived: false });
    page.finish();
    assert_eq!(requests(&page), 2);
}
