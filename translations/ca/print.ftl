## What can be printed

print-cards = Cartes
print-answers = Solucionari
print-grids = Quadrícules
print-kit = Full de taula
print-rules = Regles del joc
print-slips = Butlletes de resultats
print-quixo = Quixo de paper
print-seating = Aparellaments
print-standings = Classificació
print-codes = Codis secrets
print-nothing = No hi ha res per imprimir: no hi ha cap carta triada, o la baralla o la llista és buida.
print-no-answers = Cap d’aquestes cartes no és un repte amb resposta.
print-failed = No s’ha pogut fer el PDF: { $detail }
print-missing-letters = Cap tipus de lletra d’aquest ordinador no té { $n ->
    [one] aquest caràcter, que surt
   *[other] { $n } caràcters, que surten
} com a «?» al PDF: { $letters }

## Cards and grids

print-cards-sheet = Tauler · { $deck } · full { $sheet } de { $sheets }
print-backs-hint = Imprimeix a doble cara i a mida real, girant el full pel costat llarg.
print-grid = Quadrícula de { $size }×{ $size } punts
print-deck-and-grid = { $deck } · { $size }×{ $size }
print-answers-for = Per a qui jutja
print-answers-hint = Cada repte, amb la resposta a la dreta. Tingues aquest full de cap per avall fins que qui juga hagi respost.

## The table kit

print-actions = Cartes d’acció
print-one-die = Tira un dau en començar cada torn.
print-two-dice = En començar cada torn, tira un dau dues vegades: un 2 i després un 5 fan 25.
print-objectives = Objectius secrets
print-objectives-hint = Apunta què t’ha sortit on ningú no ho vegi. Quan el compleixis, ensenya-ho, marca’n una casella i torna a tirar.
print-log = Els nostres quadrats
print-points = Un quadrat val tants punts com trams té un costat, i 1 més si és girat.
print-points-by-length = Un quadrat val la longitud del costat arrodonida cap avall, i 1 punt més si és girat.
print-with-house-rules = { $points } Regles de la casa: { $rules }.
print-who = Qui
print-side = Costat
print-area = Àrea
print-score = Punts
print-ours = Així ho entén Tauler; en altres llocs es pot jugar diferent.

## Slips and lists

print-round = Ronda
print-table = Taula
print-name = Nom
print-names = Noms
print-score-long = Puntuació
print-wins = Guanya
print-draw = Empat
print-league-points = Punts de lliga
print-codes-hint = Busqueu aquí el codi que surt a la pantalla. No ensenyeu el full a ningú!

## Paper Quixo

print-board = Tauler
print-board-hint = Ompliu el tauler amb les 25 fitxes en blanc. Quan n’agafeu una de la vora, canvieu-la per una fitxa amb el vostre símbol cap amunt i feu-la entrar per una fletxa, empenyent la fila. Si sou quatre, seieu cadascú davant d’un símbol i gireu la fitxa perquè el puntet us miri a vosaltres o a la vostra parella.
print-tiles = Fitxes de dues cares
print-tiles-hint = Retalleu per les línies contínues, plegueu per la discontínua i enganxeu. En calen 25; en sobren dues.
print-blanks = Fitxes en blanc
print-blanks-hint = Retalleu les 25 fitxes. S’empenyen més bé si abans enganxeu el full sobre un cartró.

## The print screen

print-save = Desa el PDF
print-preparing = Preparant les pàgines…
print-preview = Vista prèvia: { $title }
print-page = Pàgina { $page } de { $pages }
print-next-page = Pàgina següent
print-previous-page = Pàgina anterior
print-cards-text = Nou cartes per full, amb marques per retallar-les.
print-answers-text = Les respostes dels reptes, per a qui jutja. No surten a cap carta.
print-answers-apart = Les respostes dels reptes s’imprimeixen a part, a «Solucionari».
print-whole-deck = Totes
print-only-objectives = Només objectius
print-choose-cards = Tria-les…
print-which-cards = Quines cartes vols imprimir?
print-every-card = Tria-les totes
print-no-card = Cap
print-chosen = { $n ->
    [one] 1 carta
   *[other] { $n } cartes
}
help-print-only = Només aquestes cartes: objectives (objectius), actions (accions) o els ID de les cartes
print-kit-text = Tot el que cal en una taula, sense tisores: un full, un dau i llapis.
print-grids-text = Paper de punts per jugar-hi, amb la zona central marcada.
print-rules-text = Les regles en una sola pàgina il·lustrada.
print-slips-text = Cada taula hi apunta el resultat i te’l lliura.
print-codes-text = Per jugar amb cartes numerades a la pissarra: un full per equip. Serveixen mentre no canviïs les cartes de la baralla.
print-quixo-text = Un tauler i les fitxes, per a les taules que no tenen el joc de fusta. Millor en cartolina.
print-backs = Amb els reversos
print-large = Una de gran
print-small = Sis de petites
print-sides = Jugadors o equips

## A file that has been saved

saved-no-program = Cap programa no ha pogut obrir «{ $file }». Se n’ha copiat el camí.
