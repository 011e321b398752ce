### Portuguese as it is written in Brazil, model-translated. It says "você".

## As in en/access.ftl

places = Ir para…
places-away = { $name }, a { $steps ->
    [1] { $steps } passo
   *[other] { $steps } passos
}
places-onward = Ao sul: { $name }
places-back = Ao norte: { $name }
places-locked = O portão sul, trancado
settings-system = Sistema
settings-high-contrast = Alto contraste
settings-read-aloud = Ler em voz alta
pause = Pausar
read-again = Ler de novo
question-heading = Pergunta { $number } de { $count }, feita por { $name }
mirror-right = Certa
mirror-wrong = Errada
mirror-picture = Imagem
mirror-gap = lacuna
collection-unknown = Número { $number }, ainda por conhecer
collection-won = na sua Coleção
calculator-left = Cursor para a esquerda
calculator-right = Cursor para a direita
calculator-clear = Limpar

## As in en/class.ftl

class-join-at = Entre em
class-no-server = O servidor não responde.
class-goal = Nossa meta
class-goal-reached = Meta alcançada!
class-goal-count = Acertos: { $solved } de { $goal }
class-players = { $count ->
    [1] { $count } participante
   *[other] { $count } participantes
}
class-board-quiz = Aventura
class-board-reaper = Modo Ceifador
class-xp = { $xp } XP
class-levels = { $count ->
    [1] { $count } nível
   *[other] { $count } níveis
}
class-board = Nossa turma
class-your-code = Seu código: { $code }
class-your-place = Você está em { $place }º lugar.
class-offline = Sem conexão: isto pode estar desatualizado.
class-save-unreadable = Não foi possível ler seu jogo salvo, então este começa do zero.
class-save-newer = Seu jogo salvo é de uma versão mais nova. Ele fica guardado, e este jogo não será salvo por cima.

## As in en/common.ftl

language-direction = ltr
language-thousands = .
language-decimal = ,
language-letters = ABCDEFGHIJKLMNOPQRSTUVWXYZ-␣
language-name-characters = { "" }
back = Voltar
close = Fechar
continue = Continuar
next = Próxima
previous = Anterior
ok = OK
resume = Continuar
paused = Pausa
settings = Ajustes
scores = Recordes
collection = Coleção
how-to-play = Como jogar
title-screen = Menu principal
new-run = Nova partida
reaper-mode = Modo Ceifador
game-over = FIM DE JOGO
more = ▼ mais
hp = PV
xp = XP
level = Nível { $level }
level-short = Nv. { $level }
percent = { $number }%
seconds = { $number } s
part-of = { $part } de { $whole }
quoted = “{ $text }”
continue-as = Continuar: { $name }, nível { $level }
not-now = Agora não

## As in en/menus.ftl

title-results = Resultados: { $name }, nível { $level }
run-classic = Partida clássica
run-classroom = Partida tranquila
run-mastery = Partida de maestria
title-quit = Sair
confirm-keep = Manter
name-prompt = Qual é o seu nome?
name-hint = Digite ou escolha as letras.
name-default = Visitante
name-start = Começar
name-delete = Apagar
collection-next = Próximo ▶
collection-previous = ◀ Anterior
collection-place = Mapa { $map } de { $maps }: { $name }
collection-tally = Você tem { $caught } de { $total } · { $defeated } nesta partida ★
collection-duels = Duelos vencidos
collection-seen = Perguntas vistas
collection-unmet = Alguém espera por você no mapa { $map }, { $name }.
scores-headline = Recordes
scores-quiz = Aventura
scores-quiz-row = Nível { $level } · { $points } XP
scores-reaper-row = Níveis: { $level } · Dano: { $points }
scores-none = Ainda não há recordes. O primeiro lugar espera por você.
settings-off = Não
settings-on = Sim
settings-music = Música
settings-effects = Efeitos
settings-full-screen = Tela cheia
settings-text-size = Tamanho do texto
settings-reduced-motion = Menos movimento
settings-sample = As perguntas ficam assim.
settings-done = Pronto

## As in en/page.ftl

