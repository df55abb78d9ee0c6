## Ways of learning

learn-quixo = Paso a paso, en el tablero
learn-squares = Trazos, cuadrados y cartas
learn-shape = ¿Sí o no? No te dejes engañar
learn-hunt = Un reto para toda la clase
learn-puzzle = Gana en 1, 2 o 3 jugadas
learn-editor-quixo = Coloca los dados: ¿quién gana?
learn-editor-squares = Dibújala y comentadla
learn-retry = Volver a intentarlo
learn-almost = ¡Casi!
learn-well-done = ¡Muy bien!
learn-not-allowed = Eso no se puede

## Tutorials

tutorial-of = Tutorial: { $game }
tutorial-help = Ver cómo se hace
tutorial-end = ¡Ya sabes jugar!
tutorial-play = Jugar una partida
tutorial-quixo-end = Coge un dado del borde, empuja y haz cinco en raya. ¡Y no pierdas de vista las líneas del rival!
tutorial-squares-end = Cierra cuadrados, encuentra los escondidos y cumple objetivos. Gana quien tiene más puntos al final.

## The steps of the Quixo tutorial

tutorial-take = Coge y empuja
tutorial-take-task = Juegas con las cruces. Toca un dado del borde y, después, una flecha.
tutorial-take-praise = El dado ya tiene tu cruz, y ha entrado por otro extremo.
tutorial-slide = Toda la fila se desliza
tutorial-slide-task = Los dados de dentro solo se mueven si los empujas. Lleva tu cruz hasta el centro.
tutorial-slide-tip = Coge el dado de la derecha de la fila 3 y mételo por la izquierda.
tutorial-slide-praise = Los dados se han deslizado hasta llenar el hueco.
tutorial-own = Tus dados
tutorial-own-task = También puedes coger tus cruces, pero nunca un círculo. Mueve una cruz del borde.
tutorial-own-tip = Ese dado estaba en blanco. Vale, pero ahora prueba con uno que ya tenga una cruz.
tutorial-own-praise = En blanco o con tu símbolo: esos son los que puedes coger.
tutorial-line = Cinco en raya
tutorial-line-task = Gana quien llena una fila, una columna o una diagonal. ¡Gana con una jugada!
tutorial-line-tip = A la fila 3 solo le falta una cruz.
tutorial-line-praise = Cinco cruces en raya: ¡has ganado!
tutorial-defend = Defiéndete
tutorial-defend-task = Los círculos están a punto de ganar. Empuja una columna para romperles la fila.
tutorial-defend-tip = Aún pueden hacer línea. Haz bajar una columna para sacar un círculo de la fila 2.
tutorial-defend-praise = No puedes coger los dados del rival, pero sí empujarlos.
tutorial-trap = La línea del rival
tutorial-trap-task = La jugada marcada completa tu fila de arriba. Hazla y mira qué pasa.
tutorial-trap-tip = Esta vez, coge el dado marcado y mételo por arriba.
tutorial-trap-praise = ¿Lo ves? Si haces la línea del rival, gana el rival, aunque también hagas la tuya.
tutorial-avoid = Esquiva la trampa
tutorial-avoid-task = Es la misma posición. Ahora gana sin hacer la línea de los círculos.
tutorial-avoid-tip = Coge el dado en blanco de la fila de arriba y mételo por un lado.
tutorial-avoid-praise = Antes de empujar, mira siempre adónde irán los círculos.
tutorial-dot = El puntito
tutorial-dot-task = Por parejas, tú te sientas abajo. Mueve una cruz con el puntito hacia ti y gíralo hacia tu pareja.
tutorial-dot-tip = Coge una cruz con el puntito abajo, empuja y elige «Hacia mi pareja».
tutorial-dot-praise = Ahora ese dado solo lo puede coger tu pareja.

## The steps of the Squares tutorial

