### A model's translation of en.ftl, unreviewed by native speakers.

## Commands. A message describes a command, and its attributes the options, each in at most 100 characters.

command-wordle = Wordle spielen
command-wordle-data = Deine Daten
command-wordle-admin = Wordle auf diesem Server verwalten
command-wordle-play = Hier geht's los: die heutigen Spiele, deine Serie und alles Weitere
command-wordle-start = Das Spiel dieses Kanals starten oder das laufende zeigen
    .mode = Ohne Angabe das Tagesrätsel. Nur das zählt für Serien
    .rules = Ohne Angabe Standard. Bei „Schwer“ musst du jeden Hinweis nutzen
    .length = Anzahl der Buchstaben (nicht beim Tagesrätsel)
    .seed = Dieselbe Zahl ergibt immer dasselbe Trainingswort. Andere sehen sie in der Antwort
    .dictionary = Nur echte Wörter annehmen
    .language = Die Sprache des Wortes. Ohne Angabe die des Servers
    .boards = Als Training: 2 oder 4 Wörter gleichzeitig erraten
command-wordle-guess = Im Spiel dieses Kanals raten
    .word = Dein Versuch
command-wordle-board = Das Spiel dieses Kanals zeigen, sonst dein privates. Nur du siehst es
command-wordle-giveup = Das Spiel dieses Kanals aufgeben, sonst dein privates, und das Wort sehen. Zählt als Niederlage
command-wordle-solo = Das Tageswort des Servers privat spielen
    .word = Dein Versuch. Ohne Angabe siehst du dein Spielfeld
    .rules = Stehen ab deinem ersten Versuch fest
    .language = Jede Sprache hat ihr eigenes Wort. Nur dein erstes am Tag zählt
    .boards = 2 und 4 sind eigene Tagesrätsel: Jeder Versuch gilt für alle Spielfelder
command-wordle-archive = Ein verpasstes Solo-Wort nachholen, privat und nur zum Spaß
    .date = Ein Tag der letzten 12 Monate, als Jahr-Monat-Tag. Ohne Angabe der zuletzt verpasste
    .word = Dein Versuch. Ohne Angabe siehst du dein Spielfeld
command-wordle-practice = Privat spielen, so oft du willst, nur zum Spaß
    .word = Dein Versuch. Ohne Angabe siehst du dein Spielfeld
    .rules = Ohne Angabe Standard. Bei „Schwer“ musst du jeden Hinweis nutzen
    .length = Anzahl der Buchstaben
    .language = Die Sprache des Wortes
    .boards = 2 oder 4 Wörter gleichzeitig erraten
command-wordle-race = Um die Wette raten: dasselbe Wort, private Spielfelder
    .opponent = Macht daraus ein Duell. Sonst können alle mitmachen
    .rules = Ohne Angabe Standard. Bei „Schwer“ musst du jeden Hinweis nutzen
    .length = Anzahl der Buchstaben
    .minutes = Die Dauer. Ohne Angabe 10 pro Wort
    .language = Die Sprache des Wortes. Ohne Angabe die des Servers
    .rounds = Anzahl der Wörter für ein Turnier. Ohne Angabe 1
    .starts = Minuten bis zum Start. Sonst sofort
    .boards = 2 oder 4 Wörter gleichzeitig erraten
command-wordle-season = Die Saisontabelle mit Golfwertung zeigen
command-wordle-today = Sehen, wer heute was gespielt hat, ohne Buchstaben
command-wordle-challenge = Den Kanal ein geheimes Wort erraten lassen
command-wordle-analyze = Sehen, wie gut dein letztes beendetes Spiel war
    .words = Die Versuche eines Spiels, mit Leerzeichen, zuletzt die Lösung. Die Antwort ist privat
    .language = Die Sprache dieser Wörter
    .rules = Die Regeln, nach denen diese Wörter gespielt wurden
command-wordle-streaks = Die Serien des Servers und seiner Mitglieder zeigen
    .game = Ein Spiel. Ohne Angabe alle Wordles zusammen
command-wordle-versus = Dich mit einem Mitglied vergleichen, bei Rätseln, die ihr beide gespielt habt
    .member = Dein Gegenüber
command-wordle-record = Ergebnisse aus NYT Wordle und anderen Tagesrätseln für die Rangliste einfügen
command-wordle-stats = Siege, Versuche und die letzten Wochen auf diesem Server zeigen
    .member = Ohne Angabe du
    .game = Ein Spiel. Ohne Angabe alle
    .everywhere = Deine Gesamtwerte aus allen Servern und Unterhaltungen
command-wordle-leaderboard = Die Rangliste dieses Servers zeigen
    .period = Ohne Angabe diese Woche
    .game = Ein Spiel. Ohne Angabe das Wordle, das dieser Server wertet
    .by = Ohne Angabe Punkte. „Schnitt“ ist das mittlere Ergebnis, „Können“ vergleicht bei denselben Rätseln
    .from = Statt eines Zeitraums: das Startdatum, etwa 2027-01-31
    .to = Statt eines Zeitraums: das Enddatum. Ohne Angabe heute
command-wordle-records = Die Rekorde und bisherigen Champions dieses Servers oder einen Jahresrückblick zeigen
    .year = Das Jahr für den Rückblick, etwa 2026
    .member = Wessen Jahr gezeigt wird. Ohne Angabe deins
command-wordle-preferences = Deine Einstellungen zeigen oder ändern
    .style = Deine privaten Spielfelder. „Kontrast“ bei Farbenblindheit, „Vorlesen“ für Screenreader
    .reminder = Ein Ping, zwei Stunden bevor deine Serie reißt
    .timezone = Deine Zeitzone für Solo-Wort, Serie und Erinnerung, auf allen Servern
    .language = Die Sprache deiner Solo- und Trainingswörter, auf allen Servern
    .tracking = Ergebnisse aus anderen Spielen erfassen lassen, auf allen Servern
    .hard = Deine Solo- und Trainingswörter mit schweren Regeln spielen
command-wordle-help = Wie du spielst, was die Hinweise bedeuten und was gespeichert wird
command-wordle-data-export = Eine private Kopie all deiner Daten erhalten
command-wordle-data-delete = All deine Daten löschen, auf allen Servern
command-wordle-admin-settings = Die Einstellungen dieses Servers zeigen oder ändern und sehen, was nicht funktioniert
    .timezone = Die Zeitzone des Servers. Eine Änderung gilt ab Mitternacht
    .language = Die Sprache der Wörter und der öffentlichen Nachrichten
    .dictionary = In Tagesrätseln nur echte Wörter annehmen
    .style = Wie öffentliche Spielfelder aussehen
    .cooldown = Sekunden zwischen den Versuchen eines Mitglieds in einem gemeinsamen Spiel
    .turns = Höchstzahl der Versuche pro Mitglied in einem gemeinsamen Tagesrätsel. 0 heißt unbegrenzt
    .rules = Die Regeln für alle Kanal-Tagesrätsel
    .filter = Obszöne Wörter in Versuchen, Challenges und Tipps ablehnen
    .freezes = Höchstzahl der Serien-Joker pro Mitglied. Jeder rettet einen Tag; 7 gewonnene Tage bringen einen
    .ranked = Welches Wordle standardmäßig gewertet wird und die Champions bestimmt
    .tidy = Das vorige Spielfeld eines Spiels entfernen, wenn ein neues gepostet wird
    .names = Anzeigenamen schreiben, für Handys, die Erwähnungen als unbekannte Nutzer zeigen
    .reset = Diese Einstellung zurücksetzen
command-wordle-admin-recap = Täglich die Ergebnisse von gestern posten
    .channel = Wo gepostet wird. Ein neuer Rückblick kommt in diesen Kanal
    .hour = Die Stunde in der Zeitzone des Servers. Ohne Angabe 9
    .off = Den Rückblick und seine Erinnerungen ausschalten
    .role = Eine Rolle für den Champion jeder Woche. Wähle @everyone für keine
    .live = Dort auch täglich eine Karte aktuell halten, die zeigt, wer gespielt hat
command-wordle-admin-schedule = Kanalspiele automatisch starten
    .channel = Ohne Angabe dieser Kanal
    .hour = Startstunde des Tagesrätsels, in der Zeitzone des Servers
    .every = Stunden von einer Runde zur nächsten
    .role = Rolle zum Anpingen. @everyone für keine
    .thread = Jeden Tag einen eigenen Thread für die Spiele anlegen
    .off = Den Zeitplan beenden
command-wordle-admin-season = Eine Saison mit Golfwertung eröffnen oder die laufende ändern
    .days = Die Dauer. Ohne Angabe 9
    .start = Erster Tag, etwa 2027-01-31. Ohne Angabe morgen
    .name = Der Name der Saison
    .game = Ohne Angabe das gewertete Wordle
    .teams = Zwei bis acht Namen, durch Kommas getrennt
    .repeat = Danach gleich die nächste beginnen
    .end = Jetzt beenden. Mit start: die Saison ab dem Tag entfernen
command-wordle-admin-setup = Diesen Server in fünf kurzen Schritten einrichten
command-wordle-admin-member = Ein Mitglied sperren, entsperren oder seinen Verlauf auf diesem Server löschen
    .member = Das Mitglied. Hat es den Server verlassen, füge seine ID ein
    .action = „Entfernen“ musst du bestätigen
command-wordle-admin-void = Ein Ergebnis streichen. Lässt sich rückgängig machen
    .member = Wessen Ergebnis es ist
    .date = Ohne Angabe heute. Sonst yesterday (gestern) oder ein Datum wie 2027-01-31
    .game = Ohne Angabe Solo
command-wordle-admin-cancel = Das Spiel im Kanal ohne Auflösung abbrechen, sonst das Rennen. Ein Tagesrätsel kann dann neu starten
command-wordle-admin-word = Ein Wort auf diesem Server blockieren oder erlauben
    .word = Das Wort
    .action = „Blockieren“ verbietet es als Lösung und Versuch. „Erlauben“ umgeht Wörterbuch und Filter
command-wordle-admin-track = Die Ergebnisse in einem Kanal erfassen: alle bisherigen und alle neuen
    .channel = Ohne Angabe dieser Kanal
    .off = Den Kanal nicht mehr lesen. Erfasstes bleibt erhalten
    .again = Noch mal von vorn lesen, für Spiele, die ich inzwischen kenne. Nichts zählt doppelt
command-wordle-admin-typing = Nachrichten aus nur einem Wort als Versuch werten
    .channel = Ohne Angabe dieser Kanal
    .off = Wieder nur Befehle und Buttons nutzen
command-wordle-admin-import = Die Ergebnisse aus einem exportierten Kanal oder einer CSV dieses Bots erfassen
    .file = JSON oder CSV von DiscordChatExporter oder eine CSV dieses Bots
command-wordle-admin-export = Alle Ergebnisse dieses Servers als CSV erhalten
command-wordle-admin-link = Einem Mitglied die Ergebnisse zuordnen, die bisher nur unter einem Namen gespeichert sind
    .name = Der Name, wie er in der Zusammenfassung der offiziellen App steht
    .member = Wessen Ergebnisse es sind. Ohne Angabe wird die Zuordnung aufgehoben

## The choices of options. Each is shown with its value after it, unless it is that value, or starts with it and a colon.

choice-daily = Tagesrätsel
choice-practice = Training
choice-adversarial = Fies
choice-standard = Standard
choice-hard = Schwer
choice-simple = simple: Einfach. Kommt ein Buchstabe im Wort vor, wird er markiert, egal wie oft du ihn nutzt
choice-hidden-word = hidden-word: Verstecktes Wort. Wie „Einfach“, mit Hinweisen in der Form H*++*
choice-brackets = Klammern
choice-tiles = Kacheln
choice-contrast = Kontrast
choice-image = Bild
choice-letters = Buchstaben
choice-spoken = Vorlesen
choice-today = Heute
choice-week = Diese Woche
choice-last-week = Letzte Woche
choice-month = Dieser Monat
choice-last-month = Letzter Monat
choice-all = Gesamt
choice-points = Punkte
choice-average = Schnitt
choice-skill = Können
choice-both = both: Beide. Pro Tag das bessere aus Solo und NYT
choice-solo = Solo
choice-bar = Sperren
choice-unbar = Entsperren
choice-remove = Entfernen
choice-block = Blockieren
choice-allow = Erlauben
choice-reset = Zurücksetzen
choice-server = Server

## Used throughout

short-date = { DATETIME($date, day: "numeric", month: "short") }
full-date = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }
someone = jemand
streak-figures = { NUMBER($current, useGrouping: 0) } (Rekord: { NUMBER($best, useGrouping: 0) })
game-solo = Solo
game-double = Doppelpack
game-quadruple = Viererpack
game-archive = Archiv
game-channel = Kanal-Tagesrätsel
game-race = Rennen
game-together = Gemeinsam gespielt
game-all-wordles = Alle Wordles
score =
    { $unit ->
        [guesses] { $score ->
            [one] { $score } Versuch
           *[other] { $score } Versuche
        }
        [mistakes] { $score } Fehler
        [hints] { $score ->
            [one] { $score } Hinweis
           *[other] { $score } Hinweise
        }
        [extra] { $score ->
            [one] { $score } Extraversuch
           *[other] { $score } Extraversuche
        }
        [points] { $score ->
            [one] { $score } Punkt
           *[other] { $score } Punkte
        }
       *[stars] { $score ->
            [one] { $score } Stern
           *[other] { $score } Sterne
        }
    }
score-mean =
    { $unit ->
        [guesses] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } Versuche
        [mistakes] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } Fehler
        [hints] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } Hinweise
        [extra] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } Extraversuche
        [points] { NUMBER($score, maximumFractionDigits: 0) ->
            [one] { NUMBER($score, maximumFractionDigits: 0) } Punkt
           *[other] { NUMBER($score, maximumFractionDigits: 0) } Punkte
        }
       *[stars] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } Sterne
    }
# In a game of several words, the sum of the guesses that found each.
score-sum = Summe { $score }
score-lost = verloren
still-counting = Die Zahlen werden noch berechnet. Versuch es in einer Minute noch mal.
server-streak = Server-Serie: { streak-figures }
server-streak-direct = Serie in dieser Unterhaltung: { streak-figures }
style-name =
    { $style ->
       *[brackets] Klammern
        [tiles] Kacheln
        [contrast] Kontrast
        [image] Bild
        [letters] Buchstaben
        [spoken] Vorlesen
    }