page-game = O jogo
page-loading = Carregando…
page-no-script = Este jogo precisa de JavaScript. Se isto for uma prévia, abra o arquivo em um navegador.
page-reload = Recarregar
page-download = Pedimos ao seu navegador para baixar { $file }.
page-copy-text = Alguns sites proíbem downloads. Se nenhum arquivo chegou, copie este texto e envie ao seu professor ou professora.
page-copy-picture = Alguns sites proíbem downloads. Se nenhum arquivo chegou, copie esta imagem ou faça uma captura de tela.
page-file-text = O texto do arquivo
page-card = Seu cartão para compartilhar
page-copy = Copiar
page-close = Fechar
page-copied = Copiado.
page-selected = O texto está selecionado. É só copiar.
page-other-tab = Este jogo avançou em outra aba. Recarregue para continuar aqui.
page-no-webgl = Este jogo precisa de WebGL, que está desativado neste navegador.
page-graphics-lost = O navegador desligou os gráficos do jogo. Recarregue para continuar.
page-too-old = Este navegador é antigo demais para o jogo. Atualize-o ou tente outro.
page-cut-short = Esta página está incompleta. Carregue ou copie de novo.
page-cannot-start = O jogo não consegue iniciar: { $error }.
page-stopped = O jogo parou ({ $error }). Recarregue para continuar de onde foi salvo.
page-no-platform = Nenhuma plataforma de ensino foi encontrada. Você pode jogar, mas seu professor ou professora não vai ver.
page-platform-failed = A plataforma de ensino não salvou. Verifique sua conexão.
page-class-name = Seu nome
page-class-code = Seu código
page-class-join = Entrar na turma
page-class-continue = Continuar como { $name }
page-class-new = Ainda não tenho código
page-class-has-code = Tenho um código
page-class-keep-code = Anote seu código. Com ele você pode continuar em outro aparelho:
page-class-play = Jogar
page-class-closed = Seu professor ou professora fechou as inscrições. Se você já jogou, use seu código.
page-class-full = Esta turma está cheia.
page-class-unknown-code = Ninguém nesta turma tem esse código. Confira, ou pergunte ao seu professor ou professora.
page-class-bad-name = Digite seu nome primeiro.
page-class-gone = Esse perfil não está mais nesta turma.
page-class-unreachable = Não foi possível conectar à turma. Verifique sua conexão e tente de novo.
page-class-offline = Sem conexão. Continue jogando: suas respostas serão enviadas depois.
page-class-connected = A conexão voltou.
page-class-removed = Você não está mais nesta turma. Recarregue a página para entrar de novo.
page-class-corrected = Seu professor ou professora corrigiu o jogo. Recarregue a página para ter a nova versão.
page-class-goal = Sua turma alcançou a meta!

## As in en/players.ftl

players = Perfis
players-heading = Quem vai jogar?
players-none = Ninguém jogou neste aparelho ainda.
players-new = Novo perfil
players-import = Abrir de um arquivo
players-mine = Minha página
players-not-me = Não sou { $name }
name-taken = { $name } já joga aqui. Acrescente uma inicial ou escolha esse nome em Perfis.
player-summary = Nível { $level } · { $minutes } min de jogo
player-summary-no-run = Sem partida ainda · { $minutes } min de jogo
player-carry = Para continuar em outro aparelho, salve seu perfil em um arquivo e abra-o lá, em Perfis.
player-figure = Meu personagem
player-rename = Mudar nome
player-export = Salvar em arquivo
player-remove = Excluir
player-remove-heading = Excluir este perfil?
player-remove-text = Isso apaga deste aparelho as partidas, a Coleção, os recordes e os resultados de { $name }.
player-file-loaded = Olá, { $name }. Seu progresso está aqui.
player-file-twice = { $name } já está neste aparelho
player-file-here = Neste aparelho
player-file-there = No arquivo
player-file-keep = Manter o daqui
player-file-use = Usar o do arquivo
player-file-wrong = Esse arquivo não é um perfil. Crie um com “{ player-export }”, em { players-mine }.
player-file-other-game = Esse perfil é de outro jogo.
player-file-newer = Esse arquivo é de um PokéLenny mais novo.
player-file-unsupported = Não é possível abrir arquivos aqui.
desktop-no-player-file = Solte o arquivo do perfil nesta janela, ou coloque-o em { $folder } e tente de novo.
look-heading = Escolha seu personagem
look-hair = Cabelo
look-hair-colour = Cor do cabelo
look-clothes = Roupa
look-clothes-colour = Cor da roupa
look-skin = Pele
look-extra = Acessório
look-done = Sou eu

