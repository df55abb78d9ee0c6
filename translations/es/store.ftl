folder-gone = La carpeta de datos «{ $folder }» ya no está: puede que haya cambiado de nombre o que se haya sacado la memoria USB.
folder-same = Esa es la carpeta que ya se usa. Elige otra.
folder-instead = No se encuentra la carpeta de datos «{ $home }», y se usa «{ $folder }». Si vuelve a estar cuando abras Tauler, se le añadirá todo lo que hayas hecho.
folder-merged = Se ha añadido a la carpeta de datos lo que se había guardado en «{ $folder }».
trail-failed = Tauler no puede recordar en qué otra carpeta se han guardado los datos: { $cause }
saving-stopped = Tauler ha dejado de guardar por un error interno. Haz una copia de seguridad ahora.
file-copy-merged = «{ $file }» era una copia de otro archivo, y se han combinado los dos.
file-change-merged = «{ $file }» ha cambiado fuera de Tauler, y se ha combinado con lo que había aquí.
file-saved-again = «{ $file }» había desaparecido, y se ha vuelto a guardar.
file-of-erased-class = «{ $file }» es de una clase borrada para siempre, y se ha descartado.
file-missing-recovered = Falta «{ $file }», y se ha recuperado su copia anterior: puede faltar el último cambio.
file-missing = Falta «{ $file }», y no se puede leer su copia anterior. { $problem }
place-round = { $class }, { $date }, ronda { $round }
place-table = { $round }, mesa { $table }
merged-result-added = { $place }: se ha añadido el resultado { $new }.
merged-result-changed = { $place }: ahora cuenta { $new } en lugar de { $old }, porque es más reciente.
merged-result-removed = { $place }: el resultado { $old } se había quitado en la otra copia, y ya no cuenta.
merged-round-deleted = { $place }: se había eliminado en la otra copia. Puedes recuperarla desde la clase.
dispute-warning = { $place }: las copias no coinciden. Cuenta { $counting }, y no { $others }, hasta que elijas en Tauler.
dispute-undo-too-late = La mesa ha cambiado desde entonces, y la elección ya no se puede deshacer.
restore-left-out = { $count ->
    [one] La copia tiene un alumno o una clase que borraste para siempre, y no se ha recuperado.
   *[other] La copia tiene { $count } alumnos o clases que borraste para siempre, y no se han recuperado.
}
restore-not-erased = { $count ->
    [one] Un alumno o una clase de este ordenador consta como borrado en la copia.
   *[other] { $count } alumnos o clases de este ordenador constan como borrados en la copia.
} Aquí no se ha borrado nada.
folder-title = Carpeta de datos
folder-in-use-now = Todo se guarda en «{ $folder }».
folder-news = Tauler ha encontrado cambios en la carpeta de datos y los ha combinado con lo que había.
folder-news-see = Ver qué ha cambiado
folder-news-title = Qué ha cambiado
folder-news-more = Y { $count } más.
save-elsewhere = Guardar en otro lugar
save-elsewhere-text = No se ha perdido nada. Vuelve a poner la carpeta en su sitio, o elige otra y Tauler guardará en ella todos los datos. Si solo ha cambiado de nombre, elígela con su nombre nuevo.
save-elsewhere-folder = Carpeta
folder-not-whole = Escribe la ruta completa de la carpeta.
save-elsewhere-here = Guardar todo aquí
disputes-waiting = { $count ->
    [one] Una mesa tiene dos resultados distintos.
   *[other] { $count } mesas tienen dos resultados distintos.
}
disputes-choose = Elegir el correcto
disputes-title = ¿Cuál es el resultado correcto?
disputes-text = Dos copias de tus datos no dicen lo mismo. Toca el resultado que debe contar. Hasta que elijas, se guardan los dos.
disputes-none = Cada mesa tiene un solo resultado: no tienes que elegir nada.
dispute-counting = El que cuenta ahora
dispute-other = El de la otra copia
dispute-played = jugado en pantalla
dispute-chosen = { $place }: resultado elegido.
folder-copied = «{ $copy }» parece una copia de la carpeta «{ $name }» y no se lee. Mueve sus archivos a «{ $name }», conservando ambos si un nombre ya existe, y Tauler los combinará.
lessons-without-class = { $count ->
    [one] La sesión del { $date } es de una clase cuyo archivo falta en «classes».
   *[other] Hay { $count } sesiones, la última del { $date }, de una clase cuyo archivo falta en «classes».
} Los resultados volverán cuando la carpeta termine de sincronizarse o cuando restaures una copia de seguridad.
