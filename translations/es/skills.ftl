## Skills

skill-upright = Rectos grandes
skill-diagonal = Girados 45°
skill-slanted = Otros giros
skill-not-square = Cuadrado o no
skill-area = Área
skill-upright-plain = Ve los cuadrados grandes que se esconden en un dibujo
skill-diagonal-plain = Reconoce un cuadrado cuando está de punta, girado 45°
skill-slanted-plain = Reconoce un cuadrado con cualquier otra inclinación
skill-not-square-plain = Distingue un cuadrado de un rombo o de un rectángulo
skill-area-plain = Halla el área de un cuadrado girado
grasp-none = Sin evidencias
grasp-not-yet = Todavía no
grasp-sometimes = A veces
grasp-secure = Lo domina
grasp-in-team = { $grasp } (en equipo)
term-of-year = { $number ->
    [1] 1.er
    [2] 2.º
   *[3] 3.er
} trimestre { $year }

## The check

quick-check = Prueba rápida
check-upright = Repasa todos los cuadrados del dibujo, grandes y pequeños.
check-diagonal = Esto es una diagonal de un cuadrado. Dibuja el cuadrado.
check-slanted = Esto es un lado de un cuadrado. Acábalo sin salirte de los puntos.
check-not-square = Rodea la letra de todas las figuras que son cuadrados.
check-area = ¿Qué área tiene este cuadrado? Cada cuadrito vale 1.
check-how-many = ¿Cuántos?
check-key = Soluciones
check-key-text = Mira la letra de cada hoja. Una respuesta está bien solo si está completa y no sobra nada. En Tauler, escribe los números de las preguntas falladas, o 0 si todo está bien.
key-squares = { $count ->
    [one] 1 cuadrado
   *[other] { $count } cuadrados
}
key-any = { $count ->
    [one] Solo este
   *[other] Cualquiera de los dos
}
key-figures = { $figures }
key-area = { $area }
why-upright = Hay { $count } cuadrados. Los grandes también cuentan, aunque tengan rayas dentro.
why-diagonal = Las dos diagonales de un cuadrado miden lo mismo y se cortan por la mitad, en ángulo recto.
why-slanted = Este lado avanza { $across } en horizontal y { $up } en vertical. El siguiente gira un ángulo recto: avanza { $up } en horizontal y { $across } en vertical.
why-not-square = Son cuadrados: { $figures }. Girados o no, tienen cuatro lados iguales y cuatro ángulos rectos.
why-area = Cabe justo en un cuadrado de { $side } × { $side } = { $outer }. Los cuatro triángulos que sobran suman { $triangles }, y { $outer } − { $triangles } = { $area }.
check-closed = Esta prueba ya no está abierta.
check-bad-answers = Estas respuestas no corresponden a las preguntas de la prueba.

## The family's sheet

family-sheet = Hoja para la familia
family-title = Qué ha aprendido
family-intro = En clase de matemáticas hemos jugado a buscar cuadrados en una rejilla de puntos. La idea es que un cuadrado tiene cuatro lados iguales y cuatro ángulos rectos, aunque esté girado. Esto es lo que hemos visto en las partidas y en las pruebas.
family-no-evidence = No hemos tenido ocasión de verlo
family-not-yet = Lo está aprendiendo
family-sometimes = A veces le sale
family-secure = Lo domina
family-found = Cuadrados que ha encontrado
family-size = Lado { $side }, área { $area }
family-comment = Comentario del profesorado

## Typing a check

