## Spreadsheets and pasted cells

sheet-refused = Cannot use “{ $file }”: { $cause }
sheet-too-big = it is too big. The limit is { $limit } MiB.
sheet-too-big-unpacked = it is too big once unpacked. The limit is { $limit } MiB.
sheet-too-many-rows = it has too many rows. The limit is { $limit }.
sheet-password = it has a password. Save a copy without one.
sheet-damaged = it is damaged or cut short, or is not a spreadsheet. Download or save it again.
sheet-pdf = it is a PDF. Open it, copy the rows and paste them.
sheet-web-page = it is a web page or XML. Open it in a spreadsheet and save it as xlsx, ods or CSV.
sheet-other-kind = it is neither text nor a spreadsheet (CSV, xlsx, xls or ods). If it is text, its encoding is unknown (such as UTF-16 with no BOM): save it as “CSV UTF-8”.

## Class lists

list-text-refused = Cannot use this text: { $cause }
list-empty = it is empty.
list-no-pupils = it has a header, but no pupils under it.
list-not-a-list = it does not look like a class list. It needs one name on each line, or a column headed “Name”.
list-doubt-garbled = Garbled accents?
list-doubt-same-id = Repeated ID
list-doubt-same-name = Repeated name
sample-class = Sample class

## Backups

backup-not-one = “{ $file }” is not a Tauler backup, or is damaged. Nothing was changed.

## The command line

cli-no-classes = There is no class in “{ $folder }”.
cli-which-class = Choose a class with --class: { $classes }.
cli-unknown-class = There is no class “{ $name }”. There are: { $classes }.
cli-too-few-pupils = A game needs at least two pupils.
cli-moodle-by-pupil = The moodle format is only by pupil: leave out --by round.
list-no-names = no column is headed “Name”, “Surname” or “Student”.
list-doubt-title = Is it a title?
sheet-long-cell = it has a line or a cell too long to be part of a table.
