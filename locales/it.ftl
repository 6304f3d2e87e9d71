### A model's translation of en.ftl, unreviewed by native speakers.

## Commands. A message describes a command, and its attributes the options, each in at most 100 characters.

command-wordle = Gioca a Wordle
command-wordle-data = I tuoi dati
command-wordle-admin = Gestisci Wordle in questo server
command-wordle-play = Inizia da qui: le partite di oggi, la tua serie e tutto il resto
command-wordle-start = Avvia la partita del canale o mostra quella in corso
    .mode = Predefinita: la partita del giorno, l'unica che conta per le serie
    .rules = Predefinite: standard. Con quelle difficili devi usare ogni indizio
    .length = Numero di lettere (non per la partita del giorno)
    .seed = Lo stesso numero dà sempre la stessa parola di allenamento. È visibile nella risposta
    .dictionary = Accetta solo parole esistenti
    .language = Lingua della parola. Predefinita: quella del server
    .boards = Allenati con 2 o 4 parole alla volta
command-wordle-guess = Fai un tentativo nella partita del canale
    .word = Il tuo tentativo
command-wordle-board = Mostra solo a te la partita del canale o, se non c'è, la tua privata
command-wordle-giveup = Abbandona la partita del canale o, se non c'è, la tua privata: perdi e scopri la parola
command-wordle-solo = Gioca in privato la parola del giorno del server
    .word = Il tuo tentativo. Omettilo per vedere la tua griglia
    .rules = Le regole. Dopo il primo tentativo non si cambiano più
    .language = Ogni lingua ha la sua parola. Conta solo la prima che giochi ogni giorno
    .boards = 2 e 4 sono partite del giorno a sé: ogni tentativo vale per tutte le griglie
command-wordle-archive = Recupera il solitario di un giorno che hai saltato, in privato e per divertirti
    .date = Nell'ultimo anno, come anno-mese-giorno. Predefinita: l'ultima che hai saltato
    .word = Il tuo tentativo. Omettilo per vedere la tua griglia
command-wordle-practice = Gioca in privato quanto vuoi, solo per divertirti
    .word = Il tuo tentativo. Omettilo per vedere la tua griglia
    .rules = Predefinite: standard. Con quelle difficili devi usare ogni indizio
    .length = Numero di lettere
    .language = Lingua della parola
    .boards = Indovina 2 o 4 parole alla volta
command-wordle-race = Gareggia sulla stessa parola, con una griglia privata a testa
    .opponent = Chi sfidare a duello. Se non indichi nessuno, può partecipare chiunque
    .rules = Predefinite: standard. Con quelle difficili devi usare ogni indizio
    .length = Numero di lettere
    .minutes = Durata in minuti. Predefinita: 10 per parola
    .language = Lingua della parola. Predefinita: quella del server
    .rounds = Numero di parole, per fare un torneo. Predefinito: 1
    .starts = Tra quanti minuti si apre. Se non lo indichi, subito
    .boards = Indovina 2 o 4 parole alla volta
command-wordle-season = Mostra la classifica stagionale, stile golf
command-wordle-today = Guarda chi ha giocato a cosa oggi, senza lettere
command-wordle-challenge = Sfida il canale con una parola segreta
command-wordle-analyze = Scopri come hai giocato l'ultima partita conclusa
    .words = I tentativi di una partita, separati da spazi, con la soluzione in fondo. Risposta privata
    .language = Lingua di quelle parole
    .rules = Regole con cui sono state giocate quelle parole
command-wordle-streaks = Mostra le serie del server e dei suoi membri
    .game = Il gioco. Predefinito: tutti i Wordle insieme
command-wordle-versus = Confrontati con un membro sui puzzle che avete in comune
    .member = Con chi confrontarti
command-wordle-record = Incolla risultati del Wordle del NYT e di altri giochi quotidiani per la classifica
command-wordle-stats = Mostra vittorie, tentativi e ultime settimane in questo server
    .member = Il membro. Se non lo indichi, tu
    .game = Il gioco. Predefinito: tutti
    .everywhere = I tuoi totali in tutti i server e le conversazioni
command-wordle-leaderboard = Mostra la classifica del server
    .period = Predefinito: questa settimana
    .game = Il gioco. Predefinito: il Wordle che fa classifica in questo server
    .by = Per punti (predefinito), per punteggio medio o per abilità, a confronto sugli stessi puzzle
    .from = Al posto di un periodo: la data iniziale, come 2027-01-31
    .to = Al posto di un periodo: la data finale. Predefinita: oggi
command-wordle-records = Mostra i record e l'albo d'oro del server, o il bilancio di un anno
    .year = L'anno da ripercorrere, come 2026
    .member = Di chi vedere il bilancio. Se non lo indichi, il tuo
command-wordle-preferences = Guarda o cambia le tue preferenze
    .style = Stile delle tue griglie private: contrasto per il daltonismo, parlato per gli screen reader
    .reminder = Ricevi un promemoria due ore prima di perdere la serie
    .timezone = Il tuo fuso orario per solitario, serie e promemoria, in ogni server
    .language = Lingua delle tue parole in solitario e allenamento, in ogni server
    .tracking = Consenti di registrare i tuoi risultati esterni, in ogni server
    .hard = Gioca solitario e allenamento con le regole difficili
command-wordle-help = Come si gioca, come leggere gli indizi e cosa viene salvato
command-wordle-data-export = Ricevi una copia privata di tutti i tuoi dati
command-wordle-data-delete = Elimina tutti i tuoi dati, in ogni server
command-wordle-admin-settings = Guarda o cambia le impostazioni di questo server e scopri cosa non funziona
    .timezone = Il fuso orario del server. La modifica vale dalla prossima mezzanotte
    .language = Lingua delle parole e dei messaggi pubblici
    .dictionary = Accetta solo parole esistenti nelle partite del giorno
    .style = Aspetto delle griglie pubbliche
    .cooldown = Secondi tra i tentativi di un membro in una partita di gruppo
    .turns = Tentativi massimi per membro in una partita del giorno di gruppo. 0 è senza limite
    .rules = Le regole di ogni partita del giorno nei canali
    .filter = Rifiuta le parolacce in tentativi, parole delle sfide e suggerimenti
    .freezes = Quanti salvaserie può avere un membro. Ognuno copre un giorno saltato; 7 giorni vinti ne danno uno
    .ranked = Quale Wordle vale per la classifica principale e per le corone
    .tidy = Rimuovi la griglia precedente di una partita quando ne esce una nuova
    .names = Scrivi i nomi visualizzati, per i telefoni che mostrano le menzioni come utenti sconosciuti
    .reset = Riporta questa impostazione al valore predefinito
command-wordle-admin-recap = Pubblica ogni giorno i risultati del giorno prima
    .channel = Dove pubblicare. Un nuovo riepilogo va in questo canale
    .hour = L'ora, nel fuso del server. Predefinita: le 9
    .off = Disattiva il riepilogo e i suoi promemoria
    .role = Un ruolo per chi vince ogni settimana. Scegli @everyone per non darne nessuno
    .live = Tieni lì anche una scheda live al giorno, con chi ha giocato
command-wordle-admin-schedule = Programma le partite di un canale
    .channel = Predefinito: questo canale
    .hour = L'ora della partita del giorno, nel fuso del server
    .every = Avvia un nuovo round ogni tot ore
    .role = Ruolo da menzionare. @everyone per nessuno
    .thread = Un thread per ogni giorno
    .off = Disattiva le partite programmate
command-wordle-admin-season = Apri una stagione, stile golf, o modifica quella in corso
    .days = Durata in giorni. Predefinita: 9
    .start = Primo giorno, come 2027-01-31. Predefinito: domani
    .name = Come chiamarla
    .game = Predefinito: il gioco che fa classifica
    .teams = Da due a otto nomi, separati da virgole
    .repeat = Quando finisce una stagione, ne inizia un'altra
    .end = Terminala ora. Con start, elimina quella iniziata in quella data
command-wordle-admin-setup = Configura questo server in cinque brevi passaggi
command-wordle-admin-member = Escludi o riammetti un membro, o elimina la sua cronologia in questo server
    .member = Il membro. Se ha lasciato il server, incolla il suo ID
    .action = Cosa fare. Prima di eliminare ti chiedo conferma
command-wordle-admin-void = Invalida un risultato. Si può ripristinare
    .member = Di chi è il risultato
    .date = Una data come 2027-01-31, oppure yesterday (ieri). Predefinita: oggi
    .game = Predefinito: solitario
command-wordle-admin-cancel = Annulla la partita del canale senza dire la parola, o la gara. La partita del giorno può ripartire
command-wordle-admin-word = Blocca o consenti una parola in questo server
    .word = La parola
    .action = Se la blocchi non vale come soluzione né tentativo. Se la consenti supera dizionario e filtro
command-wordle-admin-track = Registra i risultati di un canale: tutta la cronologia e i nuovi messaggi
    .channel = Predefinito: questo canale
    .off = Smetti di leggere il canale. Ciò che è registrato resta
    .again = Rileggilo dall'inizio, per i giochi che ho imparato nel frattempo. Niente doppioni
command-wordle-admin-typing = Conta come tentativi i messaggi di una sola parola
    .channel = Predefinito: questo canale
    .off = Torna a usare solo comandi e pulsanti
command-wordle-admin-import = Registra i risultati di un canale esportato o di un CSV di questo bot
    .file = JSON o CSV di DiscordChatExporter, oppure CSV di questo bot
command-wordle-admin-export = Scarica tutti i risultati del server in CSV
command-wordle-admin-link = Assegna a un membro i risultati in sospeso sotto un nome non collegato
    .name = Il nome, come appare nel riepilogo dell'app ufficiale
    .member = Di chi sono i risultati. Omettilo per annullare un collegamento

## The choices of options. Each is shown with its value after it, unless it is that value, or starts with it and a colon.

choice-daily = del giorno
choice-practice = allenamento
choice-adversarial = avversario
choice-standard = standard
choice-hard = difficile
choice-simple = simple: una lettera è segnata se è nella parola, non importa quante volte la usi
choice-hidden-word = hidden-word: come simple, con gli indizi scritti così: H*++*
choice-brackets = parentesi
choice-tiles = caselle
choice-contrast = contrasto
choice-image = immagine
choice-letters = lettere
choice-spoken = parlato
choice-today = oggi
choice-week = settimana
choice-last-week = settimana scorsa
choice-month = mese
choice-last-month = mese scorso
choice-all = sempre
choice-points = punti
choice-average = media
choice-skill = abilità
choice-both = both: il migliore di ogni giorno tra solitario e NYT
choice-solo = solitario
choice-bar = escludi
choice-unbar = riammetti
choice-remove = elimina
choice-block = blocca
choice-allow = consenti
choice-reset = reimposta
choice-server = server

## Used throughout

short-date = { DATETIME($date, day: "numeric", month: "short") }
full-date = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }
someone = qualcuno
streak-figures = { NUMBER($current, useGrouping: 0) } (record: { NUMBER($best, useGrouping: 0) })
game-solo = Solitario
game-double = Doppio
game-quadruple = Quadruplo
game-archive = Archivio
game-channel = Partite del giorno nei canali
game-race = Gare
game-together = Partite di gruppo
game-all-wordles = Tutti i Wordle
score =
    { $unit ->
        [guesses] { $score ->
            [one] { $score } tentativo
           *[other] { $score } tentativi
        }
        [mistakes] { $score ->
            [one] { $score } errore
           *[other] { $score } errori
        }
        [hints] { $score ->
            [one] { $score } aiuto
           *[other] { $score } aiuti
        }
        [extra] { $score ->
            [one] { $score } tentativo extra
           *[other] { $score } tentativi extra
        }
        [points] { $score ->
            [one] { $score } punto
           *[other] { $score } punti
        }
       *[stars] { $score ->
            [one] { $score } stella
           *[other] { $score } stelle
        }
    }
score-mean =
    { $unit ->
        [guesses] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } tentativi
        [mistakes] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } errori
        [hints] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } aiuti
        [extra] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } tentativi extra
        [points] { NUMBER($score, maximumFractionDigits: 0) } punti
       *[stars] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } stelle
    }
score-sum = punteggio { $score }
score-lost = persa
still-counting = Sto ancora calcolando questi dati. Riprova tra un minuto.
server-streak = Serie del server: { streak-figures }
server-streak-direct = Serie in questa conversazione: { streak-figures }
style-name =
    { $style ->
       *[brackets] parentesi
        [tiles] caselle
        [contrast] contrasto
        [image] immagine
        [letters] lettere
        [spoken] parlato
    }
rules-name =
    { $rules ->
       *[standard] standard
        [hard] difficile
        [simple] semplice
        [hidden-word] parola nascosta
    }

## Buttons, of at most 80 characters, and forms, whose titles and labels have at most 45

