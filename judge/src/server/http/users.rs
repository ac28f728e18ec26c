//! An admin's care of the accounts.

use super::accounts::require_accounts;
use super::api::Api;
use super::caller::Admin;
use super::error::{ApiError, Code, Reply};
use super::extract::{Body, Path, SmallBody};
use super::limits::NEW_USERS;
use crate::error::Error;
use crate::server::app::App;
use crate::server::store::{Account, User};
use crate::server::{log, passwords};
use crate::text::cut;
use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
pub struct NewUsers {
    names: Vec<String>,
    #[serde(default)]
    admin: bool,
}

#[derive(Deserialize)]
pub struct Role {
    admin: bool,
}

pub async fn list(State(api): State<Api>, _: Admin) -> Reply<Json<Value>> {
    Ok(Json(json!({"users": api.with_store(|store| store.accounts()).await?})))
}

pub async fn add(
    State(api): State<Api>,
    Admin(caller): Admin,
    Body(NewUsers { names, admin }): Body<NewUsers>,
) -> Reply<(StatusCode, Json<Value>)> {
    require_accounts(&api)?;
    if !(1..=NEW_USERS).contains(&names.len()) {
        let cause = format!("1 to {NEW_USERS} accounts are made at once");
        return Err(Error::input(cause, "give a name on each line").into());
    }
    let names = names.iter().map(|name| passwords::checked_name(&cut(name.trim(), 400)));
    let names = names.collect::<Result<Vec<_>, _>>()?;
    let _turn = api.limits.hashing.acquire().await;
    api.app
        .with(move |app| {
            let (mut users, mut logins) = (Vec::new(), Vec::new());
            for name in &names {
                let password = passwords::generate();
                users.push((User { name: name.clone(), admin }, passwords::hash(&password)?));
                logins.push(json!({"name": name, "password": password}));
            }
            app.store.add_users(&users)?.map_err(|taken| {
                Error::input(
                    format!("the name `{taken}` is taken, so nobody was added"),
                    "choose another",
                )
            })?;
            log::info("users_added", json!({"names": names, "admin": admin, "by": caller.name}));
            Ok((StatusCode::CREATED, Json(json!({"users": logins}))))
        })
        .await
}

/// Changes an account other than the caller's, so that there is always an admin left.
async fn change<T: Send + 'static>(
    api: &Api,
    (caller, typed): (User, String),
    event: &'static str,
    change: impl FnOnce(&App, &str) -> Reply<T> + Send + 'static,
) -> Reply<T> {
    api.app
        .with(move |app| {
            let Some(Account { user, .. }) = app.store.account(&typed)? else {
                let cause = format!("no user is named `{}`", cut(&typed, 200));
                return Err(ApiError::new(Code::NotFound, cause, "check the name"));
            };
            if user.name == caller.name {
                return Err(Error::input("this account is your own", "ask another admin").into());
            }
            let fields = json!({"user": user.name, "by": caller.name});
            change(app, &user.name).inspect(|_| log::info(event, fields))
        })
        .await
}

pub async fn reset_password(
    State(api): State<Api>,
    Admin(caller): Admin,
    Path(name): Path<String>,
) -> Reply<Json<Value>> {
    let _turn = api.limits.hashing.acquire().await;
    let reset = |app: &App, name: &str| {
        let password = passwords::generate();
        app.store.reset_password(name, Some(&passwords::hash(&password)?))?;
        Ok(Json(json!({"name": name, "password": password})))
    };
    change(&api, (caller, name), "password_reset", reset).await
}

pub async fn disable(
    State(api): State<Api>,
    Admin(caller): Admin,
    Path(name): Path<String>,
) -> Reply<StatusCode> {
    let disable = |app: &App, name: &str| Ok(app.store.reset_password(name, None)?);
    change(&api, (caller, name), "user_disabled", disable).await.map(|()| StatusCode::NO_CONTENT)
}

pub async fn set_role(
    State(api): State<Api>,
    Admin(caller): Admin,
    Path(name): Path<String>,
    Body(Role { admin }): SmallBody<Role>,
) -> Reply<StatusCode> {
    let set = move |app: &App, name: &str| Ok(app.store.set_admin(name, admin)?);
    change(&api, (caller, name), "role_changed", set).await.map(|()| StatusCode::NO_CONTENT)
}
