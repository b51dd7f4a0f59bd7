//! The story's first page: the bunnies dream of the Valley while the fox creeps up, and then they
//! wake for the child to pick hers.

use carrot_game::Colour;
use yew::prelude::*;

use super::Message;
use super::layout::PrologueLayout;
use crate::art::{Art, at};
use crate::components::{
    Area, Backdrop, BoardPhase, Bunny, Button, Canvas, Expression, Sprite, figure, fixture, icon,
    sends, use_decor, use_language, use_layout,
};
use crate::text::Label;

#[derive(PartialEq, Properties)]
pub struct PrologueProps {
    pub is_awake: bool,
    pub status: BoardPhase,
    pub send: Callback<Message>,
}

#[component]
pub fn Prologue(&PrologueProps { is_awake, status, ref send }: &PrologueProps) -> Html {
    let (layout, language) = (PrologueLayout::new(&use_layout()), use_language());
    let season = use_decor().season;
    let onclick = send.reform(|_| Message::Wake);
    let bunny = |colour, expression| {
        icon(html! { <Bunny {colour} {expression} transform={at((0, 56)).scale(122)} /> })
    };
    html! {
        <>
            <Backdrop scenery={layout.scenery} {season} />
            <svg class="marks whole" role="img" aria-label={language.label(Label::Board)} data-testid="board"
                data-phase={status.word()} {onclick} />
            <Canvas frame={layout.frame}>
                {fixture(layout.dream, "dream", Art::DREAM.draw())}
                <Sprite still=true place={layout.fox}>
                    {figure("creep", html! { <>{Art::FOX_BODY.draw()}{Art::FOX_SNIFFING.draw()}</> })}
                    {figure("", Art::FOX_HIDEOUT.put(at((-40, 2)).scale(60)))}
                    {figure("afterthought", html! {
                        <g transform={at(layout.wish)}>
                            {Art::FOX_WISH.draw()}
                            <Bunny colour={Colour::default()} expression={Expression::Startled} transform={at((0, 26)).scale(62)} />
                        </g>
                    })}
                </Sprite>
                <div class="line-up" role="group" aria-label={language.label(Label::YourBunny)}>
                    for (colour, rect) in Colour::ALL.into_iter().zip(PrologueLayout::beds(Colour::ALL.len())) {
                        <Area class={colour.word()} {rect}>
                            if is_awake {
                                <Button onclick={sends(send, Message::Pick(colour))} name={Label::Colour(colour)} id={colour.word()}
                                    class="hopeful" passes_focus=true first={colour == Colour::default()}>
                                    {bunny(colour, Expression::Eager)}
                                </Button>
                            } else {
                                <div class="asleep">{bunny(colour, Expression::Dreaming)}</div>
                            }
                        </Area>
                    }
                </div>
            </Canvas>
        </>
    }
}
