companion-end-turn = Passar a vez
companion-i-won = Venci
companion-won =
    { $points-is ->
        [none] { $seat } venceu!
       *[other] { $seat } venceu e marcou { $points }!
    }
companion-lost = Desta vez, as cartas venceram.
companion-drawn = A partida empatou.
companion-not-now = não dá para registrar isso agora
companion-too-long = uma partida tem no máximo { $most } anotações, então comece outra
companion-long-name = um nome tem no máximo { $most } caracteres
