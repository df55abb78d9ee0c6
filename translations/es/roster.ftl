## Questions about a class list

doubt-taken = { $question } Se ha elegido: «{ $answer }».
doubt-column-number = la columna { $number } ({ $example })
doubt-column-header = la columna «{ $header }» ({ $example })
doubt-whose-email = ¿De quién son los correos de { $column }?
doubt-side-by-side = Hay más nombres en { $column }. ¿También son alumnos?
doubt-swapped = Puede que las cabeceras estén intercambiadas. ¿Qué hay en { $column }?
doubt-rest-of-name = ¿Es parte del nombre { $column }?
doubt-name-order = En «{ $example }» parece que los apellidos van primero. ¿Quieres dar la vuelta a los nombres?
doubt-names-guessed = Ninguna cabecera dice dónde están los nombres, y se han tomado de { $column }. Compruébalo.
doubt-one-line = Hay varios nombres en una línea: { $examples }. ¿Cada uno es un alumno?
doubt-stacked = Parece que cada alumno ocupa { $count } líneas: { $examples }. ¿Esas líneas son un solo alumno?
doubt-words-after = Detrás de los nombres hay más palabras: { $examples }. ¿Qué son?
doubt-groups-carried = Solo algunas filas tienen grupo: { $examples }. ¿Vale también para las de debajo?
doubt-headings = Hay títulos entre los nombres: { $examples }. ¿Son los grupos del alumnado?
doubt-odd = { $count ->
    [one] Una fila no se parece a las demás: { $examples }. ¿Es un alumno?
   *[other] { $count } filas no se parecen a las demás: { $examples }. ¿Son alumnos?
}
doubt-above-header = { $count ->
    [one] Hay un nombre por encima de la cabecera: { $examples }. ¿Es un alumno?
   *[other] Hay { $count } nombres por encima de la cabecera: { $examples }. ¿Son alumnos?
}
doubt-hidden = { $count ->
    [one] La hoja tiene una fila oculta: { $examples }. ¿Es de la clase?
   *[other] La hoja tiene { $count } filas ocultas: { $examples }. ¿Son de la clase?
}
doubt-staff = { $count ->
    [one] Una persona parece del profesorado o de la familia: { $examples }. ¿Es un alumno?
   *[other] { $count } personas parecen del profesorado o de las familias: { $examples }. ¿Son alumnos?
}
doubt-later-table = Más abajo hay otra tabla con más nombres: { $examples }. ¿Son alumnos?
doubt-repeats = { $count ->
    [one] Una fila repite un alumno, con el mismo ID o correo: { $examples }. ¿Es otro alumno?
   *[other] { $count } filas repiten un alumno, con el mismo ID o correo: { $examples }. ¿Son otros alumnos?
}
doubt-same-name = Hay algún nombre repetido: { $examples }. ¿Son alumnos distintos?
doubt-same-id = Hay algún ID repetido: { $examples }. Revísalo, porque el cuaderno de notas lo usa para distinguir a los alumnos.
doubt-same-email = Hay algún correo repetido: { $examples }. Puede que sea el de la familia.
doubt-spoilt-id = Una hoja de cálculo ha convertido algunos ID en fechas o en números redondeados como 1,23E+11, y no se guardan: { $examples }. Usa el archivo tal como se descargó.
doubt-garbled = Los acentos parecen dañados ({ $examples }): puede que la codificación del archivo sea de Mac antiguo, de MS-DOS o mezclada. Guárdalo como xlsx o «CSV UTF-8» y vuelve a abrirlo.
doubt-long-name = Un nombre de más de { $limit } caracteres queda fuera: { $examples }
doubt-long-detail = Hay algún dato demasiado largo, que no se guarda: { $examples }. Un ID puede tener { $id } caracteres; un correo, { $email }, y un grupo, { $group }.
doubt-no-name = Hay filas con ID o correo pero sin nombre, que quedan fuera: { $examples }.
doubt-other-sheets = Solo se lee la hoja «{ $sheet }». Hay otros alumnos en: { $others }.
doubt-two-people = Parece que en cada línea hay dos personas: { $examples }. Pon un nombre en cada línea.
doubt-not-people = Esto no parecen nombres de persona: { $examples }. Comprueba que es el archivo correcto.
doubt-alike = ¿«{ $listed }» es el alumno que ya tienes como «{ $known }»?

## Their answers

answer-family-email = De la familia
answer-pupil-email = Del alumnado
answer-leave-out = No, dejar fuera
answer-put-in = Sí, incluir
answer-family-names = Apellidos
answer-given-names = Nombres
answer-part-of-name = Parte del nombre
answer-other-columns = Otras columnas
answer-as-written = No, tal como están
answer-family-first = Sí, darles la vuelta
answer-each-a-pupil = Sí, cada uno
answer-one-pupil = No, uno por línea
answer-one-pupil-in-all = Sí, un solo alumno
answer-rows-below = Sí, también
answer-own-row = No, solo la suya
answer-only-titles = No, solo títulos
answer-groups = Sí, son grupos
answer-two-pupils = Alumnos distintos
answer-same-pupil = El mismo alumno
answer-all-same = Los { $count } son alumnos que ya tengo

## The preview

list-doubt-same-email = Correo repetido
list-doubt-spoilt-id = ID dañado
list-long-names = tiene los nombres demasiado largos. El límite es de { $limit } caracteres.
role-post = Rol
left-out-too-long = Demasiado largo
left-out-note = No es un alumno
left-out-hidden = Fila oculta
left-out-staff = Docente o familia
left-out-repeat = Repetido
import-show-left-out = Solo lo que queda fuera

## Limits

limit-name = Un nombre puede tener hasta { $limit } caracteres.
limit-id = Un ID puede tener hasta { $limit } caracteres.
limit-email = Un correo puede tener hasta { $limit } caracteres.
limit-group = Un grupo puede tener hasta { $limit } caracteres.
