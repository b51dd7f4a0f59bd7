//! What is open to a child, and who moves into her garden.

use carrot_trail::{Child, Gift, Idea, Medal, Stop, Thing, endless, first_stone, trail};

#[test]
fn the_main_path_alone_leads_to_the_end() {
    let (trail, mut child) = (trail(), Child::default());
    let mut passed = 0;
    while let Some(index) = child.next_stop(&trail) {
        assert!(child.has_reached(&trail, index) && !child.has_reached_the_end(&trail));
        let next = carrot_trail::next_on_main_path(&trail, index);
        assert!(next.is_none_or(|next| !child.has_reached(&trail, next)), "{}", trail[index].id);
        child.finish_stop(&trail[index], Medal::Safe, 1);
        passed += 1;
    }
    assert_eq!(passed, trail.iter().filter(|stop| !stop.is_side).count());
    assert!(child.has_reached_the_end(&trail));
    assert!((0..trail.len()).all(|index| child.has_reached(&trail, index)));
}

#[test]
fn what_the_trail_of_ten_chapters_opened_stays_open() {
    let trail = trail();
    let is_bare = |stop: &Stop| stop.puzzle.start().surprises().is_empty();
    let mut released: Vec<_> = (0..trail.len()).filter(|&index| is_bare(&trail[index])).collect();
    let number = |id: &str| id.rsplit_once('-').unwrap().1.parse::<u8>().unwrap();
    released.sort_by_key(|&index| (trail[index].idea.chapter(), number(trail[index].id)));
    assert_eq!(released.len(), 108);
    let mut child = Child::default();
    for index in released {
        assert!(child.has_reached(&trail, index), "{}", trail[index].id);
        child.finish_stop(&trail[index], Medal::Safe, 1);
    }
    assert!(child.has_reached_the_end(&trail));
}

#[test]
fn a_helped_creature_moves_in_and_costs_no_present() {
    let (trail, mut child) = (trail(), Child::default());
    for stop in trail.iter().filter(|stop| stop.idea == Idea::Valley && !stop.is_side) {
        assert!(!child.garden().has(Thing::Gift(Gift::Hen)));
        child.finish_stop(stop, Medal::Safe, 0);
        child.welcome_creatures(&trail);
    }
    assert!(child.garden().has(Thing::Gift(Gift::Hen)) && child.has_present());
    assert_eq!(child.garden().gift_count(), 0);
}

#[test]
fn endless_puzzles_are_short_and_every_other_has_a_thing_on_its_path() {
    for (level, seed) in
        carrot_trail::LEVELS.flat_map(|level| (0..14).map(move |seed| (level, seed)))
    {
        let (_, puzzle) = endless(level, seed).unwrap();
        assert!(first_stone(&puzzle).unwrap().number() >= 7);
        assert!(seed % 2 == 1 || !puzzle.start().surprises().is_empty());
    }
}
