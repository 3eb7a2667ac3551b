import pytest

from kumite import Refusal
from kumite_app.files.document import Document


def refusal(text):
    with pytest.raises(Refusal) as caught:
        Document(text, "f.yaml")
    return str(caught.value)


def test_only_plain_whole_numbers_are_converted():
    data = Document("a: [12, 007, 1.10, 123e4567, no, 2026-01-02, TRUE, ~, '5', “Ren”]", "f").data
    assert data["a"] == [12, "007", "1.10", "123e4567", "no", "2026-01-02", True, None, "5", "Ren"]


def test_anchors_and_merges_work():
    assert Document("a: &x {p: 1, q: 2}\nb: {<<: *x, q: 3}\nc: *x", "f").data == {
        "a": {"p": 1, "q": 2},
        "b": {"p": 1, "q": 3},
        "c": {"p": 1, "q": 2},
    }


def test_hard_spaces_indent_like_plain_ones():
    assert Document("a:\n\u00a0\u00a0b:\u00a01", "f").data == {"a": {"b": 1}}


def test_a_path_leads_to_its_line_even_inside_a_block():
    document = Document("# é\nRounds:\n  - Ren: pass\n    Aiko: |\n      one\n      two\n", "f")
    assert [document.line(("rounds", 0, "aiko", place)) for place in (0, 1)] == [5, 6]
    assert document.line(("rounds", 0, "nobody")) == 3


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("é: 1\nname: Goblin #2", "f.yaml:2: YAML would drop '#2' after 'Goblin'"),
        ("a: 1\nnow: {hp: 12,000}", "f.yaml:2: Inside brackets, 12,000 could be one number or two"),
        ("a: 1\nb: 2\na: 3", "f.yaml:3: The key 'a' is given twice; it is also on line 1"),
        ("a:\n\tb: 1", "f.yaml:2: This line has a tab"),
        ("```yaml\na: 1\n```", "f.yaml:1: This line is a Markdown fence"),
        ("x: 1\nAiko: 1ap: Ember", "f.yaml:2: This is not valid YAML"),
        ("a: [1, 2\nb: 3\nc: 4", "f.yaml:1: This is not valid YAML"),
        ("a: !!python/object/apply:os.getcwd []", "tags are not read"),
        ("a: 1\n---\nb: 2", "f.yaml:3: A second document"),
        ("a: &x [*x]", "no finished anchor"),
        ("a: 1\nb: \x1b", "f.yaml:2: The file holds a control character"),
        ("[" * 100_000, "50 deep"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(60)), "50 deep"),
        (
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(40)),
            "aliases",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_yamls_traps_are_named(text, words):
    assert words in refusal(text)


def test_a_comment_is_still_a_comment():
    assert Document("name: Goblin # 2 of them\nlevel: 3 #4 soon", "f").data == {"name": "Goblin", "level": 3}
