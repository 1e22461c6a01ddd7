"""What the bot keeps, its host's privacy policy, and whom to contact."""

from bot.model.message import Button
from cogs.kit import AreaCog, Click, Context, control
from render.markdown import escape


def policy_line(ctx: Context) -> list[str]:
    """For the foot of `/help`, if the host has published one."""
    link = ctx.host.settings.privacy_url
    return [f"-# {ctx.voice('privacy-policy', link=link)}"] if link else []


def privacy_button(ctx: Context) -> Button:
    return Button(ctx.voice("button-privacy"), "privacy")


def _contact_line(ctx: Context) -> str:
    contact = ctx.host.settings.contact
    if not contact:
        return ctx.voice("privacy-no-contact")
    is_link = contact.startswith(("https://", "http://")) and " " not in contact
    return ctx.voice("privacy-contact", contact=f"<{contact}>" if is_link else escape(contact))


class PrivacyCog(AreaCog):
    @control("privacy", "new")
    async def on_privacy(self, ctx: Context, click: Click) -> None:
        settings, voice = ctx.host.settings, ctx.voice
        link = settings.privacy_url
        lines = [
            voice("privacy-summary", days=settings.purge_days, backups=settings.backups),
            voice("privacy-policy", link=link) if link else voice("privacy-no-policy"),
            _contact_line(ctx),
        ]
        await ctx.show("\n".join(lines))
