use carrot_rules::{Level, Player};
use carrot_trail::{Idea, Season};

use crate::state::tests::*;

#[test]
fn an_invitation_starts_a_game_but_replaces_none_unasked() {
    let mut page = Page::open("seats=easy,human,easy,easy", None);
    page.tap(Route::Map);
    page.tap(Tap::Map(map::Message::Turn(Idea::Riddles)));
    page.tap(Tap::Map(map::Message::Invite));
    assert_eq!(page.game().save().players(), [Player::Human, Player::Computer(Level::Wise)]);
    page.tap(LEAVE);
    page.tap(Route::Map);
    page.tap(Tap::Map(map::Message::Invite));
    assert!(matches!(page.dialog(), Some(Dialog::NewGame(_))));
}

#[test]
fn a_season_dresses_the_board_once_its_pack_has_arrived() {
    let mut page = Page::at_puzzle("valley-1", Start::default());
    let pack = Pack::Season(Season::Spring);
    assert!(page.effects.contains(&Effect::LoadPack(pack)));
    assert_eq!(page.state.decor().season, None);
    page.send(News::Pack(pack));
    page.send(News::Pack(Pack::Places));
    assert_eq!(page.state.decor().season, Some(Season::Spring));

    page.tap(Route::Map);
    page.tap(Tap::Map(map::Message::Season(Some(Season::Winter))));
    assert_eq!(page.state.parts.children.child().season(), None);
}

#[test]
fn the_map_opens_where_she_was_even_after_a_reload() {
    let shown = |page: &mut Page| {
        page.tap(Route::Map);
        let Screen::Map(map) = &page.state.screen else { panic!("the map is not shown") };
        (map.chapter, map.is_side)
    };
    assert_eq!(shown(&mut Page::at_puzzle("hop-9", Start::default())), (Idea::HopOver, true));
    let mut page = Page::at_puzzle("fox-2", Start::default());
    page.solve();
    assert_eq!(shown(&mut page), (Idea::FoxFace, false));
    assert_eq!(shown(&mut page.reloaded()), (Idea::FoxFace, false));
}
