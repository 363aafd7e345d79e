### What only the static site says. One without a capital and a full stop is a reason.

site-friend = To play a friend, seat them at this device under Options. Playing by link needs a Cardfray server.
site-friend-or-server = To play a friend, seat them at this device under Options, or { $link }.
    .link = invite them on the server
site-loading = Loading the games, for this first visit…
# $language is its own name for itself.
site-no-language = { $language } could not be loaded. Check your connection and try again.
site-no-games = the games could not be loaded; check your connection and try again
site-no-bots = the bots could not be started
site-cannot-read = this browser does not let Cardfray read its games
site-no-room = this browser has no room to store it
site-damaged = the game "{ $table }" in this file is damaged
