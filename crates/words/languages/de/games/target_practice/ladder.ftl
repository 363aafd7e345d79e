target-practice-level-1 = Wirft so sanft, dass seine Karten zu kurz fliegen.
target-practice-level-2 = Wirft mit großer Geste, und weit nach rechts.
target-practice-level-3 = Unterschätzt ihre Kraft und wirft zu weit.
target-practice-level-4 = Zielt auf einzelne Karten und zieht nach links.
target-practice-level-5 = Will die größte Beute, zielt aber etwas zu kurz.
target-practice-level-6 = Plant jeden Wurf, bis zum letzten Ziel.
