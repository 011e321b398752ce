## Walking about

# $left counts the opponents who are left.
hud-place = Map { $map } of { $maps } · { $left } left
hud-head-south = Map { $map } Unlocked: head south
hud-head-north = Opponents wait up north
refusal-wall = The way is blocked
refusal-occupied = Somebody stands there
refusal-locked = Area locked — Level Up to continue
refusal-nobody = Nobody stands there

## A challenge

challenge-greeting = Ready for a few questions?
challenge-rematch = Back for a rematch? You can still win, though not with a Perfect Kill.
challenge-accept = Battle!
