### A model's translation of en.ftl, unreviewed by native speakers.

## Commands. A message describes a command, and its attributes the options, each in at most 100 characters.

command-wordle = Speel Wordle
command-wordle-data = Je eigen gegevens
command-wordle-admin = Beheer Wordle op deze server
command-wordle-play = Begin hier: de spellen van vandaag, je reeks en de rest
command-wordle-start = Start het spel van dit kanaal, of bekijk het lopende spel
    .mode = Standaard de dagpuzzel. Alleen die telt voor reeksen
    .rules = Zonder keuze: standaard. Bij moeilijk moet je elke hint gebruiken
    .length = Aantal letters (niet voor de dagpuzzel)
    .seed = Hetzelfde getal geeft altijd hetzelfde oefenwoord. Anderen zien het in het antwoord
    .dictionary = Alleen echte woorden toestaan
    .language = De taal van het woord. Standaard die van de server
    .boards = Raad 2 of 4 woorden tegelijk, als oefenspel
command-wordle-guess = Raad mee in het spel van dit kanaal
    .word = Je poging
command-wordle-board = Bekijk het spel van dit kanaal, of anders je privéspel. Alleen jij ziet het
command-wordle-giveup = Geef het spel van dit kanaal op, of anders je privéspel, en zie het woord. Telt als verlies
command-wordle-solo = Speel het dagwoord van de server privé
    .word = Je poging. Laat leeg om je bord te zien
    .rules = Liggen vast vanaf je eerste poging
    .language = Elke taal heeft een eigen woord. Alleen je eerste van de dag telt
    .boards = 2 en 4 zijn aparte dagpuzzels, waarin elke poging voor alle borden geldt
command-wordle-archive = Haal het solowoord van een gemiste dag in, privé en gewoon voor de lol
    .date = Een dag in het afgelopen jaar, als jaar-maand-dag. Standaard de laatste die je hebt gemist
    .word = Je poging. Laat leeg om je bord te zien
command-wordle-practice = Speel privé zo vaak je wilt, gewoon voor de lol
    .word = Je poging. Laat leeg om je bord te zien
    .rules = Zonder keuze: standaard. Bij moeilijk moet je elke hint gebruiken
    .length = Aantal letters
    .language = De taal van het woord
    .boards = Raad 2 of 4 woorden tegelijk
command-wordle-race = Race tegen anderen met hetzelfde woord, ieder op een privébord
    .opponent = Maakt er een duel van. Anders mag iedereen meedoen
    .rules = Zonder keuze: standaard. Bij moeilijk moet je elke hint gebruiken
    .length = Aantal letters
    .minutes = De duur. Standaard 10 per woord
    .language = De taal van het woord. Standaard die van de server
    .rounds = Aantal woorden voor een toernooi. Standaard 1
    .starts = Minuten tot de start. Standaard meteen
    .boards = Raad 2 of 4 woorden tegelijk
command-wordle-season = Bekijk de seizoensstand, met golftelling
command-wordle-today = Bekijk wie vandaag wat heeft gespeeld, zonder letters
command-wordle-challenge = Laat het kanaal jouw geheime woord raden
command-wordle-analyze = Bekijk hoe goed je laatste afgeronde spel was
    .words = De pogingen van een spel, met spaties ertussen en de oplossing als laatste. Antwoord is privé
    .language = De taal van die woorden
    .rules = De regels waarmee die woorden zijn gespeeld
command-wordle-streaks = Bekijk de reeksen van deze server en de leden
    .game = Eén spel. Standaard alle Wordles samen
command-wordle-versus = Vergelijk jezelf met een lid op puzzels die jullie allebei speelden
    .member = Je rivaal
command-wordle-record = Plak resultaten van de NYT Wordle en andere dagpuzzels voor de ranglijst
command-wordle-stats = Bekijk overwinningen, pogingen en recente weken op deze server
    .member = Standaard jijzelf
    .game = Eén spel. Standaard allemaal
    .everywhere = Je eigen totalen over alle servers en gesprekken
command-wordle-leaderboard = Bekijk de ranglijst van deze server
    .period = Standaard deze week
    .game = Eén spel. Standaard de Wordle die op deze server telt voor de ranglijst
    .by = Standaard punten. Gemiddelde is de gemiddelde score, vaardigheid vergelijkt op dezelfde puzzels
    .from = In plaats van een periode: de begindatum, zoals 2027-01-31
    .to = In plaats van een periode: de einddatum. Standaard vandaag
command-wordle-records = Bekijk de records en eerdere kampioenen van deze server, of een jaaroverzicht
    .year = Het jaar van het overzicht, zoals 2026
    .member = Van wie je het jaar wilt zien. Standaard van jezelf
command-wordle-preferences = Bekijk of wijzig je voorkeuren
    .style = Je privéborden. Contrast is voor kleurenblindheid, gesproken voor een schermlezer
    .reminder = Krijg een ping twee uur voordat je reeks zou eindigen
    .timezone = Je tijdzone, voor je solowoord, reeks en herinnering op elke server
    .language = De taal van je solo- en oefenwoorden, op elke server
    .tracking = Houd ook resultaten bij die je elders haalt, op elke server
    .hard = Speel je solo- en oefenwoorden met moeilijke regels
command-wordle-help = Hoe je speelt, wat de hints betekenen en wat er wordt bewaard
command-wordle-data-export = Ontvang een privékopie van al je gegevens
command-wordle-data-delete = Wis al je gegevens, op elke server
command-wordle-admin-settings = Bekijk of wijzig de instellingen van deze server, en zie wat er niet werkt
    .timezone = De tijdzone van de server. Een wijziging gaat om middernacht in
    .language = De taal van de woorden en van openbare berichten
    .dictionary = Alleen echte woorden toestaan in dagpuzzels
    .style = Hoe openbare borden eruitzien
    .cooldown = Seconden tussen de pogingen van één lid in een gezamenlijk spel
    .turns = Het maximum aantal pogingen per lid in een gezamenlijke dagpuzzel. 0 is onbeperkt
    .rules = De regels van de dagpuzzel in elk kanaal
    .filter = Grove taal weigeren in pogingen, uitdagingen en tips
    .freezes = Hoeveel reeksjokers een lid mag hebben. Elk dekt een gemiste dag; 7 gewonnen dagen geven er één
    .ranked = Welke Wordle standaard telt voor de ranglijst en de kampioenen bepaalt
    .tidy = Het vorige bord van een spel verwijderen als er een nieuw wordt geplaatst
    .names = Weergavenamen schrijven, voor telefoons die vermeldingen als onbekende gebruikers tonen
    .reset = Zet deze instelling terug op de standaardwaarde
command-wordle-admin-recap = Plaats elke dag de resultaten van gisteren
    .channel = Waar het wordt geplaatst. Een nieuw overzicht komt in dit kanaal
    .hour = Het uur in de tijdzone van de server. Standaard 9
    .off = Zet het overzicht en de herinneringen uit
    .role = Een rol voor de kampioen van elke week. Kies @everyone voor geen rol
    .live = Houd daar ook elke dag een kaart bij met wie er heeft gespeeld
command-wordle-admin-schedule = Laat kanaalspellen vanzelf starten
    .channel = Standaard dit kanaal
    .hour = Startuur van de dagpuzzel, in de tijdzone van de server
    .every = Start om de zoveel uur een nieuwe ronde
    .role = Rol om te pingen. Kies @everyone om niemand te pingen
    .thread = Elke dag een eigen thread
    .off = Stop het schema van het kanaal
command-wordle-admin-season = Open een seizoen met golftelling, of wijzig het lopende
    .days = De duur. Standaard 9
    .start = Eerste dag, zoals 2027-01-31. Standaard morgen
    .name = De naam
    .game = Standaard de Wordle van de ranglijst
    .teams = Twee tot acht namen, met komma's ertussen
    .repeat = Begin na afloop meteen het volgende
    .end = Stop het nu. Met start: verwijder het seizoen dat toen begon
command-wordle-admin-setup = Richt deze server in vijf korte stappen in
command-wordle-admin-member = Sluit een lid uit, laat het weer toe of wis de geschiedenis van dat lid op deze server
    .member = Het lid. Plak de ID van iemand die de server heeft verlaten
    .action = Verwijderen vraagt om bevestiging
command-wordle-admin-void = Schrap één resultaat. Je kunt dit ongedaan maken
    .member = Van wie het resultaat is
    .date = Standaard vandaag. Of yesterday (gisteren), of een datum zoals 2027-01-31
    .game = Standaard solo
command-wordle-admin-cancel = Annuleer het spel hier zonder het woord te tonen, of anders de race. Een dagpuzzel kan dan opnieuw
command-wordle-admin-word = Blokkeer een woord op deze server, of sta er een toe
    .word = Het woord
    .action = Blokkeren weert het als oplossing en poging. Toestaan omzeilt woordenboek en filter
command-wordle-admin-track = Houd de resultaten in een kanaal bij: alle oude en alle nieuwe berichten
    .channel = Standaard dit kanaal
    .off = Stop met het lezen van het kanaal. Wat is opgeslagen, blijft
    .again = Lees het opnieuw vanaf het begin, voor spellen die ik inmiddels ken. Niets telt dubbel
command-wordle-admin-typing = Tel een bericht van één woord als poging
    .channel = Standaard dit kanaal
    .off = Terug naar alleen opdrachten en knoppen
command-wordle-admin-import = Sla de resultaten op uit een geëxporteerd kanaal of een CSV van deze bot
    .file = JSON of CSV van DiscordChatExporter, of een CSV van deze bot
command-wordle-admin-export = Ontvang alle resultaten van deze server als CSV
command-wordle-admin-link = Koppel een lid aan de resultaten die onder een losse naam wachten
    .name = De naam, zoals die in de samenvatting van de officiële app staat
    .member = Van wie de resultaten zijn. Laat leeg om te ontkoppelen

## The choices of options. Each is shown with its value after it, unless it is that value, or starts with it and a colon.

choice-daily = dagpuzzel
choice-practice = oefenspel
choice-adversarial = gemeen
choice-standard = standaard
choice-hard = moeilijk
choice-simple = simple: eenvoudig. Een letter uit het woord wordt altijd gemarkeerd, hoe vaak je die ook gebruikt
choice-hidden-word = hidden-word: verborgen woord. Zoals eenvoudig, met hints in de vorm H*++*
choice-brackets = haakjes
choice-tiles = tegels
choice-contrast = contrast
choice-image = afbeelding
choice-letters = lettertegels
choice-spoken = gesproken
choice-today = vandaag
choice-week = deze week
choice-last-week = vorige week
choice-month = deze maand
choice-last-month = vorige maand
choice-all = sinds het begin
choice-points = punten
choice-average = gemiddelde
choice-skill = vaardigheid
choice-both = both: beide. Per dag de beste van solo en NYT
choice-solo = solo
choice-bar = uitsluiten
choice-unbar = weer toelaten
choice-remove = verwijderen
choice-block = blokkeren
choice-allow = toestaan
choice-reset = resetten
choice-server = server

## Used throughout

short-date = { DATETIME($date, day: "numeric", month: "short") }
full-date = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }
someone = iemand
streak-figures = { NUMBER($current, useGrouping: 0) } (record: { NUMBER($best, useGrouping: 0) })
game-solo = Solo
game-double = Dubbel
game-quadruple = Vierdubbel
game-archive = Archief
game-channel = Dagpuzzels in kanalen
game-race = Races
game-together = Samen gespeeld
game-all-wordles = Alle Wordles
score =
    { $unit ->
        [guesses] { $score ->
            [one] { $score } poging
           *[other] { $score } pogingen
        }
        [mistakes] { $score ->
            [one] { $score } fout
           *[other] { $score } fouten
        }
        [hints] { $score ->
            [one] { $score } hint
           *[other] { $score } hints
        }
        [extra] { $score ->
            [one] { $score } extra poging
           *[other] { $score } extra pogingen
        }
        [points] { $score ->
            [one] { $score } punt
           *[other] { $score } punten
        }
       *[stars] { $score ->
            [one] { $score } ster
           *[other] { $score } sterren
        }
    }
score-mean =
    { $unit ->
        [guesses] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } pogingen
        [mistakes] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } fouten
        [hints] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } hints
        [extra] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } extra pogingen
        [points] { NUMBER($score, maximumFractionDigits: 0) ->
            [one] { NUMBER($score, maximumFractionDigits: 0) } punt
           *[other] { NUMBER($score, maximumFractionDigits: 0) } punten
        }
       *[stars] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } sterren
    }
# In a game of several words, the sum of the guesses that found each.
score-sum = score { $score }
score-lost = verloren
still-counting = Deze cijfers worden nog berekend. Vraag het over een minuut opnieuw.
server-streak = Serverreeks: { streak-figures }
server-streak-direct = Reeks in dit gesprek: { streak-figures }
style-name =
    { $style ->
       *[brackets] haakjes
        [tiles] tegels
        [contrast] contrast
        [image] afbeelding
        [letters] lettertegels
        [spoken] gesproken
    }
rules-name =
    { $rules ->
       *[standard] standaard
        [hard] moeilijk
        [simple] eenvoudig
        [hidden-word] verborgen woord
    }

## Buttons, of at most 80 characters, and forms, whose titles and labels have at most 45

