### A model's translation of en.ftl, unreviewed by native speakers.

## Commands. A message describes a command, and its attributes the options, each in at most 100 characters.

command-wordle = Jogue Wordle
command-wordle-data = Seus dados
command-wordle-admin = Gerencie o Wordle neste servidor
command-wordle-play = Comece aqui: as partidas de hoje, sua sequência e todo o resto
command-wordle-start = Comece a partida do canal ou veja a que está em andamento
    .mode = Por padrão, a partida do dia. Só ela conta para as sequências
    .rules = Normal por padrão. Difícil obriga a usar todas as pistas
    .length = Número de letras (exceto na partida do dia)
    .seed = O mesmo número sempre dá a mesma palavra de treino. Fica visível na resposta
    .dictionary = Aceitar só palavras reais
    .language = Idioma da palavra. Por padrão, o do servidor
    .boards = Treine com 2 ou 4 palavras de uma vez
command-wordle-guess = Dê um palpite na partida do canal
    .word = Seu palpite
command-wordle-board = Veja em particular a partida do canal ou, se não houver, a sua partida privada
command-wordle-giveup = Dê por perdida a partida do canal ou, se não houver, a sua partida privada, e veja a palavra
command-wordle-solo = Jogue em particular a palavra do dia do servidor
    .word = Seu palpite. Omita para ver seu tabuleiro
    .rules = Ficam fixas no primeiro palpite
    .language = Cada idioma tem sua palavra. Só a primeira do dia conta
    .boards = 2 e 4 são jogos diários à parte: cada palpite vale para todos os tabuleiros
command-wordle-archive = Jogue a palavra solo de um dia que você pulou, em particular e só por diversão
    .date = Dos últimos 12 meses, como ano-mês-dia. Por padrão, a última que você pulou
    .word = Seu palpite. Omita para ver seu tabuleiro
command-wordle-practice = Jogue quantas partidas privadas quiser, só por diversão
    .word = Seu palpite. Omita para ver seu tabuleiro
    .rules = Normal por padrão. Difícil obriga a usar todas as pistas
    .length = Número de letras
    .language = Idioma da palavra
    .boards = Descubra 2 ou 4 palavras de uma vez
command-wordle-race = Dispute uma corrida com a mesma palavra, cada pessoa no seu tabuleiro privado
    .opponent = Vira um duelo. Sem rival, qualquer pessoa pode entrar
    .rules = Normal por padrão. Difícil obriga a usar todas as pistas
    .length = Número de letras
    .minutes = Quanto dura. Por padrão, 10 por palavra
    .language = Idioma da palavra. Por padrão, o do servidor
    .rounds = Palavras do torneio. Por padrão, 1
    .starts = Minutos até abrir. Por padrão, abre já
    .boards = Descubra 2 ou 4 palavras de uma vez
command-wordle-season = Veja a tabela da temporada, pontuada como no golfe
command-wordle-today = Veja o que cada pessoa jogou hoje, sem mostrar as letras
command-wordle-challenge = Desafie o canal com uma palavra secreta
command-wordle-analyze = Veja como você se saiu na última partida concluída
    .words = Palpites de qualquer partida, com espaços e a solução no fim. Só você vê a resposta
    .language = Idioma dessas palavras
    .rules = Regras com que essas palavras foram jogadas
command-wordle-streaks = Veja as sequências do servidor e dos membros
    .game = Um jogo. Por padrão, todos os Wordles juntos
command-wordle-versus = Compare seus resultados com os de alguém nas partidas que vocês dois jogaram
    .member = Com quem comparar
command-wordle-record = Cole resultados do Wordle do NYT e de outros jogos diários para o ranking
command-wordle-stats = Veja vitórias, palpites e últimas semanas neste servidor
    .member = Por padrão, você
    .game = Um jogo. Por padrão, todos
    .everywhere = Seus totais em todos os servidores e conversas
command-wordle-leaderboard = Veja o ranking dos membros do servidor
    .period = Por padrão, esta semana
    .game = Um jogo. Por padrão, o Wordle que vale para o ranking deste servidor
    .by = Por padrão, pontos. Média é o resultado médio; habilidade compara membros nos mesmos jogos
    .from = Em vez de um período: a data inicial, como 2027-01-31
    .to = Em vez de um período: a data final. Por padrão, hoje
command-wordle-records = Veja os recordes do servidor e quem já venceu, ou a retrospectiva de um ano
    .year = O ano da retrospectiva, como 2026
    .member = De quem é a retrospectiva. Por padrão, sua
command-wordle-preferences = Veja ou altere suas preferências
    .style = Seus tabuleiros privados. Contraste para daltonismo, narrado para leitor de tela
    .reminder = Receba um lembrete duas horas antes de perder sua sequência
    .timezone = Seu fuso horário para palavra solo, sequência e lembrete, em todos os servidores
    .language = Idioma das suas palavras solo e de treino, em todos os servidores
    .tracking = Permitir o registro dos seus resultados externos, em todos os servidores
    .hard = Jogar suas palavras solo e de treino no modo difícil
command-wordle-help = Como jogar, como ler as pistas e o que fica guardado
command-wordle-data-export = Receba uma cópia privada de todos os seus dados
command-wordle-data-delete = Exclua todos os seus dados, em todos os servidores
command-wordle-admin-settings = Veja ou altere as configurações deste servidor e confira o que não está funcionando
    .timezone = Fuso horário do servidor. A mudança vale a partir da próxima meia-noite
    .language = Idioma das palavras e das mensagens públicas
    .dictionary = Aceitar só palavras reais na partida do dia
    .style = Aparência dos tabuleiros públicos
    .cooldown = Segundos entre os palpites de um membro em uma partida coletiva
    .turns = Máximo de palpites por membro na partida do dia do canal. Use 0 para não limitar
    .rules = Regras da partida do dia em todos os canais
    .filter = Recusar palavrões em palpites, palavras de desafio e dicas
    .freezes = Máximo de proteções de sequência por membro. Cada uma cobre um dia; 7 dias de vitória dão uma
    .ranked = Qual Wordle vale por padrão para o ranking e decide as coroas
    .tidy = Remover o tabuleiro anterior da partida ao postar um novo
    .names = Escrever os nomes exibidos, para celulares que mostram menções como usuários desconhecidos
    .reset = Voltar esta configuração ao padrão
command-wordle-admin-recap = Poste todo dia os resultados do dia anterior
    .channel = Onde postar. Um resumo novo vai para este canal
    .hour = A hora, no fuso do servidor. Por padrão, 9
    .off = Desativar o resumo e seus lembretes
    .role = Um cargo para quem vencer cada semana. Escolha @everyone para não dar nenhum
    .live = Manter lá também um cartão ao vivo por dia, com quem já jogou
command-wordle-admin-schedule = Agende as partidas de um canal
    .channel = Por padrão, este canal
    .hour = Hora de iniciar a partida do dia, no fuso do servidor
    .every = Iniciar uma rodada a cada tantas horas
    .role = Cargo a mencionar. @everyone para nenhum
    .thread = Um tópico para cada dia
    .off = Encerrar a programação do canal
command-wordle-admin-season = Abra uma temporada, pontuada como no golfe, ou altere a atual
    .days = Quanto dura. Por padrão, 9
    .start = Início, como 2027-01-31. Por padrão, amanhã
    .name = O nome dela
    .game = Por padrão, o do ranking do servidor
    .teams = De dois a oito nomes, separados por vírgulas
    .repeat = Começar outra assim que uma acabar
    .end = Encerrar já. Com start, exclui a que começou nesse dia
command-wordle-admin-setup = Configure este servidor em cinco passos rápidos
command-wordle-admin-member = Barre ou libere um membro, ou exclua o histórico dele neste servidor
    .member = O membro. Se já saiu, cole o ID
    .action = Excluir pede confirmação
command-wordle-admin-void = Anule um resultado. Dá para desfazer
    .member = De quem é o resultado
    .date = Por padrão, hoje. Ou yesterday (ontem), ou uma data como 2027-01-31
    .game = Por padrão, solo
command-wordle-admin-cancel = Cancele a partida do canal sem revelar a palavra (a do dia pode recomeçar) ou, se não há, a corrida
command-wordle-admin-word = Bloqueie ou permita uma palavra neste servidor
    .word = A palavra
    .action = Bloqueada, sai das soluções e dos palpites. Permitida, passa pelo dicionário e pelo filtro
command-wordle-admin-track = Registre os resultados de um canal: todo o histórico e as novas mensagens
    .channel = Por padrão, este canal
    .off = Parar de ler o canal. O que foi registrado fica
    .again = Reler desde o início, em busca dos jogos que aprendi depois. Nada é duplicado
command-wordle-admin-typing = Aceite como palpite as mensagens de uma só palavra
    .channel = Por padrão, este canal
    .off = Voltar a usar só comandos e botões
command-wordle-admin-import = Registre os resultados de um canal exportado ou de um CSV deste bot
    .file = JSON ou CSV do DiscordChatExporter, ou CSV deste bot
command-wordle-admin-export = Baixe todos os resultados do servidor em CSV
command-wordle-admin-link = Atribua a um membro os resultados pendentes de um nome ainda não vinculado
    .name = O nome, como aparece no resumo do app oficial
    .member = De quem são os resultados. Omita para desfazer um vínculo

## The choices of options. Each is shown with its value after it, unless it is that value, or starts with it and a colon.

choice-daily = partida do dia
choice-practice = treino
choice-adversarial = adversário
choice-standard = normal
choice-hard = difícil
choice-simple = simple: simples. Se a letra está na palavra, é marcada todas as vezes que você a usar
choice-hidden-word = hidden-word: palavra oculta. Como a simples, com as pistas escritas assim: H*++*
choice-brackets = colchetes
choice-tiles = blocos
choice-contrast = contraste
choice-image = imagem
choice-letters = letras
choice-spoken = narrado
choice-today = hoje
choice-week = semana
choice-last-week = semana passada
choice-month = mês
choice-last-month = mês passado
choice-all = tudo
choice-points = pontos
choice-average = média
choice-skill = habilidade
choice-both = both: o melhor de cada dia entre o solo e o do NYT
choice-solo = solo
choice-bar = barrar
choice-unbar = liberar
choice-remove = excluir
choice-block = bloquear
choice-allow = permitir
choice-reset = redefinir
choice-server = servidor

## Used throughout

short-date = { DATETIME($date, day: "2-digit", month: "2-digit") }
full-date = { DATETIME($date, day: "2-digit", month: "2-digit", year: "numeric") }
someone = alguém
streak-figures = { NUMBER($current, useGrouping: 0) } (recorde: { NUMBER($best, useGrouping: 0) })
game-solo = Solo
game-double = Duplo
game-quadruple = Quádruplo
game-archive = Arquivo
game-channel = Partidas do dia nos canais
game-race = Corridas
game-together = Partidas em grupo
game-all-wordles = Todos os Wordles
score =
    { $unit ->
        [guesses] { $score ->
            [one] { $score } palpite
           *[other] { $score } palpites
        }
        [mistakes] { $score ->
            [0] { $score } erros
            [one] { $score } erro
           *[other] { $score } erros
        }
        [hints] { $score ->
            [0] { $score } dicas
            [one] { $score } dica
           *[other] { $score } dicas
        }
        [extra] { $score ->
            [0] { $score } palpites extras
            [one] { $score } palpite extra
           *[other] { $score } palpites extras
        }
        [points] { $score ->
            [0] { $score } pontos
            [one] { $score } ponto
           *[other] { $score } pontos
        }
       *[stars] { $score ->
            [0] { $score } estrelas
            [one] { $score } estrela
           *[other] { $score } estrelas
        }
    }
score-mean =
    { $unit ->
        [guesses] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } { $score ->
            [one] palpite
           *[other] palpites
        }
        [mistakes] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } { $score ->
            [one] erro
           *[other] erros
        }
        [hints] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } { $score ->
            [one] dica
           *[other] dicas
        }
        [extra] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } { $score ->
            [one] palpite extra
           *[other] palpites extras
        }
        [points] { NUMBER($score, maximumFractionDigits: 0) } pontos
       *[stars] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } { $score ->
            [one] estrela
           *[other] estrelas
        }
    }
score-sum = pontuação { $score }
score-lost = derrota
still-counting = Ainda estou calculando esses números. Peça de novo em um minuto.
server-streak = Sequência do servidor: { streak-figures }
server-streak-direct = Sequência nesta conversa: { streak-figures }
style-name =
    { $style ->
       *[brackets] colchetes
        [tiles] blocos
        [contrast] contraste
        [image] imagem
        [letters] letras
        [spoken] narrado
    }
rules-name =
    { $rules ->
       *[standard] normal
        [hard] difícil
        [simple] simples
        [hidden-word] palavra oculta
    }

