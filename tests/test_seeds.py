from collections import Counter

import pytest

from lightsout.errors import InputError
from lightsout.seeds import Stream


def test_a_stream_never_changes():
    stream = Stream("test", "k3x9q2")
    assert [stream.below(1000) for _ in range(5)] == [11, 927, 826, 225, 720]


def test_every_order_is_equally_likely():
    counts = Counter(tuple(Stream("test", str(n)).sample([0, 1, 2], 3)) for n in range(6000))
    assert len(counts) == 6
    # 20.5 is the 0.1% point of chi-squared with five degrees of freedom.
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5


@pytest.mark.parametrize("seed", ["x" * 65, 7, None])
def test_a_seed_is_short_text(seed):
    with pytest.raises(InputError, match="seed must be text of up to 64"):
        Stream("test", seed)
