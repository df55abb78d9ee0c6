## Levels

level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert

## The first step of a hint

nudge-win = { $moves ->
    [one] You can win with this move!
   *[other] You can win in { $moves } moves, whatever your rival does.
}
nudge-defend = Careful! Your rival is about to make a line.
nudge-grow-line = Look for a move that lengthens your lines or breaks your rival’s.
nudge-close-tilted = There is a tilted square to close.
nudge-close-upright = There is an upright square to close.
nudge-close-with-two = With your two strokes you can close a square.
nudge-claim = There is a complete square that nobody has claimed.
nudge-use-card = Your action card can help you in this turn.
nudge-challenge = Try the challenge on your card: you lose nothing if you miss.
nudge-resist = You could close a square, but look what it would leave your rival.
nudge-build = Build towards a square, and watch what your rival could close next.
nudge-pass = You have no move: you must pass.
nudge-end-turn = You can end your turn now.

## The command line

cli-too-big-to-solve = Only the 3×3 and 4×4 boards can be solved.
