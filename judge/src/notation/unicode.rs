//! The Unicode encodings that editors and shells save text in.

/// Decodes UTF-8, with or without its byte order mark, and UTF-16 with one.
/// Bytes that are neither come back as the error.
pub fn decode_unicode(mut bytes: Vec<u8>) -> Result<String, Vec<u8>> {
    let read_unit = match bytes[..] {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => {
            if bytes.starts_with("\u{feff}".as_bytes()) {
                bytes.drain(..3);
            }
            return String::from_utf8(bytes).map_err(|error| error.into_bytes());
        }
    };
    let units = bytes[2..].chunks_exact(2).map(|pair| read_unit([pair[0], pair[1]]));
    let text = char::decode_utf16(units).collect::<Result<String, _>>();
    text.ok().filter(|_| bytes.len() % 2 == 0).ok_or(bytes)
}
