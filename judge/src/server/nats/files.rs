//! Files of any size in JetStream's object store, each named by the hash of its content.

use super::link::{Attempt, Link};
use async_nats::jetstream::object_store::{ObjectMetadata, ObjectStore};
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::time::Duration;
use tokio::io::{AsyncReadExt, AsyncWrite, AsyncWriteExt};

const CHUNK: usize = 128 << 10;
/// A download that lacks a part waits for it for ever, unless it is cut off.
const STALL: Duration = Duration::from_secs(15);

/// BLAKE3, in hexadecimal: safe as a file's name, whoever sent it.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Hash(String);

impl Hash {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn of_file(path: &Path) -> std::io::Result<Hash> {
        Ok(blake3::Hasher::new().update_reader(std::fs::File::open(path)?)?.finalize().into())
    }
}

impl From<blake3::Hash> for Hash {
    fn from(hash: blake3::Hash) -> Hash {
        Hash(hash.to_string())
    }
}

impl TryFrom<String> for Hash {
    type Error = blake3::HexError;

    fn try_from(text: String) -> Result<Hash, Self::Error> {
        blake3::Hash::from_hex(text).map(Hash::from)
    }
}

pub struct Files {
    objects: ObjectStore,
    /// Each part of a file is one message, so it must fit NATS's `max_payload`.
    part_bytes: usize,
}

impl Files {
    pub async fn open(link: &Link) -> Attempt<Files> {
        let part_bytes = CHUNK.min(link.client.server_info().max_payload / 2);
        Ok(Files { objects: link.object_store().await?, part_bytes })
    }

    fn described(&self, hash: &Hash) -> ObjectMetadata {
        ObjectMetadata { chunk_size: Some(self.part_bytes), ..hash.as_str().into() }
    }

    pub async fn has(&self, hash: &Hash) -> bool {
        self.objects.info(hash.as_str()).await.is_ok_and(|object| !object.deleted)
    }

    pub async fn put_bytes(&self, mut bytes: &[u8]) -> Attempt<Hash> {
        let hash = Hash::from(blake3::hash(bytes));
        self.objects.put(self.described(&hash), &mut bytes).await?;
        Ok(hash)
    }

    pub async fn put_file(&self, hash: &Hash, path: &Path) -> Attempt<()> {
        self.objects.put(self.described(hash), &mut tokio::fs::File::open(path).await?).await?;
        Ok(())
    }

    pub async fn get_bytes(&self, hash: &Hash) -> Attempt<Vec<u8>> {
        let mut bytes = Vec::new();
        self.get(hash, &mut bytes).await.map(|()| bytes)
    }

    /// Fails unless what was written has that hash.
    pub async fn get(&self, hash: &Hash, sink: &mut (impl AsyncWrite + Unpin)) -> Attempt<()> {
        let mut object = self.objects.get(hash.as_str()).await?;
        let (mut hasher, mut buffer) = (blake3::Hasher::new(), vec![0; CHUNK]);
        while hasher.count() < object.info().size as u64 {
            match tokio::time::timeout(STALL, object.read(&mut buffer)).await?? {
                0 => break,
                length => {
                    hasher.update(&buffer[..length]);
                    sink.write_all(&buffer[..length]).await?;
                }
            }
        }
        sink.flush().await?;
        let is_whole = Hash::from(hasher.finalize()) == *hash;
        is_whole.then_some(()).ok_or_else(|| format!("{} arrived damaged", hash.as_str()).into())
    }
}
