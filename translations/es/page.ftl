## Joining

page-code-title = Escribe el código
page-code-how = Son las seis cifras que salen en el proyector.
page-code-label = Código de la clase
page-rub-out = Borrar
page-names-title = ¿Quién eres?
page-names-title-shared = ¿Quién juega en este dispositivo?
page-names-how = Toca tu nombre.
page-names-share = Somos varios en este dispositivo
page-names-go = Entrar: { $names }
page-names-count = Entramos los { $count }
page-name-taken = ya está dentro

## Following the lesson

page-hello = ¡Hola, { $names }!
page-table = Mesa { $number }
page-go-to = Juegas en la mesa { $number }
page-wait-round = Ya estás dentro. Cuando se hagan las mesas, aquí verás con quién juegas.
page-wait-seat = Todavía no tienes mesa. Pide a tu docente que te dé una.
page-wait-start = La partida empezará sola cuando arranque el reloj.
page-wait-look = Antes de que arranque el reloj, mira tu objetivo.
page-wait-laptop = Tu mesa juega en el ordenador del docente.
page-wait-paper = En esta ronda, tu mesa juega sin pantalla.
page-you = tú
page-no-device = sin dispositivo
page-lacks-device = { $name } todavía no ha entrado. También puede jugar en este dispositivo.
page-invite = { $name } juega aquí
page-invite-some = Alguien más juega aquí
page-invite-sure = { $name } jugará en este dispositivo, y no en ningún otro. ¿Seguro?
page-switch-table = Pasar a la mesa { $number }
page-held = Ahora, mira a tu docente
page-held-text = Todo seguirá tal como lo has dejado.
page-paused-text = Seguirá sola cuando lo diga el docente.
page-lost = Sin conexión. No se pierde nada: lo seguimos intentando…
page-unreached = No llego al ordenador del docente. Comprueba la wifi y vuelve a intentarlo.
page-crowded = Tauler está abierto en otras pestañas.
page-crowded-go = Jugar en esta

## In a game

page-board = Tablero de juego
page-keys-dots = Muévete con las flechas y elige un punto con Intro. Esc lo anula.
page-keys-cubes = Muévete con las flechas y coge un dado con Intro. Luego elige el extremo con una flecha y pulsa Intro. Esc lo anula.
page-dot-joined = Punto { $dot }, unido con { $others }
page-end-turn = { $name }, ya puedes terminar el turno.
page-judge = Escucha la respuesta y decide si vale.
page-card-hide = Tapar mi objetivo
page-card-show = Destapar mi objetivo

## After a game

page-result-typed = Es el resultado que ha anotado el docente.
page-meanwhile = Los demás aún juegan. Lo que hagas ahora no cuenta para la ronda.
page-round-over = La ronda ha terminado. La siguiente saldrá aquí mismo.
page-puzzles = Retos
page-review-move = Aquí cambió la partida. Le tocaba a { $name }. ¿Tú qué jugarías? Pruébalo en el tablero.
page-review-hidden = Aquí había un cuadrado escondido, y { $name } no lo vio. ¿Lo encuentras? Toca sus 4 vértices.
page-review-other = Ese también vale, pero había otro. ¿Lo encuentras?
page-review-stroke = Aquí { $name } podía ganar { $points ->
    [one] 1 punto
   *[other] { $points } puntos
} con un solo trazo. ¿Cuál? Dibújalo.
page-friendly = Revancha amistosa
page-rematch-asked = ¡{ $name } te espera para la revancha!
page-rematch-waiting = Esperamos a que { $name } acepte la revancha.
page-leave = Salir

## The check

page-check-intro = Son cinco preguntas. Puedes repasarlas todas antes de entregar.
page-check-who = Hacedla de uno en uno. ¿A quién le toca?
page-check-done = entregada
page-check-number = Pregunta { $number }
page-check-upright = Encuentra todos los cuadrados del dibujo, grandes y pequeños.
page-check-squares-how = Toca los 4 vértices de cada uno.
page-check-corners-how = Toca los 2 vértices que faltan. Para quitar uno, vuelve a tocarlo.
page-check-not-square = ¿Cuáles de estas figuras son cuadrados?
page-check-figures-how = Toca todas las que lo sean.
page-check-figure = Figura de vértices { $corners }
page-check-remove = Quitar la figura { $corners }
page-check-answer = Tu respuesta
page-check-hand-in = Entregar
page-check-sure = Después ya no podrás cambiar nada.
page-check-blank = Preguntas en blanco: { $numbers }.
page-check-result = { $count ->
    [one] 1 acierto
   *[other] { $count } aciertos
} de 5
page-check-right = ¡Muy bien!
page-check-wrong = Mira cómo se hace.
page-check-you-said = Has respondido { $answer }.
page-check-on = Ponerla en los dispositivos
page-check-off = Quitarla de los dispositivos
page-check-running = La prueba está en los dispositivos y se corrige sola: los resultados van saliendo en la lista. Mientras tanto no se muestran las soluciones, por si la clase ve esta pantalla.
