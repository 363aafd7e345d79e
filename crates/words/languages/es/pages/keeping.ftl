## The warning

keeping-will-erase = Este navegador borra tus partidas si pasas una semana sin entrar.
keeping-may-erase = Este navegador puede borrar tus partidas para liberar espacio.
keeping-keep = Conservarlas
keeping-not-now = Ahora no
keeping-no-storage = El almacenamiento de este navegador está lleno o bloqueado, así que las partidas se perderán al cerrar esta pestaña.

## Ways to keep them

keeping-title = Conserva tus partidas
keeping-app-keeps = Si instalas Cardfray como aplicación, se conservan.
keeping-install = Instalar
keeping-file-instead = Mejor guardar un archivo
keeping-file = Guardarlas en un archivo
keeping-import = Con «Importar», en Estadísticas, puedes abrir el archivo en cualquier navegador.
keeping-copy = Copiar mis partidas
keeping-copy-failed = no se han podido copiar; guárdalas en un archivo
keeping-step-add = En el menú Compartir, elige { $command }.
keeping-add-home = Añadir a pantalla de inicio
keeping-add-dock = Añadir al Dock
keeping-step-paste = Abre la aplicación y toca { $button }.

## In the app

keeping-move-in = ¿Has jugado en el navegador? Trae aquí tus partidas.
keeping-paste = Pegar mis partidas
keeping-open-file = Abrir un archivo
keeping-start-afresh = Empezar de cero
keeping-nothing-pasted = no se ha pegado ninguna partida. En el navegador, abre Estadísticas, toca «{ keeping-keep }» y luego «{ keeping-copy }»
