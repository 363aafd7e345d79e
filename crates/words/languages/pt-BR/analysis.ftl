analysis-bad-effort = o esforço é um número de 0 a { $most }
analysis-needs-move = indique em "move" a jogada a consultar
analysis-long-line = uma variante pode ter no máximo { $most } jogadas
analysis-bad-spacing = estes não são os números de uma resposta anterior
