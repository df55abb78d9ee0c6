## A card’s text, written from its condition

card-own = Build { $n ->
    [one] one
   *[other] { $n }
} { $squares }.
card-at-once = Close { $n ->
    [one] one
   *[other] { $n }
} { $squares } in a single turn.
card-pair = Build two { $squares } { $relation }.
card-lead = Come to own more { $squares } than each rival.
card-total = Build { $squares } until their areas add up to { $total } or more.
card-sum = Build three { $squares } so that two of the areas add up to the third.
card-judged = Show this card at the end of your turn. The table decides whether you have met it.
card-different = that have different areas
card-ratio = whose areas are in the ratio { $m } : { $n }
card-touching = that share a corner or a step
card-shared-side = that share a whole side
card-nested = so that one lies inside the other
card-squares = { $n ->
    [one] square
   *[other] squares
}
card-squares-upright = upright { $n ->
    [one] square
   *[other] squares
}
card-squares-tilted = tilted { $n ->
    [one] square
   *[other] squares
}
card-area = of area { $area }
card-between = of area { $low } to { $high }
card-side = of side { $side }
card-perimeter = of perimeter { $perimeter }
card-irrational = with an irrational side
card-times = { $times ->
    [1] that have the same area
    [2] so that one has twice the area of the other
    [3] so that one has three times the area of the other
   *[other] so that one has { $times } times the area of the other
}
card-place = { $place ->
    [central] inside the centre zone
    [border] with a corner on the grid’s border
   *[corner] with a corner on a corner of the grid
}

## A card’s title, written from its condition

card-title-place = { $place ->
    [central] In the centre
    [border] On the border
    [corner] In the corner
   *[anywhere] One square
}
card-title-own = { $n ->
    [one] One
   *[other] { $n }
} { $squares }
card-title-at-once = { $n } at once
card-title-different = Two sizes
card-title-equal = Twins
card-title-ratio = Ratio { $m } : { $n }
card-title-touching = In touch
card-title-shared-side = Side by side
card-title-nested = One inside another
card-title-lead = In the lead
card-title-total = Total area { $total }
card-title-sum = Areas that add up
card-title-judged = Challenge

## The library

deck-new-name = New deck
deck-copy-name = { $name } (copy)
deck-full = A deck may have at most { $limit } cards, counting copies.

## Mistakes in a deck file

deck-mistake = “{ $file }”, line { $line }: { $cause }
deck-empty-file = the file is empty.
deck-not-a-deck = this does not look like a Tauler deck, which starts with “(format: 1,”.
deck-cut-short = the file ends too soon. It is cut short, or a bracket is left open.
deck-trailing = there is text after the end of the deck. There may be a bracket too many.
deck-expected = “{ $sign }” is missing.
deck-expected-word = a name without quotes belongs here, or else a bracket is left open.
deck-expected-number = a whole number belongs here, without quotes.
deck-expected-boolean = “true” or “false” belongs here.
deck-expected-text = a text in straight quotes belongs here, "like this".
deck-open-quote = a text has no closing quote.
deck-bad-escape = inside a text, a backslash is written twice: \\
deck-bad-value = this value is not in the right form. A text goes in straight quotes, "like this".
deck-number-out-of-range = this number is negative or too large.
deck-unknown-word = there is no “{ $word }”. The choices here are: { $choices }.
deck-missing-field = the field “{ $field }” is missing.
deck-repeated-field = “{ $field }” is given twice.
deck-repeated-id = another card already has the ID “{ $id }”.
deck-too-deep = brackets nest more than { $limit } deep.
deck-too-many-cards = the deck passes the limit of { $limit } cards, counting copies.
deck-too-many-points = a card may be worth at most { $limit } points.
deck-bad-grid = the grid must have { $low } to { $high } dots a side.

## Checks

check-no-cards = The deck has no cards yet.
check-too-few = There { $n ->
    [one] is only one objective
   *[other] are only { $n } objectives
} in play, and each of the { $players } players needs one.
check-no-pile = With { $players } players no objective is left to draw: the first one met will end the game.
check-no-text = Write what must be done: the program cannot write the text of a judged card.
check-needs-double = One stroke cannot meet this: the deck needs the card for a second stroke.
check-needs-grid = This needs a { $size }×{ $size } grid.
check-backwards = No area runs from { $low } to { $high }: put the smaller number first.
check-no-square = No { $square } fits any grid.
check-never = This cannot be met on any grid: there are such squares, but not those that this condition needs.
check-race = Only one such square exists, so leading would be a race. The card will be left out of the game.
check-scarce = { $n ->
    [one] Only one such square exists, and a rival may take it.
   *[other] Only { $n } such squares exist and all are needed: a rival may take one.
}
playtest-too-few = The computer leaves out judged and impossible cards, and without them there is not an objective for each of the { $players } players.
check-too-long-in = The { $language ->
    [ca] Catalan
    [es] Spanish
   *[en] English
} text is too long for the card: it will be hard to read.
check-too-long = The text is too long for the card: it will be hard to read.

## Cards from a spreadsheet

rows-refused = Cannot use this text: { $cause }
rows-in-file = “{ $file }”: { $problem }
rows-none = There are no cards. Each row needs a title or a text.
rows-bad-points = The card “{ $card }” has “{ $value }” for its points, where a whole number from 0 to { $limit } belongs.
rows-bad-copies = The card “{ $card }” has “{ $value }” for its copies, where a whole number from 0 to { $limit } belongs.