button-guess = Indovina
button-share = Condividi
button-share-rating = Condividi abilità e fortuna
button-play-again = Gioca ancora
button-analyze = Analizza
button-details = Dettagli
button-practice = Allenati
button-play-solo = Gioca in solitario
button-play-today = Parola di oggi
button-start-daily = Gioca nel canale
button-previous = Precedente
button-next = Avanti
button-delete = Elimina
button-undo = Annulla
button-archive-next = Recupera un altro giorno
button-archive-date = Scegli una data
button-try-again = Riprova
button-play = Gioca
button-everyone = Elenco completo
button-join = Partecipa
button-end-race = Termina gara
button-rematch = Rivincita
button-next-word = Prossima parola
button-join-team = Unisciti a { $team }
button-remove = Elimina
button-recommended = Configurazione consigliata
button-home = Home
button-back = Indietro
button-resume = Riprendi la partita del giorno
button-channel-game = Nel canale
button-record = Incolla
button-more-games = Modalità
button-stats = Statistiche
button-ranks = Classifica
button-today = Oggi
button-yesterday = Ieri
button-badges = Badge
button-records = Record
button-champions = Albo d'oro completo
button-seasons = Tutte le stagioni
button-year = Il mio { $year }
button-dates = Altre date
button-help = Guida
button-set-up = Configura
button-challenge = Lancia sfida
button-start =
    { $kind ->
       *[daily] Inizia
        [practice] Inizia
        [adversarial] Affrontami
    }
button-give-up = Abbandona una partita
button-give-up-now = Abbandona
button-keep-playing = Continua a giocare
button-race-or-duel = Gara o duello
button-race-everyone = Avvia una gara per tutti
button-streaks = Serie
button-scoring = Come si fanno punti
button-versus = Confrontati
button-everywhere = Tutti i miei server
button-analyze-last = Analizza la mia ultima partita
button-analyze-typed = Analizza un'altra partita
button-other-zone = Altro fuso orario
button-export = Esporta i miei dati
button-delete-data = Elimina i miei dati
button-preview = Anteprima
button-read-history = Leggi la cronologia del canale
button-found-so-far = Vedi i risultati finora
button-finish = Fine
button-post = Pubblica nel canale
button-more-names = Altri nomi
button-which-game =
    { $kind ->
        [solo] Il mio solitario
        [double] Il mio Doppio
        [quadruple] Il mio Quadruplo
        [archive] La mia partita d'archivio
        [private-practice] Il mio allenamento
        [race] La mia gara
       *[other] Partita del canale
    }
form-record = Registra risultati
form-record-shares = Incolla il risultato copiato dal gioco
form-guess = Wordle
form-guess-empty = { $letters } lettere, { $guesses } tentativi.
form-guess-word = Il tuo tentativo
form-challenge = Sfida il canale
form-challenge-word = Parola segreta (da { $min } a { $max } lettere)
form-challenge-clue = Suggerimento (facoltativo)
form-analyze-words = I tuoi tentativi, poi la soluzione
form-archive-date = Data nell'ultimo anno (anno-mese-giorno)
form-dates-from = Data iniziale, come 2027-01-31
form-dates-to = Data finale (se vuota, oggi)
form-zone = Fuso orario
form-zone-city = Una grande città di quel fuso, in inglese

## Boards

board-title =
    { $kind ->
       *[daily] Wordle del giorno
        [round] Round
        [solo] Wordle in solitario
        [double] { game-double }
        [quadruple] { game-quadruple }
        [archive] { game-archive }
        [practice] Allenamento
        [adversarial] Modalità avversario
        [challenge] Sfida
        [private-practice] Allenamento privato
        [race] La tua gara
    }
board-author = di { $member }
board-rules = regole: { rules-name }
board-dictionary = solo parole esistenti
board-clue = Suggerimento: { $clue }
board-empty = { $letters } lettere, { $guesses } tentativi. Premi Indovina o usa { $command }
board-empty-race = { $letters } lettere, { $guesses } tentativi. Il cronometro è partito: premi Indovina.
board-several = Ci sono { $boards } parole da indovinare, e ogni tentativo vale per tutte le griglie.
board-guesses = Tentativi: { $words }
board-word = Parola { $word }
two-tiles =
    { $count ->
        [1] Questa lettera occupa due caselle: { $letters }.
       *[other] Queste lettere occupano due caselle ciascuna: { $letters }.
    }
board-adversary = Non scelgo una parola in anticipo e ti sfuggo finché gli indizi me lo permettono.
board-guesses-left =
    { $guesses ->
        [one] Resta { $guesses } tentativo.
       *[other] Restano { $guesses } tentativi.
    }
board-ruled-out = Escluse: { $letters }
board-untried = Da provare: { $letters }
board-closing = Questa è la parola di ieri. Scade { $when }, poi tocca a quella di oggi.
board-today-open = La parola di oggi è disponibile: { $command }
board-guessers = Tentativi di { $members }
board-alt-empty = Una griglia di Wordle vuota per una parola di { $letters } lettere.
legend-correct = posto giusto
legend-present = altro posto
legend-absent = assente

## A game's end

ending-won = Complimenti! Hai indovinato!
ending-lost = Peccato! Andrà meglio la prossima volta!
ending-spelling = Si scrive { $word }.
ending-word = La parola era { $word }.
ending-words = Le parole erano { $words }.
ending-score = Punteggio: { $score }. Più è basso, meglio è.
boards-found = Parole indovinate: { $found } su { $boards }.
ending-points = Punti: { $members }
ending-expired =
    { $kind ->
        [solo] Tempo scaduto per il solitario del giorno { short-date }.
        [double] Tempo scaduto per il Doppio del giorno { short-date }.
        [quadruple] Tempo scaduto per il Quadruplo del giorno { short-date }.
       *[other] Tempo scaduto per la partita del giorno { short-date }.
    }
ending-replaced =
    { $kind ->
        [private-practice] Il tuo ultimo allenamento ha lasciato il posto a questo.
        [practice] L'allenamento ha lasciato il posto a un'altra partita.
        [adversarial] La partita in modalità avversario ha lasciato il posto a un'altra.
        [challenge] La sfida ha lasciato il posto a un'altra partita.
        [round] L'ultimo round è rimasto incompiuto.
       *[other] La partita ha lasciato il posto a un'altra.
    }

## Notes above and below a board

note-resumed = Si torna alla partita del giorno.
note-running = Questa partita è già in corso.
note-running-casual = Questa partita è già in corso. Per iniziarne un'altra, finiscila o usa `/wordle giveup`.
note-just-for-fun = { $member }, qui giochi solo per divertirti: per la serie conta la prima partita del giorno che fai in un canale.
note-solo-for-fun = Qui giochi per divertirti: conta solo il tuo primo solitario del giorno.
note-dictionary-overruled = Nelle partite del giorno vale l'impostazione del dizionario del server.
note-dictionary-overruled-direct = Nelle partite del giorno vale l'impostazione del dizionario di questa conversazione.
note-rules-overruled = Le regole delle partite del giorno le decide il server.
note-rules-overruled-direct = Le regole delle partite del giorno dipendono dalle impostazioni di questa conversazione.
note-freezes =
    { $freezes ->
        [one] 🧊 Hai { $freezes } salvaserie. Protegge la tua serie se salti un giorno.
       *[other] 🧊 Hai { $freezes } salvaserie. Ognuno protegge la tua serie per un giorno saltato.
    }
note-server-streak =
    { $days ->
        [one] La serie di questo server è di { $days } giorno.
       *[other] La serie di questo server è di { $days } giorni.
    }
note-server-streak-direct =
    { $days ->
        [one] La serie in questa conversazione è di { $days } giorno.
       *[other] La serie in questa conversazione è di { $days } giorni.
    }
note-own-streak =
    { $days ->
        [one] La tua serie è di { $days } giorno.
       *[other] La tua serie è di { $days } giorni.
    }
note-game-streak =
    { $days ->
        [one] La tua serie nel { $game } è di { $days } giorno.
       *[other] La tua serie nel { $game } è di { $days } giorni.
    }
note-archive-first = Qui nessun altro ha ancora giocato questa parola.
note-archive-others = Altre persone che qui l'hanno indovinata: { $wins } su { $players }.
note-archive-mean = In media ci sono voluti { $mean }.
note-archive-guess-held = La tua ultima partita d'archivio è finita, quindi in questa non ho contato il tuo tentativo.
note-next-words = Le prossime parole arrivano { $when }.
note-race-ends = La gara finisce { $when }. Se questa griglia sparisce, premi di nuovo Partecipa.
note-race-word = Parola { $word } di { $rounds }.
note-race-waits = La scheda mostrerà soluzione e classifica a fine gara, al più tardi { $when }.
note-guess-held = Questa è la parola di oggi, quindi non ho contato il tuo tentativo.
note-next-word = La prossima parola arriva { $when }.
give-up-confirm =
    { $kind ->
        [solo] **Abbandonare il solitario?** Conta come una sconfitta e non potrai rigiocarlo.
        [double] **Abbandonare il Doppio?** Conta come una sconfitta e non potrai rigiocarlo.
        [quadruple] **Abbandonare il Quadruplo?** Conta come una sconfitta e non potrai rigiocarlo.
        [archive] **Abbandonare la partita d'archivio?** Non potrai rigiocare la parola di quel giorno.
        [race] **Abbandonare questa parola della gara?** Conta come una sconfitta.
        [private-practice] **Abbandonare l'allenamento** e scoprire la parola?
       *[other] **Abbandonare la partita del canale?** Finisce per tutti e la parola viene svelata.
    }

## The spoken style, and pictures' alt text

spoken-row = Tentativo { $turn }: { $word }. { $marks }
spoken-row-by = Tentativo { $turn }, di { $member }: { $word }. { $marks }
spoken-row-counts = Tentativo { $turn }: { $correct } al posto giusto, { $present } in un altro posto.
spoken-word-found = Parola { $word }: indovinata al tentativo { $turn }.
spoken-word-open = Parola { $word }: non indovinata.
spoken-none = Nessuna di queste lettere è nella parola.
spoken-ruled-out = Escluse: { $letters }.
spoken-untried = Da provare: { $letters }.
spoken-win = Tutte le lettere sono al posto giusto.
spoken-each-copy = ogni { $letter }
spoken-one-copy =
    { $copy ->
        [1] la prima { $letter }
        [2] la seconda { $letter }
        [3] la terza { $letter }
        [4] la quarta { $letter }
        [5] la quinta { $letter }
        [6] la sesta { $letter }
        [7] la settima { $letter }
       *[8] l'ottava { $letter }
    }
spoken-correct =
    { $count ->
        [one] { $letters } è al posto giusto.
       *[other] { $letters } sono al posto giusto.
    }
spoken-present =
    { $count ->
        [one] { $letters } va in un altro posto.
       *[other] { $letters } vanno in un altro posto.
    }
spoken-spare =
    { $count ->
        [one] { $letters } è di troppo.
       *[other] { $letters } sono di troppo.
    }
spoken-absent =
    { $count ->
        [one] { $letters } non è nella parola.
       *[other] { $letters } non sono nella parola.
    }

## Shares and challenges

share-heading = { $member } ha giocato il Wordle in solitario ({ short-date }): { $score }
share-heading-several = { $member } ha giocato il { $game } ({ short-date }): { $score }
share-on-card = La tua griglia è sulla scheda del giorno in { $channel }, senza lettere.
share-done = Griglia condivisa, senza lettere.
share-no-permission = Non ho il permesso di pubblicare in questo canale. Se il messaggio non c'è, premi di nuovo Condividi o copia questo:
share-unconfirmed = Discord non ha confermato il messaggio. Se non c'è, premi di nuovo Condividi o copia questo:
challenge-set = La tua sfida è pronta. Ora si può iniziare a indovinare.
challenge-not-posted = La tua sfida è pronta, ma non ho potuto pubblicarla qui. Di' al gruppo di usare `/wordle board`
challenge-running = Qui c'è già una sfida in corso, quindi la tua non è stata creata.
challenge-needs-company = Per una sfida serve qualcuno che indovini: lanciala in un server.

## Races

race-title = Gara
race-duel = Duello
race-tournament = Torneo
race-rounds =
    { $rounds ->
        [one] { $rounds } parola
       *[other] { $rounds } parole
    }
race-opens = Si apre { $when }. A quel punto premi Partecipa.
# A menu's choice. $wait is `race-minutes` or `race-hours`.
race-opens-in = Si apre tra { $wait }
race-letters = { $letters } lettere
race-boards =
    { $boards ->
        [one] { $boards } griglia
       *[other] { $boards } griglie
    }
race-several = Contano i tentativi che servono per indovinare tutte le parole.
race-open = Avviata da { $member }. Può partecipare chiunque.
race-running = Vince chi usa meno tentativi e, a parità, chi impiega meno tempo da quando entra. Finisce { $when }.
race-running-rounds = Vince chi usa meno tentativi in totale e, a parità, chi impiega meno tempo. Una parola persa o non giocata conta come { $unsolved }. Finisce { $when }.
race-all-finished = Hanno finito tutti, quindi { $member } può già terminarla.
race-needs-presses = Premi Partecipa per aggiornare questa scheda.
race-over = La gara è finita. La parola era **{ $word }**.
race-over-rounds = La gara è finita. Le parole erano { $words }.
race-ended = 🏁 La gara avviata da { $member } è finita alle ore { $time }.
race-on-word = { $member } è alla parola { $word }
race-nobody = Non ha partecipato nessuno.
race-never-played = { $member } non ha giocato.
race-players =
    { $players ->
        [one] { $players } partecipante
       *[other] { $players } partecipanti
    }
