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
