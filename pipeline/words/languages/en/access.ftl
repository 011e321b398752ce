## Going to somebody or something on the map, from a list

places = Go to…
places-away =
    { $name }, { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
places-onward = South, to { $name }
places-back = North, to { $name }
places-locked = The south gate, locked

## Settings

# The value of a setting that the device has switched on.
settings-system = System
settings-high-contrast = High contrast
settings-read-aloud = Read aloud

## What only a screen reader or a voice says

pause = Pause
read-again = Read it again
question-heading = Question { $number } of { $count }, from { $name }
# Said before a choice that has a tick, or a cross.
mirror-right = Right
mirror-wrong = Wrong
mirror-picture = Picture
# Stands for a gap in a sentence.
mirror-gap = blank
collection-unknown = Number { $number }, not met yet
collection-won = collected
calculator-left = Cursor left
calculator-right = Cursor right
calculator-clear = Clear
