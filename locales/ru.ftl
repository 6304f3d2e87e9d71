### A model's translation of en.ftl, unreviewed by native speakers.

## Commands. A message describes a command, and its attributes the options, each in at most 100 characters.

command-wordle = Играть в Wordle
command-wordle-data = Ваши данные
command-wordle-admin = Управлять Wordle на этом сервере
command-wordle-play = Начните здесь: сегодняшние игры, ваша серия и всё остальное
command-wordle-start = Начать игру в этом канале или показать текущую
    .mode = По умолчанию игра дня. Только она идёт в зачёт серии
    .rules = По умолчанию обычные. Сложные требуют учитывать все подсказки
    .length = Число букв в слове (не для игры дня)
    .seed = Одно и то же число даёт одно и то же слово для тренировки. Число увидят все
    .dictionary = Принимать только слова из словаря
    .language = Язык слова. По умолчанию как на сервере
    .boards = Отгадывать сразу 2 или 4 слова (только в тренировке)
command-wordle-guess = Назвать слово в игре этого канала
    .word = Ваше слово
command-wordle-board = Показать только вам игру этого канала, а если её нет — вашу личную
command-wordle-giveup = Сдаться и узнать слово в игре канала, а если её нет — в вашей личной. Засчитывается поражение
command-wordle-solo = Отгадать слово дня этого сервера в одиночку
    .word = Ваше слово. Оставьте пустым, чтобы увидеть поле
    .rules = После первой попытки их не изменить
    .language = У каждого языка своё слово. В зачёт идёт только первое за день
    .boards = 2 и 4 — отдельные игры дня, где каждая попытка идёт сразу на все поля
command-wordle-archive = Отгадать слово соло за пропущенный день, в одиночку и вне зачёта
    .date = Любой день за последний год: год-месяц-день. По умолчанию последний пропущенный
    .word = Ваше слово. Оставьте пустым, чтобы увидеть поле
command-wordle-practice = Играть в одиночку сколько угодно, вне зачёта
    .word = Ваше слово. Оставьте пустым, чтобы увидеть поле
    .rules = По умолчанию обычные. Сложные требуют учитывать все подсказки
    .length = Число букв в слове
    .language = Язык слова
    .boards = Отгадывать сразу 2 или 4 слова
command-wordle-race = Отгадать одно слово наперегонки, каждый на своём поле
    .opponent = Соперник для дуэли. Без него участвовать могут все
    .rules = По умолчанию обычные. Сложные требуют учитывать все подсказки
    .length = Число букв в слове
    .minutes = Время в минутах. По умолчанию 10 на слово
    .language = Язык слова. По умолчанию как на сервере
    .rounds = Число слов для турнира. По умолчанию 1
    .starts = Минут до старта. По умолчанию сразу
    .boards = Отгадывать сразу 2 или 4 слова
command-wordle-season = Таблица сезона со счётом как в гольфе
command-wordle-today = Узнать, кто во что сегодня играл, не раскрывая букв
command-wordle-challenge = Загадать слово участникам канала
command-wordle-analyze = Разобрать свою последнюю завершённую игру
    .words = Слова из любой игры через пробел, загаданное в конце. Разбор видите только вы
    .language = Язык этих слов
    .rules = Правила, по которым шла эта игра
command-wordle-streaks = Показать серии сервера и его участников
    .game = Одна игра. По умолчанию все Wordle вместе
command-wordle-versus = Сравнить себя с участником по общим головоломкам
    .member = Ваш соперник
command-wordle-record = Вставить результаты NYT Wordle и других игр дня для рейтинга
command-wordle-stats = Показать победы, попытки и последние недели на сервере
    .member = По умолчанию вы
    .game = Одна игра. По умолчанию все
    .everywhere = Ваша статистика по всем серверам и беседам
command-wordle-leaderboard = Показать рейтинг участников сервера
    .period = По умолчанию эта неделя
    .game = Одна игра. По умолчанию Wordle из основного рейтинга сервера
    .by = По умолчанию очки. Среднее — средний счёт, мастерство сравнивает игроков на одних головоломках
    .from = Вместо периода: начальная дата, например 2027-01-31
    .to = Вместо периода: конечная дата. По умолчанию сегодня
command-wordle-records = Показать рекорды и прошлых чемпионов сервера или итоги года
    .year = За какой год подвести итоги, например 2026
    .member = Чьи итоги года показать. По умолчанию ваши
command-wordle-preferences = Показать или изменить личные настройки
    .style = Вид ваших личных полей. Контраст — для дальтоников, речь — для чтения с экрана
    .reminder = Напоминать за два часа до того, как серия прервётся
    .timezone = Ваш часовой пояс для соло, серии и напоминаний на всех серверах
    .language = Язык ваших слов в соло и тренировках на всех серверах
    .tracking = Записывать ваши результаты из сторонних игр на всех серверах
    .hard = Играть соло и тренироваться по сложным правилам
command-wordle-help = Как играть, как читать подсказки и какие данные хранятся
command-wordle-data-export = Получить копию всех своих данных. Её увидите только вы
command-wordle-data-delete = Удалить все свои данные на всех серверах
command-wordle-admin-settings = Показать или изменить настройки сервера и узнать, что не работает
    .timezone = Часовой пояс сервера. Изменится с ближайшей полуночи
    .language = Язык слов и общих сообщений
    .dictionary = Принимать в играх дня только слова из словаря
    .style = Вид общих полей
    .cooldown = Пауза в секундах между попытками одного участника в общей игре
    .turns = Лимит попыток на участника в общей игре дня. 0 — без лимита
    .rules = Правила всех игр дня в каналах
    .filter = Не принимать мат в попытках, загадках и намёках
    .freezes = Сколько заморозок серии можно накопить. Каждая даётся за 7 дней побед и прощает один пропуск
    .ranked = Какой Wordle по умолчанию идёт в рейтинг и определяет чемпионов
    .tidy = Удалять прошлое поле игры, когда появляется новое
    .names = Писать отображаемые имена, если на телефонах вместо упоминаний «неизвестный пользователь»
    .reset = Вернуть этой настройке значение по умолчанию
command-wordle-admin-recap = Каждый день публиковать вчерашние результаты
    .channel = Где публиковать. При первой настройке — в этом канале
    .hour = Час по времени сервера. По умолчанию 9
    .off = Отключить итоги дня и напоминания
    .role = Переходящая роль чемпиона недели. Выберите @everyone, если она не нужна
    .live = Также вести там живую карточку дня со списком сыгравших
command-wordle-admin-schedule = Запускать игры в канале по расписанию
    .channel = По умолчанию этот канал
    .hour = Час начала игры дня по времени сервера
    .every = Интервал между раундами в часах
    .role = Какую роль упоминать. @everyone — никакую
    .thread = Своя ветка на каждый день
    .off = Отключить расписание
command-wordle-admin-season = Открыть сезон со счётом как в гольфе или изменить текущий
    .days = Число дней. По умолчанию 9
    .start = Первый день, например 2027-01-31. По умолчанию завтра
    .name = Название
    .game = По умолчанию основной рейтинг
    .teams = От 2 до 8 названий команд через запятую
    .repeat = Сразу начинать следующий сезон
    .end = Завершить сейчас. Со start — удалить сезон с этой даты
command-wordle-admin-setup = Настроить сервер за пять коротких шагов
command-wordle-admin-member = Отстранить участника, вернуть в игру или удалить его историю на сервере
    .member = Участник. Если его уже нет на сервере, вставьте ID
    .action = Удаление нужно будет подтвердить
command-wordle-admin-void = Аннулировать один результат. Это можно отменить
    .member = Чей это результат
    .date = По умолчанию сегодня. Можно указать yesterday или дату, например 2027-01-31
    .game = По умолчанию соло
command-wordle-admin-cancel = Отменить игру канала, не раскрывая слова, а если её нет — гонку. Игру дня можно будет начать заново
command-wordle-admin-word = Запретить или разрешить слово на сервере
    .word = Слово
    .action = Запрещённое нельзя загадать или назвать. Разрешённое проходит словарь и фильтр
command-wordle-admin-track = Записывать результаты из канала: всю историю и новые сообщения
    .channel = По умолчанию этот канал
    .off = Больше не читать канал. Записанное останется
    .again = Перечитать канал с начала ради игр, которые раньше не распознавались. Дублей не будет
command-wordle-admin-typing = Считать сообщение из одного слова попыткой
    .channel = По умолчанию этот канал
    .off = Оставить только команды и кнопки
command-wordle-admin-import = Записать результаты из экспорта канала или из CSV этого бота
    .file = JSON или CSV из DiscordChatExporter либо CSV этого бота
command-wordle-admin-export = Получить все результаты сервера в CSV
command-wordle-admin-link = Привязать к участнику результаты, записанные просто под именем
    .name = Имя в том виде, как в сводке официального приложения
    .member = Чьи это результаты. Оставьте пустым, чтобы отменить привязку

## The choices of options. Each is shown with its value after it, unless it is that value, or starts with it and a colon.

choice-daily = игра дня
choice-practice = тренировка
choice-adversarial = игра с хитрецом
choice-standard = обычные
choice-hard = сложные
choice-simple = simple: простые. Если буква есть в слове, она отмечается, сколько бы раз вы её ни ввели
choice-hidden-word = hidden-word: скрытое слово. Как простые, но с подсказками вида H*++*
choice-brackets = скобки
choice-tiles = плитки
choice-contrast = контраст
choice-image = картинка
choice-letters = буквы
choice-spoken = речь
choice-today = сегодня
choice-week = эта неделя
choice-last-week = прошлая неделя
choice-month = этот месяц
choice-last-month = прошлый месяц
choice-all = всё время
choice-points = очки
choice-average = среднее
choice-skill = мастерство
choice-both = both: лучшее за день из соло и NYT
choice-solo = соло
choice-bar = отстранить
choice-unbar = вернуть
choice-remove = удалить
choice-block = запретить
choice-allow = разрешить
choice-reset = сбросить
choice-server = как на сервере

## Used throughout

short-date = { DATETIME($date, day: "numeric", month: "short") }
full-date = { short-date } { DATETIME($date, year: "numeric") }
someone = кто-то
streak-figures = { NUMBER($current, useGrouping: 0) } (рекорд: { NUMBER($best, useGrouping: 0) })
game-solo = Соло
game-double = Дубль
game-quadruple = Каре
game-archive = Архив
game-channel = Игры дня в каналах
game-race = Гонки
game-together = Общие игры
game-all-wordles = Все Wordle
score =
    { $unit ->
        [guesses] { $score ->
            [one] { $score } попытка
            [few] { $score } попытки
            [many] { $score } попыток
           *[other] { $score } попыток
        }
        [mistakes] { $score ->
            [one] { $score } ошибка
            [few] { $score } ошибки
            [many] { $score } ошибок
           *[other] { $score } ошибок
        }
        [hints] { $score ->
            [one] { $score } подсказка
            [few] { $score } подсказки
            [many] { $score } подсказок
           *[other] { $score } подсказок
        }
        [extra] { $score ->
            [one] { $score } лишняя попытка
            [few] { $score } лишние попытки
            [many] { $score } лишних попыток
           *[other] { $score } лишних попыток
        }
        [points] { $score ->
            [one] { $score } очко
            [few] { $score } очка
            [many] { $score } очков
           *[other] { $score } очка
        }
       *[stars] { $score ->
            [one] { $score } звезда
            [few] { $score } звезды
            [many] { $score } звёзд
           *[other] { $score } звёзд
        }
    }
score-mean =
    { $unit ->
        [guesses] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } попытки
        [mistakes] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } ошибки
        [hints] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } подсказки
        [extra] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } лишней попытки
        [points] { NUMBER($score, maximumFractionDigits: 0) } очк.
       *[stars] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } звезды
    }
score-sum = счёт { $score }
score-lost = поражение
still-counting = Подсчёт ещё идёт. Попробуйте через минуту.
server-streak = Серия сервера: { streak-figures }
server-streak-direct = Серия в этой беседе: { streak-figures }
style-name =
    { $style ->
       *[brackets] скобки
        [tiles] плитки
        [contrast] контраст
        [image] картинка
        [letters] буквы
        [spoken] речь
    }
rules-name =
    { $rules ->
       *[standard] обычные
        [hard] сложные
        [simple] простые
        [hidden-word] скрытое слово
    }

## Buttons, of at most 80 characters, and forms, whose titles and labels have at most 45