race-intro = Stessa parola per tutti, con una griglia privata a testa. Vince chi usa meno tentativi e, a parità, chi impiega meno tempo. La scheda della gara viene pubblicata in questo canale.
race-intro-rounds = Con più parole diventa un torneo, che ognuno gioca al proprio ritmo.
race-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minuti
    }
race-hours =
    { $hours ->
        [one] { $hours } ora
       *[other] { $hours } ore
    }
race-unfinished = { $member } non ha finito
race-playing =
    { $guesses ->
        [0] { $member } è in gara
        [one] { $member } sta giocando: { $guesses } tentativo usato su { $limit }
       *[other] { $member } sta giocando: { $guesses } tentativi usati su { $limit }
    }

## Refusals

refusal-wrong-length = Il tentativo deve avere { $length } lettere.
refusal-not-letters = Il tentativo può contenere solo lettere dell'alfabeto.
refusal-other-letters = Il tentativo può contenere solo lettere dell'alfabeto di questa partita. Lingua: { $language }.
refusal-not-in-dictionary = Questa parola non è nel dizionario.
refusal-hard-position = Regole difficili: la lettera numero { $position } deve essere { $letter }.
refusal-hard-count =
    { $times ->
        [1] Regole difficili: il tentativo deve contenere la lettera { $letter }.
       *[other] Regole difficili: il tentativo deve contenere { $times } volte la lettera { $letter }.
    }
refusal-slur = Questa parola non è ammessa. Scegline un'altra.
refusal-obscene = Il filtro del server non ammette questa parola. Scegline un'altra.
refusal-obscene-direct = Il filtro di questa conversazione non ammette questa parola. Scegline un'altra.
refusal-word-blocked = Questa parola è bloccata nel server. Scegline un'altra.
refusal-word-blocked-direct = Questa parola è bloccata in questa conversazione. Scegline un'altra.
refusal-obscene-clue = Il suggerimento contiene una parola che questo server non ammette. Riformulalo.
refusal-barred = Un admin ti ha tolto la possibilità di giocare in questo server.
refusal-out-of-turns =
    { $limit ->
        [one] Hai già usato il tuo tentativo in questa partita del giorno: ora tocca al resto del gruppo. Intanto prova `/wordle solo`
       *[other] Hai già usato i tuoi { $limit } tentativi in questa partita del giorno: ora tocca al resto del gruppo. Intanto prova `/wordle solo`
    }
refusal-which-game = Hai una partita privata in corso. Dove vuoi giocare { $word }? Nella partita del canale i tentativi sono pubblici.
refusal-meant-private = Hai una partita privata in corso. Vuoi giocare lì { $word }?
refusal-which-daily = In quale delle tue partite del giorno vuoi giocare { $word }? La prossima volta indicalo con `boards`.
refusal-practice-fixed = Il tuo allenamento ha altre regole, un'altra lunghezza, un'altra lingua o un altro numero di griglie. Ometti queste opzioni per continuarlo, oppure ometti `word` per iniziarne uno nuovo.
refusal-solo-revealed = Quella che per te è la parola di oggi qui è già stata svelata, dal riepilogo o dall'archivio. La prossima arriva { $when }.
refusal-zone-abbreviation = Le abbreviazioni ignorano l'ora legale. Intendevi { $meant }?
refusal-bad-date = Scrivi la data come `today`, `yesterday` o `2027-01-31`.
refusal-no-season = Non trovo nessuna stagione da terminare che corrisponda.
refusal-season-clash = Un'altra stagione ({ $dates }) lo impedisce: le stagioni non possono sovrapporsi, e solo una può essere in corso. Ometti `start` per modificare quella in corso, o terminala con `end:True`. Per eliminare quella stagione per sempre, usa `end:True` con la data iniziale { $start }.
refusal-season-start-too-far = Una stagione deve iniziare al massimo un anno prima o dopo la data di oggi.
refusal-season-name-too-long = Il nome di una stagione può avere al massimo { $limit } caratteri.
refusal-team-name-too-long = Il nome di una squadra può avere al massimo { $limit } caratteri.
refusal-bad-teams = Scrivi da due a otto nomi diversi, separati da virgole: `Gufi, Volpi`. Per non avere squadre, scrivi `none`.
refusal-rude-name = Questo nome contiene una parola che qui non mostro.
refusal-team-gone = Quella squadra non fa parte di una stagione in corso. Guarda `/wordle season`
refusal-team-fixed = Hai già un punteggio con la tua squadra, quindi ci resti fino a fine stagione.
refusal-season-too-short = Con così pochi giorni la stagione sarebbe già finita. Per chiuderla ora, usa `end:True`.
refusal-daily-in-thread = La partita del giorno di questo canale è in { $thread }.
refusal-no-schedule = In quel canale non ci sono partite programmate.
refusal-schedule-needs-time = Indica quando iniziano le partite: `hour` per quella del giorno, `every` per i round, o entrambi.
refusal-too-many-schedules = Si possono programmare partite al massimo in { $limit } canali per server. Prima disattivale in uno con `off:True`.
refusal-nothing-to-void = Quel membro non ha risultati in quel gioco in quella data. Controlla `date` e `game`.
refusal-nothing-to-cancel = Qui non ci sono partite né gare in corso, e oggi non è stata persa nessuna partita del giorno.
refusal-bad-word = La parola deve avere da { $min } a { $max } lettere, e solo lettere.
refusal-slur-stays = Questa parola può essere un insulto discriminatorio e viene sempre rifiutata.
refusal-too-many-words = Questo server ha raggiunto il limite di { $limit } parole bloccate o consentite. Prima reimpostane una.
refusal-too-many-words-direct = Hai raggiunto il limite di { $limit } parole bloccate o consentite. Prima reimpostane una.
refusal-not-in-a-server = Serve un server, e questa è una conversazione diretta.
refusal-slur-in-clue = Il suggerimento contiene una parola che può essere un insulto discriminatorio, quindi non lo pubblico. Riformulalo.
refusal-already-guessed = Questa parola è già stata provata nella partita. Provane un'altra.
refusal-cooling-down = Questo server ha un tempo di attesa, per far giocare più persone. Puoi riprovare { $when }.
refusal-own-challenge = La sfida è tua, quindi tocca al resto del gruppo indovinare.
refusal-no-game = Qui non ci sono partite in corso. Gioca la parola di oggi in solitario, o avvia quella del canale con `/wordle start`
refusal-daily-set-aside = La partita del giorno è in pausa. Riprendila con `/wordle start`.
refusal-stale-board = Questo pulsante è di una partita finita. `/wordle board` e `/wordle solo` mostrano la più recente.
refusal-daily-is-fixed = La partita del giorno non accetta lunghezza né seed. Usa `mode:practice` per sceglierli.
refusal-daily-needs-one-board = La partita del giorno del canale ha una sola griglia. Per averne di più, usa `mode:practice` o gioca con `/wordle solo boards:2`
refusal-adversary-needs-one-board = L'avversario ti sfugge cambiando un'unica parola, quindi gioca su una sola griglia.
refusal-hard-needs-one-board = Le regole difficili richiedono una sola griglia: nessun tentativo potrebbe usare gli indizi di più parole insieme.
refusal-coach-needs-one-board = Il coach valuta solo le partite con una griglia: il tentativo migliore per una parola non è il migliore per più parole insieme.
refusal-too-few-words = L'elenco ha meno di { $boards } parole di quella lunghezza, e ne serve una diversa per ogni griglia.
refusal-archive-not-yet = Qui qualcuno può ancora giocare la parola di quel giorno. Entrerà in archivio { $when }.
refusal-archive-bad-date = Scrivi la data come { $example } o `yesterday`.
refusal-archive-future = Quel giorno non è ancora arrivato.
refusal-archive-too-old = L'archivio copre solo un anno: parte dal giorno { full-date }.
refusal-archive-played = Hai già giocato la parola di quel giorno.
refusal-archive-done = Hai già giocato tutte le parole dell'ultimo anno.
refusal-adversary-takes-no-seed = La modalità avversario non sceglie la parola in anticipo, quindi non accetta un seed.
refusal-no-words-of-length = Il mio elenco non ha parole di { $length } lettere. Scegli { $lengths }.
refusal-english-only = Le altre lunghezze ci sono solo in inglese. In { $language } le mie parole hanno cinque lettere.
refusal-coach-lacks-length = Il coach non ha parole di quella lunghezza in questa lingua, quindi non può valutare la partita.
refusal-daily-over =
    Qui la partita di oggi è finita. La prossima arriva { $when }.
    { $running ->
        [none] Intanto prova `/wordle start mode:practice`
        [practice] Puoi unirti all'allenamento in corso: `/wordle board`
        [adversarial] Puoi unirti alla partita in corso in modalità avversario: `/wordle board`
        [challenge] Puoi unirti alla sfida in corso: `/wordle board`
       *[other] Puoi unirti alla partita in corso: `/wordle board`
    }
refusal-channel-busy =
    { $kind ->
        [daily] Qui qualcuno sta giocando la partita del giorno. Unisciti o usa un altro canale.
        [practice] Qui qualcuno sta facendo un allenamento. Unisciti o usa un altro canale.
        [adversarial] Qui qualcuno sta giocando in modalità avversario. Unisciti o usa un altro canale.
        [challenge] Qui qualcuno sta giocando la sfida. Unisciti o usa un altro canale.
       *[other] Qui qualcuno sta già giocando. Unisciti o usa un altro canale.
    }
    Se nessuno fa tentativi, potrai subentrare { $when }.
refusal-cannot-give-up =
    { $kind ->
        [daily] Per abbandonare la partita del giorno serve il permesso Gestire i messaggi.
        [round] Per abbandonare un round programmato serve il permesso Gestire i messaggi.
       *[other] Può abbandonare questa partita solo chi l'ha avviata o chi ha il permesso Gestire i messaggi.
    }
refusal-bad-challenge-word = La parola segreta deve avere da { $min } a { $max } lettere, e solo lettere.
refusal-clue-too-long = Il suggerimento può avere al massimo { $limit } caratteri.
refusal-clue-holds-word = Il suggerimento contiene la parola segreta e la svelerebbe.
refusal-solo-over =
    { $kind ->
       *[solo] Hai finito il solitario di oggi.
        [double] Hai finito il Doppio di oggi.
        [quadruple] Hai finito il Quadruplo di oggi.
    } Il prossimo arriva { $when }.
refusal-solo-spent =
    { $kind ->
       *[solo] Hai giocato il solitario di oggi prima di eliminare i tuoi dati.
        [double] Hai giocato il Doppio di oggi prima di eliminare i tuoi dati.
        [quadruple] Hai giocato il Quadruplo di oggi prima di eliminare i tuoi dati.
    } Il prossimo arriva { $when }.
refusal-solo-rules-fixed = Il tuo primo tentativo ha fissato le regole di questa partita: { rules-name }. Ometti `rules` per continuare.
refusal-already-shared = Hai già condiviso questa partita.
refusal-nothing-to-analyze = Qui non c'è ancora una partita conclusa da analizzare. Riprova quando la tua è finita.
refusal-race-needs-company = Ti serve qualcuno con cui gareggiare. Usa il comando in un server o in un messaggio diretto con un'altra persona, non contro di te o contro un bot.
refusal-race-gone = Quella gara, o una delle persone in duello, è stata eliminata. Avviane un'altra con `/wordle race`
refusal-race-full = Questa gara è al completo: accetta { $limit } partecipanti.
refusal-race-not-open = Questa gara si apre { $when }. A quel punto premi Partecipa.
refusal-race-spent = Hai giocato questa gara prima di eliminare i tuoi dati.
refusal-race-finished = Per te quella gara è finita. I risultati sono sulla sua scheda.
refusal-race-sealed = Il coach è disponibile solo a gara finita. Riprova dopo.
refusal-not-your-duel = Questo duello è tra altre due persone. Avviane uno tuo con `/wordle race`
refusal-not-your-race = Solo chi ha avviato questa gara, o chi ha il permesso Gestire i messaggi, può terminarla in anticipo.
refusal-still-racing =
    { $racers ->
        [one] { $racers } partecipante non ha finito, quindi la gara continua. Chi ha il permesso Gestire i messaggi può terminarla.
       *[other] { $racers } partecipanti non hanno finito, quindi la gara continua. Chi ha il permesso Gestire i messaggi può terminarla.
    }
