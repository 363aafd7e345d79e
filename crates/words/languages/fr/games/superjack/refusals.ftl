superjack-not-now = ce coup n’a pas sa place ici : { $awaited }
superjack-awaited-pick = choisissez pierre (rock), feuille (paper) ou ciseaux (scissors)
superjack-awaited-mulligan = répondez keep ou mulligan
superjack-awaited-discard = défaussez d’abord une carte pour votre étude
superjack-awaited-order = mettez d’abord les bloqueurs en ordre
superjack-awaited-main = c’est votre phase principale, qui se termine par attack ou end
superjack-awaited-block =
    on vous attaque, alors { $aces ->
        [yes] lancez vos As
       *[no] faites vos actions rapides
    } s’il y a lieu, puis bloquez
superjack-awaited-answer =
    un sort attend, alors { $aces ->
        [yes] lancez vos As
       *[no] faites vos actions rapides
    } s’il y a lieu, puis passez
superjack-awaited-go = les blocages sont faits, alors faites vos actions rapides s’il y a lieu, puis passez
superjack-awaited-end-step =
    c’est l’étape de fin d’un autre joueur, alors { $aces ->
        [yes] lancez vos As
       *[no] faites vos actions rapides
    } s’il y a lieu, puis passez
superjack-awaited-nothing = aucun coup n’est attendu
superjack-too-slow = seul un As peut être invoqué maintenant : les gemmes et les autres créatures se jouent dans votre phase principale, sans sort en attente
superjack-attack-gone = on n’attaque qu’une fois par tour, depuis sa première phase principale
superjack-gems-played =
    vous avez déjà joué { $count ->
        [1] une gemme
       *[other] { $count } gemmes
    } ce tour-ci
superjack-only-aces = seul un As peut être lancé maintenant : avec la règle d’origine, les autres actions rapides attendent votre phase principale ou votre priorité en combat

superjack-not-own-deck = { $name } ne vient pas de votre paquet
superjack-too-many-creatures = cela fait plus de créatures qu’un joueur ne peut en contrôler
superjack-not-in-hand = { $card } n’est pas dans votre main
superjack-not-a-gem = { $card } n’est pas une gemme : elles vont de 2 à 7
superjack-not-a-creature = { $card } n’est pas une créature : ce sont les Valets, Dames, Rois et As
superjack-not-an-ace = { $card } n’est pas un As
superjack-not-a-fireball = { $card } n’est ni un 2 ni un 3, donc pas une Boule de feu
superjack-not-a-mine = { $card } n’est ni un 4 ni un 5, et ne se mine donc pas
superjack-not-a-draw = { $card } n’est ni un 6 ni un 7, et ne fait donc pas piocher
superjack-not-your-gem = { $card } n’est pas une de vos gemmes en jeu
superjack-still-tapped = la carte { $name } est engagée jusqu’à votre prochain tour
superjack-no-such-gem = { $name } n’est pas une gemme adverse en jeu ; indiquez aussi son joueur, avec @
superjack-no-such-opponent = le joueur { $number } n’est pas un adversaire encore en lice
superjack-not-in-play = { $name } n’est pas une créature en jeu ; une pile se désigne par sa carte du dessous, et une carte d’un autre paquet par @ et son joueur
superjack-not-yours = { $name } n’est pas une de vos créatures
superjack-already-yours = { $name } est déjà à vous
superjack-not-dead = { $name } n’est pas dans votre cimetière

superjack-wrong-colour =
    { $card } se paie en gemmes { $card-colour ->
        [red] rouges
       *[black] noires
    }, et { $gem } n’en est pas une
superjack-overpaid = { $card } ne coûte que { $cost } : n’indiquez pas plus de gemmes
superjack-underpaid =
    { $card } coûte { $cost } d’énergie { $card-colour ->
        [red] rouge
       *[black] noire
    }, et ces gemmes font { $paid } avec votre énergie minée

superjack-nothing-to-counter = on ne peut contrer que l’As auquel on répond
superjack-no-straight = il faut une suite de { $length } : des gemmes de même couleur dont les rangs se suivent, une de chaque
superjack-losing-outside = la gemme perdue doit faire partie de la suite, et { $card } n’y est pas
superjack-no-pair = une paire, c’est deux gemmes de même rang et de même couleur
superjack-fully-equipped = { $name } a déjà deux paires
superjack-not-two-jacks = une pile réunit deux Valets différents
superjack-stack-too-tall = une pile compte quatre Valets au plus
superjack-attacker-grows = { $name } attaque, et ne peut donc gagner qu’une carte ce tour-ci
superjack-no-court = un Sacrifice royal demande un Valet seul, une Dame et un Roi d’une même couleur
superjack-target-sacrificed = le Valet sacrifié ne peut pas être aussi la cible

superjack-still-untrained = { $name } est novice, et pourra attaquer dès votre prochain tour
superjack-just-stacked = { $name } a gagné deux cartes ou plus ce tour-ci, et ne peut pas attaquer avant votre prochain tour
superjack-not-attacking = { $name } n’attaque pas
superjack-cannot-block-charge =
    { $attacker } a une Charge royale : { $card-rank ->
        [queen] seule une autre Dame peut la
       *[other] seul un autre { $card-ranked } peut le
    } bloquer
superjack-wrong-order = il faut donner l’ordre pour { $attacker }, en citant une fois chaque bloqueur : { $blockers }

superjack-only-in-main = { $card } ne se joue que dans votre phase principale.
superjack-too-dear =
    { $card } coûte { $cost } d’énergie { $card-colour ->
        [red] rouge
       *[black] noire
    }, et vous en avez { $funds }.
superjack-mining-would-add = Miner un 4 ou un 5 ajouterait { $gain }.
