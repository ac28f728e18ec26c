//! The routes. `openapi.json` describes them.

mod access;
mod accounts;
mod admission;
mod analyses;
mod api;
mod assets;
mod authoring;
mod caller;
mod connections;
mod error;
mod events;
mod extract;
mod guard;
mod limits;
mod problems;
mod sets;
mod submissions;
mod users;

use super::app::App;
use api::Api;
use async_nats::connection::State::Connected;
use axum::extract::State;
use axum::http::header::CONTENT_TYPE;
use axum::response::IntoResponse;
use axum::routing::{MethodRouter, delete, get, post, put};
use axum::{Json, Router, middleware};
use caller::Admin;
use error::{ApiError, Code, Reply};
use serde_json::json;
use std::net::TcpListener;
use std::sync::Arc;

const OPENAPI: &str = include_str!("../openapi.json");

/// Until the server is asked to stop.
pub async fn serve(app: &Arc<App>, listener: TcpListener) -> std::io::Result<()> {
    let api = Api { app: Arc::clone(app), limits: Arc::default() };
    let routes = routes().into_iter();
    let router = routes
        .fold(Router::new(), |router, (path, methods)| router.route(path, methods))
        .method_not_allowed_fallback(async || {
            let remedy = "the Allow header lists its methods";
            ApiError::new(Code::MethodNotAllowed, "this route does not take that method", remedy)
        })
        .fallback(assets::serve)
        .layer(middleware::from_fn_with_state(api.clone(), guard::around))
        .with_state(api);
    tokio::select! {
        ended = connections::accept(listener, router) => ended,
        () = app.stop.asked() => Ok(()),
    }
}

fn routes() -> Vec<(&'static str, MethodRouter<Api>)> {
    let report = |kind| get(move |api, reader, id| analyses::show(kind, api, reader, id));
    vec![
        ("/healthz", get(async || Json(json!({"ok": true})))),
        ("/metrics", get(metrics)),
        ("/api/openapi.json", get(async || ([(CONTENT_TYPE, "application/json")], OPENAPI))),
        ("/api/me", get(accounts::me)),
        ("/api/login", post(accounts::login)),
        ("/api/logout", post(accounts::logout)),
        ("/api/password", post(accounts::change_password)),
        ("/api/tokens", get(accounts::tokens).post(accounts::add_token)),
        ("/api/tokens/{id}", delete(accounts::revoke_token)),
        ("/api/users", get(users::list).post(users::add)),
        ("/api/users/{name}/password", post(users::reset_password).delete(users::disable)),
        ("/api/users/{name}/admin", put(users::set_role)),
        ("/api/problems", get(problems::list).post(authoring::save)),
        ("/api/problems/{problem}", get(problems::show)),
        ("/api/problems/{problem}/editorial", get(problems::editorial)),
        ("/api/previews", post(authoring::preview)),
        ("/api/runs", post(submissions::run)),
        ("/api/submissions", get(submissions::list).post(submissions::submit)),
        ("/api/submissions/{id}", get(submissions::show)),
        ("/api/submissions/{id}/events", get(events::follow)),
        ("/api/submissions/{id}/shared", put(submissions::share)),
        ("/api/searches", post(analyses::search)),
        ("/api/searches/{id}", report("search")),
        ("/api/searches/{id}/case", post(authoring::keep)),
        ("/api/splits", post(analyses::split)),
        ("/api/comparisons", post(analyses::compare)),
        ("/api/comparisons/{id}", report("comparison")),
        ("/api/generations", post(analyses::generate)),
        ("/api/generations/{id}", report("generation")),
        ("/api/sets", get(sets::list).post(sets::add)),
        ("/api/sets/{id}", get(sets::show).put(sets::change).delete(sets::remove)),
        ("/api/sets/{id}/csv", get(sets::export)),
        ("/api/ranking", get(submissions::ranking)),
    ]
}

async fn metrics(State(api): State<Api>, _: Admin) -> Reply<impl IntoResponse> {
    let backlog = api.with_store(|store| store.backlog()).await?;
    let has_nats = api.app.nats.get().map(|client| client.connection_state() == Connected);
    let page = api.app.metrics.render(&backlog, has_nats).map_err(ApiError::internal)?;
    Ok(([(CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], page))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    /// The methods and replies are checked against a running server, in `tests/server`.
    #[test]
    fn the_description_has_exactly_the_routed_paths() {
        let description: serde_json::Value = serde_json::from_str(super::OPENAPI).unwrap();
        let described = description["paths"].as_object().unwrap().keys().map(String::as_str);
        let routed: BTreeSet<&str> = super::routes().iter().map(|(path, _)| *path).collect();
        assert_eq!(described.collect::<BTreeSet<_>>(), routed);
    }
}
