//! Problems, as far as a user may see them.

use super::api::Api;
use super::error::{ApiError, Reply};
use super::extract::Path;
use crate::language::Known;
use crate::problem::{Case, Problem, Signature};
use crate::server::app::App;
use crate::server::catalog::{Loaded, Summary};
use crate::server::statement;
use crate::server::store::User;
use crate::text::{Content, Guarded, Reveal, lossless, read_text};
use axum::Json;
use axum::extract::State;
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::HashMap;

/// An example's input and answer are each cut to this.
const EXAMPLE_BYTES: u64 = 64 << 10;

#[derive(Serialize)]
struct Marked {
    #[serde(flatten)]
    summary: Summary,
    solved: bool,
    attempted: bool,
}

#[derive(Serialize)]
pub struct Shown {
    #[serde(flatten)]
    marked: Marked,
    statement: String,
    statement_html: String,
    signature: Option<String>,
    parameters: Vec<String>,
    time_limit_ms: u64,
    memory_limit_kib: u64,
    hints: Vec<String>,
    has_reference: bool,
    examples: Vec<Value>,
    languages: Vec<Value>,
}

fn mark(summary: Summary, attempts: &HashMap<String, bool>) -> Marked {
    let attempt = attempts.get(&summary.name);
    Marked { summary, solved: attempt == Some(&true), attempted: attempt.is_some() }
}

pub async fn list(State(api): State<Api>, user: User) -> Reply<Json<Value>> {
    api.app
        .with(move |app| {
            let attempts = app.store.attempts(&user.name)?;
            let summaries = app.catalog.summaries().map_err(ApiError::internal)?;
            let marked: Vec<_> = summaries.into_iter().map(|each| mark(each, &attempts)).collect();
            Ok(Json(json!({"problems": marked})))
        })
        .await
}

pub async fn show(
    State(api): State<Api>,
    user: User,
    Path(name): Path<String>,
) -> Reply<Json<Shown>> {
    api.app.with(move |app| shown(app, &*app.catalog.load(&name)?, &user).map(Json)).await
}

fn shown(app: &App, loaded: &Loaded, user: &User) -> Reply<Shown> {
    let problem = &loaded.visible;
    let signature = problem.signature();
    let statement = statement_of(problem)?;
    let examples: std::io::Result<_> = problem.cases.iter().map(example).collect();
    Ok(Shown {
        marked: mark(loaded.summary.clone(), &app.store.attempts(&user.name)?),
        statement_html: statement::to_html(&statement, &loaded.summary.title)
            + &statement::missing_constraints(&statement, &problem.constraints.statements),
        statement,
        signature: signature.map(Signature::to_string),
        parameters: signature.iter().flat_map(|known| known.names()).map(str::to_owned).collect(),
        time_limit_ms: problem.limits.time.as_millis() as u64,
        memory_limit_kib: problem.limits.memory >> 10,
        hints: problem.hints.clone(),
        has_reference: app.catalog.reference(problem).is_some(),
        examples: examples.map_err(ApiError::internal)?,
        languages: app.gradable_languages().map(|known| language(known, signature)).collect(),
    })
}

fn statement_of(problem: &Problem) -> Reply<String> {
    let path = problem.folder.join("statement.md");
    if path.is_file() { read_text(&path).map_err(ApiError::internal) } else { Ok(String::new()) }
}

fn example(case: &Case) -> std::io::Result<Value> {
    let start = |content: &Guarded<Content>| -> std::io::Result<_> {
        let blob = content.shown(Reveal::NO).ok_or(std::io::ErrorKind::NotFound)?.open()?;
        Ok((lossless(&blob.slice(0, EXAMPLE_BYTES)?), blob.len() > EXAMPLE_BYTES))
    };
    let ((input, is_input_cut), (answer, is_answer_cut)) =
        (start(&case.input)?, start(&case.answer)?);
    let cut = is_input_cut || is_answer_cut;
    Ok(json!({"name": case.name, "input": input, "answer": answer, "cut": cut}))
}

fn language(known: &Known, signature: Option<&Signature>) -> Value {
    let starter = known.built_in.map(|language| crate::language::starter(language, signature));
    json!({"name": known.name, "starter": starter.unwrap_or_default()})
}
