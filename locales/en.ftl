### Every text that a member sees, in Discord's Markdown. The syntax is Fluent's: https://projectfluent.org
### Text in `backticks` is typed by members, and stays as it is.

## Commands. A message describes a command, and its attributes the options, each in at most 100 characters.

command-wordle = Play Wordle
command-wordle-data = Your own data
command-wordle-admin = Run Wordle in this server
command-wordle-play = Start here: today's games, your streak, and everything else
command-wordle-start = Start this channel's game, or show the one that is running
    .mode = The daily by default. Only it counts for streaks
    .rules = Standard by default. Hard makes you use every hint
    .length = Letters in the word (not for the daily)
    .seed = The same number always gives the same practice word. Others can see it on the reply
    .dictionary = Accept only real words
    .language = The word's language. The server's by default
    .boards = Find 2 or 4 words with the same guesses, as practice
command-wordle-guess = Guess in this channel's game
    .word = Your guess
command-wordle-board = Show this channel's game just to you. If none is running, show your private one
command-wordle-giveup = Give up this channel's game and see its word. If none is running, give up your private one
command-wordle-solo = Play the server's daily word in private
    .word = Your guess. Leave it out to see your board
    .rules = Fixed at your first guess
    .language = Each has its own word. Only your first of the day counts
    .boards = 2 and 4 are dailies of their own, in which each guess goes to every board
command-wordle-archive = Play the solo word of a day that you missed, in private and just for fun
    .date = Any of the last year, as year-month-day. By default, the latest that you missed
    .word = Your guess. Leave it out to see your board
command-wordle-practice = Play as many private games as you like, just for fun
    .word = Your guess. Leave it out to see your board
    .rules = Standard by default. Hard makes you use every hint
    .length = Letters in the word
    .language = The word's language
    .boards = Find 2 or 4 words with the same guesses
command-wordle-race = Race others to the same word, each on a private board
    .opponent = Makes it a duel. Without one, anyone may join
    .rules = Standard by default. Hard makes you use every hint
    .length = Letters in the word
    .minutes = How long it lasts. 10 for each word by default
    .language = The word's language. The server's by default
    .rounds = How many words, for a tournament. 1 by default
    .starts = Minutes until it opens. At once by default
    .boards = Find 2 or 4 words with the same guesses
command-wordle-season = Show the season's table, scored as golf
command-wordle-today = See who has played what today, without any letters
command-wordle-challenge = Set a secret word for the channel to guess
command-wordle-analyze = See how well your last finished game was played
    .words = Any game's guesses, with spaces between and the answer last. Only you see the reply
    .language = The language of those words
    .rules = The rules under which those words were played
command-wordle-streaks = Show the streaks of this server and its members
    .game = One game. By default, all the Wordles together
command-wordle-versus = Compare yourself with a member on the puzzles that you both played
    .member = Your rival
command-wordle-record = Paste results of the NYT Wordle and other dailies, to put them on the board
command-wordle-stats = Show wins, guesses and recent weeks in this server
    .member = You by default
    .game = One game. By default, all of them
    .everywhere = Your own totals over every server and conversation
command-wordle-leaderboard = Rank this server's members
    .period = This week by default
    .game = One game. By default, the Wordle that this server ranks
    .by = Points by default. Average is the mean score, and skill compares members on the same puzzles
    .from = In place of a period: the first date, such as 2027-01-31
    .to = In place of a period: the last date. Today by default
command-wordle-records = Show this server's records and past champions, or a year in review
    .year = Review this year, such as 2026
    .member = Whose year to review. Yours by default
command-wordle-preferences = Show or change your own choices
    .style = Your private boards. Contrast suits colour blindness, spoken a screen reader
    .reminder = Get a ping two hours before your streak would end
    .timezone = Your time zone, for your solo word, streak and reminder in every server
    .language = The language of your solo and practice words, in every server
    .tracking = Let results that you play elsewhere be recorded, in every server
    .hard = Play your solo and practice words under hard rules
command-wordle-help = How to play, how to read the hints, and what is stored
command-wordle-data-export = Get a private copy of all that is stored about you
command-wordle-data-delete = Erase all that is stored about you, in every server
command-wordle-admin-settings = Show or change this server's settings, and see what is not working
    .timezone = The server's time zone. A change applies from the next midnight
    .language = The language of the words and of public messages
    .dictionary = Accept only real words in dailies
    .style = How public boards look
    .cooldown = Seconds between one member's guesses in a shared game
    .turns = The most guesses one member may make in a shared daily. 0 is no limit
    .rules = The rules of every channel daily
    .filter = Refuse obscenities as guesses, challenge words and clues
    .freezes = How many streak freezes a member can hold. Each covers a missed day; 7 won days earn one
    .ranked = Which Wordle is ranked by default, and crowns the champions
    .tidy = Remove a game's last board when a new one is posted
    .names = Write members' display names, for phones that show mentions as unknown users
    .reset = Put this setting back to its default
command-wordle-admin-recap = Post yesterday's results every day
    .channel = Where to post. A new recap goes in this channel
    .hour = The hour in the server's time zone. 9 by default
    .off = Turn the recap and its reminders off
    .role = A role to pass to each week's champion. Choose @everyone for none
    .live = Also keep one card a day up to date there, with who has played
command-wordle-admin-schedule = Have a channel's games start themselves
    .channel = This channel by default
    .hour = Start the daily at this hour, in the server's time zone
    .every = Start a fresh round every so many hours
    .role = A role to ping. Choose @everyone for none
    .thread = Give each day's games a thread
    .off = End the channel's schedule
command-wordle-admin-season = Open a season, scored as golf, or change the one that is on
    .days = How long it lasts. 9 by default
    .start = Its first day, as 2027-01-31. Tomorrow by default
    .name = What to call it
    .game = The server's ranked board by default
    .teams = Two to eight names, with commas between them
    .repeat = Begin the next as soon as one ends
    .end = End it now. With start, remove the season that began then
command-wordle-admin-setup = Set this server up in five short steps
command-wordle-admin-member = Bar or unbar a member, or delete their history in this server
    .member = The member. For one who has left, paste their ID
    .action = Remove asks you to confirm
command-wordle-admin-void = Strike one result. It can be undone
    .member = Whose result it is
    .date = Today by default. Or yesterday, or a date such as 2027-01-31
    .game = Solo by default
command-wordle-admin-cancel = End this channel's game without its word, so a daily can start again. With no game, end its race
command-wordle-admin-word = Block a word in this server, or allow one
    .word = The word
    .action = Block keeps it out of answers and guesses. Allow gets it past the dictionary and filter
command-wordle-admin-track = Record the results in a channel: its whole past, and all new posts
    .channel = This channel by default
    .off = Stop reading the channel. What is recorded stays
    .again = Read it again from its start, for games that I have since learnt. Nothing is doubled
command-wordle-admin-typing = Take a message that is just one word as a guess
    .channel = This channel by default
    .off = Go back to commands and buttons only
command-wordle-admin-import = Record the results in an exported channel, or in a CSV from this bot
    .file = DiscordChatExporter's JSON or CSV, or this bot's CSV
command-wordle-admin-export = Get all of this server's results as CSV
command-wordle-admin-link = Give a member the results that wait under a plain name
    .name = The name, as the official app's summary writes it
    .member = Whose results they are. Leave this out to undo a link

## The choices of options. Each is shown with its value after it, unless it is that value, or starts with it and a colon.

choice-daily = daily
choice-practice = practice
choice-adversarial = adversarial
choice-standard = standard
choice-hard = hard
choice-simple = simple: a letter that is in the word is marked every time you use it
choice-hidden-word = hidden-word: as simple, with hints written as H*++*
choice-brackets = brackets
choice-tiles = tiles
choice-contrast = contrast
choice-image = image
choice-letters = letters
choice-spoken = spoken
choice-today = today
choice-week = week
choice-last-week = last-week
choice-month = month
choice-last-month = last-month
choice-all = all
choice-points = points
choice-average = average
choice-skill = skill
choice-both = both: each day's better of solo and NYT
choice-solo = solo
choice-bar = bar
choice-unbar = unbar
choice-remove = remove
choice-block = block
choice-allow = allow
choice-reset = reset
choice-server = server

## Used throughout

short-date = { DATETIME($date, day: "numeric") } { DATETIME($date, month: "short") }
full-date = { short-date } { DATETIME($date, year: "numeric") }
# In place of a member who has deleted their data.
someone = someone
streak-figures = { NUMBER($current, useGrouping: 0) } (best { NUMBER($best, useGrouping: 0) })
game-solo = Solo
game-double = Double
game-quadruple = Quadruple
game-archive = Archive
game-channel = Channel dailies
game-race = Races
game-together = Played together
game-all-wordles = All Wordles
score =
    { $unit ->
        [guesses] { $score ->
            [one] { $score } guess
           *[other] { $score } guesses
        }
        [mistakes] { $score ->
            [one] { $score } mistake
           *[other] { $score } mistakes
        }
        [hints] { $score ->
            [one] { $score } hint
           *[other] { $score } hints
        }
        [extra] { $score ->
            [one] { $score } extra guess
           *[other] { $score } extra guesses
        }
        [points] { $score ->
            [one] { $score } point
           *[other] { $score } points
        }
       *[stars] { $score ->
            [one] { $score } star
           *[other] { $score } stars
        }
    }
score-mean =
    { $unit ->
        [guesses] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } guesses
        [mistakes] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } mistakes
        [hints] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } hints
        [extra] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } extra guesses
        [points] { NUMBER($score, maximumFractionDigits: 0) } points
       *[stars] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } stars
    }
# In a game of several words, the sum of the guesses that found each.
score-sum = score { $score }
score-lost = lost
still-counting = These figures are still being counted. Ask again in a minute.
server-streak = Server streak: { streak-figures }
server-streak-direct = Streak in this conversation: { streak-figures }
style-name =
    { $style ->
       *[brackets] brackets
        [tiles] tiles
        [contrast] contrast
        [image] image
        [letters] letters
        [spoken] spoken
    }
rules-name =
    { $rules ->
       *[standard] standard
        [hard] hard
        [simple] simple
        [hidden-word] hidden-word
    }

## Buttons, of at most 80 characters, and forms, whose titles and labels have at most 45

