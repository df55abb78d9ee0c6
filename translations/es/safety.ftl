stepper-number = Escribir el número: { $name }

## The pupils’ lock

lock-refused = El ordenador está bloqueado: solo se puede jugar esta partida.
lock-opened-unseen = El bloqueo se ha abierto sin el PIN. Hora: { $time }.
