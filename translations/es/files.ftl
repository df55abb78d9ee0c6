## Any file

file-unreadable = No se puede leer «{ $file }»: { $cause }
file-unwritable = No se puede guardar «{ $file }»: { $cause }
file-too-big = «{ $file }» es demasiado grande: el límite es de { $limit } MiB.
cause-in-use = está abierto en otro programa, quizá una hoja de cálculo. Ciérralo o elige otro nombre.
cause-not-found = el archivo o su carpeta no existe.
cause-denied = no hay permiso para hacerlo en esa carpeta.
cause-full = el disco está lleno. Libera espacio.
cause-folder = es una carpeta, no un archivo.
cause-other = el sistema ha respondido «{ $detail }».

## The data folder

file-newer = «{ $file }» es de una versión más nueva de Tauler. Actualiza el programa para abrirlo.
file-cut-short = «{ $file }» está vacío o cortado.
file-damaged = «{ $file }» está dañado, o no es el tipo de archivo que se esperaba.
file-left-alone = { $problem } No se ha tocado; si lo sacas de la carpeta, este aviso no volverá a salir.
file-recovered = { $problem } No se ha tocado, y se ha recuperado su copia anterior: puede faltar el último cambio.
folder-in-use = Tauler ya está abierto con la carpeta de datos «{ $folder }». Usa esa ventana, o ciérrala.
game-unreadable = Esta partida no se puede reproducir: su registro está dañado. El resultado guardado no cambia.
