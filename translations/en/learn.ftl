## Ways of learning

learn-quixo = Step by step, on the board
learn-squares = Strokes, squares and cards
learn-shape = Yes or no? Do not be fooled
learn-hunt = A challenge for the whole class
learn-puzzle = Win in 1, 2 or 3 moves
learn-editor-quixo = Place the cubes: who wins?
learn-editor-squares = Draw it and talk it over
learn-retry = Try again
learn-almost = Almost!
learn-well-done = Well done!
learn-not-allowed = That is not allowed

## Tutorials

tutorial-of = Tutorial: { $game }
tutorial-help = Show me
tutorial-end = You know how to play!
tutorial-play = Play a real game
tutorial-quixo-end = Take a cube from the edge, push, and make five in a row. And never lose sight of your rival’s lines!
tutorial-squares-end = Close squares, find the hidden ones and meet objectives. Whoever has most points at the end wins.

## The steps of the Quixo tutorial

tutorial-take = Take and push
tutorial-take-task = You play crosses. Touch a cube on the edge, and then an arrow.
tutorial-take-praise = The cube now shows your cross, and went back in at another end.
tutorial-slide = The whole row slides
tutorial-slide-task = Inner cubes move only when they are pushed. Get your cross to the centre.
tutorial-slide-tip = Take the cube on the right of row 3, and push it in from the left.
tutorial-slide-praise = The cubes slid along to fill the gap.
tutorial-own = Your own cubes
tutorial-own-task = You may also take your crosses, but never a circle. Move a cross from the edge.
tutorial-own-tip = That cube was blank. It is allowed, but now try one that already shows a cross.
tutorial-own-praise = Blank, or with your symbol: those are the ones you may take.
tutorial-line = Five in a row
tutorial-line-task = A full row, column or diagonal wins. Win with one move!
tutorial-line-tip = Row 3 needs only one more cross.
tutorial-line-praise = Five crosses in a row: you win!
tutorial-defend = Defend yourself
tutorial-defend-task = Circles are about to win. Push a column to break their row.
tutorial-defend-tip = They can still make a line. Slide a column down to move a circle out of row 2.
tutorial-defend-praise = You cannot take your rival’s cubes, but you can push them.
tutorial-trap = The rival’s line
tutorial-trap-task = The marked move fills your top row. Play it, and see what happens.
tutorial-trap-tip = This time, take the marked cube and push it in from the top.
tutorial-trap-praise = See? If you make your rival’s line, your rival wins, even if you make yours too.
tutorial-avoid = Dodge the trap
tutorial-avoid-task = It is the same position. Now win without making the circles’ line.
tutorial-avoid-tip = Take the blank cube in the top row, and push it in from one side.
tutorial-avoid-praise = Before you push, always look at where the circles will go.
tutorial-dot = The dot
tutorial-dot-task = In pairs, you sit at the bottom. Move a cross whose dot faces you, and turn the dot to your partner.
tutorial-dot-tip = Take a cross with its dot at the bottom, push, and choose “Towards my partner”.
tutorial-dot-praise = Now only your partner may take that cube.

## The steps of the Squares tutorial

tutorial-stroke = Draw a stroke
tutorial-stroke-task = Join two dots with no other between them. Drag, or touch one and then the other.
tutorial-stroke-praise = One stroke a turn. It belongs to nobody: anyone may use it.
tutorial-close = Close a square
tutorial-close-task = A small square belongs to whoever draws its last side. Close it!
tutorial-close-tip = Look for the figure that has three sides, and draw the fourth.
tutorial-close-praise = It is yours! A 1×1 square is worth 1 point.
tutorial-big = Larger is better
tutorial-big-task = A square is worth the steps along one side. Close the one that is worth more.
tutorial-big-tip = There is a 2×2 square with just one step missing.
tutorial-big-praise = Two steps a side: 2 points. A large one is yours only if you find it!
tutorial-tilted = Tilted squares
tutorial-tilted-task = Only one of these two figures is a square. Close it.
tutorial-tilted-tip = The tall figure is a rhombus: it has no right angles. Close the other.
tutorial-tilted-praise = Tilted, it is still a square. And it is worth 1 more point!
tutorial-slant = Any slant
tutorial-slant-task = A step may be long, if it runs over no dot. Close this square.
tutorial-slant-tip = Join the two loose ends of the large figure.
tutorial-slant-praise = One step a side, and 1 more for the tilt. These are hard to spot!
tutorial-double = Action cards
tutorial-double-task = Each turn brings a card. Use this one to close a square.
tutorial-double-tip = Find the square that has two sides, and draw the other two.
tutorial-double-praise = Always look at the card before you draw.
tutorial-block = Stop your rival
tutorial-block-task = You have drawn your stroke. Now block the step that your rival needs.
tutorial-block-tip = Your rival can still close the tilted square. Mark its missing side.
tutorial-block-praise = It cannot be drawn in the next turn.
tutorial-secret = The secret objective
tutorial-secret-task = Touch the card to read it: only you see it. Then meet it!
tutorial-secret-tip = You must close two squares at once: cut the rectangle in half.
tutorial-secret-praise = Two squares and the objective: 3 points! Now you would draw another.

## Is it a square?

