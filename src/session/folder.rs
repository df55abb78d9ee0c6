//! Keeping up with the data folder: changes from outside, erasing for good, saving elsewhere and ending.

use std::{
    path::Path,
    sync::{Arc, mpsc},
};

use super::{Session, disputes::Dispute};
use crate::{
    base::Localized,
    documents::cause,
    i18n::{self, Message, msg},
    store::{Access, Erased, News, Trail},
};

impl Session {
    /// What has been merged or saved again since the app was opened.
    pub(crate) fn notices(&self) -> &[Message] {
        &self.news.notices
    }

    /// Whether there are notices or disputes that the teacher has not seen.
    pub(crate) fn has_unread_news(&self) -> bool {
        self.news.is_unread
    }

    pub(crate) fn mark_news_read(&mut self) {
        self.news.is_unread = false;
    }

    /// All that there is to say about the folder, for the command line.
    pub(crate) fn warnings(&self) -> Vec<Message> {
        let disputes = self.disputes();
        let said = self.problems.iter().chain(self.notices()).cloned().chain(self.lessons_without_class());
        said.chain(disputes.iter().map(Dispute::warning)).collect()
    }

    /// No screen or export can show them, so their results would seem to be lost.
    fn lessons_without_class(&self) -> Option<Message> {
        let lessons = self.lessons.all().iter().filter(|lesson| self.classes.get(lesson.class).is_none());
        let dates: Vec<_> = lessons.filter(|lesson| !lesson.rounds.is_empty()).map(|lesson| lesson.date).collect();
        let &last = dates.iter().max()?;
        let date = Localized::from_fn(|lang| i18n::date(lang, last));
        Some(msg!("lessons-without-class", count = dates.len(), date = &date))
    }

    pub(super) fn announce(&mut self, News { problems, notices }: News) {
        problems.into_iter().rev().for_each(|problem| self.report(problem));
        self.news.is_unread |= !notices.is_empty();
        self.news.notices.retain(|earlier| !notices.contains(earlier));
        self.news.notices.extend(notices);
    }

    /// Merges the files that others have changed. It costs next to nothing when there are none.
    pub(super) fn take_in(&mut self) {
        let mut news = News::default();
        if self.erased.take_in(&mut news).is_some() {
            self.apply_erasures();
            self.refresh_tables();
        }
        let lessons = self.lessons.take_in(&mut news);
        let others = [
            self.classes.take_in(&mut news).is_some(),
            self.loose_games.take_in(&mut news).is_some(),
            self.plans.take_in(&mut news).is_some(),
            self.decks.take_in(&mut news).is_some(),
            self.settings.take_in(&mut news).is_some(),
        ];
        self.albums.take_in(&mut news);
        self.devices.take_in(&mut news);
        if let Some(before) = &lessons {
            news.notices.extend(self.changed_results(before));
            // A lesson that is new here has no notice, but may come with a dispute.
            let mut added = self.lessons.all().iter().skip(before.len());
            self.news.is_unread |= added.any(|lesson| !lesson.disputed.is_empty());
        }
        self.announce(news);
        if lessons.is_some() || others.contains(&true) {
            self.after_merging();
        }
    }

    pub(super) fn after_merging(&mut self) {
        self.reopen_timers();
        self.refresh_tables();
    }

    /// For good: from every class, lesson and copy, now and whenever an older one turns up.
    pub(super) fn erase(&mut self, erased: &[Arc<Erased>]) {
        // These are saved first, so that the next start finishes an erasure that a crash cut short.
        erased.iter().for_each(|each| self.erased.put(**each));
        self.apply_erasures();
    }

    fn apply_erasures(&mut self) {
        self.classes.erase(self.erased.all());
        self.lessons.erase(self.erased.all());
    }

    /// Saves everything in another folder from now on, merged with whatever that one holds.
    pub(crate) fn save_elsewhere(&mut self, folder: &Path) -> Result<(), Message> {
        self.folder.move_to(folder)?;
        let mut news = News::default();
        self.erased.move_to(&self.folder, &mut news);
        self.classes.move_to(&self.folder, &mut news);
        self.lessons.move_to(&self.folder, &mut news);
        self.loose_games.move_to(&self.folder, &mut news);
        self.plans.move_to(&self.folder, &mut news);
        self.decks.move_to(&self.folder, &mut news);
        self.settings.move_to(&self.folder, &mut news);
        self.albums.move_to(&self.folder, &mut news);
        self.devices.move_to(&self.folder, &mut news);
        self.apply_erasures();
        if let Some(trail) = self.news.trail.as_ref().filter(|trail| trail.home() != self.folder.path())
            && let Err(error) = trail.add(self.folder.path())
        {
            news.problems.push(msg!("trail-failed", cause = cause(&error)));
        }
        self.announce(news);
        self.after_merging();
        Ok(())
    }

    /// Merges what earlier runs had to save elsewhere, and notes where this one saves if it has to.
    pub(crate) fn follow(&mut self, trail: Trail) {
        let mut news = News::default();
        if trail.home() != self.folder.path() {
            news.problems.push(msg!("folder-instead", home = trail.home(), folder = self.folder.path()));
        }
        let failed = |error| msg!("trail-failed", cause = cause(&error));
        let elsewhere = trail.elsewhere().unwrap_or_else(|error| {
            news.problems.push(failed(error));
            Vec::new()
        });
        for folder in elsewhere {
            if folder == self.folder.path() || !folder.is_dir() {
                continue;
            }
            match self.merge_folder(&folder) {
                Ok(changes) => {
                    news.notices.push(msg!("folder-merged", folder = folder.as_path()));
                    news.notices.extend(changes);
                    news.problems.extend(trail.forget(&folder).map_err(failed).err());
                }
                Err(problem) => news.problems.push(problem),
            }
        }
        news.problems.extend(self.lessons_without_class());
        self.news.trail = Some(trail);
        self.announce(news);
    }

    /// Names the results that changed. Fails unless all that the folder holds is now safe in this one.
    fn merge_folder(&mut self, folder: &Path) -> Result<Vec<Message>, Message> {
        let other = Self::open(folder, Access::ReadOnly, self.now)?;
        self.erase(other.erased.all());
        let changes = self.restore(other.backup()).details;
        other.problems.first().map_or_else(|| self.folder.flush(), |problem| Err(problem.clone()))?;
        Ok(changes)
    }

    /// For a thread that writes a file, such as an export. The app does not end until it drops what this gives.
    pub(crate) fn begin_chore(&mut self) -> impl Send + use<> {
        let (chore, ended) = mpsc::channel();
        self.news.chores.retain(|ended| ended.try_recv() != Err(mpsc::TryRecvError::Disconnected));
        self.news.chores.push(ended);
        chore
    }

    /// Waits for every file that is being written. What the folder will not take is saved on this computer, where the
    /// next start finds it.
    pub(crate) fn finish(&mut self) -> Result<(), Message> {
        self.news.chores.drain(..).flatten().for_each(drop);
        // A copy that has just arrived may hold a pupil who has just been erased.
        if self.folder.look().is_ok() {
            self.take_in();
        }
        let Err(failure) = self.folder.flush() else { return Ok(()) };
        let Some(trail) = self.news.trail.clone() else { return Err(failure) };
        self.save_elsewhere(&trail.rescue())?;
        self.folder.flush()
    }
}

#[cfg(test)]
mod tests;
