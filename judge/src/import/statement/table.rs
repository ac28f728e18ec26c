//! Examples in a table, as Programmers gives them.

use super::example::{Example, Form, Piece};
use super::labelled::mark;
use super::page::Line;
use crate::notation::{self, Label, is_blank};
use crate::value::Value;
use std::iter::successors;

/// How many lines of prose may stand between the examples' heading and their table.
const MOST_LINES_BEFORE: usize = 2;

struct Table {
    header: Vec<Piece>,
    rows: Vec<Vec<Piece>>,
    /// The index of the line after it.
    end: usize,
}

/// The table under `입출력 예`. Numbered headings are those of explanations.
pub fn under_heading(lines: &[Line]) -> Vec<Example> {
    let is_heading = |line: &Line| {
        mark(line).is_some_and(|mark| mark.label == Label::Title)
            && !line.text.contains(|letter: char| letter.is_ascii_digit())
    };
    let headings = (0..lines.len()).filter(|index| is_heading(&lines[*index]));
    let mut tables = headings.filter_map(|heading| {
        let filled = (heading + 1..lines.len()).filter(|index| !lines[*index].trimmed().is_empty());
        let mut near = filled.take(MOST_LINES_BEFORE + 1);
        near.find_map(|index| match Table::at(lines, index) {
            None if mark(&lines[index]).is_none() => None,
            table => Some(table),
        })?
    });
    tables.next().map_or_else(Vec::new, |table| table.examples(lines))
}

/// The first table whose last column is named as a result is.
pub fn with_result_column(lines: &[Line]) -> Vec<Example> {
    let ends_in_result =
        |index: &usize| lines[*index].trimmed().rsplit(is_blank).next().is_some_and(is_result);
    let table = (0..lines.len()).filter(ends_in_result).find_map(|index| Table::at(lines, index));
    table.map_or_else(Vec::new, |table| table.examples(lines))
}

fn is_result(name: &str) -> bool {
    pattern!(r"(?i)^(result|return|answer|output|expected|결과|출력|반환값|리턴|정답|기댓값|输出)$")
        .is_match(name)
}

impl Table {
    /// The table whose header is this line.
    fn at(lines: &[Line], index: usize) -> Option<Table> {
        let has_tabs = lines[index].trimmed().contains('\t');
        let header = if has_tabs { split_at_tabs(&lines[index]) } else { words(&lines[index]) };
        let is_name = |cell: &Piece| {
            cell.text.starts_with(|first: char| first.is_alphabetic() || first == '_')
                && (has_tabs
                    || cell.text.chars().all(|letter| letter.is_alphanumeric() || letter == '_'))
                && notation::parse_value(&cell.text).is_err()
        };
        if header.len() < 2 || !header[1..].iter().all(is_name) || !has_tabs && !is_name(&header[0])
        {
            return None;
        }
        let mut table = Table { header, rows: Vec::new(), end: index + 1 };
        let mut follows_blank = false;
        for (index, line) in lines.iter().enumerate().skip(index + 1) {
            if line.trimmed().is_empty() {
                follows_blank = true;
                continue;
            }
            let row =
                if line.trimmed().contains('\t') { split_at_tabs(line) } else { values(line) };
            let starts_table = row.first().is_some_and(|first| first.text == table.header[0].text);
            let is_row = if follows_blank {
                row.len() == table.header.len() && !values(line).is_empty()
            } else {
                row.len() > 1 || line.trimmed().starts_with(['[', '"']) || !row.is_empty()
            };
            if starts_table || !is_row {
                break;
            }
            let whole = || vec![piece(line, 0, line.text)];
            table.rows.push(if row.is_empty() { whole() } else { row });
            (table.end, follows_blank) = (index + 1, false);
        }
        let has_values = table.rows.first()?.len() == table.header.len();
        (has_tabs || has_values).then_some(table)
    }

    /// Transposed tables may follow one another, each with more examples.
    fn examples(self, lines: &[Line]) -> Vec<Example> {
        if !self.is_transposed() {
            return self.row_examples();
        }
        let tables = successors(Some(self), |table| {
            let next = (table.end..lines.len()).find(|index| !lines[*index].trimmed().is_empty());
            Table::at(lines, next?).filter(Table::is_transposed)
        });
        tables.flat_map(|table| table.transposed().row_examples()).collect()
    }

