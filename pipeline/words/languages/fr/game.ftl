### French, model-translated. It says "tu". The spaces before ! ? : and inside « » are no-break spaces.

## As in en/access.ftl

places = Aller à…
places-away = { $name }, à { $steps } pas
places-onward = Au sud : { $name }
places-back = Au nord : { $name }
places-locked = La porte sud, fermée
settings-system = Système
settings-high-contrast = Contraste élevé
settings-read-aloud = Lecture à voix haute
pause = Pause
read-again = Relire
question-heading = Question { $number } sur { $count }, posée par { $name }
mirror-right = Correct
mirror-wrong = Incorrect
mirror-picture = Image
mirror-gap = case vide
collection-unknown = Numéro { $number }, encore à découvrir
collection-won = dans ta Collection
calculator-left = Curseur à gauche
calculator-right = Curseur à droite
calculator-clear = Tout effacer

## As in en/class.ftl

class-join-at = Rejoins-nous sur
class-no-server = Le serveur ne répond pas.
class-goal = Notre objectif
class-goal-reached = Objectif atteint !
class-goal-count = Bonnes réponses : { $solved } sur { $goal }
class-players = { $count ->
    [one] { $count } élève
   *[other] { $count } élèves
}
class-board-quiz = Aventure
class-board-reaper = Mode Faucheuse
class-xp = { $xp } XP
class-levels = { $count ->
    [one] { $count } niveau
   *[other] { $count } niveaux
}
class-board = Notre classe
class-your-code = Ton code : { $code }
class-your-place = Ton rang : { $place }.
class-offline = Pas de connexion : ceci n’est peut-être pas à jour.
class-save-unreadable = Ta sauvegarde est illisible, alors cette partie repart de zéro.
class-save-newer = Ta sauvegarde vient d’une version plus récente. Elle est conservée, et cette partie ne l’écrasera pas.

## As in en/common.ftl

language-direction = ltr
language-thousands = { "\u202F" }
language-decimal = ,
language-letters = ABCDEFGHIJKLMNOPQRSTUVWXYZ-␣
language-name-characters = { "" }
back = Retour
close = Fermer
continue = Continuer
next = Suivant
previous = Précédent
ok = OK
resume = Reprendre
paused = Pause
settings = Réglages
scores = Scores
collection = Collection
how-to-play = Comment jouer
title-screen = Menu principal
new-run = Nouvelle partie
reaper-mode = Mode Faucheuse
game-over = FIN DE PARTIE
more = ▼ suite
hp = PV
xp = XP
level = Niveau { $level }
level-short = Niv. { $level }
percent = { $number } %
seconds = { $number } s
part-of = { $part } sur { $whole }
quoted = « { $text } »
continue-as = Continuer : { $name }, niveau { $level }
not-now = Plus tard

## As in en/menus.ftl

title-results = Résultats : { $name }, niveau { $level }
run-classic = Partie classique
run-classroom = Partie détendue
run-mastery = Partie de maîtrise
title-quit = Quitter
confirm-keep = La garder
name-prompt = Comment t’appelles-tu ?
name-hint = Tape ton nom ou choisis les lettres.
name-default = Élève
name-start = Jouer
name-delete = Effacer
collection-next = Suivant ▶
collection-previous = ◀ Précédent
collection-place = Carte { $map } sur { $maps } : { $name }
collection-tally = Tu en as { $caught } sur { $total } · { $defeated } dans cette partie ★
collection-duels = Duels gagnés
collection-seen = Questions vues
collection-unmet = Quelqu’un t’attend sur la carte { $map }, { $name }.
scores-headline = Meilleurs scores
scores-quiz = Aventure
scores-quiz-row = Niveau { $level } · { $points } XP
scores-reaper-row = Niveaux : { $level } · Dégâts : { $points }
scores-none = Pas encore de score. La première place t’attend.
settings-off = Non
settings-on = Oui
settings-music = Musique
settings-effects = Bruitages
settings-full-screen = Plein écran
settings-text-size = Taille du texte
settings-reduced-motion = Moins d’animations
settings-sample = Les questions s’affichent ainsi.
settings-done = Terminé

## As in en/page.ftl

