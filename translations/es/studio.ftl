## The library

studio-own-decks = Tus barajas
studio-built-in-decks = Barajas de Tauler
studio-no-decks = Aún no tienes ninguna. Crea una nueva, abre una de las de abajo para adaptarla, o arrastra aquí un archivo .ron.
studio-new-deck = Crear una baraja
studio-import = Importar una
studio-imported = «{ $name }» ya está en tus barajas.
studio-deck-summary = { $objectives ->
    [one] 1 objetivo
   *[other] { $objectives } objetivos
} · { $size }×{ $size }
studio-duplicate-deck = Duplicar «{ $name }»
studio-export-deck = Exportar «{ $name }»
studio-delete-deck = Eliminar «{ $name }»
studio-duplicated = La copia está en «Tus barajas».
studio-deck-deleted = Se ha eliminado «{ $name }».

## The editor

studio-objectives = Objetivos
studio-deck = Acciones y reglas
studio-playtest = Prueba
studio-play = Jugar
studio-export = Exportar la baraja
studio-redo = Rehacer
studio-saved-note = Los cambios se guardan solos.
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

## The choices that make up a condition

verb-own = Construye
verb-at-once = Cierra en un solo turno
verb-pair = Construye una pareja de
verb-lead = Supera a cada rival en
verb-total = Llega a un área total de
verb-sum = Suma áreas, a + b = c, con tres
verb-judged = Supera un reto que alguien juzga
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

playtest-text = El ordenador juega { $games } partidas de unos diez minutos con esta baraja, y te dice qué objetivos son demasiado fáciles o casi imposibles.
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
playtest-share = { $percent } %
playtest-turns = { $turns } turnos
playtest-fine = Funciona
playtest-trivial = Muy fácil
playtest-hopeless = Casi imposible
playtest-never-dealt = No ha salido
playtest-left-out = { $n ->
    [one] Una carta ha quedado fuera, porque es juzgada, no se puede cumplir o no tiene copias.
   *[other] { $n } cartas han quedado fuera, porque son juzgadas, no se pueden cumplir o no tienen copias.
}
playtest-note = El ordenador juega como un alumno atento: a quien empieza le costará más. Toca un objetivo para editarlo.

## Cards from a spreadsheet

rows-title = Cartas de una hoja de cálculo
rows-text = Una carta por fila: título, texto y, si quieres, puntos y copias. Entran como retos que alguien juzga, y luego puedes ponerles una condición.
rows-paste = Pega aquí las filas
rows-example = Rombos; Explica por qué un rombo puede no ser un cuadrado; 2; 1
rows-add = Añadir { $n ->
    [one] 1 carta
   *[other] { $n } cartas
}
rows-added = { $n ->
    [one] Se ha añadido 1 carta.
   *[other] Se han añadido { $n } cartas.
}
