## The library

studio-own-decks = Les teves baralles
studio-built-in-decks = Baralles de Tauler
studio-no-decks = Encara no en tens cap. Crea’n una de nova, obre’n una de les de sota per adaptar-la, o arrossega aquí un fitxer .ron.
studio-new-deck = Crea una baralla
studio-import = Importa’n una
studio-imported = S’ha afegit «{ $name }» a les teves baralles.
studio-known = Ja tenies «{ $name }», exactament igual, i no s’ha afegit res.
studio-deck-summary = { $objectives ->
    [one] 1 objectiu
   *[other] { $objectives } objectius
} · { $size }×{ $size }
studio-duplicate-deck = Duplica «{ $name }»
studio-export-deck = Comparteix «{ $name }» en un fitxer
studio-delete-deck = Elimina «{ $name }»
studio-duplicated = La còpia és a «Les teves baralles».
studio-deck-deleted = S’ha eliminat «{ $name }».

## The editor

studio-objectives = Objectius
studio-actions = Cartes d’acció
studio-deck = Regles
studio-playtest = Prova
studio-play = Juga-hi
studio-export = Comparteix
studio-print = Imprimeix
studio-redo = Refés
studio-saved-note = Els canvis es desen sols.
studio-needs-release = Les versions anteriors de Tauler no la poden obrir, perquè fa servir: { $things }.
novelty-own-actions = cartes d’acció pròpies
novelty-hidden-drawing = un dibuix amagat
studio-quoted = «{ $title }»
studio-built-in-note = Si hi fas canvis, se’n crearà una còpia.
studio-name = Nom de la baralla
studio-about = Descripció
studio-about-hint = Per a quin curs i quin tema és
studio-suggested-note = La quadrícula i les regles són les que proposa la baralla; es poden canviar en començar cada partida.
studio-add-card = Afegeix una carta
studio-from-sheet = D’un full de càlcul
studio-card-summary = { $points ->
    [one] 1 punt
   *[other] { $points } punts
} · { $copies ->
    [one] 1 còpia
   *[other] { $copies } còpies
}
studio-action-summary = { $kind } · { $copies ->
    [one] 1 còpia
   *[other] { $copies } còpies
}
studio-classic = Clàssica
studio-no-cards = Quin serà el primer objectiu?
studio-no-cards-text = Prem «Afegeix una carta» i tria què s’ha de construir. El text i el dibuix es fan sols.

## One card

studio-condition = Què s’ha de fer
studio-judged-note = Qui la té l’ensenya al final del torn, i la taula o tu decidiu si val. Escriu el repte a sota.
studio-areas = Àrees possibles en { $size }×{ $size }: { $areas }.
studio-points = Punts
studio-copies = Còpies
studio-title = Títol
studio-text = Text
studio-reword = Retoca aquest text
studio-written-text = Torna al text automàtic
studio-what-is-checked = El joc comprova això: { $text }
studio-use-grid = Passa a { $size }×{ $size }
studio-can-be-met = Es pot complir en { $size }×{ $size }.
studio-out-of-play = Amb 0 còpies, queda fora de joc.
studio-duplicate-card = Duplica la carta
studio-delete-card = Elimina la carta
studio-hide-drawing = Amaga el dibuix
studio-hide-drawing-text = Per a una endevinalla
studio-effect = Què fa la carta
studio-challenge-note = Després del traç, qui juga respon. La taula o tu decidiu si guanya els punts.
studio-question = Pregunta o tasca
studio-answer = Resposta (opcional)
studio-answer-hint = Només la veu qui jutja. No surt mai a la carta.
studio-what-it-does = El joc fa això: { $text }
studio-classic-note = És una de les set cartes clàssiques. La pots escriure amb les teves paraules, o prémer «Afegeix una carta» per fer un repte o un bonus.
studio-make-own = Escriu-la amb les meves paraules

## The choices that make up a condition

