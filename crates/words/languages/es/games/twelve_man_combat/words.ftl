twelve-man-combat = Combate de los Doce
    .pitch = Responde a cada carta o pierde un soldado. No se vuelve a barajar: tu arma es la memoria.
    .goal = Responde a cada carta por valor o por palo y deja a tu rival sin soldados.
    .unit =
        { $count ->
            [one] soldado
           *[other] soldados
        }

## House rules

twelve-man-combat-rule-men = Soldados
    .about = Con cuántos soldados empieza cada bando; con menos, la partida es más corta.
twelve-man-combat-rule-under = Las cartas vuelven al mazo
    .about = Si la mano y las cartas jugadas de quien pierde un soldado conservan su orden o se barajan antes.
    .in-order = En orden
    .shuffled = Barajadas
twelve-man-combat-rule-after-loss = Tras perder un soldado
    .about = Si aún debes responder a la última carta de tu rival o puedes salir con la que quieras.
    .answer = Responder
    .lead = Salida libre

## The table

twelve-man-combat-marks =
    .fallen = caído
    .target = por responder
    .twin = gemela
    .wild = libre
twelve-man-combat-badges =
    .answer = por responder: { $text }
    .draw-in = empate en { $text }
twelve-any-card = carta libre
twelve-phase-set-up = Preparación
twelve-phase-free = Carta libre
twelve-phase-answer = Respuesta
twelve-phase-over = Fin de la partida
twelve-zone-men =
    { $seat-is ->
        [you] Tus soldados
       *[other] Soldados de { $seat }
    }
twelve-zone-hand =
    { $seat-is ->
        [you] Tu mano
       *[other] Mano de { $seat }
    }
twelve-zone-attack =
    { $seat-is ->
        [you] Tu mazo de ataque
       *[other] Mazo de ataque de { $seat }
    }
twelve-zone-combat =
    { $seat-is ->
        [you] Tu montón de combate
       *[other] Montón de combate de { $seat }
    }
twelve-answers =
    un { $target-ranked }, { $target-suit ->
        [spades] una
       *[other] un
    } { $target-suited } o un as
twelve-about-man = Un soldado. Quien los pierde todos pierde la partida.
twelve-about-fallen = Un soldado caído.
twelve-about-held = Responde a cualquier { $card-ranked } y a cualquier { $card-suited }.
twelve-about-ace = Un as responde a todo. Quien lo juega vuelve a robar y echa la carta que quiera.
twelve-about-twin = La gemela de la carta por responder: al jugarla matas a un soldado.
twelve-about-target = La carta por responder, con { twelve-answers }.
twelve-about-played = Ya jugada. Vuelve al mazo cuando su bando pierde un soldado.
twelve-about-played-shuffled = Ya jugada. Vuelve al mazo, barajada con las demás, cuando su bando pierde un soldado.

## Choosing a move

twelve-prompt-open = Sal con la carta que quieras.
twelve-prompt-answer = Responde a { $target } con { twelve-answers }.
twelve-prompt-after-ace = Tras tu as, juega la carta que quieras.
twelve-prompt-lead = Has perdido un soldado, así que sales tú: juega la carta que quieras.
twelve-offer-play = Jugar { $card }
twelve-preview-kill = Mata a un soldado de { $rival-name }.
twelve-preview-ace = Vuelves a robar y juegas la carta que quieras.
twelve-preview-answer = { $rival-name } tendrá que responder con { twelve-answers }.

## Moves in a replay or a review

twelve-move-play = jugar { $card }

## Refusals

twelve-not-in-deck = { $card } nunca se juega: los mazos de ataque solo tienen ases y cartas del 2 al 10
twelve-not-in-hand = no tienes { $card } en la mano
twelve-no-answer = { $card } no responde a { $target }: juega { twelve-answers }

## Events

twelve-shuffled =
    { $seat-is ->
        [you] Se baraja tu mazo de ataque.
       *[other] Se baraja el mazo de ataque de { $seat }.
    }
