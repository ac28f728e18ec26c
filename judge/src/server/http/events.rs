//! Follows one submission's grading, as server-sent events.

use super::api::Api;
use super::error::Reply;
use super::extract::Path;
use super::submissions;
use crate::server::live::Follower;
use crate::server::store::{Status, Submission, User};
use axum::extract::State;
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use futures_util::{StreamExt, stream};
use serde_json::json;
use std::convert::Infallible;

struct Feed {
    api: Api,
    id: i64,
    user: User,
    follower: Follower,
    /// The submission as it was stored when `follower` began, until that has been sent.
    stored: Option<Submission>,
    attempt: Option<u64>,
    cases_sent: usize,
}

pub async fn follow(
    State(api): State<Api>,
    user: User,
    Path(id): Path<i64>,
) -> Reply<impl IntoResponse> {
    let feed = Feed::open(api, id, user).await?;
    let batches = stream::unfold(Some(feed), async |feed| feed?.next().await);
    let events = batches.flat_map(stream::iter).map(Ok::<_, Infallible>);
    // The header keeps nginx from holding events back.
    Ok(([("x-accel-buffering", "no")], Sse::new(events).keep_alive(KeepAlive::default())))
}

impl Feed {
    async fn open(api: Api, id: i64, user: User) -> Reply<Feed> {
        // In this order, a result is either in the store or yet to close the channel.
        let follower = api.app.live.follow(id);
        let reader = user.clone();
        let reader = api.with_store(move |store| store.reader(reader)).await?;
        let stored = Some(submissions::read(&api, id, reader).await?);
        Ok(Feed { api, id, user, follower, stored, attempt: None, cases_sent: 0 })
    }

    /// The next events, and the feed unless they are the last.
    async fn next(mut self) -> Option<(Vec<Event>, Option<Feed>)> {
        if self.stored.is_none() && self.follower.progress.changed().await.is_err() {
            self = Feed::open(self.api, self.id, self.user).await.ok()?;
        }
        let stored = self.stored.take();
        let mut status = stored.as_ref().map(|stored| stored.summary.status);
        if status == Some(Status::Done) {
            return Some((vec![Event::default().event("done").json_data(stored).ok()?], None));
        }
        let progress = self.follower.progress.borrow_and_update();
        if progress.attempt != self.attempt {
            (status, self.attempt, self.cases_sent) = (Some(Status::Running), progress.attempt, 0);
        }
        let status = status.map(|status| ("status", json!({"status": status}).to_string()));
        let cases = progress.cases.iter().skip(self.cases_sent).map(|case| ("case", case.clone()));
        let events = status.into_iter().chain(cases);
        let events = events.map(|(name, data)| Event::default().event(name).data(data)).collect();
        self.cases_sent = progress.cases.len();
        drop(progress);
        Some((events, Some(self)))
    }
}
