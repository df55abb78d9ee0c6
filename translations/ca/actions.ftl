## Hidden squares and the head start

help-drawn = Els trams del dibuix començat, traçats abans del primer torn
help-find = Regla de la casa: només es donen els quadrats d’1×1, i els altres s’han de trobar
cli-drawn-not-a-step = --drawn: «{ $step }» no és un tram de la quadrícula de { $size }×{ $size }. Un tram uneix dos punts sense cap altre entremig, com ara a1-c2.
cli-drawn-completes = --drawn: «{ $step }» completa un quadrat, i un dibuix començat no en pot tenir cap.
rule-find = Quadrats amagats
rule-find-text = Els quadrats petits, d’1×1, són teus de seguida. Els altres queden amagats fins que algú n’assenyala els quatre vèrtexs.
rule-head-start = Dibuix començat
rule-head-start-text = La partida comença amb alguns costats de quadrats grans ja dibuixats.
illegal-nothing-hidden = Ara no hi ha cap quadrat amagat.
level-beginner = Principiant

## Action cards

action-challenge = Repte
action-challenge-text = Després del traç, respon una pregunta de la taula. La taula decideix si l’has encertat.
action-bonus-text = Si tanques un { $square } en aquest torn, guanyes { $points ->
    [one] 1 punt més
   *[other] { $points } punts més
}.
entry-own-bonus = Carta «{ $title }»
entry-challenge-met = Repte superat: { $title }
entry-challenge-missed = Repte no superat: { $title }

## Checks of action cards

deck-classic-id = «{ $id }» és l’identificador d’una carta d’acció clàssica. Posa’n un altre a la teva carta.
check-no-question = Escriu la pregunta o la tasca: el programa no pot redactar un repte.
check-no-points = Aquesta carta no dona cap punt, de manera que no fa res.
check-unused-answer = Només els reptes tenen resposta: aquesta no la veurà ningú.

## What a playtest says

left-out-no-copies = No té cap còpia.
left-out-judged = L’ha de jutjar una persona, i l’ordinador no la pot jugar.
left-out-impossible = No es pot aconseguir en una quadrícula de { $size }×{ $size }.
left-out-race = En una quadrícula de { $size }×{ $size } només hi ha un quadrat així, i seria una cursa.
advice-too-easy = Gairebé sempre es compleix. Algunes cartes fàcils animen la partida; si la vols més difícil, demana més quadrats o de menys habituals, o bé fes que valgui menys punts.
advice-too-hard = Gairebé mai no es compleix. Demana menys quadrats o de més habituals, o activa «Dibuix començat».
advice-idle-filter = La majoria de vegades no dona punts. Perquè compti més, fes que premiï més tipus de quadrat; o posa’n menys còpies.
advice-idle-few-squares = Només serveix quan un quadrat és a punt de tancar-se. Si vols torns més moguts, posa’n menys còpies o afegeix cartes de «Doble traç».
advice-idle = La majoria de vegades no s’aprofita. Si vols torns més moguts, posa’n menys còpies o canvia-la per una altra.
