//! The server's end of NATS.

use super::link::Link;
use crate::server::app::App;
use std::sync::Arc;

#[derive(Clone)]
pub struct Hub {
    pub app: Arc<App>,
    pub link: Link,
    /// Its name in subjects.
    pub server: String,
}
