"""What a league's channel sees: the sign-up, the standings and the announcements."""

from collections.abc import Sequence
from functools import partial

from bot.club.league.standings import PER_PAGE, Standing, standings
from bot.club.league.storage import SIGNUP, STANDINGS, Leagues
from bot.delivery import league_text
from bot.delivery.mentions import CommandMentions
from bot.model.bulletin import Bulletin
from bot.model.league import League
from bot.model.message import ALT_TEXT_LIMIT, Attachment, Button, Message, Row, Style
from bot.store import leagues
from bot.workers.renderer import Renderer
from render.standings import Line, standings_picture
from render.text import clip
from render.voice import Voice

# How many entrants a public message names. Its buttons lead to the rest.
SIGNED_UP_SHOWN, STANDINGS_SHOWN = 40, 20


def button(
    league: League, voice: Voice, action: str, detail: object = "", style: Style = "secondary"
) -> Button:
    """The id of a league's control has the league where others have a table."""
    return Button(voice(f"button-league-{action}"), f"league-{action}", league.id, detail, style=style)


def controls(league: League, voice: Voice) -> Row:
    offer = partial(button, league, voice)
    if league.status == "signup":
        return [
            offer("join", style="primary"),
            offer("leave"),
            offer("start", style="success"),
            offer("view"),
        ]
    if league.status == "running":
        return [offer("table", style="primary"), offer("view"), offer("rules")]
    return [offer("view"), offer("export"), offer("new")] if league.round else [offer("new")]


class LeagueMessages:
    def __init__(self, all_leagues: Leagues, renderer: Renderer, mentions: CommandMentions) -> None:
        self._leagues = all_leagues
        self._renderer = renderer
        self._mentions = mentions

    async def write(self, bulletin: Bulletin) -> Message | None:
        league = await leagues.read(self._leagues.db, bulletin.subject)
        if league is None:
            return None
        voice, key = Voice(league.locale), bulletin.facts.get("key")
        if bulletin.part == SIGNUP:
            names = league_text.entrants(league, voice, SIGNED_UP_SHOWN)
            rows = [controls(league, voice)] if league.status == "signup" else []
            message = Message(league_text.signup(league, voice), rows, embed_text=names)
        elif bulletin.part == STANDINGS or key == "podium":
            message = await self._standings(league, voice, is_podium=key == "podium")
        elif key == "round" and (league.status, league.round) != ("running", bulletin.facts["round"]):
            return None
        else:
            text = league_text.news(league, bulletin.facts, voice, self._leagues.uptime.offset)
            message = Message(text, [controls(league, voice)] if key == "round" else [])
        return self._mentions.applied(message)

    async def _standings(self, league: League, voice: Voice, *, is_podium: bool) -> Message:
        ranked = standings(league)
        lines = [league_text.heading(league, voice)]
        lines += league_text.progress(league, voice, self._leagues.uptime.offset)
        words = [
            league_text.standing_line(league, each, voice, is_brief=True) for each in ranked[:STANDINGS_SHOWN]
        ]
        if len(ranked) > STANDINGS_SHOWN:
            words.append(voice("league-rest", count=len(ranked) - STANDINGS_SHOWN))
        if is_podium:
            lines, words = lines + league_text.podium(league, ranked, voice), []
        picture = await self.picture(league, ranked[:PER_PAGE], voice)
        rows, pictures = [controls(league, voice)], [picture] if picture else []
        return Message("\n".join(lines), rows, pictures, embed_text="\n".join(words))

    async def picture(self, league: League, page: Sequence[Standing], voice: Voice) -> Attachment | None:
        lines = [_line(league, each) for each in page]
        titles = league.name, league_text.default_title(league, voice)
        stage = league_text.stage(league, voice)
        png = await self._renderer.picture(partial(standings_picture, titles, stage, lines, voice.locale))
        told = "; ".join(f"{each.rank}. {each.names[0] or voice('someone')}, {each.points}" for each in lines)
        alt_text = clip(voice("alt-league", stage=stage, standings=told), ALT_TEXT_LIMIT)
        return Attachment("standings.png", png, alt_text) if png else None


def _line(league: League, standing: Standing) -> Line:
    person = standing.entrant.person
    names = person.account if league_text.has_namesake(league, person) else person.known_as, person.account
    has_gone = standing.entrant.departure is not None
    return Line(standing.rank, names, standing.games, standing.wins, standing.points, has_gone)
