//! `judge new` and `judge add`.

#[path = "../support/mod.rs"]
mod support;

mod add;
mod pages;
mod samples;
mod statements;

use support::{Output, Workspace};

/// Runs a command with a text on its standard input.
fn paste(workspace: &Workspace, arguments: &[&str], text: impl AsRef<[u8]>) -> Output {
    Output::of(workspace.command(arguments), text.as_ref())
}

/// A workspace whose problem `p` was made from a page.
#[track_caller]
fn from_page(page: impl AsRef<[u8]>) -> Workspace {
    let workspace = Workspace::empty();
    let output = paste(&workspace, &["new", "p", "--from", "-"], page);
    assert_eq!(output.code, 0, "{output:?}");
    workspace
}

/// The inputs and answers of `p`'s visible cases, without their last line breaks.
fn stored(workspace: &Workspace) -> Vec<(String, String)> {
    let file = |number, extension| format!("cases/p/visible/{number}.{extension}");
    let text = |name: String| workspace.read(&name).trim_end_matches('\n').to_owned();
    let numbers = (1..).take_while(|number| workspace.path(&file(*number, "in")).exists());
    numbers.map(|number| (text(file(number, "in")), text(file(number, "out")))).collect()
}

#[track_caller]
fn assert_cases(workspace: &Workspace, expected: &[(&str, &str)], context: &str) {
    let stored = stored(workspace);
    let stored: Vec<(&str, &str)> = stored.iter().map(|(a, b)| (a.as_str(), b.as_str())).collect();
    assert_eq!(stored, expected, "from:\n{context}");
}
