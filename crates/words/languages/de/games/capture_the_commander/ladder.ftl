capture-the-commander-level-1 = Räumt deine Reihen brav nacheinander ab und vergisst schnell.
capture-the-commander-level-2 = Kämpft gern, hat aber keinen Plan für den Weg zum Kommandeur.
capture-the-commander-level-3 = Stürmt auf deinen Kommandeur los und vergisst den eigenen.
capture-the-commander-level-4 = Merkt sich jede Karte und kennt die Chancen genau.
