analysis-bad-effort = der Aufwand ist eine Zahl von 0 bis { $most }
analysis-needs-move = gib in „move“ an, um welchen Zug es geht
analysis-long-line = eine Variante darf höchstens { $most } Züge haben
analysis-bad-spacing = das sind nicht die Zahlen einer früheren Antwort
