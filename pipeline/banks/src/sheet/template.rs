//! A workbook to fill in, which shows how each kind of question is written.

use pokelenny_pack::{Inline, Kind, RichText};
use rust_xlsxwriter::{DataValidation, DataValidationErrorStyle};

use crate::table::{self, Cell, Table};

const COLUMNS: [(&str, u16); 10] = [
    ("Type", 10),
    ("Question", 40),
    ("A", 16),
    ("B", 16),
    ("C", 16),
    ("D", 16),
    ("Answer", 16),
    ("Explanation", 30),
    ("Topic", 11),
    ("How to write it (not read)", 58),
];

/// Each row's cells, with a tab between them. Tags are the formatting that the cell gets.
const ROWS: [&str; 10] = [
    "single\tWhich river flows through Cairo?\tCongo\tNile\tNiger\t\tB\tIt reaches the sea just north of the city.\tPlaces\t\
     Write 2 to 12 choices, adding columns E, F and so on if you need them. The answer is the right choice's letter.",
    "single\tThe Amazon is in Asia.\t\t\t\t\tfalse\tIt is in South America.\tPlaces\t\
     For true or false, leave the choices empty.",
    "typed\tWhat is the capital of Ukraine?\t\t\t\t\tKyiv | Kiev\t\tPlaces\t\
     The player types the answer. Put | between the answers that you accept. End with {case} if capitals count.",
    "match\tMatch each country to its capital.\tPeru = Lima\tKenya = Nairobi\tLaos = Vientiane\tOslo\t\t\tPlaces\t\
     Write a pair in each cell. A cell with no = is a wrong partner.",
    "multiple\tWhich of these are prime?\t2\t4\t5\t9\tA, C\t4 and 9 are squares.\tNumbers\t\
     List the letters of all the right choices.",
    "number\tWhat is $\\frac{7}{2}$ as a decimal?\t\t\t\t\t3.5\t\tNumbers\t\
     The player types a number. A formula is TeX between dollar signs.",
    "number\tHow fast does a falling stone gain speed on Earth?\t\t\t\t\t9.8 ± 0.1 m/s²\t\tScience\t\
     After ± or +- comes how far off an answer may be, and then the unit.",
    "order\tPut these in order, from the smallest.\tAtom\tCell\tOrgan\tBody\t\t\tScience\t\
     Write the items in the right order. The game mixes them.",
    "gaps\tWater [boils] at 100 °C, and at 0 °C it [*freezes | melts | burns].\t\t\t\t\t\t\tScience\t\
     Put each answer in brackets, to be typed. For a list to pick from, put | between the choices and * before the right one.",
    "single\tWhich of these is <b>not</b> an element?\tO<sub>2</sub>\tH<sub>2</sub>O\tN<sub>2</sub>\t\tB\t\
     Water is a compound.\tScience\t\
     Words in bold, italics or underlined, and raised or lowered text, are kept. So is a picture that you put on a row.",
];

/// An Excel workbook with an example of each kind of question, to be filled in and then imported.
pub fn template() -> Vec<u8> {
    let rows = ROWS.iter().map(|row| row.split('\t').map(cell).collect()).collect();
    let table = Table { name: "Questions", columns: COLUMNS.map(|it| (it.0.to_owned(), it.1)).into(), rows };
    table::to_xlsx_with(&[table], |workbook| {
        let names: Vec<&str> = Kind::ALL.iter().map(|it| it.name()).collect();
        let menu = DataValidation::new()
            .allow_list_strings(&names)?
            .set_error_style(DataValidationErrorStyle::Information);
        workbook.worksheet_from_index(0)?.add_data_validation(1, 0, 9_999, 0, &menu).map(drop)
    })
}

fn cell(text: &str) -> Cell {
    let run = |it| if let Inline::Text { text, style } = it { Some((text, style)) } else { None };
    match text.contains('<') {
        true => Cell::Styled(RichText::from_markup(text).inlines().into_iter().filter_map(run).collect()),
        false => Cell::Text(text.to_owned()),
    }
}
