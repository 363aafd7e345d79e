### A game by the day, and the edge.

days-panel = A move a day
days-ask = Get a notice when it is your move?
    .no = No thanks
days-notify-me = Notify me
days-stop-notices = Turn notices off
days-notices-failed = This browser could not be set up for notices.
days-leave = You can close this page.
    .told = You can close this page. You will get a notice.
days-next = Next game
days-nudge = Tell { $names }
    .line = It is your move at { $game }:
    .copied = A line is copied. Paste it into any messenger.
days-orders = Standing orders
    .short = Orders
    .about = In another's turn you are called only to block, or where passing would lose the game.
    .act = While I am away
    .call = Call me too
days-install = Notices on an iPhone
    .why = An iPhone or iPad gives notices only to an installed app.
    .copy = Copy this link to your seat. It works for ten minutes.
    .add = In the browser's Share menu, choose Add to Home Screen.
    .paste = Open the app, press Paste a link, and then Notify me.
days-paste = Paste an invitation, or a link to your seat.
    .open = Open
    .wrong = That is not a link to a table of this site.
days-allowance-spent = this site has used up today's free allowance; play goes on after midnight UTC
