//! The record as a file: its forms, its limits, and streams of many.

use std::io::{self, Read};

use carrot_rules::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// A sample of format version 1. It must open in every later release.
const SAMPLE: &str = include_str!("cases/version-1.json");

fn read(text: &str) -> Result<Record, RecordError> {
    Record::from_bytes(text.as_bytes())
}

fn stream(bytes: &[u8]) -> Vec<Result<Record, Cause>> {
    Records::new(bytes).map(|record| record.map_err(|error| error.cause)).collect()
}

/// With a byte-order mark, as Windows saves it.
fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}

/// A valid record of exactly this many characters.
fn padded(length: usize) -> String {
    let start = r#"{"version":1,"players":2,"turns":[]"#;
    format!("{start}{}}}", " ".repeat(length - start.len() - 1))
}

#[test]
fn version_1_opens_whole() {
    let mut sample: Value = SAMPLE.parse().unwrap();
    sample.as_object_mut().unwrap().remove("note");
    assert_eq!(read(SAMPLE).unwrap().to_json().parse::<Value>().unwrap(), sample);
}

#[test]
fn version_2_opens_whole() {
    let sample = include_str!("cases/version-2.json");
    let written: Value = read(sample).unwrap().to_json().parse().unwrap();
    assert_eq!(written, sample.parse::<Value>().unwrap());
}

#[test]
fn a_bare_ring_is_written_as_version_1_which_ignores_surprises() {
    let plain = Record::new(Setup::new(2).unwrap());
    for (version, rules) in [
        (2, json!({"treats": [], "springs": null})),
        (1, json!({"treats": [6], "springs": "anything"})),
    ] {
        let file = json!({"version": version, "players": 2, "rules": rules, "turns": []});
        assert_eq!(read(&file.to_string()).unwrap().to_json(), plain.to_json());
    }
}

#[test]
fn a_malformed_surprise_is_named() {
    for (rules, message) in [
        (json!({"treats": 6}), "treats must be a list, not 6"),
        (json!({"treats": [0]}), "a treat must be on a cell from 1 to 20, not 0"),
        (json!({"springs": [4, 9]}), "a spring must be a list, not 4"),
        (json!({"springs": [[4, 9, 2]]}), "a spring must be two cells, [from, to], not [4,9,2]"),
    ] {
        let file = json!({"version": 2, "players": 2, "rules": rules, "turns": []});
        assert_eq!(read(&file.to_string()).unwrap_err().to_string(), message);
    }
}

