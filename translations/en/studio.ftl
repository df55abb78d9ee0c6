## The library

studio-own-decks = Your decks
studio-built-in-decks = Tauler’s decks
studio-no-decks = You have none yet. Make a new one, open one below to adapt it, or drop a .ron file here.
studio-new-deck = New deck
studio-import = Import one
studio-imported = “{ $name }” was added to your decks.
studio-known = You already had “{ $name }”, exactly the same, so nothing was added.
studio-deck-summary = { $objectives ->
    [one] 1 objective
   *[other] { $objectives } objectives
} · { $size }×{ $size }
studio-duplicate-deck = Duplicate “{ $name }”
studio-export-deck = Share “{ $name }” as a file
studio-delete-deck = Delete “{ $name }”
studio-duplicated = The copy is under “Your decks”.
studio-deck-deleted = “{ $name }” was deleted.

## The editor

studio-objectives = Objectives
studio-actions = Action cards
studio-deck = Rules
studio-playtest = Playtest
studio-play = Play it
studio-export = Share
studio-print = Print
studio-redo = Redo
studio-saved-note = Changes save themselves.
studio-needs-release = Older versions of Tauler cannot open it, since it uses: { $things }.
novelty-own-actions = its own action cards
novelty-hidden-drawing = a hidden drawing
studio-quoted = “{ $title }”
studio-built-in-note = Any change makes a copy.
studio-name = Deck name
studio-about = Description
studio-about-hint = The year and topic that it is for
studio-suggested-note = The deck only suggests this grid and these rules; they can be changed for any game.
studio-add-card = Add a card
studio-from-sheet = From a spreadsheet
studio-card-summary = { $points ->
    [one] 1 point
   *[other] { $points } points
} · { $copies ->
    [one] 1 copy
   *[other] { $copies } copies
}
studio-action-summary = { $kind } · { $copies ->
    [one] 1 copy
   *[other] { $copies } copies
}
studio-classic = Classic
studio-no-cards = What will the first objective be?
studio-no-cards-text = Press “Add a card” and choose what must be built. The text and the drawing make themselves.

## One card

studio-condition = What must be done
studio-judged-note = Its holder shows it at the end of a turn, and the table or you rule on it. Write the challenge below.
studio-areas = Areas on { $size }×{ $size }: { $areas }.
studio-points = Points
studio-copies = Copies
studio-title = Title
studio-text = Text
studio-reword = Reword this text
studio-written-text = Back to the automatic text
studio-what-is-checked = The game checks this: { $text }
studio-use-grid = Change to { $size }×{ $size }
studio-can-be-met = It can be met on { $size }×{ $size }.
studio-out-of-play = With 0 copies, it is out of play.
studio-duplicate-card = Duplicate the card
studio-delete-card = Delete the card
studio-hide-drawing = Hide the drawing
studio-hide-drawing-text = For a riddle
studio-effect = What the card does
studio-challenge-note = After the stroke, the player answers. The table or you decide whether it earns the points.
studio-question = Question or task
studio-answer = Answer (optional)
studio-answer-hint = Only whoever rules sees it. It is never on the card.
studio-what-it-does = The game does this: { $text }
studio-classic-note = This is one of the seven classic cards. You can give it your own words, or press “Add a card” to write a challenge or a bonus.
studio-make-own = Write it in my own words

## The choices that make up a condition

verb-own = Build
verb-at-once = Close in one turn
verb-pair = Build a pair of
verb-lead = Lead every rival in
verb-total = Reach a total area of
verb-sum = Add areas, a + b = c, with three
verb-judged = Meet a challenge that someone judges
effect-challenge = Challenge: a question or a task
effect-bonus = Bonus for closing one
sentence-effect = Effect
size-any = of any size
size-area = of area
size-between = of area between
size-side = of side
size-root = of side √
size-perimeter = of perimeter
place-anywhere = anywhere
sentence-with = with
sentence-and = and
sentence-verb = Kind of objective
sentence-count = Number of squares
sentence-total = Total area
sentence-tilt = Tilted or not
sentence-size = Size
sentence-measure = Measure
sentence-low = Least area
sentence-high = Greatest area
sentence-place = Place
sentence-relation = How the two are related
sentence-ratio-first = First term of the ratio
sentence-ratio-second = Second term of the ratio

## The playtest

playtest-text = The computer plays { $games } games of about ten minutes with this deck, and tells you how often each card matters.
playtest-sound = No card needs changing.
playtest-faulty = Worth changing: { $cards }.
playtest-start = Play { $games } games
playtest-progress = { $done } of { $games }
playtest-stale = These results are from before your last changes. Run the playtest again.
playtest-summary = On average a game lasts { $turns } turns, and { $squares ->
    [one] 1 square is
   *[other] { $squares } squares are
} closed.
playtest-card = Objective
playtest-often = How often it is met
playtest-soon = How many own turns it takes
playtest-matters = How often it changes the game
playtest-share = { $percent }%
playtest-turns = { $turns } turns
playtest-fine = Plays well
playtest-trivial = Easy
playtest-occasional = Now and then
playtest-idle = Hardly ever of use
playtest-hopeless = Nearly impossible
playtest-never-dealt = Never dealt
playtest-left-out = Left out of the playtest
playtest-note = The computer plays like a keen pupil, so beginners will find it harder. Touch a card to edit it.

## Cards from a spreadsheet

rows-title = Cards from a spreadsheet
rows-as-objectives = As objectives
rows-as-actions = As action cards
rows-text = One card to a row: title, text and, if you like, points and copies. They come in as judged cards, and you can give them a condition afterwards.
rows-paste = Paste the rows here
rows-example = Rhombuses; Explain why a rhombus need not be a square; 2; 1
rows-actions-text = One challenge to a row: question and, if you like, answer, points and copies. With a header row you can change the order, and add the columns “Title”, “Effect” (Block, Bonus…) and, for a bonus, “Squares” (tilted, of area 5…).
rows-actions-example = What is the perimeter of a square of area 36?; 24; 2; 1
rows-answer = Answer: { $answer }
rows-answers-dropped = An objective has no answer, effect or bonus squares, so those columns will be left out.
rows-no-question = The answer “{ $answer }” has no question.
rows-bad-effect = The card “{ $card }” has “{ $value }” for its effect, which must be one of: { $choices }.
rows-bad-filter = The card “{ $card }” has “{ $value }” for its squares, which is not understood. Write it as the cards do: “tilted”, “of area 2 to 9”, “of side 2 in the centre”.
rows-unused-filter = The card “{ $card }” names squares, which only a bonus can do. Empty the cell or change its effect.
rows-add = Add { $n ->
    [one] 1 card
   *[other] { $n } cards
}
rows-added = { $n ->
    [one] 1 card was
   *[other] { $n } cards were
} added.

## Under the icon that puts a table on the laptop

table-play-here = Play
