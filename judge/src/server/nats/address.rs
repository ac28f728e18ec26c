//! Where NATS is, and how to log in to it.

use crate::error::{Error, Result};
use crate::server::log;
use crate::text::read_text;
use async_nats::ConnectErrorKind::{Authentication, AuthorizationViolation, Tls};
use async_nats::{Client, ConnectOptions, Event, ServerAddr};
use percent_encoding::percent_decode_str;
use serde_json::json;
use std::path::Path;
use std::time::Duration;

/// A connection that died without a word is noticed after three of these.
const PING: Duration = Duration::from_secs(5);

pub struct Address {
    servers: Vec<ServerAddr>,
    login: Login,
}

enum Login {
    Anonymous,
    Password(String, String),
    Token(String),
    Seed(String),
    Creds(String),
}

impl Address {
    /// `urls` is one URL, or a cluster's with commas between. No message repeats it, since it may
    /// hold a password.
    pub fn new(urls: &str, credentials: Option<&Path>) -> Result<Address> {
        let servers = urls.split(',').map(|url| url.trim().parse::<ServerAddr>());
        let servers: Vec<ServerAddr> = servers
            .map(|server| server.ok().filter(|server| ["nats", "tls"].contains(&server.scheme())))
            .collect::<Option<_>>()
            .ok_or_else(|| Error::input("--nats is no NATS URL", "write it as nats://HOST:4222"))?;
        let login = match credentials {
            Some(path) => Login::in_file(path)?,
            None => servers.first().map_or(Login::Anonymous, Login::in_url),
        };
        Ok(Address { servers, login })
    }

    /// Fails only if NATS refuses. While it is down, the client keeps trying.
    pub async fn connect(&self) -> Result<Client> {
        let names =
            self.servers.iter().map(|server| format!("{}:{}", server.host(), server.port()));
        let names = names.collect::<Vec<_>>().join(",");
        let refused = |error: async_nats::ConnectError| {
            let remedy = match error.kind() {
                Tls => "check its certificate; SSL_CERT_FILE names a private authority",
                _ => "give the right login with --nats-credentials FILE",
            };
            Error::input(format!("NATS at {names} refused the connection: {error}"), remedy)
        };
        match self.options().connect(&self.servers[..]).await {
            Err(error)
                if !matches!(error.kind(), Authentication | AuthorizationViolation | Tls) =>
            {
                log::warn("nats_unreachable", json!({"nats": names, "error": error.to_string()}));
                self.options().retry_on_initial_connect().connect(&self.servers[..]).await
            }
            outcome => outcome,
        }
        .map_err(refused)
    }

    fn options(&self) -> ConnectOptions {
        let options = match &self.login {
            Login::Anonymous => ConnectOptions::new(),
            Login::Password(user, password) => {
                ConnectOptions::with_user_and_password(user.clone(), password.clone())
            }
            Login::Token(token) => ConnectOptions::with_token(token.clone()),
            Login::Seed(seed) => ConnectOptions::with_nkey(seed.clone()),
            Login::Creds(text) => ConnectOptions::with_credentials(text).unwrap_or_default(),
        };
        options
            .name("judge")
            .ping_interval(PING)
            .reconnect_delay_callback(|tries| Duration::from_millis(100 * tries.min(20) as u64))
            .event_callback(async |event| match event {
                Event::Connected => log::info("nats_connected", json!({})),
                other => log::warn("nats_trouble", json!({"error": other.to_string()})),
            })
    }
}

impl Login {
    fn in_url(server: &ServerAddr) -> Login {
        let decoded = |part| percent_decode_str(part).decode_utf8_lossy().into_owned();
        match (server.username().map(decoded), server.password().map(decoded)) {
            (Some(user), Some(password)) => Login::Password(user, password),
            (Some(token), None) => Login::Token(token),
            (None, _) => Login::Anonymous,
        }
    }

    fn in_file(path: &Path) -> Result<Login> {
        const SEED_LENGTH: usize = 58;
        let text = read_text(path)?.trim().to_owned();
        if ConnectOptions::with_credentials(&text).is_ok() {
            Ok(Login::Creds(text))
        } else if text.lines().count() != 1 {
            let remedy = "give a .creds file, or one line: an NKey seed, USER:PASSWORD or a token";
            Err(Error::input("these are no NATS credentials", remedy).in_file(path))
        } else if let Some((user, password)) = text.split_once(':') {
            Ok(Login::Password(user.to_owned(), password.to_owned()))
        } else if text.starts_with("SU") && text.len() == SEED_LENGTH {
            Ok(Login::Seed(text))
        } else {
            Ok(Login::Token(text))
        }
    }
}
