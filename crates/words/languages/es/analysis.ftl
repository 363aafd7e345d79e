analysis-bad-effort = el esfuerzo es un número del 0 al { $most }
analysis-needs-move = indica en «move» por qué jugada preguntas
analysis-long-line = una variante puede tener como mucho { $most } jugadas
analysis-bad-spacing = estas no son las cifras de una respuesta anterior
