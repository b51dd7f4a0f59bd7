//! The last one, and the length of play in a day.

use super::*;

const MINUTE: u32 = 60_000;

fn asleep() -> Page {
    let mut page = Page::open("motion=off", None);
    page.tap(PLAY);
    page.tap(Change::Bedtime(0, Stage::LastOne));
    assert_eq!(page.reloaded().screen(), Shown::Game, "the last one is played out");
    page.finish();
    page.tap(AGAIN);
    page
}

#[test]
fn after_the_last_one_the_bunnies_sleep_through_taps_and_a_reload() {
    let mut page = asleep().reloaded();
    for tap in [PLAY, LEAVE, Route::Map.into(), Route::Garden.into()] {
        page.tap(tap);
        assert_eq!(page.screen(), Shown::Bed);
    }
    page.open_adults();
    assert_eq!([page.screen(), page.reloaded().screen()], [Shown::Home; 2]);
}

#[test]
fn any_other_day_wakes_them() {
    for day in [1, u32::MAX] {
        let mut page = asleep();
        page.send(News::Today(day));
        assert_eq!(page.screen(), Shown::Home);
    }
}

#[test]
fn a_game_that_is_left_at_bedtime_waits_until_they_wake() {
    let mut page = Page::open("motion=off", None);
    for tap in [PLAY, Change::Bedtime(0, Stage::LastOne).into(), MENU, LEAVE] {
        page.tap(tap);
    }
    let mut page = page.reloaded();
    assert_eq!(page.screen(), Shown::Bed);
    page.send(News::Today(1));
    assert!(page.state.parts.waiting_game().is_some());
}

#[test]
fn only_minutes_of_play_count_and_the_puzzle_is_not_cut_short() {
    let mut page = Page::at_puzzle("valley-1", Start::default());
    page.tap(Change::DailyMinutes(3));
    page.wait(60 * MINUTE);
    for stage in [Stage::Awake, Stage::LastOne] {
        page.tap(Input::Hurry);
        page.wait(MINUTE);
        assert_eq!((page.state.parts.bedtime_stage(), page.screen()), (stage, Shown::Puzzle));
    }
    page.solve();
    page.tap(Tap::Puzzle(puzzle::Message::Next));
    assert_eq!((page.screen(), page.carrots()), (Shown::Bed, 5));
}
