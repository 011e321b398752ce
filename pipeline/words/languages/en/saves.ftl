## Saving, and files that the player takes away. $why is another of these messages.

save-heading = About your save
save-failed = Not saved. { $why }
save-read-only = { $why } You can play, but nothing will be saved.
save-damaged = Your save was damaged, and is set aside as { $file }. The last good save is used instead.
save-lost = Your save was damaged, and is set aside as { $file }. There is no good copy, so the game starts afresh.
save-newer = Your save comes from a newer PokéLenny, and is left as it is.
save-play-test = A play-test saves no files.
desktop-locked = This game is already open in another window.
desktop-unreadable = { $file } cannot be read: { $error }.
desktop-unwritable = { $file } cannot be written: { $error }.
desktop-saved = Saved as { $file }
browser-no-storage = This browser does not let the page keep data.
browser-only-text = A browser can keep only text.
browser-full = This browser's storage is full or switched off.
browser-download = Your browser was asked to download { $file }
