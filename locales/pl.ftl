### A model's translation of en.ftl, unreviewed by native speakers.

## Commands. A message describes a command, and its attributes the options, each in at most 100 characters.

command-wordle = Zagraj w Wordle
command-wordle-data = Twoje dane
command-wordle-admin = Zarządzaj Wordle na tym serwerze
command-wordle-play = Zacznij tutaj: dzisiejsze gry, twoja seria i cała reszta
command-wordle-start = Zacznij grę na tym kanale lub pokaż tę, która trwa
    .mode = Domyślnie gra dnia. Tylko ona liczy się do serii
    .rules = Domyślnie standardowe. Trudne każą użyć każdej wskazówki
    .length = Liczba liter (nie w grze dnia)
    .seed = Ta sama liczba daje to samo słowo treningowe. Inni zobaczą ją w odpowiedzi
    .dictionary = Przyjmuj tylko prawdziwe słowa
    .language = Język słowa. Domyślnie język serwera
    .boards = Odgaduj 2 lub 4 słowa naraz (tylko w treningu)
command-wordle-guess = Zgadnij słowo w grze na tym kanale
    .word = Twoje słowo
command-wordle-board = Zobacz grę z tego kanału, a gdy jej nie ma – swoją prywatną. Widzisz ją tylko ty
command-wordle-giveup = Poddaj grę na kanale, a gdy jej nie ma – swoją prywatną. Przegrywasz i poznajesz słowo
command-wordle-solo = Odgadnij prywatnie słowo dnia tego serwera
    .word = Twoje słowo. Pomiń, aby zobaczyć planszę
    .rules = Ustalane przy pierwszej próbie
    .language = Każdy język ma własne słowo. Liczy się tylko pierwsza gra danego dnia
    .boards = 2 i 4 to osobne gry dnia, w których każda próba trafia na wszystkie plansze
command-wordle-archive = Nadrób słowo solo z opuszczonego dnia, prywatnie i dla zabawy
    .date = Dzień z ostatniego roku, jako rok-miesiąc-dzień. Domyślnie ostatni opuszczony
    .word = Twoje słowo. Pomiń, aby zobaczyć planszę
command-wordle-practice = Graj prywatnie dla zabawy, ile chcesz
    .word = Twoje słowo. Pomiń, aby zobaczyć planszę
    .rules = Domyślnie standardowe. Trudne każą użyć każdej wskazówki
    .length = Liczba liter
    .language = Język słowa
    .boards = Odgaduj 2 lub 4 słowa naraz
command-wordle-race = Ścigaj się z innymi: to samo słowo, osobne plansze
    .opponent = Wyzwij kogoś na pojedynek. Bez tego dołączyć może każdy
    .rules = Domyślnie standardowe. Trudne każą użyć każdej wskazówki
    .length = Liczba liter
    .minutes = Ile minut potrwa. Domyślnie 10 na słowo
    .language = Język słowa. Domyślnie język serwera
    .rounds = Liczba słów w turnieju. Domyślnie 1
    .starts = Minuty do startu. Domyślnie od razu
    .boards = Odgaduj 2 lub 4 słowa naraz
command-wordle-season = Pokaż tabelę sezonu, liczoną jak w golfie
command-wordle-today = Zobacz, kto dziś w co gra, bez zdradzania liter
command-wordle-challenge = Wymyśl tajne słowo, które odgadnie kanał
command-wordle-analyze = Sprawdź, jak poszła ci ostatnia ukończona gra
    .words = Słowa z dowolnej gry, ze spacjami i rozwiązaniem na końcu. Odpowiedź widzisz tylko ty
    .language = Język tych słów
    .rules = Zasady, według których zagrano te słowa
command-wordle-streaks = Pokaż serie serwera i jego członków
    .game = Jedna gra. Domyślnie wszystkie Wordle razem
command-wordle-versus = Porównaj się z inną osobą we wspólnych łamigłówkach
    .member = Z kim się porównać
command-wordle-record = Wklej wyniki NYT Wordle i innych gier dnia, aby trafiły do rankingu
command-wordle-stats = Pokaż wygrane, próby i ostatnie tygodnie na tym serwerze
    .member = Domyślnie ty
    .game = Jedna gra. Domyślnie wszystkie
    .everywhere = Twoje łączne wyniki ze wszystkich serwerów i rozmów
command-wordle-leaderboard = Pokaż ranking tego serwera
    .period = Domyślnie ten tydzień
    .game = Jedna gra. Domyślnie Wordle z głównego rankingu serwera
    .by = Domyślnie punkty. Średnia to średni wynik, a skuteczność porównuje te same łamigłówki
    .from = Zamiast okresu: data początkowa, np. 2027-01-31
    .to = Zamiast okresu: data końcowa. Domyślnie dziś
command-wordle-records = Pokaż rekordy i dotychczasowych mistrzów serwera lub podsumowanie roku
    .year = Rok do podsumowania, np. 2026
    .member = Czyj rok podsumować. Domyślnie twój
command-wordle-preferences = Pokaż lub zmień swoje preferencje
    .style = Twoje prywatne plansze. Kontrast przy daltonizmie, mowa do czytnika ekranu
    .reminder = Przypomnienie dwie godziny przed końcem serii
    .timezone = Twoja strefa czasowa dla słowa solo, serii i przypomnień, na każdym serwerze
    .language = Język twoich słów solo i treningowych, na każdym serwerze
    .tracking = Pozwól zapisywać twoje wyniki spoza bota, na każdym serwerze
    .hard = Graj solo i trenuj na trudnych zasadach
command-wordle-help = Jak grać, jak czytać wskazówki i jakie dane są przechowywane
command-wordle-data-export = Pobierz prywatną kopię wszystkich swoich danych
command-wordle-data-delete = Usuń wszystkie swoje dane z każdego serwera
command-wordle-admin-settings = Pokaż lub zmień ustawienia tego serwera i sprawdź, co nie działa
    .timezone = Strefa czasowa serwera. Zmiana działa od najbliższej północy
    .language = Język słów i publicznych wiadomości
    .dictionary = W grach dnia przyjmuj tylko prawdziwe słowa
    .style = Wygląd publicznych plansz
    .cooldown = Przerwa w sekundach między próbami jednej osoby we wspólnej grze
    .turns = Limit prób na osobę we wspólnej grze dnia. 0 to brak limitu
    .rules = Zasady każdej gry dnia na kanałach
    .filter = Odrzucaj wulgaryzmy w próbach, wyzwaniach i podpowiedziach
    .freezes = Ile zamrożeń serii można mieć. Każde ratuje opuszczony dzień; 7 wygranych dni daje jedno
    .ranked = Które Wordle domyślnie liczy się do rankingu i wyłania mistrzów
    .tidy = Usuwaj poprzednią planszę gry, gdy pojawia się nowa
    .names = Pokazuj nazwy zamiast wzmianek, jeśli telefony wyświetlają „nieznany użytkownik”
    .reset = Przywróć domyślną wartość tego ustawienia
command-wordle-admin-recap = Publikuj codziennie wczorajsze wyniki
    .channel = Gdzie publikować. Nowe podsumowanie trafia domyślnie na ten kanał
    .hour = Godzina w strefie czasowej serwera. Domyślnie 9
    .off = Wyłącz podsumowanie i przypomnienia
    .role = Rola przechodnia dla mistrza tygodnia. Wybierz @everyone, aby jej nie było
    .live = Prowadź tam też kartę dnia, która na żywo pokazuje, kto gra
command-wordle-admin-schedule = Zaczynaj gry na kanale automatycznie
    .channel = Domyślnie ten kanał
    .hour = Godzina startu gry dnia, w strefie czasowej serwera
    .every = Co ile godzin zaczynać nową rundę
    .role = Rola do oznaczania. @everyone to brak
    .thread = Osobny wątek na każdy dzień
    .off = Wyłącz harmonogram kanału
command-wordle-admin-season = Otwórz sezon liczony jak w golfie lub zmień obecny
    .days = Ile dni potrwa. Domyślnie 9
    .start = Pierwszy dzień, np. 2027-01-31. Domyślnie jutro
    .name = Nazwa sezonu
    .game = Domyślnie gra z głównego rankingu
    .teams = Od 2 do 8 nazw drużyn, po przecinku
    .repeat = Po każdym sezonie zaczynaj nowy
    .end = Zakończ teraz. Z opcją start usuwa sezon z tej daty
command-wordle-admin-setup = Skonfiguruj ten serwer w pięciu krótkich krokach
command-wordle-admin-member = Wyklucz kogoś z gry, przywróć lub usuń historię tej osoby na serwerze
    .member = Osoba. Jeśli nie ma jej już na serwerze, wklej jej ID
    .action = Usunięcie wymaga potwierdzenia
command-wordle-admin-void = Unieważnij jeden wynik. Można to cofnąć
    .member = Czyj to wynik
    .date = Domyślnie dziś. Możesz wpisać yesterday lub datę, np. 2027-01-31
    .game = Domyślnie solo
command-wordle-admin-cancel = Anuluj grę na kanale bez zdradzania słowa, a gdy jej nie ma – wyścig. Grę dnia można zacząć od nowa
command-wordle-admin-word = Zablokuj lub dopuść słowo na tym serwerze
    .word = Słowo
    .action = Zablokowane nie będzie rozwiązaniem ani próbą. Dopuszczone omija słownik i filtr
command-wordle-admin-track = Zapisuj wyniki z kanału: całą historię i nowe wiadomości
    .channel = Domyślnie ten kanał
    .off = Przestań czytać kanał. Zapisane wyniki zostają
    .again = Przeczytaj kanał od początku, szukając gier, które znam od niedawna. Nic się nie zdubluje
command-wordle-admin-typing = Traktuj wiadomość z jednym słowem jako próbę
    .channel = Domyślnie ten kanał
    .off = Wróć do samych komend i przycisków
command-wordle-admin-import = Zapisz wyniki z eksportu kanału lub z pliku CSV tego bota
    .file = JSON lub CSV z DiscordChatExporter albo CSV tego bota
command-wordle-admin-export = Pobierz wszystkie wyniki serwera jako CSV
command-wordle-admin-link = Przypisz osobie wyniki zapisane pod samą nazwą
    .name = Nazwa, tak jak w podsumowaniu oficjalnej aplikacji
    .member = Czyje to wyniki. Pomiń, aby cofnąć powiązanie

## The choices of options. Each is shown with its value after it, unless it is that value, or starts with it and a colon.

choice-daily = gra dnia
choice-practice = trening
choice-adversarial = gra przekorna
choice-standard = standardowe
choice-hard = trudne
choice-simple = simple: litera obecna w słowie jest oznaczana za każdym razem, gdy jej użyjesz
choice-hidden-word = hidden-word: jak simple, ze wskazówkami w postaci H*++*
choice-brackets = nawiasy
choice-tiles = kafelki
choice-contrast = kontrast
choice-image = obrazek
choice-letters = litery
choice-spoken = mowa
choice-today = dziś
choice-week = ten tydzień
choice-last-week = zeszły tydzień
choice-month = ten miesiąc
choice-last-month = zeszły miesiąc
choice-all = od początku
choice-points = punkty
choice-average = średnia
choice-skill = skuteczność
choice-both = both: lepszy wynik dnia, solo lub NYT
choice-solo = solo
choice-bar = wyklucz
choice-unbar = przywróć
choice-remove = usuń
choice-block = zablokuj
choice-allow = dopuść
choice-reset = zresetuj
choice-server = jak na serwerze

## Used throughout

short-date = { DATETIME($date, day: "numeric", month: "short") }
full-date = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }
someone = ktoś
streak-figures = { NUMBER($current, useGrouping: 0) } (rekord: { NUMBER($best, useGrouping: 0) })
game-solo = Solo
game-double = Dwójka
game-quadruple = Czwórka
game-archive = Archiwum
game-channel = Gry dnia na kanałach
game-race = Wyścigi
game-together = Wspólne gry
game-all-wordles = Wszystkie Wordle
score =
    { $unit ->
        [guesses] { $score ->
            [one] { $score } próba
            [few] { $score } próby
            [many] { $score } prób
           *[other] { $score } prób
        }
        [mistakes] { $score ->
            [one] { $score } błąd
            [few] { $score } błędy
            [many] { $score } błędów
           *[other] { $score } błędów
        }
        [hints] { $score ->
            [one] { $score } podpowiedź
            [few] { $score } podpowiedzi
            [many] { $score } podpowiedzi
           *[other] { $score } podpowiedzi
        }
        [extra] { $score ->
            [one] { $score } dodatkowa próba
            [few] { $score } dodatkowe próby
            [many] { $score } dodatkowych prób
           *[other] { $score } dodatkowych prób
        }
        [points] { $score } pkt
       *[stars] { $score ->
            [one] { $score } gwiazdka
            [few] { $score } gwiazdki
            [many] { $score } gwiazdek
           *[other] { $score } gwiazdek
        }
    }
score-mean =
    { $unit ->
        [guesses] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } próby
        [mistakes] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } błędu
        [hints] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } podpowiedzi
        [extra] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } dodatkowej próby
        [points] { NUMBER($score, maximumFractionDigits: 0) } pkt
       *[stars] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } gwiazdki
    }
score-sum = wynik { $score }
score-lost = przegrana
still-counting = Wciąż przeliczam te dane. Spróbuj ponownie za minutę.
server-streak = Seria serwera: { streak-figures }
server-streak-direct = Seria w tej rozmowie: { streak-figures }
style-name =
    { $style ->
       *[brackets] nawiasy
        [tiles] kafelki
        [contrast] kontrast
        [image] obrazek
        [letters] litery
        [spoken] mowa
    }
rules-name =
    { $rules ->
       *[standard] standardowe
        [hard] trudne
        [simple] proste
        [hidden-word] ukryte słowo
    }

## Buttons, of at most 80 characters, and forms, whose titles and labels have at most 45

