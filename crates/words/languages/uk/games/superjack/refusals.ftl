## The wrong moment

superjack-not-now = цей хід зараз неможливий: { $awaited }
superjack-awaited-pick = виберіть rock, paper або scissors
superjack-awaited-mulligan = введіть keep або mulligan
superjack-awaited-discard = спершу скиньте карту після пошуку
superjack-awaited-order = спершу впорядкуйте блокерів
superjack-awaited-main = це ваша головна фаза, її завершує attack або end
superjack-awaited-block =
    вас атакують, тож за бажання { $aces ->
        [yes] розіграйте тузів
       *[no] виконайте швидкі дії
    }, а тоді блокуйте
superjack-awaited-answer =
    чекає закляття, тож за бажання { $aces ->
        [yes] розіграйте тузів
       *[no] виконайте швидкі дії
    }, а тоді пасуйте
superjack-awaited-go = блоки поставлено, тож за бажання виконайте швидкі дії, а тоді пасуйте
superjack-awaited-end-step =
    це чужий кінцевий крок, тож за бажання { $aces ->
        [yes] розіграйте тузів
       *[no] виконайте швидкі дії
    }, а тоді пасуйте
superjack-awaited-nothing = ходу ніхто не чекає
superjack-too-slow = зараз можна прикликати лише туза: самоцвіти й інших істот грають у своїй головній фазі, коли не чекає жодне закляття
superjack-attack-gone = атакувати можна раз за хід, із першої головної фази
superjack-gems-played =
    цього ходу ви вже зіграли { $count ->
        [1] самоцвіт
       *[other] { $count } самоцвіти
    }
superjack-only-aces = зараз можна розіграти лише туза: за оригінальними правилами інші швидкі дії чекають на вашу головну фазу або чергу в бою

## The wrong card

superjack-not-own-deck = { $name } не з вашої колоди
superjack-too-many-creatures = стількома істотами гравець керувати не може
superjack-not-in-hand = у вашій руці немає { $card }
superjack-not-a-gem = { $card } — не самоцвіт: це карти від 2 до 7
superjack-not-a-creature = { $card } — не істота: це валети, дами, королі й тузи
superjack-not-an-ace = { $card } — не туз
superjack-not-a-fireball = { $card } — не 2 і не 3, тож це не фаєрбол
superjack-not-a-mine = { $card } — не 4 і не 5, тож видобутку не буде
superjack-not-a-draw = { $card } — не 6 і не 7, тож карти не дає
superjack-not-your-gem = серед ваших самоцвітів у грі немає { $card }
superjack-still-tapped = карта { $name } лежить боком до вашого наступного ходу
superjack-no-such-gem = серед самоцвітів суперників у грі немає { $name }; укажіть і місце, через @
superjack-no-such-opponent = на місці { $number } немає суперника, який іще грає
superjack-not-in-play = серед істот у грі немає { $name }; стос називають за нижньою картою, а до карти з чужої колоди додають @ і її місце
superjack-not-yours = { $name } — не ваша істота
superjack-already-yours = { $name } — уже ваша істота
superjack-not-dead = на вашому цвинтарі немає { $name }

## Paying

superjack-wrong-colour =
    за { $card } платять { $card-colour ->
        [red] червоними
       *[black] чорними
    } самоцвітами, а { $gem } іншого кольору
superjack-overpaid = { $card } коштує лише { $cost }, тож не називайте більше самоцвітів
superjack-underpaid =
    { $card } коштує { $cost } { $card-colour ->
        [red] червоної
       *[black] чорної
    } енергії, а ці самоцвіти з видобутою енергією дають { $paid }

## Combinations

superjack-nothing-to-counter = відбити можна лише туза, на якого ви відповідаєте
superjack-no-straight = потрібен стрит із { $length }: самоцвіти одного кольору з рангами поспіль, по одному кожного
superjack-losing-outside = утратити треба самоцвіт зі стриту, а { $card } до нього не входить
superjack-no-pair = пара — це два самоцвіти одного рангу й кольору
superjack-fully-equipped = { $name } уже має дві пари
superjack-not-two-jacks = стос поєднує двох різних валетів
superjack-stack-too-tall = у стосі щонайбільше чотири валети
superjack-attacker-grows = { $name } атакує, тож цього ходу може вирости лише на одну карту
superjack-no-court = для королівської жертви потрібні одиночний валет, дама й король одного кольору
superjack-target-sacrificed = пожертвуваний валет не може бути й ціллю

## Combat

superjack-still-untrained = { $name } — новачок: атакує з вашого наступного ходу
superjack-just-stacked = стос { $name } виріс цього ходу на дві чи більше карт, тож не атакує до вашого наступного
superjack-not-attacking = { $name } не атакує
superjack-cannot-block-charge = { $attacker } має королівський ривок, тож блокувати може лише { $card-spoken-rank }
superjack-wrong-order = потрібен порядок для { $attacker }: назвіть по разу { $blockers }

## Why a card in the hand cannot be chosen

superjack-only-in-main = { $card } можна зіграти лише у своїй головній фазі.
superjack-too-dear =
    { $card } коштує { $cost } { $card-colour ->
        [red] червоної
       *[black] чорної
    } енергії, а у вас { $funds }.
superjack-mining-would-add = Видобуток із 4 або 5 додав би { $gain }.
