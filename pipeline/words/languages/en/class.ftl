## A class that plays together: the projector's page, and the board in the game.

class-join-at = Join at
class-no-server = The server does not answer.
class-goal = Our goal
class-goal-reached = Goal reached!
class-goal-count = { $solved } of { $goal } right answers
class-players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
class-board-quiz = Quiz run
class-board-reaper = Reaper mode
class-xp = { $xp } XP
class-levels = { $count ->
    [one] { $count } level
   *[other] { $count } levels
}
