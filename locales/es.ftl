### A model's translation of en.ftl, unreviewed by native speakers.

## Commands. A message describes a command, and its attributes the options, each in at most 100 characters.

command-wordle = Juega a Wordle
command-wordle-data = Tus datos
command-wordle-admin = Gestiona Wordle en este servidor
command-wordle-play = Empieza aquí: las partidas de hoy, tu racha y todo lo demás
command-wordle-start = Empieza la partida del canal o muestra la que está en curso
    .mode = Por defecto, la diaria. Solo ella cuenta para las rachas
    .rules = Por defecto, estándar. Difícil obliga a usar todas las pistas
    .length = Número de letras (salvo en la diaria)
    .seed = El mismo número da siempre la misma palabra de práctica. Se ve en la respuesta
    .dictionary = Acepta solo palabras reales
    .language = Idioma de la palabra. Por defecto, el del servidor
    .boards = Practica con 2 o 4 palabras a la vez
command-wordle-guess = Prueba una palabra en la partida del canal
    .word = Tu intento
command-wordle-board = Muestra solo para ti la partida del canal o, si no hay, tu partida privada
command-wordle-giveup = Da por perdida la partida del canal o, si no hay, tu partida privada, y muestra la palabra
command-wordle-solo = Juega en privado la palabra del día del servidor
    .word = Tu intento. Omítelo para ver tu tablero
    .rules = Se fijan con tu primer intento
    .language = Cada uno tiene su palabra. Solo cuenta la primera del día
    .boards = 2 y 4 son diarias aparte: cada intento vale para todos los tableros
command-wordle-archive = Juega la palabra individual de un día que te saltaste, en privado y por diversión
    .date = De los últimos 12 meses, como año-mes-día. Por defecto, la última que te saltaste
    .word = Tu intento. Omítelo para ver tu tablero
command-wordle-practice = Juega en privado cuanto quieras, solo por diversión
    .word = Tu intento. Omítelo para ver tu tablero
    .rules = Por defecto, estándar. Difícil obliga a usar todas las pistas
    .length = Número de letras
    .language = Idioma de la palabra
    .boards = Adivina 2 o 4 palabras a la vez
command-wordle-race = Compite por la misma palabra, cada cual en su tablero privado
    .opponent = Para jugar un duelo. Sin rival, puede unirse cualquiera
    .rules = Por defecto, estándar. Difícil obliga a usar todas las pistas
    .length = Número de letras
    .minutes = Cuánto dura. Por defecto, 10 por palabra
    .language = Idioma de la palabra. Por defecto, el del servidor
    .rounds = Palabras del torneo. Por defecto, 1
    .starts = Minutos para empezar. Por defecto, 0
    .boards = Adivina 2 o 4 palabras a la vez
command-wordle-season = Muestra la tabla de la temporada, como en golf
command-wordle-today = Mira quién ha jugado a qué hoy, sin letras
command-wordle-challenge = Reta al canal con una palabra secreta
command-wordle-analyze = Mira qué tal jugaste tu última partida terminada
    .words = Intentos de cualquier partida, con espacios y la solución al final. Solo tú ves la respuesta
    .language = Idioma de esas palabras
    .rules = Reglas con las que se jugaron esas palabras
command-wordle-streaks = Muestra las rachas del servidor y sus miembros
    .game = Un juego. Por defecto, todos los Wordle juntos
command-wordle-versus = Compárate con otro miembro en los puzles en común
    .member = Tu rival
command-wordle-record = Pega resultados del Wordle del NYT y otros juegos diarios para que cuenten
command-wordle-stats = Muestra victorias, intentos y últimas semanas en este servidor
    .member = Por defecto, tú
    .game = Un juego. Por defecto, todos
    .everywhere = Tus totales de todos los servidores y conversaciones
command-wordle-leaderboard = Muestra la clasificación del servidor
    .period = Por defecto, esta semana
    .game = Un juego. Por defecto, el Wordle que puntúa en este servidor
    .by = Por defecto, puntos. Promedio es el resultado medio; habilidad compara en los mismos puzles
    .from = En lugar de un periodo: la fecha inicial, como 2027-01-31
    .to = En lugar de un periodo: la fecha final. Por defecto, hoy
command-wordle-records = Muestra los récords y el palmarés del servidor, o el repaso de un año
    .year = El año que quieres repasar, como 2026
    .member = De quién es el repaso. Por defecto, tuyo
command-wordle-preferences = Mira o cambia tus preferencias
    .style = Tus tableros privados. Contraste, para daltonismo; narrado, para lectores de pantalla
    .reminder = Recibe un aviso dos horas antes de perder tu racha
    .timezone = Tu zona horaria para palabra individual, racha y aviso, en todos los servidores
    .language = Idioma de tus palabras individuales y de práctica, en todos los servidores
    .tracking = Permite registrar tus resultados externos, en todos los servidores
    .hard = Juega tus palabras individuales y de práctica con reglas difíciles
command-wordle-help = Cómo jugar, cómo leer las pistas y qué se guarda
command-wordle-data-export = Recibe una copia privada de todos tus datos
command-wordle-data-delete = Elimina todos tus datos, en todos los servidores
command-wordle-admin-settings = Mira o cambia los ajustes de este servidor y comprueba qué no funciona
    .timezone = Zona horaria del servidor. El cambio se aplica desde la próxima medianoche
    .language = Idioma de las palabras y de los mensajes públicos
    .dictionary = Acepta solo palabras reales en las partidas diarias
    .style = Aspecto de los tableros públicos
    .cooldown = Segundos entre los intentos de un miembro en una partida compartida
    .turns = Máximo de intentos por miembro en una partida diaria compartida. 0 es sin límite
    .rules = Reglas de todas las partidas diarias de canal
    .filter = Rechaza groserías en intentos, palabras de retos y pistas
    .freezes = Máximo de protectores de racha por miembro. Cada uno cubre un día; 7 días ganados dan uno
    .ranked = Qué Wordle puntúa por defecto en la clasificación y decide las coronas
    .tidy = Quita el tablero anterior de una partida al publicar uno nuevo
    .names = Escribe los nombres, para teléfonos que muestran las menciones como usuarios desconocidos
    .reset = Devuelve este ajuste a su valor por defecto
command-wordle-admin-recap = Publica cada día los resultados del día anterior
    .channel = Dónde publicar. Un resumen nuevo va a este canal
    .hour = La hora, en la zona horaria del servidor. Por defecto, 9
    .off = Desactiva el resumen y sus avisos
    .role = Un rol para quien gane cada semana. Elige @everyone para no dar ninguno
    .live = Añade una tarjeta diaria que muestra en vivo quién ha jugado
command-wordle-admin-schedule = Programa las partidas de un canal
    .channel = Por defecto, este canal
    .hour = Hora de la diaria, en la zona horaria del servidor
    .every = Inicia una ronda cada tantas horas
    .role = Rol al que avisar. @everyone para ninguno
    .thread = Un hilo para cada día
    .off = Quita el horario del canal
command-wordle-admin-season = Abre una temporada, tipo golf, o cambia la actual
    .days = Cuánto dura. Por defecto, 9
    .start = Inicio, como 2027-01-31. Por defecto, mañana
    .name = Su nombre
    .game = Por defecto, el que puntúa aquí
    .teams = De dos a ocho nombres, separados por comas
    .repeat = Al acabar una, empieza otra
    .end = Termínala ya. Con start, elimina la que empezó ese día
command-wordle-admin-setup = Configura este servidor en cinco pasos rápidos
command-wordle-admin-member = Veta o readmite a un miembro, o elimina su historial en este servidor
    .member = El miembro. Si ya se fue, pega su ID
    .action = Eliminar te pide confirmación
command-wordle-admin-void = Anula un resultado. Se puede deshacer
    .member = De quién es el resultado
    .date = Por defecto, hoy. También vale yesterday (ayer) o una fecha como 2027-01-31
    .game = Por defecto, individual
command-wordle-admin-cancel = Cancela la partida del canal sin dar la palabra o, si no hay, la carrera. La diaria puede repetirse
command-wordle-admin-word = Bloquea o permite una palabra en este servidor
    .word = La palabra
    .action = Bloquear la excluye de soluciones e intentos. Permitir la libra del diccionario y del filtro
command-wordle-admin-track = Registra los resultados de un canal: todo su historial y los mensajes nuevos
    .channel = Por defecto, este canal
    .off = Deja de leer el canal. Lo registrado se conserva
    .again = Vuelve a leerlo desde el principio, por los juegos que aprendí después. Nada se duplica
command-wordle-admin-typing = Toma como intentos los mensajes de una sola palabra
    .channel = Por defecto, este canal
    .off = Vuelve a usar solo comandos y botones
command-wordle-admin-import = Registra los resultados de un canal exportado o de un CSV de este bot
    .file = JSON o CSV de DiscordChatExporter, o CSV de este bot
command-wordle-admin-export = Descarga todos los resultados del servidor en CSV
command-wordle-admin-link = Asigna a un miembro los resultados de un nombre sin vincular
    .name = El nombre, tal como sale en el resumen de la aplicación oficial
    .member = De quién son los resultados. Omítelo para deshacer un vínculo

## The choices of options. Each is shown with its value after it, unless it is that value, or starts with it and a colon.

choice-daily = diaria
choice-practice = práctica
choice-adversarial = adversario
choice-standard = estándar
choice-hard = difícil
choice-simple = simple: si la letra está en la palabra, se marca todas las veces que la uses
choice-hidden-word = hidden-word: palabra oculta. Como simple, con las pistas escritas así: H*++*
choice-brackets = corchetes
choice-tiles = casillas
choice-contrast = contraste
choice-image = imagen
choice-letters = letras
choice-spoken = narrado
choice-today = hoy
choice-week = semana
choice-last-week = semana pasada
choice-month = mes
choice-last-month = mes pasado
choice-all = todo
choice-points = puntos
choice-average = promedio
choice-skill = habilidad
choice-both = both: el mejor de cada día entre el individual y el del NYT
choice-solo = individual
choice-bar = vetar
choice-unbar = readmitir
choice-remove = eliminar
choice-block = bloquear
choice-allow = permitir
choice-reset = restablecer
choice-server = servidor

## Used throughout

short-date = { DATETIME($date, day: "numeric", month: "short") }
full-date = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }
someone = alguien
streak-figures = { NUMBER($current, useGrouping: 0) } (récord: { NUMBER($best, useGrouping: 0) })
game-solo = Individual
game-double = Doble
game-quadruple = Cuádruple
game-archive = Archivo
game-channel = Diarias del canal
game-race = Carreras
game-together = Partidas en grupo
game-all-wordles = Todos los Wordle
score =
    { $unit ->
        [guesses] { $score ->
            [one] { $score } intento
           *[other] { $score } intentos
        }
        [mistakes] { $score ->
            [one] { $score } error
           *[other] { $score } errores
        }
        [hints] { $score ->
            [one] { $score } pista
           *[other] { $score } pistas
        }
        [extra] { $score ->
            [one] { $score } intento extra
           *[other] { $score } intentos extra
        }
        [points] { $score ->
            [one] { $score } punto
           *[other] { $score } puntos
        }
       *[stars] { $score ->
            [one] { $score } estrella
           *[other] { $score } estrellas
        }
    }
score-mean =
    { $unit ->
        [guesses] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } intentos
        [mistakes] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } errores
        [hints] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } pistas
        [extra] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } intentos extra
        [points] { NUMBER($score, maximumFractionDigits: 0) } puntos
       *[stars] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } estrellas
    }
score-sum = puntuación: { $score }
score-lost = derrota
still-counting = Todavía estoy calculando estas cifras. Vuelve a pedirlas en un minuto.
server-streak = Racha del servidor: { streak-figures }
server-streak-direct = Racha en esta conversación: { streak-figures }
style-name =
    { $style ->
       *[brackets] corchetes
        [tiles] casillas
        [contrast] contraste
        [image] imagen
        [letters] letras
        [spoken] narrado
    }
rules-name =
    { $rules ->
       *[standard] estándar
        [hard] difícil
        [simple] simple
        [hidden-word] palabra oculta
    }

## Buttons, of at most 80 characters, and forms, whose titles and labels have at most 45