page-game = Le jeu
page-loading = Chargement…
page-no-script = Ce jeu a besoin de JavaScript. Si ceci est un aperçu, ouvre le fichier dans un navigateur.
page-reload = Recharger
page-download = Le téléchargement de { $file } a été demandé à ton navigateur.
page-copy-text = Certains sites interdisent les téléchargements. Si aucun fichier n’est arrivé, copie ce texte et envoie-le à ton ou ta prof.
page-copy-picture = Certains sites interdisent les téléchargements. Si aucun fichier n’est arrivé, copie cette image ou fais une capture d’écran.
page-file-text = Le texte du fichier
page-card = Ton bilan à partager
page-copy = Copier
page-close = Fermer
page-copied = Copié.
page-selected = Le texte est sélectionné. Tu peux le copier.
page-other-tab = Ce jeu a continué dans un autre onglet. Recharge la page pour jouer ici.
page-no-webgl = Ce jeu a besoin de WebGL, qui est désactivé dans ce navigateur.
page-graphics-lost = Le navigateur a coupé l’affichage du jeu. Recharge la page pour continuer.
page-too-old = Ce navigateur est trop ancien pour le jeu. Mets-le à jour ou essaies-en un autre.
page-cut-short = Cette page est incomplète. Charge-la ou copie-la à nouveau.
page-cannot-start = Le jeu ne peut pas démarrer : { $error }.
page-stopped = Le jeu s’est arrêté ({ $error }). Recharge la page pour reprendre à la dernière sauvegarde.
page-no-platform = Aucune plateforme d’apprentissage n’a été trouvée. Tu peux jouer, mais ton ou ta prof ne le verra pas.
page-platform-failed = La plateforme d’apprentissage n’a pas sauvegardé. Vérifie ta connexion.
page-class-name = Ton nom
page-class-code = Ton code
page-class-join = Rejoindre la classe
page-class-continue = Continuer en tant que { $name }
page-class-new = Je n’ai pas encore de code
page-class-has-code = J’ai un code
page-class-keep-code = Note ton code. Il te permet de continuer sur un autre appareil :
page-class-play = Jouer
page-class-closed = Ton ou ta prof a fermé les inscriptions. Si tu as déjà joué, utilise ton code.
page-class-full = Cette classe est complète.
page-class-unknown-code = Personne dans cette classe n’a ce code. Vérifie-le, ou demande à ton ou ta prof.
page-class-bad-name = Écris d’abord ton nom.
page-class-gone = Ce profil n’est plus dans cette classe.
page-class-unreachable = Impossible de joindre la classe. Vérifie ta connexion et réessaie.
page-class-offline = Pas de connexion. Continue à jouer : tes réponses seront envoyées plus tard.
page-class-connected = La connexion est rétablie.
page-class-removed = Tu n’es plus dans cette classe. Recharge la page pour la rejoindre à nouveau.
page-class-corrected = Ton ou ta prof a corrigé le jeu. Recharge la page pour avoir la nouvelle version.
page-class-goal = Ta classe a atteint son objectif !

## As in en/players.ftl

players = Profils
players-heading = Qui joue ?
players-none = Personne n’a encore joué sur cet appareil.
players-new = Nouveau profil
players-import = Charger un fichier
players-mine = Ma page
players-not-me = Je ne suis pas { $name }
name-taken = { $name } joue déjà ici. Ajoute une initiale, ou choisis ce nom dans Profils.
player-summary = Niveau { $level } · { $minutes } min de jeu
player-summary-no-run = Pas encore de partie · { $minutes } min de jeu
player-carry = Pour continuer ailleurs, enregistre ton profil dans un fichier, puis charge-le là-bas dans Profils.
player-figure = Mon personnage
player-rename = Changer de nom
player-export = Enregistrer un fichier
player-remove = Supprimer
player-remove-heading = Supprimer ce profil ?
player-remove-text = Cela efface de cet appareil les parties, la Collection, les scores et les résultats du profil { $name }.
player-file-loaded = Bienvenue, { $name }. Ta progression est là.
player-file-twice = { $name } est déjà sur cet appareil
player-file-here = Sur cet appareil
player-file-there = Dans le fichier
player-file-keep = Garder celui d’ici
player-file-use = Prendre le fichier
player-file-wrong = Ce fichier n’est pas un profil. Crées-en un avec « { player-export } », dans { players-mine }.
player-file-other-game = Ce profil vient d’un autre jeu.
player-file-newer = Ce fichier vient d’un PokéLenny plus récent.
player-file-unsupported = Impossible de charger un fichier ici.
desktop-no-player-file = Dépose le fichier du profil sur cette fenêtre, ou mets-le dans { $folder } et réessaie.
look-heading = Choisis ton personnage
look-hair = Cheveux
look-hair-colour = Couleur des cheveux
look-clothes = Tenue
look-clothes-colour = Couleur de la tenue
look-skin = Peau
look-extra = Accessoire
look-done = C’est moi

