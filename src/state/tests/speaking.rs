//! What the narrator says, and the tune that goes with it.

use carrot_sound::Mood;

use super::*;
use crate::narration::{Rank, Speech, Subject};
use crate::settings::VoiceChoice;
use crate::text::{Label, Language, script};

impl Page {
    fn speeches(&self) -> impl Iterator<Item = &Speech> {
        self.effects
            .iter()
            .filter_map(|it| if let Effect::Say(speech) = it { Some(speech) } else { None })
    }

    fn said(&self) -> Vec<&str> {
        self.speeches().flat_map(|speech| &speech.phrases).map(String::as_str).collect()
    }

    /// Asks for a hint at every choice, and dawdles until she is prompted.
    fn finish_slowly(&mut self) {
        while *self.game().phase() != Phase::Over {
            self.tap(Input::Hint);
            self.wait(8000);
            self.step();
        }
    }

    pub fn assert_keeps_to_the_script(&self) {
        let script = script::lines(self.state.parts.settings().language);
        assert!(!self.said().is_empty());
        for phrase in self.said() {
            assert!(
                script.iter().any(|line| line.text == phrase),
                "{phrase:?} is not in the script"
            );
        }
    }
}

#[test]
fn all_that_is_said_in_a_game_is_in_the_script() {
    for query in [
        "seats=human,easy",
        "seats=human,clever,wise,human&lessons=off&lang=ru",
        "seats=human,human,human,human&lessons=off&realdie=on",
        "seats=human,easy&goal=team&fox=sleepy&count=on&lang=ru",
    ] {
        let mut page = Page::open(query, None);
        page.tap(Change::Look(0, LookChange::Name("Maya".into())));
        page.tap(PLAY);
        page.finish_slowly();
        page.assert_keeps_to_the_script();
    }
}

#[test]
fn all_that_is_said_on_the_trail_is_in_the_script() {
    let mut page = Page::open("wholetrail=on", None);
    page.send(News::Pack(Pack::Garden));
    for index in 0..page.state.parts.children.trail().len() {
        for tap in [Route::Garden.into(), Route::Map.into(), Tap::Map(map::Message::Open(index))] {
            page.tap(tap);
        }
        page.tap(Input::Hint);
    }
    page.assert_keeps_to_the_script();
}

#[test]
fn the_story_needs_only_the_first_part_of_the_voice() {
    let mut page = Page::open_as_is(Start::default());
    page.tap(PLAY);
    page.tap(Tap::Story(story::Message::Pick(Colour::Red)));
    while page.screen() == Shown::Story {
        page.step();
    }
    let language = Language::default();
    let (said, script) = (page.said(), script::lines(language));
    let last_line = language.label(Label::Story(carrot_game::Act::Harvest));
    for phrase in &said[..=said.iter().position(|&phrase| phrase == last_line).unwrap()] {
        let line = script.iter().find(|line| line.text == *phrase);
        assert_eq!(line.map(|line| line.part), Some(script::Part::Story), "{phrase:?}");
    }
}

