### A model's translation of en.ftl, unreviewed by native speakers.

## Commands. A message describes a command, and its attributes the options, each in at most 100 characters.

command-wordle = Jouer à Wordle
command-wordle-data = Tes données
command-wordle-admin = Gérer Wordle sur ce serveur
command-wordle-play = Commence ici : les parties du jour, ta série et tout le reste
command-wordle-start = Lancer la partie du salon, ou voir celle en cours
    .mode = Par défaut, la partie du jour. Elle seule compte pour les séries
    .rules = Standard par défaut. Difficiles : chaque indication doit être suivie
    .length = Nombre de lettres (sauf pour la partie du jour)
    .seed = Un même nombre donne toujours le même mot d'entraînement. Visible dans la réponse
    .dictionary = N'accepter que de vrais mots
    .language = La langue du mot. Par défaut, celle du serveur
    .boards = Trouver 2 ou 4 mots à la fois, en entraînement
command-wordle-guess = Proposer un mot dans la partie du salon
    .word = Ton essai
command-wordle-board = Voir en privé la partie du salon, ou sinon ta partie privée
command-wordle-giveup = Abandonner la partie du salon, ou sinon ta partie privée, et voir le mot. C'est une défaite
command-wordle-solo = Jouer en privé le mot du jour du serveur
    .word = Ton essai. Laisse vide pour voir ta grille
    .rules = Fixées à ton premier essai
    .language = Chacune a son mot. Seule ta première partie du jour compte
    .boards = 2 et 4 sont des parties du jour distinctes, où chaque essai vaut pour toutes les grilles
command-wordle-archive = Rattraper le mot solo d'un jour manqué, en privé et pour le plaisir
    .date = Un jour des 12 derniers mois, au format année-mois-jour. Par défaut, ton dernier jour manqué
    .word = Ton essai. Laisse vide pour voir ta grille
command-wordle-practice = Jouer en privé autant que tu veux, pour le plaisir
    .word = Ton essai. Laisse vide pour voir ta grille
    .rules = Standard par défaut. Difficiles : chaque indication doit être suivie
    .length = Nombre de lettres
    .language = La langue du mot
    .boards = Trouver 2 ou 4 mots à la fois
command-wordle-race = Faire la course sur un même mot, avec des grilles privées
    .opponent = Pour un duel. Sinon, tout le monde peut participer
    .rules = Standard par défaut. Difficiles : chaque indication doit être suivie
    .length = Nombre de lettres
    .minutes = Sa durée. 10 par mot par défaut
    .language = La langue du mot. Par défaut, celle du serveur
    .rounds = Nombre de mots d'un tournoi. 1 par défaut
    .starts = Minutes avant le départ. Immédiat par défaut
    .boards = Trouver 2 ou 4 mots à la fois
command-wordle-season = Voir le classement de la saison, façon golf
command-wordle-today = Voir qui a joué à quoi aujourd'hui, sans les lettres
command-wordle-challenge = Choisir un mot secret à faire deviner au salon
command-wordle-analyze = Voir l'analyse de ta dernière partie terminée
    .words = Les essais d'une partie, séparés par des espaces, puis la solution. Réponse privée
    .language = La langue de ces mots
    .rules = Les règles avec lesquelles ces mots ont été joués
command-wordle-streaks = Voir les séries du serveur et de ses membres
    .game = Un seul jeu. Par défaut, tous les Wordle réunis
command-wordle-versus = Te comparer à un membre sur les parties que vous avez en commun
    .member = Ton adversaire
command-wordle-record = Coller tes résultats du Wordle du NYT ou d'autres jeux, pour le classement
command-wordle-stats = Voir victoires, essais et dernières semaines sur ce serveur
    .member = Toi par défaut
    .game = Un seul jeu. Par défaut, tous
    .everywhere = Tes totaux, tous serveurs et conversations confondus
command-wordle-leaderboard = Voir le classement du serveur
    .period = Cette semaine par défaut
    .game = Un seul jeu. Par défaut, le Wordle classé sur ce serveur
    .by = Points par défaut. Moyenne : le score moyen. Talent : compare les membres sur les mêmes parties
    .from = À la place d'une période : la date de début, comme 2027-01-31
    .to = À la place d'une période : la date de fin. Aujourd'hui par défaut
command-wordle-records = Voir les records et le palmarès du serveur, ou le bilan d'une année
    .year = L'année du bilan, comme 2026
    .member = Le membre dont tu veux voir le bilan. Toi par défaut
command-wordle-preferences = Voir ou modifier tes préférences
    .style = Tes grilles privées. Contraste pour le daltonisme, vocal pour un lecteur d'écran
    .reminder = Recevoir un rappel deux heures avant de perdre ta série
    .timezone = Ton fuseau horaire (mot solo, série et rappel), sur tous les serveurs
    .language = La langue de tes mots solo et d'entraînement, sur tous les serveurs
    .tracking = Autoriser le suivi de tes résultats obtenus ailleurs, sur tous les serveurs
    .hard = Jouer tes mots solo et d'entraînement avec les règles difficiles
command-wordle-help = Comment jouer, lire les indications, et ce qui est conservé
command-wordle-data-export = Recevoir une copie privée de toutes tes données
command-wordle-data-delete = Effacer toutes tes données, sur tous les serveurs
command-wordle-admin-settings = Voir ou modifier les paramètres du serveur, et repérer ce qui ne fonctionne pas
    .timezone = Le fuseau horaire du serveur. Tout changement prend effet à minuit
    .language = La langue des mots et des messages publics
    .dictionary = N'accepter que de vrais mots dans les parties du jour
    .style = L'apparence des grilles publiques
    .cooldown = Secondes entre deux essais d'un même membre dans une partie commune
    .turns = Le maximum d'essais par membre dans une partie du jour commune. 0 : sans limite
    .rules = Les règles de la partie du jour, dans tous les salons
    .filter = Refuser les grossièretés dans les essais, les mots des défis et les indices
    .freezes = Maximum de gels de série par membre. Chacun couvre un jour manqué ; 7 jours gagnés en donnent un
    .ranked = Le Wordle classé par défaut, qui désigne les numéros 1
    .tidy = Supprimer la grille précédente d'une partie quand une nouvelle est publiée
    .names = Utiliser les noms d'affichage, pour les téléphones qui affichent mal les mentions
    .reset = Remettre ce paramètre à sa valeur par défaut
command-wordle-admin-recap = Publier chaque jour les résultats de la veille
    .channel = Où publier. Ce salon par défaut, pour un nouveau récap
    .hour = L'heure, dans le fuseau du serveur. 9 par défaut
    .off = Désactiver le récap et ses rappels
    .role = Un rôle à remettre au numéro 1 de chaque semaine. Choisis @everyone pour aucun
    .live = Y tenir aussi à jour une carte quotidienne qui montre qui a joué
command-wordle-admin-schedule = Programmer les parties d'un salon
    .channel = Ce salon par défaut
    .hour = L'heure de la partie du jour, dans le fuseau du serveur
    .every = Heures entre deux nouvelles manches
    .role = Rôle à mentionner. @everyone pour aucun
    .thread = Un fil par jour pour les parties
    .off = Arrêter le programme
command-wordle-admin-season = Ouvrir une saison, façon golf, ou modifier celle en cours
    .days = Sa durée. 9 par défaut
    .start = Son début, comme 2027-01-31. Demain par défaut
    .name = Son nom
    .game = Par défaut, le Wordle classé ici
    .teams = Deux à huit noms, séparés par des virgules
    .repeat = Enchaîner les saisons
    .end = La terminer. Avec start, supprimer celle qui commence ce jour-là
command-wordle-admin-setup = Configurer ce serveur en cinq étapes rapides
command-wordle-admin-member = Suspendre ou réintégrer un membre, ou supprimer son historique sur ce serveur
    .member = Le membre. S'il a quitté le serveur, colle son identifiant
    .action = Supprimer demande une confirmation
command-wordle-admin-void = Invalider un résultat. C'est réversible
    .member = À qui est ce résultat
    .date = Aujourd'hui par défaut. Sinon yesterday (hier), ou une date comme 2027-01-31
    .game = Solo par défaut
command-wordle-admin-cancel = Annuler la partie du salon sans révéler le mot, ou sinon la course. Celle du jour peut se rejouer
command-wordle-admin-word = Bloquer ou autoriser un mot sur ce serveur
    .word = Le mot
    .action = Bloquer l'exclut des solutions et des essais. Autoriser passe outre le dictionnaire et le filtre
command-wordle-admin-track = Enregistrer les résultats d'un salon : tout son historique et les nouveaux messages
    .channel = Ce salon par défaut
    .off = Ne plus lire le salon. Ce qui est enregistré est conservé
    .again = Le relire depuis le début, pour les jeux que j'ai appris depuis. Rien ne compte en double
command-wordle-admin-typing = Compter un message d'un seul mot comme un essai
    .channel = Ce salon par défaut
    .off = Revenir aux seuls boutons et commandes
command-wordle-admin-import = Enregistrer les résultats d'un salon exporté, ou d'un CSV de ce bot
    .file = Un JSON ou un CSV de DiscordChatExporter, ou un CSV de ce bot
command-wordle-admin-export = Recevoir tous les résultats du serveur en CSV
command-wordle-admin-link = Attribuer à un membre les résultats en attente sous un simple nom
    .name = Le nom, tel qu'il figure dans le résumé de l'application officielle
    .member = À qui sont ces résultats. Laisse vide pour dissocier le nom

## The choices of options. Each is shown with its value after it, unless it is that value, or starts with it and a colon.

choice-daily = partie du jour
choice-practice = entraînement
choice-adversarial = diabolique
choice-standard = standard
choice-hard = difficiles
choice-simple = simple: une lettre présente dans le mot est signalée autant de fois que tu la joues
choice-hidden-word = hidden-word: mot caché. Comme les règles simples, avec des indications notées H*++*
choice-brackets = crochets
choice-tiles = cases
choice-contrast = contraste
choice-image = image
choice-letters = lettres
choice-spoken = vocal
choice-today = aujourd'hui
choice-week = cette semaine
choice-last-week = la semaine dernière
choice-month = ce mois-ci
choice-last-month = le mois dernier
choice-all = depuis le début
choice-points = points
choice-average = moyenne
choice-skill = talent
choice-both = both: les deux. Chaque jour, le meilleur du solo et du NYT
choice-solo = solo
choice-bar = suspendre
choice-unbar = réintégrer
choice-remove = supprimer
choice-block = bloquer
choice-allow = autoriser
choice-reset = réinitialiser
choice-server = serveur

## Used throughout

short-date = { DATETIME($date, day: "numeric", month: "short") }
full-date = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }
someone = quelqu'un
streak-figures = { NUMBER($current, useGrouping: 0) } (record : { NUMBER($best, useGrouping: 0) })
game-solo = Solo
game-double = Doublé
game-quadruple = Quadruplé
game-archive = Archives
game-channel = Parties du jour en salon
game-race = Courses
game-together = Parties communes
game-all-wordles = Tous les Wordle
score =
    { $unit ->
        [guesses] { $score ->
            [one] { $score } essai
           *[other] { $score } essais
        }
        [mistakes] { $score ->
            [one] { $score } erreur
           *[other] { $score } erreurs
        }
        [hints] { $score ->
            [one] { $score } indice
           *[other] { $score } indices
        }
        [extra] { $score ->
            [one] { $score } essai en plus
           *[other] { $score } essais en plus
        }
        [points] { $score ->
            [one] { $score } point
           *[other] { $score } points
        }
       *[stars] { $score ->
            [one] { $score } étoile
           *[other] { $score } étoiles
        }
    }
score-mean =
    { $unit ->
        [guesses] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) ->
            [one] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } essai
           *[other] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } essais
        }
        [mistakes] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) ->
            [one] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } erreur
           *[other] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } erreurs
        }
        [hints] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) ->
            [one] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } indice
           *[other] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } indices
        }
        [extra] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) ->
            [one] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } essai en plus
           *[other] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } essais en plus
        }
        [points] { NUMBER($score, maximumFractionDigits: 0) ->
            [one] { NUMBER($score, maximumFractionDigits: 0) } point
           *[other] { NUMBER($score, maximumFractionDigits: 0) } points
        }
       *[stars] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) ->
            [one] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } étoile
           *[other] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } étoiles
        }
    }
# In a game of several words, the sum of the guesses that found each.
score-sum = score de { $score }
score-lost = perdu
still-counting = Ces chiffres sont encore en cours de calcul. Redemande dans une minute.
server-streak = Série du serveur : { streak-figures }
server-streak-direct = Série dans cette conversation : { streak-figures }
style-name =
    { $style ->
       *[brackets] crochets
        [tiles] cases
        [contrast] contraste
        [image] image
        [letters] lettres
        [spoken] vocal
    }
rules-name =
    { $rules ->
       *[standard] standard
        [hard] difficiles
        [simple] simples
        [hidden-word] mot caché
    }

## Buttons, of at most 80 characters, and forms, whose titles and labels have at most 45

