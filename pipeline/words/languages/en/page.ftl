## The web page around the game. These have no plurals.

page-game = The game
page-loading = Loading…
page-no-script = This game needs JavaScript. If this is a preview, open the file in a web browser.
page-reload = Reload
page-download = Your browser was asked to download { $file }.
page-copy-text = Some sites forbid downloads. If no file arrived, copy this text and send it to your teacher instead.
page-copy-picture = Some sites forbid downloads. If no file arrived, copy this picture or take a screenshot.
page-file-text = The file's text
page-card = Your share card
page-copy = Copy
page-close = Close
page-copied = Copied.
page-selected = The text is selected. Copy it from there.
page-other-tab = This game has moved on in another tab. Reload to play on here.
page-no-webgl = This game needs WebGL, which this browser has switched off.
page-graphics-lost = The browser has put the game's graphics away. Reload to play on.
page-too-old = This browser is too old for the game. Update it, or try another.
page-cut-short = This page is cut short. Load or copy it again.
page-cannot-start = The game cannot start: { $error }.
page-stopped = The game has stopped ({ $error }). Reload to play on from the last save.
