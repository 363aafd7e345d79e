### Keeping the static site's games, which a browser may erase.

## The warning

keeping-will-erase = This browser erases your games after a week away.
keeping-may-erase = This browser may erase your games to make room.
keeping-keep = Keep them
keeping-not-now = Not now
keeping-no-storage = This browser's storage is full or blocked, so games will not be kept once you close this tab.

## Ways to keep them

keeping-title = Keep your games
keeping-app-keeps = Installed as an app, Cardfray keeps them.
keeping-install = Install
keeping-file-instead = Save a file instead
keeping-file = Save them as a file
keeping-import = Import, under Statistics, reads the file in any browser.
keeping-copy = Copy my games
keeping-copy-failed = they could not be copied; save them as a file instead
keeping-step-add = In the Share menu, choose { $command }.
# This and the next are as Safari's menu has them.
keeping-add-home = Add to Home Screen
keeping-add-dock = Add to Dock
keeping-step-paste = Open the app, and press { $button }.

## In the app

keeping-move-in = Have you played in the browser? Bring your games here.
keeping-paste = Paste my games
keeping-open-file = Open a file
keeping-start-afresh = Start afresh
keeping-nothing-pasted = no games were pasted. In the browser, open Statistics, press Keep them, and then Copy my games
