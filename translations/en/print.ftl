## What can be printed

print-cards = Cards
print-answers = Answer key
print-grids = Grids
print-kit = Table kit
print-rules = Rules
print-slips = Result slips
print-quixo = Paper Quixo
print-seating = Pairings
print-standings = Standings
print-codes = Secret codes
print-nothing = There is nothing to print: no card is chosen, or the deck or the list is empty.
print-no-answers = None of these cards is a challenge with an answer.
print-failed = The PDF could not be made: { $detail }
print-missing-letters = No font on this computer has { $n ->
    [one] this character, which shows
   *[other] { $n } characters, which show
} as “?” in the PDF: { $letters }

## Cards and grids

print-cards-sheet = Tauler · { $deck } · sheet { $sheet } of { $sheets }
print-backs-hint = Print on both sides at actual size, flipping on the long edge.
print-grid = Grid of { $size }×{ $size } dots
print-deck-and-grid = { $deck } · { $size }×{ $size }
print-answers-for = For whoever rules
print-answers-hint = Each challenge, with its answer on the right. Keep this sheet face down until the player has answered.

## The table kit

print-actions = Action cards
print-one-die = Roll a die at the start of each turn.
print-two-dice = At the start of each turn roll a die twice: a 2 and then a 5 make 25.
print-objectives = Secret objectives
print-objectives-hint = Write your throw where nobody can see it. When you meet it, show it, tick one of its boxes and roll again.
print-log = Our squares
print-points = A square is worth the steps along one side, and 1 more if it is tilted.
print-points-by-length = A square is worth the length of its side rounded down, and 1 more if it is tilted.
print-with-house-rules = { $points } House rules: { $rules }.
print-who = Who
print-side = Side
print-area = Area
print-score = Points
print-ours = This is Tauler’s reading; elsewhere it may be played differently.

## Slips and lists

print-round = Round
print-table = Table
print-name = Name
print-names = Names
print-score-long = Score
print-wins = Wins
print-draw = Draw
print-league-points = Points
print-codes-hint = Find here the code that is on the screen. Show this sheet to nobody!

## Paper Quixo

print-board = Board
print-board-hint = Fill the board with the 25 blank tiles. When you take one from the edge, swap it for a tile with your symbol face up, and push it in at an arrow. With four players, each sits at a symbol and turns the tile so that its dot faces them or their partner.
print-tiles = Two-sided tiles
print-tiles-hint = Cut along the solid lines, fold on the dashed one and glue. You need 25; two are spare.
print-blanks = Blank tiles
print-blanks-hint = Cut out the 25 tiles. They push better if you first glue the sheet to cardboard.

## The print screen

print-save = Save the PDF
print-preparing = Preparing the pages…
print-preview = Preview: { $title }
print-page = Page { $page } of { $pages }
print-next-page = Next page
print-previous-page = Previous page
print-cards-text = Nine cards to a sheet, with cut marks.
print-answers-text = The answers to the challenges, for whoever rules. No card shows them.
print-answers-apart = The challenges’ answers are printed apart, under “Answer key”.
print-whole-deck = All
print-only-objectives = Only objectives
print-choose-cards = Choose…
print-which-cards = Which cards to print
print-every-card = Choose all
print-no-card = None
print-chosen = { $n ->
    [one] 1 card
   *[other] { $n } cards
}
help-print-only = Only these cards: objectives, actions, or cards’ IDs
print-kit-text = All that a table needs, with no scissors: one sheet, a die and pencils.
print-grids-text = Dotted paper to play on, with the centre zone marked.
print-rules-text = The rules on one illustrated page.
print-slips-text = Each table writes its result on one and hands it in.
print-codes-text = For numbered cards on a whiteboard: one sheet for each team. They hold as long as the deck keeps its cards.
print-quixo-text = A board and its tiles, for tables with no wooden set. Best on card.
print-backs = With backs
print-large = One large
print-small = Six small
print-sides = Players or teams

## A file that has been saved

saved-no-program = No program here could open “{ $file }”. Its path has been copied.
