## The command line

cli-usage = Ús:
cli-usage-note = Cada ordre escriu un objecte JSON. Estat de sortida: 0 fet, 1 entrada rebutjada, 2 crida errònia o fitxer il·legible.
cli-unknown-command = «{ $command }» no és cap ordre. Consulta --help.
cli-no-command = Falta l’ordre. Consulta --help.
cli-unexpected = «{ $argument }» sobra o està repetit. Consulta --help.
cli-missing = Falta { $what }.
cli-no-value = A { $flag } li falta el valor.
cli-not-in-range = { $flag } ha de ser un nombre enter de { $low } a { $high }, i no «{ $value }».
cli-not-a-choice = { $flag } ha de ser un d’aquests: { $choices }; i no «{ $value }».
cli-bad-position = «{ $value }» no és cap posició. Escriu les files des de dalt i qui juga, com ara X../.O./...:X
cli-position-needs-two = --position només val per a dos jugadors.
cli-too-few-objectives = --objectives ha de tenir com a mínim un objectiu per a cadascun dels { $players } jugadors.
