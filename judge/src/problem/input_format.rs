//! `input-format`: the lines of a stdin/stdout problem's input, as named values.

use crate::constraints::Named;
use crate::notation::Error;
use crate::value::{Type, Value};

const FORMS: &str = "write a line as `n m`, `a[n]`, `grid[n][m]`, `word:string`, or `m lines: u v`";

#[derive(Clone, Debug, Default)]
pub struct InputFormat {
    pub fields: Vec<Named>,
    blocks: Vec<Block>,
}

/// One line, or as many as `rows` says.
#[derive(Clone, Debug)]
struct Block {
    rows: Option<Count>,
    cells: Vec<Cell>,
}

/// One token of a line, or as many as `width` says.
#[derive(Clone, Debug)]
struct Cell {
    field: usize,
    width: Option<Count>,
    /// It is the rest of the line, spaces and all.
    is_rest: bool,
}

/// An earlier field's value, if any, plus a number.
#[derive(Clone, Copy, Debug)]
struct Count(Option<usize>, i64);

impl InputFormat {
    /// Reads the next entry of the key.
    pub fn add_line(&mut self, text: &str) -> Result<(), Error> {
        let heading = pattern!(r"^([^:\[]+?) +lines? *: *").captures(text);
        let mut rows = heading.as_ref().map(|found| self.count(&found[1], 0)).transpose()?;
        let field =
            pattern!(r"^ *([A-Za-z_]\w*)(?:\[([^\]]*)\])?(?:\[([^\]]*)\])?(?: *: *(\w+))? *,?");
        let (mut at, mut cells) = (heading.map_or(0, |found| found[0].len()), Vec::new());
        while at < text.trim_end().len() || cells.is_empty() {
            let unknown = |what: &str| Error::new(at, what, FORMS);
            let found =
                field.captures(&text[at..]).ok_or_else(|| unknown("a field should be here"))?;
            let count = |group| found.get(group).map(|it| self.count(it.as_str(), at + it.start()));
            let (mut width, inner) = (count(2).transpose()?, count(3).transpose()?);
            if inner.is_some() {
                let is_alone = rows.is_none() && found[0].len() == text.len();
                is_alone
                    .then_some(())
                    .ok_or_else(|| unknown("a table needs an entry of its own"))?;
                (rows, width) = (width, inner);
            }
            let written = found.get(4).map_or("int", |kind| kind.as_str());
            let kind = match written {
                "int" | "long" => Type::Long,
                "float" => Type::Float,
                "char" => Type::Char,
                "string" => Type::String,
                "line" if width.is_none() => Type::String,
                _ => return Err(unknown("the types are int, float, char, string and line")),
            };
            let kind = if written == "int" { Type::Int } else { kind };
            if self.fields.iter().any(|(name, _)| *name == found[1]) {
                return Err(Error::new(at, "this name is taken", "give each field its own"));
            }
            cells.push(Cell { field: self.fields.len(), width, is_rest: written == "line" });
            let levels = [width, rows].into_iter().flatten();
            self.fields.push((found[1].to_owned(), levels.fold(kind, |kind, _| kind.array())));
            at += found[0].len();
        }
        self.blocks.push(Block { rows, cells });
        Ok(())
    }

    fn count(&self, text: &str, offset: usize) -> Result<Count, Error> {
        let read = || {
            let found = pattern!(r"^([A-Za-z_]\w*)?((?:^|[-+])\d{1,9})?$")
                .captures(&text.replace(' ', ""))
                .map(|found| {
                    [1, 2].map(|group| found.get(group).map(|it| it.as_str().to_owned()))
                })?;
            let [name, number] = found;
            let is_named = |(own, kind): &Named| {
                Some(own) == name.as_ref() && matches!(kind, Type::Int | Type::Long)
            };
            let field = self.fields.iter().position(is_named);
            let number = number.and_then(|number| number.parse().ok());
            (field.is_some() == name.is_some() && (field.is_some() || number.is_some()))
                .then(|| Count(field, number.unwrap_or(0)))
        };
        let remedy = "write a number, or an earlier integer as `n` or `n - 1`";
        read().ok_or_else(|| Error::new(offset, "this is no count", remedy))
    }

    /// The constraints that the format itself makes.
    pub fn implied(&self) -> Vec<String> {
        let shown = |Count(field, number): Count| match field {
            Some(field) => format!("{} + {number}", self.fields[field].0).replace(" + 0", ""),
            None => number.to_string(),
        };
        let mut statements = Vec::new();
        for Block { rows, cells } in &self.blocks {
            for Cell { field, width, is_rest } in cells {
                let (mut place, kind) = self.fields[*field].clone();
                for (count, letter) in [*rows, *width].into_iter().flatten().zip('i'..) {
                    statements.push(format!("len({place}) == {}", shown(count)));
                    place += &format!("[{letter}]");
                }
                let is_token = *kind.leaf() == Type::String && !is_rest;
                statements.extend(is_token.then(|| format!("1 <= len({place})")));
            }
        }
        statements
    }