## Buttons, of at most 80 characters, and forms, whose titles and labels have at most 45

button-guess = Dar palpite
button-share = Compartilhar
button-share-rating = Compartilhar habilidade/sorte
button-play-again = Jogar de novo
button-analyze = Analisar
button-details = Detalhes
button-practice = Treinar
button-play-solo = Jogar solo
button-play-today = Palavra de hoje
button-start-daily = Jogar no canal
button-previous = Anterior
button-next = Próxima
button-delete = Excluir
button-undo = Desfazer
button-archive-next = Outro dia pendente
button-archive-date = Escolher data
button-try-again = Tentar de novo
button-play = Jogar
button-everyone = Todo mundo
button-join = Entrar
button-end-race = Encerrar corrida
button-rematch = Revanche
button-next-word = Próxima palavra
button-join-team = Entrar em { $team }
button-remove = Excluir
button-recommended = Usar o recomendado
button-home = Início
button-back = Voltar
button-resume = Retomar a partida do dia
button-channel-game = No canal
button-record = Colar
button-more-games = Mais modos
button-stats = Estatísticas
button-ranks = Ranking
button-today = Hoje
button-yesterday = Ontem
button-badges = Conquistas
button-records = Recordes
button-champions = Todos os títulos
button-seasons = Todas as temporadas
button-year = Meu { $year }
button-dates = Outras datas
button-help = Ajuda
button-set-up = Configurar bot
button-challenge = Desafiar
button-start =
    { $kind ->
       *[daily] Jogar a do dia
        [practice] Jogar rodada
        [adversarial] Encarar
    }
button-give-up = Desistir de uma partida
button-give-up-now = Desistir
button-keep-playing = Continuar jogando
button-race-or-duel = Corrida ou duelo
button-race-everyone = Iniciar corrida aberta
button-streaks = Sequências
button-scoring = Como pontuar
button-versus = Comparar comigo
button-everywhere = Todos os meus servidores
button-analyze-last = Analisar minha última partida
button-analyze-typed = Analisar outra partida
button-other-zone = Outro fuso horário
button-export = Exportar meus dados
button-delete-data = Excluir meus dados
button-preview = Ver prévia
button-read-history = Ler o histórico do canal
button-found-so-far = Ver o que já foi encontrado
button-finish = Concluir
button-post = Postar no canal
button-more-names = Mais nomes
button-which-game =
    { $kind ->
        [solo] Minha partida solo
        [double] Meu Duplo
        [quadruple] Meu Quádruplo
        [archive] Minha partida do arquivo
        [private-practice] Meu treino
        [race] Minha corrida
       *[other] Partida do canal
    }
form-record = Registrar resultados
form-record-shares = Cole o texto do botão Compartilhar do jogo
form-guess = Wordle
form-guess-empty = { $letters } letras, { $guesses } palpites.
form-guess-word = Seu palpite
form-challenge = Desafie o canal
form-challenge-word = Palavra secreta (de { $min } a { $max } letras)
form-challenge-clue = Dica (opcional)
form-analyze-words = Seus palpites e, no fim, a solução
form-archive-date = Data dos últimos 12 meses (ano-mês-dia)
form-dates-from = Data inicial, como 2027-01-31
form-dates-to = Data final (por padrão, hoje)
form-zone = Fuso horário
form-zone-city = Uma cidade grande desse fuso, em inglês

## Boards

board-title =
    { $kind ->
       *[daily] Wordle do dia
        [round] Rodada
        [solo] Wordle solo
        [double] { game-double }
        [quadruple] { game-quadruple }
        [archive] { game-archive }
        [practice] Treino
        [adversarial] Modo adversário
        [challenge] Desafio
        [private-practice] Treino privado
        [race] Sua corrida
    }
board-author = de { $member }
board-rules = regras: { rules-name }
board-dictionary = só palavras reais
board-clue = Dica: { $clue }
board-empty = { $letters } letras, { $guesses } palpites. Aperte Dar palpite ou use { $command }
board-empty-race = { $letters } letras, { $guesses } palpites. Seu tempo está correndo: aperte Dar palpite.
board-several = São { $boards } palavras para descobrir, e cada palpite vale para todos os tabuleiros.
board-guesses = Palpites: { $words }
board-word = Palavra { $word }
two-tiles =
    { $count ->
        [1] Esta letra ocupa dois blocos: { $letters }.
       *[other] Estas letras ocupam dois blocos cada: { $letters }.
    }
board-adversary = Não escolho uma palavra de início: vou escapando enquanto as pistas deixarem.
board-guesses-left =
    { $guesses ->
        [one] Resta { $guesses } palpite.
       *[other] Restam { $guesses } palpites.
    }
board-ruled-out = Descartadas: { $letters }
board-untried = Não usadas: { $letters }
board-closing = Esta é a palavra de ontem. O prazo acaba { $when }, e a de hoje vem em seguida.
board-today-open = A palavra de hoje já saiu: { $command }
board-guessers = Palpites de { $members }
board-alt-empty = Um tabuleiro de Wordle vazio para uma palavra de { $letters } letras.
legend-correct = lugar certo
legend-present = lugar errado
legend-absent = não tem

## A game's end

ending-won = Parabéns! Você acertou!
ending-lost = Que pena! Boa sorte na próxima!
ending-spelling = Escreve-se { $word }.
ending-word = A palavra era { $word }.
ending-words = As palavras eram { $words }.
ending-score = Pontuação: { $score }. Quanto menor, melhor.
boards-found = Palavras descobertas: { $found } de { $boards }.
ending-points = Pontos: { $members }
ending-expired =
    { $kind ->
        [solo] Acabou o tempo da partida solo de { short-date }.
        [double] Acabou o tempo do Duplo de { short-date }.
        [quadruple] Acabou o tempo do Quádruplo de { short-date }.
       *[other] Acabou o tempo da partida do dia { short-date }.
    }
ending-replaced =
    { $kind ->
        [private-practice] Seu treino anterior deu lugar a este.
        [practice] O treino deu lugar a outra partida.
        [adversarial] A partida no modo adversário deu lugar a outra.
        [challenge] O desafio deu lugar a outra partida.
        [round] A última rodada ficou inacabada.
       *[other] A partida deu lugar a outra.
    }

## Notes above and below a board

note-resumed = De volta à partida do dia.
note-running = Esta partida já está em andamento.
note-running-casual = Esta partida já está em andamento. Para começar outra, termine esta ou use `/wordle giveup`.
note-just-for-fun = { $member }, esta é só por diversão: para as sequências, só vale a partida do dia do primeiro canal em que você jogar.
note-solo-for-fun = Só por diversão: apenas sua primeira partida solo do dia conta.
note-dictionary-overruled = A partida do dia segue a configuração de dicionário do servidor.
note-dictionary-overruled-direct = A partida do dia segue a configuração de dicionário desta conversa.
note-rules-overruled = Este servidor define as regras da partida do dia.
note-rules-overruled-direct = As configurações desta conversa definem as regras da partida do dia.
note-freezes =
    { $freezes ->
        [one] 🧊 Você tem { $freezes } proteção. Ela salva sua sequência se você pular um dia.
       *[other] 🧊 Você tem { $freezes } proteções. Cada uma salva sua sequência em um dia que você pular.
    }
note-server-streak =
    { $days ->
        [0] A sequência deste servidor é de { $days } dias.
        [one] A sequência deste servidor é de { $days } dia.
       *[other] A sequência deste servidor é de { $days } dias.
    }
note-server-streak-direct =
    { $days ->
        [0] A sequência nesta conversa é de { $days } dias.
        [one] A sequência nesta conversa é de { $days } dia.
       *[other] A sequência nesta conversa é de { $days } dias.
    }
note-own-streak =
    { $days ->
        [0] Sua sequência é de { $days } dias.
        [one] Sua sequência é de { $days } dia.
       *[other] Sua sequência é de { $days } dias.
    }
note-game-streak =
    { $days ->
        [0] Sua sequência no { $game } é de { $days } dias.
        [one] Sua sequência no { $game } é de { $days } dia.
       *[other] Sua sequência no { $game } é de { $days } dias.
    }
note-archive-first = Ninguém mais daqui jogou esta palavra ainda.
note-archive-others = Outras pessoas daqui que acertaram esta palavra: { $wins } de { $players }.
note-archive-mean = A média foi de { $mean }.
note-archive-guess-held = Sua última partida do arquivo já acabou, então não gastei seu palpite nesta.
note-next-words = As próximas palavras saem { $when }.
note-race-ends = A corrida termina { $when }. Se este tabuleiro sumir, aperte Entrar de novo.
note-race-word = Palavra { $word } de { $rounds }.
note-race-waits = O cartão mostra a solução e as posições quando a corrida terminar, no máximo { $when }.
note-guess-held = Esta é a palavra de hoje, então não gastei seu palpite nela.
note-next-word = A próxima palavra sai { $when }.
give-up-confirm =
    { $kind ->
        [solo] **Desistir da sua palavra solo?** Conta como derrota, e não dá para jogá-la de novo.
        [double] **Desistir do seu Duplo?** Conta como derrota, e não dá para jogá-lo de novo.
        [quadruple] **Desistir do seu Quádruplo?** Conta como derrota, e não dá para jogá-lo de novo.
        [archive] **Desistir da sua palavra do arquivo?** Não dá para jogar essa data de novo.
        [race] **Desistir desta palavra da sua corrida?** Conta como derrota.
        [private-practice] **Desistir do seu treino** e ver a palavra?
       *[other] **Desistir da partida do canal?** Ela acaba para todo mundo, e a palavra é revelada.
    }

## The spoken style, and pictures' alt text

spoken-row = Palpite { $turn }: { $word }. { $marks }
spoken-row-by = Palpite { $turn }, de { $member }: { $word }. { $marks }
spoken-row-counts = Palpite { $turn }: { $correct } no lugar certo, { $present } em outro lugar.
spoken-word-found = Palavra { $word }: descoberta no palpite { $turn }.
spoken-word-open = Palavra { $word }: não descoberta.
spoken-none = Nenhuma dessas letras está na palavra.
spoken-ruled-out = Descartadas: { $letters }.
spoken-untried = Não usadas: { $letters }.
spoken-win = Todas as letras estão no lugar certo.
spoken-each-copy = cada { $letter }
spoken-one-copy =
    { $copy ->
        [1] o primeiro { $letter }
        [2] o segundo { $letter }
        [3] o terceiro { $letter }
        [4] o quarto { $letter }
        [5] o quinto { $letter }
        [6] o sexto { $letter }
        [7] o sétimo { $letter }
       *[8] o oitavo { $letter }
    }
spoken-correct =
    { $count ->
        [one] { $letters } está no lugar certo.
       *[other] { $letters } estão no lugar certo.
    }
spoken-present =
    { $count ->
        [one] { $letters } fica em outro lugar.
       *[other] { $letters } ficam em outro lugar.
    }
spoken-spare =
    { $count ->
        [one] { $letters } está sobrando.
       *[other] { $letters } estão sobrando.
    }
spoken-absent =
    { $count ->
        [one] { $letters } não está na palavra.
       *[other] { $letters } não estão na palavra.
    }

## Shares and challenges

share-heading = { $member } jogou o Wordle solo de { short-date }: { $score }
share-heading-several = { $member } jogou o { $game } de { short-date }: { $score }
share-on-card = Sua grade está no cartão do dia em { $channel }, sem as letras.
share-done = Compartilhado, sem as letras.
share-no-permission = Não tenho permissão para postar neste canal. Se não apareceu, aperte Compartilhar de novo ou copie isto:
share-unconfirmed = O Discord não confirmou a postagem. Se não apareceu, aperte Compartilhar de novo ou copie isto:
challenge-set = Seu desafio está pronto. O pessoal já pode dar palpites.
challenge-not-posted = Seu desafio está pronto, mas não consegui postar aqui. Avise o pessoal para usar `/wordle board`
challenge-running = Já há um desafio em andamento aqui, então o seu não foi criado.
challenge-needs-company = Um desafio é para outras pessoas adivinharem, então crie-o em um servidor.

## Races

race-title = Corrida
race-duel = Duelo
race-tournament = Torneio
race-rounds =
    { $rounds ->
        [one] { $rounds } palavra
       *[other] { $rounds } palavras
    }
race-opens = Abre { $when }. Aperte Entrar quando abrir.
# A menu's choice. $wait is `race-minutes` or `race-hours`.
race-opens-in = Abre em: { $wait }
race-letters = { $letters } letras
race-boards =
    { $boards ->
        [one] { $boards } tabuleiro
       *[other] { $boards } tabuleiros
    }