button-guess = Guess
button-share = Share
button-share-rating = Share skill and luck
button-play-again = Play again
button-analyze = Analyze
button-details = Details
button-practice = Practice
button-play-solo = Play solo
button-play-today = Play today's word
button-start-daily = Start the channel game
button-previous = Previous
button-next = Next
button-delete = Delete
button-undo = Undo
button-archive-next = Next missed day
button-archive-date = Choose a date
button-try-again = Try again
button-play = Play
button-everyone = Everyone
button-join = Join
button-end-race = End race
button-rematch = Rematch
button-next-word = Next word
button-join-team = Join { $team }
button-remove = Remove
button-recommended = Use recommended
button-home = Home
button-back = Back
button-resume = Resume the daily
button-channel-game = Channel game
# Beside the other dailies on the home card. It must not look like `button-records`.
button-record = Paste
button-more-games = More games
button-stats = Stats
button-ranks = Ranks
button-today = Today
button-yesterday = Yesterday
button-badges = Badges
button-records = Records
button-champions = All champions
button-seasons = All seasons
button-year = My { $year }
button-dates = Other dates
button-help = Help
button-set-up = Set up
button-challenge = Set a word
button-start =
    { $kind ->
       *[daily] Start daily
        [practice] Start round
        [adversarial] Take it on
    }
button-give-up = Give up a game
button-give-up-now = Give up
button-keep-playing = Keep playing
button-race-or-duel = Race or duel
button-race-everyone = Start a race for everyone
button-streaks = Streaks
button-scoring = How it is scored
button-versus = Compare with me
button-everywhere = All my servers
button-analyze-last = Analyze my last game
button-analyze-typed = Analyze any game
button-other-zone = Another time zone
button-export = Export my data
button-delete-data = Delete my data
button-preview = Preview
button-read-history = Read this channel's history
button-found-so-far = See what is found so far
button-finish = Finish
button-post = Post this in the channel
button-more-names = More names
button-which-game =
    { $kind ->
        [solo] My solo game
        [double] My Double
        [quadruple] My Quadruple
        [archive] My archive game
        [private-practice] My practice game
        [race] My race
       *[other] The channel's game
    }
form-record = Record results
form-record-shares = Paste what the game's Share button gave you
form-guess = Wordle
form-guess-empty = { $letters } letters, { $guesses } guesses.
form-guess-word = Your guess
form-challenge = Challenge the channel
form-challenge-word = Secret word ({ $min } to { $max } letters)
form-challenge-clue = Clue (optional)
form-analyze-words = Your guesses, then the answer
form-archive-date = A date of the last year, as year-month-day
form-dates-from = First date, such as 2027-01-31
form-dates-to = Last date (today by default)
form-zone = Time zone
form-zone-city = A large city in it, in English

## Boards

board-title =
    { $kind ->
       *[daily] Daily Wordle
        [round] Round
        [solo] Solo Wordle
        [double] { game-double }
        [quadruple] { game-quadruple }
        [archive] { game-archive }
        [practice] Practice
        [adversarial] Adversarial
        [challenge] Challenge
        [private-practice] Private practice
        [race] Your race
    }
board-author = by { $member }
board-rules = { rules-name } rules
board-dictionary = real words only
board-clue = Clue: { $clue }
board-empty = { $letters } letters, { $guesses } guesses. Press Guess, or use { $command }
board-empty-race = { $letters } letters, { $guesses } guesses. Your clock is running: press Guess.
board-several = There are { $boards } words to find, and each guess goes to every board.
board-guesses = Guesses: { $words }
board-word = Word { $word }
# $letters is a list such as: ä = ae, ß = ss
two-tiles =
    { $count ->
        [1] This letter takes two tiles: { $letters }.
       *[other] These letters take two tiles: { $letters }.
    }
board-adversary = I commit to no word, and dodge for as long as the hints allow.
board-guesses-left =
    { $guesses ->
        [one] { $guesses } guess left.
       *[other] { $guesses } guesses left.
    }
board-ruled-out = Ruled out: { $letters }
board-untried = Untried: { $letters }
board-closing = This is yesterday's word. It closes { $when }, and today's comes after it.
board-today-open = Today's word is open: { $command }
board-guessers = Guesses by { $members }
board-alt-empty = An empty Wordle board for a word of { $letters } letters.
legend-correct = right spot
legend-present = wrong spot
legend-absent = no match

## A game's end

ending-won = Congrats! You guessed it!
ending-lost = Sorry! Better luck next time!
ending-spelling = It is spelled { $word }.
ending-word = The word was { $word }.
ending-words = The words were { $words }.
# $score is a sum of guesses, as in: 9 (4+5)
ending-score = Score: { $score }. Lower is better.
boards-found = Words found: { $found } of { $boards }.
ending-points = Points: { $members }
ending-expired =
    { $kind ->
        [solo] The solo daily of { short-date } ran out of time.
        [double] The Double of { short-date } ran out of time.
        [quadruple] The Quadruple of { short-date } ran out of time.
       *[other] The daily of { short-date } ran out of time.
    }
ending-replaced =
    { $kind ->
        [private-practice] Your last practice game made way for this one.
        [practice] The practice game made way for another game.
        [adversarial] The adversarial game made way for another game.
        [challenge] The challenge made way for another game.
        [round] The last round was left unfinished.
       *[other] The game made way for another game.
    }

## Notes above and below a board

note-resumed = Back to the daily.
note-running = This game is already running.
note-running-casual = This game is already running. Finish it, or use `/wordle giveup`, to start another.
note-just-for-fun = Just for fun for { $member }: only your first channel daily of a day counts for streaks.
note-solo-for-fun = Just for fun: only your first solo game of a day counts.
note-dictionary-overruled = This server's dictionary setting applies to its dailies.
note-dictionary-overruled-direct = This conversation's dictionary setting applies to its dailies.
note-rules-overruled = This server sets the rules of its dailies.
note-rules-overruled-direct = This conversation's settings fix the rules of its dailies.
note-freezes =
    { $freezes ->
        [one] 🧊 You have { $freezes } freeze. It saves your streak if you miss a day.
       *[other] 🧊 You have { $freezes } freezes. Each saves your streak for one missed day.
    }
note-server-streak =
    { $days ->
        [one] This server's streak is at { $days } day.
       *[other] This server's streak is at { $days } days.
    }
note-server-streak-direct =
    { $days ->
        [one] This conversation's streak is at { $days } day.
       *[other] This conversation's streak is at { $days } days.
    }
note-own-streak =
    { $days ->
        [one] Your streak is at { $days } day.
       *[other] Your streak is at { $days } days.
    }
note-game-streak =
    { $days ->
        [one] Your { $game } streak is at { $days } day.
       *[other] Your { $game } streak is at { $days } days.
    }
note-archive-first = Nobody else here has played this word yet.
note-archive-others = Others here who found this word: { $wins } of { $players }.
note-archive-mean = On average it took them { $mean }.
note-archive-guess-held = Your last archive game is over, so I have not spent your guess on this one.
note-next-words = The next words open { $when }.
note-race-ends = The race ends { $when }. If you lose this board, press Join again.
note-race-word = Word { $word } of { $rounds }.
note-race-waits = The card gives the solution and the ranks when the race ends, { $when } at the latest.
note-guess-held = This is today's word, so I have not spent your guess on it.
note-next-word = The next word opens { $when }.
give-up-confirm =
    { $kind ->
        [solo] **Give up your solo word?** It counts as a loss, and you cannot play it again.
        [double] **Give up your Double?** It counts as a loss, and you cannot play it again.
        [quadruple] **Give up your Quadruple?** It counts as a loss, and you cannot play it again.
        [archive] **Give up your archive word?** You cannot play that date again.
        [race] **Give up this word of your race?** It counts as a loss.
        [private-practice] **Give up your practice game,** and see its word?
       *[other] **Give up this channel's game?** It ends for everyone, and shows its word.
    }

## The spoken style, and pictures' alt text

spoken-row = Guess { $turn }: { $word }. { $marks }
spoken-row-by = Guess { $turn } by { $member }: { $word }. { $marks }
spoken-row-counts = Guess { $turn }: { $correct } correct, { $present } elsewhere.
spoken-word-found = Word { $word }: found with guess { $turn }.
spoken-word-open = Word { $word }: not found.
spoken-none = None of its letters is in the word.
spoken-ruled-out = Ruled out: { $letters }.
spoken-untried = Untried: { $letters }.
spoken-win = Every letter is correct.
spoken-each-copy = each { $letter }
spoken-one-copy =
    { $copy ->
        [1] the first { $letter }
        [2] the second { $letter }
        [3] the third { $letter }
        [4] the fourth { $letter }
        [5] the fifth { $letter }
        [6] the sixth { $letter }
        [7] the seventh { $letter }
       *[8] the eighth { $letter }
    }
spoken-correct =
    { $count ->
        [one] { $letters } is correct.
       *[other] { $letters } are correct.
    }
spoken-present =
    { $count ->
        [one] { $letters } belongs elsewhere.
       *[other] { $letters } belong elsewhere.
    }
spoken-spare =
    { $count ->
        [one] { $letters } is one too many.
       *[other] { $letters } are too many.
    }
spoken-absent =
    { $count ->
        [one] { $letters } is not in the word.
       *[other] { $letters } are not in the word.
    }

## Shares and challenges

share-heading = { $member } played the solo Wordle of { short-date }: { $score }
share-heading-several = { $member } played the { $game } of { short-date }: { $score }
share-on-card = Your grid is on the day's card in { $channel }, without any letters.
share-done = Shared, without any letters.
share-no-permission = I lack the permission to post in this channel. If it is not there, press Share again, or copy this:
share-unconfirmed = Discord did not confirm the post. If it is not there, press Share again, or copy this:
challenge-set = Your challenge is set. The others can start guessing.
challenge-not-posted = Your challenge is set, but I could not post it here. Tell the others to use `/wordle board`
challenge-running = A challenge is already running here, so yours was not set.
challenge-needs-company = A challenge is for others to guess, so set it in a server.

## Races

race-title = Race
race-duel = Duel
race-tournament = Tournament
race-rounds =
    { $rounds ->
        [one] { $rounds } word
       *[other] { $rounds } words
    }
race-opens = It opens { $when }. Press Join then.
# A menu's choice. $wait is `race-minutes` or `race-hours`.
race-opens-in = Opens after: { $wait }
race-letters = { $letters } letters
race-boards =
    { $boards ->
        [one] { $boards } board
       *[other] { $boards } boards
    }