#[test]
fn a_typed_name_is_shown_and_the_colour_is_spoken() {
    let page = Page::at("lessons=off", "", r#","looks":[{"name":"Maya"},{}]"#);
    assert!(page.state.parts.narrator.caption().unwrap().contains("Maya"));
    assert!(page.said()[0].contains("Red Bunny"));
}

#[test]
fn the_feast_names_the_winner_and_praises_each_person() {
    let mut page = Page::open("seats=human,easy,human&motion=off", None);
    page.tap(PLAY);
    page.finish();
    let phrases = &page.speeches().last().unwrap().phrases;
    assert!(phrases[0].starts_with("Hooray!"));
    assert_eq!(phrases.len(), 5);
    assert_eq!([&phrases[1], &phrases[3]], ["Well done, Red Bunny!", "Well done, Yellow Bunny!"]);
}

#[test]
fn a_practised_child_is_called_less_often() {
    let calls = |settings: &str| {
        let presets = vec![("seats", "human,easy".into()), ("lessons", "off".into())];
        let mut page =
            Page::start(Start { settings: Some(settings.into()), presets, ..Start::default() });
        page.tap(PLAY);
        while page.record().turns().len() < 20 {
            page.step();
        }
        let is_turn_call = |it: &&&str| it.contains("Red Bunny") && !it.contains("fox");
        page.said().iter().filter(is_turn_call).count()
    };
    let (new, practised) = (calls("{}"), calls(r#"{"taught":"8191"}"#));
    assert!(practised > 0 && practised * 2 < new, "{new} and {practised}");
}

#[test]
fn leaving_a_game_stops_the_narrator() {
    let mut page = Page::at("", "", "");
    page.effects.clear();
    page.tap(LEAVE);
    assert!(page.effects.contains(&Effect::Hush));
}

#[test]
fn the_recording_is_wanted_only_if_it_would_be_heard() {
    let is_wanted = |query| Page::open(query, None).browser_settings().needs_recording;
    assert_eq!(["", "voice=recorded"].map(is_wanted), [true; 2]);
    assert_eq!(["speech=off", "sound=off", "voice=device"].map(is_wanted), [false; 3]);
}

#[test]
fn a_voice_speaks_when_it_is_chosen() {
    let mut page = Page::open("", None);
    page.tap(Change::Voice(VoiceChoice::Device));
    assert_eq!(page.said(), [Language::default().label(Label::VoiceSample)]);
    assert_eq!(page.reloaded().browser_settings().voice, VoiceChoice::Device);
}

#[test]
fn the_tune_follows_the_game() {
    let mut page = Page::at("", BEHIND_THE_FOX, r#","rolled":4"#);
    page.make(Move::Run(place(9)));
    page.finish();
    let mut moods: Vec<_> = (page.effects.iter())
        .filter_map(|it| if let Effect::Configure(it) = it { Some(it.tune.mood) } else { None })
        .collect();
    moods.dedup();
    assert_eq!(
        (&moods[..2], moods.last()),
        (&[Mood::Easy, Mood::Tiptoe][..], Some(&Mood::Festive))
    );
}

#[test]
fn a_warning_or_a_hint_goes_when_she_picks_another_bunny() {
    for advice in [vec![Input::Pick(place(9)), Input::Move(Move::Run(place(9)))], vec![Input::Hint]]
    {
        let mut page = Page::at("lessons=off", BEHIND_THE_FOX, r#","rolled":"fox""#);
        advice.into_iter().for_each(|input| page.tap(input));
        let caption = page.state.parts.narrator.caption().unwrap().to_owned();
        let picked = page.game().phase().choice().unwrap().picked;
        page.effects.clear();
        page.jab(Input::Pick(if picked == Some(place(9)) { Place::WARREN } else { place(9) }));
        assert_ne!(page.state.parts.narrator.caption(), Some(&*caption));
        assert!(page.effects.contains(&Effect::Retract(Subject::Advice)));
    }
}

#[test]
fn a_child_who_counts_by_hand_hears_each_number_even_during_a_lesson() {
    let mut page = Page::at("count=on", "", r#","rolled":3"#);
    (0..3).for_each(|_| page.jab(Input::Step));
    let counts = page.speeches().filter(|speech| speech.rank == Rank::Answer);
    assert!(counts.flat_map(|speech| &speech.phrases).eq(["One", "Two", "Three"]));
}

#[test]
fn a_losing_move_that_she_chose_is_not_called_the_only_way() {
    let mut page = Page::at("count=on&lessons=off", BEHIND_THE_FOX, r#","rolled":"fox""#);
    for input in [Input::Pick(place(9)), Input::Move(Move::Run(place(9))), Input::Confirm] {
        page.tap(input);
    }
    assert!(matches!(page.game().phase(), Phase::Count(way) if way.is_lost));
    assert!(!page.said().contains(&Language::default().label(Label::OnlyWay)));
}

#[test]
fn the_fox_is_said_to_take_two_steps_only_if_she_does() {
    for stop in carrot_trail::trail().iter().filter(|stop| stop.id.starts_with("fast-")) {
        let page = Page::at_puzzle(stop.id, Start::default());
        let is_fast = stop.puzzle.start().fox_pace() == 2;
        assert_eq!(page.said()[0].contains("two steps"), is_fast, "{}", stop.id);
    }
}

#[test]
fn a_team_s_count_is_that_of_its_one_basket() {
    let mut page = Page::open("seats=wise,wise,wise&goal=team", None);
    page.tap(PLAY);
    assert!(page.record().position().basket() > 10);
    let counts: Vec<_> = page.speeches().filter(|it| it.rank == Rank::Count).collect();
    assert_eq!((counts.len(), &*counts[10].phrases[0]), (11, "And more!"));
}

#[test]
fn the_story_repeats_its_instruction_to_an_idle_child() {
    let mut page = Page::open_as_is(Start::default());
    page.tap(PLAY);
    page.wait(8000);
    assert_eq!(page.said()[1..], ["Which bunny is yours? Touch it!"; 2]);
}
