//! What both drivers ask of the functions that they call.

use crate::language::outline::{Declared, Function, Outline};
use crate::problem::{Method, Signature};
use crate::text::plural;
use crate::value::Type;

/// Neither language is handed an API's functions as arguments.
pub fn check_arity(entry: &Function, signature: &Signature) -> Result<(), String> {
    let count = signature.parameters.len();
    match entry.takes(count) {
        true => Ok(()),
        false => Err(format!("`{}` must take {}", entry.name, plural(count, "argument"))),
    }
}

/// The constructor, `hasNext` and `next`.
pub fn iterator<'a>(
    outline: &'a Outline,
    class: &'a str,
    signature: &Signature,
) -> Result<[&'a Function; 3], String> {
    let count = signature.parameters.len();
    let constructor = outline.methods(class).find(|own| own.is_constructor && own.takes(count));
    let constructor = constructor.ok_or_else(|| {
        format!("`{class}` has no constructor that takes {}", plural(count, "argument"))
    })?;
    let method = |name: &str| {
        let found = outline.methods(class).find(|own| own.answers_to(name) && own.takes(0));
        found.ok_or_else(|| format!("`{class}` has no method `{name}` without parameters"))
    };
    Ok([constructor, method("hasNext")?, method("next")?])
}

/// Such a code may be any bytes, and its declared type says all that the judge would check. So it
/// is reported as null.
pub fn encodes_text(encoder: &Function, signature: &Signature) -> bool {
    signature.returns == Type::String && encoder.returns.kind == Some(Type::String)
}

/// A design class's helpers may have types that no value converts to, and are never operations.
pub fn is_convertible(method: &Function, called: &Method) -> bool {
    let is_known = |own: &Declared, given: &Type| own.kind.is_some() || given.shape().is_some();
    let mut parameters = method.parameters.iter().zip(&called.parameters);
    let is_inferred = method.is_constructor || method.returns.written == "auto";
    parameters.all(|(own, given)| is_known(own, &given.kind))
        && (is_inferred || is_known(&method.returns, &called.returns))
}
