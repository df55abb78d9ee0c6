## Joining

page-code-title = Escriu el codi
page-code-how = Són les sis xifres que surten al projector.
page-code-label = Codi de la classe
page-rub-out = Esborra
page-names-title = Qui ets?
page-names-title-shared = Qui juga en aquest dispositiu?
page-names-how = Toca el teu nom.
page-names-share = Som més d’un en aquest dispositiu
page-names-go = Entra: { $names }
page-names-count = Entrem tots { $count }
page-name-taken = ja és dins

## Following the lesson

page-hello = Hola, { $names }!
page-table = Taula { $number }
page-go-to = Jugues a la taula { $number }
page-wait-round = Ja ets dins. Quan es facin les taules, aquí veuràs amb qui jugues.
page-wait-seat = Encara no tens taula. Demana al docent que te’n doni una.
page-wait-start = La partida començarà sola quan s’engegui el rellotge.
page-wait-look = Abans que s’engegui el rellotge, mira el teu objectiu.
page-wait-laptop = La teva taula juga a l’ordinador del docent.
page-wait-paper = En aquesta ronda, la teva taula juga sense pantalla.
page-you = tu
page-no-device = sense dispositiu
page-lacks-device = { $name } encara no ha entrat. També pot jugar en aquest dispositiu.
page-invite = { $name } juga aquí
page-invite-some = Algú més juga aquí
page-invite-sure = { $name } jugarà en aquest dispositiu, i no en cap altre. Segur?
page-switch-table = Passa a la taula { $number }
page-held = Ara, mira el docent
page-held-text = Tot quedarà tal com ho has deixat.
page-paused-text = Continuarà sola quan el docent ho digui.
page-lost = Sense connexió. No es perd res: ho continuem provant…
page-unreached = No arribo a l’ordinador del docent. Comprova la wifi i torna-ho a provar.
page-crowded = Tauler és obert en altres pestanyes.
page-crowded-go = Juga en aquesta

## In a game

page-board = Tauler de joc
page-keys-dots = Mou-te amb les fletxes i tria un punt amb Retorn. Esc ho anul·la.
page-keys-cubes = Mou-te amb les fletxes i agafa un dau amb Retorn. Després tria l’extrem amb una fletxa i prem Retorn. Esc ho anul·la.
page-dot-joined = Punt { $dot }, unit amb { $others }
page-end-turn = { $name }, ja pots acabar el torn.
page-judge = Escolta la resposta i decideix si val.
page-card-hide = Tapa el meu objectiu
page-card-show = Destapa el meu objectiu

## After a game

page-result-typed = És el resultat que ha anotat el docent.
page-meanwhile = Els altres encara juguen. El que facis ara no compta per a la ronda.
page-round-over = La ronda s’ha acabat. La següent sortirà aquí mateix.
page-puzzles = Reptes
page-review-move = Aquí va canviar la partida. Li tocava a { $name }. Tu què hi jugaries? Prova-ho al tauler.
page-review-hidden = Aquí hi havia un quadrat amagat, i { $name } no el va veure. El trobes? Toca’n els 4 vèrtexs.
page-review-other = Aquest també val, però n’hi havia un altre. El trobes?
page-review-stroke = Aquí { $name } podia guanyar { $points ->
    [one] 1 punt
   *[other] { $points } punts
} amb un sol traç. Quin? Dibuixa’l.
page-friendly = Revenja amistosa
page-rematch-asked = { $name } t’espera per fer la revenja!
page-rematch-waiting = Esperem que { $name } accepti la revenja.
page-leave = Surt

## The check

page-check-intro = Són cinc preguntes. Les pots repassar totes abans d’entregar.
page-check-who = Feu-la d’un en un. A qui li toca?
page-check-done = entregada
page-check-number = Pregunta { $number }
page-check-upright = Troba tots els quadrats del dibuix, grans i petits.
page-check-squares-how = Toca els 4 vèrtexs de cada un.
page-check-corners-how = Toca els 2 vèrtexs que falten. Per treure’n un, torna’l a tocar.
page-check-not-square = Quines d’aquestes figures són quadrats?
page-check-figures-how = Toca totes les que ho siguin.
page-check-figure = Figura de vèrtexs { $corners }
page-check-remove = Treu la figura { $corners }
page-check-answer = La teva resposta
page-check-hand-in = Entrega
page-check-sure = Després ja no podràs canviar res.
page-check-blank = Preguntes en blanc: { $numbers }.
page-check-result = { $count ->
    [one] 1 encert
   *[other] { $count } encerts
} de 5
page-check-right = Molt bé!
page-check-wrong = Mira com es fa.
page-check-you-said = Has respost { $answer }.
page-check-on = Posa-la als dispositius
page-check-off = Treu-la dels dispositius
page-check-running = La prova és als dispositius i es corregeix sola: els resultats van sortint a la llista. Mentre hi sigui no es mostren les solucions, per si la classe veu aquesta pantalla.