#[test]
fn every_word_of_every_house_rule_is_read_and_written() {
    for rule in WordRule::ALL {
        for (word, rules) in rule.options(HouseRules::default()) {
            let record = Record::new(Setup::new(2).unwrap().with_rules(rules));
            assert!(record.to_json().contains(&format!(r#""{}":"{word}""#, rule.key())));
            assert_eq!(read(&record.to_json()), Ok(record));
            assert_eq!(
                WordRule::named(rule.key()).unwrap().choose(HouseRules::default(), word),
                Some(rules)
            );
        }
        assert_eq!(rule.choose(HouseRules::default(), "none"), None);
    }
}

#[test]
fn the_usual_number_of_bunnies_is_not_written() {
    let written = Record::new(Setup::new(2).unwrap()).to_json();
    let rules = r#""rules":{"carrots":"first","fox":"hungry","goal":"race"}"#;
    assert_eq!(
        written,
        format!(
            r#"{{"version":1,"players":2,"first":0,{rules},"seats":["human","human"],"turns":[]}}"#
        )
    );
}

#[test]
fn a_file_saved_by_any_editor_reads_the_same() {
    let text = SAMPLE.replace('\n', "\r\n");
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        utf16(&text, u16::to_le_bytes),
        utf16(&text, u16::to_be_bytes),
    ] {
        let record = read(SAMPLE).unwrap();
        assert_eq!(Record::from_bytes(&bytes).as_ref(), Ok(&record));
        assert_eq!(stream(&bytes.repeat(2)), [Ok(record.clone()), Ok(record)]);
    }
}

#[test]
fn utf16_without_a_mark_is_refused() {
    for (unit, cause) in [
        (u16::to_le_bytes as fn(u16) -> [u8; 2], Cause::Syntax { line: 1, column: 2 }),
        (u16::to_be_bytes, Cause::NotAGame),
    ] {
        let bytes = &utf16(SAMPLE, unit)[2..];
        assert_eq!(Record::from_bytes(bytes), Err(cause.clone().into()));
        assert_eq!(stream(bytes), [Err(cause)]);
    }
}

#[test]
fn words_read_in_any_case_and_numbers_with_a_point() {
    let loud = [
        (": \"fox", ": \"FOX"),
        ("sleepy", "Sleepy"),
        ("team", "TEAM"),
        ("wise", " Wise "),
        (": 5", ": 5.0"),
    ];
    let text = loud.iter().fold(SAMPLE.to_owned(), |text, (from, to)| text.replace(from, to));
    assert_eq!(read(&text).unwrap(), read(SAMPLE).unwrap());
    assert_eq!(Player::from_word("WISE"), Some(Player::Computer(Level::Wise)));
    assert_eq!(Player::from_word("owl"), None);
}

#[test]
fn null_counts_as_absent_and_a_race_ignores_its_target() {
    let nulls = r#"{"version":1,"players":2,"first":null,"seats":null,"rolled":null,
        "rules":{"fox":null,"bunnies":null,"target":"none"},"turns":[{"roll":2,"from":0,"hide":null}]}"#;
    assert_eq!(
        read(nulls).unwrap(),
        read(r#"{"version":1,"players":2,"turns":[{"roll":2,"from":0}]}"#).unwrap()
    );
}

#[test]
fn a_wrong_value_is_named_with_its_key() {
    let long = format!("\"{}\"", "я".repeat(99));
    let shortened = format!("players must be a whole number, not \"{}…", "я".repeat(39));
    for (key, value, message) in [
        ("version", "0", "version must be a number from 1, not 0"),
        ("players", "2.5", "players must be a whole number, not 2.5"),
        ("players", &long, &shortened),
        ("first", "-1", "first must be a whole number, not -1"),
        ("rules", "[]", "rules must be an object, not []"),
        ("rules", r#"{"goal":"team","target":0}"#, "target must be a number from 1, not 0"),
        ("turns", "{}", "turns must be a list, not {}"),
        ("turns", "[3]", "turn 1: a turn must be an object, not 3"),
        (
            "turns",
            r#"[{"roll":2,"from":256}]"#,
            "turn 1: from must be a place from 0 to 20, not 256",
        ),
        ("turns", r#"[{"roll":4,"from":0,"hide":1}]"#, "turn 1: hide must be true or false, not 1"),
        ("rolled", "1", r#"turn 1: rolled must be a face of the die: 2, 3, 4, 5 or "fox", not 1"#),
    ] {
        let mut record = json!({"version": 1, "players": 2, "turns": []});
        record[key] = value.parse().unwrap();
        assert_eq!(read(&format!("{record:#}")).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_newer_record_is_refused_as_newer_whatever_else_it_holds() {
    assert_eq!(read(r#"{"version":3,"players":"many"}"#).unwrap_err().cause, Cause::Newer(3));
}

#[test]
fn damaged_text_is_told_from_cut_text() {
    assert_eq!(read(&SAMPLE[..40]).unwrap_err().cause, Cause::CutShort);
    assert_eq!(read("{\n  oops}").unwrap_err().cause, Cause::Syntax { line: 2, column: 3 });
    let cyrillic_code_page = b"{\"\xff\":1}";
    assert_eq!(Record::from_bytes(cyrillic_code_page), Err(Cause::Encoding.into()));
    assert_eq!(stream(cyrillic_code_page), [Err(Cause::Encoding)]);
}

#[test]
fn a_damaged_record_is_refused_alike_in_a_file_and_in_a_stream() {
    for (text, cause) in [
        ("{oops", Cause::Syntax { line: 1, column: 2 }),
        ("{“version”:1}", Cause::Syntax { line: 1, column: 2 }),
        (r#"{"я":1 2}"#, Cause::Syntax { line: 1, column: 8 }),
        (&format!("Our game: {SAMPLE}"), Cause::Syntax { line: 1, column: 1 }),
        (&SAMPLE[1..].replacen('"', "", 1), Cause::Syntax { line: 1, column: 1 }),
        (r#"{"note":"я"#, Cause::CutShort),
    ] {
        for bytes in [text.as_bytes(), &utf16(text, u16::to_le_bytes)] {
            assert_eq!(Record::from_bytes(bytes), Err(cause.clone().into()), "{text}");
            assert_eq!(stream(bytes), [Err(cause.clone())], "{text}");
        }
    }
    assert_eq!(read("").unwrap_err().cause, Cause::CutShort);
    let extra_brace = stream(format!("{SAMPLE}}}").as_bytes());
    assert!(matches!(extra_brace[..], [Ok(_), Err(Cause::Syntax { .. })]));
}

#[test]
fn another_kind_of_file_is_not_a_game() {
    let photo = [&b"\xff\xd8\xff\xe0\0\x10JFIF"[..], &[0x9c; 200_000]].concat();
    for bytes in [
        &photo[..],
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"\0\0\0\x18ftypheic",
        b"%PDF-1.7",
        b"<!doctype html>",
        b"1,2,3\n4,5,6\n",
        "Купить морковь".as_bytes(),
        b"[1, 2]",
        br#"{"name":"shop","version":"1.0.0"}"#,
    ] {
        assert_eq!(Record::from_bytes(bytes), Err(Cause::NotAGame.into()));
        assert_eq!(stream(bytes), [Err(Cause::NotAGame)]);
    }
    assert_eq!(Cause::NotAGame.to_string(), "This is not a Carrot Valley game");
}

#[test]
fn a_puzzle_and_progress_are_called_by_their_names() {
    let long = format!(r#"{{"version":1,"children":[{{"note":"{}"}}]}}"#, "я".repeat(40_000));
    for (text, name) in [
        (r#"{"version":1,"fox":35,"bunnies":[16],"dice":[5]}"#, "a puzzle"),
        (r#"{"Version":2,"FOX":35,"bunnies":[16],"dice":[5]}"#, "a puzzle"),
        (r#"{"version":1,"children":[{"players":2,"turns":[]}]}"#, "the children's progress"),
        (r#"{"version":1,"children":[{"med"#, "the children's progress"),
        (&long, "the children's progress"),
    ] {
        let streamed = Records::new(text.as_bytes()).next().unwrap();
        for error in [read(text), Record::from_json(text), streamed].map(Result::unwrap_err) {
            assert_eq!(error.cause, Cause::NotAGame);
            assert_eq!(error.to_string(), format!("This is not a Carrot Valley game, but {name}"));
        }
    }
}

#[test]
fn only_top_level_keys_tell_the_kind() {
    use reading::Kind;
    for (text, kind) in [
        (r#"{"looks":[{"name":"children"}],"version":1,"players":2,"turns":[]}"#, Some(Kind::Game)),
        (r#"{"children":["Ann"],"fox":1,"version":1,"players":2,"turns":[]}"#, Some(Kind::Game)),
        (r#"{"rules":{"fox":"sleepy","bunnies":[2,2]},"players":2,"tu"#, Some(Kind::Game)),
        (r#"{"players":2,"version":1,"CHILDREN":[]}"#, Some(Kind::Progress)),
        (r#"From Granny: {"version":1,"children":[]}"#, Some(Kind::Progress)),
        (r#"{"version":1,"note":"turns","fox":35,"bunnies":[16]}"#, Some(Kind::Puzzle)),
        (r#"{"version":1,"tree":{"children":[]}}"#, None),
        (r#"She said "children"."#, None),
    ] {
        assert_eq!(Kind::of(text), kind, "{text}");
    }
}

#[test]
fn keys_read_in_any_case() {
    assert!(SAMPLE.contains(r#""hide": true"#));
    let capitals = SAMPLE.to_uppercase().replace("TRUE", "true");
    assert_eq!(read(&capitals).unwrap(), read(SAMPLE).unwrap());
}

#[test]
fn a_key_with_two_values_is_refused() {
    let with = |rest: &str| read(&format!(r#"{{"version":1,"players":2,{rest}}}"#));
    for (rest, message) in [
        (r#""turns":[{"roll":2,"from":0}],"turns":[]"#, r#""turns" is given twice"#),
        (r#""turns":[],"rolled":2,"Rolled":null"#, r#""rolled" is given twice"#),
        (r#""turns":[],"rules":{"fox":"sleepy","FOX":"hungry"}"#, r#""fox" is given twice"#),
        (r#""turns":[{"roll":2,"from":0,"roll":3}]"#, r#"turn 1: "roll" is given twice"#),
    ] {
        assert_eq!(with(rest).unwrap_err().to_string(), message);
    }
    let plain = with(r#""turns":[]"#).unwrap();
    assert_eq!(with(r#""turns":[],"players":2,"note":1,"note":1e999"#), Ok(plain));
}

#[test]
fn a_program_keeps_its_own_keys_beside_the_record() {
    #[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
    struct Own {
        seed: u8,
    }
    #[derive(Serialize)]
    struct Save<'a> {
        #[serde(flatten)]
        record: &'a Record,
        #[serde(flatten)]
        own: Own,
    }
    let record = read(SAMPLE).unwrap();
    let text = serde_json::to_string(&Save { record: &record, own: Own { seed: 7 } }).unwrap();
    assert_eq!(text.replace(r#","seed":7"#, ""), record.to_json());
    let wide = utf16(&text, u16::to_be_bytes);
    assert_eq!(Record::from_bytes_with(&wide), Ok((record.clone(), Own { seed: 7 })));
    let unfit = text.replace(r#""seed":7"#, r#""seed":"seven""#);
    assert_eq!(Record::from_bytes_with(unfit.as_bytes()), Ok((record, Own::default())));
}

#[test]
fn the_limit_is_64_kib_once_decoded() {
    let wide = |length| utf16(&padded(length), u16::to_le_bytes);
    for (fits, too_large) in
        [(padded(65_536).into_bytes(), padded(65_537).into_bytes()), (wide(65_536), wide(65_537))]
    {
        assert!(Record::from_bytes(&fits).is_ok());
        assert_eq!(Record::from_bytes(&too_large).unwrap_err().cause, Cause::TooLarge);
        let answers = stream(&[&fits[..], &fits, &too_large, &fits].concat());
        assert!(matches!(answers[..], [Ok(_), Ok(_), Err(Cause::TooLarge)]));
    }
    assert_eq!(Cause::TooLarge.to_string(), "it is too large: the limit is 64 KiB");
}

#[test]
fn a_stream_goes_on_after_an_illegal_record_and_stops_at_broken_json() {
    let answers = stream(format!(r#"{{"turns":[]}} [] 7 {SAMPLE} {{oops}} {SAMPLE}"#).as_bytes());
    assert!(matches!(
        answers[..],
        [
            Err(Cause::Missing("version")),
            Err(Cause::NotAGame),
            Err(Cause::NotAGame),
            Ok(_),
            Err(Cause::Syntax { .. })
        ]
    ));
    assert_eq!(stream(b" \r\n"), []);
}

#[test]
fn a_stream_answers_before_it_reads_further() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let mut records = Records::new(SAMPLE.trim_end().as_bytes().chain(Broken));
    assert_eq!(records.next(), Some(read(SAMPLE)));
    assert_eq!(records.next(), Some(Err(Cause::Unreadable("unplugged".into()).into())));
    assert_eq!(records.next(), None);
}

#[test]
fn rewinding_keeps_the_players_and_drops_the_roll() {
    let record = read(SAMPLE).unwrap();
    let earlier = record.rewound(1);
    assert_eq!((earlier.turns(), earlier.rolled()), (&record.turns()[..1], None));
    assert!(record.setup().seats().all(|seat| earlier.player(seat) == record.player(seat)));
}

#[test]
fn an_illegal_turn_leaves_the_record_as_it_was() {
    let mut record = read(SAMPLE).unwrap();
    assert_eq!(record.play(Turn { roll: Roll::Five, mv: Move::Pass }), Err(IllegalTurn::MustMove));
    assert_eq!(record, read(SAMPLE).unwrap());
}
