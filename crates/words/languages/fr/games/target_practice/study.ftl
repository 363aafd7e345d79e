target-practice-study-misses = ratés
    .about = Lancers qui n’ont rien capturé.
target-practice-study-single-captures = captures simples
    .about = Lancers qui ont capturé une cible.
target-practice-study-double-captures = captures doubles
    .about = Lancers qui ont capturé deux cibles.
target-practice-study-triple-captures = captures triples
    .about = Lancers qui ont capturé trois cibles.
target-practice-study-quadruple-captures = captures quadruples
    .about = Lancers qui ont capturé quatre cibles, le maximum.
target-practice-study-misses-at-the-last-target = ratés sur la dernière cible
    .about = Ratés alors qu’une capture aurait donné la victoire.
target-practice-study-empty-hands = mains vides
    .about = Relances perdues faute de carte ou, en Vitesse, ramassages.

target-practice-study-move-turned-throws = lancers en biais
    .about = Lancers visés pour tomber de biais par rapport aux cibles.

target-practice-study-stalled = trop de ratés de suite
target-practice-study-cleared = dernière cible capturée
