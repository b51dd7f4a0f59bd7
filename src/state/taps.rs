//! Where each tap goes. One that does not fit the moment is ignored.

use carrot_game::{Input, Wait};

use super::{Screen, State};
use crate::input::Care;
use crate::narration::Sound;
use crate::parts::{Dialog, DialogRequest, Effect, Focus, Request, Route};
use crate::screens::{adults, editor, game, garden, home, map, puzzle, story};
use crate::settings::{Change, LookChange, Sitter, Switch};
use crate::text::Label;

/// What a person does, by finger, key or switch: a request, or a screen's own message.
#[derive(Clone, Debug, PartialEq)]
pub enum Tap {
    Request(Request),
    Home(home::Message),
    Story(story::Message),
    Game(game::Message),
    Map(map::Message),
    Puzzle(puzzle::Message),
    Garden(garden::Message),
    Editor(editor::Message),
    Adults(adults::Message),
}

impl State {
    pub(super) fn tap(&mut self, tap: Tap) {
        let is_mute =
            matches!(tap, Tap::Request(Request::Change(Change::Switch(Switch::Sound, _))));
        if self.parts.host.is_paused() && !is_mute {
            return;
        }
        if !self.parts.taps.counts(self.care_needed(&tap)) {
            if matches!(self.wait(), Some(Wait::Person | Wait::Tap))
                && !self.parts.pacing.is_settling()
            {
                self.parts.pacing.point();
            }
            return;
        }
        let Self { screen, parts } = self;
        if !matches!(
            tap,
            Tap::Request(
                Request::Board(_) | Request::Poke(_) | Request::Dragged | Request::Count(_)
            )
        ) {
            parts.sound(Sound::Tap);
        }
        let route = match (tap, screen) {
            (Tap::Request(request), _) => return self.answer(request),
            (Tap::Adults(message), _) => adults::update(message, parts),
            _ if parts.dialogs.top().is_some() => None,
            (Tap::Home(message), Screen::Home) => home::update(message, parts),
            (Tap::Story(message), Screen::Story(screen)) => screen.update(message, parts),
            (Tap::Game(message), Screen::Game(game)) => game::update(game, message, parts),
            (Tap::Map(message), Screen::Map(screen)) => screen.update(message, parts),
            (Tap::Puzzle(message), Screen::Puzzle(screen)) => screen.update(message, parts),
            (Tap::Garden(message), Screen::Garden(screen)) => screen.update(message, parts),
            (Tap::Editor(message), Screen::Editor(screen)) => screen.update(message, parts),
            _ => None,
        };
        self.go(route);
    }

    fn care_needed(&self, tap: &Tap) -> Care {
        match tap {
            Tap::Request(request) => match request {
                Request::Board(Input::Hurry | Input::Step | Input::Seek(_))
                | Request::Dialog(DialogRequest::HowToPlay { page: 1.. })
                | Request::Change(Change::Look(_, LookChange::Name(_)))
                | Request::ChangeSeat(_, LookChange::Name(_))
                | Request::Dragged
                | Request::Count(_)
                | Request::Poke(_) => Care::None,
                // A roll decides nothing, so a child who never pauses may roll once the paw is out.
                Request::Board(Input::Roll) if self.parts.pacing.is_pointing() => Care::None,
                Request::Board(Input::Confirm | Input::Face(_))
                | Request::Go(Route::Begin(_))
                | Request::SeatNewChild(_) => Care::Paused,
                _ => Care::Aimed,
            },
            Tap::Map(map::Message::Turn(_) | map::Message::Ask)
            | Tap::Adults(adults::Message::Open(_)) => Care::None,
            Tap::Game(_) | Tap::Puzzle(_) | Tap::Adults(adults::Message::Erase) => Care::Paused,
            Tap::Story(story::Message::Wake) => Care::Paused,
            Tap::Garden(message) => message.care(),
            Tap::Home(_) | Tap::Story(_) | Tap::Map(_) | Tap::Adults(_) | Tap::Editor(_) => {
                Care::Aimed
            }
        }
    }

