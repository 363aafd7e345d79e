## The steps of a turn, on a bar across the table

superjack-step-main = Principal
superjack-step-blocks = Bloqueos
superjack-step-damage = Daño
superjack-step-second-main = Principal 2
superjack-step-end = Final

## On a card

superjack-label-gem = Gema
superjack-label-superjack = Superjack
superjack-label-doomed = Muere
superjack-label-tapped = Girada
superjack-label-untrained = Novata
superjack-label-charged = Carga
superjack-label-stolen = Ajena
superjack-label-next = Primero

## An empty row

superjack-feat-your-turn = Tu turno
superjack-feat-countered = ¡Anulado!
superjack-feat-stolen = ¡Arrebatada!
superjack-feat-knocked-out = ¡Golpe final!

superjack-empty-creatures = Sin criaturas
superjack-empty-gems = Sin gemas
superjack-empty-hand = Sin cartas en la mano

## What a screen reader says of a folded row. $zone is its label.

superjack-folded-creatures = { $zone }: { $count }
superjack-folded-gems = { $zone }: { $facts-semicolons }
superjack-folded-colour =
    { $mined ->
        [0]
            { $colour ->
                [red] rojas sin girar, { $ready } de { $all }
               *[black] negras sin girar, { $ready } de { $all }
            }
       *[other]
            { $colour ->
                [red] rojas sin girar, { $ready } de { $all }, y { $mined } de energía extraída
               *[black] negras sin girar, { $ready } de { $all }, y { $mined } de energía extraída
            }
    }
superjack-folded-hand = { $count } en la mano