button-guess = Adivinar
button-share = Compartir
button-share-rating = Compartir habilidad y suerte
button-play-again = Otra partida
button-analyze = Analizar
button-details = Detalles
button-practice = Practicar
button-play-solo = Partida individual
button-play-today = Palabra de hoy
button-start-daily = Partida del canal
button-previous = Anterior
button-next = Siguiente
button-delete = Eliminar
button-undo = Deshacer
button-archive-next = Otro día pendiente
button-archive-date = Elegir fecha
button-try-again = Reintentar
button-play = Jugar
button-everyone = Ver todo
button-join = Unirse
button-end-race = Terminar carrera
button-rematch = Revancha
button-next-word = Siguiente palabra
button-join-team = Unirse a { $team }
button-remove = Eliminar
button-recommended = Usar lo recomendado
button-home = Inicio
button-back = Volver
button-resume = Reanudar la diaria
button-channel-game = En el canal
button-record = Pegar
button-more-games = Más modos
button-stats = Estadísticas
button-ranks = Clasificación
button-today = Hoy
button-yesterday = Ayer
button-badges = Insignias
button-records = Récords
button-champions = Palmarés completo
button-seasons = Todas las temporadas
button-year = Mi { $year }
button-dates = Otras fechas
button-help = Ayuda
button-set-up = Configurar
button-challenge = Crear reto
button-start =
    { $kind ->
       *[daily] Jugar la diaria
        [practice] Jugar una ronda
        [adversarial] Aceptar el desafío
    }
button-give-up = Abandonar partida
button-give-up-now = Abandonar
button-keep-playing = Seguir jugando
button-race-or-duel = Carrera o duelo
button-race-everyone = Iniciar carrera abierta
button-streaks = Rachas
button-scoring = Cómo se puntúa
button-versus = Comparar conmigo
button-everywhere = Todos mis servidores
button-analyze-last = Analizar mi última partida
button-analyze-typed = Analizar otra partida
button-other-zone = Otra zona horaria
button-export = Exportar mis datos
button-delete-data = Eliminar mis datos
button-preview = Vista previa
button-read-history = Leer el historial del canal
button-found-so-far = Ver lo que ya se encontró
button-finish = Terminar
button-post = Publicar en el canal
button-more-names = Más nombres
button-which-game =
    { $kind ->
        [solo] Mi partida individual
        [double] Mi Doble
        [quadruple] Mi Cuádruple
        [archive] Mi partida del archivo
        [private-practice] Mi práctica
        [race] Mi carrera
       *[other] Partida del canal
    }
form-record = Registrar resultados
form-record-shares = Pega el texto del botón Compartir del juego
form-guess = Wordle
form-guess-empty = { $letters } letras, { $guesses } intentos.
form-guess-word = Tu intento
form-challenge = Reta al canal
form-challenge-word = Palabra secreta (de { $min } a { $max } letras)
form-challenge-clue = Pista (opcional)
form-analyze-words = Tus intentos y, al final, la solución
form-archive-date = Fecha de los últimos 12 meses (año-mes-día)
form-dates-from = Fecha inicial, como 2027-01-31
form-dates-to = Fecha final (por defecto, hoy)
form-zone = Zona horaria
form-zone-city = Una gran ciudad de esa zona, en inglés

## Boards

board-title =
    { $kind ->
       *[daily] Wordle diario
        [round] Ronda
        [solo] Wordle individual
        [double] { game-double }
        [quadruple] { game-quadruple }
        [archive] { game-archive }
        [practice] Práctica
        [adversarial] Modo adversario
        [challenge] Reto
        [private-practice] Práctica privada
        [race] Tu carrera
    }
board-author = de { $member }
board-rules = reglas: { rules-name }
board-dictionary = solo palabras reales
board-clue = Pista: { $clue }
board-empty = { $letters } letras, { $guesses } intentos. Pulsa Adivinar o usa { $command }
board-empty-race = { $letters } letras, { $guesses } intentos. Tu tiempo ya corre: pulsa Adivinar.
board-several = Hay { $boards } palabras por adivinar, y cada intento vale para todos los tableros.
board-guesses = Intentos: { $words }
board-word = Palabra { $word }
two-tiles =
    { $count ->
        [1] Esta letra ocupa dos casillas: { $letters }.
       *[other] Estas letras ocupan dos casillas cada una: { $letters }.
    }
board-adversary = No tengo una palabra fija: la voy cambiando mientras las pistas me lo permitan.
board-guesses-left =
    { $guesses ->
        [one] Queda { $guesses } intento.
       *[other] Quedan { $guesses } intentos.
    }
board-ruled-out = Descartadas: { $letters }
board-untried = Sin probar: { $letters }
board-closing = Esta es la palabra de ayer. Se cierra { $when } y después viene la de hoy.
board-today-open = Ya puedes jugar la palabra de hoy: { $command }
board-guessers = Intentos de { $members }
board-alt-empty = Un tablero de Wordle vacío para una palabra de { $letters } letras.
legend-correct = en su lugar
legend-present = en otro lugar
legend-absent = no está

## A game's end

ending-won = ¡Muy bien! ¡Acertaste!
ending-lost = ¡Lástima! ¡Suerte para la próxima!
ending-spelling = Se escribe { $word }.
ending-word = La palabra era { $word }.
ending-words = Las palabras eran { $words }.
ending-score = Puntuación: { $score }. Cuanto más baja, mejor.
boards-found = Palabras acertadas: { $found } de { $boards }.
ending-points = Puntos: { $members }
ending-expired =
    { $kind ->
        [solo] Se acabó el tiempo de la partida individual del { short-date }.
        [double] Se acabó el tiempo del Doble del { short-date }.
        [quadruple] Se acabó el tiempo del Cuádruple del { short-date }.
       *[other] Se acabó el tiempo de la partida diaria del { short-date }.
    }
ending-replaced =
    { $kind ->
        [private-practice] Esta práctica sustituye a la anterior.
        [practice] La práctica se cerró para empezar otra partida.
        [adversarial] La partida en modo adversario se cerró para empezar otra.
        [challenge] El reto se cerró para empezar otra partida.
        [round] La última ronda quedó sin terminar.
       *[other] La partida se cerró para empezar otra.
    }

## Notes above and below a board

note-resumed = Volvemos a la partida diaria.
note-running = Esta partida ya está en curso.
note-running-casual = Esta partida ya está en curso. Para empezar otra, termínala o usa `/wordle giveup`.
note-just-for-fun = { $member }, esta va solo por diversión: para las rachas solo cuenta la primera partida diaria que juegues cada día en un canal.
note-solo-for-fun = Esta va por diversión: solo cuenta tu primera partida individual del día.
note-dictionary-overruled = Las partidas diarias siguen el ajuste de diccionario del servidor.
note-dictionary-overruled-direct = Las partidas diarias siguen el ajuste de diccionario de esta conversación.
note-rules-overruled = Este servidor fija las reglas de sus partidas diarias.
note-rules-overruled-direct = Las reglas de las partidas diarias se fijan en los ajustes de esta conversación.
note-freezes =
    { $freezes ->
        [one] 🧊 Tienes { $freezes } protector. Salva tu racha si te saltas un día.
       *[other] 🧊 Tienes { $freezes } protectores. Cada uno salva tu racha si te saltas un día.
    }
note-server-streak =
    { $days ->
        [one] Este servidor lleva una racha de { $days } día.
       *[other] Este servidor lleva una racha de { $days } días.
    }
note-server-streak-direct =
    { $days ->
        [one] Esta conversación lleva una racha de { $days } día.
       *[other] Esta conversación lleva una racha de { $days } días.
    }
note-own-streak =
    { $days ->
        [one] Llevas una racha de { $days } día.
       *[other] Llevas una racha de { $days } días.
    }
note-game-streak =
    { $days ->
        [one] Llevas una racha de { $days } día en el { $game }.
       *[other] Llevas una racha de { $days } días en el { $game }.
    }
note-archive-first = Aquí nadie más ha jugado esta palabra todavía.
note-archive-others = Otras personas de aquí que la acertaron: { $wins } de { $players }.
note-archive-mean = En promedio, hicieron falta { $mean }.
note-archive-guess-held = Tu última partida del archivo ya terminó, así que tu intento no se ha contado en esta.
note-next-words = Las próximas palabras llegan { $when }.
note-race-ends = La carrera termina { $when }. Si este tablero desaparece, vuelve a pulsar Unirse.
note-race-word = Palabra { $word } de { $rounds }.
note-race-waits = La tarjeta mostrará la solución y la clasificación cuando termine la carrera, a más tardar { $when }.
note-guess-held = Esta ya es la palabra de hoy, así que tu intento no se ha contado.
note-next-word = La próxima palabra llega { $when }.
give-up-confirm =
    { $kind ->
        [solo] **¿Abandonar tu partida individual?** Cuenta como derrota y no podrás volver a jugarla.
        [double] **¿Abandonar tu Doble?** Cuenta como derrota y no podrás volver a jugarlo.
        [quadruple] **¿Abandonar tu Cuádruple?** Cuenta como derrota y no podrás volver a jugarlo.
        [archive] **¿Abandonar tu partida del archivo?** No podrás volver a jugar la palabra de ese día.
        [race] **¿Abandonar esta palabra de tu carrera?** Cuenta como derrota.
        [private-practice] **¿Abandonar tu práctica** y ver la palabra?
       *[other] **¿Abandonar la partida del canal?** Termina para todo el mundo y se revela la palabra.
    }

## The spoken style, and pictures' alt text

spoken-row = Intento { $turn }: { $word }. { $marks }
spoken-row-by = Intento { $turn }, de { $member }: { $word }. { $marks }
spoken-row-counts = Intento { $turn }: { $correct } en su lugar, { $present } en otro lugar.
spoken-word-found = Palabra { $word }: acertada en el intento { $turn }.
spoken-word-open = Palabra { $word }: sin acertar.
spoken-none = Ninguna de sus letras está en la palabra.
spoken-ruled-out = Descartadas: { $letters }.
spoken-untried = Sin probar: { $letters }.
spoken-win = Todas las letras están en su lugar.
spoken-each-copy = cada { $letter }
spoken-one-copy =
    { $copy ->
        [1] la primera { $letter }
        [2] la segunda { $letter }
        [3] la tercera { $letter }
        [4] la cuarta { $letter }
        [5] la quinta { $letter }
        [6] la sexta { $letter }
        [7] la séptima { $letter }
       *[8] la octava { $letter }
    }
spoken-correct =
    { $count ->
        [one] { $letters } está en su lugar.
       *[other] { $letters } están en su lugar.
    }
spoken-present =
    { $count ->
        [one] { $letters } va en otro lugar.
       *[other] { $letters } van en otro lugar.
    }
spoken-spare =
    { $count ->
        [one] { $letters } sobra.
       *[other] { $letters } sobran.
    }
spoken-absent =
    { $count ->
        [one] { $letters } no está en la palabra.
       *[other] { $letters } no están en la palabra.
    }

## Shares and challenges

share-heading = { $member } jugó el Wordle individual del { short-date }: { $score }
share-heading-several = { $member } jugó el { $game } del { short-date }: { $score }
share-on-card = Tu cuadrícula está en la tarjeta del día en { $channel }, sin letras.
share-done = Compartido, sin letras.
share-no-permission = No tengo permiso para publicar en este canal. Si no aparece, vuelve a pulsar Compartir o copia esto:
share-unconfirmed = Discord no confirmó el mensaje. Si no aparece, vuelve a pulsar Compartir o copia esto:
challenge-set = Tu reto está listo. El resto ya puede empezar a adivinar.
challenge-not-posted = Tu reto está listo, pero no pude publicarlo aquí. Dile al resto que use `/wordle board`
challenge-running = Ya hay un reto en curso aquí, así que el tuyo no se creó.
challenge-needs-company = Los retos son para que los adivinen otras personas: crea el tuyo en un servidor.

## Races

race-title = Carrera
race-duel = Duelo
race-tournament = Torneo
race-rounds =
    { $rounds ->
        [one] { $rounds } palabra
       *[other] { $rounds } palabras
    }
race-opens = Empieza { $when }. Cuando empiece, pulsa Unirse.
# A menu's choice. $wait is `race-minutes` or `race-hours`.
race-opens-in = Empieza en { $wait }
race-letters = { $letters } letras
race-boards =
    { $boards ->
        [one] { $boards } tablero
       *[other] { $boards } tableros
    }
