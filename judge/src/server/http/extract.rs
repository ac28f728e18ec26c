//! A request's body, path and query. Unlike axum's own extractors, these fail with JSON.

use super::error::{ApiError, Code, Reply};
use super::limits::BODY_BYTES;
use crate::text::cut;
use axum::body::HttpBody;
use axum::extract::{self, FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use futures_util::StreamExt;
use serde::de::DeserializeOwned;
use std::time::Duration;

const BODY_PATIENCE: Duration = Duration::from_secs(60);

/// JSON of at most `LIMIT` bytes, whatever its Content-Type: `guard` stops other sites' forms.
pub struct Body<T, const LIMIT: usize = BODY_BYTES>(pub T);
/// For routes that take no code, some of which need no login.
pub type SmallBody<T> = Body<T, 8192>;
pub struct Path<T>(pub T);
pub struct Query<T>(pub T);

fn malformed(cause: String) -> ApiError {
    ApiError::new(Code::BadRequest, cut(&cause, 400), "see /api/openapi.json")
}

async fn read(body: axum::body::Body, limit: usize) -> Reply<Vec<u8>> {
    let too_large = || {
        let cause = format!("the request is larger than {} KiB", limit >> 10);
        ApiError::new(Code::TooLarge, cause, "send less")
    };
    if body.size_hint().lower() > limit as u64 {
        return Err(too_large());
    }
    let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::new());
    while let Some(chunk) = chunks.next().await {
        bytes.extend(chunk.map_err(|error| malformed(format!("the body broke off: {error}")))?);
        if bytes.len() > limit {
            return Err(too_large());
        }
    }
    Ok(bytes)
}

impl<S: Sync, T: DeserializeOwned, const LIMIT: usize> FromRequest<S> for Body<T, LIMIT> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Reply<Self> {
        let bytes = tokio::time::timeout(BODY_PATIENCE, read(request.into_body(), LIMIT)).await;
        let bytes = bytes.map_err(|_| malformed("the body came too slowly".to_owned()))??;
        let parsed = serde_json::from_slice(&bytes).map(Body);
        parsed.map_err(|error| malformed(format!("the body is not this route's JSON: {error}")))
    }
}

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S> for Path<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Reply<Self> {
        let path = extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Path(path.0)).map_err(|_| super::assets::no_such_route())
    }
}

impl<S: Send + Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Reply<Self> {
        let query = extract::Query::try_from_uri(&parts.uri);
        query.map(|query| Query(query.0)).map_err(|error| malformed(error.body_text()))
    }
}
