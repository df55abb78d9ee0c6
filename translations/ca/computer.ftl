## Levels

level-easy = Fàcil
level-medium = Mitjà
level-hard = Difícil
level-expert = Expert

## The first step of a hint

nudge-win = { $moves ->
    [one] Pots guanyar amb aquesta jugada!
   *[other] Pots guanyar en { $moves } jugades, faci el que faci el rival.
}
nudge-defend = Compte! El rival està a punt de fer una línia.
nudge-grow-line = Busca una jugada que allargui les teves línies o trenqui les del rival.
nudge-close-tilted = Hi ha un quadrat girat per tancar.
nudge-close-upright = Hi ha un quadrat recte per tancar.
nudge-close-with-two = Amb els dos traços pots tancar un quadrat.
nudge-claim = Hi ha un quadrat complet que ningú no ha reclamat.
nudge-use-card = La teva carta d’acció et pot ajudar en aquest torn.
nudge-challenge = Prova el repte de la teva carta: si falles, no hi perds res.
nudge-resist = Pots tancar un quadrat, però mira què deixaries al rival.
nudge-build = Prepara un quadrat, i fixa’t en què podrà tancar després el rival.
nudge-pass = No tens cap jugada possible: has de passar.
nudge-end-turn = Ja pots acabar el torn.

## The command line

cli-too-big-to-solve = Només es poden resoldre els taulers de 3×3 i 4×4.