race-several = Cuentan los intentos que necesites para acertar todas las palabras.
race-open = La inició { $member }. Puede unirse cualquiera.
race-running = Gana quien use menos intentos y, si hay empate, quien tarde menos desde que se une. Termina { $when }.
race-running-rounds = Gana quien sume menos intentos y, si hay empate, quien tarde menos. Una palabra perdida o sin jugar cuenta como { $unsolved }. Termina { $when }.
race-all-finished = Todo el mundo ha acabado, así que { $member } ya puede cerrar la carrera.
race-needs-presses = Pulsa Unirse para actualizar esta tarjeta.
race-over = La carrera terminó. La palabra era **{ $word }**.
race-over-rounds = La carrera terminó. Las palabras eran { $words }.
race-ended = 🏁 La carrera que inició { $member } ya terminó (hora de cierre: { $time }).
race-on-word = { $member } va por la palabra { $word }
race-nobody = No se unió nadie.
race-never-played = { $member } no llegó a jugar.
race-players =
    { $players ->
        [one] { $players } participante
       *[other] { $players } participantes
    }
race-intro = Todo el mundo juega la misma palabra, cada cual en su tablero privado. Gana quien use menos intentos y, si hay empate, quien tarde menos. La tarjeta de la carrera se publica en este canal.
race-intro-rounds = Con varias palabras es un torneo, y cada cual lo juega a su ritmo.
race-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
race-hours =
    { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    }
race-unfinished = { $member } no terminó
race-playing =
    { $guesses ->
        [0] { $member } se unió
       *[other] { $member } está jugando: lleva { $guesses } de { $limit } intentos
    }

## Refusals

refusal-wrong-length = Tu intento debe tener { $length } letras.
refusal-not-letters = Tu intento solo puede llevar letras del alfabeto.
refusal-other-letters = Tu intento solo puede tener letras del alfabeto del juego. Idioma: { $language }.
refusal-not-in-dictionary = Esa palabra no está en el diccionario.
refusal-hard-position = Reglas difíciles: en la posición { $position } debe ir la { $letter }.
refusal-hard-count =
    { $times ->
        [1] Reglas difíciles: tu intento debe llevar la { $letter }.
       *[other] Reglas difíciles: tu intento debe llevar la { $letter } { $times } veces.
    }
refusal-slur = No voy a repetir esa palabra. Elige otra.
refusal-obscene = El filtro de este servidor no admite esa palabra. Elige otra.
refusal-obscene-direct = El filtro de esta conversación no admite esa palabra. Elige otra.
refusal-word-blocked = Esa palabra está bloqueada en este servidor. Elige otra.
refusal-word-blocked-direct = Esa palabra está bloqueada en esta conversación. Elige otra.
refusal-obscene-clue = La pista tiene una palabra que este servidor no admite. Escríbela de otra forma.
refusal-barred = La administración te ha vetado: no puedes jugar en este servidor.
refusal-out-of-turns =
    { $limit ->
        [one] Ya usaste tu intento en esta partida diaria; los demás son para el resto. Mientras tanto, prueba `/wordle solo`
       *[other] Ya usaste tus { $limit } intentos en esta partida diaria; los demás son para el resto. Mientras tanto, prueba `/wordle solo`
    }
refusal-which-game = También tienes una partida privada en curso. ¿En cuál quieres probar { $word }? En la del canal, los intentos son públicos.
refusal-meant-private = Tienes una partida privada en curso. ¿Querías probar { $word } en ella?
refusal-which-daily = ¿En cuál de tus partidas diarias quieres probar { $word }? La próxima vez, indícalo con `boards`.
refusal-practice-fixed = Tu práctica tiene otras reglas, otra longitud, otro idioma u otro número de tableros. Omite esas opciones para seguirla, u omite `word` para empezar otra.
refusal-solo-revealed = La palabra que te toca hoy ya se conoce aquí, por el resumen o por el archivo. La próxima llega { $when }.
refusal-zone-abbreviation = Las abreviaturas ignoran el horario de verano. ¿Querías decir { $meant }?
refusal-bad-date = Escribe la fecha como `today`, `yesterday` o `2027-01-31`.
refusal-no-season = No encuentro esa temporada, así que no puedo terminarla.
refusal-season-clash = Otra temporada ({ $dates }) lo impide: las temporadas no pueden solaparse, y solo puede haber una en curso. Omite `start` para cambiar la actual, o termínala con `end:True`. Para eliminar esa temporada para siempre, usa `end:True` con la fecha inicial { $start }.
refusal-season-start-too-far = Una temporada debe empezar como máximo un año antes o después de hoy.
refusal-season-name-too-long = El nombre de una temporada puede tener { $limit } caracteres como máximo.
refusal-team-name-too-long = El nombre de un equipo puede tener { $limit } caracteres como máximo.
refusal-bad-teams = Escribe de dos a ocho nombres distintos, separados por comas: `Owls, Foxes`. Para no tener equipos, escribe `none`.
refusal-rude-name = Ese nombre contiene una palabra que no puedo mostrar aquí.
refusal-team-gone = Ese equipo no participa en ninguna temporada en curso. Consulta `/wordle season`
refusal-team-fixed = Ya puntuaste para tu equipo, así que sigues en él hasta que termine la temporada.
refusal-season-too-short = Con tan pocos días, la temporada ya habría terminado. Para terminarla ahora, usa `end:True`.
refusal-daily-in-thread = La partida diaria de hoy de este canal está en { $thread }.
refusal-no-schedule = Ese canal no tiene partidas programadas.
refusal-schedule-needs-time = Indica cuándo empiezan las partidas: `hour` para la diaria, `every` para las rondas, o ambos.
refusal-too-many-schedules = Un servidor puede tener horarios en { $limit } canales. Quita uno primero con `off:True`.
refusal-nothing-to-void = Ese miembro no tiene resultado en ese juego y esa fecha. Revisa `date` y `game`.
refusal-nothing-to-cancel = Aquí no hay ninguna partida ni carrera en curso, ni se ha perdido hoy la diaria.
refusal-bad-word = La palabra debe tener de { $min } a { $max } letras, y solo letras.
refusal-slur-stays = Esa palabra puede ser un insulto discriminatorio y se rechaza siempre.
refusal-too-many-words = Este servidor llegó al límite de { $limit } palabras bloqueadas o permitidas. Restablece alguna primero.
refusal-too-many-words-direct = Llegaste al límite de { $limit } palabras bloqueadas o permitidas. Restablece alguna primero.
refusal-not-in-a-server = Eso solo funciona en servidores, no en mensajes directos.
refusal-slur-in-clue = La pista tiene una palabra que puede ser un insulto discriminatorio, y no voy a repetirla. Escribe la pista de otra forma.
refusal-already-guessed = Esa palabra ya se probó en esta partida. Intenta con otra.
refusal-cooling-down = Este servidor tiene un tiempo de espera para que juegue más gente. Podrás intentarlo de nuevo { $when }.
refusal-own-challenge = Este reto es tuyo, así que le toca adivinar al resto.
refusal-no-game = Aquí no hay ninguna partida en curso. Juega la palabra de hoy por tu cuenta o empieza la del canal con `/wordle start`
refusal-daily-set-aside = La partida diaria está en pausa. Reanúdala con `/wordle start`.
refusal-stale-board = Ese botón es de una partida que ya terminó. `/wordle board` y `/wordle solo` muestran la más reciente.
refusal-daily-is-fixed = La partida diaria no admite longitud ni semilla. Usa `mode:practice` para elegirlas.
refusal-daily-needs-one-board = La partida diaria del canal tiene un solo tablero. Para jugar con más, usa `mode:practice` o `/wordle solo boards:2`
refusal-adversary-needs-one-board = El adversario va cambiando una única palabra, así que juega con un solo tablero.
refusal-hard-needs-one-board = Las reglas difíciles solo admiten un tablero: ningún intento podría usar las pistas de varias palabras a la vez.
refusal-coach-needs-one-board = El entrenador solo evalúa partidas de un tablero: el mejor intento para una palabra no es el mejor para varias.
refusal-too-few-words = La lista tiene menos de { $boards } palabras de esa longitud, y cada tablero necesita una distinta.
refusal-archive-not-yet = Aquí todavía hay quien puede jugar la palabra de ese día. Pasará al archivo { $when }.
refusal-archive-bad-date = Escribe la fecha como { $example } o `yesterday`.
refusal-archive-future = Ese día aún no ha llegado.
refusal-archive-too-old = El archivo solo abarca un año: empieza el { full-date }.
refusal-archive-played = Ya jugaste la palabra de ese día.
refusal-archive-done = Ya jugaste todas las palabras de los últimos 12 meses.
refusal-adversary-takes-no-seed = El modo adversario no tiene una palabra fija, así que no admite semilla.
refusal-no-words-of-length = Mi lista no tiene palabras de { $length } letras. Elige { $lengths }.
refusal-english-only = Solo hay otras longitudes en inglés. En { $language }, mis palabras tienen cinco letras.
refusal-coach-lacks-length = El entrenador no tiene palabras de esa longitud en este idioma, así que no puede evaluar la partida.
refusal-daily-over =
    La partida diaria de hoy ya terminó aquí. La próxima llega { $when }.
    { $running ->
        [none] Mientras tanto, prueba `/wordle start mode:practice`
        [practice] Puedes unirte a la práctica en curso: `/wordle board`
        [adversarial] Puedes unirte a la partida en modo adversario que está en curso: `/wordle board`
        [challenge] Puedes unirte al reto en curso: `/wordle board`
       *[other] Puedes unirte a la partida en curso: `/wordle board`
    }
refusal-channel-busy =
    { $kind ->
        [daily] Alguien está jugando la partida diaria aquí. Únete o usa otro canal.
        [practice] Alguien está jugando una práctica aquí. Únete o usa otro canal.
        [adversarial] Alguien está jugando en modo adversario aquí. Únete o usa otro canal.
        [challenge] Alguien está jugando el reto aquí. Únete o usa otro canal.
       *[other] Alguien está jugando aquí. Únete o usa otro canal.
    }
    Si nadie hace un intento, podrás empezar la tuya { $when }.
refusal-cannot-give-up =
    { $kind ->
        [daily] Para abandonar la partida diaria hace falta el permiso Gestionar mensajes.
        [round] Para abandonar una ronda programada hace falta el permiso Gestionar mensajes.
       *[other] Solo puede abandonar esta partida quien la empezó o quien tenga el permiso Gestionar mensajes.
    }
refusal-bad-challenge-word = La palabra secreta debe tener de { $min } a { $max } letras, y solo letras.
refusal-clue-too-long = La pista puede tener { $limit } caracteres como máximo.
refusal-clue-holds-word = La pista contiene la palabra secreta y la delataría.
refusal-solo-over =
    { $kind ->
       *[solo] Ya terminaste la palabra individual de hoy.
        [double] Ya terminaste el Doble de hoy.
        [quadruple] Ya terminaste el Cuádruple de hoy.
    } La próxima partida llega { $when }.
refusal-solo-spent =
    { $kind ->
       *[solo] Jugaste la palabra individual de hoy antes de eliminar tus datos.
        [double] Jugaste el Doble de hoy antes de eliminar tus datos.
        [quadruple] Jugaste el Cuádruple de hoy antes de eliminar tus datos.
    } La próxima partida llega { $when }.
refusal-solo-rules-fixed = Tu primer intento fijó las reglas de esta partida: { rules-name }. Omite `rules` para seguir.
refusal-already-shared = Ya compartiste esta partida.
refusal-nothing-to-analyze = Aquí aún no hay ninguna partida terminada que analizar. Pide el análisis cuando acabe la tuya.
refusal-race-needs-company = Necesitas con quién competir. Juega en un servidor o en un MD con otra persona; no puedes retarte a ti ni a un bot.
refusal-race-gone = Esa carrera ya no existe, o se eliminaron los datos de uno de los rivales. Empieza otra con `/wordle race`
refusal-race-full = Esta carrera está llena: admite { $limit } participantes.
refusal-race-not-open = Esta carrera empieza { $when }. Cuando empiece, pulsa Unirse.
refusal-race-spent = Jugaste esta carrera antes de eliminar tus datos.
refusal-race-finished = Ya terminaste esa carrera. Los resultados están en su tarjeta.
refusal-race-sealed = El entrenador no analiza una carrera en curso. Pide el análisis cuando termine.
refusal-not-your-duel = Este duelo es entre otras dos personas. Empieza el tuyo con `/wordle race`
refusal-not-your-race = Solo quien inició esta carrera, o alguien con el permiso Gestionar mensajes, puede terminarla antes de tiempo.
refusal-still-racing =
    { $racers ->
        [one] Falta { $racers } participante por terminar, así que la carrera sigue. Alguien con el permiso Gestionar mensajes puede terminarla.
       *[other] Faltan { $racers } participantes por terminar, así que la carrera sigue. Alguien con el permiso Gestionar mensajes puede terminarla.
    }
