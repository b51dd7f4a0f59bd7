//! A child who touches any bunny and then any lit end, against Duckling.
//!
//! `cargo test -p carrot-game --test lit_ends -- --nocapture` prints the figures.

use carrot_game::{Game, Input, Options, Save, Session, Wait};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

const GAMES: u64 = 500;

/// Whether she got a bunny to the Valley, and how often she had two lit ends to choose from.
fn play(rules: &str, seed: u64) -> (bool, u64) {
    let first = seed % 2;
    let record = format!(
        r#"{{"version":1,"players":2,"first":{first},"seats":["human","easy"],"rules":{rules},"turns":[]}}"#
    );
    let mut game = Game::new(Save::read(&record, seed).unwrap());
    let (options, mut random) =
        (Options { guides: true, ..Options::default() }, Pcg32::seed_from_u64(!seed));
    let mut any = |count: usize| random.next_u32() as usize % count;
    let mut choices = 0;
    while !game.position().is_over() {
        if let Some(bunnies) = game.phase().choice().map(|choice| choice.bunnies()) {
            game.input(Input::Pick(bunnies[any(bunnies.len())]), options);
            let ways = game.phase().choice().unwrap().destinations();
            let lit: Vec<_> = ways.filter(|way| way.is_lit(true)).map(|way| way.turn.mv).collect();
            choices += u64::from(lit.len() > 1);
            game.input(Input::Move(lit[any(lit.len())]), options);
        } else if game.wait(options) == Wait::Person {
            game.input(Input::Roll, options);
        } else {
            game.tick();
        }
    }
    let her = game.position().setup().seats().next().unwrap();
    (game.position().bunnies(her).valley() > 0, choices)
}

#[test]
fn she_reaches_the_valley_in_four_games_of_five_and_still_has_choices() {
    for rules in ["{}", r#"{"carrots":"each","fox":"sleepy","bunnies":[3,3]}"#] {
        let games: Vec<_> = (0..GAMES).map(|seed| play(rules, seed)).collect();
        let arrivals = games.iter().filter(|(has_arrived, _)| *has_arrived).count() as u64;
        let choices: u64 = games.iter().map(|(_, choices)| choices).sum();
        println!("{rules}: the Valley in {arrivals} games of {GAMES}, with {choices} choices");
        assert!(arrivals * 100 >= GAMES * 80 && choices >= GAMES * 3 / 2);
    }
}
