"""The commands that belong to one game. No other code outside `games` may name one."""

from generator.cli.game_commands.inventory import inventory
from generator.cli.game_commands.tune import tune

GAME_COMMANDS = (inventory, tune)