race-several = O que vale é quantos palpites você leva para acertar todas as palavras.
race-open = Iniciada por { $member }. Qualquer pessoa pode entrar.
race-running = Vence quem usar menos palpites; no empate, quem levar menos tempo desde que entrou. Termina { $when }.
race-running-rounds = Vence quem somar menos palpites; no empate, quem levar menos tempo. Uma palavra perdida ou não jogada conta como { $unsolved }. Termina { $when }.
race-all-finished = Todo mundo que entrou já terminou, então { $member } já pode encerrar.
race-needs-presses = Aperte Entrar para atualizar este cartão.
race-over = A corrida terminou. A palavra era **{ $word }**.
race-over-rounds = A corrida terminou. As palavras eram { $words }.
race-ended = 🏁 A corrida que { $member } iniciou terminou ({ $time }).
race-on-word = { $member } está na palavra { $word }
race-nobody = Ninguém entrou.
race-never-played = { $member } não chegou a jogar.
race-players =
    { $players ->
        [0] { $players } participantes
        [one] { $players } participante
       *[other] { $players } participantes
    }
race-intro = Todo mundo joga a mesma palavra, cada pessoa no seu tabuleiro privado. Vence quem usar menos palpites; no empate, quem levar menos tempo. O cartão da corrida é postado neste canal.
race-intro-rounds = Com várias palavras, vira um torneio, que cada pessoa joga no seu ritmo.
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
race-unfinished = { $member } não terminou
race-playing =
    { $guesses ->
        [0] { $member } entrou
       *[other] { $member } está jogando: usou { $guesses } de { $limit } palpites
    }

## Refusals

refusal-wrong-length = Seu palpite precisa ter { $length } letras.
refusal-not-letters = Seu palpite só pode ter letras do alfabeto.
refusal-other-letters = Seu palpite só pode ter letras do alfabeto do jogo. Idioma: { $language }.
refusal-not-in-dictionary = Essa palavra não está no dicionário.
refusal-hard-position = Modo difícil: a { $position }ª letra precisa ser { $letter }.
refusal-hard-count =
    { $times ->
        [1] Modo difícil: seu palpite precisa ter a letra { $letter }.
       *[other] Modo difícil: seu palpite precisa ter a letra { $letter } { $times } vezes.
    }
refusal-slur = Não vou repetir essa palavra. Escolha outra.
refusal-obscene = O filtro deste servidor não aceita essa palavra. Escolha outra.
refusal-obscene-direct = O filtro desta conversa não aceita essa palavra. Escolha outra.
refusal-word-blocked = Essa palavra está bloqueada neste servidor. Escolha outra.
refusal-word-blocked-direct = Essa palavra está bloqueada nesta conversa. Escolha outra.
refusal-obscene-clue = A dica tem uma palavra que este servidor não aceita. Escreva de outro jeito.
refusal-barred = A administração barrou você, então não dá para jogar neste servidor.
refusal-out-of-turns =
    { $limit ->
        [one] Você já deu seu palpite nesta partida; o resto fica para o pessoal. Enquanto isso, experimente `/wordle solo`
       *[other] Você já deu seus { $limit } palpites nesta partida; o resto fica para o pessoal. Enquanto isso, experimente `/wordle solo`
    }
refusal-which-game = Você tem uma partida privada em andamento. Para onde vai { $word }? Na partida do canal, o palpite é público.
refusal-meant-private = Você tem uma partida privada em andamento. { $word } é para ela?
refusal-which-daily = Para qual das suas partidas do dia vai { $word }? Da próxima vez, informe com `boards`.
refusal-practice-fixed = Seu treino tem outras regras, outro tamanho, outro idioma ou outro número de tabuleiros. Omita essas opções para continuar, ou omita `word` para começar outro.
refusal-solo-revealed = A palavra do dia que ainda vale no seu fuso já foi revelada aqui, no resumo ou no arquivo. A próxima sai { $when }.
refusal-zone-abbreviation = Abreviações ignoram o horário de verão. Você quis dizer { $meant }?
refusal-bad-date = Escreva a data como `today`, `yesterday` ou `2027-01-31`.
refusal-no-season = Não encontrei essa temporada para encerrar.
refusal-season-clash = Outra temporada ({ $dates }) impede isso: as temporadas não podem se sobrepor, e só uma pode estar em andamento. Omita `start` para alterar a atual, ou encerre-a com `end:True`. Para excluir aquela temporada de vez, use `end:True` com a data inicial { $start }.
refusal-season-start-too-far = Uma temporada precisa começar no máximo um ano antes ou depois de hoje.
refusal-season-name-too-long = O nome de uma temporada pode ter no máximo { $limit } caracteres.
refusal-team-name-too-long = O nome de uma equipe pode ter no máximo { $limit } caracteres.
refusal-bad-teams = Informe de dois a oito nomes diferentes, separados por vírgulas: `Corujas, Raposas`. Para não ter equipes, informe `none`.
refusal-rude-name = Esse nome tem uma palavra que não mostro aqui.
refusal-team-gone = Essa equipe não é de uma temporada em andamento. Veja `/wordle season`
refusal-team-fixed = Você já pontuou pela sua equipe, então fica nela até a temporada acabar.
refusal-season-too-short = Com tão poucos dias, a temporada já teria acabado. Para encerrá-la agora, use `end:True`.
refusal-daily-in-thread = Hoje, a partida do dia deste canal está em { $thread }.
refusal-no-schedule = Esse canal não tem partidas agendadas.
refusal-schedule-needs-time = Informe quando as partidas começam: `hour` para a partida do dia, `every` para as rodadas, ou os dois.
refusal-too-many-schedules = Um servidor pode ter partidas agendadas em até { $limit } canais. Antes, encerre a programação de um deles com `off:True`.
refusal-nothing-to-void = Esse membro não tem resultado nesse jogo e nessa data. Confira `date` e `game`.
refusal-nothing-to-cancel = Não há partida nem corrida em andamento aqui, nem partida do dia que tenha acabado em derrota hoje.
refusal-bad-word = A palavra precisa ter de { $min } a { $max } letras, e só letras.
refusal-slur-stays = Essa palavra pode ser uma ofensa discriminatória e é sempre recusada.
refusal-too-many-words = Este servidor chegou ao limite de { $limit } palavras bloqueadas ou permitidas. Redefina uma primeiro.
refusal-too-many-words-direct = Você chegou ao limite de { $limit } palavras bloqueadas ou permitidas. Redefina uma primeiro.
refusal-not-in-a-server = Isso é para servidores, e esta é uma conversa direta.
refusal-slur-in-clue = A dica tem uma palavra que pode ser uma ofensa discriminatória, e não vou repeti-la. Escreva a dica de outro jeito.
refusal-already-guessed = Essa palavra já foi usada nesta partida. Tente outra.
refusal-cooling-down = Este servidor tem um tempo de espera, para dar a vez a mais gente. Você pode dar outro palpite { $when }.
refusal-own-challenge = O desafio é seu, então os palpites ficam para o pessoal.
refusal-no-game = Não há partida em andamento aqui. Jogue a palavra de hoje no solo ou comece a do canal com `/wordle start`
refusal-daily-set-aside = A partida do dia está pausada. Retome com `/wordle start`.
refusal-stale-board = Esse botão é de uma partida que já acabou. `/wordle board` e `/wordle solo` mostram a mais recente.
refusal-daily-is-fixed = A partida do dia não aceita tamanho nem semente. Use `mode:practice` para escolhê-los.
refusal-daily-needs-one-board = A partida do dia do canal tem um tabuleiro só. Para jogar com mais, use `mode:practice` ou `/wordle solo boards:2`
refusal-adversary-needs-one-board = O adversário vai trocando uma única palavra, então joga com um tabuleiro só.
refusal-hard-needs-one-board = O modo difícil só funciona com um tabuleiro: nenhum palpite conseguiria usar as pistas de várias palavras ao mesmo tempo.
refusal-coach-needs-one-board = O técnico só avalia partidas de um tabuleiro: o melhor palpite para uma palavra não é o melhor para várias.
refusal-too-few-words = A lista tem menos de { $boards } palavras desse tamanho, e cada tabuleiro precisa de uma diferente.
refusal-archive-not-yet = Alguém daqui ainda pode jogar a palavra desse dia. Ela entra no arquivo { $when }.
refusal-archive-bad-date = Escreva a data como { $example } ou `yesterday`.
refusal-archive-future = Esse dia ainda não chegou.
refusal-archive-too-old = O arquivo só cobre um ano: começa em { full-date }.
refusal-archive-played = Você já jogou a palavra desse dia.
refusal-archive-done = Você já jogou todas as palavras dos últimos 12 meses.
refusal-adversary-takes-no-seed = O modo adversário não tem palavra fixa, então não aceita semente.
refusal-no-words-of-length = Minha lista não tem palavras de { $length } letras. Escolha { $lengths }.
refusal-english-only = Outros tamanhos, só em inglês. Em { $language }, minhas palavras têm cinco letras.
refusal-coach-lacks-length = O técnico não tem palavras desse tamanho neste idioma, então não pode avaliar a partida.
refusal-daily-over =
    A partida do dia já acabou neste canal. A próxima sai { $when }.
    { $running ->
        [none] Até lá, experimente `/wordle start mode:practice`
        [practice] Você pode entrar no treino em andamento: `/wordle board`
        [adversarial] Você pode entrar na partida do modo adversário em andamento: `/wordle board`
        [challenge] Você pode entrar no desafio em andamento: `/wordle board`
       *[other] Você pode entrar na partida em andamento: `/wordle board`
    }
refusal-channel-busy =
    { $kind ->
        [daily] Alguém está jogando a partida do dia aqui. Participe ou use outro canal.
        [practice] Alguém está jogando um treino aqui. Participe ou use outro canal.
        [adversarial] Alguém está jogando o modo adversário aqui. Participe ou use outro canal.
        [challenge] Alguém está jogando o desafio aqui. Participe ou use outro canal.
       *[other] Alguém está jogando aqui. Participe ou use outro canal.
    }
    Se ninguém der um palpite, você pode começar a sua partida { $when }.
refusal-cannot-give-up =
    { $kind ->
        [daily] Para desistir da partida do dia, é preciso ter a permissão Gerenciar mensagens.
        [round] Para desistir de uma rodada agendada, é preciso ter a permissão Gerenciar mensagens.
       *[other] Só quem começou esta partida, ou quem tem a permissão Gerenciar mensagens, pode desistir dela.
    }
refusal-bad-challenge-word = A palavra secreta precisa ter de { $min } a { $max } letras, e só letras.
refusal-clue-too-long = A dica pode ter no máximo { $limit } caracteres.
refusal-clue-holds-word = A dica contém a palavra secreta e entregaria a solução.
refusal-solo-over =
    { $kind ->
       *[solo] Você já terminou a palavra solo de hoje.
        [double] Você já terminou o Duplo de hoje.
        [quadruple] Você já terminou o Quádruplo de hoje.
    } A próxima partida sai { $when }.
refusal-solo-spent =
    { $kind ->
       *[solo] Você jogou a palavra solo de hoje antes de excluir seus dados.
        [double] Você jogou o Duplo de hoje antes de excluir seus dados.
        [quadruple] Você jogou o Quádruplo de hoje antes de excluir seus dados.
    } A próxima partida sai { $when }.
refusal-solo-rules-fixed = Seu primeiro palpite fixou as regras desta partida: { rules-name }. Omita `rules` para continuar.
refusal-already-shared = Você já compartilhou esta partida.
refusal-nothing-to-analyze = Ainda não há partida concluída para analisar aqui. Peça de novo quando a sua acabar.
refusal-race-needs-company = Uma corrida precisa de mais alguém. Use o comando em um servidor ou em uma DM com outra pessoa. O rival não pode ser você nem um bot.
refusal-race-gone = Essa corrida foi excluída, ou alguém do duelo excluiu seus dados. Comece outra com `/wordle race`
refusal-race-full = Esta corrida está lotada: o limite é de { $limit } participantes.
refusal-race-not-open = Esta corrida abre { $when }. Aperte Entrar quando abrir.
refusal-race-spent = Você jogou esta corrida antes de excluir seus dados.
refusal-race-finished = Você já terminou essa corrida. Os resultados estão no cartão dela.
refusal-race-sealed = O técnico só analisa quando a corrida terminar. Peça de novo depois.
refusal-not-your-duel = Este duelo é entre outras duas pessoas. Comece o seu com `/wordle race`
refusal-not-your-race = Só quem iniciou esta corrida, ou quem tem a permissão Gerenciar mensagens, pode encerrá-la antes da hora.
refusal-still-racing =
    { $racers ->
        [one] { $racers } participante ainda não terminou, então a corrida continua. Quem tem a permissão Gerenciar mensagens pode encerrá-la.
       *[other] { $racers } participantes ainda não terminaram, então a corrida continua. Quem tem a permissão Gerenciar mensagens pode encerrá-la.
    }
