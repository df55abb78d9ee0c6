## Dates

date = { $day } { $month ->
    [1] de enero
    [2] de febrero
    [3] de marzo
    [4] de abril
    [5] de mayo
    [6] de junio
    [7] de julio
    [8] de agosto
    [9] de septiembre
    [10] de octubre
    [11] de noviembre
   *[12] de diciembre
} de { $year }

## Words for every screen

app-name = Tauler
language = Idioma
language-name = Español
back = Atrás
cancel = Cancelar
done = Listo
open = Abrir
save = Guardar
delete = Eliminar
undo = Deshacer
dismiss = Cerrar el aviso
minutes = Minutos
fewer = { $name }: menos
more = { $name }: más
are-you-sure = ¿Seguro?

## Starting and leaving

app-no-desktop = Tauler no puede abrir ninguna ventana porque no encuentra ningún escritorio. Inícialo desde una sesión gráfica, o usa tauler-cli.
app-no-graphics = Tauler no puede abrir la ventana: la pantalla o el controlador gráfico no responden (hace falta OpenGL 2.1). Pide que actualicen el controlador. Los datos no se han tocado. Detalle: { $detail }
app-crashed = Tauler se ha detenido por un error. Vuelve a abrirlo y podrás seguir donde estabas. Los detalles, sin ningún nombre de alumno, están en «{ $log }».
save-failing = { $problem } Tauler sigue intentándolo: no lo cierres hasta que este aviso desaparezca.
quit-unsaved = Hay cambios sin guardar. { $problem } Si sales, Tauler intentará conservarlos en este ordenador hasta que vuelvas a abrirlo.
quit-anyway = Salir de todos modos

## Choosing a file

file-open-title = Abrir un archivo
file-save-title = Guardar el archivo
file-choose-or-type = Elígelo en la ventana del sistema, o escribe su ruta aquí.
file-type = Escribe la carpeta y el nombre del archivo.
file-path = Archivo
file-exists = Ya hay un archivo con ese nombre.
file-replace = Reemplazarlo
file-saved = Guardado en «{ $file }».

## The home screen

home-quixo = Empuja los dados y haz cinco en raya. Para 2 o 4 jugadores.
home-squares = Une puntos, cierra cuadrados y cumple tu objetivo secreto. De 2 a 6.
home-classes = Clases
home-classes-text = Alumnado, rondas y resultados
home-timer-text = Para las mesas que juegan en papel
home-decks = Barajas
home-decks-text = Escribe tus propias cartas
home-learn = Aprender
home-learn-text = Tutoriales, figuras y retos
home-print = Imprimir
home-print-text = Cartas, rejillas y reglas
home-untimed = Sin límite de tiempo
unfinished-game = Partida a medias: { $game }
unfinished-round = { $class } · ronda { $round } · { $game }
saved-games = Partidas guardadas
saved-games-none = Todavía no hay ninguna partida. Las que juegues fuera de una clase se guardarán aquí solas.
saved-game-deleted = Se ha eliminado la partida.
saved-game-export = Guardarla en un archivo
rules-of = Reglas: { $game }
rules-ours = En Tauler: { $reading }

## The timer

timer = Temporizador
timer-start = Empezar
timer-pause = Pausar
timer-resume = Reanudar
timer-add = Añadir un minuto
timer-end = Terminar ya
timer-reset = Reiniciar
timer-left = Quedan { $time }
timer-paused = En pausa
timer-last-minute = ¡Último minuto!
timer-ended = ¡Se acabó el tiempo!
timer-overdue = El tiempo ha pasado mientras no estábamos
timer-overdue-text = Quedaban { $time } cuando Tauler se detuvo. ¿Terminamos la ronda o seguimos?
timer-go-on = Continuar
timer-end-round = Terminar la ronda

## Setting up a game

setup-board = Tablero
setup-players = Jugadores
setup-two-sides = 2 jugadores o equipos
setup-four-players = 4, por parejas
setup-dots = Regla del puntito
setup-dots-text = Solo puedes coger tus dados si el puntito te mira.
setup-deck = Baraja
setup-choose-cards = Elegir las cartas
setup-card-count = { $actions ->
    [one] 1 carta de acción
   *[other] { $actions } cartas de acción
} y { $objectives ->
    [one] 1 objetivo
   *[other] { $objectives } objetivos
}
setup-action-cards = Cartas de acción
setup-objective-cards = Objetivos secretos
setup-grid = Rejilla de puntos
setup-left-out = En esta rejilla se quedan fuera: { $cards }.
setup-suggest-long = En una rejilla tan grande se cierran pocos cuadrados: prueba los trazos largos.
setup-too-few-objectives = Hacen falta { $players } objetivos, uno por jugador, y solo hay { $objectives }. Añade más en «Elegir las cartas».
setup-secrecy = Cómo se guardan los secretos
secrecy-peek = Un vistazo
secrecy-peek-text = Cada cual mira su objetivo manteniendo pulsado un botón.
secrecy-numbered = Cartas numeradas
secrecy-numbered-text = Para la pizarra: sale un código, y cada equipo lo busca en su hoja (en «Imprimir»).
secrecy-open = A la vista
secrecy-open-text = Todos ven todos los objetivos. Va bien para el primer día.
setup-finish-lap = Terminar la vuelta
setup-finish-lap-text = Al acabarse el tiempo, juega quien aún no lo ha hecho.
setup-hints = Permitir pistas
setup-hints-text = Primero un empujoncito, y después la jugada.

## Settings

settings = Ajustes
settings-text-size = Tamaño del texto
size-small = Pequeño
size-normal = Normal
size-large = Grande
settings-animation = Animaciones
settings-animation-text = Los dados se deslizan y las cartas se voltean.
settings-sound = Sonido
settings-sound-text = El temporizador avisa en el último minuto y suena al final.
settings-full-screen = Pantalla completa
settings-data = Dónde están los datos
settings-data-text = Todo se guarda solo en esta carpeta. Tauler no envía nada de ella por la red, salvo que abras una sesión a los dispositivos del alumnado: entonces reciben, sin cifrar, nombres abreviados, partidas y actividades.
settings-open-folder = Abrir la carpeta
settings-keys = Con el teclado
keys-move = Tab pasa de un control a otro, e Intro o Espacio lo pulsa.
keys-board = En el tablero, las flechas mueven, Intro elige y Esc suelta. Ctrl+Z deshace.
keys-back = Alt y la flecha izquierda vuelven atrás.
keys-screen = F9 muestra la vista de clase, y F11, la pantalla completa.
about = Tauler { $version }, software libre (MIT). Letra Nunito (OFL). Quixo es un juego de Thierry Chapeau publicado por Gigamic, que no tienen relación con este proyecto.

## Who plays

setup-who = ¿Quién juega?
setup-counts-for = Clase para la que cuenta la partida
setup-no-class = Partida libre: no cuenta para ninguna clase
setup-class = Alumnos de la clase { $class }
setup-name-of = Nombre: { $name }
setup-level-of = Nivel: { $name }
setup-computer-for = Juega el ordenador: { $name }
setup-pupils-of = Alumnos: { $name }
setup-pick-pupils = Elegir los alumnos
setup-pick-pupils-text = Elige uno, o varios para formar un equipo.
setup-choose-pupils = Elige quién juega en cada bando.
setup-timed = Con temporizador
learn-by-playing = Aprender jugando

## The projector’s monitor

projector-where = Dónde se abre la segunda ventana
projector-this-one = esta
projector-loose = Ventana suelta
projector-one-monitor = Ahora solo hay una pantalla. Para que el proyector sea otra, extiende el escritorio (tecla Windows + P).