button-guess = Угадать
button-share = Поделиться
button-share-rating = Поделиться оценкой игры
button-play-again = Сыграть ещё
button-analyze = Разбор
button-details = Подробнее
button-practice = Тренировка
button-play-solo = Играть соло
button-play-today = Сегодняшнее слово
button-start-daily = Играть в канале
button-previous = Пред. стр.
button-next = Далее
button-delete = Удалить
button-undo = Отменить
button-archive-next = Ещё пропущенный день
button-archive-date = Выбрать дату
button-try-again = Повторить
button-play = Играть
button-everyone = Все
button-join = Участвовать
button-end-race = Завершить гонку
button-rematch = Реванш
button-next-word = Следующее слово
button-join-team = В команду { $team }
button-remove = Удалить
button-recommended = Рекомендуемые настройки
button-home = Главная
button-back = Назад
button-resume = Продолжить игру дня
button-channel-game = Игра канала
button-record = Вставить
button-more-games = Ещё игры
button-stats = Статистика
button-ranks = Рейтинг
button-today = Сегодня
button-yesterday = Вчера
button-badges = Значки
button-records = Рекорды
button-champions = Все чемпионы
button-seasons = Все сезоны
button-year = Мой { $year } год
button-dates = Другие даты
button-help = Справка
button-set-up = Настроить бота
button-challenge = Загадать
button-start =
    { $kind ->
       *[daily] Начать игру
        [practice] Начать раунд
        [adversarial] Сразиться
    }
button-give-up = Хочу сдаться
button-give-up-now = Сдаться
button-keep-playing = Продолжить игру
button-race-or-duel = Гонка или дуэль
button-race-everyone = Начать гонку для всех
button-streaks = Серии
button-scoring = Правила подсчёта
button-versus = Сравнить со мной
button-everywhere = Все мои серверы
button-analyze-last = Разбор последней игры
button-analyze-typed = Разбор любой игры
button-other-zone = Другой часовой пояс
button-export = Скачать мои данные
button-delete-data = Удалить мои данные
button-preview = Предпросмотр
button-read-history = Прочитать историю канала
button-found-so-far = Что уже найдено
button-finish = Готово
button-post = Опубликовать в канале
button-more-names = Ещё имена
button-which-game =
    { $kind ->
        [solo] Моя игра соло
        [double] Мой «Дубль»
        [quadruple] Моё «Каре»
        [archive] Моя игра из архива
        [private-practice] Моя тренировка
        [race] Моя гонка
       *[other] Игра канала
    }
form-record = Записать результаты
form-record-shares = Вставьте результат, скопированный из игры
form-guess = Wordle
form-guess-empty =
    { $letters ->
        [one] { $letters } буква
        [few] { $letters } буквы
        [many] { $letters } букв
       *[other] { $letters } букв
    }, { $guesses ->
        [one] { $guesses } попытка
        [few] { $guesses } попытки
        [many] { $guesses } попыток
       *[other] { $guesses } попыток
    }.
form-guess-word = Ваше слово
form-challenge = Загадка для канала
form-challenge-word = Ваше слово (от { $min } до { $max } букв)
form-challenge-clue = Намёк (необязательно)
form-analyze-words = Ваши попытки, а затем ответ
form-archive-date = Дата за последний год (год-месяц-день)
form-dates-from = Начальная дата, например 2027-01-31
form-dates-to = Конечная дата (по умолчанию сегодня)
form-zone = Часовой пояс
form-zone-city = Крупный город в этом поясе, по-английски

## Boards

board-title =
    { $kind ->
       *[daily] Wordle дня
        [round] Раунд
        [solo] Wordle соло
        [double] { game-double }
        [quadruple] { game-quadruple }
        [archive] { game-archive }
        [practice] Тренировка
        [adversarial] Игра с хитрецом
        [challenge] Загадка
        [private-practice] Личная тренировка
        [race] Ваша гонка
    }
board-author = автор: { $member }
board-rules = правила: { rules-name }
board-dictionary = только слова из словаря
board-clue = Намёк: { $clue }
board-empty =
    { $letters ->
        [one] { $letters } буква
        [few] { $letters } буквы
        [many] { $letters } букв
       *[other] { $letters } букв
    }, { $guesses ->
        [one] { $guesses } попытка
        [few] { $guesses } попытки
        [many] { $guesses } попыток
       *[other] { $guesses } попыток
    }. Нажмите «Угадать» или введите { $command }
board-empty-race =
    { $letters ->
        [one] { $letters } буква
        [few] { $letters } буквы
        [many] { $letters } букв
       *[other] { $letters } букв
    }, { $guesses ->
        [one] { $guesses } попытка
        [few] { $guesses } попытки
        [many] { $guesses } попыток
       *[other] { $guesses } попыток
    }. Время пошло: нажмите «Угадать».
board-several =
    Нужно отгадать { $boards ->
        [one] { $boards } слово
        [few] { $boards } слова
        [many] { $boards } слов
       *[other] { $boards } слов
    }, и каждая попытка идёт сразу на все поля.
board-guesses = Попытки: { $words }
board-word = Слово { $word }
two-tiles =
    { $count ->
        [1] Эта буква занимает две клетки: { $letters }.
       *[other] Эти буквы занимают по две клетки: { $letters }.
    }
board-adversary = Я не загадываю слово заранее и увиливаю, пока позволяют подсказки.
board-guesses-left =
    { $guesses ->
        [one] Осталась { $guesses } попытка.
        [few] Осталось { $guesses } попытки.
        [many] Осталось { $guesses } попыток.
       *[other] Осталось { $guesses } попыток.
    }
board-ruled-out = Исключены: { $letters }
board-untried = Не проверены: { $letters }
board-closing = Это вчерашнее слово. Игра закончится { $when }, и тогда начнётся сегодняшняя.
board-today-open = Сегодняшнее слово уже доступно: { $command }
board-guessers = Кто угадывал: { $members }
board-alt-empty = Пустое поле Wordle для слова из { $letters } букв.
legend-correct = на месте
legend-present = не на месте
legend-absent = нет в слове

## A game's end

ending-won = Поздравляю! Вы угадали!
ending-lost = Увы! В следующий раз повезёт!
ending-spelling = Пишется так: { $word }.
ending-word = Было загадано слово { $word }.
ending-words = Были загаданы слова { $words }.
ending-score = Счёт: { $score }. Чем меньше, тем лучше.
boards-found = Отгадано слов: { $found } из { $boards }.
ending-points = Очки: { $members }
ending-expired =
    { $kind ->
        [solo] Время на игру соло за { short-date } вышло.
        [double] Время на «Дубль» за { short-date } вышло.
        [quadruple] Время на «Каре» за { short-date } вышло.
       *[other] Время на игру дня за { short-date } вышло.
    }
ending-replaced =
    { $kind ->
        [private-practice] Прошлая тренировка прервана: вы начали новую.
        [practice] Тренировка прервана: началась другая игра.
        [adversarial] Игра с хитрецом прервана: началась другая.
        [challenge] Загадка снята: началась другая игра.
        [round] Прошлый раунд остался недоигранным.
       *[other] Игра прервана: началась другая.
    }

## Notes above and below a board

note-resumed = Возвращаемся к игре дня.
note-running = Эта игра уже идёт.
note-running-casual = Эта игра уже идёт. Чтобы начать другую, доиграйте её или введите `/wordle giveup`.
note-just-for-fun = { $member } играет вне зачёта: для серии учитывается только первая за сутки игра дня в канале.
note-solo-for-fun = Вне зачёта: считается только первая игра соло за день.
note-dictionary-overruled = В играх дня действует настройка словаря этого сервера.
note-dictionary-overruled-direct = В играх дня действует настройка словаря этой беседы.
note-rules-overruled = Правила игр дня задаёт сервер.
note-rules-overruled-direct = Правила игр дня заданы в настройках этой беседы.
note-freezes =
    { $freezes ->
        [1] 🧊 У вас { $freezes } заморозка. Она спасёт серию, если вы пропустите день.
        [one] 🧊 У вас { $freezes } заморозка. Каждая спасает серию при пропуске одного дня.
        [few] 🧊 У вас { $freezes } заморозки. Каждая спасает серию при пропуске одного дня.
        [many] 🧊 У вас { $freezes } заморозок. Каждая спасает серию при пропуске одного дня.
       *[other] 🧊 У вас { $freezes } заморозки. Каждая спасает серию при пропуске одного дня.
    }
note-server-streak =
    Серия сервера — { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дней
    }.
note-server-streak-direct =
    Серия в этой беседе — { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дней
    }.
note-own-streak =
    Ваша серия — { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дней
    }.
note-game-streak =
    Ваша серия в игре «{ $game }» — { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дней
    }.
note-archive-first = Кроме вас, это слово здесь ещё никто не отгадывал.
note-archive-others = Среди других участников это слово отгадали: { $wins } из { $players }.
note-archive-mean = Их средний результат — { $mean }.
note-archive-guess-held = Ваша прошлая игра из архива уже окончена, поэтому в новой я эту попытку не засчитал.
note-next-words = Следующие слова откроются { $when }.
note-race-ends = Гонка закончится { $when }. Если потеряете это поле, снова нажмите «Участвовать».
note-race-word = Слово { $word } из { $rounds }.
note-race-waits = Ответ и места появятся на карточке после гонки, самое позднее { $when }.
note-guess-held = Уже загадано новое, сегодняшнее слово, поэтому попытку я не засчитал.
note-next-word = Следующее слово откроется { $when }.
give-up-confirm =
    { $kind ->
        [solo] **Сдаться в игре соло?** Будет засчитано поражение, и переиграть это слово не получится.
        [double] **Сдаться в игре «Дубль»?** Будет засчитано поражение, и переиграть её не получится.
        [quadruple] **Сдаться в игре «Каре»?** Будет засчитано поражение, и переиграть её не получится.
        [archive] **Сдаться в игре из архива?** Переиграть этот день не получится.
        [race] **Сдаться и пропустить это слово в гонке?** Будет засчитано поражение.
        [private-practice] **Закончить тренировку** и узнать слово?
       *[other] **Сдаться в игре канала?** Она закончится для всех, а слово будет раскрыто.
    }

## The spoken style, and pictures' alt text

spoken-row = Попытка { $turn }: { $word }. { $marks }
spoken-row-by = Попытка { $turn }, { $member }: { $word }. { $marks }
spoken-row-counts = Попытка { $turn }: на месте — { $correct }, не на месте — { $present }.
spoken-word-found = Слово { $word }: отгадано с { $turn }-й попытки.
spoken-word-open = Слово { $word }: не отгадано.
spoken-none = Ни одной из этих букв в слове нет.
spoken-ruled-out = Исключены: { $letters }.
spoken-untried = Не проверены: { $letters }.
spoken-win = Все буквы на своих местах.
spoken-each-copy = каждая { $letter }
spoken-one-copy =
    { $copy ->
        [1] первая { $letter }
        [2] вторая { $letter }
        [3] третья { $letter }
        [4] четвёртая { $letter }
        [5] пятая { $letter }
        [6] шестая { $letter }
        [7] седьмая { $letter }
       *[8] восьмая { $letter }
    }
spoken-correct =
    { $count ->
        [1] { $letters } на своём месте.
       *[other] { $letters } на своих местах.
    }
spoken-present =
    { $count ->
        [1] { $letters } есть в слове, но на другом месте.
       *[other] { $letters } есть в слове, но на других местах.
    }
spoken-spare =
    { $count ->
        [1] { $letters } лишняя.
       *[other] { $letters } лишние.
    }
spoken-absent =
    { $count ->
        [1] { $letters } в слове отсутствует.
       *[other] { $letters } в слове отсутствуют.
    }

## Shares and challenges

share-heading = { $member } в Wordle соло за { short-date }: { $score }
share-heading-several = { $member } в игре «{ $game }» за { short-date }: { $score }
share-on-card = Ваша сетка без букв уже на карточке дня в { $channel }.
share-done = Опубликовано без букв.
share-no-permission = У меня нет права писать в этом канале. Если сообщение не появилось, снова нажмите «Поделиться» или скопируйте это:
share-unconfirmed = Discord не подтвердил отправку. Если сообщение не появилось, снова нажмите «Поделиться» или скопируйте это:
challenge-set = Слово загадано. Остальные могут угадывать.
challenge-not-posted = Слово загадано, но опубликовать загадку здесь не удалось. Попросите остальных ввести `/wordle board`
challenge-running = Здесь уже отгадывают другую загадку, поэтому ваша не принята.
challenge-needs-company = Здесь некому отгадывать. Загадайте слово на сервере.

## Races

race-title = Гонка
race-duel = Дуэль
race-tournament = Турнир
race-rounds =
    { $rounds ->
        [one] { $rounds } слово
        [few] { $rounds } слова
        [many] { $rounds } слов
       *[other] { $rounds } слов
    }
race-opens = Старт { $when }. После старта нажмите «Участвовать».
# A menu's choice. $wait is `race-minutes` or `race-hours`.
race-opens-in = До старта: { $wait }
race-letters =
    { $letters ->
        [one] { $letters } буква
        [few] { $letters } буквы
        [many] { $letters } букв
       *[other] { $letters } букв
    }
race-boards =
    { $boards ->
        [one] { $boards } поле
        [few] { $boards } поля
        [many] { $boards } полей
       *[other] { $boards } полей
    }