race-several = What counts is the guesses that it takes to find all of the words.
race-open = Started by { $member }. Anyone may join.
race-running = Fewest guesses wins, then the shortest time from joining. It ends { $when }.
race-running-rounds = The lowest sum of guesses wins, then the shortest time. A word that is lost or not played counts { $unsolved }. It ends { $when }.
race-all-finished = All who joined have finished, so { $member } can end it now.
race-needs-presses = Press Join to bring this card up to date.
race-over = The race is over. The word was **{ $word }**.
race-over-rounds = The race is over. The words were { $words }.
race-ended = 🏁 The race that { $member } started ended at { $time }.
race-on-word = { $member } is on word { $word }
race-nobody = Nobody joined.
race-never-played = { $member } never played.
race-players =
    { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
race-intro = Everyone gets the same word on a private board. Fewest guesses wins, then the shortest time. The race's card is posted in this channel.
race-intro-rounds = With several words it is a tournament, which everyone plays at their own pace.
race-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
race-hours =
    { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    }
race-unfinished = { $member } did not finish
race-playing =
    { $guesses ->
        [0] { $member } has joined
       *[other] { $member } is playing: { $guesses } of { $limit } guesses used
    }

## Refusals

refusal-wrong-length = Your guess must be { $length } letters long.
refusal-not-letters = Your guess must only contain letters of the alphabet.
refusal-other-letters = Your guess must only contain letters of the alphabet. This game's language is { $language }.
refusal-not-in-dictionary = That word is not in the dictionary.
refusal-hard-position = Hard rules: letter { $position } must be { $letter }.
refusal-hard-count =
    { $times ->
        [1] Hard rules: your guess must contain { $letter }.
       *[other] Hard rules: your guess must contain { $letter } { $times } times.
    }
refusal-slur = I won't repeat that word. Please choose another.
refusal-obscene = This server's filter keeps that word out. Please choose another.
refusal-obscene-direct = This conversation's filter keeps that word out. Please choose another.
refusal-word-blocked = That word is blocked in this server. Please choose another.
refusal-word-blocked-direct = That word is blocked in this conversation. Please choose another.
refusal-obscene-clue = The clue holds a word that this server keeps out. Please reword it.
refusal-barred = An admin has barred you from playing in this server.
refusal-out-of-turns =
    { $limit ->
        [one] You have had your guess in this daily, so the rest are for the others. Meanwhile, try `/wordle solo`
       *[other] You have had your { $limit } guesses in this daily, so the rest are for the others. Meanwhile, try `/wordle solo`
    }
refusal-which-game = You have a private game going. Where should { $word } go? A guess in the channel's game is public.
refusal-meant-private = You have a private game going. Is { $word } for that?
refusal-which-daily = Which of your dailies is { $word } for? Next time, say so with `boards`.
refusal-practice-fixed = Your practice game has other rules, or another length, language or number of boards. Leave them out to go on with it, or leave out `word` to start a new one.
refusal-solo-revealed = The word for your current date is already known here, from the recap or the archive. The next one opens { $when }.
refusal-zone-abbreviation = Abbreviations ignore daylight saving time. Did you mean { $meant }?
refusal-bad-date = Write the date as `today`, `yesterday` or `2027-01-31`.
refusal-no-season = There is no such season to end.
refusal-season-clash = The season of { $dates } is in the way: seasons cannot overlap, and only one can be on. Leave `start` out to change the one that is on, or end it with `end:True`. To remove that season for good, give `end:True` with the start { $start }.
refusal-season-start-too-far = A season must start within a year of today.
refusal-season-name-too-long = A season's name can have at most { $limit } characters.
refusal-team-name-too-long = A team's name can have at most { $limit } characters.
refusal-bad-teams = Give two to eight different names, with commas between them: `Owls, Foxes`. For no teams, give `none`.
refusal-rude-name = That name has a word that I do not show here.
refusal-team-gone = That team is not in a season that is on. See `/wordle season`
refusal-team-fixed = You have scored for your team, so you stay in it until the season ends.
refusal-season-too-short = With that many days, the season would already be over. To end it now, use `end:True`.
refusal-daily-in-thread = Today's daily of this channel is in { $thread }.
refusal-no-schedule = That channel has no schedule.
refusal-schedule-needs-time = Say when games start: `hour` for the daily, `every` for rounds, or both.
refusal-too-many-schedules = A server can have schedules in { $limit } channels. End one with `off:True` first.
refusal-nothing-to-void = That member has no result in that game on that date. Check `date` and `game`.
refusal-nothing-to-cancel = No game or race is running here, and no daily has been lost here today.
refusal-bad-word = The word must be { $min } to { $max } letters, and nothing but letters.
refusal-slur-stays = That word can be a slur, and is always refused.
refusal-too-many-words = This server has blocked or allowed { $limit } words, which is the limit. Reset one first.
refusal-too-many-words-direct = You have blocked or allowed { $limit } words, which is the limit. Reset one first.
refusal-not-in-a-server = That is for a server, and this is a direct conversation.
refusal-slur-in-clue = The clue holds a word that can be a slur, and I won't repeat it. Please reword the clue.
refusal-already-guessed = That word has already been guessed in this game. Try another.
refusal-cooling-down = This server has a cooldown, to give others a turn. You can guess again { $when }.
refusal-own-challenge = You set this challenge, so the guessing is for the others.
refusal-no-game = No game is running here. Play today's word alone, or start the channel's with `/wordle start`
refusal-daily-set-aside = The daily is set aside. `/wordle start` resumes it.
refusal-stale-board = That button belongs to a game that is over. `/wordle board` and `/wordle solo` show the latest.
refusal-daily-is-fixed = The daily takes no length or seed. Use `mode:practice` to choose them.
refusal-daily-needs-one-board = The channel's daily has one board. Use `mode:practice` for more, or play `/wordle solo boards:2`
refusal-adversary-needs-one-board = The adversary dodges with a single word, so it plays on one board.
refusal-hard-needs-one-board = Hard rules need one board, since no guess could use the hints of several words at once.
refusal-coach-needs-one-board = The coach judges only games of one board, since the best guess for one word is not the best for several.
refusal-too-few-words = The word list has fewer than { $boards } words of that length, and each board needs its own.
refusal-archive-not-yet = Somebody here can still play that date's word. It enters the archive { $when }.
refusal-archive-bad-date = Write the date as { $example }, or as `yesterday`.
refusal-archive-future = That date has not come yet.
refusal-archive-too-old = The archive goes back a year, to { full-date }.
refusal-archive-played = You have already had that date's word.
refusal-archive-done = You have had every word of the last year.
refusal-adversary-takes-no-seed = An adversarial game commits to no word, so it takes no seed.
refusal-no-words-of-length = My list has no words of length { $length }. Choose { $lengths }.
refusal-english-only = Other lengths are English only. For { $language }, my words have five letters.
refusal-coach-lacks-length = The coach has no words of that length in this language, so it cannot judge the game.
refusal-daily-over =
    Today's daily is over here. The next one opens { $when }.
    { $running ->
        [none] Until then, try `/wordle start mode:practice`
        [practice] You can join the practice game that is running: `/wordle board`
        [adversarial] You can join the adversarial game that is running: `/wordle board`
        [challenge] You can join the challenge that is running: `/wordle board`
       *[other] You can join the game that is running: `/wordle board`
    }
refusal-channel-busy =
    { $kind ->
        [daily] Someone else is playing the daily here. Join in, or use another channel.
        [practice] Someone else is playing the practice game here. Join in, or use another channel.
        [adversarial] Someone else is playing the adversarial game here. Join in, or use another channel.
        [challenge] Someone else is playing the challenge here. Join in, or use another channel.
       *[other] Someone else is playing here. Join in, or use another channel.
    }
    If nobody guesses, you can take over { $when }.
refusal-cannot-give-up =
    { $kind ->
        [daily] Giving up the daily takes the Manage Messages permission.
        [round] Giving up a scheduled round takes the Manage Messages permission.
       *[other] Only the member who started this game, or one with Manage Messages, can give it up.
    }
refusal-bad-challenge-word = The secret word must be { $min } to { $max } letters, and nothing but letters.
refusal-clue-too-long = The clue must be at most { $limit } characters.
refusal-clue-holds-word = The clue contains the secret word, which would give it away.
refusal-solo-over =
    { $kind ->
       *[solo] You have finished today's solo word.
        [double] You have finished today's Double.
        [quadruple] You have finished today's Quadruple.
    } The next one opens { $when }.
refusal-solo-spent =
    { $kind ->
       *[solo] You played today's solo word before you deleted your data.
        [double] You played today's Double before you deleted your data.
        [quadruple] You played today's Quadruple before you deleted your data.
    } The next one opens { $when }.
refusal-solo-rules-fixed = Your first guess fixed this game's rules as { rules-name }. Leave out `rules` to go on.
refusal-already-shared = You have already shared this game.
refusal-nothing-to-analyze = There is no finished game to analyze here yet. Ask again when yours is over.
refusal-race-needs-company = You need someone to race. Use this in a server or in a DM with a friend, and not against yourself or a bot.
refusal-race-gone = That race, or one of its duellists, has been deleted. Start another with `/wordle race`
refusal-race-full = This race is full: it takes { $limit } players.
refusal-race-not-open = This race opens { $when }. Press Join then.
refusal-race-spent = You played this race before you deleted your data.
refusal-race-finished = Your part in that race is over. Its card has the results.
refusal-race-sealed = The coach waits until the race is over. Ask again then.
refusal-not-your-duel = This duel is between two other members. Start your own with `/wordle race`
refusal-not-your-race = Only the member who started this race, or one with Manage Messages, can end it early.
refusal-still-racing =
    { $racers ->
        [one] { $racers } player has not finished, so the race goes on. A member with Manage Messages can end it.
       *[other] { $racers } players have not finished, so the race goes on. A member with Manage Messages can end it.
    }
refusal-nobody-manages = Admin commands are for servers. This conversation belongs to all who are in it.
refusal-needs-manage-server = This takes the Manage Server permission.
refusal-unknown-zone = That is not a time zone I know. Pick one from the list, such as `Europe/Paris`.
refusal-bad-replay = Give up to six guesses and then the answer, all of one length, such as `stain light edict`. If you won, your last guess is the answer.
refusal-replay-repeats = A word is there twice. If you won, give the answer only once, as your last guess.
refusal-unknown-name = I have no results under that name. Pick one from the list.
refusal-name-not-linked = That name is not linked to anyone. To link it, give a `member` too.
refusal-member-excluded = That member has opted out of tracking, is barred, or has had these results deleted.
refusal-not-tracked = That channel is not tracked.
refusal-coach-busy = The coach is busy with other games. Please ask again in a minute.
refusal-coach-timeout = The coach ran out of time on this game. Please ask again in a minute.
refusal-coach-failed = The coach stopped in the middle of this game. Please ask again.
refusal-takes-no-options = This command takes no options.
refusal-unknown-option = This command takes only { $options }.
refusal-option-missing = This command needs { $option }.
refusal-option-not-boolean = { $option } must be true or false.
refusal-option-out-of-range = { $option } must be a whole number from { NUMBER($min, useGrouping: 0) } to { NUMBER($max, useGrouping: 0) }.
refusal-option-not-a-choice = { $option } must be { $choices }.

## When something goes wrong

apology = Sorry, something went wrong on my side. Please try again in a moment.
needs-bot = That works only in a server that has added me. A server's manager can add me with { $link }
apology-outcome-unknown = Sorry, I lost touch with my database, and can't tell whether that counted. If it was a guess, check the board before you make it again.
already-handled = I have already dealt with that. If it was a guess, check the board.
unknown-command = I don't know that command or button. `/wordle help` lists what I can do.
busy = I have too many commands right now, so I did nothing with this one. Try again in a moment.
slow-down = Please slow down: I take { $rate } commands a second from one member. That one did not count.
trial-message = My host is checking what I can do here. This message disappears in a moment.
reply-refused = Sorry, Discord refused my reply, as AutoMod or a missing permission can make it. A guess that you made still counts.
reply-rejected = Sorry, Discord would not show my reply. That is my fault, and my host's log has the cause. To guess without a form, use `/wordle guess` or `/wordle solo`
reply-plain = Discord would not show this message's buttons. The commands still work.
reply-needs-attach = I could not send the file. Give me Attach Files here, or ask again in a channel where I have it.
reply-upload-failed = Sorry, my file or picture did not get through to Discord. A guess that you made still counts. Please ask again.

## The coach

analysis-title = Analysis
# A whole game's figures, from 0 to 99.
analysis-game-skill = Skill { $skill }
analysis-game-luck = Luck { $luck }
# These three are captions under a large figure, of at most 12 characters.
analysis-picture-guesses = Guesses
analysis-picture-skill = Skill
analysis-picture-luck = Luck
# A verdict on a guess, as it looked before its hint. It has no full stop, and at most 22 characters.
story-opener =
    { $choice ->
        [best] The best opener
        [strong] A strong opener
        [fair] A fair opener
       *[weak] A weak opener
    }
story-choice =
    { $choice ->
        [forced] No choice to make
        [best] The best choice
        [strong] A strong choice
        [fair] A fair choice
       *[weak] A weak choice
    }
# Each of these five names a better word, and may follow a verdict.
story-tells-apart = { $word } would have told all { $words } possible words apart.
story-leaves-fewer = { $word } tends to leave { $percent }% fewer words.
story-might-win = It could not be the word, while { $word } could.
story-quicker = { $word } tends to finish sooner.
story-rare = It takes a rare word, such as { $word }, to do much better.
# What the hint then was, followed by `story-luck`.
story-forced = It was the only word left.
story-found = It was the word, out of { $before } possible.
story-only-one = Only { $word } fitted the hints by then.
story-nothing = The hint ruled nothing out.
story-narrowed = The hint left { $after } of { $before } words.
story-left-one = The hint left only { $word }, of { $before } words.
# The guess was one of two possible words, and $word is the other.
story-toss-lost = It was this word or { $word }.
story-luck =
    { $luck ->
        [lucky] Lucky.
        [unlucky] Unlucky.
       *[even] Average luck.
    }
# A colon and the coach's guesses follow each of these two. $guesses is how many the coach needs.
story-coach = The coach finds it in { $guesses }
story-coach-beaten = You beat the coach, who needs { $guesses }
story-first = Nobody else here has finished this word yet.
# $mean is a decimal, such as 3.5. One of the next two messages follows.
story-server =
    { $players ->
        [one] So far, { $players } player here has averaged { $mean } guesses, with a loss as 7.
       *[other] So far, { $players } players here have averaged { $mean } guesses, with a loss as 7.
    }
story-place = You are No. { NUMBER($place, useGrouping: 0) }.
story-place-tied = You are joint No. { NUMBER($place, useGrouping: 0) }.
# $mean and $usual are decimals, from a simulated player who always guesses some word that fits the hints.
story-difficulty =
    { $level ->
        [easy] An easy word:
        [hard] A hard word:
       *[ordinary] A word of average difficulty:
    } a casual player needs { $mean } guesses for it, and usually { $usual }.
story-key-skill = Skill judges each guess after the opener, before its hint is seen.
story-key-luck = Luck is the hints' doing, and 50 is average.
analysis-skill = skill { $skill }
analysis-luck = luck { $luck }
analysis-solved =
    { $before ->
        [one] { $before } word → solved
       *[other] { $before } words → solved
    }
analysis-narrowed =
    { $before ->
        [one] { $before } word → { $after }
       *[other] { $before } words → { $after }
    }
analysis-narrowed-to = { analysis-narrowed }: { $words }
analysis-basis =
    { $basis ->
        [proven] proven
       *[estimated] estimated
    }
analysis-best-move = Expected { $expected }, the best move ({ analysis-basis })
analysis-better-move = Expected { $expected }, best { $best } { $bestExpected } ({ analysis-basis })
analysis-key = Expected: the mean guesses to finish, that one included. Skill and luck run from 0 to 99. The best move may be a rare word.
verdict-no-guess = The game ended before its first guess.
verdict-summary =
    { $result ->
        [solved] Solved in
       *[unsolved] Unsolved after
    } { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }, with { $play ->
        [best] flawless play
        [best-later] flawless play after the opener
        [strong] strong play
        [strong-later] strong play after the opener
        [fair] decent play
       *[weak] weak play
    } { $luck ->
        [adversary] against an adversary
        [unneeded] and no luck needed
        [good] and good luck
        [bad] and bad luck
        [mixed] and mixed luck
       *[average] and average luck
    }
verdict = { verdict-summary }.
# For a game in which no guess after the first was a choice.
verdict-luck-only =
    { $result ->
        [solved] Solved in
       *[unsolved] Unsolved after
    } { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }, { $luck ->
        [adversary] against an adversary
        [unneeded] with no luck needed
        [good] with good luck
        [bad] with bad luck
        [mixed] with mixed luck
       *[average] with average luck
    }.
verdict-with-lesson =
    { $basis ->
        [proven] { verdict-summary }; on turn { $turn }, { $best } would have saved { $saving } guesses on average.
       *[estimated] { verdict-summary }; on turn { $turn }, { $best } would have saved about { $saving } guesses on average.
    }

## Streaks, stats and the leaderboard

streaks-unlisted =
    { $members ->
        [one] and { $members } more member
       *[other] and { $members } more members
    }
streak-freezes = 🧊 { $freezes }
# After a streak that freezes have saved: how many days of it were won in a row.
streak-unbroken = { NUMBER($unbroken, useGrouping: 0) } without a freeze
stats-heading = Stats for { $member }
stats-everywhere =
    { $places ->
        [one] Your totals across { $places } server or conversation
       *[other] Your totals across { $places } servers and conversations
    }
stats-everywhere-own = You can see only your own totals across servers. Leave out `member`.
stats-firsts = first places: { $races }
stats-streak = Streak: { streak-figures }
stats-none = **{ $title }**: none finished yet.
# $figures is such as "Skill 80 · Luck 51".
stats-form =
    { $games ->
        [one] In { $games } recent solo game: { $figures }
       *[other] In { $games } recent solo games: { $figures }
    }
stats-opener = Your favourite opener is { $word }, in { $games } of them. On average it takes { $cost } guesses more than the best opener.
stats-opener-best = Your favourite opener is { $word }, in { $games } of them. It is about as good as any.
stats-being-rated =
    { $games ->
        [one] The coach is rating { $games } game for skill and luck. Look again in a moment.
       *[other] The coach is rating { $games } games for skill and luck. Look again in a moment.
    }
stats-played = { NUMBER($games, useGrouping: 0) } played
stats-won = { $percent }% won
stats-mean = mean { $mean }
# Unlike the mean on a leaderboard, this leaves losses out.
stats-mean-win = mean win { $mean }
stats-spoken-wins = Won { $list }.
stats-best = best { $score }
# One item of the list above.
stats-spoken-win =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    } in { $score }
stats-spoken-calendar = Won { $won } of the last { $days } days.
stats-calendar = **Recent weeks**, Monday to Sunday
stats-calendar-key = ✅ won · ❌ lost · 💔 broke a streak
stats-calendar-key-frozen = 🧊 saved by a freeze
stats-frozen = A freeze saved { $dates }.
stats-picture-wordle = Wordle
# These three are captions under a large figure, of at most 12 characters.
stats-picture-streak = Streak
stats-picture-won = Won
stats-picture-played = Played
stats-picture-percent = { $percent }%
stats-picture-best = best streak { $best }
stats-picture-scores = Scores
stats-picture-trend =
    { $games ->
        [one] Last game
       *[other] Last { $games } games
    }
