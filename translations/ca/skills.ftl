## Skills

skill-upright = Rectes grans
skill-diagonal = Girats 45°
skill-slanted = Altres girs
skill-not-square = Quadrat o no
skill-area = Àrea
skill-upright-plain = Veu els quadrats grans que s’amaguen en un dibuix
skill-diagonal-plain = Reconeix un quadrat quan està de punta, girat 45°
skill-slanted-plain = Reconeix un quadrat amb qualsevol altra inclinació
skill-not-square-plain = Distingeix un quadrat d’un rombe o d’un rectangle
skill-area-plain = Troba l’àrea d’un quadrat girat
grasp-none = Sense evidències
grasp-not-yet = Encara no
grasp-sometimes = De vegades
grasp-secure = Ho domina
grasp-in-team = { $grasp } (en equip)
term-of-year = { $number ->
    [1] 1r
    [2] 2n
   *[3] 3r
} trimestre { $year }

## The check

quick-check = Prova ràpida
check-upright = Repassa tots els quadrats del dibuix, grans i petits.
check-diagonal = Això és una diagonal d’un quadrat. Dibuixa el quadrat.
check-slanted = Això és un costat d’un quadrat. Acaba’l sense sortir dels punts.
check-not-square = Encercla la lletra de totes les figures que són quadrats.
check-area = Quina àrea té aquest quadrat? Cada quadret val 1.
check-how-many = Quants?
check-key = Solucions
check-key-text = Mira la lletra de cada full. Una resposta és bona només si és completa i no hi sobra res. A Tauler, escriu els números de les preguntes equivocades, o 0 si tot està bé.
key-squares = { $count ->
    [one] 1 quadrat
   *[other] { $count } quadrats
}
key-any = { $count ->
    [one] Només aquest
   *[other] Qualsevol dels dos
}
key-figures = { $figures }
key-area = { $area }
why-upright = Hi ha { $count } quadrats. Els grans també compten, encara que tinguin ratlles a dins.
why-diagonal = Les dues diagonals d’un quadrat són igual de llargues i es tallen pel mig, en angle recte.
why-slanted = Aquest costat fa { $across } en horitzontal i { $up } en vertical. El següent gira un angle recte: fa { $up } en horitzontal i { $across } en vertical.
why-not-square = Són quadrats: { $figures }. Girats o no, tenen quatre costats iguals i quatre angles rectes.
why-area = Cap just dins d’un quadrat de { $side } × { $side } = { $outer }. Els quatre triangles que sobren sumen { $triangles }, i { $outer } − { $triangles } = { $area }.
check-closed = Aquesta prova ja no està oberta.
check-bad-answers = Aquestes respostes no corresponen a les preguntes de la prova.

## The family's sheet

family-sheet = Full per a la família
family-title = Què ha après
family-intro = A classe de matemàtiques hem jugat a buscar quadrats en una quadrícula de punts. La idea és que un quadrat té quatre costats iguals i quatre angles rectes, encara que estigui girat. Això és el que hem vist a les partides i a les proves.
family-no-evidence = No hem tingut ocasió de veure-ho
family-not-yet = Ho està aprenent
family-sometimes = De vegades li surt
family-secure = Ho domina
family-found = Quadrats que ha trobat
family-size = Costat { $side }, àrea { $area }
family-comment = Comentari del professorat

## Typing a check

