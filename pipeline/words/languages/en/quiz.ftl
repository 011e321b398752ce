## Starting a run

restart-heading = Start a new run?
restart-over = The score card and missed questions of { $name }'s last run will go. The Collection and the high scores are kept.
restart-under-way = This ends { $name }'s run, which is at level { $level }. The Collection and the high scores are kept.

## The tutorial

tutorial-walk = Walk up to someone to challenge them
tutorial-win = Get { $needed } of { $asked } right to win. A clean sweep heals you
tutorial-miss = A miss costs { $hp } HP. At 0, your run ends
tutorial-goal-one-map = Beat every opponent to win.
tutorial-goal-last-map = Level up to open the way south, and beat the last map.
tutorial-goal-everybody = Level up to open the way south, and beat every opponent.
tutorial-keys = Arrow keys, or click or tap to walk · letters pick answers · Esc pauses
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

## Levelling up

level-up = LEVEL UP!  Lv { $level }
level-up-map = Map { $map } Unlocked: { $name }
level-up-rate = XP per correct answer: { $old }{ "\u00A0" }→{ "\u00A0" }{ $new }
level-up-opponents = New opponents unlocked: +{ $count }
cleared = Map cleared
cleared-note = Nobody is left to challenge, so your XP is topped up to the next level.

## The pause menu and the ending

pause-review = Review misses
pause-results = Save results
pause-editor = Back to editor
ending-victory = VICTORY!
# $title is the name of the game.
ending-won = { $name } has beaten { $title }.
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
share-won = { $name } won!
share-reached = { $name } reached level { $level }
share-failed = The card could not be made: { $why }
