## The library

studio-own-decks = Your decks
studio-built-in-decks = Tauler’s decks
studio-no-decks = You have none yet. Make a new one, open one below to adapt it, or drop a .ron file here.
studio-new-deck = New deck
studio-import = Import one
studio-imported = “{ $name }” is in your library.
studio-deck-summary = { $objectives ->
    [one] 1 objective
   *[other] { $objectives } objectives
} · { $size }×{ $size }
studio-duplicate-deck = Duplicate “{ $name }”
studio-export-deck = Export “{ $name }”
studio-delete-deck = Delete “{ $name }”
studio-duplicated = The copy is under “Your decks”.
studio-deck-deleted = “{ $name }” was deleted.

## The editor

studio-objectives = Objectives
studio-deck = Actions and rules
studio-playtest = Playtest
studio-play = Play it
studio-export = Export the deck
studio-redo = Redo
studio-saved-note = Changes save themselves.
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

## The choices that make up a condition

verb-own = Build
verb-at-once = Close in one turn
verb-pair = Build a pair of
verb-lead = Lead every rival in
verb-total = Reach a total area of
verb-sum = Add areas, a + b = c, with three
verb-judged = Meet a challenge that someone judges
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

playtest-text = The computer plays { $games } games of about ten minutes with this deck, and tells you which objectives are too easy or nearly impossible.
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
playtest-share = { $percent }%
playtest-turns = { $turns } turns
playtest-fine = Plays well
playtest-trivial = Very easy
playtest-hopeless = Nearly impossible
playtest-never-dealt = Never dealt
playtest-left-out = { $n ->
    [one] One card was
   *[other] { $n } cards were
} left out, for being judged, impossible or without copies.
playtest-note = The computer plays like a keen pupil, so beginners will find it harder. Touch an objective to edit it.

## Cards from a spreadsheet

rows-title = Cards from a spreadsheet
rows-text = One card to a row: title, text and, if you like, points and copies. They come in as judged cards, and you can give them a condition afterwards.
rows-paste = Paste the rows here
rows-example = Rhombuses; Explain why a rhombus need not be a square; 2; 1
rows-add = Add { $n ->
    [one] 1 card
   *[other] { $n } cards
}
rows-added = { $n ->
    [one] 1 card was
   *[other] { $n } cards were
} added.
