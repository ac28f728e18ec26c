//! `judge worker`.

use super::options::Options;
use crate::error::{Exit, Result};
use crate::server::{self, Address};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The NATS server that `judge serve --nats` uses
    #[arg(long, value_name = "URL")]
    nats: String,
    #[command(flatten)]
    credentials: CredentialsArg,
}

#[derive(clap::Args)]
pub struct CredentialsArg {
    /// A .creds file, or a file with an NKey seed, USER:PASSWORD or a token
    #[arg(long, value_name = "FILE", requires = "nats")]
    nats_credentials: Option<PathBuf>,
}

impl CredentialsArg {
    pub fn address(&self, url: &str) -> Result<Address> {
        Address::new(url, self.nats_credentials.as_deref())
    }
}

pub fn run(args: &Args, options: &Options) -> Result<Exit> {
    options.format_among(&[])?;
    let address = args.credentials.address(&args.nats)?;
    let (_, mut grader) = options.open()?;
    args.credentials.nats_credentials.iter().for_each(|file| grader.host.hide(file));
    server::run_worker(&address, grader).map(|()| Exit::Success)
}