refusal-nobody-manages = Los comandos de administración son para servidores. Esta conversación no la administra nadie.
refusal-needs-manage-server = Para esto hace falta el permiso Gestionar servidor.
refusal-unknown-zone = No conozco esa zona horaria. Elige una de la lista, como `Europe/Paris`.
refusal-bad-replay = Escribe hasta seis intentos y luego la solución, todos de la misma longitud, como `stain light edict`. Si ganaste, tu último intento es la solución.
refusal-replay-repeats = Hay una palabra repetida. Si ganaste, escribe la solución una sola vez, como último intento.
refusal-unknown-name = No tengo resultados con ese nombre. Elige uno de la lista.
refusal-name-not-linked = Ese nombre no está vinculado a nadie. Para vincularlo, indica también `member`.
refusal-member-excluded = Ese miembro desactivó el seguimiento o está vetado, o bien se eliminaron estos resultados suyos.
refusal-not-tracked = Ese canal no tiene seguimiento.
refusal-coach-busy = El entrenador está ocupado con otras partidas. Vuelve a pedirlo en un minuto.
refusal-coach-timeout = Al entrenador se le acabó el tiempo con esta partida. Vuelve a pedirlo en un minuto.
refusal-coach-failed = El entrenador se detuvo a mitad de esta partida. Vuelve a pedirlo.
refusal-takes-no-options = Este comando no admite opciones.
refusal-unknown-option = Este comando solo admite { $options }.
refusal-option-missing = Este comando necesita { $option }.
refusal-option-not-boolean = { $option } debe ser true o false.
refusal-option-out-of-range = { $option } debe ser un número entero entre { NUMBER($min, useGrouping: 0) } y { NUMBER($max, useGrouping: 0) }.
refusal-option-not-a-choice = { $option } debe ser { $choices }.

## When something goes wrong

apology = Perdón, he tenido un problema. Inténtalo de nuevo en un momento.
needs-bot = Eso solo funciona en un servidor que me haya añadido. Quien lo gestione puede añadirme con { $link }
apology-outcome-unknown = Perdón, perdí la conexión con mi base de datos y no sé si eso contó. Si era un intento, mira el tablero antes de repetirlo.
already-handled = Ya me ocupé de eso. Si era un intento, mira el tablero.
unknown-command = No conozco ese comando o botón. `/wordle help` muestra lo que sé hacer.
busy = Estoy recibiendo demasiados comandos y no pude atender este. Inténtalo de nuevo en un momento.
slow-down = Más despacio, por favor: acepto { $rate } comandos por segundo de cada miembro. Ese no contó.
trial-message = Quien aloja el bot está comprobando qué puedo hacer aquí. Este mensaje desaparecerá enseguida.
reply-refused = Perdón, Discord rechazó mi respuesta, quizá por AutoMod o por falta de un permiso. Si hiciste un intento, cuenta igual.
reply-rejected = Perdón, Discord no mostró mi respuesta. Es un fallo mío, y quien aloja el bot puede ver la causa en el registro. Para hacer un intento sin formulario, usa `/wordle guess` o `/wordle solo`
reply-plain = Discord no mostró los botones de este mensaje. Los comandos siguen funcionando.
reply-needs-attach = No pude enviar el archivo. Dame aquí el permiso Adjuntar archivos, o vuelve a pedirlo en un canal donde lo tenga.
reply-upload-failed = Perdón, no pude subir el archivo o la imagen a Discord. Si hiciste un intento, cuenta igual. Vuelve a pedirlo, por favor.

## The coach

analysis-title = Análisis
analysis-game-skill = Habilidad { $skill }
analysis-game-luck = Suerte { $luck }
analysis-picture-guesses = Intentos
analysis-picture-skill = Habilidad
analysis-picture-luck = Suerte
story-opener =
    { $choice ->
        [best] La mejor apertura
        [strong] Muy buena apertura
        [fair] Apertura aceptable
       *[weak] Apertura floja
    }
story-choice =
    { $choice ->
        [forced] Jugada obligada
        [best] La mejor elección
        [strong] Muy buena elección
        [fair] Elección aceptable
       *[weak] Elección floja
    }
story-tells-apart = { $word } habría distinguido entre las { $words } palabras posibles.
story-leaves-fewer = { $word } suele dejar un { $percent }% menos de palabras.
story-might-win = No podía ser la solución, pero { $word } sí.
story-quicker = Con { $word } se suele terminar antes.
story-rare = Para hacerlo mucho mejor hace falta una palabra rara, como { $word }.
story-forced = Era la única palabra que quedaba.
story-found = Era la solución, entre { $before } posibles.
story-only-one = A esas alturas, solo { $word } encajaba con las pistas.
story-nothing = La pista no descartó nada.
story-narrowed = La pista dejó { $after } de { $before } palabras.
story-left-one = De { $before } palabras, la pista solo dejó { $word }.
story-toss-lost = Era esta palabra o { $word }.
story-luck =
    { $luck ->
        [lucky] Hubo suerte.
        [unlucky] Mala suerte.
       *[even] Suerte normal.
    }
story-coach = El entrenador la acierta en { $guesses }
story-coach-beaten = Superaste al entrenador, que la acierta en { $guesses }
story-first = Aquí nadie más ha terminado esta palabra todavía.
story-server =
    { $players ->
        [one] Por ahora, aquí { $players } persona promedia { $mean } intentos (perder cuenta como 7).
       *[other] Por ahora, aquí { $players } personas promedian { $mean } intentos (perder cuenta como 7).
    }
story-place = Vas en el puesto { NUMBER($place, useGrouping: 0) }.
story-place-tied = Compartes el puesto { NUMBER($place, useGrouping: 0) }.
story-difficulty =
    { $level ->
        [easy] Palabra fácil:
        [hard] Palabra difícil:
       *[ordinary] Palabra de dificultad media:
    } un jugador ocasional necesita { $mean } intentos, frente a los { $usual } habituales.
story-key-skill = La habilidad evalúa cada intento tras la apertura, antes de ver su pista.
story-key-luck = La suerte depende de las pistas, y 50 es lo normal.
analysis-skill = habilidad { $skill }
analysis-luck = suerte { $luck }
analysis-solved =
    { $before ->
        [one] { $before } palabra → resuelto
       *[other] { $before } palabras → resuelto
    }
analysis-narrowed =
    { $before ->
        [one] { $before } palabra → { $after }
       *[other] { $before } palabras → { $after }
    }
analysis-narrowed-to = { analysis-narrowed }: { $words }
analysis-basis =
    { $basis ->
        [proven] demostrado
       *[estimated] estimado
    }
analysis-best-move = Previsión: { $expected }, la mejor jugada ({ analysis-basis })
analysis-better-move = Previsión: { $expected }; la mejor, { $best } con { $bestExpected } ({ analysis-basis })
analysis-key = Previsión: promedio de intentos para terminar, incluido ese. La habilidad y la suerte van de 0 a 99. La mejor jugada puede ser una palabra rara.
verdict-no-guess = La partida terminó antes del primer intento.
verdict-summary =
    { $result ->
        [solved] Resuelto en
       *[unsolved] Sin resolver tras
    } { $guesses ->
        [one] { $guesses } intento
       *[other] { $guesses } intentos
    }, { $play ->
        [best] con jugadas impecables
        [best-later] con jugadas impecables tras la apertura
        [strong] con muy buenas jugadas
        [strong-later] con muy buenas jugadas tras la apertura
        [fair] con jugadas aceptables
       *[weak] con jugadas flojas
    } { $luck ->
        [adversary] contra un adversario
        [unneeded] y sin necesitar suerte
        [good] y buena suerte
        [bad] y mala suerte
        [mixed] y una suerte desigual
       *[average] y una suerte normal
    }
verdict = { verdict-summary }.
verdict-luck-only =
    { $result ->
        [solved] Resuelto en
       *[unsolved] Sin resolver tras
    } { $guesses ->
        [one] { $guesses } intento
       *[other] { $guesses } intentos
    }, { $luck ->
        [adversary] contra un adversario
        [unneeded] sin necesitar suerte
        [good] con buena suerte
        [bad] con mala suerte
        [mixed] con una suerte desigual
       *[average] con una suerte normal
    }.
verdict-with-lesson =
    { $basis ->
        [proven] { verdict-summary }; en el turno { $turn }, { $best } habría ahorrado { $saving } intentos en promedio.
       *[estimated] { verdict-summary }; en el turno { $turn }, { $best } habría ahorrado unos { $saving } intentos en promedio.
    }

## Streaks, stats and the leaderboard

streaks-unlisted =
    { $members ->
        [one] y { $members } miembro más
       *[other] y { $members } miembros más
    }
streak-freezes = 🧊 { $freezes }
streak-unbroken = { NUMBER($unbroken, useGrouping: 0) } sin protector
stats-heading = Estadísticas de { $member }
stats-everywhere =
    { $places ->
        [one] Tus totales en { $places } servidor o conversación
       *[other] Tus totales en { $places } servidores y conversaciones
    }
stats-everywhere-own = Solo puedes ver tus propios totales de todos los servidores. Omite `member`.
stats-firsts = primeros puestos: { $races }
stats-streak = Racha: { streak-figures }
stats-none = **{ $title }**: aún no hay partidas terminadas.
stats-form =
    { $games ->
        [one] En { $games } partida individual reciente: { $figures }
       *[other] En { $games } partidas individuales recientes: { $figures }
    }
stats-opener = Tu apertura favorita es { $word }, en { $games } de ellas. En promedio, cuesta { $cost } intentos más que la mejor.
stats-opener-best = Tu apertura favorita es { $word }, en { $games } de ellas. Está entre las mejores.
stats-being-rated =
    { $games ->
        [one] El entrenador está evaluando la habilidad y la suerte de { $games } partida. Vuelve a mirar en un momento.
       *[other] El entrenador está evaluando la habilidad y la suerte de { $games } partidas. Vuelve a mirar en un momento.
    }
stats-played =
    { $games ->
        [one] { NUMBER($games, useGrouping: 0) } partida
       *[other] { NUMBER($games, useGrouping: 0) } partidas
    }
stats-won = { $percent }% de victorias
stats-mean = promedio: { $mean }
stats-mean-win = promedio al ganar: { $mean }
stats-spoken-wins = Victorias: { $list }.
stats-best = récord: { $score }
stats-spoken-win =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } con { $score }
stats-spoken-calendar = Días ganados: { $won } de los últimos { $days }.
stats-calendar = **Últimas semanas**, de lunes a domingo
stats-calendar-key = ✅ victoria · ❌ derrota · 💔 racha rota
stats-calendar-key-frozen = 🧊 racha protegida
stats-frozen = Días salvados por un protector: { $dates }.
stats-picture-wordle = Wordle
stats-picture-streak = Racha
stats-picture-won = Ganadas
stats-picture-played = Jugadas
stats-picture-percent = { $percent }%
stats-picture-best = mejor racha: { $best }
stats-picture-scores = Resultados
stats-picture-trend =
    { $games ->
        [one] Última partida
       *[other] Últimas { $games } partidas
    }
stats-picture-calendar = Últimas semanas, lunes a domingo
stats-picture-day =
    { $result ->
        [won] victoria
        [lost] derrota
        [frozen] protegida
       *[broke-streak] racha rota
    }
stats-spoken-trend = Últimas partidas, desde la más antigua: { $scores }.
stats-breaks = Días en que se rompió una racha: { $dates }.
leaderboard-title = Clasificación
leaderboard-period =
    { $period ->
        [today] hoy
       *[week] esta semana
        [last-week] semana pasada
        [month] este mes
        [last-month] mes pasado
        [all] desde siempre
    }
leaderboard-until = hasta el { $to }
leaderboard-page = página { $page } de { $pages }
leaderboard-points =
    { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }
leaderboard-channel-wins =
    { $wins ->
        [one] { $wins } victoria en el canal
       *[other] { $wins } victorias en el canal
    }
