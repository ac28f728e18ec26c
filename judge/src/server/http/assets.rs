//! The page's files, embedded from `web/`.

use super::error::{ApiError, Code, Reply};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, ETAG, IF_NONE_MATCH};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, include_dir};
use std::borrow::Cow;
use std::path::Path;

static WEB: Dir = include_dir!("$CARGO_MANIFEST_DIR/web");

pub fn no_such_route() -> ApiError {
    ApiError::new(Code::NotFound, "there is nothing at this address", "see /api/openapi.json")
}

pub async fn serve(method: Method, uri: Uri, headers: HeaderMap) -> Reply<Response> {
    let path = if uri.path() == "/" { "index.html" } else { uri.path().trim_start_matches('/') };
    let is_read = matches!(method, Method::GET | Method::HEAD);
    let content = read(path).filter(|_| is_read).ok_or_else(no_such_route)?;
    let tag = format!("\"{}\"", &blake3::hash(&content).to_hex()[..24]);
    let described = [(ETAG, tag.as_str()), (CACHE_CONTROL, "no-cache")];
    // A proxy that compresses the file marks the tag as weak.
    if headers.get(IF_NONE_MATCH).is_some_and(|known| known.as_bytes().ends_with(tag.as_bytes())) {
        return Ok((StatusCode::NOT_MODIFIED, described).into_response());
    }
    Ok((described, [(CONTENT_TYPE, media_type(path))], content).into_response())
}

/// A debug build that runs in a checkout serves the files there, so that edits need no rebuild.
fn read(path: &str) -> Option<Cow<'static, [u8]>> {
    if cfg!(debug_assertions)
        && !path.contains("..")
        && let Ok(edited) = std::fs::read(Path::new("judge/web").join(path))
    {
        return Some(edited.into());
    }
    WEB.get_file(path).map(|file| file.contents().into())
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    }
}
