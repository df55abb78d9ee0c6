## The command line

cli-usage = Usage:
cli-usage-note = Each command prints one JSON object. Exit status: 0 done, 1 input refused, 2 wrong call or unreadable file.
cli-unknown-command = “{ $command }” is not a command. See --help.
cli-no-command = The command is missing. See --help.
cli-unexpected = “{ $argument }” is not expected, or is repeated. See --help.
cli-missing = { $what } is missing.
cli-no-value = { $flag } needs a value.
cli-not-in-range = { $flag } must be a whole number from { $low } to { $high }, not “{ $value }”.
cli-not-a-choice = { $flag } must be one of { $choices }; not “{ $value }”.
cli-bad-position = “{ $value }” is not a position. Give the rows from the top and the side to move, such as X../.O./...:X
cli-position-needs-two = --position is only for two players.
cli-too-few-objectives = --objectives needs at least one objective for each of the { $players } players.