leaderboard-own = { $member }, estás en el puesto { NUMBER($rank, useGrouping: 0) } de { NUMBER($total, useGrouping: 0) }, con { leaderboard-points }.
leaderboard-own-skill = { $member }, estás en el puesto { NUMBER($rank, useGrouping: 0) } de { NUMBER($total, useGrouping: 0) }, con una habilidad de { $skill }.
leaderboard-own-average = { $member }, estás en el puesto { NUMBER($rank, useGrouping: 0) } de { NUMBER($total, useGrouping: 0) }, con un promedio de { $mean }.
leaderboard-unranked = { $member }, aún no tienes puesto. Juega con `/wordle solo`
leaderboard-unranked-several = { $member }, aún no tienes puesto. Juega con { $command }
leaderboard-unranked-outside = { $member }, aún no tienes puesto. Añade tus resultados con `/wordle record`
leaderboard-unranked-together = { $member }, aún no tienes puesto. Participa en la partida diaria de un canal: `/wordle start`
leaderboard-unranked-skill = { $member }, aún no tienes puesto. Necesitas coincidir en algún puzle con otra persona de aquí.
leaderboard-unranked-average = { $member }, aún no tienes puesto. Necesitas jugar al menos una quinta parte de los días que lleva quien más ha jugado.
leaderboard-by-skill = por habilidad
leaderboard-by-average = por promedio
leaderboard-scoring = Ganar da desde { $most } puntos con un intento hasta { $least } con seis; perder o saltarse el día da 0.
leaderboard-scoring-main = { leaderboard-scoring } Cada día cuenta solo tu mejor resultado, sea del Wordle individual o del NYT.
leaderboard-scoring-other = Ganar da 1 punto, y 1 más por cada miembro que superes ese día.
leaderboard-scoring-together = En la partida diaria de un canal o en una ronda programada, ganas 1 punto por cada letra que descubras antes que nadie, y 1 por cada una que coloques en su lugar antes que nadie. Si se gana la partida, cada miembro que hizo un intento recibe { $win }.
leaderboard-scoring-skill = La habilidad es cuántas veces de cada 100 superas al resto en un mismo puzle. Un empate vale la mitad y todo el mundo empieza con { $handicap } derrotas, para que un golpe de suerte no baste para liderar.
leaderboard-scoring-average = El promedio es tu resultado medio en los días que jugaste. Para clasificarte, necesitas jugar al menos una quinta parte de los días que lleva quien más ha jugado.
leaderboard-scoring-loss = Una derrota cuenta como { $loss }.
versus-heading = { $member } contra { $rival }
versus-record =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    } · { $draws ->
        [one] { $draws } empate
       *[other] { $draws } empates
    } · { $losses ->
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }
versus-latest =
    { $games ->
        [one] Última partida:
       *[other] Últimas { $games } partidas, desde la más antigua:
    }
versus-outcome =
    { $outcome ->
       *[wins] victoria
        [draws] empate
        [losses] derrota
    }
versus-run =
    { $games ->
        [one] { $member } ganó la última partida.
       *[other] { $member } ganó las últimas { $games } partidas.
    }
versus-run-drawn =
    { $games ->
        [one] La última partida acabó en empate.
       *[other] Las últimas { $games } partidas acabaron en empate.
    }
versus-none = Aún no hay ningún puzle en común. Prueba `/wordle solo` o añade resultados con `/wordle record`
versus-self = Elige a alguien que no seas tú.

## Records and the year in review. A record's title stands above its holder and figure.

records-none = Aún no hay récords. Empiezan con la primera victoria.
records-streak = 🔥 Racha más larga
records-week = 📅 Mejor semana
records-month = 🗓️ Mejor mes
records-crowns = 👑 Más coronas, por el mejor resultado del día
records-twos = ⚡ Más victorias en dos intentos o menos
records-hardest = 🧗 Día más difícil
records-easiest = 🍰 Día más fácil
records-champions = 🏆 Palmarés
records-seasons = ⛳ Palmarés de temporadas
records-days =
    { $days ->
        [one] { NUMBER($days, useGrouping: 0) } día
       *[other] { NUMBER($days, useGrouping: 0) } días
    }
records-shared = compartido con { $count } más
records-week-to = semana que terminó el { $date }
records-in-month = { DATETIME($date, month: "long", year: "numeric") }
year-title = { $year } en Wordle
year-none = No hay partidas de ese año.
year-wins =
    { $wins ->
        [one] { NUMBER($wins, useGrouping: 0) } victoria
       *[other] { NUMBER($wins, useGrouping: 0) } victorias
    }
year-streak = Mejor racha
year-best-month = Mejor mes
year-rival = Rival más igualado
year-calendar = Días ganados por mes
year-month = { DATETIME($date, month: "short") }
year-month-long = { DATETIME($date, month: "long") }
year-picture-mean = Promedio
year-picture-day =
    { $day ->
        [quick] en 3 o menos
       *[won] victoria
        [lost] derrota
    }

## Badges. A name has at most 20 characters, and need not be translated word for word. `about` says how it is earned.

badges-count = { $earned } de { $all }
badges-next = **Próximas metas**
badges-earned = **Conseguidas**
badges-rest = También puedes conseguir: { $badges }
badges-note = Cuentan los resultados del Wordle individual y del NYT, no los de las partidas del canal.
badge-new = Nueva insignia: { $badge } · { $about }
badge-first-win = Primera victoria
    .about = Gana cualquier juego diario
badge-streak-3 = Calentando motores
    .about = Mantén una racha de 3 días
badge-in-three = A la tercera
    .about = Gana un Wordle en tres intentos o menos
badge-hard-win = Por las malas
    .about = Gana un Wordle con reglas difíciles
badge-streak-7 = Semana completa
    .about = Mantén una racha de 7 días
badge-all-wordles = Pleno
    .about = Gana el Wordle individual, el del NYT y el del canal el mismo día
badge-five-games = Todoterreno
    .about = Gana cinco juegos diarios distintos
badge-two-languages = Bilingüe
    .about = Gana juegos de palabras en dos idiomas
badge-steady = Pulso firme
    .about = Gana un Wordle en cuatro intentos o menos, 7 días seguidos
badge-hard-three = Diamante
    .about = Gana un Wordle en tres intentos o menos con reglas difíciles
badge-hat-trick = Triplete
    .about = Gana un Wordle en tres intentos o menos, 3 días seguidos
badge-hard-week = Alpinista
    .about = Gana un Wordle con reglas difíciles, 7 días seguidos
badge-other-week = Misión secundaria
    .about = Gana un juego diario que no sea Wordle, 7 días seguidos
badge-connections = Buenos contactos
    .about = Resuelve Connections sin errores
badge-strands = Sin enredos
    .about = Resuelve Strands sin pistas
badge-mini = Velocista
    .about = Resuelve el Mini en menos de un minuto
badge-streak-30 = Luna llena
    .about = Mantén una racha de 30 días
badge-in-two = Ojo de águila
    .about = Gana un Wordle en dos intentos o menos
badge-last-guess = Por un pelo
    .about = Salva un Wordle en el sexto intento
badge-bounce-back = Remontada
    .about = Gana un Wordle en tres intentos o menos al día siguiente de una derrota
badge-second-wind = Ave fénix
    .about = Llega a una racha de 14 días tras perder una de 7 o más
badge-streak-100 = Club de los 100
    .about = Mantén una racha de 100 días
badge-golden-week = Semana de oro
    .about = Gana un Wordle en tres intentos o menos, 7 días seguidos
badge-streak-365 = Vuelta al sol
    .about = Mantén una racha de 365 días
badge-in-one = Hoyo en uno
    .about = Gana un Wordle al primer intento

## Results played elsewhere

record-nothing = No encontré ningún resultado en ese texto. Pega completo el texto que copia el botón Compartir del juego. Reconozco { $games }.
record-nothing-in-message = No encontré ningún resultado en ese mensaje. Reconozco los resultados compartidos de { $games }, y los resúmenes de la aplicación oficial de Wordle.
record-recorded = Registrado: { $result }
record-changed = ✏️ Cambiado: { $result }. Como antes se había pegado un resultado peor, el resumen lo indicará.
record-known = Ya estaba registrado: { $result }
record-outranked = Se conserva un resultado posterior u oficial: { $result }
record-waiting = No pude asociar algunos nombres a miembros. La administración puede hacerlo con `/wordle-admin link`
record-more = y { $count } más
record-skipped = Sin registrar: { skip-reason }.
record-unread = Sin registrar: vi **{ $game }**, pero no pude leerlo. Solo leo su puzle diario principal, en su idioma original y tal como lo copia su botón Compartir.
record-opted-out = Para que los tuyos vuelvan a registrarse, usa `/wordle preferences tracking:True`
skip-reason =
    { $reason ->
        [archive] se jugó en el archivo de puzles anteriores
        [too-late] se publicó más de tres días después de salir el puzle
        [not-out-yet] es de un puzle que aún no había salido
        [grid-contradicts] la cuadrícula no coincide con la puntuación
        [impossible] una puntuación o un número que no existe en el juego
        [opted-out] el miembro desactivó el seguimiento
        [barred] el miembro está vetado aquí
        [repeated] no indica el puzle y repite un resultado que ya tengo
        [voided] la administración lo anuló
        [deleted] los datos del miembro se eliminaron después
        [unnamed] la exportación no dice quién lo jugó
        [own-game] es una partida de este mismo bot
        [unknown-game] un juego que no conozco
        [no-player] sin miembro ni nombre
        [bad-date] una fecha que no entiendo o anterior al inicio del juego
       *[bad-score] una puntuación que no entiendo o que no existe en el juego
    }
tally = Registrados: { $recorded }. Ya registrados antes: { $known }. Omitidos: { $skipped }.
tally-total = Registrados: { $total } en total, contando todos los canales, archivos y textos pegados. Nuevos en esta lectura: { $recorded }. Omitidos: { $skipped }.
tally-skipped =
    { $count ->
        [one] { $count } omitido
       *[other] { $count } omitidos
    }: { skip-reason }
tally-skipped-from-line = { tally-skipped } (primer caso en la línea { NUMBER($line, useGrouping: 0) })
tally-waiting = Estos nombres aún no corresponden a ningún miembro: { $names }. Vincúlalos con `/wordle-admin link`
tally-more-names = { $count } más
import-reading = Leyendo el archivo: { $percent }%
import-done = Archivo importado.
import-stopped = Lo anterior a ese punto quedó registrado, y no pasa nada si lo importas de nuevo.
import-foreign = Solo descargo archivos de Discord. Adjunta el archivo al comando.
import-unreachable = No pude descargar el archivo completo. Envíalo de nuevo.
file-empty = El archivo está vacío.
file-too-large = El archivo supera { $gigabytes } GiB. Exporta el canal por partes.
file-wrong-format =
    { $found ->
        [html] Eso es una página web. Vuelve a exportar el canal como JSON.
        [text] Eso es una exportación en texto sin formato. Vuelve a exportar el canal como JSON.
        [spreadsheet] Eso es una hoja de cálculo. Guárdala como CSV UTF-8.
        [zip] Eso es un archivo comprimido. Descomprímelo e importa los archivos que contiene.
       *[other] Eso no es un JSON o CSV de DiscordChatExporter, ni un CSV de este bot.
    }
file-place =
    { $place ->
        [line] Línea { NUMBER($number, useGrouping: 0) }
       *[message] Mensaje { $number }
    }
file-missing-column = { file-place }: al encabezado le falta la columna { $value }.
file-damaged = { file-place }: el archivo está dañado aquí. Vuelve a exportarlo.
file-cut-short = { file-place }: el archivo se corta aquí. Vuelve a exportarlo o copiarlo.
file-record-too-large = { file-place }: este registro es demasiado grande; es probable que el archivo esté dañado.
file-bad-field = { file-place }: { $value } falta o no está como lo escribe DiscordChatExporter.
file-bad-date = { file-place }: no puedo leer esta fecha; quizá esté en un idioma o un calendario que no conozco. Vuelve a exportar el canal como JSON.
file-rounded-id = { file-place }: una hoja de cálculo redondeó el ID de { $value }. Importa el archivo tal como se exportó.
file-not-unicode = { file-place }: hay un nombre ilegible. Guarda el archivo como CSV UTF-8.
file-ambiguous-dates = { file-place }: no se sabe qué parte de { $value } es el mes. Vuelve a exportar el canal como JSON o escribe las fechas como `2027-01-31`.
file-mixed-dates = { file-place }: { $value } tiene el día y el mes en distinto orden que las fechas anteriores. Escribe las fechas como `2027-01-31`.
export-done = Aquí tienes todos los resultados de este servidor.
export-done-direct = Aquí tienes todos los resultados de esta conversación.
export-too-large = Los resultados pesan demasiado para Discord. Pide a quien aloja el bot que ejecute `wordle-bot export --server { $server }`
link-done =
    { $results ->
        [one] Vinculé { $name } a { $member }, con { $results } resultado.
       *[other] Vinculé { $name } a { $member }, con { $results } resultados.
    }
