ladder-bot = bot
