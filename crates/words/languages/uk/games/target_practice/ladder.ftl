target-practice-level-1 = Кидає так ніжно, що карти не долітають.
target-practice-level-2 = Кидає з розмахом і далеко праворуч.
target-practice-level-3 = Не знає своєї сили й перекидає.
target-practice-level-4 = Цілиться в одну карту й забирає ліворуч.
target-practice-level-5 = Полює на найбільшу здобич, але трохи недокидає.
target-practice-level-6 = Планує кожен кидок, аж до останньої мішені.