race-several = Считается, за сколько попыток отгаданы все слова.
race-open = { $member } приглашает. Участвовать могут все.
race-running = Побеждает тот, у кого меньше попыток, а при равенстве — кто быстрее. Время у каждого идёт с момента входа. Финиш { $when }.
race-running-rounds = Побеждает тот, у кого меньше попыток в сумме, а при равенстве — кто быстрее. За неотгаданное или пропущенное слово прибавляется { $unsolved }. Финиш { $when }.
race-all-finished = Все участники доиграли, и { $member } может завершить гонку.
race-needs-presses = Нажмите «Участвовать», чтобы обновить карточку.
race-over = Гонка окончена. Было загадано слово **{ $word }**.
race-over-rounds = Гонка окончена. Были загаданы слова { $words }.
race-ended = 🏁 Гонка от { $member } закончилась в { $time }.
race-on-word = { $member } отгадывает { $word }-е слово
race-nobody = Никто не участвовал.
race-never-played = { $member }: ни одной попытки.
race-players =
    { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
        [many] { $players } игроков
       *[other] { $players } игроков
    }
race-intro = Все отгадывают одно слово, каждый на своём поле. Побеждает тот, у кого меньше попыток, а при равенстве — кто быстрее. Карточка гонки появится в этом канале.
race-intro-rounds = Если слов несколько, это турнир, и каждый проходит его в своём темпе.
race-minutes =
    { $minutes ->
        [one] { $minutes } минута
        [few] { $minutes } минуты
        [many] { $minutes } минут
       *[other] { $minutes } минуты
    }
race-hours =
    { $hours ->
        [one] { $hours } час
        [few] { $hours } часа
        [many] { $hours } часов
       *[other] { $hours } часа
    }
race-unfinished = { $member }: не доиграно
race-playing =
    { $guesses ->
        [0] { $member } на старте
       *[other] { $member } играет: { $guesses } из { $limit } попыток
    }

## Refusals

refusal-wrong-length =
    В слове должно быть { $length ->
        [one] { $length } буква
        [few] { $length } буквы
        [many] { $length } букв
       *[other] { $length } букв
    }.
refusal-not-letters = В слове должны быть только буквы алфавита.
refusal-other-letters = В слове могут быть только буквы алфавита этой игры. Язык: { $language }.
refusal-not-in-dictionary = Такого слова нет в словаре.
refusal-hard-position = Сложные правила: на { $position }-м месте должна быть буква { $letter }.
refusal-hard-count =
    { $times ->
        [1] Сложные правила: в слове должна быть буква { $letter }.
        [few] Сложные правила: буква { $letter } должна встречаться { $times } раза.
       *[other] Сложные правила: буква { $letter } должна встречаться { $times } раз.
    }
refusal-slur = Это слово я повторять не буду. Выберите другое.
refusal-obscene = Фильтр сервера не пропускает это слово. Выберите другое.
refusal-obscene-direct = Фильтр этой беседы не пропускает это слово. Выберите другое.
refusal-word-blocked = Это слово запрещено на сервере. Выберите другое.
refusal-word-blocked-direct = Это слово запрещено в этой беседе. Выберите другое.
refusal-obscene-clue = В намёке есть слово, недопустимое на этом сервере. Сформулируйте иначе.
refusal-barred = Администратор отстранил вас от игры на этом сервере.
refusal-out-of-turns =
    { $limit ->
        [1] Вы уже использовали свою попытку в этой игре дня, очередь за другими. А пока попробуйте `/wordle solo`
       *[other] Вы уже использовали свои попытки ({ $limit }) в этой игре дня, очередь за другими. А пока попробуйте `/wordle solo`
    }
refusal-which-game = У вас идёт личная игра. Куда отправить { $word }? Попытку в игре канала увидят все.
refusal-meant-private = У вас идёт личная игра. Слово { $word } для неё?
refusal-which-daily = В какую из ваших игр дня отправить { $word }? В следующий раз укажите её в `boards`.
refusal-practice-fixed = В вашей тренировке другие правила, длина слова, язык или число полей. Не указывайте их, чтобы продолжить, или уберите `word`, чтобы начать новую.
refusal-solo-revealed = Ваше сегодняшнее слово здесь уже известно из итогов дня или архива. Следующее откроется { $when }.
refusal-zone-abbreviation = Сокращения не учитывают летнее время. Вы имели в виду { $meant }?
refusal-bad-date = Укажите дату так: `today`, `yesterday` или `2027-01-31`.
refusal-no-season = Такого сезона нет, завершать нечего.
refusal-season-clash = Мешает сезон { $dates }: сезоны не могут пересекаться, и идти может только один. Уберите `start`, чтобы изменить текущий, или завершите его через `end:True`. Чтобы удалить тот сезон навсегда, укажите `end:True` и дату начала { $start }.
refusal-season-start-too-far = Начало сезона должно быть не дальше года от сегодняшнего дня.
refusal-season-name-too-long =
    Название сезона должно быть не длиннее { $limit ->
        [one] { $limit } символа
       *[other] { $limit } символов
    }.
refusal-team-name-too-long =
    Название команды должно быть не длиннее { $limit ->
        [one] { $limit } символа
       *[other] { $limit } символов
    }.
refusal-bad-teams = Укажите от двух до восьми разных названий через запятую: `Owls, Foxes`. Чтобы играть без команд, укажите `none`.
refusal-rude-name = В названии есть слово, которое я здесь не показываю.
refusal-team-gone = Этой команды нет в текущем сезоне. Откройте `/wordle season`
refusal-team-fixed = У вас уже есть результат за свою команду, поэтому вы остаётесь в ней до конца сезона.
refusal-season-too-short = С таким числом дней сезон уже закончился бы. Чтобы завершить его сейчас, укажите `end:True`.
refusal-daily-in-thread = Сегодня игра дня этого канала идёт в { $thread }.
refusal-no-schedule = У этого канала нет расписания.
refusal-schedule-needs-time = Укажите, когда начинать игры: `hour` для игры дня, `every` для раундов или оба параметра.
refusal-too-many-schedules =
    Расписания на сервере могут быть не более чем в { $limit ->
        [one] { $limit } канале
       *[other] { $limit } каналах
    }. Сначала отключите одно через `off:True`.
refusal-nothing-to-void = У участника нет результата в этой игре за эту дату. Проверьте `date` и `game`.
refusal-nothing-to-cancel = Отменять нечего: здесь нет ни игры, ни гонки, ни проигранной сегодня игры дня.
refusal-bad-word = В слове должно быть от { $min } до { $max } букв и никаких других символов.
refusal-slur-stays = Это слово может быть оскорблением, поэтому не принимается никогда.
refusal-too-many-words = На сервере достигнут лимит запрещённых и разрешённых слов: { $limit }. Сначала сбросьте одно из них.
refusal-too-many-words-direct = Вы достигли лимита запрещённых и разрешённых слов: { $limit }. Сначала сбросьте одно из них.
refusal-not-in-a-server = Это работает только на сервере, а не в личной беседе.
refusal-slur-in-clue = В намёке есть слово, которое может быть оскорблением, и повторять его я не буду. Сформулируйте иначе.
refusal-already-guessed = Это слово в этой игре уже называли. Попробуйте другое.
refusal-cooling-down = На сервере есть пауза между попытками, чтобы успели сыграть и другие. Следующая попытка { $when }.
refusal-own-challenge = Это ваша загадка, так что угадывают другие.
refusal-no-game = Здесь сейчас нет игры. Отгадайте сегодняшнее слово в одиночку или начните игру канала: `/wordle start`
refusal-daily-set-aside = Игра дня отложена. Продолжить её можно командой `/wordle start`.
refusal-stale-board = Эта кнопка от завершённой игры. Последние игры покажут `/wordle board` и `/wordle solo`.
refusal-daily-is-fixed = В игре дня нельзя задать length или seed. Для этого выберите `mode:practice`.
refusal-daily-needs-one-board = В игре дня в канале только одно поле. Если хотите больше, выберите `mode:practice` или сыграйте в `/wordle solo boards:2`
refusal-adversary-needs-one-board = Хитрец увиливает только с одним словом, поэтому и поле у него одно.
refusal-hard-needs-one-board = По сложным правилам играют только на одном поле: в одной попытке не учесть подсказки сразу к нескольким словам.
refusal-coach-needs-one-board = Тренер разбирает только игры на одном поле: лучший ход для одного слова — не лучший для нескольких.
refusal-too-few-words = В списке меньше { $boards } слов такой длины, а каждому полю нужно своё.
refusal-archive-not-yet = Кто-то здесь ещё может отгадывать слово за этот день. В архив оно попадёт { $when }.
refusal-archive-bad-date = Укажите дату так: { $example } или `yesterday`.
refusal-archive-future = Этот день ещё не наступил.
refusal-archive-too-old = В архиве есть слова только за последний год, начиная с { full-date }.
refusal-archive-played = Слово за этот день у вас уже было.
refusal-archive-done = За последний год у вас не осталось пропущенных слов.
refusal-adversary-takes-no-seed = Хитрец не загадывает слово заранее, поэтому seed задать нельзя.
refusal-no-words-of-length = У меня нет слов такой длины ({ $length }). Выберите { $lengths }.
refusal-english-only = Слова другой длины есть только на английском. На выбранном языке ({ $language }) все слова из пяти букв.
refusal-coach-lacks-length = Тренер не знает слов такой длины в этом языке и не может оценить игру.
refusal-daily-over =
    Игра дня здесь уже окончена. Следующая откроется { $when }.
    { $running ->
        [none] А пока попробуйте `/wordle start mode:practice`
        [practice] Можно присоединиться к текущей тренировке: `/wordle board`
        [adversarial] Можно присоединиться к текущей игре с хитрецом: `/wordle board`
        [challenge] Можно вместе отгадать текущую загадку: `/wordle board`
       *[other] Можно присоединиться к текущей игре: `/wordle board`
    }
refusal-channel-busy =
    { $kind ->
        [daily] Здесь уже идёт игра дня. Присоединяйтесь или выберите другой канал.
        [practice] Здесь уже кто-то тренируется. Присоединяйтесь или выберите другой канал.
        [adversarial] Здесь уже кто-то играет с хитрецом. Присоединяйтесь или выберите другой канал.
        [challenge] Здесь уже отгадывают загадку. Присоединяйтесь или выберите другой канал.
       *[other] Здесь уже кто-то играет. Присоединяйтесь или выберите другой канал.
    }
    Если новых попыток не будет, вы сможете начать свою игру { $when }.
refusal-cannot-give-up =
    { $kind ->
        [daily] Чтобы сдаться в игре дня, нужно право «Управлять сообщениями».
        [round] Чтобы сдаться в раунде по расписанию, нужно право «Управлять сообщениями».
       *[other] Сдаться может только тот, кто начал игру или имеет право «Управлять сообщениями».
    }
refusal-bad-challenge-word = В загаданном слове должно быть от { $min } до { $max } букв и никаких других символов.
refusal-clue-too-long =
    Намёк должен быть не длиннее { $limit ->
        [one] { $limit } символа
       *[other] { $limit } символов
    }.
refusal-clue-holds-word = В намёке есть само загаданное слово, а это выдаст ответ.
refusal-solo-over =
    { $kind ->
       *[solo] Сегодня вы уже сыграли соло.
        [double] Сегодня вы уже сыграли в «Дубль».
        [quadruple] Сегодня вы уже сыграли в «Каре».
    } Следующая игра откроется { $when }.
refusal-solo-spent =
    { $kind ->
       *[solo] Сегодня вы уже сыграли соло, ещё до удаления своих данных.
        [double] Сегодня вы уже сыграли в «Дубль», ещё до удаления своих данных.
        [quadruple] Сегодня вы уже сыграли в «Каре», ещё до удаления своих данных.
    } Следующая игра откроется { $when }.
refusal-solo-rules-fixed = Правила этой игры уже выбраны ({ rules-name }) и после первой попытки не меняются. Уберите `rules`, чтобы продолжить.
refusal-already-shared = Вы уже поделились этой игрой.
refusal-nothing-to-analyze = Здесь пока нет завершённой игры для разбора. Возвращайтесь, когда доиграете.
refusal-race-needs-company = Для гонки нужен соперник: с собой или с ботом играть нельзя. Начните её на сервере или в личных сообщениях с другом.
refusal-race-gone = Эта гонка или данные одного из дуэлянтов удалены. Начните новую: `/wordle race`
refusal-race-full =
    Мест нет: в гонке может быть не больше { $limit ->
        [one] { $limit } игрока
       *[other] { $limit } игроков
    }.