stats-picture-calendar = Recent weeks, Monday to Sunday
stats-picture-day =
    { $result ->
        [won] won
        [lost] lost
        [frozen] frozen
       *[broke-streak] broke a streak
    }
stats-spoken-trend = The latest games, oldest first: { $scores }.
stats-breaks = A streak broke on { $dates }.
leaderboard-title = Leaderboard
leaderboard-period =
    { $period ->
        [today] today
       *[week] this week
        [last-week] last week
        [month] this month
        [last-month] last month
        [all] all time
    }
leaderboard-until = until { $to }
leaderboard-page = page { $page } of { $pages }
leaderboard-points =
    { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }
leaderboard-channel-wins =
    { $wins ->
        [one] { $wins } channel win
       *[other] { $wins } channel wins
    }
leaderboard-own = { $member }, your rank is { NUMBER($rank, useGrouping: 0) } of { NUMBER($total, useGrouping: 0) }, with { leaderboard-points }.
leaderboard-own-skill = { $member }, your rank is { NUMBER($rank, useGrouping: 0) } of { NUMBER($total, useGrouping: 0) }, with a skill of { $skill }.
leaderboard-own-average = { $member }, your rank is { NUMBER($rank, useGrouping: 0) } of { NUMBER($total, useGrouping: 0) }, with a mean of { $mean }.
leaderboard-unranked = { $member }, you have no rank yet. Play `/wordle solo`
leaderboard-unranked-several = { $member }, you have no rank yet. Play { $command }
leaderboard-unranked-outside = { $member }, you have no rank yet. Add your results with `/wordle record`
leaderboard-unranked-together = { $member }, you have no rank yet. Guess in a channel's daily: `/wordle start`
leaderboard-unranked-skill = { $member }, you have no rank yet. It takes a puzzle that someone else here has played too.
leaderboard-unranked-average = { $member }, you have no rank yet. It takes a fifth as many days as the keenest member has played.
leaderboard-by-skill = by skill
leaderboard-by-average = by average
leaderboard-scoring = A win scores { $most } in one guess, down to { $least } in six; a loss or a skipped day scores 0.
leaderboard-scoring-main = { leaderboard-scoring } Each day counts once, by the better of your solo and NYT Wordle.
leaderboard-scoring-other = A win scores 1, and 1 more for each member whom you beat that day.
leaderboard-scoring-together = In a channel's daily or a scheduled round, a guess earns 1 for each letter that it is first to find, and 1 for each that it is first to place. Everyone who guessed in a won game gets { $win }.
leaderboard-scoring-skill = Skill is how often you beat others on the same puzzle, out of 100. A tie counts half, and everyone starts with { $handicap } losses, so one lucky game cannot top it.
leaderboard-scoring-average = The average is your mean score over the days that you played. To be ranked, you need a fifth as many days as the keenest member.
leaderboard-scoring-loss = A loss counts as { $loss }.
versus-heading = { $member } against { $rival }
versus-record = { $wins } won · { $draws } drawn · { $losses } lost
versus-latest =
    { $games ->
        [one] Last game:
       *[other] Last { $games } games, oldest first:
    }
