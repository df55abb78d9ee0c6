## Any file

file-unreadable = No es pot llegir «{ $file }»: { $cause }
file-unwritable = No es pot desar «{ $file }»: { $cause }
file-too-big = «{ $file }» és massa gran: el límit és de { $limit } MiB.
cause-in-use = està obert en un altre programa, potser un full de càlcul. Tanca’l o tria un altre nom.
cause-not-found = el fitxer o la seva carpeta no existeix.
cause-denied = no hi ha permís per fer-ho en aquesta carpeta.
cause-full = el disc és ple. Allibera-hi espai.
cause-folder = és una carpeta, no un fitxer.
cause-other = el sistema ha respost «{ $detail }».

## The data folder

file-newer = «{ $file }» és d’una versió més nova de Tauler. Actualitza el programa per obrir-lo.
file-cut-short = «{ $file }» és buit o està tallat.
file-damaged = «{ $file }» està malmès, o no és el tipus de fitxer que s’esperava.
file-left-alone = { $problem } No s’ha tocat; si el treus de la carpeta, aquest avís no tornarà a sortir.
file-recovered = { $problem } No s’ha tocat, i se n’ha recuperat la còpia anterior: hi pot faltar l’últim canvi.
folder-in-use = Tauler ja està obert amb la carpeta de dades «{ $folder }». Fes servir aquella finestra, o tanca-la.
game-unreadable = Aquesta partida no es pot reproduir: el seu registre està malmès. El resultat desat no canvia.