button-guess = Zgadnij
button-share = Udostępnij
button-share-rating = Udostępnij ocenę gry
button-play-again = Zagraj ponownie
button-analyze = Analizuj
button-details = Szczegóły
button-practice = Trenuj
button-play-solo = Zagraj solo
button-play-today = Dzisiejsze słowo
button-start-daily = Zagraj na kanale
button-previous = Wstecz
button-next = Dalej
button-delete = Usuń
button-undo = Cofnij
button-archive-next = Kolejny zaległy dzień
button-archive-date = Wybierz datę
button-try-again = Spróbuj ponownie
button-play = Zagraj
button-everyone = Wszyscy
button-join = Dołącz
button-end-race = Zakończ wyścig
button-rematch = Rewanż
button-next-word = Następne słowo
button-join-team = Dołącz: { $team }
button-remove = Usuń
button-recommended = Użyj zalecanych
button-home = Menu
button-back = Wróć
button-resume = Wznów grę dnia
button-channel-game = Gra kanału
button-record = Wklej
button-more-games = Więcej gier
button-stats = Statystyki
button-ranks = Ranking
button-today = Dziś
button-yesterday = Wczoraj
button-badges = Odznaki
button-records = Rekordy
button-champions = Wszyscy mistrzowie
button-seasons = Wszystkie sezony
button-year = Mój rok { $year }
button-dates = Inne daty
button-help = Pomoc
button-set-up = Skonfiguruj
button-challenge = Wymyśl słowo
button-start =
    { $kind ->
       *[daily] Zacznij grę
        [practice] Zacznij rundę
        [adversarial] Zmierz się
    }
button-give-up = Poddaj grę
button-give-up-now = Poddaj się
button-keep-playing = Graj dalej
button-race-or-duel = Wyścig lub pojedynek
button-race-everyone = Zacznij wyścig dla wszystkich
button-streaks = Serie
button-scoring = Zasady punktacji
button-versus = Porównaj ze mną
button-everywhere = Wszystkie moje serwery
button-analyze-last = Analizuj moją ostatnią grę
button-analyze-typed = Analizuj dowolną grę
button-other-zone = Inna strefa czasowa
button-export = Pobierz moje dane
button-delete-data = Usuń moje dane
button-preview = Podgląd
button-read-history = Wczytaj historię kanału
button-found-so-far = Pokaż, co już znaleziono
button-finish = Zakończ
button-post = Opublikuj na kanale
button-more-names = Więcej nazw
button-which-game =
    { $kind ->
        [solo] Moja gra solo
        [double] Moja Dwójka
        [quadruple] Moja Czwórka
        [archive] Moja gra z archiwum
        [private-practice] Mój trening
        [race] Mój wyścig
       *[other] Gra na kanale
    }
form-record = Zapisz wyniki
form-record-shares = Wklej wynik udostępniony z gry
form-guess = Wordle
form-guess-empty =
    { $letters ->
        [one] { $letters } litera
        [few] { $letters } litery
        [many] { $letters } liter
       *[other] { $letters } liter
    }, { $guesses ->
        [one] { $guesses } próba
        [few] { $guesses } próby
        [many] { $guesses } prób
       *[other] { $guesses } prób
    }.
form-guess-word = Twoje słowo
form-challenge = Rzuć wyzwanie kanałowi
form-challenge-word = Tajne słowo (od { $min } do { $max } liter)
form-challenge-clue = Podpowiedź (opcjonalnie)
form-analyze-words = Twoje próby, a na końcu rozwiązanie
form-archive-date = Data z ostatniego roku (rok-miesiąc-dzień)
form-dates-from = Data początkowa, np. 2027-01-31
form-dates-to = Data końcowa (domyślnie dziś)
form-zone = Strefa czasowa
form-zone-city = Duże miasto w tej strefie, po angielsku

## Boards

board-title =
    { $kind ->
       *[daily] Wordle dnia
        [round] Runda
        [solo] Wordle solo
        [double] { game-double }
        [quadruple] { game-quadruple }
        [archive] { game-archive }
        [practice] Trening
        [adversarial] Gra przekorna
        [challenge] Wyzwanie
        [private-practice] Prywatny trening
        [race] Twój wyścig
    }
board-author = od { $member }
board-rules = zasady: { rules-name }
board-dictionary = tylko prawdziwe słowa
board-clue = Podpowiedź: { $clue }
board-empty =
    { $letters ->
        [one] { $letters } litera
        [few] { $letters } litery
        [many] { $letters } liter
       *[other] { $letters } liter
    }, { $guesses ->
        [one] { $guesses } próba
        [few] { $guesses } próby
        [many] { $guesses } prób
       *[other] { $guesses } prób
    }. Naciśnij „Zgadnij” lub użyj { $command }
board-empty-race =
    { $letters ->
        [one] { $letters } litera
        [few] { $letters } litery
        [many] { $letters } liter
       *[other] { $letters } liter
    }, { $guesses ->
        [one] { $guesses } próba
        [few] { $guesses } próby
        [many] { $guesses } prób
       *[other] { $guesses } prób
    }. Czas już leci: naciśnij „Zgadnij”.
board-several =
    Masz do odgadnięcia { $boards ->
        [one] { $boards } słowo
        [few] { $boards } słowa
        [many] { $boards } słów
       *[other] { $boards } słów
    }, a każda próba trafia na wszystkie plansze.
board-guesses = Próby: { $words }
board-word = Słowo { $word }
two-tiles =
    { $count ->
        [1] Ta litera zajmuje dwa pola: { $letters }.
       *[other] Te litery zajmują po dwa pola: { $letters }.
    }
board-adversary = Nie wybieram słowa z góry i robię uniki, póki pozwalają na to wskazówki.
board-guesses-left =
    { $guesses ->
        [one] Została { $guesses } próba.
        [few] Zostały { $guesses } próby.
        [many] Zostało { $guesses } prób.
       *[other] Zostało { $guesses } prób.
    }
board-ruled-out = Wykluczone: { $letters }
board-untried = Niesprawdzone: { $letters }
board-closing = To wczorajsze słowo. Gra skończy się { $when }, a potem pojawi się dzisiejsze.
board-today-open = Dzisiejsze słowo już czeka: { $command }
board-guessers = Zgadujący: { $members }
board-alt-empty = Pusta plansza Wordle na słowo { $letters }-literowe.
legend-correct = na miejscu
legend-present = gdzie indziej
legend-absent = brak w słowie

## A game's end

ending-won = Brawo! Udało się!
ending-lost = Szkoda! Następnym razem się uda!
ending-spelling = Pisownia: { $word }.
ending-word = Szukane słowo to { $word }.
ending-words = Szukane słowa to { $words }.
ending-score = Wynik: { $score }. Im mniej, tym lepiej.
boards-found = Odgadnięte słowa: { $found } z { $boards }.
ending-points = Punkty: { $members }
ending-expired =
    { $kind ->
        [solo] Czas na grę solo z { short-date } minął.
        [double] Czas na Dwójkę z { short-date } minął.
        [quadruple] Czas na Czwórkę z { short-date } minął.
       *[other] Czas na grę dnia z { short-date } minął.
    }
ending-replaced =
    { $kind ->
        [private-practice] Twój poprzedni trening ustąpił miejsca nowemu.
        [practice] Trening ustąpił miejsca innej grze.
        [adversarial] Gra przekorna ustąpiła miejsca innej grze.
        [challenge] Wyzwanie ustąpiło miejsca innej grze.
        [round] Ostatnia runda nie została dokończona.
       *[other] Gra ustąpiła miejsca innej.
    }

## Notes above and below a board

note-resumed = Wracamy do gry dnia.
note-running = Ta gra już trwa.
note-running-casual = Ta gra już trwa. Aby zacząć nową, dokończ ją lub użyj `/wordle giveup`.
note-just-for-fun = { $member } gra dla zabawy: do serii liczy się tylko pierwsza danego dnia gra na kanale.
note-solo-for-fun = Grasz dla zabawy: liczy się tylko pierwsza gra solo danego dnia.
note-dictionary-overruled = W grach dnia obowiązuje ustawienie słownika tego serwera.
note-dictionary-overruled-direct = W grach dnia obowiązuje ustawienie słownika z tej rozmowy.
note-rules-overruled = Zasady gier dnia ustala ten serwer.
note-rules-overruled-direct = Zasady gier dnia wynikają z ustawień tej rozmowy.
note-freezes =
    { $freezes ->
        [one] 🧊 Masz { $freezes } zamrożenie. Uratuje twoją serię, gdy opuścisz dzień.
        [few] 🧊 Masz { $freezes } zamrożenia. Każde ratuje serię, gdy opuścisz jeden dzień.
        [many] 🧊 Masz { $freezes } zamrożeń. Każde ratuje serię, gdy opuścisz jeden dzień.
       *[other] 🧊 Masz { $freezes } zamrożeń. Każde ratuje serię, gdy opuścisz jeden dzień.
    }
note-server-streak =
    { $days ->
        [one] Seria serwera trwa { $days } dzień.
       *[other] Seria serwera trwa { $days } dni.
    }
note-server-streak-direct =
    { $days ->
        [one] Seria w tej rozmowie trwa { $days } dzień.
       *[other] Seria w tej rozmowie trwa { $days } dni.
    }
note-own-streak =
    { $days ->
        [one] Twoja seria trwa { $days } dzień.
       *[other] Twoja seria trwa { $days } dni.
    }
note-game-streak =
    { $days ->
        [one] Twoja seria w grze { $game } trwa { $days } dzień.
       *[other] Twoja seria w grze { $game } trwa { $days } dni.
    }
note-archive-first = Nikt inny jeszcze się tu z tym słowem nie mierzył.
note-archive-others = Spośród pozostałych graczy to słowo odgadło: { $wins } z { $players }.
note-archive-mean = Ich średnia to { $mean }.
note-archive-guess-held = Twoja poprzednia gra z archiwum już się skończyła, więc w nowej nie zaliczam tej próby.
note-next-words = Następne słowa pojawią się { $when }.
note-race-ends = Wyścig kończy się { $when }. Jeśli zgubisz tę planszę, naciśnij ponownie „Dołącz”.
note-race-word = Słowo { $word } z { $rounds }.
note-race-waits = Rozwiązanie i miejsca pojawią się na karcie po wyścigu, najpóźniej { $when }.
note-guess-held = To już dzisiejsze słowo, więc nie zaliczam tej próby.
note-next-word = Następne słowo pojawi się { $when }.
give-up-confirm =
    { $kind ->
        [solo] **Poddać grę solo?** To liczy się jako przegrana i nie zagrasz w nią ponownie.
        [double] **Poddać Dwójkę?** To liczy się jako przegrana i nie zagrasz w nią ponownie.
        [quadruple] **Poddać Czwórkę?** To liczy się jako przegrana i nie zagrasz w nią ponownie.
        [archive] **Poddać grę z archiwum?** Do tego dnia nie da się już wrócić.
        [race] **Zrezygnować z tego słowa w wyścigu?** To liczy się jako przegrana.
        [private-practice] **Poddać trening** i zobaczyć słowo?
       *[other] **Poddać grę na tym kanale?** Skończy się dla wszystkich, a słowo zostanie ujawnione.
    }

## The spoken style, and pictures' alt text

spoken-row = Próba { $turn }: { $word }. { $marks }
spoken-row-by = Próba { $turn }, { $member }: { $word }. { $marks }
spoken-row-counts = Próba { $turn }: { $correct } na miejscu, { $present } gdzie indziej.
spoken-word-found = Słowo { $word }: odgadnięte w próbie { $turn }.
spoken-word-open = Słowo { $word }: nieodgadnięte.
spoken-none = Żadna z tych liter nie występuje w słowie.
spoken-ruled-out = Wykluczone: { $letters }.
spoken-untried = Niesprawdzone: { $letters }.
spoken-win = Wszystkie litery są na swoim miejscu.
spoken-each-copy = każde { $letter }
spoken-one-copy =
    { $copy ->
        [1] pierwsze { $letter }
        [2] drugie { $letter }
        [3] trzecie { $letter }
        [4] czwarte { $letter }
        [5] piąte { $letter }
        [6] szóste { $letter }
        [7] siódme { $letter }
       *[8] ósme { $letter }
    }
spoken-correct =
    { $count ->
        [one] { $letters } jest na swoim miejscu.
       *[other] { $letters } są na swoim miejscu.
    }
spoken-present =
    { $count ->
        [one] { $letters } jest w słowie, ale gdzie indziej.
       *[other] { $letters } są w słowie, ale gdzie indziej.
    }
spoken-spare =
    { $count ->
        [one] { $letters } jest zbędne.
       *[other] { $letters } są zbędne.
    }
spoken-absent =
    { $count ->
        [one] { $letters } nie występuje w słowie.
       *[other] { $letters } nie występują w słowie.
    }

## Shares and challenges

share-heading = { $member } w Wordle solo z { short-date }: { $score }
share-heading-several = { $member } w grze { $game } z { short-date }: { $score }
share-on-card = Twoja siatka jest na karcie dnia na { $channel }, bez liter.
share-done = Udostępniono, bez liter.
share-no-permission = Nie mam uprawnień do pisania na tym kanale. Jeśli nie widać wpisu, naciśnij ponownie „Udostępnij” lub skopiuj to:
share-unconfirmed = Discord nie potwierdził wysłania. Jeśli nie widać wpisu, naciśnij ponownie „Udostępnij” lub skopiuj to:
challenge-set = Wyzwanie gotowe. Inni mogą już zgadywać.
challenge-not-posted = Wyzwanie gotowe, ale nie udało się go tu opublikować. Powiedz innym, żeby użyli `/wordle board`
challenge-running = Trwa tu już inne wyzwanie, więc twoje nie zostało dodane.
challenge-needs-company = Wyzwanie odgadują inni, więc rzuć je na serwerze.

## Races

race-title = Wyścig
race-duel = Pojedynek
race-tournament = Turniej
race-rounds =
    { $rounds ->
        [one] { $rounds } słowo
        [few] { $rounds } słowa
        [many] { $rounds } słów
       *[other] { $rounds } słów
    }
race-opens = Start { $when }. Naciśnij wtedy „Dołącz”.
# A menu's choice. $wait is `race-minutes` or `race-hours`.
race-opens-in = Do startu: { $wait }
race-letters =
    { $letters ->
        [one] { $letters } litera
        [few] { $letters } litery
        [many] { $letters } liter
       *[other] { $letters } liter
    }
race-boards =
    { $boards ->
        [one] { $boards } plansza
        [few] { $boards } plansze
        [many] { $boards } plansz
       *[other] { $boards } plansz
    }
