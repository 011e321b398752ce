//! Warnings about questions that are read all the same.

/// A warning that may apply to many lines, and is given once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Note {
    Picture,
    MissingPicture,
    Script,
    Media,
    StruckOut,
    Tags,
    SeveralRight,
    FilledGap,
    Date,
    CellError,
    OpenQuote,
    HiddenRow,
    SharedPassage,
    Entities,
    CutExplanation,
    StrayLine,
    Labels,
    Garbled,
    GuessedKey,
    GuessedChoices,
    TwoQuestions,
    SpareKeys,
    LongAnswer,
    RepeatedChoice,
}

impl Note {
    #[expect(clippy::too_many_lines, reason = "one table")]
    pub(super) fn code_message_and_hint(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Picture => (
                "needs-picture",
                "a question seems to need a picture, but has none",
                "add the picture in the editor, or reword the question so that it stands alone",
            ),
            Self::MissingPicture => (
                "needs-picture",
                "a question's picture is not in the file, and nothing is downloaded",
                "add the picture in the editor; until then the question is not asked",
            ),
            Self::Script => (
                "html-script",
                "a script was left out, and not run",
                "see that its question stands without it",
            ),
            Self::Media => (
                "lost-formatting",
                "a sound, a film or a formula that cannot be shown was left out of an explanation",
                "see that the explanation stands without it",
            ),
            Self::StruckOut => (
                "lost-formatting",
                "text that is struck out is shown as ordinary text",
                "remove that text, or reword its question",
            ),
            Self::Tags => (
                "html-tags",
                "HTML tags such as <b> were read as formatting",
                "to show one as it is written, write its < as &lt;",
            ),
            Self::SeveralRight => (
                "several-right",
                "several choices each earn full marks, so the player must tick them all",
                "if any one of them should do, leave only one",
            ),
            Self::FilledGap => (
                "filled-gap",
                "a gap's list has only its right choice, so the gap is shown filled",
                "add wrong choices to that choice's group",
            ),
            Self::Date => (
                "date-cell",
                "a choice is stored as a date or time; a spreadsheet turns text such as 1/2 into one",
                "if that was not meant, format the cell as text and type it again",
            ),
            Self::CellError => (
                "error-cell",
                "a cell shows a spreadsheet error such as #NAME?",
                "if that was not meant, format the cell as text and type it again",
            ),
            Self::OpenQuote => (
                "open-quote",
                "a cell begins with a quote that is never closed, which was taken as part of its text",
                "close the quote, or remove it",
            ),
            Self::HiddenRow => (
                "hidden-row",
                "this row is hidden, and was read like the others",
                "if it is not to be asked, delete it",
            ),
            Self::SharedPassage => (
                "shared-passage",
                "the passage above was taken to go with this question too",
                "if it does not, put a dash in its cell for the passage, or an empty row before it",
            ),
            Self::Entities => (
                "html-entities",
                "HTML entities such as &eacute; were turned into their characters",
                "to show one as it is written, write its & as &amp;",
            ),
            Self::CutExplanation => {
                ("long-explanation", "an explanation was cut to the limit on its length", "shorten it")
            }
            Self::StrayLine => (
                "stray-line",
                "text that belongs to no question was left out",
                "remove it, or complete its question",
            ),
            Self::Labels => (
                "choice-labels",
                "the choices begin like labels (A., B. or 1., 2.), which were taken off",
                "if those belong to the choices, as initials or days do, put the choices in another order",
            ),
            Self::GuessedKey => (
                "unsure-key",
                "a key was taken from how a question is written or formatted, which may mean something else",
                "see that it is right, or add a line such as Answer: B",
            ),
            Self::GuessedChoices => (
                "unsure-choices",
                "lines with no letters were taken for a question's choices",
                "see that they are, or begin each with a letter, as in a)",
            ),
            Self::TwoQuestions => (
                "unsure-choices",
                "two lines that each ask something were read as one question",
                "if they are two questions, give the second a number",
            ),
            Self::SpareKeys => (
                "unsure-key",
                "the list of keys has numbers that no question has, so its keys may be out of step",
                "see that the list and the questions are numbered alike",
            ),
            Self::RepeatedChoice => (
                "repeated-choice",
                "a wrong choice is there twice, and is offered once",
                "reword one of the two",
            ),
            Self::LongAnswer => (
                "long-answer",
                "an answer of several words must be typed word for word",
                "shorten it, or give the question choices",
            ),
            Self::Garbled => (
                "garbled-text",
                "text seems to have been garbled before it was saved, as Ã© is for é",
                "type it again, or open the file that it came from as UTF-8",
            ),
        }
    }
}
