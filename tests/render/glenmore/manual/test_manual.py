import pytest

from render.draft import Draft, Tap
from render.glenmore.manual import MANUAL
from render.glenmore.picture import PAINTER
from render.text import matches
from rules.glenmore import END, GAME
from tests.render.glenmore.playing import EN, FR, choices, spaced
from tests.render.kit.checks import texts


def topics(voice, rules="published"):
    return MANUAL.topics(GAME.default_pack, {"rules": rules}, voice)


def look_up(words, voice, rules="published"):
    return next(spaced(topic.text) for topic in topics(voice, rules) if matches(words, topic.title))


@pytest.mark.parametrize("rules", ["published", "sheet"])
def test_the_rulebook_covers_every_tile_in_both_languages(rules):
    english, french = topics(EN, rules), topics(FR, rules)
    assert english[0].id == "overview"
    assert {topic.id for topic in english} == {topic.id for topic in french}
    for book, locale in ((english, "en"), (french, "fr")):
        assert len({topic.id for topic in book}) == len({topic.title for topic in book}) == len(book)
        assert all(len(topic.id) <= 60 and len(topic.text) < 1500 for topic in book)
        for tile in GAME.default_pack.tiles:
            assert any(matches(tile.name(locale), topic.title) and topic.picture for topic in book)


def test_a_tile_is_explained_with_its_card():
    assert look_up("chateau de mey", FR).splitlines() == [
        "Tuile grise.",
        "Coût : 1 bois, 1 pierre et 1 tête de bétail.",
        "À la pose : 1 membre de clan.",
        "À l’activation : donne 1 point de déplacement.",
        "Carte : vos chefs de clan comptent double à chaque décompte ; "
        "1 béret, à compter avec vos chefs de clan.",
        "- Pile 2 : sans route ni rivière",
    ]


@pytest.mark.parametrize(
    ("words", "published", "sheet"),
    [
        ("grocer", "any 3 resources for 8 VP", "3 different resources for 8 VP"),
        ("tavern 4", "When activated: gives 4 VP", "When placed: 4 VP"),
        ("promote", "Each grey tile that you activate gives 1", "for every grey tile you own"),
        ("warehouse", "a trade or a distillery", "only on the cost of a tile"),
    ],
)
def test_the_rulebook_follows_the_rule_set(words, published, sheet):
    assert published in look_up(words, EN) and sheet not in look_up(words, EN)
    assert sheet in look_up(words, EN, "sheet") and published not in look_up(words, EN, "sheet")


@pytest.mark.parametrize(("rules", "pays"), [("published", "When activated"), ("sheet", "When placed")])
def test_a_taverns_picture_follows_the_rule_set(rules, pays):
    tavern = next(topic for topic in topics(EN, rules) if matches("tavern 4", topic.title))
    drawn = texts(PAINTER.component(GAME.default_pack, tavern.picture, "en"))
    assert [text for text in drawn if text.startswith("When")] == [pays]


@pytest.mark.parametrize("voice", [EN, FR])
def test_the_tutorial_coaches_four_turns_whose_advice_can_be_followed(voice):
    state, lessons = GAME.start(2, MANUAL.tutorial_seed), []
    producers = ("forest", "quarry", "field", "meadow", "pasture")
    advised = [("forest",), producers, ("village", "castle"), ("butcher", "fair", "distillery")]
    for turns, kinds in enumerate(advised):
        draft = Draft(state.view(0))
        tiles = [draft.view.tiles[step.args[0]] for step in state.legal_steps() if step.verb == "take"]
        key = next(f"take {tile.id}" for tile in tiles if tile.kind in kinds)
        while True:
            lessons.append(MANUAL.lesson(draft.view, draft.focus, turns, voice))
            if (prompt := draft.prompt(voice)).confirms:
                break
            draft.add(Tap.of(choices(prompt).get(key) or prompt.menus[0].choices[0]))
        for step in [*draft.steps, END]:
            state.apply(step)
        while state.to_move:
            for step in GAME.plan(state.view(1), "easy", 0):
                state.apply(step)
    assert ("**A · Forest**" if voice is EN else "**A · Forêt**") in lessons[0]
    assert all(lesson and len(lesson) <= 160 for lesson in lessons)
    assert MANUAL.lesson(state.view(0), "", 4, voice) is None
