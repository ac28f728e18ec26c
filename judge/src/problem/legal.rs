//! A problem's inputs as values, and whether its declarations allow them.

use super::definition::Problem;
use crate::constraints::{Fields, Violation};
use crate::notation;
use crate::value::Value;

impl Problem {
    /// None for a stdin/stdout problem with no `input-format`.
    pub fn fields(&self) -> Option<Fields> {
        let of_format = self.input_format.as_ref().map(|format| format.fields.clone());
        let of_format = of_format.map(|parameters| Fields { parameters, ..Fields::default() });
        self.signature().map(|signature| signature.fields()).or(of_format)
    }

    /// There are none where the problem has no fields.
    pub fn read_values(&self, input: &str) -> Result<Vec<Value>, notation::Error> {
        match (self.signature(), &self.input_format) {
            (Some(signature), _) => signature.read_input(input).map(|(values, _)| values),
            (None, Some(format)) => format.read(input),
            (None, None) => Ok(Vec::new()),
        }
    }

    /// None if they make no input.
    pub fn write_values(&self, values: &[Value]) -> Option<String> {
        let Some(signature) = self.signature() else {
            return self.input_format.as_ref()?.write(values);
        };
        if signature.may_fail_to_build() {
            signature.check_built(values.to_vec()).ok()?;
        }
        Some(signature.format_input(values))
    }

    /// The values, unless the format or the constraints refuse them.
    pub fn legal_values(&self, input: &str) -> Result<Vec<Value>, Violation> {
        let values = self.read_values(input).map_err(|error| {
            let (line, _) = notation::position(input, error.offset);
            let broken =
                if self.signature().is_some() { "the signature" } else { "`input-format`" };
            Violation {
                broken: broken.to_owned(),
                detail: format!("line {line}: {}", error.message),
            }
        })?;
        self.constraints.violation(&values).map_or(Ok(values), Err)
    }
}
