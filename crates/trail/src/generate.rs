//! New puzzles for an idea: random layouts, of which the first that passes every test is kept.

use std::ops::RangeInclusive;

use carrot_bots::solve;
use carrot_rules::{Burrow, CELLS, Place, Puzzle, Roll, Spring, Surprises};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::{Idea, first_stone};

/// The levels of difficulty, easiest first.
pub const LEVELS: RangeInclusive<u8> = 1..=5;

/// How many layouts are tried. A count, unlike a clock, gives the same puzzle on every device.
const TRIES: usize = 20_000;

/// No endless puzzle shows a stone before this one.
const ENDLESS_START: u8 = 7;

/// A tidy puzzle that needs the idea. The same arguments give the same puzzle.
///
/// `None` if the level is not one of [`LEVELS`], or if this seed finds no puzzle.
pub fn generate(idea: Idea, level: u8, seed: u64) -> Option<Puzzle> {
    search(idea, level, seed, &|_| true)
}

/// A puzzle for after the trail, on a short path. Every other seed asks for a chapter of the things
/// on the path, and the rest for another.
pub fn endless(level: u8, seed: u64) -> Option<(Idea, Puzzle)> {
    use Idea::*;
    let ideas: &[Idea] = if seed.is_multiple_of(2) {
        &[Treats, Mushrooms, Slides, Everything]
    } else {
        &[WhichBunny, HopOver, FoxFace, OneMeal, FullCells, FastFox, Riddles]
    };
    let is_short =
        |puzzle: &Puzzle| first_stone(puzzle).is_some_and(|it| it.number() >= ENDLESS_START);
    let from_chosen = ideas.iter().cycle().skip((seed / 2 % ideas.len() as u64) as usize);
    from_chosen
        .take(ideas.len())
        .find_map(|&idea| Some((idea, search(idea, level, seed, &is_short)?)))
}

fn search(idea: Idea, level: u8, seed: u64, is_wanted: &dyn Fn(&Puzzle) -> bool) -> Option<Puzzle> {
    let size = Size::of(idea, level)?;
    let mut random = Pcg32::seed_from_u64(seed);
    (0..TRIES).filter_map(|_| layout(idea, &size, &mut random)).filter(is_wanted).find(|puzzle| {
        let solution = solve(&puzzle.start());
        solution.best.is_some()
            && solution.golden <= size.most_golden
            && is_tidy(puzzle, idea)
            && idea.is_needed_by(puzzle)
    })
}

/// Whether a puzzle is fit for a chapter: no rule of a later chapter comes into it, the fox
/// reaches no friend, and no die is left over. A lone bunny may leave some, because its only choice
/// is when to stop.
pub fn is_tidy(puzzle: &Puzzle, idea: Idea) -> bool {
    let start = puzzle.start();
    let fox_faces = start.dice().iter().filter(|&&roll| roll == Roll::Fox).count() as u8;
    let fox_reaches = |place| start.fox_moves_to(place).is_some_and(|moves| moves <= fox_faces);
    let moves_to_warren = start.fox().steps_to_warren().unwrap_or(0);
    let is_alone = start.bunnies().in_play().count() == 1;
    let rules_in_play = [
        (Idea::WhichBunny, !is_alone),
        (Idea::HopOver, start.bunnies().places().any(|place| place < start.fox().cell())),
        (Idea::FoxFace, fox_faces > 0),
        (Idea::OneMeal, Burrow::ALL.into_iter().any(|burrow| start.carrots_in(burrow) == 0)),
        (Idea::Warren, fox_faces >= moves_to_warren),
        (Idea::FullCells, start.friends().any_in_play()),
        (Idea::Treats, start.surprises().treats().next().is_some()),
        (Idea::Mushrooms, start.surprises().springs().any(|spring| !spring.is_slide())),
        (Idea::Slides, start.surprises().springs().any(Spring::is_slide)),
        (Idea::FastFox, fox_faces > moves_to_warren),
    ];
    rules_in_play.into_iter().all(|(taught, is_in_play)| !is_in_play || taught <= idea)
        && !start.friends().places().any(fox_reaches)
        && (is_alone || solve(&start).line.len() == start.dice().len())
}

/// What a level asks of a puzzle.
struct Size {
    bunnies: usize,
    dice: usize,
    /// The highest chance of a golden ending that a random player may have.
    most_golden: f64,
}

