page-description = Découvrez des jeux de cartes méconnus et jouez-y, sans compte.
page-all-games = Cardfray : tous les jeux
page-tools = Outils
page-needs-scripts = Cardfray a besoin de JavaScript pour distribuer les cartes.
page-translated = Cette page est traduite de l’anglais par un modèle d’IA, et peut contenir des erreurs.
game-facts = { $players } · { $minutes } min

## Titles

title-home = Des jeux de cartes à découvrir
title-table = Table
title-join = Rejoindre une table
title-replay = Revoir
title-stats = Statistiques
title-lab = Le labo
title-open = Partie partagée
title-club = Le club
title-player = Joueur
title-leaderboard = Palmarès
title-tournament = Tournoi
title-slips = Fiches
title-standings = Classement
title-gate = Code d’accès
title-rules = Règles
title-learn = Apprendre
title-analysis = Table d’analyse
title-train = Réviser
title-guide = Stratégie
title-puzzles = Problèmes
title-setup = Créer une position
title-companion = Avec de vraies cartes
title-missing = Page introuvable

## The first page

first-page-welcome = Des cartes ordinaires, des jeux nouveaux pour vous. Cinq minutes pour en apprendre un, sans compte.
first-page-today = Du jour
first-page-daily =
    { $solitaire ->
        [yes] Donne du jour : { $title }.
       *[no] Duel du jour : { $title }.
    }
first-page-play-people = Jouer en ligne
first-page-your-games = Vos parties
first-page-games = Jeux
first-page-open-record = Ouvrir un fichier .fray
first-page-lab = Le labo : équilibrer un jeu
first-page-link = { $label } : { $title }
first-page-opponents = Adversaires : { $title }.
first-page-play = Jouer
    .label = Jouer à { $title }
first-page-options = Options
    .label = Options : { $title }
first-page-invite = Inviter
    .label = Inviter un ami à jouer à { $title }
missing-page = Il n’y a pas de page à cette adresse. Le lien est peut-être erroné ou tronqué.
    .heading = Cette carte n’est pas dans le jeu
    .leave = Choisir un jeu

## Rules pages and guides

rules-ruling = Arbitrage :
rules-designer = Auteur :
rules-learn = Apprendre
rules-contents = Sommaire
rules-table = Tableau
guide-heading = Comment gagner à { $game }
guide-rules = Les règles