button-guess = Raden
button-share = Delen
button-share-rating = Vaardigheid en geluk delen
button-play-again = Nog een keer
button-analyze = Analyseren
button-details = Details
button-practice = Oefenen
button-play-solo = Solo spelen
button-play-today = Woord van vandaag
button-start-daily = Kanaalspel starten
button-previous = Vorige
button-next = Volgende
button-delete = Wissen
button-undo = Ongedaan maken
button-archive-next = Volgende gemiste dag
button-archive-date = Datum kiezen
button-try-again = Opnieuw proberen
button-play = Spelen
button-everyone = Iedereen
button-join = Meedoen
button-end-race = Race beëindigen
button-rematch = Revanche
button-next-word = Volgend woord
button-join-team = Meedoen met { $team }
button-remove = Verwijderen
button-recommended = Aanbevolen instellingen
button-home = Home
button-back = Terug
button-resume = Dagpuzzel hervatten
button-channel-game = Kanaalspel
button-record = Plakken
button-more-games = Meer spellen
button-stats = Statistieken
button-ranks = Ranglijst
button-today = Vandaag
button-yesterday = Gisteren
button-badges = Badges
button-records = Records
button-champions = Alle kampioenen
button-seasons = Alle seizoenen
button-year = Mijn { $year }
button-dates = Andere datums
button-help = Help
button-set-up = Inrichten
button-challenge = Woord kiezen
button-start =
    { $kind ->
       *[daily] Start puzzel
        [practice] Start ronde
        [adversarial] Kom maar op
    }
button-give-up = Spel opgeven
button-give-up-now = Opgeven
button-keep-playing = Verder spelen
button-race-or-duel = Race of duel
button-race-everyone = Race voor iedereen starten
button-streaks = Reeksen
button-scoring = Puntentelling
button-versus = Vergelijk met mij
button-everywhere = Al mijn servers
button-analyze-last = Laatste spel analyseren
button-analyze-typed = Ander spel analyseren
button-other-zone = Andere tijdzone
button-export = Gegevens exporteren
button-delete-data = Mijn gegevens wissen
button-preview = Voorbeeld
button-read-history = Geschiedenis van dit kanaal lezen
button-found-so-far = Tussenstand bekijken
button-finish = Afronden
button-post = In het kanaal plaatsen
button-more-names = Meer namen
button-which-game =
    { $kind ->
        [solo] Mijn solospel
        [double] Mijn Dubbel
        [quadruple] Mijn Vierdubbel
        [archive] Mijn archiefspel
        [private-practice] Mijn oefenspel
        [race] Mijn race
       *[other] Het kanaalspel
    }
form-record = Resultaten opslaan
form-record-shares = Plak de tekst van de deelknop van het spel
form-guess = Wordle
form-guess-empty = { $letters } letters, { $guesses } pogingen.
form-guess-word = Je poging
form-challenge = Daag het kanaal uit
form-challenge-word = Geheim woord ({ $min } tot { $max } letters)
form-challenge-clue = Tip (optioneel)
form-analyze-words = Je pogingen, en dan de oplossing
form-archive-date = Datum (jaar-maand-dag), tot een jaar terug
form-dates-from = Begindatum, zoals 2027-01-31
form-dates-to = Einddatum (standaard vandaag)
form-zone = Tijdzone
form-zone-city = Een grote stad in die zone, in het Engels

## Boards

board-title =
    { $kind ->
       *[daily] Wordle van de dag
        [round] Ronde
        [solo] Solo-Wordle
        [double] { game-double }
        [quadruple] { game-quadruple }
        [archive] { game-archive }
        [practice] Oefenspel
        [adversarial] Gemeen spel
        [challenge] Uitdaging
        [private-practice] Privé-oefenspel
        [race] Jouw race
    }
board-author = van { $member }
board-rules = regels: { rules-name }
board-dictionary = alleen echte woorden
board-clue = Tip: { $clue }
board-empty = { $letters } letters, { $guesses } pogingen. Druk op Raden of gebruik { $command }
board-empty-race = { $letters } letters, { $guesses } pogingen. Je tijd loopt: druk op Raden.
board-several = Je zoekt { $boards } woorden, en elke poging geldt voor alle borden.
board-guesses = Pogingen: { $words }
board-word = Woord { $word }
# $letters is a list such as: ä = ae, ß = ss
two-tiles =
    { $count ->
        [1] Deze letter neemt twee tegels in: { $letters }.
       *[other] Deze letters nemen elk twee tegels in: { $letters }.
    }
board-adversary = Ik leg geen woord vast en ontwijk je zolang de hints dat toelaten.
board-guesses-left =
    { $guesses ->
        [one] Nog { $guesses } poging.
       *[other] Nog { $guesses } pogingen.
    }
board-ruled-out = Afgevallen: { $letters }
board-untried = Niet geprobeerd: { $letters }
board-closing = Dit is het woord van gisteren. Het verloopt { $when }, daarna komt dat van vandaag.
board-today-open = Het woord van vandaag staat klaar: { $command }
board-guessers = Pogingen van { $members }
board-alt-empty = Een leeg Wordle-bord voor een woord van { $letters } letters.
legend-correct = juiste plek
legend-present = andere plek
legend-absent = niet in woord

## A game's end

ending-won = Gefeliciteerd! Je hebt het geraden!
ending-lost = Helaas! Volgende keer beter!
ending-spelling = Je schrijft het als { $word }.
ending-word = Het woord was { $word }.
ending-words = De woorden waren { $words }.
# $score is a sum of guesses, as in: 9 (4+5)
ending-score = Score: { $score }. Hoe lager, hoe beter.
boards-found = Woorden geraden: { $found } van de { $boards }.
ending-points = Punten: { $members }
ending-expired =
    { $kind ->
        [solo] Het solospel van { short-date } is verlopen.
        [double] De Dubbel van { short-date } is verlopen.
        [quadruple] De Vierdubbel van { short-date } is verlopen.
       *[other] De dagpuzzel van { short-date } is verlopen.
    }
ending-replaced =
    { $kind ->
        [private-practice] Je vorige oefenspel heeft plaatsgemaakt voor dit spel.
        [practice] Het oefenspel heeft plaatsgemaakt voor een ander spel.
        [adversarial] Het gemene spel heeft plaatsgemaakt voor een ander spel.
        [challenge] De uitdaging heeft plaatsgemaakt voor een ander spel.
        [round] De vorige ronde is niet afgemaakt.
       *[other] Het spel heeft plaatsgemaakt voor een ander spel.
    }

## Notes above and below a board

note-resumed = Terug naar de dagpuzzel.
note-running = Dit spel is al bezig.
note-running-casual = Dit spel is al bezig. Maak het af of gebruik `/wordle giveup` om een ander te starten.
note-just-for-fun = Voor de lol voor { $member }: per dag telt alleen je eerste dagpuzzel in een kanaal voor reeksen.
note-solo-for-fun = Voor de lol: alleen je eerste solospel van de dag telt.
note-dictionary-overruled = Voor dagpuzzels geldt de woordenboekinstelling van deze server.
note-dictionary-overruled-direct = Voor dagpuzzels geldt de woordenboekinstelling van dit gesprek.
note-rules-overruled = Deze server bepaalt de regels van de dagpuzzels.
note-rules-overruled-direct = De instellingen van dit gesprek bepalen de regels van de dagpuzzels.
note-freezes =
    { $freezes ->
        [one] 🧊 Je hebt { $freezes } joker. Die redt je reeks als je een dag mist.
       *[other] 🧊 Je hebt { $freezes } jokers. Elke joker redt je reeks bij één gemiste dag.
    }
note-server-streak =
    { $days ->
        [one] De reeks van deze server staat op { $days } dag.
       *[other] De reeks van deze server staat op { $days } dagen.
    }
note-server-streak-direct =
    { $days ->
        [one] De reeks in dit gesprek staat op { $days } dag.
       *[other] De reeks in dit gesprek staat op { $days } dagen.
    }
note-own-streak =
    { $days ->
        [one] Je reeks staat op { $days } dag.
       *[other] Je reeks staat op { $days } dagen.
    }
note-game-streak =
    { $days ->
        [one] Je reeks in de { $game } staat op { $days } dag.
       *[other] Je reeks in de { $game } staat op { $days } dagen.
    }
note-archive-first = Niemand anders hier heeft dit woord al gespeeld.
note-archive-others = Anderen hier die dit woord hebben geraden: { $wins } van de { $players }.
note-archive-mean = Daar waren gemiddeld { $mean } voor nodig.
note-archive-guess-held = Je vorige archiefspel is voorbij, dus ik heb je poging hier niet gespeeld.
note-next-words = De volgende woorden komen { $when }.
note-race-ends = De race eindigt { $when }. Ben je dit bord kwijt? Druk dan opnieuw op Meedoen.
note-race-word = Woord { $word } van { $rounds }.
note-race-waits = De kaart toont de oplossing en de uitslag als de race eindigt, uiterlijk { $when }.
note-guess-held = Dit bord is voor het woord van vandaag, dus ik heb je poging hier niet gespeeld.
note-next-word = Het volgende woord komt { $when }.
give-up-confirm =
    { $kind ->
        [solo] **Je solowoord opgeven?** Dat telt als verlies, en je kunt het niet opnieuw spelen.
        [double] **Je Dubbel opgeven?** Dat telt als verlies, en je kunt hem niet opnieuw spelen.
        [quadruple] **Je Vierdubbel opgeven?** Dat telt als verlies, en je kunt hem niet opnieuw spelen.
        [archive] **Je archiefwoord opgeven?** Je kunt die dag niet opnieuw spelen.
        [race] **Dit woord van je race opgeven?** Dat telt als verlies.
        [private-practice] **Je oefenspel opgeven** en het woord zien?
       *[other] **Het spel van dit kanaal opgeven?** Het eindigt voor iedereen en het woord wordt onthuld.
    }

## The spoken style, and pictures' alt text

spoken-row = Poging { $turn }: { $word }. { $marks }
spoken-row-by = Poging { $turn } van { $member }: { $word }. { $marks }
spoken-row-counts = Poging { $turn }: { $correct } goed, { $present } op de verkeerde plek.
spoken-word-found = Woord { $word }: geraden bij poging { $turn }.
spoken-word-open = Woord { $word }: niet geraden.
spoken-none = Geen van de letters zit in het woord.
spoken-ruled-out = Afgevallen: { $letters }.
spoken-untried = Niet geprobeerd: { $letters }.
spoken-win = Alle letters staan goed.
spoken-each-copy = elke { $letter }
spoken-one-copy =
    { $copy ->
        [1] de eerste { $letter }
        [2] de tweede { $letter }
        [3] de derde { $letter }
        [4] de vierde { $letter }
        [5] de vijfde { $letter }
        [6] de zesde { $letter }
        [7] de zevende { $letter }
       *[8] de achtste { $letter }
    }
spoken-correct =
    { $count ->
        [one] { $letters } staat goed.
       *[other] { $letters } staan goed.
    }
spoken-present =
    { $count ->
        [one] { $letters } hoort ergens anders.
       *[other] { $letters } horen ergens anders.
    }
spoken-spare =
    { $count ->
        [one] { $letters } is er één te veel.
       *[other] { $letters } zijn te veel.
    }
spoken-absent =
    { $count ->
        [one] { $letters } zit niet in het woord.
       *[other] { $letters } zitten niet in het woord.
    }

## Shares and challenges

share-heading = { $member } speelde de solo-Wordle van { short-date }: { $score }
share-heading-several = { $member } speelde de { $game } van { short-date }: { $score }
share-on-card = Je raster staat op de dagkaart in { $channel }, zonder letters.
share-done = Gedeeld, zonder letters.
share-no-permission = Ik heb geen machtiging om in dit kanaal te posten. Staat het er niet? Druk dan opnieuw op Delen, of kopieer dit:
share-unconfirmed = Discord heeft het bericht niet bevestigd. Staat het er niet? Druk dan opnieuw op Delen, of kopieer dit:
challenge-set = Je uitdaging staat klaar. De anderen kunnen gaan raden.
challenge-not-posted = Je uitdaging staat klaar, maar ik kon die hier niet plaatsen. Wijs de anderen op `/wordle board`
challenge-running = Er loopt hier al een uitdaging, dus die van jou is niet gestart.
challenge-needs-company = Bij een uitdaging raden anderen, dus start die op een server.

## Races

race-title = Race
race-duel = Duel
race-tournament = Toernooi
race-rounds =
    { $rounds ->
        [one] { $rounds } woord
       *[other] { $rounds } woorden
    }
race-opens = De race begint { $when }. Druk dan op Meedoen.
# A menu's choice. $wait is `race-minutes` or `race-hours`.
race-opens-in = Begint over: { $wait }
race-letters = { $letters } letters
race-boards =
    { $boards ->
        [one] { $boards } bord
       *[other] { $boards } borden
    }
