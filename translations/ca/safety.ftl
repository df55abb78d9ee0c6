stepper-number = Escriu el nombre: { $name }

## The pupils’ lock

lock-refused = L’ordinador està bloquejat: només s’hi pot jugar aquesta partida.
lock-opened-unseen = El bloqueig s’ha obert sense el PIN. Hora: { $time }.
lock = Bloqueja per a l’alumnat
lock-text = Només podran jugar aquesta partida: no podran tocar el rellotge, sortir-ne ni tancar la finestra.
lock-new-pin = PIN de 4 xifres (opcional)
lock-pin-text = Sense PIN, qualsevol el pot desbloquejar. Si l’oblides, podràs obrir-lo esperant dos minuts.
lock-close = Bloqueja
lock-is-on = Bloquejat
lock-open-title = Desbloqueja l’ordinador
lock-open-text = Això només ho fa el docent.
lock-open = Desbloqueja
lock-pin = PIN
lock-wrong-pin = Aquest PIN no és correcte.
lock-too-many = Massa intents. Espera mig minut.
lock-forgotten = He oblidat el PIN
lock-waiting = S’obrirà sense PIN d’aquí a { $time }. Mentrestant no es pot jugar, i després en quedarà un avís.

## The clock

timer-minute-short = { $change } min
timer-take-off = Treu un minut
timer-type = Escriu els minuts
timer-minutes-left = Minuts que han de quedar (entre { $least } i { $most })
timer-stopped = Acabat abans d’hora
timer-take-back = Recupera { $time }
timer-taken-back = El temps torna a córrer, i les partides continuen on eren.
timer-end-round-quixo = Encara queden { $time }. La ronda s’acabarà a totes les taules, i les partides a mitges quedaran en empat. Després podràs recuperar el temps i les partides.
timer-end-game-quixo = Encara queden { $time }. La partida s’acabarà en empat. Després podràs recuperar el temps i la partida.
timer-end-round-squares = Encara queden { $time }. La ronda s’acabarà a totes les taules, amb els punts que té ara cadascú. Després podràs recuperar el temps i les partides.
timer-end-game-squares = Encara queden { $time }. La partida s’acabarà amb els punts que té ara cadascú. Després podràs recuperar el temps i la partida.

## Results

results-hint-symbols = Una tecla per taula: X o O per al símbol que guanya, i E o = si empaten. Mou-te amb les fletxes.
results-key-winner = Guanya { $symbol }
results-choose-first = Per anotar o corregir un resultat, tria’n abans la casella: toca-la o fes servir les fletxes.
results-doubtful = { $count ->
    [one] Revisa la taula { $tables }: té una puntuació molt alta per a aquest tauler. Compta tal com l’has escrita.
   *[other] Revisa les taules { $tables }: tenen puntuacions molt altes per a aquest tauler. Compten tal com les has escrites.
}
round-missing = { $count ->
    [one] A la ronda { $round } falta el resultat de la taula { $tables }. També el pots anotar més tard.
   *[other] A la ronda { $round } falten els resultats de les taules { $tables }. També els pots anotar més tard.
}
round-missing-go = Torna a aquella ronda
typed-nothing = sense resultat
typed-draw = empat
typed-winner = guanya { $symbol }
typed-scores = { $scores }

## Undo and redo

history-undo = Desfés l’últim canvi (Ctrl+Z)
history-redo = Refés el canvi (Ctrl+Y)
history-undone = S’ha desfet: «{ $what }»
history-redone = S’ha refet: «{ $what }»
history-played = La taula { $table } ha jugat des de llavors. Ja no es pot desfer ni refer: «{ $what }»
history-changed = Hi ha hagut altres canvis. Ja no es pot desfer ni refer: «{ $what }»
change-result = Ronda { $round }, taula { $table }: { $result }.
change-result-replaced = Ronda { $round }, taula { $table }: { $result } (abans, { $old }).
change-absent = { $name } consta com a absent.
change-present = { $name } consta com a present.
change-seated = { $name } seu a la taula { $table }.
change-unseated = { $name } es queda sense taula.
change-swapped = { $a } i { $b } es canvien el lloc.
change-paired = { $a } i { $b } juguen a la taula { $table }.
change-moved-result = { $what } La taula { $table } ja tenia resultat.
change-stranded = { $what } A la taula { $table } hi falta un rival: jugarà l’ordinador.
change-game-reopened = S’ha desfet l’última jugada d’una partida acabada.
change-game-stopped = S’ha acabat la partida tal com estava.

## The obvious seat

offer-pair = Taula nova amb { $name }
offer-table = Que segui a la taula { $table }
offer-rival = Passa { $name } a la taula { $table }
offer-rival-text = Una taula juga contra l’ordinador, i hi ha qui en pot ocupar el lloc.
offer-gone = Les taules han canviat, i aquell lloc ja no serveix.

## Deleting rounds and days

round-delete-text = La ronda { $number } deixarà de comptar, amb els seus resultats i les seves partides. La podràs recuperar a la pestanya Rondes.
round-deleted-title = Esborrada · { $game }
round-bring-back = Recupera
rounds-brought-back = { $count ->
    [one] S’ha recuperat la ronda.
   *[other] S’han recuperat { $count } rondes.
}
day-delete = Esborra el dia
day-delete-of = Esborra el dia: { $date }
day-delete-text = { $count ->
    [one] { $date }: la seva ronda deixarà de comptar. La podràs recuperar aquí mateix.
   *[other] { $date }: les seves { $count } rondes deixaran de comptar. Les podràs recuperar aquí mateix.
}
day-deleted = S’han esborrat les rondes del dia.
day-bring-back = Recupera el dia
day-bring-back-of = Recupera el dia: { $date }
