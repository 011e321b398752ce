## Starting a run

restart-heading = Start a new run?
restart-over = The score card and missed questions of { $name }'s last run will go. The Collection and the high scores are kept.
restart-under-way = This ends { $name }'s run, which is at level { $level }. The Collection and the high scores are kept.

## The tutorial

tutorial-walk = Walk up to someone to challenge them
tutorial-win = Get { $needed } of { $asked } right to win. A clean sweep heals you
tutorial-miss = A miss costs { $hp } HP. At 0, your run ends
tutorial-miss-forgiven = A miss costs { $hp } HP. At 0, you go back to the entrance and carry on
tutorial-miss-free = A miss costs nothing, and shows you the answer
tutorial-goal-mastery = Beat every opponent, and get every question right once. Misses come back.
tutorial-goal-one-map = Beat every opponent to win.
tutorial-goal-last-map = Level up to open the way south, and beat the last map.
tutorial-goal-everybody = Level up to open the way south, and beat every opponent.
tutorial-keys = Arrow keys, or click or tap to walk · Shift runs · letters pick answers · Esc pauses
tutorial-go = Let's go

## The result of a duel. A Perfect Kill is a win at the first try with every answer right.

gain-xp = +{ $xp } XP
gain-hp = +{ $hp } HP
loss-hp = −{ $hp } HP
result-lost = Not this time
result-needed = { $right } of { $asked } right. It takes { $needed } to win.
result-stays = { $name } stays put, and you can try again whenever you like.
result-won = You win!
result-perfect = PERFECT KILL!
result-joins = { $name } joins your Collection!
result-score = { $right } of { $asked } right.
result-gate = { $name } steps aside from the gate!
result-boss = { $name } is defeated!
result-nearly = Nearly there
result-to-master = { $count ->
    [one] { $count } question is still to master.
   *[other] { $count } questions are still to master.
}
result-holds-out = { $name } stays until you have answered every one rightly.
# Below the opponent's name, once their bar is empty and a question is left.
bout-go-perfect = Beaten! Go for perfect
bout-beaten = Beaten! Finish the round
# The same place, for a question of an earlier opponent.
bout-back = Asks an earlier question

## Running out of HP, in a run that goes on

fallen = Out of HP
fallen-back = You are back at the entrance of { $place }.
fallen-healed = Your HP is full again.
fallen-kept = You keep your level, your XP and everybody you have beaten.

## Levelling up

level-up = LEVEL UP!  Lv { $level }
level-up-map = Map { $map } Unlocked: { $name }
level-up-rate = XP per correct answer: { $old }{ "\u00A0" }→{ "\u00A0" }{ $new }
level-up-opponents = New opponents unlocked: +{ $count }
level-up-boss = { $name } holds the gate until you beat them
cleared = Map cleared
cleared-note = Nobody is left to challenge, so your XP is topped up to the next level.

## The pause menu and the ending

pause-review = Review misses
pause-results = Save results
pause-editor = Back to editor
ending-victory = VICTORY!
# $title is the name of the game.
ending-won = { $name } has beaten { $title }.
ending-complete = { $name } has beaten { $title }, and everybody in it.
ending-lost = { $name } ran out of HP in { $place }.
ending-play-on = Play on
ending-share = Share card

## A run's figures, and its share card

figure-score = Score
figure-xp = { $xp } XP
figure-level = Level
figure-defeated = Opponents defeated
figure-right = Right answers
figure-share = { $right } of { $answers } ({ $percent }%)
figure-perfects = Perfect Kills
figure-streak = Best streak
figure-falls = Times out of HP
share-won = { $name } won!
share-reached = { $name } reached level { $level }
share-failed = The card could not be made: { $why }
