"""What `/settings check` shows, and its button."""

from bot.club import preferences
from bot.delivery.channel_check import ChannelCheck, Finding
from bot.model.errors import Refusal
from bot.model.message import Button
from bot.tables import places
from cogs.kit import AreaCog, Click, Context, control
from cogs.server_settings import warnings
from render.voice import Voice

MARKS = {"ok": "✅", "failed": "❌", "skipped": "➖"}


def _line(finding: Finding, voice: Voice) -> str:
    line = f"{MARKS[finding.verdict]} {voice(f'check-{finding.step}')}"
    return f"{line} · {voice(f'check-cause-{finding.cause}', **finding.facts)}" if finding.cause else line


async def _about_settings(ctx: Context) -> list[str]:
    found = warnings(ctx, await preferences.of_server(ctx.host.db, ctx.actor.guild_id))
    try:
        await places.require_allowed(ctx.host.db, ctx.actor.guild_id, ctx.actor.place)
    except Refusal as refusal:
        found.append(refusal.sentence(ctx.voice))
    return found


async def check_channel(ctx: Context) -> None:
    preferences.require_manager(ctx.actor)
    host, voice = ctx.host, ctx.voice
    await ctx.show(voice("check-under-way"))
    emoji = host.emoji if host.settings.emoji else None
    findings = await ChannelCheck(ctx.interaction.client, host.renderer, emoji, ctx.actor).run()
    failed = sum(finding.verdict == "failed" for finding in findings)
    lines = [
        voice("check-heading", failed=failed, channel=f"<#{ctx.actor.place.channel_id}>"),
        *(_line(finding, voice) for finding in findings),
        *await _about_settings(ctx),
    ]
    await ctx.show("\n".join(lines), [Button(voice("button-check-again"), "check")])


class ChannelCheckCog(AreaCog):
    @control("check", in_direct=False)
    async def on_check(self, ctx: Context, click: Click) -> None:
        await check_channel(ctx)
