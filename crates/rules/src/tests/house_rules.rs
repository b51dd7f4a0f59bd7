//! The house rules.

use super::*;

#[test]
fn with_carrots_for_each_burrows_never_run_out() {
    let start = with(laid(10, &[&[13], &[13]]), |rules| rules.carrots = Carrots::Each);
    let end = after(after(start, hide(Two, 13)), hide(Two, 13));
    assert_eq!((end.basket(), end.carrots_in(Burrow::ALL[2])), (6, 3));
}

#[test]
fn a_sleepy_fox_takes_one_step_on_both_laps() {
    assert_eq!(after(sleepy(laid(25, &[&[], &[9]])), pass(FoxFace)).fox().number(), 26);
    assert!(!told(sleepy(laid(20, &[&[], &[9]])), pass(FoxFace)).contains(&Event::FoxSpedUp));
}

#[test]
fn a_sleepy_foxs_cell_counts_as_full() {
    assert_eq!(places(after(sleepy(laid(10, &[&[7], &[0]])), run(Three, 7)), 0), [9]);
}

#[test]
fn a_sleepy_fox_still_catches() {
    assert_eq!(after(sleepy(laid(10, &[&[], &[11]])), pass(FoxFace)).bunnies[1].caught(), 1);
}

#[test]
fn a_team_wins_together_at_its_target_or_not_at_all() {
    let end = after(after(laid(10, &[&[18], &[20]]), hide(Two, 18)), run(Two, 20));
    let team = |target| {
        with(end, |rules| rules.goal = Goal::Team { target: NonZeroU32::new(target).unwrap() })
    };
    assert_eq!((winners(team(9)), winners(team(10))), (Some(vec![0, 1]), Some(vec![])));
}

#[test]
fn a_seat_has_from_one_to_the_usual_bunnies() {
    let setup = Setup::new(3).unwrap();
    let start = Position::new(setup.with_bunnies(&[4, 2, 1]).unwrap());
    assert_eq!([0, 1, 2].map(|seat| places(start, seat).len()), [4, 2, 1]);
    for count in [0, 5, 257] {
        assert_eq!(setup.with_bunnies(&[1, count, 1]), Err(SetupError::Bunnies { count, most: 4 }));
    }
    assert!(matches!(setup.with_bunnies(&[1, 1]), Err(SetupError::Entries { entries: 2, .. })));
}
