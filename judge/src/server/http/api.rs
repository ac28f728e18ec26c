//! The state that every route gets.

use super::error::Reply;
use super::limits::Limits;
use crate::server::app::App;
use crate::server::store::{self, Store};
use std::sync::Arc;

#[derive(Clone)]
pub struct Api {
    pub app: Arc<App>,
    pub limits: Arc<Limits>,
}

impl Api {
    pub async fn with_store<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> store::Result<T> + Send + 'static,
    ) -> Reply<T> {
        self.app.with(|app| Ok(work(&app.store)?)).await
    }
}
