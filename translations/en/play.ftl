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
    [block] Choose a line that is not drawn yet. Nobody can draw it in the next turn.
    [double] You may draw a second stroke in this turn.
    [erase] Erase a line that is not part of anybody’s square.
    [force] Whoever plays next must close a square, if they can.
    [bonus] If you close a square in this turn, you get 1 more point.
    [swap] Take a rival’s 1×1 square: now it scores for you.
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
illegal-already-drawn = That line is already drawn. Choose a new one.
illegal-blocked = That line is blocked for this turn.
illegal-useless = That stroke cannot be a side of any square on the grid. Try another.
illegal-must-complete = You are forced! One line closes a square: look for it.
illegal-no-more-strokes = You have no more strokes in this turn.
illegal-stroke-first = First you must draw a stroke.
illegal-no-claims-here = In this game you need not look for squares: they are given.
illegal-claims-ended = You have had your try. You can look again in your next turn.
illegal-repeated-corner = A square has four different corners.
illegal-wrong-card = This turn’s card does not let you do that.
illegal-choice-made = You have used the card. All that is left is to end your turn.
illegal-not-a-step = Choose a short line: two dots with no other dot between them.
illegal-not-drawn = There is nothing to erase there. Touch a pink line.
illegal-on-owned-square = That line is part of somebody’s square. Touch a pink one.
illegal-not-a-unit-square = You can only take a small square: 1×1 and upright.
illegal-not-a-rivals = Touch one of the squares with a purple ring: those are the ones you can take.
illegal-not-judged = This objective need not be shown: it is checked by itself.
illegal-no-other-objective = There is no other objective left in the pile.
illegal-unreadable = That is not a move of this game.

## Players

player-computer = Computer
player-compass = { $seat ->
    [0] South
    [1] West
    [2] North
   *[3] East
}
player-team = { $seat ->
    [0] Blue team
    [1] Orange team
    [2] Green team
    [3] Pink team
    [4] Yellow team
   *[5] Grey team
}

## The rules pages

pile-actions = Action card
pile-objectives = Secret objective
rules-take = Take a cube
rules-take-text = Crosses start. On your turn, take a cube from the edge that is blank or shows your symbol.
rules-take-ours = The 4×4 and 3×3 boards are short games for beginners.
rules-push = Push the row
rules-push-text = Turn the cube to your symbol and push it in at an end of its row or column: the others slide to fill the gap. It may not go back where it was.
rules-line = Make a line
rules-line-text = A full row, column or long diagonal wins for its symbol. Careful: if you make your rival’s line, your rival wins!
rules-line-ours = Making both lines at once loses. It is a draw if the same position comes up three times, or time runs out.
rules-four = Four players
rules-four-text = Partners sit face to face: South, West, North, East. You may take a cube with your symbol only if its dot faces you. Without the dot rule, partners share all their cubes.
rules-four-ours = As you put the cube in, you choose whether its dot faces you or your partner. Only a player with no move passes.
rules-stroke = Draw a stroke
rules-stroke-text = On your turn, join two dots in any direction. Strokes belong to nobody, and may cross.
rules-stroke-ours = A stroke is a single step: it goes from one dot to another without passing over any.
rules-close = Close squares
rules-points = Score points
rules-points-text = A square is worth the number of steps along one side, and 1 more if it is tilted. An objective is worth what its card says.
rules-points-ours = A step counts as 1 even if it is long, like a knight’s move.
rules-action = Action cards
rules-action-text = Each turn starts by turning over an action card, which all can see. Draw your stroke first, then make the card’s choice.
rules-action-ours = There is one card a turn, and you may decline its choice. A swap takes only a 1×1 square.
rules-secret = Secret objectives
rules-secret-text = Your objective is checked at the end of your turn. If it is met, you show it, keep it and draw another.
rules-secret-ours = You hold one at a time, and one of the squares that meet it must be gained in this turn. The centre is the shaded zone.
rules-end = The end
rules-end-text = The game ends when every square is complete or time is up; the turn under way is finished first. Most points wins.
rules-end-ours = It also ends when someone meets an objective and none is left to draw.
rules-house = House rules
rule-long = Long strokes
rule-long-text = A stroke may run over other dots.
rule-spot = Spot the square
rule-spot-text = No square is given or announced: point to its four corners. After a wrong try, you look no more in that turn.
rule-useful = Useful strokes
rule-useful-text = Every stroke must lie on some square of the grid.
rule-by-length = Score by length
rule-by-length-text = A square is worth its side’s length rounded down, instead of its steps.

## The boards

