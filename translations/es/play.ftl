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
player-compass = { $seat ->
    [0] Sur
    [1] Oeste
    [2] Norte
   *[3] Este
}
player-team = { $seat ->
    [0] Equipo azul
    [1] Equipo naranja
    [2] Equipo verde
    [3] Equipo rosa
    [4] Equipo amarillo
   *[5] Equipo gris
}

## The rules pages

pile-actions = Carta de acción
pile-objectives = Objetivo secreto
rules-take = Coge un dado
rules-take-text = Empiezan las cruces. En tu turno, coge un dado del borde que esté en blanco o que tenga tu símbolo.
rules-take-ours = Los tableros de 4×4 y 3×3 son partidas cortas para empezar.
rules-push = Empuja la fila
rules-push-text = Gira el dado a tu símbolo y mételo por un extremo de su fila o columna: los demás dados se deslizan hasta llenar el hueco. No puede volver al mismo sitio.
rules-line = Haz una línea
rules-line-text = Gana el símbolo que llena una fila, una columna o una diagonal larga. Cuidado: si haces la línea del rival, ¡gana el rival!
rules-line-ours = Si haces las dos líneas a la vez, pierdes. Es empate si la misma posición sale tres veces o se acaba el tiempo.
rules-four = Cuatro jugadores
rules-four-text = Se juega por parejas, frente a frente: Sur, Oeste, Norte y Este. Un dado con tu símbolo solo puedes cogerlo si el puntito te mira a ti. Sin la regla del puntito, la pareja comparte todos los dados.
rules-four-ours = Al poner el dado, eliges si el puntito te mira a ti o a tu pareja. Solo pasa quien no puede jugar.
rules-stroke = Haz un trazo
rules-stroke-text = En tu turno, une dos puntos en cualquier dirección. Los trazos no son de nadie y pueden cruzarse.
rules-stroke-ours = Un trazo es un solo tramo nuevo, sin ningún punto en medio. La rejilla tiene de 4×4 a 10×10 puntos.
rules-close = Cierra cuadrados
rules-close-text = Quien dibuja el último tramo de un cuadrado se lo queda. Valen los rectos y los girados, y da igual lo que haya dentro.
rules-close-ours = La aplicación encuentra los cuadrados. Cerrar uno no da ningún turno extra.
rules-points = Suma puntos
rules-points-text = Un cuadrado vale tantos puntos como tramos tiene un lado, y 1 más si está girado. Un objetivo vale lo que dice la carta.
rules-points-ours = Un lado largo sin ningún punto en medio es un solo tramo.
rules-action = Cartas de acción
rules-action-text = Cada turno empieza destapando una carta de acción, que todos ven. Primero haces el trazo, y después eliges lo que pida la carta.
rules-action-ours = Hay una sola carta por turno, y puedes renunciar a elegir. El intercambio solo vale para cuadrados de 1×1.
rules-secret = Objetivos secretos
rules-secret-text = Tu objetivo se comprueba al final de tu turno. Si lo has cumplido, lo enseñas, te lo quedas y robas otro.
rules-secret-ours = Tienes uno cada vez, y debes haber ganado en este turno uno de los cuadrados que lo cumplen. El centro es la zona sombreada.
rules-end = El final
rules-end-text = La partida termina cuando todos los cuadrados están completos o cuando se acaba el tiempo; el turno en curso se juega hasta el final. Gana quien tiene más puntos.
rules-end-ours = También termina si alguien cumple un objetivo y no queda ninguno por robar.
rules-house = Reglas de la casa
rule-long = Trazos largos
rule-long-text = Un trazo puede pasar por encima de otros puntos.
rule-spot = Encuentra el cuadrado
rule-spot-text = Los cuadrados hay que reclamarlos señalando sus cuatro vértices. Si fallas, no reclamas más en ese turno.
rule-useful = Trazos útiles
rule-useful-text = Cada trazo tiene que poder formar parte de algún cuadrado.
rule-by-length = Puntos por longitud
rule-by-length-text = Un cuadrado vale la longitud del lado, redondeada hacia abajo, en lugar de los tramos.