check-print = Imprimir las hojas
check-which = Qué prueba
check-new = Prueba nueva
check-date = Cambiar la fecha
check-date-text = La fecha decide en qué trimestre cuenta.
date-unreadable = Escribe el día, el mes y el año, como 7/1/2027.
check-delete = Borrar la prueba
check-deleted = Se ha borrado la prueba con sus resultados.
check-earlier-term = Esta prueba es de un trimestre anterior, y cuenta en él. Si la clase la hace ahora, cambia su fecha.
check-from-device = Este resultado viene de un dispositivo y las teclas no lo cambian. Toca una pregunta o la papelera, o sáltalo con la flecha abajo.
check-result-changed = Resultado cambiado: { $name }.
check-result-erased = Resultado borrado: { $name }.
check-results-changed = Se han cambiado o borrado { $count } resultados.
check-key-of = Soluciones del modelo { $version }
check-hint = Escribe los números de las preguntas falladas y pulsa Intro, o pulsa 0 si todo está bien. Salta a quien no la hizo con la flecha abajo. Todo se guarda solo.
check-cell = { $name }: pregunta { $number } fallada
check-all-right = Todo bien

## The class grid

tab-skills = Aprendizaje
skills-none = Todavía no sabemos quién lo ha aprendido
skills-none-text = Pasa una prueba rápida: cinco preguntas en media hoja, en cinco minutos. También cuentan los cuadrados que el alumnado reclama al jugar en una pantalla.
skills-rule = Cuentan los tres últimos intentos (pruebas o partidas), y el último vale el doble: «lo domina» desde tres cuartos de aciertos, y «todavía no» hasta un cuarto.
skills-cell = { $name }, { $skill }: { $grasp }
mistake-title = El error más frecuente: { $what }
mistake-upright = no ver un cuadrado grande
mistake-diagonal = no ver un cuadrado girado 45°
mistake-slanted = no ver un cuadrado con otro giro
mistake-not-square = confundir cuadrados con rombos o rectángulos
mistake-area = el área de un cuadrado girado
mistake-count = En el último intento, { $pupils } de { $all } alumnos
mistake-project = Proyectar la figura
mistake-ask-area = ¿Qué área tiene?
mistake-ask-why = ¿Cómo lo sabes?
mistake-area-is = El área es { $area }
mistake-settle = Ver la respuesta
cell-none = Todavía no ha tenido ocasión de mostrarlo. Eso no quiere decir que no lo sepa: una prueba rápida lo dirá.
cell-uncounted = { $count ->
    [one] 1 intento más, que no cuenta
   *[other] { $count } intentos más, que no cuentan
}
cell-game = Partida · { $date }
cell-team-game = Partida de su equipo · { $date }
cell-check = Prueba rápida · { $date }
cell-found-count = Cuadrados encontrados: { $found } de { $all }
cell-mistaken-count = Figuras reclamadas como cuadrados: { $count }
cell-found = Encontrado
cell-missed = No lo vio
cell-right = Bien
cell-wrong = Fallada
cell-on-paper = En papel. El dibujo es la solución.
cell-on-device = En un dispositivo. Los errores salen en rojo.
cell-area-given = Respondió { $area }.
progress-games = { $count ->
    [one] En 1 partida en la pantalla, también los que da la aplicación.
   *[other] En { $count } partidas en la pantalla, también los que da la aplicación.
}
family-sheets = Hojas para las familias

## Marks

tab-marks = Notas
column-mark = Nota
column-suggested = Nota propuesta
column-comment = Comentario
column-term = Trimestre
marks-copy = Copiar la columna
marks-column = Columna que se copia
marks-copied = Copiado: { $count } filas, de { $first } a { $last }.
marks-rule = La propuesta es la media de las pruebas rápidas del trimestre, a 2 puntos por pregunta. Las partidas no cuentan.
marks-no-checks = Cuando pases una prueba rápida este trimestre, aquí habrá una nota propuesta. Mientras tanto, puedes poner la tuya.
marks-checks = { $count ->
    [0] Sin pruebas
    [one] 1 prueba
   *[other] { $count } pruebas
}
marks-given-as = Pusiste { $mark }
marks-other-scale = { $count ->
    [one] Hay 1 nota puesta en otra escala. Se queda como está hasta que la cambies.
   *[other] Hay { $count } notas puestas en otra escala. Se quedan como están hasta que las cambies.
}
marks-unreadable = «{ $text }» no es una nota de 0 a 10 con un decimal como mucho. La de { $name } no ha cambiado.
comment-hint = Sale en la hoja para la familia y en las exportaciones.
comment-next = Guardar y pasar al siguiente
comment-too-long = Un comentario puede tener { $limit } caracteres como mucho.
comment-names-classmate = El comentario parece nombrar a { $name }, y lo leerá otra familia.
scale = Escala
scale-ten = De 0 a 10
scale-spain = España: IN, SU, BI, NT, SB
scale-catalonia = Cataluña: NA, AS, AN, AE
scale-cuts = Umbrales
scale-cuts-text = Esta escala no tiene números oficiales. Di dónde empieza cada nivel, sobre 10.
scale-cuts-wrong = Tienen que ser tres números de 0,1 a 10, de menor a mayor.
scale-from = { $band } desde