## As in en/question.ftl

answer-button = Répondre
answer-show-keys = Voir le clavier
answer-hide-keys = Cacher le clavier
answer-space = espace
answer-yours = Ta réponse
answer-right = Bonne réponse
answer-gap = Case { $number }
answer-true = Vrai
answer-false = Faux
answer-others = Les autres choix
answer-tag-yours = ton choix
answer-tag-missed = oubliée
bonus-question = ★ QUESTION BONUS : +{ $xp } XP et +{ $hp } PV ★
hint-several = Plusieurs réponses possibles. Coche toutes les bonnes.
hint-pick-gap = Choisis ce qui va dans la case allumée.
hint-type-gap = Écris dans la case allumée.
hint-match = Choisis ce qui va avec chacun, ou fais-le glisser.
hint-order = Choisis un élément, puis sa place. Ou fais-le glisser.
hint-order-held = Maintenant, choisis sa place.
hint-number = Écris un nombre.
hint-typed = Écris ta réponse.
refusal-almost = Presque : vérifie l’orthographe
refusal-no-such-choice = Ce choix n’existe pas
refusal-unfinished = Termine d’abord ta réponse
refusal-not-a-number = Écris un nombre, comme 12, -0,5 ou 3/4
refusal-too-long = Cette réponse est trop longue
verdict-right = Exact ! En plein dans le mille.
verdict-key = Voici la bonne réponse.
verdict-wrong = Raté ! { $legend }
legend-one = La bonne réponse est cochée.
legend-several = Les bonnes réponses sont cochées.
legend-gaps = Les coches montrent ce qui était juste.
legend-order = Compare les deux ordres.
legend-compare = Compare les deux réponses.
review-none = Rien à revoir
review-none-note = Tu n’as raté aucune question dans cette partie.
review-heading = Question ratée { $number } sur { $count }
review-asker = Posée par { $name }
viewer-zoom = Agrandir
viewer-whole = En entier

## As in en/quiz.ftl

