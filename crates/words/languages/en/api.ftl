### What any host of the API refuses. A refusal has no capital and no full stop.

api-internal = something went wrong inside Cardfray
api-too-busy = too much is happening at once; try again
api-needs-server = this needs a Cardfray server
api-no-route = there is no such route; a server lists its own at /api/openapi.json
api-wrong-method = this route takes another method
api-too-large = the body is over the limit of { $most } bytes
# $fault is a parser's own account, in English.
api-bad-json = the JSON cannot be used: { $fault }
api-bad-query = the query cannot be used: { $fault }
api-long-qr = a QR code here holds 400 bytes at most
api-not-utf-8 = the JSON is not UTF-8

## Keys

api-bad-authorization = send the token as Authorization: Bearer TOKEN
api-needs-key = this needs a player's key, as Authorization: Bearer KEY
api-unknown-key = that key is no player's; it may have been replaced
api-key-replaced = that key has been replaced
api-rated-needs-key = a rated table needs a player's key

## Tables

api-no-table = there is no such table
api-table-unreadable = this table's stored moves cannot be read
api-taken-back = a move was taken back
api-table-replaced = another table has just been opened in its place

## Sockets

api-many-topics = a socket may follow { $most } topics at most
api-bad-command = a message's type is follow or unfollow
api-topic-takes-none = this topic takes no messages