board-cube = Cube { $place }: { $face ->
   *[blank] blank
    [X] cross
    [O] circle
}
board-cube-dot = { $cube }, with its dot towards { $seat }
board-cubes = Board. { $cube }
board-gate = Push in at { $end }
board-dot = Dot { $dot }
board-dots = Grid, at dot { $dot }
dot-to-me = Towards me
dot-to-partner = Towards my partner

## Whose turn it is

turn-computer = The computer is thinking…
turn-take = { $name }, take a cube from the edge.
turn-push = { $name }, choose an arrow to push.
turn-dot = { $name }, whom does the dot face?
turn-no-cube = { $name }, you can take no cube: pass.
turn-stroke = { $name }, draw a line.
turn-second-dot = { $name }, now touch where it ends.
turn-second-stroke = { $name }, you may draw a second stroke.
turn-forced = { $name }, close a square if you can.
turn-claim = { $name }, can you see a new square?
turn-block = { $name }, which line will you block?
turn-erase = { $name }, which line will you erase?
turn-swap = { $name }, which square will you take?
turn-end = { $name }, show your card or end your turn.
turn-no-stroke = { $name }, you have no stroke: pass.
quixo-goal = { $size } in a row wins.
stroke-how = Drag from dot to dot, or touch one and then the other.
last-stroke = Last stroke: { $from }–{ $to }
last-turn = Time is up: this is the last turn!
last-lap = Time is up: this is the last lap!
moves = Moves
move-push = { $from } goes in at { $to }
move-pass = passes

## In play

play = Play
rules = Rules
pass = Pass
end-turn = End turn
show-card = Show my card
hint-ask = Hint
hint-show = Show the move
hint-thinking = One moment, let me think…
undo-past-card = A new card has been seen since that move, so only the teacher may undo it. The cards are not reshuffled.
undo-anyway = Undo anyway
undo-as-teacher = I am the teacher: undo
teacher-menu = Teacher
change-objective = Change a stuck player’s objective
change-objective-text = Their card goes under the pile, and they draw the next.
change-objective-of = Change the objective: { $name }
stop-game = End the game
stop-game-text = It ends at once, with the points as they stand. This can be undone.

## Objectives in play

objectives-left = { $count ->
    [0] No objectives are left in the pile.
    [one] 1 objective is left in the pile.
   *[other] { $count } objectives are left in the pile.
}
objectives-all = Everyone’s objectives
peek = Look at the objective: { $name }
peek-tap = Touch to look
peek-curtain = For your eyes only, { $name }
peek-look-away = Everyone else, look away!
peek-hold = Hold to look
peek-class-view = The whole class sees this screen, so the card stays face down.
code-look-up = Look the code up on your sheet
code-of = { $name }: code { $code }
met-title = { $name }: objective met!
ruling-title = { $name }: a card on the table
ruling-text = Read the card and explain. If it does not count, you draw another.
ruling-accept = Accept
ruling-refuse = Refuse
wrong-claim-title = Not this one!
wrong-claim-open = It is a square, but { $missing ->
    [one] 1 line is
   *[other] { $missing } lines are
} still missing.
wrong-claim-owned = This one is taken
wrong-claim-cost = You lose nothing. You can look again in your next turn.

## Points and results

sum-tilted = { $size } + 1 = { $points }
entry-upright = A { $size }×{ $size } square
entry-tilted = A tilted square: { $size } for its size, and 1 more because it is tilted
entry-bonus = Bonus card
entry-took = Takes a rival’s square
entry-lost = A rival takes one of their squares
entry-met = Objective “{ $title }”
entry-refused = The objective “{ $title }” did not count
entry-wrong-claim = That was not a new square
inspect-square = Examine this figure
totals = { $squares ->
    [one] 1 point
   *[other] { $squares } points
} from squares, { $objectives } from objectives and { $cards } from action cards.
result-win = Victory for { $names }!
result-partners-win = { $names } win!
result-tie = { $names } tie for first!
result-draw = A draw!
end-line = { $size } in a row.
end-rivals-line = { $name } made the rival’s line.
end-repetition = The same position came up three times.
end-time = Time is up.
end-objectives = The pile of objectives has run out.
end-grid = No more squares can be made.
rematch = Rematch
back-to-round = Back to the round
review = Review
replay = Replay
replay-of = Step by step: { $game }
replay-start = Start
replay-previous = Previous
replay-next = Next
replay-end = End
replay-step = Step { $step } of { $steps }
scored-many = { $parts } = { $total } points for { $name }!
end-stopped = The teacher has ended the game.
block-how = Touch its two ends. Nobody can draw it in the next turn.
choice-optional = The card lets you, but you do not have to.
undo-result = The game is over. If you undo the last move, it has no result until it ends again.
