//! Takes what is not the user's out of `javac`'s messages and the JVM's stack traces.

use super::source::IMPORTS;

const DRIVER_FRAMES: [&str; 4] =
    ["judge.", "jdk.internal.reflect.", "java.lang.reflect.", "java.lang.Class.forName"];

pub fn tidy(messages: &str) -> String {
    let mut tidied = String::new();
    let mut lines = messages.split_inclusive('\n').filter(|line| !is_noise(line)).peekable();
    while let Some(line) = lines.next() {
        if let Some((before, after)) = line.split_once(IMPORTS) {
            // The compiler quotes the line, and points into it from the next.
            tidied.extend([before, after]);
            let caret = lines.next_if(|next| next.trim() == "^").unwrap_or_default();
            tidied += caret.strip_prefix(&" ".repeat(IMPORTS.len())).unwrap_or(caret);
            continue;
        }
        tidied += line;
        if line.starts_with("\tat ") {
            match std::iter::from_fn(|| lines.next_if_eq(&line)).count() {
                repeats @ 0..3 => tidied += &line.repeat(repeats),
                _ => tidied += "\t... and so on\n",
            }
        }
    }
    tidied
}

fn is_noise(line: &str) -> bool {
    match line.strip_prefix("\tat ") {
        Some(frame) => {
            let frame = frame.trim_start_matches("java.base/");
            DRIVER_FRAMES.iter().any(|start| frame.starts_with(start))
        }
        None => {
            line.starts_with("\t... ") && line.ends_with(" more\n")
                || line.starts_with("Note: ") && (line.contains("-X") || line.contains(" uses "))
        }
    }
}
