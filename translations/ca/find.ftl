## Hidden squares

find-hidden = { $count ->
    [one] Hi ha un quadrat amagat!
   *[other] Hi ha { $count } quadrats amagats!
}
find-how = { $name }, { $count ->
    [one] toca’n els 4 vèrtexs i serà teu
   *[other] tria’n un i toca’n els 4 vèrtexs
}.
find-corners-left = { $count ->
    [one] Et falta 1 vèrtex.
   *[other] Et falten { $count } vèrtexs.
} Per treure’n un, torna’l a tocar.
find-looking = Torn de buscar per a { $name }…
find-computer-looking = L’ordinador està buscant… Busca tu també!
find-left = { $count ->
    [one] Queda un quadrat amagat: després del traç, pot ser teu!
   *[other] Queden { $count } quadrats amagats: després del traç, poden ser teus!
}
find-count = { $count ->
    [one] 1 quadrat amagat
   *[other] { $count } quadrats amagats
}
find-missed = { $count ->
    [one] Quedava aquest quadrat amagat
   *[other] Quedaven aquests { $count } quadrats amagats
}
find-give-up = No el trobo
claim-how = Si en veus un que no té amo, toca’n els 4 vèrtexs.
check-title = Comprovem-ho…
check-sides = Té els quatre costats iguals?
check-angles = I els quatre angles rectes?
wrong-claim-unfinished = Gairebé!
wrong-claim-owned-why = És un quadrat, però ja l’havien trobat.
head-start-news = Ja hi ha traços fets: aprofita’ls per fer quadrats grans!

## The parts of a turn

turn-of = Li toca a { $name }.
turn-challenge = { $name }, t’atreveixes amb el repte?
turn-rule = { $name }: resposta correcta?
turn-end-secret = { $name }, ja pots acabar el torn.
end-turn-how = Si la teva carta et demana explicar alguna cosa, ensenya-la abans.
decline-stroke = Amb un en tinc prou
decline-claim = No en veig cap
decline-block = No bloquejo res
decline-erase = No esborro res
decline-swap = No me’n quedo cap
decline-challenge = Passo
challenge-take = Ho provo!
challenge-title = Un repte per a { $name }
challenge-text = Respon en veu alta. Si no val, no perds res.
challenge-answer = Mantén premut: la solució
challenge-look-away = { $name }: primer, la resposta en veu alta. La solució només la mira qui decideix.
challenge-answer-hidden = Respon en veu alta. La solució no surt mentre tota la classe veu la pantalla.
ruling-who = Els altres jugadors, o el docent, decideixen si val.
ruling-not-needed = Aquest objectiu no cal explicar-lo: es comprova sol.
ruling-put-back = Encara no
my-card = La meva carta
show-card-sure = Tothom veurà la teva carta. Ensenya-la només si et demana explicar alguna cosa: les altres es comproven soles.

## News

news-blocked = Traç { $step } bloquejat per { $name }.
news-erased = Traç { $step } esborrat per { $name }.
news-points = { $points ->
    [one] 1 punt
   *[other] { $points } punts
} per a { $name }!
news-scored = { $points ->
    [one] 1 punt
   *[other] { $points } punts
} per a { $name }. { $what }.
news-unscored = Cap punt per a { $name }. { $what }.
entry-tilted-side = Quadrat de costat { $side }: { $size } per la mida, i 1 més perquè és girat

## Objectives

deal-title = { $name }, aquest és el teu objectiu.
deal-face-up = Si el compleixes, guanyes els punts de la carta.
deal-code = Busca aquest número al teu full: hi diu què has d’aconseguir.
deal-skip = Comença ja
objective-drawn = { $name }, tens un objectiu nou.
objective-seen = Entesos
objective-later = Ara no
objective-new = Nou!
objective-new-news = Encara no has mirat el teu objectiu.
met-text = Ensenya a tothom com ho has fet. Val { $points ->
    [one] 1 punt
   *[other] { $points } punts
}.
met-by-computer = Mira com ho ha fet. Val { $points ->
    [one] 1 punt
   *[other] { $points } punts
}.
met-card = Aconseguit!
met-draw = Roba un objectiu nou
codes-projected = Hi ha projector?
codes-how = Amb cartes numerades, a la pantalla només surt un número. Cada equip el busca al seu full imprès, i els números són diferents per a cada equip.
codes-use = Juga amb cartes numerades
codes-print = Fulls dels equips (PDF)

## Trays

tray-empty = Aquí aniran els quadrats que guanyis.
tray-all = Mostra tots els quadrats: { $name }
tray-token = { $name }, { $points ->
    [one] 1 punt
   *[other] { $points } punts
}. { $what }.
tray-stack = { $count } quadrats de la mateixa mida
tray-cards = Premis de les cartes d’acció
tray-rest = La resta del que ha guanyat
ledger = D’on surten els punts?

## The end, and rematches

result-computer = Aquest cop guanya l’ordinador.
result-well-done = Enhorabona!
result-even = Ben igualats!
cheer-title = Ben jugat!
cheer-close = T’has quedat a només { $points ->
    [one] 1 punt
   *[other] { $points } punts
}. La pròxima és teva!
cheer-squares = Has guanyat { $count ->
    [one] un quadrat
   *[other] { $count } quadrats
}. Busca els grans i els girats: valen més!
cheer-squares-tip = Un truc: no facis el tercer costat d’un quadrat, que el rival farà el quart.
cheer-quixo = Un truc: abans de moure, mira quina línia està fent el rival i trenca-la.
tally = Partides guanyades: { $wins }.
tally-wins = { $count ->
    [one] 1 partida guanyada
   *[other] { $count } partides guanyades
}
rematch-starts = Primer torn de la revenja: { $name }.
rematch-named = Revenja! Canvieu de color. Primer torn: { $name }.
rematch-unnamed = Revenja! Canvieu de color: comença qui abans anava segon, que ara és { $name }.
sounds-off = Treu els sons del joc
sounds-on = Posa els sons del joc

## Quixo

quixo-cubes = { $count ->
    [one] dau
   *[other] daus
}
quixo-how = Agafa un dau de la vora i torna’l a ficar per un extrem de la seva fila o columna. Els altres daus llisquen.
quixo-tip = Un truc: al principi, agafa daus en blanc. Cada un que gires és un dau més per a tu.
quixo-tip-behind = El rival té { $count } daus més que tu. Agafa’n en blanc mentre en quedin!

## Choices and set-up

erase-how = Toca un dels traços marcats de color rosa.
swap-how = Toca un dels quadrats encerclats de lila.
setup-more = Més opcions
setup-summary-grid = Quadrícula de { $size }×{ $size }
setup-summary-secrecy = Objectius: { $way }
setup-symbols = Tria el símbol. Comencen les creus.
setup-board-about = { $size ->
    [3] Una partida molt curta, per aprendre’n.
    [4] Una partida curta.
   *[5] El joc de sempre: cinc en ratlla.
}
setup-symbol-of = Jugador { $player }: { $symbol ->
    [0] creus
   *[1] cercles
}
