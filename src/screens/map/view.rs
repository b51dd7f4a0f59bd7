//! A chapter's page of the map.

use carrot_game::Colour;
use carrot_rules::Player;
use carrot_trail::{Idea, Medal, Season};
use yew::prelude::*;

use super::layout::MapLayout;
use super::{Message, rival};
use crate::art::{Art, at};
use crate::components::{
    Area, Backdrop, Bunny, Button, Canvas, Expression, Reaction, Trouble, character, fixture, icon,
    sends, standing, use_language, use_viewport,
};
use crate::layout::Rect;
use crate::text::{Label, Phrase};

/// In the order of `Idea`.
const SIGNS: [Art; Idea::ALL.len()] = [
    Art::CHAPTER_VALLEY,
    Art::CHAPTER_HIDE,
    Art::CHAPTER_WHICH,
    Art::CHAPTER_TREAT,
    Art::CHAPTER_HOP,
    Art::CHAPTER_MUSHROOM,
    Art::CHAPTER_FOX,
    Art::CHAPTER_MEAL,
    Art::CHAPTER_WARREN,
    Art::CHAPTER_FULL,
    Art::CHAPTER_SLIDE,
    Art::CHAPTER_FAST,
    Art::CHAPTER_RIDDLE,
    Art::CHAPTER_ALL,
];

/// Each season's picture, and its rival's home and the colour of its kerchief.
const SEASONS: [(Art, Art, Colour); 4] = [
    (Art::BADGE_SPRING, Art::HOME_NEST, Colour::Blue),
    (Art::BADGE_SUMMER, Art::HOME_POOL, Colour::Blue),
    (Art::BADGE_AUTUMN, Art::HOME_LOG, Colour::Red),
    (Art::BADGE_WINTER, Art::HOME_HOLLOW, Colour::Purple),
];

/// A puzzle of the page.
#[derive(Clone, Copy, PartialEq)]
pub struct Stone {
    /// In the trail.
    pub index: usize,
    /// In its chapter, from 1.
    pub number: usize,
    pub medal: Option<Medal>,
    pub is_open: bool,
    pub has_bunny: bool,
}

