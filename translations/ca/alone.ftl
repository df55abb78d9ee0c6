## Puzzles of Squares

riddle-hidden = El quadrat amagat
riddle-hidden-task = En aquest dibuix hi ha un quadrat sencer. Toca’n els 4 vèrtexs.
riddle-hidden-hint = Un dels vèrtexs és a { $dot }. Segueix els traços que en surten.
riddle-side = A partir d’un costat
riddle-side-task = Aquest és un costat d’un quadrat. Toca els 2 vèrtexs que falten.
riddle-side-hint = Un vèrtex és a { $dot }. Cada costat és com l’anterior, girat un quart de volta.
riddle-diagonal = A partir de la diagonal
riddle-diagonal-task = Aquesta línia travessa un quadrat de punta a punta. Toca els 2 vèrtexs que falten.
riddle-diagonal-hint = Un vèrtex és a { $dot }. Les dues diagonals són iguals i fan una creu al mig.
riddle-points = Guanya { $points ->
    [one] 1 punt
   *[other] { $points } punts
}
riddle-points-task = Només tens un traç. Un quadrat val els trams d’un costat, i 1 més si és girat.
riddle-points-hint = El traç surt de { $dot }. Pot ser que tanqui més d’un quadrat.
riddle-scored = { $count ->
    [one] Aquest quadrat val { $points }.
   *[other] { $count } quadrats de cop: { $parts } = { $points } punts.
}
riddle-too-few = { $points ->
    [0] Aquest traç no tanca cap quadrat.
    [one] Aquest traç només val 1 punt.
   *[other] Aquest traç només val { $points } punts.
} N’hi ha un de millor!
riddle-not-its-side = És un quadrat, però la línia n’ha de ser un costat.
riddle-not-its-diagonal = És un quadrat, però la línia l’ha de travessar pel mig.
