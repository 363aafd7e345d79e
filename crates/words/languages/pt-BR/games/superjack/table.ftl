superjack-step-main = Fase 1
superjack-step-blocks = Bloqueio
superjack-step-damage = Dano
superjack-step-second-main = Fase 2
superjack-step-end = Fim

superjack-label-gem = Gema
superjack-label-superjack = Superjack
superjack-label-doomed = Morre
superjack-label-tapped = Virada
superjack-label-untrained = Sem treino
superjack-label-charged = Investida
superjack-label-stolen = Roubada
superjack-label-next = Próxima

superjack-feat-your-turn = Seu turno
superjack-feat-countered = Anulado!
superjack-feat-stolen = Roubada!
superjack-feat-knocked-out = Nocaute!

superjack-empty-creatures = Sem criaturas
superjack-empty-gems = Sem gemas
superjack-empty-hand = Sem cartas na mão

superjack-folded-creatures = { $zone }: { $count }
superjack-folded-gems = { $zone }: { $facts-semicolons }
superjack-folded-colour =
    { $colour ->
        [red] vermelhas
       *[black] pretas
    } prontas: { $ready } de { $all }{ $mined ->
        [0] {""}
       *[other] , mais { $mined } de energia minerada
    }
superjack-folded-hand = { $count } na mão
