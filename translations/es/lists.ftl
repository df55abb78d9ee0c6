## Spreadsheets and pasted cells

sheet-refused = No se puede usar «{ $file }»: { $cause }
sheet-too-big = es demasiado grande. El límite es de { $limit } MiB.
sheet-too-big-unpacked = una vez descomprimido es demasiado grande. El límite es de { $limit } MiB.
sheet-too-many-rows = tiene demasiadas filas. El límite es de { $limit }.
sheet-password = tiene contraseña. Guarda una copia sin contraseña.
sheet-damaged = está dañado o incompleto, o no es una hoja de cálculo. Vuelve a descargarlo o a guardarlo.
sheet-pdf = es un PDF. Ábrelo, copia las filas y pégalas.
sheet-web-page = es una página web o un XML. Ábrelo con una hoja de cálculo y guárdalo como xlsx, ods o CSV.
sheet-other-kind = no es texto ni una hoja de cálculo (CSV, xlsx, xls u ods). Si es texto, tiene una codificación desconocida (como UTF-16 sin BOM): guárdalo como «CSV UTF-8».

## Class lists

list-text-refused = No se puede usar este texto: { $cause }
list-empty = está vacío.
list-no-pupils = tiene cabecera, pero ningún alumno debajo.
list-not-a-list = no parece una lista de clase. Debe tener un nombre por línea, o una columna con el título «Nombre».
list-doubt-garbled = ¿Acentos dañados?
list-doubt-same-id = ID repetido
list-doubt-same-name = Nombre repetido
sample-class = Clase de prueba

## Backups

backup-not-one = «{ $file }» no es una copia de seguridad de Tauler, o está dañada. No se ha cambiado nada.

## The command line

cli-no-classes = No hay ninguna clase en «{ $folder }».
cli-which-class = Elige una clase con --class: { $classes }.
cli-unknown-class = No hay ninguna clase «{ $name }». Hay estas: { $classes }.
cli-too-few-pupils = Hacen falta al menos dos alumnos para jugar.
cli-moodle-by-pupil = El formato moodle solo puede ser por alumno: quita --by round.
list-no-names = ninguna columna se llama «Nombre», «Apellidos» ni «Alumno».
list-doubt-title = ¿Es un título?
sheet-long-cell = tiene una línea o una celda demasiado larga para ser una tabla.