check-print = Imprimeix els fulls
check-which = Quina prova
check-new = Prova nova
check-date = Canvia’n la data
check-date-text = La data decideix en quin trimestre compta.
date-unreadable = Escriu el dia, el mes i l’any, com ara 7/1/2027.
check-delete = Esborra la prova
check-deleted = S’ha esborrat la prova amb els seus resultats.
check-earlier-term = Aquesta prova és d’un trimestre anterior, i compta en aquell. Si la classe la fa ara, canvia’n la data.
check-from-device = Aquest resultat ve d’un dispositiu i les tecles no el canvien. Toca una pregunta o la paperera, o salta’l amb la fletxa avall.
check-result-changed = Resultat canviat: { $name }.
check-result-erased = Resultat esborrat: { $name }.
check-results-changed = S’han canviat o esborrat { $count } resultats.
check-key-of = Solucions del model { $version }
check-hint = Escriu els números de les preguntes equivocades i prem Retorn, o prem 0 si tot està bé. Salta qui no l’ha feta amb la fletxa avall. Tot es desa sol.
check-cell = { $name }: pregunta { $number } equivocada
check-all-right = Tot bé

## The class grid

tab-skills = Aprenentatge
skills-none = Encara no sabem qui ho ha après
skills-none-text = Passa una prova ràpida: cinc preguntes en mig full, en cinc minuts. També hi compten els quadrats que l’alumnat reclama quan juga en una pantalla.
skills-rule = Compten els tres últims intents (proves o partides), i l’últim val el doble: «ho domina» a partir de tres quarts d’encerts, i «encara no» fins a un quart.
skills-cell = { $name }, { $skill }: { $grasp }
mistake-title = L’error més freqüent: { $what }
mistake-upright = no veure un quadrat gran
mistake-diagonal = no veure un quadrat girat 45°
mistake-slanted = no veure un quadrat amb un altre gir
mistake-not-square = confondre quadrats amb rombes o rectangles
mistake-area = l’àrea d’un quadrat girat
mistake-count = A l’últim intent, { $pupils } de { $all } alumnes
mistake-project = Projecta la figura
mistake-ask-area = Quina àrea té?
mistake-ask-why = Com ho saps?
mistake-area-is = L’àrea és { $area }
mistake-settle = Mostra la resposta
cell-none = Encara no ha tingut cap ocasió de mostrar-ho. Això no vol dir que no ho sàpiga: una prova ràpida ho dirà.
cell-uncounted = { $count ->
    [one] 1 intent més, que no compta
   *[other] { $count } intents més, que no compten
}
cell-game = Partida · { $date }
cell-team-game = Partida del seu equip · { $date }
cell-check = Prova ràpida · { $date }
cell-found-count = Quadrats trobats: { $found } de { $all }
cell-mistaken-count = Figures reclamades com a quadrats: { $count }
cell-found = Trobat
cell-missed = No l’ha vist
cell-right = Bé
cell-wrong = Equivocada
cell-on-paper = En paper. El dibuix és la solució.
cell-on-device = En un dispositiu. Els errors hi surten en vermell.
cell-area-given = Ha respost { $area }.
progress-games = { $count ->
    [one] En 1 partida a la pantalla, també els que dona l’aplicació.
   *[other] En { $count } partides a la pantalla, també els que dona l’aplicació.
}
family-sheets = Fulls per a les famílies

## Marks

tab-marks = Notes
column-mark = Nota
column-suggested = Nota proposada
column-comment = Comentari
column-term = Trimestre
marks-copy = Copia la columna
marks-column = Columna que es copia
marks-copied = Copiat: { $count } files, de { $first } a { $last }.
marks-rule = La proposta és la mitjana de les proves ràpides del trimestre, a 2 punts per pregunta. Les partides no hi compten.
marks-no-checks = Quan passis una prova ràpida aquest trimestre, aquí hi haurà una nota proposada. Mentrestant, hi pots posar la teva.
marks-checks = { $count ->
    [0] Cap prova
    [one] 1 prova
   *[other] { $count } proves
}
marks-given-as = Hi vas posar { $mark }
marks-other-scale = { $count ->
    [one] Hi ha 1 nota posada en una altra escala. Es manté tal com és fins que la canviïs.
   *[other] Hi ha { $count } notes posades en una altra escala. Es mantenen tal com són fins que les canviïs.
}
marks-unreadable = «{ $text }» no és una nota de 0 a 10 amb un decimal com a màxim. La de { $name } no ha canviat.
comment-hint = Surt al full per a la família i a les exportacions.
comment-next = Desa i passa al següent
comment-too-long = Un comentari pot tenir { $limit } caràcters com a màxim.
comment-names-classmate = El comentari sembla que anomena { $name }, i el llegirà una altra família.
scale = Escala
scale-ten = De 0 a 10
scale-spain = Espanya: IN, SU, BI, NT, SB
scale-catalonia = Catalunya: NA, AS, AN, AE
scale-cuts = Llindars
scale-cuts-text = Aquesta escala no té números oficials. Digues on comença cada nivell, sobre 10.
scale-cuts-wrong = Han de ser tres números de 0,1 a 10, de més petit a més gran.
scale-from = { $band } a partir de

