## The language itself

# ltr, or rtl to mirror the screens.
language-direction = ltr
# What stands between thousands, and before decimals.
language-thousands = ,
language-decimal = .
# Up to 28 keys to pick a name from. ␣ is the space.
language-letters = ABCDEFGHIJKLMNOPQRSTUVWXYZ-␣
# Characters that players' names may have, for the font to keep. It keeps whole alphabets without being told.
language-name-characters = { "" }

## Words that several screens share

back = Back
close = Close
continue = Continue
next = Next
previous = Previous
ok = OK
resume = Resume
paused = Paused
settings = Settings
scores = Scores
collection = Collection
how-to-play = How to play
title-screen = Title screen
new-run = New run
reaper-mode = Reaper mode
game-over = GAME OVER
# On a tab at the foot of something that scrolls.
more = ▼ more
# Health points and experience points, in at most three letters.
hp = HP
xp = XP
level = Level { $level }
level-short = Lv { $level }
percent = { $number }%
seconds = { $number } s
part-of = { $part } of { $whole }
quoted = “{ $text }”
continue-as = Continue: { $name }, level { $level }
not-now = Not now
