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
player-compass = { $seat ->
    [0] Sud
    [1] Oest
    [2] Nord
   *[3] Est
}
player-team = { $seat ->
    [0] Equip blau
    [1] Equip taronja
    [2] Equip verd
    [3] Equip rosa
    [4] Equip groc
   *[5] Equip gris
}

## The rules pages

pile-actions = Carta d’acció
pile-objectives = Objectiu secret
rules-take = Agafa un dau
rules-take-text = Comencen les creus. Al teu torn, agafa un dau de la vora que estigui en blanc o que tingui el teu símbol.
rules-take-ours = Els taulers de 4×4 i 3×3 són partides curtes per començar.
rules-push = Empeny la fila
rules-push-text = Gira el dau cap al teu símbol i fes-lo entrar per un extrem de la seva fila o columna: els altres daus llisquen fins a omplir el forat. No pot tornar al mateix lloc.
rules-line = Fes una línia
rules-line-text = Guanya el símbol que omple una fila, una columna o una diagonal llarga. Vigila: si fas la línia del rival, guanya el rival!
rules-line-ours = Si fas les dues línies alhora, perds. És empat si la mateixa posició surt tres vegades o s’acaba el temps.
rules-four = Quatre jugadors
rules-four-text = Es juga per parelles, cara a cara: Sud, Oest, Nord i Est. Un dau amb el teu símbol només el pots agafar si el puntet et mira a tu. Sense la regla del puntet, la parella comparteix tots els daus.
rules-four-ours = En posar el dau, tries si el puntet et mira a tu o a la teva parella. Només passa qui no pot jugar.
rules-stroke = Fes un traç
rules-stroke-text = Al teu torn, uneix dos punts en qualsevol direcció. Els traços no són de ningú i es poden creuar.
rules-stroke-ours = Un traç és un sol tram nou, sense cap punt entremig. La quadrícula té de 4×4 a 10×10 punts.
rules-close = Tanca quadrats
rules-close-text = Qui dibuixa l’últim tram d’un quadrat se’l queda. Valen els rectes i els girats, i tant és què hi hagi a dins.
rules-close-ours = Tancar un quadrat no dona cap torn extra. A la pantalla no cal reclamar-lo: es dona sol.
rules-points = Suma punts
rules-points-text = Un quadrat val tants punts com trams té un costat, i 1 més si és girat. Un objectiu val el que diu la carta.
rules-points-ours = Un costat llarg sense cap punt entremig és un sol tram.
rules-action = Cartes d’acció
rules-action-text = Cada torn comença girant una carta d’acció, que tothom veu. Primer fas el traç, i després tries el que demani la carta.
rules-action-ours = Hi ha una sola carta per torn, i pots renunciar a triar. L’intercanvi només val per a quadrats d’1×1.
rules-secret = Objectius secrets
rules-secret-text = El teu objectiu es comprova al final del teu torn. Si l’has complert, l’ensenyes, te’l quedes i en robes un altre.
rules-secret-ours = En tens un cada vegada, i has d’haver guanyat en aquest torn un dels quadrats que el compleixen. El centre és la zona ombrejada.
rules-end = El final
rules-end-text = La partida s’acaba quan tots els quadrats estan complets o quan s’acaba el temps; el torn en curs es juga fins al final. Guanya qui té més punts.
rules-end-ours = També s’acaba si algú compleix un objectiu i no en queda cap per robar.
rules-house = Regles de la casa
rule-long = Traços llargs
rule-long-text = Un traç pot passar per sobre d’altres punts.
rule-spot = Troba el quadrat
rule-spot-text = Els quadrats s’han de reclamar assenyalant-ne els quatre vèrtexs. Si t’equivoques, no reclames més en aquest torn.
rule-useful = Traços útils
rule-useful-text = Cada traç ha de poder formar part d’algun quadrat.
rule-by-length = Punts per longitud
rule-by-length-text = Compta el que mesura el costat, arrodonit cap avall, i no els seus trams.

## The boards

board-cube = Dau { $place }: { $face ->
   *[blank] en blanc
    [X] creu
    [O] cercle
}
board-cube-dot = { $cube }, amb el puntet cap a { $seat }
board-cubes = Tauler. { $cube }
board-gate = Empeny des de { $end }
board-dot = Punt { $dot }
board-dots = Quadrícula, al punt { $dot }
dot-to-me = Cap a mi
dot-to-partner = Cap a la parella

## Whose turn it is

