//! The bunnies, the fox, and carrots on their way to a basket.

use carrot_rules::{Event, Goal, Place, Temper};
use yew::prelude::*;

use super::geometry::{self, add};
use super::sprite::sprite;
use crate::state::game::{Game, Phase, Piece, Spot};
use crate::state::save::Colour;
use crate::state::settings::Switch;
use crate::view::art::{self, Mood};
use crate::view::spots::Point;
use crate::view::{Ui, block, list, slot};

/// A bunny this many stones ahead of the fox, or fewer, looks worried.
const TOO_CLOSE: u8 = 3;

pub fn pieces(ui: &Ui, game: &Game) -> Html {
    let bunnies = (0..game.scene.pieces.len()).map(|index| bunny(ui, game, index));
    block("pieces", vec![list(bunnies), fox(game), harvest(game)])
}

/// A drawing with its feet at the sprite's point. The class says how it moves there.
fn figure(class: &'static str, layers: Vec<Html>) -> Html {
    block(class, art::picture("figure", "-50 -100 100 100", layers))
}

/// Two names for one animation, so that each hop starts it again.
fn hop(step: u32) -> &'static str {
    if step.is_multiple_of(2) { "hop" } else { "hop-again" }
}

fn bunny(ui: &Ui, game: &Game, index: usize) -> Html {
    let (setup, scene) = (game.position().setup(), &game.scene);
    let piece = scene.pieces[index];
    let is_mover = scene.mover == Some(index);
    let chosen = |place: Option<Place>| {
        place.and_then(|place| scene.piece_at(game.seat, place)) == Some(index)
    };
    let (held, offered) = match &game.phase {
        Phase::Choose(choice) => {
            let offered = |&place| choice.offers(place) && chosen(Some(place));
            (chosen(choice.picked), choice.bunnies.iter().any(offered))
        }
        Phase::Preview(end) => (chosen(end.turn.mv.from()), false),
        _ => (false, false),
    };
    // It asks for a tap only once one would be heeded.
    let waves = offered && ui.is_on(Switch::Guides) && !ui.state.pacing.guarded;
    let mood = if held || waves || (is_mover && matches!(piece.spot, Spot::Place(_))) {
        Mood::Eager
    } else {
        mood(game, piece)
    };
    // Only hops on the stones are counted: at a burrow a number would be taken for carrots.
    let count = match game.event() {
        Some(Event::Hopped { step, .. }) if is_mover => Some(step),
        _ => None,
    };
    let colour = game.save.look(piece.seat).colour;
    let (class, movement) = match piece.spot {
        Spot::Tagged => ("sprite tagged", "trot"),
        _ if is_mover => ("sprite above", hop(piece.since)),
        _ if held => ("sprite above", "held"),
        _ if waves => ("sprite above", "wave offered"),
        _ => ("sprite", ""),
    };
    let (feet, scale) =
        geometry::stand(setup, scene, index, scene.mover.filter(|_| game.is_passing()));
    let bound_for = (piece.spot == Spot::Tagged).then(|| geometry::corner(setup, piece.seat));
    html! { <Bunny ..Pose { colour, mood, count, class, movement, feet, scale, bound_for } /> }
}

#[derive(PartialEq, Properties)]
struct Pose {
    colour: Colour,
    mood: Mood,
    /// The hop that it is on.
    count: Option<u8>,
    class: &'static str,
    movement: &'static str,
    feet: Point,
    scale: i16,
    bound_for: Option<&'static str>,
}

/// Drawn again only when its pose changes, which in any one step few do.
#[component]
fn Bunny(pose: &Pose) -> Html {
    let count = pose.count.map(|count| art::tag(count.into(), (46, -74), 62));
    let layers = vec![art::bunny(pose.colour, pose.mood), slot(count)];
    sprite(pose.class, pose.feet, pose.scale, pose.bound_for, figure(pose.movement, layers))
}

fn mood(game: &Game, piece: Piece) -> Mood {
    let fox = game.scene.fox.cell().number();
    match piece.spot {
        Spot::Place(Place::WARREN) if game.scene.countdown().is_some() => Mood::Worried,
        Spot::Place(cell) if (fox..=fox + TOO_CLOSE).contains(&cell.number()) => Mood::Worried,
        Spot::Place(_) | Spot::Tagged => Mood::Calm,
        Spot::Burrow(_) | Spot::Valley => Mood::Joyful,
    }
}

fn fox(game: &Game) -> Html {
    let fox = game.scene.fox;
    let drawing = match game.position().setup().rules().fox {
        Temper::Sleepy => "#fox-sleepy",
        _ if fox.on_second_lap() => "#fox-fast",
        _ => "#fox",
    };
    let (class, movement) = match game.event() {
        Some(Event::FoxStepped { .. }) => ("sprite fox above", hop(fox.number().into())),
        Some(Event::FoxSpedUp) => ("sprite fox above", "wave"),
        _ => ("sprite fox", ""),
    };
    let centre = geometry::centre(fox.cell());
    let facing = if centre.1 > 500 { "mirrored" } else { "" };
    sprite(
        class,
        add(centre, (0, 30)),
        100,
        None,
        figure(movement, vec![art::styled(facing, art::plain(drawing))]),
    )
}

/// The carrots that have just been won, flying to their basket.
fn harvest(game: &Game) -> Html {
    let (spot, carrots) = match game.event() {
        Some(Event::Hid { burrow, carrots }) => (Spot::Burrow(burrow), carrots),
        Some(Event::Arrived { carrots }) => (Spot::Valley, carrots),
        _ => return Html::default(),
    };
    let setup = game.position().setup();
    let from = geometry::target(setup, game.seat, spot);
    let basket =
        if setup.rules().goal == Goal::Race { geometry::corner(setup, game.seat) } else { "team" };
    let carrot = |x| {
        sprite(
            "sprite flying",
            add(from, (x, 30)),
            130,
            Some(basket),
            figure("", vec![art::at("#carrot", (0, -32), 100)]),
        )
    };
    block("harvest", list(art::spread(carrots.into(), 32).map(carrot)))
}
