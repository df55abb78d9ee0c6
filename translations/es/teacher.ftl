## Classes

classes-none = Todavía no hay ninguna clase
classes-none-text = Crea una pegando los nombres o abriendo la lista del centro. Si antes quieres probarlo todo, usa la clase de prueba.
class-new = Clase nueva
class-name = Nombre de la clase
class-last-lesson = Última sesión: { $date }
class-rename = Cambiar el nombre
class-erase = Borrar la clase
class-erase-text = Se borrará «{ $name }» con todo el alumnado y todos los resultados, también de las copias automáticas. No se puede deshacer. Las copias de seguridad que hayas guardado tú no cambian.
erase-for-good = Borrar para siempre
backup-save = Copia de seguridad
backup-restore = Restaurar
backup-restored = Copia restaurada. Clases añadidas o completadas: { $classes }. Rondas: { $rounds }. Barajas, planes y partidas: { $others }. No se ha borrado nada.
tab-today = Hoy
tab-rounds = Rondas
tab-pupils = Alumnado
attendance = Presentes: { $present } de { $all }
attendance-text = Toca a quien no está. Si llega más tarde, vuelve a tocar su nombre.
clipboard-copy = Copiar
clipboard-copied = Copiado. Ya puedes pegarlo en un documento o una hoja de cálculo.

## Pupils

pupil-count = { $count ->
    [one] 1 alumno
   *[other] { $count } alumnos
}
pupils-none = Esta clase no tiene alumnos
pupils-none-text = Añádelos escribiendo o pegando los nombres, o desde un archivo.
pupils-add = Añadir alumnos
pupils-text = Toca un nombre para cambiarlo, separarlo de alguien o darlo de baja.
pupil-is-absent = { $name }: ausente
pupil-has-left = Ya no está en la clase
pupil-has-left-text = Conserva los resultados y no entra en más rondas.
pupil-apart = No debe sentarse con (la clase nunca lo ve)
pupil-apart-add = Elegir a alguien
pupil-apart-remove = Dejar sentarse con { $name }
pupil-apart-from = No se sienta con { $names }
pupil-erase-text = Se borrará a { $name } con todos sus resultados, también de las copias automáticas. No se puede deshacer. Para conservarlos, elige «Ya no está en la clase».

## Importing a list

import-names = Escribe o pega los nombres
import-names-hint = Uno por línea: «Laia Puig Serra» o «Puig Serra, Laia». También puedes pegar celdas de una hoja de cálculo.
import-file = O abre la lista del centro
import-file-text = Un CSV, xlsx u ods de Moodle, Séneca, Esfer@, SAGA, Google Classroom o una hoja de cálculo. También puedes arrastrarlo hasta aquí.
import-choose = Elegir un archivo
import-privacy = Solo se guardan el nombre, el ID, el correo y el grupo. Tauler solo envía por la red el nombre abreviado, y solo si jugáis con dispositivos.
import-check = Revisar la lista
import-change = Cambiar la lista
import-save = { $count ->
    [one] Guardar 1 alumno
   *[other] Guardar { $count } alumnos
}
import-saved = { $count ->
    [one] Se ha guardado 1 alumno.
   *[other] Se han guardado { $count } alumnos.
}
import-into = Guardar en
import-sheet = Hoja
import-columns = ¿Qué hay en cada columna?
import-column = Columna { $number }
import-all-columns = Mostrar las { $count } columnas
import-summary = Nuevos: { $new } · Ya estaban: { $known } · Se quedan fuera: { $out }
import-say-names = Indica qué columna tiene los nombres.
import-all-groups = Todos los grupos
import-drop-status = Dejar fuera «{ $status }»
import-missing = Dar de baja a quien no está en la lista
import-no-name = Sin nombre
import-left-out = Se queda fuera
import-was = Antes: { $name }
import-known = Ya estaba
import-new = Se añade
role-ignored = No usarla
role-name = Nombre completo
role-given = Nombre
role-family = Apellidos
role-second-family = Segundo apellido
role-status = Matrícula

## Setting up a round

round-new = Ronda nueva
round-draw = Hacer las mesas
round-summary = { $pupils ->
    [one] 1 alumno
   *[other] { $pupils } alumnos
} · { $tables ->
    [one] 1 mesa
   *[other] { $tables } mesas
}
seating-method = Emparejamientos
method-random = Al azar
method-similar = Por resultados
method-hand = A mano
method-hand-text = Toca dos nombres, o arrastra uno hasta el otro, para abrir una mesa.
seating-team = Alumnos por equipo
seating-sides = Jugadores o equipos por mesa
seating-few-sets = Tenemos pocos juegos de madera
seating-few-sets-text = Si hace falta, se juega por equipos.
seating-sets = Juegos de Quixo
seating-odd = Quien queda sin pareja (va cambiando)
odd-shares = Hace equipo
odd-third = Mesa de tres
odd-computer = Con el ordenador
plan-save = Guardar como plan de clase
plan-saved = Se ha guardado el plan «{ $name }».
plan-use = Usar un plan de clase
plan-delete = Borrar el plan
plan-deleted = Se ha borrado el plan.

