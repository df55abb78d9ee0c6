folder-gone = The data folder “{ $folder }” is gone: perhaps it was renamed, or its USB stick was pulled out.
folder-same = That is the folder already in use. Choose another.
folder-instead = The data folder “{ $home }” cannot be found, so “{ $folder }” is in use. If it is back when you open Tauler, all your work will be added to it.
folder-merged = What had been saved in “{ $folder }” has been added to the data folder.
trail-failed = Tauler cannot keep track of the other folder where the data was saved: { $cause }
saving-stopped = Tauler has stopped saving after an internal error. Make a backup now.
file-copy-merged = “{ $file }” was a copy of another file, and the two have been merged.
file-change-merged = “{ $file }” changed outside Tauler, and has been merged with what was here.
file-saved-again = “{ $file }” had disappeared, and has been saved again.
file-of-erased-class = “{ $file }” belongs to a class that was erased for good, and has been discarded.
file-missing-recovered = “{ $file }” is missing, and its previous copy is in use: the last change may be missing.
file-missing = “{ $file }” is missing, and its previous copy cannot be read. { $problem }
place-round = { $class }, { $date }, round { $round }
place-table = { $round }, table { $table }
merged-result-added = { $place }: the result { $new } was added.
merged-result-changed = { $place }: { $new } now counts instead of { $old }, since it is more recent.
merged-result-removed = { $place }: the result { $old } had been taken back in the other copy, and no longer counts.
merged-round-deleted = { $place }: it had been deleted in the other copy. You can bring it back from the class.
dispute-warning = { $place }: the copies disagree. { $counting } counts, and not { $others }, until you choose in Tauler.
dispute-undo-too-late = The table has changed since, and the choice can no longer be undone.
restore-left-out = { $count ->
    [one] The backup has a pupil or class that you erased for good, which was not brought back.
   *[other] The backup has { $count } pupils or classes that you erased for good, which were not brought back.
}
restore-not-erased = { $count ->
    [one] A pupil or class on this computer is marked as erased in the backup.
   *[other] { $count } pupils or classes on this computer are marked as erased in the backup.
} Nothing was erased here.
folder-title = Data folder
folder-in-use-now = Everything is saved in “{ $folder }”.
folder-news = Tauler found changes in the data folder, and merged them with what was there.
folder-news-see = See what changed
folder-news-title = What changed
folder-news-more = And { $count } more.
save-elsewhere = Save elsewhere
save-elsewhere-text = Nothing is lost. Put the folder back, or choose another and Tauler will save all the data there. If it was only renamed, choose it under its new name.
save-elsewhere-folder = Folder
folder-not-whole = Type the folder’s whole path.
save-elsewhere-here = Save everything here
disputes-waiting = { $count ->
    [one] One table has two different results.
   *[other] { $count } tables have two different results.
}
disputes-choose = Choose the right one
disputes-title = Which result is right?
disputes-text = Two copies of your data disagree. Touch the result that should count. Until you choose, both are kept.
disputes-none = Every table has one result: there is nothing to choose.
dispute-counting = The one that counts now
dispute-other = The other copy’s
dispute-played = played on the screen
dispute-chosen = { $place }: result chosen.
folder-copied = “{ $copy }” looks like a copy of the folder “{ $name }”, and is not read. Move its files into “{ $name }”, keeping both where a name is taken, and Tauler will merge them.
lessons-without-class = { $count ->
    [one] The lesson of { $date } belongs to a class whose file is missing from “classes”.
   *[other] { $count } lessons, the last on { $date }, belong to a class whose file is missing from “classes”.
} The results will be back when the folder finishes syncing, or when you restore a backup.
