from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kubectl_gpudoctor.model import quantity


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1.", 1),
        (".5", Fraction(1, 2)),
        ("1E", 10**18),
        ("1E3", 1000),
        ("1e-3", Fraction(1, 1000)),
        ("1.5Gi", 3 * 2**29),
        ("100n", Fraction(1, 10**7)),
        (0.1, Fraction(1, 10)),
    ],
)
def test_parse(text, value):
    assert quantity.parse(text) == value


@pytest.mark.parametrize("text", ["1K", "32GB", "", "Gi", "1e999", "1 Gi", "nan"])
def test_what_kubernetes_refuses(text):
    with pytest.raises(ValueError, match="not a quantity"):
        quantity.parse(text)


@given(st.sampled_from(["cpu", "memory", "nvidia.com/gpu"]), st.integers(0, 2**60))
def test_a_printed_amount_reads_back(resource, value):
    assert quantity.amount(resource, quantity.exact(resource, value)) == value
