## Measures

target-practice-study-misses = fallos
    .about = Tiros que no capturaron nada.
target-practice-study-single-captures = capturas sencillas
    .about = Tiros que capturaron un blanco.
target-practice-study-double-captures = capturas dobles
    .about = Tiros que capturaron dos blancos.
target-practice-study-triple-captures = capturas triples
    .about = Tiros que capturaron tres blancos.
target-practice-study-quadruple-captures = capturas cuádruples
    .about = Tiros que capturaron cuatro blancos, el máximo posible.
target-practice-study-misses-at-the-last-target = fallos ante el último blanco
    .about = Fallos cuando bastaba una captura para ganar.
target-practice-study-empty-hands = manos vacías
    .about = Tiros extra perdidos por falta de cartas o, en la variante rápida, recogidas.

## Kinds of move that a bot can do without

target-practice-study-move-turned-throws = tiros con giro
    .about = Tiros que buscan caer en ángulo respecto a los blancos.

## Endings

target-practice-study-stalled = demasiados fallos seguidos
target-practice-study-cleared = último blanco capturado
