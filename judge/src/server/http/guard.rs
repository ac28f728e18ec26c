//! Around every request: keeps other sites' pages out, sets the security headers, and logs.

use super::api::Api;
use super::error::{ApiError, Code, Reply};
use crate::server::log;
use crate::server::settings::Settings;
use crate::text::cut;
use axum::extract::{MatchedPath, Request, State};
use axum::http::header::{HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use futures_util::FutureExt;
use serde_json::json;
use std::net::IpAddr;
use std::panic::AssertUnwindSafe;
use std::str::FromStr;
use std::time::Instant;

/// Chromium itself sets a `style` attribute when a selection in the editor is typed over.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    style-src-attr 'unsafe-inline'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; \
    form-action 'self'; frame-ancestors 'none'";
const HEADERS: [(&str, &str); 6] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub async fn around(State(api): State<Api>, request: Request, next: Next) -> Response {
    let (started, settings) = (Instant::now(), &api.app.settings);
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let route = request.extensions().get::<MatchedPath>().cloned();
    let mut response = match check(request.headers(), settings) {
        Ok(()) => AssertUnwindSafe(next.run(request))
            .catch_unwind()
            .await
            .unwrap_or_else(|_| ApiError::internal("a route crashed").into_response()),
        Err(refusal) => refusal.into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    let (status, took) = (response.status().as_u16(), started.elapsed());
    api.app.metrics.count_request(route.as_ref().map_or("/", MatchedPath::as_str), status, took);
    if settings.logs_every_request || status >= 400 {
        let (method, path, ms) = (method.as_str(), cut(uri.path(), 200), took.as_millis() as u64);
        log::info("request", json!({"method": method, "path": path, "status": status, "ms": ms}));
    }
    response
}

fn check(headers: &HeaderMap, settings: &Settings) -> Reply<()> {
    let text = |value: &HeaderValue| String::from_utf8_lossy(value.as_bytes()).to_lowercase();
    let host = headers.get(HOST).map(text).unwrap_or_default();
    // Only a script can leave the header out.
    if headers.contains_key(HOST) && !is_own_host(&host, settings) {
        let remedy = "open it as localhost, or start it with --public-url";
        return Err(ApiError::new(Code::Forbidden, "the Host header is not this server's", remedy));
    }
    let is_own = |origin: String| {
        settings.public_url.as_ref().is_some_and(|public| public.origin == origin)
            || origin.strip_prefix("http://") == Some(&host) && !is_public_name(&host, settings)
    };
    if !headers.get_all(ORIGIN).iter().map(text).all(is_own) {
        let remedy = "use this server's own page; behind a proxy, start it with --public-url";
        return Err(ApiError::new(Code::Forbidden, "the request comes from another site", remedy));
    }
    Ok(())
}

fn is_public_name(host: &str, settings: &Settings) -> bool {
    settings.public_url.as_ref().is_some_and(|public| public.host == host)
}

/// Another site can point its own name at this machine, which is harmless only where the page
/// would then have to log in.
fn is_own_host(host: &str, settings: &Settings) -> bool {
    let Some(authority) = Authority::from_str(host).ok().filter(|_| !host.contains('@')) else {
        return false;
    };
    let name = authority.host();
    let address = name.trim_matches(['[', ']']).parse::<IpAddr>().ok();
    let is_loopback = name == "localhost" || address.is_some_and(|address| address.is_loopback());
    match &settings.public_url {
        Some(public) => name == public.host || is_loopback || address.is_some(),
        None => is_loopback || settings.has_accounts,
    }
}
