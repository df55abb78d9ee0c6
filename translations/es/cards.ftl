## A card’s text, written from its condition

card-own = Construye { $n ->
    [one] un
   *[other] { $n }
} { $squares }.
card-at-once = Cierra { $n ->
    [one] un
   *[other] { $n }
} { $squares } en un mismo turno.
card-pair = Construye dos { $squares } { $relation }.
card-lead = Consigue tener más { $squares } que cada rival.
card-total = Construye { $squares } hasta que las áreas sumen { $total } o más.
card-sum = Construye tres { $squares } de modo que dos de las áreas sumen la tercera.
card-judged = Enseña esta carta al final de tu turno. La mesa decide si has superado el reto.
card-different = que tengan áreas distintas
card-ratio = que tengan las áreas en razón { $m } : { $n }
card-touching = que compartan un vértice o un tramo
card-shared-side = que compartan un lado entero
card-nested = de modo que uno quede dentro del otro
card-squares = { $n ->
    [one] cuadrado
   *[other] cuadrados
}
card-squares-upright = { $n ->
    [one] cuadrado
   *[other] cuadrados
} sin girar
card-squares-tilted = { $n ->
    [one] cuadrado girado
   *[other] cuadrados girados
}
card-area = de área { $area }
card-between = de área entre { $low } y { $high }
card-side = de lado { $side }
card-perimeter = de perímetro { $perimeter }
card-irrational = de lado irracional
card-times = { $times ->
    [1] que tengan la misma área
    [2] de modo que uno tenga el doble de área que el otro
    [3] de modo que uno tenga el triple de área que el otro
   *[other] de modo que uno tenga { $times } veces el área del otro
}
card-place = { $place ->
    [central] dentro de la zona central
    [border] con un vértice en el borde de la rejilla
   *[corner] con un vértice en una esquina de la rejilla
}

## A card’s title, written from its condition

card-title-place = { $place ->
    [central] En el centro
    [border] En el borde
    [corner] En la esquina
   *[anywhere] Un cuadrado
}
card-title-own = { $n ->
    [one] Un
   *[other] { $n }
} { $squares }
card-title-at-once = { $n } de golpe
card-title-different = Dos tamaños
card-title-equal = Gemelos
card-title-ratio = Razón { $m } : { $n }
card-title-touching = En contacto
card-title-shared-side = Lado con lado
card-title-nested = Uno dentro de otro
card-title-lead = En cabeza
card-title-total = Área total { $total }
card-title-sum = Suma de áreas
card-title-judged = Reto

## The library

deck-new-name = Baraja nueva
deck-copy-name = { $name } (copia)
deck-full = Una baraja puede tener como máximo { $limit } cartas, contando las copias.

## Mistakes in a deck file

deck-mistake = «{ $file }», línea { $line }: { $cause }
deck-empty-file = el archivo está vacío.
deck-not-a-deck = no parece una baraja de Tauler, que empieza con «(format: 1,».
deck-cut-short = el archivo termina antes de tiempo. Está cortado, o falta cerrar un paréntesis.
deck-trailing = hay texto después del final de la baraja. Quizá sobra un paréntesis.
deck-expected = falta «{ $sign }».
deck-expected-word = aquí va un nombre sin comillas, o bien falta cerrar un paréntesis.
deck-expected-number = aquí va un número entero, sin comillas.
deck-expected-boolean = aquí va «true» o «false».
deck-expected-text = aquí va un texto entre comillas rectas, "así".
deck-open-quote = falta cerrar las comillas de un texto.
deck-bad-escape = dentro de un texto, la barra inversa se escribe doble: \\
deck-bad-value = este valor no tiene la forma esperada. Un texto va entre comillas rectas, "así".
deck-number-out-of-range = este número es negativo o demasiado grande.
deck-unknown-word = «{ $word }» no existe. Aquí puede ir: { $choices }.
deck-missing-field = falta el campo «{ $field }».
deck-repeated-field = «{ $field }» aparece dos veces.
deck-repeated-id = ya hay otra carta con el identificador «{ $id }».
deck-too-deep = hay más de { $limit } niveles de paréntesis.
deck-too-many-cards = la baraja supera el límite de { $limit } cartas, contando las copias.
deck-too-many-points = una carta puede valer como máximo { $limit } puntos.
deck-bad-grid = la rejilla debe tener de { $low } a { $high } puntos por lado.

## Checks

check-no-cards = La baraja aún no tiene ninguna carta.
check-too-few = Solo hay { $n ->
    [one] un objetivo
   *[other] { $n } objetivos
} en juego, y hace falta uno para cada uno de los { $players } jugadores.
check-no-pile = Con { $players } jugadores no queda ningún objetivo que robar: el primero que se cumpla terminará la partida.
check-no-text = Escribe qué hay que hacer: el programa no puede escribir el texto de una carta juzgada.
check-needs-double = Con un solo trazo no se puede cumplir: la baraja necesita la carta «Doble trazo».
check-needs-grid = Hace falta una rejilla de { $size }×{ $size }.
check-backwards = Ninguna área va de { $low } a { $high }: pon primero el número menor.
check-no-square = Ninguna rejilla tiene un { $square }.
check-never = No se puede cumplir en ninguna rejilla: hay cuadrados así, pero no los que pide esta condición.
check-race = Solo hay un cuadrado así, e ir en cabeza sería una carrera. La carta quedará fuera de la partida.
check-scarce = { $n ->
    [one] Solo hay un cuadrado así, y un rival puede quedárselo.
   *[other] Solo hay { $n } cuadrados así y hacen falta todos: un rival puede quedarse alguno.
}
playtest-too-few = El ordenador no juega las cartas juzgadas ni las imposibles, y sin ellas no hay un objetivo para cada uno de los { $players } jugadores.
check-too-long-in = El texto en { $language ->
    [ca] catalán
    [es] castellano
   *[en] inglés
} es demasiado largo para la carta: costará leerlo.
check-too-long = El texto es demasiado largo para la carta: costará leerlo.

## Cards from a spreadsheet

rows-refused = No se puede usar este texto: { $cause }
rows-in-file = «{ $file }»: { $problem }
rows-none = No hay ninguna carta. Cada fila debe tener un título o un texto.
rows-bad-points = La carta «{ $card }» tiene «{ $value }» como puntos, y ahí va un número entero de 0 a { $limit }.
rows-bad-copies = La carta «{ $card }» tiene «{ $value }» como copias, y ahí va un número entero de 0 a { $limit }.