## Terms and school years

school-year = Curs { $year }
period-all-years = Tots els cursos
terms-dates = Dates dels trimestres
terms-text = El curs va del dia { $first } al dia { $last }. Aquestes dates valen per a totes les classes.
terms-second-starts = Comença el 2n trimestre
terms-third-starts = Comença el 3r trimestre
terms-wrong = Escriu dues dates com a dia/mes/any, en ordre, després del dia { $first } i fins al dia { $last }.
class-archive = Arxiva
class-archived = S’ha arxivat «{ $name }», amb tots els resultats.
class-is-archived = Aquesta classe està arxivada. En pots consultar i exportar els resultats.
class-unarchive = Desarxiva
classes-archived = Classes arxivades ({ $count })
classes-old = { $count ->
    [one] Aquesta classe és d’un curs anterior: { $names }.
   *[other] Aquestes classes són d’un curs anterior: { $names }.
}
classes-old-archived = { $count ->
    [one] S’ha arxivat 1 classe.
   *[other] S’han arxivat { $count } classes.
}

## Names

order-given = Per nom
order-family = Per cognoms
names-lacking = { $count ->
    [one] Hi ha 1 alumne de qui no sabem quins són els cognoms, i va ordenat pel nom.
   *[other] Hi ha { $count } alumnes de qui no sabem quins són els cognoms, i van ordenats pel nom.
}
names-tell = Marca els cognoms
names-text = Toca el primer cognom de cada alumne. També pots tornar a importar una llista que separi el nom dels cognoms.
column-given-name = Nom de pila
column-family-name = Cognoms
names-both = Omple el nom de pila i els cognoms, o cap dels dos.

## Exports and the command line

column-school-year = Curs
column-checks = Proves fetes
column-time = Hora
column-match = Partida
column-player = Ordre de joc
export-games = Partides
help-sort = Ordena l’alumnat pel nom o pels cognoms (per defecte, pel nom)
help-export-games = Exporta les partides acabades fora de classe, amb una fila per jugador
help-year = Només el curs que comença al setembre d’aquest any
help-term = Només aquest trimestre, del curs actual o del de --year
help-check-seed = Amb check i sense classe, la mateixa llavor dona les mateixes preguntes
help-print-data-dir = Amb check i family, la carpeta de dades de la classe
cli-not-with-games = { $flag } no val amb --games.

## Pairing

method-mixed = Per ajudar-se
method-mixed-text = Ajunta qui ho domina amb qui encara no. La classe no en veu mai el motiu.
order = Ordre de l’alumnat
games-save-csv = Puntuacions (CSV)
games-save-one = Desa’n les puntuacions (CSV)
export-marks-last = L’aprenentatge, les notes i els comentaris són a les últimes columnes ({ $term }).
print-check-text = Cinc preguntes en mig full, en quatre models i amb les solucions, per fotocopiar. Per tenir els fulls amb nom i anotar-ne els resultats, obre una classe i tria «Prova ràpida».
import-saved-archived = S’ha desat la classe, i s’ha arxivat la d’un curs anterior que es deia igual.
