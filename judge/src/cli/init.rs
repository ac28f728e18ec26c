//! `judge init`.

use super::options::Options;
use crate::error::{Exit, Result, shown_path};
use crate::problem::write_bundled;
use crate::report::{self, Format};
use crate::text::{escape, plural};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write it [default: the current folder]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
}

pub fn run(args: &Args, options: &Options) -> Result<Exit> {
    let root: PathBuf = options.directory.iter().chain(&args.folder).collect();
    let written = write_bundled(&root)?;
    let is_here = root.as_os_str().is_empty();
    let place = if is_here { ".".to_owned() } else { shown_path(&root) };
    if options.format() == Format::Json {
        report::print_json(true, &serde_json::json!({"path": place, "written": written}));
    } else {
        let (files, next) = (plural(written, "file"), if is_here { "here" } else { "there" });
        report::print(&format!(
            "Wrote {files} to {}/. Run `judge` {next} to grade every solution.\n",
            escape(place.trim_end_matches('/'))
        ));
    }
    Ok(Exit::Success)
}
