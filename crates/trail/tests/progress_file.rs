//! Progress as a file and in storage: its forms, its refusals and its limits.

use std::ops::Range;

use carrot_trail::{
    KeyFault, MAX_IMPORTED_BYTES, MAX_PROGRESS_BYTES, Progress, ProgressError, trail,
};

const SAMPLE: &str = include_str!("../../../tests/samples/progress-1.json");

fn file(children: &str) -> String {
    format!(r#"{{"version":1,"children":[{children}]}}"#)
}

trait Plus {
    /// With each child of a file added to the one in the same place.
    fn plus(&self, text: &str) -> Result<Progress, ProgressError>;
}

impl Plus for Progress {
    fn plus(&self, text: &str) -> Result<Self, ProgressError> {
        let file = Self::from_file(text)?;
        self.with_file(&file, &self.same_places(&file))
    }
}

/// A new device, once it has been given these children and reopened.
fn imported(children: &str) -> Progress {
    reopened(&Progress::default().plus(&file(children)).unwrap())
}

fn reopened(progress: &Progress) -> Progress {
    let reopened = Progress::from_storage(&progress.to_json()).unwrap();
    assert!(reopened == *progress);
    reopened
}

fn carrots(progress: &Progress) -> Vec<(usize, u32)> {
    progress.children().map(|(number, child)| (number, child.carrots())).collect()
}

/// One carrot for each game, under seeds as long as real ones.
fn games(seeds: Range<u64>) -> String {
    let games: Vec<_> = seeds.map(|seed| format!(r#""game-{}":1"#, u64::MAX - seed)).collect();
    file(&format!(r#"{{"carrots":{{{}}}}}"#, games.join(",")))
}

#[test]
fn an_untidy_file_reads_the_same() {
    let capitals = SAMPLE.to_uppercase().replace("TRUE", "true").replace("FALSE", "false");
    for text in [
        format!("\u{feff}{}", SAMPLE.replace(',', ",\r\n")),
        capitals.replace("NULL", "null"),
        SAMPLE.replace("valley-1", " valley-1").replace("safe", "safe ").replace("hat", "hat "),
        SAMPLE.replace(":1,", ":1.0,").replace(":5,", ":5.0,"),
        SAMPLE.replace(r#""cleared":0"#, r#""cleared":null"#).replace("{}", "null"),
        SAMPLE.replace(r#""valley-2":4"#, r#""valley-2":4,"Valley-2":4.0,"hide-1":null"#),
        SAMPLE.replace(r#""seen":2"#, r#""seen":2,"name":"Ann","SEEN":2"#),
    ] {
        assert_ne!(text, SAMPLE);
        assert_eq!(Progress::from_file(&text).unwrap(), Progress::from_file(SAMPLE).unwrap());
    }
}

#[test]
fn no_child_is_dropped_and_an_empty_place_is_no_child() {
    let earned = r#""carrots":{"valley-1":5}"#;
    for (children, expected) in [
        (format!("{{}},{{{earned}}}"), [(0, 0), (1, 5)]),
        (format!(r#"{{}},{{{earned},"choices":{{"added":false}}}}"#), [(0, 0), (1, 5)]),
        (format!("null,null,{{{earned}}}"), [(0, 0), (2, 5)]),
        (r#"{},{"choices":{"added":false}},{}"#.into(), [(0, 0), (2, 0)]),
    ] {
        assert_eq!(carrots(&imported(&children)), expected, "{children}");
    }
    let vacant = file(r#"{},{"choices":{"added":false,"changes":9}}"#);
    let sum = Progress::from_storage(&vacant).unwrap().plus(SAMPLE).unwrap();
    assert_eq!(carrots(&sum), [(0, 29), (1, 0)]);
}

#[test]
fn what_this_release_does_not_know_counts_for_nothing_and_is_kept() {
    let entries = [
        r#""medals":{"moon-1":"golden","moon-2":"skipped"}"#,
        r#""carrots":{"moon-1":9}"#,
        r#""season":"monsoon""#,
        r#""garden":{"top-hat":{"change":4,"on":"bunny"}}"#,
    ];
    let [medals, carrots, choices, garden] = entries;
    let progress = imported(&format!(r#"{{{medals},{carrots},{garden},"choices":{{{choices}}}}}"#));
    let child = progress.child();
    assert_eq!((child.carrots(), child.golden_carrots(), child.garden().gift_count()), (0, 0, 0));
    assert_eq!(
        (child.wears(), child.season(), child.skipped_stop(&carrot_trail::trail()).is_none()),
        ([None; 3], None, true)
    );
    assert!(entries.iter().all(|entry| progress.to_json().contains(entry)));
}

#[test]
fn every_puzzle_of_the_trail_counts() {
    let mut progress = Progress::default();
    let trail = trail();
    for stop in &trail {
        progress.child_mut().finish_stop(stop, carrot_trail::Medal::Golden, 1);
    }
    let progress = reopened(&progress);
    assert_eq!(progress.child().golden_carrots(), trail.len());
    assert_eq!(progress.child().carrots() as usize, trail.len());
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let at_top = |key: &str, fault| ProgressError::Key { child: None, key: key.into(), fault };
    for (text, error) in [
        (r#"{"version":1,"players":2,"turns":["children"]}"#.into(), ProgressError::OtherKind),
        (SAMPLE[..200].into(), ProgressError::CutShort),
        (file("{},"), ProgressError::Syntax { line: 1, column: 29 }),
        (file("{},{},{},{},{}"), ProgressError::TooManyChildren(5)),
        (r#"{"version":3,"children":"anything"}"#.into(), ProgressError::Newer),
        (r#"{"version":3,"family":[]}"#.into(), ProgressError::Newer),
        (r#"{"children":[]}"#.into(), at_top("version", KeyFault::Missing)),
        (file(r#"{}],"Children":["#), at_top("children", KeyFault::Repeated)),
        (SAMPLE.to_owned() + &" ".repeat(MAX_PROGRESS_BYTES), ProgressError::TooLarge),
    ] {
        assert_eq!(Progress::default().plus(&text), Err(error));
    }
}

#[test]
fn a_bad_value_is_refused_with_its_child_and_key() {
    let invalid = |found: &str| KeyFault::Invalid(found.into());
    for (keys, key, fault) in [
        (r#""carrots":{"a":9,"a":2}"#, "carrots: a", KeyFault::Repeated),
        (r#""carrots":{"a":null,"A":2}"#, "carrots: a", KeyFault::Repeated),
        (r#""medals":{"a":"safe","A":"golden"}"#, "medals: A", KeyFault::Repeated),
        (r#""carrots":{},"Carrots":{"a":1}"#, "carrots", KeyFault::Repeated),
        (r#""choices":{"skill":1,"skill":2}"#, "skill", KeyFault::Repeated),
        (r#""medals":{"hide-1":"tin"}"#, "medals: hide-1", invalid(r#""tin""#)),
        (r#""carrots":{"game-1":256}"#, "carrots: game-1", invalid("256")),
        (r#""carrots":{"game-1":1.5}"#, "carrots: game-1", invalid("1.5")),
        (r#""carrots":40"#, "carrots", invalid("40")),
        (r#""garden":{"bee":{"at":[1,"far"]}}"#, "at: bee", invalid(r#""far""#)),
        (r#""seen":-1"#, "seen", invalid("-1")),
        (r#""choices":{"wears":3}"#, "wears", invalid("3")),
        (r#""profile":{"colour":"green"}"#, "colour", invalid(r#""green""#)),
        (r#""profile":{"little":"yes"}"#, "little", invalid(r#""yes""#)),
    ] {
        let error = ProgressError::Key { child: Some(1), key: key.into(), fault };
        assert_eq!(Progress::from_file(&file(&format!("{{}},{{{keys}}}"))), Err(error));
    }
}

#[test]
fn storage_with_an_id_in_two_spellings_opens_with_the_better() {
    let stored = file(r#"{"carrots":{"Valley-1":5,"valley-1":4}}"#);
    assert_eq!(carrots(&Progress::from_storage(&stored).unwrap()), [(0, 5)]);
}

#[test]
fn files_are_added_until_there_is_no_room() {
    let mut progress = Progress::default();
    for seeds in [0..18_000, 18_000..36_000] {
        progress = progress.plus(&games(seeds)).unwrap();
    }
    assert!(progress.to_json().len() > 1024 * 1024);
    assert_eq!(carrots(&reopened(&progress)), [(0, 36_000)]);
    assert_eq!(progress.plus(&games(36_000..72_000)).err(), Some(ProgressError::NoRoom));
}

#[test]
fn progress_that_outgrows_the_room_by_play_and_tabs_reopens_and_moves_to_a_new_device() {
    let mut progress = Progress::default().plus(&games(0..69_000)).unwrap();
    assert!(progress.to_json().len() < MAX_IMPORTED_BYTES);
    progress.merge(&Progress::from_storage(&games(69_000..71_000)).unwrap());
    progress.child_mut().finish_game(1, 7);
    let saved = reopened(&progress).to_json();
    assert!(saved.len() > MAX_IMPORTED_BYTES);
    for device in [Progress::default(), progress] {
        assert_eq!(carrots(&device.plus(&saved).unwrap()), [(0, 71_007)]);
    }
}

#[test]
fn storage_has_no_limit() {
    let stored = SAMPLE.to_owned() + &" ".repeat(MAX_PROGRESS_BYTES);
    assert_eq!(carrots(&Progress::from_storage(&stored).unwrap()), [(0, 29), (1, 0)]);
}
