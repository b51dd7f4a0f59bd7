//! Saves, files and links.

use super::*;

/// A sample of format version 1, as the page stores it. It must open in every later release.
const SAMPLE: &str = include_str!("../../../tests/samples/save-1.json");

pub fn finished() -> Save {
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
    assert!(matches!(page.screen(), Shown::Home) && page.state.stored_game().is_some());
    assert_eq!(page.stored(), None);
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_before_a_new_game_starts() {
    for text in ["{oops", r#"{"version":3}"#] {
        let mut page = Page::open("", Some(text));
        assert!(matches!(page.notice(), Some(Notice::SetAside(_))));
        assert!(page.effects.contains(&Effect::SetAside(text.into())) && page.stored().is_none());
        page.tap(PLAY);
        assert!(page.stored().is_some());
    }
}

#[test]
fn another_tabs_move_is_taken_over_and_not_written_back() {
    let mut page = Page::at("", "", "");
    page.send(News::StoredGame(SAMPLE.into()));
    page.rest();
    assert_eq!((page.record().turns().len(), page.stored()), (2, None));
}

#[test]
fn an_opened_game_asks_before_it_replaces_the_one_in_progress() {
    let mut page = Page::at("", "", "");
    for (agrees, turns) in [(false, 0), (true, 2)] {
        page.open_file(SAMPLE.into());
        assert!(matches!(page.dialog(), Some(Dialog::Replace(_))) && page.stored().is_none());
        if agrees {
            page.confirm()
        } else {
            page.tap(CLOSE)
        }
        assert_eq!(page.record().turns().len(), turns);
    }
}

#[test]
fn a_refused_link_is_explained_and_loses_nothing() {
    let mut page = Page::at("", BEHIND_THE_FOX, "");
    page.send(News::Fragment("top".into()));
    assert_eq!(page.notice(), None);
    page.send(News::Fragment(link::write(&finished())[..30].into()));
    assert_eq!(page.notice(), Some(&Notice::BadLink(link::LinkError::CutShort)));
    assert_eq!((page.record().turns().len(), page.stored()), (4, None));
}

#[test]
fn play_resumes_a_game_that_was_left_and_a_new_game_asks_first() {
    let mut page = Page::at("", BEHIND_THE_FOX, "");
    for tap in [MENU, LEAVE, NEW_GAME, CLOSE, PLAY] {
        page.tap(tap);
    }
    assert_eq!((page.record().turns().len(), page.stored()), (4, None));
    for tap in [MENU, LEAVE, NEW_GAME] {
        page.tap(tap);
    }
    page.confirm();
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
    assert!(page.reloaded().screen() == Shown::Home);
}

#[test]
fn a_reload_keeps_a_replay_and_a_waiting_link_until_they_are_dealt_with() {
    let unfinished = Save::read(SAMPLE, 0).unwrap();
    let shown = |page: &Page| (page.screen(), page.dialog().is_some());
    for (save, expected, way_out) in [
        (finished(), (Shown::Replay, false), Route::Resume.into()),
        (unfinished, (Shown::Game, true), CLOSE),
    ] {
        let mut page = Page::open("first=0", None);
        page.tap(PLAY);
        page.open_file(save.to_json());
        page.rest();
        assert_eq!(shown(&page.reloaded()), expected);
        page.tap(way_out);
        assert_eq!(shown(&page.reloaded()), (Shown::Game, false));
    }
}

#[test]
fn an_update_on_the_first_screen_does_not_return_to_the_game() {
    let page =
        Page::start(Start { game: Some(SAMPLE.into()), is_updated: true, ..Start::default() });
    assert!(page.screen() == Shown::Home && page.state.parts.waiting_game().is_some());
}

#[test]
fn whatever_is_set_aside_is_named_however_the_page_opens() {
    for (puzzle, play_was_pressed) in [(None, false), (Some("hide-1".into()), false), (None, true)]
    {
        let (game, progress) = (Some("{oops".into()), Some("[".into()));
        let address = Address { puzzle, ..Address::default() };
        let page =
            Page::start(Start { game, progress, address, play_was_pressed, ..Start::default() });
        let notices = &page.state.parts.dialogs.notices[..];
        assert!(matches!(notices, [Notice::ProgressSetAside(_), Notice::SetAside(_)]));
    }
}

#[test]
fn a_file_is_opened_as_what_its_top_level_keys_say() {
    let mut page = Page::open("", None);
    page.open_file(r#"{"version":1,"fox":10,"bunnies":[19],"dice":[2]}"#.into());
    assert_eq!(page.notice(), Some(&Notice::PuzzleFile));
    page.open_file(r#"{"version":1,"players":3,"turns":[],"looks":[{"name":"children"}]}"#.into());
    assert_eq!(page.record().setup().players(), 3);
}
