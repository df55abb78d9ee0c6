## What can be printed

print-cards = Cartas
print-answers = Solucionario
print-grids = Rejillas
print-kit = Hoja de mesa
print-rules = Reglas del juego
print-slips = Papeletas de resultados
print-quixo = Quixo de papel
print-seating = Emparejamientos
print-standings = Clasificación
print-codes = Códigos secretos
print-nothing = No hay nada que imprimir: no hay ninguna carta elegida, o la baraja o la lista está vacía.
print-no-answers = Ninguna de estas cartas es un reto con respuesta.
print-failed = No se ha podido crear el PDF: { $detail }
print-missing-letters = Ninguna fuente de este ordenador tiene { $n ->
    [one] este carácter, que sale
   *[other] { $n } caracteres, que salen
} como «?» en el PDF: { $letters }

## Cards and grids

print-cards-sheet = Tauler · { $deck } · hoja { $sheet } de { $sheets }
print-backs-hint = Imprime a doble cara y a tamaño real, girando la hoja por el lado largo.
print-grid = Rejilla de { $size }×{ $size } puntos
print-deck-and-grid = { $deck } · { $size }×{ $size }
print-answers-for = Para quien juzga
print-answers-hint = Cada reto, con su respuesta a la derecha. Ten esta hoja boca abajo hasta que quien juega haya respondido.

## The table kit

print-actions = Cartas de acción
print-one-die = Tira un dado al empezar cada turno.
print-two-dice = Al empezar cada turno, tira un dado dos veces: un 2 y después un 5 son 25.
print-objectives = Objetivos secretos
print-objectives-hint = Apunta qué te ha salido donde nadie lo vea. Cuando lo cumplas, enséñalo, marca una de sus casillas y vuelve a tirar.
print-log = Nuestros cuadrados
print-points = Un cuadrado vale tantos puntos como tramos tiene un lado, y 1 más si está girado.
print-points-by-length = Un cuadrado vale la longitud del lado redondeada hacia abajo, y 1 punto más si está girado.
print-with-house-rules = { $points } Reglas de la casa: { $rules }.
print-who = Quién
print-side = Lado
print-area = Área
print-score = Puntos
print-ours = Así lo entiende Tauler; en otros sitios puede jugarse de otro modo.

## Slips and lists

print-round = Ronda
print-table = Mesa
print-name = Nombre
print-names = Nombres
print-score-long = Puntuación
print-wins = Gana
print-draw = Empate
print-league-points = Puntos de liga
print-codes-hint = Buscad aquí el código que sale en la pantalla. ¡No enseñéis la hoja a nadie!

## Paper Quixo

print-board = Tablero
print-board-hint = Llenad el tablero con las 25 fichas en blanco. Cuando cojáis una del borde, cambiadla por una ficha con vuestro símbolo hacia arriba y metedla por una flecha, empujando la fila. Si sois cuatro, sentaos cada uno ante un símbolo y girad la ficha para que el puntito os mire a vosotros o a vuestra pareja.
print-tiles = Fichas de dos caras
print-tiles-hint = Recortad por las líneas continuas, doblad por la discontinua y pegad. Hacen falta 25; sobran dos.
print-blanks = Fichas en blanco
print-blanks-hint = Recortad las 25 fichas. Se empujan mejor si antes pegáis la hoja sobre un cartón.

## The print screen

print-save = Guardar el PDF
print-preparing = Preparando las páginas…
print-preview = Vista previa: { $title }
print-page = Página { $page } de { $pages }
print-next-page = Página siguiente
print-previous-page = Página anterior
print-cards-text = Nueve cartas por hoja, con marcas para recortarlas.
print-answers-text = Las respuestas de los retos, para quien juzga. No salen en ninguna carta.
print-answers-apart = Las respuestas de los retos se imprimen aparte, en «Solucionario».
print-whole-deck = Todas
print-only-objectives = Solo objetivos
print-choose-cards = Elegir…
print-which-cards = ¿Qué cartas quieres imprimir?
print-every-card = Elegir todas
print-no-card = Ninguna
print-chosen = { $n ->
    [one] 1 carta
   *[other] { $n } cartas
}
help-print-only = Solo estas cartas: objectives (objetivos), actions (acciones) o los ID de las cartas
print-kit-text = Todo lo que necesita una mesa, sin tijeras: una hoja, un dado y lápices.
print-grids-text = Papel de puntos para jugar, con la zona central marcada.
print-rules-text = Las reglas en una sola página ilustrada.
print-slips-text = Cada mesa apunta su resultado y te lo entrega.
print-codes-text = Para jugar con cartas numeradas en la pizarra: una hoja por equipo. Sirven mientras no cambies las cartas de la baraja.
print-quixo-text = Un tablero y sus fichas, para las mesas que no tienen el juego de madera. Mejor en cartulina.
print-backs = Con los reversos
print-large = Una grande
print-small = Seis pequeñas
print-sides = Jugadores o equipos

## A file that has been saved

saved-no-program = Ningún programa ha podido abrir «{ $file }». Se ha copiado su ruta.