turn-computer = L’ordinador està pensant…
turn-take = { $name }, agafa un dau de la vora.
turn-push = { $name }, tria una fletxa per empènyer.
turn-dot = { $name }, cap a qui mira el puntet?
turn-no-cube = { $name }, no pots agafar cap dau: passa.
turn-stroke = { $name }, uneix dos punts.
turn-second-dot = { $name }, ara toca l’altre punt.
turn-second-stroke = { $name }, pots fer un segon traç.
turn-forced = { $name }, has de completar un quadrat, si pots.
turn-claim = { $name }, veus cap quadrat? Toca’n els 4 vèrtexs.
turn-block = { $name }, marca el tram que vols bloquejar.
turn-erase = { $name }, toca el tram que vols esborrar.
turn-swap = { $name }, toca el quadrat que et vols quedar.
turn-end = { $name }, acaba el torn o ensenya la teva carta.
turn-no-stroke = { $name }, no pots fer cap traç: passa.
quixo-goal = Guanya qui faci { $size } en ratlla.
stroke-how = Arrossega d’un punt a un altre, o toca’n un i després l’altre.
last-stroke = Últim traç: { $from }–{ $to }
last-turn = S’ha acabat el temps: aquest és l’últim torn!
last-lap = S’ha acabat el temps: aquesta és l’última volta!
moves = Jugades
move-push = { $from } entra per { $to }
move-pass = passa

## In play

play = Juga
rules = Regles
pass = Passa
end-turn = Acaba el torn
claim = Reclama
show-card = Ensenya la carta
hint-ask = Pista
hint-show = Mostra la jugada
hint-thinking = Un moment, que hi penso…
undo-past-card = Des d’aquella jugada ja s’ha vist una carta nova, i per això només la pot desfer el docent. Les cartes no es tornen a barrejar.
undo-as-teacher = Soc el docent: desfés
teacher-menu = Docent
change-objective = Canvia l’objectiu de qui s’ha encallat
change-objective-text = La seva carta va a sota de la pila, i en roba la següent.
change-objective-of = Canvia l’objectiu: { $name }
stop-game = Acaba la partida
stop-game-text = S’acaba ara mateix, amb els punts que hi ha. Es pot desfer.

## Objectives in play

objectives-left = { $count ->
    [0] No queda cap objectiu a la pila.
    [one] Queda 1 objectiu a la pila.
   *[other] Queden { $count } objectius a la pila.
}
objectives-all = Els objectius de tothom
peek = Mira l’objectiu: { $name }
peek-tap = Toca per mirar-lo
peek-curtain = Només per a tu, { $name }
peek-look-away = Passeu-li l’ordinador. Els altres, no mireu!
peek-hold = Mantén premut per mirar
peek-class-view = Tota la classe veu aquesta pantalla. Surt de la vista de classe (F9) per mirar un objectiu, o juga amb cartes numerades.
code-look-up = Busca el codi al teu full
code-of = { $name }: codi { $code }
met-title = { $name }: objectiu complert!
ruling-title = { $name } ensenya la seva carta
ruling-text = La taula o el docent decideixen. Si no val, la carta va a sota de la pila.
ruling-accept = Val
ruling-refuse = No val
wrong-claim-title = Aquest no el pots reclamar
wrong-claim-open = És un quadrat, però encara { $missing ->
    [one] li falta 1 tram
   *[other] li falten { $missing } trams
}.
wrong-claim-owned = És un quadrat, però ja té amo.
wrong-claim-cost = No perds cap punt, però en aquest torn ja no pots reclamar més.

## Points and results

ledger-empty = Aquí veuràs d’on surt cada punt.
sum-tilted = { $size } + 1 girat
entry-upright = Quadrat de { $size }×{ $size }: { $size ->
    [one] 1 punt
   *[other] { $size } punts
}
entry-tilted = Quadrat de costat { $side }: { $size } + 1 per girat
entry-bonus = Carta de bonus: 1 punt més
entry-took = Intercanvi: guanya un quadrat
entry-lost = Intercanvi: perd un quadrat
entry-met = Objectiu «{ $title }»
entry-refused = Objectiu no acceptat: «{ $title }»
entry-wrong-claim = Reclamació errònia
inspect-square = Examina aquesta figura
totals = Quadrats { $squares } · Objectius { $objectives } · Cartes { $cards }
result-win = Victòria: { $names }!
result-tie = Empat al capdavant: { $names }!
result-draw = Empat!
end-line = { $size } en ratlla.
end-rivals-line = { $name } ha fet la línia del rival.
end-repetition = La mateixa posició ha sortit tres vegades.
end-time = S’ha acabat el temps.
end-objectives = No queda cap objectiu per robar.
end-grid = Tots els quadrats de la quadrícula estan complets.
rematch = Revenja
back-to-round = Torna a la ronda
review = Analitza
replay = Reprodueix
replay-of = Pas a pas: { $game }
replay-start = Inici
replay-previous = Anterior
replay-next = Següent
replay-end = Final
replay-step = Pas { $step } de { $steps }
scored-many = { $name } suma { $parts } = { $total } punts!
point-by-point = { $name }, punt per punt
end-stopped = El docent ha acabat la partida.
block-how = Toca’n els dos extrems. Si no vols bloquejar, acaba el torn.
choice-optional = Si no vols, pots acabar el torn.
undo-result = La partida s’ha acabat. Si desfàs l’última jugada, es queda sense resultat fins que torni a acabar.
