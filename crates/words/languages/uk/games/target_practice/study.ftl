target-practice-study-misses = промахи
    .about = Кидки, що нічого не збили.
target-practice-study-single-captures = одиночні влучання
    .about = Кидки, що збили одну мішень.
target-practice-study-double-captures = подвійні влучання
    .about = Кидки, що збили дві мішені.
target-practice-study-triple-captures = потрійні влучання
    .about = Кидки, що збили три мішені.
target-practice-study-quadruple-captures = четверні влучання
    .about = Кидки, що збили чотири мішені, — більше не буває.
target-practice-study-misses-at-the-last-target = промахи повз останню мішень
    .about = Промахи тоді, коли одне влучання дало б перемогу.
target-practice-study-empty-hands = порожні руки
    .about = Додаткові кидки, втрачені через брак карт, а в бліці — збирання карт.

target-practice-study-move-turned-throws = кидки з поворотом
    .about = Кидки, націлені так, щоб карта лягла під кутом до мішеней.

target-practice-study-stalled = забагато промахів поспіль
target-practice-study-cleared = збито останню мішень
