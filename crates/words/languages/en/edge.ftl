### What only a Cardfray on Cloudflare refuses. A refusal has no capital and no full stop.

edge-spent =
    { $hours ->
        [one] this site has used up today's free allowance; all clocks are stopped, and games with friends go on within an hour
       *[other] this site has used up today's free allowance; all clocks are stopped, and games with friends go on within { $hours } hours
    }
edge-own-share-spent =
    { $hours ->
        [one] your network has used up its share of this site's day; try another network, or come back in an hour
       *[other] your network has used up its share of this site's day; try another network, or come back in { $hours } hours
    }
edge-unavailable = the table is not answering; try again
edge-in-the-browser = this site leaves such long work to the browser, or to a Cardfray server
edge-too-large = a body here needs a Content-Length, of a million bytes at most
edge-many-sockets = this client has too many sockets open at this table
edge-export-key = the export needs this site's EXPORT_KEY, as Authorization: Bearer KEY
