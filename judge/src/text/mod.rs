//! Users' files and text: reading, writing, naming and quoting them.

mod content;
mod draft;
mod files;
mod guarded;
mod names;
mod shown;
mod toml_file;

pub use content::{Blob, Content, clean};
pub use draft::{DraftFile, draft_folder, sweep};
pub use files::{
    MAX_FILE_BYTES, check_size, decode, read_bytes, read_text, write_error, write_new, write_over,
};
pub use guarded::{Guarded, Reveal};
pub use names::{composed, fold_name, hyphenated, is_stray, natural_order};
#[cfg(feature = "server")]
pub use shown::is_cut_short;
pub use shown::{cut, escape, lossless, plural};
pub use toml_file::parse_toml;