versus-outcome =
    { $outcome ->
       *[wins] won
        [draws] drawn
        [losses] lost
    }
versus-run =
    { $games ->
        [one] { $member } won the last game.
       *[other] { $member } has won the last { $games } games.
    }
versus-run-drawn =
    { $games ->
        [one] The last game was drawn.
       *[other] The last { $games } games were drawn.
    }
versus-none = You have not played the same puzzle yet. Try `/wordle solo`, or add results with `/wordle record`
versus-self = Choose someone other than yourself.

## Records and the year in review. A record's title stands above its holder and figure.

records-none = There are no records yet. The first win starts them.
records-streak = 🔥 Longest streak
records-week = 📅 Best week
records-month = 🗓️ Best month
records-crowns = 👑 Most crowns, for the best score of a day
records-twos = ⚡ Most wins in two or fewer
records-hardest = 🧗 Hardest day
records-easiest = 🍰 Easiest day
records-champions = 🏆 Past champions
records-seasons = ⛳ Winners of seasons
records-days =
    { $days ->
        [one] { NUMBER($days, useGrouping: 0) } day
       *[other] { NUMBER($days, useGrouping: 0) } days
    }
records-shared = shared with { $count } more
records-week-to = week to { $date }
records-in-month = { DATETIME($date, month: "long", year: "numeric") }
year-title = { $year } in Wordle
year-none = No games in that year.
year-wins = { NUMBER($wins, useGrouping: 0) } won
# These three are captions of at most 18 characters.
year-streak = Best streak
year-best-month = Best month
year-rival = Closest rival
year-calendar = Days won in each month
year-month = { DATETIME($date, month: "short") }
year-month-long = { DATETIME($date, month: "long") }
# A caption under a large figure, of at most 12 characters.
year-picture-mean = Mean
year-picture-day =
    { $day ->
        [quick] in 3 or fewer
       *[won] won
        [lost] lost
    }

## Badges. A name has at most 20 characters, and need not be translated word for word. `about` says how it is earned.

badges-count = { $earned } of { $all }
badges-next = **Next to go for**
badges-earned = **Earned**
badges-rest = Also to be had: { $badges }
badges-note = Scores count in the solo and NYT Wordle, and not in a channel's game.
badge-new = New badge: { $badge } · { $about }
badge-first-win = First win
    .about = Win any daily
badge-streak-3 = Warming up
    .about = Keep a streak for 3 days
badge-in-three = Birdie
    .about = Win a Wordle in three or fewer
badge-hard-win = The hard way
    .about = Win a Wordle under hard rules
badge-streak-7 = Full week
    .about = Keep a streak for 7 days
badge-all-wordles = Full set
    .about = Win the solo, NYT and channel Wordle on one day
badge-five-games = Explorer
    .about = Win five different dailies
badge-two-languages = Bilingual
    .about = Win word games in two languages
badge-steady = Steady hand
    .about = Win a Wordle in four or fewer, 7 days in a row
badge-hard-three = Diamond
    .about = Win a Wordle in three or fewer under hard rules
badge-hat-trick = Hat-trick
    .about = Win a Wordle in three or fewer, 3 days in a row
badge-hard-week = Mountaineer
    .about = Win a Wordle under hard rules, 7 days in a row
badge-other-week = Side quest
    .about = Win a daily other than Wordle, 7 days in a row
badge-connections = Well connected
    .about = Solve Connections without a mistake
badge-strands = Untangled
    .about = Solve Strands without a hint
badge-mini = Sprinter
    .about = Solve the Mini in under a minute
badge-streak-30 = Full moon
    .about = Keep a streak for 30 days
badge-in-two = Eagle
    .about = Win a Wordle in two or fewer
badge-last-guess = Close call
    .about = Save a Wordle on the sixth guess
badge-bounce-back = Bounce back
    .about = Win a Wordle in three or fewer on the day after a loss
badge-second-wind = Second wind
    .about = Reach a streak of 14 after one of 7 or more has ended
badge-streak-100 = Century
    .about = Keep a streak for 100 days
badge-golden-week = Golden week
    .about = Win a Wordle in three or fewer, 7 days in a row
badge-streak-365 = Round the sun
    .about = Keep a streak for 365 days
badge-in-one = Hole in one
    .about = Win a Wordle with the first guess

## Results played elsewhere

record-nothing = I found no result there. Paste all that the game's Share button gives you. I read { $games }.
record-nothing-in-message = I found no result in that message. I read shares of { $games }, and the official Wordle app's summaries.
record-recorded = Recorded: { $result }
record-changed = ✏️ Changed: { $result }. A worse result was pasted for it before, so the recap marks it.
record-known = Already recorded: { $result }
record-outranked = Kept a later or official result instead: { $result }
record-waiting = I could not match some names to members. An admin can, with `/wordle-admin link`
record-more = and { $count } more
record-skipped = Not recorded: { skip-reason }.
record-unread = Not recorded: I saw **{ $game }**, but could not read it. I read only its main daily puzzle, in its original language, and as its Share button gives it.
record-opted-out = To have your own recorded again, use `/wordle preferences tracking:True`
skip-reason =
    { $reason ->
        [archive] played in the archive
        [too-late] posted more than three days after its date began
        [not-out-yet] for a puzzle that was not out yet
        [grid-contradicts] its grid does not match its score
        [impossible] a score or a number that the game does not have
        [opted-out] the member has opted out of tracking
        [barred] the member is barred here
        [repeated] it names no puzzle, and repeats a result that I have
        [voided] an admin has voided it
        [deleted] the member's data has been deleted since
        [unnamed] the export does not say who played it
        [own-game] one of this bot's own games
        [unknown-game] a game that I do not know
        [no-player] no member and no name
        [bad-date] a date that I cannot read, or from before the game began
       *[bad-score] a score that I cannot read, or that the game does not have
    }
tally = Recorded: { $recorded }. Already known: { $known }. Skipped: { $skipped }.
tally-total = Recorded: { $total } in all, from every channel, file and paste. New in this reading: { $recorded }. Skipped: { $skipped }.
tally-skipped = { $count } skipped: { skip-reason }
tally-skipped-from-line = { tally-skipped } (first on line { NUMBER($line, useGrouping: 0) })
tally-waiting = These names match no member yet: { $names }. Link them with `/wordle-admin link`
tally-more-names = { $count } more
import-reading = Reading the file: { $percent }%
import-done = The file is imported.
import-stopped = What came before that is recorded, and importing it again does no harm.
import-foreign = I fetch files only from Discord. Attach the file to the command.
import-unreachable = I could not fetch the whole file. Please send it again.
file-empty = The file is empty.
file-too-large = The file is over { $gigabytes } GiB. Export the channel in parts.
file-wrong-format =
    { $found ->
        [html] That is a web page. Export the channel again as JSON.
        [text] That is a plain text export. Export the channel again as JSON.
        [spreadsheet] That is a spreadsheet. Save it as CSV UTF-8.
        [zip] That is a compressed archive. Unpack it, and import the files inside.
       *[other] That is neither DiscordChatExporter's JSON or CSV, nor this bot's CSV.
    }
file-place =
    { $place ->
        [line] Line { NUMBER($number, useGrouping: 0) }
       *[message] Message { $number }
    }
file-missing-column = { file-place }: the header has no column { $value }.
file-damaged = { file-place }: the file is damaged here. Export it again.
file-cut-short = { file-place }: the file is cut short here. Export or copy it again.
file-record-too-large = { file-place }: this record is too large, so the file is probably damaged.
file-bad-field = { file-place }: { $value } is missing, or is not as DiscordChatExporter writes it.
file-bad-date = { file-place }: I cannot read this date, which may be in a language or a calendar that I do not know. Export the channel again as JSON.
file-rounded-id = { file-place }: a spreadsheet has rounded the ID of { $value }. Import the file as it was exported.
file-not-unicode = { file-place }: a name is garbled. Save the file as CSV UTF-8.
file-ambiguous-dates = { file-place }: nothing shows which part of { $value } is the month. Export the channel again as JSON, or write dates as `2027-01-31`.
file-mixed-dates = { file-place }: { $value } has its day and month in another order than the dates above. Write dates as `2027-01-31`.
export-done = Here are all of this server's results.
export-done-direct = Here are all of this conversation's results.
export-too-large = The results are too large for Discord. Ask my host to run `wordle-bot export --server { $server }`
link-done =
    { $results ->
        [one] Linked { $name } to { $member }, with { $results } result.
       *[other] Linked { $name } to { $member }, with { $results } results.
    }
