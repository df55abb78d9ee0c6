//! What a sync service or a crash leaves around a shelf's own files.

use std::path::{Path, PathBuf};

use super::{
    intake::{News, read},
    items::Shelf,
};
use crate::{
    documents::cause,
    i18n::msg,
    store::{
        disk::{Change, MERGED, files_in, is_stored, name_of},
        merge::Merge,
    },
};

fn listed(folder: &Path, news: &mut News) -> Vec<PathBuf> {
    files_in(folder).unwrap_or_else(|error| {
        news.problems.push(msg!("file-unreadable", file = folder, cause = cause(&error)));
        Vec::new()
    })
}

impl<T: Merge> Shelf<T> {
    /// Removes the previous and merged copies of a class that still name someone who was erased. They may have come
    /// from another computer since, or have outlived a crash.
    pub(super) fn forget_late_copies(&mut self, news: &mut News) {
        if self.erased.is_empty() {
            return;
        }
        let classes: Vec<String> = self.erased.keys().map(ToString::to_string).collect();
        let mut copies = listed(&self.files.folder, news);
        copies.retain(|path| is_stored(path, "bak"));
        copies.extend(listed(&self.files.folder.join(MERGED), news));
        copies.retain(|path| classes.iter().any(|class| name_of(path).contains(class)));
        for path in copies {
            if read::<T>(&path).is_ok_and(|mut copy| self.is_erased(&copy) || self.clean(&mut copy)) {
                self.queue(path, Change::Discard);
            }
        }
    }

    /// A sync service renames previous copies too, as `ID.json-LAPTOP.bak`. One counts only if it is all that is left.
    /// Removing a thing removes every copy that has its ID in the name, so this brings back nothing that was deleted.
    pub(super) fn recover_renamed(&mut self, path: &Path, news: &mut News) {
        let Ok(item) = read::<T>(path) else { return };
        let id = item.id();
        if name_of(path).contains(&id.to_string()) && self.same_as(&item).is_none() && self.absorb(item) && T::MATTERS {
            news.problems.push(msg!("file-missing-recovered", file = self.files.path_of(id).as_path()));
        }
    }

    /// When two computers each make a folder, a sync service may keep both, as `lessons` and `lessons (1)`.
    pub(super) fn mention_copied_folders(&self, news: &mut News) {
        let Some(data) = self.files.folder.parent().filter(|data| T::MATTERS && data.is_dir()) else { return };
        for folder in listed(data, news) {
            let is_copy = folder != self.files.folder && name_of(&folder).contains(T::KIND) && folder.is_dir();
            if is_copy && listed(&folder, news).iter().any(|path| read::<T>(path).is_ok()) {
                news.problems.push(msg!("folder-copied", copy = folder.as_path(), name = T::KIND));
            }
        }
    }
}
