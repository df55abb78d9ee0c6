## Joining

page-code-title = Type the code
page-code-how = It is the six digits on the projector.
page-code-label = The class’s code
page-rub-out = Rub out
page-names-title = Who are you?
page-names-title-shared = Who plays on this device?
page-names-how = Touch your name.
page-names-share = Several of us share this device
page-names-go = Enter: { $names }
page-names-count = All { $count } of us enter
page-name-taken = already in

## Following the lesson

page-hello = Hello, { $names }!
page-table = Table { $number }
page-go-to = You play at table { $number }
page-wait-round = You are in. Once the tables are made, you will see here whom you play.
page-wait-seat = You have no table yet. Ask your teacher for one.
page-wait-start = The game will begin by itself when the clock starts.
page-wait-look = Before the clock starts, look at your objective.
page-wait-laptop = Your table plays on the teacher’s computer.
page-wait-paper = In this round, your table plays with no screen.
page-you = you
page-no-device = no device
page-lacks-device = { $name } has not joined yet, and can also play on this device.
page-invite = { $name } plays here
page-invite-some = Somebody else plays here
page-invite-sure = { $name } will play on this device, and on no other. Are you sure?
page-switch-table = Switch to table { $number }
page-held = Eyes on the teacher
page-held-text = Everything will stay just as you left it.
page-paused-text = It will go on by itself when the teacher says so.
page-lost = Out of touch. Nothing is lost: still trying…
page-unreached = The teacher’s computer cannot be reached. Check the Wi-Fi and try again.
page-crowded = Tauler is open in other tabs.
page-crowded-go = Play in this one

## In a game

page-board = Game board
page-keys-dots = Move with the arrow keys and pick a dot with Enter. Esc lets go.
page-keys-cubes = Move with the arrow keys and take a cube with Enter. Then choose its end with an arrow and press Enter. Esc lets go.
page-dot-joined = Dot { $dot }, joined to { $others }
page-end-turn = { $name }, you can end your turn.
page-judge = Listen to the answer, and say whether it counts.
page-card-hide = Cover my objective
page-card-show = Uncover my objective

## After a game

page-result-typed = This is the result that the teacher has entered.
page-meanwhile = The others are still playing. What you do now does not count for the round.
page-round-over = The round is over. The next one will appear right here.
page-puzzles = Puzzles
page-review-move = This is where the game turned. { $name } was to move. What would you play? Try it on the board.
page-review-hidden = There was a hidden square here, and { $name } did not see it. Can you? Touch its 4 corners.
page-review-other = That one counts too, but there was another. Can you find it?
page-review-stroke = Here { $name } could have scored { $points ->
    [one] 1 point
   *[other] { $points } points
} with a single stroke. Which? Draw it.
page-friendly = Friendly rematch
page-rematch-asked = { $name } is waiting for a rematch!
page-rematch-waiting = Waiting for { $name } to accept the rematch.
page-leave = Leave

## The check

page-check-intro = There are five questions. You can go over them all before you hand in.
page-check-who = Take it one at a time. Who is next?
page-check-done = handed in
page-check-number = Question { $number }
page-check-upright = Find every square in the drawing, large and small.
page-check-squares-how = Touch the 4 corners of each one.
page-check-corners-how = Touch the 2 missing corners. Touch one again to take it back.
page-check-not-square = Which of these figures are squares?
page-check-figures-how = Touch all that are.
page-check-figure = Figure with corners { $corners }
page-check-remove = Take away the figure { $corners }
page-check-answer = Your answer
page-check-hand-in = Hand in
page-check-sure = After that you cannot change anything.
page-check-blank = Questions left blank: { $numbers }.
page-check-result = { $count ->
    [one] 1 right
   *[other] { $count } right
} out of 5
page-check-right = Well done!
page-check-wrong = See how it is done.
page-check-you-said = You answered { $answer }.
page-check-on = Put it on the devices
page-check-off = Take it off the devices
page-check-running = The check is on the devices and marks itself: the results appear in the list. Meanwhile the key is not shown, in case the class can see this screen.