    fn row_examples(mut self) -> Vec<Example> {
        if self.has_label_column() {
            self.header.remove(0);
            self.rows.iter_mut().for_each(|row| drop(row.remove(0)));
        }
        if let [.., result, last] = &self.header[..]
            && is_result(&result.text)
            && pattern!(r"(?i)^(설명|비고|explanation|note)$").is_match(&last.text)
        {
            self.header.pop();
            self.rows.iter_mut().for_each(|row| row.truncate(self.header.len()));
        }
        let mut columns: Vec<Vec<&str>> = vec![Vec::new(); self.header.len()];
        for row in &self.rows {
            columns.iter_mut().zip(row).for_each(|(column, cell)| column.push(&cell.text));
        }
        let is_bare = |cells: &Vec<&str>| {
            cells.iter().all(|cell| !cell.starts_with(['[', '"', '\'', '“', '‘']))
                && cells.iter().any(|cell| notation::parse_answer(cell, false).is_err())
        };
        let bare: Vec<bool> = columns.iter().map(is_bare).collect();
        self.rows.iter().map(|row| self.example(row, &bare)).collect()
    }

    fn example(&self, row: &[Piece], bare: &[bool]) -> Example {
        let written = |column: usize| match notation::parse_answer(&row[column].text, false) {
            _ if bare.get(column) == Some(&true) => {
                Value::Str(row[column].text.clone()).to_string()
            }
            Ok(cell) => cell.value.to_string(),
            Err(_) => row[column].text.clone(),
        };
        // A short or a long row keeps all its cells as arguments, which no signature then fits.
        let is_whole = row.len() == self.header.len();
        let arguments = (0..row.len() - usize::from(is_whole)).map(|column| {
            let name = self.header.get(column).map_or("", |name| &name.text);
            // As in `캐시 크기(cacheSize)`.
            let glossed = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
            let name = glossed.filter(|(gloss, _)| !gloss.is_ascii()).map_or(name, |(_, own)| own);
            let is_name = pattern!(r"^[A-Za-z_]\w*$").is_match(name);
            if is_name { format!("{name} = {}\n", written(column)) } else { written(column) + "\n" }
        });
        let last = row.len() - 1;
        let input = Piece { text: arguments.collect(), offset: row[0].offset };
        let answer = is_whole.then(|| Piece { text: written(last), offset: row[last].offset });
        let has_result_column = self.header.last().is_some_and(|name| is_result(&name.text));
        Example { has_result_column, ..Example::new(Form::Row, input, answer) }
    }

    /// A row for each parameter, and the result in the last.
    fn is_transposed(&self) -> bool {
        self.rows.len() > 1
            && self.rows.iter().all(|row| row.len() == self.header.len())
            && self.rows.last().is_some_and(|row| is_result(&row[0].text))
    }

    fn transposed(self) -> Table {
        let column = |index: usize| self.rows.iter().map(|row| row[index].clone()).collect();
        Table { header: column(0), rows: (1..self.header.len()).map(column).collect(), end: 0 }
    }

    /// A first column of `예1`, `예2`, …
    fn has_label_column(&self) -> bool {
        let numbers = |(row, number): (&Vec<Piece>, usize)| {
            let label = row[0].text.strip_suffix(&number.to_string());
            row.len() > 1
                && label.is_some_and(|label| {
                    pattern!(r"(?i)^(예|예제|예시|입출력 예|ex|example|case)?[ #.]*$")
                        .is_match(label)
                        && (!label.is_empty()
                            || ["no", "no.", "#", "번호", "예제", ""]
                                .contains(&&*self.header[0].text.to_lowercase()))
                })
        };
        self.header.len() > 2 && self.rows.iter().zip(1..).all(numbers)
    }
}

fn piece(line: &Line, start: usize, text: &str) -> Piece {
    let trimmed = text.trim_start_matches(is_blank);
    let offset = line.start + start + text.len() - trimmed.len();
    Piece { text: trimmed.trim_end_matches(is_blank).to_owned(), offset }
}

fn split_at(line: &Line, separator: fn(char) -> bool) -> Vec<Piece> {
    let mut next = 0;
    let cells = line.text.trim_end_matches(is_blank).split_inclusive(separator).map(|cell| {
        next += cell.len();
        piece(line, next - cell.len(), cell)
    });
    cells.collect()
}

fn split_at_tabs(line: &Line) -> Vec<Piece> {
    split_at(line, |letter| letter == '\t')
}

fn words(line: &Line) -> Vec<Piece> {
    split_at(line, is_blank).into_iter().filter(|word| !word.text.is_empty()).collect()
}

/// The cells of a row whose tabs have become spaces, or none if it is not values.
fn values(line: &Line) -> Vec<Piece> {
    // A tab tells the parser that this is a row, in which `150,000` is one number.
    let row = format!("{}\t0", line.text);
    let Ok(notation::Example { values, .. }) = notation::parse_example(&row) else {
        return Vec::new();
    };
    let cells = values.iter().zip(values.iter().skip(1));
    cells.map(|(cell, next)| piece(line, cell.offset, &row[cell.offset..next.offset])).collect()
}
