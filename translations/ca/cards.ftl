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
