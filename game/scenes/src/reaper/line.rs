//! The line being typed, and its cursor.

use pokelenny_rules::reaper::{Flaw, LINE_CHARS, Token};

/// A change to the line, from the keyboard or from a key on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edit {
    Type(char),
    /// Inserts a whole operand.
    Operand(u32),
    Left,
    Right,
    Home,
    End,
    Backspace,
    /// Removes what one key on the screen put before the cursor: a whole number, or a sign.
    Undo,
    Delete,
    Clear,
}

/// Digits, the calculator's own signs and parentheses, with no spaces.
#[derive(Debug, Default)]
pub(super) struct Line {
    characters: Vec<char>,
    cursor: usize,
}

impl Line {
    pub(super) fn text(&self) -> String {
        self.characters.iter().collect()
    }

    /// The text as its preview reads it: without an unfinished end, and with its parentheses closed.
    pub(super) fn finished(&self) -> String {
        let text = self.text();
        let text = text.trim_end_matches(|it: char| !it.is_ascii_digit() && it != ')');
        text.to_owned() + &")".repeat(text.matches('(').count().saturating_sub(text.matches(')').count()))
    }

    /// The text before and after the cursor, with room around the operators.
    pub(super) fn halves(&self) -> [String; 2] {
        let spaced = |it: &char| match Token::of(*it) {
            Some(Token::Operator(_)) => format!(" {it} "),
            _ => it.to_string(),
        };
        <[_; 2]>::from(self.characters.split_at(self.cursor)).map(|half| half.iter().map(spaced).collect())
    }

    pub(super) fn edit(&mut self, edit: Edit) -> Result<(), Flaw> {
        let digits_before =
            self.characters[..self.cursor].iter().rev().take_while(|it| it.is_ascii_digit()).count();
        let digits_after = self.characters[self.cursor..].iter().take_while(|it| it.is_ascii_digit()).count();
        match edit {
            Edit::Type(character) => match Token::of(character).ok_or(Flaw::Character(character))? {
                Token::Number(_) => self.insert(&character.to_string())?,
                Token::Operator(operator) => self.insert(&operator.sign().to_string())?,
                Token::Open => self.insert("(")?,
                Token::Close => self.insert(")")?,
            },
            Edit::Operand(_) if digits_before > 0 || digits_after > 0 => return Err(Flaw::MissingOperator),
            Edit::Operand(operand) => self.insert(&operand.to_string())?,
            Edit::Left => self.cursor = self.cursor.saturating_sub(digits_before.max(1)),
            Edit::Right => self.cursor = (self.cursor + digits_after.max(1)).min(self.characters.len()),
            Edit::Home => self.cursor = 0,
            Edit::End => self.cursor = self.characters.len(),
            Edit::Backspace => self.remove_before(1),
            Edit::Undo => self.remove_before(digits_before.max(1)),
            Edit::Delete if self.cursor < self.characters.len() => _ = self.characters.remove(self.cursor),
            Edit::Delete => {}
            Edit::Clear => *self = Self::default(),
        }
        Ok(())
    }

    /// At the end of the line, it also writes the `×` that `2(3 + 4)` implies.
    fn insert(&mut self, text: &str) -> Result<(), Flaw> {
        let last = self.characters.last().filter(|_| self.cursor == self.characters.len());
        let implied = matches!(
            (last.copied(), text.chars().next()),
            (Some('0'..='9' | ')'), Some('(')) | (Some(')'), Some('0'..='9'))
        );
        let new: Vec<char> = implied.then_some('×').into_iter().chain(text.chars()).collect();
        if self.characters.len() + new.len() > LINE_CHARS {
            return Err(Flaw::TooLong);
        }
        self.characters.splice(self.cursor..self.cursor, new.iter().copied());
        self.cursor += new.len();
        Ok(())
    }

    fn remove_before(&mut self, count: usize) {
        let start = self.cursor.saturating_sub(count);
        self.characters.drain(start..self.cursor);
        self.cursor = start;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(text: &str, edits: &[Edit]) -> Line {
        let mut line = Line::default();
        text.chars().map(Edit::Type).chain(edits.iter().copied()).for_each(|edit| line.edit(edit).unwrap());
        line
    }

    #[test]
    fn keyboard_signs_become_the_calculators() {
        assert_eq!(typed("2x3*4/5-6", &[]).text(), "2×3×4÷5−6");
        assert_eq!(typed("2(3+4)5", &[]).text(), "2×(3+4)×5");
    }

    #[test]
    fn edits_happen_at_the_cursor() {
        use Edit::*;
        assert_eq!(typed("3+4", &[Home, Type('('), End, Type(')'), Left]).halves(), ["(3 + 4", ")"]);
        assert_eq!(typed("12+34", &[Left, Delete, Backspace, Type('-')]).text(), "12−4");
        assert_eq!(typed("5+12", &[Undo, Operand(17), Right, Delete]).text(), "5+17");
        assert_eq!(typed("5+12", &[Clear, Backspace, Undo, Left]).text(), "");
    }

    #[test]
    fn arrows_step_over_a_whole_number() {
        use Edit::*;
        assert_eq!(typed("12+34", &[Left]).halves(), ["12 + ", "34"]);
        assert_eq!(typed("12+34", &[Home, Right]).halves(), ["12", " + 34"]);
    }

    #[test]
    fn a_line_is_finished_as_its_preview_reads_it() {
        assert_eq!(["2*(3+4", "5+9-(", ""].map(|it| typed(it, &[]).finished()), ["2×(3+4)", "5+9", ""]);
    }

    #[test]
    fn a_refused_edit_changes_nothing() {
        let mut line = typed(&"7".repeat(LINE_CHARS), &[]);
        let flaws = [Edit::Operand(3), Edit::Type('q'), Edit::Type('+')].map(|edit| line.edit(edit));
        assert_eq!(flaws, [Flaw::MissingOperator, Flaw::Character('q'), Flaw::TooLong].map(Err));
        assert_eq!(line.text(), "7".repeat(LINE_CHARS));
    }
}