impl Size {
    fn of(idea: Idea, level: u8) -> Option<Self> {
        let levels = match idea {
            Idea::Valley | Idea::Hide => {
                [(1, 2, 0.5), (1, 3, 0.5), (1, 3, 0.25), (1, 4, 0.25), (1, 5, 0.125)]
            }
            Idea::Riddles => {
                [(2, 4, 0.049), (3, 5, 0.03), (3, 6, 0.015), (3, 7, 0.005), (4, 7, 0.002)]
            }
            _ => [(2, 3, 0.5), (2, 4, 0.2), (2, 5, 0.08), (3, 6, 0.03), (3, 7, 0.01)],
        };
        let &(bunnies, dice, most_golden) = levels.get(usize::from(level.checked_sub(1)?))?;
        Some(Self { bunnies, dice, most_golden })
    }
}

/// A random layout in which the idea is likely to matter; `None` if it is not a valid puzzle.
fn layout(idea: Idea, size: &Size, random: &mut Pcg32) -> Option<Puzzle> {
    let faces = if idea < Idea::FoxFace { &Roll::ALL[..4] } else { &Roll::FACES };
    let dice: Option<Vec<_>> = (0..size.dice).map(|_| faces.choose(random).copied()).collect();

    // The simple player of the fox's chapters imagines her on cell 1, where she must reach nobody.
    // The things on the path get a short stretch, where they are large.
    let first_place = match idea {
        Idea::HopOver | Idea::FoxFace => 6,
        Idea::Treats | Idea::Mushrooms | Idea::Slides | Idea::Everything => 9,
        _ => 0,
    };
    let mut bunnies: Vec<_> =
        (0..size.bunnies).map(|_| random.random_range(first_place..=CELLS)).collect();
    if idea == Idea::Warren {
        bunnies[0] = 0;
    }
    let hindmost = *bunnies.iter().min()?;
    let close_behind = hindmost.saturating_sub(random.random_range(1..=5));
    let fox = match idea {
        Idea::Valley | Idea::Hide | Idea::WhichBunny | Idea::Treats => close_behind,
        Idea::Warren => random.random_range(CELLS - 2..=CELLS),
        Idea::FastFox => CELLS + close_behind,
        Idea::Riddles if random.random_ratio(1, 3) => CELLS + close_behind,
        _ => random.random_range(close_behind..=CELLS),
    };
    let places = |numbers: Vec<u8>| numbers.into_iter().map(Place::new).collect::<Option<Vec<_>>>();
    let mut puzzle = Puzzle::new(fox, &places(bunnies)?, &dice?).ok()?;

    if idea == Idea::FullCells || (idea == Idea::Riddles && random.random_ratio(1, 3)) {
        puzzle = puzzle.with_friends(&places(friends(hindmost, random))?).ok()?;
    }
    if matches!(idea, Idea::OneMeal | Idea::Riddles) && random.random_ratio(1, 3) {
        let ahead: Vec<_> =
            Burrow::ALL.into_iter().filter(|burrow| burrow.door().number() >= hindmost).collect();
        puzzle = puzzle.with_empty(*ahead.choose(random)?);
    }
    puzzle.with_surprises(surprises(idea, hindmost, random)?).ok()
}

/// The chapter's own things, and now and then one from an earlier chapter, ahead of a place.
fn surprises(idea: Idea, behind: u8, random: &mut Pcg32) -> Option<Surprises> {
    let mut laid = Surprises::default();
    for thing in [Idea::Treats, Idea::Mushrooms, Idea::Slides] {
        let count = match idea {
            Idea::Treats if thing == idea => random.random_range(1..=2),
            Idea::Everything => 1,
            _ => u8::from(thing == idea || (thing < idea && random.random_ratio(1, 4))),
        };
        for _ in 0..count {
            let cell = random.random_range((behind + 1).min(CELLS)..=CELLS);
            let (from, length) = (Place::new(cell)?, random.random_range(3..=6));
            let spring_to = |to| laid.with_spring(Spring { from, to: Place::new(to)? }).ok();
            laid = match thing {
                Idea::Treats => laid.with_treat(from).ok(),
                Idea::Mushrooms => spring_to(cell + length),
                _ => spring_to(cell.checked_sub(length)?),
            }?;
        }
    }
    Some(laid)
}

/// A full cell ahead of a place, or now and then two in a row.
fn friends(behind: u8, random: &mut Pcg32) -> Vec<u8> {
    let cell = behind + random.random_range(1..=10);
    if random.random_ratio(1, 4) { [cell, cell + 1].repeat(4) } else { vec![cell; 4] }
}
