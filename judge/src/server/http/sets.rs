//! Problem sets and their tables.

use super::api::Api;
use super::caller::Admin;
use super::error::{ApiError, Code, Reply};
use super::extract::{Body, Path};
use crate::server::app::App;
use crate::server::scoreboard::{self, Row};
use crate::server::store::{Phase, Plan, Reader, Set, now_ms};
use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;
use serde::Serialize;
use serde_json::{Value, json};

/// A set as one user may see it.
#[derive(Serialize)]
struct Shown {
    #[serde(flatten)]
    set: Set,
    phase: Phase,
    /// With those that are not shown.
    problem_count: usize,
}

impl Shown {
    fn new(mut set: Set, reader: &Reader) -> Shown {
        let (phase, problem_count) = (set.plan.phase(), set.plan.problems.len());
        let is_open = reader.user.admin || phase != Phase::Upcoming;
        set.plan.problems.retain(|problem| is_open && reader.sees(problem));
        Shown { set, phase, problem_count }
    }
}

fn not_found(id: i64) -> ApiError {
    ApiError::new(Code::NotFound, format!("there is no set {id}"), "check the number")
}

pub fn find(app: &App, id: i64) -> Reply<Set> {
    app.store.set(id)?.ok_or_else(|| not_found(id))
}

fn table(app: &App, id: i64, reader: &Reader) -> Reply<(Shown, Vec<Row>)> {
    let shown = Shown::new(find(app, id)?, reader);
    let mut rows = scoreboard::rows(&app.store, &shown.set.plan)?;
    let accepted = rows.iter().flat_map(|row| &row.cells).filter_map(|cell| cell.submission);
    let readable = app.store.readable_among(&Vec::from_iter(accepted), reader)?;
    for cell in rows.iter_mut().flat_map(|row| &mut row.cells) {
        cell.submission.take_if(|id| !readable.contains(id));
    }
    Ok((shown, rows))
}

pub async fn list(State(api): State<Api>, reader: Reader) -> Reply<Json<Value>> {
    let sets = api.with_store(|store| store.sets()).await?;
    let sets = Vec::from_iter(sets.into_iter().map(|set| Shown::new(set, &reader)));
    Ok(Json(json!({"sets": sets, "now_ms": now_ms()})))
}

pub async fn show(
    State(api): State<Api>,
    reader: Reader,
    Path(id): Path<i64>,
) -> Reply<Json<Value>> {
    let (set, rows) = api.app.with(move |app| table(app, id, &reader)).await?;
    Ok(Json(json!({"set": set, "rows": rows, "now_ms": now_ms()})))
}

pub async fn export(
    State(api): State<Api>,
    reader: Reader,
    Path(id): Path<i64>,
) -> Reply<impl IntoResponse> {
    let (shown, rows) = api.app.with(move |app| table(app, id, &reader)).await?;
    let headers = [
        (CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
        (CONTENT_DISPOSITION, format!("attachment; filename=\"set-{id}.csv\"")),
    ];
    Ok((headers, scoreboard::spreadsheet(&shown.set.plan, &rows)))
}

/// A set may keep a problem whose folder has gone.
fn save(app: &App, id: Option<i64>, plan: Plan) -> Reply<i64> {
    let mut known = app.catalog.workspace.problem_names().map_err(ApiError::internal)?;
    known.extend(
        id.map(|id| find(app, id)).transpose()?.into_iter().flat_map(|set| set.plan.problems),
    );
    Ok(app.store.save_set(id, &plan.checked(&known)?)?)
}

pub async fn add(
    State(api): State<Api>,
    _: Admin,
    Body(plan): Body<Plan>,
) -> Reply<(StatusCode, Json<Value>)> {
    let id = api.app.with(move |app| save(app, None, plan)).await?;
    Ok((StatusCode::CREATED, Json(json!({"id": id}))))
}

pub async fn change(
    State(api): State<Api>,
    _: Admin,
    Path(id): Path<i64>,
    Body(plan): Body<Plan>,
) -> Reply<StatusCode> {
    api.app.with(move |app| save(app, Some(id), plan)).await.map(|_| StatusCode::NO_CONTENT)
}

pub async fn remove(State(api): State<Api>, _: Admin, Path(id): Path<i64>) -> Reply<StatusCode> {
    let existed = api.with_store(move |store| store.remove_set(id)).await?;
    existed.then_some(StatusCode::NO_CONTENT).ok_or_else(|| not_found(id))
}
