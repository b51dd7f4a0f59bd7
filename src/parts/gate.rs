//! The question at the adults' door.

/// "What is 30% of 240?": easy for an adult, and years beyond a child who has just learnt
/// to read and to multiply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub percent: u32,
    pub whole: u32,
}

impl Question {
    pub fn new(seed: u64) -> Self {
        const PERCENTS: [u32; 4] = [20, 25, 30, 40];
        let seed = seed as u32;
        Self {
            percent: PERCENTS[seed as usize % PERCENTS.len()],
            whole: 120 + 20 * ((seed >> 8) % 19),
        }
    }

    pub fn is_answered_by(self, answer: &str) -> bool {
        answer.trim().parse() == Ok(self.whole * self.percent / 100)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_question_has_a_whole_answer_that_is_not_in_it() {
        for question in (0..8192).map(Question::new) {
            let Question { percent, whole } = question;
            assert_eq!(whole * percent % 100, 0);
            assert!(question.is_answered_by(&format!(" {} ", whole * percent / 100)));
            assert!(!question.is_answered_by(&percent.to_string()));
            assert!(!question.is_answered_by(""));
        }
    }
}
