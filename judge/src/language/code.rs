//! A solution's bytes as the text that the site would be given.

use crate::text::decode;

/// A stray byte is nearly always in a comment, where it does no harm.
pub fn text_of(bytes: Vec<u8>) -> String {
    decode(bytes).unwrap_or_else(|bytes| String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))
}

/// leetgo and vscode-leetcode mark the part of a file that they submit. Its lines keep their numbers.
pub fn marked_region(code: String) -> String {
    if !code.contains("@lc code=") {
        return code;
    }
    let start = pattern!(r"(?m)^\W*@lc code=(start|begin)\b.*").find(&code);
    let end = |from| pattern!(r"(?m)^[^\w\n]*@lc code=end\b").find_at(&code, from);
    match start.and_then(|start| Some((start.end(), end(start.end())?.start()))) {
        Some((start, end)) => "\n".repeat(code[..start].matches('\n').count()) + &code[start..end],
        None => code,
    }
}
