"""Only the parts that changed are drawn."""

from jinja2 import DictLoader, Environment

from kiosk.web.render.parts import Renderer, part

TEMPLATES = {"table.html": "{{ round }}{{ parts }}", "pile.html": "{{ cards }}"}
PAINTER = Renderer(Environment(loader=DictLoader(TEMPLATES), autoescape=True), {})


def table(round=1, **piles):
    inside = [part("pile.html", called=mana, cards=cards) for mana, cards in piles.items()]
    return part("table.html", *inside, round=round)


def changes(old, new):
    return dict(PAINTER.changes(old, new))


def test_equal_parts_are_not_drawn():
    assert changes(table(fire="A", sun="2"), table(fire="A", sun="2")) == {}


def test_a_part_is_drawn_without_its_parent_and_siblings_and_text_stays_text():
    assert changes(table(fire="A", sun="2"), table(fire="A", sun="<b>")) == {
        "/table/sun": "&lt;b&gt;"
    }


def test_a_parent_is_drawn_whole_when_its_own_values_or_its_children_are_others():
    whole = '<div data-part="/table/fire">A</div>'
    assert changes(table(fire="A"), table(2, fire="A")) == {"/table": f"2{whole}"}
    assert changes(table(sun="A"), table(fire="A")) == {"/table": f"1{whole}"}