refusal-nobody-manages = Comandos de administração são para servidores. Esta conversa é de todo mundo que está nela.
refusal-needs-manage-server = Para isso, é preciso ter a permissão Gerenciar servidor.
refusal-unknown-zone = Não conheço esse fuso horário. Escolha um da lista, como `America/Sao_Paulo`.
refusal-bad-replay = Informe até seis palpites e depois a solução, todos do mesmo tamanho, como `prato termo livro`. Se você venceu, seu último palpite é a solução.
refusal-replay-repeats = Há uma palavra repetida. Se você venceu, informe a solução só uma vez, como último palpite.
refusal-unknown-name = Não tenho resultados com esse nome. Escolha um da lista.
refusal-name-not-linked = Esse nome não está vinculado a ninguém. Para vincular, informe também `member`.
refusal-member-excluded = Esse membro desativou o acompanhamento, está barrado ou teve esses resultados excluídos.
refusal-not-tracked = Esse canal não é acompanhado.
refusal-coach-busy = O técnico está ocupado com outras partidas. Peça de novo em um minuto.
refusal-coach-timeout = O técnico não conseguiu analisar esta partida a tempo. Peça de novo em um minuto.
refusal-coach-failed = O técnico parou no meio da análise. Peça de novo.
refusal-takes-no-options = Este comando não aceita opções.
refusal-unknown-option = Este comando só aceita { $options }.
refusal-option-missing = Este comando precisa de { $option }.
refusal-option-not-boolean = { $option } precisa ser true ou false.
refusal-option-out-of-range = { $option } precisa ser um número inteiro de { NUMBER($min, useGrouping: 0) } a { NUMBER($max, useGrouping: 0) }.
refusal-option-not-a-choice = { $option } precisa ser { $choices }.

## When something goes wrong

apology = Desculpe, algo deu errado por aqui. Tente de novo daqui a pouco.
needs-bot = Isso só funciona em um servidor que me adicionou. Quem gerencia o servidor pode me adicionar com { $link }
apology-outcome-unknown = Desculpe, perdi a conexão com meu banco de dados e não sei se isso contou. Se foi um palpite, confira o tabuleiro antes de repetir.
already-handled = Isso já foi processado. Se era um palpite, confira o tabuleiro.
unknown-command = Não conheço esse comando ou botão. `/wordle help` mostra o que eu sei fazer.
busy = Estou recebendo comandos demais e não consegui processar este. Tente de novo daqui a pouco.
slow-down = Mais devagar, por favor: aceito { $rate } comandos por segundo de cada membro. Esse não contou.
trial-message = Quem me hospeda está verificando o que posso fazer aqui. Esta mensagem some em instantes.
reply-refused = Desculpe, o Discord recusou minha resposta, talvez pelo AutoMod ou por falta de permissão. Se você deu um palpite, ele continua valendo.
reply-rejected = Desculpe, o Discord não quis mostrar minha resposta. A culpa é minha, e a causa está no log de quem me hospeda. Para dar um palpite sem formulário, use `/wordle guess` ou `/wordle solo`
reply-plain = O Discord não quis mostrar os botões desta mensagem. Os comandos continuam funcionando.
reply-needs-attach = Não consegui enviar o arquivo. Me dê a permissão Anexar arquivos aqui, ou peça de novo em um canal onde eu a tenha.
reply-upload-failed = Desculpe, meu arquivo ou imagem não chegou ao Discord. Se você deu um palpite, ele continua valendo. Peça de novo, por favor.

## The coach

analysis-title = Análise
analysis-game-skill = Habilidade { $skill }
analysis-game-luck = Sorte { $luck }
analysis-picture-guesses = Palpites
analysis-picture-skill = Habilidade
analysis-picture-luck = Sorte
story-opener =
    { $choice ->
        [best] A melhor abertura
        [strong] Ótima abertura
        [fair] Abertura razoável
       *[weak] Abertura fraca
    }
story-choice =
    { $choice ->
        [forced] Sem escolha a fazer
        [best] A melhor escolha
        [strong] Ótima escolha
        [fair] Escolha razoável
       *[weak] Escolha fraca
    }
story-tells-apart = { $word } teria tirado a dúvida entre as { $words } palavras possíveis.
story-leaves-fewer = { $word } costuma deixar { $percent }% menos palavras.
story-might-win = Não podia ser a solução, mas { $word } podia.
story-quicker = { $word } costuma resolver mais rápido.
story-rare = Para ir muito melhor, só com uma palavra rara, como { $word }.
story-forced = Era a única palavra que restava.
story-found = Era a solução, entre { $before } possíveis.
story-only-one = A essa altura, só { $word } batia com as pistas.
story-nothing = A pista não descartou nada.
story-narrowed = A pista deixou { $after } de { $before } palavras.
story-left-one = De { $before } palavras, a pista só deixou { $word }.
story-toss-lost = Era esta palavra ou { $word }.
story-luck =
    { $luck ->
        [lucky] Deu sorte.
        [unlucky] Deu azar.
       *[even] Sorte mediana.
    }
story-coach = O técnico acerta em { $guesses }
story-coach-beaten = Você superou o técnico, que acerta em { $guesses }
story-first = Ninguém mais aqui terminou esta palavra ainda.
story-server =
    { $players ->
        [one] Até agora, { $players } pessoa aqui tem média de { $mean } palpites (derrota conta como 7).
       *[other] Até agora, { $players } pessoas aqui têm média de { $mean } palpites (derrota conta como 7).
    }
story-place = Você está em { NUMBER($place, useGrouping: 0) }º lugar.
story-place-tied = Você divide o { NUMBER($place, useGrouping: 0) }º lugar.
story-difficulty =
    { $level ->
        [easy] Palavra fácil:
        [hard] Palavra difícil:
       *[ordinary] Palavra de dificuldade média:
    } um jogador casual precisa de { $mean } palpites, e o normal é { $usual }.
story-key-skill = A habilidade avalia cada palpite após a abertura, antes de a pista aparecer.
story-key-luck = A sorte vem das pistas, e 50 é a média.
analysis-skill = habilidade { $skill }
analysis-luck = sorte { $luck }
analysis-solved =
    { $before ->
        [one] { $before } palavra → resolvido
       *[other] { $before } palavras → resolvido
    }
analysis-narrowed =
    { $before ->
        [one] { $before } palavra → { $after }
       *[other] { $before } palavras → { $after }
    }
analysis-narrowed-to = { analysis-narrowed }: { $words }
analysis-basis =
    { $basis ->
        [proven] comprovado
       *[estimated] estimado
    }
analysis-best-move = Previsão: { $expected }, a melhor jogada ({ analysis-basis })
analysis-better-move = Previsão: { $expected }; a melhor, { $best } com { $bestExpected } ({ analysis-basis })
analysis-key = Previsão: média de palpites para terminar, contando esse. Habilidade e sorte vão de 0 a 99. A melhor jogada pode ser uma palavra rara.
verdict-no-guess = A partida acabou antes do primeiro palpite.
verdict-summary =
    { $result ->
        [solved] Resolvido em
       *[unsolved] Não resolvido após
    } { $guesses ->
        [one] { $guesses } palpite
       *[other] { $guesses } palpites
    }, { $play ->
        [best] com jogadas impecáveis
        [best-later] com jogadas impecáveis após a abertura
        [strong] com ótimas jogadas
        [strong-later] com ótimas jogadas após a abertura
        [fair] com jogadas razoáveis
       *[weak] com jogadas fracas
    } { $luck ->
        [adversary] contra um adversário
        [unneeded] e sem precisar de sorte
        [good] e com sorte
        [bad] e com azar
        [mixed] e com um misto de sorte e azar
       *[average] e com sorte mediana
    }
verdict = { verdict-summary }.
verdict-luck-only =
    { $result ->
        [solved] Resolvido em
       *[unsolved] Não resolvido após
    } { $guesses ->
        [one] { $guesses } palpite
       *[other] { $guesses } palpites
    }, { $luck ->
        [adversary] contra um adversário
        [unneeded] sem precisar de sorte
        [good] com sorte
        [bad] com azar
        [mixed] com um misto de sorte e azar
       *[average] com sorte mediana
    }.
verdict-with-lesson =
    { $basis ->
        [proven] { verdict-summary }; na rodada { $turn }, { $best } teria reduzido a média de palpites em { $saving }.
       *[estimated] { verdict-summary }; na rodada { $turn }, { $best } teria reduzido a média de palpites em cerca de { $saving }.
    }

## Streaks, stats and the leaderboard

streaks-unlisted =
    { $members ->
        [one] e mais { $members } membro
       *[other] e mais { $members } membros
    }
streak-freezes = 🧊 { $freezes }
streak-unbroken = { NUMBER($unbroken, useGrouping: 0) } sem proteção
stats-heading = Estatísticas de { $member }
stats-everywhere =
    { $places ->
        [0] Seus totais em { $places } servidores e conversas
        [one] Seus totais em { $places } servidor ou conversa
       *[other] Seus totais em { $places } servidores e conversas
    }
stats-everywhere-own = Você só pode ver os seus próprios totais de todos os servidores. Omita `member`.
stats-firsts = primeiros lugares: { $races }
stats-streak = Sequência: { streak-figures }
stats-none = **{ $title }**: nenhuma partida concluída ainda.
stats-form =
    { $games ->
        [one] Em { $games } partida solo recente: { $figures }
       *[other] Em { $games } partidas solo recentes: { $figures }
    }
stats-opener = Sua abertura favorita é { $word }, em { $games } delas. Em média, custa { $cost } palpites a mais que a melhor.
stats-opener-best = Sua abertura favorita é { $word }, em { $games } delas. Está entre as melhores.
stats-being-rated =
    { $games ->
        [one] O técnico está avaliando a habilidade e a sorte de { $games } partida. Confira de novo daqui a pouco.
       *[other] O técnico está avaliando a habilidade e a sorte de { $games } partidas. Confira de novo daqui a pouco.
    }
stats-played =
    { $games ->
        [one] { NUMBER($games, useGrouping: 0) } partida
       *[other] { NUMBER($games, useGrouping: 0) } partidas
    }
stats-won = { $percent }% de vitórias
stats-mean = média: { $mean }
stats-mean-win = média nas vitórias: { $mean }
stats-spoken-wins = Venceu { $list }.
stats-best = recorde: { $score }
stats-spoken-win =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } com { $score }
stats-spoken-calendar = Venceu em { $won } dos últimos { $days } dias.
stats-calendar = **Últimas semanas**, de segunda a domingo
stats-calendar-key = ✅ vitória · ❌ derrota · 💔 fim de sequência
stats-calendar-key-frozen = 🧊 dia protegido
stats-frozen = Uma proteção salvou a sequência em { $dates }.
stats-picture-wordle = Wordle
stats-picture-streak = Sequência
stats-picture-won = Vitórias
stats-picture-played = Partidas
stats-picture-percent = { $percent }%
stats-picture-best = melhor sequência: { $best }
stats-picture-scores = Resultados
stats-picture-trend =
    { $games ->
        [one] Última partida
       *[other] Últimas { $games } partidas
    }
stats-picture-calendar = Últimas semanas, seg. a dom.
stats-picture-day =
    { $result ->
        [won] vitória
        [lost] derrota
        [frozen] protegido
       *[broke-streak] fim de sequência
    }
stats-spoken-trend = Últimas partidas, a partir da mais antiga: { $scores }.
stats-breaks = Uma sequência acabou em { $dates }.
leaderboard-title = Ranking
leaderboard-period =
    { $period ->
        [today] hoje
       *[week] esta semana
        [last-week] semana passada
        [month] este mês
        [last-month] mês passado
        [all] desde o início
    }
leaderboard-until = até { $to }
leaderboard-page = página { $page } de { $pages }
leaderboard-points =
    { $points ->
        [0] { $points } pts
        [one] { $points } pt
       *[other] { $points } pts
    }
leaderboard-channel-wins =
    { $wins ->
        [0] { $wins } vitórias nos canais
        [one] { $wins } vitória nos canais
       *[other] { $wins } vitórias nos canais
    }
