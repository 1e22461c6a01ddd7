"""The installed `longtable` command, with all three of Discord's addresses turned to a local port."""

import sys
from importlib.metadata import entry_points

# Outside the guard, as in the real script, which each worker process imports again.
main = entry_points(group="console_scripts")["longtable"].load()

if __name__ == "__main__":
    import discord
    import yarl

    host = f"127.0.0.1:{int(sys.argv.pop(1))}"
    discord.http.Route.BASE = f"http://{host}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{host}/")
    discord.Asset.BASE = f"http://{host}/cdn"
    main()
