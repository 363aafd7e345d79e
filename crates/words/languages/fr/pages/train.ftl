train-answer = Réponse
train-options = Options
train-earlier = Coups précédents
train-right = Exact ! Aucun coup n’est nettement meilleur.
train-wrong = Non : vos chances passeraient de { $from } à { $to }. { $reason }
train-near = Presque, mais il y a mieux.
train-best = Meilleur : { $move }
train-guide = Guide de stratégie

train-title = Réviser
    .failed = Impossible d’ouvrir cette position
train-question = Vous avez fait une erreur ici. Trouvez mieux.
train-left = Encore { $count }
train-next = Suivant
    .last = Finir
train-returns =
    Celle-ci reviendra { $days ->
        [0] plus tard aujourd’hui.
        [1] demain.
       *[other] dans { $days } jours.
    }
train-unreadable = Une erreur n’a pas pu être ouverte, et a été sautée. { $reason }
train-none = Rien à réviser pour l’instant
    .about = Finissez une partie et ouvrez son bilan. Vos erreurs vous attendront ici, et reviendront au fil des jours jusqu’à ce que vous les maîtrisiez.
    .here = Aucune erreur de ce type
train-done = C’est tout pour l’instant
    .next =
        La prochaine erreur reviendra { $days ->
            [0] plus tard aujourd’hui.
            [1] demain.
           *[other] dans { $days } jours.
        }
    .chosen = Vous les avez toutes revues
    .guides = Guides de stratégie
train-due =
    { $count ->
        [one] { $count } erreur à réviser
       *[other] { $count } erreurs à réviser
    }
    .short = { $count } à réviser
    .none = Rien à réviser

train-accuracy = Précision
    .game = Jeu
    .all = Tous les jeux
    .latest =
        { $count ->
            [1] { $accuracy } dans votre seul bilan.
           *[other] { $accuracy } en moyenne sur vos { $count } derniers bilans.
        }
    .chart = Votre précision à chaque bilan, de { $first } au premier à { $last } au dernier.
train-recurring = Erreurs récurrentes
    .none = Aucun type d’erreur n’est revenu deux fois.
    .times = { $count } fois
train-imported =
    Il y a { $count } { $count ->
        [one] erreur
       *[other] erreurs
    } de plus à réviser.