tutorial-stroke = Haz un trazo
tutorial-stroke-task = Une dos puntos sin pasar por ningún otro. Arrastra, o toca uno y luego el otro.
tutorial-stroke-praise = Un trazo por turno. No es de nadie: cualquiera puede aprovecharlo.
tutorial-close = Cierra un cuadrado
tutorial-close-task = Un cuadrado pequeño es de quien dibuja su último lado. ¡Ciérralo!
tutorial-close-tip = Busca la figura que ya tiene tres lados y dibuja el cuarto.
tutorial-close-praise = ¡Es tuyo! Un cuadrado de 1×1 vale 1 punto.
tutorial-big = Más grande, más puntos
tutorial-big-task = Un cuadrado vale tantos puntos como tramos tiene un lado. Cierra el que vale más.
tutorial-big-tip = Hay un cuadrado de 2×2 al que solo le falta un tramo.
tutorial-big-praise = Dos tramos por lado: 2 puntos. ¡Los grandes solo son tuyos si los encuentras!
tutorial-tilted = Cuadrados girados
tutorial-tilted-task = Solo una de estas dos figuras es un cuadrado. Ciérrala.
tutorial-tilted-tip = La figura alargada es un rombo: no tiene ángulos rectos. Cierra la otra.
tutorial-tilted-praise = Girado sigue siendo un cuadrado. ¡Y vale 1 punto más!
tutorial-slant = Cualquier inclinación
tutorial-slant-task = Un tramo puede ser largo, si no pasa por ningún punto. Cierra este cuadrado.
tutorial-slant-tip = Une los dos extremos libres de la figura grande.
tutorial-slant-praise = Un tramo por lado, y 1 más por estar girado. ¡Estos cuesta verlos!
tutorial-double = Cartas de acción
tutorial-double-task = En cada turno se voltea una carta. Usa esta para cerrar un cuadrado.
tutorial-double-tip = Busca el cuadrado que ya tiene dos lados y dibuja los otros dos.
tutorial-double-praise = Mira siempre la carta antes de dibujar.
tutorial-block = Frena al rival
tutorial-block-task = Ya has hecho tu trazo. Ahora bloquea el tramo que le falta al rival.
tutorial-block-tip = Aún puede cerrar el cuadrado girado. Marca el lado que falta.
tutorial-block-praise = En el turno siguiente no se podrá dibujar.
tutorial-secret = El objetivo secreto
tutorial-secret-task = Toca la carta para leerla: solo la ves tú. Después, ¡cúmplela!
tutorial-secret-tip = Tienes que cerrar dos cuadrados de golpe: parte el rectángulo por la mitad.
tutorial-secret-praise = Dos cuadrados y el objetivo: ¡3 puntos! Ahora robarías otro.

## Is it a square?

shape-title = ¿Es un cuadrado?
shape-how = También puedes hacer tu figura: toca 4 puntos o arrastra un vértice.
shape-pick = Elige cuatro puntos
shape-more-dots = { $count ->
    [one] Falta 1.
   *[other] Faltan { $count }.
} El orden no importa.
shape-square = ¡Es un cuadrado!
shape-square-why = Tiene los cuatro lados iguales y los cuatro ángulos rectos.
shape-rectangle = Es un rectángulo
shape-rectangle-why = Tiene cuatro ángulos rectos, pero sus lados no son todos iguales.
shape-rhombus = Es un rombo
shape-rhombus-why = Tiene cuatro lados iguales, pero sus ángulos no son rectos.
shape-parallelogram = Es un paralelogramo
shape-parallelogram-why = Los lados opuestos son paralelos, pero no son los cuatro iguales ni forman ángulos rectos.
shape-trapezium = Es un trapecio
shape-trapezium-why = Solo tiene dos lados paralelos. No tiene ni cuatro lados iguales ni cuatro ángulos rectos.
shape-kite = Es una cometa (deltoide)
shape-kite-why = Tiene dos pares de lados consecutivos iguales, pero ni cuatro lados iguales ni cuatro ángulos rectos.
shape-other = Es un trapezoide
shape-other-why = No tiene lados paralelos, ni cuatro lados iguales, ni cuatro ángulos rectos.
shape-concave = Un cuadrilátero cóncavo
shape-concave-why = Un vértice se mete hacia dentro: no puede tener ni cuatro lados iguales ni cuatro ángulos rectos.
shape-flat = No es un cuadrilátero
shape-flat-why = Hay tres puntos alineados, y así no salen cuatro lados.
shape-test-sides = 4 lados iguales
shape-test-angles = 4 ángulos rectos
shape-passes = { $test }: sí
shape-fails = { $test }: no
shape-side = Lado
shape-perimeter = Perímetro
shape-area = Área
shape-points = Puntuación
shape-triangle = ¿Cuánto mide el lado exactamente?
shape-pythagoras = El triángulo da el área: es el teorema de Pitágoras. El lado mide { $side }, el número que multiplicado por sí mismo da { $area }.

## Find all the squares

hunt-title = Encuentra todos los cuadrados
hunt-start = ¿Cuántos veis?
hunt-start-text = Tocad los 4 vértices de un cuadrado. ¡Los girados también cuentan!
hunt-new = ¡Uno nuevo!
hunt-measures = Tiene área { $area }. ¿Veis alguno más igual?
hunt-again = Ese ya lo tenéis
hunt-again-text = ¿Hay alguno igual en otro sitio?
hunt-hint = Falta uno que tiene un lado de { $from } a { $to }.
hunt-all = ¡Los tenéis todos!
hunt-all-text = { $upright } rectos y { $tilted } girados.
hunt-count = { $found ->
    [one] 1 encontrado
   *[other] { $found } encontrados
}
hunt-area = Área { $area }
hunt-group = Área { $area }: { $found }
hunt-restart = Empezar de nuevo

