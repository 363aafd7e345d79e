-- The tables that go by the day and have a clock running or a notice to send, which a server takes up as it starts.
CREATE TABLE appointments (
    table_id TEXT NOT NULL PRIMARY KEY
);

-- Secrets that the server has made for itself.
CREATE TABLE own_keys (
    name TEXT NOT NULL PRIMARY KEY,
    secret TEXT NOT NULL
);