link-undone = El nombre { $name } ya no está vinculado y sus resultados vuelven a quedar pendientes.
link-undone-matched = El nombre { $name } ya no está vinculado. Sus resultados pasan a { $member }, el único miembro que se llama así.
track-reading =
    { $messages ->
        [one] Leyendo { $channel }: { $messages } mensaje por ahora. Sigo aunque te vayas, y también tras un reinicio.
       *[other] Leyendo { $channel }: { $messages } mensajes por ahora. Sigo aunque te vayas, y también tras un reinicio.
    }
track-done = Ya leí todo el historial de { $channel } y desde ahora registraré los resultados nuevos.
track-off = Ya no leo { $channel }. Lo registrado se conserva.
track-gone = Discord no encuentra ese canal, así que no puedo seguirlo.
track-needs-server = Solo puedo seguir canales de un servidor de Discord que me haya añadido. Aquí usa `/wordle record`.
track-needs-content =
    Para leer un canal necesito el intent **Message Content**. Quien aloja el bot puede activarlo en la página Bot del portal de desarrolladores de Discord y reiniciarme.
    Mientras tanto, `/wordle-admin import` lee un canal exportado, `/wordle record` acepta resultados pegados y **Aplicaciones → Record result** lee cualquier mensaje suelto.
typing-on = Mientras haya una partida en { $channel }, un mensaje con una sola palabra del diccionario y de la longitud correcta cuenta como intento. Si se rechaza, recibe ⏳ (muy pronto), 🔁 (ya se probó) o 🚫.
typing-off = Las palabras escritas en { $channel } ya no cuentan como intentos.
typing-needs-content = Para ver las palabras escritas necesito el intent **Message Content**. Quien aloja el bot puede activarlo en la página Bot del portal de desarrolladores de Discord y reiniciarme.
typing-needs-gateway = Los intentos por chat necesitan el gateway de Discord, pero yo recibo los comandos por HTTP. Usa el botón Adivinar.
permission-send-messages = Enviar mensajes
permission-add-reactions = Añadir reacciones
permission-view-channel = Ver canal
permission-read-history = Leer el historial de mensajes
permission-connect = Conectar
permission-send-in-threads = Enviar mensajes en hilos

## The recap and reminders

recap-title = Resumen de Wordle
recap-solo-word = La palabra individual era { $word }.
recap-solo-held = La palabra individual aún se juega en otras zonas horarias. Aparecerá aquí { $when }.
recap-usual =
    { $verdict ->
        [harder] más difícil de lo habitual ({ $usual })
        [easier] más fácil de lo habitual ({ $usual })
       *[ordinary] lo habitual: { $usual }
    }
recap-streak = Racha del servidor: { records-days }
recap-streak-direct = Racha en esta conversación: { records-days }
recap-in-app = Aún sin resultado de la aplicación de Wordle: { $members }
recap-week = Esta semana: { $places }
recap-changed = ✏️ Resultado mejorado tras haber pegado otro: { $members }
recap-year = 🎆 Tu { $year } en Wordle ya está listo. Pulsa **{ button-year }**.
news-server-streak = 🎉 ¡**{ NUMBER($days, useGrouping: 0) } días seguidos** en este servidor!
news-server-streak-direct = 🎉 ¡**{ NUMBER($days, useGrouping: 0) } días seguidos** en esta conversación!
news-anniversary =
    { $years ->
        [one] 🎂 ¡Ya va **un año entero** de Wordle aquí!
       *[other] 🎂 ¡Ya van **{ $years } años** de Wordle aquí!
    }
news-longest-streak = 🏅 Nuevo récord de racha: { $members }, con { records-days } por ahora.
news-best-week = 🏅 La mejor semana hasta la fecha: { $members }, con { leaderboard-points }.
news-best-month = 🏅 El mejor mes hasta la fecha: { $members }, con { leaderboard-points }.
news-hardest-day = 🧗 Fue el día más difícil hasta la fecha.
news-easiest-day = 🍰 Fue el día más fácil hasta la fecha.
news-badge = Una insignia poco común para { $members }: { $badge } · { $about }
news-leader =
    { $span ->
       *[month] 📈 Cambio de líder este mes: { $members }
        [all] 📈 Cambio de líder en la clasificación histórica: { $members }
    }
news-first-two = ⚡ ¡Primera victoria en dos intentos para { $members }!
yesterday-nobody = Ayer no jugó nadie.
today-in-app = Jugando en la aplicación de Wordle: { $members }
day-changed = ✏️ cambiado
recap-playing = Aún jugando: { $members }
recap-channel-wins = Victoria en la partida diaria de un canal: { $members }
recap-channel-losses = Participación en la partida diaria de un canal: { $members }
today-title = Quién ha jugado
today-nobody = Nadie ha jugado todavía. ¡Empieza tú!
today-others = También se jugó a { $games }
day-title = Resultados
recap-hard = { $member } (difícil)
recap-more-members = { $members } y { NUMBER($more, useGrouping: 0) } más
recap-channel-won =
    { $guesses ->
        [one] La palabra de este canal era **{ $word }**: acertada en { $guesses } intento.
       *[other] La palabra de este canal era **{ $word }**: acertada en { $guesses } intentos.
    }
recap-channel-lost = La palabra de este canal era **{ $word }**: nadie la acertó.
recap-game =
    { $players ->
        [one] **{ $game }**: { $players } participante
       *[other] **{ $game }**: { $players } participantes
    }
recap-game-best = { recap-game }, mejor resultado de { $members } ({ $score })
crown-week =
    { $champions ->
        [one] 👑 **Gana la semana** que terminó el { short-date }: { $members }, con { leaderboard-points }.
       *[other] 👑 **Ganan la semana** que terminó el { short-date }: { $members }, con { leaderboard-points }.
    }
crown-month =
    { $champions ->
        [one] 🏆 **Gana el mes de { DATETIME($date, month: "long") }**: { $members }, con { leaderboard-points }.
       *[other] 🏆 **Ganan el mes de { DATETIME($date, month: "long") }**: { $members }, con { leaderboard-points }.
    }
crown-none = Se retiraron los resultados con los que se ganó esta corona.
reminder = Si no ganas hoy, tu racha de Wordle termina { $when }.
reminder-stop = Desactiva estos avisos con `/wordle preferences reminder:False`

## Seasons. $season is a season's name, and $team a team's. Any of them may have any gender or number.

season-title = Temporada
season-starts = empieza el { $date }
season-day = día { $day } de { $days }
season-final = tabla final
season-repeats = se repite
season-today = hoy { $score }
season-teams = Equipos, por el promedio de sus miembros
season-leading-team = equipo líder: { $team }
season-scoring = Va en cabeza quien menos suma. Al acabar el día, una victoria suma el resultado obtenido; una derrota, { $loss }; y un día sin jugar, { $missed }.
season-counts-wordles = Cada día cuenta tu mejor resultado, sea del Wordle individual o del NYT. La partida del canal no cuenta.
season-empty = Nadie ha jugado todavía. Basta con jugar para participar.
season-unplayed = No jugó nadie.
season-own = { $member }, estás en el puesto { NUMBER($rank, useGrouping: 0) } de { NUMBER($players, useGrouping: 0) }. Últimos días: { $card }
season-own-none = { $member }, entrarás en cuanto juegues.
season-none = Aún no hay ninguna temporada. Se puntúa como en el golf: cada día se suman tus intentos y gana la suma más baja. La administración puede abrir una con `/wordle-admin season`
season-joined = Estás en el equipo { $team }. Cuando hayas puntuado, ya no podrás cambiar.
season-opened = Temporada abierta: { $season }. Basta con jugar para participar.
season-changed = Ahora queda así: { $season }
season-ended = Temporada terminada: { $season }. Solo cuentan los días completos.
season-removed = Temporada eliminada: { $season }. No se eliminó ningún resultado.
season-team-names = Equipos: { $teams }. Los miembros se unen desde la tabla, con `/wordle season`
season-how-to-change = Vuelve a usar este comando para cambiarla, o con `end:True` para terminarla.
season-posted-in = Si alguien juega, la tabla final se publicará en { $channel }, { $when }.

## Games that start themselves. The parts of a schedule's description are joined by dots.

schedule-in = Horario en { $channel }
schedule-daily =
    { $hour ->
        [1] diaria a la 01:00
       *[other] diaria a las { NUMBER($hour, minimumIntegerDigits: 2) }:00
    }
schedule-rounds =
    { $hours ->
        [1] una ronda cada hora
       *[other] una ronda cada { $hours } horas
    }
schedule-pings = menciona a { $role }
schedule-threads = un hilo al día
schedule-next = la próxima, { $when }
schedule-silent = en pausa tras { $games } partidas sin intentos, hasta que un miembro empiece una allí
schedule-ended = Se quitó el horario de { $channel }. Si hay una partida en curso allí, continúa.
schedule-none = Ningún canal tiene horario. Indica `hour` para la diaria, `every` para las rondas, o ambos.
schedule-day-opens = 🟩 **Wordle** · { short-date }
# A thread's name.
schedule-thread = Wordle · { short-date }
schedule-last-call = Si nadie hace un intento, dejaré de iniciar partidas aquí hasta que un miembro empiece una.
schedule-cannot-ping = No puedes mencionar ese rol, así que no puedo mencionarlo por ti. Elige uno que cualquiera pueda mencionar.
schedule-bot-cannot-ping = Discord no notificará a ese rol si lo menciono yo. Permite que cualquiera lo mencione, o dame el permiso para mencionar todos los roles.
schedule-paused = Está en pausa porque Discord rechazó mi mensaje en { $channel }. Cuando pueda publicar allí, usa `/wordle-admin schedule` para ese canal.
schedule-no-thread = No pude usar el último hilo de { $channel }, así que las partidas de ese día están en el propio canal. Necesito los permisos Crear hilos públicos y Enviar mensajes en hilos.

## Settings. Each has a message named after it, which gets its value under the same name.

settings-title = Ajustes
setting-timezone = Zona horaria: `{ $timezone }`
setting-timezone-changing = Zona horaria: `{ $timezone }`; cambia a `{ $next }` a medianoche ({ $when })
setting-language = Idioma: { $language }
setting-dictionary =
    { $dictionary ->
        [true] Diccionario: activado
        [false] Diccionario: desactivado
       *[null] Diccionario: desactivado, salvo que se pida al empezar la partida
    }
setting-style = Estilo: { style-name }
setting-cooldown =
    { $cooldown ->
        [0] Tiempo de espera: ninguno
        [one] Tiempo de espera: { $cooldown } segundo
       *[other] Tiempo de espera: { $cooldown } segundos
    }
setting-turns =
    { $turns ->
        [0] Turnos: sin límite
       *[other] Turnos: { $turns } por miembro en cada partida diaria
    }
setting-rules =
    { $rules ->
       *[null] Reglas: las elige quien empieza la partida diaria
        [standard] Reglas: estándar
        [hard] Reglas: difícil
        [simple] Reglas: simple
        [hidden-word] Reglas: palabra oculta
    }
setting-filter =
    { $filter ->
        [true] Filtro: activado
       *[false] Filtro: desactivado, pero los insultos discriminatorios se rechazan siempre
    }
setting-freezes =
    { $freezes ->
        [0] Protectores: ninguno
       *[other] Protectores: hasta { $freezes }
    }
setting-ranked =
    { $ranked ->
       *[both] Clasificación: el mejor de cada día entre el Wordle individual y el del NYT
        [solo] Clasificación: el Wordle individual
        [nyt] Clasificación: el Wordle del NYT
    }
setting-tidy =
    { $tidy ->
        [true] Limpieza: activada; solo queda el último tablero de cada partida
       *[false] Limpieza: desactivada; quedan todos los tableros
    }
setting-names =
    { $names ->
        [true] Nombres: en texto, sin menciones
       *[false] Nombres: menciones
    }
recap-live = Tarjeta en vivo: activada
recap-off = Resumen: desactivado
recap-on =
    { $hour ->
        [0] Resumen: en { $channel } a la 01:00, al acabar la hora de margen
        [1] Resumen: en { $channel } a la 01:00
       *[other] Resumen: en { $channel } a las { NUMBER($hour, minimumIntegerDigits: 2) }:00
    }
recap-paused =
    { $reason ->
        [channel-gone] Resumen: en pausa en { $channel } porque se eliminó el canal. Elige otro con `/wordle-admin recap`
        [no-permission] Resumen: en pausa en { $channel } porque no tengo permiso para publicar allí. Dame los permisos Ver canal y Enviar mensajes (en un hilo, Enviar mensajes en hilos) y luego usa `/wordle-admin recap`
        [not-text] Resumen: en pausa en { $channel } porque no admite mensajes normales, como pasa en los foros. Elige otro canal con `/wordle-admin recap`
        [verification] Resumen: en pausa en { $channel } porque el nivel de verificación del servidor me impide publicar. Dame un rol o baja el nivel y luego usa `/wordle-admin recap`
        [dms-closed] Resumen: en pausa en { $channel } porque Discord no me deja escribirte. Permite los mensajes directos de un servidor que tengamos en común y luego usa `/wordle-admin recap`
       *[refused] Resumen: en pausa en { $channel } porque Discord rechazó el mensaje, quizá por AutoMod o por un hilo bloqueado. Corrígelo y luego usa `/wordle-admin recap`
    }
