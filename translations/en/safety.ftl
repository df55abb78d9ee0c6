stepper-number = Type the number: { $name }

## The pupils’ lock

lock-refused = The computer is locked: only this game can be played.
lock-opened-unseen = The lock was opened without its PIN at { $time }.
