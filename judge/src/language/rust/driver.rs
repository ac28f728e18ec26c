//! The code that calls a Rust solution. It is included after the user's, in their module.

use super::CODE_FILE;
use super::outline::SYNTAX;
use crate::language::{Declared, Function, Request, Target, scan};
use crate::problem::{AnswerFrom, Signature};
use crate::text::fold_name;

pub const DRIVER_FILE: &str = "judge_driver.rs";

/// A glob import gives way to the user's own imports and definitions, so it never collides.
const PRELUDE: &str = "
mod judge_prelude {
    pub use judge_runtime::driver::{ListNode, TreeNode};
    pub use std::cell::RefCell;
    pub use std::cmp::{max, min, Ordering, Reverse};
    pub use std::collections::*;
    pub use std::rc::Rc;
    pub use std::{cmp, iter, mem};
    #[derive(Default)]
    pub struct Solution;
}
use judge_prelude::*;
";

pub fn files(request: &Request) -> Result<Vec<(String, Vec<u8>)>, String> {
    let masked = scan::mask(request.code, &SYNTAX);
    let mut code = request.code.to_owned();
    // With --function, the user's own `main` steps aside, under a name of the same length.
    for offset in scan::find_word(&masked, "main")
        .filter(|offset| scan::last_identifier(&masked[..*offset]) == "fn")
    {
        code.replace_range(offset..offset + 4, "_own");
    }
    // After an unclosed brace, the line would only muddle the error.
    if masked.matches('{').count() == masked.matches('}').count() {
        code += &format!("\n\ninclude!({DRIVER_FILE:?});\n");
    }
    let mut prelude = PRELUDE.to_owned();
    // Two glob imports of one name are ambiguous, and this is the one that clashes in practice.
    if masked.contains("atomic::*") {
        prelude = prelude.replace(" Ordering,", "");
    }
    for (node, implement) in [("ListNode", "list_link"), ("TreeNode", "tree_link")] {
        if defines(request, node) && is_passed(request, node) {
            prelude += &format!("judge_runtime::{implement}!({node});\n");
        }
    }
    let body = match request.target {
        Target::Function { signature, entry } => call_function(signature, entry),
        Target::Design { class } => operate(request, class)?,
        Target::Program | Target::RoundTrip { .. } | Target::Iterator { .. } => String::new(),
    };
    let driver = format!(
        "{prelude}fn main() {{
    use judge_runtime::driver as judge;
    let (mut judge_call, mut judge_arguments) = judge::Call::start(&[]);
{body}}}\n"
    );
    Ok(vec![(CODE_FILE.into(), code.into()), (DRIVER_FILE.into(), driver.into())])
}

fn defines(request: &Request, name: &str) -> bool {
    request.outline.classes.iter().any(|class| class == name)
}

/// A struct of that name may be the solution's private helper, with other fields.
fn is_passed(request: &Request, node: &str) -> bool {
    let mentions = |function: &Function| {
        function
            .parameters
            .iter()
            .chain([&function.returns])
            .any(|declared| declared.written.contains(node))
    };
    match request.target {
        Target::Function { entry, .. } => mentions(entry),
        Target::Design { class } => {
            request.outline.methods(class).any(|method| method.is_constructor && mentions(method))
        }
        Target::Program | Target::RoundTrip { .. } | Target::Iterator { .. } => false,
    }
}

/// Statements that take a function's arguments, and the list to call it with.
fn take_arguments(function: &Function, kept: Option<usize>) -> (String, String) {
    let (statements, names): (String, Vec<String>) = (0..function.parameters.len())
        .map(|index| match kept == Some(index) {
            true => (
                format!("    let judge_{index}: &mut _ = judge_arguments.take();\n"),
                format!("&mut *judge_{index}"),
            ),
            false => (
                format!("    let judge_{index} = judge_arguments.take();\n"),
                format!("judge_{index}"),
            ),
        })
        .unzip();
    (statements, names.join(", "))
}

fn call_function(signature: &Signature, entry: &Function) -> String {
    let (kept, answer) = match signature.answer_from {
        AnswerFrom::Argument(index) if entry.parameters[index].written.starts_with('&') => {
            (Some(index), format!("&*judge_{index}"))
        }
        AnswerFrom::Prefix(index) => (Some(index), format!("&(judge_answer, &*judge_{index})")),
        // An argument that was moved in can only come back as the result.
        _ => (None, "&judge_answer".to_owned()),
    };
    let (statements, arguments) = take_arguments(entry, kept);
    let path = match &entry.owner {
        Some(owner) if entry.has_receiver => format!("({owner} {{}})."),
        Some(owner) => format!("{owner}::"),
        None => String::new(),
    };
    format!(
        "{statements}    let judge_answer = judge_call.timed(|| {path}r#{}({arguments}));\n    judge_call.finish({answer});\n",
        entry.name
    )
}

/// Helpers may consume the object or take types that no value converts to, and are never called
/// from outside.
fn is_operation(request: &Request, method: &Function) -> bool {
    let converts = |declared: &Declared| {
        let is_private = |node: &str| defines(request, node) && !is_passed(request, node);
        declared.kind.as_ref().is_some_and(|kind| !is_private(&kind.leaf().to_string()))
    };
    let head = request.code[method.span.clone()].split_once('(');
    method.has_receiver
        && head.is_some_and(|(_, parameters)| parameters.trim_start().starts_with('&'))
        && method.parameters.iter().chain([&method.returns]).all(converts)
}

fn operate(request: &Request, class: &str) -> Result<String, String> {
    let constructor = request.outline.methods(class).find(|method| method.is_constructor);
    let constructor = constructor.ok_or_else(|| format!("`{class}` has no `fn new`; add it"))?;
    let (construct, constructor_arguments) = take_arguments(constructor, None);
    let operations = request.outline.methods(class).filter(|own| is_operation(request, own));
    let arms: String = operations
        .map(|method| {
            let (statements, arguments) = take_arguments(method, None);
            let call = format!("judge_call.timed(|| judge_object.r#{}({arguments}))", method.name);
            format!(
                "    {:?} => {{\n{statements}    judge::ToValue::to_value(&{call})\n    }}\n",
                fold_name(&method.name)
            )
        })
        .collect();
    Ok(format!(
        "    let mut judge_operations = judge_arguments.operations().into_iter();
    let (_, mut judge_arguments) = judge_operations.next().unwrap();
{construct}    let mut judge_object = judge_call.timed(|| {class}::new({constructor_arguments}));
    let mut judge_answers = vec![judge::Value::Null];
    for (judge_name, mut judge_arguments) in judge_operations {{
    judge_answers.push(match judge_name.to_lowercase().replace('_', \"\").as_str() {{
{arms}    _ => judge::fail(&format!(\"`{class}` has no method for `{{judge_name}}`\")),
    }});
    }}
    judge_call.finish(&judge_answers);\n"
    ))
}
