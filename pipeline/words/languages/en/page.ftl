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

## On a learning platform.

page-no-platform = No learning platform was found. You can play, but your teacher will not see it.
page-platform-failed = The learning platform did not save. Check your connection.

## Joining a class, and playing in one.

page-class-name = Your name
page-class-code = Your code
page-class-join = Join the class
page-class-continue = Play on as { $name }
page-class-new = I am new here
page-class-has-code = I have a code
page-class-keep-code = Write down your code. With it you can play on from another device:
page-class-play = Play
page-class-closed = Your teacher has closed joining. If you have played before, use your code.
page-class-full = This class is full.
page-class-unknown-code = Nobody in this class has that code. Check it, or ask your teacher.
page-class-bad-name = Type your name first.
page-class-gone = That player is no longer in this class.
page-class-unreachable = The class cannot be reached. Check your connection, and try again.
page-class-offline = No connection. Play on: your answers will be sent later.
page-class-connected = You are connected again.
page-class-removed = You are no longer in this class. Reload the page to join again.
page-class-corrected = Your teacher has corrected the game. Reload the page to get it.
page-class-goal = Your class has reached its goal!
