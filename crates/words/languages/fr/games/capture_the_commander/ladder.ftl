capture-the-commander-level-1 = Vide vos rangées dans l’ordre, et oublie vite une carte.
capture-the-commander-level-2 = Adore se battre, mais sans plan pour atteindre votre Commandant.
capture-the-commander-level-3 = Fonce sur votre Commandant, et néglige le sien.
capture-the-commander-level-4 = Retient chaque carte, et connaît ses chances exactes.