leaderboard-own = { $member }, você está em { NUMBER($rank, useGrouping: 0) }º lugar de { NUMBER($total, useGrouping: 0) }, com { leaderboard-points }.
leaderboard-own-skill = { $member }, você está em { NUMBER($rank, useGrouping: 0) }º lugar de { NUMBER($total, useGrouping: 0) }, com habilidade { $skill }.
leaderboard-own-average = { $member }, você está em { NUMBER($rank, useGrouping: 0) }º lugar de { NUMBER($total, useGrouping: 0) }, com média de { $mean }.
leaderboard-unranked = { $member }, você ainda não está no ranking. Jogue `/wordle solo`
leaderboard-unranked-several = { $member }, você ainda não está no ranking. Jogue { $command }
leaderboard-unranked-outside = { $member }, você ainda não está no ranking. Adicione seus resultados com `/wordle record`
leaderboard-unranked-together = { $member }, você ainda não está no ranking. Dê um palpite na partida do dia de um canal: `/wordle start`
leaderboard-unranked-skill = { $member }, você ainda não está no ranking. É preciso ter jogado o mesmo jogo que mais alguém daqui, no mesmo dia.
leaderboard-unranked-average = { $member }, você ainda não está no ranking. É preciso ter jogado pelo menos um quinto dos dias de quem mais jogou.
leaderboard-by-skill = por habilidade
leaderboard-by-average = por média
leaderboard-scoring = Uma vitória vale de { $most } pontos (em um palpite) a { $least } (em seis); derrota ou dia sem jogar vale 0.
leaderboard-scoring-main = { leaderboard-scoring } A cada dia, vale só o seu melhor resultado entre o Wordle solo e o do NYT.
leaderboard-scoring-other = Uma vitória vale 1 ponto, e mais 1 por membro que você superar no dia.
leaderboard-scoring-together = Na partida do dia de um canal ou em uma rodada agendada, um palpite vale 1 ponto por letra que descobre primeiro, e 1 por letra que põe primeiro no lugar certo. Na vitória, todo mundo que deu palpite ganha { $win }.
leaderboard-scoring-skill = Habilidade é quantas vezes, em 100, você supera outras pessoas no mesmo jogo. Empate vale metade, e todo mundo começa com { $handicap } derrotas, para ninguém liderar com uma só partida de sorte.
leaderboard-scoring-average = A média é o seu resultado médio nos dias em que jogou. Para entrar no ranking, é preciso ter jogado pelo menos um quinto dos dias de quem mais jogou.
leaderboard-scoring-loss = Uma derrota conta como { $loss }.
versus-heading = { $member } contra { $rival }
versus-record =
    { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    } · { $draws ->
        [0] { $draws } empates
        [one] { $draws } empate
       *[other] { $draws } empates
    } · { $losses ->
        [0] { $losses } derrotas
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }
versus-latest =
    { $games ->
        [one] Última partida:
       *[other] Últimas { $games } partidas, a partir da mais antiga:
    }
versus-outcome =
    { $outcome ->
       *[wins] vitória
        [draws] empate
        [losses] derrota
    }
versus-run =
    { $games ->
        [one] { $member } venceu a última partida.
       *[other] { $member } venceu as últimas { $games } partidas.
    }
versus-run-drawn =
    { $games ->
        [one] A última partida deu empate.
       *[other] As últimas { $games } partidas deram empate.
    }
versus-none = Vocês ainda não jogaram o mesmo jogo no mesmo dia. Experimente `/wordle solo` ou adicione resultados com `/wordle record`
versus-self = Escolha outra pessoa.

## Records and the year in review. A record's title stands above its holder and figure.

records-none = Ainda não há recordes. Eles começam com a primeira vitória.
records-streak = 🔥 Maior sequência
records-week = 📅 Melhor semana
records-month = 🗓️ Melhor mês
records-crowns = 👑 Mais coroas, pelo melhor resultado do dia
records-twos = ⚡ Mais vitórias em até dois palpites
records-hardest = 🧗 Dia mais difícil
records-easiest = 🍰 Dia mais fácil
records-champions = 🏆 Galeria de títulos
records-seasons = ⛳ Títulos de temporada
records-days =
    { $days ->
        [0] { NUMBER($days, useGrouping: 0) } dias
        [one] { NUMBER($days, useGrouping: 0) } dia
       *[other] { NUMBER($days, useGrouping: 0) } dias
    }
records-shared = dividido com mais { $count }
records-week-to = semana até { $date }
records-in-month = { DATETIME($date, month: "long", year: "numeric") }
year-title = { $year } no Wordle
year-none = Nenhuma partida nesse ano.
year-wins =
    { $wins ->
        [0] { NUMBER($wins, useGrouping: 0) } vitórias
        [one] { NUMBER($wins, useGrouping: 0) } vitória
       *[other] { NUMBER($wins, useGrouping: 0) } vitórias
    }
year-streak = Melhor sequência
year-best-month = Melhor mês
year-rival = Maior rival
year-calendar = Dias de vitória por mês
year-month = { DATETIME($date, month: "short") }
year-month-long = { DATETIME($date, month: "long") }
year-picture-mean = Média
year-picture-day =
    { $day ->
        [quick] em até 3
       *[won] vitória
        [lost] derrota
    }

## Badges. A name has at most 20 characters, and need not be translated word for word. `about` says how it is earned.

badges-count = { $earned } de { $all }
badges-next = **Próximas metas**
badges-earned = **Desbloqueadas**
badges-rest = Também dá para ganhar: { $badges }
badges-note = Contam os resultados do Wordle solo e do NYT, não os das partidas nos canais.
badge-new = Nova conquista: { $badge } · { $about }
badge-first-win = Primeira vitória
    .about = Vença qualquer jogo diário
badge-streak-3 = Aquecimento
    .about = Mantenha uma sequência por 3 dias
badge-in-three = Na mosca
    .about = Vença um Wordle em até três palpites
badge-hard-win = Na raça
    .about = Vença um Wordle no modo difícil
badge-streak-7 = Semana cheia
    .about = Mantenha uma sequência por 7 dias
badge-all-wordles = Pacote completo
    .about = Vença o Wordle solo, o do NYT e o do canal no mesmo dia
badge-five-games = De tudo um pouco
    .about = Vença cinco jogos diários diferentes
badge-two-languages = Bilíngue
    .about = Vença jogos de palavras em dois idiomas
badge-steady = Mão firme
    .about = Vença um Wordle em até quatro palpites, 7 dias seguidos
badge-hard-three = Diamante
    .about = Vença um Wordle em até três palpites no modo difícil
badge-hat-trick = Pede música
    .about = Vença um Wordle em até três palpites, 3 dias seguidos
badge-hard-week = Alpinista
    .about = Vença um Wordle no modo difícil, 7 dias seguidos
badge-other-week = Missão secundária
    .about = Vença um jogo diário que não seja Wordle, 7 dias seguidos
badge-connections = Boas conexões
    .about = Resolva o Connections sem errar
badge-strands = Fio da meada
    .about = Resolva o Strands sem dicas
badge-mini = Velocista
    .about = Resolva o Mini em menos de um minuto
badge-streak-30 = Lua cheia
    .about = Mantenha uma sequência por 30 dias
badge-in-two = Olho de águia
    .about = Vença um Wordle em até dois palpites
badge-last-guess = Por um triz
    .about = Vença um Wordle só no sexto palpite
badge-bounce-back = Volta por cima
    .about = Vença um Wordle em até três palpites no dia seguinte a uma derrota
badge-second-wind = Fôlego novo
    .about = Chegue a uma sequência de 14 dias após perder uma de 7 ou mais
badge-streak-100 = Clube dos 100
    .about = Mantenha uma sequência por 100 dias
badge-golden-week = Semana de ouro
    .about = Vença um Wordle em até três palpites, 7 dias seguidos
badge-streak-365 = Volta ao sol
    .about = Mantenha uma sequência por 365 dias
badge-in-one = De primeira
    .about = Vença um Wordle no primeiro palpite

## Results played elsewhere

record-nothing = Não achei nenhum resultado aí. Cole todo o texto do botão Compartilhar do jogo. Eu leio { $games }.
record-nothing-in-message = Não achei nenhum resultado nessa mensagem. Eu leio resultados compartilhados de { $games }, e os resumos do app oficial do Wordle.
record-recorded = Registrado: { $result }
record-changed = ✏️ Alterado: { $result }. Um resultado pior foi colado antes, então o resumo sinaliza a troca.
record-known = Já registrado: { $result }
record-outranked = Mantive um resultado mais recente ou oficial: { $result }
record-waiting = Não consegui associar alguns nomes a membros. A administração pode fazer isso com `/wordle-admin link`
record-more = e mais { $count }
record-skipped = Não registrado: { skip-reason }.
record-unread = Não registrado: vi **{ $game }**, mas não consegui ler. Só leio o jogo diário principal, no idioma original e do jeito que sai do botão Compartilhar.
record-opted-out = Para voltar a registrar os seus, use `/wordle preferences tracking:True`
skip-reason =
    { $reason ->
        [archive] jogado no arquivo de jogos antigos
        [too-late] postado mais de três dias após o início da data dele
        [not-out-yet] de um jogo que ainda não tinha saído
        [grid-contradicts] a grade não bate com a pontuação
        [impossible] uma pontuação ou um número que não existe no jogo
        [opted-out] o membro desativou o acompanhamento
        [barred] o membro está barrado aqui
        [repeated] não diz de qual dia é e repete um resultado que já tenho
        [voided] anulado pela administração
        [deleted] os dados do membro foram excluídos depois
        [unnamed] a exportação não diz quem jogou
        [own-game] uma partida deste próprio bot
        [unknown-game] um jogo que não conheço
        [no-player] sem membro e sem nome
        [bad-date] uma data que não consigo ler, ou anterior ao início do jogo
       *[bad-score] uma pontuação que não consigo ler, ou que não existe no jogo
    }
tally = Registrados: { $recorded }. Já registrados antes: { $known }. Ignorados: { $skipped }.
tally-total = Registrados: { $total } no total, somando todos os canais, arquivos e textos colados. Novos nesta leitura: { $recorded }. Ignorados: { $skipped }.
tally-skipped =
    { $count ->
        [one] { $count } ignorado
       *[other] { $count } ignorados
    }: { skip-reason }
tally-skipped-from-line = { tally-skipped } (primeiro caso na linha { NUMBER($line, useGrouping: 0) })
tally-waiting = Estes nomes ainda não correspondem a nenhum membro: { $names }. Vincule-os com `/wordle-admin link`
tally-more-names = mais { $count }
import-reading = Lendo o arquivo: { $percent }%
import-done = Arquivo importado.
import-stopped = O que veio antes disso foi registrado, e não tem problema importar de novo.
import-foreign = Só baixo arquivos do Discord. Anexe o arquivo ao comando.
import-unreachable = Não consegui baixar o arquivo inteiro. Envie de novo.
file-empty = O arquivo está vazio.
file-too-large = O arquivo passa de { $gigabytes } GiB. Exporte o canal em partes.
file-wrong-format =
    { $found ->
        [html] Isso é uma página da web. Exporte o canal de novo como JSON.
        [text] Isso é uma exportação em texto simples. Exporte o canal de novo como JSON.
        [spreadsheet] Isso é uma planilha. Salve como CSV UTF-8.
        [zip] Isso é um arquivo compactado. Descompacte e importe os arquivos que estão nele.
       *[other] Isso não é um JSON ou CSV do DiscordChatExporter, nem um CSV deste bot.
    }
file-place =
    { $place ->
        [line] Linha { NUMBER($number, useGrouping: 0) }
       *[message] Mensagem { $number }
    }
file-missing-column = { file-place }: falta a coluna { $value } no cabeçalho.
file-damaged = { file-place }: o arquivo está corrompido aqui. Exporte de novo.
file-cut-short = { file-place }: o arquivo está cortado aqui. Exporte ou copie de novo.
file-record-too-large = { file-place }: este registro é grande demais, então o arquivo deve estar corrompido.
file-bad-field = { file-place }: { $value } está faltando ou não está no formato do DiscordChatExporter.
file-bad-date = { file-place }: não consigo ler esta data, que pode estar em um idioma ou calendário que não conheço. Exporte o canal de novo como JSON.
file-rounded-id = { file-place }: uma planilha arredondou o ID de { $value }. Importe o arquivo como ele foi exportado.
file-not-unicode = { file-place }: há um nome ilegível. Salve o arquivo como CSV UTF-8.
file-ambiguous-dates = { file-place }: não dá para saber qual parte de { $value } é o mês. Exporte o canal de novo como JSON ou escreva as datas como `2027-01-31`.
file-mixed-dates = { file-place }: { $value } tem dia e mês em ordem diferente das datas acima. Escreva as datas como `2027-01-31`.
export-done = Aqui estão todos os resultados deste servidor.
export-done-direct = Aqui estão todos os resultados desta conversa.
export-too-large = Os resultados são grandes demais para o Discord. Peça a quem me hospeda para executar `wordle-bot export --server { $server }`
link-done =
    { $results ->
        [0] Vinculei { $name } a { $member }, com { $results } resultados.
        [one] Vinculei { $name } a { $member }, com { $results } resultado.
       *[other] Vinculei { $name } a { $member }, com { $results } resultados.
    }