button-guess = Proposer
button-share = Partager
button-share-rating = Partager talent et chance
button-play-again = Rejouer
button-analyze = Analyser
button-details = Détails
button-practice = S'entraîner
button-play-solo = Jouer en solo
button-play-today = Mot du jour
button-start-daily = Jouer ensemble
button-previous = Précédent
button-next = Suivant
button-delete = Supprimer
button-undo = Annuler
button-archive-next = Jour manqué suivant
button-archive-date = Choisir une date
button-try-again = Réessayer
button-play = Jouer
button-everyone = Tout le monde
button-join = Rejoindre
button-end-race = Terminer la course
button-rematch = Revanche
button-next-word = Mot suivant
button-join-team = Rejoindre { $team }
button-remove = Supprimer
button-recommended = Paramètres conseillés
button-home = Accueil
button-back = Retour
button-resume = Reprendre la partie du jour
button-channel-game = Jeu du salon
button-record = Coller
button-more-games = Autres modes
button-stats = Stats
button-ranks = Classement
button-today = Aujourd'hui
button-yesterday = Hier
button-badges = Badges
button-records = Records
button-champions = Tout le palmarès
button-seasons = Toutes les saisons
button-year = Mon année { $year }
button-dates = Autres dates
button-help = Aide
button-set-up = Configurer
button-challenge = Défier
button-start =
    { $kind ->
       *[daily] Lancer
        [practice] Lancer
        [adversarial] Affronter
    }
button-give-up = Abandonner une partie
button-give-up-now = Abandonner
button-keep-playing = Continuer à jouer
button-race-or-duel = Course ou duel
button-race-everyone = Lancer une course ouverte
button-streaks = Séries
button-scoring = Calcul du score
button-versus = Me comparer
button-everywhere = Tous mes serveurs
button-analyze-last = Analyser ma dernière partie
button-analyze-typed = Analyser une autre partie
button-other-zone = Autre fuseau horaire
button-export = Exporter mes données
button-delete-data = Supprimer mes données
button-preview = Aperçu
button-read-history = Lire l'historique du salon
button-found-so-far = Voir ce qui est déjà trouvé
button-finish = Terminer
button-post = Publier dans le salon
button-more-names = Autres noms
button-which-game =
    { $kind ->
        [solo] Ma partie solo
        [double] Mon Doublé
        [quadruple] Mon Quadruplé
        [archive] Ma partie des archives
        [private-practice] Mon entraînement
        [race] Ma course
       *[other] Partie du salon
    }
