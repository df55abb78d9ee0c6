//! Earning stars and stickers.

use std::sync::Arc;

use super::Session;
use crate::{
    classroom::{Album, Feat},
    game::squares,
    table::{Event, View},
};

impl Session {
    pub(crate) fn album(&self) -> Arc<Album> {
        self.albums.all().first().cloned().unwrap_or_default()
    }

    /// True if that is more than the feat had.
    pub(crate) fn award(&mut self, feat: Feat, stars: u8) -> bool {
        self.edit_album(|album| album.award(feat, stars))
    }

    /// False once the feat has all its stars.
    pub(crate) fn award_another(&mut self, feat: Feat) -> bool {
        self.award(feat, self.album().stars_of(feat) + 1)
    }

    /// True if the sticker is new.
    pub(crate) fn stick(&mut self, area: u32) -> bool {
        self.edit_album(|album| album.stick(area))
    }

    /// Empties the album, or puts back what it held before that.
    pub(crate) fn replace_album(&mut self, album: Album) {
        self.albums.put(Album { edition: self.album().edition.saturating_add(1), ..album });
    }

    /// For the squares that a person has just won on the laptop.
    pub(super) fn stick_closed(&mut self, view: &View, events: &[Event]) {
        let Some(paper) = view.paper() else { return };
        for event in events {
            if let Event::Scored(squares::Entry { seat, event: squares::Event::Closed(square), .. }) = *event
                && view.players[seat].computer.is_none()
            {
                self.stick(paper.position.grid().square(square).area);
            }
        }
    }

    fn edit_album(&mut self, change: impl FnOnce(&mut Album) -> bool) -> bool {
        let mut album = Album::clone(&self.album());
        let is_changed = change(&mut album);
        if is_changed {
            self.albums.put(album);
        }
        is_changed
    }
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs, path::Path};

    use super::*;
    use crate::{
        game::squares::Grid,
        store::{Access, Backup},
    };

    fn open(folder: &Path) -> Session {
        Session::open(folder, Access::Write(Arc::new(|| ())), 1_800_000_000_000).unwrap()
    }

    #[test]
    fn each_feat_keeps_its_own_best_and_each_size_has_one_sticker() {
        let mut album = Album::default();
        assert!(Feat::all().all(|feat| album.award(feat, 2) && !album.award(feat, 1) && album.award(feat, 9)));
        assert_eq!(album.tally(Feat::all()), (87, 87));
        assert!(album.stick(5) && !album.stick(5) && !album.stick(13));
        let areas: BTreeSet<u32> = Grid::of(Grid::DEFAULT_SIZE).squares().iter().map(|square| square.area).collect();
        assert_eq!(areas, Album::AREAS.into());
    }

    #[test]
    fn a_copy_and_a_backup_add_to_the_album_until_it_is_begun_again() {
        let folders = tempfile::tempdir().unwrap();
        let [here, there, file] = ["here", "there", "all.tauler"].map(|name| folders.path().join(name));
        for (folder, naming, hunt, area) in [(&here, 3, 1, 5), (&there, 1, 2, 8)] {
            let mut session = open(folder);
            assert!(session.award(Feat::Naming, naming) && session.award(Feat::Hunt, hunt) && session.stick(area));
            fs::write(&file, session.backup().bytes().unwrap()).unwrap();
            session.finish().unwrap();
        }
        let summary = |session: &Session| {
            let album = session.album();
            (album.stars_of(Feat::Naming), album.stars_of(Feat::Hunt), Vec::from_iter(album.stickers.clone()))
        };
        let mut fresh = open(&folders.path().join("fresh"));
        fresh.restore(Backup::read(&file).unwrap());
        assert_eq!(summary(&fresh), (1, 2, vec![8]));

        let mut files = fs::read_dir(there.join("album")).unwrap().map(|entry| entry.unwrap().path());
        let copy = files.find(|path| path.extension().is_some_and(|extension| extension == "json")).unwrap();
        fs::copy(copy, here.join("album/conflicted copy.json")).unwrap();
        let mut session = open(&here);
        assert_eq!(summary(&session), (3, 2, vec![5, 8]));

        session.replace_album(Album::default());
        session.restore(Backup::read(&file).unwrap());
        assert_eq!(summary(&session), (0, 0, vec![]));
    }
}