race-several = Liczy się to, w ilu próbach odgadniesz wszystkie słowa.
race-open = { $member } zaprasza. Każdy może dołączyć.
race-running = Wygrywa osoba z najmniejszą liczbą prób, a remis rozstrzyga czas od dołączenia. Koniec { $when }.
race-running-rounds = Wygrywa osoba z najniższą sumą prób, a remis rozstrzyga czas. Słowo przegrane lub nierozegrane liczy się jako { $unsolved }. Koniec { $when }.
race-all-finished = Wszyscy już skończyli, więc { $member } może zakończyć wyścig.
race-needs-presses = Naciśnij „Dołącz”, aby odświeżyć tę kartę.
race-over = Koniec wyścigu. Szukane słowo to **{ $word }**.
race-over-rounds = Koniec wyścigu. Szukane słowa to { $words }.
race-ended = 🏁 Wyścig rozpoczęty przez { $member } skończył się o { $time }.
race-on-word = { $member } odgaduje { $word }. słowo
race-nobody = Nikt nie dołączył.
race-never-played = { $member }: ani jednej próby.
race-players =
    { $players ->
        [one] { $players } osoba
        [few] { $players } osoby
        [many] { $players } osób
       *[other] { $players } osób
    }
race-intro = Każdy dostaje to samo słowo na prywatnej planszy. Wygrywa osoba z najmniejszą liczbą prób, a remis rozstrzyga czas. Karta wyścigu pojawi się na tym kanale.
race-intro-rounds = Kilka słów to turniej, w którym każdy gra we własnym tempie.
race-minutes =
    { $minutes ->
        [one] { $minutes } minuta
        [few] { $minutes } minuty
        [many] { $minutes } minut
       *[other] { $minutes } minuty
    }
race-hours =
    { $hours ->
        [one] { $hours } godzina
        [few] { $hours } godziny
        [many] { $hours } godzin
       *[other] { $hours } godziny
    }
race-unfinished = { $member }: nie ukończono
race-playing =
    { $guesses ->
        [0] { $member } dołącza
       *[other] { $member } gra: zużyto { $guesses } z { $limit } prób
    }

## Refusals

refusal-wrong-length =
    Słowo musi mieć { $length ->
        [one] { $length } literę
        [few] { $length } litery
        [many] { $length } liter
       *[other] { $length } liter
    }.
refusal-not-letters = Słowo może zawierać tylko litery alfabetu.
refusal-other-letters = Słowo może zawierać tylko litery alfabetu tej gry. Język: { $language }.
refusal-not-in-dictionary = Tego słowa nie ma w słowniku.
refusal-hard-position = Trudne zasady: na { $position }. miejscu musi być { $letter }.
refusal-hard-count =
    { $times ->
        [1] Trudne zasady: słowo musi zawierać { $letter }.
       *[other] Trudne zasady: słowo musi zawierać { $letter } { $times } razy.
    }
refusal-slur = Tego słowa nie powtórzę. Wybierz inne.
refusal-obscene = Filtr serwera nie przepuszcza tego słowa. Wybierz inne.
refusal-obscene-direct = Filtr w tej rozmowie nie przepuszcza tego słowa. Wybierz inne.
refusal-word-blocked = To słowo jest zablokowane na tym serwerze. Wybierz inne.
refusal-word-blocked-direct = To słowo jest zablokowane w tej rozmowie. Wybierz inne.
refusal-obscene-clue = W podpowiedzi jest słowo niedozwolone na tym serwerze. Ujmij ją inaczej.
refusal-barred = Administracja wykluczyła cię z gry na tym serwerze.
refusal-out-of-turns =
    { $limit ->
        [one] Twoja próba w tej grze dnia jest już wykorzystana, teraz kolej na innych. Tymczasem wypróbuj `/wordle solo`
       *[other] Twój limit prób w tej grze dnia ({ $limit }) jest wyczerpany, teraz kolej na innych. Tymczasem wypróbuj `/wordle solo`
    }
refusal-which-game = Masz rozpoczętą prywatną grę. Gdzie ma trafić { $word }? Próbę w grze na kanale widzą wszyscy.
refusal-meant-private = Masz rozpoczętą prywatną grę. Czy { $word } ma trafić do niej?
refusal-which-daily = Do której z twoich gier dnia ma trafić { $word }? Następnym razem wskaż ją opcją `boards`.
refusal-practice-fixed = Twój trening ma inne zasady, długość słowa, język lub liczbę plansz. Pomiń te opcje, aby grać dalej, albo pomiń `word`, aby zacząć nowy.
refusal-solo-revealed = Twoje dzisiejsze słowo jest tu już znane z podsumowania lub archiwum. Następne pojawi się { $when }.
refusal-zone-abbreviation = Skróty nie uwzględniają czasu letniego. Czy chodzi o { $meant }?
refusal-bad-date = Wpisz datę jako `today`, `yesterday` lub `2027-01-31`.
refusal-no-season = Nie ma takiego sezonu do zakończenia.
refusal-season-clash = Na przeszkodzie stoi sezon { $dates }: sezony nie mogą się nakładać i trwać może tylko jeden. Pomiń `start`, aby zmienić obecny, lub zakończ go przez `end:True`. Aby usunąć tamten sezon na stałe, podaj `end:True` i start { $start }.
refusal-season-start-too-far = Sezon może się zaczynać najwyżej rok przed dzisiejszą datą lub rok po niej.
refusal-season-name-too-long =
    Nazwa sezonu może mieć najwyżej { $limit ->
        [one] { $limit } znak
        [few] { $limit } znaki
        [many] { $limit } znaków
       *[other] { $limit } znaków
    }.
refusal-team-name-too-long =
    Nazwa drużyny może mieć najwyżej { $limit ->
        [one] { $limit } znak
        [few] { $limit } znaki
        [many] { $limit } znaków
       *[other] { $limit } znaków
    }.
refusal-bad-teams = Podaj od dwóch do ośmiu różnych nazw, rozdzielonych przecinkami: `Owls, Foxes`. Aby grać bez drużyn, podaj `none`.
refusal-rude-name = W tej nazwie jest słowo, którego tu nie pokazuję.
refusal-team-gone = Tej drużyny nie ma w trwającym sezonie. Zobacz `/wordle season`
refusal-team-fixed = Masz już wynik dla swojej drużyny, więc zostajesz w niej do końca sezonu.
refusal-season-too-short = Przy tak małej liczbie dni sezon już by się skończył. Aby zakończyć go teraz, użyj `end:True`.
refusal-daily-in-thread = Dzisiejsza gra dnia tego kanału jest w wątku { $thread }.
refusal-no-schedule = Ten kanał nie ma harmonogramu.
refusal-schedule-needs-time = Podaj, kiedy zaczynać gry: `hour` dla gry dnia, `every` dla rund lub obie opcje.
refusal-too-many-schedules =
    Serwer może mieć harmonogramy najwyżej na { $limit ->
        [one] { $limit } kanale
       *[other] { $limit } kanałach
    }. Najpierw wyłącz któryś przez `off:True`.
refusal-nothing-to-void = Ta osoba nie ma wyniku w tej grze z tego dnia. Sprawdź `date` i `game`.
refusal-nothing-to-cancel = Nie trwa tu żadna gra ani wyścig i nie przegrano tu dziś gry dnia.
refusal-bad-word = Słowo musi mieć od { $min } do { $max } liter i żadnych innych znaków.
refusal-slur-stays = To słowo może być obelgą, więc zawsze jest odrzucane.
refusal-too-many-words = Serwer osiągnął limit zablokowanych i dopuszczonych słów ({ $limit }). Najpierw zresetuj któreś z nich.
refusal-too-many-words-direct = Masz już maksymalną liczbę zablokowanych i dopuszczonych słów ({ $limit }). Najpierw zresetuj któreś z nich.
refusal-not-in-a-server = To działa tylko na serwerze, nie w prywatnej rozmowie.
refusal-slur-in-clue = W podpowiedzi jest słowo, które może być obelgą, i go nie powtórzę. Ujmij ją inaczej.
refusal-already-guessed = To słowo już padło w tej grze. Spróbuj innego.
refusal-cooling-down = Na tym serwerze między próbami jest przerwa, żeby inni też mogli zagrać. Znów możesz zgadywać { $when }.
refusal-own-challenge = To twoje wyzwanie, więc zgadują inni.
refusal-no-game = Nie trwa tu żadna gra. Odgadnij dzisiejsze słowo solo lub zacznij grę na kanale przez `/wordle start`
refusal-daily-set-aside = Gra dnia jest odłożona. Wznowisz ją przez `/wordle start`.
refusal-stale-board = Ten przycisk należy do zakończonej gry. Najnowsze pokażą `/wordle board` i `/wordle solo`.
refusal-daily-is-fixed = W grze dnia nie ma opcji length ani seed. Aby je ustawić, użyj `mode:practice`.
refusal-daily-needs-one-board = Gra dnia na kanale ma jedną planszę. Jeśli chcesz więcej, użyj `mode:practice` lub zagraj w `/wordle solo boards:2`
refusal-adversary-needs-one-board = W grze przekornej robię uniki tylko jednym słowem, więc plansza jest jedna.
refusal-hard-needs-one-board = Trudne zasady działają tylko na jednej planszy: nie da się w jednej próbie użyć wskazówek do kilku słów naraz.
refusal-coach-needs-one-board = Trener ocenia tylko gry na jednej planszy, bo ruch najlepszy dla jednego słowa nie jest najlepszy dla kilku.
refusal-too-few-words = Na liście jest za mało słów tej długości. Potrzeba co najmniej { $boards }, po jednym na planszę.
refusal-archive-not-yet = Ktoś tutaj wciąż może odgadywać słowo z tego dnia. Do archiwum trafi ono { $when }.
refusal-archive-bad-date = Wpisz datę jako { $example } lub `yesterday`.
refusal-archive-future = Ten dzień jeszcze nie nadszedł.
refusal-archive-too-old = Archiwum sięga rok wstecz, do { full-date }.
refusal-archive-played = Słowo z tego dnia masz już za sobą.
refusal-archive-done = Wszystkie słowa z ostatniego roku masz już za sobą.
refusal-adversary-takes-no-seed = Gra przekorna nie ma z góry wybranego słowa, więc nie przyjmuje opcji seed.
refusal-no-words-of-length = Nie mam na liście słów o długości { $length }. Wybierz { $lengths }.
refusal-english-only = Inne długości są tylko po angielsku. Wybrany język ({ $language }) ma u mnie słowa pięcioliterowe.
refusal-coach-lacks-length = Trener nie zna słów tej długości w tym języku, więc nie oceni gry.
refusal-daily-over =
    Dzisiejsza gra dnia już się tu skończyła. Następna ruszy { $when }.
    { $running ->
        [none] Tymczasem wypróbuj `/wordle start mode:practice`
        [practice] Możesz dołączyć do trwającego treningu: `/wordle board`
        [adversarial] Możesz dołączyć do trwającej gry przekornej: `/wordle board`
        [challenge] Możesz dołączyć do trwającego wyzwania: `/wordle board`
       *[other] Możesz dołączyć do trwającej gry: `/wordle board`
    }
refusal-channel-busy =
    { $kind ->
        [daily] Trwa tu czyjaś gra dnia. Dołącz lub wybierz inny kanał.
        [practice] Trwa tu czyjś trening. Dołącz lub wybierz inny kanał.
        [adversarial] Trwa tu czyjaś gra przekorna. Dołącz lub wybierz inny kanał.
        [challenge] Ktoś odgaduje tu wyzwanie. Dołącz lub wybierz inny kanał.
       *[other] Ktoś już tu gra. Dołącz lub wybierz inny kanał.
    }
    Jeśli nikt nie będzie zgadywać, możesz zacząć własną grę { $when }.
refusal-cannot-give-up =
    { $kind ->
        [daily] Aby poddać grę dnia, trzeba mieć uprawnienie „Zarządzanie wiadomościami”.
        [round] Aby poddać zaplanowaną rundę, trzeba mieć uprawnienie „Zarządzanie wiadomościami”.
       *[other] Grę może poddać tylko osoba, która ją zaczęła lub ma uprawnienie „Zarządzanie wiadomościami”.
    }
refusal-bad-challenge-word = Tajne słowo musi mieć od { $min } do { $max } liter i żadnych innych znaków.
refusal-clue-too-long =
    Podpowiedź może mieć najwyżej { $limit ->
        [one] { $limit } znak
        [few] { $limit } znaki
        [many] { $limit } znaków
       *[other] { $limit } znaków
    }.
refusal-clue-holds-word = Podpowiedź zawiera tajne słowo, więc by je zdradziła.
refusal-solo-over =
    { $kind ->
       *[solo] Dzisiejsze słowo solo masz już za sobą. Następne
        [double] Dzisiejszą Dwójkę masz już za sobą. Następna
        [quadruple] Dzisiejszą Czwórkę masz już za sobą. Następna
    } pojawi się { $when }.
refusal-solo-spent =
    { $kind ->
       *[solo] Dzisiejsze słowo solo zostało rozegrane przed usunięciem twoich danych. Następne
        [double] Dzisiejsza Dwójka została rozegrana przed usunięciem twoich danych. Następna
        [quadruple] Dzisiejsza Czwórka została rozegrana przed usunięciem twoich danych. Następna
    } pojawi się { $when }.
refusal-solo-rules-fixed = Po pierwszej próbie nie można zmienić zasad tej gry: { rules-name }. Pomiń `rules`, aby grać dalej.
refusal-already-shared = Ta gra jest już udostępniona.
refusal-nothing-to-analyze = Nie ma tu jeszcze ukończonej gry do analizy. Wróć, gdy skończysz swoją.
refusal-race-needs-company = Do wyścigu potrzebujesz kogoś jeszcze. Użyj tego na serwerze lub w prywatnej rozmowie, ale nie przeciw sobie ani botowi.
refusal-race-gone = Usunięto ten wyścig lub dane jednej ze stron pojedynku. Zacznij nowy: `/wordle race`
refusal-race-full =
    Brak wolnych miejsc: wyścig mieści { $limit ->
        [one] { $limit } osobę
        [few] { $limit } osoby
        [many] { $limit } osób
       *[other] { $limit } osób
    }.
