edge-spent =
    { $hours ->
        [one] este sitio ha agotado su cupo gratuito de hoy; todos los relojes están parados y las partidas con amigos seguirán antes de una hora
       *[other] este sitio ha agotado su cupo gratuito de hoy; todos los relojes están parados y las partidas con amigos seguirán antes de { $hours } horas
    }
edge-own-share-spent =
    { $hours ->
        [one] tu red ha agotado su parte del cupo diario de este sitio; prueba con otra red o vuelve en una hora
       *[other] tu red ha agotado su parte del cupo diario de este sitio; prueba con otra red o vuelve en { $hours } horas
    }
edge-unavailable = la mesa no responde; inténtalo de nuevo
edge-in-the-browser = este sitio deja un trabajo tan largo al navegador o a un servidor de Cardfray
edge-too-large = aquí un cuerpo necesita un Content-Length de un millón de bytes como máximo
edge-many-sockets = este cliente tiene demasiados sockets abiertos en esta mesa
edge-export-key = la exportación necesita la EXPORT_KEY de este sitio, como Authorization: Bearer KEY
