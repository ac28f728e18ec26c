//! CSV that a spreadsheet opens as it is meant: Hangul intact, and no cell run as a formula.

use super::style::one_line;
use csv::{QuoteStyle, Terminator, WriterBuilder};

/// Without it, Excel reads the file in the system's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// East Asian spreadsheets obey the full-width forms too.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// A whole file. Every cell may hold any text, and plain numbers stay numbers.
pub fn render(headings: &[impl AsRef<str>], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut writer = WriterBuilder::new()
        .flexible(true)
        .quote_style(QuoteStyle::Necessary)
        .terminator(Terminator::CRLF)
        .from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
    let headings = headings.iter().map(|heading| heading.as_ref().to_owned()).collect();
    for row in [headings].into_iter().chain(rows) {
        writer.write_record(row.iter().map(|cell| inert(cell))).expect("memory takes any record");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("memory needs no flush")).into_owned()
}

/// One line, with an apostrophe before whatever would start a formula.
fn inert(cell: &str) -> String {
    if cell.parse::<f64>().is_ok_and(f64::is_finite) {
        return cell.to_owned();
    }
    let defuse = |part: &str| {
        let start = part.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '"');
        format!("{}{part}", if start.starts_with(FORMULA_STARTS) { "'" } else { "" })
    };
    // Where the decimal mark is a comma, a spreadsheet starts a new cell at each semicolon.
    one_line(cell).split(';').map(defuse).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    use super::{inert, render};

    #[test]
    fn a_file_starts_with_the_mark_and_quotes_what_needs_it() {
        let rows = [vec!["김철수, \"A\"".to_owned(), "-1.5".to_owned()]];
        let expected = "\u{feff}name,score\r\n\"김철수, \"\"A\"\"\",-1.5\r\n";
        assert_eq!(render(&["name", "score"], rows), expected);
    }

    #[test]
    fn no_cell_is_a_formula() {
        for formula in ["=1+1", "+A1", "-2+3", "@SUM(A1)", "  =1", "＝1", "-inf", "\"=1"] {
            assert_eq!(inert(formula), format!("'{formula}"));
        }
        assert_eq!(inert("a;=1+1"), "a;'=1+1");
        assert_eq!(inert("\t=1\r\n=2"), "\\t=1\\r\\n=2");
        assert_eq!(inert("two-sum; a=b"), "two-sum; a=b");
    }
}