refusal-race-not-open = Ten wyścig rusza { $when }. Naciśnij wtedy „Dołącz”.
refusal-race-spent = Ten wyścig został rozegrany przed usunięciem twoich danych.
refusal-race-finished = Twój udział w tym wyścigu dobiegł końca. Wyniki są na jego karcie.
refusal-race-sealed = Trener czeka na koniec wyścigu. Spróbuj wtedy ponownie.
refusal-not-your-duel = To pojedynek dwóch innych osób. Zacznij własny: `/wordle race`
refusal-not-your-race = Przed czasem może zakończyć wyścig tylko osoba, która go zaczęła lub ma uprawnienie „Zarządzanie wiadomościami”.
refusal-still-racing =
    { $racers ->
        [one] { $racers } osoba jeszcze gra
        [few] { $racers } osoby jeszcze grają
        [many] { $racers } osób jeszcze gra
       *[other] { $racers } osób jeszcze gra
    }, więc wyścig trwa dalej. Może go zakończyć osoba z uprawnieniem „Zarządzanie wiadomościami”.
refusal-nobody-manages = Komendy administracyjne działają na serwerach. Ta rozmowa należy do wszystkich jej uczestników.
refusal-needs-manage-server = To wymaga uprawnienia „Zarządzanie serwerem”.
refusal-unknown-zone = Nie znam takiej strefy czasowej. Wybierz strefę z listy, np. `Europe/Paris`.
refusal-bad-replay = Podaj do sześciu prób, a po nich rozwiązanie, wszystkie tej samej długości, np. `stain light edict`. Przy wygranej rozwiązaniem jest ostatnia próba.
refusal-replay-repeats = Jedno słowo się powtarza. Przy wygranej podaj rozwiązanie tylko raz, jako ostatnią próbę.
refusal-unknown-name = Nie mam wyników pod tą nazwą. Wybierz nazwę z listy.
refusal-name-not-linked = Ta nazwa nie jest z nikim powiązana. Aby ją powiązać, podaj też `member`.
refusal-member-excluded = Ta osoba wyłączyła zapisywanie wyników, jest wykluczona albo te jej wyniki usunięto.
refusal-not-tracked = Ten kanał nie jest śledzony.
refusal-coach-busy = Trener jest zajęty innymi grami. Spróbuj ponownie za minutę.
refusal-coach-timeout = Trenerowi zabrakło czasu na tę grę. Spróbuj ponownie za minutę.
refusal-coach-failed = Trener przerwał analizę tej gry. Spróbuj ponownie.
refusal-takes-no-options = Ta komenda nie ma opcji.
refusal-unknown-option = Ta komenda przyjmuje tylko { $options }.
refusal-option-missing = Ta komenda wymaga opcji { $option }.
refusal-option-not-boolean = { $option } musi mieć wartość true lub false.
refusal-option-out-of-range = { $option } musi być liczbą całkowitą od { NUMBER($min, useGrouping: 0) } do { NUMBER($max, useGrouping: 0) }.
refusal-option-not-a-choice = { $option } musi mieć wartość { $choices }.

## When something goes wrong

apology = Przepraszam, coś poszło nie tak po mojej stronie. Spróbuj ponownie za chwilę.
needs-bot = To działa tylko na serwerze, na który mnie dodano. Osoba zarządzająca serwerem może mnie dodać tutaj: { $link }
apology-outcome-unknown = Przepraszam, zerwało się połączenie z bazą danych i nie wiem, czy to się zapisało. Jeśli to była próba, sprawdź planszę, zanim ją powtórzysz.
already-handled = To zostało już obsłużone. Jeśli to była próba, sprawdź planszę.
unknown-command = Nie znam tej komendy ani przycisku. `/wordle help` pokaże, co umiem.
busy = Dostaję teraz za dużo komend, więc ta została pominięta. Spróbuj ponownie za chwilę.
slow-down =
    Zwolnij trochę: od jednej osoby przyjmuję { $rate ->
        [one] { $rate } komendę
        [few] { $rate } komendy
        [many] { $rate } komend
       *[other] { $rate } komend
    } na sekundę. Ta się nie liczy.
trial-message = Osoba, która mnie hostuje, sprawdza, co mogę tu robić. Ta wiadomość zaraz zniknie.
reply-refused = Przepraszam, Discord odrzucił moją odpowiedź, być może przez AutoMod lub brak uprawnień. Jeśli to była próba, nadal się liczy.
reply-rejected = Przepraszam, Discord nie wyświetlił mojej odpowiedzi. To mój błąd, a osoba, która mnie hostuje, znajdzie przyczynę w logach. Aby zgadywać bez formularza, użyj `/wordle guess` lub `/wordle solo`
reply-plain = Discord nie wyświetlił przycisków tej wiadomości. Komendy nadal działają.
reply-needs-attach = Nie udało się wysłać pliku. Nadaj mi tu uprawnienie „Załączanie plików” lub spróbuj ponownie na kanale, na którym je mam.
reply-upload-failed = Przepraszam, mój plik lub obraz nie dotarł do Discorda. Jeśli to była próba, nadal się liczy. Poproś jeszcze raz.

## The coach

analysis-title = Analiza
analysis-game-skill = Skuteczność { $skill }
analysis-game-luck = Szczęście { $luck }
analysis-picture-guesses = Próby
analysis-picture-skill = Skuteczność
analysis-picture-luck = Szczęście
story-opener =
    { $choice ->
        [best] Najlepsze otwarcie
        [strong] Mocne otwarcie
        [fair] Niezłe otwarcie
       *[weak] Słabe otwarcie
    }
story-choice =
    { $choice ->
        [forced] Nie było wyboru
        [best] Najlepszy wybór
        [strong] Bardzo dobry wybór
        [fair] Niezły wybór
       *[weak] Słaby wybór
    }
story-tells-apart =
    Słowo { $word } pozwoliłoby rozróżnić { $words ->
        [few] wszystkie { $words } możliwe słowa
       *[other] wszystkie { $words } możliwych słów
    }.
story-leaves-fewer = { $word } zostawia zwykle o { $percent }% mniej słów.
story-might-win = To słowo nie mogło być rozwiązaniem, a { $word } mogło.
story-quicker = { $word } zwykle szybciej prowadzi do celu.
story-rare = Dużo lepsze byłoby tylko rzadkie słowo, np. { $word }.
story-forced = Zostało już tylko to słowo.
story-found = To było to słowo, jedno z { $before } możliwych.
story-only-one = Do wskazówek pasowało już tylko { $word }.
story-nothing = Wskazówka niczego nie wykluczyła.
story-narrowed = Wskazówka zostawiła { $after } z { $before } słów.
story-left-one = Z { $before } słów wskazówka zostawiła tylko { $word }.
story-toss-lost = Do wyboru było to słowo albo { $word }.
story-luck =
    { $luck ->
        [lucky] Dopisało szczęście.
        [unlucky] Pech.
       *[even] Przeciętne szczęście.
    }
story-coach =
    Trener odgaduje w { $guesses ->
        [one] { $guesses } próbie
       *[other] { $guesses } próbach
    }
story-coach-beaten =
    Wygrywasz z trenerem, który potrzebuje { $guesses ->
        [one] { $guesses } próby
       *[other] { $guesses } prób
    }
story-first = Nikt inny nie skończył tu jeszcze gry z tym słowem.
story-server =
    { $players ->
        [one] Na razie { $players } osoba ma tu średnio { $mean } próby (przegrana to 7).
        [few] Na razie { $players } osoby mają tu średnio { $mean } próby (przegrana to 7).
        [many] Na razie { $players } osób ma tu średnio { $mean } próby (przegrana to 7).
       *[other] Na razie { $players } osób ma tu średnio { $mean } próby (przegrana to 7).
    }
story-place = Zajmujesz { NUMBER($place, useGrouping: 0) }. miejsce.
story-place-tied = Zajmujesz { NUMBER($place, useGrouping: 0) }. miejsce ex aequo.
story-difficulty =
    { $level ->
        [easy] Łatwe słowo:
        [hard] Trudne słowo:
       *[ordinary] Średnio trudne słowo:
    } zwykły gracz potrzebuje na nie { $mean } próby, a na typowe { $usual }.
story-key-skill = Skuteczność ocenia każdą próbę po otwarciu, bez znajomości jej wskazówki.
story-key-luck = Szczęście zależy od wskazówek, a 50 to średnia.
analysis-skill = skuteczność { $skill }
analysis-luck = szczęście { $luck }
analysis-solved =
    { $before ->
        [one] { $before } słowo
        [few] { $before } słowa
        [many] { $before } słów
       *[other] { $before } słów
    } → odgadnięte
analysis-narrowed =
    { $before ->
        [one] { $before } słowo
        [few] { $before } słowa
        [many] { $before } słów
       *[other] { $before } słów
    } → { $after }
analysis-narrowed-to = { analysis-narrowed }: { $words }
analysis-basis =
    { $basis ->
        [proven] dowiedzione
       *[estimated] szacunkowo
    }
analysis-best-move = Prognoza { $expected }, najlepszy ruch ({ analysis-basis })
analysis-better-move = Prognoza { $expected }, najlepsze: { $best } { $bestExpected } ({ analysis-basis })
analysis-key = Prognoza: średnia liczba prób do końca gry, wliczając tę. Skuteczność i szczęście mają skalę od 0 do 99. Najlepszy ruch może być rzadkim słowem.
verdict-no-guess = Gra skończyła się przed pierwszą próbą.
verdict-summary =
    { $result ->
        [solved] Odgadnięte po
       *[unsolved] Nieodgadnięte po
    } { $guesses ->
        [one] { $guesses } próbie
       *[other] { $guesses } próbach
    }: { $play ->
        [best] bezbłędna gra
        [best-later] po otwarciu bezbłędna gra
        [strong] bardzo dobra gra
        [strong-later] po otwarciu bardzo dobra gra
        [fair] niezła gra
       *[weak] słaba gra
    } { $luck ->
        [adversary] z przekornym rywalem
        [unneeded] bez liczenia na szczęście
        [good] i sporo szczęścia
        [bad] i trochę pecha
        [mixed] i zmienne szczęście
       *[average] i przeciętne szczęście
    }
verdict = { verdict-summary }.
verdict-luck-only =
    { $result ->
        [solved] Odgadnięte po
       *[unsolved] Nieodgadnięte po
    } { $guesses ->
        [one] { $guesses } próbie
       *[other] { $guesses } próbach
    }, { $luck ->
        [adversary] w grze z przekornym rywalem
        [unneeded] bez liczenia na szczęście
        [good] przy sporym szczęściu
        [bad] z odrobiną pecha
        [mixed] ze zmiennym szczęściem
       *[average] przy przeciętnym szczęściu
    }.
verdict-with-lesson =
    { $basis ->
        [proven] { verdict-summary }; w { $turn }. ruchu słowo { $best } oszczędziłoby średnio { $saving } próby.
       *[estimated] { verdict-summary }; w { $turn }. ruchu słowo { $best } oszczędziłoby średnio około { $saving } próby.
    }

## Streaks, stats and the leaderboard

streaks-unlisted =
    i jeszcze { $members ->
        [one] { $members } osoba
        [few] { $members } osoby
        [many] { $members } osób
       *[other] { $members } osób
    }
streak-freezes = 🧊 { $freezes }
streak-unbroken = { NUMBER($unbroken, useGrouping: 0) } bez zamrożenia
stats-heading = Statystyki: { $member }
stats-everywhere =
    { $places ->
        [one] Twoje łączne wyniki z { $places } serwera lub rozmowy
       *[other] Twoje łączne wyniki z { $places } serwerów i rozmów
    }
stats-everywhere-own = Łączne wyniki ze wszystkich serwerów możesz sprawdzić tylko dla siebie. Pomiń `member`.
stats-firsts = pierwsze miejsca: { $races }
stats-streak = Seria: { streak-figures }
stats-none = **{ $title }**: jeszcze nic nie ukończono.
stats-form =
    { $games ->
        [one] W { $games } ostatniej grze solo: { $figures }
       *[other] W { $games } ostatnich grach solo: { $figures }
    }
stats-opener = Twoje ulubione otwarcie to { $word } (w { $games } z nich). Kosztuje średnio o { $cost } próby więcej niż najlepsze.
stats-opener-best = Twoje ulubione otwarcie to { $word } (w { $games } z nich). Trudno o lepsze.
stats-being-rated =
    Trener ocenia skuteczność i szczęście w { $games ->
        [one] { $games } grze
       *[other] { $games } grach
    }. Zajrzyj za chwilę.
stats-played =
    { NUMBER($games, useGrouping: 0) } { $games ->
        [one] gra
        [few] gry
        [many] gier
       *[other] gier
    }
stats-won = { $percent }% wygranych
stats-mean = średnio { $mean }
stats-mean-win = średnio { $mean } przy wygranej
stats-spoken-wins = Wygrane: { $list }.
stats-best = rekord: { $score }
stats-spoken-win =
    { $games ->
        [one] { $games } gra
        [few] { $games } gry
        [many] { $games } gier
       *[other] { $games } gier
    } z wynikiem { $score }
stats-spoken-calendar = Wygrane dni: { $won } z ostatnich { $days }.
stats-calendar = **Ostatnie tygodnie**, od poniedziałku do niedzieli
stats-calendar-key = ✅ wygrana · ❌ przegrana · 💔 koniec serii
stats-calendar-key-frozen = 🧊 użyte zamrożenie
stats-frozen = Zamrożenie uratowało serię: { $dates }.
stats-picture-wordle = Wordle
stats-picture-streak = Seria
stats-picture-won = Wygrane
stats-picture-played = Gry
stats-picture-percent = { $percent }%
stats-picture-best = rekord serii: { $best }
stats-picture-scores = Wyniki
stats-picture-trend =
    { $games ->
        [one] Ostatnia gra
        [few] Ostatnie { $games } gry
        [many] Ostatnie { $games } gier
       *[other] Ostatnie { $games } gier
    }
stats-picture-calendar = Ostatnie tygodnie, pon.–niedz.
stats-picture-day =
    { $result ->
        [won] wygrana
        [lost] przegrana
        [frozen] zamrożenie
       *[broke-streak] koniec serii
    }
stats-spoken-trend = Ostatnie gry, od najstarszej: { $scores }.
stats-breaks = Seria została przerwana: { $dates }.
leaderboard-title = Ranking
leaderboard-period =
    { $period ->
        [today] dziś
       *[week] ten tydzień
        [last-week] zeszły tydzień
        [month] ten miesiąc
        [last-month] zeszły miesiąc
        [all] od początku
    }