## Puzzles

puzzle-title = Retos de Quixo
puzzle-moves = { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}
puzzle-goal = Gana en { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugadas
}
puzzle-task = Juegas con las cruces, y puedes hacer { $size } en raya haga lo que haga el ordenador.
puzzle-go-on = ¡Vas bien! El ordenador ya no puede pararte.
puzzle-solved = ¡Resuelto!
puzzle-solved-text = Cada reto que resuelves sin ver la jugada vale una estrella.
puzzle-lost = Ahora los círculos tienen una línea. ¡Mira también sus filas!
puzzle-no-line = Esa jugada no hace línea. Piensa cómo se deslizarán los dados.
puzzle-escaped = El ordenador se ha defendido, y ya no puedes ganar a tiempo.
puzzle-another = Siguiente reto
puzzle-stars = Estrellas: { $count }
puzzle-skip = Cambiar de reto

## After a game

review-of = Repaso: { $game }
review-chance = Turno { $turn } ({ $number } de { $count })
review-miss = { $name } podía cerrar { $count ->
    [one] un cuadrado
   *[other] { $count } cuadrados
} con el trazo { $stroke }: { $points ->
    [one] 1 punto
   *[other] { $points } puntos
}.
review-unclaimed = { $name } no vio { $count ->
    [one] un cuadrado escondido
   *[other] { $count } cuadrados escondidos
}: { $points ->
    [one] 1 punto
   *[other] { $points } puntos
}.
review-missed = { $count ->
    [one] 1 cuadrado pasado por alto
   *[other] { $count } cuadrados pasados por alto
}
review-none = ¡Qué vista!
review-none-text = A nadie se le ha escapado ningún cuadrado que pudiera cerrar.
review-turned = La clave: jugada { $number }
review-question = Aquí cambió la partida. { $name } tenía que jugar. ¿Qué habríais hecho?
review-played = La jugada
review-better = Otra mejor
review-played-title = Jugó: { $played }
review-better-title = Mejor: { $played }
review-wins = { $moves ->
    [one] Esta jugada gana al instante.
   *[other] Con esta se gana en { $moves } jugadas, haga lo que haga el rival.
}
review-draws = Tras esta jugada, si nadie se equivoca, es empate.
review-loses = Tras esta jugada, el rival gana si no se equivoca.
review-unknown = Tras esta jugada, el ordenador no ve una victoria forzada para nadie.
review-proven = Demostrado: el resultado de las dos jugadas es exacto.
review-not-proven = No está demostrado: el ordenador no ha podido calcular las dos jugadas hasta el final.
review-no-turn = Ningún error decisivo
review-no-turn-text = El ordenador no encuentra ninguna jugada que dejara escapar una victoria o un empate.
review-discuss = Explorar la posición

## Positions to discuss

editor-quixo = Posición de Quixo
editor-squares = Posición de Cuadrados
editor-clear = Vaciar
editor-place = Colocar dados
editor-play = Jugar desde aquí
editor-quixo-place = Toca un dado para cambiarlo: cruz, círculo o en blanco.
editor-quixo-play = Haced una jugada, o preguntad al ordenador quién gana y qué jugaría.
editor-turn = Turno: { $name }
editor-to-move = ¿A quién le toca?
editor-four = 4 jugadores, con puntitos
editor-ask = ¿Quién gana?
editor-make-move = Hacer esa jugada
editor-forced = Demostrado: en { $plies ->
    [one] 1 jugada
   *[other] { $plies } jugadas como mucho, sumando los dos bandos
}.
editor-drawn = Demostrado: nadie puede forzar la victoria.
editor-open = No se sabe
editor-open-text = El ordenador no ve ninguna victoria forzada.
editor-would-play = Jugada del ordenador: { $played }.
editor-strokes = Trazos
editor-strokes-text = Une dos puntos para dibujar. Vuelve a unirlos para borrar.
editor-owners = Cuadrados
editor-owners-text = Toca los 4 vértices de un cuadrado para dárselo. Repite para quitárselo.
editor-squares-play = Un trazo por turno, sin cartas. Quien cierra un cuadrado se lo queda.
editor-chances = Cuadrados a un solo trazo
editor-chances-count = Se pueden cerrar: { $count }
editor-side = { $face ->
   *[X] Cruces
    [O] Círculos
}
editor-wins = { $face ->
   *[X] Ganan las cruces
    [O] Ganan los círculos
}
