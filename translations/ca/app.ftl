## Dates

date = { $day } { $month ->
    [1] de gener
    [2] de febrer
    [3] de març
    [4] d’abril
    [5] de maig
    [6] de juny
    [7] de juliol
    [8] d’agost
    [9] de setembre
    [10] d’octubre
    [11] de novembre
   *[12] de desembre
} de { $year }

## Words for every screen

app-name = Tauler
language = Llengua
language-name = Català
back = Enrere
cancel = Cancel·la
done = Fet
open = Obre
save = Desa
delete = Elimina
undo = Desfés
dismiss = Tanca l’avís
minutes = Minuts
fewer = { $name }: menys
more = { $name }: més
are-you-sure = Segur?

## Starting and leaving

app-no-desktop = Tauler no pot obrir cap finestra perquè no troba cap escriptori. Engega’l des d’una sessió gràfica, o fes servir tauler-cli.
app-no-graphics = Tauler no pot obrir la finestra: la pantalla o el controlador gràfic no responen (cal OpenGL 2.1). Demana que actualitzin el controlador. Les dades no s’han tocat. Detall: { $detail }
app-crashed = Tauler s’ha aturat per un error. Torna’l a obrir i podràs continuar on eres. Els detalls, sense cap nom d’alumne, són a «{ $log }».
save-failing = { $problem } Tauler ho va tornant a provar: no el tanquis fins que aquest avís desaparegui.
quit-unsaved = Hi ha canvis sense desar. { $problem } Si surts, Tauler provarà de guardar-los en aquest ordinador fins que el tornis a obrir.
quit-anyway = Surt igualment

## Choosing a file

file-open-title = Obre un fitxer
file-save-title = Desa el fitxer
file-choose-or-type = Tria’l a la finestra del sistema, o escriu-ne el camí aquí.
file-type = Escriu la carpeta i el nom del fitxer.
file-path = Fitxer
file-exists = Ja hi ha un fitxer amb aquest nom.
file-replace = Substitueix-lo
file-saved = S’ha desat a «{ $file }».

## The home screen

home-quixo = Empeny els daus i fes cinc en ratlla. Per a 2 o 4 jugadors.
home-squares = Uneix punts, tanca quadrats i compleix el teu objectiu secret. De 2 a 6.
home-classes = Classes
home-classes-text = Alumnat, rondes i resultats
home-timer-text = Per a les taules que juguen en paper
home-decks = Baralles
home-decks-text = Escriu les teves cartes
home-learn = Aprèn
home-learn-text = Tutorials, figures i reptes
home-print = Imprimeix
home-print-text = Cartes, quadrícules i regles
home-untimed = Sense límit de temps
unfinished-game = Partida a mitges: { $game }
unfinished-round = { $class } · ronda { $round } · { $game }
saved-games = Partides desades
saved-games-none = Encara no hi ha cap partida. Les que juguis fora d’una classe es desaran aquí soles.
saved-game-deleted = S’ha eliminat la partida.
saved-game-export = Desa-la en un fitxer
rules-of = Regles: { $game }
rules-ours = A Tauler: { $reading }

## The timer

timer = Temporitzador
timer-start = Comença
timer-pause = Fes una pausa
timer-resume = Reprèn
timer-add = Afegeix un minut
timer-end = Acaba ara
timer-reset = Reinicia
timer-left = Queden { $time }
timer-paused = En pausa
timer-last-minute = Últim minut!
timer-ended = S’ha acabat el temps!
timer-overdue = El temps ha passat mentre no hi érem
timer-overdue-text = Quedaven { $time } quan Tauler es va aturar. Acabem la ronda o continuem?
timer-go-on = Continua
timer-end-round = Acaba la ronda

## Setting up a game

setup-board = Tauler
setup-players = Jugadors
setup-two-sides = 2 jugadors o equips
setup-four-players = 4, per parelles
setup-dots = Regla del puntet
setup-dots-text = Només pots agafar els teus daus si el puntet et mira.
setup-deck = Baralla
setup-choose-cards = Tria les cartes
setup-card-count = { $actions ->
    [one] 1 carta d’acció
   *[other] { $actions } cartes d’acció
} i { $objectives ->
    [one] 1 objectiu
   *[other] { $objectives } objectius
}
setup-action-cards = Cartes d’acció
setup-objective-cards = Objectius secrets
setup-grid = Quadrícula de punts
setup-left-out = En aquesta quadrícula es deixen fora: { $cards }.
setup-suggest-long = En una quadrícula tan gran es tanquen pocs quadrats: prova-hi els traços llargs.
setup-too-few-objectives = Calen { $players } objectius, un per jugador, i només n’hi ha { $objectives }. Afegeix-ne a «Tria les cartes».
setup-secrecy = Com es guarden els secrets
secrecy-peek = Una ullada
secrecy-peek-text = Cadascú mira el seu objectiu mantenint premut un botó.
secrecy-numbered = Cartes numerades
secrecy-numbered-text = Per a la pissarra: surt un codi, i cada equip el busca al seu full (a «Imprimeix»).
secrecy-open = A la vista
secrecy-open-text = Tothom veu tots els objectius. Va bé per al primer dia.
setup-finish-lap = Acaba la volta
setup-finish-lap-text = En acabar-se el temps, juga qui encara no ho ha fet.
setup-hints = Permet pistes
setup-hints-text = Primer una empenteta, i després la jugada.

## Settings

settings = Configuració
settings-text-size = Mida del text
size-small = Petita
size-normal = Normal
size-large = Gran
settings-animation = Animacions
settings-animation-text = Els daus llisquen i les cartes es giren.
settings-sound = So
settings-sound-text = El temporitzador avisa a l’últim minut i sona al final.
settings-full-screen = Pantalla completa
settings-data = On són les dades
settings-data-text = Tot es desa sol en aquesta carpeta. Tauler no n’envia res per la xarxa, llevat que obris una sessió als dispositius de l’alumnat: llavors reben, sense xifrar, noms abreujats, partides i activitats.
settings-open-folder = Obre la carpeta
settings-keys = Amb el teclat
keys-move = Tab passa d’un control a l’altre, i Retorn o Espai el prem.
keys-board = Al tauler, les fletxes mouen, Retorn tria i Esc deixa anar. Ctrl+Z desfà.
keys-back = Alt i la fletxa esquerra tornen enrere.
keys-screen = F9 mostra la vista de classe, i F11, la pantalla completa.
about = Tauler { $version }, programari lliure (MIT). Lletra Nunito (OFL). Quixo és un joc de Thierry Chapeau publicat per Gigamic, que no tenen cap relació amb aquest projecte.

## Who plays

setup-who = Qui juga?
setup-counts-for = Classe per a la qual compta la partida
setup-no-class = Partida lliure: no compta per a cap classe
setup-class = Alumnes de la classe { $class }
setup-name-of = Nom: { $name }
setup-level-of = Nivell: { $name }
setup-computer-for = Hi juga l’ordinador: { $name }
setup-pupils-of = Alumnes: { $name }
setup-pick-pupils = Tria els alumnes
setup-pick-pupils-text = Tria’n un, o més d’un per fer un equip.
setup-choose-pupils = Tria qui juga a cada banda.
setup-timed = Amb temporitzador
learn-by-playing = Aprèn jugant

## The projector’s monitor

projector-where = On s’obre la segona finestra
projector-this-one = aquesta
projector-loose = Finestra solta
projector-one-monitor = Ara només hi ha una pantalla. Perquè el projector en sigui una altra, amplia l’escriptori (tecla Windows + P).
