target-practice-level-1 = Lance si doucement que ses cartes tombent trop court.
target-practice-level-2 = Lance avec panache, et bien trop à droite.
target-practice-level-3 = Ne sent pas sa force, et lance trop loin.
target-practice-level-4 = Vise une carte à la fois, et dévie à gauche.
target-practice-level-5 = Cherche la plus grosse prise, mais vise un peu court.
target-practice-level-6 = Prévoit chaque lancer, jusqu’à la dernière cible.