refusal-nobody-manages = I comandi di amministrazione sono per i server. In questa conversazione nessuno è admin.
refusal-needs-manage-server = Serve il permesso Gestire il server.
refusal-unknown-zone = Non conosco questo fuso orario. Scegline uno dall'elenco, come `Europe/Paris`.
refusal-bad-replay = Scrivi fino a sei tentativi e poi la soluzione, tutti della stessa lunghezza, come `stain light edict`. Se hai vinto, l'ultimo tentativo è la soluzione.
refusal-replay-repeats = Una parola compare due volte. Se hai vinto, scrivi la soluzione una volta sola, come ultimo tentativo.
refusal-unknown-name = Non ho risultati con questo nome. Scegline uno dall'elenco.
refusal-name-not-linked = Questo nome non è collegato a nessuno. Per collegarlo, indica anche `member`.
refusal-member-excluded = Quel membro ha disattivato il monitoraggio o è escluso, oppure questi suoi risultati sono stati eliminati.
refusal-not-tracked = Quel canale non è monitorato.
refusal-coach-busy = Il coach è impegnato con altre partite. Riprova tra un minuto.
refusal-coach-timeout = Il coach non ha fatto in tempo ad analizzare questa partita. Riprova tra un minuto.
refusal-coach-failed = Il coach non è riuscito a finire l'analisi. Riprova.
refusal-takes-no-options = Questo comando non accetta opzioni.
refusal-unknown-option = Questo comando accetta solo { $options }.
refusal-option-missing = Questo comando richiede { $option }.
refusal-option-not-boolean = { $option } deve essere true o false.
refusal-option-out-of-range = { $option } deve essere un numero intero da { NUMBER($min, useGrouping: 0) } a { NUMBER($max, useGrouping: 0) }.
refusal-option-not-a-choice = { $option } deve essere { $choices }.

## When something goes wrong

apology = Scusa, ho avuto un problema. Riprova tra poco.
needs-bot = Funziona solo in un server che mi ha aggiunto. Chi gestisce il server può aggiungermi con { $link }
apology-outcome-unknown = Scusa, ho perso la connessione al database e non so se l'azione è andata a buon fine. Se era un tentativo, controlla la griglia prima di ripeterlo.
already-handled = Me ne sono già occupato. Se era un tentativo, controlla la griglia.
unknown-command = Non conosco questo comando o pulsante. `/wordle help` elenca cosa so fare.
busy = Sto ricevendo troppi comandi e non ho eseguito il tuo. Riprova tra poco.
slow-down = Rallenta un po': accetto { $rate } comandi al secondo da ogni membro. Questo non è stato contato.
trial-message = Chi mi ospita sta controllando cosa posso fare qui. Questo messaggio sparirà tra un attimo.
reply-refused = Scusa, Discord ha rifiutato la mia risposta, forse per via di AutoMod o di un permesso mancante. Se hai fatto un tentativo, vale comunque.
reply-rejected = Scusa, Discord non ha accettato la mia risposta. È colpa mia, e la causa è nel log di chi mi ospita. Per fare un tentativo senza modulo, usa `/wordle guess` o `/wordle solo`
reply-plain = Discord non ha accettato i pulsanti di questo messaggio. I comandi funzionano comunque.
reply-needs-attach = Non ho potuto inviare il file. Dammi qui il permesso Allegare file, o chiedimelo di nuovo in un canale in cui ce l'ho.
reply-upload-failed = Scusa, l'invio del file o dell'immagine a Discord non è riuscito. Se hai fatto un tentativo, vale comunque. Chiedimelo di nuovo.

## The coach

analysis-title = Analisi
analysis-game-skill = Abilità { $skill }
analysis-game-luck = Fortuna { $luck }
analysis-picture-guesses = Tentativi
analysis-picture-skill = Abilità
analysis-picture-luck = Fortuna
story-opener =
    { $choice ->
        [best] L'apertura migliore
        [strong] Ottima apertura
        [fair] Apertura discreta
       *[weak] Apertura debole
    }
story-choice =
    { $choice ->
        [forced] Mossa obbligata
        [best] La scelta migliore
        [strong] Ottima scelta
        [fair] Scelta discreta
       *[weak] Scelta debole
    }
story-tells-apart = { $word } avrebbe sciolto il dubbio tra le { $words } parole possibili.
story-leaves-fewer = Con { $word } di solito restano meno parole (-{ $percent }%).
story-might-win = Non poteva essere la soluzione, mentre { $word } sì.
story-quicker = Con { $word } di solito si finisce prima.
story-rare = Per fare molto meglio serve una parola rara, come { $word }.
story-forced = Era l'unica parola rimasta.
story-found = Era la soluzione, tra { $before } possibili.
story-only-one = A quel punto solo { $word } rispettava gli indizi.
story-nothing = L'indizio non ha escluso nulla.
story-narrowed = L'indizio ha lasciato { $after } parole su { $before }.
story-left-one = Su { $before } parole, l'indizio ha lasciato solo { $word }.
story-toss-lost = Era questa parola o { $word }.
story-luck =
    { $luck ->
        [lucky] È andata bene.
        [unlucky] È andata male.
       *[even] Fortuna nella media.
    }
story-coach = Il coach la trova in { $guesses }
story-coach-beaten = Hai battuto il coach, che la trova in { $guesses }
story-first = Qui nessun altro ha ancora finito questa parola.
story-server =
    { $players ->
        [one] Finora qui { $players } persona ha una media di { $mean } tentativi (una sconfitta vale 7).
       *[other] Finora qui { $players } persone hanno una media di { $mean } tentativi (una sconfitta vale 7).
    }
story-place = Sei al n. { NUMBER($place, useGrouping: 0) }.
story-place-tied = Sei al n. { NUMBER($place, useGrouping: 0) }, a pari merito.
story-difficulty =
    { $level ->
        [easy] Parola facile:
        [hard] Parola difficile:
       *[ordinary] Parola di media difficoltà:
    } a un giocatore occasionale servono { $mean } tentativi, contro i soliti { $usual }.
story-key-skill = L'abilità valuta ogni tentativo dopo l'apertura, prima di vederne l'indizio.
story-key-luck = La fortuna dipende dagli indizi, e 50 è la media.
analysis-skill = abilità { $skill }
analysis-luck = fortuna { $luck }
analysis-solved =
    { $before ->
        [one] { $before } parola → risolto
       *[other] { $before } parole → risolto
    }
analysis-narrowed =
    { $before ->
        [one] { $before } parola → { $after }
       *[other] { $before } parole → { $after }
    }
analysis-narrowed-to = { analysis-narrowed }: { $words }
analysis-basis =
    { $basis ->
        [proven] dimostrato
       *[estimated] stimato
    }
analysis-best-move = Previsione: { $expected }, la mossa migliore ({ analysis-basis })
analysis-better-move = Previsione: { $expected }; la migliore è { $best } con { $bestExpected } ({ analysis-basis })
analysis-key = Previsione: la media dei tentativi per finire, compreso quello. Abilità e fortuna vanno da 0 a 99. La mossa migliore può essere una parola rara.
verdict-no-guess = La partita è finita prima del primo tentativo.
verdict-summary =
    { $result ->
        [solved] Risolto in
       *[unsolved] Non risolto dopo
    } { $guesses ->
        [one] { $guesses } tentativo
       *[other] { $guesses } tentativi
    }, { $play ->
        [best] giocando in modo impeccabile
        [best-later] giocando in modo impeccabile dopo l'apertura
        [strong] giocando molto bene
        [strong-later] giocando molto bene dopo l'apertura
        [fair] giocando discretamente
       *[weak] giocando maluccio
    } { $luck ->
        [adversary] contro un avversario
        [unneeded] e senza bisogno di fortuna
        [good] e con un po' di fortuna
        [bad] e con un po' di sfortuna
        [mixed] e con fortuna alterna
       *[average] e senza particolare fortuna né sfortuna
    }
verdict = { verdict-summary }.
verdict-luck-only =
    { $result ->
        [solved] Risolto in
       *[unsolved] Non risolto dopo
    } { $guesses ->
        [one] { $guesses } tentativo
       *[other] { $guesses } tentativi
    }, { $luck ->
        [adversary] contro un avversario
        [unneeded] senza bisogno di fortuna
        [good] con un po' di fortuna
        [bad] con un po' di sfortuna
        [mixed] con fortuna alterna
       *[average] senza particolare fortuna né sfortuna
    }.
verdict-with-lesson =
    { $basis ->
        [proven] { verdict-summary }; al turno { $turn }, { $best } avrebbe fatto risparmiare in media { $saving } tentativi.
       *[estimated] { verdict-summary }; al turno { $turn }, { $best } avrebbe fatto risparmiare in media circa { $saving } tentativi.
    }

## Streaks, stats and the leaderboard

streaks-unlisted =
    { $members ->
        [one] e { $members } altro membro
       *[other] e altri { $members } membri
    }
streak-freezes = 🧊 { $freezes }
streak-unbroken = { NUMBER($unbroken, useGrouping: 0) } senza salvaserie
stats-heading = Statistiche di { $member }
stats-everywhere =
    { $places ->
        [one] I tuoi totali in { $places } server o conversazione
       *[other] I tuoi totali in { $places } server e conversazioni
    }
stats-everywhere-own = Puoi vedere i totali di tutti i server solo per te. Ometti `member`.
stats-firsts = primi posti: { $races }
stats-streak = Serie: { streak-figures }
stats-none = **{ $title }**: ancora nessuna partita conclusa.
stats-form =
    { $games ->
        [one] In { $games } partita recente in solitario: { $figures }
       *[other] In { $games } partite recenti in solitario: { $figures }
    }
stats-opener = La tua apertura preferita è { $word }, in { $games } di queste. In media costa { $cost } tentativi in più della migliore.
stats-opener-best = La tua apertura preferita è { $word }, in { $games } di queste. È tra le migliori.
stats-being-rated =
    { $games ->
        [one] Il coach sta valutando abilità e fortuna di { $games } partita. Ricontrolla tra poco.
       *[other] Il coach sta valutando abilità e fortuna di { $games } partite. Ricontrolla tra poco.
    }
stats-played =
    { $games ->
        [one] { NUMBER($games, useGrouping: 0) } partita
       *[other] { NUMBER($games, useGrouping: 0) } partite
    }
stats-won = { $percent }% di vittorie
stats-mean = media: { $mean }
stats-mean-win = media nelle vittorie: { $mean }
stats-spoken-wins = Vittorie: { $list }.
stats-best = record: { $score }
stats-spoken-win =
    { $games ->
        [one] { $games } partita
       *[other] { $games } partite
    } con { $score }
stats-spoken-calendar = Giorni vinti: { $won } degli ultimi { $days }.
stats-calendar = **Ultime settimane**, da lunedì a domenica
stats-calendar-key = ✅ vinta · ❌ persa · 💔 serie interrotta
stats-calendar-key-frozen = 🧊 salvaserie usato
stats-frozen = Giorni coperti da un salvaserie: { $dates }.
stats-picture-wordle = Wordle
stats-picture-streak = Serie
stats-picture-won = Vittorie
stats-picture-played = Partite
stats-picture-percent = { $percent }%
stats-picture-best = serie record: { $best }
stats-picture-scores = Punteggi
stats-picture-trend =
    { $games ->
        [one] Ultima partita
       *[other] Ultime { $games } partite
    }
stats-picture-calendar = Ultime settimane, lun–dom
stats-picture-day =
    { $result ->
        [won] vinta
        [lost] persa
        [frozen] salvaserie
       *[broke-streak] fine serie
    }
stats-spoken-trend = Le ultime partite, dalla meno recente: { $scores }.
stats-breaks = Giorni in cui si è interrotta una serie: { $dates }.
leaderboard-title = Classifica
leaderboard-period =
    { $period ->
        [today] oggi
       *[week] questa settimana
        [last-week] settimana scorsa
        [month] questo mese
        [last-month] mese scorso
        [all] di sempre
    }
leaderboard-until = fino al giorno { $to }
leaderboard-page = pagina { $page } di { $pages }
leaderboard-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
leaderboard-channel-wins =
    { $wins ->
        [one] { $wins } vittoria nei canali
       *[other] { $wins } vittorie nei canali
    }
