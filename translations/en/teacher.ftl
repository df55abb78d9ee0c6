## Classes

classes-none = No classes yet
classes-none-text = Make one by pasting the names or opening the school’s list. To try everything first, use the sample class.
class-new = New class
class-name = Name of the class
class-last-lesson = Last lesson: { $date }
class-rename = Rename
class-erase = Erase the class
class-erase-text = “{ $name }” will be erased with all its pupils and results, from the automatic copies too. This cannot be undone. Backups that you saved yourself do not change.
erase-for-good = Erase for good
backup-save = Back up everything
backup-restore = Restore
backup-restored = Backup restored. Classes added or completed: { $classes }. Rounds: { $rounds }. Decks, plans and games: { $others }. Nothing was erased.
tab-today = Today
tab-rounds = Rounds
tab-pupils = Pupils
attendance = Present: { $present } of { $all }
attendance-text = Tap whoever is away. If they come late, tap their name again.
clipboard-copy = Copy
clipboard-copied = Copied. You can paste it into a document or a spreadsheet.

## Pupils

pupil-count = { $count ->
    [one] 1 pupil
   *[other] { $count } pupils
}
pupils-none = This class has no pupils
pupils-none-text = Add some by typing or pasting their names, or from a file.
pupils-add = Add pupils
pupils-text = Tap a name to change it, keep the pupil apart from someone, or note that they have left.
pupil-is-absent = { $name }: absent
pupil-has-left = Has left the class
pupil-has-left-text = Keeps their results, and is in no more rounds.
pupil-apart = Must not sit with (the class never sees this)
pupil-apart-add = Choose someone
pupil-apart-remove = Allow to sit with { $name }
pupil-apart-from = Kept apart from { $names }
pupil-erase-text = { $name } will be erased with all their results, from the automatic copies too. This cannot be undone. To keep the results, choose “Has left the class” instead.

## Importing a list

import-names = Type or paste the names
import-names-hint = One on each line: “Laia Puig Serra” or “Puig Serra, Laia”. You can also paste cells from a spreadsheet.
import-file = Or open the school’s list
import-file-text = A CSV, xlsx or ods from Moodle, Esfer@, SAGA, Séneca, Google Classroom or a spreadsheet. You can also drop it here.
import-choose = Choose a file
import-privacy = Only name, ID, email and group are kept. Tauler sends only a short name over the network, and only if you play on devices.
import-check = Check the list
import-change = Change the list
import-save = { $count ->
    [one] Save 1 pupil
   *[other] Save { $count } pupils
}
import-saved = { $count ->
    [one] 1 pupil saved.
   *[other] { $count } pupils saved.
}
import-into = Save into
import-sheet = Sheet
import-columns = What is in each column?
import-column = Column { $number }
import-all-columns = Show all { $count } columns
import-summary = New: { $new } · Already there: { $known } · Left out: { $out }
import-say-names = Say which column has the names.
import-all-groups = All groups
import-drop-status = Leave out “{ $status }”
import-missing = Those not on the list have left
import-no-name = No name
import-left-out = Left out
import-was = Was: { $name }
import-known = Known
import-new = New
role-ignored = Do not use
role-name = Whole name
role-given = Given name
role-family = Family name
role-second-family = Second surname
role-status = Enrolment

## Setting up a round

round-new = New round
round-draw = Make the tables
round-summary = { $pupils ->
    [one] 1 pupil
   *[other] { $pupils } pupils
} · { $tables ->
    [one] 1 table
   *[other] { $tables } tables
}
seating-method = Pairings
method-random = At random
method-similar = By results
method-hand = By hand
method-hand-text = Tap two names, or drag one to the other, to open a table.
seating-team = Pupils to a team
seating-sides = Players or teams to a table
seating-few-sets = We have few wooden sets
seating-few-sets-text = Pupils play in teams if they must.
seating-sets = Quixo sets
seating-odd = The odd pupil (the turn goes round)
odd-shares = Shares a side
odd-third = Table of three
odd-computer = Plays the computer
plan-save = Save as a lesson plan
plan-saved = The plan “{ $name }” is saved.
plan-use = Use a lesson plan
plan-delete = Delete the plan
plan-deleted = Plan deleted.

