//! `serde_json` is the yardstick. Encodings and limits are tested through the record.

use carrot_json::{Fault, Json};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

fn values() -> impl Strategy<Value = Value> {
    let text = || prop::collection::vec(any::<char>(), 0..6).prop_map(String::from_iter);
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i32>().prop_map(Value::from),
        any::<i16>().prop_map(|eighths| json!(f64::from(eighths) / 8.0)),
        text().prop_map(Value::from),
    ];
    leaf.prop_recursive(3, 24, 4, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::vec((text(), inner), 0..4).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_value_survives_reading_and_both_ways_of_writing(value in values()) {
        let json = Json::read(format!("{value:#}").as_bytes(), usize::MAX).unwrap();
        prop_assert_eq!(&json.to_string().parse::<Value>().unwrap(), &value);
        prop_assert_eq!(json!(json), value);
    }
}

#[test]
fn every_control_character_is_escaped() {
    let text: String = ('\0'..=' ').collect();
    assert_eq!(Json::from(text.as_str()).to_string().parse::<Value>().unwrap(), json!(text));
}

#[test]
fn numbers_are_read_without_floats() {
    let read = |text| (Json::or_null(text).whole(), Json::or_null(text).hundredths());
    assert_eq!(read("3"), (Some(3), Some(300)));
    assert_eq!(read("3.00"), (Some(3), Some(300)));
    assert_eq!(read("0.357"), (None, Some(35)));
    assert_eq!(read("0.5"), (None, Some(50)));
    assert_eq!(read("99999999999999999999999").0, Some(usize::MAX));
    assert_eq!(["-1", "1e2", "\"3\""].map(read), [(None, None); 3]);
}

#[test]
fn a_missing_part_is_null_and_the_last_of_two_keys_counts() {
    let mut json = Json::or_null(r#"{"a":1,"b":[true],"a":2}"#);
    assert_eq!((json.get("a").whole(), json.get("b").at(0).flag()), (Some(2), Some(true)));
    assert_eq!([json.get("c").get("d"), json.get("b").at(1), json.at(0)], [&Json::Null; 3]);
    json.set("a", "new".into());
    assert_eq!(json.get("a").text(), Some("new"));
}

#[test]
fn what_is_not_one_value_is_refused() {
    let fault = |text: &str| Json::read(text.as_bytes(), usize::MAX).unwrap_err();
    assert_eq!(["", " ", "[1,", "\"a", "tru"].map(fault), [const { Fault::CutShort }; 5]);
    assert_eq!(fault("[\"я\" 1]"), Fault::Syntax { line: 1, column: 6 });
    assert_eq!(fault("{}\n{}"), Fault::Syntax { line: 2, column: 1 });
    assert!(matches!(fault(&"[".repeat(100_000)), Fault::Syntax { .. }));
}
