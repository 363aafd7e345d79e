did-you-mean =
    { $meant-is ->
        [none] {""}
       *[other] ; можливо, «{ $meant }»?
    }

## A word that names nothing. Every `kind-…` and `wanted-…` is in the nominative.

unknown = «{ $word }» — не { $kind } (на вибір: { $known-commas }){ did-you-mean }
kind-move = хід у цій грі
kind-bot = бот
kind-game = гра
kind-preset = набір правил
kind-house-rule = домашнє правило гри «{ $game }»
kind-rule-value = значення для { $key }

## Notation

line-ends = рядок обривається, а далі має бути { $wanted }
bad-number = { $wanted } — це ціле число від { $low } до { $high }, а не «{ $word }»
wanted-card = карта
wanted-seat = місце
wanted-seat-number = номер місця
wanted-pile = назва стосу
wanted-angle = кут
wanted-budget = бюджет бота hard
wanted-level = рівень
wanted-keyword = «{ $keyword }»
bot-no-such-level =
    { $levels ->
        [0] у грі «{ $game }» немає рівнів: укажіть easy, medium або hard
       *[other] у грі «{ $game }» є рівні від level:1 до level:{ $levels }
    }
wrong-keyword = замість «{ $word }» має бути «{ $keyword }»
word-left-over = «{ $word }» тут зайве{ did-you-mean }
not-a-card =
    { $meant-is ->
        [none] «{ $word }» — не карта; запишіть ранг, а тоді масть: C, D, H або S
       *[other] «{ $word }» — не карта; можливо, { $meant }?
    }
more-than-a-deck = це більше карт, ніж є в колоді
card-named-twice = карту { $card } названо двічі
bad-line-start = рядок починається з номера місця, shuffle або lands, а не з «{ $word }»{ did-you-mean }
nearly-resign = «{ $word }» — не хід; можливо, «resign»?
missing-colon = бракує двокрапки; можливо, «{ $meant }»?
missing-seat = хід починається з місця і двокрапки; можливо, «{ $meant }»?
no-move-starts-with = жоден можливий хід не починається з «{ $text }»
bad-deal = номер роздачі — ціле число від 0 до { $most }

## Whose line comes next

seat-numbered = місце { $number }
game-over = партію вже закінчено
no-chance-here = випадок тут нічого не вирішує: далі ходить { $awaited }
no-such-seat = у цій партії немає місця { $number }
seat-is-out = місце { $number } поза грою
out-of-turn = зараз ходить { $awaited }, а не місце { $number }
chance-comes-first = спершу має йти рядок «{ $heading }:»
place-late = рядки «place» мають іти першими, одразу після заголовків
bad-shuffle = тасування перелічує рівно { card-count.accusative } свого стосу: { $faults-semicolons }
shuffle-repeats = { $card } трапляється забагато разів
shuffle-adds = у цьому стосі немає { $card }
shuffle-lacks = бракує { $cards }

## Players and house rules

wrong-players = гра «{ $game }» — для { $allowed-genitive }, а не для { $players }
rule-given-twice = домашнє правило { $key } указано двічі
no-house-rules = у грі «{ $game }» немає домашніх правил

## For a game that has no words of its own for these

prompt-move = Виберіть хід.
prompt-go-on = Продовжте хід «{ $draft }».
offer-notation = { $text-capital }
why-not = { $reason-capital }.
explain-by-chance = Після «{ $text }» ваш шанс на перемогу — близько { $chance }.
final-standings = Партію закінчено: { $standings }.
final-standing = { $seat } — { $standing }
final-standing-out = { $seat } — поза грою
