//! A package's YAML files. Keys are taken one by one, so that those left over can be named.

use crate::error::{Error, Result};
use crate::text::{check_size, read_text};
use serde_json::{Map, Value};
use std::path::{Path, PathBuf};

const MAX_BYTES: u64 = 4 << 20;

#[derive(Default)]
pub struct Table {
    path: PathBuf,
    text: String,
    values: Map<String, Value>,
}

impl Table {
    /// Empty if there is no such file.
    pub fn read(path: &Path) -> Result<Table> {
        let Ok(metadata) = path.metadata() else { return Ok(Table::default()) };
        check_size(path, metadata.len(), MAX_BYTES)?;
        let text = read_text(path)?;
        let values: Option<Map<String, Value>> =
            serde_saphyr::from_str(&text).map_err(|error| {
                let message = error.to_string().lines().next().unwrap_or_default().to_owned();
                let (line, column) =
                    error.location().map(|at| (at.line() as usize, at.column() as usize)).unzip();
                Error { line, column, ..Error::input(message, "mend the YAML").in_file(path) }
            })?;
        Ok(Table { path: path.to_owned(), text, values: values.unwrap_or_default() })
    }

    pub fn error(&self, key: &str, message: impl Into<String>, remedy: &str) -> Error {
        Error::input(message, remedy).at(&self.path, &self.text, self.text.find(key).unwrap_or(0))
    }

    pub fn take(&mut self, key: &str) -> Option<Value> {
        self.values.remove(key).filter(|value| !value.is_null())
    }

    pub fn has_map(&self, key: &str) -> bool {
        self.values.get(key).is_some_and(Value::is_object)
    }

    pub fn table(&mut self, key: &str) -> Result<Table> {
        match self.take(key).unwrap_or(Value::Object(Map::new())) {
            Value::Object(values) => {
                Ok(Table { path: self.path.clone(), text: self.text.clone(), values })
            }
            _ => Err(self.error(key, format!("`{key}` is not a map"), "indent its keys under it")),
        }
    }

    pub fn number(&mut self, key: &str) -> Result<Option<f64>> {
        let Some(value) = self.take(key) else { return Ok(None) };
        let number = value.as_f64().or_else(|| value.as_str()?.parse().ok());
        let number = number.filter(|number| (0.0..=1e15).contains(number));
        let invalid = || self.error(key, format!("`{key}` is not a number from 0 up"), "write one");
        number.map(Some).ok_or_else(invalid)
    }

    /// A list, or one string of words.
    pub fn words(&mut self, key: &str) -> Result<Option<Vec<String>>> {
        let word = |value: Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        Ok(match self.take(key) {
            None => None,
            Some(Value::Array(items)) => Some(items.into_iter().map(word).collect()),
            Some(Value::Object(_)) => {
                return Err(self.error(
                    key,
                    format!("a map is not supported for `{key}`"),
                    "list its words",
                ));
            }
            Some(other) => Some(word(other).split_whitespace().map(str::to_owned).collect()),
        })
    }

    pub fn keys(&self) -> Vec<String> {
        self.values.keys().cloned().collect()
    }

    /// The keys that were not taken, but for those that only describe.
    pub fn leftovers(&self, descriptive: &[&str]) -> Vec<String> {
        let file = self.path.file_name().unwrap_or_default().to_string_lossy();
        let keys = self.values.keys().filter(|key| !descriptive.contains(&key.as_str()));
        keys.map(|key| format!("`{key}` in {file}")).collect()
    }
}
