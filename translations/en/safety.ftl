stepper-number = Type the number: { $name }

## The pupils’ lock

lock-refused = The computer is locked: only this game can be played.
lock-opened-unseen = The lock was opened without its PIN at { $time }.
lock = Lock for pupils
lock-text = They can only play this game: they cannot touch the clock, leave it or close the window.
lock-new-pin = PIN of 4 digits (optional)
lock-pin-text = With no PIN, anybody can unlock it. If you forget it, you can open it by waiting two minutes.
lock-close = Lock
lock-is-on = Locked
lock-open-title = Unlock the computer
lock-open-text = This is for the teacher only.
lock-open = Unlock
lock-pin = PIN
lock-wrong-pin = That is not the PIN.
lock-too-many = Too many tries. Wait half a minute.
lock-forgotten = I forgot the PIN
lock-waiting = It opens with no PIN in { $time }. Nobody can play meanwhile, and a notice is left afterwards.

## The clock

timer-minute-short = { $change } min
timer-take-off = Take off a minute
timer-type = Type the minutes
timer-minutes-left = Minutes to go (from { $least } to { $most })
timer-stopped = Ended early
timer-take-back = Give back { $time }
timer-taken-back = Time is running again, and the games go on where they were.
timer-end-round-quixo = { $time } is still left. The round will end at every table, and an unfinished game will be a draw. You can give back the time and the games afterwards.
timer-end-game-quixo = { $time } is still left. The game will end as a draw. You can give back the time and the game afterwards.
timer-end-round-squares = { $time } is still left. The round will end at every table, with the points that each player has now. You can give back the time and the games afterwards.
timer-end-game-squares = { $time } is still left. The game will end with the points that each player has now. You can give back the time and the game afterwards.

## Results

results-hint-symbols = One key for each table: X or O for the symbol that won, and D or = for a draw. The arrows move.
results-key-winner = { $symbol } wins
results-choose-first = To enter or correct a result, first choose its cell: tap it, or use the arrows.
results-doubtful = { $count ->
    [one] Check table { $tables }: it has a very high score for this board. It counts as you typed it.
   *[other] Check tables { $tables }: they have very high scores for this board. They count as you typed them.
}
round-missing = { $count ->
    [one] Round { $round } has no result for table { $tables }. You can also enter it later.
   *[other] Round { $round } has no results for tables { $tables }. You can also enter them later.
}
round-missing-go = Back to that round
typed-nothing = no result
typed-draw = a draw
typed-winner = { $symbol } wins
typed-scores = { $scores }

## Undo and redo

history-undo = Undo the last change (Ctrl+Z)
history-redo = Redo the change (Ctrl+Y)
history-undone = Undone: “{ $what }”
history-redone = Redone: “{ $what }”
history-played = Table { $table } has played since. This can no longer be undone or redone: “{ $what }”
history-changed = There have been other changes. This can no longer be undone or redone: “{ $what }”
change-result = Round { $round }, table { $table }: { $result }.
change-result-replaced = Round { $round }, table { $table }: { $result } (was: { $old }).
change-absent = { $name } is marked absent.
change-present = { $name } is marked present.
change-seated = { $name } sits at table { $table }.
change-unseated = { $name } has no table now.
change-swapped = { $a } and { $b } change places.
change-paired = { $a } and { $b } play at table { $table }.
change-moved-result = { $what } Table { $table } already had a result.
change-stranded = { $what } Table { $table } lacks a rival: the computer will play.
change-game-reopened = The last move of a finished game was taken back.
change-game-stopped = The game was ended as it stood.

## The obvious seat

offer-pair = New table with { $name }
offer-table = Seat at table { $table }
offer-rival = Move { $name } to table { $table }
offer-rival-text = A table plays the computer, and somebody is free to take its place.
offer-gone = The tables have changed, and that seat no longer fits.

## Deleting rounds and days

round-delete-text = Round { $number } will no longer count, with its results and games. You can bring it back under Rounds.
round-deleted-title = Deleted · { $game }
round-bring-back = Bring back
rounds-brought-back = { $count ->
    [one] The round is back.
   *[other] { $count } rounds are back.
}
day-delete = Delete the day
day-delete-of = Delete the day: { $date }
day-delete-text = { $count ->
    [one] { $date }: its round will no longer count. You can bring it back here.
   *[other] { $date }: its { $count } rounds will no longer count. You can bring them back here.
}
day-deleted = The day’s rounds were deleted.
day-bring-back = Bring back the day
day-bring-back-of = Bring back the day: { $date }
