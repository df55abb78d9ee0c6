## Hidden squares

find-hidden = { $count ->
    [one] There is a square hidden!
   *[other] There are { $count } squares hidden!
}
find-how = { $name }, { $count ->
    [one] touch its 4 corners and it is yours
   *[other] choose one and touch its 4 corners
}.
find-corners-left = { $count ->
    [one] 1 corner
   *[other] { $count } corners
} to go. Touch one again to take it back.
find-looking = It is { $name }’s turn to look…
find-computer-looking = The computer is looking… Have a look too!
find-left = { $count ->
    [one] A square is still hidden: draw, and it can be yours!
   *[other] { $count } squares are still hidden: draw, and they can be yours!
}
find-count = { $count ->
    [one] 1 hidden square
   *[other] { $count } hidden squares
}
find-missed = { $count ->
    [one] This square was still hidden
   *[other] These { $count } squares were still hidden
}
find-give-up = I cannot find it
claim-how = If you see one that is nobody’s, touch its 4 corners.
check-title = Let us check…
check-sides = Are its four sides equal?
check-angles = And are its four angles right angles?
wrong-claim-unfinished = Nearly!
wrong-claim-owned-why = It is a square, but it had been found already.
head-start-news = Some lines are drawn: use them for large squares!

## The parts of a turn

turn-of = It is { $name }’s turn.
turn-challenge = { $name }, will you try the challenge?
turn-rule = { $name }: is that right?
turn-end-secret = { $name }, you can end your turn.
end-turn-how = If your card asks you to explain something, show it first.
decline-stroke = One is enough
decline-claim = I see none
decline-block = Block nothing
decline-erase = Erase nothing
decline-swap = Take none
decline-challenge = Skip it
challenge-take = I will try!
challenge-title = A challenge for { $name }
challenge-text = Answer aloud. If it does not count, you lose nothing.
challenge-answer = Hold for the solution
challenge-look-away = { $name }: answer aloud first. Only whoever rules looks at the solution.
challenge-answer-hidden = Answer aloud. The solution stays hidden while the whole class sees the screen.
ruling-who = The other players, or the teacher, say whether it counts.
ruling-not-needed = This objective needs no explaining: it is checked by itself.
ruling-put-back = Not yet
my-card = My card
show-card-sure = Everyone will see your card. Show it only if it asks you to explain something: the others are checked by themselves.

## News

news-blocked = Line { $step } blocked by { $name }.
news-erased = Line { $step } erased by { $name }.
news-points = { $points ->
    [one] 1 point
   *[other] { $points } points
} for { $name }!
news-scored = { $points ->
    [one] 1 point
   *[other] { $points } points
} for { $name }. { $what }.
news-unscored = No points for { $name }. { $what }.
entry-tilted-side = A square of side { $side }: { $size } for its size, and 1 more because it is tilted

## Objectives

deal-title = { $name }, this is your objective.
deal-face-up = Meet it, and you score the card’s points.
deal-code = Look this number up on your sheet: it says what you must do.
deal-skip = Start now
objective-drawn = { $name }, you have a new objective.
objective-seen = Got it
objective-later = Not now
objective-new = New!
objective-new-news = You have not looked at your objective yet.
met-text = Show everyone how you did it. It is worth { $points ->
    [one] 1 point
   *[other] { $points } points
}.
met-by-computer = See how it did it. It is worth { $points ->
    [one] 1 point
   *[other] { $points } points
}.
met-card = Done!
met-draw = Draw a new objective
codes-projected = On a projector?
codes-how = With numbered cards the screen shows only a number. Each team looks it up on its own printed sheet, and the numbers differ for each team.
codes-use = Play with numbered cards
codes-print = The teams’ sheets (PDF)

## Trays

tray-empty = The squares that you win go here.
tray-all = Show all the squares: { $name }
tray-token = { $name }, { $points ->
    [one] 1 point
   *[other] { $points } points
}. { $what }.
tray-stack = { $count } squares of the same size
tray-cards = Prizes from action cards
tray-rest = The rest of what they have won
ledger = Where do the points come from?

## The end, and rematches

result-computer = The computer wins this time.
result-well-done = Well done!
result-even = Neck and neck!
cheer-title = Well played!
cheer-close = You were only { $points ->
    [one] 1 point
   *[other] { $points } points
} behind. The next one is yours!
cheer-squares = You won { $count ->
    [one] a square
   *[other] { $count } squares
}. Look for large and tilted ones: they are worth more!
cheer-squares-tip = A trick: do not draw a square’s third side, or your rival will draw the fourth.
cheer-quixo = A trick: before you move, see which line your rival is making, and break it.
tally = Games won: { $wins }.
tally-wins = { $count ->
    [one] 1 game won
   *[other] { $count } games won
}
rematch-starts = First turn of the rematch: { $name }.
rematch-named = Rematch! You change colours. First turn: { $name }.
rematch-unnamed = Rematch! You change colours: whoever was second starts, and is now { $name }.
sounds-off = Turn the game’s sounds off
sounds-on = Turn the game’s sounds on

## Quixo

quixo-cubes = { $count ->
    [one] cube
   *[other] cubes
}
quixo-how = Take a cube from the edge, and push it back in at an end of its row or column. The other cubes slide.
quixo-tip = A trick: take blank cubes early. Each one that you turn is one more cube for you.
quixo-tip-behind = Your rival has { $count } more cubes than you. Take blank ones while they last!

## Choices and set-up

erase-how = Touch one of the lines marked in pink.
swap-how = Touch one of the squares with a purple ring.
setup-more = More options
setup-summary-grid = { $size }×{ $size } grid
setup-summary-secrecy = Objectives: { $way }
setup-symbols = Choose a symbol. Crosses start.
setup-board-about = { $size ->
    [3] A very short game, for learning.
    [4] A short game.
   *[5] The usual game: five in a row.
}
setup-symbol-of = Player { $player }: { $symbol ->
    [0] crosses
   *[1] circles
}
