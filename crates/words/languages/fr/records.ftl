record-line = ligne { $line } : { $reason }
record-too-large = le fichier de partie dépasse la limite de 4 Mio
record-long-line = la ligne dépasse la limite de 4 Kio
record-not-text = cette ligne n’est pas du texte UTF-8 ; enregistrez le fichier en UTF-8
record-control = un fichier de partie est du texte brut, mais cette ligne contient le caractère de contrôle U+{ $code }
record-needs-chance = une ligne « { $heading }: » doit suivre celle-ci, ou il faut un en-tête « deal: »

kind-header = un en-tête de ce jeu
record-no-game = un fichier de partie commence par un en-tête « game: » qui nomme son jeu
record-format = cette version lit le format { $own }, et non « { $given } »
record-header-twice = l’en-tête { $key } figure deux fois
record-header-late = l’en-tête { $key } doit précéder le premier mélange ou le premier coup
record-nearly-header = « { $text } » n’est pas un en-tête ; vouliez-vous dire « { $meant } » ?
record-foreign-setting = « { $text } » ressemble à un réglage que ce jeu n’a pas ; si c’est un titre, mettez # devant
record-no-colon = « { $text } » n’a pas de deux-points : ce n’est ni un en-tête ni un coup{ did-you-mean }
record-name-control = un nom ne peut pas contenir de caractères de contrôle
record-name-unclosed = il manque le guillemet fermant du nom
