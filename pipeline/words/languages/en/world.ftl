## Walking about

# $left counts the opponents who are left.
hud-place = Map { $map } of { $maps } · { $left } left
hud-head-south = Map { $map } Unlocked: head south
hud-head-north = Opponents wait up north
refusal-wall = The way is blocked
refusal-occupied = Somebody stands there
refusal-locked = Area locked — Level Up to continue
refusal-guarded = The boss holds this gate
refusal-nobody = Nobody stands there

## A challenge

challenge-greeting = Ready for a few questions?
challenge-rematch = Back for a rematch? You can still win, though not with a Perfect Kill.
challenge-accept = Battle!
# The button that begins a calculator duel with no time limit.
challenge-untimed = No clock
challenge-best = { $count ->
    [one] Your best here is { $count } right answer. XP comes once you pass it.
   *[other] Your best here is { $count } right answers. XP comes once you pass it.
}
challenge-holds-out = { $count ->
    [one] You have beaten me, but { $count } question is still to master.
   *[other] You have beaten me, but { $count } questions are still to master.
}

## Bosses, and duellists, who fight with a calculator

boss = Boss
boss-waits = { $count ->
    [one] Not yet. { $count } opponent on this map is still standing.
   *[other] Not yet. { $count } opponents on this map are still standing.
}
boss-greeting = So you have come this far. Let us see what stuck.
boss-terms = Get { $needed } of { $asked } right to win. Your misses come first.
duellist = Duellist
duellist-greeting = Calculators out! Can you make my numbers?
duellist-terms = A calculator duel, against the clock. A win pays { $xp } XP{ $hp ->
    [0] .
   *[other] , and a loss costs { $hp } HP.
}
duel = Duel
duel-headline = How to duel
duel-hp = A duel has HP of its own. Whoever runs out first loses.

## Signs and guides

lessons = Lessons
lessons-none = Signs and guides that you meet are kept here, to read again.
lessons-entry = Map { $map }: { $title }
lesson-heading = { $title } ({ $page }/{ $pages })
lesson-done = Got it
sign = Sign
guide = Guide
# In the list of places: $kind is "Sign", "Guide", "Boss" or "Duellist".
places-thing = { $kind }: { $name }
