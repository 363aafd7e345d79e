did-you-mean =
    { $meant-is ->
        [none] {""}
       *[other] {" ; "}vouliez-vous dire « { $meant } » ?
    }

unknown = « { $word } » n’est pas { $kind } (au choix : { $known-commas }){ did-you-mean }
kind-move = un coup de ce jeu
kind-bot = un bot
kind-game = un jeu
kind-preset = un réglage prédéfini
kind-house-rule = une règle maison du jeu { $game }
kind-rule-value = une valeur pour { $key }

## Notation

line-ends = la ligne s’arrête là où l’on attend { $wanted }
bad-number = { $wanted } doit être un nombre entier de { $low } à { $high }, et non « { $word } »
wanted-card = une carte
wanted-seat = un joueur
wanted-seat-number = le numéro d’un joueur
wanted-pile = le nom d’une pile
wanted-angle = l’angle
wanted-budget = le budget de hard
wanted-level = le niveau
wanted-keyword = « { $keyword } »
bot-no-such-level =
    { $levels ->
        [0] { $game } n’a pas de niveaux : indiquez easy, medium ou hard
       *[other] { $game } a les niveaux level:1 à level:{ $levels }
    }
wrong-keyword = il faut « { $keyword } » à la place du mot « { $word } »
word-left-over = « { $word } » est de trop ici{ did-you-mean }
not-a-card =
    « { $word } » n’est pas une carte ; { $meant-is ->
        [none] écrivez sa valeur (2 à 10, J, Q, K, A), puis C (trèfle), D (carreau), H (cœur) ou S (pique)
       *[other] vouliez-vous dire { $meant } ?
    }
more-than-a-deck = cela fait plus de cartes qu’un paquet n’en contient
card-named-twice = { $card } figure deux fois
bad-line-start = une ligne commence par le numéro d’un joueur, shuffle ou lands, et non « { $word } »{ did-you-mean }
nearly-resign = « { $word } » n’est pas un coup ; vouliez-vous dire « resign » ?
missing-colon = il manque le deux-points ; vouliez-vous dire « { $meant } » ?
missing-seat = un coup commence par le numéro du joueur et un deux-points ; vouliez-vous dire « { $meant } » ?
no-move-starts-with = aucun coup légal ne commence par « { $text } »
bad-deal = une donne est un nombre entier de 0 à { $most }

## Whose line comes next

seat-numbered = le joueur { $number }
game-over = la partie est déjà finie
no-chance-here = rien n’est laissé au hasard ici : on attend { $awaited }
no-such-seat = cette partie n’a pas de joueur { $number }
seat-is-out = le joueur { $number } est hors jeu
out-of-turn = on attend { $awaited }, et non le joueur { $number }
chance-comes-first = il faut d’abord une ligne « { $heading }: »
place-late = les lignes « place » viennent en premier, juste après les en-têtes
bad-shuffle = un mélange liste exactement les { $count } cartes de sa pile : { $faults-semicolons }
shuffle-repeats = { $card } y figure trop souvent
shuffle-adds = { $card } n’est pas dans cette pile
shuffle-lacks = il manque { $cards }

## Players and house rules

wrong-players = { $game } demande { $allowed }, et non { $players }
rule-given-twice = la règle maison { $key } figure deux fois
no-house-rules = { $game } n’a pas de règles maison

## For a game that has no words of its own for these

prompt-move = Choisissez votre coup.
prompt-go-on = Complétez « { $draft } ».
offer-notation = { $text-capital }
why-not = { $reason-capital }.
explain-by-chance = Après « { $text } », vos chances de gain sont d’environ { $chance }.
final-standings = Fin de la partie : { $standings }.
final-standing = { $seat } avec { $standing }
final-standing-out = { $seat } hors jeu
