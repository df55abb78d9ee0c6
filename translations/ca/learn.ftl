## Ways of learning

learn-quixo = Pas a pas, sobre el tauler
learn-squares = Traços, quadrats i cartes
learn-shape = Sí o no? No et deixis enganyar
learn-hunt = Un repte per a tota la classe
learn-puzzle = Guanya en 1, 2 o 3 jugades
learn-editor-quixo = Col·loca els daus: qui guanya?
learn-editor-squares = Dibuixa-la i comenteu-la
learn-retry = Torna-ho a provar
learn-almost = Gairebé!
learn-well-done = Molt bé!
learn-not-allowed = Això no es pot fer

## Tutorials

tutorial-of = Tutorial: { $game }
tutorial-help = Ensenya-m’ho
tutorial-end = Ja saps jugar!
tutorial-play = Juga una partida
tutorial-quixo-end = Agafa un dau de la vora, empeny i fes cinc en ratlla. I no perdis mai de vista les línies del rival!
tutorial-squares-end = Tanca quadrats, troba els amagats i compleix objectius. Guanya qui té més punts al final.

## The steps of the Quixo tutorial

tutorial-take = Agafa i empeny
tutorial-take-task = Jugues amb les creus. Toca un dau de la vora i, després, una fletxa.
tutorial-take-praise = El dau ara té la teva creu, i ha entrat per un altre extrem.
tutorial-slide = Tota la fila llisca
tutorial-slide-task = Els daus de dins només es mouen si els empenys. Porta la teva creu fins al centre.
tutorial-slide-tip = Agafa el dau de la dreta de la fila 3 i fes-lo entrar per l’esquerra.
tutorial-slide-praise = Els daus han lliscat fins a omplir el forat.
tutorial-own = Els teus daus
tutorial-own-task = També pots agafar les teves creus, però mai un cercle. Mou una creu de la vora.
tutorial-own-tip = Aquest dau era en blanc. Val, però ara prova-ho amb un que ja tingui una creu.
tutorial-own-praise = En blanc o amb el teu símbol: aquests són els que pots agafar.
tutorial-line = Cinc en ratlla
tutorial-line-task = Guanya qui omple una fila, una columna o una diagonal. Guanya amb una jugada!
tutorial-line-tip = A la fila 3 només hi falta una creu.
tutorial-line-praise = Cinc creus en ratlla: has guanyat!
tutorial-defend = Defensa’t
tutorial-defend-task = Els cercles són a punt de guanyar. Empeny una columna per trencar-los la fila.
tutorial-defend-tip = Encara poden fer línia. Fes baixar una columna per treure un cercle de la fila 2.
tutorial-defend-praise = No pots agafar els daus del rival, però sí que els pots empènyer.
tutorial-trap = La línia del rival
tutorial-trap-task = La jugada marcada et completa la fila de dalt. Fes-la i mira què passa.
tutorial-trap-tip = Aquesta vegada, agafa el dau marcat i fes-lo entrar per dalt.
tutorial-trap-praise = Ho veus? Si fas la línia del rival, guanya el rival, encara que també facis la teva.
tutorial-avoid = Esquiva la trampa
tutorial-avoid-task = És la mateixa posició. Ara guanya sense fer la línia dels cercles.
tutorial-avoid-tip = Agafa el dau en blanc de la fila de dalt i fes-lo entrar per un costat.
tutorial-avoid-praise = Abans d’empènyer, mira sempre on aniran a parar els cercles.
tutorial-dot = El puntet
tutorial-dot-task = Per parelles, tu seus a baix. Mou una creu amb el puntet cap a tu i gira’l cap a la parella.
tutorial-dot-tip = Agafa una creu amb el puntet a baix, empeny i tria «Cap a la parella».
tutorial-dot-praise = Ara aquest dau només el pot agafar la teva parella.

## The steps of the Squares tutorial