link-undone = { $name } is no longer linked, and its results wait again.
link-undone-matched = { $name } is no longer linked. Its results go to { $member }, the one member of that name.
track-reading =
    { $messages ->
        [one] Reading { $channel }: { $messages } message so far. This goes on if you leave, and after a restart.
       *[other] Reading { $channel }: { $messages } messages so far. This goes on if you leave, and after a restart.
    }
track-done = I have read all of { $channel }, and record new results there from now on.
track-off = I no longer read { $channel }. What is recorded stays.
track-gone = Discord does not know that channel, so I cannot track it.
track-needs-server = I can only track a channel of a Discord server that has added me. Use `/wordle record` here.
track-needs-content =
    To read a channel I need the **Message Content** intent. Whoever hosts me can switch it on, on the Bot page of Discord's developer portal, and restart me.
    Until then, `/wordle-admin import` reads an exported channel, `/wordle record` takes pasted results, and **Apps → Record result** reads any one message.
typing-on = While a game runs in { $channel }, a message that is just one dictionary word of the right length is a guess. One that is refused gets ⏳ (too soon), 🔁 (already guessed) or 🚫.
typing-off = Words typed in { $channel } are only chat again.
typing-needs-content = To see typed words I need the **Message Content** intent. Whoever hosts me can switch it on, on the Bot page of Discord's developer portal, and restart me.
typing-needs-gateway = Typed guesses need Discord's gateway, and my host takes commands over HTTP instead. Use the Guess button.
permission-send-messages = Send Messages
permission-add-reactions = Add Reactions
permission-view-channel = View Channel
permission-read-history = Read Message History
permission-connect = Connect
permission-send-in-threads = Send Messages in Threads

## The recap and reminders

recap-title = Wordle recap
recap-solo-word = The solo word was { $word }.
recap-solo-held = The solo word is still being played in other time zones. It appears here { $when }.
recap-usual =
    { $verdict ->
        [harder] harder than the usual { $usual }
        [easier] easier than the usual { $usual }
       *[ordinary] usually { $usual }
    }
recap-streak = Server streak: { records-days }
recap-streak-direct = Streak in this conversation: { records-days }
recap-in-app = No score yet from the Wordle app: { $members }
recap-week = This week: { $places }
recap-changed = ✏️ Improved on an earlier paste: { $members }
recap-year = 🎆 Your { $year } in Wordle is ready. Press **{ button-year }**.
# News of a day. $members may be one member or several, so no verb should agree with it.
news-server-streak = 🎉 **{ NUMBER($days, useGrouping: 0) } days in a row** for this server!
news-server-streak-direct = 🎉 **{ NUMBER($days, useGrouping: 0) } days in a row** in this conversation!
news-anniversary =
    { $years ->
        [one] 🎂 That makes **a whole year** of Wordle here!
       *[other] 🎂 That makes **{ $years } years** of Wordle here!
    }
news-longest-streak = 🏅 The longest streak ever here: { $members }, { records-days } and counting.
news-best-week = 🏅 The best week ever here: { $members }, with { leaderboard-points }.
news-best-month = 🏅 The best month ever here: { $members }, with { leaderboard-points }.
news-hardest-day = 🧗 That was the hardest day ever here.
news-easiest-day = 🍰 That was the easiest day ever here.
news-badge = A rare badge for { $members }: { $badge } · { $about }
news-leader =
    { $span ->
       *[month] 📈 A new leader this month: { $members }
        [all] 📈 A new leader of all time: { $members }
    }
news-first-two = ⚡ A first win in two for { $members }!
yesterday-nobody = Nobody played yesterday.
today-in-app = Playing in the Wordle app: { $members }
day-changed = ✏️ changed
recap-playing = Still playing: { $members }
recap-channel-wins = Won a channel daily: { $members }
recap-channel-losses = Played a channel daily: { $members }
today-title = Who has played
today-nobody = Nobody has played yet. Be the first!
today-others = Also played: { $games }
day-title = Results
recap-hard = { $member } (hard)
recap-more-members = { $members } and { NUMBER($more, useGrouping: 0) } more
recap-channel-won = This channel's word was **{ $word }**: won in { $guesses }.
recap-channel-lost = This channel's word was **{ $word }**: not found.
recap-game =
    { $players ->
        [one] **{ $game }**: { $players } player
       *[other] **{ $game }**: { $players } players
    }
recap-game-best = { recap-game }, best { $members } ({ $score })
crown-week =
    { $champions ->
        [one] 👑 **Champion of the week** to { short-date }: { $members }, with { leaderboard-points }.
       *[other] 👑 **Champions of the week** to { short-date }: { $members }, with { leaderboard-points }.
    }
crown-month =
    { $champions ->
        [one] 🏆 **Champion of { DATETIME($date, month: "long") }**: { $members }, with { leaderboard-points }.
       *[other] 🏆 **Champions of { DATETIME($date, month: "long") }**: { $members }, with { leaderboard-points }.
    }
crown-none = The results that won this crown have been withdrawn.
reminder = Your Wordle streak ends { $when } unless you win today.
reminder-stop = Stop these with `/wordle preferences reminder:False`

## Seasons. $season is a season's name, and $team a team's. Any of them may have any gender or number.

season-title = Season
season-starts = starts on { $date }
season-day = day { $day } of { $days }
season-final = final table
season-repeats = repeats
season-today = today { $score }
season-teams = Teams, by their members' mean
season-leading-team = leading team: { $team }
season-scoring = The lowest sum leads. A win counts its score, a loss { $loss } and a missed day { $missed }, once the day is over.
season-counts-wordles = Each day counts by the better of your solo and NYT Wordle. The channel's game does not count.
season-empty = Nobody has played yet. Everyone who plays is in.
season-unplayed = Nobody played.
season-own = { $member }, your rank is { NUMBER($rank, useGrouping: 0) } of { NUMBER($players, useGrouping: 0) }. Latest days: { $card }
season-own-none = { $member }, you are in as soon as you play.
season-none = There is no season yet. A season is scored as golf: each day adds your guesses, and the lowest sum wins. An admin opens one with `/wordle-admin season`
season-joined = You are in the team { $team }. Once you have scored, you cannot switch.
season-opened = Opened: { $season }. Everyone who plays is in.
season-changed = As it now stands: { $season }
season-ended = Ended, with the days that are over: { $season }
season-removed = Removed: { $season }. No result was deleted.
season-team-names = Teams: { $teams }. Members join on the table, with `/wordle season`
season-how-to-change = Run this command again to change it, or with `end:True` to end it.
season-posted-in = If anyone plays, the final table goes to { $channel }, { $when }.

## Games that start themselves. The parts of a schedule's description are joined by dots.

schedule-in = Schedule in { $channel }
schedule-daily = daily at { NUMBER($hour, minimumIntegerDigits: 2) }:00
schedule-rounds =
    { $hours ->
        [1] a round every hour
       *[other] a round every { $hours } hours
    }
schedule-pings = pings { $role }
schedule-threads = a thread a day
schedule-next = next { $when }
schedule-silent = silent after { $games } games with no guess, until a member starts one there
schedule-ended = The schedule in { $channel } is ended. A game that is running there goes on.
schedule-none = No channel has a schedule. Give `hour` for the daily, `every` for rounds, or both.
schedule-day-opens = 🟩 **Wordle** · { short-date }
# A thread's name.
schedule-thread = Wordle · { short-date }
schedule-last-call = If nobody guesses, I stop starting games here until a member starts one.
schedule-cannot-ping = You may not ping that role, so I cannot ping it for you. Choose one that anyone can mention.
schedule-bot-cannot-ping = Discord will not notify that role for me. Let anyone mention it, or give me the permission to mention all roles.
schedule-paused = It is paused, because Discord refused my post in { $channel }. Once I can post there, run `/wordle-admin schedule` for that channel.
schedule-no-thread = The latest thread in { $channel } could not be used, so that day's games are in the channel itself. I need Create Public Threads and Send Messages in Threads there.

## Settings. Each has a message named after it, which gets its value under the same name.

settings-title = Settings
setting-timezone = Time zone: `{ $timezone }`
setting-timezone-changing = Time zone: `{ $timezone }`, changing to `{ $next }` at midnight ({ $when })
setting-language = Language: { $language }
setting-dictionary =
    { $dictionary ->
        [true] Dictionary: on
        [false] Dictionary: off
       *[null] Dictionary: off, unless a game is started with it
    }
setting-style = Style: { style-name }
setting-cooldown =
    { $cooldown ->
        [0] Cooldown: none
        [one] Cooldown: { $cooldown } second
       *[other] Cooldown: { $cooldown } seconds
    }
setting-turns =
    { $turns ->
        [0] Turns: no limit
       *[other] Turns: { $turns } for each member in a daily
    }
setting-rules =
    { $rules ->
       *[null] Rules: up to whoever starts a daily
        [standard] Rules: standard
        [hard] Rules: hard
        [simple] Rules: simple
        [hidden-word] Rules: hidden-word
    }
setting-filter =
    { $filter ->
        [true] Filter: on
       *[false] Filter: off, but slurs are always refused
    }
setting-freezes =
    { $freezes ->
        [0] Freezes: none
       *[other] Freezes: up to { $freezes }
    }
setting-ranked =
    { $ranked ->
       *[both] Ranked: each day's better of the solo and NYT Wordle
        [solo] Ranked: the solo Wordle
        [nyt] Ranked: the NYT Wordle
    }
setting-tidy =
    { $tidy ->
        [true] Tidy: on, so only a game's latest board stays
       *[false] Tidy: off, so every board stays
    }
setting-names =
    { $names ->
        [true] Names: display names
       *[false] Names: mentions
    }
recap-live = Live card: on
recap-off = Recap: off
recap-on =
    { $hour ->
        [0] Recap: in { $channel } at 01:00, when the grace hour ends
       *[other] Recap: in { $channel } at { NUMBER($hour, minimumIntegerDigits: 2) }:00
    }