link-undone = O nome { $name } não está mais vinculado, e seus resultados voltam a ficar pendentes.
link-undone-matched = O nome { $name } não está mais vinculado. Os resultados vão para { $member }, o único membro com esse nome.
track-reading =
    { $messages ->
        [0] Lendo { $channel }: { $messages } mensagens até agora. A leitura continua mesmo se você sair ou se eu for reiniciado.
        [one] Lendo { $channel }: { $messages } mensagem até agora. A leitura continua mesmo se você sair ou se eu for reiniciado.
       *[other] Lendo { $channel }: { $messages } mensagens até agora. A leitura continua mesmo se você sair ou se eu for reiniciado.
    }
track-done = Li tudo em { $channel } e, de agora em diante, registro os novos resultados de lá.
track-off = Não leio mais { $channel }. O que foi registrado fica.
track-gone = O Discord não encontrou esse canal, então não posso acompanhá-lo.
track-needs-server = Só posso acompanhar canais de um servidor do Discord que me adicionou. Aqui, use `/wordle record`.
track-needs-content =
    Para ler um canal, preciso da intent **Message Content**. Quem me hospeda pode ativá-la na página Bot do portal de desenvolvedores do Discord e me reiniciar.
    Até lá, `/wordle-admin import` lê um canal exportado, `/wordle record` aceita resultados colados e **Apps → Record result** lê qualquer mensagem avulsa.
typing-on = Enquanto houver uma partida em { $channel }, uma mensagem com uma só palavra do dicionário, do tamanho certo, vale como palpite. Se for recusada, recebe ⏳ (cedo demais), 🔁 (já usada) ou 🚫.
typing-off = As palavras digitadas em { $channel } voltaram a ser só conversa.
typing-needs-content = Para ver palavras digitadas, preciso da intent **Message Content**. Quem me hospeda pode ativá-la na página Bot do portal de desenvolvedores do Discord e me reiniciar.
typing-needs-gateway = Palpites digitados precisam do gateway do Discord, mas eu recebo os comandos por HTTP. Use o botão Dar palpite.
permission-send-messages = Enviar mensagens
permission-add-reactions = Adicionar reações
permission-view-channel = Ver canal
permission-read-history = Ver histórico de mensagens
permission-connect = Conectar
permission-send-in-threads = Enviar mensagens em tópicos

## The recap and reminders

recap-title = Resumo do Wordle
recap-solo-word = A palavra solo era { $word }.
recap-solo-held = A palavra solo ainda está em jogo em outros fusos. Ela aparece aqui { $when }.
recap-usual =
    { $verdict ->
        [harder] mais difícil que o normal ({ $usual })
        [easier] mais fácil que o normal ({ $usual })
       *[ordinary] o normal é { $usual }
    }
recap-streak = Sequência do servidor: { records-days }
recap-streak-direct = Sequência nesta conversa: { records-days }
recap-in-app = Ainda sem resultado do app do Wordle: { $members }
recap-week = Esta semana: { $places }
recap-changed = ✏️ Quem melhorou um resultado já colado: { $members }
recap-year = 🎆 Sua retrospectiva { $year } do Wordle saiu. Aperte **{ button-year }**.
news-server-streak = 🎉 **{ NUMBER($days, useGrouping: 0) } dias seguidos** neste servidor!
news-server-streak-direct = 🎉 **{ NUMBER($days, useGrouping: 0) } dias seguidos** nesta conversa!
news-anniversary =
    { $years ->
        [one] 🎂 Já faz **um ano** de Wordle por aqui!
       *[other] 🎂 Já são **{ $years } anos** de Wordle por aqui!
    }
news-longest-streak = 🏅 A maior sequência já vista aqui: { $members }, com { records-days } até agora.
news-best-week = 🏅 A melhor semana já vista aqui: { $members }, com { leaderboard-points }.
news-best-month = 🏅 O melhor mês já visto aqui: { $members }, com { leaderboard-points }.
news-hardest-day = 🧗 Foi o dia mais difícil já visto aqui.
news-easiest-day = 🍰 Foi o dia mais fácil já visto aqui.
news-badge = Uma conquista rara para { $members }: { $badge } · { $about }
news-leader =
    { $span ->
       *[month] 📈 Nova liderança no mês: { $members }
        [all] 📈 Nova liderança no ranking geral: { $members }
    }
news-first-two = ⚡ Primeira vitória em dois palpites para { $members }!
yesterday-nobody = Ninguém jogou ontem.
today-in-app = Jogando no app do Wordle: { $members }
day-changed = ✏️ alterado
recap-playing = Ainda jogando: { $members }
recap-channel-wins = Quem venceu a partida do dia em um canal: { $members }
recap-channel-losses = Quem jogou a partida do dia em um canal: { $members }
today-title = Quem já jogou
today-nobody = Ninguém jogou ainda. Que tal começar?
today-others = Também teve: { $games }
day-title = Resultados
recap-hard = { $member } (difícil)
recap-more-members = { $members } e mais { NUMBER($more, useGrouping: 0) }
recap-channel-won =
    { $guesses ->
        [one] A palavra deste canal era **{ $word }**: descoberta em { $guesses } palpite.
       *[other] A palavra deste canal era **{ $word }**: descoberta em { $guesses } palpites.
    }
recap-channel-lost = A palavra deste canal era **{ $word }**: ninguém acertou.
recap-game =
    { $players ->
        [one] **{ $game }**: { $players } participante
       *[other] **{ $game }**: { $players } participantes
    }
recap-game-best = { recap-game }, melhor resultado de { $members } ({ $score })
crown-week =
    { $champions ->
        [one] 👑 **Venceu a semana** até { short-date }: { $members }, com { leaderboard-points }.
       *[other] 👑 **Venceram a semana** até { short-date }: { $members }, com { leaderboard-points }.
    }
crown-month =
    { $champions ->
        [one] 🏆 **Venceu o mês de { DATETIME($date, month: "long") }**: { $members }, com { leaderboard-points }.
       *[other] 🏆 **Venceram o mês de { DATETIME($date, month: "long") }**: { $members }, com { leaderboard-points }.
    }
crown-none = Os resultados que valeram esta coroa foram retirados.
reminder = Se você não vencer hoje, sua sequência no Wordle acaba { $when }.
reminder-stop = Desative estes lembretes com `/wordle preferences reminder:False`

## Seasons. $season is a season's name, and $team a team's. Any of them may have any gender or number.

season-title = Temporada
season-starts = começa em { $date }
season-day = dia { $day } de { $days }
season-final = tabela final
season-repeats = se repete
season-today = hoje { $score }
season-teams = Equipes, pela média dos membros
season-leading-team = equipe líder: { $team }
season-scoring = Lidera quem tem o menor total. No fim do dia, uma vitória soma o seu resultado; uma derrota, { $loss }; e um dia sem jogar, { $missed }.
season-counts-wordles = A cada dia, vale o seu melhor resultado entre o Wordle solo e o do NYT. A partida do canal não conta.
season-empty = Ninguém jogou ainda. Basta jogar para participar.
season-unplayed = Ninguém jogou.
season-own = { $member }, você está em { NUMBER($rank, useGrouping: 0) }º lugar de { NUMBER($players, useGrouping: 0) }. Últimos dias: { $card }
season-own-none = { $member }, você entra assim que jogar.
season-none = Ainda não há temporada. A pontuação é como no golfe: seus palpites são somados dia a dia, e vence o menor total. A administração pode abrir uma com `/wordle-admin season`
season-joined = Você está na equipe { $team }. Depois de pontuar, não dá para trocar.
season-opened = Temporada aberta: { $season }. Basta jogar para participar.
season-changed = Agora está assim: { $season }
season-ended = Temporada encerrada, com os dias já concluídos: { $season }
season-removed = Temporada excluída: { $season }. Nenhum resultado foi excluído.
season-team-names = Equipes: { $teams }. Os membros entram pela tabela, com `/wordle season`
season-how-to-change = Use este comando de novo para alterá-la, ou com `end:True` para encerrá-la.
season-posted-in = Se alguém jogar, a tabela final sai em { $channel }, { $when }.

## Games that start themselves. The parts of a schedule's description are joined by dots.

schedule-in = Programação de { $channel }
schedule-daily =
    { $hour ->
        [one] partida do dia à { NUMBER($hour, minimumIntegerDigits: 2) }:00
       *[other] partida do dia às { NUMBER($hour, minimumIntegerDigits: 2) }:00
    }
schedule-rounds =
    { $hours ->
        [1] uma rodada por hora
       *[other] uma rodada a cada { $hours } horas
    }
schedule-pings = menciona { $role }
schedule-threads = um tópico por dia
schedule-next = a próxima, { $when }
schedule-silent = em pausa após { $games } partidas sem palpites, até alguém começar uma no canal
schedule-ended = A programação de { $channel } foi encerrada. Se houver uma partida em andamento, ela continua.
schedule-none = Nenhum canal tem partidas agendadas. Informe `hour` para a partida do dia, `every` para as rodadas, ou os dois.
schedule-day-opens = 🟩 **Wordle** · { short-date }
# A thread's name.
schedule-thread = Wordle · { short-date }
schedule-last-call = Se ninguém der um palpite, paro de iniciar partidas aqui até um membro começar uma.
schedule-cannot-ping = Você não pode mencionar esse cargo, então não posso mencioná-lo por você. Escolha um que qualquer pessoa possa mencionar.
schedule-bot-cannot-ping = O Discord não vai notificar esse cargo quando eu o mencionar. Permita que qualquer pessoa o mencione, ou me dê a permissão de mencionar todos os cargos.
schedule-paused = Está pausada, porque o Discord recusou minha postagem em { $channel }. Quando eu puder postar lá, use `/wordle-admin schedule` para esse canal.
schedule-no-thread = Não consegui usar o último tópico de { $channel }, então as partidas desse dia ficam no próprio canal. Preciso de Criar tópicos públicos e Enviar mensagens em tópicos lá.

## Settings. Each has a message named after it, which gets its value under the same name.

settings-title = Configurações
setting-timezone = Fuso horário: `{ $timezone }`
setting-timezone-changing = Fuso horário: `{ $timezone }`; muda para `{ $next }` à meia-noite ({ $when })
setting-language = Idioma: { $language }
setting-dictionary =
    { $dictionary ->
        [true] Dicionário: ativado
        [false] Dicionário: desativado
       *[null] Dicionário: desativado, a menos que a partida seja iniciada com ele
    }
setting-style = Estilo: { style-name }
setting-cooldown =
    { $cooldown ->
        [0] Tempo de espera: nenhum
        [one] Tempo de espera: { $cooldown } segundo
       *[other] Tempo de espera: { $cooldown } segundos
    }
setting-turns =
    { $turns ->
        [0] Palpites: sem limite
       *[other] Palpites: { $turns } por membro em cada partida do dia
    }
setting-rules =
    { $rules ->
       *[null] Regras: quem começa a partida do dia escolhe
        [standard] Regras: normal
        [hard] Regras: difícil
        [simple] Regras: simples
        [hidden-word] Regras: palavra oculta
    }
setting-filter =
    { $filter ->
        [true] Filtro: ativado
       *[false] Filtro: desativado, mas ofensas discriminatórias são sempre recusadas
    }
setting-freezes =
    { $freezes ->
        [0] Proteções: nenhuma
       *[other] Proteções: até { $freezes }
    }
setting-ranked =
    { $ranked ->
       *[both] Ranking: o melhor de cada dia entre o Wordle solo e o do NYT
        [solo] Ranking: o Wordle solo
        [nyt] Ranking: o Wordle do NYT
    }
setting-tidy =
    { $tidy ->
        [true] Limpeza: ativada; só fica o último tabuleiro de cada partida
       *[false] Limpeza: desativada; todos os tabuleiros ficam
    }
setting-names =
    { $names ->
        [true] Nomes: nomes exibidos
       *[false] Nomes: menções
    }
recap-live = Cartão ao vivo: ativado
recap-off = Resumo: desativado
recap-on =
    { $hour ->
        [0] Resumo: em { $channel } à 01:00, quando acaba a hora de tolerância
        [1] Resumo: em { $channel } à 01:00
       *[other] Resumo: em { $channel } às { NUMBER($hour, minimumIntegerDigits: 2) }:00
    }
