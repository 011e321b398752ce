## Who is playing

players = Players
players-heading = Who is playing?
players-none = Nobody has played on this device yet.
players-new = New player
players-import = Load a file
# Opens the page of whoever played last.
players-mine = My page
players-not-me = I am not { $name }
name-taken = { $name } plays here already. Add an initial, or pick them under Players.

## One player's page

player-summary = Level { $level } · { $minutes } min played
player-summary-no-run = No run yet · { $minutes } min played
player-carry = To go on elsewhere, save yourself to a file, and load it under Players there.
player-figure = My figure
player-rename = Change name
player-export = Save to a file
player-remove = Remove
player-remove-heading = Remove this player?
player-remove-text = This erases { $name }'s runs, Collection, scores and results from this device.

## A player's file

player-file-loaded = Welcome, { $name }. Your progress is here.
player-file-twice = { $name } is on this device already
player-file-here = On this device
player-file-there = In the file
player-file-keep = Keep this device's
player-file-use = Use the file's
player-file-wrong = That is not a player's file. Make one with "Save to a file", on My page.
player-file-other-game = That player's file is from another game.
player-file-newer = That file comes from a newer PokéLenny.
player-file-unsupported = Files cannot be loaded here.
desktop-no-player-file = Drop the player's file on this window, or put it in { $folder } and try again.

## Picking a figure. Each button steps to the next choice.

look-heading = Pick your figure
look-hair = Hair
look-hair-colour = Hair colour
look-clothes = Clothes
look-clothes-colour = Clothes colour
look-skin = Skin
look-extra = Extra
look-done = That's me
