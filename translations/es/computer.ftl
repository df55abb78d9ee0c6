## Levels

level-easy = Fácil
level-medium = Medio
level-hard = Difícil
level-expert = Experto

## The first step of a hint

nudge-win = { $moves ->
    [one] ¡Puedes ganar con esta jugada!
   *[other] Puedes ganar en { $moves } jugadas, haga lo que haga tu rival.
}
nudge-defend = ¡Cuidado! Tu rival está a punto de hacer una línea.
nudge-grow-line = Busca una jugada que alargue tus líneas o rompa las de tu rival.
nudge-close-tilted = Hay un cuadrado girado por cerrar.
nudge-close-upright = Hay un cuadrado recto por cerrar.
nudge-close-with-two = Con tus dos trazos puedes cerrar un cuadrado.
nudge-claim = Hay un cuadrado completo que nadie ha reclamado.
nudge-use-card = Tu carta de acción te puede ayudar en este turno.
nudge-challenge = Prueba el reto de tu carta: si fallas, no pierdes nada.
nudge-resist = Puedes cerrar un cuadrado, pero mira qué le dejarías a tu rival.
nudge-build = Prepara un cuadrado, y fíjate en qué podrá cerrar después tu rival.
nudge-pass = No tienes ninguna jugada posible: tienes que pasar.
nudge-end-turn = Ya puedes terminar el turno.

## The command line

cli-too-big-to-solve = Solo se pueden resolver los tableros de 3×3 y 4×4.