restart-heading = Nouvelle partie ?
restart-over = Le bilan et les questions ratées de la dernière partie ({ $name }) seront effacés. La Collection et les meilleurs scores sont conservés.
restart-under-way = Cela met fin à la partie en cours ({ $name }, niveau { $level }). La Collection et les meilleurs scores sont conservés.
tutorial-walk = Approche-toi de quelqu’un pour lancer un défi
tutorial-win = Réponds juste à { $needed } sur { $asked } pour gagner. Un sans-faute te soigne
tutorial-miss = Une erreur coûte { $hp } PV. À 0, la partie est finie
tutorial-miss-forgiven = Une erreur coûte { $hp } PV. À 0, tu retournes à l’entrée et tu continues
tutorial-miss-free = Une erreur ne coûte rien, et te montre la réponse
tutorial-goal-mastery = Bats tous les adversaires et réussis chaque question une fois. Les questions ratées reviennent.
tutorial-goal-one-map = Bats tous les adversaires pour gagner.
tutorial-goal-last-map = Monte de niveau pour ouvrir la route du sud, et termine la dernière carte.
tutorial-goal-everybody = Monte de niveau pour ouvrir la route du sud, et bats tous les adversaires.
tutorial-keys = Flèches, clic ou toucher pour marcher · Maj pour courir · lettres pour répondre · Échap pour la pause
tutorial-go = C’est parti
gain-xp = +{ $xp } XP
gain-hp = +{ $hp } PV
loss-hp = −{ $hp } PV
result-lost = Pas cette fois
result-needed = { $right ->
    [one] { $right } bonne réponse
   *[other] { $right } bonnes réponses
} sur { $asked }. Il en faut { $needed } pour gagner.
result-stays = { $name } reste là : tu peux réessayer quand tu veux.
result-won = Gagné !
result-perfect = SANS-FAUTE !
result-joins = { $name } rejoint ta Collection !
result-score = { $right ->
    [one] { $right } bonne réponse
   *[other] { $right } bonnes réponses
} sur { $asked }.
result-gate = { $name } s’écarte de la porte !
result-boss = Tu as vaincu { $name } !
result-nearly = Tu y es presque
result-to-master = { $count ->
    [one] Il reste { $count } question à maîtriser.
   *[other] Il reste { $count } questions à maîtriser.
}
result-holds-out = { $name } reste là tant que tu ne les as pas toutes réussies.
bout-go-perfect = Gagné ! Vise le sans-faute
bout-beaten = Gagné ! Finis la manche
bout-back = Repose une ancienne question
fallen = PV épuisés
fallen-back = Te revoilà à l’entrée : { $place }.
fallen-healed = Tes PV sont de nouveau au maximum.
fallen-kept = Tu gardes ton niveau, tes XP et toutes tes victoires.
level-up = NIVEAU { $level } ATTEINT !
level-up-map = Carte { $map } débloquée : { $name }
level-up-rate = XP par bonne réponse : { $old }{ "\u00A0" }→{ "\u00A0" }{ $new }
level-up-opponents = Nouveaux adversaires : +{ $count }
level-up-boss = { $name } garde la porte jusqu’à ta victoire
cleared = Carte terminée
cleared-note = Il n’y a plus personne à défier : tu reçois les XP qui te manquent pour le niveau suivant.
pause-review = Revoir les erreurs
pause-results = Enregistrer les résultats
pause-editor = Retour à l’éditeur
ending-victory = VICTOIRE !
ending-won = { $name } a terminé { $title }.
ending-complete = { $name } a terminé { $title } et battu tout le monde.
ending-lost = { $name } n’a plus de PV. Lieu : { $place }.
ending-play-on = Continuer à jouer
ending-share = Partager le bilan
figure-score = Score
figure-xp = { $xp } XP
figure-level = Niveau
figure-defeated = Adversaires battus
figure-right = Bonnes réponses
figure-share = { $right } sur { $answers } ({ $percent } %)
figure-perfects = Sans-faute
figure-streak = Meilleure série
figure-falls = Fois à 0 PV
share-won = { $name } a gagné !
share-reached = { $name } a atteint le niveau { $level }
share-failed = Impossible de créer le bilan : { $why }

## As in en/reaper.ftl

coins = { $count ->
    [one] { $count } pièce
   *[other] { $count } pièces
}
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
lobby-headline = Mode Faucheuse
lobby-motto = La paperasse est sans fin, et tu n’as qu’une calculatrice.
lobby-best = À battre : { $name }, avec { $levels ->
    [one] { $levels } niveau
   *[other] { $levels } niveaux
} et { $damage } de dégâts
lobby-continue-practice = Reprendre l’entraînement, niveau { $level }
lobby-new = Nouvelle partie
lobby-practice = S’entraîner sans chrono
lobby-practice-afresh = Recommencer l’entraînement
lobby-afresh-heading = Recommencer ?
lobby-afresh = Recommencer
lobby-ends-game = Cela met fin à la partie en cours, au niveau { $level }. Son score est conservé.
lobby-ends-practice = Cela met fin à l’entraînement en cours, au niveau { $level }.
reap-headline = Manier la faux
reap-target = Atteins la cible avec les six nombres et { $signs }. Chaque nombre sert au plus une fois.
reap-points = Chaque calcul différent rapporte un point par nombre et par signe : { $example } vaut 5 points. Changer l’ordre ne compte pas.
reap-padding = Une partie du calcul qui ne change rien, comme { $padding }, ne rapporte rien.
reap-damage = Tes dégâts valent points × { $each } × Att, et jusqu’à ×{ $most } si tu frappes tôt. La chance est la probabilité d’un coup critique.
reap-clash = Ton coup rencontre celui de l’ennemi. Le plus faible perd la différence, divisée par sa Déf.
reap-heal = Les victoires rapportent des pièces pour les améliorations. Les PV ne remontent pas seuls : seul l’objet { $item } en rend { $hp }.
reap-bosses = { $every ->
    [one] À chaque niveau
   *[other] Tous les { $every } niveaux
} arrive un boss, avec une règle que tu peux ignorer. Respecte-la pour une prime de { coins }.
reap-keys =
    Utilise le clavier ou l’écran. Entrée valide une ligne, et Entrée à nouveau frappe.
    { "*" } et x multiplient, / divise, C efface, Échap met en pause.
