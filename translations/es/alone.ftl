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
riddle-title = Retos de Cuadrados
learn-riddles = Encuentra, completa y cierra
riddle-stroke = Con un solo trazo
riddle-level = Nivel { $grade }
riddle-level-of = { $kind }, nivel { $grade }. Estrellas: { $stars }
riddle-next-level = Siguiente nivel
riddle-show = Solución
riddle-skip = Otro
riddle-shown = La solución
riddle-shown-text = La tienes marcada en morado. Hazla tú, ¡y el próximo te saldrá sin ayuda!
riddle-star-rule = Resuélvelo sin pistas y ganarás una estrella.
riddle-last-try = Aún puedes ganar la estrella: te queda un intento.
riddle-no-star = Este es para practicar. ¡La estrella, en el próximo!
riddle-star = ¡Has ganado una estrella!
riddle-level-done = ¡Ya tienes las tres estrellas de este nivel!

## Stars and the album

stars-of = { $earned } de { $most } estrellas
album-title = El álbum de cuadrados
learn-album = Cromos: { $found } de { $most }
album-back = Volver al álbum
album-again = Empezar un álbum nuevo
album-emptied = El álbum vuelve a estar vacío, sin cromos ni estrellas.
sticker-name = Cromo de área { $area }
sticker-name-missing = Falta el cromo de área { $area }
sticker-missing = Este cromo aún te falta. Encuentra un cuadrado de área { $area }, en un reto o en una partida, y será tuyo.
sticker-find = Ir a buscarlo
sticker-unknown = El álbum no tiene ningún cromo de ese tamaño.
sticker-new = ¡Cromo nuevo para el álbum!
sticker-earned = ¡Cromo nuevo para el álbum: el cuadrado de área { $area }!
sticker-upright = { $area ->
    [one] Es el cuadrito con el que medimos todos los demás.
   *[other] Caben { $side } filas de { $side } cuadritos: { $side } × { $side } = { $area }.
}
sticker-triangles = Son 4 triángulos, y cada uno tiene área { $triangle }: 4 × { $triangle } = { $area }.
sticker-pinwheel = Son 4 triángulos y el cuadrado del centro: 4 × { $triangle } + { $middle } = { $area }.

## Asking before telling

shape-think = Mira bien los lados y los ángulos, y decide.
shape-yes = Sí lo es
shape-no = No lo es
shape-right = ¡Bien visto!
shape-wrong = ¡Esta te ha engañado!
shape-run = Aciertos seguidos: { $run }
shape-run-of = Aciertos seguidos: { $run } de { $goal }
shape-another = Otra figura
shape-between = entre { $low } y { $high }
hunt-done = Creemos que ya están todos
hunt-group-complete = Área { $area }: { $found }, y están todos
hunt-more = ¡Aún quedan!
hunt-more-upright = Aún falta algún cuadrado recto. Los hay de más de un tamaño.
hunt-more-diagonal = De los rectos no falta ninguno. ¿Y los que se apoyan en una punta?
hunt-more-slanted = Solo faltan de los más difíciles: los que están un poco inclinados.
review-try = Probadlo en el tablero.
review-tell = Ver la respuesta
review-again = Probar
review-same = Es la que se jugó
review-not-best = Hay otra mejor
review-found = ¡Esa es mejor!
review-ask-hidden = Aquí había un cuadrado escondido, y { $name } no lo vio. Tocad sus 4 vértices.
review-ask-stroke = Aquí { $name } podía ganar { $points ->
    [one] 1 punto
   *[other] { $points } puntos
} con un trazo. ¿Cuál? Dibujadlo.
review-head-start = Ya venía empezado en el dibujo inicial.
review-went-to = Al final se lo quedó { $name }.

## Tutorials

tutorial-unfinished = Te quedan pasos
tutorial-alone = Pasos hechos sin ayuda: { $done } de { $steps }
tutorial-more = Ganar las estrellas que faltan
tutorial-find = No es tuyo hasta que lo encuentras. Toca sus 4 vértices.
tutorial-blank = Primero, los blancos
tutorial-blank-task = ¡El rival tiene el doble de dados que tú! Haz una jugada que te dé uno más.
tutorial-blank-tip = Mover una cruz no te da ningún dado nuevo. Coge uno en blanco.
tutorial-blank-praise = Al principio, gira dados en blanco: así no te quedarás con menos que el rival.
tutorial-left = El rival no lo ha visto
tutorial-left-task = El rival ha dejado un cuadrado escondido. Haz un trazo donde quieras, y después encuéntralo.
tutorial-left-tip = Es grande y se apoya en una punta.
tutorial-left-praise = Un cuadrado escondido es de quien lo encuentra, lo haya dibujado quien lo haya dibujado.
tutorial-start = Dibujo empezado
tutorial-start-task = Algunas partidas empiezan con lados de cuadrados grandes. Elige uno y hazle un segundo lado.
tutorial-start-tip = Sal de un extremo, en ángulo recto, con un tramo igual de largo.
tutorial-start-praise = Ya tiene dos. Cuidado: ¡quien hace el tercer lado le deja el cuarto al rival!

## The rules

rules-tip = Un truco
rules-tip-text = Al principio, gira dados en blanco. Cada uno es un dado más para ti, y así no te quedarás con menos que el rival.
rules-square = ¿Qué es un cuadrado?
rules-square-text = Un cuadrado tiene cuatro lados iguales y cuatro ángulos rectos, esté recto o girado. No todas las figuras giradas son cuadrados: ¡compruébalo!
rules-close-find = Si cierras un cuadrado de 1×1, es tuyo al momento. Cualquier otro queda escondido, y es de quien señala sus cuatro vértices después de su trazo, aunque lo haya cerrado un rival.
rules-close-spot = Ningún cuadrado se da solo, y nadie te avisa. Es de quien señala sus cuatro vértices después de su trazo, aunque lo haya cerrado un rival.
rules-close-given = Quien dibuja el último tramo de un cuadrado se lo queda.
rules-colour = Cada jugador marca sus cuadrados con su color.
rules-claim-ours = Si te equivocas no pierdes nada, pero no buscas más en ese turno. Da igual lo que haya dentro de un cuadrado, y ganarlo no da ningún turno extra.
rules-given-ours = Da igual lo que haya dentro de un cuadrado, y ganarlo no da ningún turno extra.

## The table's sheet

pad-date = Fecha
pad-colour = Color
pad-total = Total
pad-hint = Apunta el área y los puntos de cada cuadrado; para una carta, escribe una C.
pad-one-die = Tira un dado a escondidas; repite si no sale un objetivo con casillas libres.
pad-two-dice = Tira un dado dos veces, a escondidas (un 2 y un 5 hacen 25); repite si el objetivo no tiene casillas libres.
