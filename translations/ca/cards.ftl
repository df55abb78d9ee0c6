## A card’s text, written from its condition

card-own = Construeix { $n ->
    [one] un
   *[other] { $n }
} { $squares }.
card-at-once = Tanca { $n ->
    [one] un
   *[other] { $n }
} { $squares } en un mateix torn.
card-pair = Construeix dos { $squares } { $relation }.
card-lead = Aconsegueix tenir més { $squares } que cada rival.
card-total = Construeix { $squares } fins que les àrees sumin { $total } o més.
card-sum = Construeix tres { $squares } de manera que dues de les àrees sumin la tercera.
card-judged = Ensenya aquesta carta al final del teu torn. La taula decideix si has superat el repte.
card-different = que tinguin àrees diferents
card-ratio = que tinguin les àrees en raó { $m } : { $n }
card-touching = que comparteixin un vèrtex o un tram
card-shared-side = que comparteixin un costat sencer
card-nested = de manera que un quedi dins de l’altre
card-squares = { $n ->
    [one] quadrat
   *[other] quadrats
}
card-squares-upright = { $n ->
    [one] quadrat
   *[other] quadrats
} sense girar
card-squares-tilted = { $n ->
    [one] quadrat girat
   *[other] quadrats girats
}
card-area = d’àrea { $area }
card-between = d’àrea entre { $low } i { $high }
card-side = de costat { $side }
card-perimeter = de perímetre { $perimeter }
card-irrational = de costat irracional
card-times = { $times ->
    [1] que tinguin la mateixa àrea
    [2] de manera que un tingui el doble d’àrea que l’altre
    [3] de manera que un tingui el triple d’àrea que l’altre
   *[other] de manera que un tingui { $times } vegades l’àrea de l’altre
}
card-place = { $place ->
    [central] dins la zona central
    [border] amb un vèrtex a la vora de la quadrícula
   *[corner] amb un vèrtex en una cantonada de la quadrícula
}

## A card’s title, written from its condition

card-title-place = { $place ->
    [central] Al centre
    [border] A la vora
    [corner] A la cantonada
   *[anywhere] Un quadrat
}
card-title-own = { $n ->
    [one] Un
   *[other] { $n }
} { $squares }
card-title-at-once = { $n } de cop
card-title-different = Dues mides
card-title-equal = Bessons
card-title-ratio = Raó { $m } : { $n }
card-title-touching = En contacte
card-title-shared-side = Costat per costat
card-title-nested = Un dins l’altre
card-title-lead = Al capdavant
card-title-total = Àrea total { $total }
card-title-sum = Suma d’àrees
card-title-judged = Repte

## The library

deck-new-name = Baralla nova
deck-copy-name = { $name } (còpia)
deck-full = Una baralla pot tenir com a màxim { $limit } cartes, comptant-hi les còpies.

## Mistakes in a deck file

deck-mistake = «{ $file }», línia { $line }: { $cause }
deck-empty-file = el fitxer és buit.
deck-not-a-deck = no sembla una baralla de Tauler, que comença amb «(format: 1,».
deck-cut-short = el fitxer s’acaba abans d’hora. Està tallat, o hi falta tancar un parèntesi.
deck-trailing = hi ha text després del final de la baralla. Potser sobra un parèntesi.
deck-expected = hi falta «{ $sign }».
deck-expected-word = aquí hi va un nom sense cometes, o bé falta tancar un parèntesi.
deck-expected-number = aquí hi va un nombre enter, sense cometes.
deck-expected-boolean = aquí hi va «true» o «false».
deck-expected-text = aquí hi va un text entre cometes rectes, "així".
deck-open-quote = falta tancar les cometes d’un text.
deck-bad-escape = dins d’un text, la barra inversa s’escriu doble: \\
deck-bad-value = aquest valor no té la forma que toca. Un text va entre cometes rectes, "així".
deck-number-out-of-range = aquest nombre és negatiu o massa gran.
deck-unknown-word = «{ $word }» no existeix. Aquí hi pot anar: { $choices }.
deck-missing-field = hi falta el camp «{ $field }».
deck-repeated-field = «{ $field }» hi surt dues vegades.
deck-repeated-id = ja hi ha una altra carta amb l’identificador «{ $id }».
deck-too-deep = hi ha més de { $limit } nivells de parèntesis.
deck-too-many-cards = la baralla passa del límit de { $limit } cartes, comptant-hi les còpies.
deck-too-many-points = una carta pot valer com a màxim { $limit } punts.
deck-bad-grid = la quadrícula ha de tenir de { $low } a { $high } punts per costat.

## Checks

check-no-cards = La baralla encara no té cap carta.
check-too-few = Només hi ha { $n ->
    [one] un objectiu
   *[other] { $n } objectius
} en joc, i en cal un per a cadascun dels { $players } jugadors.
check-no-pile = Amb { $players } jugadors no queda cap objectiu per robar: el primer que es compleixi acabarà la partida.
check-no-text = Escriu què s’ha de fer: d’una carta jutjada, el programa no en pot escriure el text.
check-needs-double = Amb un sol traç no es pot complir: cal que la baralla tingui la carta «Doble traç».
check-needs-grid = Cal una quadrícula de { $size }×{ $size }.
check-backwards = Cap àrea no va de { $low } a { $high }: posa primer el nombre més petit.
check-no-square = Cap quadrícula no té un { $square }.
check-never = No es pot complir en cap quadrícula: hi ha quadrats així, però no els que calen per a aquesta condició.
check-race = Només hi ha un quadrat així, i anar al capdavant seria una cursa. La carta quedarà fora de la partida.
check-scarce = { $n ->
    [one] Només hi ha un quadrat així, i un rival se’l pot quedar.
   *[other] Només hi ha { $n } quadrats així i calen tots: un rival se’n pot quedar algun.
}
playtest-too-few = L’ordinador no juga les cartes jutjades ni les impossibles, i sense aquestes no hi ha un objectiu per a cadascun dels { $players } jugadors.
check-too-long-in = El text en { $language ->
    [ca] català
    [es] castellà
   *[en] anglès
} és massa llarg per a la carta: costarà de llegir.
check-too-long = El text és massa llarg per a la carta: costarà de llegir.

## Cards from a spreadsheet

rows-refused = No es pot fer servir aquest text: { $cause }
rows-in-file = «{ $file }»: { $problem }
rows-none = No hi ha cap carta. Cada fila ha de tenir un títol o un text.
rows-bad-points = La carta «{ $card }» té «{ $value }» com a punts, i hi va un nombre enter de 0 a { $limit }.
rows-bad-copies = La carta «{ $card }» té «{ $value }» com a còpies, i hi va un nombre enter de 0 a { $limit }.
