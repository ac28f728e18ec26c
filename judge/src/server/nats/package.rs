//! A problem's whole folder, on its way from the server to a worker's cache.
//!
//! A package is a list of paths and hashes, so a new case costs only its own files.

use super::files::{Files, Hash};
use super::link::Attempt;
use crate::cache::Cache;
use crate::problem::is_half_written;
use crate::sandbox::Folder;
use crate::server::stamp;
use crate::server::threads::blocking;
use futures_util::{StreamExt, TryStreamExt, stream};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;
use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Component, Path, PathBuf};
use std::time::{Duration, SystemTime};

const TRANSFERS: usize = 8;
const KEPT_UNUSED: Duration = Duration::from_secs(14 * 86_400);

#[derive(Serialize, Deserialize)]
pub struct Package(Vec<Member>);

#[derive(Serialize, Deserialize)]
struct Member {
    path: PathBuf,
    hash: Hash,
    executable: bool,
}

impl Package {
    pub fn of(folder: &Path) -> io::Result<Package> {
        let mut members = Vec::new();
        for entry in stamp::walk(folder) {
            let entry = entry?;
            if entry.file_type().is_file() && !is_half_written(entry.path()) {
                let path = entry.path().strip_prefix(folder).map_err(io::Error::other)?;
                members.push(Member {
                    path: path.to_string_lossy().as_ref().into(),
                    hash: Hash::of_file(entry.path())?,
                    executable: entry.path().metadata()?.mode() & 0o111 != 0,
                });
            }
        }
        members.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(Package(members))
    }

    /// Uploads the files that NATS lacks, or with `afresh` all of them. Returns the list's hash.
    pub async fn upload(&self, files: &Files, folder: &Path, afresh: bool) -> Attempt<Hash> {
        let distinct: HashMap<Hash, PathBuf> =
            self.0.iter().map(|member| (member.hash.clone(), folder.join(&member.path))).collect();
        let uploads = stream::iter(distinct).map(|(hash, path)| async move {
            if afresh || !files.has(&hash).await {
                files.put_file(&hash, &path).await?;
            }
            Attempt::Ok(())
        });
        uploads.buffer_unordered(TRANSFERS).try_collect::<()>().await?;
        let list = serde_json::to_vec(self)?;
        let hash = Hash::from(blake3::hash(&list));
        if afresh || !files.has(&hash).await { files.put_bytes(&list).await } else { Ok(hash) }
    }
}

/// A worker's copies: `files/HASH`, and `problems/HASH/` with links to them.
#[derive(Clone)]
pub struct Shelf(pub Cache);

impl Shelf {
    fn files(&self) -> PathBuf {
        self.0.root().join("files")
    }

    fn problems(&self) -> PathBuf {
        self.0.root().join("problems")
    }

    /// The package's folder, if it is here. That counts as a use.
    pub fn find(&self, package: &Hash) -> Option<PathBuf> {
        let folder = self.problems().join(package.as_str());
        let _ = File::open(&folder).ok()?.set_modified(SystemTime::now());
        Some(folder)
    }

    pub async fn fetch(&self, files: &Files, hash: &Hash) -> Attempt<PathBuf> {
        let package: Package = serde_json::from_slice(&files.get_bytes(hash).await?)?;
        [self.files(), self.problems()].iter().try_for_each(fs::create_dir_all)?;
        let drafts = Folder::create(&self.0.temporary())?;
        let missing: HashMap<Hash, PathBuf> = (package.0.iter())
            .map(|member| (member.hash.clone(), self.files().join(member.hash.as_str())))
            .filter(|(_, place)| !place.is_file())
            .collect();
        let drafts = drafts.path();
        let downloads = stream::iter(missing).map(|(hash, place)| async move {
            let draft = drafts.join(hash.as_str());
            let mut file = tokio::fs::File::create(&draft).await?;
            files.get(&hash, &mut file).await?;
            // A power cut must not leave half a case under a valid name.
            file.sync_data().await?;
            Attempt::Ok(fs::rename(draft, place)?)
        });
        downloads.buffer_unordered(TRANSFERS).try_collect::<()>().await?;
        let (shelf, place) = (self.clone(), self.problems().join(hash.as_str()));
        Ok(blocking(move || shelf.assemble(&package, &place).map(|()| place)).await?)
    }

    fn assemble(&self, package: &Package, place: &Path) -> io::Result<()> {
        let draft = Folder::create(&self.0.temporary())?;
        for Member { path, hash, executable } in &package.0 {
            if !path.components().all(|part| matches!(part, Component::Normal(_))) {
                return Err(io::Error::other(format!("{} leaves its folder", path.display())));
            }
            let (file, path) = (self.files().join(hash.as_str()), draft.path().join(path));
            fs::create_dir_all(path.parent().unwrap_or(draft.path()))?;
            // Links share their mode.
            if *executable || fs::hard_link(&file, &path).is_err() {
                io::copy(&mut File::open(file)?, &mut File::create_new(&path)?)?;
                fs::set_permissions(
                    &path,
                    Permissions::from_mode(0o600 | u32::from(*executable) << 6),
                )?;
                File::open(path)?.sync_data()?;
            }
        }
        match fs::rename(draft.path(), place) {
            // Another worker on this machine may have been first.
            Err(error) if !place.is_dir() => Err(error),
            _ => self.prune(),
        }
    }

    /// Removes problems that have long gone unused, and old files that no problem links to.
    fn prune(&self) -> io::Result<()> {
        let bin = Folder::create(&self.0.temporary())?;
        for entry in fs::read_dir(self.problems())?.chain(fs::read_dir(self.files())?).flatten() {
            let Ok(metadata) = entry.metadata() else { continue };
            let is_old = metadata.modified()?.elapsed().is_ok_and(|age| age > KEPT_UNUSED);
            if is_old && (metadata.is_dir() || metadata.nlink() == 1) {
                let _ = fs::rename(entry.path(), bin.path().join(entry.file_name()));
            }
        }
        Ok(())
    }
}
