## The library

studio-own-decks = Tus barajas
studio-built-in-decks = Barajas de Tauler
studio-no-decks = Aún no tienes ninguna. Crea una nueva, abre una de las de abajo para adaptarla, o arrastra aquí un archivo .ron.
studio-new-deck = Crear una baraja
studio-import = Importar una
studio-imported = Se ha añadido «{ $name }» a tus barajas.
studio-known = Ya tenías «{ $name }», exactamente igual, y no se ha añadido nada.
studio-deck-summary = { $objectives ->
    [one] 1 objetivo
   *[other] { $objectives } objetivos
} · { $size }×{ $size }
studio-duplicate-deck = Duplicar «{ $name }»
studio-export-deck = Compartir «{ $name }» en un archivo
studio-delete-deck = Eliminar «{ $name }»
studio-duplicated = La copia está en «Tus barajas».
studio-deck-deleted = Se ha eliminado «{ $name }».

## The editor

studio-objectives = Objetivos
studio-actions = Cartas de acción
studio-deck = Reglas
studio-playtest = Prueba
studio-play = Jugar
studio-export = Compartir
studio-print = Imprimir
studio-redo = Rehacer
studio-saved-note = Los cambios se guardan solos.
studio-needs-release = Las versiones anteriores de Tauler no pueden abrirla, porque usa: { $things }.
novelty-own-actions = cartas de acción propias
novelty-hidden-drawing = un dibujo oculto
studio-quoted = «{ $title }»
studio-built-in-note = Si haces cambios, se creará una copia.
studio-name = Nombre de la baraja
studio-about = Descripción
studio-about-hint = Para qué curso y qué tema es
studio-suggested-note = La rejilla y las reglas son las que propone la baraja; se pueden cambiar al empezar cada partida.
studio-add-card = Añadir una carta
studio-from-sheet = De una hoja de cálculo
studio-card-summary = { $points ->
    [one] 1 punto
   *[other] { $points } puntos
} · { $copies ->
    [one] 1 copia
   *[other] { $copies } copias
}
studio-action-summary = { $kind } · { $copies ->
    [one] 1 copia
   *[other] { $copies } copias
}
studio-classic = Clásica
studio-no-cards = ¿Cuál será el primer objetivo?
studio-no-cards-text = Pulsa «Añadir una carta» y elige qué hay que construir. El texto y el dibujo se hacen solos.

## One card

studio-condition = Qué hay que hacer
studio-judged-note = Quien la tiene la enseña al final del turno, y la mesa o tú decidís si vale. Escribe el reto abajo.
studio-areas = Áreas posibles en { $size }×{ $size }: { $areas }.
studio-points = Puntos
studio-copies = Copias
studio-title = Título
studio-text = Texto
studio-reword = Retocar este texto
studio-written-text = Volver al texto automático
studio-what-is-checked = El juego comprueba esto: { $text }
studio-use-grid = Cambiar a { $size }×{ $size }
studio-can-be-met = Se puede cumplir en { $size }×{ $size }.
studio-out-of-play = Con 0 copias, queda fuera de juego.
studio-duplicate-card = Duplicar la carta
studio-delete-card = Eliminar la carta
studio-hide-drawing = Ocultar el dibujo
studio-hide-drawing-text = Para una adivinanza
studio-effect = Qué hace la carta
studio-challenge-note = Después del trazo, quien juega responde. La mesa o tú decidís si gana los puntos.
studio-question = Pregunta o tarea
studio-answer = Respuesta (opcional)
studio-answer-hint = Solo la ve quien juzga. Nunca sale en la carta.
studio-what-it-does = El juego hace esto: { $text }
studio-classic-note = Es una de las siete cartas clásicas. Puedes escribirla con tus palabras, o pulsar «Añadir una carta» para crear un reto o un bonus.
studio-make-own = Escribirla con mis palabras

## The choices that make up a condition

