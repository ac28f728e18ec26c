//! Logging in and out, passwords and API tokens.

use super::api::Api;
use super::caller::{self, COOKIE_NAME};
use super::error::{ApiError, Code, Reply};
use super::extract::{Body, Path, SmallBody};
use super::limits::{INPUT_BYTES, INPUTS, SOURCE_BYTES, TOKENS_FOR_USER};
use crate::server::settings::PublicUrl;
use crate::server::store::User;
use crate::server::{log, passwords};
use crate::text::composed;
use axum::Json;
use axum::extract::{ConnectInfo, State};
use axum::http::header::SET_COOKIE;
use axum::http::{HeaderMap, HeaderName, StatusCode};
use axum::response::IntoResponse;
use serde::Deserialize;
use serde_json::{Value, json};
use std::net::SocketAddr;
use std::time::Duration;

const SESSION_LIFETIME: Duration = Duration::from_secs(30 * 86_400);
const LONGEST_TOKEN_NAME: usize = 100;

#[derive(Deserialize)]
pub struct Login {
    name: String,
    password: String,
}

#[derive(Deserialize)]
pub struct PasswordChange {
    current: String,
    new: String,
}

#[derive(Deserialize)]
pub struct NewToken {
    name: String,
}

fn describe(api: &Api, user: Option<User>) -> Json<Value> {
    let limits =
        json!({"source_bytes": SOURCE_BYTES, "inputs": INPUTS, "input_bytes": INPUT_BYTES});
    Json(json!({"accounts": api.app.settings.has_accounts, "user": user, "limits": limits}))
}

fn cookie(api: &Api, value: &str, lifetime: Duration) -> [(HeaderName, String); 1] {
    let is_https = api.app.settings.public_url.as_ref().is_some_and(PublicUrl::is_https);
    let (seconds, secure) = (lifetime.as_secs(), if is_https { "; Secure" } else { "" });
    let rules = format!("Path=/; Max-Age={seconds}; HttpOnly; SameSite=Strict{secure}");
    [(SET_COOKIE, format!("{COOKIE_NAME}={value}; {rules}"))]
}

pub fn require_accounts(api: &Api) -> Reply<()> {
    let remedy = "no login is needed; start it with --accounts to have them";
    let refusal = || ApiError::new(Code::BadRequest, "this server has no accounts", remedy);
    api.app.settings.has_accounts.then_some(()).ok_or_else(refusal)
}

/// The user, if the password is theirs.
async fn authenticate(api: &Api, peer: SocketAddr, login: Login) -> Reply<Option<User>> {
    require_accounts(api)?;
    let name: String =
        composed(login.name.trim()).chars().take(passwords::LONGEST_NAME + 1).collect();
    let guesser = format!("{} {}", peer.ip(), name.to_lowercase());
    api.limits.password_checks.take(&peer.ip().to_string())?;
    let _turn = api.limits.hashing.acquire().await;
    api.limits.password_guesses.take(&guesser)?;
    let user = api.app.with(move |app| {
        let (user, hash) = app.store.login_of(&name)?.unzip();
        let is_right = passwords::verify(&login.password, hash.as_deref());
        // An unknown name may be a password typed into the wrong box, so it is not logged.
        let fields = json!({"user": user.as_ref().map(|user| &user.name), "peer": peer.ip()});
        log::info(if is_right { "password_accepted" } else { "password_refused" }, fields);
        Reply::Ok(user.filter(|_| is_right))
    });
    Ok(user.await?.inspect(|_| api.limits.password_guesses.forgive(&guesser)))
}

pub async fn me(State(api): State<Api>, headers: HeaderMap) -> Reply<Json<Value>> {
    Ok(describe(&api, caller::identify(&api, &headers).await?))
}

pub async fn login(
    State(api): State<Api>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Body(login): SmallBody<Login>,
) -> Reply<impl IntoResponse> {
    let user = authenticate(&api, peer, login).await?.ok_or_else(|| {
        let remedy = "try again, or ask the admin to reset the password";
        ApiError::new(Code::Unauthorized, "the name or the password is wrong", remedy)
    })?;
    let name = user.name.clone();
    let session = api.with_store(move |store| store.start_session(&name, SESSION_LIFETIME)).await?;
    Ok((cookie(&api, &session.0, SESSION_LIFETIME), describe(&api, Some(user))))
}

pub async fn logout(State(api): State<Api>, headers: HeaderMap) -> Reply<impl IntoResponse> {
    if let Some(session) = caller::session(&headers) {
        api.with_store(move |store| store.end_session(&session)).await?;
    }
    Ok((StatusCode::NO_CONTENT, cookie(&api, "", Duration::ZERO)))
}

pub async fn change_password(
    State(api): State<Api>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    user: User,
    headers: HeaderMap,
    Body(change): SmallBody<PasswordChange>,
) -> Reply<StatusCode> {
    let login = Login { name: user.name, password: change.current };
    let user = authenticate(&api, peer, login).await?.ok_or_else(|| {
        ApiError::new(Code::Forbidden, "the current password is wrong", "type it again")
    })?;
    let _turn = api.limits.hashing.acquire().await;
    api.app
        .with(move |app| {
            let hash = passwords::hash(&change.new)?;
            app.store.change_password(&user.name, &hash, caller::session(&headers).as_ref())?;
            Ok(StatusCode::NO_CONTENT)
        })
        .await
}

pub async fn tokens(State(api): State<Api>, user: User) -> Reply<Json<Value>> {
    Ok(Json(json!({"tokens": api.with_store(move |store| store.tokens(&user.name)).await?})))
}

pub async fn add_token(
    State(api): State<Api>,
    user: User,
    Body(NewToken { name }): SmallBody<NewToken>,
) -> Reply<(StatusCode, Json<Value>)> {
    require_accounts(&api)?;
    if !(1..=LONGEST_TOKEN_NAME).contains(&name.trim().chars().count()) {
        let cause = format!("a token's name has 1 to {LONGEST_TOKEN_NAME} characters");
        return Err(ApiError::new(Code::BadRequest, cause, "say what it is for"));
    }
    api.app
        .with(move |app| {
            if app.store.tokens(&user.name)?.len() >= TOKENS_FOR_USER {
                let cause = format!("you have {TOKENS_FOR_USER} tokens already");
                return Err(ApiError::new(Code::BadRequest, cause, "revoke one first"));
            }
            let (id, token) = app.store.add_token(&user.name, name.trim())?;
            Ok((StatusCode::CREATED, Json(json!({"id": id, "token": token.0}))))
        })
        .await
}

pub async fn revoke_token(
    State(api): State<Api>,
    user: User,
    Path(id): Path<i64>,
) -> Reply<StatusCode> {
    let existed = api.with_store(move |store| store.revoke_token(&user.name, id)).await?;
    existed.then_some(StatusCode::NO_CONTENT).ok_or_else(|| {
        ApiError::new(Code::NotFound, format!("you have no token {id}"), "see /api/tokens")
    })
}