recap-role = Rol para quien gane la semana: { $role }
settings-tracked = Canales con seguimiento: { $channels }
settings-typing = Intentos por chat: { $channels }

## What is switched on and not working. A cause follows its feature's name, or stands alone as a command's reply.

problems-title = Lo que no funciona
problem =
    { $feature ->
       *[recap] Resumen: { $cause }
        [schedule] Horario: { $cause }
        [card] Tarjeta en vivo: { $cause }
        [tracking] Seguimiento: { $cause }
        [typing] Intentos por chat: { $cause }
        [role] Rol para quien gane la semana: { $cause }
    }
cannot-post = Aún no puedo publicar en { $channel }. Necesito estos permisos en ese canal: { $permissions }.
cannot-read = Para leer { $channel }, necesito estos permisos: { $permissions }. Concédemelos y luego usa `/wordle-admin track`
cannot-react = Para marcar los mensajes de { $channel } con una reacción, necesito estos permisos: { $permissions }.
channel-hidden = No puedo ver { $channel }. Si es un hilo privado, mencióname en él para añadirme. Si no, dame el permiso Ver canal.
channel-locked = { $channel } está bloqueado. Desbloquéalo o dame el permiso Gestionar hilos.
channel-gone = Se eliminó { $channel }, así que desactivé esta función allí.
channel-unknown = Discord no respondió, así que no pude comprobar { $channel }. Vuelve a preguntar en un minuto.
recap-still-blocked = Está en pausa. { $cause } Luego usa `/wordle-admin recap`
recap-channel-gone = Se eliminó su canal. Elige otro con `/wordle-admin recap channel:`
card-waits = Queda en espera hasta que funcione el resumen.
card-dropped = La de hoy se eliminó, o Discord la rechazó. `/wordle-admin recap` la vuelve a publicar.
content-lost = Discord no me da el intent **Message Content**, así que no puedo leer ningún canal. Quien aloja el bot puede obtenerlo en la página Bot del portal de desarrolladores de Discord y reiniciarme. Después me pondré al día con lo publicado mientras tanto.
role-gone = Se eliminó el rol. Elige otro, o @everyone para no usar ninguno, con `/wordle-admin recap role:`
role-unsafe = Ese rol da más permisos que los básicos, así que no lo asignaré. Quítale { $permissions } o elige otro.
role-managed = Ese rol pertenece a una aplicación o una integración, así que nadie puede asignarlo. Elige otro.
role-too-high = Ese rol no está por debajo del mío, así que Discord no me deja asignarlo. En Ajustes del servidor → Roles, arrastra mi rol por encima de ese.
role-no-permission = Para traspasar el rol, necesito el permiso Gestionar roles.
role-not-passed = No pude traspasarlo en la última coronación. `/wordle-admin recap` lo intenta de nuevo.
role-needs-manage-roles = Para elegir el rol de quien gane la semana hace falta el permiso Gestionar roles.

## Setting up and moderating. A menu's placeholder has at most 150 characters, and each of its choices 100.

welcome = ¡Hola! Traigo a este servidor un Wordle diario para jugar a solas o en grupo, con rachas, carreras y clasificación. Cualquiera puede jugar ya con `/wordle play`. La administración puede configurarme en un minuto, y puedo leer los resultados que ya se publican aquí.
setup-pointer = ¿Primera vez? `/wordle-admin setup` solo lleva un minuto: zona horaria, imágenes, resumen diario y los resultados que los miembros ya publican.
setup-step = Paso { $step } de { $steps }
setup-title-zone = ¿Cuándo termina tu día?
setup-title-look = ¿Cómo quieres los tableros?
setup-title-recap = Un resumen diario
setup-title-events = Temporadas y horarios
setup-events-season = Una **temporada** se puntúa como en el golf: cada día se suman los intentos de cada miembro y gana la suma más baja. Empieza mañana y se repite.
setup-events-schedule = Un **horario** inicia las partidas de este canal, y se pausa si nadie las juega.
setup-events-more = Para ponerle nombre, crear equipos o terminarla, usa `/wordle-admin season`. Para mencionar un rol o usar hilos, usa `/wordle-admin schedule`. Cualquiera puede organizar un torneo.
setup-season = Abrir una temporada
setup-season-days =
    { $days ->
        [one] Temporadas de { $days } día
       *[other] Temporadas de { $days } días
    }
setup-daily = Hora de la diaria
setup-no-daily = sin diaria
setup-rounds = Iniciar rondas
setup-no-rounds = sin rondas
setup-title-history = Importa el historial
setup-intro = **Usar lo recomendado** activa las imágenes, el diccionario, el filtro, los protectores, tres turnos por miembro y un resumen con tarjeta en vivo en este canal. Después salta al último paso.
setup-intro-keeps = Lo que ya hayas elegido se mantiene.
setup-zone-default = Es solo la zona predeterminada del bot. Con ella, la palabra cambia a esta hora: { $time } (tu hora local). Elige abajo la zona de tu servidor.
setup-zone-chosen = La palabra cambia a esta hora: { $time } (tu hora local).
setup-zone-unset = ⚠️ La zona horaria sigue siendo la predeterminada del bot, { $zone }. La palabra cambia a esta hora: { $time } (tu hora local).
setup-look = Esto es para los tableros públicos. Cada miembro puede elegir el estilo de los privados.
setup-look-note =
    { $style ->
        [letters] Las casillas con letras se instalan en segundo plano. Hasta que estén todas, los tableros usan casillas lisas.
       *[other] Pulsa Vista previa para ver la imagen.
    }
setup-look-extras = El segundo menú tiene más opciones: solo palabras reales, un filtro de groserías, protectores de racha y un límite de turnos.
setup-preview = Así se vería un tablero:
setup-recap-reminders = Sin resumen, los miembros tampoco reciben avisos de racha, ya que se envían al canal del resumen.
setup-recap-about = Cada mañana puedo publicar quién ganó el día anterior, y coronar a quien gane cada semana. La tarjeta en vivo muestra además quién ha jugado hoy, en un solo mensaje que voy actualizando.
setup-hour = Hora del resumen
setup-channel = Moverlo a otro canal
setup-history = Si los miembros ya publican sus resultados de Wordle o usan la aplicación oficial de Wordle, sus rachas y puestos pueden partir de ahí.
setup-history-read = Leo el canal desde el primer mensaje, guardo solo los resultados y, a partir de entonces, registro los nuevos.
setup-read-other = O leer otro canal
setup-other-ways = **Otras opciones:** `/wordle-admin import` lee un canal exportado con DiscordChatExporter, y cada miembro puede pegar sus resultados con `/wordle record`
found-title = Todo listo
found-nothing = Aún no hay resultados. El historial empieza con la primera partida.
found-results =
    { $results ->
        [one] 📚 { $results } resultado
       *[other] 📚 { $results } resultados
    } de { $players ->
        [one] { $players } participante
       *[other] { $players } participantes
    }, desde el { DATETIME($date, day: "numeric", month: "long", year: "numeric") }
found-streak =
    { $days ->
        [one] 🔥 La racha más larga del servidor: { $days } día
       *[other] 🔥 La racha más larga del servidor: { $days } días
    }
found-leaders = 🏆 Clasificación histórica:
found-waiting =
    { $names ->
        [one] **{ $names } nombre aún no corresponde a ningún miembro.** Elige quién es:
       *[other] **{ $names } nombres aún no corresponden a ningún miembro.** Elige quiénes son:
    }
found-name =
    { $results ->
        [one] { $name }: { $results } resultado
       *[other] { $name }: { $results } resultados
    }
found-pick = ¿Quién es { $name }?
found-no-apps = Eso es una aplicación. Elige a un miembro.
found-more = En `/wordle-admin settings` están todas las opciones. `/wordle-admin typing` permite adivinar con solo escribir una palabra.
found-post = Ya se puede jugar a Wordle aquí
found-invitation = Pulsa Jugar o usa `/wordle play` para adivinar la palabra de hoy.
setup-zone = Zona horaria
setup-recap = Resumen
setup-extras = Más opciones
setup-recap-off = Sin resumen
setup-recap-daily = Resumen diario
setup-recap-live = Resumen diario y tarjeta en vivo
setup-extra-dictionary = Solo palabras reales
setup-extra-filter = Filtrar groserías
setup-extra-freezes = Protectores de racha
setup-extra-turns = Limitar los turnos por miembro en la partida diaria
setup-extra-tidy = Dejar solo el último tablero de cada partida
setup-extra-names = Nombres en lugar de menciones
member-barred = { $member } ya no puede jugar aquí ni registrar resultados. Su historial se conserva.
member-unbarred = { $member } puede volver a jugar aquí.
member-remove-warning = **¿Eliminar el historial de { $member } en este servidor?** No se puede deshacer, y ninguna importación lo recupera.
member-removed = Se eliminó el historial de { $member } en este servidor.
void-done = Resultado de { $member } anulado: { $result }. Ya no cuenta para la clasificación ni las rachas.
void-undone = Resultado de { $member } restaurado: { $result }.
void-unfinished = sin terminar
cancel-done = La moderación canceló la partida.
cancel-race = La moderación terminó la carrera que inició { $member }. La palabra era **{ $word }**.
cancel-tournament = La moderación terminó el torneo que inició { $member }. Las palabras eran { $words }.
cancel-daily = La moderación canceló la partida diaria. No afecta a ninguna racha. Empiézala de nuevo para jugar con otra palabra.
word-block = { $word } queda bloqueada aquí como solución, como intento y en las pistas. Si ya es la palabra de una partida, esa partida sigue.
word-allow = { $word } queda permitida aquí, digan lo que digan el diccionario y el filtro.
word-reset = { $word } ya no está ni bloqueada ni permitida aquí.

## A member's preferences and data

preferences-title = Tus preferencias
preferences-zone-server = Tu día: el del servidor. Termina { $when }.
preferences-zone-server-direct = Tu día: el de esta conversación. Termina { $when }.
preferences-zone = Tu día: { $zone }. Termina { $when }.
preferences-reminder-waiting = Aviso de racha en este servidor: activado, pero solo podré enviarlo cuando la administración configure `/wordle-admin recap`
preferences-reminder-waiting-direct = Aviso de racha en esta conversación: activado, pero solo podré enviarlo cuando configures `/wordle-admin recap`
preferences-reminder-on = Aviso de racha en este servidor: activado. Te mencionaré en { $channel } dos horas antes de que pierdas tu racha.
preferences-reminder-on-direct = Aviso de racha en esta conversación: activado. Te mencionaré en { $channel } dos horas antes de que pierdas tu racha.
preferences-tracking-off = Resultados externos: no se registran en ningún servidor. Los anteriores se conservan hasta que uses `/wordle data delete`
data-export = Aquí tienes todo lo que guardo sobre ti. No incluye las palabras de partidas y carreras aún abiertas.
data-export-too-large = Tus datos pesan más de lo que Discord me deja enviar aquí, incluso comprimidos. Pídelos en un servidor con un límite de subida mayor, o a quien aloja el bot.
data-delete-warning = **¿Eliminar tus datos de Wordle en todos los servidores?** No se puede deshacer.
    Se eliminan tus partidas individuales, carreras, resultados registrados, nombres, rachas, puestos y preferencias. Tus intentos en partidas compartidas se conservan, sin tu nombre.
    Solo quedan hashes, para que ninguna importación recupere tus resultados y no puedas volver a jugar una palabra que ya conoces.
data-deleted = Tus datos se han eliminado.
not-your-button = Ese botón es para otro miembro.

## The home card and its screens. Keep lines short, since a phone shows about 30 characters beside a button.

home-title = Tu Wordle
home-rank = N.º { NUMBER($rank, useGrouping: 0) } esta semana, con { leaderboard-points }
home-unranked = Aún sin puesto esta semana
home-not-played = sin jugar
home-playing =
    { $guesses ->
        [one] queda { $guesses } intento
       *[other] quedan { $guesses } intentos
    }
home-solo = La palabra de hoy, en privado
home-channel =
    { $state ->
       *[new] La palabra de hoy, para todo el canal
        [playing] En curso en este canal
        [over] Terminada por hoy
    }
