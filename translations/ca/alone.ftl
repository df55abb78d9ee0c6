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
riddle-title = Reptes de Quadrats
learn-riddles = Troba’ls, completa’ls, tanca’ls
riddle-stroke = Amb un sol traç
riddle-level = Nivell { $grade }
riddle-level-of = { $kind }, nivell { $grade }. Estrelles: { $stars }
riddle-next-level = Nivell següent
riddle-show = Solució
riddle-skip = Un altre
riddle-shown = La solució
riddle-shown-text = La tens marcada en lila. Fes-la tu, i el pròxim et sortirà sense ajuda!
riddle-star-rule = Resol-lo sense pistes i guanyaràs una estrella.
riddle-last-try = Encara pots guanyar l’estrella: et queda un intent.
riddle-no-star = Aquest és per practicar. L’estrella, al pròxim!
riddle-star = Has guanyat una estrella!
riddle-level-done = Ja tens les tres estrelles d’aquest nivell!

## Stars and the album

stars-of = { $earned } de { $most } estrelles
album-title = L’àlbum de quadrats
learn-album = Cromos: { $found } de { $most }
album-back = Torna a l’àlbum
album-again = Comença un àlbum nou
album-emptied = L’àlbum torna a ser buit, sense cromos ni estrelles.
sticker-name = Cromo d’àrea { $area }
sticker-name-missing = Falta el cromo d’àrea { $area }
sticker-missing = Aquest cromo encara et falta. Troba un quadrat d’àrea { $area }, en un repte o en una partida, i serà teu.
sticker-find = Ves a buscar-lo
sticker-unknown = L’àlbum no té cap cromo d’aquesta mida.
sticker-new = Cromo nou per a l’àlbum!
sticker-earned = Cromo nou per a l’àlbum: el quadrat d’àrea { $area }!
sticker-upright = { $area ->
    [one] És el quadret amb què mesurem tots els altres.
   *[other] Hi caben { $side } files de { $side } quadrets: { $side } × { $side } = { $area }.
}
sticker-triangles = Són 4 triangles, i cada un té àrea { $triangle }: 4 × { $triangle } = { $area }.
sticker-pinwheel = Són 4 triangles i el quadrat del mig: 4 × { $triangle } + { $middle } = { $area }.

## Asking before telling

shape-think = Mira bé els costats i els angles, i decideix.
shape-yes = Sí que ho és
shape-no = No ho és
shape-right = Ben vist!
shape-wrong = Aquesta t’ha enganyat!
shape-run = Encerts seguits: { $run }
shape-run-of = Encerts seguits: { $run } de { $goal }
shape-another = Una altra figura
shape-between = entre { $low } i { $high }
hunt-done = Creiem que ja hi són tots
hunt-group-complete = Àrea { $area }: { $found }, i hi són tots
hunt-more = Encara en queden!
hunt-more-upright = Encara falta algun quadrat recte. N’hi ha de més d’una mida.
hunt-more-diagonal = De rectes no en falta cap. I els que s’aguanten sobre una punta?
hunt-more-slanted = Només en falten dels més difícils: els que estan una mica inclinats.
review-try = Proveu-ho al tauler.
review-tell = Mostra la resposta
review-again = Prova
review-same = És la que es va jugar
review-not-best = N’hi ha una de millor
review-found = Aquesta és millor!
review-ask-hidden = Aquí hi havia un quadrat amagat, i { $name } no el va veure. Toqueu-ne els 4 vèrtexs.
review-ask-stroke = Aquí { $name } podia guanyar { $points ->
    [one] 1 punt
   *[other] { $points } punts
} amb un traç. Quin? Dibuixeu-lo.
review-head-start = Ja venia començat al dibuix inicial.
review-went-to = Al final se’l va quedar { $name }.

## Tutorials

tutorial-unfinished = Et queden passos
tutorial-alone = Passos fets sense ajuda: { $done } de { $steps }
tutorial-more = Guanya les estrelles que falten
tutorial-find = No és teu fins que el trobes. Toca’n els 4 vèrtexs.
tutorial-blank = Primer, els blancs
tutorial-blank-task = El rival té el doble de daus que tu! Fes una jugada que te’n doni un més.
tutorial-blank-tip = Moure una creu no et dona cap dau nou. Agafa’n un en blanc.
tutorial-blank-praise = Al principi, gira daus en blanc: així no et quedaràs amb menys que el rival.
tutorial-left = El rival no l’ha vist
tutorial-left-task = El rival ha deixat un quadrat amagat. Fes un traç on vulguis, i després troba’l.
tutorial-left-tip = És gran i s’aguanta sobre una punta.
tutorial-left-praise = Un quadrat amagat és de qui el troba, l’hagi dibuixat qui l’hagi dibuixat.
tutorial-start = Dibuix començat
tutorial-start-task = Algunes partides comencen amb costats de quadrats grans. Tria’n un i fes-li un segon costat.
tutorial-start-tip = Surt d’un extrem, fent angle recte, amb un tram igual de llarg.
tutorial-start-praise = Ja en té dos. Vigila: qui fa el tercer costat deixa el quart al rival!

## The rules

rules-tip = Un truc
rules-tip-text = Al principi, gira daus en blanc. Cada un és un dau més per a tu, i així no et quedaràs amb menys que el rival.
rules-square = Què és un quadrat?
rules-square-text = Un quadrat té quatre costats iguals i quatre angles rectes, estigui recte o girat. No totes les figures girades són quadrats: comprova-ho!
rules-close-find = Si tanques un quadrat d’1×1, és teu de seguida. Qualsevol altre queda amagat, i és de qui n’assenyala els quatre vèrtexs després del seu traç, encara que l’hagi tancat un rival.
rules-close-spot = Cap quadrat no es dona sol, i ningú no t’avisa. És de qui n’assenyala els quatre vèrtexs després del seu traç, encara que l’hagi tancat un rival.
rules-close-given = Qui dibuixa l’últim tram d’un quadrat se’l queda.
rules-colour = Cada jugador marca els seus quadrats amb el seu color.
rules-claim-ours = Si t’equivoques no perds res, però no busques més en aquest torn. Tant és què hi hagi dins d’un quadrat, i guanyar-lo no dona cap torn extra.
rules-given-ours = Tant és què hi hagi dins d’un quadrat, i guanyar-lo no dona cap torn extra.

## The table's sheet

pad-date = Data
pad-colour = Color
pad-total = Total
pad-hint = Apunta l’àrea i els punts de cada quadrat; per a una carta, escriu-hi una C.
pad-one-die = Tira un dau d’amagat; repeteix si no surt cap objectiu amb caselles lliures.
pad-two-dice = Tira un dau dues vegades, d’amagat (un 2 i un 5 fan 25); repeteix si l’objectiu no té caselles lliures.