rules-name =
    { $rules ->
       *[standard] Standard
        [hard] Schwer
        [simple] Einfach
        [hidden-word] Verstecktes Wort
    }

## Buttons, of at most 80 characters, and forms, whose titles and labels have at most 45

button-guess = Raten
button-share = Teilen
button-share-rating = Können und Glück teilen
button-play-again = Noch mal
button-analyze = Analysieren
button-details = Details
button-practice = Trainieren
button-play-solo = Solo spielen
button-play-today = Heutiges Wort spielen
button-start-daily = Kanalspiel starten
button-previous = Vorige Seite
button-next = Weiter
button-delete = Löschen
button-undo = Rückgängig
button-archive-next = Nächster verpasster Tag
button-archive-date = Datum wählen
button-try-again = Erneut versuchen
button-play = Spielen
button-everyone = Alle
button-join = Mitmachen
button-end-race = Rennen beenden
button-rematch = Revanche
button-next-word = Nächstes Wort
button-join-team = Zu Team { $team }
button-remove = Entfernen
button-recommended = Empfehlung übernehmen
button-home = Startseite
button-back = Zurück
button-resume = Tagesrätsel fortsetzen
button-channel-game = Kanalspiel
button-record = Einfügen
button-more-games = Mehr Spiele
button-stats = Statistik
button-ranks = Rangliste
button-today = Heute
button-yesterday = Gestern
button-badges = Abzeichen
button-records = Rekorde
button-champions = Alle Champions
button-seasons = Alle Saisons
button-year = Mein { $year }
button-dates = Anderer Zeitraum
button-help = Hilfe
button-set-up = Einrichten
button-challenge = Wort wählen
button-start =
    { $kind ->
       *[daily] Loslegen
        [practice] Neue Runde
        [adversarial] Antreten
    }
button-give-up = Spiel aufgeben
button-give-up-now = Aufgeben
button-keep-playing = Weiterspielen
button-race-or-duel = Rennen oder Duell
button-race-everyone = Rennen für alle starten
button-streaks = Serien
button-scoring = So wird gewertet
button-versus = Mit mir vergleichen
button-everywhere = Alle meine Server
button-analyze-last = Letztes Spiel analysieren
button-analyze-typed = Anderes Spiel analysieren
button-other-zone = Andere Zeitzone
button-export = Daten exportieren
button-delete-data = Meine Daten löschen
button-preview = Vorschau
button-read-history = Verlauf dieses Kanals lesen
button-found-so-far = Zwischenstand ansehen
button-finish = Fertig
button-post = Im Kanal posten
button-more-names = Weitere Namen
button-which-game =
    { $kind ->
        [solo] Mein Solo-Spiel
        [double] Mein Doppelpack
        [quadruple] Mein Viererpack
        [archive] Mein Archivspiel
        [private-practice] Mein Training
        [race] Mein Rennen
       *[other] Das Kanalspiel
    }
form-record = Ergebnisse erfassen
form-record-shares = Füge dein geteiltes Ergebnis ein
form-guess = Wordle
form-guess-empty = { $letters } Buchstaben, { $guesses } Versuche.
form-guess-word = Dein Versuch
form-challenge = Challenge für den Kanal
form-challenge-word = Geheimes Wort ({ $min } bis { $max } Buchstaben)
form-challenge-clue = Tipp (optional)
form-analyze-words = Deine Versuche, dann die Lösung
form-archive-date = Datum (Jahr-Monat-Tag), bis zu 1 Jahr zurück
form-dates-from = Startdatum, etwa 2027-01-31
form-dates-to = Enddatum (ohne Angabe heute)
form-zone = Zeitzone
form-zone-city = Eine Großstadt in der Zone, auf Englisch

## Boards

board-title =
    { $kind ->
       *[daily] Wordle des Tages
        [round] Runde
        [solo] Solo-Wordle
        [double] { game-double }
        [quadruple] { game-quadruple }
        [archive] { game-archive }
        [practice] Training
        [adversarial] Fieses Spiel
        [challenge] Challenge
        [private-practice] Privates Training
        [race] Dein Rennen
    }
board-author = von { $member }
board-rules = Regeln: { rules-name }
board-dictionary = nur echte Wörter
board-clue = Tipp: { $clue }
board-empty = { $letters } Buchstaben, { $guesses } Versuche. Drück auf „Raten“ oder nutze { $command }
board-empty-race = { $letters } Buchstaben, { $guesses } Versuche. Deine Zeit läuft: Drück auf „Raten“.
board-several = Gesucht sind { $boards } Wörter, und jeder Versuch gilt für alle Spielfelder.
board-guesses = Versuche: { $words }
board-word = Wort { $word }
# $letters is a list such as: ä = ae, ß = ss
two-tiles =
    { $count ->
        [1] Dieser Buchstabe belegt zwei Kacheln: { $letters }.
       *[other] Diese Buchstaben belegen je zwei Kacheln: { $letters }.
    }
board-adversary = Ich lege mich auf kein Wort fest und weiche aus, solange die Hinweise es zulassen.
board-guesses-left =
    { $guesses ->
        [one] Noch { $guesses } Versuch.
       *[other] Noch { $guesses } Versuche.
    }
board-ruled-out = Ausgeschlossen: { $letters }
board-untried = Noch offen: { $letters }
board-closing = Das ist das Wort von gestern. Es läuft { $when } ab, danach kommt das heutige.
board-today-open = Das heutige Wort ist da: { $command }
board-guessers = Mitgeraten: { $members }
board-alt-empty = Ein leeres Wordle-Spielfeld für ein Wort mit { $letters } Buchstaben.
legend-correct = richtig
legend-present = falsche Stelle
legend-absent = kein Treffer

## A game's end

ending-won = Glückwunsch! Richtig geraten!
ending-lost = Schade! Nächstes Mal klappt's!
ending-spelling = Man schreibt es { $word }.
ending-word = Das Wort war { $word }.
ending-words = Die Wörter waren { $words }.
# $score is a sum of guesses, as in: 9 (4+5)
ending-score = Summe: { $score }. Je niedriger, desto besser.
boards-found = Erratene Wörter: { $found } von { $boards }.
ending-points = Punkte: { $members }
ending-expired =
    { $kind ->
        [solo] Das Solo-Spiel vom { short-date } ist abgelaufen.
        [double] Der Doppelpack vom { short-date } ist abgelaufen.
        [quadruple] Der Viererpack vom { short-date } ist abgelaufen.
       *[other] Das Tagesrätsel vom { short-date } ist abgelaufen.
    }
ending-replaced =
    { $kind ->
        [private-practice] Dein letztes Training wurde durch dieses ersetzt.
        [practice] Das Training wurde durch ein anderes Spiel ersetzt.
        [adversarial] Das fiese Spiel wurde durch ein anderes ersetzt.
        [challenge] Die Challenge wurde durch ein anderes Spiel ersetzt.
        [round] Die letzte Runde wurde nicht zu Ende gespielt.
       *[other] Das Spiel wurde durch ein anderes ersetzt.
    }

## Notes above and below a board

note-resumed = Zurück zum Tagesrätsel.
note-running = Dieses Spiel läuft schon.
note-running-casual = Dieses Spiel läuft schon. Spiel es zu Ende oder nutze `/wordle giveup`, um ein anderes zu starten.
note-just-for-fun = Für { $member } nur zum Spaß: Für Serien zählt nur dein erstes Kanal-Tagesrätsel am Tag.
note-solo-for-fun = Nur zum Spaß: Es zählt nur dein erstes Solo-Spiel am Tag.
note-dictionary-overruled = Für Tagesrätsel gilt die Wörterbuch-Einstellung dieses Servers.
note-dictionary-overruled-direct = Für Tagesrätsel gilt die Wörterbuch-Einstellung dieser Unterhaltung.
note-rules-overruled = Dieser Server legt die Regeln seiner Tagesrätsel fest.
note-rules-overruled-direct = Die Regeln der Tagesrätsel sind in den Einstellungen dieser Unterhaltung festgelegt.
note-freezes =
    { $freezes ->
        [one] 🧊 Du hast { $freezes } Joker. Er rettet deine Serie, wenn du einen Tag verpasst.
       *[other] 🧊 Du hast { $freezes } Joker. Jeder rettet deine Serie an einem verpassten Tag.
    }
note-server-streak =
    { $days ->
        [one] Die Serie dieses Servers steht bei { $days } Tag.
       *[other] Die Serie dieses Servers steht bei { $days } Tagen.
    }
note-server-streak-direct =
    { $days ->
        [one] Die Serie in dieser Unterhaltung steht bei { $days } Tag.
       *[other] Die Serie in dieser Unterhaltung steht bei { $days } Tagen.
    }
note-own-streak =
    { $days ->
        [one] Deine Serie steht bei { $days } Tag.
       *[other] Deine Serie steht bei { $days } Tagen.
    }
note-game-streak =
    { $days ->
        [one] Deine { $game }-Serie steht bei { $days } Tag.
       *[other] Deine { $game }-Serie steht bei { $days } Tagen.
    }
note-archive-first = Dieses Wort hat hier sonst noch niemand gespielt.
note-archive-others =
    { $wins ->
        [one] Von den anderen hier hat { $wins } von { $players } dieses Wort erraten.
       *[other] Von den anderen hier haben { $wins } von { $players } dieses Wort erraten.
    }
note-archive-mean = Im Schnitt waren dafür { $mean } nötig.
note-archive-guess-held = Dein letztes Archivspiel ist vorbei, deshalb habe ich deinen Versuch hier nicht gewertet.
note-next-words = Die nächsten Wörter kommen { $when }.
note-race-ends = Das Rennen endet { $when }. Ist dieses Spielfeld weg, drück noch mal auf „Mitmachen“.
note-race-word = Wort { $word } von { $rounds }.
note-race-waits = Die Karte zeigt die Lösung und die Plätze, wenn das Rennen endet, spätestens { $when }.
note-guess-held = Hier geht es schon um das heutige Wort, deshalb habe ich deinen Versuch nicht gewertet.
note-next-word = Das nächste Wort kommt { $when }.
give-up-confirm =
    { $kind ->
        [solo] **Dein Solo-Wort aufgeben?** Das zählt als Niederlage, und du kannst es nicht noch mal spielen.
        [double] **Deinen Doppelpack aufgeben?** Das zählt als Niederlage, und du kannst ihn nicht noch mal spielen.
        [quadruple] **Deinen Viererpack aufgeben?** Das zählt als Niederlage, und du kannst ihn nicht noch mal spielen.
        [archive] **Dein Archivwort aufgeben?** Du kannst diesen Tag nicht noch mal spielen.
        [race] **Dieses Wort im Rennen aufgeben?** Das zählt als Niederlage.
        [private-practice] **Dein Training aufgeben** und das Wort sehen?
       *[other] **Das Spiel dieses Kanals aufgeben?** Es endet für alle, und das Wort wird verraten.
    }

## The spoken style, and pictures' alt text

spoken-row = Versuch { $turn }: { $word }. { $marks }
spoken-row-by = Versuch { $turn } von { $member }: { $word }. { $marks }
spoken-row-counts = Versuch { $turn }: { $correct } richtig, { $present } an falscher Stelle.
spoken-word-found = Wort { $word }: im { $turn }. Versuch erraten.
spoken-word-open = Wort { $word }: nicht erraten.
spoken-none = Keiner der Buchstaben kommt vor.
spoken-ruled-out = Ausgeschlossen: { $letters }.
spoken-untried = Noch offen: { $letters }.
spoken-win = Alle Buchstaben sind richtig.
spoken-each-copy = jedes { $letter }
spoken-one-copy =
    { $copy ->
        [1] das erste { $letter }
        [2] das zweite { $letter }
        [3] das dritte { $letter }
        [4] das vierte { $letter }
        [5] das fünfte { $letter }
        [6] das sechste { $letter }
        [7] das siebte { $letter }
       *[8] das achte { $letter }
    }
spoken-correct =
    { $count ->
        [one] { $letters } ist richtig.
       *[other] { $letters } sind richtig.
    }
spoken-present =
    { $count ->
        [one] { $letters } gehört woandershin.
       *[other] { $letters } gehören woandershin.
    }
spoken-spare =
    { $count ->
        [one] { $letters } ist eins zu viel.
       *[other] { $letters } sind zu viel.
    }
spoken-absent =
    { $count ->
        [one] { $letters } kommt nicht vor.
       *[other] { $letters } kommen nicht vor.
    }

## Shares and challenges

share-heading = { $member } hat das Solo-Wordle vom { short-date } gespielt: { $score }
share-heading-several = { $member } hat den { $game } vom { short-date } gespielt: { $score }
share-on-card = Dein Raster steht auf der Tageskarte in { $channel }, ohne Buchstaben.
share-done = Geteilt, ohne Buchstaben.
share-no-permission = Mir fehlt die Berechtigung, in diesem Kanal zu posten. Fehlt der Beitrag, drück noch mal auf „Teilen“ oder kopiere das hier:
share-unconfirmed = Discord hat die Nachricht nicht bestätigt. Fehlt der Beitrag, drück noch mal auf „Teilen“ oder kopiere das hier:
challenge-set = Deine Challenge steht. Die anderen können jetzt raten.
challenge-not-posted = Deine Challenge steht, aber ich konnte sie hier nicht posten. Die anderen finden sie mit `/wordle board`
challenge-running = Hier läuft schon eine Challenge, deshalb wurde deine nicht gestartet.
challenge-needs-company = Bei einer Challenge raten die anderen. Starte sie also auf einem Server.

## Races

race-title = Rennen
race-duel = Duell
race-tournament = Turnier
race-rounds =
    { $rounds ->
        [one] { $rounds } Wort
       *[other] { $rounds } Wörter
    }
race-opens = Es startet { $when }. Drück dann auf „Mitmachen“.
# A menu's choice. $wait is `race-minutes` or `race-hours`.
race-opens-in = Zeit bis zum Start: { $wait }
race-letters = { $letters } Buchstaben
race-boards =
    { $boards ->
        [one] { $boards } Spielfeld
       *[other] { $boards } Spielfelder
    }