home-several = Doble y Cuádruple: dos y cuatro palabras cada día
home-race = Tu tiempo ya corre
home-race-ends = Termina { $when }
home-race-opens = Empieza { $when }
home-next-game = Próxima partida aquí { $when }
home-thread = Partidas de hoy: { $thread }
home-outside-title = Otros juegos diarios
home-outside = Pega tu Wordle del NYT, Connections y más
home-awaits-summary = La partida de ayer contará cuando la aplicación de Wordle publique su resumen.
home-in-app = Jugando en la app de Wordle. Tu resultado llega con su resumen
tip-year = Consejo: en Récords tienes el repaso de tu año.
tip-tournament = Consejo: en Carrera puedes organizar un torneo de hasta nueve palabras.
tip-reminder = Consejo: en Ajustes puedes pedir un aviso antes de perder tu racha.
tip-duel = Consejo: en Carrera puedes retar a alguien a un duelo.
tip-style = Consejo: en Ajustes hay casillas de colores, imágenes y un estilo para lectores de pantalla.
tip-coach = Consejo: tras una partida, Analizar muestra la mejor jugada de cada turno.
tip-challenge = Consejo: en Más modos puedes retar al resto con una palabra secreta.
tip-hard = Consejo: en Ajustes puedes activar las reglas difíciles por defecto.
tip-zone = Consejo: en Ajustes puedes hacer que tu día siga tu zona horaria.
games-intro = Elige abajo las opciones que quieras y empieza una partida.
games-alone = Palabras sin límite, solo para ti
games-challenge = Tú eliges la palabra y el canal adivina
games-adversarial = Para el canal: voy cambiando la palabra
games-round = Ronda del canal
games-practice = Para el canal: una palabra al azar, por diversión
games-daily = Para el canal: la palabra de hoy, que cuenta para las rachas
rules-about =
    { $rules ->
       *[standard] Las pistas de siempre
        [hard] Hay que usar todas las pistas en los siguientes intentos
        [simple] Si la letra está en la palabra, se marca todas las veces que la uses
        [hidden-word] Como simple, con las pistas escritas así: H*++*
    }
style-about =
    { $style ->
       *[brackets] Solo texto: [b] _ [r] _ o
        [tiles] Cuadrados verdes y amarillos
        [contrast] Cuadrados naranjas y azules, para daltonismo
        [image] Una imagen con teclado
        [letters] Casillas de colores con sus letras, y un teclado
        [spoken] Frases, para lectores de pantalla
    }
switch-reminder =
    { $on ->
        [true] Aviso de racha: activado
       *[false] Aviso de racha: desactivado
    }
about-reminder =
    { $on ->
        [true] Una mención aquí, dos horas antes de perder tu racha
       *[false] Sin menciones
    }
switch-hard =
    { $on ->
        [true] Reglas difíciles: activadas
       *[false] Reglas difíciles: desactivadas
    }
about-hard =
    { $on ->
        [true] En individual y práctica, hay que usar todas las pistas
       *[false] Prueba la palabra que quieras
    }
switch-tracking =
    { $on ->
        [true] Resultados externos: se registran
       *[false] Resultados externos: no se registran
    }
about-tracking =
    { $on ->
        [true] Tu Wordle del NYT y otros juegos diarios cuentan aquí
       *[false] Solo cuentan las partidas que juegas conmigo
    }
ranks-period =
    { $period ->
        [today] Hoy
       *[week] Esta semana
        [last-week] La semana pasada
        [month] Este mes
        [last-month] El mes pasado
        [all] Desde siempre
    }
ranks-by =
    { $by ->
       *[points] Por puntos
        [average] Por promedio
        [skill] Por habilidad
    }
menu-game = Juego
menu-period = Periodo
menu-by = Clasificar por
menu-rival = Ver a otro miembro o comparar
menu-rules = Reglas
menu-length = Número de letras
menu-any-letters = En el canal: sin diccionario
menu-real-words = En el canal: palabras reales
menu-language = Idioma
menu-language-server = Idioma: el del servidor
menu-language-server-direct = Idioma: el de esta conversación
menu-zone-server = Zona horaria: la del servidor
menu-zone-server-direct = Zona horaria: la de esta conversación
menu-minutes = Tiempo límite: 10 minutos por palabra
menu-rounds = Una palabra
menu-starts = Empieza ya
menu-duel = O reta a alguien a un duelo
menu-style = Estilo
menu-topic = Más temas

## Help. With its title, a topic stays under 900 characters, of which each command's link takes about 25 more than it shows.

example-word = libro
example-guess = barco
topic-basics = Cómo jugar
topic-alone = Jugar a solas
topic-boards = Más tableros y el archivo
topic-together = Jugar en grupo
topic-races = Carreras y duelos
topic-rules = Reglas e idiomas
topic-ranks = Rachas, clasificación y estadísticas
topic-events = Temporadas, torneos y horarios
topic-outside = Wordle del NYT y otros juegos diarios
topic-coach = El entrenador
topic-preferences = Avisos, estilos y zona horaria
topic-data = Tus datos
topic-admins = Administración: configurar
topic-moderation = Administración: moderar
help-example = Descubre la palabra oculta en seis intentos. Si es *{ $word }* y pruebas *{ $guess }*, verás:
help-basics = En `/wordle play` están las partidas de hoy y todo lo demás.
    `/wordle solo` es la palabra de hoy, en privado.
    `/wordle start` abre la partida del canal, y cualquiera puede probar con `/wordle guess`
    Gana una vez al día para mantener tu racha.
help-alone = `/wordle solo` es una palabra al día, la misma para todo el servidor. Solo tú ves tus letras, y **Compartir** publica tu cuadrícula sin ellas. Las mejores cuadrículas del día también pueden aparecer en la imagen del resumen.
    `/wordle practice` te da todas las palabras extra que quieras. No cuentan para las rachas ni la clasificación.
    Si el canal no tiene una partida en curso, `/wordle board` vuelve a mostrar tu partida privada y `/wordle giveup` la termina.
help-boards = `/wordle solo boards:2` y `boards:4` son el Doble y el Cuádruple: partidas diarias de dos y cuatro palabras, con rachas y clasificaciones propias. La puntuación es la suma de los intentos que te llevó cada palabra.
    `/wordle archive` guarda las palabras de los días que te saltaste. No cuentan como día ganado ni dan puntos.
help-together = `/wordle start` abre la partida diaria del canal. Sus seis intentos se comparten: pulsa **Adivinar** o usa `/wordle guess`. Donde la administración lo permita, basta con escribir la palabra.
    Los otros modos son una ronda de práctica y un adversario que va cambiando la palabra.
    Con `/wordle challenge` retas al resto con una palabra secreta y una pista.
    `/wordle board` vuelve a mostrar la partida y `/wordle giveup` la termina.
help-races = `/wordle race` da la misma palabra a quienes se unan, cada cual en su tablero privado. Gana quien use menos intentos y, si hay empate, quien tarde menos desde que se une.
    Elige un rival para que sea un duelo. Una carrera dura diez minutos, o hasta un día si quieres. Al terminar, **Revancha** inicia otra.
help-rules = - **Estándar:** una letra repetida solo se marca tantas veces como aparece en la palabra.
    - **Difícil:** hay que usar todas las pistas en los siguientes intentos.
    - **Simple:** si la letra está en la palabra, se marca todas las veces que la uses.
    - **Palabra oculta:** como simple, pero con una mayúscula si está en su lugar, `+` si va en otro y `*` si no está.
    Hay palabras en diez idiomas y, en inglés, también de otras longitudes. Elige en **Más modos**, dentro de `/wordle play`
help-ranks = Para llevar una racha, gana cada día la palabra individual, el Wordle del NYT o tu primera diaria en un canal. Si el servidor usa protectores, siete días ganados te dan uno, que cubre un día que te saltes.
    `/wordle today` muestra quién ha jugado.
    `/wordle leaderboard` clasifica cualquier periodo por puntos, promedio o habilidad.
    `/wordle records` tiene los récords del servidor y el repaso de tu año.
    `/wordle streaks` muestra las rachas de todo el mundo.
    `/wordle stats` resume tus partidas en gráficos y lleva a tus insignias.
    `/wordle versus` te compara con un rival.
help-events = `/wordle season` muestra la temporada. Se puntúa como en el golf: una victoria suma sus intentos; una derrota, 7; y un día sin jugar, 8. Basta con jugar para participar.
    `/wordle race` con `rounds` es un torneo de hasta nueve palabras, cada cual a su ritmo.
    En la diaria del canal o en una ronda programada, ganas puntos por las letras que descubras o coloques antes que nadie. Su clasificación es **Partidas en grupo**.
    La administración usa `/wordle-admin season` y `/wordle-admin schedule`
help-outside = Pega en `/wordle record` el texto del botón Compartir de un juego. Reconozco el Wordle del NYT, Connections, Strands, el Mini y más, y cada uno tiene su clasificación.
    Si el resultado ya está publicado, abre el menú del mensaje y elige **Aplicaciones → Record result**.
    En un canal con seguimiento, basta con publicarlo y lo marco con ✅.
help-coach = Tras una partida, pulsa **Analizar** o usa `/wordle analyze`. El entrenador evalúa cada elección por separado de la suerte, puntúa ambas cosas en la partida y muestra cómo habría jugado él. **Detalles** da la mejor jugada e indica si está demostrada.
    En la palabra individual también te compara con el servidor, y puedes compartir tu habilidad y tu suerte sin letras.
    También evalúa partidas jugadas en otro sitio: dale tus intentos y, al final, la solución.
help-preferences = Elige todo esto en `/wordle preferences`
    - **Estilo:** texto, casillas de colores, casillas para daltonismo, casillas con letras, imágenes o frases para lectores de pantalla.
    - **Aviso de racha:** una mención dos horas antes de perderla.
    - **Reglas difíciles** e **idioma**, para tus palabras individuales y de práctica.
    - **Zona horaria:** tu día termina a la medianoche de tu zona.
help-data = Guardo tu ID de Discord, nombres para mostrar, partidas, intentos, resultados, puntos, equipos y preferencias, pero nunca el texto de un mensaje. `/wordle preferences tracking:False` deja fuera los resultados externos.
    `/wordle data export` te da una copia. `/wordle data delete` lo elimina todo, salvo unas marcas anónimas que impiden que una importación lo recupere.
    Los datos de un servidor se eliminan { $days } días después de que me quiten, y los de un lugar donde no estoy, { $idleDays } días después del último uso. Si hay problemas, avisa a quien aloja este bot.
help-admins = Hace falta el permiso Gestionar servidor.
    `/wordle-admin setup` te guía por las opciones principales.
    `/wordle-admin settings` tiene todas las opciones e indica qué no funciona.
    `/wordle-admin recap` configura el resumen, la tarjeta en vivo y el rol de quien gane la semana.
    `/wordle-admin typing` activa los intentos por chat.
    `/wordle-admin track` y `/wordle-admin import` importan resultados, y `/wordle-admin link` vincula sus nombres a miembros.
    `/wordle-admin export` da todos los resultados en CSV.
help-moderation = Hace falta el permiso Gestionar servidor.
    `/wordle-admin void` anula un resultado, y se puede deshacer.
    `/wordle-admin member` veta a un miembro o elimina su historial aquí.
    `/wordle-admin cancel` termina la partida o la carrera del canal.
    `/wordle-admin word` bloquea o permite una palabra.

## The terminal's chat

terminal-hints =
    Escribe /wordle play para ver la tarjeta de inicio, o /wordle start y luego /wordle guess PALABRA.
    :as NOMBRE cambia de miembro, :in NOMBRE cambia de canal, :press ETIQUETA pulsa un ‹botón› y :quit sale.
    :say TEXTO escribe un mensaje y :record usa Record result en el último. :locale CÓDIGO, como :locale es, fija el idioma de las respuestas privadas.
terminal-locale = Las respuestas privadas ahora están en este idioma: { $language }.
terminal-paste = (termina con una línea que solo tenga un punto)
terminal-no-message = Primero escribe un mensaje con :say.
terminal-no-file = No se puede leer { $path }: { $cause }
terminal-not-a-command = Eso no es un comando. { terminal-hints }
terminal-no-button = No hay ningún mensaje con ese botón.
terminal-long-name = Un nombre puede tener { $limit } caracteres como máximo.
terminal-private = (solo tú puedes verlo)
terminal-saved = Guardado como { $path }
terminal-not-saved = No se pudo guardar { $name }: { $cause }