race-several = Het gaat erom na hoeveel pogingen je alle woorden hebt geraden.
race-open = Gestart door { $member }. Iedereen mag meedoen.
race-running = Wie de minste pogingen nodig heeft, wint. Daarna telt de snelste tijd vanaf het meedoen. De race eindigt { $when }.
race-running-rounds = Wie in totaal de minste pogingen nodig heeft, wint. Daarna telt de snelste tijd. Een verloren of niet gespeeld woord telt als { $unsolved }. Het toernooi eindigt { $when }.
race-all-finished = Alle deelnemers zijn klaar, dus { $member } kan de race nu beëindigen.
race-needs-presses = Druk op Meedoen om deze kaart bij te werken.
race-over = De race is voorbij. Het woord was **{ $word }**.
race-over-rounds = De race is voorbij. De woorden waren { $words }.
race-ended = 🏁 De race van { $member } is om { $time } geëindigd.
race-on-word = { $member } is bij woord { $word }
race-nobody = Niemand deed mee.
race-never-played = { $member } heeft niet gespeeld.
race-players =
    { $players ->
        [one] { $players } speler
       *[other] { $players } spelers
    }
race-intro = Iedereen krijgt hetzelfde woord op een privébord. Wie de minste pogingen nodig heeft, wint. Daarna telt de snelste tijd. De kaart van de race komt in dit kanaal.
race-intro-rounds = Met meerdere woorden is het een toernooi, dat iedereen in eigen tempo speelt.
race-minutes =
    { $minutes ->
        [one] { $minutes } minuut
       *[other] { $minutes } minuten
    }
race-hours = { $hours } uur
race-unfinished = { $member } heeft het niet afgemaakt
race-playing =
    { $guesses ->
        [0] { $member } doet mee
       *[other] { $member } speelt: { $guesses } van de { $limit } pogingen gebruikt
    }

## Refusals

refusal-wrong-length = Je poging moet { $length } letters hebben.
refusal-not-letters = Je poging mag alleen letters bevatten.
refusal-other-letters = Je poging mag alleen letters uit het alfabet van dit spel bevatten. Taal: { $language }.
refusal-not-in-dictionary = Dat woord staat niet in het woordenboek.
refusal-hard-position = Moeilijke regels: letter { $position } moet een { $letter } zijn.
refusal-hard-count =
    { $times ->
        [1] Moeilijke regels: je poging moet een { $letter } bevatten.
       *[other] Moeilijke regels: je poging moet { $times } keer een { $letter } bevatten.
    }
refusal-slur = Dat woord herhaal ik niet. Kies een ander.
refusal-obscene = Het filter van deze server houdt dat woord tegen. Kies een ander.
refusal-obscene-direct = Het filter van dit gesprek houdt dat woord tegen. Kies een ander.
refusal-word-blocked = Dat woord is op deze server geblokkeerd. Kies een ander.
refusal-word-blocked-direct = Dat woord is in dit gesprek geblokkeerd. Kies een ander.
refusal-obscene-clue = De tip bevat een woord dat deze server tegenhoudt. Verwoord de tip anders.
refusal-barred = Een beheerder heeft je op deze server uitgesloten van het spel.
refusal-out-of-turns =
    { $limit ->
        [one] Je hebt je poging in deze dagpuzzel gehad, dus nu zijn de anderen aan de beurt. Probeer intussen `/wordle solo`
       *[other] Je hebt je { $limit } pogingen in deze dagpuzzel gehad, dus nu zijn de anderen aan de beurt. Probeer intussen `/wordle solo`
    }
refusal-which-game = Je bent bezig met een privéspel. Waar wil je { $word } spelen? Een poging in het kanaalspel is openbaar.
refusal-meant-private = Je bent bezig met een privéspel. Is { $word } daarvoor bedoeld?
refusal-which-daily = Voor welke van je dagpuzzels is { $word } bedoeld? Geef dat de volgende keer aan met `boards`.
refusal-practice-fixed = Je oefenspel heeft andere regels, een andere lengte of taal, of een ander aantal borden. Laat die weg om verder te spelen, of laat `word` weg om een nieuw spel te starten.
refusal-solo-revealed = Jouw woord van vandaag is hier al bekend, uit het overzicht of het archief. Het volgende komt { $when }.
refusal-zone-abbreviation = Afkortingen houden geen rekening met zomertijd. Bedoelde je { $meant }?
refusal-bad-date = Schrijf de datum als `today`, `yesterday` of `2027-01-31`.
refusal-no-season = Er is geen seizoen dat je zo kunt beëindigen.
refusal-season-clash = Het seizoen van { $dates } zit in de weg: seizoenen mogen niet overlappen en er kan er maar één lopen. Laat `start` weg om het lopende te wijzigen, of beëindig het met `end:True`. Wil je het seizoen dat in de weg zit voorgoed verwijderen, geef dan `end:True` op met de begindatum { $start }.
refusal-season-start-too-far = Een seizoen mag hooguit een jaar voor of na vandaag beginnen.
refusal-season-name-too-long = De naam van een seizoen mag maximaal { $limit } tekens lang zijn.
refusal-team-name-too-long = De naam van een team mag maximaal { $limit } tekens lang zijn.
refusal-bad-teams = Geef twee tot acht verschillende namen op, met komma's ertussen: `Owls, Foxes`. Geef `none` op als je geen teams wilt.
refusal-rude-name = In die naam zit een woord dat ik hier niet toon.
refusal-team-gone = Dat team hoort niet bij een lopend seizoen. Zie `/wordle season`
refusal-team-fixed = Je hebt al een score voor je team, dus je blijft erin tot het seizoen eindigt.
refusal-season-too-short = Met zo weinig dagen zou het seizoen al voorbij zijn. Gebruik `end:True` om het nu te beëindigen.
refusal-daily-in-thread = De dagpuzzel van dit kanaal staat vandaag in { $thread }.
refusal-no-schedule = Dat kanaal heeft geen schema.
refusal-schedule-needs-time = Geef op wanneer spellen starten: `hour` voor de dagpuzzel, `every` voor rondes, of allebei.
refusal-too-many-schedules = Een server kan in { $limit } kanalen een schema hebben. Stop er eerst een met `off:True`.
refusal-nothing-to-void = Dat lid heeft op die datum geen resultaat in dat spel. Controleer `date` en `game`.
refusal-nothing-to-cancel = Er loopt hier geen spel of race, en er is hier vandaag geen dagpuzzel verloren.
refusal-bad-word = Het woord moet uit { $min } tot { $max } letters bestaan, zonder andere tekens.
refusal-slur-stays = Dat woord kan discriminerend zijn en wordt altijd geweigerd.
refusal-too-many-words = Deze server heeft { $limit } woorden geblokkeerd of toegestaan, en dat is het maximum. Reset er eerst een.
refusal-too-many-words-direct = Je hebt { $limit } woorden geblokkeerd of toegestaan, en dat is het maximum. Reset er eerst een.
refusal-not-in-a-server = Dat kan alleen op een server, en dit is een privégesprek.
refusal-slur-in-clue = De tip bevat een woord dat discriminerend kan zijn, en dat herhaal ik niet. Verwoord de tip anders.
refusal-already-guessed = Dat woord is in dit spel al geprobeerd. Kies een ander.
refusal-cooling-down = Deze server heeft een wachttijd, zodat anderen ook aan de beurt komen. Je kunt { $when } weer raden.
refusal-own-challenge = Dit is jouw uitdaging, dus het raden is aan de anderen.
refusal-no-game = Er loopt hier geen spel. Speel het woord van vandaag in je eentje, of start het kanaalspel met `/wordle start`
refusal-daily-set-aside = De dagpuzzel staat op pauze. Met `/wordle start` ga je verder.
refusal-stale-board = Die knop hoort bij een spel dat voorbij is. `/wordle board` en `/wordle solo` tonen het nieuwste.
refusal-daily-is-fixed = Bij de dagpuzzel kun je geen lengte of seed kiezen. Gebruik daarvoor `mode:practice`.
refusal-daily-needs-one-board = De dagpuzzel van het kanaal heeft één bord. Gebruik `mode:practice` voor meer borden, of speel `/wordle solo boards:2`
refusal-adversary-needs-one-board = In een gemeen spel ontwijk ik je met één woord, dus er is maar één bord.
refusal-hard-needs-one-board = Moeilijke regels kunnen alleen met één bord, want geen enkele poging kan de hints van meerdere woorden tegelijk gebruiken.
refusal-coach-needs-one-board = De coach beoordeelt alleen spellen met één bord, want de beste poging voor één woord is niet de beste voor meerdere.
refusal-too-few-words = De woordenlijst heeft minder dan { $boards } woorden van die lengte, en elk bord heeft een eigen woord nodig.
refusal-archive-not-yet = Iemand hier kan het woord van die dag nog spelen. Het komt { $when } in het archief.
refusal-archive-bad-date = Schrijf de datum als { $example } of `yesterday`.
refusal-archive-future = Die datum ligt in de toekomst.
refusal-archive-too-old = Het archief gaat een jaar terug, tot { full-date }.
refusal-archive-played = Het woord van die dag heb je al gehad.
refusal-archive-done = Je hebt alle woorden van het afgelopen jaar al gehad.
refusal-adversary-takes-no-seed = Een gemeen spel legt geen woord vast en heeft dus geen seed.
refusal-no-words-of-length = Mijn lijst heeft geen woorden van { $length } letters. Kies { $lengths }.
refusal-english-only = Andere lengtes zijn er alleen in het Engels. In deze taal ({ $language }) hebben mijn woorden vijf letters.
refusal-coach-lacks-length = De coach kent in deze taal geen woorden van die lengte en kan het spel dus niet beoordelen.
refusal-daily-over =
    De dagpuzzel van vandaag is hier voorbij. De volgende komt { $when }.
    { $running ->
        [none] Probeer tot die tijd `/wordle start mode:practice`
        [practice] Je kunt meedoen met het oefenspel dat bezig is: `/wordle board`
        [adversarial] Je kunt meedoen met het gemene spel dat bezig is: `/wordle board`
        [challenge] Je kunt meedoen met de uitdaging die bezig is: `/wordle board`
       *[other] Je kunt meedoen met het spel dat bezig is: `/wordle board`
    }
refusal-channel-busy =
    { $kind ->
        [daily] Iemand anders speelt hier de dagpuzzel. Doe mee of gebruik een ander kanaal.
        [practice] Iemand anders speelt hier een oefenspel. Doe mee of gebruik een ander kanaal.
        [adversarial] Iemand anders speelt hier een gemeen spel. Doe mee of gebruik een ander kanaal.
        [challenge] Iemand anders speelt hier een uitdaging. Doe mee of gebruik een ander kanaal.
       *[other] Iemand anders speelt hier. Doe mee of gebruik een ander kanaal.
    }
    Als niemand raadt, kun je het { $when } overnemen.
refusal-cannot-give-up =
    { $kind ->
        [daily] Om de dagpuzzel op te geven, heb je de machtiging Berichten beheren nodig.
        [round] Om een geplande ronde op te geven, heb je de machtiging Berichten beheren nodig.
       *[other] Alleen wie dit spel is gestart of de machtiging Berichten beheren heeft, kan het opgeven.
    }
refusal-bad-challenge-word = Het geheime woord moet uit { $min } tot { $max } letters bestaan, zonder andere tekens.
refusal-clue-too-long = De tip mag maximaal { $limit } tekens lang zijn.
refusal-clue-holds-word = De tip bevat het geheime woord en zou het dus verklappen.
refusal-solo-over =
    { $kind ->
       *[solo] Je bent klaar met het solowoord van vandaag. Het volgende komt { $when }.
        [double] Je bent klaar met de Dubbel van vandaag. De volgende komt { $when }.
        [quadruple] Je bent klaar met de Vierdubbel van vandaag. De volgende komt { $when }.
    }
refusal-solo-spent =
    { $kind ->
       *[solo] Je hebt het solowoord van vandaag gespeeld voordat je je gegevens wiste. Het volgende komt { $when }.
        [double] Je hebt de Dubbel van vandaag gespeeld voordat je je gegevens wiste. De volgende komt { $when }.
        [quadruple] Je hebt de Vierdubbel van vandaag gespeeld voordat je je gegevens wiste. De volgende komt { $when }.
    }
refusal-solo-rules-fixed = Sinds je eerste poging liggen de regels van dit spel vast: { rules-name }. Laat `rules` weg om verder te spelen.
refusal-already-shared = Je hebt dit spel al gedeeld.
refusal-nothing-to-analyze = Er is hier nog geen afgerond spel om te analyseren. Vraag het opnieuw als je klaar bent.
refusal-race-needs-company = Je hebt iemand nodig om tegen te racen. Gebruik dit op een server of in een privégesprek met iemand, en niet tegen jezelf of een bot.
refusal-race-gone = Die race, of een deelnemer aan het duel, is verwijderd. Start een nieuwe met `/wordle race`
refusal-race-full = Deze race is vol: er is plek voor { $limit } spelers.
refusal-race-not-open = Deze race begint { $when }. Druk dan op Meedoen.
refusal-race-spent = Je hebt deze race gespeeld voordat je je gegevens wiste.
refusal-race-finished = Die race zit er voor jou op. De resultaten staan op de kaart.
refusal-race-sealed = De coach wacht tot de race voorbij is. Vraag het dan opnieuw.
refusal-not-your-duel = Dit is een duel tussen twee andere leden. Start er zelf een met `/wordle race`
refusal-not-your-race = Alleen wie deze race is gestart of de machtiging Berichten beheren heeft, kan de race eerder beëindigen.
refusal-still-racing =
    { $racers ->
        [one] { $racers } speler is nog niet klaar, dus de race gaat door.
       *[other] { $racers } spelers zijn nog niet klaar, dus de race gaat door.
    } Een lid met de machtiging Berichten beheren kan de race beëindigen.
