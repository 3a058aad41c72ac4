import pytest

from bot.table.names import numbered, skeleton_of, tidy


def distinct(name, taken):
    return next(
        option for option in numbered(name) if skeleton_of(option) not in map(skeleton_of, taken)
    )


@pytest.mark.parametrize("twin", ["Ola", "OIa", "0la", "Оlа", "Ｏｌａ", "Ola\ufe0e"])
def test_a_name_that_looks_like_another_gets_a_number(twin):
    assert distinct(twin, ["Ola"]) == f"{twin} (2)"


def test_names_that_differ_to_the_eye_do_not():
    assert distinct("Åse", ["Ase", "Ose"]) == "Åse"


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Liv", "Liv\u17b5"),
        ("Liv", "Li\u180bv\u200d"),
        ("Liv", "Liv\U000e0fff"),
        ("Liv", "Liv \u200d\u2800"),
        ("Liv Ek", "Liv \u200b Ek"),
        ("Liv", "\N{CHEROKEE LETTER TLE}iv"),
        ("Tor", "T\N{ARMENIAN SMALL LETTER OH}r"),
        ("Søren", "So\N{COMBINING LONG SOLIDUS OVERLAY}ren"),
        ("Åse", "A\N{COMBINING RING ABOVE}se"),
        ("عل\N{ARABIC LETTER FARSI YEH}", "عل\N{ARABIC LETTER ALEF MAKSURA}"),
    ],
)
def test_what_unicode_calls_invisible_or_confusable_makes_no_new_name(name, twin):
    assert distinct(tidy(twin), [tidy(name)]).endswith(" (2)")


@pytest.mark.parametrize(
    "name",
    [
        "علی\u200cرضا",
        "लक्ष्मीनारायण",
        "ශ්\u200dරියානි",
        "അര്\u200dജുന്\u200d",
        "জ\u09dfা",
        "ស្រីពៅ ច័ន្ទ",
        "น้ำผึ้ง ศักดิ์",
        "བསྟན་འཛིན་རྒྱ་མཚོ",
        "ကျော်မျိုးအောင်",
        "Gal·la",
        "买买提·艾力",
        "Nguyễn Thị Hà",
        "葛\U000e0100城",
        "\ufa19田",
        "Liv 👩🏽\u200d🚀",
        "❤\ufe0f\u200d🔥 1\ufe0f\u20e3",
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f Ian",
    ],
)
def test_a_real_name_stays_as_its_owner_spells_it(name):
    assert tidy(name).strip("\u200e") == name


@pytest.mark.parametrize(
    ("raw", "shown"),
    [
        ("Kari Nordmann🇳🇴", "Kari Nordmann…"),
        ("Kari Nordman🇳🇴🇳🇴", "Kari Nordman🇳🇴…"),
        ("Kari · 3 ♥\ufe0f ☝🏽", "Kari 3"),
        ("\u202eKari\n\U000e0041", "Kari"),
        ("Q" + "\u0301\u0316" * 20 + "a", "Q\u0301\u0316\u0301a"),
        ("Nguye\u0302\u0303n", "Nguyễn"),
        ("\u17b5\u200d\u3164\ufe0f", ""),
    ],
)
def test_a_name_is_cut_between_letters_and_cannot_upset_its_line(raw, shown):
    assert tidy(raw) == shown
