//! Searches, comparisons and generations: asking for one, and reading what came of it.

use super::access;
use super::admission::{Accepted, admit, check_code};
use super::api::Api;
use super::caller::Admin;
use super::error::{ApiError, Code as Fault, Reply};
use super::extract::{Body, Path, SmallBody};
use super::limits::{GENERATED_CASES, SEARCH_MS, SPLIT_SOLUTIONS, USUAL_SEARCH_MS};
use super::submissions;
use crate::error::Error;
use crate::server::app::App;
use crate::server::store::{Reader, Report, Submission};
use crate::server::task::{Aim, Analysis, Code, Task, Work};
use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
pub struct Search {
    problem: String,
    #[serde(flatten)]
    code: Code,
    #[serde(flatten)]
    effort: Effort,
}

#[derive(Deserialize)]
pub struct Split {
    problem: String,
    #[serde(flatten)]
    effort: Effort,
}

#[derive(Deserialize)]
struct Effort {
    seed: Option<u64>,
    budget_ms: Option<u64>,
}

#[derive(Deserialize)]
pub struct Comparison {
    submissions: [i64; 2],
}

#[derive(Deserialize)]
pub struct Generation {
    problem: String,
    count: usize,
    reference: Option<Code>,
}

fn task(problem: &str, aim: Aim, entrants: Vec<(String, Code)>, seed: Option<u64>) -> Task {
    let seed = seed.unwrap_or_else(|| rand::random_range(0..1_000_000));
    Task { problem: problem.to_owned(), work: Work::Analysis(Analysis { aim, entrants, seed }) }
}

fn refusal<T>(cause: impl Into<String>, remedy: &str) -> Reply<T> {
    Err(Error::input(cause, remedy).into())
}

impl Effort {
    fn aim(&self) -> Reply<Aim> {
        let budget_ms = self.budget_ms.unwrap_or(USUAL_SEARCH_MS);
        if !SEARCH_MS.contains(&budget_ms) {
            let (least, most) = SEARCH_MS.into_inner();
            return refusal(format!("a search takes {least} to {most} ms"), "change `budget_ms`");
        }
        Ok(Aim::Search { budget_ms })
    }
}

pub async fn search(
    State(api): State<Api>,
    reader: Reader,
    Body(sent): Body<Search>,
) -> Reply<Accepted> {
    let make = move |app: &App, reader: &Reader| {
        let problem = access::problem_for_help(app, reader, &sent.problem)?;
        check_code(app, &sent.code)?;
        let entrants = vec![("solution".to_owned(), sent.code)];
        Ok((task(&problem.summary.name, sent.effort.aim()?, entrants, sent.effort.seed), json!({})))
    };
    admit(&api, reader, make).await
}

pub async fn split(
    State(api): State<Api>,
    _: Admin,
    reader: Reader,
    Body(sent): SmallBody<Split>,
) -> Reply<Accepted> {
    let make = move |app: &App, reader: &Reader| {
        let problem = &access::problem(app, reader, &sent.problem)?.visible;
        let accepted = app.store.latest_accepted(&problem.name, SPLIT_SOLUTIONS)?;
        let named =
            |own: &Submission| (format!("{} #{}", own.summary.user, own.summary.id), own.code());
        let mut entrants = Vec::from_iter(accepted.iter().rev().map(named));
        entrants.retain(|(_, code)| check_code(app, code).is_ok());
        if entrants.len() + usize::from(problem.reference.is_some()) < 2 {
            return refusal("there are too few accepted solutions to split", "wait for more");
        }
        let reply = json!({"solutions": Vec::from_iter(entrants.iter().map(|(name, _)| name))});
        Ok((task(&problem.name, sent.effort.aim()?, entrants, sent.effort.seed), reply))
    };
    admit(&api, reader, make).await
}

pub async fn compare(
    State(api): State<Api>,
    reader: Reader,
    Body(Comparison { submissions: [left, right] }): SmallBody<Comparison>,
) -> Reply<Accepted> {
    let left = submissions::read(&api, left, reader.clone()).await?;
    let right = submissions::read(&api, right, reader.clone()).await?;
    if left.summary.problem != right.summary.problem || left.summary.id == right.summary.id {
        return refusal("these are not two submissions to one problem", "choose two that are");
    }
    let make = move |app: &App, reader: &Reader| {
        let problem = access::problem_for_help(app, reader, &left.summary.problem)?;
        let entrants = [left, right].map(|own| (format!("#{}", own.summary.id), own.code()));
        entrants.iter().try_for_each(|(_, code)| check_code(app, code))?;
        Ok((task(&problem.summary.name, Aim::Comparison, entrants.into(), Some(0)), json!({})))
    };
    admit(&api, reader, make).await
}

pub async fn generate(
    State(api): State<Api>,
    _: Admin,
    reader: Reader,
    Body(Generation { problem, count, reference }): Body<Generation>,
) -> Reply<Accepted> {
    let make = move |app: &App, reader: &Reader| {
        app.catalog.workspace.writable_root()?;
        let problem = &access::problem(app, reader, &problem)?.visible;
        reference.iter().try_for_each(|code| check_code(app, code))?;
        if count > GENERATED_CASES {
            let cause = format!("at most {GENERATED_CASES} cases are generated at once");
            return refusal(cause, "ask for fewer");
        } else if reference.is_some() && problem.reference.is_some() {
            let remedy = "generate the cases with that one";
            return refusal("this problem has a reference solution already", remedy);
        }
        let entrants = Vec::from_iter(reference.map(|code| ("reference".to_owned(), code)));
        // Whoever guessed the seed could make the same hidden cases.
        let seed = rand::random_range(0..1 << f64::MANTISSA_DIGITS);
        Ok((task(&problem.name, Aim::Generation { count }, entrants, Some(seed)), json!({})))
    };
    admit(&api, reader, make).await
}

/// `kind` is as the database names it.
pub fn report(app: &App, kind: &str, id: i64, reader: &Reader) -> Reply<Report> {
    let report = app.store.report(kind, id, &reader.user)?.ok_or_else(|| {
        let cause = format!("there is no {kind} {id} that you may read");
        ApiError::new(Fault::NotFound, cause, "check the number; one is kept for an hour")
    })?;
    access::allow_help(reader, &report.problem).map(|()| report)
}

pub async fn show(
    kind: &'static str,
    State(api): State<Api>,
    reader: Reader,
    Path(id): Path<i64>,
) -> Reply<Json<Value>> {
    api.app
        .with(move |app| {
            let mut reply = json!(report(app, kind, id, &reader)?);
            reply["progress"] = json!(app.live.step(id));
            Ok(Json(reply))
        })
        .await
}
