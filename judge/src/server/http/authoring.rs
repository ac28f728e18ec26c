//! An admin's new problems, and the findings that become cases.

use super::analyses;
use super::api::Api;
use super::caller::Admin;
use super::error::Reply;
use super::extract::{Body, Path, SmallBody};
use super::sets;
use crate::error::Error;
use crate::server::app::App;
use crate::server::authoring::{Pasted, keep_case};
use crate::server::log;
use crate::server::store::{Reader, Regrading};
use crate::text::is_cut_short;
use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
pub struct NewProblem {
    #[serde(flatten)]
    pasted: Pasted,
    /// The set that it joins.
    set: Option<i64>,
}

#[derive(Deserialize)]
pub struct NewCase {
    #[serde(default)]
    hidden: bool,
    /// Whose answer is right, where no reference solution says.
    group: Option<usize>,
    #[serde(default)]
    regrade: bool,
}

pub async fn preview(
    State(api): State<Api>,
    _: Admin,
    Body(pasted): Body<Pasted>,
) -> Reply<Json<Value>> {
    let rehearse = move |app: &App| pasted.rehearse(&app.catalog, &app.cache, app.site);
    Ok(Json(api.app.with(rehearse).await?.document()))
}

pub async fn save(
    State(api): State<Api>,
    Admin(admin): Admin,
    Body(NewProblem { pasted, set }): Body<NewProblem>,
) -> Reply<(StatusCode, Json<Value>)> {
    api.app
        .with(move |app| {
            let problem = pasted.rehearse(&app.catalog, &app.cache, app.site)?;
            if let Some(fault) = problem.fault() {
                return Err(fault.clone().into());
            }
            // In this order, a mock test's problem is never on show.
            if let Some(id) = set {
                let mut plan = sets::find(app, id)?.plan;
                plan.problems.push(problem.name().to_owned());
                app.store.save_set(Some(id), &plan.clone().checked(&plan.problems)?)?;
            }
            problem.save(&app.catalog)?;
            log::info("problem_added", json!({"problem": problem.name(), "user": admin.name}));
            Ok((StatusCode::CREATED, Json(json!({"name": problem.name()}))))
        })
        .await
}

pub async fn keep(
    State(api): State<Api>,
    _: Admin,
    reader: Reader,
    Path(id): Path<i64>,
    Body(case): SmallBody<NewCase>,
) -> Reply<Json<Value>> {
    api.app
        .with(move |app| {
            let search = analyses::report(app, "search", id, &reader)?;
            let texts = finding(&search.result["found"], case.group)?;
            let (name, is_new) = keep_case(&app.catalog, &search.problem, texts, case.hidden)?;
            let problems = std::slice::from_ref(&search.problem);
            let regrade = || app.store.regrade(&Regrading { problems, ..Regrading::default() });
            let queued = case.regrade.then(regrade).transpose()?.unwrap_or(0);
            app.bell.ring();
            Ok(Json(json!({"name": name, "new": is_new, "queued": queued})))
        })
        .await
}

/// Its input and its right answer.
fn finding(found: &Value, group: Option<usize>) -> Result<[&str; 2], Error> {
    let input = found["input"].as_str();
    let input =
        input.ok_or_else(|| Error::input("this search has found nothing", "search again"))?;
    let group = group.map(|index| &found["groups"][index]);
    let has_answer =
        |group: &&Value| ["AC", "WA", "SKIP"].iter().any(|own| group["verdict"] == *own);
    let chosen = group.filter(has_answer).and_then(|group| group["output"].as_str());
    match (found["answer"].as_str(), chosen) {
        (Some(answer), _) => Ok([input, answer]),
        (None, Some(output)) if !is_cut_short(output) => Ok([input, output]),
        (None, Some(_)) => {
            Err(Error::input("that answer was too long to keep", "add a reference solution"))
        }
        (None, None) => {
            Err(Error::input("a case needs its right answer", "choose a group that gave it"))
        }
    }
}
