### The ladder of opponents, and the player's rating on this device.

# A tag beside a court figure's name.
ladder-bot = bot
