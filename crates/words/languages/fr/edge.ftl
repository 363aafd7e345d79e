edge-spent =
    ce site a épuisé son quota gratuit du jour ; toutes les pendules sont arrêtées, et les parties entre amis reprennent d’ici { $hours ->
        [one] une heure
       *[other] { $hours } heures
    }
edge-own-share-spent =
    votre réseau a épuisé sa part du quota du jour ; essayez un autre réseau, ou revenez dans { $hours ->
        [one] une heure
       *[other] { $hours } heures
    }
edge-unavailable = la table ne répond pas ; réessayez
edge-in-the-browser = ce site laisse un si long calcul au navigateur, ou à un serveur Cardfray
edge-too-large = un corps doit avoir ici un Content-Length, d’un million d’octets au plus
edge-many-sockets = ce client a trop de sockets ouverts à cette table
edge-export-key = l’export demande la clé EXPORT_KEY de ce site, sous la forme Authorization: Bearer KEY
