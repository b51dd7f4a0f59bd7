//! What every screen with a board shares: the stage, the board, the seats and the die.

use std::rc::Rc;

use carrot_game::{Choice, Colour, Phase, Session, Spot, Wait};
use carrot_rules::{Goal, Seat};
use yew::prelude::*;

use super::{Page, tools};
use crate::components::{
    BoardPhase, BoardProps, Button, DieButton, DieOnBlanket, DieState, Reaction, SeatCard, Stage,
    TeamBasket, bubble, in_flight, reaction,
};
use crate::layout::{Bar, Needs, Stretch};
use crate::narration::Cast;
use crate::parts::Request;
use crate::settings::Switch;
use crate::text::{Label, Phrase};

#[derive(Clone, Copy)]
pub struct Play<'a> {
    pub page: Page<'a>,
    pub session: &'a dyn Session,
    pub cast: &'a Cast,
}

/// What a screen puts on the stage.
pub struct Contents {
    pub class: &'static str,
    pub title: Label,
    /// The two groups of tools. The right comes first for the keyboard.
    pub tools: [Html; 2],
    pub sky: Html,
    pub bar: Option<(Bar, Html)>,
    /// The board, or what takes its place.
    pub land: Html,
}

impl Play<'_> {
    pub fn stage(self, contents: Contents) -> Html {
        self.stage_showing(None, contents)
    }

    pub fn stage_showing(self, stretch: Option<Stretch>, contents: Contents) -> Html {
        let Contents { class, title, tools: [right, left], sky, bar, land } = contents;
        let (parts, (size, bar)) = (self.page.parts, bar.unzip());
        let needs = Needs { bar: size, captions: parts.captions_are_on() };
        let tools = html! { <><div class="tools">{right}</div><div class="tools">{left}</div></> };
        html! {
            <div {class}>
                <h1 class="unseen">{self.cast.language.label(title)}</h1>
                <Stage {needs} {stretch} {tools} speech={sky} bar={html! { <div class={self.colour().word()}>{bar}</div> }}>{land}</Stage>
                <Button onclick={self.page.asks(Request::Describe)} name={Label::Describe} id="describe" class="pill describe" captioned=true />
                <div class="unseen" role="log" aria-live="polite" data-testid="log">
                    for (number, line) in parts.narrator.log() {
                        <p key={*number}>{line.clone()}</p>
                    }
                </div>
            </div>
        }
    }

    /// That of the seat whose turn is shown.
    pub fn colour(self) -> Colour {
        self.cast.look(self.session.flow().seat()).colour
    }

    /// What the board tells a program.
    pub fn status(self) -> BoardPhase {
        let parts = self.page.parts;
        let awaits_person = self.session.wait(parts.settings().options()) == Wait::Person;
        match self.session.phase() {
            _ if parts.is_too_soon() || parts.is_paused() || !awaits_person => BoardPhase::Busy,
            Phase::Roll => BoardPhase::Roll,
            Phase::Choose(_) => BoardPhase::Choose,
            Phase::Over => BoardPhase::Over,
            _ => BoardPhase::Busy,
        }
    }

    /// The pause, mute and the full screen.
    pub fn left_tools(self) -> Html {
        html! {
            <>
                {tools::menu(self.page, "menu")}
                {tools::mute(self.page)}
                if self.page.parts.device.abilities().fullscreen {
                    {tools::fullscreen(self.page)}
                }
            </>
        }
    }

    /// The board, with these things on its canvas.
    pub fn board(self, children: Html) -> BoardProps {
        let (Self { session, cast, .. }, parts) = (self, self.page.parts);
        let (flow, options, guides) =
            (session.flow(), parts.settings().options(), parts.is_on(Switch::Guides));
        yew::props!(BoardProps {
            scene: session.scene().clone(),
            phase: Rc::new(session.phase().clone()),
            colours: cast.colours(),
            seat: flow.seat(),
            turn: (*session.phase() != Phase::Over).then(|| flow.seat()),
            status: self.status(),
            step_ms: session.step_ms(options),
            next_stop: flow.next_stop(options),
            guides,
            waving: guides && !parts.pacing.is_settling(),
            children,
        })
    }

    /// The board with its seats and its die. `has_bar` if the focus and the paw go to a bar.
    pub fn seated_board(self, has_bar: bool) -> BoardProps {
        let (flow, scene) = (self.session.flow(), self.session.scene());
        let options = self.page.parts.settings().options();
        // A real die is shown only once it has a roll to show, and none while the story talks.
        let is_idle = *self.session.phase() == Phase::Roll
            && matches!(self.session.wait(options), Wait::Show(_));
        let hidden = is_idle || self.session.awaits_face(options);
        let disabled = hidden || self.session.phase().choice().is_some();
        let first = !disabled && !has_bar && flow.next_stop(options).is_none();
        let children = html! {
            <>
                <DieOnBlanket players={scene.setup.players()} seat={flow.seat()} colour={self.colour()}>
                    <div {hidden}><DieButton die={self.die()} id="die" {disabled} {first} /></div>
                </DieOnBlanket>
                for seat in scene.setup.seats() {
                    {self.seat(seat, self.reaction(seat))}
                }
                if let Goal::Team { target } = scene.setup.rules().goal {
                    <TeamBasket carrots={scene.scores.iter().sum::<u8>()} target={target.get()} />
                }
            </>
        };
        BoardProps { has_bar, ..self.board(children) }
    }

    pub fn seat(self, seat: Seat, reaction: Reaction) -> Html {
        let (flow, setup) = (self.session.flow(), self.session.scene().setup);
        html! {
            <SeatCard {seat} players={setup.players()} turn={flow.seat()} player={self.cast.player(seat)} look={self.cast.look(seat).clone()}
                description={self.describe_score(seat)} score={flow.score(seat)} in_flight={in_flight(self.session.phase(), seat)}
                picture={self.page.parts.picture_of(self.cast.look(seat).child)} has_basket={setup.rules().goal == Goal::Race} {reaction} />
        }
    }

    pub fn reaction(self, seat: Seat) -> Reaction {
        let flow = self.session.flow();
        // A bunny waves for the roll only once the board would take the tap.
        if flow.awaits_roll() && self.page.parts.pacing.is_settling() {
            return Reaction::Calm;
        }
        reaction(self.session.phase(), seat, flow.seat(), |seat| self.cast.is_person(seat))
    }

    pub fn die(self) -> DieState {
        DieState {
            roll: self.session.phase().die(),
            is_ready: self.session.flow().awaits_roll(),
            is_tumbling: matches!(self.session.phase(), Phase::Tumble(_)),
            is_for_fox: self.session.flow().rolls_for_the_fox(),
        }
    }

    /// A seat's score in words, for a screen reader.
    pub fn describe_score(self, seat: Seat) -> String {
        let (carrots, saved) =
            (self.session.flow().score(seat), self.session.scene().count(seat, Spot::is_safe));
        self.cast.language.phrase(Phrase::Score { who: &self.cast.name(seat), carrots, saved })
    }

    /// A warning, or else a hint or a lesson; and the caption.
    pub fn sky(self) -> Html {
        let (parts, phase) = (self.page.parts, self.session.phase());
        let said = match phase {
            Phase::Choose(Choice { warned: Some(_), .. }) => Some((Label::Warning, None)),
            Phase::Choose(Choice { hint: Some(hint), .. }) => {
                hint.reason.map(|it| (Label::Reason(it), None))
            }
            Phase::Preview(way) if way.is_lost && self.session.flow().is_by_person() => {
                Some((Label::OnlyWay, None))
            }
            _ => parts.narrator.lesson().map(|(lesson, seat)| (Label::Lesson(lesson), seat)),
        };
        html! {
            <>
                if let Some((label, seat)) = said {
                    {bubble(label, self.cast.language, seat.map_or(self.colour(), |seat| self.cast.look(seat).colour), self.page.stage(1))}
                }
                if said.is_none_or(|(label, _)| Some(self.cast.language.label(label)) != parts.narrator.caption()) {
                    {self.caption()}
                }
            </>
        }
    }

    pub fn caption(self) -> Html {
        let parts = self.page.parts;
        html! {
            if let Some(caption) = parts.narrator.caption().filter(|_| parts.captions_are_on()) {
                <div class="caption" data-testid="caption"><p>{caption.to_owned()}</p></div>
            }
        }
    }
}
