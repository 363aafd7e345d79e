analysis-bad-effort = l’effort est un nombre de 0 à { $most }
analysis-needs-move = indiquez dans « move » le coup à étudier
analysis-long-line = une variante compte au plus { $most } coups
analysis-bad-spacing = ces chiffres ne sont pas ceux d’une réponse précédente
