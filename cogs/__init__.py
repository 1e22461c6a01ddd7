"""A discord.py cog for each area of the bot, and the kit that they share. All of it is internal."""