shape-title = Is it a square?
shape-how = You can make a figure of your own too: touch 4 dots, or drag a corner.
shape-pick = Choose four dots
shape-more-dots = { $count } to go, in any order.
shape-square = It is a square!
shape-square-why = It has four equal sides and four right angles.
shape-rectangle = It is a rectangle
shape-rectangle-why = It has four right angles, but its sides are not all equal.
shape-rhombus = It is a rhombus
shape-rhombus-why = It has four equal sides, but its angles are not right angles.
shape-parallelogram = It is a parallelogram
shape-parallelogram-why = Opposite sides are parallel, but the four are not equal and make no right angles.
shape-trapezium = It is a trapezium
shape-trapezium-why = Only two sides are parallel. It has neither four equal sides nor four right angles.
shape-kite = It is a kite
shape-kite-why = It has two pairs of equal neighbouring sides, but neither four equal sides nor four right angles.
shape-other = Another quadrilateral
shape-other-why = It has no parallel sides, and neither four equal sides nor four right angles.
shape-concave = A concave quadrilateral
shape-concave-why = One corner points inwards, so it can have neither four equal sides nor four right angles.
shape-flat = Not a quadrilateral
shape-flat-why = Three of the dots are in a line, so they do not make four sides.
shape-test-sides = 4 equal sides
shape-test-angles = 4 right angles
shape-passes = { $test }: yes
shape-fails = { $test }: no
shape-side = Side
shape-perimeter = Perimeter
shape-area = Area
shape-points = Score
shape-triangle = How long is the side, exactly?
shape-pythagoras = The triangle gives the area, by Pythagoras. The side is { $side }, the number that times itself makes { $area }.

## Find all the squares

hunt-title = Find all the squares
hunt-start = How many can you see?
hunt-start-text = Touch the 4 corners of a square. Tilted ones count too!
hunt-new = A new one!
hunt-measures = Its area is { $area }. Can you see another like it?
hunt-again = You have that one
hunt-again-text = Is there one like it somewhere else?
hunt-hint = One that is missing has a side from { $from } to { $to }.
hunt-all = You have them all!
hunt-all-text = { $upright } upright and { $tilted } tilted.
hunt-count = { $found } found
hunt-area = Area { $area }
hunt-group = Area { $area }: { $found }
hunt-restart = Start again

## Puzzles

puzzle-title = Quixo puzzles
puzzle-moves = { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
puzzle-goal = Win in { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}
puzzle-task = You play crosses, and can make { $size } in a row whatever the computer does.
puzzle-go-on = Good so far! The computer cannot stop you now.
puzzle-solved = Solved!
puzzle-solved-text = Each puzzle that you solve without being shown the move earns a star.
puzzle-lost = Circles have a line now. Watch their rows too!
puzzle-no-line = That move makes no line. Think of how the cubes will slide.
puzzle-escaped = The computer has found a defence, and you can no longer win in time.
puzzle-another = Next puzzle
puzzle-stars = Stars: { $count }
puzzle-skip = Change the puzzle

## After a game

review-of = Review: { $game }
review-chance = Turn { $turn } ({ $number } of { $count })
review-miss = { $name } could have closed { $count ->
    [one] a square
   *[other] { $count } squares
} with the stroke { $stroke }: { $points ->
    [one] 1 point
   *[other] { $points } points
}.
review-unclaimed = { $name } did not see { $count ->
    [one] a hidden square
   *[other] { $count } hidden squares
}: { $points ->
    [one] 1 point
   *[other] { $points } points
}.
review-missed = { $count ->
    [one] 1 square missed
   *[other] { $count } squares missed
}
review-none = Sharp eyes!
review-none-text = Nobody missed a square that they could have closed.
review-turned = The key: move { $number }
review-question = This is where the game turned. { $name } was to move. What would you play?
review-played = Played
review-better = Better
review-played-title = Played: { $played }
review-better-title = Better: { $played }
review-wins = { $moves ->
    [one] This move wins at once.
   *[other] This wins in { $moves } moves, whatever the rival does.
}
review-draws = After this move it is a draw, if nobody goes wrong.
review-loses = After this move the rival wins, unless they go wrong.
review-unknown = After this move the computer sees no forced win for either side.
review-proven = Proven: the result of both moves is exact.
review-not-proven = Not proven: the computer could not follow both moves to the end.
review-no-turn = No deciding mistake
review-no-turn-text = The computer finds no move that gave away a win or a draw.
review-discuss = Explore the position

## Positions to discuss

editor-quixo = A Quixo position
editor-squares = A Squares position
editor-clear = Clear
editor-place = Place cubes
editor-play = Play on
editor-quixo-place = Touch a cube to change it: cross, circle or blank.
editor-quixo-play = Make a move, or ask the computer who wins and what it would play.
editor-turn = To move: { $name }
editor-to-move = Whose turn is it?
editor-four = 4 players, with dots
editor-ask = Who wins?
editor-make-move = Play that move
editor-forced = Proven: in { $plies ->
    [one] 1 move
   *[other] { $plies } moves at most, counting both sides
}.
editor-drawn = Proven: neither side can force a win.
editor-open = It is not known
editor-open-text = The computer sees no forced win.
editor-would-play = The computer’s move: { $played }.
editor-strokes = Strokes
editor-strokes-text = Join two dots to draw. Join them again to erase.
editor-owners = Squares
editor-owners-text = Touch a square’s 4 corners to give it to them. Do it again to take it away.
editor-squares-play = One stroke a turn, with no cards. Whoever closes a square owns it.
editor-chances = Squares one stroke away
editor-chances-count = Ready to close: { $count }
editor-side = { $face ->
   *[X] Crosses
    [O] Circles
}
editor-wins = { $face ->
   *[X] Crosses win
    [O] Circles win
}