leaderboard-until = do { $to }
leaderboard-page = strona { $page } z { $pages }
leaderboard-points = { $points } pkt
leaderboard-channel-wins =
    { $wins ->
        [one] { $wins } wygrana
        [few] { $wins } wygrane
        [many] { $wins } wygranych
       *[other] { $wins } wygranych
    } na kanale
leaderboard-own = { $member }, zajmujesz miejsce { NUMBER($rank, useGrouping: 0) } na { NUMBER($total, useGrouping: 0) } i masz { leaderboard-points }.
leaderboard-own-skill = { $member }, zajmujesz miejsce { NUMBER($rank, useGrouping: 0) } na { NUMBER($total, useGrouping: 0) } ze skutecznością { $skill }.
leaderboard-own-average = { $member }, zajmujesz miejsce { NUMBER($rank, useGrouping: 0) } na { NUMBER($total, useGrouping: 0) } ze średnią { $mean }.
leaderboard-unranked = { $member }, nie ma cię jeszcze w rankingu. Zagraj w `/wordle solo`
leaderboard-unranked-several = { $member }, nie ma cię jeszcze w rankingu. Zagraj w { $command }
leaderboard-unranked-outside = { $member }, nie ma cię jeszcze w rankingu. Dodaj wyniki przez `/wordle record`
leaderboard-unranked-together = { $member }, nie ma cię jeszcze w rankingu. Zgaduj w grze dnia na kanale: `/wordle start`
leaderboard-unranked-skill = { $member }, nie ma cię jeszcze w rankingu. Zagraj w łamigłówkę, w którą grał tu też ktoś inny.
leaderboard-unranked-average = { $member }, nie ma cię jeszcze w rankingu. Musisz rozegrać co najmniej 1/5 tylu dni, co najaktywniejsza osoba.
leaderboard-by-skill = według skuteczności
leaderboard-by-average = według średniej
leaderboard-scoring = Wygrana daje od { $most } pkt w pierwszej próbie do { $least } w szóstej; przegrana lub opuszczony dzień to 0.
leaderboard-scoring-main = { leaderboard-scoring } Każdy dzień liczy się raz, według lepszego wyniku: solo lub NYT Wordle.
leaderboard-scoring-other = Wygrana daje 1 pkt i jeszcze po 1 za każdą osobę pokonaną tego dnia.
leaderboard-scoring-together = W grze dnia na kanale i w rundzie z harmonogramu próba daje 1 pkt za każdą literę, którą odkryje jako pierwsza, i 1 za każdą, którą jako pierwsza postawi na miejscu. Wszyscy zgadujący w wygranej grze dostają po { $win } pkt.
leaderboard-scoring-skill = Skuteczność mówi, ile razy na 100 pokonujesz innych w tej samej łamigłówce. Remis to pół wygranej, a każdy zaczyna z { $handicap } przegranymi, więc jedna szczęśliwa gra nie da prowadzenia.
leaderboard-scoring-average = Średnia to twój przeciętny wynik z rozegranych dni. Aby trafić do rankingu, musisz rozegrać co najmniej 1/5 tylu dni, co najaktywniejsza osoba.
leaderboard-scoring-loss = Przegrana liczy się jako { $loss }.
versus-heading = { $member } kontra { $rival }
versus-record = wygrane: { $wins } · remisy: { $draws } · przegrane: { $losses }
versus-latest =
    { $games ->
        [one] Ostatnia gra:
        [few] Ostatnie { $games } gry, od najstarszej:
       *[other] Ostatnie { $games } gier, od najstarszej:
    }
versus-outcome =
    { $outcome ->
       *[wins] wygrana
        [draws] remis
        [losses] przegrana
    }
versus-run =
    { $games ->
        [one] Ostatnią grę wygrywa { $member }.
        [few] { $member } ma { $games } wygrane z rzędu.
       *[other] { $member } ma { $games } wygranych z rzędu.
    }
versus-run-drawn =
    { $games ->
        [one] Ostatnia gra skończyła się remisem.
        [few] Ostatnie { $games } gry skończyły się remisem.
       *[other] Ostatnie { $games } gier skończyło się remisem.
    }
versus-none = Nie macie jeszcze wspólnej łamigłówki. Wypróbuj `/wordle solo` lub dodaj wyniki przez `/wordle record`
versus-self = Wybierz inną osobę, nie siebie.

## Records and the year in review. A record's title stands above its holder and figure.

records-none = Nie ma jeszcze rekordów. Pojawią się po pierwszej wygranej.
records-streak = 🔥 Najdłuższa seria
records-week = 📅 Najlepszy tydzień
records-month = 🗓️ Najlepszy miesiąc
records-crowns = 👑 Najwięcej koron za najlepszy wynik dnia
records-twos = ⚡ Najwięcej wygranych w 1–2 próbach
records-hardest = 🧗 Najtrudniejszy dzień
records-easiest = 🍰 Najłatwiejszy dzień
records-champions = 🏆 Dotychczasowi mistrzowie
records-seasons = ⛳ Zwycięzcy sezonów
records-days =
    { $days ->
        [one] { NUMBER($days, useGrouping: 0) } dzień
       *[other] { NUMBER($days, useGrouping: 0) } dni
    }
records-shared = i jeszcze { $count } ex aequo
records-week-to = tydzień do { $date }
records-in-month = { DATETIME($date, month: "long", year: "numeric") }
year-title = Rok { $year } w Wordle
year-none = Brak gier z tego roku.
year-wins = wygrane: { NUMBER($wins, useGrouping: 0) }
year-streak = Najdłuższa seria
year-best-month = Najlepszy miesiąc
year-rival = Główny rywal
year-calendar = Wygrane dni w każdym miesiącu
year-month = { DATETIME($date, month: "short") }
year-month-long = { DATETIME($date, month: "long") }
year-picture-mean = Średnia
year-picture-day =
    { $day ->
        [quick] do 3 prób
       *[won] wygrana
        [lost] przegrana
    }

## Badges. A name has at most 20 characters, and need not be translated word for word. `about` says how it is earned.

badges-count = { $earned } z { $all }
badges-next = **Następne cele**
badges-earned = **Zdobyte**
badges-rest = Do zdobycia także: { $badges }
badges-note = Liczą się wyniki z Wordle solo i NYT, a z gry na kanale nie.
badge-new = Nowa odznaka: { $badge } · { $about }
badge-first-win = Pierwsza wygrana
    .about = Wygraj dowolną grę dnia
badge-streak-3 = Rozgrzewka
    .about = Utrzymaj serię przez 3 dni
badge-in-three = Do trzech razy
    .about = Wygraj Wordle w najwyżej 3 próbach
badge-hard-win = Pod górkę
    .about = Wygraj Wordle na trudnych zasadach
badge-streak-7 = Pełny tydzień
    .about = Utrzymaj serię przez 7 dni
badge-all-wordles = Komplet
    .about = Wygraj jednego dnia Wordle solo, NYT i na kanale
badge-five-games = Odkrywca
    .about = Wygraj pięć różnych gier dnia
badge-two-languages = Dwa języki
    .about = Wygraj gry słowne w dwóch językach
badge-steady = Pewna ręka
    .about = Wygraj Wordle w najwyżej 4 próbach 7 dni z rzędu
badge-hard-three = Diament
    .about = Wygraj Wordle w najwyżej 3 próbach na trudnych zasadach
badge-hat-trick = Hat-trick
    .about = Wygraj Wordle w najwyżej 3 próbach 3 dni z rzędu
badge-hard-week = Na szczyt
    .about = Wygraj Wordle na trudnych zasadach 7 dni z rzędu
badge-other-week = Misja poboczna
    .about = Wygraj grę dnia inną niż Wordle 7 dni z rzędu
badge-connections = Dobre koneksje
    .about = Rozwiąż Connections bez błędu
badge-strands = Po nitce do kłębka
    .about = Rozwiąż Strands bez podpowiedzi
badge-mini = Sprint
    .about = Rozwiąż Mini w niecałą minutę
badge-streak-30 = Pełnia
    .about = Utrzymaj serię przez 30 dni
badge-in-two = Sokole oko
    .about = Wygraj Wordle w najwyżej 2 próbach
badge-last-guess = O włos
    .about = Wygraj Wordle w szóstej próbie
badge-bounce-back = Wielki powrót
    .about = Wygraj Wordle w najwyżej 3 próbach dzień po przegranej
badge-second-wind = Drugi oddech
    .about = Osiągnij serię 14 dni po utracie co najmniej 7-dniowej
badge-streak-100 = Setka
    .about = Utrzymaj serię przez 100 dni
badge-golden-week = Złoty tydzień
    .about = Wygraj Wordle w najwyżej 3 próbach 7 dni z rzędu
badge-streak-365 = Dookoła Słońca
    .about = Utrzymaj serię przez 365 dni
badge-in-one = Strzał w dziesiątkę
    .about = Wygraj Wordle w pierwszej próbie

## Results played elsewhere

record-nothing = Nie widzę tu wyniku. Wklej wszystko, co daje przycisk udostępniania w grze. Rozpoznaję: { $games }.
record-nothing-in-message = Nie widzę wyniku w tej wiadomości. Rozpoznaję wyniki z gier { $games } oraz podsumowania oficjalnej aplikacji Wordle.
record-recorded = Zapisano: { $result }
record-changed = ✏️ Zmieniono: { $result }. Wcześniej wklejono gorszy wynik, więc zaznaczę to w podsumowaniu.
record-known = Zapisano już wcześniej: { $result }
record-outranked = Zostaje późniejszy lub oficjalny wynik: { $result }
record-waiting = Niektórych nazw nie udało się dopasować do osób. Administracja może to zrobić przez `/wordle-admin link`
record-more = i jeszcze { $count }
record-skipped = Nie zapisano: { skip-reason }.
record-unread = Nie zapisano: widzę **{ $game }**, ale nie umiem odczytać wyniku. Czytam tylko główną łamigłówkę dnia, w oryginalnym języku i tak, jak podaje ją przycisk udostępniania.
record-opted-out = Aby twoje wyniki znów były zapisywane, użyj `/wordle preferences tracking:True`
skip-reason =
    { $reason ->
        [archive] gra z archiwum
        [too-late] wynik wysłany ponad trzy dni po rozpoczęciu dnia gry
        [not-out-yet] tej łamigłówki jeszcze wtedy nie było
        [grid-contradicts] siatka nie zgadza się z wynikiem
        [impossible] wynik lub numer niemożliwy w tej grze
        [opted-out] ta osoba wyłączyła zapisywanie wyników
        [barred] ta osoba jest tu wykluczona
        [repeated] brak numeru łamigłówki, a taki sam wynik już mam
        [voided] wynik unieważniony przez administrację
        [deleted] dane tej osoby zostały potem usunięte
        [unnamed] eksport nie podaje, kto grał
        [own-game] to jedna z gier tego bota
        [unknown-game] nie znam tej gry
        [no-player] brak osoby i nazwy
        [bad-date] data nieczytelna lub sprzed powstania gry
       *[bad-score] wynik nieczytelny lub niemożliwy w tej grze
    }
tally = Zapisane: { $recorded }. Już znane: { $known }. Pominięte: { $skipped }.
tally-total = Zapisane: łącznie { $total }, ze wszystkich kanałów, plików i wklejonych tekstów. Nowe w tym odczycie: { $recorded }. Pominięte: { $skipped }.
tally-skipped = Pominięto { $count }: { skip-reason }
tally-skipped-from-line = { tally-skipped } (pierwszy raz w wierszu { NUMBER($line, useGrouping: 0) })
tally-waiting = Te nazwy nie pasują jeszcze do nikogo: { $names }. Powiąż je przez `/wordle-admin link`
tally-more-names = jeszcze { $count }
import-reading = Czytam plik: { $percent }%
import-done = Plik zaimportowany.
import-stopped = Wszystko do tego miejsca jest zapisane, a ponowny import nie zaszkodzi.
import-foreign = Pobieram pliki tylko z Discorda. Dołącz plik do komendy.
import-unreachable = Nie udało się pobrać całego pliku. Wyślij go ponownie.
file-empty = Plik jest pusty.
file-too-large = Plik ma ponad { $gigabytes } GiB. Wyeksportuj kanał w częściach.
file-wrong-format =
    { $found ->
        [html] To strona internetowa. Wyeksportuj kanał ponownie jako JSON.
        [text] To eksport w postaci zwykłego tekstu. Wyeksportuj kanał ponownie jako JSON.
        [spreadsheet] To arkusz kalkulacyjny. Zapisz go jako CSV UTF-8.
        [zip] To skompresowane archiwum. Rozpakuj je i zaimportuj pliki ze środka.
       *[other] To nie jest JSON ani CSV z DiscordChatExporter, ani CSV tego bota.
    }
file-place =
    { $place ->
        [line] Wiersz { NUMBER($number, useGrouping: 0) }
       *[message] Wiadomość { $number }
    }
file-missing-column = { file-place }: w nagłówku brakuje kolumny { $value }.
file-damaged = { file-place }: plik jest tu uszkodzony. Wyeksportuj go ponownie.
file-cut-short = { file-place }: plik się tu urywa. Wyeksportuj lub skopiuj go ponownie.
file-record-too-large = { file-place }: ten rekord jest za duży, więc plik jest pewnie uszkodzony.
file-bad-field = { file-place }: pola { $value } brakuje lub wygląda ono inaczej niż w DiscordChatExporter.
file-bad-date = { file-place }: nie umiem odczytać tej daty, być może nie znam jej języka lub kalendarza. Wyeksportuj kanał ponownie jako JSON.
file-rounded-id = { file-place }: arkusz kalkulacyjny zaokrąglił ID osoby ({ $value }). Zaimportuj plik prosto z eksportu.
file-not-unicode = { file-place }: nazwa jest zniekształcona. Zapisz plik jako CSV UTF-8.
file-ambiguous-dates = { file-place }: nie wiadomo, która część { $value } to miesiąc. Wyeksportuj kanał ponownie jako JSON lub zapisuj daty jako `2027-01-31`.
file-mixed-dates = { file-place }: { $value } ma inną kolejność dnia i miesiąca niż daty powyżej. Zapisuj daty jako `2027-01-31`.
export-done = Oto wszystkie wyniki tego serwera.
export-done-direct = Oto wszystkie wyniki z tej rozmowy.
export-too-large = Plik z wynikami jest za duży dla Discorda. Poproś osobę, która mnie hostuje, o uruchomienie `wordle-bot export --server { $server }`
link-done =
    Powiązano { $name } z { $member }: { $results ->
        [one] { $results } wynik
        [few] { $results } wyniki
        [many] { $results } wyników
       *[other] { $results } wyników
    }.
