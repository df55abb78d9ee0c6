## Puzzles of Squares

riddle-hidden = El cuadrado escondido
riddle-hidden-task = En este dibujo hay un cuadrado entero. Toca sus 4 vértices.
riddle-hidden-hint = Uno de los vértices está en { $dot }. Sigue los trazos que salen de ahí.
riddle-side = A partir de un lado
riddle-side-task = Este es un lado de un cuadrado. Toca los 2 vértices que faltan.
riddle-side-hint = Un vértice está en { $dot }. Cada lado es como el anterior, girado un cuarto de vuelta.
riddle-diagonal = A partir de la diagonal
riddle-diagonal-task = Esta línea cruza un cuadrado de esquina a esquina. Toca los 2 vértices que faltan.
riddle-diagonal-hint = Un vértice está en { $dot }. Las dos diagonales son iguales y hacen una cruz en el centro.
riddle-points = Gana { $points ->
    [one] 1 punto
   *[other] { $points } puntos
}
riddle-points-task = Solo tienes un trazo. Un cuadrado vale los tramos de un lado, y 1 más si está girado.
riddle-points-hint = El trazo sale de { $dot }. Puede que cierre más de un cuadrado.
riddle-scored = { $count ->
    [one] Este cuadrado vale { $points }.
   *[other] { $count } cuadrados de golpe: { $parts } = { $points } puntos.
}
riddle-too-few = { $points ->
    [0] Ese trazo no cierra ningún cuadrado.
    [one] Ese trazo solo vale 1 punto.
   *[other] Ese trazo solo vale { $points } puntos.
} ¡Hay uno mejor!
riddle-not-its-side = Es un cuadrado, pero la línea tiene que ser uno de sus lados.
riddle-not-its-diagonal = Es un cuadrado, pero la línea tiene que cruzarlo por el centro.