reap-done = Compris
reap-paused = Ta partie est sauvegardée. Un tour en pause garde son temps et ses points, et reçoit de nouveaux nombres.
reap-paused-strict = Ta partie est sauvegardée. Un tour en pause garde son temps et ses points, et reçoit de nouveaux nombres. Les points d’avant et d’après ne s’additionnent pas : le meilleur total compte.
briefing-boss = Boss : { $name }
briefing-condition = { $name } : { $demand } dans ce combat, pour une prime de { coins }.
briefing-resumed = Ton tour continue avec de nouveaux nombres. Tu as déjà { points }.
briefing-carry-on = Continuer
briefing-fight = Combattre
stat-damage = Dégâts
stat-atk = Att
stat-def = Déf
stat-time = Temps
stat-no-limit = Illimité
stat-targets = Cibles
demand-never = ne jamais { $operations }
demand-always = toujours { $operations }
demand-add = additionner (+)
demand-subtract = soustraire (−)
demand-multiply = multiplier (×)
demand-divide = diviser (÷)
demand-or = { $first } ni { $second }
demand-and = { $first } et { $second }
demand-odd = n’utiliser que des nombres impairs
demand-even = n’utiliser que des nombres pairs
demand-list = { $first }, { $second }
calculator-target = CIBLE
calculator-enter = Valider
calculator-practice = Entraînement : prends tout ton temps
calculator-untimed = Prends tout ton temps
calculator-prompt = Fais { $target } avec les nombres ci-dessous
calculator-worth = = { $target }, vaut { points }
calculator-breaks = = { $target }, mais tu perds la prime
calculator-accepted = +{ points }. Cherche encore ou frappe
calculator-broke = +{ points }, mais la prime est perdue
calculator-give-up = Aucun point. Rappuie pour abandonner
flaw-empty = Écris d’abord un calcul
flaw-too-long = C’est trop long pour la calculatrice
flaw-character = La calculatrice n’a pas de touche { $key }
flaw-unbalanced = Il manque une parenthèse
flaw-operand = Il manque un nombre
flaw-operator = Il manque un signe
flaw-not-dealt = { $number } n’est pas dans le tirage
flaw-used-twice = { $number } ne peut servir qu’une fois
flaw-zero = C’est une division par zéro
flaw-wrong-value = Cela fait { $value }, pas { $target }
flaw-padding = Le remplissage ne compte pas
flaw-repeat = Déjà vu : changer l’ordre ne compte pas
receipt-heading = TICKET
receipt-bonus = Prime : { $demand }
receipt-bonus-lost = Prime perdue : { $demand }
receipt-hint = Chaque façon différente d’atteindre la cible renforce ton coup. Les plus longues rapportent plus.
receipt-earlier = { $count } plus haut
receipt-kept = Tu gardes { points } d’avant la pause. Les calculs avec ces nombres comptent dès qu’ils font plus.
strike = Frapper
strike-nothing = Aucun point
strike-for = Coup de { $damage }
strike-kept = { points } d’avant la pause
strike-note = { points } · Entrée sur une ligne vide
clash-versus = { $mine } contre { $theirs }
clash-critical = CRITIQUE !
clash-even = Égalité
clash-points = { points } × { $each }
clash-no-way = Aucun calcul trouvé
clash-time = Temps restant
clash-critical-hit = Coup critique !
clash-base = Base
clash-roll = Dé
clash-def = ÷ { $factor } Déf
clash-missed = Raté ! Une solution : { $sum }
clash-cleared = Niveau { $level } réussi ! Tu gagnes { coins }.
clash-cleared-bonus = Niveau { $level } réussi ! Tu gagnes { coins }, plus { $bonus } de prime.
clash-cancelled = Les dégâts s’annulent exactement.
clash-you-lose = Tu perds { $hp } PV : { $working }
clash-enemy-loses = { $name } perd { $hp } PV : { $working }
clash-to-shop = À la boutique
clash-clock-off = Fin du service
clash-next = Tour suivant
shop-heading = Placard à fournitures
shop-hint = Chaque achat coûte plus que le précédent. Les pièces se gardent.
shop-bought = Acheté : { $item }.
shop-short = Il te manque { coins }.
shop-useless = Cela ne te servirait à rien.
shop-no-use = Inutile
shop-next-boss = Ensuite : un boss →
shop-next-level = Niveau { $level } →
shop-hp = Des PV, et un soin
shop-atk = Att : frappe plus fort
shop-def = Déf : perds moins
shop-luck = Chance : coups critiques
shop-time = Du temps à chaque tour
shop-change = { $before } → { $after }
reaped-by = Défaite contre
reaped-foe = { $name }, niveau { $level }
reaped-levels = Niveaux réussis
reaped-damage = Dégâts infligés
reaped-practice = L’entraînement ne compte pas pour le score.
reaped-best = Nouveau record !
reaped-rank = Numéro { $rank } des meilleurs scores.
reaped-again = Rejouer

