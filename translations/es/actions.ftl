## Hidden squares and the head start

help-drawn = Los tramos del dibujo empezado, trazados antes del primer turno
help-find = Regla de la casa: solo se dan los cuadrados de 1×1, y los demás hay que encontrarlos
cli-drawn-not-a-step = --drawn: «{ $step }» no es un tramo de la rejilla de { $size }×{ $size }. Un tramo une dos puntos sin ningún otro en medio, como a1-c2.
cli-drawn-completes = --drawn: «{ $step }» completa un cuadrado, y un dibujo empezado no puede tener ninguno.
rule-find = Cuadrados escondidos
rule-find-text = Los cuadrados pequeños, de 1×1, son tuyos al momento. Los demás quedan escondidos hasta que alguien señala sus cuatro vértices.
rule-head-start = Dibujo empezado
rule-head-start-text = La partida empieza con algunos lados de cuadrados grandes ya dibujados.
illegal-nothing-hidden = Ahora no hay ningún cuadrado escondido.
level-beginner = Principiante

## Action cards

action-challenge = Reto
action-challenge-text = Después del trazo, responde a una pregunta de la mesa. La mesa decide si has acertado.
action-bonus-text = Si cierras un { $square } en este turno, ganas { $points ->
    [one] 1 punto más
   *[other] { $points } puntos más
}.
entry-own-bonus = Carta «{ $title }»
entry-challenge-met = Reto superado: { $title }
entry-challenge-missed = Reto no superado: { $title }

## Checks of action cards

deck-classic-id = «{ $id }» es el identificador de una carta de acción clásica. Ponle otro a tu carta.
check-no-question = Escribe la pregunta o la tarea: el programa no puede redactar un reto.
check-no-points = Esta carta no da ningún punto, así que no hace nada.
check-unused-answer = Solo los retos tienen respuesta: esta no la verá nadie.

## What a playtest says

left-out-no-copies = No tiene ninguna copia.
left-out-judged = La tiene que juzgar una persona, y el ordenador no puede jugarla.
left-out-impossible = No se puede conseguir en una rejilla de { $size }×{ $size }.
left-out-race = En una rejilla de { $size }×{ $size } solo hay un cuadrado así, y sería una carrera.
advice-too-easy = Casi siempre se cumple. Algunas cartas fáciles animan la partida; si la quieres más difícil, pide más cuadrados o menos habituales, o bien haz que valga menos puntos.
advice-too-hard = Casi nunca se cumple. Pide menos cuadrados o más habituales, o activa «Dibujo empezado».
advice-idle-filter = La mayoría de las veces no da puntos. Para que cuente más, haz que premie más tipos de cuadrado; o pon menos copias.
advice-idle-few-squares = Solo sirve cuando un cuadrado está a punto de cerrarse. Si quieres turnos más movidos, pon menos copias o añade cartas de «Doble trazo».
advice-idle = La mayoría de las veces no se aprovecha. Si quieres turnos más movidos, pon menos copias o cámbiala por otra.