link-undone = Nazwa { $name } nie jest już powiązana, a jej wyniki znów czekają.
link-undone-matched = Nazwa { $name } nie jest już powiązana. Jej wyniki dostaje { $member }, jedyna osoba o tej nazwie.
track-reading =
    Czytam { $channel }: na razie { $messages ->
        [one] { $messages } wiadomość
       *[other] { $messages } wiadomości
    }. Nie przerwę, gdy wyjdziesz, i dokończę po restarcie.
track-done = Kanał { $channel } przeczytany. Od teraz zapisuję z niego nowe wyniki.
track-off = Nie czytam już { $channel }. Zapisane wyniki zostają.
track-gone = Discord nie zna tego kanału, więc nie mogę go śledzić.
track-needs-server = Mogę śledzić tylko kanały serwera Discord, na który mnie dodano. Tutaj użyj `/wordle record`.
track-needs-content =
    Aby czytać kanał, potrzebuję dostępu **Message Content**. Osoba, która mnie hostuje, może go włączyć na stronie Bot w portalu deweloperskim Discorda i mnie zrestartować.
    Do tego czasu `/wordle-admin import` wczyta eksport kanału, `/wordle record` przyjmie wklejone wyniki, a **Aplikacje → Record result** odczyta dowolną wiadomość.
typing-on = Gdy na { $channel } trwa gra, wiadomość z jednym słowem ze słownika o właściwej długości jest próbą. Odrzucona dostaje ⏳ (za wcześnie), 🔁 (już było) lub 🚫.
typing-off = Słowa wpisywane na { $channel } to znów zwykły czat.
typing-needs-content = Aby widzieć wpisywane słowa, potrzebuję dostępu **Message Content**. Osoba, która mnie hostuje, może go włączyć na stronie Bot w portalu deweloperskim Discorda i mnie zrestartować.
typing-needs-gateway = Zgadywanie na czacie wymaga bramy Discorda (gateway), a ja dostaję komendy przez HTTP. Użyj przycisku „Zgadnij”.
permission-send-messages = Wysyłanie wiadomości
permission-add-reactions = Dodawanie reakcji
permission-view-channel = Wyświetlanie kanału
permission-read-history = Czytanie historii czatu
permission-connect = Łączenie
permission-send-in-threads = Wysyłanie wiadomości w wątkach

## The recap and reminders

recap-title = Podsumowanie Wordle
recap-solo-word = Słowo solo to { $word }.
recap-solo-held = W innych strefach czasowych gra solo jeszcze trwa. Słowo pojawi się tu { $when }.
recap-usual =
    { $verdict ->
        [harder] trudniej niż zwykle ({ $usual })
        [easier] łatwiej niż zwykle ({ $usual })
       *[ordinary] zwykle { $usual }
    }
recap-streak = Seria serwera: { records-days }
recap-streak-direct = Seria w tej rozmowie: { records-days }
recap-in-app = Jeszcze bez wyniku z aplikacji Wordle: { $members }
recap-week = Ten tydzień: { $places }
recap-changed = ✏️ Wklejony wynik zmieniony na lepszy: { $members }
recap-year = 🎆 Twoje podsumowanie roku { $year } w Wordle już czeka. Naciśnij **{ button-year }**.
news-server-streak = 🎉 **{ NUMBER($days, useGrouping: 0) } dni z rzędu** na tym serwerze!
news-server-streak-direct = 🎉 **{ NUMBER($days, useGrouping: 0) } dni z rzędu** w tej rozmowie!
news-anniversary =
    { $years ->
        [one] 🎂 Gracie tu w Wordle już **cały rok**!
        [few] 🎂 Gracie tu w Wordle już **{ $years } lata**!
       *[other] 🎂 Gracie tu w Wordle już **{ $years } lat**!
    }
news-longest-streak = 🏅 Najdłuższa seria w historii: { $members }, już { records-days }.
news-best-week = 🏅 Najlepszy tydzień w historii: { $members }, { leaderboard-points }.
news-best-month = 🏅 Najlepszy miesiąc w historii: { $members }, { leaderboard-points }.
news-hardest-day = 🧗 Tak trudnego dnia jeszcze tu nie było.
news-easiest-day = 🍰 Tak łatwego dnia jeszcze tu nie było.
news-badge = Rzadka odznaka dla { $members }: { $badge } · { $about }
news-leader =
    { $span ->
       *[month] 📈 Zmiana na czele rankingu miesiąca: { $members }
        [all] 📈 Zmiana na czele rankingu wszech czasów: { $members }
    }
news-first-two = ⚡ Pierwsza wygrana w dwóch próbach: { $members }!
yesterday-nobody = Wczoraj nikt nie grał.
today-in-app = W aplikacji Wordle: { $members }
day-changed = ✏️ zmieniono
recap-playing = Wciąż w grze: { $members }
recap-channel-wins = Wygrana w grze dnia na kanale: { $members }
recap-channel-losses = Udział w grze dnia na kanale: { $members }
today-title = Kto dziś gra
today-nobody = Nikt jeszcze nie zagrał. Zacznij ty!
today-others = Grano też w: { $games }
day-title = Wyniki
recap-hard = { $member } (trudne zasady)
recap-more-members = { $members } i jeszcze { NUMBER($more, useGrouping: 0) }
recap-channel-won = Słowo tego kanału to **{ $word }**: odgadnięte w { $guesses }. próbie.
recap-channel-lost = Słowo tego kanału to **{ $word }**: nieodgadnięte.
recap-game =
    { $players ->
        [one] **{ $game }**: { $players } osoba
        [few] **{ $game }**: { $players } osoby
        [many] **{ $game }**: { $players } osób
       *[other] **{ $game }**: { $players } osób
    }
recap-game-best = { recap-game }, najlepiej: { $members } ({ $score })
crown-week =
    { $champions ->
        [one] 👑 **Mistrz tygodnia** do { short-date }: { $members }, { leaderboard-points }.
       *[other] 👑 **Mistrzowie tygodnia** do { short-date }: { $members }, po { leaderboard-points }.
    }
crown-month =
    { $champions ->
        [one] 🏆 **Mistrz miesiąca ({ DATETIME($date, month: "long") })**: { $members }, { leaderboard-points }.
       *[other] 🏆 **Mistrzowie miesiąca ({ DATETIME($date, month: "long") })**: { $members }, po { leaderboard-points }.
    }
crown-none = Wyniki, które dały tę koronę, zostały wycofane.
reminder = Twoja seria w Wordle skończy się { $when }, jeśli dziś nie wygrasz.
reminder-stop = Przypomnienia wyłączysz przez `/wordle preferences reminder:False`

## Seasons. $season is a season's name, and $team a team's. Any of them may have any gender or number.

season-title = Sezon
season-starts = rusza { $date }
season-day = dzień { $day } z { $days }
season-final = tabela końcowa
season-repeats = cykliczny
season-today = dziś { $score }
season-teams = Drużyny, według średniej członków
season-leading-team = najlepsza drużyna: { $team }
season-scoring = Im niższa suma, tym lepiej. Po zakończeniu dnia za wygraną dolicza się uzyskany wynik, za przegraną { $loss }, a za opuszczony dzień { $missed }.
season-counts-wordles = Każdy dzień liczy się według lepszego wyniku: solo lub NYT Wordle. Gra na kanale się nie liczy.
season-empty = Nikt jeszcze nie zagrał. Każdy, kto zagra, bierze udział.
season-unplayed = Nikt nie zagrał.
season-own = { $member }, zajmujesz miejsce { NUMBER($rank, useGrouping: 0) } na { NUMBER($players, useGrouping: 0) }. Ostatnie dni: { $card }
season-own-none = { $member }, trafisz do tabeli, gdy tylko zagrasz.
season-none = Nie ma jeszcze sezonu. Sezon liczy się jak w golfie: twoje próby z kolejnych dni się sumują, a wygrywa najniższa suma. Administracja otwiera go przez `/wordle-admin season`
season-joined = Jesteś w drużynie { $team }. Po pierwszym wyniku nie można jej zmienić.
season-opened = Otwarto: { $season }. Każdy, kto zagra, bierze udział.
season-changed = Obecny stan: { $season }
season-ended = Zakończono. Liczą się tylko minione dni: { $season }
season-removed = Usunięto: { $season }. Wszystkie wyniki zostają.
season-team-names = Drużyny: { $teams }. Dołączyć można pod tabelą w `/wordle season`
season-how-to-change = Użyj tej komendy ponownie, aby go zmienić, albo z `end:True`, aby go zakończyć.
season-posted-in = Jeśli ktoś zagra, tabela końcowa trafi na { $channel }, { $when }.

## Games that start themselves. The parts of a schedule's description are joined by dots.

schedule-in = Harmonogram na { $channel }
schedule-daily = gra dnia o { NUMBER($hour, minimumIntegerDigits: 2) }:00
schedule-rounds =
    { $hours ->
        [1] runda co godzinę
        [few] runda co { $hours } godziny
        [many] runda co { $hours } godzin
       *[other] runda co { $hours } godziny
    }
schedule-pings = oznacza { $role }
schedule-threads = codziennie nowy wątek
schedule-next = następna gra { $when }
schedule-silent =
    uśpiony po { $games ->
        [one] { $games } grze
       *[other] { $games } grach
    } bez żadnej próby, dopóki ktoś nie zacznie tam gry
schedule-ended = Harmonogram na { $channel } został wyłączony. Trwająca tam gra toczy się dalej.
schedule-none = Żaden kanał nie ma harmonogramu. Podaj `hour` dla gry dnia, `every` dla rund lub obie opcje.
schedule-day-opens = 🟩 **Wordle** · { short-date }
# A thread's name.
schedule-thread = Wordle · { short-date }
schedule-last-call = Jeśli nikt nie będzie zgadywać, przestanę zaczynać tu gry, dopóki ktoś nie zacznie własnej.
schedule-cannot-ping = Nie możesz oznaczać tej roli, więc nie zrobię tego za ciebie. Wybierz taką, którą może oznaczyć każdy.
schedule-bot-cannot-ping = Discord nie powiadomi tej roli, gdy ją oznaczę. Pozwól każdemu ją oznaczać lub nadaj mi uprawnienie do oznaczania wszystkich ról.
schedule-paused = Jest wstrzymany, bo Discord odrzucił moją wiadomość na { $channel }. Gdy pisanie tam będzie możliwe, użyj `/wordle-admin schedule` dla tego kanału.
schedule-no-thread = Nie udało się użyć ostatniego wątku na { $channel }, więc gry z tego dnia są na samym kanale. Potrzebuję tam uprawnień „Tworzenie wątków publicznych” i „Wysyłanie wiadomości w wątkach”.

## Settings. Each has a message named after it, which gets its value under the same name.

settings-title = Ustawienia
setting-timezone = Strefa czasowa: `{ $timezone }`
setting-timezone-changing = Strefa czasowa: `{ $timezone }`, zmiana na `{ $next }` o północy ({ $when })
setting-language = Język: { $language }
setting-dictionary =
    { $dictionary ->
        [true] Słownik: włączony
        [false] Słownik: wyłączony
       *[null] Słownik: wyłączony, chyba że ktoś włączy go na początku gry
    }
setting-style = Styl: { style-name }
setting-cooldown =
    { $cooldown ->
        [0] Przerwa: brak
        [one] Przerwa: { $cooldown } sekunda
        [few] Przerwa: { $cooldown } sekundy
        [many] Przerwa: { $cooldown } sekund
       *[other] Przerwa: { $cooldown } sekundy
    }
setting-turns =
    { $turns ->
        [0] Próby: bez limitu
       *[other] Próby: { $turns } na osobę w grze dnia
    }
setting-rules =
    { $rules ->
       *[null] Zasady: wybiera osoba zaczynająca grę dnia
        [standard] Zasady: standardowe
        [hard] Zasady: trudne
        [simple] Zasady: proste
        [hidden-word] Zasady: ukryte słowo
    }
setting-filter =
    { $filter ->
        [true] Filtr: włączony
       *[false] Filtr: wyłączony, ale obelgi są zawsze odrzucane
    }
setting-freezes =
    { $freezes ->
        [0] Zamrożenia: brak
       *[other] Zamrożenia: do { $freezes }
    }
setting-ranked =
    { $ranked ->
       *[both] Ranking: lepszy wynik dnia, solo lub NYT Wordle
        [solo] Ranking: Wordle solo
        [nyt] Ranking: NYT Wordle
    }
setting-tidy =
    { $tidy ->
        [true] Sprzątanie: włączone, zostaje tylko ostatnia plansza gry
       *[false] Sprzątanie: wyłączone, zostają wszystkie plansze
    }
setting-names =
    { $names ->
        [true] Nazwy: wyświetlane nazwy
       *[false] Nazwy: wzmianki
    }
recap-live = Karta na żywo: włączona
recap-off = Podsumowanie: wyłączone
recap-on =
    { $hour ->
        [0] Podsumowanie: na { $channel } o 01:00, po dodatkowej godzinie na dokończenie gier
       *[other] Podsumowanie: na { $channel } o { NUMBER($hour, minimumIntegerDigits: 2) }:00
    }
recap-paused =
    { $reason ->
        [channel-gone] Podsumowanie: wstrzymane na { $channel }, bo kanał usunięto. Wybierz inny przez `/wordle-admin recap`
        [no-permission] Podsumowanie: wstrzymane na { $channel }, bo nie mogę tam pisać. Nadaj mi uprawnienia „Wyświetlanie kanału” i „Wysyłanie wiadomości” (w wątku: „Wysyłanie wiadomości w wątkach”), a potem użyj `/wordle-admin recap`
        [not-text] Podsumowanie: wstrzymane na { $channel }, bo ten kanał, tak jak forum, nie przyjmuje zwykłych wiadomości. Wybierz inny przez `/wordle-admin recap`
        [verification] Podsumowanie: wstrzymane na { $channel }, bo poziom weryfikacji serwera nie pozwala mi pisać. Obniż go lub nadaj mi rolę, a potem użyj `/wordle-admin recap`
        [dms-closed] Podsumowanie: wstrzymane na { $channel }, bo Discord nie pozwala mi do ciebie pisać. Zezwól na wiadomości prywatne z naszego wspólnego serwera, a potem użyj `/wordle-admin recap`
       *[refused] Podsumowanie: wstrzymane na { $channel }, bo Discord odrzucił wiadomość, być może przez AutoMod lub zablokowany wątek. Napraw to, a potem użyj `/wordle-admin recap`
    }
