use super::*;

fn spring(from: u8, to: u8) -> Spring {
    Spring { from: Place(from), to: Place(to) }
}

fn on(mut position: Position, treats: &[u8], springs: &[Spring]) -> Position {
    let treats: Vec<_> = treats.iter().copied().map(Place).collect();
    position.surprises = Surprises::new(&treats, springs).unwrap();
    position
}

#[test]
fn a_run_meets_the_spring_then_the_treat_and_then_the_fox_moves() {
    let position = on(laid(10, &[&[3], &[0]]), &[11], &[spring(4, 11)]);
    assert_eq!(
        told(position, run(FoxFace, 3)),
        [
            hopped(4, 1),
            Event::Sprang(spring(4, 11)),
            Event::TookTreat(Place(11)),
            Event::FoxStepped { to: position.fox.next().unwrap() },
            Event::Caught { seat: Seat(0), place: Place(11), count: 1 },
        ]
    );
    assert_eq!(after(position, run(FoxFace, 3)).basket(), TREAT_CARROTS);
}

#[test]
fn passing_over_and_hiding_meet_nothing() {
    let position = on(laid(10, &[&[0], &[0]]), &[2], &[spring(3, 9)]);
    assert_eq!(places(after(position, run(Four, 0)), 0), [4]);
    assert_eq!(after(position, hide(Four, 0)).surprises, position.surprises);
}

#[test]
fn the_fox_on_a_spring_catches_the_bunny_before_it_springs() {
    let position = on(laid(10, &[&[8], &[0]]), &[], &[spring(10, 15)]);
    assert_eq!(told(position, run(Two, 8))[2..], [Event::RanIntoFox]);
}

#[test]
fn a_slide_past_even_a_sleepy_fox_on_her_second_lap_is_caught_and_takes_no_treat() {
    let position = sleepy(on(laid(25, &[&[7], &[8]]), &[4], &[spring(9, 4)]));
    assert_eq!(told(position, run(Two, 7))[2..], [Event::Sprang(spring(9, 4)), Event::RanIntoFox]);
    assert!(after(position, run(Two, 7)).surprises.has_treat(Place(4)));
}

#[test]
fn the_order_of_laying_means_nothing_and_any_thing_can_be_taken_away() {
    let [a, b, c] = [spring(9, 2), spring(4, 7), spring(15, 2)];
    let all = Surprises::new(&[], &[a, b, c]).unwrap();
    assert_eq!(Surprises::new(&[], &[c, a, b]), Ok(all));
    assert_eq!(all.springs().collect::<Vec<_>>(), [b, a, c]);
    assert_eq!(Surprises::new(&[], &[c, b]), Ok(all.without(a.from)));
    assert_eq!(all.with_treat(Place::WARREN), Err(SurpriseError::InWarren));
    assert_eq!(all.with_treat(a.from), Err(SurpriseError::TreatOnSpring(a.from)));
}
