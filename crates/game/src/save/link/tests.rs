use carrot_rules::{ReadyBoard, Temper};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;

/// A sample of link version 1, and the save that it must open as in every later release.
const SAMPLE: &str = "cv1-Q0DYyMOFaGs7Lih51EVa5XkchA6dGxX1";
const SAVE: &str = include_str!("../../../../../tests/samples/save-1.json");

/// Plays from the start; `pick` chooses among the legal turns.
fn played(
    players: usize,
    fox: Temper,
    board: Option<ReadyBoard>,
    seed: u64,
    turns: usize,
    pick: impl Fn(usize, usize) -> usize,
) -> Save {
    let mut rules = HouseRules::default();
    rules.fox = fox;
    let surprises = board.map(|board| board.lay_out(seed)).unwrap_or_default();
    let setup = Setup::new(players).unwrap().with_rules(rules).with_surprises(surprises);
    let mut record = Record::new(setup);
    let mut dice = Dice::new(seed);
    for number in 0..turns {
        let legal: Vec<_> = record.position().turns(dice.throw(number)).collect();
        if !legal.is_empty() {
            record.play(legal[pick(number, legal.len())]).unwrap();
        }
    }
    Save::new(record, dice, Colour::ALL.map(Look::new)[..players].to_vec())
}

prop_compose! {
    fn saves()(players in 2..=4usize, fox in select(&[Temper::Hungry, Temper::Sleepy][..]), board in prop::option::of(select(ReadyBoard::ALL)), seed: u64, turns in 0..150usize, picks: [Index; 31]) -> Save {
        played(players, fox, board, seed, turns, |number, legal| picks[number % picks.len()].index(legal))
    }
}

#[test]
fn version_1_opens_whole() {
    let save = Save::read(SAVE, 0).unwrap().without_names();
    assert_eq!(read(SAMPLE), Some(Ok(save)));
}

#[test]
fn version_2_opens_whole_and_not_as_version_1() {
    const SAMPLE: &str = "cv2-P0jxUtiv0bTX6HQmYwwljTI7XMYYQM5";
    let record = include_str!("../../../../rules/tests/cases/version-2.json");
    let save = Save::read(record, 7).unwrap();
    assert_eq!(write(&save), SAMPLE);
    assert_eq!(read(SAMPLE), Some(Ok(save)));
    assert_eq!(read(&SAMPLE.replace("cv2", "cv1")), Some(Err(LinkError::Damaged)));
}

#[test]
fn names_are_left_out() {
    assert_eq!(write(&Save::read(SAVE, 0).unwrap()), SAMPLE);
}

/// The longest games have four players, a sleepy fox, slides, and nobody hiding or pulling ahead.
#[test]
fn even_the_longest_games_fit_in_200_characters() {
    let lengths = (0..300).map(|seed| {
        write(&played(4, Temper::Sleepy, Some(ReadyBoard::Pond), u64::MAX - seed, 400, |_, _| 0))
            .len()
    });
    assert!(lengths.max().unwrap() < 200);
}

#[test]
fn a_whole_link_opens_whatever_is_added_encoded_or_wrapped_round_it() {
    let (start, end) = SAMPLE.split_at(20);
    let suffixes =
        [").", "»", "%C2%BB", "&fbclid=x", "?utm_source=a", "%20and%20more", "Look", "/"];
    let others = [
        format!("«{SAMPLE}»"),
        format!("/{SAMPLE}"),
        format!("cv?from=chat#{SAMPLE}"),
        format!("{SAMPLE}](https://example.org/#{SAMPLE})"),
        format!("{start}%0D%0A%3E%20{end}"),
        format!("{start}%E2%80%8B{end}"),
        format!("{start}\u{ad}{end}"),
        format!("{start}=%0A{end}"),
        SAMPLE.replace('-', "%2D"),
        SAMPLE.replace('-', "%252D"),
        SAMPLE.replace('-', "–"),
        SAMPLE.replace("cv", "Cv"),
    ];
    for fragment in suffixes.map(|suffix| format!("{SAMPLE}{suffix}")).iter().chain(&others) {
        assert_eq!(read(fragment), read(SAMPLE), "{fragment}");
    }
}

#[test]
fn a_cut_link_is_called_cut_whatever_follows_it() {
    for suffix in ["…", "»", "&fbclid=IwAR0123456789012345678901234567890"] {
        assert_eq!(read(&format!("{}{suffix}", &SAMPLE[..20])), Some(Err(LinkError::CutShort)));
    }
}

#[test]
fn another_fragment_is_no_link() {
    assert_eq!(["", "top", "cvs", "my-cv", "opencv4"].map(read), [const { None }; 5]);
}

#[test]
fn a_later_version_or_a_later_field_is_called_newer() {
    assert_eq!(read("cv3-anything"), Some(Err(LinkError::Newer)));
    let mut fields = fields(&Save::read(SAVE, 0).unwrap());
    fields.push((1, SMALL));
    assert_eq!(read(&spelling::write(PLAIN, &Number::of(fields))), Some(Err(LinkError::Newer)));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_link_opens_as_the_same_game(save in saves()) {
        prop_assert_eq!(read(&write(&save)), Some(Ok(save)));
    }

    #[test]
    fn a_cut_link_is_called_cut(save in saves(), at: Index) {
        let link = write(&save);
        let cut = &link[.."cv".len() + at.index(link.len() - "cv".len())];
        prop_assert_eq!(read(cut), Some(Err(LinkError::CutShort)));
    }

    #[test]
    fn a_changed_letter_is_called_damaged(save in saves(), at: Index, letter in "[0-9a-zA-Zя]") {
        let mut link = write(&save);
        let at = "cv1-".len() + at.index(link.len() - "cv1-".len());
        prop_assume!(link[at..=at] != letter);
        link.replace_range(at..=at, &letter);
        prop_assert_eq!(read(&link), Some(Err(LinkError::Damaged)));
    }

    /// Changes behind a right checksum reach the reader itself.
    #[test]
    fn any_fields_are_refused_or_open_as_a_legal_game(save in saves(), edits: [(Index, u64); 2]) {
        let mut fields = fields(&save);
        for (at, value) in edits {
            let field = at.get_mut(&mut fields);
            field.0 = value % field.1;
        }
        match read(&spelling::write(version(&save), &Number::of(fields))).unwrap() {
            Ok(opened) => prop_assert_eq!(Save::read(&opened.to_json(), 0), Ok(opened)),
            Err(refusal) => prop_assert_eq!(refusal, LinkError::Newer),
        }
    }

    #[test]
    fn a_damaged_file_that_opens_is_a_legal_game(edits: [(Index, u8); 2], digits: bool) {
        let mut bytes = SAVE.as_bytes().to_vec();
        for (at, byte) in edits {
            *at.get_mut(&mut bytes) = if digits { b'0' + byte % 10 } else { byte };
        }
        if let Ok(opened) = Save::read(&String::from_utf8_lossy(&bytes), 0) {
            prop_assert_eq!(read(&write(&opened)), Some(Ok(opened.without_names())));
        }
    }
}