recap-role = Rola mistrza: { $role }
settings-tracked = Śledzone kanały: { $channels }
settings-typing = Zgadywanie na czacie: { $channels }

## What is switched on and not working. A cause follows its feature's name, or stands alone as a command's reply.

problems-title = Co nie działa
problem =
    { $feature ->
       *[recap] Podsumowanie: { $cause }
        [schedule] Harmonogram: { $cause }
        [card] Karta na żywo: { $cause }
        [tracking] Śledzenie: { $cause }
        [typing] Zgadywanie na czacie: { $cause }
        [role] Rola mistrza: { $cause }
    }
cannot-post = Nie mogę jeszcze pisać na { $channel }. Nadaj mi tam uprawnienia: { $permissions }.
cannot-read = Aby czytać { $channel }, potrzebuję tam uprawnień: { $permissions }. Nadaj je, a potem użyj `/wordle-admin track`
cannot-react = Aby oznaczać reakcją wiadomości na { $channel }, potrzebuję tam uprawnień: { $permissions }.
channel-hidden = Nie widzę { $channel }. Jeśli to wątek prywatny, oznacz mnie w nim, aby mnie dodać. Jeśli nie, nadaj mi tam uprawnienie „Wyświetlanie kanału”.
channel-locked = Wątek { $channel } jest zablokowany. Odblokuj go lub nadaj mi uprawnienie „Zarządzanie wątkami”.
channel-gone = Kanał { $channel } usunięto, więc ta funkcja została tam wyłączona.
channel-unknown = Discord nie odpowiedział, więc nie udało się sprawdzić { $channel }. Spróbuj ponownie za minutę.
recap-still-blocked = Jest wstrzymane. { $cause } Potem użyj `/wordle-admin recap`
recap-channel-gone = Jego kanał usunięto. Wybierz inny przez `/wordle-admin recap channel:`
card-waits = Czeka, aż podsumowanie zacznie działać.
card-dropped = Dzisiejszą usunięto albo Discord ją odrzucił. `/wordle-admin recap` wyśle ją ponownie.
content-lost = Discord nie daje mi dostępu **Message Content**, więc nie mogę czytać żadnego kanału. Osoba, która mnie hostuje, może go uzyskać na stronie Bot w portalu deweloperskim Discorda i mnie zrestartować. Wtedy nadrobię zaległe wiadomości.
role-gone = Rolę usunięto. Wybierz inną (lub @everyone, aby jej nie było) przez `/wordle-admin recap role:`
role-unsafe = Ta rola daje dodatkowe uprawnienia, więc nie będę jej nadawać. Odbierz jej uprawnienia { $permissions } lub wybierz inną.
role-managed = Ta rola należy do aplikacji lub integracji, więc nikt nie może jej nadawać. Wybierz inną.
role-too-high = Ta rola nie jest poniżej mojej, więc Discord nie pozwala mi jej nadawać. Otwórz Ustawienia serwera → Role i przeciągnij moją rolę nad nią.
role-no-permission = Aby przekazywać tę rolę, potrzebuję uprawnienia „Zarządzanie rolami”.
role-not-passed = Nie udało się jej przekazać przy ostatniej koronacji. `/wordle-admin recap` spróbuje ponownie.
role-needs-manage-roles = Wybór roli mistrza wymaga uprawnienia „Zarządzanie rolami”.

## Setting up and moderating. A menu's placeholder has at most 150 characters, and each of its choices 100.

welcome = Cześć! Od dziś macie tu codzienne Wordle: solo lub wspólnie, z seriami, wyścigami i rankingami. Każdy może zagrać od razu przez `/wordle play`. Administracja skonfiguruje mnie w minutę, a ja mogę wczytać wyniki, które już tu wrzucacie.
setup-pointer = Pierwszy raz? `/wordle-admin setup` zajmie minutę: strefa czasowa, obrazki, codzienne podsumowanie i wyniki, które już tu wrzucacie.
setup-step = Krok { $step } z { $steps }
setup-title-zone = Kiedy kończy się wasz dzień?
setup-title-look = Jak mają wyglądać plansze?
setup-title-recap = Codzienne podsumowanie
setup-title-events = Sezony i harmonogramy
setup-events-season = **Sezon** liczy się jak w golfie: próby z kolejnych dni się sumują, a wygrywa najniższa suma. Zaczyna się jutro i się powtarza.
setup-events-schedule = **Harmonogram** zaczyna gry na tym kanale i wstrzymuje się, jeśli nikt w nie nie gra.
setup-events-more = Nazwy, drużyny i zakończenie ustawisz przez `/wordle-admin season`, a oznaczanie i wątki przez `/wordle-admin schedule`. Turniej może urządzić każdy.
setup-season = Otwórz sezon
setup-season-days =
    { $days ->
        [one] Sezony po { $days } dniu
       *[other] Sezony po { $days } dni
    }
setup-daily = Godzina startu gry dnia
setup-no-daily = bez gry dnia
setup-rounds = Zaczynaj rundy
setup-no-rounds = bez rund
setup-title-history = Wczytaj historię
setup-intro = **Użyj zalecanych** włącza obrazki, tylko prawdziwe słowa, filtr, zamrożenia, trzy próby na osobę i podsumowanie z kartą na żywo na tym kanale. Potem przechodzi do ostatniego kroku.
setup-intro-keeps = Twoje dotychczasowe wybory zostają.
setup-zone-default = To tylko domyślna strefa osoby, która mnie hostuje. Nowe słowo pojawia się w niej o { $time } twojego czasu. Wybierz poniżej strefę swojego serwera.
setup-zone-chosen = Nowe słowo pojawia się o { $time } twojego czasu.
setup-zone-unset = ⚠️ Nadal obowiązuje domyślna strefa osoby, która mnie hostuje: { $zone }. Nowe słowo pojawia się o { $time } twojego czasu.
setup-look = To dotyczy publicznych plansz. Styl prywatnych każdy wybiera sam.
setup-look-note =
    { $style ->
        [letters] Kafelki z literami instalują się w tle. Do tego czasu na planszach będą zwykłe.
       *[other] Naciśnij „Podgląd”, aby zobaczyć obrazek.
    }
setup-look-extras = W drugim menu jest więcej opcji: tylko prawdziwe słowa, filtr wulgaryzmów, zamrożenia serii i limit prób.
setup-preview = Tak wyglądałaby plansza:
setup-recap-reminders = Bez podsumowania nikt nie dostanie też przypomnień o serii, bo trafiają one na jego kanał.
setup-recap-about = Co rano mogę ogłaszać, kto wczoraj wygrał, a co tydzień koronować mistrza. Karta na żywo pokazuje też, kto dziś gra, w jednej wiadomości, którą na bieżąco odświeżam.
setup-hour = Godzina podsumowania
setup-channel = Przenieś na inny kanał
setup-history = Jeśli już wrzucacie tu wyniki Wordle lub używacie oficjalnej aplikacji Wordle, mogę wliczyć je do serii i rankingów.
setup-history-read = Przeczytam kanał od pierwszej wiadomości, zachowam same wyniki i odtąd będę zapisywać nowe.
setup-read-other = Albo wczytaj inny kanał
setup-other-ways = **Inne sposoby:** `/wordle-admin import` wczyta eksport kanału z DiscordChatExporter, a każdy może wkleić własne wyniki przez `/wordle record`
found-title = Wszystko gotowe
found-nothing = Nie ma jeszcze wyników. Historia zacznie się od pierwszej gry.
found-results =
    { $results ->
        [one] 📚 { $results } wynik
        [few] 📚 { $results } wyniki
        [many] 📚 { $results } wyników
       *[other] 📚 { $results } wyników
    } od { $players ->
        [one] { $players } osoby
       *[other] { $players } osób
    }, począwszy od { DATETIME($date, day: "numeric", month: "long", year: "numeric") }
found-streak =
    { $days ->
        [one] 🔥 Najdłuższa seria serwera: { $days } dzień
       *[other] 🔥 Najdłuższa seria serwera: { $days } dni
    }
found-leaders = 🏆 Czołówka wszech czasów:
found-waiting =
    { $names ->
        [one] **{ $names } nazwa nie pasuje jeszcze do nikogo.** Wskaż, kto to:
        [few] **{ $names } nazwy nie pasują jeszcze do nikogo.** Wskaż te osoby:
        [many] **{ $names } nazw nie pasuje jeszcze do nikogo.** Wskaż te osoby:
       *[other] **{ $names } nazw nie pasuje jeszcze do nikogo.** Wskaż te osoby:
    }
found-name =
    { $results ->
        [one] { $name }: { $results } wynik
        [few] { $name }: { $results } wyniki
        [many] { $name }: { $results } wyników
       *[other] { $name }: { $results } wyników
    }
found-pick = Kim jest { $name }?
found-no-apps = To aplikacja. Wybierz osobę.
found-more = Wszystkie opcje znajdziesz w `/wordle-admin settings`. `/wordle-admin typing` pozwala zgadywać, po prostu pisząc słowo na czacie.
found-post = Wordle już tu działa
found-invitation = Dzisiejsze słowo czeka: naciśnij „Zagraj” lub użyj `/wordle play`
setup-zone = Strefa czasowa
setup-recap = Podsumowanie
setup-extras = Więcej opcji
setup-recap-off = Bez podsumowania
setup-recap-daily = Codzienne podsumowanie
setup-recap-live = Codzienne podsumowanie i karta na żywo
setup-extra-dictionary = Tylko prawdziwe słowa
setup-extra-filter = Filtr wulgaryzmów
setup-extra-freezes = Zamrożenia serii
setup-extra-turns = Limit prób na osobę w grze dnia
setup-extra-tidy = Tylko ostatnia plansza każdej gry
setup-extra-names = Nazwy zamiast wzmianek
member-barred = { $member } nie może już tu grać ani zapisywać wyników. Historia zostaje.
member-unbarred = { $member } znów może tu grać.
member-remove-warning = **Usunąć historię osoby { $member } na tym serwerze?** Nie da się tego cofnąć i żaden import jej nie przywróci.
member-removed = Usunięto historię osoby { $member } na tym serwerze.
void-done = Unieważniono wynik osoby { $member }: { $result }. Nie liczy się już do rankingów ani serii.
void-undone = Przywrócono wynik osoby { $member }: { $result }.
void-unfinished = nie ukończono
cancel-done = Moderacja anulowała grę.
cancel-race = Moderacja zakończyła wyścig rozpoczęty przez { $member }. Szukane słowo to **{ $word }**.
cancel-tournament = Moderacja zakończyła turniej rozpoczęty przez { $member }. Szukane słowa to { $words }.
cancel-daily = Moderacja anulowała grę dnia. Nie wpływa to na serie. Zacznij ją ponownie z nowym słowem.
word-block = Słowo { $word } jest tu zablokowane jako rozwiązanie, próba i w podpowiedziach. Gra, w której już jest rozwiązaniem, toczy się dalej.
word-allow = Słowo { $word } jest tu dopuszczone bez względu na słownik i filtr.
word-reset = Słowo { $word } nie jest tu już ani zablokowane, ani dopuszczone.

## A member's preferences and data

preferences-title = Twoje preferencje
preferences-zone-server = Twój dzień: jak na serwerze. Kończy się { $when }.
preferences-zone-server-direct = Twój dzień: jak w tej rozmowie. Kończy się { $when }.
preferences-zone = Twój dzień: { $zone }. Kończy się { $when }.
preferences-reminder-waiting = Przypomnienie o serii na tym serwerze: włączone, ale wyślę je dopiero, gdy administracja ustawi `/wordle-admin recap`
preferences-reminder-waiting-direct = Przypomnienie o serii w tej rozmowie: włączone, ale wyślę je dopiero, gdy ustawisz `/wordle-admin recap`
preferences-reminder-on = Przypomnienie o serii na tym serwerze: włączone. Oznaczę cię na { $channel } dwie godziny przed końcem serii.
preferences-reminder-on-direct = Przypomnienie o serii w tej rozmowie: włączone. Oznaczę cię na { $channel } dwie godziny przed końcem serii.
preferences-tracking-off = Wyniki spoza bota: niezapisywane na żadnym serwerze. Wcześniejsze zostają, dopóki nie użyjesz `/wordle data delete`
data-export = Oto wszystko, co o tobie przechowuję. Pomijam słowa z gier i wyścigów, które jeszcze trwają.
data-export-too-large = Twoje dane nawet po kompresji przekraczają tutejszy limit Discorda. Spróbuj na serwerze z wyższym limitem przesyłania lub poproś osobę, która mnie hostuje.
data-delete-warning = **Usunąć twoje dane Wordle ze wszystkich serwerów?** Nie da się tego cofnąć.
    Znikną twoje gry solo, wyścigi, zapisane wyniki, nazwy, serie, miejsca w rankingach i preferencje. Próby we wspólnych grach zostaną, ale bez twojej nazwy.
    Zachowam tylko hasze, aby żaden import nie przywrócił twoich wyników i nie dało się ponownie rozegrać znanego ci słowa.
data-deleted = Twoje dane zostały usunięte.
not-your-button = Ten przycisk jest dla innej osoby.

## The home card and its screens. Keep lines short, since a phone shows about 30 characters beside a button.

home-title = Twoje Wordle
home-rank = { NUMBER($rank, useGrouping: 0) }. miejsce w tym tygodniu, { leaderboard-points }
home-unranked = W tym tygodniu jeszcze poza rankingiem
home-not-played = do zagrania
home-playing =
    { $guesses ->
        [one] została { $guesses } próba
        [few] zostały { $guesses } próby
        [many] zostało { $guesses } prób
       *[other] zostało { $guesses } prób
    }