form-record = Enregistrer des résultats
form-record-shares = Colle le texte du bouton Partager du jeu
form-guess = Wordle
form-guess-empty = { $letters } lettres, { $guesses } essais.
form-guess-word = Ton essai
form-challenge = Défier le salon
form-challenge-word = Mot secret ({ $min } à { $max } lettres)
form-challenge-clue = Indice (facultatif)
form-analyze-words = Tes essais, puis la solution
form-archive-date = Date des 12 derniers mois (année-mois-jour)
form-dates-from = Date de début, comme 2027-01-31
form-dates-to = Date de fin (aujourd'hui par défaut)
form-zone = Fuseau horaire
form-zone-city = Une grande ville du fuseau, en anglais

## Boards

board-title =
    { $kind ->
       *[daily] Wordle du jour
        [round] Manche
        [solo] Wordle solo
        [double] { game-double }
        [quadruple] { game-quadruple }
        [archive] { game-archive }
        [practice] Entraînement
        [adversarial] Partie diabolique
        [challenge] Défi
        [private-practice] Entraînement privé
        [race] Ta course
    }
board-author = par { $member }
board-rules = règles : { rules-name }
board-dictionary = vrais mots uniquement
board-clue = Indice : { $clue }
board-empty = { $letters } lettres, { $guesses } essais. Appuie sur Proposer, ou utilise { $command }
board-empty-race = { $letters } lettres, { $guesses } essais. Ton chrono tourne : appuie sur Proposer.
board-several = Il y a { $boards } mots à trouver, et chaque essai vaut pour toutes les grilles.
board-guesses = Essais : { $words }
board-word = Mot { $word }
# $letters is a list such as: ä = ae, ß = ss
two-tiles =
    { $count ->
        [1] Cette lettre occupe deux cases : { $letters }.
       *[other] Ces lettres occupent chacune deux cases : { $letters }.
    }
board-adversary = Je ne fixe aucun mot, et j'esquive tant que les indications le permettent.
board-guesses-left =
    { $guesses ->
        [one] Il reste { $guesses } essai.
       *[other] Il reste { $guesses } essais.
    }
board-ruled-out = Éliminées : { $letters }
board-untried = À tester : { $letters }
board-closing = C'est le mot d'hier. Il expire { $when }, puis viendra celui d'aujourd'hui.
board-today-open = Le mot du jour est disponible : { $command }
board-guessers = Essais proposés par { $members }
board-alt-empty = Une grille de Wordle vide pour un mot de { $letters } lettres.
legend-correct = bien placée
legend-present = mal placée
legend-absent = absente

## A game's end

ending-won = Bravo, tu as trouvé !
ending-lost = Dommage ! Ce sera pour la prochaine fois !
ending-spelling = Ça s'écrit { $word }.
ending-word = Le mot était { $word }.
ending-words = Les mots étaient { $words }.
# $score is a sum of guesses, as in: 9 (4+5)
ending-score = Score : { $score }. Plus il est bas, mieux c'est.
boards-found = Mots trouvés : { $found } sur { $boards }.
ending-points = Points : { $members }
ending-expired =
    { $kind ->
        [solo] La partie solo du { short-date } a expiré.
        [double] Le Doublé du { short-date } a expiré.
        [quadruple] Le Quadruplé du { short-date } a expiré.
       *[other] La partie du { short-date } a expiré.
    }
ending-replaced =
    { $kind ->
        [private-practice] Ton dernier entraînement a laissé place à celui-ci.
        [practice] L'entraînement a laissé place à une autre partie.
        [adversarial] La partie diabolique a laissé place à une autre.
        [challenge] Le défi a laissé place à une autre partie.
        [round] La dernière manche est restée inachevée.
       *[other] La partie a laissé place à une autre.
    }

## Notes above and below a board

note-resumed = Retour à la partie du jour.
note-running = Cette partie est déjà en cours.
note-running-casual = Cette partie est déjà en cours. Pour en lancer une autre, termine-la ou utilise `/wordle giveup`.
note-just-for-fun = Pour le plaisir, { $member } : seule ta première partie du jour en salon compte pour les séries.
note-solo-for-fun = Pour le plaisir : seule ta première partie solo de la journée compte.
note-dictionary-overruled = Pour les parties du jour, c'est le réglage du dictionnaire du serveur qui s'applique.
note-dictionary-overruled-direct = Pour les parties du jour, c'est le réglage du dictionnaire de cette conversation qui s'applique.
note-rules-overruled = Les règles des parties du jour sont fixées par le serveur.
note-rules-overruled-direct = Les règles des parties du jour sont fixées par les paramètres de cette conversation.
note-freezes =
    { $freezes ->
        [one] 🧊 Tu as { $freezes } gel. Il sauve ta série si tu manques un jour.
       *[other] 🧊 Tu as { $freezes } gels. Chacun sauve ta série si tu manques un jour.
    }
note-server-streak =
    { $days ->
        [one] La série du serveur en est à { $days } jour.
       *[other] La série du serveur en est à { $days } jours.
    }
note-server-streak-direct =
    { $days ->
        [one] La série de cette conversation en est à { $days } jour.
       *[other] La série de cette conversation en est à { $days } jours.
    }
note-own-streak =
    { $days ->
        [one] Ta série en est à { $days } jour.
       *[other] Ta série en est à { $days } jours.
    }
note-game-streak =
    { $days ->
        [one] Ta série au { $game } en est à { $days } jour.
       *[other] Ta série au { $game } en est à { $days } jours.
    }
note-archive-first = Personne d'autre ici n'a encore joué ce mot.
note-archive-others = Autres membres ayant trouvé ce mot : { $wins } sur { $players }.
note-archive-mean = Il a fallu { $mean } en moyenne.
note-archive-guess-held = Ta dernière partie des archives est terminée, je n'ai donc pas joué ton essai dans celle-ci.
note-next-words = Les prochains mots arrivent { $when }.
note-race-ends = La course se termine { $when }. Si cette grille disparaît, appuie de nouveau sur Rejoindre.
note-race-word = Mot { $word } sur { $rounds }.
note-race-waits = La carte donnera la solution et le classement à la fin de la course, au plus tard { $when }.
note-guess-held = C'est la grille du mot d'aujourd'hui, je n'y ai donc pas joué ton essai.
note-next-word = Le prochain mot arrive { $when }.
give-up-confirm =
    { $kind ->
        [solo] **Abandonner ton mot solo ?** Ça compte comme une défaite, et tu ne pourras pas le rejouer.
        [double] **Abandonner ton Doublé ?** Ça compte comme une défaite, et tu ne pourras pas le rejouer.
        [quadruple] **Abandonner ton Quadruplé ?** Ça compte comme une défaite, et tu ne pourras pas le rejouer.
        [archive] **Abandonner ce mot des archives ?** Tu ne pourras pas le rejouer.
        [race] **Abandonner ce mot de ta course ?** Ça compte comme une défaite.
        [private-practice] **Abandonner ton entraînement** et voir le mot ?
       *[other] **Abandonner la partie du salon ?** Elle s'arrêtera pour tout le monde, et le mot sera révélé.
    }

## The spoken style, and pictures' alt text

spoken-row = Essai { $turn } : { $word }. { $marks }
spoken-row-by = Essai { $turn }, par { $member } : { $word }. { $marks }
spoken-row-counts =
    Essai { $turn } : { $correct ->
        [one] { $correct } lettre bien placée
       *[other] { $correct } lettres bien placées
    }, { $present ->
        [one] { $present } mal placée
       *[other] { $present } mal placées
    }.
spoken-word-found = Mot { $word } : trouvé à l'essai { $turn }.
spoken-word-open = Mot { $word } : non trouvé.
spoken-none = Aucune de ces lettres n'est dans le mot.
spoken-ruled-out = Lettres éliminées : { $letters }.
spoken-untried = Lettres à tester : { $letters }.
spoken-win = Toutes les lettres sont bien placées.
spoken-each-copy = chaque { $letter }
spoken-one-copy =
    { $copy ->
        [1] le premier { $letter }
        [2] le deuxième { $letter }
        [3] le troisième { $letter }
        [4] le quatrième { $letter }
        [5] le cinquième { $letter }
        [6] le sixième { $letter }
        [7] le septième { $letter }
       *[8] le huitième { $letter }
    }
spoken-correct =
    { $count ->
        [one] { $letters } est bien placé.
       *[other] { $letters } sont bien placés.
    }
spoken-present =
    { $count ->
        [one] { $letters } est mal placé.
       *[other] { $letters } sont mal placés.
    }
spoken-spare =
    { $count ->
        [one] { $letters } est en trop.
       *[other] { $letters } sont en trop.
    }
spoken-absent =
    { $count ->
        [one] { $letters } n'est pas dans le mot.
       *[other] { $letters } ne sont pas dans le mot.
    }

## Shares and challenges

share-heading = { $member } a joué au Wordle solo du { short-date } : { $score }
share-heading-several = { $member } a joué au { $game } du { short-date } : { $score }
share-on-card = Ta grille est sur la carte du jour dans { $channel }, sans les lettres.
share-done = C'est partagé, sans les lettres.
share-no-permission = Je n'ai pas la permission de publier dans ce salon. Si le message n'y est pas, appuie de nouveau sur Partager, ou copie ceci :
share-unconfirmed = Discord n'a pas confirmé l'envoi. Si le message n'apparaît pas, appuie de nouveau sur Partager, ou copie ceci :
challenge-set = Ton défi est lancé. Aux autres de deviner !
challenge-not-posted = Ton défi est lancé, mais je n'ai pas pu le publier ici. Dis aux autres d'utiliser `/wordle board`
challenge-running = Un défi est déjà en cours ici, le tien n'a donc pas été lancé.
challenge-needs-company = Un défi est fait pour les autres : lance-le sur un serveur.

## Races

race-title = Course
race-duel = Duel
race-tournament = Tournoi
race-rounds =
    { $rounds ->
        [one] { $rounds } mot
       *[other] { $rounds } mots
    }
race-opens = Départ { $when }. Appuie sur Rejoindre à ce moment-là.
# A menu's choice. $wait is `race-minutes` or `race-hours`.
race-opens-in = Départ dans { $wait }
race-letters = { $letters } lettres
race-boards =
    { $boards ->
        [one] { $boards } grille
       *[other] { $boards } grilles
    }
race-several = Ce qui compte, c'est le nombre d'essais pour trouver tous les mots.
race-open = Lancée par { $member }. Tout le monde peut participer.
race-running = Pour gagner : le moins d'essais, puis le meilleur temps depuis l'entrée en course. Fin { $when }.
race-running-rounds = Pour gagner : le moins d'essais au total, puis le meilleur temps. Un mot perdu ou non joué compte pour { $unsolved }. Fin { $when }.
race-all-finished = Tout le monde a fini : { $member } peut terminer la course.
race-needs-presses = Appuie sur Rejoindre pour actualiser cette carte.
race-over = La course est terminée. Le mot était **{ $word }**.
race-over-rounds = La course est terminée. Les mots étaient { $words }.
race-ended = 🏁 La course lancée par { $member } s'est terminée à { $time }.
race-on-word = { $member } en est au mot { $word }
race-nobody = Personne n'a participé.
race-never-played = { $member } n'a pas joué.
race-players =
    { $players ->
        [one] { $players } membre
       *[other] { $players } membres
    }
race-intro = Tout le monde cherche le même mot, sur une grille privée. Pour gagner : le moins d'essais, puis le meilleur temps. La carte de la course est publiée dans ce salon.
race-intro-rounds = Avec plusieurs mots, c'est un tournoi, que tout le monde joue à son rythme.
race-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
race-hours =
    { $hours ->
        [one] { $hours } heure
       *[other] { $hours } heures
    }
race-unfinished = { $member } n'a pas fini
race-playing =
    { $guesses ->
        [0] { $member } a rejoint la course
        [one] { $member } joue : { $guesses } essai sur { $limit }
       *[other] { $member } joue : { $guesses } essais sur { $limit }
    }

## Refusals

refusal-wrong-length = Ton essai doit faire { $length } lettres.
refusal-not-letters = Ton essai ne doit contenir que des lettres.
refusal-other-letters = Ton essai ne doit contenir que des lettres de l'alphabet de la partie. Langue : { $language }.
refusal-not-in-dictionary = Ce mot n'est pas dans le dictionnaire.
refusal-hard-position = Règles difficiles : la lettre n° { $position } doit être un { $letter }.
refusal-hard-count =
    { $times ->
        [1] Règles difficiles : ton essai doit contenir un { $letter }.
       *[other] Règles difficiles : ton essai doit contenir { $times } fois la lettre { $letter }.
    }
refusal-slur = Je ne répéterai pas ce mot. Choisis-en un autre.
refusal-obscene = Le filtre du serveur refuse ce mot. Choisis-en un autre.
refusal-obscene-direct = Le filtre de cette conversation refuse ce mot. Choisis-en un autre.
refusal-word-blocked = Ce mot est bloqué sur ce serveur. Choisis-en un autre.
refusal-word-blocked-direct = Ce mot est bloqué dans cette conversation. Choisis-en un autre.
refusal-obscene-clue = L'indice contient un mot que ce serveur refuse. Reformule-le.
refusal-barred = Un admin a suspendu ton accès au jeu sur ce serveur.
refusal-out-of-turns =
    { $limit ->
        [one] Tu as utilisé ton essai dans cette partie du jour : place aux autres. En attendant, essaie `/wordle solo`
       *[other] Tu as utilisé tes { $limit } essais dans cette partie du jour : place aux autres. En attendant, essaie `/wordle solo`
    }
refusal-which-game = Tu as une partie privée en cours. Où jouer { $word } ? Un essai dans la partie du salon est public.
refusal-meant-private = Tu as une partie privée en cours. Veux-tu y jouer { $word } ?
refusal-which-daily = Dans laquelle de tes parties du jour veux-tu jouer { $word } ? La prochaine fois, précise-le avec `boards`.
refusal-practice-fixed = Ton entraînement a d'autres règles, une autre longueur, une autre langue ou un autre nombre de grilles. Retire ces options pour le continuer, ou retire `word` pour en lancer un nouveau.
refusal-solo-revealed = Ton mot du jour a déjà été révélé ici, par le récap ou les archives. Le prochain arrive { $when }.
refusal-zone-abbreviation = Les abréviations ne tiennent pas compte de l'heure d'été. Tu voulais dire { $meant } ?
refusal-bad-date = Écris la date ainsi : `today`, `yesterday` ou `2027-01-31`.
refusal-no-season = Aucune saison ne correspond : il n'y a rien à terminer.
refusal-season-clash = Il y a déjà une saison ({ $dates }) : les saisons ne peuvent pas se chevaucher, et une seule peut être en cours. Omets `start` pour modifier celle en cours, ou termine-la avec `end:True`. Pour supprimer définitivement celle qui gêne, indique `end:True` avec la date de début { $start }.
refusal-season-start-too-far = Une saison doit commencer au plus un an avant ou après aujourd'hui.
refusal-season-name-too-long = Le nom d'une saison ne peut pas dépasser { $limit } caractères.
refusal-team-name-too-long = Le nom d'une équipe ne peut pas dépasser { $limit } caractères.
refusal-bad-teams = Donne deux à huit noms différents, séparés par des virgules : `Hiboux, Renards`. Pour jouer sans équipes, indique `none`.
refusal-rude-name = Ce nom contient un mot que je n'affiche pas ici.
refusal-team-gone = Cette équipe ne fait partie d'aucune saison en cours. Consulte `/wordle season`
refusal-team-fixed = Tu as déjà un score pour ton équipe : tu y restes jusqu'à la fin de la saison.
refusal-season-too-short = Avec si peu de jours, la saison serait déjà finie. Pour la terminer maintenant, utilise `end:True`.
refusal-daily-in-thread = La partie du jour de ce salon est dans { $thread }.
refusal-no-schedule = Ce salon n'a pas de programme.
refusal-schedule-needs-time = Indique quand lancer les parties : `hour` pour la partie du jour, `every` pour les manches, ou les deux.
refusal-too-many-schedules = Un serveur peut avoir un programme dans { $limit } salons au plus. Arrêtes-en un d'abord avec `off:True`.
refusal-nothing-to-void = Ce membre n'a aucun résultat pour ce jeu à cette date. Vérifie `date` et `game`.
refusal-nothing-to-cancel = Aucune partie ni course n'est en cours ici, et aucune partie du jour n'y a été perdue aujourd'hui.
refusal-bad-word = Le mot doit faire de { $min } à { $max } lettres, sans aucun autre caractère.
refusal-slur-stays = Ce mot peut être une insulte haineuse : il est toujours refusé.
refusal-too-many-words = Ce serveur a atteint la limite de { $limit } mots bloqués ou autorisés. Réinitialises-en un d'abord.
refusal-too-many-words-direct = Tu as atteint la limite de { $limit } mots bloqués ou autorisés. Réinitialises-en un d'abord.
refusal-not-in-a-server = Ça ne marche que sur un serveur, pas dans une conversation privée.
refusal-slur-in-clue = L'indice contient un mot qui peut être une insulte haineuse, et je ne le répéterai pas. Reformule l'indice.
refusal-already-guessed = Ce mot a déjà été proposé dans cette partie. Essaies-en un autre.
refusal-cooling-down = Ce serveur impose un délai, pour laisser jouer les autres. Tu pourras rejouer { $when }.
refusal-own-challenge = C'est ton défi : aux autres de deviner.
refusal-no-game = Aucune partie n'est en cours ici. Joue le mot du jour en solo, ou lance la partie du salon avec `/wordle start`
refusal-daily-set-aside = La partie du jour est en pause. Reprends-la avec `/wordle start`.
refusal-stale-board = Ce bouton appartient à une partie terminée. `/wordle board` et `/wordle solo` affichent les plus récentes.
refusal-daily-is-fixed = La partie du jour n'accepte ni longueur ni graine (seed). Utilise `mode:practice` pour les choisir.
refusal-daily-needs-one-board = La partie du jour du salon n'a qu'une grille. Utilise `mode:practice` pour en avoir plus, ou joue avec `/wordle solo boards:2`
refusal-adversary-needs-one-board = Dans une partie diabolique, j'esquive avec un seul mot : il n'y a donc qu'une grille.
refusal-hard-needs-one-board = Les règles difficiles ne s'appliquent qu'à une seule grille, car aucun essai ne pourrait suivre les indications de plusieurs mots à la fois.
refusal-coach-needs-one-board = Le coach ne juge que les parties à une grille, car le meilleur essai pour un mot n'est pas le meilleur pour plusieurs.
refusal-too-few-words = La liste compte moins de { $boards } mots de cette longueur, et il en faut un différent par grille.
refusal-archive-not-yet = Quelqu'un ici peut encore jouer le mot de ce jour-là. Il rejoindra les archives { $when }.
refusal-archive-bad-date = Écris la date ainsi : { $example } ou `yesterday`.
refusal-archive-future = Cette date n'est pas encore arrivée.
refusal-archive-too-old = Les archives couvrent un an et remontent jusqu'au { full-date }.
refusal-archive-played = Tu as déjà eu le mot de ce jour-là.
refusal-archive-done = Tu as déjà eu tous les mots des 12 derniers mois.
refusal-adversary-takes-no-seed = Une partie diabolique ne fixe aucun mot, et n'accepte donc pas de graine (seed).
refusal-no-words-of-length = Ma liste n'a aucun mot de { $length } lettres. Choisis { $lengths }.
refusal-english-only = Les autres longueurs n'existent qu'en anglais. Dans cette langue ({ $language }), mes mots ont cinq lettres.
refusal-coach-lacks-length = Le coach n'a aucun mot de cette longueur dans cette langue, et ne peut donc pas juger la partie.
refusal-daily-over =
    La partie du jour est terminée ici. La prochaine arrive { $when }.
    { $running ->
        [none] D'ici là, essaie `/wordle start mode:practice`
        [practice] Tu peux rejoindre l'entraînement en cours : `/wordle board`
        [adversarial] Tu peux rejoindre la partie diabolique en cours : `/wordle board`
        [challenge] Tu peux rejoindre le défi en cours : `/wordle board`
       *[other] Tu peux rejoindre la partie en cours : `/wordle board`
    }
refusal-channel-busy =
    { $kind ->
        [daily] Quelqu'un joue déjà la partie du jour ici. Participe, ou change de salon.
        [practice] Quelqu'un s'entraîne déjà ici. Participe, ou change de salon.
        [adversarial] Quelqu'un joue déjà une partie diabolique ici. Participe, ou change de salon.
        [challenge] Quelqu'un relève déjà un défi ici. Participe, ou change de salon.
       *[other] Quelqu'un joue déjà ici. Participe, ou change de salon.
    }
    Si personne ne joue, tu pourras prendre la main { $when }.
refusal-cannot-give-up =
    { $kind ->
        [daily] Il faut la permission Gérer les messages pour abandonner la partie du jour.
        [round] Il faut la permission Gérer les messages pour abandonner une manche programmée.
       *[other] Pour abandonner cette partie, il faut l'avoir lancée ou avoir la permission Gérer les messages.
    }
refusal-bad-challenge-word = Le mot secret doit faire de { $min } à { $max } lettres, sans aucun autre caractère.
refusal-clue-too-long = L'indice ne doit pas dépasser { $limit } caractères.
refusal-clue-holds-word = L'indice contient le mot secret, ce qui le dévoilerait.
refusal-solo-over =
    { $kind ->
       *[solo] Tu as fini le mot solo du jour.
        [double] Tu as fini le Doublé du jour.
        [quadruple] Tu as fini le Quadruplé du jour.
    } Le prochain arrive { $when }.
refusal-solo-spent =
    { $kind ->
       *[solo] Tu as joué le mot solo du jour avant de supprimer tes données.
        [double] Tu as joué au Doublé du jour avant de supprimer tes données.
        [quadruple] Tu as joué au Quadruplé du jour avant de supprimer tes données.
    } Le prochain arrive { $when }.
refusal-solo-rules-fixed = Ton premier essai a fixé les règles de cette partie : { rules-name }. Retire `rules` pour continuer.
refusal-already-shared = Tu as déjà partagé cette partie.
refusal-nothing-to-analyze = Il n'y a pas encore de partie terminée à analyser ici. Redemande quand la tienne sera finie.
refusal-race-needs-company = Il te faut quelqu'un à affronter, autre que toi ou un bot. Lance la course sur un serveur ou en MP avec quelqu'un.
refusal-race-gone = Cette course a été supprimée, ou les données d'un des duellistes l'ont été. Lances-en une autre avec `/wordle race`
refusal-race-full = Cette course est complète : elle compte { $limit } places.
refusal-race-not-open = Cette course commence { $when }. Appuie sur Rejoindre à ce moment-là.
refusal-race-spent = Tu as joué cette course avant de supprimer tes données.
refusal-race-finished = Cette course est finie pour toi. Les résultats sont sur sa carte.
refusal-race-sealed = Le coach attend la fin de la course. Redemande à ce moment-là.
refusal-not-your-duel = Ce duel oppose deux autres membres. Lance le tien avec `/wordle race`
refusal-not-your-race = Seule la personne qui a lancé cette course, ou un membre ayant la permission Gérer les messages, peut la terminer plus tôt.
refusal-still-racing =
    { $racers ->
        [one] { $racers } personne n'a pas fini : la course continue. Un membre ayant la permission Gérer les messages peut la terminer.
       *[other] { $racers } personnes n'ont pas fini : la course continue. Un membre ayant la permission Gérer les messages peut la terminer.
    }
refusal-nobody-manages = Les commandes d'admin sont réservées aux serveurs. Cette conversation appartient à tous ses membres.
refusal-needs-manage-server = Il faut la permission Gérer le serveur.
refusal-unknown-zone = Je ne connais pas ce fuseau horaire. Choisis-en un dans la liste, comme `Europe/Paris`.
refusal-bad-replay = Donne jusqu'à six essais puis la solution, tous de même longueur, comme `stain light edict`. Si tu as gagné, ton dernier essai est la solution.
refusal-replay-repeats = Un mot figure deux fois. Si tu as gagné, ne donne la solution qu'une fois, comme dernier essai.
refusal-unknown-name = Je n'ai aucun résultat sous ce nom. Choisis-en un dans la liste.
refusal-name-not-linked = Ce nom n'est associé à personne. Pour l'associer, indique aussi `member`.
refusal-member-excluded = Ce membre a refusé le suivi ou est suspendu, ou bien ces résultats ont été supprimés de son historique.
refusal-not-tracked = Ce salon n'est pas suivi.
refusal-coach-busy = Le coach s'occupe d'autres parties. Redemande dans une minute.
refusal-coach-timeout = Le coach a manqué de temps pour cette partie. Redemande dans une minute.
refusal-coach-failed = Le coach s'est arrêté en pleine analyse. Réessaie.
refusal-takes-no-options = Cette commande n'accepte aucune option.
refusal-unknown-option = Cette commande n'accepte que { $options }.
refusal-option-missing = Cette commande demande l'option { $option }.
refusal-option-not-boolean = { $option } doit être true ou false.
refusal-option-out-of-range = { $option } doit être un nombre entier de { NUMBER($min, useGrouping: 0) } à { NUMBER($max, useGrouping: 0) }.
refusal-option-not-a-choice = { $option } doit être { $choices }.

## When something goes wrong

apology = Désolé, il y a eu un problème de mon côté. Réessaie dans un instant.
needs-bot = Ça ne marche que sur un serveur qui m'a ajouté. Les responsables d'un serveur peuvent m'ajouter avec { $link }
apology-outcome-unknown = Désolé, j'ai perdu le contact avec ma base de données et je ne sais pas si ça a compté. Si c'était un essai, vérifie la grille avant de le refaire.
already-handled = C'est déjà traité. S'il s'agissait d'un essai, regarde la grille.
unknown-command = Je ne connais pas cette commande ou ce bouton. `/wordle help` liste ce que je sais faire.
busy = Je reçois trop de commandes en ce moment, et je n'ai pas traité celle-ci. Réessaie dans un instant.
slow-down =
    { $rate ->
        [one] Doucement : j'accepte { $rate } commande par seconde et par membre. Celle-ci n'a pas compté.
       *[other] Doucement : j'accepte { $rate } commandes par seconde et par membre. Celle-ci n'a pas compté.
    }
trial-message = Mon hébergeur vérifie ce que je peux faire ici. Ce message va disparaître dans un instant.
reply-refused = Désolé, Discord a refusé ma réponse, peut-être à cause d'AutoMod ou d'une permission manquante. Si tu as fait un essai, il compte quand même.
reply-rejected = Désolé, Discord n'a pas voulu afficher ma réponse. C'est ma faute, et la cause figure dans les logs de mon hébergeur. Pour proposer un mot sans formulaire, utilise `/wordle guess` ou `/wordle solo`
reply-plain = Discord n'a pas voulu afficher les boutons de ce message. Les commandes fonctionnent toujours.
reply-needs-attach = Je n'ai pas pu envoyer le fichier. Donne-moi la permission Joindre des fichiers ici, ou redemande dans un salon où je l'ai.
reply-upload-failed = Désolé, l'envoi de mon fichier ou de mon image à Discord a échoué. Si tu as fait un essai, il compte quand même. Refais ta demande.

## The coach

analysis-title = Analyse
analysis-game-skill = Talent { $skill }
analysis-game-luck = Chance { $luck }
analysis-picture-guesses = Essais
analysis-picture-skill = Talent
analysis-picture-luck = Chance
story-opener =
    { $choice ->
        [best] La meilleure ouverture
        [strong] Très bonne ouverture
        [fair] Ouverture correcte
       *[weak] Ouverture faible
    }
story-choice =
    { $choice ->
        [forced] Aucun choix à faire
        [best] Le meilleur choix
        [strong] Un très bon choix
        [fair] Un choix correct
       *[weak] Un choix médiocre
    }
story-tells-apart = { $word } aurait départagé les { $words } mots possibles.
story-leaves-fewer = { $word } laisse en moyenne { $percent } % de mots en moins.
story-might-win = Ça ne pouvait pas être la solution, contrairement à { $word }.
story-quicker = { $word } permet en général de finir plus vite.
story-rare = Pour faire bien mieux, il faut un mot rare, comme { $word }.
story-forced = C'était le seul mot restant.
story-found = C'était le bon, sur { $before } mots possibles.
story-only-one = À ce stade, seul { $word } collait aux indications.
story-nothing = L'indication n'a rien éliminé.
story-narrowed = L'indication a laissé { $after } mots sur { $before }.
story-left-one = Sur { $before } mots, l'indication n'a laissé que { $word }.
story-toss-lost = C'était ce mot ou { $word }.
story-luck =
    { $luck ->
        [lucky] Coup de chance.
        [unlucky] Pas de chance.
       *[even] Chance moyenne.
    }
story-coach = Le coach le trouve en { $guesses }{ "\u00A0" }
story-coach-beaten = Tu as battu le coach, qui le trouve en { $guesses }{ "\u00A0" }
story-first = Personne d'autre ici n'a encore terminé ce mot.
story-server =
    { $players ->
        [one] Pour l'instant, { $players } personne ici a mis { $mean } essais en moyenne (une défaite compte pour 7).
       *[other] Pour l'instant, { $players } personnes ici ont mis { $mean } essais en moyenne (une défaite compte pour 7).
    }
story-place = Tu es n° { NUMBER($place, useGrouping: 0) }.
story-place-tied = Tu es n° { NUMBER($place, useGrouping: 0) } ex æquo.
story-difficulty =
    { $level ->
        [easy] Un mot facile :
        [hard] Un mot difficile :
       *[ordinary] Un mot de difficulté moyenne :
    } un joueur occasionnel le trouve en { $mean } essais, contre { $usual } d'habitude.
story-key-skill = Le talent juge chaque essai après l'ouverture, avant de voir son indication.
story-key-luck = La chance dépend des indications, et 50 est la moyenne.
analysis-skill = talent { $skill }
analysis-luck = chance { $luck }
analysis-solved =
    { $before ->
        [one] { $before } mot → trouvé
       *[other] { $before } mots → trouvé
    }
analysis-narrowed =
    { $before ->
        [one] { $before } mot → { $after }
       *[other] { $before } mots → { $after }
    }
analysis-narrowed-to = { analysis-narrowed } : { $words }
analysis-basis =
    { $basis ->
        [proven] prouvé
       *[estimated] estimé
    }
analysis-best-move = Prévision { $expected }, le meilleur coup ({ analysis-basis })
analysis-better-move = Prévision { $expected }, meilleur coup { $best } { $bestExpected } ({ analysis-basis })
analysis-key = Prévision : le nombre moyen d'essais pour finir, celui-ci compris. Talent et chance vont de 0 à 99. Le meilleur coup peut être un mot rare.
verdict-no-guess = La partie s'est terminée avant le premier essai.
verdict-summary =
    { $result ->
        [solved] Trouvé en
       *[unsolved] Pas trouvé après
    } { $guesses ->
        [one] { $guesses } essai
       *[other] { $guesses } essais
    }. { $play ->
        [best] C'était parfaitement joué
        [best-later] C'était parfaitement joué après l'ouverture
        [strong] C'était très bien joué
        [strong-later] C'était très bien joué après l'ouverture
        [fair] C'était plutôt bien joué
       *[weak] Il y avait mieux à jouer
    }, { $luck ->
        [adversary] face à un adversaire diabolique
        [unneeded] et le hasard n'y est pour rien
        [good] et la chance était au rendez-vous
        [bad] et la chance n'était pas au rendez-vous
        [mixed] et la chance a eu des hauts et des bas
       *[average] et côté chance, rien à signaler
    }
verdict = { verdict-summary }.
verdict-luck-only =
    { $result ->
        [solved] Trouvé en
       *[unsolved] Pas trouvé après
    } { $guesses ->
        [one] { $guesses } essai
       *[other] { $guesses } essais
    }, { $luck ->
        [adversary] face à un adversaire diabolique
        [unneeded] sans rien devoir au hasard
        [good] avec de la chance
        [bad] avec de la malchance
        [mixed] avec une chance inégale
       *[average] avec une chance moyenne
    }.
verdict-with-lesson =
    { $basis ->
        [proven] { verdict-summary }. Au tour { $turn }, { $best } aurait réduit le nombre d'essais de { $saving } en moyenne.
       *[estimated] { verdict-summary }. Au tour { $turn }, { $best } aurait réduit le nombre d'essais d'environ { $saving } en moyenne.
    }

## Streaks, stats and the leaderboard

streaks-unlisted =
    { $members ->
        [one] et { $members } autre membre
       *[other] et { $members } autres membres
    }
streak-freezes = 🧊 { $freezes }
streak-unbroken = { NUMBER($unbroken, useGrouping: 0) } sans gel
stats-heading = Stats de { $member }
stats-everywhere =
    { $places ->
        [one] Tes totaux sur { $places } serveur ou conversation
       *[other] Tes totaux sur { $places } serveurs et conversations
    }
stats-everywhere-own = Tu ne peux voir que tes propres totaux sur l'ensemble des serveurs. Retire `member`.
stats-firsts = premières places : { $races }
stats-streak = Série : { streak-figures }
stats-none = **{ $title }** : aucune partie terminée pour l'instant.
stats-form =
    { $games ->
        [one] Sur { $games } partie solo récente : { $figures }
       *[other] Sur { $games } parties solo récentes : { $figures }
    }
stats-opener = Ton ouverture préférée est { $word }, jouée { $games } fois. Par rapport à la meilleure, elle augmente le nombre d'essais de { $cost } en moyenne.
stats-opener-best = Ton ouverture préférée est { $word }, jouée { $games } fois. Difficile de faire mieux.
stats-being-rated =
    { $games ->
        [one] Le coach évalue le talent et la chance sur { $games } partie. Reviens dans un instant.
       *[other] Le coach évalue le talent et la chance sur { $games } parties. Reviens dans un instant.
    }
stats-played =
    { $games ->
        [one] { NUMBER($games, useGrouping: 0) } partie
       *[other] { NUMBER($games, useGrouping: 0) } parties
    }
stats-won = { $percent } % de victoires
stats-mean = moyenne : { $mean }
stats-mean-win = moyenne des victoires : { $mean }
stats-spoken-wins = Victoires : { $list }.
stats-best = record : { $score }
stats-spoken-win =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } avec { $score }
stats-spoken-calendar =
    { $won ->
        [one] { $won } jour gagné sur les { $days } derniers.
       *[other] { $won } jours gagnés sur les { $days } derniers.
    }
