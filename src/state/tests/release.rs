//! A game and its link as the first release stored them. They must open whole in every later one.

use super::*;

const GAME: &str = include_str!("../../../tests/samples/release-1-game.json");
const LINK: &str = include_str!("../../../tests/samples/release-1-link.txt");

#[test]
fn a_stored_game_opens_whole() {
    assert_eq!(
        Page::open("", Some(GAME)).game().save().clone().exported().to_json(),
        GAME.trim_end()
    );
}

#[test]
fn a_link_opens_as_that_game_without_its_names() {
    let page = Page::start(Start { address: linked(LINK.trim_end().into()), ..Start::default() });
    assert_eq!(page.game().save().clone().exported(), Save::read(GAME, 0).unwrap().without_names());
}