verb-own = Construye
verb-at-once = Cierra en un solo turno
verb-pair = Construye una pareja de
verb-lead = Supera a cada rival en
verb-total = Llega a un área total de
verb-sum = Suma áreas, a + b = c, con tres
verb-judged = Supera un reto que alguien juzga
effect-challenge = Reto: una pregunta o una tarea
effect-bonus = Bonus por cerrar un
sentence-effect = Efecto
size-any = de cualquier tamaño
size-area = de área
size-between = de área entre
size-side = de lado
size-root = de lado √
size-perimeter = de perímetro
place-anywhere = en cualquier lugar
sentence-with = con
sentence-and = y
sentence-verb = Tipo de objetivo
sentence-count = Número de cuadrados
sentence-total = Área total
sentence-tilt = Girados o no
sentence-size = Tamaño
sentence-measure = Medida
sentence-low = Área mínima
sentence-high = Área máxima
sentence-place = Lugar
sentence-relation = Relación entre los dos
sentence-ratio-first = Primer término de la razón
sentence-ratio-second = Segundo término de la razón

## The playtest

playtest-text = El ordenador juega { $games } partidas de unos diez minutos con esta baraja, y te dice cuántas veces sirve cada carta.
playtest-sound = No hace falta cambiar ninguna carta.
playtest-faulty = Conviene cambiar: { $cards }.
playtest-start = Simular { $games } partidas
playtest-progress = { $done } de { $games }
playtest-stale = Estos resultados son de antes de los últimos cambios. Repite la prueba.
playtest-summary = De media, una partida dura { $turns } turnos y se { $squares ->
    [one] cierra 1 cuadrado
   *[other] cierran { $squares } cuadrados
}.
playtest-card = Objetivo
playtest-often = Cuántas veces se cumple
playtest-soon = Cuántos turnos propios cuesta
playtest-matters = Cuántas veces tiene efecto
playtest-share = { $percent } %
playtest-turns = { $turns } turnos
playtest-fine = Funciona
playtest-trivial = Fácil
playtest-occasional = De vez en cuando
playtest-idle = Casi nunca sirve
playtest-hopeless = Casi imposible
playtest-never-dealt = No ha salido
playtest-left-out = Han quedado fuera de la prueba
playtest-note = El ordenador juega como un alumno atento: a quien empieza le costará más. Toca una carta para editarla.

## Cards from a spreadsheet

rows-title = Cartas de una hoja de cálculo
rows-as-objectives = Como objetivos
rows-as-actions = Como cartas de acción
rows-text = Una carta por fila: título, texto y, si quieres, puntos y copias. Entran como retos que alguien juzga, y luego puedes ponerles una condición.
rows-paste = Pega aquí las filas
rows-example = Rombos; Explica por qué un rombo puede no ser un cuadrado; 2; 1
rows-actions-text = Un reto por fila: pregunta y, si quieres, respuesta, puntos y copias. Con una fila de encabezados puedes cambiar el orden, y añadir las columnas «Título», «Efecto» (Bloqueo, Bonus…) y, para un bonus, «Cuadrados» (girados, de área 5…).
rows-actions-example = ¿Qué perímetro tiene un cuadrado de área 36?; 24; 2; 1
rows-answer = Respuesta: { $answer }
rows-answers-dropped = Un objetivo no tiene respuesta, efecto ni cuadrados de bonus: esas columnas quedarán fuera.
rows-no-question = La respuesta «{ $answer }» no tiene pregunta.
rows-bad-effect = La carta «{ $card }» tiene «{ $value }» como efecto, y ahí va uno de estos: { $choices }.
rows-bad-filter = La carta «{ $card }» tiene «{ $value }» como cuadrados, y no se entiende. Escríbelo como en las cartas: «girados», «de área entre 2 y 9», «de lado 2 en el centro».
rows-unused-filter = La carta «{ $card }» pide unos cuadrados, pero eso solo puede hacerlo un bonus. Vacía la celda o cambia su efecto.
rows-add = Añadir { $n ->
    [one] 1 carta
   *[other] { $n } cartas
}
rows-added = { $n ->
    [one] Se ha añadido 1 carta.
   *[other] Se han añadido { $n } cartas.
}

## Under the icon that puts a table on the laptop

table-play-here = Jugar
