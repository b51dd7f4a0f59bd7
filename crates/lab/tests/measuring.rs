//! The commands that play games, and through them the levels' strength. The series are short,
//! so the bounds are loose; docs/computer-players.md has the long ones.

mod common;

use common::lab;
use serde_json::Value;

fn output(command: &str) -> String {
    let run = lab(&command.split(' ').collect::<Vec<_>>(), "");
    assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
    run.out
}

fn report(args: &str) -> Value {
    let command = format!("match --json {args}");
    lab(&command.split(' ').collect::<Vec<_>>(), "").lines().remove(0)
}

fn share(value: &Value) -> f64 {
    value["share"].as_f64().unwrap()
}

#[track_caller]
fn assert_first_seat_wins(args: &str, least: f64, most: f64) {
    let percent = 100.0 * share(&report(args)["seats"][0]);
    assert!((least..=most).contains(&percent), "{args}: {percent}%");
}

#[test]
fn greedy_beats_random() {
    assert_first_seat_wins("greedy random --games 2000", 95.0, 98.0);
    assert_first_seat_wins("greedy random random random --games 2000", 82.0, 87.0);
}

#[test]
fn easy_is_a_little_better_than_random() {
    assert_first_seat_wins("easy random --games 4000", 50.0, 70.0);
}

#[test]
fn clever_beats_greedy_two_times_in_three() {
    assert_first_seat_wins("clever greedy --games 1000", 60.0, 75.0);
}

#[test]
fn wise_wins_at_every_table_and_under_house_rules() {
    assert_first_seat_wins("wise greedy --games 300", 79.0, 100.0);
    assert_first_seat_wins("wise greedy greedy --games 300", 62.0, 100.0);
    assert_first_seat_wins("wise greedy greedy greedy --games 300", 41.0, 100.0);
    assert_first_seat_wins(
        "wise clever --games 300 --carrots each --fox sleepy --bunnies 3,3",
        55.0,
        100.0,
    );
}

#[test]
fn with_an_easy_partner_a_hasty_child_wins_about_half_and_one_who_follows_the_lights_more() {
    let gentle = "easy --team --carrots each --fox sleepy --bunnies 3,3";
    assert_first_seat_wins("greedy easy --team --games 2000", 48.0, 70.0);
    assert_first_seat_wins(&format!("greedy {gentle} --games 2000"), 48.0, 70.0);
    assert_first_seat_wins(&format!("child {gentle} --games 2000"), 90.0, 100.0);
    assert_first_seat_wins(&format!("clever {gentle} --games 200"), 95.0, 100.0);
}

#[test]
fn with_a_little_ones_bunnies_a_child_is_a_match_for_clever() {
    assert_first_seat_wins("child clever --games 1500 --bunnies 5,3", 35.0, 65.0);
    let gentle = "--carrots each --fox sleepy --bunnies 4,3";
    assert_first_seat_wins(&format!("child clever --games 1000 {gentle}"), 35.0, 65.0);
}

#[test]
fn the_shares_make_one_win_and_the_start_rotates() {
    let report = report("greedy greedy greedy --games 3000 --bunnies 1,1,1");
    let shares: Vec<_> = report["seats"].as_array().unwrap().iter().map(share).collect();
    assert!((shares.iter().sum::<f64>() - 1.0).abs() < 1e-9);
    assert!(shares.iter().all(|share| (share - 1.0 / 3.0).abs() < 0.03), "{shares:?}");
    assert!((share(&report["starter"]) - 1.0 / 3.0).abs() > 0.05, "it matters who starts");
}

#[test]
fn a_tie_is_counted_and_shared() {
    // Both hide in the first burrow, and find the same.
    let report = report("greedy greedy --games 200 --bunnies 1,1 --carrots each");
    assert_eq!(share(&report["ties"]), 1.0);
    assert_eq!(share(&report["seats"][0]), 0.5);
    assert_eq!(share(&report["someone_has_nothing"]), 0.0);
}

#[test]
fn the_seed_alone_decides_a_match() {
    let text = output("match easy random --games 500 --seed 1");
    assert_eq!(text, output("match easy random --games 500 --seed 1"));
    assert_ne!(
        report("easy random --games 500 --seed 1")["seats"],
        report("easy random --games 500 --seed 2")["seats"]
    );
    assert!(text.contains("0     easy") && text.contains("the starter's share"), "{text}");
}

