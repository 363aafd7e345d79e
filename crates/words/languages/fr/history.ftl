history-picked = vous avez fait votre choix, mais pas l’autre joueur
history-not-your-move = ce n’est pas à vous de jouer
history-keeps-time = la table mesure le temps : retirez « at »
history-other-game = ce coup vient d’un autre jeu
history-bad-action = l’action { $step } n’est pas légale à cet endroit
history-lacks-chance = il manque une ligne de hasard
history-move = { $seat-capital } : { $made }
history-resign = abandonner

history-lesson-seat = la place de la leçon n’existe pas à sa table
history-lesson-step = le chapitre n’a pas cette étape
history-lesson-wrong = C’est permis, mais essayez le coup décrit.

forfeit-fate =
    { $seat-is ->
        [you]
            { $why ->
                [time] vous avez perdu au temps
                [left] vous avez quitté la partie
                [removed] l’organisateur a prononcé votre exclusion
                [absent] vous n’avez pas pris place à temps
                [resigned] vous avez abandonné
               *[rules] vous avez perdu
            }
       *[other]
            { $why ->
                [time] { $seat } a perdu au temps
                [left] { $seat } a quitté la partie
                [removed] l’organisateur a exclu { $seat }
                [absent] { $seat } n’a pas pris place à temps
                [resigned] { $seat } a abandonné
               *[rules] { $seat } a perdu
            }
    }
forfeit-alone =
    { $seat-is ->
        [you]
            { $why ->
                [time] Vous avez perdu au temps.
                [left] Vous avez quitté la partie.
                [removed] L’organisateur a prononcé votre exclusion.
               *[absent] Vous n’avez pas pris place à temps.
            }
       *[other]
            { $why ->
                [time] { $seat } a perdu au temps.
                [left] { $seat } a quitté la partie.
                [removed] L’organisateur a exclu { $seat }.
               *[absent] { $seat } n’a pas pris place à temps.
            }
    }
forfeit-verdict =
    { $winner-is ->
        [you] Vous gagnez
       *[other] { $winner } gagne
    } : { $fates }.
# Nouns, since they follow "Vous :" as well as a name.
forfeit-move =
    { $why ->
        [time] temps écoulé
        [left] départ en cours de partie
        [removed] exclusion par l’organisateur
       *[absent] absence au départ
    }
