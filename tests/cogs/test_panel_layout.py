"""What the panel gives up when it is short of room, and what it never does."""

from bot.model.message import Button
from cogs.panel import Frame, heights
from cogs.panel.controls import Controls
from cogs.panel.layout import Contents, lay_out
from render.draft import Draft
from render.presentation import FRAME_HEIGHTS, Choice, Menu, Prompt
from render.voice import Voice
from rules import GAMES

CONTROLS = Controls(1, Frame(""), Voice("en"))
LESSON = "word " * 32
RECAP = ["Since:", *(f"Turn {n} " + "word " * 12 for n in range(5))]


def menu(name, count, buttons=False):
    return Menu(name, tuple(Choice(f"{name}{n}", f"{name}{n}", "Gives this") for n in range(count)), buttons)


def laid_out(contents):
    last = [[Button("Back", "back")], CONTROLS.views([], [])]
    return lay_out(contents, lambda menus: [*CONTROLS.choices(menus, (0, 0)), *last])


def test_with_room_everything_shows_around_the_tallest_picture():
    prompt = Prompt("Choose.", (menu("a", 2, buttons=True),), part="panel-x", aids=("An aid.",))
    layout = laid_out(Contents([], prompt, ["So far."]))
    assert layout.frame_height == FRAME_HEIGHTS[-1] and layout.above == ["-# So far."]
    assert layout.question == ["Choose.", "-# An aid.", "-# **a0** · Gives this", "-# **a1** · Gives this"]


def test_the_recap_loses_its_oldest_lines_first():
    above = laid_out(Contents([], Prompt("Choose.", (menu("a", 9),), part="panel-x"), recap=RECAP)).above
    assert above[0] == "-# Since: …" and above[-1] == f"-# {RECAP[-1]}" and f"-# {RECAP[1]}" not in above


def test_a_crowded_panel_keeps_its_lesson_question_warnings_and_choices():
    menus = (menu("a", 4, buttons=True), menu("b", 6), menu("c", 6))
    prompt = Prompt("Choose.", menus, warnings=("word " * 14,) * 2, part="panel-x", aids=("word " * 14,))
    layout = laid_out(Contents([LESSON], prompt, ["word " * 30], RECAP))
    assert layout.above == [LESSON] and layout.question == ["Choose.", *[f"-# ⚠️ {'word ' * 14}"] * 2]
    offered = [option.label for row in layout.rows[:-2] for option in row[0].options]
    assert offered == [choice.label for each in menus for choice in each.choices]
    text = heights.of_text([*layout.above, *layout.question])
    assert text + heights.of_rows(layout.rows) + heights.of_picture(layout.frame_height) <= heights.ROOM


def test_a_button_shows_its_cost():
    tan, pay = Choice("tan", "Tan", cost="−2🦫"), Choice("pay", "", cost="−1🌽")
    ((button,),) = CONTROLS.choices([Menu("Menu", (tan,), buttons=True)], (0, 0))
    draft = Draft(GAMES["glenmore"].start(2, 1).view(0))
    _, confirm = CONTROLS.finals(draft, Prompt("", confirms=(pay,)))
    assert (button.label, confirm.label) == ("Tan · −2🦫", "Confirm: −1🌽")


def test_bold_text_wraps_sooner():
    """In bold, Chromium breaks this line at 390 px."""
    line = "Spend 3 movement points, or confirm."
    assert [heights.of_text([text]) / heights.LINE for text in (line, f"**{line}**")] == [1, 2]