leaderboard-own = { $member }, sei in posizione { NUMBER($rank, useGrouping: 0) } su { NUMBER($total, useGrouping: 0) }, con { leaderboard-points }.
leaderboard-own-skill = { $member }, sei in posizione { NUMBER($rank, useGrouping: 0) } su { NUMBER($total, useGrouping: 0) }, con abilità { $skill }.
leaderboard-own-average = { $member }, sei in posizione { NUMBER($rank, useGrouping: 0) } su { NUMBER($total, useGrouping: 0) }, con una media di { $mean }.
leaderboard-unranked = { $member }, non sei ancora in classifica. Gioca con `/wordle solo`
leaderboard-unranked-several = { $member }, non sei ancora in classifica. Gioca con { $command }
leaderboard-unranked-outside = { $member }, non sei ancora in classifica. Aggiungi i tuoi risultati con `/wordle record`
leaderboard-unranked-together = { $member }, non sei ancora in classifica. Fai un tentativo nella partita del giorno di un canale: `/wordle start`
leaderboard-unranked-skill = { $member }, non sei ancora in classifica. Serve un puzzle giocato anche da un altro membro.
leaderboard-unranked-average = { $member }, non sei ancora in classifica. Devi giocare almeno un quinto dei giorni di chi ha giocato di più.
leaderboard-by-skill = per abilità
leaderboard-by-average = per media
leaderboard-scoring = Una vittoria vale da { $most } punti (al primo tentativo) a { $least } (al sesto); una sconfitta o un giorno saltato vale 0.
leaderboard-scoring-main = { leaderboard-scoring } Ogni giorno conta una volta, con il migliore tra il tuo solitario e il Wordle del NYT.
leaderboard-scoring-other = Una vittoria vale 1 punto, più 1 per ogni membro che batti quel giorno.
leaderboard-scoring-together = Nella partita del giorno di un canale o in un round programmato, un tentativo vale 1 punto per ogni lettera che trova per primo, e 1 per ognuna che mette per primo al posto giusto. Se la partita è vinta, chiunque abbia fatto un tentativo ne riceve { $win }.
leaderboard-scoring-skill = L'abilità indica quante volte su 100 batti altri membri sullo stesso puzzle. Un pareggio vale metà e si parte con { $handicap } sconfitte, così una partita fortunata non basta per il primo posto.
leaderboard-scoring-average = La media è il tuo punteggio medio nei giorni in cui hai giocato. Per entrare in classifica devi giocare almeno un quinto dei giorni di chi ha giocato di più.
leaderboard-scoring-loss = Una sconfitta conta come { $loss }.
versus-heading = { $member } contro { $rival }
versus-record =
    { $wins ->
        [one] { $wins } vittoria
       *[other] { $wins } vittorie
    } · { $draws ->
        [one] { $draws } pareggio
       *[other] { $draws } pareggi
    } · { $losses ->
        [one] { $losses } sconfitta
       *[other] { $losses } sconfitte
    }
versus-latest =
    { $games ->
        [one] Ultima partita:
       *[other] Ultime { $games } partite, dalla meno recente:
    }
versus-outcome =
    { $outcome ->
       *[wins] vittoria
        [draws] pareggio
        [losses] sconfitta
    }
versus-run =
    { $games ->
        [one] { $member } ha vinto l'ultima partita.
       *[other] { $member } ha vinto le ultime { $games } partite.
    }
versus-run-drawn =
    { $games ->
        [one] L'ultima partita è finita in parità.
       *[other] Le ultime { $games } partite sono finite in parità.
    }
versus-none = Non avete ancora giocato lo stesso puzzle. Prova `/wordle solo` o aggiungi risultati con `/wordle record`
versus-self = Non puoi confrontarti con te: scegli un'altra persona.

## Records and the year in review. A record's title stands above its holder and figure.

records-none = Non ci sono ancora record. Si parte con la prima vittoria.
records-streak = 🔥 Serie più lunga
records-week = 📅 Settimana migliore
records-month = 🗓️ Mese migliore
records-crowns = 👑 Più corone, per il miglior punteggio del giorno
records-twos = ⚡ Più vittorie entro due tentativi
records-hardest = 🧗 Giorno più difficile
records-easiest = 🍰 Giorno più facile
records-champions = 🏆 Albo d'oro
records-seasons = ⛳ Albo d'oro delle stagioni
records-days =
    { $days ->
        [one] { NUMBER($days, useGrouping: 0) } giorno
       *[other] { NUMBER($days, useGrouping: 0) } giorni
    }
records-shared =
    { $count ->
        [one] a pari merito con { $count } altro membro
       *[other] a pari merito con altri { $count } membri
    }
records-week-to = settimana conclusa il giorno { $date }
records-in-month = { DATETIME($date, month: "long", year: "numeric") }
year-title = Il { $year } su Wordle
year-none = Nessuna partita in quell'anno.
year-wins =
    { $wins ->
        [one] { NUMBER($wins, useGrouping: 0) } vittoria
       *[other] { NUMBER($wins, useGrouping: 0) } vittorie
    }
year-streak = Serie migliore
year-best-month = Mese migliore
year-rival = Testa a testa
year-calendar = Giorni vinti per mese
year-month = { DATETIME($date, month: "short") }
year-month-long = { DATETIME($date, month: "long") }
year-picture-mean = Media
year-picture-day =
    { $day ->
        [quick] in 3 o meno
       *[won] vinta
        [lost] persa
    }

## Badges. A name has at most 20 characters, and need not be translated word for word. `about` says how it is earned.

badges-count = { $earned } su { $all }
badges-next = **Prossimi obiettivi**
badges-earned = **Ottenuti**
badges-rest = Ancora da ottenere: { $badges }
badges-note = Contano i punteggi del solitario e del Wordle del NYT, non quelli delle partite nei canali.
badge-new = Nuovo badge: { $badge } · { $about }
badge-first-win = Prima vittoria
    .about = Vinci un gioco quotidiano qualsiasi
badge-streak-3 = Riscaldamento
    .about = Mantieni una serie per 3 giorni
badge-in-three = Buona la terza
    .about = Vinci un Wordle entro tre tentativi
badge-hard-win = Il gioco si fa duro
    .about = Vinci un Wordle con le regole difficili
badge-streak-7 = Sette su sette
    .about = Mantieni una serie per 7 giorni
badge-all-wordles = En plein
    .about = Vinci il solitario, il Wordle del NYT e quello del canale nello stesso giorno
badge-five-games = Di tutto un po'
    .about = Vinci cinque giochi quotidiani diversi
badge-two-languages = Bilingue
    .about = Vinci giochi di parole in due lingue
badge-steady = Mano ferma
    .about = Vinci un Wordle entro quattro tentativi, per 7 giorni di fila
badge-hard-three = Diamante
    .about = Vinci un Wordle entro tre tentativi con le regole difficili
badge-hat-trick = Tripletta
    .about = Vinci un Wordle entro tre tentativi, per 3 giorni di fila
badge-hard-week = Alpinista
    .about = Vinci un Wordle con le regole difficili, per 7 giorni di fila
badge-other-week = Missione secondaria
    .about = Vinci un gioco quotidiano diverso da Wordle, per 7 giorni di fila
badge-connections = Gli agganci giusti
    .about = Risolvi Connections senza errori
badge-strands = Matassa sbrogliata
    .about = Risolvi Strands senza aiuti
badge-mini = Velocista
    .about = Risolvi il Mini in meno di un minuto
badge-streak-30 = Luna piena
    .about = Mantieni una serie per 30 giorni
badge-in-two = Occhio d'aquila
    .about = Vinci un Wordle entro due tentativi
badge-last-guess = Per un pelo
    .about = Vinci un Wordle al sesto tentativo
badge-bounce-back = Riscatto
    .about = Vinci un Wordle entro tre tentativi il giorno dopo una sconfitta
badge-second-wind = Di nuovo in sella
    .about = Arriva a una serie di 14 giorni dopo averne persa una di almeno 7
badge-streak-100 = Quota cento
    .about = Mantieni una serie per 100 giorni
badge-golden-week = Settimana d'oro
    .about = Vinci un Wordle entro tre tentativi, per 7 giorni di fila
badge-streak-365 = Intorno al sole
    .about = Mantieni una serie per 365 giorni
badge-in-one = Al primo colpo
    .about = Vinci un Wordle al primo tentativo

## Results played elsewhere

record-nothing = Non ho trovato nessun risultato. Incolla tutto il testo del pulsante Condividi del gioco. So leggere { $games }.
record-nothing-in-message = Non ho trovato risultati in quel messaggio. So leggere i risultati condivisi di { $games }, e i riepiloghi dell'app ufficiale di Wordle.
record-recorded = Registrato: { $result }
record-changed = ✏️ Modificato: { $result }. Prima era stato incollato un risultato peggiore, quindi il riepilogo lo segnala.
record-known = Già registrato: { $result }
record-outranked = Ho tenuto un risultato più recente o ufficiale: { $result }
record-waiting = Non ho potuto abbinare alcuni nomi ai membri. Un admin può farlo con `/wordle-admin link`
record-more = e ancora { $count }
record-skipped = Non registrato: { skip-reason }.
record-unread = Non registrato: ho visto **{ $game }**, ma non ho potuto leggerlo. Leggo solo il suo puzzle quotidiano principale, in lingua originale e così come lo dà il pulsante Condividi.
record-opted-out = Per far registrare di nuovo i tuoi, usa `/wordle preferences tracking:True`
skip-reason =
    { $reason ->
        [archive] giocato nell'archivio
        [too-late] pubblicato più di tre giorni dopo l'uscita del puzzle
        [not-out-yet] di un puzzle non ancora uscito
        [grid-contradicts] la griglia non corrisponde al punteggio
        [impossible] un punteggio o un numero che il gioco non prevede
        [opted-out] il membro ha disattivato il monitoraggio
        [barred] il membro qui è escluso
        [repeated] non indica il puzzle e ripete un risultato che ho già
        [voided] un admin lo ha invalidato
        [deleted] nel frattempo i dati del membro sono stati eliminati
        [unnamed] l'esportazione non dice chi ha giocato
        [own-game] una partita di questo stesso bot
        [unknown-game] un gioco che non conosco
        [no-player] nessun membro e nessun nome
        [bad-date] una data che non so leggere, o precedente alla nascita del gioco
       *[bad-score] un punteggio che non so leggere, o che il gioco non prevede
    }
tally = Registrati: { $recorded }. Già noti: { $known }. Ignorati: { $skipped }.
tally-total = Registrati: { $total } in tutto, tra canali, file e testi incollati. Nuovi in questa lettura: { $recorded }. Ignorati: { $skipped }.
tally-skipped =
    { $count ->
        [one] { $count } ignorato
       *[other] { $count } ignorati
    }: { skip-reason }
tally-skipped-from-line = { tally-skipped } (primo caso alla riga { NUMBER($line, useGrouping: 0) })
tally-waiting = Questi nomi non corrispondono ancora a nessun membro: { $names }. Collegali con `/wordle-admin link`
tally-more-names =
    { $count ->
        [one] { $count } altro
       *[other] altri { $count }
    }
import-reading = Lettura del file: { $percent }%
import-done = File importato.
import-stopped = Tutto ciò che precede è registrato, e importarlo di nuovo non crea problemi.
import-foreign = Scarico file solo da Discord. Allega il file al comando.
import-unreachable = Non ho potuto scaricare tutto il file. Invialo di nuovo.
file-empty = Il file è vuoto.
file-too-large = Il file supera { $gigabytes } GiB. Esporta il canale in più parti.
file-wrong-format =
    { $found ->
        [html] Questa è una pagina web. Esporta di nuovo il canale in JSON.
        [text] Questa è un'esportazione in testo semplice. Esporta di nuovo il canale in JSON.
        [spreadsheet] Questo è un foglio di calcolo. Salvalo come CSV UTF-8.
        [zip] Questo è un archivio compresso. Estrailo e importa i file che contiene.
       *[other] Questo non è un JSON o CSV di DiscordChatExporter, né un CSV di questo bot.
    }
file-place =
    { $place ->
        [line] Riga { NUMBER($number, useGrouping: 0) }
       *[message] Messaggio { $number }
    }
file-missing-column = { file-place }: nell'intestazione manca la colonna { $value }.
file-damaged = { file-place }: qui il file è danneggiato. Esportalo di nuovo.
file-cut-short = { file-place }: qui il file si interrompe. Esportalo o copialo di nuovo.
file-record-too-large = { file-place }: questa voce è troppo grande, quindi il file è probabilmente danneggiato.
file-bad-field = { file-place }: { $value } manca o non è come lo scrive DiscordChatExporter.
file-bad-date = { file-place }: non riesco a leggere questa data, forse è in una lingua o in un calendario che non conosco. Esporta di nuovo il canale in JSON.
file-rounded-id = { file-place }: un foglio di calcolo ha arrotondato l'ID di { $value }. Importa il file così come è stato esportato.
file-not-unicode = { file-place }: un nome è illeggibile. Salva il file come CSV UTF-8.
file-ambiguous-dates = { file-place }: non si capisce quale parte di { $value } sia il mese. Esporta di nuovo il canale in JSON, o scrivi le date come `2027-01-31`.
file-mixed-dates = { file-place }: { $value } ha giorno e mese in un ordine diverso dalle date precedenti. Scrivi le date come `2027-01-31`.
export-done = Ecco tutti i risultati di questo server.
export-done-direct = Ecco tutti i risultati di questa conversazione.
export-too-large = I risultati sono troppo pesanti per Discord. Chiedi a chi mi ospita di eseguire `wordle-bot export --server { $server }`
link-done =
    { $results ->
        [one] Ho collegato { $name } a { $member }, con { $results } risultato.
       *[other] Ho collegato { $name } a { $member }, con { $results } risultati.
    }
