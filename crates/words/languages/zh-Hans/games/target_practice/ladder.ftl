target-practice-level-1 = 出手太轻，牌总是飞不到。
target-practice-level-2 = 姿势很花哨，牌却远远偏向右边。
target-practice-level-3 = 不知道自己力气多大，总是投过头。
target-practice-level-4 = 一次只瞄一张，还总往左偏。
target-practice-level-5 = 总想一网打尽，但瞄得稍近了些。
target-practice-level-6 = 每一投都有盘算，直到最后一张靶牌。
