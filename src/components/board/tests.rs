use carrot_game::Spot;
use carrot_rules::{Burrow, Place, Position, Setup};
use yew::LocalServerRenderer;

use super::*;

#[component]
fn HandMade() -> Html {
    let setup = Setup::new(2).unwrap().with_bunnies(&[2, 1]).unwrap();
    let mut scene = Scene::at(&Position::new(setup));
    scene.pieces[0].spot = Spot::Place(Place::new(7).unwrap());
    scene.pieces[2].spot = Spot::Burrow(Burrow::ALL[3]);
    scene.burrows = [1, 2, 3, 0];
    html! { <Board scene={Rc::new(scene)} phase={Rc::new(Phase::Roll)} colours={vec![Colour::Purple, Colour::Blue]} seat={setup.first()} /> }
}

#[test]
fn the_board_draws_a_hand_made_scene() {
    let renderer = LocalServerRenderer::<HandMade>::new().hydratable(false);
    let markup = futures::executor::block_on(renderer.render());
    let count = |art: Art| markup.matches(&format!("href=\"{}\"", art.href())).count();
    assert_eq!([Art::WEAR_PURPLE, Art::WEAR_BLUE, Art::WEAR_RED].map(count), [2, 1, 0]);
    assert_eq!([Art::CARROT_PLANTED, Art::FACE_DREAMING, Art::FOX_TRUNK].map(count), [6, 1, 1]);
}