link-undone = Il nome { $name } non è più collegato e i suoi risultati tornano in sospeso.
link-undone-matched = Il nome { $name } non è più collegato. I suoi risultati vanno a { $member }, l'unico membro che si chiama così.
track-reading =
    { $messages ->
        [one] Sto leggendo { $channel }: finora { $messages } messaggio. Continuo anche se esci, e dopo un riavvio.
       *[other] Sto leggendo { $channel }: finora { $messages } messaggi. Continuo anche se esci, e dopo un riavvio.
    }
track-done = Ho letto tutto { $channel } e d'ora in poi ne registro i nuovi risultati.
track-off = Non leggo più { $channel }. Ciò che è registrato resta.
track-gone = Discord non trova quel canale, quindi non posso monitorarlo.
track-needs-server = Posso monitorare solo i canali di un server Discord che mi ha aggiunto. Qui usa `/wordle record`.
track-needs-content =
    Per leggere un canale mi serve l'intent **Message Content**. Chi mi ospita può attivarlo nella pagina Bot del portale sviluppatori di Discord e riavviarmi.
    Intanto, `/wordle-admin import` legge un canale esportato, `/wordle record` accetta risultati incollati e **App → Record result** legge un singolo messaggio.
typing-on = Durante una partita in { $channel }, un messaggio con una sola parola del dizionario, della lunghezza giusta, vale come tentativo. Se viene rifiutato riceve ⏳ (troppo presto), 🔁 (già provata) o 🚫.
typing-off = Le parole scritte in { $channel } tornano a essere normali messaggi.
typing-needs-content = Per vedere le parole scritte in chat mi serve l'intent **Message Content**. Chi mi ospita può attivarlo nella pagina Bot del portale sviluppatori di Discord e riavviarmi.
typing-needs-gateway = I tentativi in chat richiedono il gateway di Discord, ma io ricevo i comandi via HTTP. Usa il pulsante Indovina.
permission-send-messages = Inviare messaggi
permission-add-reactions = Aggiungere reazioni
permission-view-channel = Visualizzare il canale
permission-read-history = Leggere la cronologia dei messaggi
permission-connect = Collegarsi
permission-send-in-threads = Inviare messaggi nei thread

## The recap and reminders

recap-title = Riepilogo di Wordle
recap-solo-word = La parola del solitario era { $word }.
recap-solo-held = La parola del solitario è ancora in gioco in altri fusi orari. Apparirà qui { $when }.
recap-usual =
    { $verdict ->
        [harder] più difficile del solito ({ $usual })
        [easier] più facile del solito ({ $usual })
       *[ordinary] di solito { $usual }
    }
recap-streak = Serie del server: { records-days }
recap-streak-direct = Serie in questa conversazione: { records-days }
recap-in-app = Ancora nessun punteggio dall'app di Wordle: { $members }
recap-week = Questa settimana: { $places }
recap-changed = ✏️ Chi ha migliorato un risultato già incollato: { $members }
recap-year = 🎆 Il tuo { $year } su Wordle è pronto. Premi **{ button-year }**.
news-server-streak = 🎉 **{ NUMBER($days, useGrouping: 0) } giorni di fila** per questo server!
news-server-streak-direct = 🎉 **{ NUMBER($days, useGrouping: 0) } giorni di fila** in questa conversazione!
news-anniversary =
    { $years ->
        [one] 🎂 Qui si gioca a Wordle da **un anno intero**!
       *[other] 🎂 Qui si gioca a Wordle da **{ $years } anni**!
    }
news-longest-streak = 🏅 La serie più lunga mai vista qui: { $members }, { records-days } e non è finita.
news-best-week = 🏅 La miglior settimana mai vista qui: { $members }, con { leaderboard-points }.
news-best-month = 🏅 Il miglior mese mai visto qui: { $members }, con { leaderboard-points }.
news-hardest-day = 🧗 È stato il giorno più difficile mai visto qui.
news-easiest-day = 🍰 È stato il giorno più facile mai visto qui.
news-badge = Un badge raro per { $members }: { $badge } · { $about }
news-leader =
    { $span ->
       *[month] 📈 Cambio in vetta questo mese: { $members }
        [all] 📈 Cambio in vetta alla classifica di sempre: { $members }
    }
news-first-two = ⚡ Prima vittoria in due tentativi per { $members }!
yesterday-nobody = Ieri non ha giocato nessuno.
today-in-app = In gioco nell'app di Wordle: { $members }
day-changed = ✏️ modificato
recap-playing = Ancora in gioco: { $members }
recap-channel-wins = Chi ha vinto la partita del giorno in un canale: { $members }
recap-channel-losses = Chi ha giocato la partita del giorno in un canale: { $members }
today-title = Chi ha giocato
today-nobody = Non ha ancora giocato nessuno. Inizia tu!
today-others = Si è giocato anche a: { $games }
day-title = Risultati
recap-hard = { $member } (difficile)
recap-more-members =
    { $more ->
        [one] { $members } e { NUMBER($more, useGrouping: 0) } altro membro
       *[other] { $members } e altri { NUMBER($more, useGrouping: 0) } membri
    }
recap-channel-won =
    { $guesses ->
        [one] La parola di questo canale era **{ $word }**: indovinata in { $guesses } tentativo.
       *[other] La parola di questo canale era **{ $word }**: indovinata in { $guesses } tentativi.
    }
recap-channel-lost = La parola di questo canale era **{ $word }**: non indovinata.
recap-game =
    { $players ->
        [one] **{ $game }**: { $players } partecipante
       *[other] **{ $game }**: { $players } partecipanti
    }
recap-game-best = { recap-game }, miglior risultato di { $members } ({ $score })
crown-week =
    { $champions ->
        [one] 👑 **Vince la settimana** conclusa il giorno { short-date }: { $members }, con { leaderboard-points }.
       *[other] 👑 **Vincono la settimana** conclusa il giorno { short-date }: { $members }, con { leaderboard-points }.
    }
crown-month =
    { $champions ->
        [one] 🏆 **Vince il mese di { DATETIME($date, month: "long") }**: { $members }, con { leaderboard-points }.
       *[other] 🏆 **Vincono il mese di { DATETIME($date, month: "long") }**: { $members }, con { leaderboard-points }.
    }
crown-none = I risultati che valevano questa corona sono stati ritirati.
reminder = Se oggi non vinci, la tua serie di Wordle finisce { $when }.
reminder-stop = Disattiva questi promemoria con `/wordle preferences reminder:False`

## Seasons. $season is a season's name, and $team a team's. Any of them may have any gender or number.

season-title = Stagione
season-starts = inizia il giorno { $date }
season-day = giorno { $day } di { $days }
season-final = classifica finale
season-repeats = si ripete
season-today = oggi { $score }
season-teams = Squadre, per media dei membri
season-leading-team = squadra in testa: { $team }
season-scoring = È in testa il totale più basso. A fine giornata, una vittoria vale il suo punteggio, una sconfitta { $loss } e un giorno saltato { $missed }.
season-counts-wordles = Ogni giorno conta il migliore tra il tuo solitario e il Wordle del NYT. La partita del canale non conta.
season-empty = Non ha ancora giocato nessuno. Per partecipare basta giocare.
season-unplayed = Non ha giocato nessuno.
season-own = { $member }, sei in posizione { NUMBER($rank, useGrouping: 0) } su { NUMBER($players, useGrouping: 0) }. Ultimi giorni: { $card }
season-own-none = { $member }, entri in classifica appena giochi.
season-none = Non c'è ancora una stagione. Si conta come nel golf: ogni giorno si sommano i tuoi tentativi, e vince il totale più basso. Un admin può aprirne una con `/wordle-admin season`
season-joined = Sei nella squadra { $team }. Dopo il tuo primo punteggio non potrai più cambiarla.
season-opened = Stagione aperta: { $season }. Per partecipare basta giocare.
season-changed = Stagione aggiornata: { $season }
season-ended = Stagione terminata (contano i giorni già conclusi): { $season }
season-removed = Stagione eliminata: { $season }. Nessun risultato è stato eliminato.
season-team-names = Squadre: { $teams }. Per entrare in una squadra, apri la classifica con `/wordle season`
season-how-to-change = Usa di nuovo questo comando per modificarla, o con `end:True` per chiuderla.
season-posted-in = Se qualcuno gioca, la classifica finale uscirà in { $channel }, { $when }.

## Games that start themselves. The parts of a schedule's description are joined by dots.

schedule-in = Programma in { $channel }
schedule-daily = partita del giorno alle ore { NUMBER($hour, minimumIntegerDigits: 2) }:00
schedule-rounds =
    { $hours ->
        [1] un round ogni ora
       *[other] un round ogni { $hours } ore
    }
schedule-pings = menziona { $role }
schedule-threads = un thread al giorno
schedule-next = prossima partita { $when }
schedule-silent = sospeso dopo { $games } partite senza tentativi, finché un membro non ne avvia una lì
schedule-ended = Le partite programmate in { $channel } sono disattivate. Se ce n'è una in corso, continua.
schedule-none = Non ci sono partite programmate in nessun canale. Indica `hour` per la partita del giorno, `every` per i round, o entrambi.
schedule-day-opens = 🟩 **Wordle** · { short-date }
# A thread's name.
schedule-thread = Wordle · { short-date }
schedule-last-call = Se nessuno fa tentativi, smetto di avviare partite qui finché un membro non ne avvia una.
schedule-cannot-ping = Non puoi menzionare quel ruolo, quindi non posso farlo per te. Scegline uno che chiunque possa menzionare.
schedule-bot-cannot-ping = Discord non avviserà quel ruolo se lo menziono io. Consenti a chiunque di menzionarlo, o dammi il permesso di menzionare tutti i ruoli.
schedule-paused = È in pausa, perché Discord ha rifiutato il mio messaggio in { $channel }. Quando potrò pubblicare lì, usa `/wordle-admin schedule` per quel canale.
schedule-no-thread = Non ho potuto usare l'ultimo thread in { $channel }, quindi le partite di quel giorno sono nel canale stesso. Mi servono questi permessi: Creare thread pubblici e Inviare messaggi nei thread.

## Settings. Each has a message named after it, which gets its value under the same name.

settings-title = Impostazioni
setting-timezone = Fuso orario: `{ $timezone }`
setting-timezone-changing = Fuso orario: `{ $timezone }`; diventa `{ $next }` a mezzanotte ({ $when })
setting-language = Lingua: { $language }
setting-dictionary =
    { $dictionary ->
        [true] Dizionario: attivo
        [false] Dizionario: disattivato
       *[null] Dizionario: disattivato, salvo se richiesto all'avvio della partita
    }
setting-style = Stile: { style-name }
setting-cooldown =
    { $cooldown ->
        [0] Tempo di attesa: nessuno
        [one] Tempo di attesa: { $cooldown } secondo
       *[other] Tempo di attesa: { $cooldown } secondi
    }
setting-turns =
    { $turns ->
        [0] Turni: senza limite
       *[other] Turni: { $turns } per membro in ogni partita del giorno
    }
setting-rules =
    { $rules ->
       *[null] Regole: le sceglie chi avvia la partita del giorno
        [standard] Regole: standard
        [hard] Regole: difficile
        [simple] Regole: semplice
        [hidden-word] Regole: parola nascosta
    }
setting-filter =
    { $filter ->
        [true] Filtro: attivo
       *[false] Filtro: disattivato, ma gli insulti discriminatori sono sempre rifiutati
    }
setting-freezes =
    { $freezes ->
        [0] Salvaserie: nessuno
       *[other] Salvaserie: fino a { $freezes }
    }
setting-ranked =
    { $ranked ->
       *[both] Classifica: il migliore di ogni giorno tra solitario e Wordle del NYT
        [solo] Classifica: il Wordle in solitario
        [nyt] Classifica: il Wordle del NYT
    }
setting-tidy =
    { $tidy ->
        [true] Pulizia: attiva; resta solo l'ultima griglia di ogni partita
       *[false] Pulizia: disattivata; restano tutte le griglie
    }
setting-names =
    { $names ->
        [true] Nomi: nomi visualizzati
       *[false] Nomi: menzioni
    }
recap-live = Scheda live: attiva
recap-off = Riepilogo: disattivato
recap-on =
    { $hour ->
        [0] Riepilogo: in { $channel } alle ore 01:00, quando finisce l'ora di tolleranza
       *[other] Riepilogo: in { $channel } alle ore { NUMBER($hour, minimumIntegerDigits: 2) }:00
    }