## As in en/question.ftl

answer-button = Responder
answer-show-keys = Ver teclado
answer-hide-keys = Ocultar teclado
answer-space = espaço
answer-yours = Sua resposta
answer-right = Resposta certa
answer-gap = Lacuna { $number }
answer-true = Verdadeiro
answer-false = Falso
answer-others = As outras opções
answer-tag-yours = sua
answer-tag-missed = faltou
bonus-question = ★ PERGUNTA BÔNUS: +{ $xp } XP e +{ $hp } PV ★
hint-several = Pode haver várias certas. Marque todas elas.
hint-pick-gap = Escolha o que vai na lacuna destacada.
hint-type-gap = Digite na lacuna destacada.
hint-match = Escolha o par de cada um, ou arraste-o até lá.
hint-order = Escolha um item e depois o lugar dele. Ou arraste.
hint-order-held = Agora escolha para onde ele vai.
hint-number = Digite um número.
hint-typed = Digite sua resposta.
refusal-almost = Quase: confira a ortografia
refusal-no-such-choice = Essa opção não existe
refusal-unfinished = Termine sua resposta primeiro
refusal-not-a-number = Digite um número, como 12, -0,5 ou 3/4
refusal-too-long = Essa resposta é longa demais
verdict-right = Certo! Na mosca.
verdict-key = Esta é a resposta certa.
verdict-wrong = Errou! { $legend }
legend-one = A resposta certa tem um ✓.
legend-several = As respostas certas têm um ✓.
legend-gaps = O ✓ mostra o que estava certo.
legend-order = Compare as duas ordens.
legend-compare = Compare as duas respostas.
review-none = Nada para revisar
review-none-note = Você não errou nenhuma pergunta nesta partida.
review-heading = Pergunta para revisar: { $number } de { $count }
review-asker = Pergunta de { $name }
viewer-zoom = Ampliar
viewer-whole = Inteira

## As in en/quiz.ftl

