## Skills

skill-upright = Large upright
skill-diagonal = Turned 45°
skill-slanted = Other tilts
skill-not-square = Square or not
skill-area = Area
skill-upright-plain = Sees the large squares hidden in a drawing
skill-diagonal-plain = Knows a square when it stands on a corner, turned 45°
skill-slanted-plain = Knows a square at any other tilt
skill-not-square-plain = Tells a square from a rhombus or a rectangle
skill-area-plain = Finds the area of a tilted square
grasp-none = No evidence
grasp-not-yet = Not yet
grasp-sometimes = Sometimes
grasp-secure = Secure
grasp-in-team = { $grasp } (in a team)
term-of-year = Term { $number }, { $year }

## The check

quick-check = Quick check
check-upright = Trace every square in the drawing, large and small.
check-diagonal = This is a diagonal of a square. Draw the square.
check-slanted = This is a side of a square. Finish it, keeping to the dots.
check-not-square = Circle the letter of every figure that is a square.
check-area = What is this square’s area? Each small cell is 1.
check-how-many = How many?
check-key = Key
check-key-text = Look at each sheet’s letter. An answer is right only if it is complete and has nothing extra. In Tauler, type the numbers of the wrong answers, or 0 if all are right.
key-squares = { $count ->
    [one] 1 square
   *[other] { $count } squares
}
key-any = { $count ->
    [one] Only this one
   *[other] Either one
}
key-figures = { $figures }
key-area = { $area }
why-upright = There are { $count } squares. Large ones count too, even with lines inside them.
why-diagonal = A square’s two diagonals are the same length, and cross in the middle at a right angle.
why-slanted = This side goes { $across } across and { $up } up or down. The next turns a right angle: it goes { $up } across and { $across } up or down.
why-not-square = The squares are { $figures }. Turned or not, they have four equal sides and four right angles.
why-area = It just fits in a square of { $side } × { $side } = { $outer }. The four triangles left over make { $triangles }, and { $outer } − { $triangles } = { $area }.
check-closed = This check is no longer open.
check-bad-answers = Those answers do not fit the check’s questions.

## The family's sheet

family-sheet = Sheet for the family
family-title = What they have learned
family-intro = In maths we have played at finding squares on a grid of dots. The idea is that a square has four equal sides and four right angles, however it is turned. This is what we have seen in games and checks.
family-no-evidence = We have had no chance to see this
family-not-yet = Still learning this
family-sometimes = Does it sometimes
family-secure = Does it securely
family-found = Squares that they found
family-size = Side { $side }, area { $area }
family-comment = The teacher’s comment

## Typing a check

check-print = Print the sheets
check-which = Which check
check-new = New check
check-date = Change its date
check-date-text = The date decides in which term it counts.
date-unreadable = Type the day, the month and the year, such as 7/1/2027.
check-delete = Delete the check
check-deleted = The check and its results have been deleted.
check-earlier-term = This check is from an earlier term, and counts there. If the class takes it now, change its date.
check-from-device = This result came from a device, so keys do not change it. Touch a question or the bin, or pass over it with the down arrow.
check-result-changed = Result changed: { $name }.
check-result-erased = Result erased: { $name }.
check-results-changed = { $count } results have been changed or erased.
check-key-of = Key to version { $version }
check-hint = Type the numbers of the wrong answers and press Enter, or press 0 if all are right. The down arrow passes over a pupil who did not take it. Everything is saved as you go.
check-cell = { $name }: question { $number } wrong
check-all-right = All right

## The class grid

tab-skills = Learning
skills-none = Nothing shows yet who has learned
skills-none-text = Give a quick check: five questions on half a page, in five minutes. Squares that pupils claim when they play on a screen count too.
skills-rule = The last three attempts (checks or games) count, the latest double: “secure” is three quarters right or more, and “not yet” a quarter or less.
skills-cell = { $name }, { $skill }: { $grasp }
mistake-title = The commonest mistake: { $what }
mistake-upright = missing a large square
mistake-diagonal = missing a square turned 45°
mistake-slanted = missing a square at another tilt
mistake-not-square = mixing up squares with rhombuses or rectangles
mistake-area = the area of a tilted square
mistake-count = At their last attempt, { $pupils } of { $all } pupils
mistake-project = Project the figure
mistake-ask-area = What is its area?
mistake-ask-why = How do you know?
mistake-area-is = The area is { $area }
mistake-settle = Show the answer
cell-none = There has been no chance to show this yet. That does not mean that they cannot do it: a quick check will tell.
cell-uncounted = { $count ->
    [one] 1 more attempt, which does not count
   *[other] { $count } more attempts, which do not count
}
cell-game = Game · { $date }
cell-team-game = Their team’s game · { $date }
cell-check = Quick check · { $date }
cell-found-count = Squares found: { $found } of { $all }
cell-mistaken-count = Figures claimed as squares: { $count }
cell-found = Found
cell-missed = Missed
cell-right = Right
cell-wrong = Wrong
cell-on-paper = On paper. The drawing is the key.
cell-on-device = On a device. Mistakes are in red.
cell-area-given = They answered { $area }.
progress-games = { $count ->
    [one] In 1 game on a screen, with those that the app gives.
   *[other] In { $count } games on a screen, with those that the app gives.
}
family-sheets = Sheets for families