    fn answer(&mut self, request: Request) {
        let parts = &mut self.parts;
        match request {
            Request::Board(input) => self.play(input),
            Request::Go(route) => self.go(route),
            Request::Dialog(request) => self.dialog(request),
            Request::Change(change) => self.change(change),
            Request::ChangeSeat(seat, change) => {
                self.annotate(|save| change.apply(&mut save.looks, seat))
            }
            Request::SeatNewChild(chair) if parts.dialogs.top() == Some(&Dialog::Chair(chair)) => {
                if let Some(id) = parts.add_child() {
                    self.change(Change::Seat(chair, Sitter::Child(id)));
                }
            }
            Request::SeatNewChild(_) => {}
            Request::Poke(sound) => parts.sound(sound),
            Request::Dragged => parts.taps.pause(),
            Request::Count(number) => parts.count(number),
            Request::Describe => {
                if let Some(text) = self.screen.describe(parts) {
                    parts.narrator.announce(text, &mut parts.effects);
                }
            }
            Request::Fullscreen => parts.effects.push(Effect::ToggleFullscreen),
        }
    }

    fn play(&mut self, input: Input) {
        let (Some(wait), Some(session)) = (self.wait(), self.screen.session()) else { return };
        let (options, parts) = (self.parts.settings().options(), &mut self.parts);
        // A slider, or a finger that carries a bunny, sends many in a row.
        let is_stream =
            matches!(input, Input::Seek(_) | Input::Step | Input::Lift(_) | Input::Carry(_));
        if parts.pacing.is_settling() && !is_stream {
            return;
        }
        if input == Input::Hurry
            && (wait == Wait::Person || session.flow().next_stop(options).is_some())
        {
            // Nothing is moving, so the tap was a guess: answer it by showing what to touch.
            parts.pacing.point();
            parts.sound(Sound::Tap);
        }
        self.drive(|session| session.input(input, options));
    }

    pub(super) fn dialog(&mut self, request: DialogRequest) {
        let has_menu =
            matches!(self.screen, Screen::Story(_) | Screen::Game(_) | Screen::Replay(_));
        if request == DialogRequest::Menu && !has_menu {
            return;
        }
        let (book, parts) = (self.book(), &mut self.parts);
        let seed = parts.take_seed();
        if matches!(request, DialogRequest::Topic(_)) {
            parts.effects.push(Effect::Focus(Focus::Enter));
        }
        parts.dialogs.answer(request, seed);
        match parts.dialogs.top() {
            Some(&Dialog::HowToPlay { page }) => {
                book.get(page).into_iter().for_each(|&it| parts.say(Label::Lesson(it)))
            }
            Some(Dialog::Adults) => {
                parts.device.forget_copying();
                parts.effects.push(Effect::KeepStorage);
                if matches!(self.screen, Screen::Bed) {
                    parts.change(Change::Wake);
                }
            }
            _ => {}
        }
    }

    /// Colours, names and help reach the stored game if its players are the table's. The rest waits
    /// for the next game.
    pub(super) fn change(&mut self, change: Change) {
        let table = self.parts.table();
        let parts = &mut self.parts;
        match &change {
            Change::Switch(Switch::Sound, _) if parts.host.is_muted() => return,
            Change::Switch(Switch::Captions, _) => parts.host.yield_captions(),
            Change::Voice(_) => parts.say(Label::VoiceSample),
            Change::Player(..) | Change::Seat(..)
                if matches!(parts.dialogs.top(), Some(Dialog::Chair(_))) =>
            {
                parts.dialogs.close()
            }
            Change::Look(chair, look) => self.annotate(|save| {
                if let Some(seat) =
                    table.taken().position(|it| it == *chair && table.has_players_of(save))
                {
                    look.apply(&mut save.looks, seat);
                }
            }),
            _ => {}
        }
        self.parts.change(change);
        if !self.parts.table().plays_like(&table) {
            self.annotate(|save| save.table_has_changed = true);
        }
    }
}