refusal-race-not-open = Эта гонка начнётся { $when }. После старта нажмите «Участвовать».
refusal-race-spent = Вы участвовали в этой гонке до удаления своих данных.
refusal-race-finished = Вы уже закончили эту гонку. Результаты — на её карточке.
refusal-race-sealed = Тренер ждёт конца гонки. Попробуйте после финиша.
refusal-not-your-duel = Это дуэль двух других участников. Начните свою: `/wordle race`
refusal-not-your-race = Досрочно завершить гонку может только тот, кто её начал, или участник с правом «Управлять сообщениями».
refusal-still-racing =
    Гонка продолжается: ещё { $racers ->
        [one] играет { $racers } участник
        [few] играют { $racers } участника
        [many] играют { $racers } участников
       *[other] играют { $racers } участников
    }. Завершить её может тот, у кого есть право «Управлять сообщениями».
refusal-nobody-manages = Команды администратора работают на серверах. В этой беседе все равны.
refusal-needs-manage-server = Для этого нужно право «Управлять сервером».
refusal-unknown-zone = Я не знаю такого часового пояса. Выберите из списка, например `Europe/Paris`.
refusal-bad-replay = Укажите до шести попыток, а затем ответ, все одной длины, например `stain light edict`. Если вы победили, ответ — ваша последняя попытка.
refusal-replay-repeats = Одно слово повторяется. Если вы победили, укажите ответ один раз, как последнюю попытку.
refusal-unknown-name = Под этим именем результатов нет. Выберите имя из списка.
refusal-name-not-linked = Это имя ни к кому не привязано. Чтобы привязать, укажите ещё и `member`.
refusal-member-excluded = Участник отключил запись результатов, отстранён, или эти его результаты удалены.
refusal-not-tracked = Этот канал не отслеживается.
refusal-coach-busy = Тренер занят другими играми. Попробуйте через минуту.
refusal-coach-timeout = Тренеру не хватило времени на эту игру. Попробуйте через минуту.
refusal-coach-failed = Тренер не закончил разбор этой игры. Попробуйте ещё раз.
refusal-takes-no-options = У этой команды нет параметров.
refusal-unknown-option = Эта команда принимает только { $options }.
refusal-option-missing = Этой команде нужен параметр { $option }.
refusal-option-not-boolean = Значение { $option } должно быть true или false.
refusal-option-out-of-range = Значение { $option } должно быть целым числом от { NUMBER($min, useGrouping: 0) } до { NUMBER($max, useGrouping: 0) }.
refusal-option-not-a-choice = Значение { $option } должно быть { $choices }.

## When something goes wrong

apology = Извините, у меня что-то пошло не так. Попробуйте чуть позже.
needs-bot = Это работает только на сервере, куда меня добавили. Администратор сервера может добавить меня по ссылке: { $link }
apology-outcome-unknown = Извините, пропала связь с базой данных, и я не знаю, засчитано ли действие. Если это была попытка, проверьте поле, прежде чем её повторять.
already-handled = Это уже обработано. Если это была попытка, проверьте поле.
unknown-command = Я не знаю такой команды или кнопки. Что я умею, покажет `/wordle help`.
busy = Я сейчас перегружен и не смог выполнить команду. Попробуйте чуть позже.
slow-down =
    Не так быстро: от одного участника я принимаю { $rate ->
        [one] { $rate } команду
        [few] { $rate } команды
        [many] { $rate } команд
       *[other] { $rate } команд
    } в секунду. Эта не засчитана.
trial-message = Владелец бота проверяет, что я могу здесь делать. Это сообщение сейчас исчезнет.
reply-refused = Извините, Discord отклонил мой ответ: возможно, из-за Автомода или нехватки прав. Если это была попытка, она засчитана.
reply-rejected = Извините, Discord не показал мой ответ. Это моя ошибка, причину владелец бота найдёт в журнале. Чтобы назвать слово без окна ввода, используйте `/wordle guess` или `/wordle solo`
reply-plain = Discord не показал кнопки этого сообщения. Команды по-прежнему работают.
reply-needs-attach = Не удалось отправить файл. Выдайте мне здесь право «Прикреплять файлы» или повторите запрос в канале, где оно у меня есть.
reply-upload-failed = Извините, не удалось загрузить файл или картинку в Discord. Если это была попытка, она засчитана. Повторите запрос.

## The coach

analysis-title = Разбор
analysis-game-skill = Мастерство { $skill }
analysis-game-luck = Удача { $luck }
analysis-picture-guesses = Попытки
analysis-picture-skill = Мастерство
analysis-picture-luck = Удача
story-opener =
    { $choice ->
        [best] Лучший первый ход
        [strong] Сильный первый ход
        [fair] Неплохой первый ход
       *[weak] Слабый первый ход
    }
story-choice =
    { $choice ->
        [forced] Выбора не было
        [best] Лучший ход
        [strong] Сильный ход
        [fair] Неплохой ход
       *[weak] Слабый ход
    }
story-tells-apart =
    Слово { $word } помогло бы различить { $words ->
        [one] { $words } возможное слово
        [few] все { $words } возможных слова
        [many] все { $words } возможных слов
       *[other] все { $words } возможных слов
    }.
story-leaves-fewer = { $word } обычно оставляет на { $percent }% меньше слов.
story-might-win = Это слово не могло быть ответом, а { $word } могло.
story-quicker = { $word } обычно быстрее ведёт к победе.
story-rare = Заметно лучше было бы только редкое слово вроде { $word }.
story-forced = Оставалось только это слово.
story-found =
    Это и был ответ, один из { $before ->
        [one] { $before } возможного
       *[other] { $before } возможных
    }.
story-only-one = К этому моменту подходило только слово { $word }.
story-nothing = Подсказка ничего не исключила.
story-narrowed =
    Подсказка оставила { $after } из { $before ->
        [one] { $before } слова
       *[other] { $before } слов
    }.
story-left-one =
    Из { $before ->
        [one] { $before } слова
       *[other] { $before } слов
    } подсказка оставила только { $word }.
story-toss-lost = Выбор был между этим словом и { $word }.
story-luck =
    { $luck ->
        [lucky] Повезло.
        [unlucky] Не повезло.
       *[even] Удача средняя.
    }
story-coach =
    Тренер отгадывает за { $guesses ->
        [one] { $guesses } попытку
        [few] { $guesses } попытки
        [many] { $guesses } попыток
       *[other] { $guesses } попыток
    }
story-coach-beaten =
    Вы обошли тренера, он отгадывает за { $guesses ->
        [one] { $guesses } попытку
        [few] { $guesses } попытки
        [many] { $guesses } попыток
       *[other] { $guesses } попыток
    }
story-first = Кроме вас, здесь это слово ещё никто не доиграл.
story-server =
    Пока у { $players ->
        [one] { $players } игрока
       *[other] { $players } игроков
    } здесь в среднем { $mean } попытки (поражение считается за 7).
story-place = Вы на { NUMBER($place, useGrouping: 0) }-м месте.
story-place-tied = Вы делите { NUMBER($place, useGrouping: 0) }-е место.
story-difficulty =
    { $level ->
        [easy] Лёгкое слово:
        [hard] Трудное слово:
       *[ordinary] Слово средней сложности:
    } любитель тратит на него { $mean } попытки, а обычно — { $usual }.
story-key-skill = Мастерство — оценка каждого хода после первого, без учёта выпавшей подсказки.
story-key-luck = Удача зависит от подсказок, 50 — средний уровень.
analysis-skill = мастерство { $skill }
analysis-luck = удача { $luck }
analysis-solved =
    { $before ->
        [one] { $before } слово
        [few] { $before } слова
        [many] { $before } слов
       *[other] { $before } слов
    } → отгадано
analysis-narrowed =
    { $before ->
        [one] { $before } слово
        [few] { $before } слова
        [many] { $before } слов
       *[other] { $before } слов
    } → { $after }
analysis-narrowed-to = { analysis-narrowed }: { $words }
analysis-basis =
    { $basis ->
        [proven] доказано
       *[estimated] по оценке
    }
analysis-best-move = Прогноз { $expected }, лучший ход ({ analysis-basis })
analysis-better-move = Прогноз { $expected }, лучший ход: { $best } { $bestExpected } ({ analysis-basis })
analysis-key = Прогноз — среднее число попыток до победы, включая эту. Мастерство и удача — от 0 до 99. Лучшим ходом может быть редкое слово.
verdict-no-guess = Игра закончилась до первой попытки.
verdict-summary =
    { $result ->
        [solved] Отгадано за
       *[unsolved] Не отгадано за
    } { $guesses ->
        [one] { $guesses } попытку
        [few] { $guesses } попытки
        [many] { $guesses } попыток
       *[other] { $guesses } попыток
    }: { $play ->
        [best] безупречная игра
        [best-later] безупречная игра после первого хода
        [strong] сильная игра
        [strong-later] сильная игра после первого хода
        [fair] неплохая игра
       *[weak] слабая игра
    }, { $luck ->
        [adversary] против хитреца
        [unneeded] удача не понадобилась
        [good] удача улыбнулась
        [bad] удача подвела
        [mixed] везло через раз
       *[average] везло в меру
    }
verdict = { verdict-summary }.
verdict-luck-only =
    { $result ->
        [solved] Отгадано за
       *[unsolved] Не отгадано за
    } { $guesses ->
        [one] { $guesses } попытку
        [few] { $guesses } попытки
        [many] { $guesses } попыток
       *[other] { $guesses } попыток
    }: { $luck ->
        [adversary] игра против хитреца
        [unneeded] удача не понадобилась
        [good] удача улыбнулась
        [bad] удача подвела
        [mixed] везло через раз
       *[average] везло в меру
    }.
verdict-with-lesson =
    { $basis ->
        [proven] { verdict-summary }; на { $turn }-м ходу слово { $best } сэкономило бы в среднем { $saving } попытки.
       *[estimated] { verdict-summary }; на { $turn }-м ходу слово { $best } сэкономило бы в среднем около { $saving } попытки.
    }

## Streaks, stats and the leaderboard

streaks-unlisted =
    и ещё { $members ->
        [one] { $members } участник
        [few] { $members } участника
        [many] { $members } участников
       *[other] { $members } участников
    }
streak-freezes = 🧊 { $freezes }
streak-unbroken = { NUMBER($unbroken, useGrouping: 0) } без заморозки
stats-heading = Статистика: { $member }
stats-everywhere =
    Ваша статистика по { $places ->
        [one] { $places } серверу или беседе
       *[other] { $places } серверам и беседам
    }
stats-everywhere-own = По всем серверам можно посмотреть только свою статистику. Уберите `member`.
stats-firsts = первых мест: { $races }
stats-streak = Серия: { streak-figures }
stats-none = **{ $title }**: завершённых игр пока нет.
stats-form =
    { $games ->
        [one] В { $games } недавней игре соло: { $figures }
       *[other] В { $games } недавних играх соло: { $figures }
    }
stats-opener = Ваш любимый первый ход — { $word } (в { $games } из них). С ним нужно в среднем на { $cost } попытки больше, чем с лучшим.
stats-opener-best = Ваш любимый первый ход — { $word } (в { $games } из них). Он практически не уступает лучшим.
stats-being-rated =
    Тренер оценивает мастерство и удачу в { $games ->
        [one] { $games } игре
       *[other] { $games } играх
    }. Загляните чуть позже.
stats-played =
    { NUMBER($games, useGrouping: 0) } { $games ->
        [one] игра
        [few] игры
        [many] игр
       *[other] игр
    }
stats-won = { $percent }% побед
stats-mean = в среднем { $mean }
stats-mean-win = в среднем { $mean } при победе
stats-spoken-wins = Победы: { $list }.
stats-best = рекорд: { $score }
stats-spoken-win =
    { $games ->
        [one] { $games } игра
        [few] { $games } игры
        [many] { $games } игр
       *[other] { $games } игр
    } с результатом { $score }
stats-spoken-calendar = Дней с победой: { $won } из последних { $days }.
stats-calendar = **Последние недели**, с понедельника по воскресенье
stats-calendar-key = ✅ победа · ❌ поражение · 💔 конец серии
stats-calendar-key-frozen = 🧊 спасла заморозка
stats-frozen = Заморозка спасла серию ({ $dates }).
stats-picture-wordle = Wordle
stats-picture-streak = Серия
stats-picture-won = Победы
stats-picture-played = Сыграно
stats-picture-percent = { $percent }%
stats-picture-best = лучшая серия: { $best }
stats-picture-scores = Результаты
stats-picture-trend =
    { $games ->
        [1] Последняя игра
        [one] Последняя { $games } игра
        [few] Последние { $games } игры
        [many] Последние { $games } игр
       *[other] Последние { $games } игры
    }
stats-picture-calendar = Последние недели, пн–вс
stats-picture-day =
    { $result ->
        [won] победа
        [lost] поражение
        [frozen] заморозка
       *[broke-streak] конец серии
    }
stats-spoken-trend = Последние игры, от старых к новым: { $scores }.
stats-breaks = Серия прерывалась ({ $dates }).
leaderboard-title = Рейтинг
leaderboard-period =
    { $period ->
        [today] сегодня
       *[week] эта неделя
        [last-week] прошлая неделя
        [month] этот месяц
        [last-month] прошлый месяц
        [all] всё время
    }