recap-paused =
    { $reason ->
        [channel-gone] Resumo: pausado em { $channel }, porque o canal foi excluído. Escolha outro com `/wordle-admin recap`
        [no-permission] Resumo: pausado em { $channel }, porque não tenho permissão para postar lá. Me dê Ver canal e Enviar mensagens (em um tópico, Enviar mensagens em tópicos) e depois use `/wordle-admin recap`
        [not-text] Resumo: pausado em { $channel }, porque o canal não aceita mensagens comuns, como é o caso dos fóruns. Escolha outro com `/wordle-admin recap`
        [verification] Resumo: pausado em { $channel }, porque o nível de verificação do servidor me impede de postar. Me dê um cargo ou reduza o nível e depois use `/wordle-admin recap`
        [dms-closed] Resumo: pausado em { $channel }, porque o Discord não me deixa mandar mensagens para você. Permita mensagens diretas de um servidor que temos em comum e depois use `/wordle-admin recap`
       *[refused] Resumo: pausado em { $channel }, porque o Discord recusou a postagem, talvez pelo AutoMod ou por um tópico trancado. Resolva isso e depois use `/wordle-admin recap`
    }
recap-role = Cargo de quem vence a semana: { $role }
settings-tracked = Canais acompanhados: { $channels }
settings-typing = Palpites digitados: { $channels }

## What is switched on and not working. A cause follows its feature's name, or stands alone as a command's reply.

problems-title = O que não está funcionando
problem =
    { $feature ->
       *[recap] Resumo: { $cause }
        [schedule] Programação: { $cause }
        [card] Cartão ao vivo: { $cause }
        [tracking] Acompanhamento: { $cause }
        [typing] Palpites digitados: { $cause }
        [role] Cargo de quem vence a semana: { $cause }
    }
cannot-post = Ainda não posso postar em { $channel }. Me dê { $permissions } lá.
cannot-read = Para ler { $channel }, preciso de { $permissions } lá. Libere isso e depois use `/wordle-admin track`
cannot-react = Para marcar mensagens em { $channel } com uma reação, preciso de { $permissions } lá.
channel-hidden = Não consigo ver { $channel }. Se for um tópico privado, me mencione nele para me adicionar. Se não, me dê Ver canal lá.
channel-locked = { $channel } está trancado. Destranque-o ou me dê a permissão Gerenciar tópicos.
channel-gone = { $channel } foi excluído, então desativei esse recurso lá.
channel-unknown = O Discord não respondeu, então não consegui verificar { $channel }. Tente de novo em um minuto.
recap-still-blocked = Está pausado. { $cause } Depois, use `/wordle-admin recap`
recap-channel-gone = O canal dele foi excluído. Escolha outro com `/wordle-admin recap channel:`
card-waits = Fica em espera até o resumo funcionar.
card-dropped = O de hoje foi excluído, ou o Discord o recusou. `/wordle-admin recap` posta de novo.
content-lost = O Discord não me dá a intent **Message Content**, então não consigo ler nenhum canal. Quem me hospeda pode obtê-la na página Bot do portal de desenvolvedores do Discord e me reiniciar. Depois, leio o que foi postado nesse meio-tempo.
role-gone = O cargo foi excluído. Escolha outro, ou @everyone para nenhum, com `/wordle-admin recap role:`
role-unsafe = Esse cargo dá permissões além das básicas, então não vou atribuí-lo. Tire { $permissions } dele ou escolha outro.
role-managed = Esse cargo pertence a um app ou a uma integração, então ninguém pode atribuí-lo. Escolha outro.
role-too-high = Esse cargo não está abaixo do meu, então o Discord não me deixa atribuí-lo. Em Configurações do servidor → Cargos, arraste meu cargo para cima dele.
role-no-permission = Para repassar o cargo, preciso da permissão Gerenciar cargos.
role-not-passed = Não consegui passar o cargo a quem venceu a última semana. `/wordle-admin recap` tenta de novo.
role-needs-manage-roles = Para escolher o cargo de quem vence a semana, é preciso ter a permissão Gerenciar cargos.

## Setting up and moderating. A menu's placeholder has at most 150 characters, and each of its choices 100.

welcome = Olá! Trago um Wordle diário para este servidor: solo ou em grupo, com sequências, corridas e ranking. Qualquer pessoa já pode jogar com `/wordle play`. A administração pode me configurar em um minuto, e eu sei ler os resultados que vocês já postam.
setup-pointer = Primeira vez? `/wordle-admin setup` leva só um minuto: fuso horário, imagens, resumo diário e os resultados que os membros já postam.
setup-step = Passo { $step } de { $steps }
setup-title-zone = Quando termina o seu dia?
setup-title-look = Como devem ficar os tabuleiros?
setup-title-recap = Um resumo diário
setup-title-events = Temporadas e programação
setup-events-season = Uma **temporada** é pontuada como no golfe: os palpites de cada membro são somados dia a dia, e vence o menor total. Ela começa amanhã e se repete.
setup-events-schedule = Com uma **programação**, as partidas deste canal começam sozinhas. Se ninguém jogar, ela entra em pausa.
setup-events-more = Para dar nome à temporada, criar equipes ou encerrá-la, use `/wordle-admin season`. Para mencionar um cargo ou usar tópicos, use `/wordle-admin schedule`. Qualquer pessoa pode organizar um torneio.
setup-season = Abrir uma temporada
setup-season-days =
    { $days ->
        [one] Temporadas de { $days } dia
       *[other] Temporadas de { $days } dias
    }
setup-daily = Hora da partida do dia
setup-no-daily = sem partida do dia
setup-rounds = Iniciar rodadas
setup-no-rounds = sem rodadas
setup-title-history = Traga seu histórico
setup-intro = **Usar o recomendado** ativa imagens, só palavras reais, o filtro, as proteções, três palpites por membro e um resumo com cartão ao vivo neste canal. Depois, pula para o último passo.
setup-intro-keeps = O que você já escolheu é mantido.
setup-zone-default = Esse é só o padrão de quem me hospeda. Com ele, a palavra muda neste horário: { $time } (sua hora local). Escolha abaixo o fuso do seu servidor.
setup-zone-chosen = A palavra muda neste horário: { $time } (sua hora local).
setup-zone-unset = ⚠️ O fuso horário ainda é o padrão de quem me hospeda, { $zone }. A palavra muda neste horário: { $time } (sua hora local).
setup-look = Isto vale para os tabuleiros públicos. Cada membro pode escolher o estilo dos privados.
setup-look-note =
    { $style ->
        [letters] Os blocos com letras são instalados em segundo plano. Até todos ficarem prontos, os tabuleiros usam blocos lisos.
       *[other] Aperte Ver prévia para conferir a imagem.
    }
setup-look-extras = O segundo menu tem mais opções: só palavras reais, um filtro de palavrões, proteções de sequência e um limite de palpites.
setup-preview = Um tabuleiro ficaria assim:
setup-recap-reminders = Sem resumo, os membros também não recebem lembretes de sequência, pois eles vão para o canal do resumo.
setup-recap-about = Toda manhã, posso postar quem venceu no dia anterior e, a cada semana, coroar quem ficou em primeiro. O cartão ao vivo também mostra quem já jogou hoje, em uma só mensagem que vou atualizando.
setup-hour = Hora do resumo
setup-channel = Mover para outro canal
setup-history = Se os membros já postam seus resultados do Wordle ou usam o app oficial do Wordle, as sequências e o ranking podem partir daí.
setup-history-read = Leio o canal desde a primeira mensagem, guardo só os resultados e, daí em diante, registro os novos.
setup-read-other = Ou ler outro canal
setup-other-ways = **Outros caminhos:** `/wordle-admin import` lê um canal exportado com o DiscordChatExporter, e cada membro pode colar seus resultados com `/wordle record`
found-title = Tudo pronto
found-nothing = Ainda não há resultados. O histórico começa com a primeira partida.
found-results =
    { $results ->
        [one] 📚 { $results } resultado
       *[other] 📚 { $results } resultados
    } de { $players ->
        [0] { $players } participantes
        [one] { $players } participante
       *[other] { $players } participantes
    }, desde { DATETIME($date, day: "numeric", month: "long", year: "numeric") }
found-streak =
    { $days ->
        [one] 🔥 Maior sequência do servidor: { $days } dia
       *[other] 🔥 Maior sequência do servidor: { $days } dias
    }
found-leaders = 🏆 Líderes do ranking geral:
found-waiting =
    { $names ->
        [one] **{ $names } nome ainda não corresponde a nenhum membro.** Escolha quem é:
       *[other] **{ $names } nomes ainda não correspondem a nenhum membro.** Escolha quem são:
    }
found-name =
    { $results ->
        [one] { $name }: { $results } resultado
       *[other] { $name }: { $results } resultados
    }
found-pick = Quem é { $name }?
found-no-apps = Isso é um app. Escolha um membro.
found-more = `/wordle-admin settings` tem todas as opções. Com `/wordle-admin typing`, basta digitar uma palavra para dar um palpite.
found-post = Já dá para jogar Wordle aqui
found-invitation = Aperte Jogar ou use `/wordle play` para tentar a palavra de hoje.
setup-zone = Fuso horário
setup-recap = Resumo
setup-extras = Mais opções
setup-recap-off = Sem resumo
setup-recap-daily = Resumo diário
setup-recap-live = Resumo diário e cartão ao vivo
setup-extra-dictionary = Só palavras reais
setup-extra-filter = Filtrar palavrões
setup-extra-freezes = Proteções de sequência
setup-extra-turns = Limitar os palpites por membro na partida do dia
setup-extra-tidy = Manter só o último tabuleiro de cada partida
setup-extra-names = Nomes em vez de menções
member-barred = { $member } não pode mais jogar aqui nem ter resultados registrados. O histórico fica.
member-unbarred = { $member } pode jogar aqui de novo.
member-remove-warning = **Excluir o histórico de { $member } neste servidor?** Não dá para desfazer, e nenhuma importação o traz de volta.
member-removed = O histórico de { $member } neste servidor foi excluído.
void-done = Resultado de { $member } anulado: { $result }. Não conta mais para o ranking nem para as sequências.
void-undone = Resultado de { $member } restaurado: { $result }.
void-unfinished = não concluído
cancel-done = A moderação cancelou a partida.
cancel-race = A moderação encerrou a corrida que { $member } iniciou. A palavra era **{ $word }**.
cancel-tournament = A moderação encerrou o torneio que { $member } iniciou. As palavras eram { $words }.
cancel-daily = A moderação cancelou a partida do dia. Nenhuma sequência foi afetada. Comece de novo para jogar com outra palavra.
word-block = { $word } está bloqueada aqui como solução, como palpite e nas dicas. Se já for a palavra de uma partida, essa partida continua.
word-allow = { $word } está permitida aqui, não importa o que digam o dicionário e o filtro.
word-reset = { $word } não está mais bloqueada nem permitida aqui.

## A member's preferences and data

preferences-title = Suas preferências
preferences-zone-server = Seu dia: o do servidor. Termina { $when }.
preferences-zone-server-direct = Seu dia: o desta conversa. Termina { $when }.
preferences-zone = Seu dia: { $zone }. Termina { $when }.
preferences-reminder-waiting = Lembrete de sequência neste servidor: ativado, mas só posso enviá-lo quando a administração configurar `/wordle-admin recap`
preferences-reminder-waiting-direct = Lembrete de sequência nesta conversa: ativado, mas só posso enviá-lo quando você configurar `/wordle-admin recap`
preferences-reminder-on = Lembrete de sequência neste servidor: ativado. Vou mencionar você em { $channel } duas horas antes de sua sequência acabar.
preferences-reminder-on-direct = Lembrete de sequência nesta conversa: ativado. Vou mencionar você em { $channel } duas horas antes de sua sequência acabar.
preferences-tracking-off = Resultados externos: não são registrados em nenhum servidor. Os anteriores ficam até você usar `/wordle data delete`
data-export = Aqui está tudo o que guardo sobre você. As palavras de partidas e corridas ainda abertas ficam de fora.
data-export-too-large = Seus dados passam do tamanho que o Discord me deixa enviar aqui, mesmo compactados. Peça de novo em um servidor com limite de envio maior, ou fale com quem me hospeda.
data-delete-warning = **Excluir seus dados do Wordle em todos os servidores?** Não dá para desfazer.
    Somem suas partidas solo, corridas, resultados registrados, nomes, sequências, posições e preferências. Seus palpites em partidas coletivas ficam, sem o seu nome.
    Só restam hashes, para que nenhuma importação traga seus resultados de volta e você não jogue de novo uma palavra que já conhece.
data-deleted = Seus dados foram excluídos.
not-your-button = Esse botão é para outro membro.

## The home card and its screens. Keep lines short, since a phone shows about 30 characters beside a button.

home-title = Seu Wordle
home-rank = { NUMBER($rank, useGrouping: 0) }º lugar na semana, com { leaderboard-points }
home-unranked = Ainda sem posição nesta semana
home-not-played = falta jogar
home-playing =
    { $guesses ->
        [one] resta { $guesses } palpite
       *[other] restam { $guesses } palpites
    }