refusal-nobody-manages = Beheeropdrachten zijn voor servers. Dit gesprek is van iedereen die erin zit.
refusal-needs-manage-server = Hiervoor heb je de machtiging Server beheren nodig.
refusal-unknown-zone = Die tijdzone ken ik niet. Kies er een uit de lijst, zoals `Europe/Paris`.
refusal-bad-replay = Geef maximaal zes pogingen en dan de oplossing, allemaal even lang, zoals `stain light edict`. Als je hebt gewonnen, is je laatste poging de oplossing.
refusal-replay-repeats = Een woord staat er twee keer. Als je hebt gewonnen, geef de oplossing dan maar één keer, als laatste poging.
refusal-unknown-name = Ik heb geen resultaten onder die naam. Kies er een uit de lijst.
refusal-name-not-linked = Die naam is aan niemand gekoppeld. Geef ook een `member` op om te koppelen.
refusal-member-excluded = Dat lid heeft bijhouden uitgezet of is uitgesloten, of deze resultaten van dat lid zijn gewist.
refusal-not-tracked = Dat kanaal wordt niet bijgehouden.
refusal-coach-busy = De coach is bezig met andere spellen. Vraag het over een minuut opnieuw.
refusal-coach-timeout = De coach kwam tijd tekort voor dit spel. Vraag het over een minuut opnieuw.
refusal-coach-failed = De coach is halverwege dit spel gestopt. Vraag het opnieuw.
refusal-takes-no-options = Deze opdracht heeft geen opties.
refusal-unknown-option = Deze opdracht kent alleen { $options }.
refusal-option-missing = Deze opdracht heeft { $option } nodig.
refusal-option-not-boolean = { $option } moet true of false zijn.
refusal-option-out-of-range = { $option } moet een geheel getal van { NUMBER($min, useGrouping: 0) } tot en met { NUMBER($max, useGrouping: 0) } zijn.
refusal-option-not-a-choice = { $option } moet { $choices } zijn.

## When something goes wrong

apology = Sorry, er ging bij mij iets mis. Probeer het zo nog eens.
needs-bot = Dat werkt alleen op een server die mij heeft toegevoegd. Een serverbeheerder kan me toevoegen via { $link }
apology-outcome-unknown = Sorry, de verbinding met mijn database viel weg en ik weet niet of dat heeft geteld. Was het een poging? Kijk dan op het bord voordat je die opnieuw doet.
already-handled = Dat heb ik al verwerkt. Was het een poging, kijk dan op het bord.
unknown-command = Die opdracht of knop ken ik niet. `/wordle help` laat zien wat ik kan.
busy = Ik krijg nu te veel opdrachten, dus met deze heb ik niets gedaan. Probeer het zo nog eens.
slow-down =
    { $rate ->
        [one] Rustig aan: ik verwerk per lid { $rate } opdracht per seconde. Deze telde niet.
       *[other] Rustig aan: ik verwerk per lid { $rate } opdrachten per seconde. Deze telde niet.
    }
trial-message = Mijn host controleert wat ik hier kan. Dit bericht verdwijnt zo weer.
reply-refused = Sorry, Discord heeft mijn antwoord geweigerd, misschien door AutoMod of een ontbrekende machtiging. Als je een poging deed, telt die gewoon.
reply-rejected = Sorry, Discord wilde mijn antwoord niet tonen. Dat ligt aan mij, en de oorzaak staat in het logboek van mijn host. Raden zonder formulier kan met `/wordle guess` of `/wordle solo`
reply-plain = Discord wilde de knoppen van dit bericht niet tonen. De opdrachten werken nog wel.
reply-needs-attach = Ik kon het bestand niet sturen. Geef me hier de machtiging Bestanden bijvoegen, of vraag het opnieuw in een kanaal waar ik die heb.
reply-upload-failed = Sorry, mijn bestand of afbeelding is niet bij Discord aangekomen. Als je een poging deed, telt die gewoon. Vraag het nog eens.

## The coach

analysis-title = Analyse
analysis-game-skill = Vaardigheid { $skill }
analysis-game-luck = Geluk { $luck }
analysis-picture-guesses = Pogingen
analysis-picture-skill = Vaardigheid
analysis-picture-luck = Geluk
story-opener =
    { $choice ->
        [best] De beste opening
        [strong] Een sterke opening
        [fair] Een redelijke opening
       *[weak] Een zwakke opening
    }
story-choice =
    { $choice ->
        [forced] Geen echte keuze
        [best] De beste keuze
        [strong] Een sterke keuze
        [fair] Een redelijke keuze
       *[weak] Een zwakke keuze
    }
story-tells-apart = Met { $word } had je de { $words } mogelijke woorden uit elkaar kunnen houden.
story-leaves-fewer = { $word } laat gemiddeld { $percent }% minder woorden over.
story-might-win = Dit kon het woord niet zijn, { $word } wel.
story-quicker = Met { $word } ben je meestal sneller klaar.
story-rare = Veel beter kan alleen met een zeldzaam woord, zoals { $word }.
story-forced = Het was het enige woord dat over was.
story-found = Dit was het, van de { $before } mogelijke woorden.
story-only-one = Alleen { $word } paste toen nog bij de hints.
story-nothing = Door de hint viel niets af.
story-narrowed = De hint liet { $after } van de { $before } woorden over.
story-left-one = De hint liet van de { $before } woorden alleen { $word } over.
story-toss-lost = Het was dit woord of { $word }.
story-luck =
    { $luck ->
        [lucky] Geluk gehad.
        [unlucky] Pech gehad.
       *[even] Geen geluk, geen pech.
    }
story-coach = De coach vindt het in beurt { $guesses }
story-coach-beaten = Je hebt de coach verslagen, die vindt het pas in beurt { $guesses }
story-first = Niemand anders hier heeft dit woord al afgerond.
story-server =
    { $players ->
        [one] Tot nu toe had { $players } speler hier gemiddeld { $mean } pogingen nodig (verlies telt als 7).
       *[other] Tot nu toe hadden { $players } spelers hier gemiddeld { $mean } pogingen nodig (verlies telt als 7).
    }
story-place = Je staat op plaats { NUMBER($place, useGrouping: 0) }.
story-place-tied = Je deelt plaats { NUMBER($place, useGrouping: 0) }.
story-difficulty =
    { $level ->
        [easy] Een makkelijk woord:
        [hard] Een moeilijk woord:
       *[ordinary] Een gemiddeld woord:
    } een doorsneespeler heeft er { $mean } pogingen voor nodig, en normaal { $usual }.
story-key-skill = Vaardigheid beoordeelt elke poging na de opening, voordat de hint bekend is.
story-key-luck = Geluk hangt af van de hints, en 50 is gemiddeld.
analysis-skill = vaardigheid { $skill }
analysis-luck = geluk { $luck }
analysis-solved =
    { $before ->
        [one] { $before } woord → opgelost
       *[other] { $before } woorden → opgelost
    }
analysis-narrowed =
    { $before ->
        [one] { $before } woord → { $after }
       *[other] { $before } woorden → { $after }
    }
analysis-narrowed-to = { analysis-narrowed }: { $words }
analysis-basis =
    { $basis ->
        [proven] bewezen
       *[estimated] geschat
    }
analysis-best-move = Verwacht { $expected }, de beste zet ({ analysis-basis })
analysis-better-move = Verwacht { $expected }, beste zet { $best } { $bestExpected } ({ analysis-basis })
analysis-key = Verwacht: het gemiddelde aantal pogingen tot de oplossing, deze meegeteld. Vaardigheid en geluk lopen van 0 tot 99. De beste zet kan een zeldzaam woord zijn.
verdict-no-guess = Het spel eindigde voor de eerste poging.
verdict-summary =
    { $result ->
        [solved] Opgelost in
       *[unsolved] Niet opgelost na
    } { $guesses ->
        [one] { $guesses } poging
       *[other] { $guesses } pogingen
    }, { $play ->
        [best] met foutloos spel
        [best-later] met foutloos spel na de opening
        [strong] met sterk spel
        [strong-later] met sterk spel na de opening
        [fair] met redelijk spel
       *[weak] met zwak spel
    } { $luck ->
        [adversary] tegen een gemene tegenstander
        [unneeded] en zonder dat er geluk aan te pas kwam
        [good] en met geluk
        [bad] en met pech
        [mixed] en met wisselend geluk
       *[average] en met gemiddeld geluk
    }
verdict = { verdict-summary }.
verdict-luck-only =
    { $result ->
        [solved] Opgelost in
       *[unsolved] Niet opgelost na
    } { $guesses ->
        [one] { $guesses } poging
       *[other] { $guesses } pogingen
    }, { $luck ->
        [adversary] tegen een gemene tegenstander
        [unneeded] zonder dat er geluk aan te pas kwam
        [good] met geluk
        [bad] met pech
        [mixed] met wisselend geluk
       *[average] met gemiddeld geluk
    }.
verdict-with-lesson =
    { $basis ->
        [proven] { verdict-summary }; in beurt { $turn } had { $best } gemiddeld { $saving } pogingen gescheeld.
       *[estimated] { verdict-summary }; in beurt { $turn } had { $best } gemiddeld zo'n { $saving } pogingen gescheeld.
    }

## Streaks, stats and the leaderboard

streaks-unlisted =
    { $members ->
        [one] en nog { $members } lid
       *[other] en nog { $members } leden
    }
streak-freezes = 🧊 { $freezes }
streak-unbroken = { NUMBER($unbroken, useGrouping: 0) } zonder joker
stats-heading = Statistieken van { $member }
stats-everywhere =
    { $places ->
        [one] Je totalen over { $places } server of gesprek
       *[other] Je totalen over { $places } servers en gesprekken
    }
stats-everywhere-own = Over alle servers heen kun je alleen je eigen totalen zien. Laat `member` weg.
stats-firsts = eerste plaatsen: { $races }
stats-streak = Reeks: { streak-figures }
stats-none = **{ $title }**: nog niets afgerond.
stats-form =
    { $games ->
        [one] In { $games } recent solospel: { $figures }
       *[other] In { $games } recente solospellen: { $figures }
    }
stats-opener = Je favoriete opening is { $word }, in { $games } daarvan. Die kost gemiddeld { $cost } pogingen meer dan de beste opening.
stats-opener-best = Je favoriete opening is { $word }, in { $games } daarvan. Veel beter kan het niet.
stats-being-rated =
    { $games ->
        [one] De coach beoordeelt nu { $games } spel op vaardigheid en geluk. Kijk zo nog eens.
       *[other] De coach beoordeelt nu { $games } spellen op vaardigheid en geluk. Kijk zo nog eens.
    }
stats-played = { NUMBER($games, useGrouping: 0) } gespeeld
stats-won = { $percent }% gewonnen
stats-mean = gemiddeld { $mean }
stats-mean-win = bij winst gemiddeld { $mean }
stats-spoken-wins = Gewonnen: { $list }.
stats-best = record: { $score }
stats-spoken-win =
    { $games ->
        [one] { $games } spel
       *[other] { $games } spellen
    } met { $score }
stats-spoken-calendar = { $won } van de laatste { $days } dagen gewonnen.
stats-calendar = **Recente weken**, maandag tot en met zondag
stats-calendar-key = ✅ gewonnen · ❌ verloren · 💔 reeks verbroken
stats-calendar-key-frozen = 🧊 gered door een joker
stats-frozen = Op { $dates } redde een joker de reeks.
stats-picture-wordle = Wordle
stats-picture-streak = Reeks
stats-picture-won = Gewonnen
stats-picture-played = Gespeeld
stats-picture-percent = { $percent }%
stats-picture-best = langste reeks: { $best }
stats-picture-scores = Scores
stats-picture-trend =
    { $games ->
        [one] Laatste spel
       *[other] Laatste { $games } spellen
    }
stats-picture-calendar = Recente weken, ma t/m zo
stats-picture-day =
    { $result ->
        [won] gewonnen
        [lost] verloren
        [frozen] joker
       *[broke-streak] reeks verbroken
    }
stats-spoken-trend = De laatste spellen, het oudste eerst: { $scores }.
stats-breaks = Op { $dates } werd een reeks verbroken.
leaderboard-title = Ranglijst
leaderboard-period =
    { $period ->
        [today] vandaag
       *[week] deze week
        [last-week] vorige week
        [month] deze maand
        [last-month] vorige maand
        [all] sinds het begin
    }
leaderboard-until = t/m { $to }
leaderboard-page = pagina { $page } van { $pages }
leaderboard-points =
    { $points ->
        [one] { $points } punt
       *[other] { $points } punten
    }
leaderboard-channel-wins =
    { $wins ->
        [one] { $wins } kanaalzege
       *[other] { $wins } kanaalzeges
    }
