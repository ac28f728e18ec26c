//! Users' names and passwords.

use crate::error::{Error, Result};
use crate::text::composed;
use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use rand::seq::IndexedRandom;

/// Everyone's name on a server without accounts.
pub const LOCAL_USER: &str = "local";
pub const LONGEST_NAME: usize = 40;
const PASSWORD_LETTERS: std::ops::RangeInclusive<usize> = 8..=256;

/// The name as it is stored.
pub fn checked_name(name: &str) -> Result<String> {
    let name = composed(name);
    let is_allowed = |letter: char| letter.is_alphanumeric() || "._-@".contains(letter);
    if name.eq_ignore_ascii_case(LOCAL_USER) {
        let message = "`local` owns what was submitted without accounts";
        return Err(Error::input(message, "choose another name"));
    } else if !(1..=LONGEST_NAME).contains(&name.chars().count()) || !name.chars().all(is_allowed) {
        let remedy = format!("use 1 to {LONGEST_NAME} letters, digits, and any of . _ - @");
        return Err(Error::input(format!("`{name}` cannot be a user's name"), remedy));
    }
    Ok(name)
}

/// 79 bits, in letters that cannot be mistaken for one another.
pub fn generate() -> String {
    let letter = |_| b"abcdefghjkmnpqrstuvwxyz23456789".choose(&mut rand::rng());
    let groups = [(); 4].map(|()| (0..4).filter_map(letter).map(|byte| *byte as char).collect());
    <[String]>::join(&groups, "-")
}

/// Argon2id, with a salt of its own.
pub fn hash(password: &str) -> Result<String> {
    if !PASSWORD_LETTERS.contains(&password.chars().count()) {
        let (least, most) = PASSWORD_LETTERS.into_inner();
        let message = format!("a password has {least} to {most} characters");
        return Err(Error::input(message, "choose another"));
    }
    let hash = Argon2::default().hash_password(composed(password).as_bytes());
    hash.map(|hash| hash.to_string()).map_err(|error| Error::judge(error.to_string()))
}

/// Without a hash it takes as long, so that timing does not tell which names exist.
pub fn verify(password: &str, hash: Option<&str>) -> bool {
    let password = composed(password);
    match hash.and_then(|hash| PasswordHash::new(hash).ok()) {
        Some(hash) => Argon2::default().verify_password(password.as_bytes(), &hash).is_ok(),
        None => {
            std::hint::black_box(Argon2::default().hash_password(password.as_bytes()).is_ok());
            false
        }
    }
}
