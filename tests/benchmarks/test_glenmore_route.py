from benchmarks.routes.glenmore import route
from rules.glenmore import END, GAME
from tests.render.glenmore.playing import farm, tapped

GAINS = "activate n1e1; activate n1; activate n2; activate home"


def steps(text):
    return [GAME.parse(piece) for piece in text.split(";")]


def test_defaults_and_walks_save_taps():
    plan = f"take 1-village-stone; pay stone w1; place n1e1; {GAINS}; move home n1; move n1 n2; end"
    keys = route(farm("1-village-stone"), steps(plan))
    assert keys == ["take 1-village-stone", "place n1e1", "walk home", "move home n2", "end"]


def test_a_turn_that_refuses_a_default_is_played_by_hand():
    keys = route(farm(), steps("take 1-field; place n1e1; activate n1; end"))
    assert sorted(keys) == ["activate n1", "end", "manual", "place n1e1", "take 1-field"]


def test_routes_leave_the_position_that_the_plans_do():
    state = GAME.start(3, 2)
    while not state.over:
        plan, twin = GAME.plan(state.view(state.to_move), "normal", 0), state.copy()
        for step in [*tapped(state, *route(state, plan)).steps, END]:
            twin.apply(step)
        for step in plan:
            state.apply(step)
        assert twin.to_json(with_pack=False) == state.to_json(with_pack=False)
