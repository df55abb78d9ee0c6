## Games and action cards

game-quixo = Quixo
game-squares = Squares
action-name = { $action ->
    [block] Block
    [double] Double stroke
    [erase] Erase
    [force] Force
    [bonus] Bonus
    [swap] Swap
   *[again] Play again
}
action-text = { $action ->
    [block] Choose an undrawn step. It cannot be drawn in the next turn.
    [double] You may draw a second stroke in this turn.
    [erase] Erase a step that is not part of anybody’s square.
    [force] Whoever plays next must complete a square, if they can.
    [bonus] If you close a square in this turn, you get 1 more point.
    [swap] Take a rival’s 1×1 square, with its point.
   *[again] You play the next turn too, with a new card.
}

## Why a move is refused

illegal-game-over = The game is already over.
illegal-off-board = That cube is not on the board.
illegal-inner-cube = That cube is on the inside. You can only take cubes from the edge.
illegal-rivals-cube = That cube is your rival’s. Take a blank one, or one with your symbol.
illegal-partners-cube = That cube’s dot faces your partner, so you cannot take it now.
illegal-same-place = The cube cannot go back where it was. Choose another end.
illegal-not-an-end = The cube must go in at an end of its own row or column.
illegal-dot-missing = You must choose whom the dot faces.
illegal-dot-unwanted = This game is played without dots.
illegal-dot-faces-rival = The dot must face you or your partner.
illegal-cannot-pass = You can still play, so you cannot pass.
illegal-off-grid = That dot is not on the grid.
illegal-same-dot = A stroke joins two different dots.
illegal-too-long = That stroke runs over another dot. Stop at the first dot you reach.
illegal-already-drawn = That is already drawn. Choose a new step.
illegal-blocked = That step is blocked for this turn.
illegal-useless = That stroke cannot be a side of any square on the grid. Try another.
illegal-must-complete = You are forced! You can complete a square and you must: look for it.
illegal-no-more-strokes = You have no more strokes in this turn.
illegal-stroke-first = First you must draw a stroke.
illegal-no-claims-here = There are no claims in this game: squares are given by themselves.
illegal-claims-ended = After a wrong claim you cannot claim again in this turn.
illegal-repeated-corner = A square has four different corners.
illegal-wrong-card = This turn’s card does not let you do that.
illegal-choice-made = You have used the card. All that is left is to end your turn.
illegal-not-a-step = Choose a single step: two dots with no other dot between them.
illegal-not-drawn = You can only erase a step that is drawn.
illegal-on-owned-square = That step is part of somebody’s square, so it cannot be erased.
illegal-not-a-unit-square = You can only take a small square: 1×1 and upright.
illegal-not-a-rivals = You must choose a square that belongs to a rival.
illegal-not-judged = Nobody judges your objective: the app checks it by itself.
illegal-no-other-objective = There is no other objective left in the pile.
illegal-unreadable = That is not a move of this game.

## Players

player-computer = Computer
player-team = { $seat ->
    [0] Blue team
    [1] Orange team
    [2] Green team
    [3] Pink team
    [4] Yellow team
   *[5] Grey team
}