leaderboard-until = по { $to }
leaderboard-page = страница { $page } из { $pages }
leaderboard-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
        [many] { $points } очков
       *[other] { $points } очков
    }
leaderboard-channel-wins =
    { $wins ->
        [one] { $wins } победа
        [few] { $wins } победы
        [many] { $wins } побед
       *[other] { $wins } побед
    } в канале
leaderboard-own = { $member }, вы на { NUMBER($rank, useGrouping: 0) }-м месте из { NUMBER($total, useGrouping: 0) }, у вас { leaderboard-points }.
leaderboard-own-skill = { $member }, вы на { NUMBER($rank, useGrouping: 0) }-м месте из { NUMBER($total, useGrouping: 0) }, ваше мастерство — { $skill }.
leaderboard-own-average = { $member }, вы на { NUMBER($rank, useGrouping: 0) }-м месте из { NUMBER($total, useGrouping: 0) }, ваш средний счёт — { $mean }.
leaderboard-unranked = { $member }, вас пока нет в рейтинге. Сыграйте в `/wordle solo`
leaderboard-unranked-several = { $member }, вас пока нет в рейтинге. Сыграйте в { $command }
leaderboard-unranked-outside = { $member }, вас пока нет в рейтинге. Добавьте результаты через `/wordle record`
leaderboard-unranked-together = { $member }, вас пока нет в рейтинге. Сделайте попытку в игре дня в канале: `/wordle start`
leaderboard-unranked-skill = { $member }, вас пока нет в рейтинге. Нужна головоломка, которую здесь решал кто-то ещё.
leaderboard-unranked-average = { $member }, вас пока нет в рейтинге. Нужно набрать хотя бы пятую часть игровых дней самого активного участника.
leaderboard-by-skill = по мастерству
leaderboard-by-average = по среднему
leaderboard-scoring = Очки за победу: от { $most } с первой попытки до { $least } с шестой; за поражение или пропуск дня — 0.
leaderboard-scoring-main = { leaderboard-scoring } За день идёт в зачёт один результат: лучший из соло и NYT Wordle.
leaderboard-scoring-other = Победа даёт 1 очко и ещё по 1 за каждого, кого вы обошли в этот день.
leaderboard-scoring-together = В игре дня в канале и в раунде по расписанию попытка даёт 1 очко за каждую впервые найденную букву и 1 за каждую, впервые поставленную на место. Все, кто угадывал в выигранной игре, получают по { $win }.
leaderboard-scoring-skill =
    Мастерство показывает, в скольких случаях из 100 вы обходите других в одной и той же головоломке. Ничья считается за половину победы, и все начинают с { $handicap ->
        [one] { $handicap } поражения
       *[other] { $handicap } поражений
    }, так что одна удачная игра в лидеры не выведет.
leaderboard-scoring-average = Среднее — ваш средний счёт за дни, когда вы играли. Чтобы попасть в рейтинг, нужно набрать хотя бы пятую часть игровых дней самого активного участника.
leaderboard-scoring-loss = За поражение засчитывается { $loss }.
versus-heading = { $member } против { $rival }
versus-record = победы: { $wins } · ничьи: { $draws } · поражения: { $losses }
versus-latest =
    { $games ->
        [1] Последняя игра:
        [one] Последняя { $games } игра, от старых к новым:
        [few] Последние { $games } игры, от старых к новым:
       *[other] Последние { $games } игр, от старых к новым:
    }
versus-outcome =
    { $outcome ->
       *[wins] победа
        [draws] ничья
        [losses] поражение
    }
versus-run =
    { $games ->
        [1] Последняя игра — за { $member }.
        [one] У { $member } уже { $games } победа подряд.
        [few] У { $member } уже { $games } победы подряд.
       *[other] У { $member } уже { $games } побед подряд.
    }
versus-run-drawn =
    { $games ->
        [1] Последняя игра закончилась вничью.
        [one] Уже { $games } ничья подряд.
        [few] Уже { $games } ничьи подряд.
       *[other] Уже { $games } ничьих подряд.
    }
versus-none = У вас пока нет общих головоломок. Попробуйте `/wordle solo` или добавьте результаты через `/wordle record`
versus-self = Выберите кого-нибудь, кроме себя.

## Records and the year in review. A record's title stands above its holder and figure.

records-none = Рекордов пока нет. Они появятся с первой победой.
records-streak = 🔥 Самая длинная серия
records-week = 📅 Лучшая неделя
records-month = 🗓️ Лучший месяц
records-crowns = 👑 Больше всего корон за лучший результат дня
records-twos = ⚡ Больше всего побед за 1–2 попытки
records-hardest = 🧗 Самый трудный день
records-easiest = 🍰 Самый лёгкий день
records-champions = 🏆 Прошлые чемпионы
records-seasons = ⛳ Победители сезонов
records-days =
    { $days ->
        [one] { NUMBER($days, useGrouping: 0) } день
        [few] { NUMBER($days, useGrouping: 0) } дня
       *[other] { NUMBER($days, useGrouping: 0) } дней
    }
records-shared = столько же ещё у { $count }
records-week-to = неделя по { $date }
records-in-month = { DATETIME($date, month: "long", year: "numeric") }
year-title = { $year } год в Wordle
year-none = В том году игр не было.
year-wins = побед: { NUMBER($wins, useGrouping: 0) }
year-streak = Лучшая серия
year-best-month = Лучший месяц
year-rival = Главный соперник
year-calendar = Дни с победой по месяцам
year-month = { DATETIME($date, month: "short") }
year-month-long = { DATETIME($date, month: "long") }
year-picture-mean = В среднем
year-picture-day =
    { $day ->
        [quick] за 1–3 попытки
       *[won] победа
        [lost] поражение
    }

## Badges. A name has at most 20 characters, and need not be translated word for word. `about` says how it is earned.

badges-count = { $earned } из { $all }
badges-next = **Ближайшие цели**
badges-earned = **Получены**
badges-rest = Ещё можно получить: { $badges }
badges-note = Счёт учитывается в соло и NYT Wordle, но не в игре канала.
badge-new = Новый значок: { $badge } · { $about }
badge-first-win = Первая победа
    .about = Победить в любой игре дня
badge-streak-3 = Разминка
    .about = Довести серию до 3 дней
badge-in-three = Раз, два, три
    .about = Отгадать Wordle за 1–3 попытки
badge-hard-win = Без поблажек
    .about = Отгадать Wordle по сложным правилам
badge-streak-7 = Целая неделя
    .about = Довести серию до 7 дней
badge-all-wordles = Полный набор
    .about = Отгадать за один день Wordle соло, NYT и в канале
badge-five-games = Исследователь
    .about = Победить в пяти разных играх дня
badge-two-languages = Билингв
    .about = Победить в играх со словами на двух языках
badge-steady = Твёрдая рука
    .about = Отгадывать Wordle за 1–4 попытки 7 дней подряд
badge-hard-three = Алмаз
    .about = Отгадать Wordle за 1–3 попытки по сложным правилам
badge-hat-trick = Хет-трик
    .about = Отгадывать Wordle за 1–3 попытки 3 дня подряд
badge-hard-week = Восхождение
    .about = Отгадывать Wordle по сложным правилам 7 дней подряд
badge-other-week = Побочный квест
    .about = Побеждать 7 дней подряд в какой-нибудь игре дня, кроме Wordle
badge-connections = Хорошие связи
    .about = Решить Connections без ошибок
badge-strands = Клубок распутан
    .about = Решить Strands без подсказок
badge-mini = Спринтер
    .about = Решить Mini меньше чем за минуту
badge-streak-30 = Полнолуние
    .about = Довести серию до 30 дней
badge-in-two = В два счёта
    .about = Отгадать Wordle за 1–2 попытки
badge-last-guess = На волоске
    .about = Отгадать Wordle с шестой попытки
badge-bounce-back = Снова в строю
    .about = Отгадать Wordle за 1–3 попытки на следующий день после поражения
badge-second-wind = Второе дыхание
    .about = Набрать серию в 14 дней после потери серии от 7 дней
badge-streak-100 = Сотня
    .about = Довести серию до 100 дней
badge-golden-week = Золотая неделя
    .about = Отгадывать Wordle за 1–3 попытки 7 дней подряд
badge-streak-365 = Вокруг Солнца
    .about = Довести серию до 365 дней
badge-in-one = В яблочко
    .about = Отгадать Wordle с первой попытки

## Results played elsewhere

record-nothing = Не вижу здесь результата. Вставьте всё, что даёт кнопка «Поделиться» в игре. Я распознаю { $games }.
record-nothing-in-message = Не вижу результата в этом сообщении. Я распознаю результаты { $games }, а также сводки официального приложения Wordle.
record-recorded = Записано: { $result }
record-changed = ✏️ Изменено: { $result }. Раньше был вставлен результат хуже, поэтому в итогах дня будет пометка.
record-known = Уже записано: { $result }
record-outranked = Оставлен более поздний или официальный результат: { $result }
record-waiting = Некоторые имена не удалось сопоставить с участниками. Администратор может сделать это через `/wordle-admin link`
record-more = и ещё { $count }
record-skipped = Не записано: { skip-reason }.
record-unread = Не записано: вижу **{ $game }**, но не могу прочитать результат. Я распознаю только основную головоломку дня, на языке оригинала и в том виде, как её даёт кнопка «Поделиться».
record-opted-out = Чтобы ваши результаты снова записывались, введите `/wordle preferences tracking:True`
skip-reason =
    { $reason ->
        [archive] игра из архива
        [too-late] результат опубликован позже чем через три дня после выхода головоломки
        [not-out-yet] головоломка тогда ещё не вышла
        [grid-contradicts] сетка не совпадает со счётом
        [impossible] такого счёта или номера в игре нет
        [opted-out] участник отключил запись результатов
        [barred] участник здесь отстранён
        [repeated] номер головоломки не указан, а такой результат уже есть
        [voided] результат аннулирован администратором
        [deleted] данные участника с тех пор удалены
        [unnamed] в экспорте не указано, кто играл
        [own-game] это игра самого бота
        [unknown-game] я не знаю эту игру
        [no-player] нет ни участника, ни имени
        [bad-date] дата не распознана или игры тогда ещё не было
       *[bad-score] счёт не распознан или невозможен в этой игре
    }
tally = Записано: { $recorded }. Уже было: { $known }. Пропущено: { $skipped }.
tally-total = Всего записано из всех каналов, файлов и вставленных текстов: { $total }. Новых в этот раз: { $recorded }. Пропущено: { $skipped }.
tally-skipped = Пропущено { $count }: { skip-reason }
tally-skipped-from-line = { tally-skipped } (впервые в строке { NUMBER($line, useGrouping: 0) })
tally-waiting = Для этих имён пока не нашлось участников: { $names }. Привяжите их через `/wordle-admin link`
tally-more-names = ещё { $count }
import-reading = Читаю файл: { $percent }%
import-done = Файл импортирован.
import-stopped = Всё до этого места записано, и повторный импорт ничего не испортит.
import-foreign = Я загружаю файлы только из Discord. Прикрепите файл к команде.
import-unreachable = Не удалось загрузить файл целиком. Отправьте его ещё раз.
file-empty = Файл пуст.
file-too-large = Файл больше { $gigabytes } ГиБ. Экспортируйте канал по частям.
file-wrong-format =
    { $found ->
        [html] Это веб-страница. Экспортируйте канал заново в JSON.
        [text] Это экспорт в виде обычного текста. Экспортируйте канал заново в JSON.
        [spreadsheet] Это электронная таблица. Сохраните её как CSV UTF-8.
        [zip] Это сжатый архив. Распакуйте его и импортируйте файлы из него.
       *[other] Это не JSON или CSV из DiscordChatExporter и не CSV этого бота.
    }
file-place =
    { $place ->
        [line] Строка { NUMBER($number, useGrouping: 0) }
       *[message] Сообщение { $number }
    }
file-missing-column = { file-place }: в заголовке нет столбца { $value }.
file-damaged = { file-place }: здесь файл повреждён. Экспортируйте его заново.
file-cut-short = { file-place }: здесь файл обрывается. Экспортируйте или скопируйте его заново.
file-record-too-large = { file-place }: запись слишком велика — похоже, файл повреждён.
file-bad-field = { file-place }: поле { $value } отсутствует или записано не так, как в DiscordChatExporter.
file-bad-date = { file-place }: не могу прочитать эту дату — возможно, я не знаю её языка или календаря. Экспортируйте канал заново в JSON.
file-rounded-id = { file-place }: редактор таблиц округлил ID участника ({ $value }). Импортируйте исходный файл экспорта.
file-not-unicode = { file-place }: имя искажено. Сохраните файл как CSV UTF-8.
file-ambiguous-dates = { file-place }: непонятно, где в { $value } месяц. Экспортируйте канал заново в JSON или пишите даты в виде `2027-01-31`.
file-mixed-dates = { file-place }: в { $value } день и месяц идут не в том порядке, что в датах выше. Пишите даты в виде `2027-01-31`.
export-done = Вот все результаты этого сервера.
export-done-direct = Вот все результаты из этой беседы.
export-too-large = Файл с результатами слишком велик для Discord. Попросите владельца бота выполнить `wordle-bot export --server { $server }`
link-done =
    Имя { $name } привязано к { $member }: { $results ->
        [one] { $results } результат
        [few] { $results } результата
        [many] { $results } результатов
       *[other] { $results } результатов
    }.
