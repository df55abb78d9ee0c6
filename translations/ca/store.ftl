folder-gone = La carpeta de dades «{ $folder }» ja no hi és: potser ha canviat de nom o s’ha tret el llapis USB.
folder-same = Aquesta és la carpeta que ja es fa servir. Tria’n una altra.
folder-instead = No es troba la carpeta de dades «{ $home }», i es fa servir «{ $folder }». Si torna a ser-hi quan obris Tauler, s’hi afegirà tot el que hagis fet.
folder-merged = S’ha afegit a la carpeta de dades el que s’havia desat a «{ $folder }».
trail-failed = Tauler no pot recordar en quina altra carpeta s’han desat les dades: { $cause }
saving-stopped = Tauler ha deixat de desar per un error intern. Fes una còpia de seguretat ara.
file-copy-merged = «{ $file }» era una còpia d’un altre fitxer, i s’han combinat tots dos.
file-change-merged = «{ $file }» ha canviat fora de Tauler, i s’ha combinat amb el que hi havia aquí.
file-saved-again = «{ $file }» havia desaparegut, i s’ha tornat a desar.
file-of-erased-class = «{ $file }» és d’una classe esborrada per sempre, i s’ha descartat.
file-missing-recovered = Falta «{ $file }», i se n’ha recuperat la còpia anterior: hi pot faltar l’últim canvi.
file-missing = Falta «{ $file }», i no se’n pot llegir la còpia anterior. { $problem }
place-round = { $class }, { $date }, ronda { $round }
place-table = { $round }, taula { $table }
merged-result-added = { $place }: s’ha afegit el resultat { $new }.
merged-result-changed = { $place }: ara compta { $new } en lloc de { $old }, perquè és més recent.
merged-result-removed = { $place }: el resultat { $old } s’havia tret a l’altra còpia, i ja no compta.
merged-round-deleted = { $place }: s’havia eliminat a l’altra còpia. La pots recuperar des de la classe.
dispute-warning = { $place }: les còpies no coincideixen. Compta { $counting }, i no { $others }, fins que triïs a Tauler.
dispute-undo-too-late = La taula ha canviat des de llavors, i la tria ja no es pot desfer.
restore-left-out = { $count ->
    [one] La còpia té un alumne o una classe que vas esborrar per sempre, i no s’ha recuperat.
   *[other] La còpia té { $count } alumnes o classes que vas esborrar per sempre, i no s’han recuperat.
}
restore-not-erased = { $count ->
    [one] Un alumne o una classe d’aquest ordinador consta com a esborrat a la còpia.
   *[other] { $count } alumnes o classes d’aquest ordinador consten com a esborrats a la còpia.
} Aquí no s’ha esborrat res.
folder-title = Carpeta de dades
folder-in-use-now = Tot es desa a «{ $folder }».
folder-news = Tauler ha trobat canvis a la carpeta de dades i els ha combinat amb el que hi havia.
folder-news-see = Mira què ha canviat
folder-news-title = Què ha canviat
folder-news-more = I { $count } més.
save-elsewhere = Desa en un altre lloc
save-elsewhere-text = No s’ha perdut res. Torna a posar la carpeta al seu lloc, o tria’n una altra i Tauler hi desarà totes les dades. Si només ha canviat de nom, tria-la amb el nom nou.
save-elsewhere-folder = Carpeta
folder-not-whole = Escriu el camí sencer de la carpeta.
save-elsewhere-here = Desa-ho tot aquí
disputes-waiting = { $count ->
    [one] Una taula té dos resultats diferents.
   *[other] { $count } taules tenen dos resultats diferents.
}
disputes-choose = Tria el bo
disputes-title = Quin és el resultat bo?
disputes-text = Dues còpies de les teves dades no diuen el mateix. Toca el resultat que ha de comptar. Fins que triïs, es guarden tots dos.
disputes-none = Cada taula té un sol resultat: no has de triar res.
dispute-counting = El que compta ara
dispute-other = El de l’altra còpia
dispute-played = jugat a la pantalla
dispute-chosen = { $place }: resultat triat.
folder-copied = «{ $copy }» sembla una còpia de la carpeta «{ $name }» i no es llegeix. Mou-ne els fitxers a «{ $name }», conservant tots dos si un nom ja hi és, i Tauler els combinarà.
lessons-without-class = { $count ->
    [one] La sessió del dia { $date } és d’una classe que no té el fitxer a «classes».
   *[other] Hi ha { $count } sessions, l’última del dia { $date }, d’una classe que no té el fitxer a «classes».
} Els resultats tornaran quan la carpeta s’acabi de sincronitzar o quan restauris una còpia de seguretat.
