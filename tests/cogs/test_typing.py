"""Typed turns, commands and look-ups, through the bot."""

from tests.rig.players import draft_of, is_panel
from tests.rig.world import said


async def test_two_confirms_are_asked_about_and_a_draw_is_told_truly(world):
    await world.begin("wendake", world.people[:2])
    person, here = await world.mover(), world.channel
    asked = await person.slash(here, "play", turn="mark mask ceremony; confirm")
    assert "Which do you confirm?" in said(asked) and is_panel(asked.response)
    assert "Which do you confirm?" in said(await person.slash(here, "wendake confirm"))
    assert (await draft_of(world)).taps and not (await world.opened()).table.mid_turn
    assert len(await person.autocomplete(here, "wendake confirm", "which", "")) == 2

    await person.slash(here, "wendake draw", **{"from": "deck"})
    assert "waiting for **Confirm**" in said(await person.slash(here, "wendake show", combination="pair"))
    await person.slash(here, "wendake back")
    await person.slash(here, "wendake confirm", which="draw")
    assert (await world.opened()).table.mid_turn
    assert "a draw included" in said(await person.slash(here, "wendake back"))
    await person.slash(here, "wendake skip")
    assert [str(step) for step in (await draft_of(world)).steps] == ["done"]


async def test_a_typed_confirm_keeps_an_unfinished_turn_and_tells_what_it_wasted(world):
    await world.begin("wendake", world.people[:2])
    person, here, opened = await world.mover(), world.channel, await world.opened()
    assert "Not confirmed" in said(await person.slash(here, "play", turn="swap 1 2; confirm"))
    assert [str(step) for step in (await draft_of(world)).steps] == ["swap 1 2"]
    cell = opened.state.position.mover.grid.index("harvest") + 1
    answer = said(await person.slash(here, "play", turn=f"back; mark {cell}; end; confirm"))
    assert (await world.opened()).table.turn == 1
    assert "despite this warning" in answer and "Harvest" in answer


async def test_a_tiles_letter_suggests_that_tile_first(world):
    await world.begin("glenmore", world.people[:4])
    person, opened = await world.mover(), await world.opened()
    tiles = [space.tile.id for space in opened.state.view(None).track if space.tile]
    top, *_ = await person.autocomplete(world.channel, "glenmore take", "tile", "F")
    assert top["value"] == f"take {tiles[5]}" and top["name"].startswith("F · ")


async def test_the_rules_are_those_of_the_game_at_hand(world):
    await world.begin("wendake", world.people[:2])
    for word, title in (("win", "End of the game and score"), ("movement", "Move")):
        assert f"### {title} · Wendake" in said(await world.ann.slash(world.channel, "rules", topic=word))
        top, *_ = await world.ann.autocomplete(world.channel, "rules", "topic", word)
        assert top["name"] == f"{title} · Wendake"
    assert "Loch Ness · Glen More" in said(await world.ann.slash(world.channel, "rules", topic="loch ness"))


async def test_a_close_up_goes_by_its_players_name(world):
    await world.begin("glenmore", world.people[:2])
    for seat, taken in enumerate((await world.opened()).table.seats):
        name = taken.person.name
        top, *_ = await world.cat.autocomplete(world.channel, "board", "part", name)
        assert top["value"] == f"display-{seat}" and name in top["name"]
        shown = (await world.cat.slash(world.channel, "board", part=name.upper())).response
        assert shown.attachments[0].filename == f"display-{seat}.png"


async def test_a_slip_is_answered_with_a_way_on_and_never_played(world):
    await world.begin("wendake", world.people[:2])
    person, here = await world.mover(), world.channel
    assert "Did you mean **mark harvest**?" in said(await person.slash(here, "wendake mark", tile="harvst"))
    assert "Did you mean **mark harvest**?" in said(await person.slash(here, "play", turn="harvest; confirm"))
    assert not (await draft_of(world)).taps
    early = await person.slash(here, "wendake confirm")
    assert "Not confirmed" in said(early) and is_panel(early.response)
    nearest = said(await person.slash(here, "rules", topic="smalpox"))
    assert "the nearest" in nearest and "smallpox" in nearest