leaderboard-own = { $member }, je staat op plaats { NUMBER($rank, useGrouping: 0) } van { NUMBER($total, useGrouping: 0) }, met { leaderboard-points }.
leaderboard-own-skill = { $member }, je staat op plaats { NUMBER($rank, useGrouping: 0) } van { NUMBER($total, useGrouping: 0) }, met een vaardigheid van { $skill }.
leaderboard-own-average = { $member }, je staat op plaats { NUMBER($rank, useGrouping: 0) } van { NUMBER($total, useGrouping: 0) }, met een gemiddelde van { $mean }.
leaderboard-unranked = { $member }, je staat nog niet op de ranglijst. Speel `/wordle solo`
leaderboard-unranked-several = { $member }, je staat nog niet op de ranglijst. Speel { $command }
leaderboard-unranked-outside = { $member }, je staat nog niet op de ranglijst. Voeg je resultaten toe met `/wordle record`
leaderboard-unranked-together = { $member }, je staat nog niet op de ranglijst. Raad mee in de dagpuzzel van een kanaal: `/wordle start`
leaderboard-unranked-skill = { $member }, je staat nog niet op de ranglijst. Daarvoor is een puzzel nodig die iemand anders hier ook heeft gespeeld.
leaderboard-unranked-average = { $member }, je staat nog niet op de ranglijst. Daarvoor heb je een vijfde van de speeldagen van het actiefste lid nodig.
leaderboard-by-skill = op vaardigheid
leaderboard-by-average = op gemiddelde
leaderboard-scoring = Winst levert { $most } punten op bij één poging, aflopend tot { $least } bij zes; verlies of een gemiste dag levert 0 op.
leaderboard-scoring-main = { leaderboard-scoring } Elke dag telt één keer, met je beste resultaat van solo en de NYT Wordle.
leaderboard-scoring-other = Winst levert 1 punt op, plus 1 voor elk lid dat je die dag verslaat.
leaderboard-scoring-together = In de dagpuzzel van een kanaal of een geplande ronde levert een poging 1 punt op voor elke letter die je als eerste vindt, en 1 voor elke die je als eerste op de juiste plek zet. Iedereen die in een gewonnen spel heeft meegeraden, krijgt er { $win }.
leaderboard-scoring-skill = Vaardigheid is hoeveel van de 100 keer je anderen op dezelfde puzzel verslaat. Gelijkspel telt half en iedereen begint met { $handicap } nederlagen, zodat één gelukstreffer je niet bovenaan zet.
leaderboard-scoring-average = Het gemiddelde is je gemiddelde score op de dagen dat je speelde. Voor een plaats heb je een vijfde van de speeldagen van het actiefste lid nodig.
leaderboard-scoring-loss = Verlies telt als { $loss }.
versus-heading = { $member } tegen { $rival }
versus-record = { $wins } gewonnen · { $draws } gelijk · { $losses } verloren
versus-latest =
    { $games ->
        [one] Laatste spel:
       *[other] Laatste { $games } spellen, het oudste eerst:
    }
versus-outcome =
    { $outcome ->
       *[wins] gewonnen
        [draws] gelijk
        [losses] verloren
    }
versus-run =
    { $games ->
        [one] { $member } won het laatste spel.
       *[other] { $member } won de laatste { $games } spellen.
    }
versus-run-drawn =
    { $games ->
        [one] Het laatste spel eindigde gelijk.
       *[other] De laatste { $games } spellen eindigden gelijk.
    }
versus-none = Jullie hebben nog niet dezelfde puzzel gespeeld. Probeer `/wordle solo`, of voeg resultaten toe met `/wordle record`
versus-self = Kies iemand anders dan jezelf.

## Records and the year in review. A record's title stands above its holder and figure.

records-none = Er zijn nog geen records. Die beginnen bij de eerste overwinning.
records-streak = 🔥 Langste reeks
records-week = 📅 Beste week
records-month = 🗓️ Beste maand
records-crowns = 👑 Meeste kronen, voor de beste score van een dag
records-twos = ⚡ Vaakst gewonnen in hooguit twee pogingen
records-hardest = 🧗 Moeilijkste dag
records-easiest = 🍰 Makkelijkste dag
records-champions = 🏆 Eerdere kampioenen
records-seasons = ⛳ Seizoenswinnaars
records-days =
    { $days ->
        [one] { NUMBER($days, useGrouping: 0) } dag
       *[other] { NUMBER($days, useGrouping: 0) } dagen
    }
records-shared = gedeeld met nog { $count }
records-week-to = week t/m { $date }
records-in-month = { DATETIME($date, month: "long", year: "numeric") }
year-title = Het Wordle-jaar { $year }
year-none = Geen spellen in dat jaar.
year-wins = { NUMBER($wins, useGrouping: 0) } gewonnen
year-streak = Langste reeks
year-best-month = Beste maand
year-rival = Grootste rivaal
year-calendar = Gewonnen dagen per maand
year-month = { DATETIME($date, month: "short") }
year-month-long = { DATETIME($date, month: "long") }
year-picture-mean = Gemiddeld
year-picture-day =
    { $day ->
        [quick] in 3 of minder
       *[won] gewonnen
        [lost] verloren
    }

## Badges. A name has at most 20 characters, and need not be translated word for word. `about` says how it is earned.

badges-count = { $earned } van { $all }
badges-next = **Volgende doelen**
badges-earned = **Verdiend**
badges-rest = Ook te verdienen: { $badges }
badges-note = Scores tellen in solo en de NYT Wordle, niet in een kanaalspel.
badge-new = Nieuwe badge: { $badge } · { $about }
badge-first-win = Eerste zege
    .about = Win een dagpuzzel
badge-streak-3 = Warmdraaien
    .about = Houd een reeks 3 dagen vol
badge-in-three = Birdie
    .about = Win een Wordle in hooguit drie pogingen
badge-hard-win = Harde leerschool
    .about = Win een Wordle met moeilijke regels
badge-streak-7 = Volle week
    .about = Houd een reeks 7 dagen vol
badge-all-wordles = Setje compleet
    .about = Win de solo-, NYT- en kanaal-Wordle op één dag
badge-five-games = Ontdekkingsreis
    .about = Win vijf verschillende dagpuzzels
badge-two-languages = Tweetalig
    .about = Win woordspellen in twee talen
badge-steady = Vaste hand
    .about = Win 7 dagen op rij een Wordle in hooguit vier pogingen
badge-hard-three = Diamant
    .about = Win een Wordle met moeilijke regels in hooguit drie pogingen
badge-hat-trick = Hattrick
    .about = Win 3 dagen op rij een Wordle in hooguit drie pogingen
badge-hard-week = Bergbeklimmer
    .about = Win 7 dagen op rij een Wordle met moeilijke regels
badge-other-week = Sidequest
    .about = Win 7 dagen op rij een andere dagpuzzel dan Wordle
badge-connections = Goede connecties
    .about = Los Connections foutloos op
badge-strands = Uit de knoop
    .about = Los Strands op zonder hint
badge-mini = Sprinter
    .about = Los de Mini binnen een minuut op
badge-streak-30 = Volle maan
    .about = Houd een reeks 30 dagen vol
badge-in-two = Eagle
    .about = Win een Wordle in hooguit twee pogingen
badge-last-guess = Op het nippertje
    .about = Win een Wordle met je zesde poging
badge-bounce-back = Comeback
    .about = Win de dag na een nederlaag een Wordle in hooguit drie pogingen
badge-second-wind = Tweede adem
    .about = Haal een reeks van 14 nadat er een van 7 of meer is verbroken
badge-streak-100 = Club van 100
    .about = Houd een reeks 100 dagen vol
badge-golden-week = Gouden week
    .about = Win 7 dagen op rij een Wordle in hooguit drie pogingen
badge-streak-365 = Rondje om de zon
    .about = Houd een reeks 365 dagen vol
badge-in-one = Hole-in-one
    .about = Win een Wordle met je eerste poging

## Results played elsewhere

record-nothing = Ik vond daar geen resultaat. Plak alles wat de deelknop van het spel je geeft. Ik ken { $games }.
record-nothing-in-message = Ik vond geen resultaat in dat bericht. Ik lees gedeelde resultaten van { $games }, en de samenvattingen van de officiële Wordle-app.
record-recorded = Opgeslagen: { $result }
record-changed = ✏️ Gewijzigd: { $result }. Hiervoor is eerder een slechter resultaat geplakt, dus het overzicht markeert het.
record-known = Al opgeslagen: { $result }
record-outranked = Een later of officieel resultaat blijft staan: { $result }
record-waiting = Sommige namen kon ik niet aan leden koppelen. Een beheerder kan dat met `/wordle-admin link`
record-more = en nog { $count }
record-skipped = Niet opgeslagen: { skip-reason }.
record-unread = Niet opgeslagen: ik zag **{ $game }**, maar kon het niet lezen. Ik lees alleen de gewone dagpuzzel, in de oorspronkelijke taal en zoals de deelknop die geeft.
record-opted-out = Wil je je eigen resultaten weer laten bijhouden? Gebruik `/wordle preferences tracking:True`
skip-reason =
    { $reason ->
        [archive] gespeeld in het archief
        [too-late] meer dan drie dagen na het begin van de puzzeldag geplaatst
        [not-out-yet] de puzzel was nog niet verschenen
        [grid-contradicts] het raster klopt niet met de score
        [impossible] een score of nummer dat in het spel niet bestaat
        [opted-out] het lid heeft bijhouden uitgezet
        [barred] het lid is hier uitgesloten
        [repeated] het noemt geen puzzel en herhaalt een resultaat dat ik al heb
        [voided] een beheerder heeft het geschrapt
        [deleted] de gegevens van het lid zijn inmiddels gewist
        [unnamed] de export vermeldt niet wie er speelde
        [own-game] een spel van deze bot zelf
        [unknown-game] een spel dat ik niet ken
        [no-player] geen lid en geen naam
        [bad-date] een datum die ik niet kan lezen, of van voordat het spel bestond
       *[bad-score] een score die ik niet kan lezen, of die in het spel niet bestaat
    }
tally = Opgeslagen: { $recorded }. Al bekend: { $known }. Overgeslagen: { $skipped }.
tally-total = Opgeslagen: { $total } in totaal, uit alle kanalen, bestanden en geplakte teksten. Dit keer nieuw: { $recorded }. Overgeslagen: { $skipped }.
tally-skipped = { $count } overgeslagen: { skip-reason }
tally-skipped-from-line = { tally-skipped } (voor het eerst op regel { NUMBER($line, useGrouping: 0) })
tally-waiting = Deze namen horen nog bij geen enkel lid: { $names }. Koppel ze met `/wordle-admin link`
tally-more-names = nog { $count }
import-reading = Bestand lezen: { $percent }%
import-done = Het bestand is geïmporteerd.
import-stopped = Alles daarvoor is opgeslagen, en opnieuw importeren kan geen kwaad.
import-foreign = Ik haal alleen bestanden op van Discord. Voeg het bestand toe aan de opdracht.
import-unreachable = Ik kon niet het hele bestand ophalen. Stuur het opnieuw.
file-empty = Het bestand is leeg.
file-too-large = Het bestand is groter dan { $gigabytes } GiB. Exporteer het kanaal in delen.
file-wrong-format =
    { $found ->
        [html] Dat is een webpagina. Exporteer het kanaal opnieuw als JSON.
        [text] Dat is een export in platte tekst. Exporteer het kanaal opnieuw als JSON.
        [spreadsheet] Dat is een spreadsheet. Sla die op als CSV UTF-8.
        [zip] Dat is een gecomprimeerd archief. Pak het uit en importeer de bestanden die erin zitten.
       *[other] Dat is geen JSON of CSV van DiscordChatExporter, en ook geen CSV van deze bot.
    }
file-place =
    { $place ->
        [line] Regel { NUMBER($number, useGrouping: 0) }
       *[message] Bericht { $number }
    }
file-missing-column = { file-place }: de kopregel heeft geen kolom { $value }.
file-damaged = { file-place }: het bestand is hier beschadigd. Exporteer het opnieuw.
file-cut-short = { file-place }: het bestand is hier afgebroken. Exporteer of kopieer het opnieuw.
file-record-too-large = { file-place }: dit item is te groot, dus het bestand is waarschijnlijk beschadigd.
file-bad-field = { file-place }: { $value } ontbreekt, of is niet zoals DiscordChatExporter het schrijft.
file-bad-date = { file-place }: ik kan deze datum niet lezen, misschien omdat ik de taal of de kalender niet ken. Exporteer het kanaal opnieuw als JSON.
file-rounded-id = { file-place }: een spreadsheet heeft de ID van { $value } afgerond. Importeer het bestand zoals het is geëxporteerd.
file-not-unicode = { file-place }: een naam is onleesbaar. Sla het bestand op als CSV UTF-8.
file-ambiguous-dates = { file-place }: het is niet duidelijk welk deel van { $value } de maand is. Exporteer het kanaal opnieuw als JSON, of schrijf datums als `2027-01-31`.
file-mixed-dates = { file-place }: in { $value } staan dag en maand in een andere volgorde dan in de datums erboven. Schrijf datums als `2027-01-31`.
export-done = Hier zijn alle resultaten van deze server.
export-done-direct = Hier zijn alle resultaten uit dit gesprek.
export-too-large = De resultaten zijn te groot voor Discord. Vraag mijn host om dit uit te voeren: `wordle-bot export --server { $server }`
link-done =
    { $results ->
        [one] { $name } is gekoppeld aan { $member }, met { $results } resultaat.
       *[other] { $name } is gekoppeld aan { $member }, met { $results } resultaten.
    }
