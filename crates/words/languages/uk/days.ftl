days-only = доручення і сповіщення є лише в заочній партії
days-kind-order = доручення в цій грі
days-not-a-push-service = ця адреса не належить push-сервісу браузера
days-bad-push-keys = підписці потрібні ключі p256dh і auth у тому вигляді, як їх дав браузер

days-notice-start = Партію можна починати. Проти вас: { $others }.
days-notice-move = Ваш хід. Проти вас: { $others }.
days-notice-reminder =
    На хід у вас іще { $hours } { $hours ->
        [one] година
        [few] години
       *[other] годин
    }. Проти вас: { $others }.
days-notice-take-back = Прохання повернути хід чекає на вашу відповідь. Проти вас: { $others }.
days-notice-rematch = Пропозиція реваншу чекає на вашу відповідь. Проти вас: { $others }.
days-notice-won = Ви виграли партію. З вами за столом: { $others }.
days-notice-over = Партію закінчено. З вами за столом: { $others }.