link-undone = Имя { $name } отвязано, и его результаты снова ждут привязки.
link-undone-matched = Имя { $name } отвязано. Его результаты получает { $member } — единственный участник с таким именем.
track-reading =
    Читаю { $channel }: пока { $messages ->
        [one] { $messages } сообщение
        [few] { $messages } сообщения
        [many] { $messages } сообщений
       *[other] { $messages } сообщений
    }. Чтение продолжится, даже если вы уйдёте или меня перезапустят.
track-done = Канал { $channel } прочитан, теперь я записываю оттуда новые результаты.
track-off = Я больше не читаю { $channel }. Записанное останется.
track-gone = Discord не нашёл такого канала, поэтому отслеживать его я не могу.
track-needs-server = Я могу отслеживать только каналы сервера Discord, куда меня добавили. Здесь используйте `/wordle record`.
track-needs-content =
    Чтобы читать канал, мне нужен доступ **Message Content**. Владелец бота может включить его на странице Bot портала разработчиков Discord и перезапустить меня.
    А пока `/wordle-admin import` прочитает экспорт канала, `/wordle record` примет вставленные результаты, а **Приложения → Record result** — любое отдельное сообщение.
typing-on = Пока в { $channel } идёт игра, сообщение из одного слова нужной длины считается попыткой, если слово есть в словаре. Отклонённые слова я отмечаю так: ⏳ (слишком рано), 🔁 (уже было) или 🚫.
typing-off = Сообщения в { $channel } больше не считаются попытками.
typing-needs-content = Чтобы видеть слова в чате, мне нужен доступ **Message Content**. Владелец бота может включить его на странице Bot портала разработчиков Discord и перезапустить меня.
typing-needs-gateway = Для попыток в чате нужен шлюз Discord (gateway), а я получаю команды по HTTP. Используйте кнопку «Угадать».
permission-send-messages = Отправлять сообщения
permission-add-reactions = Добавлять реакции
permission-view-channel = Просмотр канала
permission-read-history = Читать историю сообщений
permission-connect = Подключаться
permission-send-in-threads = Отправлять сообщения в ветках

## The recap and reminders

recap-title = Итоги дня в Wordle
recap-solo-word = В соло было загадано слово { $word }.
recap-solo-held = Слово соло ещё отгадывают в других часовых поясах. Оно появится здесь { $when }.
recap-usual =
    { $verdict ->
        [harder] труднее обычного ({ $usual })
        [easier] легче обычного ({ $usual })
       *[ordinary] обычно { $usual }
    }
recap-streak = Серия сервера: { records-days }
recap-streak-direct = Серия в этой беседе: { records-days }
recap-in-app = Пока без результата из приложения Wordle: { $members }
recap-week = На этой неделе: { $places }
recap-changed = ✏️ Вставленный результат заменён на лучший: { $members }
recap-year = 🎆 Ваши итоги { $year } года в Wordle готовы. Нажмите **{ button-year }**.
news-server-streak = 🎉 **{ records-days } подряд** на этом сервере!
news-server-streak-direct = 🎉 **{ records-days } подряд** в этой беседе!
news-anniversary =
    { $years ->
        [1] 🎂 Здесь играют в Wordle уже **целый год**!
        [one] 🎂 Здесь играют в Wordle уже **{ $years } год**!
        [few] 🎂 Здесь играют в Wordle уже **{ $years } года**!
       *[other] 🎂 Здесь играют в Wordle уже **{ $years } лет**!
    }
news-longest-streak = 🏅 Самая длинная серия за всё время: { $members }, уже { records-days }.
news-best-week = 🏅 Лучшая неделя за всё время: { $members }, { leaderboard-points }.
news-best-month = 🏅 Лучший месяц за всё время: { $members }, { leaderboard-points }.
news-hardest-day = 🧗 Такого трудного дня здесь ещё не было.
news-easiest-day = 🍰 Такого лёгкого дня здесь ещё не было.
news-badge = Редкий значок у { $members }: { $badge } · { $about }
news-leader =
    { $span ->
       *[month] 📈 Смена лидера в этом месяце: { $members }
        [all] 📈 Смена лидера в рейтинге за всё время: { $members }
    }
news-first-two = ⚡ Первая победа со второй попытки: { $members }!
yesterday-nobody = Вчера никто не играл.
today-in-app = В приложении Wordle: { $members }
day-changed = ✏️ изменено
recap-playing = Ещё в игре: { $members }
recap-channel-wins = Победа в игре дня в канале: { $members }
recap-channel-losses = Участие в игре дня в канале: { $members }
today-title = Кто уже сыграл
today-nobody = Пока никто не играл. Будьте первыми!
today-others = Также играли в { $games }
day-title = Результаты
recap-hard = { $member } (сложные правила)
recap-more-members = { $members } и ещё { NUMBER($more, useGrouping: 0) }
recap-channel-won = Слово этого канала — **{ $word }**: отгадано с { $guesses }-й попытки.
recap-channel-lost = Слово этого канала — **{ $word }**: не отгадано.
recap-game =
    { $players ->
        [one] **{ $game }**: { $players } игрок
        [few] **{ $game }**: { $players } игрока
        [many] **{ $game }**: { $players } игроков
       *[other] **{ $game }**: { $players } игроков
    }
recap-game-best = { recap-game }, лучше всех — { $members } ({ $score })
crown-week =
    { $champions ->
        [1] 👑 **Чемпион недели** (по { short-date }): { $members }, { leaderboard-points }.
       *[other] 👑 **Чемпионы недели** (по { short-date }): { $members }, { leaderboard-points }.
    }
crown-month =
    { $champions ->
        [1] 🏆 **Чемпион за { DATETIME($date, month: "long") }**: { $members }, { leaderboard-points }.
       *[other] 🏆 **Чемпионы за { DATETIME($date, month: "long") }**: { $members }, { leaderboard-points }.
    }
crown-none = Результаты, которые принесли эту корону, отозваны.
reminder = Ваша серия в Wordle прервётся { $when }, если вы сегодня не победите.
reminder-stop = Отключить напоминания: `/wordle preferences reminder:False`

## Seasons. $season is a season's name, and $team a team's. Any of them may have any gender or number.

season-title = Сезон
season-starts = начнётся { $date }
season-day = день { $day } из { $days }
season-final = итоговая таблица
season-repeats = повторяется
season-today = сегодня { $score }
season-teams = Команды, по среднему счёту участников
season-leading-team = лучшая команда: { $team }
season-scoring = Лидирует тот, у кого сумма меньше. Когда день закончится, за победу прибавляется её результат, за поражение — { $loss }, за пропуск дня — { $missed }.
season-counts-wordles = За день идёт в зачёт лучший результат из соло и NYT Wordle. Игра канала не учитывается.
season-empty = Пока никто не играл. Участвуют все, кто сыграет.
season-unplayed = Никто не играл.
season-own = { $member }, вы на { NUMBER($rank, useGrouping: 0) }-м месте из { NUMBER($players, useGrouping: 0) }. Последние дни: { $card }
season-own-none = { $member }, вы попадёте в таблицу, как только сыграете.
season-none = Сезона пока нет. Счёт в нём как в гольфе: попытки за все дни складываются, и побеждает тот, у кого их меньше. Администратор может открыть сезон через `/wordle-admin season`
season-joined = Вы в команде { $team }. После первого результата сменить её нельзя.
season-opened = Сезон открыт: { $season }. Участвуют все, кто сыграет.
season-changed = Теперь так: { $season }
season-ended = Сезон завершён, в зачёте только прошедшие дни: { $season }
season-removed = Сезон удалён: { $season }. Все результаты сохранены.
season-team-names = Команды: { $teams }. Вступить можно под таблицей в `/wordle season`
season-how-to-change = Вызовите эту команду снова, чтобы изменить сезон, или с `end:True`, чтобы завершить его.
season-posted-in = Если кто-то сыграет, итоговая таблица появится в { $channel }, { $when }.

## Games that start themselves. The parts of a schedule's description are joined by dots.

schedule-in = Расписание в { $channel }
schedule-daily = игра дня в { NUMBER($hour, minimumIntegerDigits: 2) }:00
schedule-rounds =
    { $hours ->
        [1] раунд каждый час
        [one] раунд каждый { $hours } час
        [few] раунд каждые { $hours } часа
        [many] раунд каждые { $hours } часов
       *[other] раунд каждые { $hours } часа
    }
schedule-pings = с упоминанием { $role }
schedule-threads = ветка на каждый день
schedule-next = следующая игра { $when }
schedule-silent =
    на паузе после { $games ->
        [one] { $games } игры
       *[other] { $games } игр
    } без попыток, пока кто-нибудь не начнёт там игру
schedule-ended = Расписание в { $channel } отключено. Начатая там игра продолжается.
schedule-none = Расписания нет ни в одном канале. Укажите `hour` для игры дня, `every` для раундов или оба параметра.
schedule-day-opens = 🟩 **Wordle** · { short-date }
# A thread's name.
schedule-thread = Wordle · { short-date }
schedule-last-call = Если попыток не будет, я перестану запускать здесь игры, пока кто-нибудь не начнёт свою.
schedule-cannot-ping = Вам нельзя упоминать эту роль, поэтому и я не могу делать это за вас. Выберите ту, которую могут упоминать все.
schedule-bot-cannot-ping = Если я упомяну эту роль, уведомление никому не придёт. Разрешите всем упоминать её или выдайте мне право упоминать все роли.
schedule-paused = Приостановлено, так как Discord отклонил моё сообщение в { $channel }. Когда я смогу там писать, введите `/wordle-admin schedule` для этого канала.
schedule-no-thread = Последнюю ветку в { $channel } использовать не удалось, поэтому игры того дня идут в самом канале. Мне нужны там права «Создавать публичные ветки» и «Отправлять сообщения в ветках».

## Settings. Each has a message named after it, which gets its value under the same name.

settings-title = Настройки
setting-timezone = Часовой пояс: `{ $timezone }`
setting-timezone-changing = Часовой пояс: `{ $timezone }`, сменится на `{ $next }` в полночь ({ $when })
setting-language = Язык: { $language }
setting-dictionary =
    { $dictionary ->
        [true] Словарь: включён
        [false] Словарь: выключен
       *[null] Словарь: выключен, если не включить его в начале игры
    }
setting-style = Стиль: { style-name }
setting-cooldown =
    { $cooldown ->
        [0] Пауза: нет
        [one] Пауза: { $cooldown } секунда
        [few] Пауза: { $cooldown } секунды
        [many] Пауза: { $cooldown } секунд
       *[other] Пауза: { $cooldown } секунды
    }
setting-turns =
    { $turns ->
        [0] Попытки: без лимита
       *[other] Попытки: { $turns } на участника в игре дня
    }
setting-rules =
    { $rules ->
       *[null] Правила: выбирает тот, кто начинает игру дня
        [standard] Правила: обычные
        [hard] Правила: сложные
        [simple] Правила: простые
        [hidden-word] Правила: скрытое слово
    }
setting-filter =
    { $filter ->
        [true] Фильтр: включён
       *[false] Фильтр: выключен, но оскорбления не принимаются никогда
    }
setting-freezes =
    { $freezes ->
        [0] Заморозки: нет
       *[other] Заморозки: до { $freezes }
    }
setting-ranked =
    { $ranked ->
       *[both] Рейтинг: лучшее за день из соло и NYT Wordle
        [solo] Рейтинг: Wordle соло
        [nyt] Рейтинг: NYT Wordle
    }
setting-tidy =
    { $tidy ->
        [true] Уборка: включена, остаётся только последнее поле игры
       *[false] Уборка: выключена, остаются все поля
    }
setting-names =
    { $names ->
        [true] Имена: отображаемые имена
       *[false] Имена: упоминания
    }
recap-live = Живая карточка: включена
recap-off = Итоги дня: выключены
recap-on =
    { $hour ->
        [0] Итоги дня: в { $channel } в 01:00, когда истечёт час на доигрывание
       *[other] Итоги дня: в { $channel } в { NUMBER($hour, minimumIntegerDigits: 2) }:00
    }
