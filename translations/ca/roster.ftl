## Questions about a class list

doubt-taken = { $question } S’ha triat: «{ $answer }».
doubt-column-number = la columna { $number } ({ $example })
doubt-column-header = la columna «{ $header }» ({ $example })
doubt-whose-email = De qui són els correus de { $column }?
doubt-side-by-side = Hi ha més noms a { $column }. També són alumnes?
doubt-swapped = Potser les capçaleres estan intercanviades. Què hi ha a { $column }?
doubt-rest-of-name = És part del nom { $column }?
doubt-name-order = A «{ $example }» sembla que els cognoms van primer. Vols girar els noms?
doubt-names-guessed = Cap capçalera no diu on són els noms, i s’han agafat de { $column }. Comprova-ho.
doubt-one-line = Hi ha diversos noms en una línia: { $examples }. Cada un és un alumne?
doubt-stacked = Sembla que cada alumne ocupa { $count } línies: { $examples }. Aquestes línies són un sol alumne?
doubt-words-after = Darrere dels noms hi ha més paraules: { $examples }. Què són?
doubt-groups-carried = Només algunes files tenen grup: { $examples }. Val també per a les de sota?
doubt-headings = Hi ha títols entre els noms: { $examples }. Són els grups de l’alumnat?
doubt-odd = { $count ->
    [one] Una fila no s’assembla a les altres: { $examples }. És un alumne?
   *[other] { $count } files no s’assemblen a les altres: { $examples }. Són alumnes?
}
doubt-above-header = { $count ->
    [one] Hi ha un nom per sobre de la capçalera: { $examples }. És un alumne?
   *[other] Hi ha { $count } noms per sobre de la capçalera: { $examples }. Són alumnes?
}
doubt-hidden = { $count ->
    [one] El full té una fila amagada: { $examples }. És de la classe?
   *[other] El full té { $count } files amagades: { $examples }. Són de la classe?
}
doubt-staff = { $count ->
    [one] Una persona sembla del professorat o de la família: { $examples }. És un alumne?
   *[other] { $count } persones semblen del professorat o de les famílies: { $examples }. Són alumnes?
}
doubt-later-table = Més avall hi ha una altra taula amb més noms: { $examples }. Són alumnes?
doubt-repeats = { $count ->
    [one] Una fila repeteix un alumne, amb el mateix ID o correu: { $examples }. És un altre alumne?
   *[other] { $count } files repeteixen un alumne, amb el mateix ID o correu: { $examples }. Són altres alumnes?
}
doubt-same-name = Hi ha algun nom repetit: { $examples }. Són alumnes diferents?
doubt-same-id = Hi ha algun ID repetit: { $examples }. Revisa’l, perquè el quadern de notes el fa servir per distingir els alumnes.
doubt-same-email = Hi ha algun correu repetit: { $examples }. Potser és el de la família.
doubt-spoilt-id = Un full de càlcul ha convertit alguns ID en dates o en nombres arrodonits com 1,23E+11, i no es desen: { $examples }. Fes servir el fitxer tal com es va baixar.
doubt-garbled = Els accents semblen malmesos ({ $examples }): potser la codificació del fitxer és de Mac antic, de MS-DOS o barrejada. Desa’l com a xlsx o «CSV UTF-8» i torna’l a obrir.
doubt-long-name = Un nom de més de { $limit } caràcters queda fora: { $examples }
doubt-long-detail = Hi ha alguna dada massa llarga, que no es desa: { $examples }. Un ID pot tenir { $id } caràcters; un correu, { $email }, i un grup, { $group }.
doubt-no-name = Hi ha files amb ID o correu però sense nom, que queden fora: { $examples }.
doubt-other-sheets = Només es llegeix el full «{ $sheet }». Hi ha altres alumnes a: { $others }.
doubt-two-people = Sembla que a cada línia hi ha dues persones: { $examples }. Posa un nom a cada línia.
doubt-not-people = Això no semblen noms de persona: { $examples }. Comprova que és el fitxer correcte.
doubt-alike = «{ $listed }» és l’alumne que ja tens com a «{ $known }»?

## Their answers

answer-family-email = De la família
answer-pupil-email = De l’alumnat
answer-leave-out = No, deixa-ho fora
answer-put-in = Sí, inclou-ho
answer-family-names = Cognoms
answer-given-names = Noms
answer-part-of-name = Part del nom
answer-other-columns = Altres columnes
answer-as-written = No, tal com estan
answer-family-first = Sí, gira’ls
answer-each-a-pupil = Sí, cada un
answer-one-pupil = No, un per línia
answer-one-pupil-in-all = Sí, un sol alumne
answer-rows-below = Sí, també
answer-own-row = No, només la seva
answer-only-titles = No, només títols
answer-groups = Sí, són grups
answer-two-pupils = Alumnes diferents
answer-same-pupil = El mateix alumne
answer-all-same = Tots { $count } són alumnes que ja tinc

## The preview

list-doubt-same-email = Correu repetit
list-doubt-spoilt-id = ID malmès
list-long-names = té els noms massa llargs. El límit és de { $limit } caràcters.
role-post = Rol
left-out-too-long = Massa llarg
left-out-note = No és un alumne
left-out-hidden = Fila amagada
left-out-staff = Docent o família
left-out-repeat = Repetit
import-show-left-out = Només el que queda fora

## Limits

limit-name = Un nom pot tenir fins a { $limit } caràcters.
limit-id = Un ID pot tenir fins a { $limit } caràcters.
limit-email = Un correu pot tenir fins a { $limit } caràcters.
limit-group = Un grup pot tenir fins a { $limit } caràcters.
