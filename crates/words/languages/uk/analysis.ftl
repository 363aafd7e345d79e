analysis-bad-effort = глибина — це число від 0 до { $most }
analysis-needs-move = укажіть у «move», про який хід ідеться
analysis-long-line = найбільша кількість ходів у варіанті — { $most }
analysis-bad-spacing = це не числа з попередньої відповіді
