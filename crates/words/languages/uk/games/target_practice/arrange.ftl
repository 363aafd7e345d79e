target-arrange-targets = Мішені
    .note = З боку того, хто кидає. Очистьте місця збитих.
target-arrange-cards = Карти для кидків

target-arrange-cleared = Гравець { $number } не має мішеней, тож партію вже закінчено
target-arrange-too-many = разом із мішенями карт виходить { $count }, а у грі їх лише { $most }
target-arrange-no-card = ходить Гравець { $number }, але кидати нічого