race-several = Es zählt, nach wie vielen Versuchen alle Wörter erraten sind.
race-open = Gestartet von { $member }. Alle können mitmachen.
race-running = Die wenigsten Versuche gewinnen, bei Gleichstand die kürzeste Zeit ab dem Einstieg. Das Rennen endet { $when }.
race-running-rounds = Die wenigsten Versuche insgesamt gewinnen, bei Gleichstand die kürzeste Zeit. Ein verlorenes oder nicht gespieltes Wort zählt als { $unsolved }. Das Turnier endet { $when }.
race-all-finished = Alle sind fertig, { $member } kann das Rennen jetzt beenden.
race-needs-presses = Drück auf „Mitmachen“, um diese Karte zu aktualisieren.
race-over = Das Rennen ist vorbei. Das Wort war **{ $word }**.
race-over-rounds = Das Rennen ist vorbei. Die Wörter waren { $words }.
race-ended = 🏁 Das Rennen von { $member } ist um { $time } zu Ende gegangen.
race-on-word = { $member } ist bei Wort { $word }
race-nobody = Niemand hat mitgemacht.
race-never-played = { $member } ist nicht angetreten.
race-players =
    { $players ->
        [one] { $players } Person
       *[other] { $players } Personen
    }
race-intro = Alle bekommen dasselbe Wort auf einem privaten Spielfeld. Die wenigsten Versuche gewinnen, bei Gleichstand die kürzeste Zeit. Die Karte zum Rennen erscheint in diesem Kanal.
race-intro-rounds = Mit mehreren Wörtern wird es ein Turnier, das alle im eigenen Tempo spielen.
race-minutes =
    { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
race-hours =
    { $hours ->
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    }
race-unfinished = { $member } ist nicht fertig geworden
race-playing =
    { $guesses ->
        [0] { $member } ist dabei
       *[other] { $member } spielt: { $guesses } von { $limit } Versuchen verbraucht
    }

## Refusals

refusal-wrong-length = Dein Versuch muss { $length } Buchstaben haben.
refusal-not-letters = Dein Versuch darf nur Buchstaben enthalten.
refusal-other-letters = Dein Versuch darf nur Buchstaben aus dem Alphabet dieses Spiels enthalten. Sprache: { $language }.
refusal-not-in-dictionary = Dieses Wort steht nicht im Wörterbuch.
refusal-hard-position = Schwere Regeln: An Stelle { $position } muss ein { $letter } stehen.
refusal-hard-count =
    { $times ->
        [1] Schwere Regeln: Dein Versuch muss ein { $letter } enthalten.
       *[other] Schwere Regeln: Dein Versuch muss { $times }-mal { $letter } enthalten.
    }
refusal-slur = Dieses Wort wiederhole ich nicht. Bitte wähle ein anderes.
refusal-obscene = Der Filter dieses Servers lässt das Wort nicht zu. Bitte wähle ein anderes.
refusal-obscene-direct = Der Filter dieser Unterhaltung lässt das Wort nicht zu. Bitte wähle ein anderes.
refusal-word-blocked = Dieses Wort ist auf diesem Server blockiert. Bitte wähle ein anderes.
refusal-word-blocked-direct = Das Wort ist in dieser Unterhaltung blockiert. Bitte wähle ein anderes.
refusal-obscene-clue = Der Tipp enthält ein Wort, das dieser Server nicht zulässt. Bitte formuliere ihn um.
refusal-barred = Ein Admin hat dich gesperrt, du kannst auf diesem Server nicht mitspielen.
refusal-out-of-turns =
    { $limit ->
        [one] Du hattest deinen Versuch in diesem Tagesrätsel, jetzt sind die anderen dran. Probier solange `/wordle solo`
       *[other] Du hattest deine { $limit } Versuche in diesem Tagesrätsel, jetzt sind die anderen dran. Probier solange `/wordle solo`
    }
refusal-which-game = Bei dir läuft ein privates Spiel. Für welches Spiel ist { $word } gedacht? Ein Versuch im Kanalspiel ist öffentlich.
refusal-meant-private = Bei dir läuft ein privates Spiel. Ist { $word } dafür gedacht?
refusal-which-daily = Für welches deiner Tagesrätsel ist { $word } gedacht? Gib das nächstes Mal mit `boards` an.
refusal-practice-fixed = Dein Training hat andere Regeln, eine andere Länge, Sprache oder Anzahl an Spielfeldern. Lass diese Angaben weg, um weiterzuspielen, oder lass `word` weg, um ein neues zu starten.
refusal-solo-revealed = Das Wort für dein aktuelles Datum ist hier schon aus dem Rückblick oder dem Archiv bekannt. Das nächste kommt { $when }.
refusal-zone-abbreviation = Abkürzungen kennen keine Sommerzeit. Meintest du { $meant }?
refusal-bad-date = Schreib das Datum als `today`, `yesterday` oder `2027-01-31`.
refusal-no-season = Es gibt keine passende Saison, die ich beenden könnte.
refusal-season-clash = Es gibt schon eine Saison ({ $dates }). Saisons dürfen sich nicht überschneiden, und es kann immer nur eine laufen. Lass `start` weg, um die laufende zu ändern, oder beende sie mit `end:True`. Um die genannte Saison endgültig zu entfernen, gib `end:True` mit dem Startdatum { $start } an.
refusal-season-start-too-far = Der Beginn einer Saison darf höchstens ein Jahr in der Zukunft oder Vergangenheit liegen.
refusal-season-name-too-long = Der Name einer Saison darf höchstens { $limit } Zeichen lang sein.
refusal-team-name-too-long = Der Name eines Teams darf höchstens { $limit } Zeichen lang sein.
refusal-bad-teams = Gib zwei bis acht verschiedene Namen an, durch Kommas getrennt: `Owls, Foxes`. Gib `none` an, wenn es keine Teams geben soll.
refusal-rude-name = Dieser Name enthält ein Wort, das ich hier nicht zeige.
refusal-team-gone = Dieses Team gehört zu keiner laufenden Saison. Sieh unter `/wordle season` nach.
refusal-team-fixed = Du hast schon ein Ergebnis für dein Team und bleibst deshalb bis zum Saisonende darin.
refusal-season-too-short = Mit so wenigen Tagen wäre die Saison schon vorbei. Mit `end:True` beendest du sie jetzt.
refusal-daily-in-thread = Das heutige Tagesrätsel dieses Kanals ist in { $thread }.
refusal-no-schedule = Dieser Kanal hat keinen Zeitplan.
refusal-schedule-needs-time = Gib an, wann Spiele starten: `hour` für das Tagesrätsel, `every` für Runden oder beides.
refusal-too-many-schedules = Ein Server kann in { $limit } Kanälen Zeitpläne haben. Beende erst einen mit `off:True`.
refusal-nothing-to-void = Das Mitglied hat in diesem Spiel an diesem Tag kein Ergebnis. Prüfe `date` und `game`.
refusal-nothing-to-cancel = Hier läuft weder ein Spiel noch ein Rennen, und heute wurde hier kein Tagesrätsel verloren.
refusal-bad-word = Das Wort muss aus { $min } bis { $max } Buchstaben bestehen, ohne andere Zeichen.
refusal-slur-stays = Dieses Wort kann diskriminierend sein und wird immer abgelehnt.
refusal-too-many-words = Dieser Server hat { $limit } Wörter blockiert oder erlaubt, mehr geht nicht. Setz erst eins zurück.
refusal-too-many-words-direct = Du hast { $limit } Wörter blockiert oder erlaubt, mehr geht nicht. Setz erst eins zurück.
refusal-not-in-a-server = Das geht nur auf einem Server, und das hier ist eine private Unterhaltung.
refusal-slur-in-clue = Der Tipp enthält ein Wort, das diskriminierend sein kann, und das wiederhole ich nicht. Bitte formuliere ihn um.
refusal-already-guessed = Dieses Wort wurde in diesem Spiel schon geraten. Probier ein anderes.
refusal-cooling-down = Auf diesem Server gilt eine Wartezeit, damit auch andere drankommen. Du kannst { $when } wieder raten.
refusal-own-challenge = Das ist deine Challenge, raten dürfen also nur die anderen.
refusal-no-game = Hier läuft kein Spiel. Spiel das heutige Wort allein oder starte das Kanalspiel mit `/wordle start`
refusal-daily-set-aside = Das Tagesrätsel pausiert. Mit `/wordle start` geht es weiter.
refusal-stale-board = Dieser Button gehört zu einem beendeten Spiel. `/wordle board` und `/wordle solo` zeigen das aktuelle.
refusal-daily-is-fixed = Beim Tagesrätsel kannst du weder Länge noch Seed wählen. Nutze dafür `mode:practice`.
refusal-daily-needs-one-board = Das Tagesrätsel des Kanals hat nur ein Spielfeld. Nutze `mode:practice` für mehrere oder spiel `/wordle solo boards:2`
refusal-adversary-needs-one-board = Im fiesen Spiel weiche ich mit einem einzigen Wort aus, deshalb gibt es nur ein Spielfeld.
refusal-hard-needs-one-board = „Schwer“ geht nur mit einem Spielfeld, denn kein Versuch könnte die Hinweise zu mehreren Wörtern zugleich nutzen.
refusal-coach-needs-one-board = Der Coach bewertet nur Spiele mit einem Spielfeld, denn der beste Versuch für ein Wort ist nicht der beste für mehrere.
refusal-too-few-words = Die Wortliste hat weniger als { $boards } Wörter dieser Länge, und jedes Spielfeld braucht ein eigenes.
refusal-archive-not-yet = Das Wort dieses Tages kann hier noch jemand spielen. Es kommt { $when } ins Archiv.
refusal-archive-bad-date = Schreib das Datum als { $example } oder `yesterday`.
refusal-archive-future = Dieses Datum liegt in der Zukunft.
refusal-archive-too-old = Das Archiv reicht ein Jahr zurück, bis zum { full-date }.
refusal-archive-played = Das Wort dieses Tages hattest du schon.
refusal-archive-done = Du hattest schon alle Wörter der letzten 12 Monate.
refusal-adversary-takes-no-seed = Ein fieses Spiel legt sich auf kein Wort fest und hat deshalb keinen Seed.
refusal-no-words-of-length = Ich habe keine Wörter mit { $length } Buchstaben. Wähle { $lengths }.
refusal-english-only = Andere Längen gibt es nur auf Englisch. In dieser Sprache ({ $language }) haben meine Wörter fünf Buchstaben.
refusal-coach-lacks-length = Der Coach kennt in dieser Sprache keine Wörter dieser Länge und kann das Spiel deshalb nicht bewerten.
refusal-daily-over =
    Das heutige Tagesrätsel ist hier vorbei. Das nächste kommt { $when }.
    { $running ->
        [none] Probier bis dahin `/wordle start mode:practice`
        [practice] Du kannst beim laufenden Training mitmachen: `/wordle board`
        [adversarial] Du kannst beim laufenden fiesen Spiel mitmachen: `/wordle board`
        [challenge] Du kannst bei der laufenden Challenge mitmachen: `/wordle board`
       *[other] Du kannst beim laufenden Spiel mitmachen: `/wordle board`
    }
refusal-channel-busy =
    { $kind ->
        [daily] Hier spielt schon jemand das Tagesrätsel. Mach mit oder nimm einen anderen Kanal.
        [practice] Hier trainiert schon jemand. Mach mit oder nimm einen anderen Kanal.
        [adversarial] Hier spielt schon jemand ein fieses Spiel. Mach mit oder nimm einen anderen Kanal.
        [challenge] Hier spielt schon jemand eine Challenge. Mach mit oder nimm einen anderen Kanal.
       *[other] Hier spielt schon jemand. Mach mit oder nimm einen anderen Kanal.
    }
    Wenn niemand rät, kannst du { $when } übernehmen.
refusal-cannot-give-up =
    { $kind ->
        [daily] Um das Tagesrätsel aufzugeben, brauchst du die Berechtigung „Nachrichten verwalten“.
        [round] Um eine geplante Runde aufzugeben, brauchst du die Berechtigung „Nachrichten verwalten“.
       *[other] Aufgeben kann nur, wer dieses Spiel gestartet hat oder die Berechtigung „Nachrichten verwalten“ hat.
    }
refusal-bad-challenge-word = Das geheime Wort muss aus { $min } bis { $max } Buchstaben bestehen, ohne andere Zeichen.
refusal-clue-too-long = Der Tipp darf höchstens { $limit } Zeichen lang sein.
refusal-clue-holds-word = Der Tipp enthält das geheime Wort und würde es verraten.
refusal-solo-over =
    { $kind ->
       *[solo] Du bist mit dem heutigen Solo-Wort fertig. Das nächste kommt { $when }.
        [double] Du bist mit dem heutigen Doppelpack fertig. Der nächste kommt { $when }.
        [quadruple] Du bist mit dem heutigen Viererpack fertig. Der nächste kommt { $when }.
    }
refusal-solo-spent =
    { $kind ->
       *[solo] Du hast das heutige Solo-Wort gespielt, bevor du deine Daten gelöscht hast. Das nächste kommt { $when }.
        [double] Du hast den heutigen Doppelpack gespielt, bevor du deine Daten gelöscht hast. Der nächste kommt { $when }.
        [quadruple] Du hast den heutigen Viererpack gespielt, bevor du deine Daten gelöscht hast. Der nächste kommt { $when }.
    }
refusal-solo-rules-fixed = Dein erster Versuch hat die Regeln dieses Spiels auf „{ rules-name }“ festgelegt. Lass `rules` weg, um weiterzuspielen.
refusal-already-shared = Du hast dieses Spiel schon geteilt.
refusal-nothing-to-analyze = Hier gibt es noch kein beendetes Spiel zum Analysieren. Versuch es noch mal, wenn deins vorbei ist.
refusal-race-needs-company = Ein Rennen geht nicht allein. Starte es auf einem Server oder in einer DM mit jemandem, aber nicht gegen dich selbst oder einen Bot.
refusal-race-gone = Dieses Rennen oder ein Mitglied des Duells wurde gelöscht. Starte ein neues mit `/wordle race`
refusal-race-full = Dieses Rennen ist voll: Es hat { $limit } Plätze.
refusal-race-not-open = Dieses Rennen startet { $when }. Drück dann auf „Mitmachen“.
refusal-race-spent = Du hast dieses Rennen gespielt, bevor du deine Daten gelöscht hast.
refusal-race-finished = Für dich ist dieses Rennen vorbei. Die Ergebnisse stehen auf der Karte zum Rennen.
refusal-race-sealed = Der Coach wartet, bis das Rennen vorbei ist. Versuch es dann noch mal.
refusal-not-your-duel = Das ist ein Duell zwischen zwei anderen Mitgliedern. Starte dein eigenes mit `/wordle race`
refusal-not-your-race = Nur wer dieses Rennen gestartet hat oder die Berechtigung „Nachrichten verwalten“ besitzt, kann es vorzeitig beenden.
refusal-still-racing =
    { $racers ->
        [one] { $racers } Person ist noch nicht fertig, das Rennen geht also weiter.
       *[other] { $racers } Personen sind noch nicht fertig, das Rennen geht also weiter.
    } Wer die Berechtigung „Nachrichten verwalten“ hat, kann es beenden.
refusal-nobody-manages = Admin-Befehle sind für Server gedacht. Diese Unterhaltung gehört allen, die dabei sind.
refusal-needs-manage-server = Dafür brauchst du die Berechtigung „Server verwalten“.
refusal-unknown-zone = Diese Zeitzone kenne ich nicht. Wähle eine aus der Liste, etwa `Europe/Paris`.
refusal-bad-replay = Gib bis zu sechs Versuche und dann die Lösung an, alle gleich lang, etwa `stain light edict`. Wenn du gewonnen hast, ist dein letzter Versuch die Lösung.
refusal-replay-repeats = Ein Wort kommt doppelt vor. Wenn du gewonnen hast, gib die Lösung nur einmal an, als letzten Versuch.
refusal-unknown-name = Unter diesem Namen habe ich keine Ergebnisse. Wähle einen aus der Liste.
refusal-name-not-linked = Dieser Name ist niemandem zugeordnet. Gib auch `member` an, um ihn zuzuordnen.
refusal-member-excluded = Das Mitglied hat die Erfassung abgelehnt oder ist gesperrt, oder diese Ergebnisse wurden bei ihm gelöscht.
refusal-not-tracked = Dieser Kanal wird nicht erfasst.
refusal-coach-busy = Der Coach ist mit anderen Spielen beschäftigt. Bitte versuch es in einer Minute noch mal.
refusal-coach-timeout = Dem Coach ist bei diesem Spiel die Zeit ausgegangen. Bitte versuch es in einer Minute noch mal.
refusal-coach-failed = Die Analyse ist mittendrin abgebrochen. Bitte versuch es noch mal.
refusal-takes-no-options = Dieser Befehl hat keine Optionen.
refusal-unknown-option = Dieser Befehl kennt nur { $options }.
refusal-option-missing = Dieser Befehl braucht { $option }.
refusal-option-not-boolean = { $option } muss true oder false sein.
refusal-option-out-of-range = { $option } muss eine ganze Zahl von { NUMBER($min, useGrouping: 0) } bis { NUMBER($max, useGrouping: 0) } sein.
refusal-option-not-a-choice = { $option } muss { $choices } sein.

## When something goes wrong

apology = Sorry, bei mir ist etwas schiefgelaufen. Bitte versuch es gleich noch mal.
needs-bot = Das geht nur auf einem Server, der mich hinzugefügt hat. Wer einen Server verwaltet, kann mich hier hinzufügen: { $link }
apology-outcome-unknown = Sorry, die Verbindung zu meiner Datenbank ist abgerissen, und ich weiß nicht, ob das gezählt hat. War es ein Versuch, schau aufs Spielfeld, bevor du ihn wiederholst.
already-handled = Das habe ich schon bearbeitet. Falls es ein Versuch war, schau aufs Spielfeld.
unknown-command = Diesen Befehl oder Button kenne ich nicht. `/wordle help` zeigt, was ich kann.
busy = Ich bekomme gerade zu viele Befehle und habe diesen nicht ausgeführt. Versuch es gleich noch mal.
slow-down =
    { $rate ->
        [one] Bitte langsamer: Ich nehme pro Mitglied { $rate } Befehl pro Sekunde an. Dieser hat nicht gezählt.
       *[other] Bitte langsamer: Ich nehme pro Mitglied { $rate } Befehle pro Sekunde an. Dieser hat nicht gezählt.
    }
trial-message = Mein Host prüft gerade, was ich hier tun kann. Diese Nachricht verschwindet gleich wieder.
reply-refused = Sorry, Discord hat meine Antwort abgelehnt, vielleicht wegen AutoMod oder einer fehlenden Berechtigung. Falls du geraten hast, zählt der Versuch trotzdem.
reply-rejected = Sorry, Discord wollte meine Antwort nicht anzeigen. Das liegt an mir, die Ursache steht im Log meines Hosts. Ohne Formular rätst du mit `/wordle guess` oder `/wordle solo`
reply-plain = Discord wollte die Buttons dieser Nachricht nicht anzeigen. Die Befehle funktionieren weiterhin.
reply-needs-attach = Ich konnte die Datei nicht senden. Gib mir hier die Berechtigung „Dateien anhängen“ oder versuch es in einem Kanal, in dem ich sie habe.
reply-upload-failed = Sorry, meine Datei oder mein Bild ist nicht bei Discord angekommen. Falls du geraten hast, zählt der Versuch trotzdem. Ruf den Befehl bitte noch mal auf.

## The coach

analysis-title = Analyse
analysis-game-skill = Können { $skill }
analysis-game-luck = Glück { $luck }
analysis-picture-guesses = Versuche
analysis-picture-skill = Können
analysis-picture-luck = Glück
story-opener =
    { $choice ->
        [best] Das beste Startwort
        [strong] Starkes Startwort
        [fair] Ordentliches Startwort
       *[weak] Schwaches Startwort
    }
story-choice =
    { $choice ->
        [forced] Keine echte Wahl
        [best] Die beste Wahl
        [strong] Eine starke Wahl
        [fair] Eine ordentliche Wahl
       *[weak] Eine schwache Wahl
    }
story-tells-apart = { $word } hätte die { $words } möglichen Wörter eindeutig unterschieden.
story-leaves-fewer = { $word } lässt im Schnitt { $percent } % weniger Wörter übrig.
story-might-win = Es konnte nicht die Lösung sein, { $word } dagegen schon.
story-quicker = { $word } führt meist schneller ans Ziel.
story-rare = Deutlich besser geht es nur mit einem seltenen Wort wie { $word }.
story-forced = Es war das einzige Wort, das noch übrig war.
story-found = Das war die Lösung, unter { $before } möglichen Wörtern.
story-only-one = Da passte nur noch { $word } zu den Hinweisen.
story-nothing = Der Hinweis schloss nichts aus.
story-narrowed = Der Hinweis ließ { $after } von { $before } Wörtern übrig.
story-left-one = Der Hinweis ließ von { $before } Wörtern nur { $word } übrig.
story-toss-lost = Es war entweder dieses Wort oder { $word }.
story-luck =
    { $luck ->
        [lucky] Glück gehabt.
        [unlucky] Pech gehabt.
       *[even] Weder Glück noch Pech.
    }
story-coach = Der Coach löst es in Zug { $guesses }
story-coach-beaten = Du hast den Coach geschlagen, er löst es erst in Zug { $guesses }
story-first = Sonst hat hier noch niemand dieses Wort zu Ende gespielt.
story-server =
    { $players ->
        [one] Bisher hat hier { $players } Person im Schnitt { $mean } Versuche gebraucht (Niederlage zählt als 7).
       *[other] Bisher haben hier { $players } Personen im Schnitt { $mean } Versuche gebraucht (Niederlage zählt als 7).
    }
story-place = Du bist auf Platz { NUMBER($place, useGrouping: 0) }.
story-place-tied = Du teilst dir Platz { NUMBER($place, useGrouping: 0) }.
story-difficulty =
    { $level ->
        [easy] Ein leichtes Wort:
        [hard] Ein schweres Wort:
       *[ordinary] Ein mittelschweres Wort:
    } Gelegenheitsspieler brauchen dafür { $mean } Versuche, sonst { $usual }.
story-key-skill = Können bewertet jeden Versuch nach dem Startwort, bevor sein Hinweis bekannt ist.
story-key-luck = Glück hängt von den Hinweisen ab, 50 ist Durchschnitt.
analysis-skill = Können { $skill }
analysis-luck = Glück { $luck }
analysis-solved =
    { $before ->
        [one] { $before } Wort → gelöst
       *[other] { $before } Wörter → gelöst
    }
analysis-narrowed =
    { $before ->
        [one] { $before } Wort → { $after }
       *[other] { $before } Wörter → { $after }
    }
analysis-narrowed-to = { analysis-narrowed }: { $words }
analysis-basis =
    { $basis ->
        [proven] bewiesen
       *[estimated] geschätzt
    }
analysis-best-move = Erwartet { $expected }, der beste Zug ({ analysis-basis })
analysis-better-move = Erwartet { $expected }, am besten { $best } { $bestExpected } ({ analysis-basis })
analysis-key = Erwartet: Versuche bis zur Lösung im Schnitt, diesen mitgezählt. Können und Glück reichen von 0 bis 99. Der beste Zug kann ein seltenes Wort sein.
verdict-no-guess = Das Spiel endete vor dem ersten Versuch.
verdict-summary =
    { $result ->
        [solved] Gelöst in
       *[unsolved] Ungelöst nach
    } { $guesses ->
        [one] { $guesses } Versuch
       *[other] { $guesses } Versuchen
    }, { $play ->
        [best] mit fehlerfreiem Spiel
        [best-later] mit fehlerfreiem Spiel nach dem Startwort
        [strong] mit starkem Spiel
        [strong-later] mit starkem Spiel nach dem Startwort
        [fair] mit ordentlichem Spiel
       *[weak] mit schwachem Spiel
    } { $luck ->
        [adversary] gegen einen fiesen Gegner
        [unneeded] und ohne Glück zu brauchen
        [good] und mit Glück
        [bad] und mit Pech
        [mixed] und mit wechselndem Glück
       *[average] und mit durchschnittlichem Glück
    }
verdict = { verdict-summary }.
verdict-luck-only =
    { $result ->
        [solved] Gelöst in
       *[unsolved] Ungelöst nach
    } { $guesses ->
        [one] { $guesses } Versuch
       *[other] { $guesses } Versuchen
    }, { $luck ->
        [adversary] gegen einen fiesen Gegner
        [unneeded] ohne Glück zu brauchen
        [good] mit Glück
        [bad] mit Pech
        [mixed] mit wechselndem Glück
       *[average] mit durchschnittlichem Glück
    }.
verdict-with-lesson =
    { $basis ->
        [proven] { verdict-summary }; in Zug { $turn } hätte { $best } im Schnitt { $saving } Versuche gespart.
       *[estimated] { verdict-summary }; in Zug { $turn } hätte { $best } im Schnitt etwa { $saving } Versuche gespart.
    }

## Streaks, stats and the leaderboard

streaks-unlisted =
    { $members ->
        [one] und { $members } weiteres Mitglied
       *[other] und { $members } weitere Mitglieder
    }
streak-freezes = 🧊 { $freezes }
streak-unbroken = { NUMBER($unbroken, useGrouping: 0) } ohne Joker
stats-heading = Statistik für { $member }
stats-everywhere =
    { $places ->
        [one] Deine Gesamtwerte aus { $places } Server oder Unterhaltung
       *[other] Deine Gesamtwerte aus { $places } Servern und Unterhaltungen
    }
stats-everywhere-own = Serverübergreifend siehst du nur deine eigenen Werte. Lass `member` weg.
stats-firsts = erste Plätze: { $races }
stats-streak = Serie: { streak-figures }
stats-none = **{ $title }**: noch nichts beendet.
stats-form =
    { $games ->
        [one] In { $games } Solo-Spiel zuletzt: { $figures }
       *[other] In den letzten { $games } Solo-Spielen: { $figures }
    }
stats-opener = Dein liebstes Startwort ist { $word }, in { $games } davon. Im Schnitt kostet es { $cost } Versuche mehr als das beste.
stats-opener-best = Dein liebstes Startwort ist { $word }, in { $games } davon. Viel besser geht es nicht.
stats-being-rated =
    { $games ->
        [one] Der Coach bewertet gerade { $games } Spiel nach Können und Glück. Schau gleich noch mal nach.
       *[other] Der Coach bewertet gerade { $games } Spiele nach Können und Glück. Schau gleich noch mal nach.
    }
stats-played = { NUMBER($games, useGrouping: 0) } gespielt
stats-won = { $percent } % gewonnen
stats-mean = im Schnitt { $mean }
stats-mean-win = bei Siegen im Schnitt { $mean }
stats-spoken-wins = Gewonnen: { $list }.
stats-best = Rekord: { $score }
stats-spoken-win =
    { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spiele
    } mit dem Ergebnis { $score }
stats-spoken-calendar = An { $won } der letzten { $days } Tage gewonnen.
stats-calendar = **Letzte Wochen**, Montag bis Sonntag
stats-calendar-key = ✅ gewonnen · ❌ verloren · 💔 Serie gerissen
stats-calendar-key-frozen = 🧊 per Joker gerettet
stats-frozen = Am { $dates } hat ein Joker die Serie gerettet.
stats-picture-wordle = Wordle
stats-picture-streak = Serie
stats-picture-won = Gewonnen
stats-picture-played = Gespielt
stats-picture-percent = { $percent } %
stats-picture-best = längste Serie: { $best }
stats-picture-scores = Ergebnisse
stats-picture-trend =
    { $games ->
        [one] Letztes Spiel
       *[other] Letzte { $games } Spiele
    }
stats-picture-calendar = Letzte Wochen, Mo bis So
stats-picture-day =
    { $result ->
        [won] gewonnen
        [lost] verloren
        [frozen] Joker
       *[broke-streak] Serie gerissen
    }
stats-spoken-trend = Die letzten Spiele, das älteste zuerst: { $scores }.
stats-breaks = Am { $dates } ist eine Serie gerissen.
leaderboard-title = Rangliste
leaderboard-period =
    { $period ->
        [today] heute
       *[week] diese Woche
        [last-week] letzte Woche
        [month] dieser Monat
        [last-month] letzter Monat
        [all] gesamt
    }
leaderboard-until = bis { $to }
leaderboard-page = Seite { $page } von { $pages }
leaderboard-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
leaderboard-channel-wins =
    { $wins ->
        [one] { $wins } Kanalsieg
       *[other] { $wins } Kanalsiege
    }
leaderboard-own = { $member }, du bist auf Platz { NUMBER($rank, useGrouping: 0) } von { NUMBER($total, useGrouping: 0) } und hast { leaderboard-points }.
leaderboard-own-skill = { $member }, du bist auf Platz { NUMBER($rank, useGrouping: 0) } von { NUMBER($total, useGrouping: 0) }, dein Können liegt bei { $skill }.
leaderboard-own-average = { $member }, du bist auf Platz { NUMBER($rank, useGrouping: 0) } von { NUMBER($total, useGrouping: 0) }, dein Schnitt: { $mean }.
leaderboard-unranked = { $member }, du bist noch nicht platziert. Spiel `/wordle solo`
leaderboard-unranked-several = { $member }, du bist noch nicht platziert. Spiel { $command }
leaderboard-unranked-outside = { $member }, du bist noch nicht platziert. Erfasse deine Ergebnisse mit `/wordle record`
leaderboard-unranked-together = { $member }, du bist noch nicht platziert. Rate bei einem Kanal-Tagesrätsel mit: `/wordle start`
leaderboard-unranked-skill = { $member }, du bist noch nicht platziert. Dafür brauchst du ein Rätsel, das hier noch jemand gespielt hat.
leaderboard-unranked-average = { $member }, du bist noch nicht platziert. Dafür brauchst du ein Fünftel der Spieltage des aktivsten Mitglieds.
leaderboard-by-skill = nach Können
leaderboard-by-average = nach Schnitt
leaderboard-scoring = Ein Sieg im ersten Versuch bringt { $most } Punkte, einer im sechsten noch { $least }. Eine Niederlage oder ein verpasster Tag bringt 0.
leaderboard-scoring-main = { leaderboard-scoring } Jeder Tag zählt einmal, mit deinem besseren Ergebnis aus Solo und NYT Wordle.
leaderboard-scoring-other = Ein Sieg bringt 1 Punkt, plus 1 für jedes Mitglied, das du an dem Tag schlägst.
leaderboard-scoring-together = In einem Kanal-Tagesrätsel oder einer geplanten Runde bringt ein Versuch 1 Punkt für jeden Buchstaben, den er als Erster findet, und 1 für jeden, den er als Erster richtig platziert. Alle, die in einem gewonnenen Spiel mitgeraten haben, bekommen { $win }.
leaderboard-scoring-skill = Können zeigt, in wie vielen von 100 Fällen du andere beim selben Rätsel schlägst. Ein Unentschieden zählt halb, und alle starten mit { $handicap } Niederlagen, damit ein Glückstreffer nicht für die Spitze reicht.
leaderboard-scoring-average = Der Schnitt ist dein mittleres Ergebnis an den Tagen, an denen du gespielt hast. Für einen Platz brauchst du ein Fünftel der Spieltage des aktivsten Mitglieds.
leaderboard-scoring-loss = Eine Niederlage zählt als { $loss }.
versus-heading = { $member } gegen { $rival }
versus-record = { $wins } gewonnen · { $draws } unentschieden · { $losses } verloren
versus-latest =
    { $games ->
        [one] Letztes Spiel:
       *[other] Die letzten { $games } Spiele, das älteste zuerst:
    }
versus-outcome =
    { $outcome ->
       *[wins] gewonnen
        [draws] unentschieden
        [losses] verloren
    }
versus-run =
    { $games ->
        [one] { $member } hat das letzte Spiel gewonnen.
       *[other] { $member } hat die letzten { $games } Spiele gewonnen.
    }
versus-run-drawn =
    { $games ->
        [one] Das letzte Spiel endete unentschieden.
       *[other] Die letzten { $games } Spiele endeten unentschieden.
    }
versus-none = Ihr habt noch nie dasselbe Rätsel gespielt. Probier `/wordle solo` oder erfasse Ergebnisse mit `/wordle record`
versus-self = Mit dir selbst kannst du dich nicht vergleichen. Wähle ein anderes Mitglied.

## Records and the year in review. A record's title stands above its holder and figure.

records-none = Noch gibt es keine Rekorde. Mit dem ersten Sieg geht es los.
records-streak = 🔥 Längste Serie
records-week = 📅 Beste Woche
records-month = 🗓️ Bester Monat
records-crowns = 👑 Die meisten Kronen für das beste Tagesergebnis
records-twos = ⚡ Die meisten Siege in höchstens zwei Versuchen
records-hardest = 🧗 Schwerster Tag
records-easiest = 🍰 Leichtester Tag
records-champions = 🏆 Bisherige Champions
records-seasons = ⛳ Saisonsiege
records-days =
    { $days ->
        [one] { NUMBER($days, useGrouping: 0) } Tag
       *[other] { NUMBER($days, useGrouping: 0) } Tage
    }
records-shared = { $count } weitere gleichauf
records-week-to = Woche bis { $date }
records-in-month = { DATETIME($date, month: "long", year: "numeric") }
year-title = Das Wordle-Jahr { $year }
year-none = Keine Spiele in diesem Jahr.
year-wins = { NUMBER($wins, useGrouping: 0) } gewonnen
year-streak = Längste Serie
year-best-month = Bester Monat
year-rival = Engstes Duell
year-calendar = Gewonnene Tage pro Monat
year-month = { DATETIME($date, month: "short") }
year-month-long = { DATETIME($date, month: "long") }
year-picture-mean = Schnitt
year-picture-day =
    { $day ->
        [quick] in höchstens 3
       *[won] gewonnen
        [lost] verloren
    }

## Badges. A name has at most 20 characters, and need not be translated word for word. `about` says how it is earned.

badges-count = { $earned } von { $all }
badges-next = **Nächste Ziele**
badges-earned = **Erreicht**
badges-rest = Außerdem zu holen: { $badges }
badges-note = Es zählen Ergebnisse aus Solo und NYT Wordle, nicht aus Kanalspielen.
badge-new = Neues Abzeichen: { $badge } · { $about }
badge-first-win = Erster Sieg
    .about = Gewinne ein Tagesrätsel
badge-streak-3 = Warmgespielt
    .about = Halte eine Serie 3 Tage lang
badge-in-three = Birdie
    .about = Gewinne ein Wordle in höchstens drei Versuchen
badge-hard-win = Die harte Tour
    .about = Gewinne ein Wordle mit schweren Regeln
badge-streak-7 = Volle Woche
    .about = Halte eine Serie 7 Tage lang
badge-all-wordles = Das Triple
    .about = Gewinne Solo-, NYT- und Kanal-Wordle am selben Tag
badge-five-games = Entdeckergeist
    .about = Gewinne fünf verschiedene Tagesrätsel
badge-two-languages = Zweisprachig
    .about = Gewinne Wortspiele in zwei Sprachen
badge-steady = Ruhige Hand
    .about = Gewinne 7 Tage in Folge ein Wordle in höchstens vier Versuchen
badge-hard-three = Diamant
    .about = Gewinne ein Wordle mit schweren Regeln in höchstens drei Versuchen
badge-hat-trick = Hattrick
    .about = Gewinne 3 Tage in Folge ein Wordle in höchstens drei Versuchen
badge-hard-week = Gipfelsturm
    .about = Gewinne 7 Tage in Folge ein Wordle mit schweren Regeln
badge-other-week = Nebenquest
    .about = Gewinne 7 Tage in Folge ein anderes Tagesrätsel als Wordle
badge-connections = Gut vernetzt
    .about = Löse Connections ohne Fehler
badge-strands = Entwirrt
    .about = Löse Strands ohne Hinweis
badge-mini = Sprint
    .about = Löse das Mini in unter einer Minute
badge-streak-30 = Vollmond
    .about = Halte eine Serie 30 Tage lang
badge-in-two = Eagle
    .about = Gewinne ein Wordle in höchstens zwei Versuchen
badge-last-guess = Haarscharf
    .about = Löse ein Wordle erst im sechsten Versuch
badge-bounce-back = Comeback
    .about = Gewinne am Tag nach einer Niederlage ein Wordle in höchstens drei Versuchen
badge-second-wind = Zweite Luft
    .about = Erreiche eine Serie von 14 Tagen, nachdem eine von mindestens 7 gerissen ist
badge-streak-100 = Club der 100
    .about = Halte eine Serie 100 Tage lang
badge-golden-week = Goldene Woche
    .about = Gewinne 7 Tage in Folge ein Wordle in höchstens drei Versuchen
badge-streak-365 = Einmal um die Sonne
    .about = Halte eine Serie 365 Tage lang
badge-in-one = Hole-in-one
    .about = Gewinne ein Wordle im ersten Versuch

## Results played elsewhere

record-nothing = Darin habe ich kein Ergebnis gefunden. Füge den ganzen Text ein, den der Teilen-Button des Spiels kopiert. Ich kenne { $games }.
record-nothing-in-message = In dieser Nachricht habe ich kein Ergebnis gefunden. Ich lese geteilte Ergebnisse aus { $games } sowie die Zusammenfassungen der offiziellen Wordle-App.
record-recorded = Erfasst: { $result }
record-changed = ✏️ Geändert: { $result }. Vorher wurde dafür ein schlechteres Ergebnis eingefügt, deshalb markiert es der Rückblick.
record-known = Schon erfasst: { $result }
record-outranked = Stattdessen bleibt ein neueres oder offizielles Ergebnis: { $result }
record-waiting = Manche Namen konnte ich keinem Mitglied zuordnen. Admins können das mit `/wordle-admin link`
record-more = und { $count } weitere
record-skipped = Nicht erfasst: { skip-reason }.
record-unread = Nicht erfasst: Ich habe **{ $game }** erkannt, konnte es aber nicht lesen. Ich lese nur das normale Tagesrätsel, in der Originalsprache und so, wie der Teilen-Button es ausgibt.
record-opted-out = Damit deine eigenen wieder erfasst werden, nutze `/wordle preferences tracking:True`
skip-reason =
    { $reason ->
        [archive] im Archiv gespielt
        [too-late] mehr als drei Tage nach Beginn des Rätseltags gepostet
        [not-out-yet] das Rätsel war noch nicht erschienen
        [grid-contradicts] das Raster passt nicht zum Ergebnis
        [impossible] ein Ergebnis oder eine Nummer, die es in dem Spiel nicht gibt
        [opted-out] das Mitglied hat die Erfassung abgelehnt
        [barred] das Mitglied ist hier gesperrt
        [repeated] es nennt kein Rätsel und wiederholt ein Ergebnis, das ich schon habe
        [voided] ein Admin hat es gestrichen
        [deleted] die Daten des Mitglieds wurden inzwischen gelöscht
        [unnamed] der Export nennt nicht, wer gespielt hat
        [own-game] ein Spiel dieses Bots
        [unknown-game] ein Spiel, das ich nicht kenne
        [no-player] weder Mitglied noch Name
        [bad-date] das Datum ist unlesbar oder liegt vor dem Start des Spiels
       *[bad-score] das Ergebnis ist unlesbar oder in dem Spiel nicht möglich
    }
tally = Erfasst: { $recorded }. Schon bekannt: { $known }. Übersprungen: { $skipped }.
tally-total = Erfasst: insgesamt { $total }, aus allen Kanälen, Dateien und eingefügten Texten. Diesmal neu: { $recorded }. Übersprungen: { $skipped }.
tally-skipped = { $count } übersprungen: { skip-reason }
tally-skipped-from-line = { tally-skipped } (zuerst in Zeile { NUMBER($line, useGrouping: 0) })
tally-waiting = Diese Namen passen noch zu keinem Mitglied: { $names }. Ordne sie zu mit `/wordle-admin link`
tally-more-names = { $count } weitere
import-reading = Datei wird gelesen: { $percent } %
import-done = Die Datei ist importiert.
import-stopped = Alles davor ist erfasst, und ein erneuter Import schadet nicht.
import-foreign = Ich lade Dateien nur von Discord. Häng die Datei an den Befehl an.
import-unreachable = Ich konnte nicht die ganze Datei laden. Bitte schick sie noch mal.
file-empty = Die Datei ist leer.
file-too-large = Die Datei ist größer als { $gigabytes } GiB. Exportiere den Kanal in Teilen.
file-wrong-format =
    { $found ->
        [html] Das ist eine Webseite. Exportiere den Kanal noch mal als JSON.
        [text] Das ist ein reiner Textexport. Exportiere den Kanal noch mal als JSON.
        [spreadsheet] Das ist eine Tabelle. Speichere sie als CSV UTF-8.
        [zip] Das ist ein komprimiertes Archiv. Entpacke es und importiere die Dateien darin.
       *[other] Das ist weder JSON oder CSV von DiscordChatExporter noch eine CSV dieses Bots.
    }
file-place =
    { $place ->
        [line] Zeile { NUMBER($number, useGrouping: 0) }
       *[message] Nachricht { $number }
    }
file-missing-column = { file-place }: In der Kopfzeile fehlt die Spalte { $value }.
file-damaged = { file-place }: Die Datei ist hier beschädigt. Exportiere sie noch mal.
file-cut-short = { file-place }: Die Datei bricht hier ab. Exportiere oder kopiere sie noch mal.
file-record-too-large = { file-place }: Dieser Eintrag ist zu groß, die Datei ist also wohl beschädigt.
file-bad-field = { file-place }: { $value } fehlt oder ist nicht so, wie DiscordChatExporter es schreibt.
file-bad-date = { file-place }: Ich kann dieses Datum nicht lesen, vielleicht kenne ich die Sprache oder den Kalender nicht. Exportiere den Kanal noch mal als JSON.
file-rounded-id = { file-place }: Ein Tabellenprogramm hat die ID von { $value } gerundet. Importiere die Datei so, wie sie exportiert wurde.
file-not-unicode = { file-place }: Ein Name ist unlesbar. Speichere die Datei als CSV UTF-8.
file-ambiguous-dates = { file-place }: Es ist unklar, welcher Teil von { $value } der Monat ist. Exportiere den Kanal noch mal als JSON oder schreib jedes Datum wie `2027-01-31`.
file-mixed-dates = { file-place }: In { $value } stehen Tag und Monat in anderer Reihenfolge als weiter oben. Schreib jedes Datum wie `2027-01-31`.
export-done = Hier sind alle Ergebnisse dieses Servers.
export-done-direct = Hier sind alle Ergebnisse aus dieser Unterhaltung.
export-too-large = Die Ergebnisse sind zu groß für Discord. Bitte meinen Host, das hier auszuführen: `wordle-bot export --server { $server }`
link-done =
    { $results ->
        [one] { $name } ist jetzt { $member } zugeordnet, mit { $results } Ergebnis.
       *[other] { $name } ist jetzt { $member } zugeordnet, mit { $results } Ergebnissen.
    }
link-undone = { $name } ist nicht mehr zugeordnet, und die Ergebnisse gehören vorerst niemandem.
link-undone-matched = { $name } ist nicht mehr zugeordnet. Die Ergebnisse gehen an { $member }, das einzige Mitglied mit diesem Namen.
track-reading =
    { $messages ->
        [one] Ich lese { $channel }: bisher { $messages } Nachricht. Du musst nicht warten, das läuft auch nach einem Neustart weiter.
       *[other] Ich lese { $channel }: bisher { $messages } Nachrichten. Du musst nicht warten, das läuft auch nach einem Neustart weiter.
    }
track-done = Ich habe { $channel } ganz gelesen und erfasse dort ab jetzt neue Ergebnisse.
track-off = Ich lese { $channel } nicht mehr. Erfasstes bleibt erhalten.
track-gone = Discord kennt diesen Kanal nicht, deshalb kann ich ihn nicht erfassen.
track-needs-server = Ich kann nur Kanäle eines Discord-Servers erfassen, der mich hinzugefügt hat. Nutze hier `/wordle record`.
track-needs-content =
    Um einen Kanal zu lesen, brauche ich den Intent **Message Content**. Mein Host kann ihn auf der Bot-Seite in Discords Entwicklerportal einschalten und mich neu starten.
    Bis dahin liest `/wordle-admin import` einen exportierten Kanal, `/wordle record` nimmt eingefügte Ergebnisse an, und **Apps → Record result** liest eine einzelne Nachricht.
typing-on = Solange in { $channel } ein Spiel läuft, gilt eine Nachricht aus nur einem Wort als Versuch, wenn es im Wörterbuch steht und die richtige Länge hat. Abgelehnte bekommen ⏳ (zu früh), 🔁 (schon geraten) oder 🚫.
typing-off = Wörter in { $channel } sind wieder ganz normaler Chat.
typing-needs-content = Um Wörter im Chat zu sehen, brauche ich den Intent **Message Content**. Mein Host kann ihn auf der Bot-Seite in Discords Entwicklerportal einschalten und mich neu starten.
typing-needs-gateway = Raten per Chat braucht Discords Gateway, mein Host nimmt Befehle aber über HTTP an. Nutze den Button „Raten“.
permission-send-messages = Nachrichten senden
permission-add-reactions = Reaktionen hinzufügen
permission-view-channel = Kanal anzeigen
permission-read-history = Nachrichtenverlauf anzeigen
permission-connect = Verbinden
permission-send-in-threads = Nachrichten in Threads senden

## The recap and reminders

recap-title = Wordle-Rückblick
recap-solo-word = Das Solo-Wort war { $word }.
recap-solo-held = Das Solo-Wort wird in anderen Zeitzonen noch gespielt. Es erscheint hier { $when }.
recap-usual =
    { $verdict ->
        [harder] schwerer als sonst ({ $usual })
        [easier] leichter als sonst ({ $usual })
       *[ordinary] sonst { $usual }
    }
recap-streak = Server-Serie: { records-days }
recap-streak-direct = Serie in dieser Unterhaltung: { records-days }
recap-in-app = Noch kein Ergebnis aus der Wordle-App: { $members }
recap-week = Diese Woche: { $places }
recap-changed = ✏️ Eingefügtes Ergebnis nachträglich verbessert: { $members }
recap-year = 🎆 Dein Wordle-Jahr { $year } ist da. Drück auf **{ button-year }**.
news-server-streak = 🎉 **{ NUMBER($days, useGrouping: 0) } Tage in Folge** auf diesem Server!
news-server-streak-direct = 🎉 **{ NUMBER($days, useGrouping: 0) } Tage in Folge** in dieser Unterhaltung!
news-anniversary =
    { $years ->
        [one] 🎂 Schon **ein ganzes Jahr** Wordle hier!
       *[other] 🎂 Schon **{ $years } Jahre** Wordle hier!
    }
news-longest-streak = 🏅 Die längste Serie, die es hier je gab: { $members }, schon { records-days }.
news-best-week = 🏅 Die beste Woche, die es hier je gab: { $members }, { leaderboard-points }.
news-best-month = 🏅 Der beste Monat, den es hier je gab: { $members }, { leaderboard-points }.
news-hardest-day = 🧗 So schwer war hier noch kein Tag.
news-easiest-day = 🍰 So leicht war hier noch kein Tag.
news-badge = Ein seltenes Abzeichen für { $members }: { $badge } · { $about }
news-leader =
    { $span ->
       *[month] 📈 Neu an der Spitze in diesem Monat: { $members }
        [all] 📈 Neu an der Spitze der Gesamtwertung: { $members }
    }
news-first-two = ⚡ Der erste Sieg in zwei Versuchen für { $members }!
yesterday-nobody = Gestern hat niemand gespielt.
today-in-app = In der Wordle-App dabei: { $members }
day-changed = ✏️ geändert
recap-playing = Noch im Spiel: { $members }
recap-channel-wins = Kanal-Tagesrätsel gewonnen: { $members }
recap-channel-losses = Kanal-Tagesrätsel gespielt: { $members }
today-title = Wer gespielt hat
today-nobody = Noch hat niemand gespielt. Mach den Anfang!
today-others = Außerdem gespielt: { $games }
day-title = Ergebnisse
recap-hard = { $member } (schwer)
recap-more-members = { $members } und { NUMBER($more, useGrouping: 0) } weitere
recap-channel-won = Das Wort dieses Kanals war **{ $word }**: im { $guesses }. Versuch gefunden.
recap-channel-lost = Das Wort dieses Kanals war **{ $word }**: nicht gefunden.
recap-game =
    { $players ->
        [one] **{ $game }**: { $players } Mitglied
       *[other] **{ $game }**: { $players } Mitglieder
    }
recap-game-best = { recap-game }, vorn: { $members } ({ $score })
crown-week =
    { $champions ->
        [one] 👑 **Champion der Woche** bis { short-date }: { $members }, { leaderboard-points }.
       *[other] 👑 **Champions der Woche** bis { short-date }: { $members }, je { leaderboard-points }.
    }
crown-month =
    { $champions ->
        [one] 🏆 **Champion im { DATETIME($date, month: "long") }**: { $members }, { leaderboard-points }.
       *[other] 🏆 **Champions im { DATETIME($date, month: "long") }**: { $members }, je { leaderboard-points }.
    }
crown-none = Die Ergebnisse, für die es diese Krone gab, wurden zurückgezogen.
reminder = Deine Wordle-Serie reißt { $when }, wenn du heute nicht gewinnst.
reminder-stop = Ausschalten mit `/wordle preferences reminder:False`

## Seasons. $season is a season's name, and $team a team's. Any of them may have any gender or number.

season-title = Saison
season-starts = beginnt am { $date }
season-day = Tag { $day } von { $days }
season-final = Abschlusstabelle
season-repeats = wiederholt sich
season-today = heute { $score }
season-teams = Teams, nach dem Schnitt ihrer Mitglieder
season-leading-team = führendes Team: { $team }
season-scoring = Die niedrigste Summe führt. Sobald der Tag vorbei ist, zählt bei einem Sieg das Ergebnis, eine Niederlage als { $loss } und ein verpasster Tag als { $missed }.
season-counts-wordles = Jeder Tag zählt mit deinem besseren Ergebnis aus Solo und NYT Wordle. Das Kanalspiel zählt nicht.
season-empty = Noch hat niemand gespielt. Wer spielt, ist dabei.
season-unplayed = Niemand hat gespielt.
season-own = { $member }, du bist auf Platz { NUMBER($rank, useGrouping: 0) } von { NUMBER($players, useGrouping: 0) }. Die letzten Tage: { $card }
season-own-none = { $member }, du bist dabei, sobald du spielst.
season-none = Es gibt noch keine Saison. Eine Saison wird wie Golf gewertet: Jeden Tag kommen deine Versuche dazu, und die niedrigste Summe gewinnt. Ein Admin eröffnet sie mit `/wordle-admin season`
season-joined = Du bist im Team { $team }. Sobald du ein Ergebnis hast, kannst du nicht mehr wechseln.
season-opened = Eröffnet: { $season }. Wer spielt, ist dabei.
season-changed = Aktueller Stand: { $season }
season-ended = Beendet, es zählen die abgeschlossenen Tage: { $season }
season-removed = Entfernt: { $season }. Kein Ergebnis wurde gelöscht.
season-team-names = Teams: { $teams }. Mitglieder treten über die Tabelle bei, mit `/wordle season`
season-how-to-change = Nutze diesen Befehl erneut, um sie zu ändern, oder mit `end:True`, um sie zu beenden.
season-posted-in = Falls jemand spielt, erscheint die Abschlusstabelle { $when } in { $channel }.

## Games that start themselves. The parts of a schedule's description are joined by dots.

schedule-in = Zeitplan in { $channel }
schedule-daily = Tagesrätsel um { NUMBER($hour, minimumIntegerDigits: 2) }:00 Uhr
schedule-rounds =
    { $hours ->
        [1] jede Stunde eine Runde
       *[other] alle { $hours } Stunden eine Runde
    }
schedule-pings = pingt { $role } an
schedule-threads = ein Thread pro Tag
schedule-next = nächstes Spiel { $when }
schedule-silent = ruht nach { $games } Spielen ohne Versuch, bis ein Mitglied dort eins startet
schedule-ended = Der Zeitplan in { $channel } ist beendet. Ein laufendes Spiel geht dort weiter.
schedule-none = Kein Kanal hat einen Zeitplan. Gib `hour` für das Tagesrätsel, `every` für Runden oder beides an.
schedule-day-opens = 🟩 **Wordle** · { short-date }
# A thread's name.
schedule-thread = Wordle · { short-date }
schedule-last-call = Wenn niemand rät, starte ich hier keine Spiele mehr, bis ein Mitglied eins startet.
schedule-cannot-ping = Du darfst diese Rolle nicht anpingen, also kann ich es auch nicht für dich tun. Wähle eine, die alle erwähnen dürfen.
schedule-bot-cannot-ping = Discord benachrichtigt diese Rolle nicht, wenn ich sie anpinge. Erlaube allen, sie zu erwähnen, oder gib mir die Berechtigung, alle Rollen zu erwähnen.
schedule-paused = Der Zeitplan ist pausiert, weil Discord meine Nachricht in { $channel } abgelehnt hat. Sobald ich dort posten kann, nutze `/wordle-admin schedule` für diesen Kanal.
schedule-no-thread = Der letzte Thread in { $channel } ließ sich nicht nutzen, daher laufen die Spiele dieses Tages im Kanal selbst. Ich brauche dort „Öffentliche Threads erstellen“ und „Nachrichten in Threads senden“.

## Settings. Each has a message named after it, which gets its value under the same name.

settings-title = Einstellungen
setting-timezone = Zeitzone: `{ $timezone }`
setting-timezone-changing = Zeitzone: `{ $timezone }`, wechselt um Mitternacht ({ $when }) zu `{ $next }`
setting-language = Sprache: { $language }
setting-dictionary =
    { $dictionary ->
        [true] Wörterbuch: an
        [false] Wörterbuch: aus
       *[null] Wörterbuch: aus, außer ein Spiel wird damit gestartet
    }
setting-style = Stil: { style-name }
setting-cooldown =
    { $cooldown ->
        [0] Wartezeit: keine
        [one] Wartezeit: { $cooldown } Sekunde
       *[other] Wartezeit: { $cooldown } Sekunden
    }
setting-turns =
    { $turns ->
        [0] Versuche: unbegrenzt
       *[other] Versuche: { $turns } pro Mitglied im Tagesrätsel
    }
setting-rules =
    { $rules ->
       *[null] Regeln: Wer ein Tagesrätsel startet, entscheidet
        [standard] Regeln: Standard
        [hard] Regeln: Schwer
        [simple] Regeln: Einfach
        [hidden-word] Regeln: Verstecktes Wort
    }
setting-filter =
    { $filter ->
        [true] Filter: an
       *[false] Filter: aus, aber diskriminierende Wörter werden immer abgelehnt
    }
setting-freezes =
    { $freezes ->
        [0] Joker: keine
       *[other] Joker: bis zu { $freezes }
    }
setting-ranked =
    { $ranked ->
       *[both] Gewertet: pro Tag das bessere aus Solo und NYT Wordle
        [solo] Gewertet: das Solo-Wordle
        [nyt] Gewertet: das NYT Wordle
    }
setting-tidy =
    { $tidy ->
        [true] Aufräumen: an, nur das neueste Spielfeld eines Spiels bleibt
       *[false] Aufräumen: aus, alle Spielfelder bleiben
    }
setting-names =
    { $names ->
        [true] Namen: Anzeigenamen
       *[false] Namen: Erwähnungen
    }
recap-live = Live-Karte: an
recap-off = Rückblick: aus
recap-on =
    { $hour ->
        [0] Rückblick: in { $channel } um 01:00 Uhr, wenn die Nachspielzeit endet
       *[other] Rückblick: in { $channel } um { NUMBER($hour, minimumIntegerDigits: 2) }:00 Uhr
    }
recap-paused =
    { $reason ->
        [channel-gone] Rückblick: in { $channel } pausiert, weil der Kanal gelöscht wurde. Wähle einen anderen mit `/wordle-admin recap`
        [no-permission] Rückblick: in { $channel } pausiert, weil ich dort nicht posten darf. Gib mir „Kanal anzeigen“ und „Nachrichten senden“ (in einem Thread „Nachrichten in Threads senden“) und nutze dann `/wordle-admin recap`
        [not-text] Rückblick: in { $channel } pausiert, weil der Kanal wie ein Forum keine normalen Nachrichten annimmt. Wähle einen anderen mit `/wordle-admin recap`
        [verification] Rückblick: in { $channel } pausiert, weil mich die Verifizierungsstufe des Servers am Posten hindert. Senke sie oder gib mir eine Rolle und nutze dann `/wordle-admin recap`
        [dms-closed] Rückblick: in { $channel } pausiert, weil Discord mich dir nicht schreiben lässt. Erlaube Direktnachrichten von einem gemeinsamen Server und nutze dann `/wordle-admin recap`
       *[refused] Rückblick: in { $channel } pausiert, weil Discord die Nachricht abgelehnt hat, vielleicht wegen AutoMod oder eines gesperrten Threads. Behebe das und nutze dann `/wordle-admin recap`
    }
recap-role = Champion-Rolle: { $role }
settings-tracked = Erfasste Kanäle: { $channels }
settings-typing = Raten per Chat: { $channels }

## What is switched on and not working. A cause follows its feature's name, or stands alone as a command's reply.

problems-title = Was nicht funktioniert
problem =
    { $feature ->
       *[recap] Rückblick: { $cause }
        [schedule] Zeitplan: { $cause }
        [card] Live-Karte: { $cause }
        [tracking] Erfassung: { $cause }
        [typing] Raten per Chat: { $cause }
        [role] Champion-Rolle: { $cause }
    }
cannot-post = Ich kann in { $channel } noch nicht posten. Dafür brauche ich dort: { $permissions }.
cannot-read = Um { $channel } zu lesen, brauche ich dort: { $permissions }. Erlaube das und nutze dann `/wordle-admin track`
cannot-react = Um Nachrichten in { $channel } mit einer Reaktion zu markieren, brauche ich dort: { $permissions }.
channel-hidden = Ich kann { $channel } nicht sehen. Ist es ein privater Thread, erwähne mich darin, um mich hinzuzufügen. Sonst gib mir dort „Kanal anzeigen“.
channel-locked = { $channel } ist gesperrt. Entsperre den Thread oder gib mir „Threads verwalten“.
channel-gone = { $channel } wurde gelöscht, deshalb habe ich die Funktion dort ausgeschaltet.
channel-unknown = Discord hat nicht geantwortet, deshalb konnte ich { $channel } nicht prüfen. Versuch es in einer Minute noch mal.
recap-still-blocked = Er ist pausiert. { $cause } Nutze dann `/wordle-admin recap`
recap-channel-gone = Der Kanal dafür wurde gelöscht. Wähle einen anderen mit `/wordle-admin recap channel:`
card-waits = Sie erscheint erst, wenn der Rückblick funktioniert.
card-dropped = Die heutige Karte wurde gelöscht oder von Discord abgelehnt. `/wordle-admin recap` postet sie noch mal.
content-lost = Discord gibt mir den Intent **Message Content** nicht, deshalb kann ich keinen Kanal lesen. Mein Host kann ihn auf der Bot-Seite in Discords Entwicklerportal freischalten und mich neu starten. Dann hole ich nach, was inzwischen gepostet wurde.
role-gone = Die Rolle wurde gelöscht. Wähle eine andere, oder @everyone für keine, mit `/wordle-admin recap role:`
role-unsafe = Diese Rolle erlaubt mehr als nur mitzumachen, deshalb vergebe ich sie nicht. Entzieh ihr { $permissions } oder wähle eine andere.
role-managed = Diese Rolle gehört zu einer App oder Integration, deshalb kann niemand sie vergeben. Wähle eine andere.
role-too-high = Diese Rolle steht nicht unter meiner, deshalb lässt Discord mich sie nicht vergeben. Zieh meine Rolle unter Servereinstellungen → Rollen darüber.
role-no-permission = Um die Rolle weiterzugeben, brauche ich die Berechtigung „Rollen verwalten“.
role-not-passed = Bei der letzten Krönung konnte ich sie nicht weitergeben. `/wordle-admin recap` versucht es noch mal.
role-needs-manage-roles = Um die Champion-Rolle zu wählen, brauchst du die Berechtigung „Rollen verwalten“.

## Setting up and moderating. A menu's placeholder has at most 150 characters, and each of its choices 100.

welcome = Hallo! Ich bringe ein tägliches Wordle auf diesen Server: allein oder gemeinsam, mit Serien, Rennen und Ranglisten. Mit `/wordle play` können alle sofort losspielen. Die Einrichtung durch einen Admin dauert nur eine Minute, und ich kann auch die Ergebnisse lesen, die ihr schon postet.
setup-pointer = Neu hier? `/wordle-admin setup` dauert nur eine Minute: Zeitzone, Bilder, ein täglicher Rückblick und die Ergebnisse, die Mitglieder schon posten.
setup-step = Schritt { $step } von { $steps }
setup-title-zone = Wann endet euer Tag?
setup-title-look = Wie sollen die Spielfelder aussehen?
setup-title-recap = Ein täglicher Rückblick
setup-title-events = Saisons und Zeitpläne
setup-events-season = Eine **Saison** wird wie Golf gewertet: Jeden Tag kommen die Versuche eines Mitglieds dazu, und die niedrigste Summe gewinnt. Sie beginnt morgen und wiederholt sich.
setup-events-schedule = Ein **Zeitplan** startet die Spiele dieses Kanals und ruht, wenn niemand sie spielt.
setup-events-more = Für Namen, Teams oder zum Beenden nutze `/wordle-admin season`, für einen Ping oder Threads `/wordle-admin schedule`. Ein Turnier können alle veranstalten.
setup-season = Eine Saison eröffnen
setup-season-days =
    { $days ->
        [one] Saisons mit { $days } Tag
       *[other] Saisons mit { $days } Tagen
    }
setup-daily = Tagesrätsel starten um
setup-no-daily = kein Tagesrätsel
setup-rounds = Runden starten
setup-no-rounds = keine Runden
setup-title-history = Bisherige Ergebnisse übernehmen
setup-intro = Mit **Empfehlung übernehmen** bekommst du Bilder, nur echte Wörter, den Filter, Joker, drei Versuche pro Mitglied und einen Rückblick mit Live-Karte in diesem Kanal. Danach geht es zum letzten Schritt.
setup-intro-keeps = Was du schon gewählt hast, bleibt erhalten.
setup-zone-default = Das ist nur die Voreinstellung meines Hosts. Damit kommt ein neues Wort um { $time } deiner Zeit. Wähle unten die Zeitzone deines Servers.
setup-zone-chosen = Ein neues Wort kommt um { $time } deiner Zeit.
setup-zone-unset = ⚠️ Als Zeitzone gilt noch die Voreinstellung meines Hosts, { $zone }. Ein neues Wort kommt um { $time } deiner Zeit.
setup-look = Das gilt für öffentliche Spielfelder. Für private kann jedes Mitglied selbst wählen.
setup-look-note =
    { $style ->
        [letters] Die Buchstabenkacheln werden im Hintergrund installiert. Bis alle da sind, zeigen Spielfelder einfache Kacheln.
       *[other] Drück auf „Vorschau“, um das Bild zu sehen.
    }
setup-look-extras = Im zweiten Menü gibt es mehr: nur echte Wörter, einen Filter für obszöne Wörter, Serien-Joker und ein Limit für Versuche.
setup-preview = So würde ein Spielfeld aussehen:
setup-recap-reminders = Ohne Rückblick bekommen Mitglieder auch keine Serien-Erinnerungen, denn die erscheinen im selben Kanal.
setup-recap-about = Ich kann jeden Morgen posten, wer gestern gewonnen hat, und jede Woche einen Champion krönen. Eine Live-Karte zeigt außerdem, wer heute gespielt hat, in einer Nachricht, die ich aktuell halte.
setup-hour = Uhrzeit des Rückblicks
setup-channel = In einen anderen Kanal verlegen
setup-history = Wenn Mitglieder ihre Wordle-Ergebnisse schon posten oder die offizielle Wordle-App nutzen, können ihre Serien und Platzierungen darauf aufbauen.
setup-history-read = Ich lese den Kanal ab der ersten Nachricht, behalte nur die Ergebnisse und erfasse von da an auch neue.
setup-read-other = Oder einen anderen Kanal lesen
setup-other-ways = **Andere Wege:** `/wordle-admin import` liest einen mit DiscordChatExporter exportierten Kanal, und Mitglieder erfassen ihre eigenen Ergebnisse mit `/wordle record`
found-title = Alles bereit
found-nothing = Noch gibt es keine Ergebnisse. Mit dem ersten Spiel geht es los.
found-results =
    { $results ->
        [one] 📚 { $results } Ergebnis
       *[other] 📚 { $results } Ergebnisse
    } von { $players ->
        [one] { $players } Person
       *[other] { $players } Personen
    }, seit dem { DATETIME($date, day: "numeric", month: "long", year: "numeric") }
found-streak =
    { $days ->
        [one] 🔥 Längste Serie des Servers: { $days } Tag
       *[other] 🔥 Längste Serie des Servers: { $days } Tage
    }
found-leaders = 🏆 Die Besten aller Zeiten:
found-waiting =
    { $names ->
        [one] **{ $names } Name passt noch zu keinem Mitglied.** Wähle aus, wer das ist:
       *[other] **{ $names } Namen passen noch zu keinem Mitglied.** Wähle aus, wer wer ist:
    }
found-name =
    { $results ->
        [one] { $name }: { $results } Ergebnis
       *[other] { $name }: { $results } Ergebnisse
    }
found-pick = Wer ist { $name }?
found-no-apps = Das ist eine App. Wähle ein Mitglied.
found-more = Alle Optionen findest du unter `/wordle-admin settings`. Mit `/wordle-admin typing` können Mitglieder raten, indem sie einfach ein Wort in den Chat schreiben.
found-post = Wordle ist hier startklar
found-invitation = Drück auf „Spielen“ oder nutze `/wordle play` für das heutige Wort.
setup-zone = Zeitzone
setup-recap = Rückblick
setup-extras = Weitere Optionen
setup-recap-off = Kein Rückblick
setup-recap-daily = Täglicher Rückblick
setup-recap-live = Täglicher Rückblick und Live-Karte
setup-extra-dictionary = Nur echte Wörter
setup-extra-filter = Obszöne Wörter filtern
setup-extra-freezes = Serien-Joker
setup-extra-turns = Versuche pro Mitglied im Tagesrätsel begrenzen
setup-extra-tidy = Nur das neueste Spielfeld jedes Spiels behalten
setup-extra-names = Namen statt Erwähnungen
member-barred = { $member } kann hier nicht mehr spielen oder Ergebnisse erfassen lassen. Der Verlauf bleibt erhalten.
member-unbarred = { $member } kann hier wieder spielen.
member-remove-warning = **Den Verlauf von { $member } auf diesem Server löschen?** Das lässt sich nicht rückgängig machen, auch nicht per Import.
member-removed = Der Verlauf von { $member } auf diesem Server ist gelöscht.
void-done = Für { $member } gestrichen: { $result }. Es zählt nicht mehr für Ranglisten und Serien.
void-undone = Für { $member } wiederhergestellt: { $result }.
void-unfinished = nicht beendet
cancel-done = Die Moderation hat das Spiel abgebrochen.
cancel-race = Die Moderation hat das Rennen von { $member } beendet. Das Wort war **{ $word }**.
cancel-tournament = Die Moderation hat das Turnier von { $member } beendet. Die Wörter waren { $words }.
cancel-daily = Die Moderation hat das Tagesrätsel abgebrochen. Keine Serie ist betroffen. Wenn du es neu startest, gibt es ein neues Wort.
word-block = { $word } ist hier blockiert, als Lösung, als Versuch und in Tipps. Ein Spiel, das es schon als Lösung hat, läuft weiter.
word-allow = { $word } ist hier erlaubt, egal was Wörterbuch und Filter sagen.
word-reset = { $word } ist hier jetzt weder blockiert noch eigens erlaubt.

## A member's preferences and data

preferences-title = Deine Einstellungen
preferences-zone-server = Dein Tag: wie auf dem Server. Er endet { $when }.
preferences-zone-server-direct = Dein Tag: wie in dieser Unterhaltung. Er endet { $when }.
preferences-zone = Dein Tag: { $zone }. Er endet { $when }.
preferences-reminder-waiting = Serien-Erinnerung auf diesem Server: an, aber ich kann sie erst senden, wenn ein Admin `/wordle-admin recap` einrichtet
preferences-reminder-waiting-direct = Serien-Erinnerung in dieser Unterhaltung: an, aber ich kann sie erst senden, wenn du `/wordle-admin recap` einrichtest
preferences-reminder-on = Serien-Erinnerung auf diesem Server: an. Ich pinge dich in { $channel } an, zwei Stunden bevor deine Serie reißen würde.
preferences-reminder-on-direct = Serien-Erinnerung in dieser Unterhaltung: an. Ich pinge dich in { $channel } an, zwei Stunden bevor deine Serie reißen würde.
preferences-tracking-off = Ergebnisse aus anderen Spielen werden auf keinem Server erfasst. Frühere bleiben, bis du `/wordle data delete` nutzt
data-export = Hier ist alles, was ich über dich speichere. Die Wörter noch laufender Spiele und Rennen fehlen.
data-export-too-large = Deine Daten sind selbst komprimiert größer, als Discord mich hier senden lässt. Versuch es auf einem Server mit höherem Upload-Limit oder wende dich an meinen Host.
data-delete-warning = **Deine Wordle-Daten auf allen Servern löschen?** Das lässt sich nicht rückgängig machen.
    Deine Solo-Spiele, Rennen, erfassten Ergebnisse, Namen, Serien, Platzierungen und Einstellungen werden gelöscht. Deine Versuche in gemeinsamen Spielen bleiben, ohne deinen Namen.
    Nur Hashwerte bleiben, damit kein Import deine Ergebnisse zurückholt und du kein Wort noch mal spielen kannst, das du schon kennst.
data-deleted = Deine Daten sind gelöscht.
not-your-button = Dieser Button ist für ein anderes Mitglied.

## The home card and its screens. Keep lines short, since a phone shows about 30 characters beside a button.

home-title = Dein Wordle
home-rank = Diese Woche Platz { NUMBER($rank, useGrouping: 0) }, { leaderboard-points }
home-unranked = Diese Woche noch nicht platziert
home-not-played = nicht gespielt
home-playing =
    { $guesses ->
        [one] noch { $guesses } Versuch
       *[other] noch { $guesses } Versuche
    }
home-solo = Das heutige Wort, privat
home-channel =
    { $state ->
       *[new] Starte das heutige Wort für alle hier
        [playing] Läuft in diesem Kanal
        [over] Für heute vorbei
    }
home-several = Doppelpack und Viererpack: Tagesrätsel mit zwei und vier Wörtern
home-race = Deine Zeit läuft
home-race-ends = Endet { $when }
home-race-opens = Startet { $when }
home-next-game = Nächstes Spiel hier { $when }
home-thread = Heutige Spiele: { $thread }
home-outside-title = Andere Tagesrätsel
home-outside = Füge NYT Wordle, Connections und mehr ein
home-awaits-summary = Das Spiel von gestern zählt, sobald die Wordle-App ihre Zusammenfassung postet.
home-in-app = Läuft in der Wordle-App. Dein Ergebnis kommt mit ihrer Zusammenfassung
tip-year = Tipp: Unter „Rekorde“ findest du deinen Jahresrückblick.
tip-tournament = Tipp: Unter „Rennen“ kannst du ein Turnier mit bis zu neun Wörtern starten.
tip-reminder = Tipp: Unter „Einstellungen“ kannst du dich erinnern lassen, bevor deine Serie reißt.
tip-duel = Tipp: Unter „Rennen“ kannst du jemanden zum Duell fordern.
tip-style = Tipp: Unter „Einstellungen“ gibt es bunte Kacheln, Bilder und einen Stil für Screenreader.
tip-coach = Tipp: Nach einem Spiel zeigt „Analysieren“ für jeden Zug das beste Wort.
tip-challenge = Tipp: Unter „Mehr Spiele“ kannst du die anderen ein geheimes Wort erraten lassen.
tip-hard = Tipp: Unter „Einstellungen“ kannst du schwere Regeln dauerhaft einschalten.
tip-zone = Tipp: Unter „Einstellungen“ richtest du deinen Tag nach deiner eigenen Zeitzone aus.
games-intro = Wähle unten bei Bedarf Optionen und starte dann ein Spiel.
games-alone = So viele Wörter du willst, nur für dich
games-challenge = Du wählst das Wort, der Kanal rät
games-adversarial = Für den Kanal: Ich wechsle ständig das Wort
games-round = Kanalrunde
games-practice = Für den Kanal: ein Zufallswort, nur zum Spaß
games-daily = Für den Kanal: das heutige Wort, zählt für Serien
rules-about =
    { $rules ->
       *[standard] Die üblichen Hinweise
        [hard] Jeder Hinweis muss in den weiteren Versuchen genutzt werden
        [simple] Kommt ein Buchstabe im Wort vor, wird er markiert, egal wie oft du ihn nutzt
        [hidden-word] Wie „Einfach“, mit Hinweisen in der Form H*++*
    }
style-about =
    { $style ->
       *[brackets] Reiner Text: [h] e _ _ [t]
        [tiles] Grüne und gelbe Quadrate
        [contrast] Orange und blaue Quadrate, bei Farbenblindheit
        [image] Ein Bild mit Tastatur
        [letters] Bunte Kacheln mit Buchstaben, dazu eine Tastatur
        [spoken] Ganze Sätze, für Screenreader
    }
switch-reminder =
    { $on ->
        [true] Serien-Erinnerung: an
       *[false] Serien-Erinnerung: aus
    }
about-reminder =
    { $on ->
        [true] Ein Ping hier, zwei Stunden bevor deine Serie reißen würde
       *[false] Keine Pings
    }
switch-hard =
    { $on ->
        [true] Schwere Regeln: an
       *[false] Schwere Regeln: aus
    }
about-hard =
    { $on ->
        [true] Bei Solo und Training musst du jeden Hinweis nutzen
       *[false] Rate, was du willst
    }
switch-tracking =
    { $on ->
        [true] Externe Ergebnisse: erfassen
       *[false] Externe Ergebnisse: nicht erfassen
    }
about-tracking =
    { $on ->
        [true] Dein NYT Wordle und andere Tagesrätsel zählen hier mit
       *[false] Nur Spiele bei mir zählen
    }
ranks-period =
    { $period ->
        [today] Heute
       *[week] Diese Woche
        [last-week] Letzte Woche
        [month] Dieser Monat
        [last-month] Letzter Monat
        [all] Gesamt
    }
ranks-by =
    { $by ->
       *[points] Nach Punkten
        [average] Nach Schnitt
        [skill] Nach Können
    }
menu-game = Spiel
menu-period = Zeitraum
menu-by = Wertung
menu-rival = Anderes Mitglied ansehen oder vergleichen
menu-rules = Regeln
menu-length = Anzahl der Buchstaben
menu-any-letters = Im Kanal: beliebige Buchstaben
menu-real-words = Im Kanal: nur echte Wörter
menu-language = Sprache
menu-language-server = Sprache: wie auf dem Server
menu-language-server-direct = Sprache: wie in dieser Unterhaltung
menu-zone-server = Zeitzone: wie auf dem Server
menu-zone-server-direct = Zeitzone: wie in dieser Unterhaltung
menu-minutes = Zeitlimit: 10 Minuten pro Wort
menu-rounds = Ein Wort
menu-starts = Startet sofort
menu-duel = Oder ein Mitglied zum Duell fordern
menu-style = Stil
menu-topic = Weitere Themen

## Help. With its title, a topic stays under 900 characters, of which each command's link takes about 25 more than it shows.

example-word = traum
example-guess = tafel
topic-basics = So wird gespielt
topic-alone = Allein spielen
topic-boards = Mehrere Wörter und das Archiv
topic-together = Gemeinsam spielen
topic-races = Rennen und Duelle
topic-rules = Regeln und Sprachen
topic-ranks = Serien, Rangliste und Statistik
topic-events = Saisons, Turniere und Zeitpläne
topic-outside = NYT Wordle und andere Tagesrätsel
topic-coach = Der Coach
topic-preferences = Erinnerungen, Stile und Zeitzone
topic-data = Deine Daten
topic-admins = Für Admins: Einrichtung
topic-moderation = Für Admins: Moderation
help-example = Finde das gesuchte Wort in sechs Versuchen. Lautet es *{ $word }*, ergibt der Versuch *{ $guess }*:
help-basics = `/wordle play` zeigt die heutigen Spiele und alles Weitere.
    `/wordle solo` ist das heutige Wort, privat.
    `/wordle start` startet das Kanalspiel, und alle raten mit `/wordle guess`
    Gewinne einmal am Tag, damit deine Serie hält.
help-alone = `/wordle solo` ist ein Wort pro Tag, dasselbe für den ganzen Server. Deine Buchstaben siehst nur du, und **Teilen** postet dein Raster ohne sie. Die besten Raster des Tages können auch im Bild des Rückblicks erscheinen.
    Mit `/wordle practice` spielst du so viele weitere Wörter, wie du willst. Sie zählen nicht für Serien oder Platzierungen.
    Läuft kein Kanalspiel, zeigt `/wordle board` dein privates Spiel noch mal, und `/wordle giveup` beendet es.
help-boards = `/wordle solo boards:2` und `boards:4` sind Doppelpack und Viererpack: Tagesrätsel mit zwei und vier Wörtern, mit eigenen Serien und Platzierungen. Jedes Wort zählt so viele Versuche, wie du dafür gebraucht hast, und die Summe ist dein Ergebnis.
    Mit `/wordle archive` holst du die Wörter verpasster Tage nach. Sie bringen weder einen gewonnenen Tag noch Punkte.
help-together = `/wordle start` startet das Tagesrätsel des Kanals. Alle teilen sich die sechs Versuche: Drück auf **Raten** oder nutze `/wordle guess`. Wo ein Admin es erlaubt, kannst du das Wort einfach in den Chat schreiben.
    Die anderen Modi sind ein Training und ein fieses Spiel, in dem das Wort ständig wechselt.
    Mit `/wordle challenge` gibst du den anderen ein geheimes Wort samt Tipp vor.
    `/wordle board` zeigt das Spiel noch mal, und `/wordle giveup` beendet es.
help-races = Bei `/wordle race` bekommen alle, die mitmachen, dasselbe Wort auf einem privaten Spielfeld. Die wenigsten Versuche gewinnen, bei Gleichstand die kürzeste Zeit ab dem Einstieg.
    Wählst du ein Mitglied aus, wird daraus ein Duell. Ein Rennen dauert zehn Minuten, auf Wunsch bis zu einem Tag. Danach startet **Revanche** ein neues.
help-rules = - **Standard:** Ein wiederholter Buchstabe wird nur so oft markiert, wie er im Wort vorkommt.
    - **Schwer:** Jeder Hinweis muss in den weiteren Versuchen genutzt werden.
    - **Einfach:** Kommt ein Buchstabe im Wort vor, wird er markiert, egal wie oft du ihn nutzt.
    - **Verstecktes Wort:** Wie „Einfach“, mit einem Großbuchstaben für die richtige Stelle, `+` für eine falsche Stelle und `*` für keinen Treffer.
    Es gibt Wörter in zehn Sprachen, auf Englisch auch in anderen Längen. Die Auswahl findest du unter **Mehr Spiele** in `/wordle play`
help-ranks = Für eine Serie gewinnst du jeden Tag das Solo-Wort, das NYT Wordle oder dein erstes Kanal-Tagesrätsel. Sind Joker aktiviert, bekommst du für sieben gewonnene Tage einen. Er gleicht einen verpassten Tag aus.
    `/wordle today` zeigt, wer gespielt hat.
    `/wordle leaderboard` zeigt die Rangliste für jeden Zeitraum nach Punkten, Schnitt oder Können.
    `/wordle records` zeigt die Rekorde des Servers und deinen Jahresrückblick.
    `/wordle streaks` listet alle Serien auf.
    `/wordle stats` zeigt deine Spiele als Diagramm und führt zu deinen Abzeichen.
    `/wordle versus` vergleicht dich mit einem anderen Mitglied.
help-events = `/wordle season` zeigt die Saison. Gewertet wird wie beim Golf: Bei einem Sieg zählen die Versuche, eine Niederlage zählt 7 und ein verpasster Tag 8. Wer spielt, ist dabei.
    `/wordle race` mit `rounds` ist ein Turnier mit bis zu neun Wörtern, in deinem eigenen Tempo.
    Im Kanal-Tagesrätsel und in geplanten Runden bekommst du Punkte für Buchstaben, die du vor allen anderen findest oder richtig platzierst. Ihre Rangliste heißt **Gemeinsam gespielt**.
    Admins nutzen `/wordle-admin season` und `/wordle-admin schedule`
help-outside = Kopiere dein Ergebnis mit dem Teilen-Button des Spiels und füge es bei `/wordle record` ein. Ich lese NYT Wordle, Connections, Strands, das Mini und mehr, und jedes hat seine eigene Rangliste.
    Ist ein Ergebnis schon gepostet, öffne das Menü der Nachricht und wähle **Apps → Record result**.
    In einem Kanal, den ein Admin erfassen lässt, postest du es einfach, und ich markiere es mit ✅.
help-coach = Drück nach einem Spiel auf **Analysieren** oder nutze `/wordle analyze`. Der Coach bewertet jede Wahl unabhängig vom Glück, gibt dem Spiel je einen Wert für Können und Glück und zeigt, wie er gespielt hätte. Unter **Details** steht der beste Zug und ob das bewiesen ist.
    Beim Solo-Wort vergleicht er dich auch mit dem Server, und du kannst Können und Glück ohne Buchstaben teilen.
    Er bewertet auch Spiele, die du woanders gespielt hast: Nenne ihm deine Versuche und dann die Lösung.
help-preferences = Das alles wählst du in `/wordle preferences`
    - **Stil:** Text, bunte Kacheln, Kacheln bei Farbenblindheit, Buchstabenkacheln, Bilder oder Sätze für Screenreader.
    - **Serien-Erinnerung:** ein Ping, zwei Stunden bevor deine Serie reißen würde.
    - **Schwere Regeln** und **Sprache** für deine Solo- und Trainingswörter.
    - **Zeitzone:** Dein Tag endet, wenn bei dir Mitternacht ist.
help-data = Ich speichere deine Discord-ID, Anzeigenamen, Spiele, Versuche, Ergebnisse, Punkte, Teams und Einstellungen, aber nie den Text einer Nachricht. Mit `/wordle preferences tracking:False` erfasse ich keine externen Ergebnisse.
    `/wordle data export` liefert eine Kopie. `/wordle data delete` löscht alles bis auf anonyme Markierungen, die verhindern, dass ein Import es zurückholt.
    Serverdaten lösche ich { $days } Tage, nachdem ich entfernt wurde. Wo ich nie hinzugefügt wurde, { $idleDays } Tage nach der letzten Nutzung. Melde Probleme dem Host dieses Bots.
help-admins = Dafür brauchst du die Berechtigung „Server verwalten“.
    `/wordle-admin setup` führt durch das Wichtigste.
    `/wordle-admin settings` zeigt alle Optionen und was nicht funktioniert.
    `/wordle-admin recap` regelt Rückblick, Live-Karte und Champion-Rolle.
    `/wordle-admin typing` wertet Wörter im Chat als Versuche.
    `/wordle-admin track` und `/wordle-admin import` erfassen Ergebnisse, und `/wordle-admin link` ordnet die Namen darin Mitgliedern zu.
    `/wordle-admin export` liefert alle Ergebnisse als CSV.
help-moderation = Dafür brauchst du die Berechtigung „Server verwalten“.
    `/wordle-admin void` streicht ein Ergebnis und lässt sich rückgängig machen.
    `/wordle-admin member` sperrt ein Mitglied oder löscht seinen Verlauf hier.
    `/wordle-admin cancel` bricht das Spiel oder Rennen im Kanal ab.
    `/wordle-admin word` blockiert oder erlaubt ein Wort.

## The terminal's chat

terminal-hints =
    Gib /wordle play für die Startseite ein, oder /wordle start und dann /wordle guess WORT.
    :as NAME wechselt das Mitglied, :in NAME den Kanal, :press TEXT drückt einen ‹Button›, :quit beendet.
    :say TEXT schreibt eine Nachricht, und :record wendet Record result auf die letzte an. :locale CODE, etwa :locale es, legt die Sprache privater Antworten fest.
terminal-locale = Private Antworten kommen jetzt in dieser Sprache: { $language }.
terminal-paste = (schließe mit einer Zeile ab, die nur einen Punkt enthält)
terminal-no-message = Schreib zuerst mit :say eine Nachricht.
terminal-no-file = { $path } lässt sich nicht lesen: { $cause }
terminal-not-a-command = Das ist kein Befehl. { terminal-hints }
terminal-no-button = Bisher hat keine Nachricht diesen Button.
terminal-long-name = Ein Name darf höchstens { $limit } Zeichen lang sein.
terminal-private = (nur du kannst das sehen)
terminal-saved = Gespeichert als { $path }
terminal-not-saved = { $name } ließ sich nicht speichern: { $cause }