recap-paused =
    { $reason ->
        [channel-gone] Riepilogo: in pausa in { $channel }, perché il canale è stato eliminato. Scegline un altro con `/wordle-admin recap`
        [no-permission] Riepilogo: in pausa in { $channel }, perché non ho il permesso di pubblicare lì. Dammi Visualizzare il canale e Inviare messaggi (in un thread, Inviare messaggi nei thread), poi usa `/wordle-admin recap`
        [not-text] Riepilogo: in pausa in { $channel }, perché il canale non accetta messaggi normali, come succede nei forum. Scegline un altro con `/wordle-admin recap`
        [verification] Riepilogo: in pausa in { $channel }, perché il livello di verifica del server mi impedisce di pubblicare. Dammi un ruolo o abbassa il livello, poi usa `/wordle-admin recap`
        [dms-closed] Riepilogo: in pausa in { $channel }, perché Discord non mi lascia scriverti. Consenti i messaggi diretti da un server che abbiamo in comune, poi usa `/wordle-admin recap`
       *[refused] Riepilogo: in pausa in { $channel }, perché Discord ha rifiutato il messaggio, forse per via di AutoMod o di un thread bloccato. Risolvi il problema, poi usa `/wordle-admin recap`
    }
recap-role = Ruolo di chi vince la settimana: { $role }
settings-tracked = Canali monitorati: { $channels }
settings-typing = Tentativi in chat: { $channels }

## What is switched on and not working. A cause follows its feature's name, or stands alone as a command's reply.

problems-title = Cosa non funziona
problem =
    { $feature ->
       *[recap] Riepilogo: { $cause }
        [schedule] Programma: { $cause }
        [card] Scheda live: { $cause }
        [tracking] Monitoraggio: { $cause }
        [typing] Tentativi in chat: { $cause }
        [role] Ruolo di chi vince la settimana: { $cause }
    }
cannot-post = Non posso ancora pubblicare in { $channel }. Mi servono questi permessi: { $permissions }.
cannot-read = Per leggere { $channel } mi servono questi permessi: { $permissions }. Sistema i permessi, poi usa `/wordle-admin track`
cannot-react = Per segnare con una reazione i messaggi in { $channel } mi servono questi permessi: { $permissions }.
channel-hidden = Non vedo { $channel }. Se è un thread privato, menzionami lì per aggiungermi. Altrimenti dammi lì il permesso Visualizzare il canale.
channel-locked = { $channel } è bloccato. Sbloccalo, o dammi il permesso Gestire i thread.
channel-gone = { $channel } è stato eliminato, quindi lì ho disattivato questa funzione.
channel-unknown = Discord non ha risposto, quindi non ho potuto controllare { $channel }. Riprova tra un minuto.
recap-still-blocked = È in pausa. { $cause } Poi usa `/wordle-admin recap`
recap-channel-gone = Il suo canale è stato eliminato. Scegline un altro con `/wordle-admin recap channel:`
card-waits = Riparte appena il riepilogo torna a funzionare.
card-dropped = Quella di oggi è stata eliminata, o Discord l'ha rifiutata. `/wordle-admin recap` la pubblica di nuovo.
content-lost = Discord non mi concede l'intent **Message Content**, quindi non posso leggere nessun canale. Chi mi ospita può ottenerlo nella pagina Bot del portale sviluppatori di Discord e riavviarmi. Poi recupererò ciò che è stato pubblicato nel frattempo.
role-gone = Il ruolo è stato eliminato. Scegline un altro, o @everyone per nessuno, con `/wordle-admin recap role:`
role-unsafe = Quel ruolo dà più permessi di quelli di un normale membro, quindi non lo assegno. Togligli { $permissions }, o scegline un altro.
role-managed = Quel ruolo appartiene a un'app o a un'integrazione, quindi nessuno può assegnarlo. Scegline un altro.
role-too-high = Quel ruolo non è sotto il mio, quindi Discord non mi permette di assegnarlo. In Impostazioni del server → Ruoli, trascina il mio ruolo sopra quello.
role-no-permission = Per passare il ruolo a chi vince mi serve il permesso Gestire i ruoli.
role-not-passed = L'ultima volta non ho potuto assegnarlo a chi ha vinto. `/wordle-admin recap` ci riprova.
role-needs-manage-roles = Per scegliere il ruolo di chi vince la settimana serve il permesso Gestire i ruoli.

## Setting up and moderating. A menu's placeholder has at most 150 characters, and each of its choices 100.

welcome = Ciao! Porto in questo server un Wordle al giorno, in solitario o in gruppo, con serie, gare e classifiche. Chiunque può giocare subito con `/wordle play`. Un admin può configurarmi in un minuto, e so leggere i risultati che già pubblicate.
setup-pointer = Prima volta? Con `/wordle-admin setup` basta un minuto: fuso orario, immagini, riepilogo quotidiano e i risultati che i membri già pubblicano.
setup-step = Passaggio { $step } di { $steps }
setup-title-zone = Qual è il vostro fuso orario?
setup-title-look = Che aspetto vuoi per le griglie?
setup-title-recap = Un riepilogo quotidiano
setup-title-events = Stagioni e programmi
setup-events-season = In una **stagione** si conta come nel golf: ogni giorno si sommano i tentativi di ogni membro, e vince il totale più basso. Inizia domani e si ripete.
setup-events-schedule = Un **programma** avvia le partite di questo canale, e si ferma se nessuno le gioca.
setup-events-more = Per dare un nome a una stagione, creare squadre o chiuderla, usa `/wordle-admin season`. Per menzioni o thread, usa `/wordle-admin schedule`. Chiunque può organizzare un torneo.
setup-season = Apri una stagione
setup-season-days =
    { $days ->
        [one] Stagioni di { $days } giorno
       *[other] Stagioni di { $days } giorni
    }
setup-daily = Ora della partita del giorno
setup-no-daily = nessuna partita del giorno
setup-rounds = Avvia i round
setup-no-rounds = nessun round
setup-title-history = Recupera la cronologia
setup-intro = **Configurazione consigliata** imposta immagini, solo parole esistenti, filtro, salvaserie, tre turni a testa e un riepilogo con scheda live in questo canale. Poi salta all'ultimo passaggio.
setup-intro-keeps = Le scelte che hai già fatto restano.
setup-zone-default = È solo il fuso predefinito di chi mi ospita, e fa arrivare la nuova parola quando da te sono le ore { $time }. Scegli qui sotto il fuso del tuo server.
setup-zone-chosen = La nuova parola arriva quando da te sono le ore { $time }.
setup-zone-unset = ⚠️ Il fuso orario è ancora quello predefinito di chi mi ospita, { $zone }. La nuova parola arriva quando da te sono le ore { $time }.
setup-look = Vale per le griglie pubbliche. Per quelle private, ogni membro può scegliere il proprio stile.
setup-look-note =
    { $style ->
        [letters] Le caselle con le lettere si installano in background. Finché non ci sono tutte, le griglie usano quelle semplici.
       *[other] Premi Anteprima per vedere l'immagine.
    }
setup-look-extras = Nel secondo menu c'è altro: solo parole esistenti, un filtro per le parolacce, i salvaserie e un limite ai turni.
setup-preview = Una griglia avrebbe questo aspetto:
setup-recap-reminders = Senza riepilogo i membri non ricevono nemmeno i promemoria della serie, perché arrivano nel suo canale.
setup-recap-about = Ogni mattina posso pubblicare chi ha vinto il giorno prima, e incoronare chi vince la settimana. La scheda live mostra anche chi ha giocato oggi, in un solo messaggio che tengo aggiornato.
setup-hour = Ora del riepilogo
setup-channel = Spostalo in un altro canale
setup-history = Se i membri pubblicano già i loro risultati di Wordle, o usano l'app ufficiale, serie e classifiche possono partire da lì.
setup-history-read = Leggo il canale dal primo messaggio, conservo solo i risultati e da lì in poi registro quelli nuovi.
setup-read-other = Oppure leggi un altro canale
setup-other-ways = **In alternativa:** `/wordle-admin import` legge un canale esportato con DiscordChatExporter, e i membri possono incollare i propri risultati con `/wordle record`
found-title = È tutto pronto
found-nothing = Non ci sono ancora risultati. La cronologia inizia con la prima partita.
found-results =
    { $results ->
        [one] 📚 { $results } risultato
       *[other] 📚 { $results } risultati
    } di { $players ->
        [one] { $players } partecipante
       *[other] { $players } partecipanti
    }, dal giorno { DATETIME($date, day: "numeric", month: "long", year: "numeric") }
found-streak =
    { $days ->
        [one] 🔥 La serie più lunga del server: { $days } giorno
       *[other] 🔥 La serie più lunga del server: { $days } giorni
    }
found-leaders = 🏆 In testa alla classifica di sempre:
found-waiting =
    { $names ->
        [one] **{ $names } nome non corrisponde ancora a nessun membro.** Indica chi è:
       *[other] **{ $names } nomi non corrispondono ancora a nessun membro.** Indica chi sono:
    }
found-name =
    { $results ->
        [one] { $name }: { $results } risultato
       *[other] { $name }: { $results } risultati
    }
found-pick = Chi è { $name }?
found-no-apps = Questa è un'app. Scegli un membro.
found-more = In `/wordle-admin settings` trovi tutte le opzioni. Con `/wordle-admin typing`, per fare un tentativo basta scrivere la parola in chat.
found-post = Qui si gioca a Wordle
found-invitation = Premi Gioca, o usa `/wordle play`, per la parola di oggi.
setup-zone = Fuso orario
setup-recap = Riepilogo
setup-extras = Altre opzioni
setup-recap-off = Nessun riepilogo
setup-recap-daily = Riepilogo quotidiano
setup-recap-live = Riepilogo quotidiano e scheda live
setup-extra-dictionary = Solo parole esistenti
setup-extra-filter = Filtra le parolacce
setup-extra-freezes = Salvaserie
setup-extra-turns = Limita i turni di ogni membro nella partita del giorno
setup-extra-tidy = Tieni solo l'ultima griglia di ogni partita
setup-extra-names = Nomi al posto delle menzioni
member-barred = { $member } non può più giocare qui né far registrare risultati. La sua cronologia resta.
member-unbarred = { $member } può di nuovo giocare qui.
member-remove-warning = **Eliminare la cronologia di { $member } in questo server?** Non si può annullare, e nessuna importazione la recupera.
member-removed = La cronologia di { $member } in questo server è stata eliminata.
void-done = Risultato di { $member } invalidato: { $result }. Non conta più per classifiche e serie.
void-undone = Risultato di { $member } ripristinato: { $result }.
void-unfinished = non conclusa
cancel-done = La moderazione ha annullato la partita.
cancel-race = La moderazione ha terminato la gara avviata da { $member }. La parola era **{ $word }**.
cancel-tournament = La moderazione ha terminato il torneo avviato da { $member }. Le parole erano { $words }.
cancel-daily = La moderazione ha annullato la partita del giorno. Nessuna serie ne risente. Riavviala per avere una nuova parola.
word-block = { $word } qui è bloccata come soluzione, come tentativo e nei suggerimenti. Se è già la parola di una partita, quella partita continua.
word-allow = { $word } qui è consentita, a prescindere da dizionario e filtro.
word-reset = { $word } qui non è più né bloccata né consentita.

## A member's preferences and data

preferences-title = Le tue preferenze
preferences-zone-server = La tua giornata: quella del server. Finisce { $when }.
preferences-zone-server-direct = La tua giornata: quella di questa conversazione. Finisce { $when }.
preferences-zone = La tua giornata: { $zone }. Finisce { $when }.
preferences-reminder-waiting = Promemoria della serie in questo server: attivo, ma potrò inviarlo solo quando un admin avrà configurato `/wordle-admin recap`
preferences-reminder-waiting-direct = Promemoria della serie in questa conversazione: attivo, ma potrò inviarlo solo quando avrai configurato `/wordle-admin recap`
preferences-reminder-on = Promemoria della serie in questo server: attivo. Ti menzionerò in { $channel } due ore prima che la tua serie finisca.
preferences-reminder-on-direct = Promemoria della serie in questa conversazione: attivo. Ti menzionerò in { $channel } due ore prima che la tua serie finisca.
preferences-tracking-off = Risultati esterni: non registrati, in nessun server. Quelli precedenti restano finché non usi `/wordle data delete`
data-export = Ecco tutto ciò che conservo su di te. Sono escluse le parole di partite e gare ancora aperte.
data-export-too-large = Anche compressi, i tuoi dati superano ciò che Discord mi lascia inviare qui. Riprova in un server con un limite di caricamento più alto, o chiedi a chi mi ospita.
data-delete-warning = **Eliminare i tuoi dati di Wordle in ogni server?** Non si può annullare.
    Spariscono solitari, gare, risultati registrati, nomi, serie, posizioni e preferenze. I tuoi tentativi nelle partite di gruppo restano, senza il tuo nome.
    Rimangono solo degli hash, perché nessuna importazione recuperi i tuoi risultati e tu non possa rigiocare una parola che già conosci.
data-deleted = I tuoi dati sono stati eliminati.
not-your-button = Questo pulsante è riservato a un altro membro.

## The home card and its screens. Keep lines short, since a phone shows about 30 characters beside a button.

home-title = Il tuo Wordle
home-rank = N. { NUMBER($rank, useGrouping: 0) } questa settimana, con { leaderboard-points }
home-unranked = Non ancora in classifica questa settimana
home-not-played = da giocare
home-playing =
    { $guesses ->
        [one] resta { $guesses } tentativo
       *[other] restano { $guesses } tentativi
    }