stats-calendar = **Dernières semaines**, du lundi au dimanche
stats-calendar-key = ✅ gagné · ❌ perdu · 💔 série brisée
stats-calendar-key-frozen = 🧊 sauvé par un gel
stats-frozen = Série sauvée par un gel ({ $dates }).
stats-picture-wordle = Wordle
stats-picture-streak = Série
stats-picture-won = Victoires
stats-picture-played = Parties
stats-picture-percent = { $percent } %
stats-picture-best = meilleure série : { $best }
stats-picture-scores = Scores
stats-picture-trend =
    { $games ->
        [one] Dernière partie
       *[other] { $games } dernières parties
    }
stats-picture-calendar = Dernières semaines, lun. à dim.
stats-picture-day =
    { $result ->
        [won] gagné
        [lost] perdu
        [frozen] gelé
       *[broke-streak] série brisée
    }
stats-spoken-trend = Les dernières parties, en commençant par la plus ancienne : { $scores }.
stats-breaks = Série brisée ({ $dates }).
leaderboard-title = Classement
leaderboard-period =
    { $period ->
        [today] aujourd'hui
       *[week] cette semaine
        [last-week] la semaine dernière
        [month] ce mois-ci
        [last-month] le mois dernier
        [all] depuis le début
    }
leaderboard-until = jusqu'au { $to }
leaderboard-page = page { $page } sur { $pages }
leaderboard-points =
    { $points ->
        [one] { $points } pt
       *[other] { $points } pts
    }
leaderboard-channel-wins =
    { $wins ->
        [one] { $wins } victoire en salon
       *[other] { $wins } victoires en salon
    }
