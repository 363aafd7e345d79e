api-internal = algo deu errado dentro do Cardfray
api-too-busy = há coisas demais acontecendo ao mesmo tempo; tente de novo
api-needs-server = isso exige um servidor Cardfray
api-no-route = essa rota não existe; o servidor lista as suas em /api/openapi.json
api-wrong-method = esta rota usa outro método
api-too-large = o corpo passa do limite de { $most } bytes
api-bad-json = não é possível usar o JSON: { $fault }
api-bad-query = não é possível usar a consulta: { $fault }
api-long-qr = aqui, um código QR comporta no máximo 400 bytes
api-not-utf-8 = o JSON não está em UTF-8

api-bad-authorization = envie o token como Authorization: Bearer TOKEN
api-needs-key = isso exige a chave de um jogador, como Authorization: Bearer CHAVE
api-unknown-key = essa chave não é de nenhum jogador; talvez tenha sido trocada
api-key-replaced = essa chave foi trocada
api-rated-needs-key = uma mesa valendo rating exige a chave de um jogador

api-no-table = essa mesa não existe
api-table-unreadable = não é possível ler as jogadas salvas desta mesa
api-taken-back = uma jogada foi desfeita
api-table-replaced = outra mesa acabou de ser aberta no lugar dela

api-many-topics = um socket pode acompanhar no máximo { $most } tópicos
api-bad-command = o tipo de uma mensagem é follow ou unfollow
api-topic-takes-none = este tópico não aceita mensagens