restart-heading = Começar outra partida?
restart-over = O resumo e os erros da última partida de { $name } serão apagados. A Coleção e os recordes ficam.
restart-under-way = Isso encerra a partida de { $name }, que está no nível { $level }. A Coleção e os recordes ficam.
tutorial-walk = Chegue perto de alguém para lançar um desafio
tutorial-win = Acerte { $needed } de { $asked } para vencer. Acertar todas recupera vida
tutorial-miss = Cada erro custa { $hp } PV. Com 0, a partida acaba
tutorial-miss-forgiven = Cada erro custa { $hp } PV. Com 0, você volta à entrada e continua
tutorial-miss-free = Errar não custa nada, e mostra a resposta
tutorial-goal-mastery = Derrote todos os rivais e acerte cada pergunta uma vez. As que você errar voltam.
tutorial-goal-one-map = Derrote todos os rivais para vencer.
tutorial-goal-last-map = Suba de nível para abrir o caminho ao sul e vença o último mapa.
tutorial-goal-everybody = Suba de nível para abrir o caminho ao sul e derrote todos os rivais.
tutorial-keys = Setas, clique ou toque para andar · Shift para correr · letras para responder · Esc para pausar
tutorial-go = Vamos lá
gain-xp = +{ $xp } XP
gain-hp = +{ $hp } PV
loss-hp = −{ $hp } PV
result-lost = Não foi desta vez
result-needed = Você acertou { $right } de { $asked }. Precisa de { $needed } para vencer.
result-stays = { $name } continua aqui, e você pode tentar de novo quando quiser.
result-won = Você venceu!
result-perfect = VITÓRIA PERFEITA!
result-joins = { $name } entra na sua Coleção!
result-score = Você acertou { $right } de { $asked }.
result-gate = { $name } sai da frente do portão!
result-boss = Você derrotou { $name }!
result-nearly = Quase lá
result-to-master = { $count ->
    [1] Falta dominar { $count } pergunta.
   *[other] Falta dominar { $count } perguntas.
}
result-holds-out = { $name } fica até você acertar todas.
bout-go-perfect = Venceu! Agora acerte todas
bout-beaten = Venceu! Termine a rodada
bout-back = Repete uma pergunta anterior
fallen = Sem PV
fallen-back = Você voltou à entrada de { $place }.
fallen-healed = Seus PV estão cheios de novo.
fallen-kept = Você mantém seu nível, seu XP e todas as suas vitórias.
level-up = SUBIU DE NÍVEL!  Nv. { $level }
level-up-map = Mapa { $map } liberado: { $name }
level-up-rate = XP por acerto: { $old }{ "\u00A0" }→{ "\u00A0" }{ $new }
level-up-opponents = Novos rivais: +{ $count }
level-up-boss = { $name } guarda o portão até você vencer
cleared = Mapa concluído
cleared-note = Não sobrou ninguém para desafiar, então você ganha o XP que falta para o próximo nível.
pause-review = Revisar erros
pause-results = Salvar resultados
pause-editor = Voltar ao editor
ending-victory = VITÓRIA!
ending-won = { $name } concluiu { $title }.
ending-complete = { $name } concluiu { $title } e venceu todo mundo.
ending-lost = { $name } ficou sem PV em { $place }.
ending-play-on = Seguir jogando
ending-share = Compartilhar cartão
figure-score = Pontuação
figure-xp = { $xp } XP
figure-level = Nível
figure-defeated = Rivais derrotados
figure-right = Acertos
figure-share = { $right } de { $answers } ({ $percent }%)
figure-perfects = Vitórias perfeitas
figure-streak = Melhor sequência
figure-falls = Vezes sem PV
share-won = { $name } venceu!
share-reached = { $name } chegou ao nível { $level }
share-failed = Não foi possível criar o cartão: { $why }

## As in en/reaper.ftl

coins = { $count ->
    [0] 0 moedas
    [one] { $count } moeda
   *[other] { $count } moedas
}
points = { $count ->
    [0] 0 pontos
    [one] { $count } ponto
   *[other] { $count } pontos
}
lobby-headline = Modo Ceifador
lobby-motto = A papelada não tem fim, e você só tem uma calculadora.
lobby-best = Recorde: { $name }, com { $levels ->
    [0] 0 níveis
    [one] { $levels } nível
   *[other] { $levels } níveis
} e { $damage } de dano
lobby-continue-practice = Continuar o treino, nível { $level }
lobby-new = Nova partida
lobby-practice = Treinar sem relógio
lobby-practice-afresh = Recomeçar o treino
lobby-afresh-heading = Recomeçar?
lobby-afresh = Recomeçar
lobby-ends-game = Isso encerra a partida em andamento, que está no nível { $level }. A pontuação dela fica salva.
lobby-ends-practice = Isso encerra o treino em andamento, que está no nível { $level }.
reap-headline = Como ceifar
reap-target = Chegue ao alvo com os seis números e { $signs }. Use cada número no máximo uma vez.
reap-points = Cada jeito diferente dá um ponto por número e por sinal: { $example } vale 5 pontos. Trocar a ordem não conta.
reap-padding = Uma parte que não muda nada, como { $padding }, não dá pontos.
reap-damage = Seu dano é pontos × { $each } × Atq, e até ×{ $most } se atacar cedo. A sorte é a chance de um golpe crítico.
reap-clash = Seu golpe enfrenta o do inimigo. Quem causa menos dano perde a diferença, dividida pela própria Def.
reap-heal = As vitórias dão moedas para melhorias. Os PV não voltam sozinhos: só { $item } cura, { $hp } PV.
reap-bosses = { $every ->
    [1] A cada nível
   *[other] A cada { $every } níveis
} vem um chefão, com uma regra que você pode ignorar. Cumpra-a para ganhar um bônus de { coins }.
reap-keys =
    Digite ou toque. Enter registra a linha, e outro Enter ataca.
    { "*" } e x multiplicam, / divide, C limpa, Esc pausa.
