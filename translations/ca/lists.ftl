## Spreadsheets and pasted cells

sheet-refused = No es pot fer servir «{ $file }»: { $cause }
sheet-too-big = és massa gran. El límit és de { $limit } MiB.
sheet-too-big-unpacked = un cop descomprimit és massa gran. El límit és de { $limit } MiB.
sheet-too-many-rows = té massa files. El límit és de { $limit }.
sheet-password = té contrasenya. Desa’n una còpia sense contrasenya.
sheet-damaged = està malmès o incomplet, o no és un full de càlcul. Torna’l a baixar o a desar.
sheet-pdf = és un PDF. Obre’l, copia’n les files i enganxa-les.
sheet-web-page = és una pàgina web o un XML. Obre’l amb un full de càlcul i desa’l com a xlsx, ods o CSV.
sheet-other-kind = no és text ni un full de càlcul (CSV, xlsx, xls o ods). Si és text, té una codificació desconeguda (com ara UTF-16 sense BOM): desa’l com a «CSV UTF-8».

## Class lists

list-text-refused = No es pot fer servir aquest text: { $cause }
list-empty = és buit.
list-no-pupils = té capçalera, però cap alumne a sota.
list-not-a-list = no sembla una llista de classe. Hi ha d’haver un nom per línia, o una columna amb el títol «Nom».
list-doubt-garbled = Accents malmesos?
list-doubt-same-id = ID repetit
list-doubt-same-name = Nom repetit
sample-class = Classe de prova

## Backups

backup-not-one = «{ $file }» no és una còpia de seguretat de Tauler, o està malmesa. No s’ha canviat res.

## The command line

cli-no-classes = No hi ha cap classe a «{ $folder }».
cli-which-class = Tria una classe amb --class: { $classes }.
cli-unknown-class = No hi ha cap classe «{ $name }». N’hi ha aquestes: { $classes }.
cli-too-few-pupils = Calen almenys dos alumnes per jugar.
cli-moodle-by-pupil = El format moodle només pot ser per alumne: treu --by round.
list-no-names = cap columna no es diu «Nom», «Cognoms» ni «Alumne».
list-doubt-title = És un títol?
sheet-long-cell = té una línia o una cel·la massa llarga per ser una taula.
