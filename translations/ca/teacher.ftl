## Classes

classes-none = Encara no hi ha cap classe
classes-none-text = Crea’n una enganxant els noms o obrint la llista del centre. Si abans vols provar-ho tot, fes servir la classe de prova.
class-new = Classe nova
class-name = Nom de la classe
class-last-lesson = Última sessió: { $date }
class-rename = Canvia’n el nom
class-erase = Esborra la classe
class-erase-text = S’esborrarà «{ $name }» amb tot l’alumnat i tots els resultats, també de les còpies automàtiques. No es pot desfer. Les còpies de seguretat que hagis desat tu no canvien.
erase-for-good = Esborra per sempre
backup-save = Còpia de seguretat
backup-restore = Restaura
backup-restored = Còpia restaurada. Classes afegides o completades: { $classes }. Rondes: { $rounds }. Baralles, plans i partides: { $others }. No s’ha esborrat res.
tab-today = Avui
tab-rounds = Rondes
tab-pupils = Alumnat
attendance = Presents: { $present } de { $all }
attendance-text = Toca qui no hi és. Si arriba més tard, torna a tocar-ne el nom.
clipboard-copy = Copia
clipboard-copied = Copiat. Ja ho pots enganxar en un document o un full de càlcul.

## Pupils

pupil-count = { $count ->
    [one] 1 alumne
   *[other] { $count } alumnes
}
pupils-none = Aquesta classe no té alumnes
pupils-none-text = Afegeix-ne escrivint o enganxant els noms, o des d’un fitxer.
pupils-add = Afegeix alumnes
pupils-text = Toca un nom per canviar-lo, separar-lo d’algú o donar-lo de baixa.
pupil-is-absent = { $name }: absent
pupil-has-left = Ja no és a la classe
pupil-has-left-text = Conserva els resultats i no entra a cap més ronda.
pupil-apart = No ha de seure amb (la classe no ho veu mai)
pupil-apart-add = Tria algú
pupil-apart-remove = Deixa seure amb { $name }
pupil-apart-from = No seu amb { $names }
pupil-erase-text = S’esborrarà { $name } amb tots els seus resultats, també de les còpies automàtiques. No es pot desfer. Per conservar-los, tria «Ja no és a la classe».

## Importing a list

import-names = Escriu o enganxa els noms
import-names-hint = Un per línia: «Laia Puig Serra» o «Puig Serra, Laia». També pots enganxar cel·les d’un full de càlcul.
import-file = O obre la llista del centre
import-file-text = Un CSV, xlsx o ods de Moodle, Esfer@, SAGA, Séneca, Google Classroom o un full de càlcul. També el pots arrossegar fins aquí.
import-choose = Tria un fitxer
import-privacy = Només se’n desen el nom, l’ID, el correu i el grup. Tauler només envia per la xarxa el nom abreujat, i només si jugueu amb dispositius.
import-check = Revisa la llista
import-change = Canvia la llista
import-save = { $count ->
    [one] Desa 1 alumne
   *[other] Desa { $count } alumnes
}
import-saved = { $count ->
    [one] S’ha desat 1 alumne.
   *[other] S’han desat { $count } alumnes.
}
import-into = Desa-ho a
import-sheet = Full
import-columns = Què hi ha a cada columna?
import-column = Columna { $number }
import-all-columns = Mostra les { $count } columnes
import-summary = Nous: { $new } · Ja hi eren: { $known } · Es queden fora: { $out }
import-say-names = Digues quina columna té els noms.
import-all-groups = Tots els grups
import-drop-status = Deixa fora «{ $status }»
import-missing = Dona de baixa qui no és a la llista
import-no-name = Sense nom
import-left-out = Es queda fora
import-was = Abans: { $name }
import-known = Ja hi era
import-new = S’afegeix
role-ignored = No la facis servir
role-name = Nom complet
role-given = Nom
role-family = Cognoms
role-second-family = Segon cognom
role-status = Matrícula

## Setting up a round

round-new = Ronda nova
round-draw = Fes les taules
round-summary = { $pupils ->
    [one] 1 alumne
   *[other] { $pupils } alumnes
} · { $tables ->
    [one] 1 taula
   *[other] { $tables } taules
}
seating-method = Aparellaments
method-random = A l’atzar
method-similar = Per resultats
method-hand = A mà
method-hand-text = Toca dos noms, o arrossega’n un fins a l’altre, per obrir una taula.
seating-team = Alumnes per equip
seating-sides = Jugadors o equips per taula
seating-few-sets = Tenim pocs jocs de fusta
seating-few-sets-text = Si cal, es juga per equips.
seating-sets = Jocs de Quixo
seating-odd = Qui queda sense parella (va canviant)
odd-shares = Fa equip
odd-third = Taula de tres
odd-computer = Amb l’ordinador
plan-save = Desa com a pla de classe
plan-saved = S’ha desat el pla «{ $name }».
plan-use = Fes servir un pla de classe
plan-delete = Esborra el pla
plan-deleted = S’ha esborrat el pla.

