CREATE TABLE journal (
    table_id TEXT NOT NULL,
    rev INTEGER NOT NULL,
    at INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    changes TEXT NOT NULL,
    PRIMARY KEY (table_id, rev)
) STRICT, WITHOUT ROWID;
