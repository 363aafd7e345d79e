CREATE TABLE journal (
    table_id TEXT NOT NULL,
    rev BIGINT NOT NULL,
    at BIGINT NOT NULL,
    finished BIGINT NOT NULL,
    changes TEXT NOT NULL,
    PRIMARY KEY (table_id, rev)
);

-- A notification is delivered when its transaction commits, and only then.
CREATE FUNCTION announce_revision() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('cardfray', json_build_object('revision', json_build_object('table', NEW.table_id, 'rev', NEW.rev))::text);
    RETURN NULL;
END
$$;

CREATE TRIGGER announce_revision AFTER INSERT ON journal FOR EACH ROW EXECUTE FUNCTION announce_revision();