tutorial-stroke = Fes un traç
tutorial-stroke-task = Uneix dos punts sense passar per cap altre. Arrossega, o toca’n un i després l’altre.
tutorial-stroke-praise = Un traç per torn. No és de ningú: tothom el pot aprofitar.
tutorial-close = Tanca un quadrat
tutorial-close-task = Un quadrat petit és de qui en dibuixa l’últim costat. Tanca’l!
tutorial-close-tip = Busca la figura que ja té tres costats i dibuixa-hi el quart.
tutorial-close-praise = És teu! Un quadrat d’1×1 val 1 punt.
tutorial-big = Més gran, més punts
tutorial-big-task = Un quadrat val tants punts com trams té un costat. Tanca el que val més.
tutorial-big-tip = Hi ha un quadrat de 2×2 al qual només falta un tram.
tutorial-big-praise = Dos trams per costat: 2 punts. Els grans només són teus si els trobes!
tutorial-tilted = Quadrats girats
tutorial-tilted-task = Només una d’aquestes dues figures és un quadrat. Tanca-la.
tutorial-tilted-tip = La figura allargada és un rombe: no té angles rectes. Tanca l’altra.
tutorial-tilted-praise = Girat, continua sent un quadrat. I val 1 punt més!
tutorial-slant = Qualsevol inclinació
tutorial-slant-task = Un tram pot ser llarg, si no passa per cap punt. Tanca aquest quadrat.
tutorial-slant-tip = Uneix els dos extrems lliures de la figura gran.
tutorial-slant-praise = Un tram per costat, i 1 més per ser girat. Aquests costen de veure!
tutorial-double = Cartes d’acció
tutorial-double-task = A cada torn es gira una carta. Fes servir aquesta per tancar un quadrat.
tutorial-double-tip = Busca el quadrat que ja té dos costats i dibuixa els altres dos.
tutorial-double-praise = Mira sempre la carta abans de dibuixar.
tutorial-block = Atura el rival
tutorial-block-task = Ja has fet el teu traç. Ara bloqueja el tram que li falta al rival.
tutorial-block-tip = Encara pot tancar el quadrat girat. Marca’n el costat que falta.
tutorial-block-praise = En el torn següent no es podrà dibuixar.
tutorial-secret = L’objectiu secret
tutorial-secret-task = Toca la carta per llegir-la: només la veus tu. Després, compleix-la!
tutorial-secret-tip = Has de tancar dos quadrats de cop: parteix el rectangle per la meitat.
tutorial-secret-praise = Dos quadrats i l’objectiu: 3 punts! Ara en robaries un altre.

## Is it a square?

shape-title = És un quadrat?
shape-how = També pots fer la teva figura: toca 4 punts o arrossega un vèrtex.
shape-pick = Tria quatre punts
shape-more-dots = { $count ->
    [one] En falta 1.
   *[other] En falten { $count }.
} L’ordre no importa.
shape-square = És un quadrat!
shape-square-why = Té els quatre costats iguals i els quatre angles rectes.
shape-rectangle = És un rectangle
shape-rectangle-why = Té quatre angles rectes, però els costats no són tots iguals.
shape-rhombus = És un rombe
shape-rhombus-why = Té quatre costats iguals, però els angles no són rectes.
shape-parallelogram = És un paral·lelogram
shape-parallelogram-why = Els costats oposats són paral·lels, però no són tots quatre iguals ni fan angles rectes.
shape-trapezium = És un trapezi
shape-trapezium-why = Només té dos costats paral·lels. No té ni quatre costats iguals ni quatre angles rectes.
shape-kite = És un estel (deltoide)
shape-kite-why = Té dues parelles de costats consecutius iguals, però ni quatre costats iguals ni quatre angles rectes.
shape-other = És un trapezoide
shape-other-why = No té costats paral·lels, ni quatre costats iguals, ni quatre angles rectes.
shape-concave = Un quadrilàter còncau
shape-concave-why = Un vèrtex entra cap endins: no pot tenir ni quatre costats iguals ni quatre angles rectes.
shape-flat = No és un quadrilàter
shape-flat-why = Hi ha tres punts alineats, i així no surten quatre costats.
shape-test-sides = 4 costats iguals
shape-test-angles = 4 angles rectes
shape-passes = { $test }: sí
shape-fails = { $test }: no
shape-side = Costat
shape-perimeter = Perímetre
shape-area = Àrea
shape-points = Puntuació
shape-triangle = Quant fa el costat exactament?
shape-pythagoras = El triangle dona l’àrea: és el teorema de Pitàgores. El costat fa { $side }, el nombre que multiplicat per ell mateix fa { $area }.

## Find all the squares

hunt-title = Troba tots els quadrats
hunt-start = Quants en veieu?
hunt-start-text = Toqueu els 4 vèrtexs d’un quadrat. Els girats també compten!
hunt-new = Un de nou!
hunt-measures = Té àrea { $area }. En veieu cap més d’igual?
hunt-again = Aquest ja el teniu
hunt-again-text = N’hi ha cap d’igual en un altre lloc?
hunt-hint = En falta un que té un costat de { $from } a { $to }.
hunt-all = Els teniu tots!
hunt-all-text = { $upright } de rectes i { $tilted } de girats.
hunt-count = { $found ->
    [one] 1 trobat
   *[other] { $found } trobats
}
hunt-area = Àrea { $area }
hunt-group = Àrea { $area }: { $found }
hunt-restart = Torna a començar

