stepper-number = Escribir el número: { $name }

## The pupils’ lock

lock-refused = El ordenador está bloqueado: solo se puede jugar esta partida.
lock-opened-unseen = El bloqueo se ha abierto sin el PIN. Hora: { $time }.
lock = Bloquear para el alumnado
lock-text = Solo podrán jugar esta partida: no podrán tocar el reloj, salir de ella ni cerrar la ventana.
lock-new-pin = PIN de 4 cifras (opcional)
lock-pin-text = Sin PIN, cualquiera puede desbloquearlo. Si lo olvidas, podrás abrirlo esperando dos minutos.
lock-close = Bloquear
lock-is-on = Bloqueado
lock-open-title = Desbloquear el ordenador
lock-open-text = Esto solo lo hace el docente.
lock-open = Desbloquear
lock-pin = PIN
lock-wrong-pin = Ese PIN no es correcto.
lock-too-many = Demasiados intentos. Espera medio minuto.
lock-forgotten = He olvidado el PIN
lock-waiting = Se abrirá sin PIN dentro de { $time }. Mientras tanto no se puede jugar, y después quedará un aviso.

## The clock

timer-minute-short = { $change } min
timer-take-off = Quitar un minuto
timer-type = Escribir los minutos
timer-minutes-left = Minutos que deben quedar (entre { $least } y { $most })
timer-stopped = Terminado antes de tiempo
timer-take-back = Recuperar { $time }
timer-taken-back = El tiempo vuelve a correr, y las partidas siguen donde estaban.
timer-end-round-quixo = Todavía quedan { $time }. La ronda terminará en todas las mesas, y las partidas a medias quedarán en empate. Después podrás recuperar el tiempo y las partidas.
timer-end-game-quixo = Todavía quedan { $time }. La partida terminará en empate. Después podrás recuperar el tiempo y la partida.
timer-end-round-squares = Todavía quedan { $time }. La ronda terminará en todas las mesas, con los puntos que tiene ahora cada uno. Después podrás recuperar el tiempo y las partidas.
timer-end-game-squares = Todavía quedan { $time }. La partida terminará con los puntos que tiene ahora cada uno. Después podrás recuperar el tiempo y la partida.

## Results

results-hint-symbols = Una tecla por mesa: X u O para el símbolo que gana, y E o = si empatan. Muévete con las flechas.
results-key-winner = Gana { $symbol }
results-choose-first = Para anotar o corregir un resultado, elige antes su casilla: tócala o usa las flechas.
results-doubtful = { $count ->
    [one] Revisa la mesa { $tables }: tiene una puntuación muy alta para este tablero. Cuenta tal como la has escrito.
   *[other] Revisa las mesas { $tables }: tienen puntuaciones muy altas para este tablero. Cuentan tal como las has escrito.
}
round-missing = { $count ->
    [one] En la ronda { $round } falta el resultado de la mesa { $tables }. También puedes anotarlo más tarde.
   *[other] En la ronda { $round } faltan los resultados de las mesas { $tables }. También puedes anotarlos más tarde.
}
round-missing-go = Volver a esa ronda
typed-nothing = sin resultado
typed-draw = empate
typed-winner = gana { $symbol }
typed-scores = { $scores }

## Undo and redo

history-undo = Deshacer el último cambio (Ctrl+Z)
history-redo = Rehacer el cambio (Ctrl+Y)
history-undone = Se ha deshecho: «{ $what }»
history-redone = Se ha rehecho: «{ $what }»
history-played = La mesa { $table } ha jugado desde entonces. Ya no se puede deshacer ni rehacer: «{ $what }»
history-changed = Ha habido otros cambios. Ya no se puede deshacer ni rehacer: «{ $what }»
change-result = Ronda { $round }, mesa { $table }: { $result }.
change-result-replaced = Ronda { $round }, mesa { $table }: { $result } (antes, { $old }).
change-absent = { $name } consta como ausente.
change-present = { $name } consta como presente.
change-seated = { $name } se sienta en la mesa { $table }.
change-unseated = { $name } se queda sin mesa.
change-swapped = { $a } y { $b } se cambian el sitio.
change-paired = { $a } y { $b } juegan en la mesa { $table }.
change-moved-result = { $what } La mesa { $table } ya tenía resultado.
change-stranded = { $what } En la mesa { $table } falta un rival: jugará el ordenador.
change-game-reopened = Se ha deshecho la última jugada de una partida terminada.
change-game-stopped = Se ha terminado la partida tal como estaba.

## The obvious seat

offer-pair = Mesa nueva con { $name }
offer-table = Sentar en la mesa { $table }
offer-rival = Pasar a { $name } a la mesa { $table }
offer-rival-text = Una mesa juega contra el ordenador, y hay quien puede ocupar su lugar.
offer-gone = Las mesas han cambiado, y ese sitio ya no sirve.

## Deleting rounds and days

round-delete-text = La ronda { $number } dejará de contar, con sus resultados y sus partidas. Podrás recuperarla en la pestaña Rondas.
round-deleted-title = Borrada · { $game }
round-bring-back = Recuperar
rounds-brought-back = { $count ->
    [one] Se ha recuperado la ronda.
   *[other] Se han recuperado { $count } rondas.
}
day-delete = Borrar el día
day-delete-of = Borrar el día: { $date }
day-delete-text = { $count ->
    [one] { $date }: su ronda dejará de contar. Podrás recuperarla aquí mismo.
   *[other] { $date }: sus { $count } rondas dejarán de contar. Podrás recuperarlas aquí mismo.
}
day-deleted = Se han borrado las rondas del día.
day-bring-back = Recuperar el día
day-bring-back-of = Recuperar el día: { $date }