reap-done = Entendi
reap-paused = Seu jogo está salvo. Um turno pausado mantém o tempo e os pontos, e recebe números novos.
reap-paused-strict = Seu jogo está salvo. Um turno pausado mantém o tempo e os pontos, e recebe números novos. Os pontos de antes e de depois não se somam: vale o total maior.
briefing-boss = Chefão: { $name }
briefing-condition = { $name }: { $demand } nesta luta, para ganhar um bônus de { coins }.
briefing-resumed = Seu turno continua com números novos. Você já tem { points }.
briefing-carry-on = Continuar
briefing-fight = Lutar
stat-damage = Dano
stat-atk = Atq
stat-def = Def
stat-time = Tempo
stat-no-limit = Sem limite
stat-targets = Alvos
demand-never = nunca use { $operations }
demand-always = sempre use { $operations }
demand-add = adição (+)
demand-subtract = subtração (−)
demand-multiply = multiplicação (×)
demand-divide = divisão (÷)
demand-or = { $first } nem { $second }
demand-and = { $first } e { $second }
demand-odd = use só números ímpares
demand-even = use só números pares
demand-list = { $first }, { $second }
calculator-target = ALVO
calculator-enter = Enter
calculator-practice = Treino: leve o tempo que quiser
calculator-untimed = Leve o tempo que quiser
calculator-prompt = Chegue a { $target } com os números abaixo
calculator-worth = = { $target }, vale { points }
calculator-breaks = = { $target }, mas perde o bônus
calculator-accepted = +{ points }. Ache outro ou ataque
calculator-broke = +{ points }, mas perdeu o bônus
calculator-give-up = Sem pontos. Repita para desistir
flaw-empty = Digite um cálculo primeiro
flaw-too-long = Isso não cabe na calculadora
flaw-character = A calculadora não tem a tecla { $key }
flaw-unbalanced = Falta ou sobra um parêntese
flaw-operand = Falta um número
flaw-operator = Falta um sinal
flaw-not-dealt = O { $number } não foi sorteado
flaw-used-twice = O { $number } só pode ser usado uma vez
flaw-zero = Isso divide por zero
flaw-wrong-value = Isso dá { $value }, não { $target }
flaw-padding = Enchimento não conta como outro jeito
flaw-repeat = Repetida: trocar a ordem não conta
receipt-heading = RECIBO
receipt-bonus = Bônus: { $demand }
receipt-bonus-lost = Bônus perdido: { $demand }
receipt-hint = Cada jeito diferente de chegar ao alvo reforça seu golpe. Os mais longos valem mais.
receipt-earlier = mais { $count } acima
receipt-kept = Você mantém { points } de antes da pausa. Os cálculos com estes números contam quando somarem mais.
strike = Atacar
strike-nothing = Sem pontos ainda
strike-for = Atacar com { $damage }
strike-kept = { points } de antes da pausa
strike-note = { points } · Enter com a linha vazia
clash-versus = { $mine } contra { $theirs }
clash-critical = CRÍTICO!
clash-even = Empate
clash-points = { points } × { $each }
clash-no-way = Nenhum jeito achado
clash-time = Tempo restante
clash-critical-hit = Golpe crítico!
clash-base = Base
clash-roll = Dado
clash-def = ÷ { $factor } Def
clash-missed = Errou! Um jeito era { $sum }
clash-cleared = Nível { $level } concluído! Você ganha { coins }.
clash-cleared-bonus = Nível { $level } concluído! Você ganha { coins }, e mais { $bonus } de bônus.
clash-cancelled = Os danos se anulam exatamente.
clash-you-lose = Você perde { $hp } PV: { $working }
clash-enemy-loses = { $name } perde { $hp } PV: { $working }
clash-to-shop = Ir à loja
clash-clock-off = Bater o ponto
clash-next = Próximo turno
shop-heading = Almoxarifado
shop-hint = Cada compra custa mais que a anterior. As moedas ficam guardadas.
shop-bought = Você comprou: { $item }.
shop-short = Você precisa de mais { coins }.
shop-useless = Isso não serviria de nada para você.
shop-no-use = Não serve
shop-next-boss = Agora, um chefão →
shop-next-level = Nível { $level } →
shop-hp = Mais PV, e uma cura
shop-atk = Atq: bata mais forte
shop-def = Def: perca menos
shop-luck = Sorte: golpes críticos
shop-time = Tempo por turno
shop-change = { $before } → { $after }
reaped-by = Derrota para
reaped-foe = { $name }, nível { $level }
reaped-levels = Níveis concluídos
reaped-damage = Dano causado
reaped-practice = O treino não vale pontuação.
reaped-best = Novo recorde!
reaped-rank = { $rank }º lugar nos recordes.
reaped-again = Jogar de novo