home-solo = La parola di oggi, in privato
home-channel =
    { $state ->
       *[new] Avvia la parola di oggi per il canale
        [playing] In corso in questo canale
        [over] Per oggi è finita
    }
home-several = Doppio e Quadruplo: due e quattro parole al giorno
home-race = Il cronometro è partito
home-race-ends = Finisce { $when }
home-race-opens = Si apre { $when }
home-next-game = Prossima partita qui { $when }
home-thread = Partite di oggi: { $thread }
home-outside-title = Altri giochi quotidiani
home-outside = Incolla Wordle del NYT, Connections e altri
home-awaits-summary = La partita di ieri conterà quando l'app di Wordle pubblicherà il suo riepilogo.
home-in-app = In gioco nell'app di Wordle. Il punteggio arriva col suo riepilogo
tip-year = Consiglio: in Record trovi il bilancio del tuo anno.
tip-tournament = Consiglio: con Gara puoi organizzare un torneo con un massimo di nove parole.
tip-reminder = Consiglio: in Impostazioni puoi attivare un promemoria per non perdere la serie.
tip-duel = Consiglio: con Gara puoi sfidare a duello chi vuoi.
tip-style = Consiglio: in Impostazioni trovi caselle colorate, immagini e uno stile per screen reader.
tip-coach = Consiglio: a fine partita, Analizza mostra la mossa migliore di ogni turno.
tip-challenge = Consiglio: da Modalità puoi scegliere una parola segreta da far indovinare.
tip-hard = Consiglio: in Impostazioni puoi rendere predefinite le regole difficili.
tip-zone = Consiglio: in Impostazioni puoi scegliere il tuo fuso orario.
games-intro = Se vuoi, scegli le opzioni qui sotto, poi avvia una partita.
games-alone = Tutte le parole che vuoi, solo per te
games-challenge = Tu scegli la parola, il canale indovina
games-adversarial = Per il canale: cambio parola di continuo
games-round = Round del canale
games-practice = Per il canale: una parola a caso, per divertirsi
games-daily = Per il canale: la parola di oggi, valida per le serie
rules-about =
    { $rules ->
       *[standard] I soliti indizi
        [hard] Ogni indizio va usato nei tentativi successivi
        [simple] Una lettera è segnata se è nella parola, non importa quante volte la usi
        [hidden-word] Come semplice, con gli indizi scritti così: H*++*
    }
style-about =
    { $style ->
       *[brackets] Solo testo: [h] e _ _ [t]
        [tiles] Quadrati verdi e gialli
        [contrast] Quadrati arancioni e blu, per il daltonismo
        [image] Un'immagine con la tastiera
        [letters] Caselle colorate con le lettere, e la tastiera
        [spoken] Frasi, per gli screen reader
    }
switch-reminder =
    { $on ->
        [true] Promemoria della serie: attivo
       *[false] Promemoria della serie: disattivato
    }
about-reminder =
    { $on ->
        [true] Una menzione qui, due ore prima di perdere la serie
       *[false] Nessuna menzione
    }
switch-hard =
    { $on ->
        [true] Regole difficili: attive
       *[false] Regole difficili: disattivate
    }
about-hard =
    { $on ->
        [true] In solitario e in allenamento va usato ogni indizio
       *[false] Prova le parole che vuoi
    }
switch-tracking =
    { $on ->
        [true] Risultati esterni: registrati
       *[false] Risultati esterni: non registrati
    }
about-tracking =
    { $on ->
        [true] Qui contano anche il Wordle del NYT e gli altri giochi quotidiani
       *[false] Contano solo le partite giocate con me
    }
ranks-period =
    { $period ->
        [today] Oggi
       *[week] Questa settimana
        [last-week] Settimana scorsa
        [month] Questo mese
        [last-month] Mese scorso
        [all] Di sempre
    }
ranks-by =
    { $by ->
       *[points] Per punti
        [average] Per media
        [skill] Per abilità
    }
menu-game = Gioco
menu-period = Periodo
menu-by = Ordina per
menu-rival = Guarda un altro membro, o confrontati
menu-rules = Regole
menu-length = Numero di lettere
menu-any-letters = Nel canale: lettere a piacere
menu-real-words = Nel canale: parole esistenti
menu-language = Lingua
menu-language-server = Lingua: quella del server
menu-language-server-direct = Lingua: quella di questa conversazione
menu-zone-server = Fuso orario: quello del server
menu-zone-server-direct = Fuso orario: quello di questa conversazione
menu-minutes = Tempo limite: 10 minuti per parola
menu-rounds = Una parola
menu-starts = Si apre subito
menu-duel = Oppure sfida a duello un membro
menu-style = Stile
menu-topic = Altri argomenti

## Help. With its title, a topic stays under 900 characters, of which each command's link takes about 25 more than it shows.

example-word = treno
example-guess = prato
topic-basics = Come si gioca
topic-alone = Giocare in solitario
topic-boards = Più griglie e l'archivio
topic-together = Giocare in gruppo
topic-races = Gare e duelli
topic-rules = Regole e lingue
topic-ranks = Serie, classifiche e statistiche
topic-events = Stagioni, tornei e programmi
topic-outside = Wordle del NYT e altri giochi quotidiani
topic-coach = Il coach
topic-preferences = Promemoria, stili e fuso orario
topic-data = I tuoi dati
topic-admins = Per gli admin: configurazione
topic-moderation = Per gli admin: moderazione
help-example = Trova la parola nascosta in sei tentativi. Se è *{ $word }*, il tentativo *{ $guess }* dà:
help-basics = In `/wordle play` trovi le partite di oggi e tutto il resto.
    `/wordle solo` è la parola di oggi, in privato.
    `/wordle start` avvia la partita del canale, dove chiunque può usare `/wordle guess`
    Vinci una volta al giorno per mantenere la serie.
help-alone = `/wordle solo` è una parola al giorno, la stessa per tutto il server. Le tue lettere le vedi solo tu, e **Condividi** pubblica la griglia senza mostrarle. Le migliori griglie del giorno possono comparire anche nell'immagine del riepilogo.
    `/wordle practice` ti fa giocare tutte le parole che vuoi. Non contano per serie e classifiche.
    Se nel canale non c'è una partita in corso, `/wordle board` mostra di nuovo la tua partita privata e `/wordle giveup` la termina.
help-boards = `/wordle solo boards:2` e `boards:4` sono il Doppio e il Quadruplo: partite del giorno con due e quattro parole, con serie e classifiche a parte. Il punteggio è la somma dei tentativi serviti per ogni parola.
    `/wordle archive` raccoglie le parole dei giorni che hai saltato. Non valgono come giorni vinti e non danno punti.
help-together = `/wordle start` avvia la partita del giorno nel canale. I sei tentativi sono in comune: premi **Indovina** o usa `/wordle guess`. Se un admin lo consente, basta scrivere la parola in chat.
    Le altre modalità sono l'allenamento e un avversario che cambia parola di continuo.
    Con `/wordle challenge` scegli una parola segreta da far indovinare, con un suggerimento.
    `/wordle board` mostra di nuovo la partita e `/wordle giveup` la termina.
help-races = `/wordle race` dà la stessa parola a chiunque partecipi, con una griglia privata a testa. Vince chi usa meno tentativi e, a parità, chi impiega meno tempo da quando entra.
    Indica chi vuoi sfidare e diventa un duello. Una gara dura dieci minuti o, se vuoi, fino a un giorno. Alla fine, **Rivincita** ne avvia un'altra.
help-rules = - **Standard:** una lettera ripetuta è segnata solo tante volte quante compare nella parola.
    - **Difficile:** ogni indizio va usato nei tentativi successivi.
    - **Semplice:** una lettera è segnata se è nella parola, non importa quante volte la usi.
    - **Parola nascosta:** come semplice, ma con la maiuscola per il posto giusto, `+` per un altro posto e `*` per una lettera assente.
    Ci sono parole in dieci lingue, e in inglese anche di altre lunghezze. Scegli da **Modalità** in `/wordle play`
help-ranks = Per fare una serie, vinci ogni giorno il solitario, il Wordle del NYT o la tua prima partita del giorno in un canale. Se il server ha i salvaserie, sette giorni vinti ne danno uno, che copre un giorno saltato.
    `/wordle today` mostra chi ha giocato.
    `/wordle leaderboard` dà la classifica di ogni periodo per punti, media o abilità.
    `/wordle records` mostra i record del server e il bilancio del tuo anno.
    `/wordle streaks` elenca le serie di tutti.
    `/wordle stats` mostra i grafici delle tue partite e porta ai tuoi badge.
    `/wordle versus` ti confronta con un altro membro.
help-events = `/wordle season` mostra la stagione. Si conta come nel golf: una vittoria vale i suoi tentativi, una sconfitta 7 e un giorno saltato 8. Per partecipare basta giocare.
    `/wordle race` con `rounds` è un torneo con un massimo di nove parole, ognuno al proprio ritmo.
    Nella partita del giorno di un canale o in un round programmato, fai punti con le lettere che trovi o piazzi prima degli altri. La loro classifica è **Partite di gruppo**.
    Gli admin usano `/wordle-admin season` e `/wordle-admin schedule`
help-outside = Incolla in `/wordle record` il testo del pulsante Condividi di un gioco. So leggere il Wordle del NYT, Connections, Strands, il Mini e altri, ognuno con la sua classifica.
    Per un risultato già pubblicato, apri il menu del messaggio e scegli **App → Record result**.
    In un canale monitorato basta pubblicarlo, e io lo segno con ✅.
help-coach = A fine partita, premi **Analizza** o usa `/wordle analyze`. Il coach valuta ogni scelta separandola dalla fortuna, dà alla partita un punteggio per entrambe e mostra come avrebbe giocato lui. **Dettagli** indica la mossa migliore e precisa se è dimostrata.
    Per la parola in solitario ti confronta anche con il server, e puoi condividere abilità e fortuna senza lettere.
    Sa valutare anche le partite giocate altrove: dagli i tuoi tentativi e poi la soluzione.
help-preferences = Scegli queste opzioni in `/wordle preferences`
    - **Stile:** testo, caselle colorate, caselle per il daltonismo, caselle con le lettere, immagini o frasi per screen reader.
    - **Promemoria:** una menzione due ore prima di perdere la serie.
    - **Regole difficili** e **lingua**, per solitario e allenamento.
    - **Fuso orario:** la giornata finisce quando è mezzanotte da te.
help-data = Conservo il tuo ID Discord, nomi visualizzati, partite, tentativi, risultati, punti, squadre e preferenze, mai il testo dei messaggi. `/wordle preferences tracking:False` esclude i risultati esterni.
    `/wordle data export` te ne dà una copia. `/wordle data delete` elimina tutto, tranne dei contrassegni anonimi che impediscono a un'importazione di ripristinarlo.
    I dati di un server spariscono { $days } giorni dopo la mia rimozione, oppure, se non sono mai stato aggiunto, { $idleDays } giorni dopo l'ultimo uso. Segnala i problemi a chi ospita questo bot.
help-admins = Serve il permesso Gestire il server.
    `/wordle-admin setup` ti guida nelle scelte principali.
    `/wordle-admin settings` contiene tutte le opzioni ed elenca cosa non funziona.
    `/wordle-admin recap` imposta riepilogo, scheda live e ruolo di chi vince la settimana.
    `/wordle-admin typing` conta come tentativi le parole scritte in chat.
    `/wordle-admin track` e `/wordle-admin import` raccolgono i risultati, e `/wordle-admin link` ne collega i nomi ai membri.
    `/wordle-admin export` esporta tutti i risultati in CSV.
help-moderation = Serve il permesso Gestire il server.
    `/wordle-admin void` invalida un risultato, che si può ripristinare.
    `/wordle-admin member` esclude un membro, o elimina la sua cronologia in questo server.
    `/wordle-admin cancel` termina la partita o la gara del canale.
    `/wordle-admin word` blocca o consente una parola.

## The terminal's chat

terminal-hints =
    Scrivi /wordle play per la Home, oppure /wordle start e poi /wordle guess PAROLA.
    :as NOME cambia membro, :in NOME cambia canale, :press ETICHETTA preme un ‹pulsante›, :quit esce.
    :say TESTO scrive un messaggio e :record usa Record result sull'ultimo. :locale CODICE, come :locale es, imposta la lingua delle risposte private.
terminal-locale = Ora le risposte private sono in questa lingua: { $language }.
terminal-paste = (termina con una riga che contiene solo un punto)
terminal-no-message = Prima scrivi un messaggio con :say.
terminal-no-file = Impossibile leggere { $path }: { $cause }
terminal-not-a-command = Questo non è un comando. { terminal-hints }
terminal-no-button = Finora nessun messaggio ha quel pulsante.
terminal-long-name = Un nome può avere al massimo { $limit } caratteri.
terminal-private = (solo tu puoi vederlo)
terminal-saved = Salvato come { $path }
terminal-not-saved = Impossibile salvare { $name }: { $cause }
