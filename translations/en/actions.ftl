## Hidden squares and the head start

help-drawn = The steps of a head start, drawn before the first turn
help-find = House rule: only 1×1 squares are given, and the others must be found
cli-drawn-not-a-step = --drawn: “{ $step }” is not a step of the { $size }×{ $size } grid. A step joins two dots with none between them, as a1-c2 does.
cli-drawn-completes = --drawn: “{ $step }” completes a square, which a head start may not do.
rule-find = Find the square
rule-find-text = Small 1×1 squares are yours at once. Any other stays hidden until someone points out its four corners.
rule-head-start = Head start
rule-head-start-text = The game starts with a few sides of large squares already drawn.
illegal-nothing-hidden = No square is hidden right now.
level-beginner = Beginner

## Action cards

action-challenge = Challenge
action-challenge-text = After your stroke, answer a question from the table. They decide whether you are right.
action-bonus-text = If you close one { $square } in this turn, you get { $points ->
    [one] 1 more point
   *[other] { $points } more points
}.
entry-own-bonus = Card “{ $title }”
entry-challenge-met = Challenge met: { $title }
entry-challenge-missed = Challenge not met: { $title }

## Checks of action cards

deck-classic-id = “{ $id }” is the ID of a classic action card. Give your card another.
check-no-question = Write the question or the task: the program cannot write a challenge.
check-no-points = This card gives no points, so it does nothing.
check-unused-answer = Only a challenge has an answer: nobody will see this one.

## What a playtest says

left-out-no-copies = It has no copies.
left-out-judged = A person must rule on it, so the computer cannot play it.
left-out-impossible = It cannot be done on a { $size }×{ $size } grid.
left-out-race = A { $size }×{ $size } grid has only one such square, so it would be a race.
advice-too-easy = Nearly always met. A few easy cards get a game going; for a harder one, ask for more squares or rarer ones, or else give it fewer points.
advice-too-hard = It is hardly ever met. Ask for fewer squares or commoner ones, or switch on “Head start”.
advice-idle-filter = Most draws give no points. For it to count more, let it reward more kinds of square; or keep fewer copies.
advice-idle-few-squares = Only matters when a square is about to close. For livelier turns, keep fewer copies or add “Double stroke” cards.
advice-idle = Most draws go unused. For livelier turns, keep fewer copies or put another card in its place.
