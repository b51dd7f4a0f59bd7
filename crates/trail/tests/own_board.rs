//! The board that a child lays out, as a part of her progress.

use carrot_rules::ReadyBoard;
use carrot_trail::{KeyFault, Progress, ProgressError};

fn after_laying(boards: &[ReadyBoard]) -> Progress {
    let mut progress = Progress::default();
    boards.iter().for_each(|board| progress.child_mut().lay_board(board.lay_out(0)));
    progress
}

#[test]
fn it_is_written_only_once_there_is_one_and_is_read_back() {
    assert!(!Progress::default().to_json().contains("board"));
    let progress = after_laying(&[ReadyBoard::Patch, ReadyBoard::Wood]);
    assert_eq!(Progress::from_file(&progress.to_json()), Ok(progress));
}

#[test]
fn the_copy_that_was_changed_more_often_stands_whichever_way_two_are_merged() {
    let mut once = after_laying(&[ReadyBoard::Patch]);
    (0..5).for_each(|_| once.child_mut().choose_season(None));
    let twice = after_laying(&[ReadyBoard::Wood, ReadyBoard::Pond]);
    for (mut ours, theirs) in [(once.clone(), &twice), (twice.clone(), &once)] {
        ours.merge(theirs);
        assert_eq!(ours.child().board(), ReadyBoard::Pond.lay_out(0));
    }
}

#[test]
fn a_forbidden_board_is_refused_by_its_key() {
    let file = r#"{"version":1,"children":[{"board":{"treats":[5,5]}}]}"#;
    let fault = KeyFault::Invalid(r#"{"treats":[5,5]}"#.into());
    assert_eq!(
        Progress::from_file(file),
        Err(ProgressError::Key { child: Some(0), key: "board".into(), fault })
    );
}
