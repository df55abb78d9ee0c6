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
    [block] Elige un trazo que aún no esté hecho. En el turno siguiente nadie podrá hacerlo.
    [double] En este turno puedes hacer un segundo trazo.
    [erase] Borra un trazo que no sea del cuadrado de nadie.
    [force] Quien juegue después tiene que cerrar un cuadrado, si puede.
    [bonus] Si cierras un cuadrado en este turno, ganas 1 punto más.
    [swap] Quédate un cuadrado de 1×1 de un rival: ahora suma para ti.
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
illegal-already-drawn = Ese trazo ya está hecho. Elige uno nuevo.
illegal-blocked = Ese trazo está bloqueado durante este turno.
illegal-useless = Ese trazo no puede ser lado de ningún cuadrado de la rejilla. Prueba con otro.
illegal-must-complete = ¡Te han forzado! Hay un trazo que cierra un cuadrado: búscalo.
illegal-no-more-strokes = En este turno ya no puedes hacer más trazos.
illegal-stroke-first = Primero tienes que hacer un trazo.
illegal-no-claims-here = En esta partida no hay que buscar los cuadrados: se dan solos.
illegal-claims-ended = Ya lo has intentado. Podrás volver a buscar en tu próximo turno.
illegal-repeated-corner = Un cuadrado tiene cuatro vértices distintos.
illegal-wrong-card = La carta de este turno no te deja hacer eso.
illegal-choice-made = Ya has usado la carta. Solo te queda terminar el turno.
illegal-not-a-step = Elige un trazo corto: dos puntos sin ningún otro punto en medio.
illegal-not-drawn = Ahí no hay nada que borrar. Toca un trazo rosa.
illegal-on-owned-square = Ese trazo es de un cuadrado que ya tiene dueño. Toca uno rosa.
illegal-not-a-unit-square = Solo puedes quedarte un cuadrado pequeño, de 1×1 y sin girar.
illegal-not-a-rivals = Toca uno de los cuadrados con un aro morado: son los que te puedes quedar.
illegal-not-judged = Este objetivo no hace falta enseñarlo: se comprueba solo.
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
rules-stroke-ours = Un trazo es un solo tramo: va de un punto a otro sin pasar por ninguno más.
rules-close = Cierra cuadrados
rules-points = Suma puntos
rules-points-text = Un cuadrado vale tantos puntos como tramos tiene un lado, y 1 más si está girado. Un objetivo vale lo que dice la carta.
rules-points-ours = Un tramo cuenta 1 aunque sea largo, como un salto de caballo.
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
rule-spot = Sin avisos
rule-spot-text = Ningún cuadrado se regala ni se anuncia: hay que señalar sus cuatro vértices. Quien falla no busca más en ese turno.
rule-useful = Trazos útiles
rule-useful-text = Cada trazo tiene que poder formar parte de algún cuadrado.
rule-by-length = Puntos por longitud
rule-by-length-text = Cuenta lo que mide el lado, redondeado hacia abajo, y no sus tramos.

## The boards

board-cube = Dado { $place }: { $face ->
   *[blank] en blanco
    [X] cruz
    [O] círculo
}
board-cube-dot = { $cube }, con el puntito hacia { $seat }
board-cubes = Tablero. { $cube }
board-gate = Empujar desde { $end }
board-dot = Punto { $dot }
board-dots = Rejilla, en el punto { $dot }
dot-to-me = Hacia mí
dot-to-partner = Hacia mi pareja

## Whose turn it is

turn-computer = El ordenador está pensando…
turn-take = { $name }, coge un dado del borde.
turn-push = { $name }, elige una flecha para empujar.
turn-dot = { $name }, ¿hacia quién mira el puntito?
turn-no-cube = { $name }, no puedes coger ningún dado: pasa.
turn-stroke = { $name }, haz un trazo.
turn-second-dot = { $name }, ahora toca donde acaba el trazo.
turn-second-stroke = { $name }, puedes hacer un segundo trazo.
turn-forced = { $name }, cierra un cuadrado, si puedes.
turn-claim = { $name }, ¿ves algún cuadrado nuevo?
turn-block = { $name }, ¿qué trazo quieres bloquear?
turn-erase = { $name }, ¿qué trazo quieres borrar?
turn-swap = { $name }, ¿qué cuadrado te quedas?
turn-end = { $name }, enseña tu carta o termina el turno.
turn-no-stroke = { $name }, no puedes hacer ningún trazo: pasa.
quixo-goal = Gana quien haga { $size } en raya.
stroke-how = Arrastra de un punto a otro, o toca uno y luego el otro.
last-stroke = Último trazo: { $from }–{ $to }
last-turn = Se acabó el tiempo: ¡este es el último turno!
last-lap = Se acabó el tiempo: ¡esta es la última vuelta!
moves = Jugadas
move-push = { $from } entra por { $to }
move-pass = pasa