link-undone = { $name } is ontkoppeld en de resultaten wachten weer.
link-undone-matched = { $name } is ontkoppeld. De resultaten gaan naar { $member }, het enige lid met die naam.
track-reading =
    { $messages ->
        [one] Ik lees { $channel }: tot nu toe { $messages } bericht. Dit gaat door als je weggaat, en ook na een herstart.
       *[other] Ik lees { $channel }: tot nu toe { $messages } berichten. Dit gaat door als je weggaat, en ook na een herstart.
    }
track-done = Ik heb heel { $channel } gelezen en houd daar vanaf nu nieuwe resultaten bij.
track-off = Ik lees { $channel } niet meer. Wat is opgeslagen, blijft.
track-gone = Discord kent dat kanaal niet, dus ik kan het niet bijhouden.
track-needs-server = Ik kan alleen kanalen bijhouden op een Discord-server die mij heeft toegevoegd. Gebruik hier `/wordle record`.
track-needs-content =
    Om een kanaal te lezen, heb ik de intent **Message Content** nodig. Mijn host kan die aanzetten op de Bot-pagina van Discords ontwikkelaarsportaal en me herstarten.
    Tot die tijd leest `/wordle-admin import` een geëxporteerd kanaal, neemt `/wordle record` geplakte resultaten aan en leest **Apps → Record result** een los bericht.
typing-on = Zolang er in { $channel } een spel loopt, telt een bericht van één woord als poging, als het in het woordenboek staat en de juiste lengte heeft. Een geweigerde poging krijgt ⏳ (te snel), 🔁 (al geprobeerd) of 🚫.
typing-off = Woorden in { $channel } zijn weer gewoon chat.
typing-needs-content = Om getypte woorden te zien, heb ik de intent **Message Content** nodig. Mijn host kan die aanzetten op de Bot-pagina van Discords ontwikkelaarsportaal en me herstarten.
typing-needs-gateway = Voor raden via de chat is de gateway van Discord nodig, maar mijn host ontvangt opdrachten via HTTP. Gebruik de knop Raden.
permission-send-messages = Berichten verzenden
permission-add-reactions = Reacties toevoegen
permission-view-channel = Kanaal bekijken
permission-read-history = Berichtgeschiedenis lezen
permission-connect = Verbinden
permission-send-in-threads = Berichten verzenden in threads

## The recap and reminders

recap-title = Wordle-overzicht
recap-solo-word = Het solowoord was { $word }.
recap-solo-held = Het solowoord wordt in andere tijdzones nog gespeeld. Het verschijnt hier { $when }.
recap-usual =
    { $verdict ->
        [harder] moeilijker dan normaal ({ $usual })
        [easier] makkelijker dan normaal ({ $usual })
       *[ordinary] normaal { $usual }
    }
recap-streak = Serverreeks: { records-days }
recap-streak-direct = Reeks in dit gesprek: { records-days }
recap-in-app = Nog geen score uit de Wordle-app: { $members }
recap-week = Deze week: { $places }
recap-changed = ✏️ Eerder geplakt resultaat verbeterd: { $members }
recap-year = 🎆 Je Wordle-jaar { $year } staat klaar. Druk op **{ button-year }**.
news-server-streak = 🎉 **{ NUMBER($days, useGrouping: 0) } dagen op rij** voor deze server!
news-server-streak-direct = 🎉 **{ NUMBER($days, useGrouping: 0) } dagen op rij** in dit gesprek!
news-anniversary =
    { $years ->
        [one] 🎂 Al **een heel jaar** Wordle hier!
       *[other] 🎂 Al **{ $years } jaar** Wordle hier!
    }
news-longest-streak = 🏅 De langste reeks ooit hier: { $members }, al { records-days }.
news-best-week = 🏅 De beste week ooit hier: { $members }, met { leaderboard-points }.
news-best-month = 🏅 De beste maand ooit hier: { $members }, met { leaderboard-points }.
news-hardest-day = 🧗 Dat was hier de moeilijkste dag ooit.
news-easiest-day = 🍰 Dat was hier de makkelijkste dag ooit.
news-badge = Een zeldzame badge voor { $members }: { $badge } · { $about }
news-leader =
    { $span ->
       *[month] 📈 Nieuw aan kop deze maand: { $members }
        [all] 📈 Nieuw aan kop in de ranglijst aller tijden: { $members }
    }
news-first-two = ⚡ Voor het eerst in twee keer geraden: { $members }!
yesterday-nobody = Gisteren heeft niemand gespeeld.
today-in-app = Bezig in de Wordle-app: { $members }
day-changed = ✏️ gewijzigd
recap-playing = Nog bezig: { $members }
recap-channel-wins = Dagpuzzel in een kanaal gewonnen: { $members }
recap-channel-losses = Dagpuzzel in een kanaal gespeeld: { $members }
today-title = Wie er heeft gespeeld
today-nobody = Nog niemand heeft gespeeld. Wees de eerste!
today-others = Ook gespeeld: { $games }
day-title = Resultaten
recap-hard = { $member } (moeilijk)
recap-more-members = { $members } en nog { NUMBER($more, useGrouping: 0) }
recap-channel-won = Het woord van dit kanaal was **{ $word }**: in { $guesses } keer geraden.
recap-channel-lost = Het woord van dit kanaal was **{ $word }**: niet geraden.
recap-game =
    { $players ->
        [one] **{ $game }**: { $players } speler
       *[other] **{ $game }**: { $players } spelers
    }
recap-game-best = { recap-game }, beste: { $members } ({ $score })
crown-week =
    { $champions ->
        [one] 👑 **Kampioen van de week** t/m { short-date }: { $members }, met { leaderboard-points }.
       *[other] 👑 **Kampioenen van de week** t/m { short-date }: { $members }, met { leaderboard-points }.
    }
crown-month =
    { $champions ->
        [one] 🏆 **Kampioen van { DATETIME($date, month: "long") }**: { $members }, met { leaderboard-points }.
       *[other] 🏆 **Kampioenen van { DATETIME($date, month: "long") }**: { $members }, met { leaderboard-points }.
    }
crown-none = De resultaten waarmee deze kroon is gewonnen, zijn ingetrokken.
reminder = Je Wordle-reeks eindigt { $when }, tenzij je vandaag wint.
reminder-stop = Zet dit uit met `/wordle preferences reminder:False`

## Seasons. $season is a season's name, and $team a team's. Any of them may have any gender or number.

season-title = Seizoen
season-starts = begint op { $date }
season-day = dag { $day } van { $days }
season-final = eindstand
season-repeats = wordt herhaald
season-today = vandaag { $score }
season-teams = Teams, gerangschikt op het gemiddelde van hun leden
season-leading-team = team aan kop: { $team }
season-scoring = Het laagste totaal staat bovenaan. Zodra de dag voorbij is, telt winst als de behaalde score, verlies als { $loss } en een gemiste dag als { $missed }.
season-counts-wordles = Elke dag telt je beste resultaat van solo en de NYT Wordle. Het kanaalspel telt niet mee.
season-empty = Nog niemand heeft gespeeld. Wie speelt, doet mee.
season-unplayed = Niemand heeft gespeeld.
season-own = { $member }, je staat op plaats { NUMBER($rank, useGrouping: 0) } van { NUMBER($players, useGrouping: 0) }. Laatste dagen: { $card }
season-own-none = { $member }, je doet mee zodra je speelt.
season-none = Er is nog geen seizoen. Een seizoen wordt geteld zoals bij golf: elke dag komen je pogingen erbij en het laagste totaal wint. Een beheerder opent er een met `/wordle-admin season`
season-joined = Je zit in team { $team }. Zodra je een score hebt, kun je niet meer wisselen.
season-opened = Geopend: { $season }. Wie speelt, doet mee.
season-changed = Zo is het nu: { $season }
season-ended = Beëindigd. Alleen de afgelopen dagen tellen: { $season }
season-removed = Verwijderd: { $season }. Er is geen resultaat gewist.
season-team-names = Teams: { $teams }. Leden kiezen een team bij de stand, met `/wordle season`
season-how-to-change = Gebruik deze opdracht opnieuw om het te wijzigen, of met `end:True` om het te beëindigen.
season-posted-in = Als er iemand speelt, komt de eindstand { $when } in { $channel }.

## Games that start themselves. The parts of a schedule's description are joined by dots.

schedule-in = Schema in { $channel }
schedule-daily = dagpuzzel om { NUMBER($hour, minimumIntegerDigits: 2) }:00
schedule-rounds =
    { $hours ->
        [1] elk uur een ronde
       *[other] elke { $hours } uur een ronde
    }
schedule-pings = pingt { $role }
schedule-threads = een thread per dag
schedule-next = volgende spel { $when }
schedule-silent = ligt stil na { $games } spellen zonder poging, tot een lid daar zelf een spel start
schedule-ended = Het schema in { $channel } is beëindigd. Een spel dat daar bezig is, gaat door.
schedule-none = Geen enkel kanaal heeft een schema. Geef `hour` op voor de dagpuzzel, `every` voor rondes, of allebei.
schedule-day-opens = 🟩 **Wordle** · { short-date }
# A thread's name.
schedule-thread = Wordle · { short-date }
schedule-last-call = Als niemand raadt, start ik hier geen spellen meer, tot een lid er zelf een begint.
schedule-cannot-ping = Je mag die rol niet pingen, dus ik kan het ook niet voor je doen. Kies er een die iedereen mag vermelden.
schedule-bot-cannot-ping = Discord stuurt die rol geen melding als ik ping. Laat iedereen de rol vermelden, of geef me de machtiging om alle rollen te vermelden.
schedule-paused = Het is gepauzeerd, omdat Discord mijn bericht in { $channel } weigerde. Gebruik `/wordle-admin schedule` voor dat kanaal zodra ik daar kan posten.
schedule-no-thread = De laatste thread in { $channel } was niet te gebruiken, dus de spellen van die dag staan in het kanaal zelf. Ik heb daar Openbare threads maken en Berichten verzenden in threads nodig.

## Settings. Each has a message named after it, which gets its value under the same name.

settings-title = Instellingen
setting-timezone = Tijdzone: `{ $timezone }`
setting-timezone-changing = Tijdzone: `{ $timezone }`, wordt om middernacht ({ $when }) `{ $next }`
setting-language = Taal: { $language }
setting-dictionary =
    { $dictionary ->
        [true] Woordenboek: aan
        [false] Woordenboek: uit
       *[null] Woordenboek: uit, tenzij een spel ermee wordt gestart
    }
setting-style = Stijl: { style-name }
setting-cooldown =
    { $cooldown ->
        [0] Wachttijd: geen
        [one] Wachttijd: { $cooldown } seconde
       *[other] Wachttijd: { $cooldown } seconden
    }
setting-turns =
    { $turns ->
        [0] Pogingen: onbeperkt
       *[other] Pogingen: { $turns } per lid in een dagpuzzel
    }
setting-rules =
    { $rules ->
       *[null] Regels: wie een dagpuzzel start, kiest
        [standard] Regels: standaard
        [hard] Regels: moeilijk
        [simple] Regels: eenvoudig
        [hidden-word] Regels: verborgen woord
    }
setting-filter =
    { $filter ->
        [true] Filter: aan
       *[false] Filter: uit, maar discriminerende woorden worden altijd geweigerd
    }
setting-freezes =
    { $freezes ->
        [0] Jokers: geen
       *[other] Jokers: maximaal { $freezes }
    }
setting-ranked =
    { $ranked ->
       *[both] Ranglijst: per dag de beste van solo en de NYT Wordle
        [solo] Ranglijst: de solo-Wordle
        [nyt] Ranglijst: de NYT Wordle
    }
setting-tidy =
    { $tidy ->
        [true] Opruimen: aan, dus alleen het nieuwste bord van een spel blijft staan
       *[false] Opruimen: uit, dus elk bord blijft staan
    }
setting-names =
    { $names ->
        [true] Namen: weergavenamen
       *[false] Namen: vermeldingen
    }
recap-live = Livekaart: aan
recap-off = Overzicht: uit
recap-on =
    { $hour ->
        [0] Overzicht: in { $channel } om 01:00, als het uur verlenging voorbij is
       *[other] Overzicht: in { $channel } om { NUMBER($hour, minimumIntegerDigits: 2) }:00
    }
recap-paused =
    { $reason ->
        [channel-gone] Overzicht: gepauzeerd in { $channel }, omdat het kanaal is verwijderd. Kies een ander met `/wordle-admin recap`
        [no-permission] Overzicht: gepauzeerd in { $channel }, omdat ik daar niet mag posten. Geef me Kanaal bekijken en Berichten verzenden (in een thread: Berichten verzenden in threads) en gebruik dan `/wordle-admin recap`
        [not-text] Overzicht: gepauzeerd in { $channel }, omdat daar, net als in een forum, geen gewone berichten kunnen staan. Kies een ander kanaal met `/wordle-admin recap`
        [verification] Overzicht: gepauzeerd in { $channel }, omdat ik door het verificatieniveau van de server niet kan posten. Verlaag het of geef me een rol, en gebruik dan `/wordle-admin recap`
        [dms-closed] Overzicht: gepauzeerd in { $channel }, omdat ik je van Discord geen bericht mag sturen. Sta privéberichten toe van een server die we delen en gebruik dan `/wordle-admin recap`
       *[refused] Overzicht: gepauzeerd in { $channel }, omdat Discord het bericht weigerde, misschien door AutoMod of een vergrendelde thread. Los dat op en gebruik dan `/wordle-admin recap`
    }
