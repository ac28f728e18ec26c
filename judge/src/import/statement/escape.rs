//! Text as Markdown that shows the same characters.

/// Within a line. A web address becomes a link, since it may be all that is left of an image.
pub fn inline(text: &str) -> String {
    let address = pattern!(r"https?://[\w.~:/?#@!$+,;=%&-]*[\w/]");
    let (mut markdown, mut done) = (String::new(), 0);
    for found in text.contains("://").then(|| address.find_iter(text)).into_iter().flatten() {
        markdown += &format!("{}<{}>", letters(&text[done..found.start()]), found.as_str());
        done = found.end();
    }
    markdown + &letters(&text[done..])
}

/// `a[i] <= 5` needs no backslash, and stays easy to read in the file.
fn letters(text: &str) -> String {
    let mut markdown = String::new();
    for (offset, letter) in text.char_indices() {
        let rest = &text[offset + letter.len_utf8()..];
        let is_markup = match letter {
            '<' => !rest.starts_with(' ') && !rest.starts_with("= "),
            ']' => rest.starts_with(['(', ':']),
            _ => "\\`*_&|~#".contains(letter),
        };
        markdown.extend(is_markup.then_some('\\').into_iter().chain([letter]));
    }
    markdown
}

/// A line of `inline` text, whose start must open no list, quotation or rule.
pub fn line(markdown: &str) -> String {
    let markdown = markdown.trim();
    let rest = markdown.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let number = &markdown[..markdown.len() - rest.len()];
    let opens_block = match number {
        "" => rest.starts_with(['-', '+', '=', '>']),
        _ => {
            rest.starts_with(['.', ')']) && rest[1..].chars().next().is_none_or(char::is_whitespace)
        }
    };
    if opens_block { format!("{number}\\{rest}") } else { markdown.to_owned() }
}

pub fn fenced(text: &str) -> String {
    let longest = text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}\n{text}\n{fence}")
}

pub fn image(description: &str, address: &str) -> String {
    let description = description.split_whitespace().collect::<Vec<_>>().join(" ");
    let description = letters(&description.replace('[', "(").replace(']', ")"));
    let description = if description.is_empty() { "image" } else { &description };
    let scheme = if address.starts_with("//") { "https:" } else { "" };
    let encode = |letter: char| match letter {
        '\n' | '\t' => String::new(),
        ' ' | '<' | '>' | '(' | ')' | '|' | '\\' => format!("%{:02X}", letter as u32),
        _ => letter.to_string(),
    };
    format!("![{description}]({scheme}{})", address.trim().chars().map(encode).collect::<String>())
}