## In play

play = Jugar
rules = Reglas
pass = Pasar
end-turn = Terminar turno
show-card = Enseñar la carta
hint-ask = Pista
hint-show = Ver la jugada
hint-thinking = Un momento, que lo pienso…
undo-past-card = Desde esa jugada ya se ha visto una carta nueva, así que solo puede deshacerla el docente. Las cartas no se vuelven a barajar.
undo-anyway = Deshacer igualmente
undo-as-teacher = Soy el docente: deshacer
teacher-menu = Docente
change-objective = Cambiar el objetivo de quien se ha atascado
change-objective-text = Su carta va debajo del montón, y roba la siguiente.
change-objective-of = Cambiar el objetivo: { $name }
stop-game = Terminar la partida
stop-game-text = Termina ahora mismo, con los puntos que hay. Se puede deshacer.

## Objectives in play

objectives-left = { $count ->
    [0] No queda ningún objetivo en el montón.
    [one] Queda 1 objetivo en el montón.
   *[other] Quedan { $count } objetivos en el montón.
}
objectives-all = Los objetivos de todos
peek = Mirar el objetivo: { $name }
peek-tap = Toca para mirarlo
peek-curtain = Solo para ti, { $name }
peek-look-away = Los demás, ¡no miréis!
peek-hold = Mantén pulsado para mirar
peek-class-view = Toda la clase ve esta pantalla, así que la carta no se gira.
code-look-up = Busca el código en tu hoja
code-of = { $name }: código { $code }
met-title = { $name }: ¡objetivo cumplido!
ruling-title = { $name }: carta a la vista
ruling-text = Lee la carta y explícalo. Si no vale, robarás otra.
ruling-accept = Vale
ruling-refuse = No vale
wrong-claim-title = ¡Este no es!
wrong-claim-open = Es un cuadrado, pero todavía { $missing ->
    [one] le falta 1 trazo
   *[other] le faltan { $missing } trazos
}.
wrong-claim-owned = Este ya tiene dueño
wrong-claim-cost = No pierdes nada. Podrás volver a buscar en tu próximo turno.

## Points and results

sum-tilted = { $size } + 1 = { $points }
entry-upright = Cuadrado de { $size }×{ $size }
entry-tilted = Cuadrado girado: { $size } por su tamaño, y 1 más porque está girado
entry-bonus = Carta de bonus
entry-took = Se queda un cuadrado de un rival
entry-lost = Un rival se queda un cuadrado suyo
entry-met = Objetivo «{ $title }»
entry-refused = El objetivo «{ $title }» no ha valido
entry-wrong-claim = No era un cuadrado nuevo
inspect-square = Examinar esta figura
totals = { $squares ->
    [one] 1 punto
   *[other] { $squares } puntos
} con cuadrados, { $objectives } con objetivos y { $cards } con cartas de acción.
result-win = ¡Victoria para { $names }!
result-partners-win = ¡Ganan { $names }!
result-tie = ¡Empatan { $names }!
result-draw = ¡Empate!
end-line = { $size } en raya.
end-rivals-line = La última jugada ({ $name }) ha hecho la línea del rival.
end-repetition = La misma posición ha salido tres veces.
end-time = Se acabó el tiempo.
end-objectives = Se han acabado los objetivos del montón.
end-grid = Ya no se puede hacer ningún cuadrado más.
rematch = Revancha
back-to-round = Volver a la ronda
review = Repasar
replay = Paso a paso
replay-of = Paso a paso: { $game }
replay-start = Inicio
replay-previous = Anterior
replay-next = Siguiente
replay-end = Final
replay-step = Paso { $step } de { $steps }
scored-many = ¡{ $parts } = { $total } puntos para { $name }!
end-stopped = El docente ha terminado la partida.
block-how = Toca sus dos extremos. En el turno siguiente nadie podrá hacerlo.
choice-optional = La carta te deja hacerlo, pero no te obliga.
undo-result = La partida ha terminado. Si deshaces la última jugada, se queda sin resultado hasta que vuelva a terminar.
