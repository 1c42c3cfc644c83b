import pytest

from kiosk.names.namesakes import first_names
from kiosk.names.whole_names import first_and_last


@pytest.mark.parametrize(
    ("whole", "first"),
    [
        ("Olivia Featherstone", "Olivia"),
        ("Featherstone, Olivia", "Olivia"),
        ("LE GALL Marie Lou", "Marie Lou"),
        ("Inès DUPONT", "Inès"),
        ("María José Ruiz Gil", "María José"),
        ("Anna Maria", "Anna Maria"),
        ("De Luca Pietro", "Pietro"),
        ("Jan van der Berg", "Jan"),
        ("Sofia M.", "Sofia M."),
        ("J. R. Ott", "J. R. Ott"),
        ("Ben 2", "Ben 2"),
        ("王芳", "王芳"),
    ],
)
def test_the_first_name_is_found_in_a_whole_one(whole, first):
    assert first_names([whole]) == [first]


def test_a_list_may_put_the_last_name_first():
    assert first_and_last("Rossi Anna Maria", last_first=True) == ("Anna Maria", "Rossi")


def test_first_names_tell_namesakes_apart():
    names = ["Lia Manzi", "Lia Monti", "Ed Ott", "Jo Kim"]
    assert first_names(names, taken=["Jo"]) == ["Lia Ma.", "Lia Mo.", "Ed", "Jo K."]
