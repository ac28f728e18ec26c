//! The one way from a problem's name to the problem, which holds to the mock tests.

use super::error::{ApiError, Code, Reply};
use crate::error::suggest;
use crate::server::app::App;
use crate::server::catalog::{Lack, Loaded, Unusable};
use crate::server::store::Reader;
use crate::text::{composed, cut};
use std::sync::Arc;

pub fn problem_names(app: &App, reader: &Reader) -> Reply<Vec<String>> {
    let names = app.catalog.workspace.problem_names().map_err(ApiError::internal)?;
    Ok(names.into_iter().filter(|name| reader.sees(name)).collect())
}

pub fn problem(app: &App, reader: &Reader, name: &str) -> Reply<Arc<Loaded>> {
    let name = composed(name);
    let loaded = if reader.sees(&name) { app.catalog.load(&name) } else { Err(Unusable::Missing) };
    let unavailable = |cause, remedy| ApiError::new(Code::Unavailable, cause, remedy);
    Err(match loaded {
        Ok(loaded) => return Ok(loaded),
        Err(Unusable::Missing) => {
            let name = cut(&name, 200);
            let remedy = suggest(&name, problem_names(app, reader)?.iter().map(String::as_str));
            ApiError::new(Code::NotFound, format!("no problem is named `{name}`"), remedy)
        }
        Err(Unusable::Unlisted(error)) => ApiError::internal(error),
        Err(Unusable::Lacking { lack: Lack::NoCases, .. }) => {
            unavailable("this problem has no cases yet", "add some with `judge add`")
        }
        Err(Unusable::Lacking { lack: Lack::Unsound, .. }) => unavailable(
            "this problem's files are unsound",
            "the server's log says why, and so does `judge check`",
        ),
    })
}

/// For an editorial, a search or a comparison.
pub fn problem_for_help(app: &App, reader: &Reader, name: &str) -> Reply<Arc<Loaded>> {
    let loaded = problem(app, reader, name)?;
    allow_help(reader, &loaded.summary.name).map(|()| loaded)
}

pub fn allow_help(reader: &Reader, problem: &str) -> Reply<()> {
    if reader.sees(problem) && reader.mock_with(problem).is_none() {
        return Ok(());
    }
    Err(ApiError::new(
        Code::Forbidden,
        "a mock test has closed this",
        "come back when it has ended",
    ))
}