recap-role = Kampioensrol: { $role }
settings-tracked = Bijgehouden kanalen: { $channels }
settings-typing = Raden via de chat: { $channels }

## What is switched on and not working. A cause follows its feature's name, or stands alone as a command's reply.

problems-title = Wat niet werkt
problem =
    { $feature ->
       *[recap] Overzicht: { $cause }
        [schedule] Schema: { $cause }
        [card] Livekaart: { $cause }
        [tracking] Bijhouden: { $cause }
        [typing] Raden via de chat: { $cause }
        [role] Kampioensrol: { $cause }
    }
cannot-post = Ik kan nog niet posten in { $channel }. Geef me daar { $permissions }.
cannot-read = Om { $channel } te lezen, heb ik daar { $permissions } nodig. Sta dat toe en gebruik dan `/wordle-admin track`
cannot-react = Om berichten in { $channel } met een reactie te markeren, heb ik daar { $permissions } nodig.
channel-hidden = Ik kan { $channel } niet zien. Is het een privéthread, vermeld me daar dan om me toe te voegen. Geef me daar anders Kanaal bekijken.
channel-locked = { $channel } is vergrendeld. Ontgrendel de thread, of geef me Threads beheren.
channel-gone = { $channel } is verwijderd, dus ik heb die functie daar uitgezet.
channel-unknown = Discord gaf geen antwoord, dus ik kon { $channel } niet controleren. Vraag het over een minuut opnieuw.
recap-still-blocked = Het is gepauzeerd. { $cause } Gebruik daarna `/wordle-admin recap`
recap-channel-gone = Het kanaal is verwijderd. Kies een ander met `/wordle-admin recap channel:`
card-waits = Die wacht tot het overzicht werkt.
card-dropped = Die van vandaag is verwijderd of door Discord geweigerd. Met `/wordle-admin recap` post ik hem opnieuw.
content-lost = Discord geeft me de intent **Message Content** niet, dus ik kan geen enkel kanaal lezen. Mijn host kan die regelen op de Bot-pagina van Discords ontwikkelaarsportaal en me herstarten. Daarna haal ik in wat er intussen is gepost.
role-gone = De rol is verwijderd. Kies een andere, of @everyone voor geen rol, met `/wordle-admin recap role:`
role-unsafe = Met die rol mag je meer dan alleen meedoen, dus die deel ik niet uit. Zet { $permissions } uit voor die rol, of kies een andere.
role-managed = Die rol hoort bij een app of integratie, dus niemand kan hem uitdelen. Kies een andere.
role-too-high = Die rol staat niet onder de mijne, dus ik mag hem van Discord niet uitdelen. Sleep mijn rol erboven in Serverinstellingen → Rollen.
role-no-permission = Om de rol door te geven, heb ik de machtiging Rollen beheren nodig.
role-not-passed = Bij de laatste kroning kon ik de rol niet doorgeven. Met `/wordle-admin recap` probeer ik het opnieuw.
role-needs-manage-roles = Om de kampioensrol te kiezen, heb je de machtiging Rollen beheren nodig.

## Setting up and moderating. A menu's placeholder has at most 150 characters, and each of its choices 100.

welcome = Hallo! Ik breng elke dag een Wordle naar deze server: alleen of samen, met reeksen, races en ranglijsten. Iedereen kan meteen spelen met `/wordle play`. Een beheerder kan me in een minuut instellen, en ik kan de resultaten lezen die jullie al posten.
setup-pointer = Nieuw hier? `/wordle-admin setup` kost een minuut: de tijdzone, afbeeldingen, een dagelijks overzicht en de resultaten die leden al posten.
setup-step = Stap { $step } van { $steps }
setup-title-zone = Wanneer eindigt jullie dag?
setup-title-look = Hoe moeten de borden eruitzien?
setup-title-recap = Een dagelijks overzicht
setup-title-events = Seizoenen en schema's
setup-events-season = Een **seizoen** wordt geteld zoals bij golf: elke dag komen de pogingen van een lid erbij en het laagste totaal wint. Het begint morgen en wordt herhaald.
setup-events-schedule = Een **schema** start de spellen van dit kanaal, en valt stil als niemand ze speelt.
setup-events-more = Gebruik `/wordle-admin season` voor namen, teams of om te stoppen, en `/wordle-admin schedule` voor een ping of threads. Iedereen kan een toernooi houden.
setup-season = Een seizoen openen
setup-season-days =
    { $days ->
        [one] Seizoenen van { $days } dag
       *[other] Seizoenen van { $days } dagen
    }
setup-daily = Dagpuzzel starten om
setup-no-daily = geen dagpuzzel
setup-rounds = Rondes starten
setup-no-rounds = geen rondes
setup-title-history = Eerdere resultaten meenemen
setup-intro = Met **Aanbevolen instellingen** krijg je afbeeldingen, alleen echte woorden, het filter, jokers, drie pogingen per lid en een overzicht met livekaart in dit kanaal. Daarna ga je naar de laatste stap.
setup-intro-keeps = Wat je al hebt gekozen, blijft staan.
setup-zone-default = Dat is alleen de standaard van mijn host, en daarmee komt een nieuw woord om { $time } jouw tijd. Kies hieronder de tijdzone van je server.
setup-zone-chosen = Een nieuw woord komt om { $time } jouw tijd.
setup-zone-unset = ⚠️ De tijdzone is nog de standaard van mijn host, { $zone }. Een nieuw woord komt om { $time } jouw tijd.
setup-look = Dit geldt voor openbare borden. Voor privéborden kan elk lid zelf kiezen.
setup-look-note =
    { $style ->
        [letters] De lettertegels worden op de achtergrond geïnstalleerd. Tot ze er allemaal zijn, hebben borden gewone tegels.
       *[other] Druk op Voorbeeld om de afbeelding te zien.
    }
setup-look-extras = In het tweede menu staat meer: alleen echte woorden, een filter voor grove taal, reeksjokers en een limiet op pogingen.
setup-preview = Zo zou een bord eruitzien:
setup-recap-reminders = Zonder overzicht krijgen leden ook geen reeksherinneringen, want die gaan naar het kanaal van het overzicht.
setup-recap-about = Ik kan elke ochtend posten wie er gisteren won, en elke week een kampioen kronen. Een livekaart toont ook wie er vandaag heeft gespeeld, in één bericht dat ik steeds bijwerk.
setup-hour = Tijdstip van het overzicht
setup-channel = Naar een ander kanaal verplaatsen
setup-history = Als leden hun Wordle-resultaten al posten of de officiële Wordle-app gebruiken, kunnen hun reeksen en ranglijstposities daarop voortbouwen.
setup-history-read = Ik lees het kanaal vanaf het eerste bericht, bewaar alleen de resultaten en houd daarna de nieuwe bij.
setup-read-other = Of een ander kanaal lezen
setup-other-ways = **Andere manieren:** `/wordle-admin import` leest een kanaal dat met DiscordChatExporter is geëxporteerd, en leden kunnen hun eigen resultaten plakken met `/wordle record`
found-title = Alles staat klaar
found-nothing = Er zijn nog geen resultaten. De geschiedenis begint bij het eerste spel.
found-results =
    { $results ->
        [one] 📚 { $results } resultaat
       *[other] 📚 { $results } resultaten
    } van { $players ->
        [one] { $players } speler
       *[other] { $players } spelers
    }, sinds { DATETIME($date, day: "numeric", month: "long", year: "numeric") }
found-streak =
    { $days ->
        [one] 🔥 Langste reeks van de server: { $days } dag
       *[other] 🔥 Langste reeks van de server: { $days } dagen
    }
found-leaders = 🏆 De besten aller tijden:
found-waiting =
    { $names ->
        [one] **{ $names } naam hoort nog bij geen enkel lid.** Kies wie het is:
       *[other] **{ $names } namen horen nog bij geen enkel lid.** Kies wie het zijn:
    }
found-name =
    { $results ->
        [one] { $name }: { $results } resultaat
       *[other] { $name }: { $results } resultaten
    }
found-pick = Wie is { $name }?
found-no-apps = Dat is een app. Kies een lid.
found-more = Alle opties staan in `/wordle-admin settings`. Met `/wordle-admin typing` kunnen leden raden door gewoon een woord te typen.
found-post = Wordle is hier klaar voor gebruik
found-invitation = Druk op Spelen of gebruik `/wordle play` voor het woord van vandaag.
setup-zone = Tijdzone
setup-recap = Overzicht
setup-extras = Meer opties
setup-recap-off = Geen overzicht
setup-recap-daily = Een dagelijks overzicht
setup-recap-live = Een dagelijks overzicht en een livekaart
setup-extra-dictionary = Alleen echte woorden
setup-extra-filter = Grove taal filteren
setup-extra-freezes = Reeksjokers
setup-extra-turns = Pogingen per lid in een dagpuzzel beperken
setup-extra-tidy = Alleen het nieuwste bord van elk spel bewaren
setup-extra-names = Namen in plaats van vermeldingen
member-barred = { $member } kan hier niet meer spelen of resultaten laten opslaan. De geschiedenis blijft bewaard.
member-unbarred = { $member } kan hier weer spelen.
member-remove-warning = **De geschiedenis van { $member } op deze server wissen?** Dit kan niet ongedaan worden gemaakt, ook niet met een import.
member-removed = De geschiedenis van { $member } op deze server is gewist.
void-done = Geschrapt voor { $member }: { $result }. Het telt niet meer mee voor ranglijsten en reeksen.
void-undone = Hersteld voor { $member }: { $result }.
void-unfinished = niet afgerond
cancel-done = Een moderator heeft het spel geannuleerd.
cancel-race = Een moderator heeft de race van { $member } beëindigd. Het woord was **{ $word }**.
cancel-tournament = Een moderator heeft het toernooi van { $member } beëindigd. De woorden waren { $words }.
cancel-daily = Een moderator heeft de dagpuzzel geannuleerd. Dit heeft geen gevolgen voor reeksen. Start opnieuw voor een nieuw woord.
word-block = { $word } is hier geblokkeerd, als oplossing, als poging en in tips. Een spel dat dit woord al heeft, gaat door.
word-allow = { $word } is hier toegestaan, wat het woordenboek en het filter ook zeggen.
word-reset = { $word } is hier niet langer geblokkeerd of apart toegestaan.

## A member's preferences and data

preferences-title = Je voorkeuren
preferences-zone-server = Je dag: die van de server. Die eindigt { $when }.
preferences-zone-server-direct = Je dag: die van dit gesprek. Die eindigt { $when }.
preferences-zone = Je dag: { $zone }. Die eindigt { $when }.
preferences-reminder-waiting = Reeksherinnering op deze server: aan, maar ik kan die pas sturen als een beheerder `/wordle-admin recap` instelt
preferences-reminder-waiting-direct = Reeksherinnering in dit gesprek: aan, maar ik kan die pas sturen als je `/wordle-admin recap` instelt
preferences-reminder-on = Reeksherinnering op deze server: aan. Ik ping je in { $channel }, twee uur voordat je reeks zou eindigen.
preferences-reminder-on-direct = Reeksherinnering in dit gesprek: aan. Ik ping je in { $channel }, twee uur voordat je reeks zou eindigen.
preferences-tracking-off = Resultaten van elders: worden op geen enkele server bijgehouden. Eerdere blijven tot je `/wordle data delete` gebruikt
data-export = Hier is alles wat ik over je bewaar. De woorden van spellen en races die nog lopen, zijn weggelaten.
data-export-too-large = Je gegevens zijn zelfs gecomprimeerd groter dan ik hier van Discord mag sturen. Vraag het opnieuw op een server met een hogere uploadlimiet, of vraag het mijn host.
data-delete-warning = **Je Wordle-gegevens op elke server wissen?** Dit kan niet ongedaan worden gemaakt.
    Je solospellen, races, opgeslagen resultaten, namen, reeksen, ranglijstposities en voorkeuren verdwijnen. Je pogingen in gezamenlijke spellen blijven, zonder je naam.
    Alleen hashes blijven bewaard, zodat geen import je resultaten terugbrengt en je geen woord opnieuw kunt spelen dat je al kent.
data-deleted = Je gegevens zijn gewist.
not-your-button = Die knop is voor een ander lid.

## The home card and its screens. Keep lines short, since a phone shows about 30 characters beside a button.

home-title = Jouw Wordle
home-rank = Nr. { NUMBER($rank, useGrouping: 0) } deze week, met { leaderboard-points }
home-unranked = Deze week nog niet op de ranglijst
home-not-played = niet gespeeld
home-playing =
    { $guesses ->
        [one] nog { $guesses } poging
       *[other] nog { $guesses } pogingen
    }
home-solo = Het woord van vandaag, privé
home-channel =
    { $state ->
       *[new] Start de dagpuzzel voor iedereen hier
        [playing] Loopt in dit kanaal
        [over] Klaar voor vandaag
    }
