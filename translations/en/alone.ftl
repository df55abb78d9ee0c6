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
