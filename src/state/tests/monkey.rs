//! Any actions in any order leave a legal game that can still be finished.

use carrot_rules::{Burrow, Player, Position, Roll};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;

fn taps() -> impl Strategy<Value = Option<Tap>> {
    let switches =
        [Switch::Classroom, Switch::RealDie, Switch::Undo, Switch::Scan, Switch::CountByHand];
    let moves = (0..=20u8, any::<bool>()).prop_map(|(from, hide)| {
        if hide { Move::Hide(place(from)) } else { Move::Run(place(from)) }
    });
    let others = [
        PLAY,
        AGAIN,
        MENU,
        LEAVE,
        CLOSE,
        CLOSE,
        Request::Describe.into(),
        Input::Confirm.into(),
        NEW_GAME,
    ];
    let tap = prop_oneof![
        4 => select(vec![Input::Roll, Input::Hurry, Input::Hurry, Input::Hint, Input::Step, Input::Undo, Input::Seek(3)]).prop_map(Tap::from),
        1 => moves.prop_map(|mv| Input::Move(mv).into()),
        1 => (0..=20u8).prop_map(|from| Input::Pick(place(from)).into()),
        1 => select(&Roll::ALL[..]).prop_map(|roll| Input::Face(roll).into()),
        1 => select(others.to_vec()),
        1 => (select(switches.to_vec()), any::<bool>()).prop_map(|(switch, on)| Change::Switch(switch, on).into()),
        1 => (0..5usize, prop::option::of(select(&Player::ALL[..3]))).prop_map(|(chair, player)| Change::Player(chair, player).into()),
    ];
    // `None` is a sensible tap, so that games get somewhere.
    prop::option::weighted(0.7, tap)
}

/// Between turns the board shows exactly the position, with every piece where a reload would put it.
fn assert_scene_is_true(game: &Game) {
    let (scene, position) = (game.scene(), game.position());
    assert_eq!(&**scene, &Scene::after(Position::new(scene.setup), game.save().record.turns()));
    assert_eq!(scene.fox, position.fox());
    for seat in position.setup().seats() {
        let bunnies = position.bunnies(seat);
        let at = |spot| {
            scene.pieces.iter().filter(|piece| piece.seat == seat && piece.spot == spot).count()
                as u8
        };
        assert!((0..=20).map(place).all(|place| at(Spot::Place(place)) == bunnies.at(place)));
        assert!(
            Burrow::ALL
                .into_iter()
                .all(|burrow| at(Spot::Burrow(burrow)) == bunnies.hidden(burrow))
        );
        assert_eq!((at(Spot::Valley), at(Spot::Caught)), (bunnies.valley(), bunnies.caught()));
        assert_eq!(scene.scores[seat.index()], bunnies.carrots());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 30,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_taps_stall_or_corrupt_a_game(
        query in select(vec!["seats=human,easy", "seats=human,human,human,human", "motion=off&seats=human,human&fox=sleepy&goal=team", "surprises=patch", "surprises=wood", "surprises=pond&seats=human,human"]),
        taps in prop::collection::vec((taps(), 0..700u32), 300),
    ) {
        let mut page = Page::open(query, None);
        page.jab(PLAY);
        for (tap, pause) in taps {
            match tap {
                Some(_) if matches!(page.dialog(), Some(Dialog::NewGame(_))) => page.confirm(),
                Some(tap) => page.jab(tap),
                None if page.screen() == Shown::Game => page.step(),
                None => page.tap(PLAY),
            }
            page.wait(pause);
                        prop_assert_eq!(Save::read(page.stored().unwrap(), 0).ok(), page.state.stored_game().cloned());
            if let Screen::Game(game) = &page.state.screen && game.phase().cue().is_none() {
                assert_scene_is_true(game);
            }
        }
        page.rest();
        page.tap(CLOSE);
        page.tap(PLAY);
        page.finish();
    }
}
