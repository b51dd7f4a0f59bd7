//! The sound of each step, and the mood of the music.

use carrot_game::{Cue, Ending, Scene, Spot};
use carrot_rules::{Player, Seat};
use carrot_sound::{Feeling, Mood, Sound};
use carrot_trail::Season;

use super::cast::Cast;

pub fn sound(cue: Cue, cast: &Cast) -> Option<Sound> {
    let either = |seat, persons, feeling| match cast.player(seat) {
        Player::Computer(level) => Sound::Rival(level, feeling),
        Player::Human => persons,
    };
    Some(match cue {
        Cue::TurnBegan { seat, .. } => either(seat, Sound::YourTurn, Feeling::Ready),
        Cue::Thrown => Sound::Rattle,
        Cue::Picked | Cue::Hinted(_) | Cue::Advised(_) => Sound::Tap,
        Cue::Warned | Cue::Forewarned => Sound::Warning,
        Cue::Undone | Cue::Rewound => Sound::Undo,
        Cue::Hopped { step: count, .. } | Cue::Counted(count) => Sound::Count(count),
        Cue::Bounced { .. } => Sound::Bounce,
        Cue::Sprang { spring, .. } if spring.is_slide() => Sound::Slide,
        Cue::Sprang { .. } => Sound::Mushroom,
        Cue::TookTreat { .. } => Sound::Treat,
        Cue::Hid { carrots: 0, .. } => Sound::EmptyBurrow,
        Cue::Hid { .. } => Sound::Carrots,
        Cue::Arrived { seat, .. } => either(seat, Sound::Valley, Feeling::Glad),
        Cue::FoxStepped { .. } => Sound::FoxStep,
        Cue::Caught { seat, .. } => either(seat, Sound::Caught, Feeling::Sorry),
        Cue::Escaped { .. } => Sound::Escape,
        Cue::FoxSpedUp => Sound::FoxSpeedsUp,
        Cue::PuzzleBegan { idea, .. } => Sound::Season(Season::of(idea)),
        Cue::Ended(_) | Cue::PuzzleEnded { ending: Ending::Golden, .. } => Sound::Fanfare,
        Cue::PuzzleEnded { ending: Ending::Safe, .. } => Sound::Carrots,
        Cue::PuzzleEnded { ending: Ending::OutOfDice, .. } => Sound::EmptyBurrow,
        _ => return None,
    })
}

/// The music tiptoes while the fox is about to reach a bunny of a seat that `is_hers`.
pub fn mood(scene: &Scene, is_hers: &dyn Fn(Seat) -> bool) -> Mood {
    let is_in_danger = |spot| matches!(spot, Spot::Place(it) if scene.in_danger.contains(&it));
    let is_chased = scene.pieces.iter().any(|it| is_hers(it.seat) && is_in_danger(it.spot));
    if is_chased { Mood::Tiptoe } else { Mood::Easy }
}