## A round

rounds-none = Encara no hi ha cap ronda
rounds-none-text = Aquí hi haurà totes les rondes del curs, per corregir-ne un resultat o tornar a veure una partida.
round-title = Ronda { $number } · { $game }
round-tables = Taules
round-side = Jugador { $number }
round-start = Comença la ronda
round-enter = Anota els resultats
round-next = Ronda següent
round-redraw = Refés les taules
round-redrawn = S’han refet les taules.
round-undo-too-late = Ja no es pot desfer: les taules han canviat des de llavors.
round-copy = Copia els aparellaments
round-remove = Esborra la ronda
round-removed = S’ha esborrat la ronda.
table-on-screen = Juga a la pantalla
table-replay = Torna-la a veure
table-action = { $action }: taula { $table }
seat-hint = Comença qui és a dalt. Toca o arrossega un nom per canviar-lo de lloc. Amb «Juga», la taula juga en aquest ordinador.
seat-hint-chosen = Toca un altre nom per intercanviar-los, la icona de les persones per fer equip, o + per afegir-lo a una taula.
seat-next-round = Entra a la ronda següent
seat-has-gone = Marca com a absent
seat-remove = Treu de la taula
seat-at-table = Afegeix a la taula { $table }
seat-on-side = Fes equip amb el jugador { $side } de la taula { $table }
seat-waiting = Sense taula
seat-absent = Absents: toca qui arribi tard
seat-rule-broken = { $a } i { $b } no haurien de seure junts, i són a la taula { $table }.
results-count = Resultats: { $entered } de { $all }
results-hint-squares = Escriu cada puntuació i prem Retorn. Mou-te amb les fletxes. Tot es desa sol.
results-cell = Taula { $table }, { $names }: { $value }
results-erase = Esborra el resultat
results-next = Casella següent

## Standings and progress

standings = Classificació
standings-none = Encara no hi ha resultats
standings-none-text = Juga una ronda i anota’n els resultats. Una victòria dona 3 punts de lliga, un empat 2 i una derrota 1.
standings-both = Tots dos jocs
standings-wins = Victòries
standings-draws = Empats
standings-mean = Mitjana
standings-row = { $rank }. { $name }: { $points }
period = Període
period-between = Entre dues dates
period-from = Des de
period-to = Fins a
progress = Progrés
progress-against = { $outcome } · contra { $rivals }
progress-objectives = Objectius complerts
progress-wrong-claims = Reclamacions errònies
progress-chart = Mitjana de punts de cada sessió
progress-squares = Quadrats que ha tancat
progress-upright = Rectes: { $count }
progress-tilted = Girats: { $count }
progress-area = àrea { $area }

## Exporting

export = Exporta
export-title = Exporta els resultats
export-save = Desa el fitxer
export-preview = Vista prèvia: { $rows ->
    [one] 1 fila
   *[other] { $rows } files
}
export-missing = { $tables ->
    [one] Hi ha 1 taula sense resultat, que no compta
   *[other] Hi ha { $tables } taules sense resultat, que no compten
}. Pots anotar el que falta a «Rondes».
format-excel = CSV per a Excel
format-excel-text = Amb punt i coma i coma decimal: s’obre amb un doble clic a l’Excel o al LibreOffice en català o castellà.
format-xlsx = Llibre xlsx
format-xlsx-text = Un full per alumne i un per ronda. Conserva els zeros del començament dels ID.
format-moodle = Moodle
format-moodle-text = La mitjana de punts de cada joc, amb el correu o l’ID, per importar-la al qualificador.
format-plain = CSV estàndard
format-plain-text = Amb comes, punt decimal i capçaleres fixes en anglès, per a altres programes.

## The projector

projector = Projector
projector-show = Mostra-ho a la classe
projector-scene = Què veu la classe
projector-window = Segona finestra
projector-window-text = Si el projector és una pantalla a part. La classe hi veu això, i tu continues treballant aquí. Esc la tanca.
projector-monitor = Pantalla { $number }
class-view = Vista de classe (F9)
class-view-text = Si el projector duplica el portàtil. Tapa les llistes, les classificacions i tot el que és privat.
class-view-leave = Surt de la vista de classe (F9)
pick-pupil = Tria algú a l’atzar
pick-again = Algú altre
scene-timer = Temps
scene-board = Tauler
scene-podium = Podi
scene-pick = Qui surt?
scene-table = Taula { $table }: { $names }
scene-podium-title = El podi d’avui
scene-points = { $points } punts
scene-all-level = De moment, tothom empata!
scene-called = A la pissarra!
scene-no-round = Aviat comencem a jugar!
scene-no-game = Ara no hi ha cap partida a la pantalla
scene-no-class = Obre una classe per triar algú
round-print = Imprimeix les taules
progress-chart-rounds = Punts de cada ronda