## As in en/saves.ftl

save-heading = À propos de ta sauvegarde
save-failed = Non sauvegardé. { $why }
save-read-only = { $why } Tu peux jouer, mais rien ne sera sauvegardé.
save-damaged = Ta sauvegarde était abîmée ; elle est mise de côté sous le nom { $file }. La dernière bonne sauvegarde la remplace.
save-lost = Ta sauvegarde était abîmée ; elle est mise de côté sous le nom { $file }. Il n’y a pas de bonne copie, alors le jeu repart de zéro.
save-newer = Ta sauvegarde vient d’un PokéLenny plus récent ; elle reste telle quelle.
save-play-test = Une partie d’essai n’enregistre aucun fichier.
desktop-locked = Ce jeu est déjà ouvert dans une autre fenêtre.
desktop-unreadable = Impossible de lire { $file } : { $error }.
desktop-unwritable = Impossible d’écrire { $file } : { $error }.
desktop-saved = Enregistré sous { $file }
browser-no-storage = Ce navigateur ne laisse pas la page garder des données.
browser-only-text = Un navigateur ne peut garder que du texte.
browser-full = Le stockage de ce navigateur est plein ou désactivé.
browser-download = Le téléchargement de { $file } a été demandé à ton navigateur

## As in en/world.ftl

hud-place = Carte { $map } sur { $maps } · encore { $left }
hud-head-south = Carte { $map } débloquée : va au sud
hud-head-north = Des adversaires attendent au nord
refusal-wall = Le passage est bloqué
refusal-occupied = Il y a quelqu’un ici
refusal-locked = Zone fermée : monte de niveau pour continuer
refusal-guarded = Le boss garde cette porte
refusal-nobody = Il n’y a personne ici
challenge-greeting = Quelques questions, ça te dit ?
challenge-rematch = Tu veux ta revanche ? Tu peux encore gagner, mais cela ne comptera pas comme un sans-faute.
challenge-accept = En garde !
challenge-untimed = Sans chrono
challenge-best = Ton record ici est de { $count ->
    [one] { $count } bonne réponse
   *[other] { $count } bonnes réponses
}. Tu gagneras des XP en le dépassant.
challenge-holds-out = Tu as gagné, mais il reste { $count ->
    [one] { $count } question
   *[other] { $count } questions
} à maîtriser.
boss = Boss
boss-waits = Pas encore. Il reste { $count ->
    [one] { $count } adversaire
   *[other] { $count } adversaires
} à battre sur cette carte.
boss-greeting = Te voilà donc jusqu’ici. Voyons ce que tu as retenu.
boss-terms = Réponds juste à { $needed } sur { $asked } pour gagner. Tes questions ratées passent en premier.
duellist = Duelliste
duellist-greeting = Sors ta calculatrice ! Sauras-tu atteindre mes nombres ?
duellist-terms = Un duel de calculatrice, contre la montre. Une victoire rapporte { $xp } XP{ $hp ->
    [0] .
   *[other] , et une défaite coûte { $hp } PV.
}
duel = Duel
duel-headline = Les règles du duel
duel-hp = Un duel a ses propres PV. Le premier à tomber à 0 a perdu.
lessons = Leçons
lessons-none = Ce que disent les panneaux et les guides est gardé ici, pour le relire.
lessons-entry = Carte { $map } : { $title }
lesson-heading = { $title } ({ $page }/{ $pages })
lesson-done = Compris
sign = Panneau
guide = Guide
places-thing = { $kind } : { $name }
