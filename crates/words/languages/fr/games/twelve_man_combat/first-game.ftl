twelve-guide-decks = Il faut deux jeux, un pour { $first } et un pour { $second }. Rangez les Jokers. Les deux jeux ne se mêlent jamais.
    .title = Deux jeux, sans Jokers
twelve-guide-men =
    Sortez vos Valets, Dames et Rois. { $men ->
        [12] Posez les douze face visible près de vous.
       *[other] Posez-en { $men } face visible près de vous, et rangez les autres.
    } Ce sont vos soldats, qu’on ne joue jamais. Qui les perd tous perd la partie.
    .title = Alignez vos soldats
twelve-guide-pile = Vos 40 autres cartes sont les As et les cartes de 2 à 10. Mélangez-les et posez-les face cachée : c’est votre pile d’attaque.
    .title = Mélangez le reste
twelve-guide-hand = Chacun pioche cinq cartes, sans les montrer. Laissez de la place entre vous pour les cartes jouées : votre pile de combat.
    .title = Piochez cinq cartes
twelve-guide-open = Voici un exemple. { $first } commence : on pioche une sixième carte, et on en joue une face visible. La première carte de la partie est libre.
    .title = Piochez, puis jouez
twelve-guide-answer = { $second } pioche, et doit parer 7H avec un 7, un cœur ou un As. 7D convient. Puis { $first } doit parer à son tour, et ainsi de suite.
    .title = Même valeur ou même couleur
twelve-guide-ace = Plus tard, { $first } n’a ni 3 ni trèfle pour parer 3C. Mais un As pare tout. Après lui, on repioche et on joue n’importe quelle carte.
    .title = L’As pare tout
twelve-guide-twin = Après l’As, { $first } joue 10H. { $second } a l’autre 10H, sa jumelle, et la joue : { $first } perd un soldat. On en perd aussi un quand on ne peut pas jouer.
    .title = La même carte tue
twelve-guide-fall = { $first } retourne un soldat, glisse main et pile de combat sous sa pile d’attaque, et pioche cinq cartes. Puis { $first } en pioche une sixième, et doit parer 10H.
    .title = Un soldat tombe
twelve-guide-start = L’écran dit qui commence. Jouez sans lui jusqu’à la chute d’un soldat. Touchez alors « Soldat perdu » de votre côté, et il vous dit quoi faire.
    .title = Le téléphone entre vous
