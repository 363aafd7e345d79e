keeping-will-erase = Ce navigateur efface vos parties après une semaine d’absence.
keeping-may-erase = Ce navigateur peut effacer vos parties pour faire de la place.
keeping-keep = Les garder
keeping-not-now = Plus tard
keeping-no-storage = Le stockage de ce navigateur est plein ou bloqué : les parties seront perdues à la fermeture de l’onglet.

keeping-title = Garder vos parties
keeping-app-keeps = Installé comme appli, Cardfray les garde.
keeping-install = Installer
keeping-file-instead = Plutôt un fichier
keeping-file = Les enregistrer en fichier
keeping-import = Importer, dans Statistiques, lit ce fichier dans tout navigateur.
keeping-copy = Copier mes parties
keeping-copy-failed = la copie a échoué ; enregistrez-les plutôt dans un fichier
keeping-step-add = Dans le menu Partager, choisissez { $command }.
keeping-add-home = Sur l’écran d’accueil
keeping-add-dock = Ajouter au Dock
keeping-step-paste = Ouvrez l’appli, et appuyez sur { $button }.

keeping-move-in = Vous avez joué dans le navigateur ? Apportez vos parties ici.
keeping-paste = Coller mes parties
keeping-open-file = Ouvrir un fichier
keeping-start-afresh = Partir de zéro
keeping-nothing-pasted = aucune partie n’a été collée. Dans le navigateur, ouvrez Statistiques, appuyez sur Les garder, puis sur Copier mes parties