impl Stone {
    fn art(self) -> Art {
        match self.medal {
            Some(Medal::Golden) => Art::STOP_GOLDEN,
            Some(Medal::Safe) => Art::STOP_SAFE,
            Some(Medal::Skipped) => Art::STOP_SKIPPED,
            None if self.is_open => Art::STONE,
            None => Art::STOP_CLOSED,
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct MapProps {
    /// The chapter's.
    pub trouble: Trouble,
    /// Whether the page is that of the side path, and whether there is one.
    pub is_side: bool,
    pub has_side: bool,
    pub colour: Colour,
    pub stones: Vec<Stone>,
    /// The chapter in which her bunny stands; `None` after the last.
    pub hers: Option<Idea>,
    pub endless_is_open: bool,
    pub has_scenery: bool,
    /// Whether she has chosen this page's season for her games; `None` if she has not reached it.
    pub is_chosen: Option<bool>,
    pub send: Callback<Message>,
}

#[component]
pub fn Map(props: &MapProps) -> Html {
    let language = use_language();
    let (idea, send) = (props.trouble.idea, &props.send);
    let (season, hers) = (Season::of(idea), props.hers.unwrap_or(Idea::Everything));
    let layout = MapLayout::new(use_viewport(), idea, props.stones.len());
    let (level, (badge, home, kerchief)) = (rival(idea), SEASONS[season as usize]);
    let stop = |it: Stone, rect| {
        let name = language.phrase(Phrase::Stop { idea, number: it.number, medal: it.medal });
        let way = it.is_open.then_some((sends(send, Message::Open(it.index)), name, "stop"));
        let waiting = (it.medal.is_none() && !props.is_side).then(|| props.trouble.thing());
        stone(rect, it.art(), waiting, it.has_bunny.then_some(props.colour), way)
    };
    let endless = (sends(send, Message::Endless), language.label(Label::Endless).into(), "endless");
    let arrow = |rect, chapter, name: Label, id: &'static str, class: &'static str, first: bool| {
        let onclick = sends(send, Message::Turn(chapter));
        html! { <Area class="place" {rect}><Button {onclick} {name} {id} {class} icon={Art::ICON_NEXT} {first} /></Area> }
    };
    html! {
        <div class="stage">
            <Backdrop scenery={layout.scenery} season={props.has_scenery.then_some(season)} />
            <h1 class="unseen" aria-live="polite">{language.label(Label::Chapter(idea))}</h1>
            <Canvas frame={layout.frame}>
                {fixture(at(layout.sign.centre()), "", html! { <>
                    {Art::MAP_SIGN.draw()}
                    {SIGNS[idea as usize].draw()}
                    {Art::MAP_BEAD.put(at((252 * idea as i32 / 13, 0)))}
                </> })}
                <>
                    for (&it, &rect) in props.stones.iter().zip(&layout.stones) {
                        {stop(it, rect)}
                    }
                </>
                if props.is_side {
                    {fixture(at(layout.creature.foot()).scale(150), "", Art::MAP_OWL_SIGN.draw())}
                    {arrow(layout.back, idea, Label::Back, "main-path", "round turn mirrored", true)}
                } else {
                    <Area class="place" rect={layout.creature}>
                        <Button onclick={sends(send, Message::Ask)} name={Label::Trouble(idea)} id="creature" class="thing gives">
                            {standing("", layout.creature, html! { <g transform={at((0, -14)).scale(118)}>{props.trouble.picture()}</g> })}
                        </Button>
                    </Area>
                    if props.has_side {
                        <Area class="place" rect={layout.fork}>
                            <Button onclick={sends(send, Message::Branch)} name={Label::SidePath} id="side-path" class="thing gives">
                                {standing("", layout.fork, Art::MAP_FORK.draw())}
                            </Button>
                        </Area>
                    }
                    if let Some(next) = idea.next() {
                        {arrow(layout.onward, next, Label::Next, "next-chapter", "round turn", idea < hers)}
                    } else {
                        {stone(layout.onward, Art::STOP_ENDLESS, None, props.hers.is_none().then_some(props.colour), props.endless_is_open.then_some(endless))}
                    }
                    if let Some(previous) = idea.previous() {
                        {arrow(layout.back, previous, Label::Back, "previous-chapter", "round turn mirrored", idea > hers)}
                    } else {
                        {fixture(at(layout.back.centre()).scale(140), "", Art::MAP_START.draw())}
                    }
                }
                <Area class="place" rect={layout.rival}>
                    <Button onclick={sends(send, Message::Invite)} name={Label::Invitation(level)} id="invite" class="thing gives">
                        {standing("", layout.rival, html! { <>
                            {home.draw()}
                            {character(Player::Computer(level), kerchief, Reaction::Cheering, at((-24, -22)).scale(124))}
                            {Art::MAP_INVITATION.draw()}
                        </> })}
                    </Button>
                </Area>
            </Canvas>
            if let Some(is_chosen) = props.is_chosen {
                <Button onclick={sends(send, Message::Season((!is_chosen).then_some(season)))} name={Label::Season(Some(season))}
                    id="season" class="card season" pressed={is_chosen}>
                    {icon(html! { <>{badge.draw()}<use href={Art::DIE_READY} color="#fff" transform={at((27, 27)).scale(40)} /></> })}
                </Button>
            }
        </div>
    }
}

/// What a stone does when it is open: its callback, its name and its test id.
type Way = (Callback<()>, String, &'static str);

/// A stone, with her bunny if that is where it stands, or else with the thing that waits there.
fn stone(
    rect: Rect,
    art: Art,
    waiting: Option<Art>,
    bunny: Option<Colour>,
    way: Option<Way>,
) -> Html {
    let picture = html! {
        <>
            {standing("", rect, html! { <>
                if bunny.is_some() {
                    {Art::STOP_NEXT.put(at((0, -56)).scale(112))}
                }
                {art.put(at((0, -56)).scale(112))}
                if let Some(thing) = waiting.filter(|_| bunny.is_none()) {
                    {thing.put(at((0, -78)).scale(150))}
                }
            </> })}
            if let Some(colour) = bunny {
                {standing("wave", rect, html! {
                    <Bunny {colour} expression={Expression::Eager} transform={at((0, -48)).scale(135)} />
                 })}
            }
        </>
    };
    html! {
        <Area class={if bunny.is_some() { "place above" } else { "place" }} {rect}>
            if let Some((onclick, name, id)) = way {
                <Button {onclick} {name} {id} class="thing gives" first={bunny.is_some()}>{picture}</Button>
            } else {
                {picture}
            }
        </Area>
    }
}
