record-line = línea { $line }: { $reason }
record-too-large = el registro supera el límite de 4 MiB
record-long-line = la línea supera el límite de 4 KiB
record-not-text = esta línea no es texto UTF-8; guarda el archivo como UTF-8
record-control = un registro es texto sin formato, pero esta línea contiene el carácter de control U+{ $code }
record-needs-chance = tras esta línea debe ir una línea «{ $heading }:», o el registro necesita una cabecera «deal:»

## Headers

kind-header = una cabecera de este juego
record-no-game = un registro empieza por una cabecera «game:» que indica su juego
record-format = esta versión lee el formato { $own }, no «{ $given }»
record-header-twice = la cabecera { $key } aparece dos veces
record-header-late = la cabecera { $key } debe ir antes del primer shuffle y de la primera jugada
record-nearly-header = «{ $text }» no es una cabecera; ¿querías decir «{ $meant }»?
record-foreign-setting = «{ $text }» parece un ajuste que este juego no tiene; si es un título, ponle # delante
record-no-colon = «{ $text }» no lleva dos puntos, así que no es una cabecera ni una jugada{ did-you-mean }
record-name-control = un nombre no puede contener caracteres de control
record-name-unclosed = faltan las comillas de cierre del nombre
