"""The Discord bot and the conversation that it shares with the terminal."""
