edge-spent =
    este site esgotou a cota gratuita de hoje; todos os relógios estão parados, e as partidas com amigos voltam em até { $hours ->
        [1] uma hora
       *[other] { $hours } horas
    }
edge-own-share-spent =
    sua rede esgotou a parte dela na cota diária deste site; tente outra rede ou volte em { $hours ->
        [1] uma hora
       *[other] { $hours } horas
    }
edge-unavailable = a mesa não responde; tente de novo
edge-in-the-browser = este site deixa tarefas tão longas para o navegador ou para um servidor Cardfray
edge-too-large = aqui, o corpo precisa de um Content-Length de no máximo um milhão de bytes
edge-many-sockets = este cliente tem sockets demais abertos nesta mesa
edge-export-key = a exportação exige a EXPORT_KEY deste site, como Authorization: Bearer CHAVE
