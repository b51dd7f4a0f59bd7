//! Something true and kind to say of each player at the feast.

use carrot_rules::Seat;

use crate::scene::Scene;
use crate::spot::Spot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Praise {
    /// This many of the seat's bunnies reached the Valley.
    Valley(u8),
    /// The fox caught none of them.
    AllSafe,
    /// Some hid from her, and found carrots.
    Hid,
    /// Some hid from her, and found none.
    Snug,
    /// She caught them all.
    Brave,
}

impl Praise {
    /// The best that can be said of a seat in a game's last scene.
    pub fn of(scene: &Scene, seat: Seat) -> Self {
        let in_valley = scene.count(seat, |spot| spot == Spot::Valley);
        let (safe, caught) =
            (scene.count(seat, Spot::is_safe), scene.count(seat, |spot| spot == Spot::Caught));
        match (in_valley, safe, caught) {
            (1.., ..) => Self::Valley(in_valley),
            (_, 2.., 0) => Self::AllSafe,
            (_, 1.., _) if scene.scores[seat.index()] > 0 => Self::Hid,
            (_, 1.., _) => Self::Snug,
            _ => Self::Brave,
        }
    }
}

#[test]
fn each_praise_is_given_for_what_it_says() {
    use carrot_rules::{Burrow, Position, Setup};
    let setup = Setup::new(2).unwrap().with_bunnies(&[2, 1]).unwrap();
    let hidden = Spot::Burrow(Burrow::ALL[0]);
    for (spots, score, praise) in [
        ([Spot::Valley, Spot::Caught], 5, Praise::Valley(1)),
        ([hidden, hidden], 1, Praise::AllSafe),
        ([hidden, Spot::Caught], 1, Praise::Hid),
        ([hidden, Spot::Caught], 0, Praise::Snug),
        ([Spot::Caught, Spot::Caught], 0, Praise::Brave),
    ] {
        let mut scene = Scene::at(&Position::new(setup));
        [scene.pieces[0].spot, scene.pieces[1].spot] = spots;
        scene.scores[0] = score;
        assert_eq!(Praise::of(&scene, setup.first()), praise);
    }
}
