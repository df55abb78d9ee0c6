## Dates

date = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }

## Words for every screen

app-name = Tauler
language = Language
language-name = English
back = Back
cancel = Cancel
done = Done
open = Open
save = Save
delete = Delete
undo = Undo
dismiss = Dismiss
minutes = Minutes
fewer = { $name }: fewer
more = { $name }: more
are-you-sure = Are you sure?

## Starting and leaving

app-no-desktop = Tauler cannot open a window because it finds no desktop. Start it from a graphical login, or use tauler-cli.
app-no-graphics = Tauler cannot open its window: the display or its graphics driver does not respond (OpenGL 2.1 is needed). Ask for the driver to be updated. Your data is untouched. Detail: { $detail }
app-crashed = Tauler has stopped because of an error. Open it again to go on where you were. The details, with no pupil’s name, are in “{ $log }”.
save-failing = { $problem } Tauler keeps trying: do not close it until this notice goes.
quit-unsaved = Some changes are not saved. { $problem } If you leave, Tauler will try to keep them on this computer until you open it again.
quit-anyway = Leave anyway

## Choosing a file

file-open-title = Open a file
file-save-title = Save the file
file-choose-or-type = Choose it in the system’s window, or type its path here.
file-type = Type the file’s folder and name.
file-path = File
file-exists = There is already a file with that name.
file-replace = Replace it
file-saved = Saved to “{ $file }”.

## The home screen

home-quixo = Push the cubes and make five in a row. For 2 or 4 players.
home-squares = Join dots, close squares and meet your secret objective. For 2 to 6.
home-classes = Classes
home-classes-text = Pupils, rounds and results
home-timer-text = For tables that play on paper
home-decks = Decks
home-decks-text = Write your own cards
home-learn = Learn
home-learn-text = Tutorials, figures and puzzles
home-print = Print
home-print-text = Cards, grids and rules
home-untimed = No time limit
unfinished-game = Unfinished game: { $game }
unfinished-round = { $class } · round { $round } · { $game }
saved-games = Saved games
saved-games-none = No games yet. Those you play outside a class are saved here by themselves.
saved-game-deleted = The game has been deleted.
saved-game-export = Save it to a file
rules-of = Rules: { $game }
rules-ours = In Tauler: { $reading }

## The timer

timer = Timer
timer-start = Start
timer-pause = Pause
timer-resume = Resume
timer-add = Add a minute
timer-end = End now
timer-reset = Reset
timer-left = { $time } left
timer-paused = Paused
timer-last-minute = Last minute!
timer-ended = Time is up!
timer-overdue = Time ran out while we were away
timer-overdue-text = { $time } was left when Tauler stopped. End the round, or go on?
timer-go-on = Go on
timer-end-round = End the round

## Setting up a game

setup-board = Board
setup-players = Players
setup-two-sides = 2 players or teams
setup-four-players = 4, in pairs
setup-dots = The dot rule
setup-dots-text = You may take your cubes only if the dot faces you.
setup-deck = Deck
setup-choose-cards = Choose the cards
setup-card-count = { $actions ->
    [one] 1 action card
   *[other] { $actions } action cards
} and { $objectives ->
    [one] 1 objective
   *[other] { $objectives } objectives
}
setup-action-cards = Action cards
setup-objective-cards = Secret objectives
setup-grid = Dot grid
setup-left-out = Left out on this grid: { $cards }.
setup-suggest-long = Few squares get closed on a grid this large: try long strokes.
setup-too-few-objectives = { $players } objectives are needed, one for each player, and the deck has only { $objectives }. Add some under “Choose the cards”.
setup-secrecy = How secrets are kept
secrecy-peek = Peek
secrecy-peek-text = Each player holds a button to see their objective.
secrecy-numbered = Numbered cards
secrecy-numbered-text = For a whiteboard: a code shows, and each team looks it up on its own sheet (under “Print”).
secrecy-open = Open
secrecy-open-text = Everyone sees every objective. Good for a first lesson.
setup-finish-lap = Finish the lap
setup-finish-lap-text = When time is up, those who have not played still do.
setup-hints = Allow hints
setup-hints-text = First a nudge, then the move.

## Settings

settings = Settings
settings-text-size = Text size
size-small = Small
size-normal = Normal
size-large = Large
settings-animation = Animation
settings-animation-text = Cubes slide and cards flip.
settings-sound = Sound
settings-sound-text = The timer chimes in the last minute and rings at the end.
settings-full-screen = Full screen
settings-data = Where the data is
settings-data-text = Everything is saved by itself in this folder. Tauler sends none of it over the network unless you open a lesson to pupils’ devices, which then get short names, games and exercises, unencrypted.
settings-open-folder = Open the folder
settings-keys = By keyboard
keys-move = Tab goes from control to control, and Enter or Space presses it.
keys-board = On the board, arrows move, Enter chooses and Esc lets go. Ctrl+Z undoes.
keys-back = Alt and the left arrow go back.
keys-screen = F9 shows the class view, and F11 gives full screen.
about = Tauler { $version }, free software (MIT). Nunito typeface (OFL). Quixo is a game by Thierry Chapeau, published by Gigamic; this project is not affiliated with them.

## Who plays

setup-who = Who plays?
setup-counts-for = The class that the game counts for
setup-no-class = A free game: it counts for no class
setup-class = Pupils of class { $class }
setup-name-of = Name: { $name }
setup-level-of = Level: { $name }
setup-computer-for = The computer plays: { $name }
setup-pupils-of = Pupils: { $name }
setup-pick-pupils = Choose the pupils
setup-pick-pupils-text = Choose one, or several to make a team.
setup-choose-pupils = Choose who plays on each side.
setup-timed = With a timer
learn-by-playing = Learn by playing

## The projector’s monitor

projector-where = Where the second window opens
projector-this-one = this one
projector-loose = Loose window
projector-one-monitor = There is only one screen now. For the projector to be another, extend the desktop (Windows key + P).
