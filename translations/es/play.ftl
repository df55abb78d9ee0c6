## Games and action cards

game-quixo = Quixo
game-squares = Dominio de Cuadrados
action-name = { $action ->
    [block] Bloqueo
    [double] Doble trazo
    [erase] Reversión
    [force] Forzar
    [bonus] Bonus
    [swap] Intercambio
   *[again] Repetir turno
}
action-text = { $action ->
    [block] Elige un tramo sin dibujar. En el turno siguiente no se podrá trazar.
    [double] En este turno puedes hacer un segundo trazo.
    [erase] Borra un tramo que no sea de ningún cuadrado con dueño.
    [force] Quien juegue después tiene que completar un cuadrado, si puede.
    [bonus] Si cierras un cuadrado en este turno, ganas 1 punto más.
    [swap] Quédate un cuadrado de 1×1 de un rival, con su punto.
   *[again] También juegas el turno siguiente, con una carta nueva.
}

## Why a move is refused

illegal-game-over = La partida ya ha terminado.
illegal-off-board = Ese dado no está en el tablero.
illegal-inner-cube = Ese dado está dentro. Solo puedes coger dados del borde.
illegal-rivals-cube = Ese dado es del rival. Coge uno en blanco o uno con tu símbolo.
illegal-partners-cube = El puntito de ese dado mira hacia tu pareja: ahora no puedes cogerlo.
illegal-same-place = El dado no puede volver al mismo sitio. Elige otro extremo.
illegal-not-an-end = El dado tiene que entrar por un extremo de su fila o de su columna.
illegal-dot-missing = Tienes que elegir hacia quién mira el puntito.
illegal-dot-unwanted = En esta partida no se juega con puntitos.
illegal-dot-faces-rival = El puntito tiene que mirar hacia ti o hacia tu pareja.
illegal-cannot-pass = Todavía puedes jugar, así que no puedes pasar.
illegal-off-grid = Ese punto no está en la rejilla.
illegal-same-dot = Un trazo une dos puntos distintos.
illegal-too-long = Ese trazo pasa por encima de otro punto. Párate en el primer punto que encuentres.
illegal-already-drawn = Eso ya está dibujado. Elige un tramo nuevo.
illegal-blocked = Ese tramo está bloqueado durante este turno.
illegal-useless = Ese trazo no puede ser lado de ningún cuadrado de la rejilla. Prueba con otro.
illegal-must-complete = ¡Te han forzado! Puedes completar un cuadrado y tienes que hacerlo: búscalo.
illegal-no-more-strokes = En este turno ya no puedes hacer más trazos.
illegal-stroke-first = Primero tienes que hacer un trazo.
illegal-no-claims-here = En esta partida no hay que reclamar: los cuadrados se dan solos.
illegal-claims-ended = Después de un fallo ya no puedes reclamar más en este turno.
illegal-repeated-corner = Un cuadrado tiene cuatro vértices distintos.
illegal-wrong-card = La carta de este turno no te deja hacer eso.
illegal-choice-made = Ya has usado la carta. Solo te queda terminar el turno.
illegal-not-a-step = Elige un solo tramo: dos puntos sin ningún otro punto en medio.
illegal-not-drawn = Solo puedes borrar un tramo que esté dibujado.
illegal-on-owned-square = Ese tramo es de un cuadrado que ya tiene dueño, y no se puede borrar.
illegal-not-a-unit-square = Solo puedes quedarte un cuadrado pequeño, de 1×1 y sin girar.
illegal-not-a-rivals = Tienes que elegir un cuadrado que sea de un rival.
illegal-not-judged = Tu objetivo no lo juzga nadie: la aplicación lo comprueba sola.
illegal-no-other-objective = No queda ningún otro objetivo en el montón.
illegal-unreadable = Eso no es ninguna jugada de este juego.

## Players

player-computer = Ordenador
player-team = { $seat ->
    [0] Equipo azul
    [1] Equipo naranja
    [2] Equipo verde
    [3] Equipo rosa
    [4] Equipo amarillo
   *[5] Equipo gris
}