## Terms and school years

school-year = Curso { $year }
period-all-years = Todos los cursos
terms-dates = Fechas de los trimestres
terms-text = El curso va del { $first } al { $last }. Estas fechas valen para todas las clases.
terms-second-starts = Empieza el 2.º trimestre
terms-third-starts = Empieza el 3.er trimestre
terms-wrong = Escribe dos fechas como día/mes/año, en orden, después del { $first } y hasta el { $last }.
class-archive = Archivar
class-archived = Se ha archivado «{ $name }», con todos sus resultados.
class-is-archived = Esta clase está archivada. Puedes consultar y exportar sus resultados.
class-unarchive = Desarchivar
classes-archived = Clases archivadas ({ $count })
classes-old = { $count ->
    [one] Esta clase es de un curso anterior: { $names }.
   *[other] Estas clases son de un curso anterior: { $names }.
}
classes-old-archived = { $count ->
    [one] Se ha archivado 1 clase.
   *[other] Se han archivado { $count } clases.
}

## Names

order-given = Por nombre
order-family = Por apellidos
names-lacking = { $count ->
    [one] Hay 1 alumno del que no sabemos cuáles son los apellidos, y va ordenado por el nombre.
   *[other] Hay { $count } alumnos de los que no sabemos cuáles son los apellidos, y van ordenados por el nombre.
}
names-tell = Marcar los apellidos
names-text = Toca el primer apellido de cada alumno. También puedes volver a importar una lista que separe el nombre de los apellidos.
column-given-name = Nombre de pila
column-family-name = Apellidos
names-both = Rellena el nombre de pila y los apellidos, o ninguno de los dos.

## Exports and the command line

column-school-year = Curso
column-checks = Pruebas hechas
column-time = Hora
column-match = Partida
column-player = Orden de juego
export-games = Partidas
help-sort = Ordena al alumnado por nombre o por apellidos (por defecto, por nombre)
help-export-games = Exporta las partidas acabadas fuera de clase, con una fila por jugador
help-year = Solo el curso que empieza en septiembre de este año
help-term = Solo este trimestre, del curso actual o del de --year
help-check-seed = Con check y sin clase, la misma semilla da las mismas preguntas
help-print-data-dir = Con check y family, la carpeta de datos de la clase
cli-not-with-games = { $flag } no vale con --games.

## Pairing

method-mixed = Para ayudarse
method-mixed-text = Junta a quien lo domina con quien todavía no. La clase nunca ve el motivo.
order = Orden del alumnado
games-save-csv = Puntuaciones (CSV)
games-save-one = Guardar sus puntuaciones (CSV)
export-marks-last = El aprendizaje, las notas y los comentarios están en las últimas columnas ({ $term }).
print-check-text = Cinco preguntas en media hoja, en cuatro modelos y con las soluciones, para fotocopiar. Para tener las hojas con nombre y anotar sus resultados, abre una clase y elige «Prueba rápida».
import-saved-archived = Se ha guardado la clase, y se ha archivado la de un curso anterior que se llamaba igual.
