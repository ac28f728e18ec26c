//! Who is asking. A route that takes a `User`, a `Reader` or an `Admin` refuses everyone else.

use super::api::Api;
use super::error::{ApiError, Code, Reply};
use crate::server::passwords::LOCAL_USER;
use crate::server::store::{Reader, Secret, User};
use axum::extract::FromRequestParts;
use axum::http::HeaderMap;
use axum::http::header::{AUTHORIZATION, COOKIE};
use axum::http::request::Parts;
use percent_encoding::percent_decode;

pub const COOKIE_NAME: &str = "judge_session";
/// A page names the user that it was drawn for, since another tab may have changed the cookie.
const EXPECTED_USER: &str = "x-judge-user";

pub struct Admin(pub User);

pub fn session(headers: &HeaderMap) -> Option<Secret> {
    // Other servers on this host leave cookies too, and those need not be ASCII.
    let lines = headers.get_all(COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    lines.into_iter().find_map(|line| {
        let mut cookies = line.split(';').filter_map(|cookie| cookie.trim().split_once('='));
        cookies.find(|(name, _)| *name == COOKIE_NAME).map(|(_, value)| Secret(value.to_owned()))
    })
}

fn token(headers: &HeaderMap) -> Option<Secret> {
    let (scheme, token) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| Secret(token.trim().to_owned()))
}

pub async fn identify(api: &Api, headers: &HeaderMap) -> Reply<Option<User>> {
    if !api.app.settings.has_accounts {
        return Ok(Some(User { name: LOCAL_USER.to_owned(), admin: true }));
    }
    let Some(secret) = token(headers).or_else(|| session(headers)) else { return Ok(None) };
    api.with_store(move |store| store.holder_of(&secret)).await
}

impl FromRequestParts<Api> for User {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, api: &Api) -> Reply<User> {
        let user = identify(api, &parts.headers).await?.ok_or_else(|| {
            let remedy = "log in, or send `Authorization: Bearer TOKEN`";
            ApiError::new(Code::Unauthorized, "you are not logged in", remedy)
        })?;
        let expected = parts.headers.get(EXPECTED_USER);
        if expected.is_some_and(|name| percent_decode(name.as_bytes()).ne(user.name.bytes())) {
            let cause = "another user has logged in in this browser";
            return Err(ApiError::new(Code::Unauthorized, cause, "reload the page"));
        }
        Ok(user)
    }
}

impl FromRequestParts<Api> for Reader {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, api: &Api) -> Reply<Reader> {
        let user = User::from_request_parts(parts, api).await?;
        api.with_store(move |store| store.reader(user)).await
    }
}

impl FromRequestParts<Api> for Admin {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, api: &Api) -> Reply<Admin> {
        let user = User::from_request_parts(parts, api).await?;
        let refusal = || ApiError::new(Code::Forbidden, "only an admin may do this", "ask one");
        user.admin.then_some(Admin(user)).ok_or_else(refusal)
    }
}
