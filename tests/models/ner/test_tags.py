import itertools

import numpy as np
import pytest

from models.ner.tags import Decoder, Mention, to_tags

TYPES = ["disease", "drug"]


def flat_decoder():
    return Decoder(TYPES, np.zeros((9, 9)), np.zeros(9), np.zeros(9))


def test_tags_decode_to_their_mentions():
    mentions = [Mention(0, 3, "drug"), Mention(3, 4, "drug"), Mention(5, 7, "disease")]
    found = flat_decoder().decode(30 * np.eye(9)[to_tags(mentions, 7, TYPES)])
    assert [m.span for m in found] == [m.span for m in mentions]


def test_a_name_cannot_begin_as_one_type_and_end_as_another():
    emissions = np.zeros((2, 9))
    emissions[0, 1], emissions[1, 7] = 9, 5  # B-disease, then E-drug.
    assert [m.span for m in flat_decoder().decode(emissions)] == [(0, 2, "disease")]


def every_labelling(start, length):
    if start == length:
        yield []
        return
    yield from every_labelling(start + 1, length)
    for end, kind in itertools.product(range(start + 1, length + 1), TYPES):
        yield from ([Mention(start, end, kind), *rest] for rest in every_labelling(end, length))


@pytest.mark.parametrize("seed", range(5))
def test_path_and_confidence_agree_with_trying_every_labelling(seed):
    normal = np.random.default_rng(seed).normal
    moves, first, last, emissions = (normal(size=size) for size in ((9, 9), 9, 9, (5, 9)))

    def odds(mentions):
        tags = to_tags(mentions, 5, TYPES)
        inner = emissions[range(5), tags].sum() + moves[tags[:-1], tags[1:]].sum()
        return np.exp(first[tags[0]] + inner + last[tags[-1]])

    labellings = list(every_labelling(0, 5))
    found = Decoder(TYPES, moves, first, last).decode(emissions)
    assert [m.span for m in found] == [m.span for m in max(labellings, key=odds)]
    for mention in found:
        holding = [one for one in labellings if Mention(*mention.span) in one]
        expected = sum(map(odds, holding)) / sum(map(odds, labellings))
        assert mention.confidence == pytest.approx(expected)


def test_confidence_survives_a_long_text_of_sharp_and_contradictory_scores():
    emissions = 60.0 * np.eye(9)[np.random.default_rng(0).integers(9, size=2000)]
    found = flat_decoder().decode(emissions)
    assert found
    assert all(0 < mention.confidence <= 1 for mention in found)
    assert any(mention.confidence < 0.9 for mention in found)
