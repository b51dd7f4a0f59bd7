//! The progress that games and puzzles earn.

use carrot_trail::{Medal, ProgressError};

use super::*;

#[test]
fn a_game_pays_once_through_undo_a_reload_and_a_replay() {
    let mut page = Page::open("seats=human,wise&motion=off", None);
    page.tap(PLAY);
    page.finish();
    let score = u32::from(page.game().scene().scores[0]);
    assert_eq!((page.carrots(), page.state.parts.children.child().has_present()), (score, true));

    page.tap(Input::Undo);
    page.finish();
    let mut page = page.reloaded();
    page.open_adults();
    page.tap(Route::Open(page.state.stored_game().unwrap().clone().into()));
    page.finish();
    assert_eq!((page.screen(), page.carrots()), (Shown::Replay, score));
}

#[test]
fn a_host_can_turn_the_journey_off() {
    let mut page = Page::open("journey=off&motion=off", None);
    page.tap(Route::Map);
    page.tap(Route::Garden);
    page.tap(PLAY);
    page.finish();
    assert_eq!(page.stored_progress(), None);
}

#[test]
fn two_tabs_end_with_both_their_puzzles() {
    let mut tabs = ["valley-1", "hide-1"].map(|id| Page::at_puzzle(id, Start::default()));
    tabs.iter_mut().for_each(Page::solve);
    tabs[0].send(News::StoredProgress(tabs[1].stored_progress().unwrap().clone()));
    let written = tabs[1].effects.len();
    tabs[1].send(News::StoredProgress(tabs[0].stored_progress().unwrap().clone()));
    assert!(!tabs[1].effects[written..].iter().any(|it| matches!(it, Effect::SaveProgress(_))));
    for page in [&tabs[1], &tabs[0].reloaded()] {
        assert_eq!((page.medal(0), page.medal(6)), (Some(Medal::Golden), Some(Medal::Golden)));
    }
}

#[test]
fn damaged_or_newer_progress_is_set_aside_and_she_plays_on() {
    for (text, error) in [
        (r#"{"version":1,"children":[{"me"#, ProgressError::CutShort),
        (r#"{"version":3,"children":7}"#, ProgressError::Newer),
        ("[]", ProgressError::OtherKind),
    ] {
        let mut page = Page::start(Start { progress: Some(text.into()), ..Start::default() });
        assert_eq!(page.notice(), Some(&Notice::ProgressSetAside(error)));
        assert!(page.effects.contains(&Effect::SetAside(text.into())));
        page.tap(Route::Map);
        page.tap(Tap::Map(map::Message::Open(0)));
        page.solve();
        assert_eq!(page.carrots(), 5);
    }
}

#[test]
fn progress_travels_in_a_file_and_is_cleared_only_behind_the_gate() {
    let mut page = Page::at_puzzle("valley-1", Start::default());
    page.solve();
    page.tap(LEAVE);
    page.tap(Tap::Adults(adults::Message::Ask(Dialog::Clear(0))));
    page.tap(Tap::Adults(adults::Message::Erase));
    assert_eq!(page.carrots(), 5);

    page.open_adults();
    page.tap(Tap::Adults(adults::Message::ExportProgress));
    let file = page.last(|it| if let Effect::Download(_, text) = it { Some(text) } else { None });
    let file = file.unwrap().clone();
    page.tap(Tap::Adults(adults::Message::Ask(Dialog::Clear(0))));
    page.tap(Tap::Adults(adults::Message::Erase));
    assert_eq!(page.carrots(), 0);
    page.open_file(file);
    assert_eq!((page.carrots(), page.notice()), (5, Some(&Notice::ProgressImported)));
}
