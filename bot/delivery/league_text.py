"""A league in words."""

from collections.abc import Sequence

from babel.numbers import format_decimal

from bot.club.league import standings
from bot.club.league.acts import MOST_ENTRANTS
from bot.club.league.standings import Standing
from bot.delivery.podium import MEDALS
from bot.delivery.wording import option_label
from bot.model import Person
from bot.model.league import FORFEIT, League, Match
from bot.model.names import bold
from render.markdown import escape, timestamp
from render.registry import playable_games
from render.text import listing
from render.voice import Voice

NAMED_ON_THE_PODIUM = 5


def game_title(league: League) -> str:
    return playable_games()[league.game].title if league.game in playable_games() else league.game


def default_title(league: League, voice: Voice) -> str:
    return voice("league-title", game=game_title(league))


def title(league: League, voice: Voice) -> str:
    return league.name or default_title(league, voice)


def stage(league: League, voice: Voice) -> str:
    return voice("league-stage", status=league.status, round=league.round or 1, rounds=league.rounds)


def heading(league: League, voice: Voice) -> str:
    return f"🏆 **{escape(title(league, voice))}** · {stage(league, voice)}"


def has_namesake(league: League, person: Person) -> bool:
    return bool(person.account) and sum(each.person.name == person.name for each in league.entrants) > 1


def name_of(league: League, index: int, voice: Voice) -> str:
    """Namesakes are told apart by their accounts."""
    person = league.entrants[index].person
    return bold(person, voice.locale) + (
        f" ({escape(person.account)})" if has_namesake(league, person) else ""
    )


def terms(league: League, voice: Voice) -> list[str]:
    days, hours = divmod(league.round_hours, 24)
    length = voice("league-hours", hours=league.round_hours) if hours else voice("league-days", days=days)
    options = [
        voice(
            "lobby-setting",
            name=option_label(voice, league.game, name),
            value=option_label(voice, league.game, name, value),
        )
        for name, value in league.options.items()
        if league.game in playable_games()
    ]
    facts = {"game": game_title(league), "size": league.table_size, "rounds": league.rounds}
    line = voice("league-terms", **facts, pace=voice(f"option-pace-{league.pace}"), length=length)
    organiser = voice("league-organiser", name=bold(league.organiser, voice.locale))
    return [" · ".join([line, *options]), *([organiser] if league.organiser.id else [])]


def signup(league: League, voice: Voice) -> str:
    lines = [f"🏆 **{escape(title(league, voice))}**", *terms(league, voice)]
    key = "league-signed-up" if league.status == "signup" else "league-signup-closed"
    return "\n".join([*lines, voice(key, count=len(league.entrants), most=MOST_ENTRANTS)])


def entrants(league: League, voice: Voice, most: int = MOST_ENTRANTS) -> str:
    names = [name_of(league, index, voice) for index in range(len(league.entrants))[:most]]
    if len(league.entrants) > most:
        names.append(voice("league-others", count=len(league.entrants) - most))
    return listing(voice.locale, names)


def progress(league: League, voice: Voice, offset: float) -> list[str]:
    if league.status != "running":
        return []
    if league.stall:
        return [voice("league-stall", cause=league.stall.cause)]
    if not league.undecided or any(match.table_id is None for match in league.undecided):
        return [voice("league-opening")]
    return [voice("league-progress", count=len(league.undecided), time=timestamp(league.deadline + offset))]


def _average(standing: Standing, voice: Voice) -> str:
    return format_decimal(float(standing.opponents_average), "0.##", voice.locale)


def standing_line(league: League, standing: Standing, voice: Voice, *, is_brief: bool = False) -> str:
    line = voice(
        "league-standing-brief" if is_brief else "league-standing",
        rank=standing.rank,
        name=name_of(league, standing.number, voice),
        points=standing.points,
        wins=standing.wins,
        games=standing.games,
        opponents=_average(standing, voice),
    )
    departure = standing.entrant.departure
    return f"{line} · {voice('league-departure', departure=departure)}" if departure else line


def placings(league: League, match: Match, places: Sequence[int], voice: Voice) -> str:
    seats = sorted(range(len(places)), key=lambda seat: (places[seat] == FORFEIT, places[seat]))
    return ", ".join(
        f"{name_of(league, match.entrants[seat], voice)} ({place_name(places[seat], voice)})"
        for seat in seats
    )


def place_name(place: int, voice: Voice) -> str:
    return voice("league-forfeit") if place == FORFEIT else voice("league-place", place=place)


def match_line(league: League, match: Match, voice: Voice) -> str:
    result, names = match.result, ", ".join(name_of(league, index, voice) for index in match.entrants)
    if result is None:
        return voice("league-match", table=match.number, players=names, ending=voice("league-undecided"))
    if result.ending == "bye":
        return voice("league-bye", name=names, points=standings.BYE)
    ending = voice("league-ending", ending=result.ending, corrected=int(result.corrected))
    players = placings(league, match, result.places, voice)
    return voice("league-match", table=match.number, players=players, ending=ending)


def podium(league: League, ranked: Sequence[Standing], voice: Voice) -> list[str]:
    lines = []
    for rank, medal in MEDALS.items():
        if sharing := [each for each in ranked if each.rank == rank and each.points]:
            names = [name_of(league, each.number, voice) for each in sharing[:NAMED_ON_THE_PODIUM]]
            if len(sharing) > NAMED_ON_THE_PODIUM:
                names.append(voice("league-others", count=len(sharing) - NAMED_ON_THE_PODIUM))
            who = listing(voice.locale, names)
            lines.append(voice("league-podium-line", medal=medal, names=who, points=sharing[0].points))
            below = next((each for each in ranked if each.rank > rank), None)
            if below and below.points == sharing[0].points:
                lines[-1] += f" · {_tie_break(sharing[0], below, voice)}"
    return lines


def _tie_break(ahead: Standing, behind: Standing, voice: Voice) -> str:
    if ahead.wins != behind.wins:
        return voice("league-ahead-on-wins", own=ahead.wins, other=behind.wins)
    return voice("league-ahead-on-opponents", own=_average(ahead, voice), other=_average(behind, voice))


def rules(voice: Voice) -> str:
    most = standings.STAYING + standings.BEATING_ALL
    return voice("league-rules", least=standings.STAYING, most=most, share=standings.BEATING_ALL)


def news(league: League, facts: dict[str, str | int], voice: Voice, offset: float) -> str:
    key, told = facts["key"], dict(facts)
    for name in facts.keys() & {"by", "who"}:
        told[name] = bold(Person(id=0, name=str(facts[name])), voice.locale)
    if key == "corrected" and (match := league.match(int(facts["round"]), int(facts["table"]))):
        for name in ("before", "after"):
            told[name] = placings(league, match, list(map(int, str(facts[name]).split())), voice)
    told |= {"league": f"**{escape(title(league, voice))}**", "rounds": league.rounds}
    return voice(f"league-news-{key}", **told, time=timestamp(league.deadline + offset, "f"))
