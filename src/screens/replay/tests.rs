use carrot_game::Replay;

use crate::state::tests::*;

impl Page {
    fn replay(&self) -> &Replay {
        let Screen::Replay(replay) = &self.state.screen else {
            panic!("no replay is on the board")
        };
        replay
    }
}

#[test]
fn a_finished_game_opens_as_a_replay_and_leaves_the_save_alone() {
    let (mut page, whole) = (Page::at("", BEHIND_THE_FOX, ""), finished());
    page.send(News::Fragment(link::write(&whole)));
    page.rest();
    page.tap(Input::Hurry);
    assert_eq!((page.replay().played(), page.replay().save()), (1, &whole));
    page.finish();
    assert_eq!((page.replay().played(), page.stored()), (whole.record.turns().len(), None));
    page.send(News::Back);
    assert_eq!(page.record().turns().len(), 4);
}

#[test]
fn each_press_of_next_moves_by_one_turn_however_soon_it_comes() {
    let (mut page, whole) = (Page::open("", None), finished());
    page.open_file(whole.to_json());
    for turns in 1..=9 {
        page.jab(Input::Seek(page.replay().played() + 1));
        assert_eq!(page.replay().played(), turns);
        page.wait(200 * turns as u32);
    }
    page.rest();
    let start = carrot_rules::Position::new(*whole.record.setup());
    assert_eq!(**page.replay().scene(), Scene::after(start, &whole.record.turns()[..9]));
}

#[test]
fn a_reload_keeps_the_place_and_the_names_though_the_link_has_neither() {
    let (mut page, mut whole) = (Page::open("", None), finished());
    whole.looks[1].rename("Mia");
    page.open_file(whole.to_json());
    page.tap(Input::Seek(7));
    let page = page.reloaded();
    assert_eq!((page.replay().played(), page.replay().save()), (7, &whole));
    assert_eq!(page.state.parts.address.fragment, link::write(&whole.without_names()));
}

#[test]
fn a_replay_that_was_left_by_its_present_neither_hides_her_game_nor_pays() {
    let mut played = Page::open("motion=off&seats=human,easy", None);
    played.tap(PLAY);
    played.finish();
    let mut page = Page::at("motion=off", BEHIND_THE_FOX, "");
    page.send(News::Fragment(link::write(played.game().save())));
    page.finish();
    page.tap(Route::Garden);
    page.send(News::Back);
    page.tap(PLAY);
    assert_eq!((page.record().turns().len(), page.carrots()), (4, 0));
}
