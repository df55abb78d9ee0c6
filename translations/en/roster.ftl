## Questions about a class list

doubt-taken = { $question } Taken as: “{ $answer }”.
doubt-column-number = column { $number } ({ $example })
doubt-column-header = the column “{ $header }” ({ $example })
doubt-whose-email = Whose are the emails in { $column }?
doubt-side-by-side = There are more names in { $column }. Are they pupils too?
doubt-swapped = The headers may be swapped. What is in { $column }?
doubt-rest-of-name = Is { $column } a part of the name?
doubt-name-order = In “{ $example }” the family names seem to come first. Turn the names round?
doubt-names-guessed = No header says where the names are, so they come from { $column }. Check it.
doubt-one-line = One line has several names: { $examples }. Is each a pupil?
doubt-stacked = Each pupil seems to take { $count } lines: { $examples }. Are those lines one pupil?
doubt-words-after = More words follow the names: { $examples }. What are they?
doubt-groups-carried = Only some rows have a group: { $examples }. Does it hold for the rows below?
doubt-headings = There are headings between the names: { $examples }. Are they the pupils’ groups?
doubt-odd = { $count ->
    [one] One row is unlike the others: { $examples }. Is it a pupil?
   *[other] { $count } rows are unlike the others: { $examples }. Are they pupils?
}
doubt-above-header = { $count ->
    [one] There is a name above the header: { $examples }. Is it a pupil?
   *[other] There are { $count } names above the header: { $examples }. Are they pupils?
}
doubt-hidden = { $count ->
    [one] One row is hidden in the sheet: { $examples }. Does it belong in the class?
   *[other] { $count } rows are hidden in the sheet: { $examples }. Do they belong in the class?
}
doubt-staff = { $count ->
    [one] One person seems to be staff or family: { $examples }. Are they a pupil?
   *[other] { $count } people seem to be staff or family: { $examples }. Are they pupils?
}
doubt-later-table = Another table further down has more names: { $examples }. Are they pupils?
doubt-repeats = { $count ->
    [one] One row repeats a pupil, with the same ID or email: { $examples }. Is it another pupil?
   *[other] { $count } rows repeat a pupil, with the same ID or email: { $examples }. Are they other pupils?
}
doubt-same-name = A name is repeated: { $examples }. Are they different pupils?
doubt-same-id = An ID is repeated: { $examples }. Check it, since gradebooks tell pupils apart by it.
doubt-same-email = An email is repeated: { $examples }. It may be the family’s.
doubt-spoilt-id = A spreadsheet has turned some IDs into dates or rounded numbers such as 1,23E+11, so they are not kept: { $examples }. Use the file as it was downloaded.
doubt-garbled = The accents look garbled ({ $examples }), so the file’s encoding may be an old Mac or MS-DOS one, or a mix. Save it as xlsx or “CSV UTF-8” and open it again.
doubt-long-name = A name over { $limit } characters is left out: { $examples }
doubt-long-detail = A detail is too long and is not kept: { $examples }. An ID may have { $id } characters, an email { $email } and a group { $group }.
doubt-no-name = Some rows have an ID or an email but no name, and are left out: { $examples }.
doubt-other-sheets = Only the sheet “{ $sheet }” is read. There are other pupils in: { $others }.
doubt-two-people = Each line seems to hold two people: { $examples }. Put one name on each line.
doubt-not-people = These do not look like people’s names: { $examples }. Check that it is the right file.
doubt-alike = Is “{ $listed }” the pupil that you have as “{ $known }”?

## Their answers

answer-family-email = The family’s
answer-pupil-email = The pupils’
answer-leave-out = No, leave out
answer-put-in = Yes, put in
answer-family-names = Family names
answer-given-names = Given names
answer-part-of-name = Part of the name
answer-other-columns = Other columns
answer-as-written = No, as written
answer-family-first = Yes, turn them
answer-each-a-pupil = Yes, each one
answer-one-pupil = No, one to a line
answer-one-pupil-in-all = Yes, one pupil
answer-rows-below = Yes, for those too
answer-own-row = No, only its own
answer-only-titles = No, only titles
answer-groups = Yes, groups
answer-two-pupils = Different pupils
answer-same-pupil = The same pupil
answer-all-same = All { $count } are pupils that I have

## The preview

list-doubt-same-email = Repeated email
list-doubt-spoilt-id = Spoilt ID
list-long-names = its names are too long. The limit is { $limit } characters.
role-post = Role
left-out-too-long = Too long
left-out-note = Not a pupil
left-out-hidden = Hidden row
left-out-staff = Staff or family
left-out-repeat = Repeated
import-show-left-out = Only what is left out

## Limits

limit-name = A name may have up to { $limit } characters.
limit-id = An ID may have up to { $limit } characters.
limit-email = An email may have up to { $limit } characters.
limit-group = A group may have up to { $limit } characters.
