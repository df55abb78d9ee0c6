## Any file

file-unreadable = Cannot read “{ $file }”: { $cause }
file-unwritable = Cannot save “{ $file }”: { $cause }
file-too-big = “{ $file }” is too big: the limit is { $limit } MiB.
cause-in-use = it is open in another program, perhaps a spreadsheet. Close it, or choose another name.
cause-not-found = the file or its folder does not exist.
cause-denied = there is no permission for that in this folder.
cause-full = the disk is full. Free some space.
cause-folder = it is a folder, not a file.
cause-other = the system answered “{ $detail }”.

## The data folder

file-newer = “{ $file }” is from a newer Tauler. Update the program to open it.
file-cut-short = “{ $file }” is empty or cut short.
file-damaged = “{ $file }” is damaged, or is not the kind of file expected.
file-left-alone = { $problem } It has been left untouched; move it out of the folder to stop this notice.
file-recovered = { $problem } It has been left untouched, and its previous copy is in use: the last change may be missing.
folder-in-use = Tauler is already open with the data folder “{ $folder }”. Use that window, or close it.
game-unreadable = This game cannot be replayed: its record is damaged. Its saved result is unchanged.
