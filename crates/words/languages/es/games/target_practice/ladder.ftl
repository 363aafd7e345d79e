target-practice-level-1 = Lanza con tanto mimo que sus cartas se quedan cortas.
target-practice-level-2 = Lanza con mucha floritura y muy desviado a la derecha.
target-practice-level-3 = No mide sus fuerzas y lanza demasiado lejos.
target-practice-level-4 = Apunta a una sola carta y se desvía a la izquierda.
target-practice-level-5 = Busca el mayor botín, pero apunta algo corto.
target-practice-level-6 = Planea cada tiro, hasta el último blanco.
