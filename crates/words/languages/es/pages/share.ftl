## Making a link

share-link = Compartir enlace
    .local = Estos enlaces solo se abren en este equipo. Para compartir la partida, guarda el registro y envíalo.
share-game = La partida
    .about = Para verla jugada a jugada.
share-position = La posición tras la jugada { $number }
    .first = La posición inicial
    .about = Para seguir desde ahí contra bots.
share-challenge = Un reto
    .about = Para jugar el mismo reparto desde tu asiento e intentar superarte.
share-game-too-long = esta partida es demasiado larga para un enlace; envía su registro

## Opening one

share-broken = Este enlace no funciona
    .damaged = está incompleto o modificado; pídelo de nuevo
    .too-long = es demasiado largo para contener una partida
    .unfinished = la partida que contiene no ha terminado
    .no-deal = no indica qué reparto ni qué asiento jugar

## A challenge

share-dare-deal = Un reto con el reparto { $deal }
share-dare =
    { $result ->
        [won] Quien te reta ganó este reparto en { progress-move-count }
        [drawn] Quien te reta empató este reparto en { progress-move-count }
       *[lost] Quien te reta perdió este reparto en { progress-move-count }
    }{ $helped ->
        [yes] , con ayuda.
        [no] , sin ayuda.
       *[unknown] {"."} El enlace no dice si tuvo ayuda.
    } ¿Puedes hacerlo mejor?
share-terms = Condiciones
    .against = Contra: { $bots-commas }
    .bot =
        { $count ->
            [one] { general-opponent } ({ $count } iteración)
           *[other] { general-opponent } ({ $count } iteraciones)
        }
    .standard = Reglas estándar
share-accept = Aceptar el reto
share-learn = Aprender antes
share-watch = Ver su partida
    .warning = Si la ves antes, tu partida contará como jugada con ayuda.
    .seen = Ya has visto este reparto, así que tu partida contará como jugada con ayuda.

## How the two results compare

share-verdict =
    { $better ->
        [you] Lo has hecho mejor.
        [friend] Quien te retó lo hizo mejor.
       *[neither] El reto acaba en empate.
    }
share-own-attempt =
    { $result ->
        [won] Ganaste en { progress-move-count }
        [drawn] Empataste en { progress-move-count }
       *[lost] Perdiste en { progress-move-count }
    }{ $helped ->
        [yes] , con ayuda
        [no] , sin ayuda
       *[unknown] {""}
    }.
share-friends-attempt =
    { $result ->
        [won] Quien te retó ganó en { progress-move-count }
        [drawn] Quien te retó empató en { progress-move-count }
       *[lost] Quien te retó perdió en { progress-move-count }
    }{ $helped ->
        [yes] , con ayuda
        [no] , sin ayuda
       *[unknown] {""}
    }.