## A round

rounds-none = Todavía no hay ninguna ronda
rounds-none-text = Aquí estarán todas las rondas del curso, para corregir un resultado o volver a ver una partida.
round-title = Ronda { $number } · { $game }
round-tables = Mesas
round-side = Jugador { $number }
round-start = Empezar la ronda
round-enter = Anotar los resultados
round-next = Ronda siguiente
round-redraw = Rehacer las mesas
round-redrawn = Se han rehecho las mesas.
round-undo-too-late = Ya no se puede deshacer: las mesas han cambiado desde entonces.
round-copy = Copiar los emparejamientos
round-remove = Borrar la ronda
round-removed = Se ha borrado la ronda.
table-on-screen = Jugar en la pantalla
table-replay = Volver a verla
table-action = { $action }: mesa { $table }
seat-hint = Empieza quien está arriba. Toca o arrastra un nombre para cambiarlo de sitio. Con «Jugar», la mesa juega en este ordenador.
seat-hint-chosen = Toca otro nombre para intercambiarlos, el icono de las personas para formar equipo, o + para añadirlo a una mesa.
seat-next-round = Entra en la ronda siguiente
seat-has-gone = Marcar como ausente
seat-remove = Quitar de la mesa
seat-at-table = Añadir a la mesa { $table }
seat-on-side = Hacer equipo con el jugador { $side } de la mesa { $table }
seat-waiting = Sin mesa
seat-absent = Ausentes: toca a quien llegue tarde
seat-rule-broken = { $a } y { $b } no deberían sentarse juntos, y están en la mesa { $table }.
results-count = Resultados: { $entered } de { $all }
results-hint-squares = Escribe cada puntuación y pulsa Intro. Muévete con las flechas. Todo se guarda solo.
results-cell = Mesa { $table }, { $names }: { $value }
results-erase = Borrar el resultado
results-next = Casilla siguiente

## Standings and progress

standings = Clasificación
standings-none = Todavía no hay resultados
standings-none-text = Juega una ronda y anota los resultados. Una victoria da 3 puntos de liga, un empate 2 y una derrota 1.
standings-both = Los dos juegos
standings-wins = Victorias
standings-draws = Empates
standings-mean = Media
standings-row = { $rank }. { $name }: { $points }
period = Periodo
period-between = Entre dos fechas
period-from = Desde
period-to = Hasta
progress = Progreso
progress-against = { $outcome } · contra { $rivals }
progress-objectives = Objetivos cumplidos
progress-wrong-claims = Reclamaciones erróneas
progress-chart = Media de puntos de cada sesión
progress-squares = Cuadrados que ha cerrado
progress-upright = Rectos: { $count }
progress-tilted = Girados: { $count }
progress-area = área { $area }

## Exporting

export = Exportar
export-title = Exportar los resultados
export-save = Guardar el archivo
export-preview = Vista previa: { $rows ->
    [one] 1 fila
   *[other] { $rows } filas
}
export-missing = { $tables ->
    [one] Hay 1 mesa sin resultado, que no cuenta
   *[other] Hay { $tables } mesas sin resultado, que no cuentan
}. Puedes anotar lo que falta en «Rondas».
format-excel = CSV para Excel
format-excel-text = Con punto y coma y coma decimal: se abre con un doble clic en Excel o LibreOffice en español.
format-xlsx = Libro xlsx
format-xlsx-text = Una hoja por alumno y otra por ronda. Conserva los ceros iniciales de los ID.
format-moodle = Moodle
format-moodle-text = La media de puntos de cada juego, con el correo o el ID, para importarla en el calificador.
format-plain = CSV estándar
format-plain-text = Con comas, punto decimal y cabeceras fijas en inglés, para otros programas.

## The projector

projector = Proyector
projector-show = Mostrar a la clase
projector-scene = Qué ve la clase
projector-window = Segunda ventana
projector-window-text = Si el proyector es una pantalla aparte. La clase ve esto, y tú sigues trabajando aquí. Esc la cierra.
projector-monitor = Pantalla { $number }
class-view = Vista de clase (F9)
class-view-text = Si el proyector duplica el portátil. Tapa las listas, las clasificaciones y todo lo privado.
class-view-leave = Salir de la vista de clase (F9)
pick-pupil = Elegir a alguien al azar
pick-again = Otra persona
scene-timer = Tiempo
scene-board = Tablero
scene-podium = Podio
scene-pick = ¿Quién sale?
scene-table = Mesa { $table }: { $names }
scene-podium-title = El podio de hoy
scene-points = { $points } puntos
scene-all-level = ¡De momento, todos empatan!
scene-called = ¡A la pizarra!
scene-no-round = ¡Enseguida empezamos a jugar!
scene-no-game = Ahora no hay ninguna partida en la pantalla
scene-no-class = Abre una clase para elegir a alguien
round-print = Imprimir las mesas
progress-chart-rounds = Puntos de cada ronda
