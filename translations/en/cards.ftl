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
