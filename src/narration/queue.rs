//! One phrase is said at a time, and one speech at most waits for it, so the
//! narrator neither talks over itself nor falls behind the board.

/// Phrases of `text::script`, to be said one after another.
#[derive(Clone, Debug, PartialEq)]
pub struct Speech {
    pub phrases: Vec<String>,
    pub rank: Rank,
    pub subject: Subject,
}

impl Speech {
    pub fn new(phrase: String, rank: Rank) -> Self {
        Self { phrases: vec![phrase], rank, subject: Subject::Step }
    }

    pub fn about(self, subject: Subject) -> Self {
        Self { subject, ..self }
    }
}

/// What a speech does when something else is being said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// Goes unsaid.
    Aside,
    /// Waits.
    Call,
    /// Is said on the hop or never: it cuts in, but not on the two below.
    Count,
    /// Praise, comfort, a lesson or the story. Cuts in on the three above, and otherwise waits.
    News,
    /// Always cuts in, because the child has just asked for it or brought it about.
    Answer,
}

/// What a speech is of, and so when it stops being true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Something that has happened. Once begun, it is said to its end.
    Step,
    /// A hint, a warning or a prompt, which the next step ends.
    Advice,
    Lesson,
    /// An act of the story.
    Story,
}

#[derive(Default)]
pub struct SpeechQueue {
    /// Of the phrase that is being said.
    speaking: Option<(Rank, Subject)>,
    waiting: Option<Speech>,
}

impl SpeechQueue {
    /// Returns the phrase that must now be said, in place of any other.
    pub fn offer(&mut self, speech: Speech) -> Option<String> {
        let cuts_in = match (speech.rank, self.speaking) {
            (_, None) | (Rank::Answer, _) => true,
            (Rank::Count | Rank::News, Some((rank, _))) if rank < Rank::News => true,
            (Rank::Aside | Rank::Count, _) => return None,
            (Rank::Call, _) if self.waiting.as_ref().is_some_and(|it| it.rank > Rank::Call) => {
                return None;
            }
            (Rank::Call | Rank::News, _) => false,
        };
        self.waiting = Some(speech);
        if cuts_in { self.next() } else { None }
    }

    /// The phrase is over. Returns the one that follows.
    pub fn next(&mut self) -> Option<String> {
        self.speaking = self.waiting.as_ref().map(|speech| (speech.rank, speech.subject));
        let phrase = self.waiting.as_mut().map(|speech| speech.phrases.remove(0));
        self.waiting.take_if(|speech| speech.phrases.is_empty());
        phrase
    }

    pub fn is_speaking_of(&self, subject: Subject) -> bool {
        self.speaking.is_some_and(|(_, spoken_of)| spoken_of == subject)
    }

    /// Drops what waits to be said of a subject, and returns whether it is being spoken of.
    pub fn retract(&mut self, subject: Subject) -> bool {
        self.waiting.take_if(|speech| speech.subject == subject);
        self.is_speaking_of(subject)
    }
}

#[cfg(test)]
mod tests {
    use super::Rank::*;
    use super::*;

    fn speech(phrase: &str, rank: Rank) -> Speech {
        Speech::new(phrase.into(), rank)
    }

    #[test]
    fn each_rank_cuts_in_waits_or_goes_unsaid() {
        let fate = |rank, current| {
            let mut queue = SpeechQueue::default();
            assert!(queue.offer(speech("old", current)).is_some());
            match (queue.offer(speech("new", rank)), queue.next()) {
                (Some(_), None) => "cuts",
                (None, Some(_)) => "waits",
                (None, None) => "unsaid",
                (Some(_), Some(_)) => "twice",
            }
        };
        let fates = |rank| [Aside, Call, Count, News, Answer].map(|current| fate(rank, current));
        assert_eq!(fates(Aside), ["unsaid"; 5]);
        assert_eq!(fates(Call), ["waits"; 5]);
        assert_eq!(fates(Count), ["cuts", "cuts", "cuts", "unsaid", "unsaid"]);
        assert_eq!(fates(News), ["cuts", "cuts", "cuts", "waits", "waits"]);
        assert_eq!(fates(Answer), ["cuts"; 5]);
    }

    #[test]
    fn only_the_latest_waits_and_only_until_the_board_moves_on() {
        let mut queue = SpeechQueue::default();
        for phrase in ["first", "second", "third"] {
            queue.offer(speech(phrase, Call));
        }
        assert_eq!(queue.next().as_deref(), Some("third"));
        queue.offer(speech("fourth", Call));
        queue.retract(Subject::Step);
        assert_eq!(queue.next(), None);
        assert!(queue.offer(speech("fifth", Aside)).is_some());
    }

    #[test]
    fn the_phrases_of_a_speech_come_in_order() {
        let mut queue = SpeechQueue::default();
        let first =
            queue.offer(Speech { phrases: vec!["a".into(), "b".into()], ..speech("", News) });
        assert_eq!([first, queue.next(), queue.next()], [Some("a".into()), Some("b".into()), None]);
    }
}