home-several = Dubbel en Vierdubbel: dagpuzzels met twee en vier woorden
home-race = Je tijd loopt
home-race-ends = Eindigt { $when }
home-race-opens = Begint { $when }
home-next-game = Volgende spel hier { $when }
home-thread = Spellen van vandaag: { $thread }
home-outside-title = Andere dagpuzzels
home-outside = Plak je NYT Wordle, Connections en meer
home-awaits-summary = Het spel van gisteren telt zodra de Wordle-app de samenvatting plaatst.
home-in-app = Bezig in de Wordle-app. Je score komt met de samenvatting
tip-year = Tip: bij Records vind je je jaaroverzicht.
tip-tournament = Tip: bij Race kun je een toernooi van maximaal negen woorden houden.
tip-reminder = Tip: bij Instellingen zet je een herinnering aan voordat je reeks eindigt.
tip-duel = Tip: bij Race kun je iemand uitdagen voor een duel.
tip-style = Tip: bij Instellingen vind je gekleurde tegels, afbeeldingen en een stijl voor schermlezers.
tip-coach = Tip: na een spel toont Analyseren de beste zet per beurt.
tip-challenge = Tip: bij Meer spellen kun je de anderen jouw geheime woord laten raden.
tip-hard = Tip: bij Instellingen kun je moeilijke regels standaard aanzetten.
tip-zone = Tip: bij Instellingen laat je je dag je eigen tijdzone volgen.
games-intro = Kies hieronder eventueel opties en start dan een spel.
games-alone = Zoveel woorden als je wilt, alleen voor jou
games-challenge = Jij kiest het woord, het kanaal raadt
games-adversarial = Voor het kanaal: ik verander het woord steeds
games-round = Kanaalronde
games-practice = Voor het kanaal: een willekeurig woord, voor de lol
games-daily = Voor het kanaal: het woord van vandaag, telt voor reeksen
rules-about =
    { $rules ->
       *[standard] De gewone hints
        [hard] Je moet elke hint in je volgende pogingen gebruiken
        [simple] Een letter uit het woord wordt altijd gemarkeerd, hoe vaak je die ook gebruikt
        [hidden-word] Zoals eenvoudig, met hints in de vorm H*++*
    }
style-about =
    { $style ->
       *[brackets] Platte tekst: [h] e _ _ [t]
        [tiles] Groene en gele vakjes
        [contrast] Oranje en blauwe vakjes, voor kleurenblindheid
        [image] Een afbeelding met een toetsenbord
        [letters] Gekleurde tegels met letters, en een toetsenbord
        [spoken] Zinnen, voor een schermlezer
    }
switch-reminder =
    { $on ->
        [true] Reeksherinnering: aan
       *[false] Reeksherinnering: uit
    }
about-reminder =
    { $on ->
        [true] Een ping hier, twee uur voordat je reeks zou eindigen
       *[false] Geen pings
    }
switch-hard =
    { $on ->
        [true] Moeilijke regels: aan
       *[false] Moeilijke regels: uit
    }
about-hard =
    { $on ->
        [true] In solo- en oefenspellen moet je elke hint gebruiken
       *[false] Raad wat je wilt
    }
switch-tracking =
    { $on ->
        [true] Resultaten van elders: bijhouden
       *[false] Resultaten van elders: niet bijhouden
    }
about-tracking =
    { $on ->
        [true] Je NYT Wordle en andere dagpuzzels tellen hier mee
       *[false] Alleen spellen die je bij mij speelt, tellen mee
    }
ranks-period =
    { $period ->
        [today] Vandaag
       *[week] Deze week
        [last-week] Vorige week
        [month] Deze maand
        [last-month] Vorige maand
        [all] Sinds het begin
    }
ranks-by =
    { $by ->
       *[points] Op punten
        [average] Op gemiddelde
        [skill] Op vaardigheid
    }
menu-game = Spel
menu-period = Periode
menu-by = Rangschikken op
menu-rival = Een ander lid bekijken of vergelijken
menu-rules = Regels
menu-length = Aantal letters
menu-any-letters = In het kanaal: elke lettercombinatie
menu-real-words = In het kanaal: echte woorden
menu-language = Taal
menu-language-server = Taal: die van de server
menu-language-server-direct = Taal: die van dit gesprek
menu-zone-server = Tijdzone: die van de server
menu-zone-server-direct = Tijdzone: die van dit gesprek
menu-minutes = Tijdslimiet: 10 minuten per woord
menu-rounds = Eén woord
menu-starts = Begint meteen
menu-duel = Of daag één lid uit voor een duel
menu-style = Stijl
menu-topic = Meer onderwerpen

## Help. With its title, a topic stays under 900 characters, of which each command's link takes about 25 more than it shows.

example-word = tafel
example-guess = trein
topic-basics = Zo speel je
topic-alone = Alleen spelen
topic-boards = Meer borden en het archief
topic-together = Samen spelen
topic-races = Races en duels
topic-rules = Regels en talen
topic-ranks = Reeksen, ranglijst en statistieken
topic-events = Seizoenen, toernooien en schema's
topic-outside = NYT Wordle en andere dagpuzzels
topic-coach = De coach
topic-preferences = Herinneringen, stijlen en tijdzone
topic-data = Je gegevens
topic-admins = Voor beheerders: inrichten
topic-moderation = Voor beheerders: modereren
help-example = Raad het geheime woord in zes pogingen. Is het *{ $word }*, dan geeft de poging *{ $guess }* dit:
help-basics = `/wordle play` toont de spellen van vandaag en de rest.
    `/wordle solo` is het woord van vandaag, privé.
    `/wordle start` start het kanaalspel, en iedereen raadt mee met `/wordle guess`
    Win één keer per dag om je reeks vast te houden.
help-alone = `/wordle solo` is één woord per dag, hetzelfde voor de hele server. Alleen jij ziet je letters, en **Delen** plaatst je raster zonder die letters. De beste rasters van de dag kunnen ook in de afbeelding van het overzicht staan.
    `/wordle practice` geeft je zoveel extra woorden als je wilt. Die tellen niet mee voor reeksen of ranglijsten.
    Loopt er geen kanaalspel, dan toont `/wordle board` je privéspel opnieuw en beëindig je het met `/wordle giveup`.
help-boards = `/wordle solo boards:2` en `boards:4` zijn de Dubbel en de Vierdubbel: dagpuzzels met twee en vier woorden, met eigen reeksen en ranglijsten. Je score is het aantal pogingen per woord, bij elkaar opgeteld.
    Met `/wordle archive` haal je de woorden van gemiste dagen in. Ze leveren geen gewonnen dag en geen punten op.
help-together = `/wordle start` start de dagpuzzel van het kanaal. Iedereen deelt de zes pogingen: druk op **Raden** of gebruik `/wordle guess`. Waar een beheerder het toestaat, kun je het woord gewoon typen.
    De andere modi zijn een oefenspel en een gemeen spel, waarin het woord steeds verandert.
    Met `/wordle challenge` geef je de anderen een geheim woord, met een tip erbij.
    `/wordle board` toont het spel opnieuw en `/wordle giveup` beëindigt het.
help-races = Bij `/wordle race` krijgt iedereen die meedoet hetzelfde woord, ieder op een privébord. Wie de minste pogingen nodig heeft, wint. Daarna telt de snelste tijd vanaf het meedoen.
    Kies een tegenstander om er een duel van te maken. Een race duurt tien minuten, of tot een dag als je dat wilt. Na afloop start **Revanche** een nieuwe.
help-rules = - **Standaard:** een herhaalde letter wordt maar zo vaak gemarkeerd als die in het woord zit.
    - **Moeilijk:** je moet elke hint in je volgende pogingen gebruiken.
    - **Eenvoudig:** een letter uit het woord wordt altijd gemarkeerd, hoe vaak je die ook gebruikt.
    - **Verborgen woord:** zoals eenvoudig, met een hoofdletter voor de juiste plek, `+` voor een andere plek en `*` voor een letter die er niet in zit.
    Er zijn woorden in tien talen, en in het Engels ook in andere lengtes. Je kiest ze bij **Meer spellen** in `/wordle play`
help-ranks = Voor een reeks win je elke dag het solowoord, de NYT Wordle of je eerste dagpuzzel in een kanaal. Heeft de server jokers, dan verdien je er een met zeven gewonnen dagen, en die dekt een gemiste dag.
    `/wordle today` toont wie er heeft gespeeld.
    `/wordle leaderboard` rangschikt elke periode op punten, gemiddelde of vaardigheid.
    `/wordle records` toont de records van de server en je jaaroverzicht.
    `/wordle streaks` toont ieders reeksen.
    `/wordle stats` toont je spellen in grafieken, met een knop naar je badges.
    `/wordle versus` vergelijkt je met een rivaal.
help-events = `/wordle season` toont het seizoen. Het wordt geteld zoals bij golf: winst telt als het aantal pogingen, verlies als 7 en een gemiste dag als 8. Wie speelt, doet mee.
    `/wordle race` met `rounds` is een toernooi van maximaal negen woorden, in je eigen tempo.
    In de dagpuzzel of een geplande ronde van een kanaal verdien je punten voor letters die je als eerste vindt of op de juiste plek zet. De ranglijst daarvan heet **Samen gespeeld**.
    Beheerders gebruiken `/wordle-admin season` en `/wordle-admin schedule`
help-outside = Plak de tekst van de deelknop van een spel in `/wordle record`. Ik lees de NYT Wordle, Connections, Strands, de Mini en meer, en elk spel heeft een eigen ranglijst.
    Is een resultaat al gepost, open dan het menu van het bericht en kies **Apps → Record result**.
    In een kanaal dat een beheerder laat bijhouden, post je het gewoon en markeer ik het met ✅.
help-coach = Druk na een spel op **Analyseren** of gebruik `/wordle analyze`. De coach beoordeelt elke keuze los van het geluk, geeft het spel een cijfer voor allebei en laat zien hoe die zelf had gespeeld. Bij **Details** staat de beste zet, en of dat bewezen is.
    Bij het solowoord vergelijkt de coach je ook met de server, en kun je je vaardigheid en geluk delen, zonder letters.
    De coach kan ook een spel van elders beoordelen: geef je pogingen op en daarna de oplossing.
help-preferences = Dit kies je in `/wordle preferences`
    - **Stijl:** tekst, gekleurde tegels, tegels voor kleurenblindheid, lettertegels, afbeeldingen of zinnen voor een schermlezer.
    - **Reeksherinnering:** een ping twee uur voordat je reeks zou eindigen.
    - **Moeilijke regels** en **taal**, voor je solo- en oefenwoorden.
    - **Tijdzone:** je dag eindigt als het bij jou middernacht is.
help-data = Ik bewaar je Discord-ID, weergavenamen, spellen, pogingen, resultaten, punten, teams en voorkeuren, maar nooit de tekst van een bericht. Met `/wordle preferences tracking:False` houd ik geen resultaten van elders bij.
    `/wordle data export` geeft je een kopie. `/wordle data delete` wist alles, behalve anonieme markeringen die voorkomen dat een import het terugzet.
    De gegevens van een server verdwijnen { $days } dagen nadat ik ben verwijderd, en die van een plek zonder mij { $idleDays } dagen na het laatste gebruik. Meld problemen bij de host van deze bot.
help-admins = Hiervoor heb je de machtiging Server beheren nodig.
    `/wordle-admin setup` loopt de belangrijkste keuzes langs.
    `/wordle-admin settings` heeft alle opties en toont wat niet werkt.
    `/wordle-admin recap` regelt het overzicht, de livekaart en de kampioensrol.
    `/wordle-admin typing` telt getypte woorden als pogingen.
    `/wordle-admin track` en `/wordle-admin import` halen resultaten binnen, en `/wordle-admin link` koppelt de namen daarin aan leden.
    `/wordle-admin export` geeft alle resultaten als CSV.
help-moderation = Hiervoor heb je de machtiging Server beheren nodig.
    `/wordle-admin void` schrapt één resultaat. Je kunt dat ongedaan maken.
    `/wordle-admin member` sluit een lid uit, of wist de geschiedenis van dat lid hier.
    `/wordle-admin cancel` annuleert het spel of de race in het kanaal.
    `/wordle-admin word` blokkeert een woord, of staat er een toe.

## The terminal's chat

terminal-hints =
    Typ /wordle play voor de homekaart, of /wordle start en dan /wordle guess WOORD.
    :as NAAM wisselt van lid, :in NAAM wisselt van kanaal, :press LABEL drukt op een ‹knop›, :quit sluit af.
    :say TEKST schrijft een bericht en :record gebruikt Record result op het laatste. :locale CODE, zoals :locale es, stelt de taal van privéantwoorden in.
terminal-locale = Privéantwoorden zijn nu in deze taal: { $language }.
terminal-paste = (sluit af met een regel met alleen een punt)
terminal-no-message = Schrijf eerst een bericht met :say.
terminal-no-file = Kan { $path } niet lezen: { $cause }
terminal-not-a-command = Dat is geen opdracht. { terminal-hints }
terminal-no-button = Nog geen enkel bericht heeft die knop.
terminal-long-name = Een naam mag maximaal { $limit } tekens lang zijn.
terminal-private = (alleen jij kunt dit zien)
terminal-saved = Opgeslagen als { $path }
terminal-not-saved = Kon { $name } niet opslaan: { $cause }