leaderboard-own = { $member }, tu es n° { NUMBER($rank, useGrouping: 0) } sur { NUMBER($total, useGrouping: 0) }, avec { leaderboard-points }.
leaderboard-own-skill = { $member }, tu es n° { NUMBER($rank, useGrouping: 0) } sur { NUMBER($total, useGrouping: 0) }, avec un talent de { $skill }.
leaderboard-own-average = { $member }, tu es n° { NUMBER($rank, useGrouping: 0) } sur { NUMBER($total, useGrouping: 0) }, avec une moyenne de { $mean }.
leaderboard-unranked = { $member }, tu n'es pas encore au classement. Joue avec `/wordle solo`
leaderboard-unranked-several = { $member }, tu n'es pas encore au classement. Joue avec { $command }
leaderboard-unranked-outside = { $member }, tu n'es pas encore au classement. Ajoute tes résultats avec `/wordle record`
leaderboard-unranked-together = { $member }, tu n'es pas encore au classement. Propose un mot dans la partie du jour d'un salon : `/wordle start`
leaderboard-unranked-skill = { $member }, tu n'es pas encore au classement. Il te faut une partie en commun avec quelqu'un d'ici.
leaderboard-unranked-average = { $member }, tu n'es pas encore au classement. Il faut avoir joué au moins un cinquième du nombre de jours du membre le plus assidu.
leaderboard-by-skill = par talent
leaderboard-by-average = par moyenne
leaderboard-scoring = Une victoire rapporte de { $most } points (en un essai) à { $least } (en six). Une défaite ou un jour manqué ne rapporte rien.
leaderboard-scoring-main = { leaderboard-scoring } Chaque jour compte une fois, avec ton meilleur résultat entre le solo et le Wordle du NYT.
leaderboard-scoring-other = Une victoire rapporte 1 point, plus 1 par membre battu ce jour-là.
leaderboard-scoring-together = Dans la partie du jour d'un salon ou une manche programmée, un essai rapporte 1 point par lettre qu'il est le premier à trouver, et 1 par lettre qu'il est le premier à bien placer. Quiconque a proposé un mot dans une partie gagnée en reçoit { $win }.
leaderboard-scoring-skill = Le talent indique combien de fois sur 100 tu bats les autres sur une même partie. Une égalité compte pour moitié, et tout le monde part avec { $handicap } défaites : un coup de chance ne suffit pas pour passer en tête.
leaderboard-scoring-average = La moyenne est ton score moyen sur les jours où tu as joué. Pour figurer au classement, il faut avoir joué au moins un cinquième du nombre de jours du membre le plus assidu.
leaderboard-scoring-loss = Une défaite compte pour { $loss }.
versus-heading = { $member } contre { $rival }
versus-record =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } · { $draws ->
        [one] { $draws } égalité
       *[other] { $draws } égalités
    } · { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
versus-latest =
    { $games ->
        [one] Dernière partie :
       *[other] Les { $games } dernières parties, la plus ancienne d'abord :
    }
versus-outcome =
    { $outcome ->
       *[wins] victoire
        [draws] égalité
        [losses] défaite
    }
versus-run =
    { $games ->
        [one] { $member } a gagné la dernière partie.
       *[other] { $member } a gagné les { $games } dernières parties.
    }
versus-run-drawn =
    { $games ->
        [one] Égalité à la dernière partie.
       *[other] Égalité aux { $games } dernières parties.
    }
versus-none = Vous n'avez pas encore de partie en commun. Essaie `/wordle solo`, ou ajoute des résultats avec `/wordle record`
versus-self = Choisis quelqu'un d'autre que toi.

## Records and the year in review. A record's title stands above its holder and figure.

records-none = Pas encore de records. Ils commencent à la première victoire.
records-streak = 🔥 Plus longue série
records-week = 📅 Meilleure semaine
records-month = 🗓️ Meilleur mois
records-crowns = 👑 Le plus de couronnes (meilleur score du jour)
records-twos = ⚡ Le plus de victoires en deux essais ou moins
records-hardest = 🧗 Jour le plus difficile
records-easiest = 🍰 Jour le plus facile
records-champions = 🏆 Palmarès
records-seasons = ⛳ Palmarès des saisons
records-days =
    { $days ->
        [one] { NUMBER($days, useGrouping: 0) } jour
       *[other] { NUMBER($days, useGrouping: 0) } jours
    }
records-shared = autres ex æquo : { $count }
records-week-to = semaine terminée le { $date }
records-in-month = { DATETIME($date, month: "long", year: "numeric") }
year-title = L'année Wordle { $year }
year-none = Aucune partie cette année-là.
year-wins =
    { $wins ->
        [one] { NUMBER($wins, useGrouping: 0) } victoire
       *[other] { NUMBER($wins, useGrouping: 0) } victoires
    }
year-streak = Meilleure série
year-best-month = Meilleur mois
year-rival = Duel le plus serré
year-calendar = Jours gagnés par mois
year-month = { DATETIME($date, month: "short") }
year-month-long = { DATETIME($date, month: "long") }
year-picture-mean = Moyenne
year-picture-day =
    { $day ->
        [quick] en 3 ou moins
       *[won] gagné
        [lost] perdu
    }

## Badges. A name has at most 20 characters, and need not be translated word for word. `about` says how it is earned.

badges-count = { $earned } sur { $all }
badges-next = **Prochains objectifs**
badges-earned = **Obtenus**
badges-rest = Aussi à décrocher : { $badges }
badges-note = Seuls les scores du solo et du Wordle du NYT comptent, pas ceux des parties en salon.
badge-new = Nouveau badge : { $badge } · { $about }
badge-first-win = Première victoire
    .about = Gagner à un jeu du jour
badge-streak-3 = Échauffement
    .about = Tenir une série de 3 jours
badge-in-three = Birdie
    .about = Gagner un Wordle en trois essais ou moins
badge-hard-win = À la dure
    .about = Gagner un Wordle avec les règles difficiles
badge-streak-7 = Semaine complète
    .about = Tenir une série de 7 jours
badge-all-wordles = La totale
    .about = Gagner les Wordle solo, du NYT et du salon le même jour
badge-five-games = Touche-à-tout
    .about = Gagner à cinq jeux du jour différents
badge-two-languages = Bilingue
    .about = Gagner à des jeux de lettres dans deux langues
badge-steady = Métronome
    .about = Gagner un Wordle en quatre essais ou moins, 7 jours de suite
badge-hard-three = Diamant
    .about = Gagner un Wordle en trois essais ou moins avec les règles difficiles
badge-hat-trick = Coup du chapeau
    .about = Gagner un Wordle en trois essais ou moins, 3 jours de suite
badge-hard-week = Alpiniste
    .about = Gagner un Wordle avec les règles difficiles, 7 jours de suite
badge-other-week = Quête annexe
    .about = Gagner à un jeu du jour autre que Wordle, 7 jours de suite
badge-connections = Bonnes connexions
    .about = Résoudre Connections sans erreur
badge-strands = Fil d'Ariane
    .about = Résoudre Strands sans indice
badge-mini = Sprint
    .about = Résoudre le Mini en moins d'une minute
badge-streak-30 = Pleine lune
    .about = Tenir une série de 30 jours
badge-in-two = Eagle
    .about = Gagner un Wordle en deux essais ou moins
badge-last-guess = De justesse
    .about = Gagner un Wordle au sixième essai
badge-bounce-back = Rebond
    .about = Gagner un Wordle en trois essais ou moins le lendemain d'une défaite
badge-second-wind = Second souffle
    .about = Atteindre une série de 14 jours après en avoir perdu une de 7 ou plus
badge-streak-100 = Club des 100
    .about = Tenir une série de 100 jours
badge-golden-week = Semaine en or
    .about = Gagner un Wordle en trois essais ou moins, 7 jours de suite
badge-streak-365 = Tour du Soleil
    .about = Tenir une série de 365 jours
badge-in-one = Trou en un
    .about = Gagner un Wordle du premier coup

## Results played elsewhere

record-nothing = Je n'y ai trouvé aucun résultat. Colle tout le texte que donne le bouton Partager du jeu. Je sais lire ces jeux : { $games }.
record-nothing-in-message = Je n'ai trouvé aucun résultat dans ce message. Je sais lire les résumés de l'application Wordle officielle et les résultats de ces jeux : { $games }.
record-recorded = Enregistré : { $result }
record-changed = ✏️ Modifié : { $result }. Un moins bon résultat avait déjà été collé, le récap le signale donc.
record-known = Déjà enregistré : { $result }
record-outranked = J'ai gardé un résultat plus récent ou officiel : { $result }
record-waiting = Je n'ai pas pu associer certains noms à des membres. Un admin peut le faire avec `/wordle-admin link`
record-more = et { $count } de plus
record-skipped = Non enregistré : { skip-reason }.
record-unread = Non enregistré : j'ai reconnu **{ $game }**, sans pouvoir le lire. Je ne lis que sa partie du jour principale, dans sa langue d'origine, telle que la donne son bouton Partager.
record-opted-out = Pour que les tiens soient de nouveau enregistrés, utilise `/wordle preferences tracking:True`
skip-reason =
    { $reason ->
        [archive] partie jouée dans les archives
        [too-late] résultat publié plus de trois jours après la sortie de la partie
        [not-out-yet] partie pas encore disponible à ce moment-là
        [grid-contradicts] la grille ne correspond pas au score
        [impossible] score ou numéro qui n'existe pas dans ce jeu
        [opted-out] le membre a refusé le suivi
        [barred] le membre est suspendu ici
        [repeated] aucune partie n'est précisée, et j'ai déjà le même résultat
        [voided] un admin l'a invalidé
        [deleted] les données du membre ont été supprimées depuis
        [unnamed] l'export ne dit pas qui a joué
        [own-game] partie jouée avec ce bot
        [unknown-game] jeu que je ne connais pas
        [no-player] ni membre ni nom
        [bad-date] date illisible, ou antérieure au lancement du jeu
       *[bad-score] score illisible, ou qui n'existe pas dans ce jeu
    }
tally = Enregistrés : { $recorded }. Déjà connus : { $known }. Ignorés : { $skipped }.
tally-total = Enregistrés : { $total } au total, tous salons, fichiers et textes collés confondus. Nouveaux cette fois-ci : { $recorded }. Ignorés : { $skipped }.
tally-skipped =
    { $count ->
        [one] { $count } ignoré : { skip-reason }
       *[other] { $count } ignorés : { skip-reason }
    }
tally-skipped-from-line = { tally-skipped } (le premier à la ligne { NUMBER($line, useGrouping: 0) })
tally-waiting = Ces noms ne correspondent encore à aucun membre : { $names }. Associe-les avec `/wordle-admin link`
tally-more-names = { $count } de plus
import-reading = Lecture du fichier : { $percent } %
import-done = Le fichier est importé.
import-stopped = Ce qui précède est enregistré, et tu peux le réimporter sans risque.
import-foreign = Je ne récupère des fichiers que sur Discord. Joins le fichier à la commande.
import-unreachable = Je n'ai pas pu récupérer tout le fichier. Renvoie-le.
file-empty = Le fichier est vide.
file-too-large = Le fichier dépasse { $gigabytes } Gio. Exporte le salon en plusieurs fois.
file-wrong-format =
    { $found ->
        [html] C'est une page web. Réexporte le salon en JSON.
        [text] C'est un export en texte brut. Réexporte le salon en JSON.
        [spreadsheet] C'est une feuille de calcul. Enregistre-la en CSV UTF-8.
        [zip] C'est une archive compressée. Décompresse-la, puis importe les fichiers qu'elle contient.
       *[other] Ce n'est ni un JSON ou un CSV de DiscordChatExporter, ni un CSV de ce bot.
    }
file-place =
    { $place ->
        [line] Ligne { NUMBER($number, useGrouping: 0) }
       *[message] Message { $number }
    }
file-missing-column = { file-place } : l'en-tête n'a pas de colonne { $value }.
file-damaged = { file-place } : le fichier est endommagé ici. Réexporte-le.
file-cut-short = { file-place } : le fichier est tronqué ici. Refais l'export ou la copie.
file-record-too-large = { file-place } : cette entrée est trop grande, le fichier est sans doute endommagé.
file-bad-field = { file-place } : le champ { $value } manque, ou n'est pas au format de DiscordChatExporter.
file-bad-date = { file-place } : je n'arrive pas à lire cette date, peut-être écrite dans une langue ou un calendrier que je ne connais pas. Réexporte le salon en JSON.
file-rounded-id = { file-place } : un tableur a arrondi l'identifiant de { $value }. Importe le fichier tel qu'il a été exporté.
file-not-unicode = { file-place } : un nom est illisible. Enregistre le fichier en CSV UTF-8.
file-ambiguous-dates = { file-place } : rien n'indique où est le mois dans { $value }. Réexporte le salon en JSON, ou écris les dates ainsi : `2027-01-31`.
file-mixed-dates = { file-place } : dans { $value }, le jour et le mois ne sont pas dans le même ordre que plus haut. Écris les dates ainsi : `2027-01-31`.
export-done = Voici tous les résultats de ce serveur.
export-done-direct = Voici tous les résultats de cette conversation.
export-too-large = Les résultats sont trop volumineux pour Discord. Demande à mon hébergeur d'exécuter `wordle-bot export --server { $server }`
link-done =
    { $results ->
        [one] Le nom { $name } est associé à { $member }, avec { $results } résultat.
       *[other] Le nom { $name } est associé à { $member }, avec { $results } résultats.
    }
link-undone = Le nom { $name } est dissocié, et ses résultats sont de nouveau en attente.
link-undone-matched = Le nom { $name } est dissocié. Ses résultats vont à { $member }, le seul membre à le porter.
track-reading =
    { $messages ->
        [one] Lecture de { $channel } : { $messages } message pour l'instant. Elle continue si tu pars, et après un redémarrage.
       *[other] Lecture de { $channel } : { $messages } messages pour l'instant. Elle continue si tu pars, et après un redémarrage.
    }
track-done = J'ai lu tout { $channel }, et j'y enregistre désormais les nouveaux résultats.
track-off = Je ne lis plus { $channel }. Ce qui est enregistré est conservé.
track-gone = Discord ne connaît pas ce salon, je ne peux donc pas le suivre.
track-needs-server = Je ne peux suivre que les salons d'un serveur Discord qui m'a ajouté. Ici, utilise `/wordle record`.
track-needs-content =
    Pour lire un salon, il me faut l'intent **Message Content**. Mon hébergeur peut l'activer sur la page Bot du portail des développeurs de Discord, puis me redémarrer.
    D'ici là, `/wordle-admin import` lit un salon exporté, `/wordle record` accepte les résultats collés, et **Applications → Record result** lit le message de ton choix.
typing-on = Pendant une partie dans { $channel }, un message fait d'un seul mot du dictionnaire, de la bonne longueur, compte comme un essai. S'il est refusé, il reçoit ⏳ (trop tôt), 🔁 (déjà proposé) ou 🚫.
typing-off = Les mots tapés dans { $channel } redeviennent de simples messages.
typing-needs-content = Pour voir les mots tapés, il me faut l'intent **Message Content**. Mon hébergeur peut l'activer sur la page Bot du portail des développeurs de Discord, puis me redémarrer.
typing-needs-gateway = Les essais par message passent par la gateway de Discord, or mon hébergeur reçoit les commandes par HTTP. Utilise le bouton Proposer.
permission-send-messages = Envoyer des messages
permission-add-reactions = Ajouter des réactions
permission-view-channel = Voir le salon
permission-read-history = Voir les anciens messages
permission-connect = Se connecter
permission-send-in-threads = Envoyer des messages dans les fils

## The recap and reminders

recap-title = Récap Wordle
recap-solo-word = Le mot solo était { $word }.
recap-solo-held = Le mot solo se joue encore dans d'autres fuseaux horaires. Il apparaîtra ici { $when }.
recap-usual =
    { $verdict ->
        [harder] plus dur que d'habitude ({ $usual })
        [easier] plus facile que d'habitude ({ $usual })
       *[ordinary] { $usual } d'habitude
    }
recap-streak = Série du serveur : { records-days }
recap-streak-direct = Série dans cette conversation : { records-days }
recap-in-app = Pas encore de score de l'application Wordle : { $members }
recap-week = Cette semaine : { $places }
recap-changed = ✏️ Résultat collé, puis amélioré : { $members }
recap-year = 🎆 Ton bilan Wordle { $year } est prêt. Appuie sur **{ button-year }**.
news-server-streak = 🎉 **{ NUMBER($days, useGrouping: 0) } jours de suite** pour ce serveur !
news-server-streak-direct = 🎉 **{ NUMBER($days, useGrouping: 0) } jours de suite** dans cette conversation !
news-anniversary =
    { $years ->
        [one] 🎂 Déjà **un an** de Wordle ici !
       *[other] 🎂 Déjà **{ $years } ans** de Wordle ici !
    }
news-longest-streak = 🏅 La plus longue série jamais vue ici : { $members }, { records-days }, et ça continue.
news-best-week = 🏅 La meilleure semaine jamais vue ici : { $members }, avec { leaderboard-points }.
news-best-month = 🏅 Le meilleur mois jamais vu ici : { $members }, avec { leaderboard-points }.
news-hardest-day = 🧗 C'était le jour le plus difficile jamais vu ici.
news-easiest-day = 🍰 C'était le jour le plus facile jamais vu ici.
news-badge = Un badge rare pour { $members } : { $badge } · { $about }
news-leader =
    { $span ->
       *[month] 📈 Désormais en tête ce mois-ci : { $members }
        [all] 📈 Désormais en tête du classement général : { $members }
    }
news-first-two = ⚡ Première victoire en deux essais pour { $members } !
yesterday-nobody = Personne n'a joué hier.
today-in-app = En train de jouer dans l'application Wordle : { $members }
day-changed = ✏️ modifié
recap-playing = Encore en train de jouer : { $members }
recap-channel-wins = Partie du jour gagnée en salon : { $members }
recap-channel-losses = Partie du jour jouée en salon : { $members }
today-title = Qui a joué
today-nobody = Personne n'a encore joué. Ouvre le bal !
today-others = On a aussi joué à : { $games }
day-title = Résultats
recap-hard = { $member } (règles difficiles)
recap-more-members = { $members } et { NUMBER($more, useGrouping: 0) } de plus
recap-channel-won =
    { $guesses ->
        [one] Le mot de ce salon était **{ $word }** : trouvé en { $guesses } essai.
       *[other] Le mot de ce salon était **{ $word }** : trouvé en { $guesses } essais.
    }
recap-channel-lost = Le mot de ce salon était **{ $word }** : pas trouvé.
recap-game =
    { $players ->
        [one] **{ $game }** : { $players } membre
       *[other] **{ $game }** : { $players } membres
    }
recap-game-best = { recap-game }, en tête { $members } ({ $score })
crown-week =
    { $champions ->
        [one] 👑 **Numéro 1 de la semaine** terminée le { short-date } : { $members }, avec { leaderboard-points }.
       *[other] 👑 **Numéros 1 de la semaine** terminée le { short-date } : { $members }, avec { leaderboard-points }.
    }
crown-month =
    { $champions ->
        [one] 🏆 **Numéro 1 en { DATETIME($date, month: "long") }** : { $members }, avec { leaderboard-points }.
       *[other] 🏆 **Numéros 1 en { DATETIME($date, month: "long") }** : { $members }, avec { leaderboard-points }.
    }
crown-none = Les résultats qui ont valu cette couronne ont été retirés.
reminder = Ta série Wordle s'arrête { $when }, sauf si tu gagnes aujourd'hui.
reminder-stop = Désactive ces rappels avec `/wordle preferences reminder:False`

## Seasons. $season is a season's name, and $team a team's. Any of them may have any gender or number.

season-title = Saison
season-starts = commence le { $date }
season-day = jour { $day } sur { $days }
season-final = classement final
season-repeats = renouvelée automatiquement
season-today = aujourd'hui { $score }
season-teams = Équipes, selon la moyenne de leurs membres
season-leading-team = équipe en tête : { $team }
season-scoring = Le total le plus bas est en tête. Une fois la journée finie, une victoire compte pour son score, une défaite pour { $loss } et un jour manqué pour { $missed }.
season-counts-wordles = Chaque jour, c'est ton meilleur résultat entre le solo et le Wordle du NYT qui est retenu. La partie du salon ne compte pas.
season-empty = Personne n'a encore joué. Il suffit de jouer pour participer.
season-unplayed = Personne n'a joué.
season-own = { $member }, tu es n° { NUMBER($rank, useGrouping: 0) } sur { NUMBER($players, useGrouping: 0) }. Derniers jours : { $card }
season-own-none = { $member }, il te suffit de jouer pour participer.
season-none = Il n'y a pas encore de saison. Dans une saison, on compte comme au golf : tes essais s'additionnent chaque jour, et le total le plus bas gagne. Un admin peut en ouvrir une avec `/wordle-admin season`
season-joined = Tu es dans l'équipe { $team }. Dès que tu as un score, tu ne peux plus en changer.
season-opened = Saison ouverte : { $season }. Il suffit de jouer pour participer.
season-changed = État actuel : { $season }
season-ended = Saison terminée (seuls les jours écoulés comptent) : { $season }
season-removed = Saison supprimée : { $season }. Aucun résultat n'a été effacé.
season-team-names = Équipes : { $teams }. Les membres les rejoignent depuis le classement, avec `/wordle season`
season-how-to-change = Relance cette commande pour la modifier, ou avec `end:True` pour la terminer.
season-posted-in = Si quelqu'un joue, le classement final sera publié dans { $channel }, { $when }.

## Games that start themselves. The parts of a schedule's description are joined by dots.

schedule-in = Programme dans { $channel }
schedule-daily = partie du jour à { NUMBER($hour, minimumIntegerDigits: 2) }:00
schedule-rounds =
    { $hours ->
        [1] une manche toutes les heures
       *[other] une manche toutes les { $hours } heures
    }
schedule-pings = mentionne { $role }
schedule-threads = un fil par jour
schedule-next = prochaine partie { $when }
schedule-silent = en veille après { $games } parties sans essai, jusqu'à ce qu'un membre y en lance une
schedule-ended = Le programme de { $channel } est arrêté. Une partie en cours y continue.
schedule-none = Aucun salon n'a de programme. Indique `hour` pour la partie du jour, `every` pour les manches, ou les deux.
schedule-day-opens = 🟩 **Wordle** · { short-date }
# A thread's name.
schedule-thread = Wordle · { short-date }
schedule-last-call = Si personne ne propose de mot, je ne lance plus de parties ici jusqu'à ce qu'un membre en lance une.
schedule-cannot-ping = Tu n'as pas le droit de mentionner ce rôle, donc je ne peux pas le faire pour toi. Choisis-en un que tout le monde peut mentionner.
schedule-bot-cannot-ping = Discord ne notifiera pas ce rôle si je le mentionne. Autorise tout le monde à le mentionner, ou donne-moi la permission de mentionner tous les rôles.
schedule-paused = Il est en pause, car Discord a refusé mon message dans { $channel }. Dès que je pourrai y publier, lance `/wordle-admin schedule` pour ce salon.
schedule-no-thread = Le dernier fil dans { $channel } n'a pas pu être utilisé : les parties de ce jour-là sont donc dans le salon même. Il m'y faut les permissions Créer des fils publics et Envoyer des messages dans les fils.

## Settings. Each has a message named after it, which gets its value under the same name.

settings-title = Paramètres
setting-timezone = Fuseau horaire : `{ $timezone }`
setting-timezone-changing = Fuseau horaire : `{ $timezone }`, puis `{ $next }` à partir de minuit ({ $when })
setting-language = Langue : { $language }
setting-dictionary =
    { $dictionary ->
        [true] Dictionnaire : activé
        [false] Dictionnaire : désactivé
       *[null] Dictionnaire : désactivé, sauf s'il est demandé au lancement d'une partie
    }
setting-style = Style : { style-name }
setting-cooldown =
    { $cooldown ->
        [0] Délai : aucun
        [one] Délai : { $cooldown } seconde
       *[other] Délai : { $cooldown } secondes
    }
setting-turns =
    { $turns ->
        [0] Essais : sans limite
       *[other] Essais : { $turns } par membre dans une partie du jour
    }
setting-rules =
    { $rules ->
       *[null] Règles : au choix de qui lance la partie du jour
        [standard] Règles : standard
        [hard] Règles : difficiles
        [simple] Règles : simples
        [hidden-word] Règles : mot caché
    }
setting-filter =
    { $filter ->
        [true] Filtre : activé
       *[false] Filtre : désactivé, mais les insultes haineuses sont toujours refusées
    }
setting-freezes =
    { $freezes ->
        [0] Gels : aucun
       *[other] Gels : jusqu'à { $freezes }
    }
setting-ranked =
    { $ranked ->
       *[both] Classement : chaque jour, le meilleur du solo et du Wordle du NYT
        [solo] Classement : le Wordle solo
        [nyt] Classement : le Wordle du NYT
    }
setting-tidy =
    { $tidy ->
        [true] Nettoyage : activé, seule la dernière grille d'une partie reste
       *[false] Nettoyage : désactivé, toutes les grilles restent
    }
setting-names =
    { $names ->
        [true] Noms : noms d'affichage
       *[false] Noms : mentions
    }
recap-live = Carte en direct : activée
recap-off = Récap : désactivé
recap-on =
    { $hour ->
        [0] Récap : dans { $channel } à 01:00, à la fin de l'heure de prolongation
       *[other] Récap : dans { $channel } à { NUMBER($hour, minimumIntegerDigits: 2) }:00
    }
recap-paused =
    { $reason ->
        [channel-gone] Récap : en pause dans { $channel }, car ce salon a été supprimé. Choisis-en un autre avec `/wordle-admin recap`
        [no-permission] Récap : en pause dans { $channel }, car je n'ai pas la permission d'y publier. Donne-moi les permissions Voir le salon et Envoyer des messages (dans un fil, Envoyer des messages dans les fils), puis lance `/wordle-admin recap`
        [not-text] Récap : en pause dans { $channel }, car ce salon, comme un forum, n'accepte pas de messages ordinaires. Choisis-en un autre avec `/wordle-admin recap`
        [verification] Récap : en pause dans { $channel }, car le niveau de vérification du serveur m'empêche de publier. Baisse-le ou donne-moi un rôle, puis lance `/wordle-admin recap`
        [dms-closed] Récap : en pause dans { $channel }, car Discord ne me laisse pas t'écrire. Autorise les messages privés d'un serveur que nous avons en commun, puis lance `/wordle-admin recap`
       *[refused] Récap : en pause dans { $channel }, car Discord a refusé le message, peut-être à cause d'AutoMod ou d'un fil verrouillé. Corrige cela, puis lance `/wordle-admin recap`
    }
recap-role = Rôle du numéro 1 : { $role }
settings-tracked = Salons suivis : { $channels }
settings-typing = Essais par message : { $channels }

## What is switched on and not working. A cause follows its feature's name, or stands alone as a command's reply.

problems-title = Ce qui ne fonctionne pas
problem =
    { $feature ->
       *[recap] Récap : { $cause }
        [schedule] Programme : { $cause }
        [card] Carte en direct : { $cause }
        [tracking] Suivi : { $cause }
        [typing] Essais par message : { $cause }
        [role] Rôle du numéro 1 : { $cause }
    }
cannot-post = Je ne peux pas encore publier dans { $channel }. Il me faut ces droits dans ce salon : { $permissions }.
cannot-read = Pour lire { $channel }, il me faut ces droits dans ce salon : { $permissions }. Fais le nécessaire, puis lance `/wordle-admin track`
cannot-react = Pour marquer les messages de { $channel } d'une réaction, il me faut ces droits dans ce salon : { $permissions }.
channel-hidden = Je ne vois pas { $channel }. Si c'est un fil privé, mentionne-moi dedans pour m'y ajouter. Sinon, donne-moi la permission Voir le salon.
channel-locked = { $channel } est verrouillé. Déverrouille-le, ou donne-moi la permission Gérer les fils.
channel-gone = { $channel } a été supprimé, j'y ai donc désactivé cette fonction.
channel-unknown = Discord n'a pas répondu, je n'ai donc pas pu vérifier { $channel }. Redemande dans une minute.
recap-still-blocked = Il est en pause. { $cause } Lance ensuite `/wordle-admin recap`
recap-channel-gone = Son salon a été supprimé. Choisis-en un autre avec `/wordle-admin recap channel:`
card-waits = Elle attend que le récap fonctionne.
card-dropped = Celle du jour a été supprimée, ou Discord l'a refusée. `/wordle-admin recap` la republie.
content-lost = Discord ne m'accorde pas l'intent **Message Content**, je ne peux donc lire aucun salon. Mon hébergeur peut l'obtenir sur la page Bot du portail des développeurs de Discord, puis me redémarrer. Je rattraperai alors ce qui a été publié entre-temps.
role-gone = Le rôle a été supprimé. Choisis-en un autre, ou @everyone pour aucun, avec `/wordle-admin recap role:`
role-unsafe = Ce rôle donne plus de droits qu'il n'en faut pour participer, je ne l'attribuerai donc pas. Choisis-en un autre, ou retire-lui ces droits : { $permissions }.
role-managed = Ce rôle appartient à une application ou à une intégration, personne ne peut donc l'attribuer. Choisis-en un autre.
role-too-high = Ce rôle n'est pas en dessous du mien, Discord ne me laisse donc pas l'attribuer. Dans Paramètres du serveur → Rôles, fais glisser mon rôle au-dessus.
role-no-permission = Pour transmettre le rôle, il me faut la permission Gérer les rôles.
role-not-passed = Je n'ai pas pu le transmettre lors du dernier sacre. `/wordle-admin recap` fait une nouvelle tentative.
role-needs-manage-roles = Pour choisir le rôle du numéro 1, il faut la permission Gérer les rôles.

## Setting up and moderating. A menu's placeholder has at most 150 characters, and each of its choices 100.

welcome = Bonjour ! Je propose un Wordle par jour sur ce serveur : en solo ou ensemble, avec séries, courses et classements. Tout le monde peut jouer dès maintenant avec `/wordle play`. Un admin peut me configurer en une minute, et je sais lire les résultats que vous publiez déjà.
setup-pointer = Tu débutes ? `/wordle-admin setup` prend une minute : fuseau horaire, images, récap quotidien et résultats que les membres publient déjà.
setup-step = Étape { $step } sur { $steps }
setup-title-zone = Quand finit ta journée ?
setup-title-look = Quel style pour les grilles ?
setup-title-recap = Un récap quotidien
setup-title-events = Saisons et programmes
setup-events-season = Dans une **saison**, on compte comme au golf : les essais d'un membre s'additionnent chaque jour, et le total le plus bas gagne. Elle commence demain et se renouvelle automatiquement.
setup-events-schedule = Un **programme** lance les parties de ce salon, et se met en veille si personne n'y joue.
setup-events-more = Pour nommer une saison, créer des équipes ou y mettre fin, utilise `/wordle-admin season`. Pour une mention ou des fils, utilise `/wordle-admin schedule`. Tout le monde peut organiser un tournoi.
setup-season = Ouvrir une saison
setup-season-days =
    { $days ->
        [one] Saisons de { $days } jour
       *[other] Saisons de { $days } jours
    }
setup-daily = Lancer la partie du jour à
setup-no-daily = pas de partie du jour
setup-rounds = Lancer des manches
setup-no-rounds = pas de manches
setup-title-history = Récupère ton historique
setup-intro = **Paramètres conseillés** active les images, les vrais mots uniquement, le filtre, les gels, trois essais par membre et un récap avec carte en direct dans ce salon. Tu passes ensuite à la dernière étape.
setup-intro-keeps = Ce que tu as déjà choisi est conservé.
setup-zone-default = Ce n'est que le fuseau par défaut de mon hébergeur, avec lequel le nouveau mot arrive à { $time } chez toi. Choisis celui de ton serveur ci-dessous.
setup-zone-chosen = Le nouveau mot arrive à { $time } chez toi.
setup-zone-unset = ⚠️ Le fuseau horaire est encore celui par défaut de mon hébergeur, { $zone }. Le nouveau mot arrive à { $time } chez toi.
setup-look = Ce choix vaut pour les grilles publiques. Chaque membre peut choisir le style de ses grilles privées.
setup-look-note =
    { $style ->
        [letters] Les cases à lettres s'installent en arrière-plan. Tant qu'il en manque, les grilles utilisent des cases unies.
       *[other] Appuie sur Aperçu pour voir l'image.
    }
setup-look-extras = Le second menu propose d'autres options : vrais mots uniquement, filtre des grossièretés, gels de série et limite d'essais.
setup-preview = Voici à quoi ressemblerait une grille :
setup-recap-reminders = Sans récap, les membres ne reçoivent pas non plus de rappels de série, car ceux-ci sont envoyés dans son salon.
setup-recap-about = Chaque matin, je peux annoncer qui a gagné la veille, et sacrer le numéro 1 de chaque semaine. La carte en direct montre aussi qui a joué aujourd'hui, dans un seul message que je tiens à jour.
setup-hour = Heure du récap
setup-channel = Le déplacer dans un autre salon
setup-history = Si des membres publient déjà leurs résultats Wordle, ou utilisent l'application Wordle officielle, je peux reprendre cet historique pour les séries et les classements.
setup-history-read = Je lis le salon depuis son premier message, je ne garde que les résultats, puis j'enregistre les nouveaux au fur et à mesure.
setup-read-other = Ou lire un autre salon
setup-other-ways = **Autres moyens :** `/wordle-admin import` lit un salon exporté avec DiscordChatExporter, et les membres peuvent coller leurs résultats avec `/wordle record`
found-title = Tout est prêt
found-nothing = Pas encore de résultats. L'historique commence à la première partie.
found-results =
    { $results ->
        [one] 📚 { $results } résultat
       *[other] 📚 { $results } résultats
    } de { $players ->
        [one] { $players } membre
       *[other] { $players } membres
    }, depuis le { DATETIME($date, day: "numeric", month: "long", year: "numeric") }
found-streak =
    { $days ->
        [one] 🔥 Plus longue série du serveur : { $days } jour
       *[other] 🔥 Plus longue série du serveur : { $days } jours
    }
found-leaders = 🏆 En tête depuis le début :
found-waiting =
    { $names ->
        [one] **{ $names } nom ne correspond encore à aucun membre.** Indique qui c'est :
       *[other] **{ $names } noms ne correspondent encore à aucun membre.** Indique qui est qui :
    }
found-name =
    { $results ->
        [one] { $name } : { $results } résultat
       *[other] { $name } : { $results } résultats
    }
found-pick = Qui est { $name } ?
found-no-apps = C'est une application. Choisis un membre.
found-more = `/wordle-admin settings` réunit toutes les options. Avec `/wordle-admin typing`, il suffit de taper un mot pour le proposer.
found-post = Wordle est prêt, à vous de jouer
found-invitation = Appuie sur Jouer, ou utilise `/wordle play`, pour chercher le mot du jour.
setup-zone = Fuseau horaire
setup-recap = Récap
setup-extras = Plus d'options
setup-recap-off = Pas de récap
setup-recap-daily = Récap quotidien
setup-recap-live = Récap quotidien et carte en direct
setup-extra-dictionary = Vrais mots uniquement
setup-extra-filter = Filtrer les grossièretés
setup-extra-freezes = Gels de série
setup-extra-turns = Limiter les essais par membre dans une partie du jour
setup-extra-tidy = Ne garder que la dernière grille de chaque partie
setup-extra-names = Des noms à la place des mentions
member-barred = { $member } ne peut plus jouer ici, ni faire enregistrer de résultats. Son historique est conservé.
member-unbarred = { $member } peut de nouveau jouer ici.
member-remove-warning = **Supprimer l'historique de { $member } sur ce serveur ?** C'est irréversible, et aucun import ne le rétablira.
member-removed = L'historique de { $member } sur ce serveur est supprimé.
void-done = Résultat invalidé pour { $member } : { $result }. Il ne compte plus pour les classements ni les séries.
void-undone = Résultat rétabli pour { $member } : { $result }.
void-unfinished = partie non terminée
cancel-done = La modération a annulé la partie.
cancel-race = La modération a mis fin à la course lancée par { $member }. Le mot était **{ $word }**.
cancel-tournament = La modération a mis fin au tournoi lancé par { $member }. Les mots étaient { $words }.
cancel-daily = La modération a annulé la partie du jour. Aucune série n'est touchée. Relance-la pour avoir un nouveau mot.
word-block = { $word } est bloqué ici, comme solution, comme essai et dans les indices. Une partie dont c'est déjà le mot continue.
word-allow = { $word } est autorisé ici, quoi qu'en disent le dictionnaire et le filtre.
word-reset = { $word } n'est plus ni bloqué ni autorisé ici.

## A member's preferences and data

preferences-title = Tes préférences
preferences-zone-server = Ta journée : celle du serveur. Elle se termine { $when }.
preferences-zone-server-direct = Ta journée : celle de cette conversation. Elle se termine { $when }.
preferences-zone = Ta journée : { $zone }. Elle se termine { $when }.
preferences-reminder-waiting = Rappel de série sur ce serveur : activé, mais je ne pourrai l'envoyer que quand un admin aura configuré `/wordle-admin recap`
preferences-reminder-waiting-direct = Rappel de série dans cette conversation : activé, mais je ne pourrai l'envoyer que quand tu auras configuré `/wordle-admin recap`
preferences-reminder-on = Rappel de série sur ce serveur : activé. Je te mentionnerai dans { $channel } deux heures avant que ta série s'arrête.
preferences-reminder-on-direct = Rappel de série dans cette conversation : activé. Je te mentionnerai dans { $channel } deux heures avant que ta série s'arrête.
preferences-tracking-off = Résultats obtenus ailleurs : non enregistrés, sur tous les serveurs. Les anciens restent jusqu'à ce que tu utilises `/wordle data delete`
data-export = Voici tout ce que je conserve sur toi, sauf les mots des parties et des courses encore en cours.
data-export-too-large = Même compressées, tes données dépassent ce que Discord me laisse envoyer ici. Redemande sur un serveur dont la limite d'envoi est plus élevée, ou contacte mon hébergeur.
data-delete-warning = **Supprimer tes données Wordle sur tous les serveurs ?** C'est irréversible.
    Tes parties solo, courses, résultats enregistrés, noms, séries, classements et préférences disparaissent. Tes essais dans les parties communes restent, sans ton nom.
    Seules des empreintes (hachages) sont conservées, pour qu'aucun import ne rétablisse tes résultats et qu'aucun mot que tu connais ne puisse être rejoué.
data-deleted = Tes données sont supprimées.
not-your-button = Ce bouton est destiné à un autre membre.

## The home card and its screens. Keep lines short, since a phone shows about 30 characters beside a button.

home-title = Ton Wordle
home-rank = N° { NUMBER($rank, useGrouping: 0) } cette semaine, avec { leaderboard-points }
home-unranked = Pas encore au classement cette semaine
home-not-played = à jouer
home-playing =
    { $guesses ->
        [one] encore { $guesses } essai
       *[other] encore { $guesses } essais
    }
home-solo = Le mot du jour, en privé
home-channel =
    { $state ->
       *[new] Lance le mot du jour pour le salon
        [playing] En cours dans ce salon
        [over] Terminé pour aujourd'hui
    }
home-several = Doublé et Quadruplé : les parties du jour à deux et quatre mots
home-race = Ton chrono tourne
home-race-ends = Se termine { $when }
home-race-opens = Commence { $when }
home-next-game = Prochaine partie ici { $when }
home-thread = Les parties d'aujourd'hui : { $thread }
home-outside-title = Autres jeux du jour
home-outside = Colle ton Wordle du NYT, Connections, etc.
home-awaits-summary = La partie d'hier comptera quand l'application Wordle publiera son résumé.
home-in-app = En cours dans l'application Wordle. Ton score arrivera avec son résumé
tip-year = Astuce : le bilan de ton année est dans Records.
tip-tournament = Astuce : avec Course, tu peux organiser un tournoi, jusqu'à neuf mots.
tip-reminder = Astuce : dans Paramètres, active un rappel pour ne pas perdre ta série.
tip-duel = Astuce : avec Course, tu peux défier quelqu'un en duel.
tip-style = Astuce : Paramètres propose des cases colorées, des images et un style pour lecteur d'écran.
tip-coach = Astuce : après une partie, Analyser montre le meilleur coup à chaque tour.
tip-challenge = Astuce : dans Autres modes, tu peux faire deviner un mot secret au salon.
tip-hard = Astuce : dans Paramètres, tu peux activer les règles difficiles par défaut.
tip-zone = Astuce : dans Paramètres, tu peux caler ta journée sur ton fuseau horaire.
games-intro = Choisis tes options ci-dessous si tu veux, puis lance une partie.
games-alone = Des mots à volonté, rien que pour toi
games-challenge = Tu choisis le mot, le salon devine
games-adversarial = Pour le salon : je change sans cesse de mot
games-round = Manche du salon
games-practice = Pour le salon : un mot au hasard, pour le plaisir
games-daily = Pour le salon : le mot du jour, qui compte pour les séries
rules-about =
    { $rules ->
       *[standard] Les indications habituelles
        [hard] Chaque indication doit être respectée dans les essais suivants
        [simple] Une lettre présente dans le mot est signalée autant de fois que tu la joues
        [hidden-word] Comme les règles simples, avec des indications notées H*++*
    }
style-about =
    { $style ->
       *[brackets] Texte brut : [l] [a] _ [p] e
        [tiles] Des carrés verts et jaunes
        [contrast] Des carrés orange et bleus, pour le daltonisme
        [image] Une image avec un clavier
        [letters] Des cases colorées avec leurs lettres, et un clavier
        [spoken] Des phrases, pour un lecteur d'écran
    }
switch-reminder =
    { $on ->
        [true] Rappel de série : activé
       *[false] Rappel de série : désactivé
    }
about-reminder =
    { $on ->
        [true] Une mention ici, deux heures avant de perdre ta série
       *[false] Aucune mention
    }
switch-hard =
    { $on ->
        [true] Règles difficiles : activées
       *[false] Règles difficiles : désactivées
    }
about-hard =
    { $on ->
        [true] En solo et à l'entraînement, chaque indication doit être suivie
       *[false] Propose ce que tu veux
    }
switch-tracking =
    { $on ->
        [true] Résultats obtenus ailleurs : enregistrés
       *[false] Résultats obtenus ailleurs : non enregistrés
    }
about-tracking =
    { $on ->
        [true] Ton Wordle du NYT et tes autres jeux du jour comptent ici
       *[false] Seules les parties jouées avec moi comptent
    }
ranks-period =
    { $period ->
        [today] Aujourd'hui
       *[week] Cette semaine
        [last-week] La semaine dernière
        [month] Ce mois-ci
        [last-month] Le mois dernier
        [all] Depuis le début
    }
ranks-by =
    { $by ->
       *[points] Par points
        [average] Par moyenne
        [skill] Par talent
    }
menu-game = Jeu
menu-period = Période
menu-by = Classer par
menu-rival = Voir un autre membre, ou comparer
menu-rules = Règles
menu-length = Nombre de lettres
menu-any-letters = En salon : lettres libres
menu-real-words = En salon : vrais mots
menu-language = Langue
menu-language-server = Langue : celle du serveur
menu-language-server-direct = Langue : celle de cette conversation
menu-zone-server = Fuseau horaire : celui du serveur
menu-zone-server-direct = Fuseau horaire : celui de cette conversation
menu-minutes = Durée : 10 minutes par mot
menu-rounds = Un seul mot
menu-starts = Départ immédiat
menu-duel = Ou défier un membre en duel
menu-style = Style
menu-topic = Autres sujets

## Help. With its title, a topic stays under 900 characters, of which each command's link takes about 25 more than it shows.

example-word = plage
example-guess = lampe
topic-basics = Comment jouer
topic-alone = Jouer en solo
topic-boards = Plusieurs grilles et les archives
topic-together = Jouer ensemble
topic-races = Courses et duels
topic-rules = Règles et langues
topic-ranks = Séries, classements et stats
topic-events = Saisons, tournois et programmes
topic-outside = Wordle du NYT et autres jeux du jour
topic-coach = Le coach
topic-preferences = Rappels, styles et fuseau horaire
topic-data = Tes données
topic-admins = Admins : configurer
topic-moderation = Admins : modérer
help-example = Trouve le mot caché en six essais. Si c'est *{ $word }*, l'essai *{ $guess }* donne :
help-basics = `/wordle play` réunit les parties du jour et tout le reste.
    `/wordle solo`, c'est le mot du jour, en privé.
    `/wordle start` lance la partie du salon, où tout le monde peut proposer un mot avec `/wordle guess`
    Gagne une fois par jour pour garder ta série.
help-alone = `/wordle solo`, c'est un mot par jour, le même pour tout le serveur. Personne d'autre ne voit tes lettres, et **Partager** publie ta grille sans elles. Les meilleures grilles du jour peuvent aussi figurer sur l'image du récap.
    `/wordle practice` te donne d'autres mots à volonté. Ils ne comptent ni pour les séries ni pour les classements.
    Si aucune partie n'est en cours dans le salon, `/wordle board` réaffiche ta partie privée, et `/wordle giveup` y met fin.
help-boards = `/wordle solo boards:2` et `boards:4` lancent le Doublé et le Quadruplé, des parties du jour à deux et quatre mots qui ont leurs propres séries et classements. Le score est la somme des essais qu'il a fallu pour chaque mot.
    `/wordle archive` te permet de rattraper les mots des jours manqués. Ils ne rapportent ni jour gagné ni points.
help-together = `/wordle start` lance la partie du jour du salon. Ses six essais sont communs : appuie sur **Proposer**, ou utilise `/wordle guess`. Là où un admin l'autorise, il suffit de taper le mot.
    Les autres modes sont l'entraînement et la partie diabolique, où le mot change sans cesse.
    `/wordle challenge` te permet de faire deviner un mot secret aux autres, avec un indice.
    `/wordle board` réaffiche la partie, et `/wordle giveup` y met fin.
help-races = `/wordle race` donne le même mot à tous les membres qui rejoignent la course, sur des grilles privées. Pour gagner : le moins d'essais, puis le meilleur temps depuis l'entrée en course.
    Désigne un adversaire pour en faire un duel. Une course dure dix minutes, ou jusqu'à un jour si tu veux. Ensuite, **Revanche** en lance une autre.
help-rules = - **Standard :** une lettre répétée n'est signalée qu'autant de fois qu'elle figure dans le mot.
    - **Difficiles :** chaque indication doit être respectée dans les essais suivants.
    - **Simples :** une lettre présente dans le mot est signalée autant de fois que tu la joues.
    - **Mot caché :** comme les règles simples, avec une majuscule si la lettre est bien placée, `+` si elle est mal placée et `*` si elle est absente.
    Tu peux jouer en dix langues, et avec d'autres longueurs de mot en anglais. Fais ton choix dans **Autres modes**, depuis `/wordle play`
help-ranks = Pour tenir une série, gagne chaque jour le mot solo, le Wordle du NYT ou ta première partie du jour en salon. Si le serveur a des gels, sept jours gagnés en donnent un, qui couvre un jour manqué.
    `/wordle today` montre qui a joué.
    `/wordle leaderboard` classe par points, moyenne ou talent, sur la période voulue.
    `/wordle records` montre les records du serveur et le bilan de ton année.
    `/wordle streaks` liste les séries de tout le monde.
    `/wordle stats` résume tes parties en graphiques, et mène à tes badges.
    `/wordle versus` te compare à un adversaire.
help-events = `/wordle season` montre la saison. On compte comme au golf : une victoire vaut son nombre d'essais, une défaite 7 et un jour manqué 8. Il suffit de jouer pour participer.
    `/wordle race` avec `rounds` lance un tournoi de neuf mots au plus, à ton rythme.
    Dans la partie du jour d'un salon ou une manche programmée, tu gagnes des points pour les lettres que tu trouves ou places avant les autres. Leur classement s'appelle **Parties communes**.
    Les admins utilisent `/wordle-admin season` et `/wordle-admin schedule`
help-outside = Colle dans `/wordle record` le texte que donne le bouton Partager d'un jeu. Je sais lire le Wordle du NYT, Connections, Strands, le Mini et d'autres, et chacun a son classement.
    Pour un résultat déjà publié, ouvre le menu du message et choisis **Applications → Record result**.
    Dans un salon suivi, il suffit de le publier, et je le marque d'un ✅.
help-coach = Après une partie, appuie sur **Analyser** ou utilise `/wordle analyze`. Le coach juge chaque choix indépendamment de la chance, note la partie sur ces deux plans et montre comment il aurait joué. **Détails** donne le meilleur coup, en précisant si c'est prouvé.
    Pour le mot solo, il te compare aussi au serveur, et tu peux partager ton talent et ta chance, sans les lettres.
    Il peut aussi juger une partie jouée ailleurs : donne-lui tes essais, puis la solution.
help-preferences = Tout se règle dans `/wordle preferences`
    - **Style :** texte, cases colorées, cases pour le daltonisme, cases à lettres, images, ou phrases pour un lecteur d'écran.
    - **Rappel de série :** une mention deux heures avant de la perdre.
    - **Règles difficiles** et **langue**, pour tes mots solo et d'entraînement.
    - **Fuseau horaire :** ta journée se termine à minuit chez toi.
help-data = Je conserve ton identifiant Discord, tes noms d'affichage, parties, essais, résultats, points, équipes et préférences, mais jamais le texte d'un message. `/wordle preferences tracking:False` exclut les résultats obtenus ailleurs.
    `/wordle data export` t'en donne une copie. `/wordle data delete` efface tout, sauf des empreintes anonymes qui empêchent un import de rétablir tes données.
    Les données d'un serveur sont effacées { $days } jours après mon retrait, et celles d'un endroit où je ne suis pas, { $idleDays } jours après la dernière utilisation. Signale tout problème à l'hébergeur de ce bot.
help-admins = Il faut la permission Gérer le serveur.
    `/wordle-admin setup` passe en revue les principaux choix.
    `/wordle-admin settings` réunit toutes les options, et liste ce qui ne fonctionne pas.
    `/wordle-admin recap` règle le récap, la carte en direct et le rôle du numéro 1.
    `/wordle-admin typing` compte les mots tapés comme des essais.
    `/wordle-admin track` et `/wordle-admin import` récupèrent des résultats, et `/wordle-admin link` associe leurs noms aux membres.
    `/wordle-admin export` donne tous les résultats en CSV.
help-moderation = Il faut la permission Gérer le serveur.
    `/wordle-admin void` invalide un résultat, et c'est réversible.
    `/wordle-admin member` suspend un membre, ou supprime son historique ici.
    `/wordle-admin cancel` met fin à la partie ou à la course du salon.
    `/wordle-admin word` bloque ou autorise un mot.

## The terminal's chat

terminal-hints =
    Tape /wordle play pour la carte d'accueil, ou /wordle start, puis /wordle guess MOT.
    :as NOM change de membre, :in NOM change de salon, :press LIBELLÉ appuie sur un ‹bouton›, :quit quitte.
    :say TEXTE écrit un message, et :record applique Record result au dernier. :locale CODE, par exemple :locale es, règle la langue des réponses privées.
terminal-locale = Les réponses privées sont désormais dans cette langue : { $language }.
terminal-paste = (termine par une ligne ne contenant qu'un point)
terminal-no-message = Écris d'abord un message avec :say.
terminal-no-file = Impossible de lire { $path } : { $cause }
terminal-not-a-command = Ce n'est pas une commande. { terminal-hints }
terminal-no-button = Aucun message n'a ce bouton pour l'instant.
terminal-long-name = Un nom ne peut pas dépasser { $limit } caractères.
terminal-private = (visible par toi uniquement)
terminal-saved = Enregistré sous { $path }
terminal-not-saved = Impossible d'enregistrer { $name } : { $cause }
