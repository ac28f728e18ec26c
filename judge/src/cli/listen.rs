//! `judge listen`.

use super::options::Options;
use crate::cache::Cache;
use crate::companion::{Listener, Received, USUAL_PORTS};
use crate::error::{Exit, Result, shown_path};
use crate::report::style::one_line;
use crate::report::{Format, print, print_error, print_json, print_note, print_warning};
use crate::text::plural;
use std::path::Path;

#[derive(clap::Args)]
pub struct Args {
    /// The port on loopback [default: the first free one of 27121, 10043, 10045 and 10042]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
}

pub fn run(args: &Args, options: &Options) -> Result<Exit> {
    let format = options.format_among(&[])?;
    let workspace = options.workspace(&Cache::open()?)?;
    // As for a new problem, a folder becomes a workspace by getting its first one.
    let root = &workspace.settings_folder;
    let listener = Listener::bind(&args.port.map_or(USUAL_PORTS.to_vec(), |port| vec![port]))?;
    print_note(&format!(
        "Listening for Competitive Companion on 127.0.0.1:{}; problems go to {}/. Ctrl-C stops.",
        listener.port,
        shown_path(&root.join("cases"))
    ));
    listener.serve(root, &|outcome| match outcome {
        Ok(received) => tell(received, root, format),
        Err(error) => print_error(error),
    });
    Ok(Exit::Success)
}

fn tell(received: &Received, root: &Path, format: Format) {
    let Received { problem, created, cases, warnings } = received;
    let folder = one_line(&shown_path(&root.join("cases").join(problem)));
    if format == Format::Json {
        print_json(true, received);
    } else if *created {
        let cases = plural(*cases, "case");
        print(&format!("created {folder}/ with {cases}; next: judge submit {problem} FILE\n"));
    } else {
        print(&format!("{folder}/ already holds this problem, and was left as it is\n"));
    }
    warnings.iter().for_each(|warning| print_warning(&format!("{problem}: {warning}")));
}