## As in en/saves.ftl

save-heading = Sobre seu jogo salvo
save-failed = Não foi salvo. { $why }
save-read-only = { $why } Você pode jogar, mas nada será salvo.
save-damaged = Seu jogo salvo estava danificado e foi separado como { $file }. A última cópia boa será usada.
save-lost = Seu jogo salvo estava danificado e foi separado como { $file }. Não há cópia boa, então o jogo recomeça do zero.
save-newer = Seu jogo salvo é de um PokéLenny mais novo e fica como está.
save-play-test = Uma partida de teste não salva arquivos.
desktop-locked = Este jogo já está aberto em outra janela.
desktop-unreadable = Não é possível ler { $file }: { $error }.
desktop-unwritable = Não é possível gravar { $file }: { $error }.
desktop-saved = Salvo como { $file }
browser-no-storage = Este navegador não deixa a página guardar dados.
browser-only-text = Um navegador só pode guardar texto.
browser-full = O armazenamento deste navegador está cheio ou desativado.
browser-download = Pedimos ao seu navegador para baixar { $file }

## As in en/world.ftl

hud-place = Mapa { $map } de { $maps } · { $left ->
    [1] falta { $left }
   *[other] faltam { $left }
}
hud-head-south = Mapa { $map } liberado: vá para o sul
hud-head-north = Há rivais esperando ao norte
refusal-wall = O caminho está bloqueado
refusal-occupied = Tem alguém aí
refusal-locked = Área fechada: suba de nível para continuar
refusal-guarded = O chefão guarda este portão
refusal-nobody = Não tem ninguém aí
challenge-greeting = Que tal umas perguntas?
challenge-rematch = Voltou para a revanche? Ainda dá para vencer, mas não com uma vitória perfeita.
challenge-accept = Duelar!
challenge-untimed = Sem relógio
challenge-best = Sua melhor marca aqui é de { $count ->
    [1] { $count } acerto
   *[other] { $count } acertos
}. Você ganha XP quando superá-la.
challenge-holds-out = Você me venceu, mas falta dominar { $count ->
    [1] { $count } pergunta
   *[other] { $count } perguntas
}.
boss = Chefão
boss-waits = Ainda não. Neste mapa { $count ->
    [1] resta { $count } rival
   *[other] restam { $count } rivais
} de pé.
boss-greeting = Então você chegou até aqui. Vamos ver o que ficou na memória.
boss-terms = Acerte { $needed } de { $asked } para vencer. As que você errou vêm primeiro.
duellist = Duelista
duellist-greeting = Pegue a calculadora! Consegue chegar aos meus números?
duellist-terms = Um duelo de calculadora, contra o relógio. Vencer dá { $xp } XP{ $hp ->
    [0] .
   *[other] , e perder custa { $hp } PV.
}
duel = Duelo
duel-headline = Como duelar
duel-hp = Um duelo tem seus próprios PV. Perde quem ficar sem eles primeiro.
lessons = Lições
lessons-none = As placas e os guias que você encontrar ficam aqui, para reler.
lessons-entry = Mapa { $map }: { $title }
lesson-heading = { $title } ({ $page }/{ $pages })
lesson-done = Entendi
sign = Placa
guide = Guia
places-thing = { $kind }: { $name }