## Marks

tab-marks = Marks
column-mark = Mark
column-suggested = Suggested mark
column-comment = Comment
column-term = Term
marks-copy = Copy the column
marks-column = Column to copy
marks-copied = Copied: { $count } rows, from { $first } to { $last }.
marks-rule = The suggestion is the mean of the term’s quick checks, at 2 marks a question. Games do not count.
marks-no-checks = Once you give a quick check this term, a mark is suggested here. Until then, you can put in your own.
marks-checks = { $count ->
    [0] No checks
    [one] 1 check
   *[other] { $count } checks
}
marks-given-as = You gave { $mark }
marks-other-scale = { $count ->
    [one] 1 mark was given on another scale. It stays as it is until you change it.
   *[other] { $count } marks were given on another scale. They stay as they are until you change them.
}
marks-unreadable = “{ $text }” is not a mark from 0 to 10 with one decimal at most. { $name }’s has not changed.
comment-hint = It goes on the family’s sheet and into exports.
comment-next = Save and go to the next
comment-too-long = A comment can have { $limit } characters at most.
comment-names-classmate = The comment seems to name { $name }, and another family will read it.
scale = Scale
scale-ten = 0 to 10
scale-spain = Spain: IN, SU, BI, NT, SB
scale-catalonia = Catalonia: NA, AS, AN, AE
scale-cuts = Thresholds
scale-cuts-text = This scale has no official numbers. Say where each band begins, out of 10.
scale-cuts-wrong = They must be three numbers from 0.1 to 10, from the least to the greatest.
scale-from = { $band } from

## Terms and school years

school-year = School year { $year }
period-all-years = All school years
terms-dates = Dates of the terms
terms-text = The school year runs from { $first } to { $last }. These dates hold for every class.
terms-second-starts = Term 2 starts
terms-third-starts = Term 3 starts
terms-wrong = Type two dates as day/month/year, in order, after { $first } and no later than { $last }.
class-archive = Archive
class-archived = “{ $name }” has been archived, with all its results.
class-is-archived = This class is archived. You can look at its results and export them.
class-unarchive = Unarchive
classes-archived = Archived classes ({ $count })
classes-old = { $count ->
    [one] This class is from an earlier school year: { $names }.
   *[other] These classes are from an earlier school year: { $names }.
}
classes-old-archived = { $count ->
    [one] 1 class has been archived.
   *[other] { $count } classes have been archived.
}

## Names

order-given = By given name
order-family = By family name
names-lacking = { $count ->
    [one] 1 pupil’s family names are not known, so that pupil is listed by given name.
   *[other] { $count } pupils’ family names are not known, so they are listed by given name.
}
names-tell = Mark the family names
names-text = Touch each pupil’s first family name. Or import again a list that tells given names from family names.
column-given-name = Given name
column-family-name = Family names
names-both = Fill in both the given name and the family names, or neither.

## Exports and the command line

column-school-year = School year
column-checks = Checks taken
column-time = Time
column-match = Game number
column-player = Order of play
export-games = Games
help-sort = Order the pupils by given or by family name (by given name unless told)
help-export-games = Export the finished games played outside a class, with a row for each player
help-year = Only the school year that starts in September of this year
help-term = Only this term, of the current school year or that of --year
help-check-seed = With check and no class, the same seed gives the same questions
help-print-data-dir = With check and family, the data folder that holds the class
cli-not-with-games = { $flag } does not go with --games.

## Pairing

method-mixed = To help each other
method-mixed-text = Puts a secure pupil with one who is not yet. The class never sees why.
order = Order of the pupils
games-save-csv = Scores (CSV)
games-save-one = Save its scores (CSV)
export-marks-last = Skills, marks and comments are in the last columns ({ $term }).
print-check-text = Five questions on half a page, in four versions and with the key, to photocopy. For named sheets whose results you can type in, open a class and choose “Quick check”.
import-saved-archived = The class is saved, and an earlier year’s class of that name has been archived.
