## The command line

cli-usage = Uso:
cli-usage-note = Cada orden escribe un objeto JSON. Estado de salida: 0 hecho, 1 entrada rechazada, 2 llamada errónea o archivo ilegible.
cli-unknown-command = «{ $command }» no es ninguna orden. Consulta --help.
cli-no-command = Falta la orden. Consulta --help.
cli-unexpected = «{ $argument }» sobra o está repetido. Consulta --help.
cli-missing = Falta { $what }.
cli-no-value = A { $flag } le falta el valor.
cli-not-in-range = { $flag } debe ser un número entero de { $low } a { $high }, y no «{ $value }».
cli-not-a-choice = { $flag } debe ser uno de estos: { $choices }; y no «{ $value }».
cli-bad-position = «{ $value }» no es ninguna posición. Escribe las filas desde arriba y quién juega, por ejemplo X../.O./...:X
cli-position-needs-two = --position solo vale para dos jugadores.
cli-too-few-objectives = --objectives debe tener al menos un objetivo para cada uno de los { $players } jugadores.