## A round

rounds-none = No rounds yet
rounds-none-text = Every round of the year will be here, to correct a result or watch a game again.
round-title = Round { $number } · { $game }
round-tables = Tables
round-side = Player { $number }
round-start = Start the round
round-enter = Enter the results
round-next = Next round
round-redraw = Draw again
round-redrawn = The tables were drawn again.
round-undo-too-late = It can no longer be undone: the tables have changed since.
round-copy = Copy the pairings
round-remove = Remove the round
round-removed = Round removed.
table-on-screen = Play on the screen
table-replay = Replay
table-action = { $action }: table { $table }
seat-hint = The top name starts. Tap or drag a name to move it. With “Play”, that table plays on this computer.
seat-hint-chosen = Tap another name to swap them, the people icon to make a team, or + to add to a table.
seat-next-round = Joins the next round
seat-has-gone = Mark as absent
seat-remove = Take off the table
seat-at-table = Add to table { $table }
seat-on-side = Team up with player { $side } of table { $table }
seat-waiting = With no table
seat-absent = Absent: tap whoever comes late
seat-rule-broken = { $a } and { $b } should be kept apart, and are both at table { $table }.
results-count = Results: { $entered } of { $all }
results-hint-squares = Type each score and press Enter. The arrows move. Everything is saved as you type.
results-cell = Table { $table }, { $names }: { $value }
results-erase = Erase the result
results-next = Next cell

## Standings and progress

standings = Standings
standings-none = No results yet
standings-none-text = Play a round and enter its results. A win gives 3 points, a draw 2 and a loss 1.
standings-both = Both games
standings-wins = Wins
standings-draws = Draws
standings-mean = Mean
standings-row = { $rank }. { $name }: { $points }
period = Period
period-between = Between two dates
period-from = From
period-to = To
progress = Progress
progress-against = { $outcome } · against { $rivals }
progress-objectives = Objectives met
progress-wrong-claims = Wrong claims
progress-chart = Mean points in each lesson
progress-squares = Squares closed
progress-upright = Upright: { $count }
progress-tilted = Tilted: { $count }
progress-area = area { $area }

## Exporting

export = Export
export-title = Export the results
export-save = Save the file
export-preview = Preview: { $rows ->
    [one] 1 row
   *[other] { $rows } rows
}
export-missing = { $tables ->
    [one] 1 table has no result, and does not count
   *[other] { $tables } tables have no result, and do not count
}. You can enter what is missing under “Rounds”.
format-excel = CSV for Excel
format-excel-text = With semicolons and decimal commas, as Excel and LibreOffice expect in Spain.
format-xlsx = xlsx workbook
format-xlsx-text = A sheet by pupil and a sheet by round. It keeps the leading zeros of IDs.
format-moodle = Moodle
format-moodle-text = The mean points in each game, with the email or ID, to import into the gradebook.
format-plain = Plain CSV
format-plain-text = With commas, decimal points and fixed headers, for other programs.

## The projector

projector = Projector
projector-show = Show the class
projector-scene = What the class sees
projector-window = Second window
projector-window-text = When the projector is a screen of its own. The class sees this there while you work here. Esc closes it.
projector-monitor = Screen { $number }
class-view = Class view (F9)
class-view-text = When the projector mirrors the laptop. It covers lists, standings and all that is private.
class-view-leave = Leave the class view (F9)
pick-pupil = Pick someone at random
pick-again = Someone else
scene-timer = Time
scene-board = Board
scene-podium = Podium
scene-pick = Who’s next?
scene-table = Table { $table }: { $names }
scene-podium-title = Today’s podium
scene-points = { $points } points
scene-all-level = Everyone is level so far!
scene-called = To the board!
scene-no-round = We’ll be playing soon!
scene-no-game = No game is on the screen now
scene-no-class = Open a class to pick someone
round-print = Print the tables
progress-chart-rounds = Points in each round