    pub fn read(&self, text: &str) -> Result<Vec<Value>, Error> {
        let (mut lines, mut values) = (text.split_inclusive('\n'), Vec::new());
        let mut offset = 0;
        for Block { rows, cells } in &self.blocks {
            let mut columns = vec![Vec::new(); cells.len()];
            let count = rows.map_or(1, |rows| rows.of(&values));
            for _ in 0..count {
                // The last line may be an empty list.
                let line = lines.next().or((count == 1).then_some(""));
                let short = || Error::new(offset, "the input ends too soon", "mend its counts");
                let line = line.ok_or_else(short)?;
                let own = self.read_line(line, cells, &values, rows.is_none());
                let own = own
                    .map_err(|message| Error::new(offset, message, "mend it or `input-format`"))?;
                columns.iter_mut().zip(own).for_each(|(column, value)| column.push(value));
                offset += line.len();
            }
            match rows {
                Some(_) => values.extend(columns.into_iter().map(Value::List)),
                None => values.extend(columns.into_iter().flatten()),
            }
        }
        match lines.all(|line| line.trim().is_empty()) {
            true => Ok(values),
            false => {
                Err(Error::new(offset, "the input goes on past its format", "mend its counts"))
            }
        }
    }

    fn read_line(
        &self,
        line: &str,
        cells: &[Cell],
        earlier: &[Value],
        is_single: bool,
    ) -> Result<Vec<Value>, String> {
        let (mut rest, mut own) = (line.trim_end_matches(['\n', '\r']), Vec::new());
        for cell in cells {
            let (name, kind) = &self.fields[cell.field];
            let mut token = || {
                let start = if cell.is_rest && own.is_empty() { rest } else { rest.trim_start() };
                let end = start.find(char::is_whitespace).filter(|_| !cell.is_rest);
                let token;
                (token, rest) = start.split_at(end.unwrap_or(start.len()));
                let value = match kind.leaf() {
                    Type::Float => token.parse().ok().map(Value::Float),
                    Type::Char if token.chars().count() != 1 => None,
                    Type::Char | Type::String => {
                        (cell.is_rest || !token.is_empty()).then(|| Value::Str(token.to_owned()))
                    }
                    _ => token.parse::<i128>().ok().map(|int| Value::integer(&int.to_string())),
                };
                value.ok_or_else(|| format!("this line lacks a value of `{name}`"))
            };
            let value = match cell.width {
                Some(Count(Some(field), more)) if field >= earlier.len() && is_single => {
                    let count = Count(Some(field - earlier.len()), more).of(&own);
                    Value::List((0..count).map(|_| token()).collect::<Result<_, _>>()?)
                }
                Some(width) => {
                    Value::List((0..width.of(earlier)).map(|_| token()).collect::<Result<_, _>>()?)
                }
                None => token()?,
            };
            own.push(value);
        }
        if rest.trim().is_empty() {
            Ok(own)
        } else {
            Err("this line has too many values".to_owned())
        }
    }

    /// None if a token would be empty or hold a space.
    pub fn write(&self, values: &[Value]) -> Option<String> {
        fn tokens(value: &Value, is_rest: bool) -> Option<Vec<String>> {
            match value {
                Value::List(items) => Some(
                    items
                        .iter()
                        .map(|item| tokens(item, false))
                        .collect::<Option<Vec<_>>>()?
                        .concat(),
                ),
                Value::Str(text) => {
                    let is_token = !text.is_empty() && !text.contains(char::is_whitespace);
                    (is_token || is_rest && !text.contains(['\n', '\r']))
                        .then(|| vec![text.clone()])
                }
                Value::Float(float) => Some(vec![float.to_string()]),
                other => Some(vec![other.to_string()]),
            }
        }
        let mut text = String::new();
        for Block { rows, cells } in &self.blocks {
            for row in 0..rows.map_or(1, |rows| rows.of(values)) {
                let cell = |cell: &Cell| match rows {
                    Some(_) => tokens(values[cell.field].as_list()?.get(row)?, cell.is_rest),
                    None => tokens(&values[cell.field], cell.is_rest),
                };
                text += &cells.iter().map(cell).collect::<Option<Vec<_>>>()?.concat().join(" ");
                text.push('\n');
            }
        }
        Some(text)
    }
}

impl Count {
    fn of(self, values: &[Value]) -> usize {
        let base = match self.0.and_then(|field| values.get(field)) {
            Some(Value::Int(int)) => *int,
            _ => 0,
        };
        usize::try_from(base.saturating_add(self.1)).unwrap_or(0)
    }
}
