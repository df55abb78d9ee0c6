stepper-number = Escriu el nombre: { $name }

## The pupils’ lock

lock-refused = L’ordinador està bloquejat: només s’hi pot jugar aquesta partida.
lock-opened-unseen = El bloqueig s’ha obert sense el PIN. Hora: { $time }.
