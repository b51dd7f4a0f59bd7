//! Games on boards with treats and springs.

use carrot_rules::{Goal, ReadyBoard};
use carrot_trail::Season;

use super::*;

/// Two people, the first of whom is to choose a move for this roll.
fn choosing(rules: &str, turns: &str, roll: u8) -> Page {
    let record = format!(
        r#"{{"version":2,"players":2,"rules":{{{rules}}},"turns":[{turns}],"rolled":{roll}}}"#
    );
    let mut page = Page::open("", Some(&record));
    page.rest();
    page
}

#[test]
fn a_ready_board_has_its_season_and_a_rematch_lays_it_out_afresh_with_its_own_target() {
    for (query, board, season) in [
        ("motion=off&goal=team&surprises=patch", ReadyBoard::Patch, Season::Summer),
        ("motion=off&goal=team&surprises=wood", ReadyBoard::Wood, Season::Autumn),
        ("motion=off&goal=team&surprises=POND", ReadyBoard::Pond, Season::Winter),
    ] {
        let mut page = Page::open(query, None);
        let mut layouts = Vec::new();
        for tap in [PLAY, AGAIN] {
            page.tap(tap);
            let save = page.state.stored_game().unwrap();
            let setup = *save.record.setup();
            assert_eq!(
                (save.ready_board(), page.state.wanted_decor().season),
                (Some(board), Some(season))
            );
            assert_eq!(setup.rules().goal, Goal::Team { target: carrot_bots::team_target(&setup) });
            layouts.push(setup.surprises());
            page.finish();
        }
        assert_ne!(layouts[0], layouts[1]);
    }
}

#[test]
fn a_move_ends_where_the_spring_leads_and_undo_puts_the_treat_back() {
    let mut page = choosing(r#""treats":[9],"springs":[[4,9]]"#, "", 4);
    let run = Move::Run(Place::WARREN);
    let way = page.session().phase().choice().unwrap().destination(run).unwrap();
    assert_eq!((way.spot, way.carrots, way.path.len()), (Spot::Place(place(9)), 1, 4));
    let treat_and_score = |page: &Page| {
        let scene = page.session().scene();
        (scene.surprises.has_treat(place(9)), scene.scores[0])
    };
    page.tap(Input::Move(run));
    assert_eq!(treat_and_score(&page), (false, 1));
    assert!(page.state.parts.settings().has_taught(Lesson::Mushroom));
    page.tap(Input::Undo);
    assert_eq!(treat_and_score(&page), (true, 0));
}

#[test]
fn a_slide_into_the_fox_is_warned_of_and_told() {
    let turns = r#"{"roll":2,"from":0},{"roll":3,"from":0}"#;
    let mut page = choosing(r#""springs":[[2,11],[14,10]]"#, turns, 3);
    page.tap(Input::Pick(place(11)));
    page.tap(Input::Move(Move::Run(place(11))));
    assert_eq!(page.session().phase().choice().unwrap().warned, Some(Move::Run(place(11))));
    page.tap(Input::Confirm);
    assert_eq!(
        page.session().scene().pieces.iter().filter(|it| it.spot == Spot::Caught).count(),
        1
    );
    let log = page.state.parts.narrator.log();
    assert!(log.iter().any(|(_, line)| line.ends_with("slides back to stone 10.")), "{log:?}");
}

#[test]
fn how_to_play_has_a_page_for_each_kind_of_thing_on_the_board() {
    let extra = |query| Page::open(query, None).state.book().split_off(10);
    assert_eq!(extra(""), []);
    assert_eq!(extra("surprises=patch"), [Lesson::Treat]);
    assert_eq!(extra("surprises=wood"), [Lesson::Mushroom]);
    assert_eq!(extra("surprises=pond"), [Lesson::Slide]);
}