recap-paused =
    { $reason ->
        [channel-gone] Recap: paused in { $channel }, because its channel was deleted. Choose another with `/wordle-admin recap`
        [no-permission] Recap: paused in { $channel }, because I lack the permission to post there. Give me View Channel and Send Messages (in a thread, Send Messages in Threads), then run `/wordle-admin recap`
        [not-text] Recap: paused in { $channel }, because it takes no ordinary messages, as a forum does not. Choose another with `/wordle-admin recap`
        [verification] Recap: paused in { $channel }, because the server's verification level keeps me from posting. Give me a role or lower it, then run `/wordle-admin recap`
        [dms-closed] Recap: paused in { $channel }, because Discord does not let me message you. Allow direct messages from a server that we share, then run `/wordle-admin recap`
       *[refused] Recap: paused in { $channel }, because Discord refused the post, as AutoMod or a locked thread can. Fix that, then run `/wordle-admin recap`
    }
recap-role = Champion's role: { $role }
settings-tracked = Tracked channels: { $channels }
settings-typing = Typed guesses: { $channels }

## What is switched on and not working. A cause follows its feature's name, or stands alone as a command's reply.

problems-title = Not working
problem =
    { $feature ->
       *[recap] Recap: { $cause }
        [schedule] Schedule: { $cause }
        [card] Live card: { $cause }
        [tracking] Tracking: { $cause }
        [typing] Typed guesses: { $cause }
        [role] Champion's role: { $cause }
    }
cannot-post = I cannot post in { $channel } yet. Give me { $permissions } there.
cannot-read = To read { $channel }, I need { $permissions } there. Allow that, then run `/wordle-admin track`
cannot-react = To mark messages in { $channel } with a reaction, I need { $permissions } there.
channel-hidden = I cannot see { $channel }. If it is a private thread, mention me in it to add me. Otherwise give me View Channel there.
channel-locked = { $channel } is locked. Unlock it, or give me Manage Threads.
channel-gone = { $channel } has been deleted, so I have switched the feature off there.
channel-unknown = Discord did not answer, so I could not check { $channel }. Ask again in a minute.
recap-still-blocked = It is paused. { $cause } Then run `/wordle-admin recap`
recap-channel-gone = Its channel has been deleted. Choose another with `/wordle-admin recap channel:`
card-waits = It waits until the recap works.
card-dropped = Today's was deleted, or Discord refused it. `/wordle-admin recap` posts it again.
content-lost = Discord does not give me the **Message Content** intent, so I can read no channel. Whoever hosts me can get it on the Bot page of Discord's developer portal, and restart me. I then catch up on what was posted meanwhile.
role-gone = The role has been deleted. Choose another, or @everyone for none, with `/wordle-admin recap role:`
role-unsafe = That role allows more than taking part, so I will not hand it out. Take { $permissions } from it, or choose another.
role-managed = That role belongs to an app or an integration, so nobody can hand it out. Choose another.
role-too-high = That role is not below mine, so Discord does not let me hand it out. In Server Settings → Roles, drag my role above it.
role-no-permission = To pass the role on, I need the Manage Roles permission.
role-not-passed = I could not pass it on at the last crowning. `/wordle-admin recap` tries again.
role-needs-manage-roles = Choosing the champion's role takes the Manage Roles permission.

## Setting up and moderating. A menu's placeholder has at most 150 characters, and each of its choices 100.

welcome = Hello! I bring a daily Wordle to this server: alone or together, with streaks, races and ranks. Anyone can play right away, with `/wordle play`. An admin can set me up in a minute, and I can read the results that you already post.
setup-pointer = New here? `/wordle-admin setup` takes a minute: the time zone, pictures, a daily recap, and the results that members already post.
setup-step = Step { $step } of { $steps }
setup-title-zone = When does your day end?
setup-title-look = How should boards look?
setup-title-recap = A daily recap
setup-title-events = Seasons and schedules
setup-events-season = A **season** is scored as golf: each day adds a member's guesses, and the lowest sum wins. It begins tomorrow, and repeats.
setup-events-schedule = A **schedule** starts this channel's games, and falls silent if nobody plays them.
setup-events-more = For names, teams or an end, use `/wordle-admin season`. For a ping or threads, use `/wordle-admin schedule`. Anyone can hold a tournament.
setup-season = Open a season
setup-season-days =
    { $days ->
        [one] Seasons of { $days } day
       *[other] Seasons of { $days } days
    }
setup-daily = Start the daily at
setup-no-daily = no daily
setup-rounds = Start rounds
setup-no-rounds = no rounds
setup-title-history = Bring your history
setup-intro = **Use recommended** sets pictures, real words only, the filter, freezes, three turns each, and a recap with a live card in this channel. Then it goes to the last step.
setup-intro-keeps = What you have already chosen stays.
setup-zone-default = That is only my host's default, and it brings a new word at { $time } on your clock. Choose your server's own zone below.
setup-zone-chosen = A new word comes at { $time } on your clock.
setup-zone-unset = ⚠️ The time zone is still my host's default, { $zone }. A new word comes at { $time } on your clock.
setup-look = This is for public boards. Each member can choose their own for private ones.
setup-look-note =
    { $style ->
        [letters] The lettered tiles are installed in the background. Until they are all there, boards use plain tiles.
       *[other] Press Preview to see the picture.
    }
setup-look-extras = The second menu has more: real words only, a filter for obscenities, streak freezes and a limit on turns.
setup-preview = A board would look like this:
setup-recap-reminders = Without a recap, members get no streak reminders either, since those go to its channel.
setup-recap-about = Each morning I can post who won yesterday, and crown each week's champion. A live card also shows who has played today, in one message that I keep up to date.
setup-hour = Hour of the recap
setup-channel = Move it to another channel
setup-history = If members already post their Wordle results, or use the official Wordle app, their streaks and ranks can start from there.
setup-history-read = I read the channel from its first message, keep only the results, and record new ones from then on.
setup-read-other = Or read another channel
setup-other-ways = **Other ways in:** `/wordle-admin import` reads a channel exported with DiscordChatExporter, and members can paste their own results with `/wordle record`
found-title = You are all set
found-nothing = There are no results yet. The first game starts the history.
found-results =
    { $results ->
        [one] 📚 { $results } result
       *[other] 📚 { $results } results
    } from { $players ->
        [one] { $players } player
       *[other] { $players } players
    }, since { DATETIME($date, day: "numeric", month: "long", year: "numeric") }
found-streak =
    { $days ->
        [one] 🔥 The server's longest streak: { $days } day
       *[other] 🔥 The server's longest streak: { $days } days
    }
found-leaders = 🏆 Leaders of all time:
found-waiting =
    { $names ->
        [one] **{ $names } name matches no member yet.** Pick who it is:
       *[other] **{ $names } names match no member yet.** Pick who they are:
    }
found-name =
    { $results ->
        [one] { $name }: { $results } result
       *[other] { $name }: { $results } results
    }
found-pick = Who is { $name }?
found-no-apps = That is an app. Pick a member.
found-more = `/wordle-admin settings` has every option. `/wordle-admin typing` lets members guess by just typing a word.
found-post = Wordle is ready here
found-invitation = Press Play, or use `/wordle play`, for today's word.
setup-zone = Time zone
setup-recap = Recap
setup-extras = More options
setup-recap-off = No recap
setup-recap-daily = A daily recap
setup-recap-live = A daily recap and a live card
setup-extra-dictionary = Real words only
setup-extra-filter = Filter obscenities
setup-extra-freezes = Streak freezes
setup-extra-turns = Limit each member's turns in a daily
setup-extra-tidy = Keep only each game's latest board
setup-extra-names = Names in place of mentions
member-barred = { $member } can no longer play here, or have results recorded. Their history stays.
member-unbarred = { $member } can play here again.
member-remove-warning = **Delete the history of { $member } in this server?** This cannot be undone, and no import brings it back.
member-removed = The history of { $member } in this server is deleted.
void-done = Voided for { $member }: { $result }. Ranks and streaks no longer count it.
void-undone = Restored for { $member }: { $result }.
void-unfinished = unfinished
cancel-done = A moderator has cancelled the game.
cancel-race = A moderator has ended the race that { $member } started. The word was **{ $word }**.
cancel-tournament = A moderator has ended the tournament that { $member } started. The words were { $words }.
cancel-daily = A moderator has cancelled the daily. No streak is affected. Start it again for a new word.
word-block = { $word } is blocked here, as an answer, a guess and in clues. A game that already has it as its word goes on.
word-allow = { $word } is allowed here, whatever the dictionary and the filter say.
word-reset = { $word } is neither blocked nor allowed here any more.

## A member's preferences and data

preferences-title = Your preferences
preferences-zone-server = Your day: the server's. It ends { $when }.
preferences-zone-server-direct = Your day: this conversation's. It ends { $when }.
preferences-zone = Your day: { $zone }. It ends { $when }.
preferences-reminder-waiting = Streak reminder in this server: on, but I can only send it once an admin sets up `/wordle-admin recap`
preferences-reminder-waiting-direct = Streak reminder in this conversation: on, but I can only send it once you set up `/wordle-admin recap`
preferences-reminder-on = Streak reminder in this server: on. I will ping you in { $channel } two hours before your streak would end.
preferences-reminder-on-direct = Streak reminder in this conversation: on. I will ping you in { $channel } two hours before your streak would end.
preferences-tracking-off = Results played elsewhere: not recorded, in any server. Those from before stay until `/wordle data delete`
data-export = Here is everything that I store about you. Words of games and races that are still open are left out.
data-export-too-large = Your data is larger than Discord lets me send here, even compressed. Ask again in a server with a higher upload limit, or ask my host.
data-delete-warning = **Delete your Wordle data in every server?** This cannot be undone.
    Your solo games, races, recorded results, names, streaks, ranks and preferences go. Your guesses in shared games stay, without your name.
    Only hashes stay, so that no import brings your results back, and no word that you know can be played again.
data-deleted = Your data is deleted.
not-your-button = That button is for another member.

## The home card and its screens. Keep lines short, since a phone shows about 30 characters beside a button.

