use super::*;

fn language(tag: &str) -> Language {
    Language::from_tag(tag).unwrap()
}

#[test]
fn a_tag_is_read_by_its_first_part() {
    assert_eq!(["ru-RU", "RU", "eng-US-f000"].map(|tag| language(tag).tag()), ["ru", "ru", "en"]);
    assert_eq!(["", "rue", "de"].map(Language::from_tag), [None; 3]);
}

#[test]
fn nouns_agree_with_their_numbers() {
    let score = |tag, count: u8| {
        language(tag).phrase(Phrase::Score { who: "A", carrots: count, saved: count })
    };
    assert_eq!(score("en", 1), "A: 1 carrot, 1 bunny safe");
    assert_eq!(score("en", 0), "A: 0 carrots, 0 bunnies safe");
    for (count, nouns) in [
        (0, "0 морковок, 0 зайчат"),
        (1, "одна морковка, 1 зайчонок"),
        (2, "две морковки, 2 зайчонка"),
        (5, "5 морковок, 5 зайчат"),
        (11, "11 морковок, 11 зайчат"),
        (14, "14 морковок, 14 зайчат"),
        (21, "двадцать одна морковка, 21 зайчонок"),
        (24, "24 морковки, 24 зайчонка"),
    ] {
        assert_eq!(score("ru", count), format!("A: {nouns} в безопасности"));
    }
}

#[test]
fn bunnies_at_one_place_are_counted_together() {
    let places = [(4, Place::WARREN), (1, Place::new(3).unwrap())];
    let standing =
        |tag| language(tag).phrase(Phrase::Standing { who: "A", carrots: 0, places: &places });
    assert_eq!(
        standing("en"),
        "A has 0 carrots, with 4 bunnies in the warren and 1 bunny on stone 3."
    );
    assert_eq!(standing("ru"), "A: 0 морковок, 4 зайчонка в домике и 1 зайчонок на камешке 3.");
}

#[test]
fn a_shared_win_names_everyone() {
    let who = ["A", "B", "C"].map(String::from);
    assert_eq!(
        language("en").phrase(Phrase::Wins { who: &who, carrots: 5 }),
        "A, B and C share the win!"
    );
    assert_eq!(
        language("ru").phrase(Phrase::Wins { who: &who[..2], carrots: 5 }),
        "Побеждают A и B!"
    );
}

#[test]
fn refused_progress_names_the_child_and_the_key() {
    let file = r#"{"version":1,"children":[{},{"medals":{"hide-1":"tin"}}]}"#;
    let error = carrot_trail::Progress::from_file(file).unwrap_err();
    assert_eq!(
        ["en", "ru"].map(|tag| language(tag).phrase(Phrase::BadProgress(&error))),
        [
            r#"For child 2 (Heart), the entry “medals: hide-1” cannot be "tin"."#,
            r#"У ребёнка № 2 (Сердечко) поле «medals: hide-1» не может иметь значение "tin"."#
        ]
    );
}

/// The rules crate may gain levels, so here the compiler cannot find a missing name.
#[test]
fn every_level_has_a_name_in_every_language() {
    for language in Language::all() {
        for &player in carrot_rules::Player::ALL {
            assert_ne!(language.label(Label::Player(Some(player))), player.word());
        }
    }
}
