//! The web judge: `judge serve`, and the workers that can grade for it.
//!
//! ```text
//! http ──▶ store ──▶ local ─────────────────────────────────▶ work ──▶ grade
//!  ▲        ▲  └───▶ nats::dispatch ──▶ JetStream ──▶ worker ──┘
//!  └─ live ─┴─────── nats::collect ◀─── JetStream ◀─────┘
//! ```
//!
//! The database alone says what is queued and what is done, so any other part may die at any time.

mod app;
mod authoring;
mod catalog;
mod editorial;
mod http;
mod lanes;
mod live;
mod local;
mod log;
mod metrics;
mod nats;
pub mod passwords;
pub mod scoreboard;
mod settings;
mod stamp;
mod statement;
mod stop;
pub mod store;
mod task;
mod threads;
mod work;

use crate::error::{Error, Result};
use crate::grade::Grader;
use crate::problem::Workspace;
use crate::text::Reveal;
use app::App;
use serde_json::json;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;
use store::Store;

pub use nats::{address::Address, run_worker};
pub use settings::{PublicUrl, Settings};

/// Serves until SIGINT or SIGTERM. `announce` gets the address once it accepts connections.
pub fn serve(
    settings: Settings,
    workspace: Workspace,
    mut grader: Grader,
    announce: impl FnOnce(SocketAddr),
) -> Result<()> {
    if settings.has_accounts {
        settings::require_isolation(&grader, "a server with accounts")?;
    }
    settings.data.create()?;
    let _lock = settings.data.lock()?;
    grader.host.hide(&settings.data.path);
    grader.reveal = Reveal::STRICT;
    let app = Arc::new(open(settings, workspace, &grader)?);
    let (listener, address) = listen(app.settings.listen)?;
    let failed = |error| app.store.failure(error);

    let runtime = threads::runtime()?;
    let slots = match &app.settings.nats {
        Some(address) => runtime.block_on(nats::attach(&app, address)).map(|()| None)?,
        None => Some(local::Slots::start(&app, grader.clone()).map_err(failed)?),
    };
    // Finding the toolchains takes a moment, which the first visitor need not wait for.
    let early = Arc::clone(&app);
    runtime.spawn_blocking(move || early.gradable_languages().count());
    announce(address);
    let fields = json!({
        "version": env!("CARGO_PKG_VERSION"),
        "address": address,
        "accounts": app.settings.has_accounts,
        "isolation": grader.host.likely_level(),
        "data": app.settings.data.path.to_string_lossy(),
    });
    log::info("listening", fields);
    let served = runtime.block_on(http::serve(&app, listener));
    runtime.shutdown_timeout(Duration::from_secs(1));
    served.map_err(|error| Error::judge(format!("serving: {error}")))?;
    slots
        .map_or(Ok(()), local::Slots::stop)
        .and_then(|()| app.store.checkpoint())
        .map_err(failed)?;
    log::info("stopped", json!({}));
    log::flush();
    Ok(())
}

fn open(settings: Settings, workspace: Workspace, grader: &Grader) -> Result<App> {
    let stop = stop::Stop::on_signals()?;
    let store = Store::open(&settings.data)?;
    let accounts = store.accounts().map_err(|error| store.failure(error))?;
    if settings.has_accounts && !accounts.iter().any(|account| account.user.admin) {
        let message = "a server that others can reach needs accounts, and there is no admin yet";
        let remedy = "make one with `judge admin add-user NAME --admin`, with the same --data";
        return Err(Error::input(message, remedy));
    }
    Ok(App {
        settings,
        store,
        catalog: catalog::Catalog::new(workspace),
        languages: Arc::clone(&grader.languages),
        cache: grader.host.cache.clone(),
        site: grader.site,
        stop,
        live: Default::default(),
        metrics: metrics::Metrics::new().expect("the metrics' names are valid"),
        bell: Default::default(),
        nats: Default::default(),
    })
}

fn listen(address: SocketAddr) -> Result<(TcpListener, SocketAddr)> {
    let bound = TcpListener::bind(address).and_then(|listener| {
        listener.set_nonblocking(true)?;
        listener.local_addr().map(|address| (listener, address))
    });
    bound.map_err(|error| {
        let remedy = "choose another address or port with --listen";
        Error::input(format!("cannot listen on {address}: {error}"), remedy)
    })
}