recap-paused =
    { $reason ->
        [channel-gone] Итоги дня: приостановлены в { $channel }, так как канал удалён. Выберите другой через `/wordle-admin recap`
        [no-permission] Итоги дня: приостановлены в { $channel }, так как я не могу там писать. Выдайте мне права «Просмотр канала» и «Отправлять сообщения» (в ветке — «Отправлять сообщения в ветках») и введите `/wordle-admin recap`
        [not-text] Итоги дня: приостановлены в { $channel }, так как там, как на форуме, нельзя писать обычные сообщения. Выберите другой канал через `/wordle-admin recap`
        [verification] Итоги дня: приостановлены в { $channel }, так как уровень проверки сервера не даёт мне писать. Понизьте его или выдайте мне роль и введите `/wordle-admin recap`
        [dms-closed] Итоги дня: приостановлены в { $channel }, так как Discord не даёт мне вам писать. Разрешите личные сообщения с нашего общего сервера и введите `/wordle-admin recap`
       *[refused] Итоги дня: приостановлены в { $channel }, так как Discord отклонил сообщение: возможно, из-за Автомода или заблокированной ветки. Исправьте это и введите `/wordle-admin recap`
    }
recap-role = Роль чемпиона: { $role }
settings-tracked = Отслеживаемые каналы: { $channels }
settings-typing = Попытки в чате: { $channels }

## What is switched on and not working. A cause follows its feature's name, or stands alone as a command's reply.

problems-title = Что не работает
problem =
    { $feature ->
       *[recap] Итоги дня: { $cause }
        [schedule] Расписание: { $cause }
        [card] Живая карточка: { $cause }
        [tracking] Отслеживание: { $cause }
        [typing] Попытки в чате: { $cause }
        [role] Роль чемпиона: { $cause }
    }
cannot-post = Я пока не могу писать в { $channel }. Выдайте мне там права: { $permissions }.
cannot-read = Чтобы читать { $channel }, мне нужны там права: { $permissions }. Выдайте их и введите `/wordle-admin track`
cannot-react = Чтобы отмечать сообщения в { $channel } реакцией, мне нужны там права: { $permissions }.
channel-hidden = Я не вижу { $channel }. Если это приватная ветка, упомяните меня в ней, чтобы добавить. Если нет, выдайте мне там право «Просмотр канала».
channel-locked = Ветка { $channel } заблокирована. Разблокируйте её или выдайте мне право «Управлять ветками».
channel-gone = Канал { $channel } удалён, поэтому эта функция там выключена.
channel-unknown = Discord не ответил, поэтому проверить { $channel } не удалось. Попробуйте через минуту.
recap-still-blocked = Приостановлены. { $cause } Затем введите `/wordle-admin recap`
recap-channel-gone = Их канал удалён. Выберите другой через `/wordle-admin recap channel:`
card-waits = Появится, когда заработают итоги дня.
card-dropped = Сегодняшнюю удалили, или её отклонил Discord. `/wordle-admin recap` опубликует её заново.
content-lost = Discord не даёт мне доступ **Message Content**, поэтому я не могу читать каналы. Владелец бота может получить его на странице Bot портала разработчиков Discord и перезапустить меня. Тогда я прочитаю всё, что написали за это время.
role-gone = Роль удалена. Выберите другую (или @everyone, если она не нужна) через `/wordle-admin recap role:`
role-unsafe = Эта роль даёт больше, чем нужно для обычного участия, поэтому выдавать её я не буду. Уберите у неё права { $permissions } или выберите другую.
role-managed = Эта роль принадлежит приложению или интеграции, поэтому выдать её никто не может. Выберите другую.
role-too-high = Эта роль не ниже моей, поэтому Discord не даёт мне её выдавать. Откройте «Настройки сервера» → «Роли» и перетащите мою роль выше неё.
role-no-permission = Чтобы передавать эту роль, мне нужно право «Управлять ролями».
role-not-passed = Не удалось передать её при последнем награждении. `/wordle-admin recap` попробует снова.
role-needs-manage-roles = Чтобы выбрать роль чемпиона, нужно право «Управлять ролями».

## Setting up and moderating. A menu's placeholder has at most 150 characters, and each of its choices 100.

welcome = Привет! Теперь на этом сервере можно каждый день играть в Wordle: в одиночку или вместе, с сериями, гонками и рейтингами. Играть можно прямо сейчас: `/wordle play`. Администратор настроит меня за минуту, а ещё я умею читать результаты, которые вы уже публикуете.
setup-pointer = Впервые здесь? `/wordle-admin setup` займёт минуту: часовой пояс, картинки, итоги дня и результаты, которые участники уже публикуют.
setup-step = Шаг { $step } из { $steps }
setup-title-zone = Когда у вас заканчивается день?
setup-title-look = Как будут выглядеть поля?
setup-title-recap = Итоги дня
setup-title-events = Сезоны и расписания
setup-events-season = В **сезоне** счёт как в гольфе: попытки за все дни складываются, и побеждает тот, у кого их меньше. Сезон начнётся завтра и будет повторяться.
setup-events-schedule = **Расписание** запускает игры в этом канале и встаёт на паузу, если в них никто не играет.
setup-events-more = Названия, команды и завершение — в `/wordle-admin season`. Упоминания и ветки — в `/wordle-admin schedule`. Турнир может устроить каждый.
setup-season = Открыть сезон
setup-season-days =
    { $days ->
        [one] Сезоны по { $days } дню
        [few] Сезоны по { $days } дня
        [many] Сезоны по { $days } дней
       *[other] Сезоны по { $days } дней
    }
setup-daily = Время начала игры дня
setup-no-daily = без игры дня
setup-rounds = Запускать раунды
setup-no-rounds = без раундов
setup-title-history = Перенесите свою историю
setup-intro = Кнопка **Рекомендуемые настройки** включает картинки, проверку по словарю, фильтр, заморозки, лимит в три попытки на участника и итоги дня с живой карточкой в этом канале. Затем откроется последний шаг.
setup-intro-keeps = То, что вы уже выбрали, сохранится.
setup-zone-default = Сейчас действует пояс по умолчанию, заданный владельцем бота: новое слово появляется в { $time } по вашему времени. Выберите ниже пояс своего сервера.
setup-zone-chosen = Новое слово появляется в { $time } по вашему времени.
setup-zone-unset = ⚠️ Пока действует часовой пояс по умолчанию, заданный владельцем бота: { $zone }. Новое слово появляется в { $time } по вашему времени.
setup-look = Это стиль общих полей. Для личных каждый может выбрать свой.
setup-look-note =
    { $style ->
        [letters] Плитки с буквами устанавливаются в фоне. Пока готовы не все, на полях будут обычные плитки.
       *[other] Нажмите «Предпросмотр», чтобы увидеть картинку.
    }
setup-look-extras = Во втором меню есть и другие параметры: только слова из словаря, фильтр мата, заморозки серии и лимит попыток.
setup-preview = Поле будет выглядеть так:
setup-recap-reminders = Без итогов дня участники не получат и напоминаний о серии: они приходят в тот же канал.
setup-recap-about = Я могу каждое утро объявлять вчерашних победителей и награждать чемпиона каждой недели. А живая карточка показывает, кто уже сыграл сегодня: это одно сообщение, которое я обновляю.
setup-hour = Время итогов дня
setup-channel = Перенести в другой канал
setup-history = Если участники уже публикуют результаты Wordle или играют в официальном приложении Wordle, их серии и рейтинг можно начать не с нуля.
setup-history-read = Я прочитаю канал с первого сообщения, сохраню только результаты и дальше буду записывать новые.
setup-read-other = Или прочитать другой канал
setup-other-ways = **Другие способы:** `/wordle-admin import` прочитает экспорт канала из DiscordChatExporter, а участники могут сами вставить результаты через `/wordle record`
found-title = Всё готово
found-nothing = Результатов пока нет. История начнётся с первой игры.
found-results =
    { $results ->
        [one] 📚 { $results } результат
        [few] 📚 { $results } результата
        [many] 📚 { $results } результатов
       *[other] 📚 { $results } результатов
    } от { $players ->
        [one] { $players } игрока
       *[other] { $players } игроков
    }, начиная с { DATETIME($date, day: "numeric", month: "long", year: "numeric") }
found-streak =
    🔥 Самая длинная серия сервера: { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дней
    }
found-leaders = 🏆 Лидеры за всё время:
found-waiting =
    { $names ->
        [1] **Для { $names } имени пока не нашлось участника.** Укажите, кто это:
        [one] **Для { $names } имени пока не нашлось участников.** Укажите, кто есть кто:
       *[other] **Для { $names } имён пока не нашлось участников.** Укажите, кто есть кто:
    }
found-name =
    { $name }: { $results ->
        [one] { $results } результат
        [few] { $results } результата
        [many] { $results } результатов
       *[other] { $results } результатов
    }
found-pick = { $name } — это кто?
found-no-apps = Это приложение. Выберите участника.
found-more = Все параметры есть в `/wordle-admin settings`. А `/wordle-admin typing` позволит угадывать, просто отправляя слово в чат.
found-post = Теперь здесь можно играть в Wordle
found-invitation = Нажмите «Играть» или введите `/wordle play`, чтобы отгадать сегодняшнее слово.
setup-zone = Часовой пояс
setup-recap = Итоги дня
setup-extras = Другие параметры
setup-recap-off = Без итогов дня
setup-recap-daily = Итоги дня
setup-recap-live = Итоги дня и живая карточка
setup-extra-dictionary = Только слова из словаря
setup-extra-filter = Фильтр мата
setup-extra-freezes = Заморозки серии
setup-extra-turns = Лимит попыток на участника в игре дня
setup-extra-tidy = Оставлять только последнее поле игры
setup-extra-names = Имена вместо упоминаний
member-barred = { $member } больше не может здесь играть и записывать результаты. История сохранится.
member-unbarred = { $member } снова может здесь играть.
member-remove-warning = **Удалить историю участника { $member } на этом сервере?** Это нельзя отменить, и импорт её не вернёт.
member-removed = История участника { $member } на этом сервере удалена.
void-done = Результат участника { $member } аннулирован: { $result }. В рейтингах и сериях он больше не учитывается.
void-undone = Результат участника { $member } восстановлен: { $result }.
void-unfinished = не доиграно
cancel-done = Игра отменена модератором.
cancel-race = Гонка, начатая участником { $member }, завершена модератором. Было загадано слово **{ $word }**.
cancel-tournament = Турнир, начатый участником { $member }, завершён модератором. Были загаданы слова { $words }.
cancel-daily = Игра дня отменена модератором. На серии это не влияет. Начните её заново с новым словом.
word-block = Слово { $word } здесь запрещено в ответах, попытках и намёках. Игра, в которой оно уже загадано, продолжится.
word-allow = Слово { $word } здесь разрешено независимо от словаря и фильтра.
word-reset = Для слова { $word } здесь больше нет ни запрета, ни особого разрешения.

## A member's preferences and data

preferences-title = Личные настройки
preferences-zone-server = Ваш день: как на сервере. Закончится { $when }.
preferences-zone-server-direct = Ваш день: как в этой беседе. Закончится { $when }.
preferences-zone = Ваш день: { $zone }. Закончится { $when }.
preferences-reminder-waiting = Напоминание о серии на этом сервере: включено, но заработает, только когда администратор настроит `/wordle-admin recap`
preferences-reminder-waiting-direct = Напоминание о серии в этой беседе: включено, но заработает, только когда вы настроите `/wordle-admin recap`
preferences-reminder-on = Напоминание о серии на этом сервере: включено. Я упомяну вас в { $channel } за два часа до того, как она прервётся.
preferences-reminder-on-direct = Напоминание о серии в этой беседе: включено. Я упомяну вас в { $channel } за два часа до того, как она прервётся.
preferences-tracking-off = Результаты сторонних игр: не записываются ни на одном сервере. Прежние хранятся, пока вы не введёте `/wordle data delete`
data-export = Вот всё, что я о вас храню. Слова незавершённых игр и гонок не включены.
data-export-too-large = Даже в сжатом виде ваши данные больше, чем Discord позволяет здесь отправить. Попробуйте на сервере с более высоким лимитом загрузки или обратитесь к владельцу бота.
data-delete-warning = **Удалить ваши данные Wordle на всех серверах?** Это нельзя отменить.
    Исчезнут ваши игры соло, гонки, записанные результаты, имена, серии, места в рейтингах и настройки. Попытки в общих играх останутся, но без вашего имени.
    Сохранятся только хеши, чтобы импорт не вернул ваши результаты, а известное вам слово нельзя было сыграть снова.
data-deleted = Ваши данные удалены.
not-your-button = Эта кнопка для другого участника.

## The home card and its screens. Keep lines short, since a phone shows about 30 characters beside a button.

home-title = Ваш Wordle
home-rank = { NUMBER($rank, useGrouping: 0) }-е место на этой неделе, { leaderboard-points }
home-unranked = Вас пока нет в рейтинге недели
home-not-played = не сыграно
home-playing =
    { $guesses ->
        [one] ещё { $guesses } попытка
        [few] ещё { $guesses } попытки
        [many] ещё { $guesses } попыток
       *[other] ещё { $guesses } попыток
    }