#[test]
fn a_wrong_option_gets_plain_words_and_status_2() {
    for (command, cause) in [
        ("match", "<SEAT>"),
        ("match wise", "2 to 4 players, not 1"),
        ("match wise wise wise wise wise", "2 to 4 players, not 5"),
        ("match wise human", "easy, clever, wise, random, greedy"),
        ("match wise wise --games 0", "a whole number, at least 1"),
        ("match wise wise --games -5", "a whole number, at least 1"),
        ("match wise wise --games 10k", "a whole number, at least 1"),
        ("match wise wise --games 99999999999", "from 1 to 4294967295"),
        ("match wise wise --seed -1", "a whole number from 0"),
        ("match wise wise --target 0", "a whole number, at least 1"),
        ("match wise wise --bunnies 6,1", "1 to 5 bunnies"),
        ("match wise wise --bunnies 3", "one entry for each of the 2 players"),
        ("match wise wise --bunnies 3,x", "a whole number, at least 1"),
        ("choose --level wise --seed x -", "a whole number from 0"),
        ("find 15", "from 1 to 14"),
        ("find 1 --level 6", "from 1 to 5"),
        ("regret --players 5", "from 2 to 4"),
        ("regret --in-play 0", "from 1 to 5"),
        ("regret --games 0", "a whole number from 1"),
        ("targets check easy --games 0", "a whole number from 1"),
        ("train weights.bin --steps 0", "a whole number, at least 1"),
    ] {
        let run = lab(&command.split(' ').collect::<Vec<_>>(), "");
        assert_eq!(run.status, Some(2), "{command}");
        assert!(run.err.contains(cause), "{command}: {}", run.err);
    }
}

#[test]
fn wise_gives_up_little_against_the_solver() {
    let text = output("regret --games 60 --in-play 3");
    let regret = |level| -> f64 {
        let line = text.lines().find(|line| line.starts_with(level)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse().unwrap()
    };
    assert!(
        regret("wise") < 0.1
            && regret("wise") < regret("clever")
            && regret("clever") < regret("easy"),
        "{text}"
    );
}

#[test]
fn every_table_has_a_target_and_picking_finds_them_all() {
    let text = output("targets check greedy --partner easy --games 40");
    assert!(text.contains("\n280 tables: "), "{text}");
    // A table that has no target of its own is given 1.
    assert!(!text.contains("     1  "), "{text}");

    let file = concat!(env!("CARGO_TARGET_TMPDIR"), "/targets.rs");
    assert_eq!(lab(&["targets", "pick", file, "--games", "2"], "").status, Some(0));
    let tables = |source: &str| -> Vec<String> {
        source.lines().filter_map(|line| line.split("],").next().map(String::from)).collect()
    };
    assert_eq!(
        tables(&std::fs::read_to_string(file).unwrap()),
        tables(include_str!("../../bots/src/team/targets.rs"))
    );
}

#[test]
fn training_twice_gives_the_same_weights() {
    let file = concat!(env!("CARGO_TARGET_TMPDIR"), "/weights.bin");
    let train = |seed| {
        assert_eq!(lab(&["train", file, "--steps", "3", "--seed", seed], "").status, Some(0));
        std::fs::read(file).unwrap()
    };
    let weights = train("1");
    assert_eq!(weights.len(), include_bytes!("../../network/src/weights.bin").len());
    assert!(weights == train("1") && weights != train("2"));
}

#[test]
fn on_each_ready_board_things_are_met_the_levels_keep_their_order_and_a_team_has_a_fair_target() {
    for board in ["patch", "wood", "pond"] {
        let on_board = |args| format!("{args} --surprises {board}");
        assert!(report(&on_board("child easy --games 500"))["things_met"].as_u64() >= Some(3));
        assert_first_seat_wins(&on_board("wise greedy --games 200"), 70.0, 100.0);
        assert_first_seat_wins(&on_board("wise clever --games 200"), 55.0, 100.0);
        assert_first_seat_wins(&on_board("clever easy --games 200"), 55.0, 100.0);
        let gentle = "greedy easy --team --carrots each --fox sleepy --bunnies 3,3 --games 1000";
        assert_first_seat_wins(&on_board(gentle), 40.0, 70.0);
    }
}
