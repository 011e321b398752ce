## Reaper mode: the Grim Reaper, an office worker, fights by making a target number on a calculator.

coins = { $count ->
    [one] { $count } coin
   *[other] { $count } coins
}
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}

## Its menu

lobby-headline = Reaper Mode
lobby-motto = The paperwork is endless, and all you have is a calculator.
lobby-best = To beat: { $name }, with { $levels ->
    [one] { $levels } level
   *[other] { $levels } levels
} and { $damage } damage
lobby-continue-practice = Continue practice, level { $level }
lobby-new = New game
lobby-practice = Practice, with no timer
lobby-practice-afresh = Start practice afresh
lobby-afresh-heading = Start afresh?
lobby-afresh = Start afresh
lobby-ends-game = This ends the game under way, which is at level { $level }. Its score is kept.
lobby-ends-practice = This ends the practice game under way, which is at level { $level }.

## Its help

reap-headline = How to reap
reap-target = Make the target from the six numbers and { $signs }. Use each number at most once.
reap-points = Each different way scores a point for every number and sign, so { $example } is 5 points. Reordering makes nothing new.
reap-padding = A part that changes nothing, such as { $padding }, scores nothing.
reap-damage = Your damage is points × { $each } × Atk, and up to ×{ $most } for striking early. Luck is the chance of a critical hit.
reap-clash = Your strike meets the enemy's. Whoever deals less loses the difference, divided by their Def.
reap-heal = Wins pay coins for upgrades. HP never comes back by itself: only { $item } heals, by { $hp }.
reap-bosses = Every { $every } levels comes a boss, with a rule that you may ignore. Keep it for a bonus of { coins }.
reap-keys =
    Type or tap. Enter takes a line, and Enter again strikes.
    { "*" } and x multiply, / divides, C clears, Esc pauses.
reap-done = Got it
reap-paused = Your game is saved. A paused turn keeps its time and points, and gets new numbers.
reap-paused-strict = Your game is saved. A paused turn keeps its time and points, and gets new numbers. Their points do not add up: the higher total counts.

## Before a fight

briefing-boss = Boss: { $name }
briefing-condition = { $name }: { $demand } in this fight, for a bonus of { coins }.
briefing-resumed = Your turn goes on with new numbers, and { points } so far.
briefing-carry-on = Carry on
briefing-fight = Fight
stat-damage = Damage
stat-atk = Atk
stat-def = Def
stat-time = Time
stat-no-limit = No limit
stat-targets = Targets

## What a bonus asks, such as "never add (+) or subtract (−), use even numbers only"

demand-never = never { $operations }
demand-always = always { $operations }
demand-add = add (+)
demand-subtract = subtract (−)
demand-multiply = multiply (×)
demand-divide = divide (÷)
demand-or = { $first } or { $second }
demand-and = { $first } and { $second }
demand-odd = use odd numbers only
demand-even = use even numbers only
demand-list = { $first }, { $second }

## The calculator

calculator-target = TARGET
calculator-enter = Enter
calculator-practice = Practice: take all the time you like
calculator-untimed = Take all the time you like
calculator-prompt = Make { $target } from the numbers below
calculator-worth = = { $target }, worth { points }
calculator-breaks = = { $target }, but loses the bonus
calculator-accepted = +{ points }. Find another, or strike
calculator-broke = +{ points }, but the bonus is lost
calculator-give-up = No points yet. Again to give up
flaw-empty = Type an expression first
flaw-too-long = That is too long for the calculator
flaw-character = The calculator has no { $key } key
flaw-unbalanced = The parentheses are unbalanced
flaw-operand = A number is missing
flaw-operator = An operator is missing
flaw-not-dealt = { $number } was not dealt
flaw-used-twice = { $number } can be used only once
flaw-zero = That divides by zero
flaw-wrong-value = That makes { $value }, not { $target }
flaw-padding = Padding makes nothing new
flaw-repeat = A repeat: reordering makes nothing new

## The till roll beside it

receipt-heading = RECEIPT
receipt-bonus = Bonus: { $demand }
receipt-bonus-lost = Bonus lost: { $demand }
receipt-hint = Each different way to make the target adds to your strike. Longer ways add more.
# $count lines have scrolled out of view.
receipt-earlier = { $count } earlier
receipt-kept = You keep { points } from before the pause. Ways with these numbers count once they come to more.
strike = Strike
strike-nothing = No points yet
strike-for = Strike for { $damage }
strike-kept = { points } kept from before the pause
strike-note = { points } · Enter on an empty line

## The clash of the two strikes

clash-versus = { $mine } vs { $theirs }
clash-critical = CRITICAL!
# Both deal the same.
clash-even = Even
clash-points = { points } × { $each }
clash-no-way = No way found
clash-time = Time left
clash-critical-hit = Critical hit!
clash-base = Base
# The throw of a die.
clash-roll = Roll
clash-def = ÷ { $factor } Def
clash-missed = Missed! One way was { $sum }
clash-cleared = Level { $level } cleared! You earn { coins }.
clash-cleared-bonus = Level { $level } cleared! You earn { coins }, and { $bonus } for the bonus.
clash-cancelled = The damages cancel out exactly.
clash-you-lose = You lose { $hp } HP: { $working }
clash-enemy-loses = { $name } loses { $hp } HP: { $working }
clash-to-shop = To the shop
clash-clock-off = Clock off
clash-next = Next turn

## The shop

shop-heading = Supply cupboard
shop-hint = Each purchase costs more than the last. Coins keep.
shop-bought = Bought: { $item }.
shop-short = You need { $count } more to afford that.
shop-useless = That would do nothing for you.
shop-no-use = No use
shop-next-boss = Next: a boss →
shop-next-level = Level { $level } →
shop-hp = HP, and a heal
shop-atk = Atk: hit harder
shop-def = Def: lose less
shop-luck = Luck: critical hits
shop-time = Time every turn
shop-change = { $before } → { $after }

## The end of a game

reaped-by = Stopped by
reaped-foe = { $name }, level { $level }
reaped-levels = Levels cleared
reaped-damage = Damage dealt
reaped-practice = Practice keeps no score.
reaped-best = A new high score!
reaped-rank = Number { $rank } in the high scores.
reaped-again = Play again
