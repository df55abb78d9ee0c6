## Puzzles of Squares

riddle-hidden = The hidden square
riddle-hidden-task = There is a whole square in this drawing. Touch its 4 corners.
riddle-hidden-hint = One corner is at { $dot }. Follow the strokes that leave it.
riddle-side = From a side
riddle-side-task = This is one side of a square. Touch the 2 missing corners.
riddle-side-hint = One corner is at { $dot }. Each side is like the last, given a quarter turn.
riddle-diagonal = From a diagonal
riddle-diagonal-task = This line crosses a square from corner to corner. Touch the 2 missing corners.
riddle-diagonal-hint = One corner is at { $dot }. The two diagonals are equal, and make a cross in the middle.
riddle-points = Score { $points ->
    [one] 1 point
   *[other] { $points } points
}
riddle-points-task = You have just one stroke. A square is worth the steps along a side, and 1 more if it is tilted.
riddle-points-hint = The stroke starts at { $dot }. It may close more than one square.
riddle-scored = { $count ->
    [one] This square is worth { $points }.
   *[other] { $count } squares at once: { $parts } = { $points } points.
}
riddle-too-few = { $points ->
    [0] That stroke closes no square.
    [one] That stroke scores only 1 point.
   *[other] That stroke scores only { $points } points.
} There is a better one!
riddle-not-its-side = That is a square, but the line has to be one of its sides.
riddle-not-its-diagonal = That is a square, but the line has to cross it through the middle.
riddle-title = Squares puzzles
learn-riddles = Find, complete and close them
riddle-stroke = With one stroke
riddle-level = Level { $grade }
riddle-level-of = { $kind }, level { $grade }. Stars: { $stars }
riddle-next-level = Next level
riddle-show = Answer
riddle-skip = Another
riddle-shown = The answer
riddle-shown-text = It is marked in purple. Do it yourself, and you will manage the next one alone!
riddle-star-rule = Solve it without a hint to earn a star.
riddle-last-try = You can still earn the star: you have one more try.
riddle-no-star = This one is for practice. The star can come with the next!
riddle-star = You have earned a star!
riddle-level-done = You have all three stars of this level!

## Stars and the album

stars-of = { $earned } of { $most } stars
album-title = The album of squares
learn-album = Stickers: { $found } of { $most }
album-back = Back to the album
album-again = Start a new album
album-emptied = The album is empty again, with no stickers or stars.
sticker-name = Sticker of area { $area }
sticker-name-missing = The sticker of area { $area } is missing
sticker-missing = You do not have this sticker yet. Find a square of area { $area }, in a puzzle or a game, and it is yours.
sticker-find = Go and find it
sticker-unknown = The album has no sticker of that size.
sticker-new = A new sticker for the album!
sticker-earned = A new sticker for the album: the square of area { $area }!
sticker-upright = { $area ->
    [one] This is the little square with which we measure all the others.
   *[other] It holds { $side } rows of { $side } little squares: { $side } × { $side } = { $area }.
}
sticker-triangles = It is 4 triangles, each of area { $triangle }: 4 × { $triangle } = { $area }.
sticker-pinwheel = It is 4 triangles and the square in the middle: 4 × { $triangle } + { $middle } = { $area }.

## Asking before telling

shape-think = Look well at the sides and the angles, and decide.
shape-yes = It is
shape-no = It is not
shape-right = Well seen!
shape-wrong = That one fooled you!
shape-run = Right in a row: { $run }
shape-run-of = Right in a row: { $run } of { $goal }
shape-another = Another figure
shape-between = between { $low } and { $high }
hunt-done = We think we have them all
hunt-group-complete = Area { $area }: { $found }, which is all
hunt-more = There are more!
hunt-more-upright = An upright square is still missing. They come in more than one size.
hunt-more-diagonal = You have every upright one. What about those that stand on a corner?
hunt-more-slanted = Only the hardest kind is missing: those that lean a little.
review-try = Try it on the board.
review-tell = Show the answer
review-again = Try
review-same = That is what was played
review-not-best = There is a better one
review-found = That one is better!
review-ask-hidden = There was a hidden square here, and { $name } did not see it. Touch its 4 corners.
review-ask-stroke = Here { $name } could have scored { $points ->
    [one] 1 point
   *[other] { $points } points
} with one stroke. Which? Draw it.
review-head-start = The head start had begun it.
review-went-to = In the end it went to { $name }.

## Tutorials

tutorial-unfinished = Some steps are left
tutorial-alone = Steps done without help: { $done } of { $steps }
tutorial-more = Earn the missing stars
tutorial-find = It is not yours until you find it. Touch its 4 corners.
tutorial-blank = Blank cubes first
tutorial-blank-task = Your rival has twice as many cubes as you! Make a move that gives you one more.
tutorial-blank-tip = Moving a cross gives you no new cube. Take a blank one.
tutorial-blank-praise = Turn blank cubes early, so that you are not outnumbered.
tutorial-left = Your rival missed it
tutorial-left-task = Your rival has left a square hidden. Draw a stroke anywhere, and then find it.
tutorial-left-tip = It is large, and stands on a corner.
tutorial-left-praise = A hidden square belongs to whoever finds it, no matter who drew it.
tutorial-start = A head start
tutorial-start-task = Some games start with sides of large squares. Choose one and give it a second side.
tutorial-start-tip = Start at one end, at a right angle, with a step just as long.
tutorial-start-praise = Now it has two. Careful: whoever draws the third side leaves the fourth to the rival!

## The rules

rules-tip = A tip
rules-tip-text = Turn blank cubes early. Each is one more cube for you, so you will not be outnumbered.
rules-square = What is a square?
rules-square-text = A square has four equal sides and four right angles, whether it is upright or tilted. Not every tilted figure is a square: check!
rules-close-find = A 1×1 square that you close is yours at once. Any other stays hidden, and goes to whoever points out its four corners after their stroke, even if a rival closed it.
rules-close-spot = No square is given, and nobody warns you. It goes to whoever points out its four corners after their stroke, even if a rival closed it.
rules-close-given = Whoever draws a square’s last step owns it.
rules-colour = Each player marks their squares in their own colour.
rules-claim-ours = A wrong claim costs nothing, but ends your search for the turn. What lies inside a square does not matter, and winning one gives no extra turn.
rules-given-ours = What lies inside a square does not matter, and winning one gives no extra turn.

## The table's sheet

pad-date = Date
pad-colour = Colour
pad-total = Total
pad-hint = Note each square’s area and points; for a card, write a C.
pad-one-die = Roll a die in secret, and again if it gives no objective with a box left.
pad-two-dice = Roll a die twice in secret (a 2 and a 5 make 25), and again if that objective has no box left.