verb-own = Construeix
verb-at-once = Tanca en un sol torn
verb-pair = Construeix una parella de
verb-lead = Supera cada rival en
verb-total = Arriba a una àrea total de
verb-sum = Suma àrees, a + b = c, amb tres
verb-judged = Supera un repte que algú jutja
effect-challenge = Repte: una pregunta o una tasca
effect-bonus = Bonus per tancar un
sentence-effect = Efecte
size-any = de qualsevol mida
size-area = d’àrea
size-between = d’àrea entre
size-side = de costat
size-root = de costat √
size-perimeter = de perímetre
place-anywhere = a qualsevol lloc
sentence-with = amb
sentence-and = i
sentence-verb = Tipus d’objectiu
sentence-count = Nombre de quadrats
sentence-total = Àrea total
sentence-tilt = Girats o no
sentence-size = Mida
sentence-measure = Mesura
sentence-low = Àrea mínima
sentence-high = Àrea màxima
sentence-place = Lloc
sentence-relation = Relació entre els dos
sentence-ratio-first = Primer terme de la raó
sentence-ratio-second = Segon terme de la raó

## The playtest

playtest-text = L’ordinador juga { $games } partides d’uns deu minuts amb aquesta baralla, i et diu quantes vegades serveix cada carta.
playtest-sound = No cal canviar cap carta.
playtest-faulty = Convé canviar: { $cards }.
playtest-start = Simula { $games } partides
playtest-progress = { $done } de { $games }
playtest-stale = Aquests resultats són d’abans dels últims canvis. Torna a fer la prova.
playtest-summary = De mitjana, una partida dura { $turns } torns i s’hi { $squares ->
    [one] tanca 1 quadrat
   *[other] tanquen { $squares } quadrats
}.
playtest-card = Objectiu
playtest-often = Quantes vegades es compleix
playtest-soon = Quants torns propis costa
playtest-matters = Quantes vegades té efecte
playtest-share = { $percent } %
playtest-turns = { $turns } torns
playtest-fine = Funciona
playtest-trivial = Fàcil
playtest-occasional = De tant en tant
playtest-idle = Gairebé mai no serveix
playtest-hopeless = Gairebé impossible
playtest-never-dealt = No ha sortit
playtest-left-out = Han quedat fora de la prova
playtest-note = L’ordinador juga com un alumne atent: a qui comença li costarà més. Toca una carta per editar-la.

## Cards from a spreadsheet

rows-title = Cartes d’un full de càlcul
rows-as-objectives = Com a objectius
rows-as-actions = Com a cartes d’acció
rows-text = Una carta per fila: títol, text i, si vols, punts i còpies. Entren com a reptes que algú jutja, i després els pots posar una condició.
rows-paste = Enganxa aquí les files
rows-example = Rombes; Explica per què un rombe pot no ser un quadrat; 2; 1
rows-actions-text = Un repte per fila: pregunta i, si vols, resposta, punts i còpies. Amb una fila de capçaleres pots canviar l’ordre, i afegir les columnes «Títol», «Efecte» (Bloqueig, Bonus…) i, per a un bonus, «Quadrats» (girats, d’àrea 5…).
rows-actions-example = Quin perímetre té un quadrat d’àrea 36?; 24; 2; 1
rows-answer = Resposta: { $answer }
rows-answers-dropped = Un objectiu no té resposta, efecte ni quadrats de bonus: aquestes columnes quedaran fora.
rows-no-question = La resposta «{ $answer }» no té pregunta.
rows-bad-effect = La carta «{ $card }» té «{ $value }» com a efecte, i hi va un d’aquests: { $choices }.
rows-bad-filter = La carta «{ $card }» té «{ $value }» com a quadrats, i no s’entén. Escriu-ho com a les cartes: «girats», «d’àrea entre 2 i 9», «de costat 2 al centre».
rows-unused-filter = La carta «{ $card }» demana uns quadrats, però això només ho pot fer un bonus. Buida la cel·la o canvia’n l’efecte.
rows-add = Afegeix { $n ->
    [one] 1 carta
   *[other] { $n } cartes
}
rows-added = { $n ->
    [one] S’ha afegit 1 carta.
   *[other] S’han afegit { $n } cartes.
}

## Under the icon that puts a table on the laptop

table-play-here = Juga