home-solo = Слово дня, в одиночку
home-channel =
    { $state ->
       *[new] Начните игру дня для всего канала
        [playing] Идёт в этом канале
        [over] На сегодня всё
    }
home-several = «Дубль» и «Каре»: игры дня на два и четыре слова
home-race = Время пошло
home-race-ends = Закончится { $when }
home-race-opens = Начнётся { $when }
home-next-game = Следующая игра здесь { $when }
home-thread = Сегодняшние игры: { $thread }
home-outside-title = Другие игры дня
home-outside = Вставьте результаты NYT Wordle, Connections и других
home-awaits-summary = Вчерашняя игра пойдёт в зачёт, когда приложение Wordle пришлёт сводку.
home-in-app = Вы играете в приложении Wordle. Результат придёт с его сводкой
tip-year = Совет: в разделе «Рекорды» есть ваши итоги года.
tip-tournament = Совет: в разделе «Гонка» можно устроить турнир длиной до девяти слов.
tip-reminder = Совет: в разделе «Настройки» можно включить напоминание, чтобы не потерять серию.
tip-duel = Совет: в разделе «Гонка» можно вызвать друга на дуэль.
tip-style = Совет: в разделе «Настройки» есть цветные плитки, картинки и стиль для чтения с экрана.
tip-coach = Совет: после игры «Разбор» покажет лучший ход для каждой попытки.
tip-challenge = Совет: в разделе «Ещё игры» можно загадать слово остальным.
tip-hard = Совет: в разделе «Настройки» можно включить сложные правила по умолчанию.
tip-zone = Совет: в разделе «Настройки» можно выбрать свой часовой пояс, и день пойдёт по нему.
games-intro = Если нужно, выберите параметры ниже и начните игру.
games-alone = Сколько угодно слов, только для вас
games-challenge = Вы загадываете, канал угадывает
games-adversarial = Для канала: я всё время меняю слово
games-round = Раунд канала
games-practice = Для канала: случайное слово, вне зачёта
games-daily = Для канала: слово дня, идёт в зачёт серии
rules-about =
    { $rules ->
       *[standard] Привычные подсказки
        [hard] В следующих попытках нужно учитывать все подсказки
        [simple] Если буква есть в слове, она отмечается, сколько бы раз вы её ни ввели
        [hidden-word] Как простые, но с подсказками вида H*++*
    }
style-about =
    { $style ->
       *[brackets] Обычный текст: [h] e _ _ [t]
        [tiles] Зелёные и жёлтые квадраты
        [contrast] Оранжевые и синие квадраты для дальтоников
        [image] Картинка с клавиатурой
        [letters] Цветные плитки с буквами и клавиатура
        [spoken] Фразы для чтения с экрана
    }
switch-reminder =
    { $on ->
        [true] Напоминание о серии: включено
       *[false] Напоминание о серии: выключено
    }
about-reminder =
    { $on ->
        [true] Упомяну вас здесь за два часа до потери серии
       *[false] Без упоминаний
    }
switch-hard =
    { $on ->
        [true] Сложные правила: включены
       *[false] Сложные правила: выключены
    }
about-hard =
    { $on ->
        [true] В соло и тренировках нужно учитывать все подсказки
       *[false] Называйте любые слова
    }
switch-tracking =
    { $on ->
        [true] Сторонние игры: записывать
       *[false] Сторонние игры: не записывать
    }
about-tracking =
    { $on ->
        [true] Ваши результаты NYT Wordle и других игр дня идут здесь в зачёт
       *[false] В зачёт идут только игры со мной
    }
ranks-period =
    { $period ->
        [today] Сегодня
       *[week] Эта неделя
        [last-week] Прошлая неделя
        [month] Этот месяц
        [last-month] Прошлый месяц
        [all] Всё время
    }
ranks-by =
    { $by ->
       *[points] По очкам
        [average] По среднему
        [skill] По мастерству
    }
menu-game = Игра
menu-period = Период
menu-by = Вид рейтинга
menu-rival = Выбрать участника для просмотра или сравнения
menu-rules = Правила
menu-length = Число букв в слове
menu-any-letters = В канале: любые буквы
menu-real-words = В канале: слова из словаря
menu-language = Язык
menu-language-server = Язык: как на сервере
menu-language-server-direct = Язык: как в этой беседе
menu-zone-server = Часовой пояс: как на сервере
menu-zone-server-direct = Часовой пояс: как в этой беседе
menu-minutes = Лимит времени: 10 минут на слово
menu-rounds = Одно слово
menu-starts = Старт сразу
menu-duel = Или вызвать участника на дуэль
menu-style = Стиль
menu-topic = Другие темы

## Help. With its title, a topic stays under 900 characters, of which each command's link takes about 25 more than it shows.

example-word = книга
example-guess = конец
topic-basics = Как играть
topic-alone = Игра в одиночку
topic-boards = Несколько полей и архив
topic-together = Игра вместе
topic-races = Гонки и дуэли
topic-rules = Правила и языки
topic-ranks = Серии, рейтинг и статистика
topic-events = Сезоны, турниры и расписания
topic-outside = NYT Wordle и другие игры дня
topic-coach = Тренер
topic-preferences = Напоминания, стили и часовой пояс
topic-data = Ваши данные
topic-admins = Администраторам: настройка
topic-moderation = Администраторам: модерация
help-example = Отгадайте слово за шесть попыток. Если загадано слово *{ $word }*, попытка *{ $guess }* даст:
help-basics = `/wordle play` — сегодняшние игры и всё остальное.
    `/wordle solo` — слово дня, в одиночку.
    `/wordle start` начинает игру канала, и каждый может назвать слово через `/wordle guess`
    Побеждайте раз в день, чтобы сохранить серию.
help-alone = `/wordle solo` — одно слово в день, общее для всего сервера. Ваши буквы видите только вы, а кнопка **Поделиться** публикует сетку без них. Лучшие сетки дня также могут попасть на картинку в итогах дня.
    `/wordle practice` даёт ещё сколько угодно слов. В зачёт серии и рейтинга они не идут.
    Если в канале нет игры, `/wordle board` снова покажет вашу личную, а `/wordle giveup` завершит её.
help-boards = `/wordle solo boards:2` и `boards:4` — «Дубль» и «Каре», игры дня на два и четыре слова со своими сериями и рейтингами. Счёт — сумма номеров попыток, с которых отгаданы слова.
    `/wordle archive` — слова за пропущенные дни. День за них не засчитывается, очки не начисляются.
help-together = `/wordle start` начинает игру дня в канале. Шесть попыток — одни на всех: нажмите **Угадать** или введите `/wordle guess`. Если администратор разрешил, слово можно просто написать в чат.
    Другие режимы — тренировка и игра с хитрецом, который всё время меняет слово.
    `/wordle challenge` позволяет загадать остальным своё слово и дать намёк.
    `/wordle board` снова покажет игру, а `/wordle giveup` завершит её.
help-races = В `/wordle race` все участники отгадывают одно слово, каждый на своём поле. Побеждает тот, у кого меньше попыток, а при равенстве — кто быстрее. Время у каждого идёт с момента входа.
    Укажите соперника, и получится дуэль. Гонка длится десять минут, а по желанию — до суток. После неё кнопка **Реванш** начнёт новую.
help-rules = - **Обычные:** повторяющаяся буква отмечается столько раз, сколько она встречается в слове.
    - **Сложные:** в следующих попытках нужно учитывать все подсказки.
    - **Простые:** если буква есть в слове, она отмечается, сколько бы раз вы её ни ввели.
    - **Скрытое слово:** как простые, но заглавная буква значит «на месте», `+` — «не на месте», а `*` — «нет в слове».
    Слова есть на десяти языках, а на английском ещё и разной длины. Выбрать можно в разделе **Ещё игры** в `/wordle play`
help-ranks = Чтобы серия росла, каждый день побеждайте в соло, в NYT Wordle или в своей первой игре дня в канале. Если на сервере есть заморозки, каждая даётся за семь дней побед и прощает один пропуск.
    `/wordle today` показывает, кто уже сыграл.
    `/wordle leaderboard` — рейтинг за любые даты по очкам, среднему или мастерству.
    `/wordle records` — рекорды сервера и ваши итоги года.
    `/wordle streaks` — серии всех участников.
    `/wordle stats` — ваши игры на графиках и значки.
    `/wordle versus` сравнивает вас с соперником.
help-events = `/wordle season` показывает сезон. Счёт как в гольфе: за победу — число попыток, за поражение — 7, за пропуск дня — 8. Участвуют все, кто сыграет.
    `/wordle race` с `rounds` — турнир длиной до девяти слов, каждый играет в своём темпе.
    В игре дня в канале и в раунде по расписанию очки даются за буквы, которые вы нашли или поставили на место раньше других. Их рейтинг — **Общие игры**.
    Администраторам: `/wordle-admin season` и `/wordle-admin schedule`
help-outside = Вставьте в `/wordle record` то, что даёт кнопка «Поделиться» в игре. Я распознаю NYT Wordle, Connections, Strands, Mini и другие игры, и у каждой свой рейтинг.
    Если результат уже опубликован, откройте меню сообщения и выберите **Приложения → Record result**.
    Если администратор включил отслеживание канала, просто отправьте результат туда, и я отмечу его ✅.
help-coach = После игры нажмите **Разбор** или введите `/wordle analyze`. Тренер оценит каждый ход отдельно от везения, выставит баллы за мастерство и удачу и покажет, как сыграл бы сам. Кнопка **Подробнее** покажет лучший ход и доказано ли, что он лучший.
    В игре соло тренер ещё и сравнит вас с сервером, а мастерством и удачей можно поделиться без букв.
    Он может разобрать и игру, сыгранную в другом месте: укажите свои попытки, а затем ответ.
help-preferences = Всё это можно выбрать в `/wordle preferences`
    - **Стиль:** текст, цветные плитки, плитки для дальтоников, плитки с буквами, картинки или фразы для чтения с экрана.
    - **Напоминание о серии:** я упомяну вас за два часа до того, как она прервётся.
    - **Сложные правила** и **язык** для ваших слов в соло и тренировках.
    - **Часовой пояс:** день заканчивается в полночь по вашему времени.
help-data = Я храню ваш ID в Discord, отображаемые имена, игры, попытки, результаты, очки, членство в командах и настройки, а текст сообщений — никогда. `/wordle preferences tracking:False` отключает запись сторонних игр.
    `/wordle data export` выдаёт копию данных. `/wordle data delete` удаляет всё, кроме анонимных меток, которые не дают импорту вернуть удалённое.
    Данные сервера стираются через { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    } после того, как меня с него удалят, а там, куда меня не добавляли, — через { $idleDays ->
        [one] { $idleDays } день
        [few] { $idleDays } дня
       *[other] { $idleDays } дней
    } после последнего использования. О проблемах сообщайте владельцу бота.
help-admins = Для этих команд нужно право «Управлять сервером».
    `/wordle-admin setup` помогает задать основные настройки.
    `/wordle-admin settings` показывает все параметры и то, что не работает.
    `/wordle-admin recap` настраивает итоги дня, живую карточку и роль чемпиона.
    `/wordle-admin typing` засчитывает слова в чате как попытки.
    `/wordle-admin track` и `/wordle-admin import` собирают результаты, а `/wordle-admin link` привязывает имена из них к участникам.
    `/wordle-admin export` выдаёт все результаты в CSV.
help-moderation = Для этих команд нужно право «Управлять сервером».
    `/wordle-admin void` аннулирует один результат. Это можно отменить.
    `/wordle-admin member` отстраняет участника или удаляет его историю на сервере.
    `/wordle-admin cancel` отменяет игру или гонку в канале.
    `/wordle-admin word` запрещает или разрешает слово.

## The terminal's chat

terminal-hints =
    Введите /wordle play, чтобы открыть главную, или /wordle start, а затем /wordle guess СЛОВО.
    :as ИМЯ меняет участника, :in ИМЯ — канал, :press НАДПИСЬ нажимает ‹кнопку›, :quit — выход.
    :say ТЕКСТ пишет сообщение, а :record применяет Record result к последнему. :locale КОД, например :locale es, задаёт язык личных ответов.
terminal-locale = Язык личных ответов: { $language }.
terminal-paste = (в конце введите строку из одной точки)
terminal-no-message = Сначала напишите сообщение через :say.
terminal-no-file = Не удалось прочитать { $path }: { $cause }
terminal-not-a-command = Это не команда. { terminal-hints }
terminal-no-button = Такой кнопки пока нет ни в одном сообщении.
terminal-long-name =
    Имя должно быть не длиннее { $limit ->
        [one] { $limit } символа
       *[other] { $limit } символов
    }.
terminal-private = (это видите только вы)
terminal-saved = Сохранено как { $path }
terminal-not-saved = Не удалось сохранить { $name }: { $cause }
