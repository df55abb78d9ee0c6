## Hidden squares

find-hidden = { $count ->
    [one] ¡Hay un cuadrado escondido!
   *[other] ¡Hay { $count } cuadrados escondidos!
}
find-how = { $name }, { $count ->
    [one] toca sus 4 vértices y será tuyo
   *[other] elige uno y toca sus 4 vértices
}.
find-corners-left = { $count ->
    [one] Te falta 1 vértice.
   *[other] Te faltan { $count } vértices.
} Para quitar uno, vuelve a tocarlo.
find-looking = Turno de buscar para { $name }…
find-computer-looking = El ordenador está buscando… ¡Busca tú también!
find-left = { $count ->
    [one] Queda un cuadrado escondido: después del trazo, ¡puede ser tuyo!
   *[other] Quedan { $count } cuadrados escondidos: después del trazo, ¡pueden ser tuyos!
}
find-count = { $count ->
    [one] 1 cuadrado escondido
   *[other] { $count } cuadrados escondidos
}
find-missed = { $count ->
    [one] Quedaba este cuadrado escondido
   *[other] Quedaban estos { $count } cuadrados escondidos
}
find-give-up = No lo encuentro
claim-how = Si ves uno que no tiene dueño, toca sus 4 vértices.
check-title = Vamos a comprobarlo…
check-sides = ¿Tiene los cuatro lados iguales?
check-angles = ¿Y los cuatro ángulos rectos?
wrong-claim-unfinished = ¡Casi!
wrong-claim-owned-why = Es un cuadrado, pero ya lo habían encontrado.
head-start-news = Ya hay trazos hechos: ¡úsalos para cuadrados grandes!

## The parts of a turn

turn-of = Le toca a { $name }.
turn-challenge = { $name }, ¿te atreves con el reto?
turn-rule = { $name }: ¿respuesta correcta?
turn-end-secret = { $name }, ya puedes terminar el turno.
end-turn-how = Si tu carta te pide explicar algo, enséñala antes.
decline-stroke = Con uno me basta
decline-claim = No veo ninguno
decline-block = No bloqueo nada
decline-erase = No borro nada
decline-swap = No me quedo ninguno
decline-challenge = Paso
challenge-take = ¡Lo intento!
challenge-title = Un reto para { $name }
challenge-text = Responde en voz alta. Si no vale, no pierdes nada.
challenge-answer = Mantén pulsado: la solución
challenge-look-away = { $name }: primero, la respuesta en voz alta. La solución solo la mira quien decide.
challenge-answer-hidden = Responde en voz alta. La solución no sale mientras toda la clase ve la pantalla.
ruling-who = Los demás jugadores, o el docente, deciden si vale.
ruling-not-needed = Este objetivo no hay que explicarlo: se comprueba solo.
ruling-put-back = Todavía no
my-card = Mi carta
show-card-sure = Todos verán tu carta. Enséñala solo si te pide explicar algo: las demás se comprueban solas.

## News

news-blocked = Trazo { $step } bloqueado por { $name }.
news-erased = Trazo { $step } borrado por { $name }.
news-points = ¡{ $points ->
    [one] 1 punto
   *[other] { $points } puntos
} para { $name }!
news-scored = { $points ->
    [one] 1 punto
   *[other] { $points } puntos
} para { $name }. { $what }.
news-unscored = Ningún punto para { $name }. { $what }.
entry-tilted-side = Cuadrado de lado { $side }: { $size } por su tamaño, y 1 más porque está girado

## Objectives

deal-title = { $name }, este es tu objetivo.
deal-face-up = Si lo cumples, ganas los puntos de la carta.
deal-code = Busca este número en tu hoja: ahí pone qué tienes que conseguir.
deal-skip = Empezar ya
objective-drawn = { $name }, tienes un objetivo nuevo.
objective-seen = Entendido
objective-later = Ahora no
objective-new = ¡Nuevo!
objective-new-news = Todavía no has mirado tu objetivo.
met-text = Enseña a todos cómo lo has hecho. Vale { $points ->
    [one] 1 punto
   *[other] { $points } puntos
}.
met-by-computer = Mira cómo lo ha hecho. Vale { $points ->
    [one] 1 punto
   *[other] { $points } puntos
}.
met-card = ¡Conseguido!
met-draw = Robar un objetivo nuevo
codes-projected = ¿Hay proyector?
codes-how = Con cartas numeradas, en la pantalla solo sale un número. Cada equipo lo busca en su hoja impresa, y los números son distintos para cada equipo.
codes-use = Jugar con cartas numeradas
codes-print = Hojas de los equipos (PDF)

## Trays

tray-empty = Aquí irán los cuadrados que ganes.
tray-all = Mostrar todos los cuadrados: { $name }
tray-token = { $name }, { $points ->
    [one] 1 punto
   *[other] { $points } puntos
}. { $what }.
tray-stack = { $count } cuadrados del mismo tamaño
tray-cards = Premios de las cartas de acción
tray-rest = El resto de lo que ha ganado
ledger = ¿De dónde salen los puntos?

## The end, and rematches

result-computer = Esta vez gana el ordenador.
result-well-done = ¡Enhorabuena!
result-even = ¡Muy igualados!
cheer-title = ¡Bien jugado!
cheer-close = Te has quedado a solo { $points ->
    [one] 1 punto
   *[other] { $points } puntos
}. ¡La próxima es tuya!
cheer-squares = Has ganado { $count ->
    [one] un cuadrado
   *[other] { $count } cuadrados
}. Busca los grandes y los girados: ¡valen más!
cheer-squares-tip = Un truco: no hagas el tercer lado de un cuadrado, que el rival hará el cuarto.
cheer-quixo = Un truco: antes de mover, mira qué línea está haciendo el rival y rómpela.
tally = Partidas ganadas: { $wins }.
tally-wins = { $count ->
    [one] 1 partida ganada
   *[other] { $count } partidas ganadas
}
rematch-starts = Primer turno de la revancha: { $name }.
rematch-named = ¡Revancha! Cambiáis de color. Primer turno: { $name }.
rematch-unnamed = ¡Revancha! Cambiáis de color: empieza quien antes iba segundo, que ahora es { $name }.
sounds-off = Quitar los sonidos del juego
sounds-on = Poner los sonidos del juego

## Quixo

quixo-cubes = { $count ->
    [one] dado
   *[other] dados
}
quixo-how = Coge un dado del borde y vuelve a meterlo por un extremo de su fila o columna. Los demás dados se deslizan.
quixo-tip = Un truco: al principio, coge dados en blanco. Cada uno que giras es un dado más para ti.
quixo-tip-behind = El rival tiene { $count } dados más que tú. ¡Coge dados en blanco mientras queden!

## Choices and set-up

erase-how = Toca uno de los trazos marcados en rosa.
swap-how = Toca uno de los cuadrados con un aro morado.
setup-more = Más opciones
setup-summary-grid = Rejilla de { $size }×{ $size }
setup-summary-secrecy = Objetivos: { $way }
setup-symbols = Elige el símbolo. Empiezan las cruces.
setup-board-about = { $size ->
    [3] Una partida muy corta, para aprender.
    [4] Una partida corta.
   *[5] El juego de siempre: cinco en raya.
}
setup-symbol-of = Jugador { $player }: { $symbol ->
    [0] cruces
   *[1] círculos
}
