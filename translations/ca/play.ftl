## Games and action cards

game-quixo = Quixo
game-squares = Domini de Quadrats
action-name = { $action ->
    [block] Bloqueig
    [double] Doble traç
    [erase] Reversió
    [force] Forçar
    [bonus] Bonus
    [swap] Intercanvi
   *[again] Repetir torn
}
action-text = { $action ->
    [block] Tria un tram sense dibuixar. En el torn següent no es podrà traçar.
    [double] En aquest torn pots fer un segon traç.
    [erase] Esborra un tram que no sigui de cap quadrat amb amo.
    [force] Qui jugui després ha de completar un quadrat, si pot.
    [bonus] Si tanques un quadrat en aquest torn, guanyes 1 punt més.
    [swap] Queda’t un quadrat d’1×1 d’un rival, amb el seu punt.
   *[again] També jugues el torn següent, amb una carta nova.
}

## Why a move is refused

illegal-game-over = La partida ja s’ha acabat.
illegal-off-board = Aquest dau no és al tauler.
illegal-inner-cube = Aquest dau és a dins. Només pots agafar daus de la vora.
illegal-rivals-cube = Aquest dau és del rival. Agafa’n un en blanc o un amb el teu símbol.
illegal-partners-cube = El puntet d’aquest dau mira cap a la teva parella: ara no el pots agafar.
illegal-same-place = El dau no pot tornar al mateix lloc. Tria un altre extrem.
illegal-not-an-end = El dau ha d’entrar per un extrem de la seva fila o de la seva columna.
illegal-dot-missing = Has de triar cap a qui mira el puntet.
illegal-dot-unwanted = En aquesta partida no es juga amb puntets.
illegal-dot-faces-rival = El puntet ha de mirar cap a tu o cap a la teva parella.
illegal-cannot-pass = Encara pots jugar, i per això no pots passar.
illegal-off-grid = Aquest punt no és a la quadrícula.
illegal-same-dot = Un traç uneix dos punts diferents.
illegal-too-long = Aquest traç passa per sobre d’un altre punt. Atura’t al primer punt que trobis.
illegal-already-drawn = Això ja està dibuixat. Tria un tram nou.
illegal-blocked = Aquest tram està bloquejat durant aquest torn.
illegal-useless = Aquest traç no pot ser costat de cap quadrat de la quadrícula. Prova’n un altre.
illegal-must-complete = T’han forçat! Pots completar un quadrat i ho has de fer: busca’l.
illegal-no-more-strokes = En aquest torn ja no pots fer més traços.
illegal-stroke-first = Primer has de fer un traç.
illegal-no-claims-here = En aquesta partida no cal reclamar: els quadrats es donen sols.
illegal-claims-ended = Després d’un error ja no pots reclamar més en aquest torn.
illegal-repeated-corner = Un quadrat té quatre vèrtexs diferents.
illegal-wrong-card = La carta d’aquest torn no et deixa fer això.
illegal-choice-made = Ja has fet servir la carta. Només et queda acabar el torn.
illegal-not-a-step = Tria un sol tram: dos punts sense cap altre punt entremig.
illegal-not-drawn = Només pots esborrar un tram que estigui dibuixat.
illegal-on-owned-square = Aquest tram és d’un quadrat que ja té amo, i no es pot esborrar.
illegal-not-a-unit-square = Només pots quedar-te un quadrat petit, d’1×1 i sense girar.
illegal-not-a-rivals = Has de triar un quadrat que sigui d’un rival.
illegal-not-judged = El teu objectiu no el jutja ningú: l’aplicació el comprova sola.
illegal-no-other-objective = No queda cap altre objectiu a la pila.
illegal-unreadable = Això no és cap jugada d’aquest joc.

## Players

player-computer = Ordinador
player-team = { $seat ->
    [0] Equip blau
    [1] Equip taronja
    [2] Equip verd
    [3] Equip rosa
    [4] Equip groc
   *[5] Equip gris
}