home-solo = A palavra de hoje, em particular
home-channel =
    { $state ->
       *[new] Inicie a palavra de hoje para o canal
        [playing] Em andamento neste canal
        [over] Encerrada por hoje
    }
home-several = Duplo e Quádruplo: duas e quatro palavras por dia
home-race = Seu tempo está correndo
home-race-ends = Termina { $when }
home-race-opens = Abre { $when }
home-next-game = Próxima partida aqui { $when }
home-thread = Partidas de hoje: { $thread }
home-outside-title = Outros jogos diários
home-outside = Cole seu Wordle do NYT, Connections e mais
home-awaits-summary = A partida de ontem conta quando o app do Wordle postar o resumo.
home-in-app = Jogando no app do Wordle. Seu resultado vem no resumo dele
tip-year = Dica: em Recordes, veja a retrospectiva do seu ano.
tip-tournament = Dica: em Corrida, você pode organizar um torneio de até nove palavras.
tip-reminder = Dica: em Configurações, ative um lembrete para não perder sua sequência.
tip-duel = Dica: em Corrida, você pode chamar alguém para um duelo.
tip-style = Dica: em Configurações, há blocos coloridos, imagens e um estilo para leitor de tela.
tip-coach = Dica: depois da partida, Analisar mostra a melhor jogada de cada rodada.
tip-challenge = Dica: em Mais modos, você pode desafiar o pessoal com uma palavra secreta.
tip-hard = Dica: em Configurações, o modo difícil pode virar o seu padrão.
tip-zone = Dica: em Configurações, seu dia pode seguir o seu fuso horário.
games-intro = Escolha abaixo as opções que quiser e comece uma partida.
games-alone = Palavras à vontade, só para você
games-challenge = Você escolhe a palavra, e o canal adivinha
games-adversarial = Para o canal: vou trocando a palavra
games-round = Rodada do canal
games-practice = Para o canal: uma palavra aleatória, só por diversão
games-daily = Para o canal: a palavra de hoje, que conta para as sequências
rules-about =
    { $rules ->
       *[standard] As pistas de sempre
        [hard] É preciso usar todas as pistas nos palpites seguintes
        [simple] Se a letra está na palavra, é marcada todas as vezes que você a usar
        [hidden-word] Como a simples, com as pistas escritas assim: H*++*
    }
style-about =
    { $style ->
       *[brackets] Só texto: _ [r] _ _ o
        [tiles] Quadrados verdes e amarelos
        [contrast] Quadrados laranja e azuis, para daltonismo
        [image] Uma imagem com teclado
        [letters] Blocos coloridos com as letras, e um teclado
        [spoken] Frases, para leitor de tela
    }
switch-reminder =
    { $on ->
        [true] Lembrete de sequência: ativado
       *[false] Lembrete de sequência: desativado
    }
about-reminder =
    { $on ->
        [true] Uma menção aqui, duas horas antes de sua sequência acabar
       *[false] Sem menções
    }
switch-hard =
    { $on ->
        [true] Modo difícil: ativado
       *[false] Modo difícil: desativado
    }
about-hard =
    { $on ->
        [true] No solo e no treino, é preciso usar todas as pistas
       *[false] Dê o palpite que quiser
    }
switch-tracking =
    { $on ->
        [true] Resultados externos: registrados
       *[false] Resultados externos: não registrados
    }
about-tracking =
    { $on ->
        [true] Seu Wordle do NYT e outros jogos diários contam aqui
       *[false] Só contam as partidas jogadas comigo
    }
ranks-period =
    { $period ->
        [today] Hoje
       *[week] Esta semana
        [last-week] Semana passada
        [month] Este mês
        [last-month] Mês passado
        [all] Desde o início
    }
ranks-by =
    { $by ->
       *[points] Por pontos
        [average] Por média
        [skill] Por habilidade
    }
menu-game = Jogo
menu-period = Período
menu-by = Classificar por
menu-rival = Ver outro membro ou comparar
menu-rules = Regras
menu-length = Número de letras
menu-any-letters = No canal: quaisquer letras
menu-real-words = No canal: palavras reais
menu-language = Idioma
menu-language-server = Idioma: o do servidor
menu-language-server-direct = Idioma: o desta conversa
menu-zone-server = Fuso horário: o do servidor
menu-zone-server-direct = Fuso horário: o desta conversa
menu-minutes = Tempo limite: 10 minutos por palavra
menu-rounds = Uma palavra
menu-starts = Abre na hora
menu-duel = Ou chame alguém para um duelo
menu-style = Estilo
menu-topic = Mais assuntos

## Help. With its title, a topic stays under 900 characters, of which each command's link takes about 25 more than it shows.

example-word = livro
example-guess = prato
topic-basics = Como jogar
topic-alone = Jogar solo
topic-boards = Mais tabuleiros e o arquivo
topic-together = Jogar em grupo
topic-races = Corridas e duelos
topic-rules = Regras e idiomas
topic-ranks = Sequências, ranking e estatísticas
topic-events = Temporadas, torneios e programação
topic-outside = Wordle do NYT e outros jogos diários
topic-coach = O técnico
topic-preferences = Lembretes, estilos e fuso horário
topic-data = Seus dados
topic-admins = Administração: configurar
topic-moderation = Administração: moderar
help-example = Descubra a palavra oculta em seis palpites. Se ela for *{ $word }*, o palpite *{ $guess }* fica assim:
help-basics = `/wordle play` tem as partidas de hoje e todo o resto.
    `/wordle solo` é a palavra de hoje, em particular.
    `/wordle start` abre a partida do canal, e qualquer pessoa pode dar palpites com `/wordle guess`
    Vença uma vez por dia para manter sua sequência.
help-alone = `/wordle solo` é uma palavra por dia, a mesma para o servidor todo. Só você vê suas letras, e **Compartilhar** posta sua grade sem elas. As melhores grades do dia também podem aparecer na imagem do resumo.
    `/wordle practice` dá quantas palavras a mais você quiser. Elas não contam para as sequências nem para o ranking.
    Se não houver partida em andamento no canal, `/wordle board` mostra de novo sua partida privada, e `/wordle giveup` a encerra.
help-boards = `/wordle solo boards:2` e `boards:4` são o Duplo e o Quádruplo: jogos diários de duas e quatro palavras, com sequências e rankings próprios. A pontuação é a soma dos palpites que você levou para acertar cada palavra.
    `/wordle archive` guarda as palavras dos dias que você pulou. Elas não contam como dia ganho nem valem pontos.
help-together = `/wordle start` abre a partida do dia do canal. Os seis palpites são de todo mundo: aperte **Dar palpite** ou use `/wordle guess`. Onde a administração permitir, basta digitar a palavra.
    Os outros modos são um treino e um adversário que vai trocando a palavra.
    Com `/wordle challenge`, você desafia o pessoal com uma palavra secreta e uma dica.
    `/wordle board` mostra a partida de novo, e `/wordle giveup` a encerra.
help-races = `/wordle race` dá a mesma palavra a quem entrar, cada pessoa no seu tabuleiro privado. Vence quem usar menos palpites; no empate, quem levar menos tempo desde que entrou.
    Escolha um rival para virar um duelo. A corrida dura dez minutos, ou até um dia, se você quiser. No fim, **Revanche** começa outra.
help-rules = - **Normal:** uma letra repetida só é marcada tantas vezes quantas aparece na palavra.
    - **Difícil:** é preciso usar todas as pistas nos palpites seguintes.
    - **Simples:** se a letra está na palavra, é marcada todas as vezes que você a usar.
    - **Palavra oculta:** como a simples, mas com maiúscula para o lugar certo, `+` para o lugar errado e `*` para letra que não tem.
    Há palavras em dez idiomas e, em inglês, também de outros tamanhos. Escolha em **Mais modos**, no `/wordle play`
help-ranks = Para manter uma sequência, vença todo dia a palavra solo, o Wordle do NYT ou a partida do dia no primeiro canal em que jogar. Se o servidor usa proteções, sete dias de vitória dão uma, que cobre um dia sem jogar.
    `/wordle today` mostra quem já jogou.
    `/wordle leaderboard` classifica qualquer período por pontos, média ou habilidade.
    `/wordle records` tem os recordes do servidor e a retrospectiva do seu ano.
    `/wordle streaks` lista as sequências de todo mundo.
    `/wordle stats` mostra suas partidas em gráficos e leva às suas conquistas.
    `/wordle versus` compara você com um rival.
help-events = `/wordle season` mostra a temporada. A pontuação é como no golfe: uma vitória soma seus palpites; uma derrota, 7; e um dia sem jogar, 8. Basta jogar para participar.
    `/wordle race` com `rounds` é um torneio de até nove palavras, cada pessoa no seu ritmo.
    Na partida do dia de um canal ou em uma rodada agendada, você ganha pontos pelas letras que descobrir ou posicionar primeiro. Esses pontos valem no ranking **Partidas em grupo**.
    A administração usa `/wordle-admin season` e `/wordle-admin schedule`
help-outside = Cole em `/wordle record` o texto do botão Compartilhar de um jogo. Eu leio o Wordle do NYT, Connections, Strands, o Mini e outros, e cada um tem seu ranking.
    Se o resultado já foi postado, abra o menu da mensagem e escolha **Apps → Record result**.
    Em um canal acompanhado, basta postar, e eu marco com ✅.
help-coach = Depois de uma partida, aperte **Analisar** ou use `/wordle analyze`. O técnico avalia cada escolha separada da sorte, dá à partida uma nota para as duas coisas e mostra como ele teria jogado. **Detalhes** traz a melhor jogada e diz se ela é comprovada.
    Na palavra solo, ele ainda compara você com o servidor, e você pode compartilhar sua habilidade e sua sorte sem as letras.
    Ele também avalia partidas de qualquer outro lugar: informe seus palpites e, no fim, a solução.
help-preferences = Escolha tudo isto em `/wordle preferences`
    - **Estilo:** texto, blocos coloridos, blocos para daltonismo, blocos com letras, imagens ou frases para leitor de tela.
    - **Lembrete de sequência:** uma menção duas horas antes de ela acabar.
    - **Modo difícil** e **idioma**, para suas palavras solo e de treino.
    - **Fuso horário:** seu dia termina à meia-noite de onde você está.
help-data = Guardo seu ID do Discord, nomes exibidos, partidas, palpites, resultados, pontos, equipes e preferências, mas nunca o texto de uma mensagem. `/wordle preferences tracking:False` deixa de fora os resultados externos.
    `/wordle data export` entrega uma cópia. `/wordle data delete` exclui tudo, menos marcadores anônimos que impedem uma importação de restaurar os dados.
    Os dados de um servidor somem { $days } dias depois que sou removido, e os de um lugar onde não estou, { $idleDays } dias após o último uso. Se houver problemas, avise quem hospeda este bot.
help-admins = É preciso ter a permissão Gerenciar servidor.
    `/wordle-admin setup` guia você pelas opções principais.
    `/wordle-admin settings` tem todas as opções e lista o que não está funcionando.
    `/wordle-admin recap` define o resumo, o cartão ao vivo e o cargo de quem vence a semana.
    `/wordle-admin typing` aceita palpites digitados.
    `/wordle-admin track` e `/wordle-admin import` trazem resultados, e `/wordle-admin link` vincula os nomes aos membros.
    `/wordle-admin export` entrega todos os resultados em CSV.
help-moderation = É preciso ter a permissão Gerenciar servidor.
    `/wordle-admin void` anula um resultado, e dá para desfazer.
    `/wordle-admin member` barra um membro ou exclui o histórico dele aqui.
    `/wordle-admin cancel` encerra a partida ou a corrida do canal.
    `/wordle-admin word` bloqueia ou permite uma palavra.

## The terminal's chat

terminal-hints =
    Digite /wordle play para ver o cartão inicial, ou /wordle start e depois /wordle guess PALAVRA.
    :as NOME troca de membro, :in NOME troca de canal, :press RÓTULO aperta um ‹botão› e :quit sai.
    :say TEXTO escreve uma mensagem e :record usa Record result na última. :locale CÓDIGO, como :locale es, define o idioma das respostas privadas.
terminal-locale = As respostas privadas agora estão neste idioma: { $language }.
terminal-paste = (termine com uma linha que tenha só um ponto final)
terminal-no-message = Primeiro escreva uma mensagem com :say.
terminal-no-file = Não foi possível ler { $path }: { $cause }
terminal-not-a-command = Isso não é um comando. { terminal-hints }
terminal-no-button = Nenhuma mensagem até agora tem esse botão.
terminal-long-name = Um nome pode ter no máximo { $limit } caracteres.
terminal-private = (só você pode ver isto)
terminal-saved = Salvo como { $path }
terminal-not-saved = Não foi possível salvar { $name }: { $cause }
