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
    [block] Tria un traç que encara no estigui fet. En el torn següent ningú no el podrà fer.
    [double] En aquest torn pots fer un segon traç.
    [erase] Esborra un traç que no sigui del quadrat de ningú.
    [force] Qui jugui després ha de tancar un quadrat, si pot.
    [bonus] Si tanques un quadrat en aquest torn, guanyes 1 punt més.
    [swap] Queda’t un quadrat d’1×1 d’un rival: ara suma per a tu.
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
illegal-already-drawn = Aquest traç ja està fet. Tria’n un de nou.
illegal-blocked = Aquest traç està bloquejat durant aquest torn.
illegal-useless = Aquest traç no pot ser costat de cap quadrat de la quadrícula. Prova’n un altre.
illegal-must-complete = T’han forçat! Hi ha un traç que tanca un quadrat: busca’l.
illegal-no-more-strokes = En aquest torn ja no pots fer més traços.
illegal-stroke-first = Primer has de fer un traç.
illegal-no-claims-here = En aquesta partida no cal buscar els quadrats: es donen sols.
illegal-claims-ended = Ja ho has provat. Podràs tornar a buscar en el teu pròxim torn.
illegal-repeated-corner = Un quadrat té quatre vèrtexs diferents.
illegal-wrong-card = La carta d’aquest torn no et deixa fer això.
illegal-choice-made = Ja has fet servir la carta. Només et queda acabar el torn.
illegal-not-a-step = Tria un traç curt: dos punts sense cap altre punt entremig.
illegal-not-drawn = Aquí no hi ha res per esborrar. Toca un traç de color rosa.
illegal-on-owned-square = Aquest traç és d’un quadrat que ja té amo. Toca’n un de color rosa.
illegal-not-a-unit-square = Només pots quedar-te un quadrat petit, d’1×1 i sense girar.
illegal-not-a-rivals = Toca un dels quadrats encerclats de lila: són els que et pots quedar.
illegal-not-judged = Aquest objectiu no cal ensenyar-lo: es comprova sol.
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
rules-stroke-ours = Un traç és un sol tram: va d’un punt a un altre sense passar per cap més.
rules-close = Tanca quadrats
rules-points = Suma punts
rules-points-text = Un quadrat val tants punts com trams té un costat, i 1 més si és girat. Un objectiu val el que diu la carta.
rules-points-ours = Un tram compta 1 encara que sigui llarg, com un salt de cavall.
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
rule-spot = Sense avisos
rule-spot-text = Cap quadrat no es regala ni s’anuncia: se n’han d’assenyalar els quatre vèrtexs. Qui s’equivoca no en busca més en aquell torn.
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
turn-stroke = { $name }, fes un traç.
turn-second-dot = { $name }, ara toca on acaba el traç.
turn-second-stroke = { $name }, pots fer un segon traç.
turn-forced = { $name }, tanca un quadrat, si pots.
turn-claim = { $name }, hi veus cap quadrat nou?
turn-block = { $name }, quin traç vols bloquejar?
turn-erase = { $name }, quin traç vols esborrar?
turn-swap = { $name }, quin quadrat et quedes?
turn-end = { $name }, ensenya la carta o acaba el torn.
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
show-card = Ensenya la carta
hint-ask = Pista
hint-show = Mostra la jugada
hint-thinking = Un moment, que hi penso…
undo-past-card = Des d’aquella jugada ja s’ha vist una carta nova, i per això només la pot desfer el docent. Les cartes no es tornen a barrejar.
undo-anyway = Desfés igualment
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
peek-look-away = Els altres, no mireu!
peek-hold = Mantén premut per mirar
peek-class-view = Tota la classe veu aquesta pantalla, i per això la carta no es gira.
code-look-up = Busca el codi al teu full
code-of = { $name }: codi { $code }
met-title = { $name }: objectiu complert!
ruling-title = { $name }: carta a la vista
ruling-text = Llegeix la carta i explica-ho. Si no val, en robaràs una altra.
ruling-accept = Val
ruling-refuse = No val
wrong-claim-title = Aquest no és!
wrong-claim-open = És un quadrat, però encara { $missing ->
    [one] li falta 1 traç
   *[other] li falten { $missing } traços
}.
wrong-claim-owned = Aquest ja té amo
wrong-claim-cost = No perds res. Podràs tornar a buscar en el teu pròxim torn.

## Points and results

sum-tilted = { $size } + 1 = { $points }
entry-upright = Quadrat de { $size }×{ $size }
entry-tilted = Quadrat girat: { $size } per la mida, i 1 més perquè és girat
entry-bonus = Carta de bonus
entry-took = Es queda un quadrat d’un rival
entry-lost = Un rival se li queda un quadrat
entry-met = Objectiu «{ $title }»
entry-refused = L’objectiu «{ $title }» no ha valgut
entry-wrong-claim = No era un quadrat nou
inspect-square = Examina aquesta figura
totals = { $squares ->
    [one] 1 punt
   *[other] { $squares } punts
} amb quadrats, { $objectives } amb objectius i { $cards } amb cartes d’acció.
result-win = Victòria per a { $names }!
result-partners-win = Guanyen { $names }!
result-tie = Empaten { $names }!
result-draw = Empat!
end-line = { $size } en ratlla.
end-rivals-line = L’última jugada ({ $name }) ha fet la línia del rival.
end-repetition = La mateixa posició ha sortit tres vegades.
end-time = S’ha acabat el temps.
end-objectives = S’han acabat els objectius de la pila.
end-grid = Ja no es pot fer cap més quadrat.
rematch = Revenja
back-to-round = Torna a la ronda
review = Repassa
replay = Pas a pas
replay-of = Pas a pas: { $game }
replay-start = Inici
replay-previous = Anterior
replay-next = Següent
replay-end = Final
replay-step = Pas { $step } de { $steps }
scored-many = { $parts } = { $total } punts per a { $name }!
end-stopped = El docent ha acabat la partida.
block-how = Toca’n els dos extrems. En el torn següent ningú no el podrà fer.
choice-optional = La carta t’hi deixa, però no t’hi obliga.
undo-result = La partida s’ha acabat. Si desfàs l’última jugada, es queda sense resultat fins que torni a acabar.