## Puzzles

puzzle-title = Reptes de Quixo
puzzle-moves = { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugades
}
puzzle-goal = Guanya en { $moves ->
    [one] 1 jugada
   *[other] { $moves } jugades
}
puzzle-task = Jugues amb les creus, i pots fer { $size } en ratlla faci el que faci l’ordinador.
puzzle-go-on = Vas bé! L’ordinador ja no et pot aturar.
puzzle-solved = Resolt!
puzzle-solved-text = Cada repte que resols sense veure la jugada val una estrella.
puzzle-lost = Ara els cercles tenen una línia. Mira també les seves files!
puzzle-no-line = Aquesta jugada no fa línia. Pensa com lliscaran els daus.
puzzle-escaped = L’ordinador s’ha defensat, i ja no pots guanyar a temps.
puzzle-another = Repte següent
puzzle-stars = Estrelles: { $count }
puzzle-skip = Canvia de repte

## After a game

review-of = Repàs: { $game }
review-chance = Torn { $turn } ({ $number } de { $count })
review-miss = { $name } podia tancar { $count ->
    [one] un quadrat
   *[other] { $count } quadrats
} amb el traç { $stroke }: { $points ->
    [one] 1 punt
   *[other] { $points } punts
}.
review-unclaimed = { $name } no va veure { $count ->
    [one] un quadrat amagat
   *[other] { $count } quadrats amagats
}: { $points ->
    [one] 1 punt
   *[other] { $points } punts
}.
review-missed = { $count ->
    [one] 1 quadrat passat per alt
   *[other] { $count } quadrats passats per alt
}
review-none = Quina vista!
review-none-text = A ningú no se li ha escapat cap quadrat que pogués tancar.
review-turned = La clau: jugada { $number }
review-question = Aquí va canviar la partida. { $name } havia de jugar. Què hauríeu fet?
review-played = La jugada
review-better = Una de millor
review-played-title = Va jugar: { $played }
review-better-title = Millor: { $played }
review-wins = { $moves ->
    [one] Aquesta jugada guanya a l’instant.
   *[other] Amb aquesta es guanya en { $moves } jugades, faci el que faci el rival.
}
review-draws = Després d’aquesta jugada, si ningú no s’equivoca, és empat.
review-loses = Després d’aquesta jugada, el rival guanya si no s’equivoca.
review-unknown = Després d’aquesta jugada, l’ordinador no veu cap victòria forçada per a ningú.
review-proven = Demostrat: el resultat de les dues jugades és exacte.
review-not-proven = No està demostrat: l’ordinador no ha pogut calcular les dues jugades fins al final.
review-no-turn = Cap error decisiu
review-no-turn-text = L’ordinador no troba cap jugada que deixés escapar una victòria o un empat.
review-discuss = Explora la posició

## Positions to discuss

editor-quixo = Posició de Quixo
editor-squares = Posició de Quadrats
editor-clear = Buida
editor-place = Col·loca daus
editor-play = Juga des d’aquí
editor-quixo-place = Toca un dau per canviar-lo: creu, cercle o en blanc.
editor-quixo-play = Feu una jugada, o pregunteu a l’ordinador qui guanya i què jugaria.
editor-turn = Torn: { $name }
editor-to-move = A qui toca?
editor-four = 4 jugadors, amb puntets
editor-ask = Qui guanya?
editor-make-move = Fes aquesta jugada
editor-forced = Demostrat: en { $plies ->
    [one] 1 jugada
   *[other] { $plies } jugades com a màxim, sumant els dos bàndols
}.
editor-drawn = Demostrat: ningú no pot forçar la victòria.
editor-open = No se sap
editor-open-text = L’ordinador no veu cap victòria forçada.
editor-would-play = Jugada de l’ordinador: { $played }.
editor-strokes = Traços
editor-strokes-text = Uneix dos punts per dibuixar. Torna’ls a unir per esborrar.
editor-owners = Quadrats
editor-owners-text = Toca els 4 vèrtexs d’un quadrat per donar-l’hi. Torna-hi per treure-l’hi.
editor-squares-play = Un traç per torn, sense cartes. Qui tanca un quadrat se’l queda.
editor-chances = Quadrats a un sol traç
editor-chances-count = Se’n poden tancar: { $count }
editor-side = { $face ->
   *[X] Creus
    [O] Cercles
}
editor-wins = { $face ->
   *[X] Guanyen les creus
    [O] Guanyen els cercles
}
