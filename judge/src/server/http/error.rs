//! Every failure as JSON, with its cause.

use crate::error::{Error, Exit};
use crate::server::log;
use axum::Json;
use axum::http::header::{RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use rusqlite::ErrorCode::{DiskFull, SystemIoFailure};
use serde::Serialize;
use serde_json::{Value, json};

pub type Reply<T> = Result<T, ApiError>;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    BadRequest = 400,
    Unauthorized = 401,
    Forbidden = 403,
    NotFound = 404,
    MethodNotAllowed = 405,
    TooLarge = 413,
    TooMany = 429,
    Internal = 500,
    Unavailable = 503,
    StorageFull = 507,
}

pub struct ApiError {
    code: Code,
    cause: Error,
    retry_seconds: Option<u32>,
}

impl ApiError {
    pub fn new(code: Code, cause: impl Into<String>, remedy: impl Into<String>) -> ApiError {
        ApiError { code, cause: Error::input(cause, remedy), retry_seconds: None }
    }

    pub fn too_many(cause: impl Into<String>, seconds: u32) -> ApiError {
        let error = ApiError::new(Code::TooMany, cause, format!("try again in {seconds} s"));
        ApiError { retry_seconds: Some(seconds), ..error }
    }

    pub fn body(&self) -> Value {
        let Error { message, remedy, file, line, column, .. } = &self.cause;
        let mut body = json!({"error": message, "code": self.code, "remedy": remedy});
        let place = [("file", json!(file)), ("line", json!(line)), ("column", json!(column))];
        for (key, value) in place.into_iter().filter(|(_, value)| !value.is_null()) {
            body[key] = value;
        }
        body
    }

    /// The details may name the server's files, so they go only to the log.
    pub fn internal(details: impl ToString) -> ApiError {
        log::error("request_failed", json!({"error": details.to_string()}));
        ApiError::new(Code::Internal, "the server failed", "its log says why")
    }
}

/// For an error in what the caller sent.
impl From<Error> for ApiError {
    fn from(cause: Error) -> ApiError {
        match cause.exit {
            Exit::JudgeFailed => ApiError::internal(cause),
            _ => ApiError { code: Code::BadRequest, cause, retry_seconds: None },
        }
    }
}

impl From<rusqlite::Error> for ApiError {
    fn from(error: rusqlite::Error) -> ApiError {
        if !matches!(error.sqlite_error_code(), Some(DiskFull | SystemIoFailure)) {
            return ApiError::internal(error);
        }
        log::error("storage_failed", json!({"error": error.to_string()}));
        let cause = "the server's disk is full or failing, so nothing was stored";
        ApiError::new(Code::StorageFull, cause, "ask the admin to free some space, then try again")
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let body = self.body();
        let status = StatusCode::from_u16(self.code as u16).unwrap_or_default();
        let mut response = (status, Json(body)).into_response();
        if let Some(seconds) = self.retry_seconds {
            response.headers_mut().insert(RETRY_AFTER, seconds.into());
        } else if self.code == Code::Unauthorized {
            response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
