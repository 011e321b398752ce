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
# The button and the screen that show the goal and the leaderboard.
class-board = Our class
class-your-code = Your code: { $code }
class-your-place = You are number { $place }.
class-offline = No connection, so this may be out of date.
class-save-unreadable = Your saved game could not be read, so this one starts afresh.
class-save-newer = Your saved game is from a newer version. It is kept, and this game is not saved over it.
