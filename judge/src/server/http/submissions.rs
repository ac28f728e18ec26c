//! Submitting and running code, and reading what came of it.

use super::access;
use super::admission::{Accepted, admit, check_code};
use super::api::Api;
use super::caller::Admin;
use super::error::{ApiError, Code, Reply};
use super::extract::{Body, Path, Query, SmallBody};
use super::limits::{INPUT_BYTES, INPUTS};
use crate::error::Error;
use crate::problem::Typed;
use crate::server::app::App;
use crate::server::store::{Filter, Reader, Submission};
use crate::server::task::{self, OwnInput, Task, Work};
use crate::server::work::checked_input;
use crate::text::composed;
use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
pub struct Sent {
    problem: String,
    #[serde(flatten)]
    code: task::Code,
    #[serde(default)]
    inputs: Vec<Typed>,
    /// Such an input is left out of the run, and does not refuse it.
    #[serde(default)]
    skip_unreadable: bool,
}

#[derive(Deserialize)]
pub struct Sharing {
    shared: bool,
}

#[derive(Deserialize)]
pub struct Ranked {
    #[serde(default)]
    members: bool,
}

pub async fn submit(
    State(api): State<Api>,
    reader: Reader,
    Body(sent): Body<Sent>,
) -> Reply<Accepted> {
    let make = move |app: &App, reader: &Reader| {
        let problem = access::problem(app, reader, &sent.problem)?.summary.name.clone();
        check_code(app, &sent.code)?;
        Ok((Task { problem, work: Work::Submit(sent.code) }, json!({})))
    };
    admit(&api, reader, make).await
}

pub async fn run(
    State(api): State<Api>,
    reader: Reader,
    Body(sent): Body<Sent>,
) -> Reply<Accepted> {
    check_sizes(&sent.inputs)?;
    admit(&api, reader, move |app, reader| checked_run(app, reader, sent)).await
}

fn check_sizes(inputs: &[Typed]) -> Reply<()> {
    let bytes = |input: &Typed| input.input.len() + input.answer.as_ref().map_or(0, String::len);
    let cause = if inputs.len() > INPUTS {
        format!("a run takes at most {INPUTS} inputs")
    } else if inputs.iter().map(bytes).sum::<usize>() > INPUT_BYTES {
        format!("the inputs and answers are larger than {} KiB together", INPUT_BYTES >> 10)
    } else {
        return Ok(());
    };
    Err(ApiError::new(Code::TooLarge, cause, "send less"))
}

fn checked_run(app: &App, reader: &Reader, sent: Sent) -> Reply<(Task, Value)> {
    let problem = &access::problem(app, reader, &sent.problem)?.visible;
    check_code(app, &sent.code)?;
    if sent.inputs.is_empty() && problem.cases.is_empty() {
        return Err(Error::input("this problem has no examples", "add an input, or submit").into());
    }
    let is_withheld = reader.mock_with(&problem.name).is_some();
    let (mut inputs, mut refused) = (Vec::new(), Vec::new());
    for (index, typed) in sent.inputs.into_iter().enumerate() {
        inputs.push(match checked_input(&typed, index, problem) {
            Ok(typed) => OwnInput { typed, refusal: None, is_withheld },
            Err(error) if sent.skip_unreadable => {
                let line = error.line.map(|line| format!("line {line}: ")).unwrap_or_default();
                let refusal = Some(line + &Error { file: None, ..error.clone() }.sentence());
                refused.push(ApiError::from(error).body());
                OwnInput { typed, refusal, is_withheld }
            }
            Err(error) => return Err(error.into()),
        });
    }
    let task = Task { problem: problem.name.clone(), work: Work::Run(sent.code, inputs) };
    Ok((task, json!({"refused": refused})))
}

pub async fn list(
    State(api): State<Api>,
    reader: Reader,
    Query(mut filter): Query<Filter>,
) -> Reply<Json<Value>> {
    filter.problem = filter.problem.map(composed);
    filter.user = filter.user.map(composed);
    let history = api.with_store(move |store| store.history(&filter, &reader)).await?;
    Ok(Json(json!({"submissions": history})))
}

fn not_found(id: i64) -> ApiError {
    let cause = format!("there is no submission {id} that you may read");
    ApiError::new(Code::NotFound, cause, "check the number; a run is kept for an hour")
}

pub async fn read(api: &Api, id: i64, reader: Reader) -> Reply<Submission> {
    api.with_store(move |store| store.submission(id, &reader)).await?.ok_or_else(|| not_found(id))
}

pub async fn show(
    State(api): State<Api>,
    reader: Reader,
    Path(id): Path<i64>,
) -> Reply<Json<Submission>> {
    read(&api, id, reader).await.map(Json)
}

pub async fn share(
    State(api): State<Api>,
    _: Admin,
    Path(id): Path<i64>,
    Body(Sharing { shared }): SmallBody<Sharing>,
) -> Reply<StatusCode> {
    let exists = api.with_store(move |store| store.share(id, shared)).await?;
    exists.then_some(StatusCode::NO_CONTENT).ok_or_else(|| not_found(id))
}

pub async fn ranking(
    State(api): State<Api>,
    reader: Reader,
    Query(Ranked { members }): Query<Ranked>,
) -> Reply<Json<Value>> {
    api.app
        .with(move |app| {
            let problems = access::problem_names(app, &reader)?;
            Ok(Json(json!({"ranking": app.store.ranking(&problems, members)?})))
        })
        .await
}