home-title = Your Wordle
home-rank = No. { NUMBER($rank, useGrouping: 0) } this week, with { leaderboard-points }
home-unranked = No rank this week yet
home-not-played = not played
home-playing =
    { $guesses ->
        [one] { $guesses } guess left
       *[other] { $guesses } guesses left
    }
home-solo = Today's word, in private
home-channel =
    { $state ->
       *[new] Start today's word for everyone here
        [playing] Running in this channel
        [over] Finished for today
    }
home-several = Double and Quadruple: dailies of two and four words
home-race = Your clock is running
home-race-ends = Ends { $when }
home-race-opens = Opens { $when }
home-next-game = Next game here { $when }
home-thread = Today's games: { $thread }
home-outside-title = Other dailies
home-outside = Paste your NYT Wordle, Connections and more
home-awaits-summary = Yesterday's game counts once the Wordle app posts its summary.
home-in-app = Playing in the Wordle app. Your score comes with its summary
tip-year = Tip: Records has your year in review.
tip-tournament = Tip: Race can hold a tournament of up to nine words.
tip-reminder = Tip: Settings can remind you before your streak ends.
tip-duel = Tip: Race lets you challenge one friend to a duel.
tip-style = Tip: Settings has colour tiles, pictures and a style for screen readers.
tip-coach = Tip: after a game, Analyze shows the best move on each turn.
tip-challenge = Tip: under More games, you can set a secret word for the others.
tip-hard = Tip: Settings can make hard rules your default.
tip-zone = Tip: Settings lets your day follow your own time zone.
games-intro = Choose any options below, then start a game.
games-alone = As many words as you like, just for you
games-challenge = You choose the word, and the channel guesses
games-adversarial = For the channel: I keep changing the word
games-round = Channel round
games-practice = For the channel: a random word, just for fun
games-daily = For the channel: today's word, which counts for streaks
rules-about =
    { $rules ->
       *[standard] The usual hints
        [hard] Every hint must be used in later guesses
        [simple] A letter that is in the word is marked every time you use it
        [hidden-word] As simple, with hints written as H*++*
    }
style-about =
    { $style ->
       *[brackets] Plain text: [h] e _ _ [t]
        [tiles] Green and yellow squares
        [contrast] Orange and blue squares, for colour blindness
        [image] A picture with a keyboard
        [letters] Coloured tiles with their letters, and a keyboard
        [spoken] Sentences, for a screen reader
    }
switch-reminder =
    { $on ->
        [true] Streak reminder: on
       *[false] Streak reminder: off
    }
about-reminder =
    { $on ->
        [true] A ping here, two hours before your streak would end
       *[false] No pings
    }
switch-hard =
    { $on ->
        [true] Hard rules: on
       *[false] Hard rules: off
    }
about-hard =
    { $on ->
        [true] In solo and practice, every hint must be used
       *[false] Guess whatever you like
    }
switch-tracking =
    { $on ->
        [true] Results played elsewhere: recorded
       *[false] Results played elsewhere: not recorded
    }
about-tracking =
    { $on ->
        [true] Your NYT Wordle and other dailies count here
       *[false] Only games played with me count
    }
ranks-period =
    { $period ->
        [today] Today
       *[week] This week
        [last-week] Last week
        [month] This month
        [last-month] Last month
        [all] All time
    }
ranks-by =
    { $by ->
       *[points] By points
        [average] By average
        [skill] By skill
    }
menu-game = Game
menu-period = Period
menu-by = Ranked by
menu-rival = See another member, or compare
menu-rules = Rules
menu-length = Letters in the word
menu-any-letters = Channel guesses: any letters
menu-real-words = Channel guesses: real words
menu-language = Language
menu-language-server = Language: the server's
menu-language-server-direct = Language: this conversation's
menu-zone-server = Time zone: the server's
menu-zone-server-direct = Time zone: this conversation's
menu-minutes = Time limit: 10 minutes a word
menu-rounds = One word
menu-starts = Opens at once
menu-duel = Or duel one member
menu-style = Style
menu-topic = More topics

## Help. With its title, a topic stays under 900 characters, of which each command's link takes about 25 more than it shows.

# Five letters each, in this language's own alphabet and without accents. The guess must earn a mark of each kind.
example-word = depth
example-guess = heart
topic-basics = How to play
topic-alone = Playing alone
topic-boards = More boards, and the archive
topic-together = Playing together
topic-races = Races and duels
topic-rules = Rules and languages
topic-ranks = Streaks, ranks and stats
topic-events = Seasons, tournaments and schedules
topic-outside = NYT Wordle and other dailies
topic-coach = The coach
topic-preferences = Reminders, styles and time zone
topic-data = Your data
topic-admins = For admins: setting up
topic-moderation = For admins: moderating
help-example = Find the hidden word in six guesses. If it is *{ $word }*, the guess *{ $guess }* gets:
help-basics = `/wordle play` has today's games and everything else.
    `/wordle solo` is today's word, in private.
    `/wordle start` opens the channel's game, and anyone can `/wordle guess`
    Win once a day to keep your streak.
help-alone = `/wordle solo` is one word a day, the same for the whole server. Only you see your letters, and **Share** posts your grid without them. The day's best grids can also appear in the recap's picture.
    `/wordle practice` gives as many more as you like. They do not count for streaks or ranks.
    With no channel game running, `/wordle board` shows your private game again, and `/wordle giveup` ends it.
help-boards = `/wordle solo boards:2` and `boards:4` are dailies of two and four words, with their own streaks and ranks. The score is the sum of the guesses that found each word.
    `/wordle archive` has the words of the days that you missed. They win no day and no points.
help-together = `/wordle start` opens the channel's daily. Everyone shares its six guesses: press **Guess**, or use `/wordle guess`. Where an admin allows it, you can just type the word.
    Its other modes are a practice round, and an adversary who keeps changing the word.
    `/wordle challenge` lets you set a secret word, with a clue, for the others.
    `/wordle board` shows the game again, and `/wordle giveup` ends it.
help-races = `/wordle race` gives everyone who joins the same word, each on a private board. Fewest guesses wins, then the shortest time from joining.
    Name an opponent to make it a duel. A race lasts ten minutes, or up to a day if you choose. Afterwards, **Rematch** starts another.
help-rules = - **Standard:** a repeated letter is marked only as often as the word has it.
    - **Hard:** every hint must be used in later guesses.
    - **Simple:** a letter that is in the word is marked every time you use it.
    - **Hidden-word:** as simple, written as a capital for the right spot, `+` for another spot and `*` for no match.
    There are words in ten languages, and English has other lengths too. Choose under **More games** in `/wordle play`
help-ranks = A streak takes one win a day: the solo word, the NYT Wordle or your first channel daily. Where the server has freezes, seven won days earn one, and it covers a missed day.
    `/wordle today` shows who has played.
    `/wordle leaderboard` ranks any dates by points, average or skill.
    `/wordle records` has the server's records, and your year in review.
    `/wordle streaks` lists everyone's streaks.
    `/wordle stats` charts your games, and leads to your badges.
    `/wordle versus` compares you with a rival.
help-events = `/wordle season` shows the season. It is scored as golf: a win counts its guesses, a loss 7 and a missed day 8. Everyone who plays is in.
    `/wordle race` with `rounds` is a tournament of up to nine words, each at your own pace.
    In a channel's daily or scheduled round, you earn points for letters that you are first to find or place. They are ranked as **Played together**.
    Admins use `/wordle-admin season` and `/wordle-admin schedule`
help-outside = Paste what a game's Share button gives you into `/wordle record`. I read the NYT Wordle, Connections, Strands, the Mini and more, and each has its own ranks.
    For a result that is already posted, open its menu and choose **Apps → Record result**.
    In a channel that an admin tracks, just post it, and I mark it ✅.
help-coach = After a game, press **Analyze** or use `/wordle analyze`. The coach judges each choice apart from its luck, gives the game a figure for both, and shows how it would have played. **Details** has the best move, and says whether that is proven.
    For the solo word it also compares you with the server, and you can share your skill and luck without any letters.
    It can judge a game from anywhere else too: give it your guesses, and then the answer.
help-preferences = Choose these in `/wordle preferences`
    - **Style:** text, colour tiles, tiles for colour blindness, lettered tiles, pictures, or sentences for a screen reader.
    - **Reminder:** a ping two hours before your streak would end.
    - **Hard rules** and **language**, for your solo and practice words.
    - **Time zone:** your day ends at your own midnight.
help-data = I store your Discord ID, display names, games, guesses, results, points, teams and preferences, and never a message's text. `/wordle preferences tracking:False` keeps results from elsewhere out.
    `/wordle data export` gives you a copy. `/wordle data delete` erases your data, except for anonymous markers that stop an import from restoring it.
    A server's data goes { $days } days after I am removed, and where I was never added, { $idleDays } days after it was last used. Report problems to whoever hosts this bot.
help-admins = These take the Manage Server permission.
    `/wordle-admin setup` goes through the main choices.
    `/wordle-admin settings` has every option, and lists what is not working.
    `/wordle-admin recap` sets the recap, the live card and the champion's role.
    `/wordle-admin typing` takes typed words as guesses.
    `/wordle-admin track` and `/wordle-admin import` bring results in, and `/wordle-admin link` matches their names to members.
    `/wordle-admin export` gives all results as CSV.
help-moderation = These take the Manage Server permission.
    `/wordle-admin void` strikes one result, and can be undone.
    `/wordle-admin member` bars a member, or deletes their history here.
    `/wordle-admin cancel` ends the channel's game or race.
    `/wordle-admin word` blocks a word, or allows one.

## The terminal's chat

terminal-hints =
    Type /wordle play for the home card, or /wordle start and then /wordle guess WORD.
    :as NAME switches member, :in NAME switches channel, :press LABEL presses a ‹button›, :quit leaves.
    :say TEXT writes a message, and :record uses Record result on the latest. :locale TAG, such as :locale es, sets the language of private replies.
terminal-locale = Private replies are now in this language: { $language }.
terminal-paste = (end with a line that holds only a full stop)
terminal-no-message = Write a message with :say first.
terminal-no-file = Cannot read { $path }: { $cause }
terminal-not-a-command = That is not a command. { terminal-hints }
terminal-no-button = No message so far has that button.
terminal-long-name = A name can be at most { $limit } characters long.
terminal-private = (only you can see this)
terminal-saved = Saved as { $path }
terminal-not-saved = Could not save { $name }: { $cause }