twelve-drew =
    { $seat-is ->
        [you] Robas { $cards }.
       *[other] { $seat } roba { $cards }.
    }
twelve-drew-unseen =
    { $seat-is ->
        [you] Robas { card-count }.
       *[other] { $seat } roba { card-count }.
    }
twelve-played =
    { $seat-is ->
        [you] Juegas { $card }.
       *[other] { $seat } juega { $card }.
    }
twelve-played-twin =
    { $seat-is ->
        [you] Juegas { $card }, la gemela de la carta por responder.
       *[other] { $seat } juega { $card }, la gemela de la carta por responder.
    }
twelve-played-ace =
    { $seat-is ->
        [you] Juegas { $card } y puedes seguir con cualquier carta.
       *[other] { $seat } juega { $card } y puede seguir con cualquier carta.
    }
twelve-man-falls =
    { $left ->
        [0] cayó el último soldado
        [one] cayó un soldado y queda { $left }
       *[other] cayó un soldado y quedan { $left }
    }
twelve-fell-to-twin =
    { $seat-is ->
        [you] Tu { $card } se topó con su gemela: { twelve-man-falls }.
       *[other] El { $card } de { $seat } se topó con su gemela: { twelve-man-falls }.
    }
twelve-fell-unanswered =
    { $seat-is ->
        [you] No tenías respuesta a { $card }: { twelve-man-falls }.
       *[other] { $seat } no tenía respuesta a { $card }: { twelve-man-falls }.
    }
twelve-regrouped =
    { $seat-is ->
        [you] Tu mano y tu montón de combate van debajo del mazo de ataque.
       *[other] La mano y el montón de combate de { $seat } van debajo del mazo de ataque.
    }
twelve-shuffled-under =
    { $seat-is ->
        [you] Tu mano y tu montón de combate se barajan y van debajo del mazo de ataque.
       *[other] La mano y el montón de combate de { $seat } se barajan y van debajo del mazo de ataque.
    }
twelve-leads =
    { $seat-is ->
        [you] No tienes carta que responder y puedes salir con cualquiera.
       *[other] { $seat } no tiene carta que responder y puede salir con cualquiera.
    }
twelve-recycled =
    { $seat-is ->
        [you] Se acaba tu mazo de ataque y el montón de combate ocupa su lugar.
       *[other] Se acaba el mazo de ataque de { $seat } y el montón de combate ocupa su lugar.
    }
twelve-resigned =
    { $seat-is ->
        [you] Te rindes.
       *[other] { $seat } se rinde.
    }

## The end

twelve-men-standing =
    { $men ->
        [one] un soldado en pie
       *[other] { $men } soldados en pie
    }
twelve-won =
    { $winner-is ->
        [you] Ganas con { twelve-men-standing }: ha caído el último de { $loser }.
       *[other]
            { $loser-is ->
                [you] { $winner } gana con { twelve-men-standing }: ha caído el último de los tuyos.
               *[other] { $winner } gana con { twelve-men-standing }: ha caído el último de { $loser }.
            }
    }
twelve-won-by-resignation =
    { $winner-is ->
        [you] Ganas: { $loser } se ha rendido.
       *[other]
            { $loser-is ->
                [you] { $winner } gana: te has rendido.
               *[other] { $winner } gana: { $loser } se ha rendido.
            }
    }
twelve-stalemate = Empate: se han jugado { $count } cartas sin que caiga ningún soldado.

## The memory aid

twelve-aid-holds = { $rival-name } tiene { $cards } en la mano.
twelve-aid-in-pile = En el mazo de ataque de { $rival-name } hay { $cards }.
twelve-aid-coming =
    { $seat-is ->
        [you] Tus próximas cartas: { $draws-commas }.
       *[other] Próximas cartas de { $seat }: { $draws-commas }.
    }
twelve-aid-unknown = desconocida
