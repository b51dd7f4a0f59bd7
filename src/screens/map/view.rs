//! A chapter's page of the map.

use carrot_game::Colour;
use carrot_rules::{Level, Player};
use carrot_trail::{Idea, Medal, Season};
use yew::prelude::*;

use super::Message;
use super::layout::MapLayout;
use crate::art::{Art, at};
use crate::components::{
    Area, Backdrop, Bunny, Button, Canvas, Character, Expression, Figure, Icon, Reaction, Sprite,
    sends, standing, use_language, use_viewport,
};
use crate::layout::Rect;
use crate::text::{Label, Phrase};

/// In the order of `Idea`. Each has a part `-landmark`.
const SIGNS: [Art; 10] = [
    Art::CHAPTER_VALLEY,
    Art::CHAPTER_HIDE,
    Art::CHAPTER_WHICH,
    Art::CHAPTER_HOP,
    Art::CHAPTER_FOX,
    Art::CHAPTER_MEAL,
    Art::CHAPTER_WARREN,
    Art::CHAPTER_FULL,
    Art::CHAPTER_FAST,
    Art::CHAPTER_RIDDLE,
];

/// Each season's picture, and who lives there: with a home and the colour of a kerchief.
const SEASONS: [(Art, Level, Art, Colour); 4] = [
    (Art::BADGE_SPRING, Level::Easy, Art::HOME_NEST, Colour::Blue),
    (Art::BADGE_SUMMER, Level::Easy, Art::HOME_POOL, Colour::Blue),
    (Art::BADGE_AUTUMN, Level::Clever, Art::HOME_LOG, Colour::Red),
    (Art::BADGE_WINTER, Level::Wise, Art::HOME_HOLLOW, Colour::Purple),
];

/// A puzzle of the trail.
#[derive(Clone, Copy, PartialEq)]
pub struct Stone {
    pub idea: Idea,
    pub medal: Option<Medal>,
    pub is_open: bool,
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
    pub idea: Idea,
    pub colour: Colour,
    pub stones: Vec<Stone>,
    /// The index of the stone on which her bunny stands; `None` after the last.
    pub next: Option<usize>,
    pub endless_is_open: bool,
    pub has_scenery: bool,
    /// Whether she has chosen this page's season for her games; `None` if she has not reached it.
    pub is_chosen: Option<bool>,
    pub send: Callback<Message>,
}

#[component]
pub fn Map(props: &MapProps) -> Html {
    let language = use_language();
    let hers = props.next.map_or(Idea::Riddles, |next| props.stones[next].idea);
    let (idea, season, send) = (props.idea, Season::of(props.idea), &props.send);
    let start = props.stones.partition_point(|stone| stone.idea < idea);
    let end = props.stones.partition_point(|stone| stone.idea <= idea);
    let layout = MapLayout::new(use_viewport(), idea.chapter(), end - start);
    let (sign, (badge, level, home, kerchief)) = (SIGNS[idea as usize], SEASONS[season as usize]);
    let bunny_on = |index| (props.next == index).then_some(props.colour);
    let stop = |number: usize, rect| {
        let (index, Stone { medal, is_open, .. }) = (start + number, props.stones[start + number]);
        let name = language.phrase(Phrase::Stop { idea, number: number + 1, medal });
        let way = is_open.then_some((sends(send, Message::Open(index)), name, "stop"));
        stone(rect, props.stones[index].art(), bunny_on(Some(index)), way)
    };
    let endless = (sends(send, Message::Endless), language.label(Label::Endless).into(), "endless");
    let arrow = |rect, chapter, name: Label, id: &'static str, class: &'static str, first: bool| {
        let onclick = sends(send, Message::Turn(Idea::of_chapter(chapter).unwrap_or(idea)));
        html! { <Area class="place" {rect}><Button {onclick} {name} {id} {class} icon={Art::ICON_NEXT} {first} /></Area> }
    };
    html! {
        <div class="stage">
            <Backdrop scenery={layout.scenery} season={props.has_scenery.then_some(season)} />
            <h1 class="unseen" aria-live="polite">{language.label(Label::Chapter(idea))}</h1>
            <Canvas frame={layout.frame}>
                <Sprite still=true place={at(layout.sign.centre())}>
                    <Figure art={Art::MAP_SIGN}>
                        <use href={sign} />
                        <use href={Art::MAP_BEAD} transform={at((28 * idea as i32, 0))} />
                    </Figure>
                </Sprite>
                <Sprite still=true place={at(layout.landmark)}><Figure><use href={sign.part("landmark")} /></Figure></Sprite>
                <>
                    for (number, &rect) in layout.stones.iter().enumerate() {
                        {stop(number, rect)}
                    }
                </>
                if idea < Idea::Riddles {
                    {arrow(layout.onward, idea.chapter() + 1, Label::Next, "next-chapter", "round turn", idea < hers)}
                } else {
                    {stone(layout.onward, Art::STOP_ENDLESS, bunny_on(None), props.endless_is_open.then_some(endless))}
                }
                if idea > Idea::Valley {
                    {arrow(layout.back, idea.chapter() - 1, Label::Back, "previous-chapter", "round turn mirrored", idea > hers)}
                } else {
                    <Sprite still=true place={at(layout.back.centre()).scale(140)}><Figure art={Art::MAP_START} /></Sprite>
                }
                <Area class="place" rect={layout.rival}>
                    <Button onclick={sends(send, Message::Invite(level))} name={Label::Invitation(level)} id="invite" class="thing gives">
                        {standing("", layout.rival, html! { <>
                            <use href={home} />
                            <Character player={Player::Computer(level)} colour={kerchief} reaction={Reaction::Cheering} transform={at((-24, -22)).scale(124)} />
                            <use href={Art::MAP_INVITATION} />
                        </> })}
                    </Button>
                </Area>
            </Canvas>
            if let Some(is_chosen) = props.is_chosen {
                <Button onclick={sends(send, Message::Season((!is_chosen).then_some(season)))} name={Label::Season(Some(season))}
                    id="season" class="card season" pressed={is_chosen}>
                    <Icon art={badge}><use href={Art::DIE_READY} color="#fff" transform={at((27, 27)).scale(40)} /></Icon>
                </Button>
            }
        </div>
    }
}

/// What a stone does when it is open: its callback, its name and its test id.
type Way = (Callback<()>, String, &'static str);

/// A stone, with her bunny if that is where it stands.
fn stone(rect: Rect, art: Art, bunny: Option<Colour>, way: Option<Way>) -> Html {
    let picture = html! {
        <>
            {standing("", rect, html! { <>
                if bunny.is_some() {
                    <use href={Art::STOP_NEXT} transform={at((0, -56)).scale(112)} />
                }
                <use href={art} transform={at((0, -56)).scale(112)} />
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
