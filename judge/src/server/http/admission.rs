//! The checks and limits that every task passes on its way into the queue.

use super::api::Api;
use super::error::{ApiError, Code as Fault, Reply};
use super::limits::{SOURCE_BYTES, WAITING_FOR_USER};
use crate::error::{Error, suggest};
use crate::server::app::App;
use crate::server::log;
use crate::server::store::{Admission, Reader, Room, User};
use crate::server::task::{Code, Task};
use crate::text::cut;
use axum::Json;
use axum::http::StatusCode;
use serde_json::{Value, json};

const FULL_QUEUE_RETRY_SECONDS: u32 = 5;

pub type Accepted = (StatusCode, Json<Value>);

/// Queues the task that `make` gives, and replies with its id beside the fields that came with it.
pub async fn admit(
    api: &Api,
    reader: Reader,
    make: impl FnOnce(&App, &Reader) -> Reply<(Task, Value)> + Send + 'static,
) -> Reply<Accepted> {
    let (limits, user) = (&api.limits, reader.user.clone());
    if user.admin { &limits.admin_submissions } else { &limits.user_submissions }
        .take(&user.name)?;
    let (task, mut reply) = api.app.with(move |app| make(app, &reader)).await?;
    let _turn = limits.enqueueing.acquire().await;
    reply["id"] = api.app.with(move |app| enqueue(app, &user, &task)).await?.into();
    Ok((StatusCode::ACCEPTED, Json(reply)))
}

pub fn check_code(app: &App, Code { language, source }: &Code) -> Reply<()> {
    if source.len() > SOURCE_BYTES {
        let cause = format!("the source is larger than {} KiB", SOURCE_BYTES >> 10);
        return Err(ApiError::new(Fault::TooLarge, cause, "send less"));
    }
    let Some(known) = app.languages.all().iter().find(|known| known.name == *language) else {
        let (typed, names) = (cut(language, 100), app.gradable_languages());
        let remedy = suggest(&typed, names.map(|known| known.name.as_str()));
        return Err(Error::input(format!("no language is named `{typed}`"), remedy).into());
    };
    if let Some(lack) = app.lack_of(known) {
        Err(Error::input(format!("this server cannot grade {language}"), lack).into())
    } else if source.trim().is_empty() {
        Err(Error::input("the source is empty", "write some code first").into())
    } else {
        Ok(())
    }
}

fn enqueue(app: &App, user: &User, task: &Task) -> Reply<i64> {
    let in_all = app.settings.max_queue;
    let room = Room { in_all, for_user: if user.admin { in_all } else { WAITING_FOR_USER } };
    let cause = match app.store.enqueue(&user.name, task, &room)? {
        Admission::Queued(id) => {
            app.bell.ring();
            let fields =
                json!({"id": id, "kind": task.kind(), "user": user.name, "problem": task.problem});
            log::info("accepted", fields);
            return Ok(id);
        }
        Admission::QueueIsFull => format!("the queue is full, with {in_all} submissions"),
        Admission::UserHasTooMany => format!("{} of your submissions are waiting", room.for_user),
    };
    Err(ApiError::too_many(cause, FULL_QUEUE_RETRY_SECONDS))
}