home-solo = Dzisiejsze słowo, prywatnie
home-channel =
    { $state ->
       *[new] Zacznij grę dnia dla całego kanału
        [playing] Trwa na tym kanale
        [over] Na dziś koniec
    }
home-several = Dwójka i Czwórka: gry dnia z dwoma i czterema słowami
home-race = Czas już leci
home-race-ends = Kończy się { $when }
home-race-opens = Start { $when }
home-next-game = Następna gra tutaj { $when }
home-thread = Dzisiejsze gry: { $thread }
home-outside-title = Inne gry dnia
home-outside = Wklej NYT Wordle, Connections i inne
home-awaits-summary = Wczorajszą grę zaliczę, gdy aplikacja Wordle wyśle podsumowanie.
home-in-app = Grasz w aplikacji Wordle. Wynik przyjdzie z jej podsumowaniem
tip-year = Porada: otwórz „Rekordy”, aby zobaczyć podsumowanie swojego roku.
tip-tournament = Porada: naciśnij „Wyścig”, aby urządzić turniej, nawet z dziewięciu słów.
tip-reminder = Porada: otwórz „Ustawienia”, aby dostawać przypomnienie przed końcem serii.
tip-duel = Porada: naciśnij „Wyścig”, aby wyzwać kogoś na pojedynek.
tip-style = Porada: otwórz „Ustawienia”, aby wybrać kolorowe kafelki, obrazki lub styl do czytnika ekranu.
tip-coach = Porada: po grze naciśnij „Analizuj”, aby zobaczyć najlepszy ruch w każdej próbie.
tip-challenge = Porada: otwórz „Więcej gier”, aby wymyślić tajne słowo dla innych.
tip-hard = Porada: otwórz „Ustawienia”, aby domyślnie grać na trudnych zasadach.
tip-zone = Porada: otwórz „Ustawienia”, aby liczyć dzień według własnej strefy czasowej.
games-intro = Jeśli chcesz, wybierz opcje poniżej, a potem zacznij grę.
games-alone = Słowa bez limitu, tylko dla ciebie
games-challenge = Ty wybierasz słowo, a kanał zgaduje
games-adversarial = Dla kanału: ciągle zmieniam słowo
games-round = Runda kanału
games-practice = Dla kanału: losowe słowo, dla zabawy
games-daily = Dla kanału: dzisiejsze słowo, liczy się do serii
rules-about =
    { $rules ->
       *[standard] Zwykłe wskazówki
        [hard] Każdej wskazówki trzeba użyć w kolejnych próbach
        [simple] Litera obecna w słowie jest oznaczana za każdym razem, gdy jej użyjesz
        [hidden-word] Jak proste, ze wskazówkami w postaci H*++*
    }
style-about =
    { $style ->
       *[brackets] Zwykły tekst: [h] e _ _ [t]
        [tiles] Zielone i żółte kwadraty
        [contrast] Pomarańczowe i niebieskie kwadraty, przy daltonizmie
        [image] Obrazek z klawiaturą
        [letters] Kolorowe kafelki z literami oraz klawiatura
        [spoken] Pełne zdania, do czytnika ekranu
    }
switch-reminder =
    { $on ->
        [true] Przypomnienie o serii: włączone
       *[false] Przypomnienie o serii: wyłączone
    }
about-reminder =
    { $on ->
        [true] Oznaczę cię tutaj dwie godziny przed końcem serii
       *[false] Bez oznaczania
    }
switch-hard =
    { $on ->
        [true] Trudne zasady: włączone
       *[false] Trudne zasady: wyłączone
    }
about-hard =
    { $on ->
        [true] W grze solo i na treningu trzeba użyć każdej wskazówki
       *[false] Zgaduj, jak chcesz
    }
switch-tracking =
    { $on ->
        [true] Wyniki spoza bota: zapisywane
       *[false] Wyniki spoza bota: niezapisywane
    }
about-tracking =
    { $on ->
        [true] Twoje NYT Wordle i inne gry dnia też się tu liczą
       *[false] Liczą się tylko gry ze mną
    }
ranks-period =
    { $period ->
        [today] Dziś
       *[week] Ten tydzień
        [last-week] Zeszły tydzień
        [month] Ten miesiąc
        [last-month] Zeszły miesiąc
        [all] Od początku
    }
ranks-by =
    { $by ->
       *[points] Według punktów
        [average] Według średniej
        [skill] Według skuteczności
    }
menu-game = Gra
menu-period = Okres
menu-by = Ranking według
menu-rival = Zobacz inną osobę lub porównaj się z nią
menu-rules = Zasady
menu-length = Liczba liter
menu-any-letters = Na kanale: dowolne litery
menu-real-words = Na kanale: prawdziwe słowa
menu-language = Język
menu-language-server = Język: jak na serwerze
menu-language-server-direct = Język: jak w tej rozmowie
menu-zone-server = Strefa czasowa: jak na serwerze
menu-zone-server-direct = Strefa czasowa: jak w tej rozmowie
menu-minutes = Limit czasu: 10 minut na słowo
menu-rounds = Jedno słowo
menu-starts = Start od razu
menu-duel = Albo wyzwij kogoś na pojedynek
menu-style = Styl
menu-topic = Więcej tematów

## Help. With its title, a topic stays under 900 characters, of which each command's link takes about 25 more than it shows.

example-word = kwiat
example-guess = krowa
topic-basics = Jak grać
topic-alone = Gra w pojedynkę
topic-boards = Więcej plansz i archiwum
topic-together = Wspólna gra
topic-races = Wyścigi i pojedynki
topic-rules = Zasady i języki
topic-ranks = Serie, rankingi i statystyki
topic-events = Sezony, turnieje i harmonogramy
topic-outside = NYT Wordle i inne gry dnia
topic-coach = Trener
topic-preferences = Przypomnienia, style i strefa czasowa
topic-data = Twoje dane
topic-admins = Dla administracji: konfiguracja
topic-moderation = Dla administracji: moderacja
help-example = Odgadnij ukryte słowo w sześciu próbach. Jeśli jest nim *{ $word }*, próba *{ $guess }* da:
help-basics = `/wordle play` to dzisiejsze gry i cała reszta.
    `/wordle solo` to dzisiejsze słowo, tylko dla ciebie.
    `/wordle start` zaczyna grę na kanale, w której każdy może zgadywać przez `/wordle guess`
    Wygrywaj raz dziennie, aby utrzymać serię.
help-alone = `/wordle solo` to jedno słowo dziennie, takie samo dla całego serwera. Swoje litery widzisz tylko ty, a **Udostępnij** publikuje siatkę bez nich. Najlepsze siatki dnia mogą też trafić na obrazek w podsumowaniu.
    `/wordle practice` daje tyle kolejnych słów, ile chcesz. Nie liczą się do serii ani rankingów.
    Gdy na kanale nie trwa gra, `/wordle board` ponownie pokazuje twoją prywatną, a `/wordle giveup` ją kończy.
help-boards = `/wordle solo boards:2` i `boards:4` to Dwójka i Czwórka: gry dnia z dwoma i czterema słowami, z osobnymi seriami i rankingami. Wynik to suma numerów prób, w których padły poszczególne słowa.
    `/wordle archive` pozwala nadrobić słowa z opuszczonych dni. Nie zaliczają dnia ani nie dają punktów.
help-together = `/wordle start` zaczyna grę dnia na kanale. Sześć prób jest wspólnych dla wszystkich: naciśnij **Zgadnij** lub użyj `/wordle guess`. Jeśli administracja na to pozwala, wystarczy napisać słowo na czacie.
    Pozostałe tryby to trening i gra przekorna, w której słowo ciągle się zmienia.
    `/wordle challenge` pozwala wymyślić dla innych tajne słowo z podpowiedzią.
    `/wordle board` ponownie pokazuje grę, a `/wordle giveup` ją kończy.
help-races = `/wordle race` daje każdemu, kto dołączy, to samo słowo na prywatnej planszy. Wygrywa osoba z najmniejszą liczbą prób, a remis rozstrzyga czas od dołączenia.
    Wskaż rywala, a będzie to pojedynek. Wyścig trwa dziesięć minut, a jeśli chcesz, nawet dobę. Potem **Rewanż** zaczyna kolejny.
help-rules = - **Standardowe:** powtórzona litera jest oznaczana tylko tyle razy, ile występuje w słowie.
    - **Trudne:** każdej wskazówki trzeba użyć w kolejnych próbach.
    - **Proste:** litera obecna w słowie jest oznaczana za każdym razem, gdy jej użyjesz.
    - **Ukryte słowo:** jak proste, ale wielka litera znaczy „na miejscu”, `+` „gdzie indziej”, a `*` „brak w słowie”.
    Słowa są w dziesięciu językach, a po angielsku także w innych długościach. Aby wybrać, naciśnij **Więcej gier** w `/wordle play`
help-ranks = Aby mieć serię, wygrywaj codziennie grę solo, NYT Wordle lub swoją pierwszą grę dnia na kanale. Jeśli serwer ma zamrożenia, siedem wygranych dni daje jedno, a ono ratuje opuszczony dzień.
    `/wordle today` pokazuje, kto dziś gra.
    `/wordle leaderboard` to ranking z dowolnych dat według punktów, średniej lub skuteczności.
    `/wordle records` to rekordy serwera i podsumowanie twojego roku.
    `/wordle streaks` pokazuje serie wszystkich.
    `/wordle stats` to wykresy twoich gier i odznaki.
    `/wordle versus` porównuje cię z inną osobą.
help-events = `/wordle season` pokazuje sezon, liczony jak w golfie: wygrana to liczba prób, przegrana 7, a opuszczony dzień 8. Każdy, kto zagra, bierze udział.
    `/wordle race` z opcją `rounds` to turniej do dziewięciu słów, we własnym tempie.
    W grze dnia na kanale i w rundzie z harmonogramu dostajesz punkty za litery, które odkryjesz lub postawisz na miejscu przed innymi. Ich ranking to **Wspólne gry**.
    Dla administracji: `/wordle-admin season` i `/wordle-admin schedule`
help-outside = Wklej do `/wordle record` to, co daje przycisk udostępniania w grze. Rozpoznaję NYT Wordle, Connections, Strands, Mini i inne, a każda gra ma własny ranking.
    Jeśli wynik jest już na czacie, otwórz menu wiadomości i wybierz **Aplikacje → Record result**.
    Na kanale, na którym administracja włączyła śledzenie, po prostu go wyślij, a oznaczę go ✅.
help-coach = Po grze naciśnij **Analizuj** lub użyj `/wordle analyze`. Trener oceni każdy wybór niezależnie od szczęścia, da grze noty za skuteczność i szczęście oraz pokaże, jak sam by zagrał. **Szczegóły** podają najlepszy ruch i mówią, czy to dowiedzione.
    Przy słowie solo porówna cię też z serwerem, a swoją skuteczność i szczęście możesz udostępnić bez liter.
    Oceni też grę spoza bota: podaj mu swoje próby, a na końcu rozwiązanie.
help-preferences = Wszystko to ustawisz w `/wordle preferences`
    - **Styl:** tekst, kolorowe kafelki, kafelki dla osób z daltonizmem, kafelki z literami, obrazki lub zdania do czytnika ekranu.
    - **Przypomnienie:** oznaczę cię dwie godziny przed końcem serii.
    - **Trudne zasady** i **język** twoich słów solo i treningowych.
    - **Strefa czasowa:** twój dzień kończy się o północy twojego czasu.
help-data = Przechowuję twoje ID z Discorda, wyświetlane nazwy, gry, próby, wyniki, punkty, drużyny i preferencje, ale nigdy treści wiadomości. `/wordle preferences tracking:False` wyłącza zapisywanie wyników spoza bota.
    `/wordle data export` daje ci kopię danych. `/wordle data delete` usuwa je, poza anonimowymi znacznikami, dzięki którym import ich nie przywróci.
    Dane serwera znikają { $days } dni po usunięciu mnie z niego, a dane miejsca, w którym mnie nie ma – { $idleDays } dni po ostatnim użyciu. Problemy zgłaszaj osobie, która hostuje tego bota.
help-admins = Te komendy wymagają uprawnienia „Zarządzanie serwerem”.
    `/wordle-admin setup` prowadzi przez główne ustawienia.
    `/wordle-admin settings` ma wszystkie opcje i pokazuje, co nie działa.
    `/wordle-admin recap` ustawia podsumowanie, kartę na żywo i rolę mistrza.
    `/wordle-admin typing` włącza zgadywanie na czacie.
    `/wordle-admin track` i `/wordle-admin import` wczytują wyniki, a `/wordle-admin link` wiąże ich nazwy z osobami.
    `/wordle-admin export` daje wszystkie wyniki jako CSV.
help-moderation = Te komendy wymagają uprawnienia „Zarządzanie serwerem”.
    `/wordle-admin void` unieważnia jeden wynik. Można to cofnąć.
    `/wordle-admin member` wyklucza osobę z gry lub usuwa jej historię na serwerze.
    `/wordle-admin cancel` kończy grę lub wyścig na kanale.
    `/wordle-admin word` blokuje lub dopuszcza słowo.

## The terminal's chat

terminal-hints =
    Wpisz /wordle play, aby otworzyć menu, albo /wordle start, a potem /wordle guess SŁOWO.
    :as NAZWA zmienia osobę, :in NAZWA zmienia kanał, :press ETYKIETA naciska ‹przycisk›, :quit kończy.
    :say TEKST pisze wiadomość, a :record używa Record result na ostatniej. :locale KOD, np. :locale es, ustawia język prywatnych odpowiedzi.
terminal-locale = Język prywatnych odpowiedzi: { $language }.
terminal-paste = (zakończ wierszem z samą kropką)
terminal-no-message = Najpierw napisz wiadomość przez :say.
terminal-no-file = Nie można odczytać { $path }: { $cause }
terminal-not-a-command = To nie jest komenda. { terminal-hints }
terminal-no-button = Żadna dotychczasowa wiadomość nie ma takiego przycisku.
terminal-long-name =
    Nazwa może mieć najwyżej { $limit ->
        [one] { $limit } znak
        [few] { $limit } znaki
        [many] { $limit } znaków
       *[other] { $limit } znaków
    }.
terminal-private = (tylko ty to widzisz)
terminal-saved = Zapisano jako { $path }
terminal-not-saved = Nie udało się zapisać { $name }: { $cause }
