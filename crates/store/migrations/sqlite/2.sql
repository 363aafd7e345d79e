-- The times at which some server was serving. What lies between them is charged to no clock.
CREATE TABLE uptime (
    started INTEGER NOT NULL PRIMARY KEY,
    ended INTEGER NOT NULL
) STRICT;

INSERT INTO uptime SELECT at, at FROM journal ORDER BY at DESC LIMIT 1;
